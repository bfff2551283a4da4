import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Art } from "../art";
import { type GameEvent, type GameUi, isCovered, Secret, useFreshEvents, usePlay } from "../kit";
import { RuleText, TableOptions } from "../rules/Rulebook";
import { Said } from "../talk/Said";
import { remarksOn } from "../talk/words";
import { rule, t } from "../text";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Log } from "../ui/Log";
import { Sheet } from "../ui/Sheet";
import { tellAside } from "./asides";
import { useDwelling } from "./dwelling";
import { lastRound, linesFrom, type StoryLine, tellerOf, turnAt } from "./lines";

/** A long game has thousands of events; earlier ones are drawn when asked for. */
const AT_A_TIME = 150;
/** Enough to fill a phone's screen. The others follow once these are on it. */
const AT_FIRST = 30;

/** The game so far, in whole sentences. A tap on one shows the rule behind it. */
export function Story({ ui, missedFrom = null }: { ui: GameUi; missedFrom?: number | null }) {
  const play = usePlay();
  const tell = tellerOf(play);
  const [most, setMost] = useState(AT_FIRST);
  useEffect(() => setMost(AT_A_TIME), []);
  const [open, setOpen] = useState<number | null>(null);
  const count = play.events.length;
  const earliest = play.fromMemory ? lastRound(play.events, ui.turnOf) : 0;
  const first = Math.max(earliest, count - most);
  const lines = linesFrom(first, count, tell);
  const firstMissed = missedFrom === null ? null : lines.find(({ index }) => index >= missedFrom);
  const notes = [...remarksOn(play), ...(play.asides ?? [])].filter(({ at }) => at >= first);
  /** What was said, and the answers that nobody gave, before the event at `upTo`. */
  const between = (after: number, upTo: number) =>
    notes
      .filter(({ at }) => at > after && at <= upTo)
      .map((note, place) =>
        "by" in note ? (
          <p class="story-aside" key={place}>
            <Icon name={note.by === "clock" ? "clock" : "info"} /> {tellAside(play, note)}
          </p>
        ) : (
          <Said key={place} remark={note} />
        ),
      );
  const before = (place: number) => lines[place - 1]?.index ?? first - 1;
  return (
    <Log class="story" label={t("app-story")}>
      {play.fromMemory && <p class="muted small">{t("app-from-memory-note")}</p>}
      {play.mode !== "tv" && <p class="story-tip muted small">{t("app-story-tip")}</p>}
      {first > earliest && (
        <Button tone="quiet" icon="up" onClick={() => setMost(most + 2 * AT_A_TIME)}>
          {t("app-earlier")}
        </Button>
      )}
      {lines.map((line, place) => {
        const mover = play.players[ui.turnOf(play.events[line.index] as GameEvent) ?? -1];
        return (
          <Fragment key={line.index}>
            {line === firstMissed && <p class="story-missed">{t("app-missed-from-here")}</p>}
            {between(before(place), line.index)}
            <button type="button" class="story-line" data-turn={!!mover} onClick={() => setOpen(line.index)}>
              {mover && <Art of={mover.portrait} class="portrait" />}
              {line.text}
              {mover && <TurnNumber ui={ui} events={play.events} index={line.index} />}
              {line.secret && !(play.mode === "live" && isCovered()) && <Private>{line.secret}</Private>}
            </button>
          </Fragment>
        );
      })}
      {between(before(lines.length), count)}
      {play.seat !== null && <Secret class="story-cover">{null}</Secret>}
      {open !== null && open < count && <Why ui={ui} line={tell(open)} onClose={() => setOpen(null)} />}
    </Log>
  );
}

/** Lets a turn that the notebook cites be found. */
export function TurnNumber({ ui, index, events }: { ui: GameUi; index: number; events: readonly GameEvent[] }) {
  return <small class="turn-number">{t("app-turn-number", { turn: turnAt(events, index, ui.turnOf) })}</small>;
}

/** Words that the table was not told. */
export function Private({ children }: { children: string }) {
  return (
    <em>
      <Icon name="lock" />
      {children}
    </em>
  );
}

/** Settles an argument: the rule, the arithmetic, and this table's options. */
function Why({ ui, line, onClose }: { ui: GameUi; line: StoryLine; onClose: () => void }) {
  const play = usePlay();
  return (
    <Sheet title={t("app-why")} onClose={onClose}>
      <blockquote class="story-quote">
        {line.text}
        {line.secret && (
          <Secret>
            <Private>{line.secret}</Private>
          </Secret>
        )}
      </blockquote>
      {ui.Explanation && <ui.Explanation play={play} index={line.index} />}
      {line.sum && <p class="story-sum">{line.sum}</p>}
      {line.rule && <RuleText rule={rule(play.game, line.rule)} />}
      <TableOptions game={play.game} options={play.options} />
    </Sheet>
  );
}

/** The latest deeds, on the table. Whose turn it is shows there already. */
export function Ticker({
  ui,
  missedFrom = null,
  onOpen,
}: {
  ui: GameUi;
  missedFrom?: number | null;
  onOpen: () => void;
}) {
  const play = usePlay();
  const tell = tellerOf(play);
  const count = play.events.length;
  const isDeed = ({ index }: StoryLine) => ui.turnOf(play.events[index] as GameEvent) === null;
  const deeds = linesFrom(Math.max(0, count - 12), count, tell).filter(isDeed);
  const [last, before] = useDwelling(
    deeds.slice(-2).reverse(),
    play.mode === "replay" || !!play.prompt || !!play.result,
  );
  const missed = missedFrom === null ? 0 : linesFrom(missedFrom, count, tell).length;
  const hidden = play.mode === "live" && isCovered();
  const words = (line?: StoryLine) =>
    line && (
      <>
        {line.text} {!hidden && line.secret && <Private>{line.secret}</Private>}
      </>
    );
  return (
    <button type="button" class="ticker" data-spot="story" onClick={onOpen}>
      <Icon name="story" />
      <span class="spoken">{t("app-story")}</span>
      <span class="ticker-lines grow">
        <span class="muted clip">{words(before)}</span>
        <span>{words(last)}</span>
      </span>
      {missed > 0 && <span class="ticker-missed">{t("app-missed", { count: missed })}</span>}
    </button>
  );
}

/** Speaks each new line to a screen reader. Covered secrets stay unspoken, since a phone may be talking aloud. */
export function Narrator() {
  const play = usePlay();
  const tell = tellerOf(play);
  const [spoken, setSpoken] = useState<StoryLine[]>([]);
  useFreshEvents((fresh) => setSpoken(linesFrom(play.events.length - fresh.length, play.events.length, tell)));
  return (
    <div class="spoken" aria-live="polite">
      {spoken.map(({ index, text, secret }) => (
        <p key={index}>
          {text} {!isCovered() && <span>{secret}</span>}
        </p>
      ))}
    </div>
  );
}
