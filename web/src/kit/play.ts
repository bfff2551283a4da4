import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { Price } from "../generated/protocol";
import type { Choice, GameEvent, Play, Prompt } from "./game";

export const PlayContext = createContext<Play | null>(null);

export function usePlay<View = unknown, Event = GameEvent>(): Play<View, Event> {
  const play = useContext(PlayContext);
  if (!play) throw new Error("This part belongs inside a table.");
  return play as unknown as Play<View, Event>;
}

export const nameAt = ({ players }: Pick<Play, "players">, seat: number | null): string =>
  players[seat ?? -1]?.name ?? "";

/** The prompt's choices that start with these words. */
export function offered(prompt: Prompt | null, ...start: Choice): Choice[] {
  return prompt?.choices.filter((choice) => start.every((word, place) => choice[place] === word)) ?? [];
}

export function sameChoice(one: Choice, other: Choice): boolean {
  return one.length === other.length && one.every((word, place) => word === other[place]);
}

export const priceOf = (prompt: Prompt | null, choice: Choice): Price | undefined =>
  prompt?.prices?.find((price) => sameChoice(price.choice, choice));

/** The price of an answer that would put me out, or could. In company I am asked even if my cards make it safe. */
export function fatalPrice({ prompt, alone }: Pick<Play, "prompt" | "alone">, choice: Choice): Price | undefined {
  const price = priceOf(prompt, choice);
  return price?.fatal && !(alone && price.spared) ? price : undefined;
}

/** A half-made answer: state that starts afresh with each prompt. */
export function useDraft<T>(initial: T): [T, (draft: T) => void] {
  const id = usePlay().prompt?.id;
  const [kept, keep] = useState({ id, draft: initial });
  return [kept.id === id ? kept.draft : initial, (draft) => keep({ id, draft })];
}

/** More events at once than this is catching up, or a jump in a replay: nobody wants to see them all acted out. */
const MOST_STAGED = 24;

/** Calls `stage` with the events that have just happened: never with those that were there when the page opened. */
export function useFreshEvents<Event = GameEvent>(stage: (fresh: readonly Event[]) => void) {
  const { events } = usePlay<unknown, Event>();
  const seen = useRef(events.length);
  useEffect(() => {
    const fresh = events.slice(seen.current);
    seen.current = events.length;
    if (fresh.length > 0 && fresh.length <= MOST_STAGED) stage(fresh);
  }, [events.length]);
}

export function prefersStill(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** For what is read from a whole story: the table is drawn far more often than something happens. */
export function oncePerStory<Events extends object, Found>(read: (events: Events) => Found): (events: Events) => Found {
  const known = new WeakMap<Events, Found>();
  return (events) => {
    if (!known.has(events)) known.set(events, read(events));
    return known.get(events) as Found;
  };
}
