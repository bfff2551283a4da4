import type { ArtName } from "../../art";
import type { Move } from "../../kit";
import { artOf, type CoachEvent } from "./cards";
import { isRelic } from "./rules";

const BACK = "coach/back";

/** Cards travel face down, even to those who see them: a neighbour may be looking. */
export function moves(event: CoachEvent): Move[] {
  const move = (from: Move["from"], to: Move["to"], card: ArtName = BACK): Move => ({ from, to, card });
  switch (event.type) {
    case "offered":
      return [move(event.seat, "centre")];
    case "refused":
      return [move("centre", event.target)];
    case "traded":
    case "swapped_professions":
      return [move(event.seat, event.target), move(event.target, event.seat)];
    case "drew":
      return [move("pile", event.seat)];
    case "moved":
      return [move(event.seat, event.to)];
    case "attacked":
      return [move(event.seat, event.target, "coach/sword")];
    case "supported":
      if (event.stance === "abstain") return [];
      return [move(event.seat, `party:${event.stance}`, event.stance === "attacker" ? "coach/sword" : "coach/shield")];
    case "used":
      return [move(event.seat, "centre", artOf(event.card))];
    case "poisoned":
      return [move(event.seat, `party:${event.party}`, artOf("poisoner"))];
    case "hypnotized":
      return [move(event.seat, event.target, artOf("hypnotist"))];
    default:
      return [];
  }
}

/** A side is found out, a relic changes hands, a profession decides a fight, the pile runs out, the end. */
export function turningPoints(events: readonly CoachEvent[]): number[] {
  const turns = (event: CoachEvent) => {
    switch (event.type) {
      case "moved":
      case "drew":
        return isRelic(event.item ?? "");
      case "traded":
        return isRelic(event.gave ?? "") || isRelic(event.got ?? "");
      case "used":
        return ["priest", "doctor", "duelist"].includes(event.card);
      default:
        return ["saw_side", "inspected", "poisoned", "pile_emptied", "judged"].includes(event.type);
    }
  };
  return events.flatMap((event, place) => (turns(event) ? [place] : []));
}

/** The events of the last turn in which something was done, and whether the next one has begun since. */
export function lastDeed(events: readonly CoachEvent[]): { happened: readonly CoachEvent[]; over: boolean } {
  const over = events[events.length - 1]?.type === "turn_began";
  return { happened: turnAround(events, events.length - (over ? 2 : 1)), over };
}

/** The events of the turn that the one at `index` belongs to. */
export function turnAround(events: readonly CoachEvent[], index: number): readonly CoachEvent[] {
  let [start, end] = [Math.min(index, events.length - 1), index + 1];
  while (start >= 0 && events[start]?.type !== "turn_began") start--;
  while (end < events.length && events[end]?.type !== "turn_began") end++;
  return start < 0 ? [] : events.slice(start + 1, end);
}
