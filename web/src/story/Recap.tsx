import { useState } from "preact/hooks";
import { Art } from "../art";
import { type GameEvent, type GameUi, isCovered, usePlay } from "../kit";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { lastRound, linesFrom, type StoryLine, tellerOf } from "./lines";
import { Private } from "./Story";

/** The ticker shows as many. */
const IN_SIGHT = 2;

interface Turn {
  mover: number | null;
  lines: StoryLine[];
}

/** How each turn began and ended, and what of it was my own business. */
function digest(turns: readonly Turn[], isMine: (line: StoryLine) => boolean): Turn[] {
  return turns
    .filter(({ lines }) => lines.length > 0)
    .map(({ mover, lines }) => ({
      mover,
      lines: lines.filter((line, place) => place === 0 || place >= lines.length - 2 || isMine(line)),
    }));
}

interface RecapProps {
  ui: GameUi;
  /** The first event after my last answer. */
  since: number;
  onStory: () => void;
}

/** A button beside the ticker that sums up, turn by turn, what has happened since my last move. */
export function Recap({ ui, since, onStory }: RecapProps) {
  const play = usePlay();
  const tell = tellerOf(play);
  const [open, setOpen] = useState(false);
  const { events } = play;
  const moverAt = (index: number) => ui.turnOf(events[index] as GameEvent);
  const first = Math.max(since, play.fromMemory ? lastRound(events, ui.turnOf) : 0);
  const movers = events.slice(0, first).flatMap((event) => ui.turnOf(event) ?? []);
  const turns: Turn[] = [{ mover: movers.pop() ?? null, lines: [] }];
  for (const line of linesFrom(first, events.length, tell)) {
    const mover = moverAt(line.index);
    if (mover === null) turns[turns.length - 1]?.lines.push(line);
    else turns.push({ mover, lines: [] });
  }
  const count = turns.reduce((sum, { lines }) => sum + lines.length, 0);
  if (count <= IN_SIGHT) return null;

  const whole = () => {
    setOpen(false);
    onStory();
  };
  const footer = (
    <>
      <Button onClick={whole}>{t("app-recap.whole")}</Button>
      <Button tone="primary" onClick={() => setOpen(false)}>
        {t("app-recap.done")}
      </Button>
    </>
  );
  return (
    <>
      <button type="button" class="strip-button" data-spot="recap" onClick={() => setOpen(true)}>
        <b>{count}</b> <small>{t("app-recap")}</small>
      </button>
      {open && (
        <Sheet title={t("app-recap.title")} onClose={() => setOpen(false)} footer={footer}>
          <ol class="recap stack">
            {digest(turns, ({ secret }) => !!secret).map(({ mover, lines }) => {
              const player = play.players[mover ?? -1];
              return (
                <li key={lines[0]?.index}>
                  {player && <Art of={player.portrait} class="portrait" />}
                  <div class="grow">
                    {lines.map(({ index, text, secret }) => (
                      <p key={index}>
                        {text} {secret && !isCovered() && <Private>{secret}</Private>}
                      </p>
                    ))}
                  </div>
                </li>
              );
            })}
          </ol>
        </Sheet>
      )}
    </>
  );
}
