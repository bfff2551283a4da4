// A house with a name: kept on this device, or on its way to another as a link or a file.
import { routes } from "../app/routes";
import type { Dial, HouseCard, HouseForm } from "../generated/protocol";
import { address } from "../net/server";
import { cardName, numberLabel, signed, t } from "../text";
import { download } from "../ui/download";
import { stored } from "../ui/stored";
import { flattened, type House, leftOut, numberIn, unflattened } from "./house";

export const LONGEST_NAME = 40;

export interface HouseSet {
  name: string;
  house: House;
}

export const keptAt = (game: string) => stored<HouseSet[]>(`houses:${game}`, []);

export function forgetSet(game: string, name: string) {
  keptAt(game).value = keptAt(game).value.filter((set) => set.name !== name);
}

export function keepSet(game: string, set: HouseSet) {
  forgetSet(game, set.name);
  keptAt(game).value = [set, ...keptAt(game).value];
}

/** On one line, and short enough for a list. */
export const tidyName = (typed: string) =>
  [...typed.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim()].slice(0, LONGEST_NAME).join("");

export const linkTo = (game: string, { name, house }: HouseSet) =>
  address() + routes.house(game, flattened(house), name);

/** From a link's parts after `house/`. The name comes last, so a link that is cut short within its rules has none. */
export function setInLink([, rules = "", name]: readonly string[]): HouseSet | undefined {
  try {
    const house = unflattened(decodeURIComponent(rules));
    return house && name !== undefined ? { name: tidyName(decodeURIComponent(name)), house } : undefined;
  } catch {
    return undefined;
  }
}

/** The TOML that `--house` takes, with only what differs. */
function houseFile(game: string, form: HouseForm, { name, house }: HouseSet): string {
  const changed = (dials: readonly Dial[], card?: HouseCard) =>
    dials.flatMap((dial) => {
      const value = numberIn(house, dial, card);
      const was = t("app-house-was", { printed: signed(dial.printed) });
      const means = `${numberLabel(game, card?.id ?? "game", dial.name)} · ${was}`.replace(/\n/g, " ");
      return value === dial.printed ? [] : `${dial.name} = ${value}  # ${means}`;
    });
  const lines = [`# ${t("app-house-file", { name, title: t(`game-${game}`) })}`, "", ...changed(form.numbers)];
  if (leftOut(house).length > 0)
    lines.push(
      `without = [${leftOut(house)
        .map((id) => `"${id}"`)
        .join(", ")}]`,
    );
  for (const card of form.cards.filter(({ id }) => id in house)) {
    lines.push("", `[${card.id}]  # ${cardName(game, `${card.family}-${card.id}`)}`, ...changed(card.numbers, card));
  }
  return `${lines.join("\n")}\n`;
}

export function saveFile(game: string, form: HouseForm, set: HouseSet) {
  download(`${set.name}.toml`, new Blob([houseFile(game, form, set)], { type: "application/toml" }));
}
