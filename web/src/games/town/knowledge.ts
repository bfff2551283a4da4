// The notebook that keeps itself. It reads one seat's story, so it can hold nothing that the seat was not shown.
import type { Card, Event } from "../../generated/town";
import { KINDS, numberOf } from "./cards";

export interface Sighting {
  card: Card;
  /** When it was last seen. */
  turn: number;
  /** No cards that I did not see have left that hand since, or too few to have taken this one. */
  still: boolean;
}

export interface Page {
  /** In the hand, or laid for an exchange. */
  cards: Sighting[];
  /** How often he was challenged, and caught; how often he could challenge, and did. */
  habits: { doubted: number; caught: number; chances: number; challenges: number; refusals: number };
}

/** The events that change nothing in the notebook. */
const QUIET: readonly Event["type"][] = [
  "mayors_offered",
  "mayors_shown",
  "night_fell",
  "phase_began",
  "events_shuffled",
  "saw_events",
  "event_turned",
  "event_accepted",
  "event_left",
  "targeted",
  "countdown_began",
  "event_ended",
  "dueled",
  "charged",
  "reputation_changed",
  "deadlocked",
  "won",
  "exchange_asked",
  "exchange_accepted",
  "vouched",
  "took_back",
  "free_investigation_gained",
  "submitted",
  "split",
  "pile_picked",
  "reshuffled",
];

type Mayors = readonly (string | null)[];

class Notebook {
  readonly pages: Page[];
  private turn = 0;
  /** The top of the deck, as far as I have seen it. */
  private top: Card[] = [];
  /** The open exchange's cards that I know, by seat. */
  private laid = new Map<number, readonly Card[] | undefined>();
  private shown: readonly Card[] = [];

  constructor(private readonly mayors: Mayors) {
    const habits = { doubted: 0, caught: 0, chances: 0, challenges: 0, refusals: 0 };
    this.pages = mayors.map(() => ({ cards: [], habits: { ...habits } }));
  }

  read(event: Event) {
    switch (event.type) {
      case "turn_began":
        return this.turn++;
      case "saw_deck":
        if (event.cards) this.top = [...event.cards];
        return;
      case "buried":
        this.top = event.places ? this.top.filter((_, place) => !event.places?.includes(place)) : [];
        return;
      case "drew": {
        const foreseen = this.top.splice(0, event.count);
        return this.gain(event.seat, event.cards ?? foreseen);
      }
      case "dealt":
      case "exhumed":
      case "unsheltered":
        return this.gain(event.seat, event.cards ?? []);
      case "discarded":
      case "sheltered":
      case "investigated":
        return this.lose(event.seat, event.cards);
      case "defended":
        return this.lose(event.seat, [event.card]);
      case "condemned":
        return this.lose(event.target, [event.card]);
      case "moved":
        this.lose(event.seat, event.cards);
        return this.gain(event.to, event.cards);
      case "revealed":
        return this.see(event.seat, [event.card ?? "vampire"]);
      case "showed_villagers":
        return this.see(event.seat, Array(numberOf(this.mayors[event.seat], "alibi")).fill("villager"));
      case "peeked":
        return this.see(event.target, event.cards ?? []);
      case "shown":
        this.shown = event.cards;
        return this.see(event.target, event.cards);
      case "wizard_whispered":
        return event.vampire && this.see(event.target, [...this.shown, "vampire"]);
      case "went_out":
        this.page(event.seat).cards = [];
        return;
      default:
        return this.readExchange(event);
    }
  }

  private readExchange(event: Event) {
    switch (event.type) {
      case "exchange_refused":
        return this.page(event.seat).habits.refusals++;
      case "laid":
        return this.laid.set(event.seat, event.cards);
      case "trusted":
        return this.page(event.seat).habits.chances++;
      case "challenged": {
        const [doubter, suspect] = [this.page(event.seat).habits, this.page(event.target).habits];
        doubter.chances++;
        doubter.challenges++;
        suspect.doubted++;
        if (event.vampires) suspect.caught++;
        this.laid.set(event.target, event.cards);
        return this.see(event.target, event.cards);
      }
      case "swapped": {
        const gave = event.gave ?? this.laid.get(event.seat);
        const got = event.got ?? this.laid.get(event.target);
        this.handOver(event.seat, gave);
        this.handOver(event.target, got);
        this.gain(event.seat, got ?? []);
        return this.gain(event.target, gave ?? []);
      }
      default:
        return QUIET.includes(event.type) || this.doubtAll();
    }
  }

  /** A pack's own event may have moved any card. */
  private doubtAll() {
    this.top = [];
    for (const sighting of this.pages.flatMap(({ cards }) => cards)) sighting.still = false;
  }

  private page(seat: number) {
    return this.pages[seat] as Page;
  }

  private gain(seat: number, cards: readonly Card[]) {
    this.page(seat).cards.push(...cards.map((card) => ({ card, turn: this.turn, still: true })));
  }

  /** A card that leaves may be the very one that I was sure of, so that one goes first. */
  private lose(seat: number, cards: readonly Card[]) {
    const known = this.page(seat).cards;
    for (const card of cards) {
      const [gone] = known.filter((each) => each.card === card).sort((one, other) => +other.still - +one.still);
      if (gone) known.splice(known.indexOf(gone), 1);
    }
  }

  /** These may be cards that I knew of already. */
  private see(seat: number, cards: readonly Card[]) {
    this.lose(seat, cards);
    this.gain(seat, cards);
  }

  private handOver(seat: number, cards: readonly Card[] | undefined) {
    if (cards) return this.lose(seat, cards);
    const sure = this.page(seat).cards.filter(({ still }) => still);
    for (const kind of KINDS) {
      for (const sighting of sure.filter(({ card }) => card === kind).slice(0, 2)) sighting.still = false;
    }
  }
}

/** The notebook that was last asked for. A late game has thousands of events, so it reads on from its `last`. */
let kept: { notebook: Notebook; mayors: string; count: number; last?: Event } | undefined;

/** A page for each seat. They hold until the next call. */
export function knowledgeOf(events: readonly Event[], mayors: Mayors): Page[] {
  if (!kept?.last || kept.last !== events[kept.count - 1] || kept.mayors !== mayors.join()) {
    kept = { notebook: new Notebook(mayors), mayors: mayors.join(), count: 0 };
  }
  for (const event of events.slice(kept.count)) kept.notebook.read(event);
  [kept.count, kept.last] = [events.length, events[events.length - 1]];
  return kept.notebook.pages;
}
