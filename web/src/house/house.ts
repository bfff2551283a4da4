// A house is the option `house`: the numbers that a table has changed, and the cards that it leaves out.
import type { Dial, HouseCard, HouseForm } from "../generated/protocol";

export type House = Readonly<Record<string, unknown>>;
type Options = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is House => typeof value === "object" && !!value && !Array.isArray(value);

export const houseIn = ({ house }: Options): House => (isObject(house) ? house : {});

export const leftOut = ({ without }: House): string[] => (Array.isArray(without) ? without : []);

export const isPrinted = (house: House) => Object.keys(house).length === 0;

/** With no entry that is empty, since an empty one changes nothing. */
function withEntry(house: House, key: string, value: unknown): House {
  const { [key]: _, ...others } = house;
  const empty = value === undefined || (typeof value === "object" && !Object.keys(value ?? {}).length);
  return empty ? others : { ...house, [key]: value };
}

export const withHouse = (options: Options, house: House): Options => withEntry(options, "house", house);

/** The numbers of one card, or with none those of the rulebook. */
const numbersOf = (house: House, card?: HouseCard): House => (card ? houseIn({ house: house[card.id] }) : house);

export const numberIn = (house: House, dial: Dial, card?: HouseCard): number =>
  Number(numbersOf(house, card)[dial.name] ?? dial.printed);

export function withNumber(house: House, dial: Dial, value: number, card?: HouseCard): House {
  const numbers = withEntry(numbersOf(house, card), dial.name, value === dial.printed ? undefined : value);
  return card ? withEntry(house, card.id, numbers) : numbers;
}

export const withCard = (house: House, { id }: HouseCard, inPlay: boolean): House =>
  withEntry(house, "without", [...leftOut(house).filter((other) => other !== id), ...(inPlay ? [] : [id])]);

export const touches = (house: House, { id }: HouseCard) => id in house || leftOut(house).includes(id);

/** Without what it says of one pack's cards. */
export const apartFrom = (house: House, form: HouseForm, pack: string): House =>
  form.cards
    .filter((card) => card.pack === pack)
    .reduce((rest, card) => withEntry(withCard(rest, card, true), card.id, undefined), house);

/** The option that brings a family of cards into the game is named after it: mayors, events. */
export const switchOf = (family: string) => `${family}s`;

/** Turns on each option that brings in a card which the house changes. `known` are the game's options. */
export function withSwitches(options: Options, form: HouseForm, known: Options): Options {
  const names = form.cards.filter((card) => touches(houseIn(options), card)).map(({ family }) => switchOf(family));
  return { ...options, ...Object.fromEntries(names.filter((name) => name in known).map((name) => [name, true])) };
}

const entriesOf = (house: House): string[] =>
  Object.entries(house).flatMap(([key, value]) => {
    if (isObject(value)) return entriesOf(value).map((entry) => `${key}.${entry}`);
    return `${key}=${Array.isArray(value) ? value.join("+") : value}`;
  });

/** For a link: `reputation=5,vampire.count=12,without=skeptic+flood`. */
export const flattened = (house: House): string => entriesOf(house).join();

/** Nothing, unless all of it is written as `flattened` writes. */
export function unflattened(text: string): House | undefined {
  let house: House = {};
  for (const entry of text.split(",")) {
    const [, cards] = /^without=(\w+(\+\w+)*)$/.exec(entry) ?? [];
    const [, card, name, value] = /^(?:(\w+)\.)?(\w+)=(-?\d{1,9})$/.exec(entry) ?? [];
    if (cards) house = { ...house, without: cards.split("+") };
    else if (!name) return undefined;
    else if (card) house = { ...house, [card]: { ...houseIn({ house: house[card] }), [name]: Number(value) } };
    else house = { ...house, [name]: Number(value) };
  }
  return house;
}

const inAnyOrder = (house: House) =>
  flattened(house)
    .split(/,|without=|\+/)
    .filter(Boolean)
    .sort()
    .join();

export const areAlike = (one: House, other: House) => inAnyOrder(one) === inAnyOrder(other);
