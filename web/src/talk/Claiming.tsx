import { useState } from "preact/hooks";
import { Art } from "../art";
import type { Remark } from "../generated/protocol";
import { nameAt, type Play, usePlay } from "../kit";
import { lastRound } from "../story/lines";
import { useRoom } from "../table/room";
import { has, sentences, t } from "../text";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { kindsIn, remarksOn, wordsOf } from "./words";

type Draft = Pick<Remark, "kind" | "target" | "value">;

/** The latest question of the last round that was put to me, unless I have said something to its asker since. */
function openQuestion(play: Play, since: number): Remark | undefined {
  const kinds = kindsIn(play.game);
  const answered = new Set<unknown>();
  for (const said of remarksOn(play).reverse()) {
    if (said.at <= since) return;
    if (!said.claim) continue;
    if (said.seat === play.seat) answered.add(said.target);
    else if (said.target === play.seat && kinds[said.kind]?.answers.length && !answered.has(said.seat)) return said;
  }
}

/** Beside the ticker, for whoever is still in the game. It lights up while a question waits for him. */
export function ClaimButton() {
  const { link, table, ui, seat } = useRoom();
  const play = usePlay();
  const [open, setOpen] = useState(false);
  const stillIn = link.news.value?.still_in ?? [];
  const may = seat !== null && stillIn.includes(seat) && table.setup.chat && !play.result && play.mode === "live";
  if (!may || Object.keys(kindsIn(play.game)).length === 0) return null;
  const question = openQuestion(play, lastRound(play.events, ui.turnOf));
  const others = stillIn.filter((other) => other !== seat);
  return (
    <>
      <button
        type="button"
        class="strip-button claim-button"
        data-spot="claim"
        data-asked={!!question}
        onClick={() => setOpen(true)}
      >
        <Icon name="speak" />
        <small>{t(question ? "app-make-claim.answer" : "app-make-claim")}</small>
      </button>
      {open && <Claiming {...{ question, others }} onClose={() => setOpen(false)} />}
    </>
  );
}

function Claiming({ question, others, onClose }: { question?: Remark; others: number[]; onClose: () => void }) {
  const { link } = useRoom();
  const play = usePlay();
  const kinds = kindsIn(play.game);
  const [draft, setDraft] = useState<Draft | null>(null);
  const lacking = ({ kind, target, value }: Draft) => {
    if (kinds[kind]?.aimed && target === undefined) return "target";
    return kinds[kind]?.values.length && value === undefined ? "value" : null;
  };
  const goOn = (next: Draft) => {
    if (lacking(next) === "target" && others.length === 1) next = { ...next, target: others[0] };
    if (lacking(next)) return setDraft(next);
    link.send({ type: "claim", ...next });
    onClose();
  };
  const labelOf = (claim: Draft) => {
    const label = `${play.game}-claim-${claim.kind}.label`;
    return lacking(claim) && has(label) ? t(label) : wordsOf(play, { ...claim, claim: true });
  };
  const buttons = (claims: Draft[], spot = "claim") => (
    <div class="claim-choices">
      {claims.map((claim) => {
        const name = [spot, claim.kind, claim.value].filter((part) => part !== undefined).join(":");
        return (
          <Button key={name} spot={name} onClick={() => goOn(claim)}>
            {labelOf(claim)}
          </Button>
        );
      })}
    </div>
  );
  const withValues = (claim: Draft) => {
    const values = kinds[claim.kind]?.values ?? [];
    return values.length > 0 ? values.map((value) => ({ ...claim, value })) : [claim];
  };

  if (draft) {
    const back = <Button onClick={() => setDraft(null)}>{t("app-back")}</Button>;
    return (
      <Sheet title={labelOf(draft)} onClose={onClose} footer={back}>
        {lacking(draft) === "value" ? (
          buttons(withValues(draft))
        ) : (
          <fieldset>
            <legend class="label">
              {t(kinds[draft.kind]?.about ? "app-make-claim.of-whom" : "app-make-claim.to-whom")}
            </legend>
            <div class="faces claim-faces">
              {others.map((target) => (
                <button
                  type="button"
                  key={target}
                  data-spot={`to:${target}`}
                  onClick={() => goOn({ ...draft, target })}
                >
                  <Art of={play.players[target]?.portrait ?? "cast/stranger"} class="portrait" />
                  <bdi class="clip">{nameAt(play, target)}</bdi>
                </button>
              ))}
            </div>
          </fieldset>
        )}
      </Sheet>
    );
  }
  const note = `${play.game}-claims-note`;
  const answers =
    question && kinds[question.kind]?.answers.flatMap((kind) => withValues({ kind, target: question.seat }));
  return (
    <Sheet title={t("app-make-claim.title")} onClose={onClose}>
      {question && answers && (
        <section class="claim-question stack">
          <p>{t("app-make-claim.asked", { name: nameAt(play, question.seat), words: wordsOf(play, question) })}</p>
          {buttons(answers, "reply")}
        </section>
      )}
      <p class="muted small">{sentences([t("app-make-claim.does"), has(note) && t(note)])}</p>
      {buttons(Object.entries(kinds).flatMap(([kind, { only_answers }]) => (only_answers ? [] : [{ kind }])))}
    </Sheet>
  );
}
