import { useState } from "preact/hooks";
import { useAttempt } from "../app/hooks";
import { Problem } from "../app/Page";
import { routes } from "../app/routes";
import type { Decision, Replay } from "../generated/protocol";
import { type Choice, type GameEvent, type GameUi, percent, sameChoice } from "../kit";
import { server } from "../net/server";
import { linesFrom, tellerOf } from "../story/lines";
import { sentences, t, tellChoice, tellPrompt, type Voice, variablesOf } from "../text";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/fields";
import { Sheet } from "../ui/Sheet";
import { tryAgain } from "./source";

/** A finished game through the eyes of the seat that is reviewed. `id` is empty for a file. */
export interface Reviewed {
  id: string;
  seat: number;
  replay: Replay;
  ui: GameUi;
  voice: Voice;
}

/** Events of the same turn that are searched for the line that led up to a decision. */
const LEAD_UP = 8;

const isBlamed = ({ grade }: Decision) => ["inaccuracy", "mistake", "blunder"].includes(grade);

export const whenOf = ({ turn }: Decision) => (turn > 0 ? t("app-turn-number", { turn }) : t("app-review-deal"));

function askedAt({ replay }: Reviewed, { at, kind }: Decision) {
  return { view: replay.views[at - 1], events: replay.events.slice(0, at) as GameEvent[], prompt: { kind } };
}

export const labelOf = (game: Reviewed, decision: Decision, choice: Choice = decision.choice) =>
  tellChoice(game.voice, askedAt(game, decision), choice).label;

export function Grade({ decision }: { decision: Decision }) {
  return (
    <span class="grade" data-blamed={isBlamed(decision)}>
      {t(`app-review-grade-${decision.grade}`)}
      {isBlamed(decision) && <small>{t("app-review-cost", { loss: percent(decision.loss) })}</small>}
    </span>
  );
}

interface JudgedProps {
  game: Reviewed;
  decision: Decision;
  /** Its mark on the graph. */
  sign?: string;
  /** It is told as a bluff, and not graded. */
  bluff?: boolean;
}

/** One decision: what he was asked, what he chose, what was better and why. */
export function Judged({ game, decision, sign, bluff }: JudgedProps) {
  const { id, seat, replay, ui, voice } = game;
  const { at, choice, best, args } = decision;
  const events = replay.events as GameEvent[];
  let first = at;
  while (first > Math.max(0, at - LEAD_UP) && ui.turnOf(events[first - 1] as GameEvent) === null) first--;
  const before = linesFrom(first, at, tellerOf({ voice, events })).pop();
  const asked = askedAt(game, decision);
  const { hand } = (asked.view ?? {}) as { hand?: unknown };
  const reason = (bluff && decision.bluff) || decision.reason;
  return (
    <article class="judged panel stack">
      <header class="row">
        {sign && (
          <span class="graph-mark" data-look={bluff ? "bluff" : "costly"} aria-hidden="true">
            {sign}
          </span>
        )}
        <h3 class="grow">
          {whenOf(decision)} · {tellPrompt(voice, asked).title}
        </h3>
        {!bluff && <Grade decision={decision} />}
      </header>
      {before && <p class="muted small">{sentences([before.text, before.secret])}</p>}
      <dl>
        {Array.isArray(hand) && hand.length > 0 && (
          <>
            <dt>{t("app-review-held")}</dt>
            <dd class="judged-hand">{variablesOf(voice, { hand }).Hand}</dd>
          </>
        )}
        <dt>{t("app-review-chose")}</dt>
        <dd>{labelOf(game, decision)}</dd>
        {!bluff && !sameChoice(choice, best) && (
          <>
            <dt>{t(isBlamed(decision) ? "app-review-better" : "app-review-also")}</dt>
            <dd class="judged-best">{labelOf(game, decision, best)}</dd>
          </>
        )}
      </dl>
      <p>{t(reason, variablesOf(voice, args))}</p>
      <div class="judged-keys">
        <Button href={routes.replay(id, `${seat}.${at}`)}>{t("app-review-see")}</Button>
        {id && <TryAgain game={game} decision={decision} />}
      </div>
    </article>
  );
}

function TryAgain({ game: { id, seat }, decision }: JudgedProps) {
  const [password, setPassword] = useState<string | null>(null);
  const { attempt, problem } = useAttempt();
  const begin = () => attempt(() => tryAgain(id, seat, decision, password ?? ""));
  const button = (onClick: () => void) => (
    <Button tone="primary" spot={`practice:${decision.input}`} onClick={onClick}>
      {t("app-practice")}
    </Button>
  );
  return (
    <>
      {button(server.value.password ? () => setPassword("") : begin)}
      {password === null ? (
        <Problem>{problem}</Problem>
      ) : (
        <Sheet title={t("app-practice")} onClose={() => setPassword(null)} footer={button(begin)}>
          <Problem>{problem}</Problem>
          <Form onSubmit={begin}>
            <TextField focus label={t("app-password")} value={password} onChange={setPassword} />
          </Form>
        </Sheet>
      )}
    </>
  );
}
