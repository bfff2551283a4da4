// What a table's house rules change, in words. `changes.py` is its twin.
import { has, list, plainly, t } from "./catalog";
import { type Change, changesIn, script } from "./script";

const idOf = (card: string) => card.slice(card.indexOf("-") + 1);

/** What a number means. Its owner is "game", a card's id, or the card with its family. */
export function numberLabel(game: string, owner: string, name: string): string {
  const id = [`${game}-number-${idOf(owner)}-${name}`, `${game}-number-${name}`].find(has);
  return id ? t(id) : plainly(name);
}

export const cardName = (game: string, card: string) => (has(`${game}-${card}`) ? t(`${game}-${card}`) : idOf(card));

export const signed = (number: number) => String(number).replace("-", "−");

const told = (game: string, { owner, name, now, printed }: Change) =>
  t("house-change", { what: numberLabel(game, owner, name), now: signed(now), printed: signed(printed) });

/** A line for each changed number, and one for the cards that are left out. */
export function changesTold(game: string): string[] {
  const { changes, without } = script(game);
  const lines = changes.map((change) =>
    change.owner === "game"
      ? told(game, change)
      : t("house-of", { card: cardName(game, change.owner), what: told(game, change) }),
  );
  if (without.length > 0) lines.push(t("house-without", { cards: list(without.map((card) => cardName(game, card))) }));
  return lines;
}

/** Cards that lie on the table and are in no deck. The number of each is the rulebook's, under the card's name. */
const LOOSE = ["coach-drink"];

const changesOn = (game: string, card: string) =>
  changesIn(game).filter(({ owner, name }) =>
    owner === "game" ? name === card && LOOSE.includes(`${game}-${card}`) : owner === card,
  );

/** Has a house rule changed this card ("mayor-spy")? */
export const isChanged = (game: string, card: string): boolean => changesOn(game, card).length > 0;

/** The lines that stand on one card. */
export const changesOf = (game: string, card: string): string[] =>
  changesOn(game, card).map((change) => told(game, change));

/** A warning, if these words name cards that the table does not have. */
export function absentFrom(game: string, words: string[]): string[] {
  const { changes, without } = script(game);
  const noneOf = changes.flatMap(({ owner, name, now }) => (name === "count" && now === 0 ? owner : []));
  const text = words.join("\n");
  const isNamed = (name: string) =>
    new RegExp(`(^|[^A-Za-z])${name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}s?(?![A-Za-z])`).test(text);
  const named = [...without, ...noneOf].map((card) => cardName(game, card)).filter(isNamed);
  return named.length > 0 ? [t("house-absent", { cards: list(named) })] : [];
}
