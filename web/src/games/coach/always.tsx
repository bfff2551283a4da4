// Standing answers: a card that is used in every fight, or a window that I do not want to be asked in.
import { useEffect } from "preact/hooks";
import { Button, type Choice, describe, sameChoice } from "../../kit";
import { t } from "../../text";
import { artOf, type CoachPlay } from "./cards";
import { Entry } from "./Noted";
import { USED_ONCE } from "./rules";

/** The windows that ask the holder of one profession in every fight, and are named after it. */
const OF_A_PROFESSION = ["priest", "doctor"];

/** His window is that of every card, so the table cannot pass it for him: the app does, when only he could act. */
const POISONER = "poisoner";

const isPoisoners = ({ prompt }: CoachPlay) =>
  prompt?.kind === "powers" &&
  prompt.choices.length > 1 &&
  prompt.choices.every(([verb]) => verb === "pass" || verb === "poison");

export function usePoisonersNever(play: CoachPlay) {
  const due = play.alone && !!play.always?.[POISONER]?.length && isPoisoners(play) && !play.prompt?.planned;
  useEffect(() => void (due && play.answer(["pass"])), [due, play.prompt?.id]);
}

/** Whether this answer to the open prompt can be made a standing one. */
export function canStand(play: CoachPlay, [verb, card]: Choice): boolean {
  const { prompt } = play;
  if (isPoisoners(play)) return verb === "pass";
  if (prompt?.kind === "powers") return verb === "use" && !USED_ONCE.includes(String(card));
  return verb === "pass" && OF_A_PROFESSION.includes(prompt?.kind ?? "");
}

export function standingWords(kind: string, [verb, card = kind]: Choice): string {
  return t(verb === "pass" ? "coach-app-never" : "coach-app-always", { card: describe(artOf(card)).name });
}

/** Gives the answer now, and from now on. */
export function answerAlways(play: CoachPlay, choice: Choice) {
  const kind = isPoisoners(play) ? POISONER : (play.prompt?.kind ?? "");
  play.answer(choice);
  play.setAlways?.({ ...play.always, [kind]: [...without(play, kind, choice), choice] });
  // In company the sheet has said this, under the cover.
  if (play.alone) play.explain(t("coach-app-always.undo"));
}

function without({ always }: CoachPlay, kind: string, choice: Choice): Choice[] {
  return always?.[kind]?.filter((each) => !sameChoice(each, choice)) ?? [];
}

/** On my own page of the notebook, where each can be taken back. */
export function Standing({ play }: { play: CoachPlay }) {
  const rows = Object.entries(play.always ?? {}).flatMap(([kind, choices]) =>
    choices.map((choice) => (
      <div key={`${kind} ${choice}`} class="row">
        <span class="grow">{standingWords(kind, choice)}</span>
        <Button onClick={() => play.setAlways?.({ ...play.always, [kind]: without(play, kind, choice) })}>
          {t("coach-app-ask-again")}
        </Button>
      </div>
    )),
  );
  return rows.length > 0 ? <Entry title={t("coach-app-standing")}>{rows}</Entry> : null;
}
