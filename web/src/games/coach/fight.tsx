// A fight's five prompts (C20-C25) share one control, which is there before and between them for answering ahead.
// Its buttons depend on public facts and on my own taps, never on my cards.
import { Action, type Choice, describe, nameAt, offered, read, Secret, Sheet } from "../../kit";
import { list, script, sentences, t, tellChoice } from "../../text";
import { answerAlways, canStand, standingWords } from "./always";
import { ARMS, artOf, type CoachPlay, PARTIES } from "./cards";
import { type Asking, asked, type Control, hushed, Option, Tile, told } from "./control";
import { waiting } from "./waiting";

const PASS = ["pass"];
const QUIET = { priest: PASS, hypnotist: PASS, powers: PASS, doctor: PASS };

export const FIGHT_STEPS = ["priest", "support", "hypnotist", "powers", "doctor"];

export function fight(asking: Asking): Control {
  const { play, draft, setDraft } = asking;
  const { view, plan, prompt, seat: me } = play;
  if (!view.fight || me === null || view.fight.hypnotized === me) return waiting(play);
  if (play.alone && (!prompt || prompt.planned)) return waiting(play);
  const { attacker, defender, stances } = view.fight;
  const undecided = me !== attacker && me !== defender && !stances[me] && !plan.support;
  const uses = usesOf(play);

  const open = () => {
    if (!prompt) return;
    // The plan would close this prompt while the sheet is being read.
    const { [prompt.kind]: planned, ...rest } = plan;
    if (planned) play.setPlan(rest);
    setDraft({ step: "use" });
  };
  const use = (
    <Tile name="use" icon="cards" label={t("coach-app-use")} why={whyNoUse(play)} onClick={open} discreet={!!prompt} />
  );
  const usable = (card: string | null | undefined) => uses.some((choice) => cardOf(play, choice) === card);
  const pickCard = (place: number) => (usable(view.hand[place]) ? open() : read(artOf(view.hand[place] ?? "")));
  const inCompany = {
    ...words(play, undecided, uses),
    actions: (
      <>
        {use}
        {undecided ? sides(play) : afterSides(play)}
        {undecided && later(play)}
      </>
    ),
  };
  return {
    ...(play.alone ? openly(play, uses, open) : inCompany),
    hand: uses.length > 0 ? { onPick: pickCard } : undefined,
    onProfession: usable(view.profession) ? open : undefined,
    sheet: draft.step === "use" && usesSheet(asking, uses),
  };
}

/** Alone among bots a prompt comes only when there is a choice, and there is nobody to hide it from. */
function openly(play: CoachPlay, uses: Choice[], openSheet: () => void): Control {
  const [first] = uses;
  if (!first) return { ...asked(play), actions: sides(play) };
  const only = uses.length === 1 ? first : undefined;
  const standing = [...(only ? [only] : []), PASS].find((choice) => canStand(play, choice));
  const actions = (
    <>
      <Action
        name={only?.join(":") ?? "use"}
        class="coach-use"
        tone="primary"
        choice={only}
        onClick={only ? undefined : openSheet}
      >
        {only ? told(play, only).ask : t("coach-app-use")}
      </Action>
      {standing && (
        <Action name="always" onClick={() => answerAlways(play, standing)}>
          {t(standing === PASS ? "coach-app-never.short" : "coach-app-always.short")}
        </Action>
      )}
      <Action choice={PASS}>{told(play, PASS).ask}</Action>
    </>
  );
  return { ...asked(play), ...(only && { detail: told(play, only).detail }), actions };
}

function usesOf({ prompt }: CoachPlay): Choice[] {
  return prompt?.kind === "support" ? [] : offered(prompt).filter(([verb]) => verb !== "pass");
}

/** A choice with a verb of its own is a profession's, unless it names a card of mine or a pack has given it to one. */
function cardOf({ view }: CoachPlay, [verb = "", ...words]: Choice) {
  if (verb === "use") return words[0] ?? "";
  const mine = script("coach").verbs[verb]?.find((card) => card === view.profession || view.hand.includes(card));
  return mine ?? view.hand.find((item) => item === verb || words.includes(item)) ?? view.profession ?? "";
}

function whyNoUse(play: CoachPlay): string | undefined {
  return offered(play.prompt, "pass").length > 0 ? undefined : t("coach-app-why-no-use-yet");
}

function words(play: CoachPlay, undecided: boolean, uses: Choice[]): Pick<Control, "ask" | "detail"> {
  const { prompt, plan } = play;
  if (!prompt || prompt.planned) {
    const { ask } = prompt ? asked(play) : waiting(play);
    if (undecided) return { ask, detail: t("coach-app-side-ahead") };
    const stance = plan.support && !play.view.fight?.stances[play.seat ?? -1] && stanceWords(play, plan.support);
    const parts = [
      stance && t("coach-app-will-say", { stance }),
      t(plan.powers ? "coach-app-quiet" : "coach-app-quiet.offer"),
    ];
    return { ask, detail: sentences(parts) };
  }
  const { ask, detail } = asked(play);
  if (prompt.kind === "support") return { ask, detail };
  if (uses.length === 0 || hushed(play)) return { ask, detail: undecided ? t("coach-app-priest-or-side") : detail };
  const cards = [...new Set(uses.map((choice) => describe(artOf(cardOf(play, choice))).name))];
  return { ask, detail: t("coach-app-can-use", { cards: list(cards) }) };
}

function stanceWords(play: CoachPlay, choice: Choice): string {
  return tellChoice(play.voice, { ...play, prompt: { kind: "support" } }, choice).label;
}

/** Taking a side ahead of my turn also passes the Priest window. */
function sides(play: CoachPlay) {
  const { prompt, plan, view } = play;
  const take = (choice: Choice) => () =>
    prompt?.kind === "support" ? play.answer(choice) : play.setPlan({ ...plan, priest: PASS, support: choice });
  return (
    <>
      {PARTIES.map((party) => (
        <Tile
          key={party}
          name={party}
          art={ARMS[party]}
          label={nameAt(play, view.fight?.[party] ?? -1)}
          spoken={stanceWords(play, ["support", party])}
          onClick={take(["support", party])}
        />
      ))}
      <Tile name="abstain" icon="minus" label={t("coach-app-abstain")} onClick={take(["abstain"])} />
    </>
  );
}

/** Passes the Priest window, and leaves my side open until I have heard the others. */
function later({ prompt }: CoachPlay) {
  const why = prompt?.kind === "priest" ? undefined : t(prompt ? "coach-app-why-side-now" : "coach-app-why-not-asked");
  return <Tile choice={PASS} icon="clock" label={t("coach-app-later")} why={why} />;
}

function afterSides(play: CoachPlay) {
  const { prompt, plan } = play;
  const ahead = (answers: Record<string, Choice>) => () => play.setPlan({ ...plan, ...answers });
  return (
    <>
      {prompt?.kind === "hypnotist" && !plan.hypnotist ? (
        // The attacker is asked after every voice, and may want to keep his Dagger for later.
        <Tile
          name="no-hypnosis"
          icon="covered"
          label={t("coach-app-no-hypnosis")}
          onClick={ahead({ hypnotist: PASS })}
        />
      ) : (
        <Tile
          name="undo"
          icon="again"
          label={t("coach-app-undo")}
          why={Object.keys(plan).length > 0 ? undefined : t("coach-app-why-no-plan")}
          onClick={() => play.setPlan({})}
        />
      )}
      <Tile
        choice={PASS}
        icon="next"
        label={t("coach-choice-powers-pass")}
        why={offered(prompt, "pass").length > 0 ? undefined : t("coach-app-why-not-asked")}
      />
      <Tile
        name="nothing-more"
        icon={plan.powers ? "check" : "skip"}
        tone={plan.powers ? undefined : "primary"}
        label={t("coach-app-nothing-more")}
        pressed={!!plan.powers}
        onClick={ahead(QUIET)}
      />
    </>
  );
}

function usesSheet({ play, setDraft }: Asking, uses: Choice[]) {
  const { ask, detail } = asked(play);
  return (
    <Sheet title={ask} onClose={() => setDraft({})}>
      <p class="muted small">{detail}</p>
      <Secret class="coach-options">
        {uses.map((choice) => (
          <Option
            key={choice.join()}
            name={choice.join(":")}
            choice={choice}
            art={artOf(cardOf(play, choice))}
            words={told(play, choice)}
          />
        ))}
        {uses
          .filter((choice) => canStand(play, choice))
          .map((choice) => (
            <Option
              key={`always ${choice}`}
              name={`always:${choice[1]}`}
              art={artOf(cardOf(play, choice))}
              words={{ ask: standingWords("powers", choice), detail: t("coach-app-always.does") }}
              onClick={() => answerAlways(play, choice)}
            />
          ))}
        {uses.length === 0 && <p>{t("coach-app-nothing-to-use")}</p>}
      </Secret>
    </Sheet>
  );
}
