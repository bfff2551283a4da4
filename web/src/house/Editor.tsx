import { useEffect, useRef, useState } from "preact/hooks";
import { useLoaded } from "../app/hooks";
import { Problem } from "../app/Page";
import { type Options, packsIn } from "../app/ruleset";
import type { HouseForm } from "../generated/protocol";
import { explain } from "../net/api";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Select } from "../ui/fields";
import { Sheet } from "../ui/Sheet";
import { checked, explainHouse, loadForm } from "./asking";
import { Chapters } from "./Chapters";
import { type HouseProps, ReadyNote, readyName } from "./HouseRules";
import { areAlike, type House, houseIn, isPrinted, withHouse, withSwitches } from "./house";
import { OpenSheet } from "./OpenSheet";
import { forgetSet, keptAt } from "./sets";
import "./house.css";

/** Each change takes effect at once if a game can be dealt so. If not, it waits here for the change that mends it. */
export default function Editor({ onClose, ...props }: HouseProps & { onClose: () => void }) {
  const { game, options, players, onChange } = props;
  const form = useLoaded(() => loadForm(game.id, options), [packsIn(options).join()]);
  const [draft, setDraft] = useState(options);
  const [fault, setFault] = useState<unknown>(null);
  const [opening, setOpening] = useState(false);
  const latest = useRef(draft);
  const [checking, setChecking] = useState(false);
  const [done, setDone] = useState(false);
  // Behind the sheet he could deal at once, and a change that is still being checked would miss the game.
  useEffect(() => {
    if (!done || checking) return;
    if (fault) setDone(false);
    else onClose();
  }, [done, checking]);

  const change = (next: Options) => {
    setDraft(next);
    latest.current = next;
    setChecking(true);
    checked(game.id, next, players).then(
      (sound) => {
        if (latest.current !== next) return;
        setChecking(false);
        setFault(null);
        setDraft(sound);
        onChange(sound);
      },
      (error: unknown) => {
        if (latest.current !== next) return;
        setChecking(false);
        setFault(error);
      },
    );
  };
  const house = houseIn(draft);
  const setHouse = (next: House) =>
    form.value && change(withSwitches(withHouse(draft, next), form.value, game.options));

  const footer = (
    <div class="stack house-foot">
      <Problem>{fault ? t("app-house-not-yet", { why: explainHouse(game.id, fault) }) : ""}</Problem>
      <Button tone={fault ? undefined : "primary"} onClick={fault && !checking ? onClose : () => setDone(true)}>
        {t(done && checking ? "app-loading" : fault ? "app-close" : "app-house-done")}
      </Button>
    </div>
  );
  return (
    <Sheet tall title={t("app-house-rules")} onClose={onClose} footer={footer}>
      <Problem>{form.error ? explain(form.error) : ""}</Problem>
      {form.value && (
        <>
          <Sets game={game} form={form.value} house={house} onPick={setHouse} />
          <Chapters game={game} form={form.value} options={draft} onChange={change} />
          <Button icon="file" onClick={() => setOpening(true)}>
            {t("app-house-open")}
          </Button>
        </>
      )}
      {opening && <OpenSheet game={game.id} onOpen={setHouse} onClose={() => setOpening(false)} />}
    </Sheet>
  );
}

interface SetsProps extends Pick<HouseProps, "game"> {
  form: HouseForm;
  house: House;
  onPick: (house: House) => void;
}

function Sets({ game, form, house, onPick }: SetsProps) {
  const [forgetting, setForgetting] = useState(false);
  const kept = keptAt(game.id).value;
  const ready = Object.entries(form.ready).map(([name, house]) => ({ name, house }));
  const isChosen = (set: { house: House }) => areAlike(set.house, house);
  const [mine, ours] = [kept.find(isChosen), ready.find(isChosen)];
  // A look at another set does not cost him the changes that he has not named.
  const own = useRef<House | null>(null);
  if (!mine && !ours && !isPrinted(house)) own.current = house;
  const among: (readonly [House, string])[] = [
    ...kept.map((set) => [set.house, set.name] as const),
    [{}, t("app-house-printed")],
    ...ready.map((set) => [set.house, readyName(game, set.name)] as const),
    ...(own.current ? [[own.current, t("app-house-own")] as const] : []),
  ];
  const chosen = among.find(([each]) => areAlike(each, house))?.[0] ?? house;
  return (
    <>
      <Select label={t("app-house-set")} value={chosen} among={among} onChange={onPick} />
      {ours && <ReadyNote game={game} name={ours.name} />}
      {mine && (
        <Button tone="quiet" icon="close" onClick={() => setForgetting(true)}>
          {t("app-house-forget", { name: mine.name })}
        </Button>
      )}
      {mine && forgetting && (
        <Confirm
          title={t("app-house-forget", { name: mine.name })}
          action={t("app-house-forget.action")}
          onConfirm={() => forgetSet(game.id, mine.name)}
          onClose={() => setForgetting(false)}
        >
          <p>{t("app-house-forget.does")}</p>
        </Confirm>
      )}
    </>
  );
}
