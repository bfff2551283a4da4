import type { Signal } from "@preact/signals";
import { Art } from "../art";
import { type GameUi, type Mark, Secret, usePlay } from "../kit";
import { ClaimsOf } from "../talk/Said";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { Notes } from "./notes";
import { useRoom } from "./room";

/** Ten of these, with their marks, fit in what the server keeps. */
const MOST_CHARACTERS = 200;
/** The page that is about the whole table, and no seat. */
const OVERVIEW = -1;

/** A row of faces to turn the pages by, and what the game has to say about the chosen one. */
export function usePages(page: Signal<number | null>, withOverview: boolean, first?: number) {
  const play = usePlay();
  const seat = page.value ?? first ?? (withOverview ? OVERVIEW : ((play.seat ?? -1) + 1) % play.players.length);
  const onPage = (next: number) => (page.value = next);
  const faces = (
    <fieldset class="faces" aria-label={t("app-players")}>
      {withOverview && (
        <button type="button" data-spot="overview" aria-pressed={seat === OVERVIEW} onClick={() => onPage(OVERVIEW)}>
          <span class="portrait">
            <Icon name="notebook" />
          </span>
          <span>{t("app-overview")}</span>
        </button>
      )}
      {play.players.map(({ name, portrait }, each) => (
        <button type="button" key={each} aria-pressed={each === seat} onClick={() => onPage(each)}>
          <Art of={portrait} class="portrait" />
          <bdi class="clip">{name}</bdi>
        </button>
      ))}
    </fieldset>
  );
  return { seat, faces, name: play.players[seat]?.name ?? "" };
}

/** `marks` with `mark` put on or taken off. Putting one on takes off the others of its group. */
function marked(marks: readonly string[], mark: Mark, ui: GameUi): string[] {
  const rivals = ui.marks().filter(({ id, group }) => id === mark.id || (group && group === mark.group));
  const others = marks.filter((id) => !rivals.some((rival) => rival.id === id));
  return marks.includes(mark.id) ? others : [...others, mark.id];
}

export function Notebook({ notes, page }: { notes: Notes; page: Signal<number | null> }) {
  const { ui, link, table, hosting } = useRoom();
  const play = usePlay();
  const { seat, faces, name } = usePages(page, !!ui.Overview);
  const { marks, text } = notes.about(seat);
  const place = table.seats[seat];
  const remembering = play.fromMemory && <p class="muted small">{t("app-from-memory-note")}</p>;
  if (ui.Overview && seat === OVERVIEW) {
    return (
      <div class="notebook stack">
        {faces}
        {remembering}
        <Secret class="notebook-page">
          <ui.Overview play={play} />
        </Secret>
      </div>
    );
  }
  return (
    <div class="notebook stack">
      {faces}
      {place?.name === null && (
        <p class="notebook-temper muted small">
          {[
            name,
            t(`cast-temper-${place.temper}`),
            t("app-bot-of-level", { level: t(`app-level-${place.level}`) }),
          ].join(" · ")}
        </p>
      )}
      {hosting && place?.away && !place.stand_in && table.phase === "playing" && (
        <Button icon="bot" onClick={() => link.send({ type: "stand_in", seat, on: true, person: place.person })}>
          {t("app-stand-in-for", { name })}
        </Button>
      )}
      {remembering}
      <Secret class="notebook-page">
        <div class="stack">
          <ui.Notes play={play} seat={seat} />
          <ClaimsOf seat={seat} ui={ui} />
          {seat !== play.seat && ui.marks().length > 0 && (
            <fieldset data-about={seat}>
              <legend class="label">{t("app-my-marks")}</legend>
              <div class="marks row wrap">
                {ui.marks().map((mark) => (
                  <button
                    type="button"
                    class="button"
                    key={mark.id}
                    aria-pressed={marks.includes(mark.id)}
                    onClick={() => notes.write(seat, { marks: marked(marks, mark, ui) })}
                  >
                    {mark.art && <Art of={mark.art} />}
                    {mark.label}
                  </button>
                ))}
              </div>
            </fieldset>
          )}
          <label>
            <span class="label">{t("app-my-note", { name })}</span>
            <textarea
              class="input"
              rows={2}
              maxLength={MOST_CHARACTERS}
              value={text}
              onInput={(event) => notes.write(seat, { text: event.currentTarget.value })}
            />
          </label>
        </div>
      </Secret>
    </div>
  );
}
