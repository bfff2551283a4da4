import { useState } from "preact/hooks";
import { useLoaded } from "../app/hooks";
import { lazySheet } from "../app/Lazy";
import type { Options } from "../app/ruleset";
import type { GameInfo } from "../generated/protocol";
import { optionName } from "../lobby/Options";
import { Changes } from "../rules/Rulebook";
import { script, t } from "../text";
import { isBuiltIn } from "../text/catalog";
import { Button } from "../ui/Button";
import { loadForm } from "./asking";
import { areAlike, houseIn, isPrinted, switchOf } from "./house";

const Editor = lazySheet(() => import("./Editor"));
const ShareSheet = lazySheet(() => import("./ShareSheet"));

export interface HouseProps {
  game: GameInfo;
  /** They are the ones in force, or about to be. */
  options: Options;
  players: number;
  onChange: (options: Options) => void;
}

/** What differs from the printed game. Anybody can keep or share it, and with `onChange` he can edit it. */
export function HouseRules({ onChange, ...props }: Omit<HouseProps, "onChange"> & Partial<HouseProps>) {
  const { game, options } = props;
  const [open, setOpen] = useState<"editor" | "share" | null>(null);
  const close = () => setOpen(null);
  const printed = isPrinted(houseIn(options));
  return (
    <>
      {printed ? <p class="muted small">{t("app-house-printed.does")}</p> : <Summary game={game} options={options} />}
      <div class="row even wrap">
        {onChange && (
          <Button icon="settings" onClick={() => setOpen("editor")}>
            {t("app-house-change")}
          </Button>
        )}
        {!printed && (
          <Button icon="link" onClick={() => setOpen("share")}>
            {t("app-house-share")}
          </Button>
        )}
      </div>
      {open === "editor" && onChange && <Editor {...props} onChange={onChange} onClose={close} />}
      {open === "share" && !printed && <ShareSheet game={game.id} options={options} onClose={close} />}
    </>
  );
}

function Summary({ game, options }: Pick<HouseProps, "game" | "options">) {
  const ready = useLoaded(() => loadForm(game.id, {}), [game.id]).value?.ready ?? {};
  const ours = Object.keys(ready).find((name) => areAlike(ready[name] ?? {}, houseIn(options)));
  const { changes, without } = script(game.id);
  const families = [...changes.map(({ owner }) => owner), ...without].map((card) => card.split("-")[0] ?? "");
  const idle = [...new Set(families.map(switchOf))].filter((name) => (options[name] ?? game.options[name]) === false);
  return (
    <>
      {ours && <ReadyNote game={game} name={ours} />}
      <Changes game={game.id} />
      {idle.map((name) => (
        <p key={name} class="muted small">
          {t("app-house-idle", { option: optionName(game.id, name) })}
        </p>
      ))}
    </>
  );
}

/** Only a game of ours has sets of ours. */
export function readyName(game: GameInfo, name: string): string {
  const title = t(`${game.id}-house-${name}`);
  return isBuiltIn(game.id) ? t("app-house-ours", { name: title }) : title;
}

export function ReadyNote({ game, name }: { game: GameInfo; name: string }) {
  return (
    <p class="small">
      <b>{readyName(game, name)}</b> {t(`${game.id}-house-${name}.does`)}
    </p>
  );
}
