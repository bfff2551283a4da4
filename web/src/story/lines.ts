import type { GameEvent, GameUi, Play } from "../kit";
import { language, type ToldEvent, tellEvent } from "../text";

export type StoryLine = ToldEvent & { index: number };

const told = new WeakMap<GameEvent, { to: string; line: StoryLine }>();

/** Tells an event once, however often and wherever the story is drawn. */
export function tellerOf({ voice, events }: Pick<Play, "voice" | "events">): (index: number) => StoryLine {
  const to = [language.value, voice.me, ...voice.names].join("\n");
  return (index) => {
    const event = events[index] as GameEvent;
    const known = told.get(event);
    if (known?.to === to) return known.line;
    const line = { ...tellEvent(voice, event, events.slice(0, index)), index };
    told.set(event, { to, line });
    return line;
  };
}

const saysSomething = ({ minor, secret }: StoryLine) => !minor || !!secret;

export function linesFrom(first: number, count: number, tell: (index: number) => StoryLine): StoryLine[] {
  return Array.from({ length: Math.max(0, count - first) }, (_, step) => tell(first + step)).filter(saysSomething);
}

/** Where the last round starts: the current player's previous turn. */
export function lastRound(events: readonly GameEvent[], turnOf: GameUi["turnOf"]): number {
  const seen = new Set<number>();
  for (let index = events.length - 1; index >= 0; index--) {
    const seat = turnOf(events[index] as GameEvent);
    if (seat === null) continue;
    if (seen.has(seat)) return index;
    seen.add(seat);
  }
  return 0;
}

/** For each list of events, the places of those that open a turn. */
const openings = new WeakMap<readonly GameEvent[], number[]>();

/** The number of the turn that an event belongs to, as the notebook counts: 0 is the deal. */
export function turnAt(events: readonly GameEvent[], index: number, turnOf: GameUi["turnOf"]): number {
  let places = openings.get(events);
  if (!places) {
    places = [];
    for (const [place, event] of events.entries()) if (turnOf(event) !== null) places.push(place);
    openings.set(events, places);
  }
  let turn = places.length;
  while ((places[turn - 1] ?? -1) > index) turn--;
  return turn;
}
