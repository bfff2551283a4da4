import { has, t } from "./catalog";
import { absentFrom, changesOf } from "./changes";
import { script } from "./script";

interface Passage {
  title: string;
  paragraphs: string[];
  /** To be shown marked with `t("rule-ruling")`. */
  rulings: string[];
  /** What this table's house rules change in it. */
  house: string[];
}

export interface Rule extends Passage {
  /** Empty for the entry of a card or an option. */
  number: string;
  /** The one card that it is about, as its picture is named ("town/mayor/spy"), or empty. */
  art: string;
  /** What its cards say, which the rulebook may put otherwise. */
  onCards: string[];
}

export interface Chapter extends Passage {
  rules: Rule[];
}

const lines = (id: string) => (has(id) ? t(id).split("\n") : []);
const passage = (id: string) => ({ title: t(id), paragraphs: lines(`${id}.text`), rulings: lines(`${id}.rulings`) });

/** Adds the changes of the card whose entry this is, and a warning of cards that it names and the table lacks. */
function underHouse(game: string, entry: string, printed: Omit<Passage, "house">): Passage {
  const { cards, rulebook, changes } = script(game);
  const listed = changes.length > 0 ? Object.values(rulebook).flat() : [];
  const own = Object.keys(cards).filter((card) => entry === (listed.includes(card) ? card : cards[card]));
  const absent = absentFrom(game, [printed.title, ...printed.paragraphs, ...printed.rulings]);
  return { ...printed, house: [...own.flatMap((card) => changesOf(game, card)), ...absent] };
}

export function rulebook(game: string): Chapter[] {
  return Object.entries(script(game).rulebook).map(([name, entries]) => ({
    ...underHouse(game, `chapter-${name}`, passage(`${game}-chapter-${name}`)),
    rules: entries.map((entry) => rule(game, entry)),
  }));
}

/** The rule with this number ("C19"), or the entry for this card ("item-dagger"). */
export function rule(game: string, entry: string): Rule {
  const { cards } = script(game);
  const art = (card = "") => (card in cards ? `${game}/${card.replace("-", "/")}` : "");
  if (entry.includes("-")) {
    const id = `${game}-${entry}`;
    const printed = { title: t(id), paragraphs: lines(`${id}.does`), rulings: [] };
    return { ...underHouse(game, entry, printed), number: "", art: art(entry), onCards: [] };
  }
  const about = Object.keys(cards).filter((card) => cards[card] === entry);
  const parts = (part: string) => about.flatMap((card) => lines(`${game}-${card}.${part}`));
  const { title, paragraphs, rulings } = passage(`${game}-rule-${entry}`);
  return {
    ...underHouse(game, entry, {
      title: [title, ...parts("power")].join(" · "),
      paragraphs: [...paragraphs, ...parts("starts")],
      rulings,
    }),
    number: entry,
    art: about.length === 1 ? art(about[0]) : "",
    onCards: [...parts("does"), ...parts("tale")],
  };
}

/** The number of the rule that governs a card: `ruleOf("town", "mayor", "spy")` is "M16". */
export const ruleOf = (game: string, kind: string, id: string): string => script(game).cards[`${kind}-${id}`] ?? "";
