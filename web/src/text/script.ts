import { signal } from "@preact/signals";
import printed from "../generated/scripts.json";

export interface Recall {
  types: string[];
  since?: string;
  same?: Record<string, string>;
  having?: Record<string, string>;
}

export interface Cue {
  rule?: string;
  by?: string;
  cases?: { when: Record<string, string>; rule: string }[];
  recalls?: string[];
  rates?: Record<string, [total: string, count: string]>;
  secret?: string;
  each?: string;
  minor?: boolean;
  about?: string[];
}

/** A number that a house rule has changed. Its owner is a card as `Script.cards` names it, or "game". */
export interface Change {
  owner: string;
  name: string;
  printed: number;
  now: number;
}

/** Which words tell what under one ruleset. `script.py` derives it, and documents the fields. */
export interface Script {
  rulebook: Record<string, string[]>;
  cards: Record<string, string>;
  causes: Record<string, string>;
  kinds: string[];
  seats: string[];
  events: Record<string, Cue>;
  prompts: Record<string, Cue>;
  choices: Record<string, string[]>;
  verbs: Record<string, string[]>;
  recalls: Record<string, Recall>;
  numbers: Record<string, Record<string, number>>;
  changes: Change[];
  without: string[];
}

const PRINTED = printed as unknown as Record<string, Script>;
const scripts = signal(PRINTED);

export function script(game: string): Script {
  const found = scripts.value[game];
  if (!found) throw new Error(`There is no text for the game "${game}".`);
  return found;
}

/** From now on, that game is told by this script and its numbers; with none, one of ours by its printed ones. */
export function setScript(game: string, next = PRINTED[game]) {
  if (next && next !== scripts.peek()[game]) scripts.value = { ...scripts.peek(), [game]: next };
}

/** None for anything that is no known game. */
export const changesIn = (game: string): Change[] => scripts.value[game]?.changes ?? [];

const everyNumber = new WeakMap<Script, Record<string, number>>();

/** Every number of a message's game as `$CARD_NAME`; and in a card's own words and its rule, its own as `$NAME` too. */
export function quotedBy(id: string): Record<string, number> {
  const [, game = "", entry] = /^([^-]+)-([^.]+)/.exec(id) ?? [];
  const told = scripts.value[game];
  if (!told) return {};
  let quoted = everyNumber.get(told);
  if (!quoted) {
    const owners = Object.entries(told.numbers);
    const named = owners.flatMap(([owner, own]) => Object.entries(own).map(([name, n]) => [`${owner}_${name}`, n]));
    quoted = Object.fromEntries(named) as Record<string, number>;
    everyNumber.set(told, quoted);
  }
  const [card, other] = Object.keys(told.cards).filter(
    (card) => entry === card || entry === `rule-${told.cards[card]}`,
  );
  return card && !other ? { ...quoted, ...told.numbers[card.slice(card.indexOf("-") + 1)] } : quoted;
}
