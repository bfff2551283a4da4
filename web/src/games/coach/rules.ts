// All that the app restates of the rules, because no view or prompt carries it. Everything else is sent.
import type { Side } from "../../generated/coach";
import { script } from "../../text";

export const SIDES: readonly Side[] = ["order", "brotherhood"];
export const RELIC: Record<Side, string> = { order: "key", brotherhood: "goblet" };
export const BAG: Record<Side, string> = { order: "key_bag", brotherhood: "goblet_bag" };

type Options = Readonly<Record<string, unknown>>;

const number = (owner: string, name: string) => script("coach").numbers[owner]?.[name] ?? 0;

/** The relics that a claim needs (C29-C31). */
export const needed = () => number("game", "relics_needed");
/** The relics that the Drink counts as (C29). */
export const drinkWorth = () => number("game", "drink");
export const neededAlone = () => number(WINS_ALONE, "relics");
/** The names are picked before the prompt for them has come. */
export const mostNamed = (claim: "declare" | "foretell") =>
  claim === "declare" ? needed() : number("game", "most_foretold");

/** Its holder cannot declare (C28). */
export const BARS_CLAIMS = "pearl";
/** Its holder may win alone (C30). */
export const WINS_ALONE = "loge";
/** These are used in a fight, and add to neither party. */
export const ABOVE_THE_PARTIES = ["poisoner", "doctor"];
/** Used in the powers window, and spent by it. */
export const USED_ONCE = ["duelist"];

export const otherSide = (side: Side): Side => (side === "order" ? "brotherhood" : "order");
export const isRelic = (card: string) => SIDES.some((side) => RELIC[side] === card);
export const isBag = (card: string) => SIDES.some((side) => BAG[side] === card);

/** Whether a card is one of this side's relics in a declaration or a foretelling (C8). */
export function countsFor(side: Side, card: string, options: Options): boolean {
  return card === RELIC[side] || (!!options.bags_count_early && card === BAG[side]);
}
