// What the table shows of the story. It rests on the type and the public fields of each event.
import type { GameEvent, Suspense } from "../../kit";
import { has, script } from "../../text";

export const shortId = (game: string, { type }: GameEvent) => `${game}-told-${type}.short`;

export const actorOf = (event: GameEvent): number | null =>
  "seat" in event && typeof event.seat === "number" ? event.seat : null;

const isMinor = (game: string, { type }: GameEvent) => !!script(game).events[type]?.minor;

export const isDeed = (game: string, event: GameEvent) => event.type !== "turn_began" && !isMinor(game, event);

/** The event without its secret. */
function inPublic(game: string, event: GameEvent): GameEvent {
  const secret = script(game).events[event.type]?.secret;
  return secret ? { ...event, [secret]: null } : event;
}

export interface OnShow {
  /** By seat, his latest deed that has a `.short` text. A minor event, such as a deal, clears them at the next deed. */
  slips: Map<number, GameEvent>;
  /** The place of the latest deed, unless that is on a slip. */
  latest?: number;
}

export function onShow(game: string, events: readonly GameEvent[]): OnShow {
  const shown: OnShow = { slips: new Map() };
  let found = false;
  for (let index = events.length - 1; index >= Math.max(0, events.length - 200); index--) {
    const event = events[index] as GameEvent;
    if (found && isMinor(game, event)) break;
    if (!isDeed(game, event)) continue;
    const seat = has(shortId(game, event)) ? actorOf(event) : null;
    if (seat === null && !found) shown.latest = index;
    if (seat !== null && !shown.slips.has(seat)) shown.slips.set(seat, inPublic(game, event));
    found = true;
  }
  return shown;
}

const [GLANCE_MS, SENTENCE_MS] = [600, 1800];

export function suspenseOf(game: string, event: GameEvent): Suspense | null {
  return isDeed(game, event) ? { before: 0, after: has(shortId(game, event)) ? GLANCE_MS : SENTENCE_MS } : null;
}

/** The places of each turn's deeds. */
export function deedsByTurn(game: string, events: readonly GameEvent[]): number[][] {
  const turns: number[][] = [[]];
  for (const [index, event] of events.entries()) {
    if (event.type === "turn_began") turns.push([]);
    else if (isDeed(game, event)) turns[turns.length - 1]?.push(index);
  }
  return turns.filter((deeds) => deeds.length > 0);
}

/** The ends of the turns in which more happened than is usual. */
export function turningPoints(game: string, events: readonly GameEvent[]): number[] {
  const turns = deedsByTurn(game, events);
  const usual = turns.map(({ length }) => length).sort((one, other) => one - other)[Math.floor(turns.length / 3)] ?? 0;
  return turns.flatMap((deeds, turn) => (deeds.length > usual || turn === turns.length - 1 ? deeds.slice(-1) : []));
}
