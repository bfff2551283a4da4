// Written by `python -m tools.typescript`. Do not edit.

/**
 * Every type of this file.
 */
export type Declared =
  | Beliefs
  | Buried
  | Card
  | Challenged
  | Charged
  | Condemned
  | CountdownBegan
  | Deadlocked
  | Dealt
  | Debt
  | Defended
  | Discarded
  | Drew
  | Dueled
  | Event
  | EventAccepted
  | EventEnded
  | EventKind
  | EventLeft
  | EventTurned
  | EventsShuffled
  | ExchangeAccepted
  | ExchangeAsked
  | ExchangeRefused
  | ExchangeView
  | Exhumed
  | FreeInvestigationGained
  | Hand
  | Investigated
  | Investigation
  | Laid
  | MayorsOffered
  | MayorsShown
  | Moved
  | NightFell
  | Open
  | Options
  | Peeked
  | Phase
  | PhaseBegan
  | PilePicked
  | PromptKind
  | ReputationChanged
  | Reshuffled
  | Revealed
  | SawDeck
  | SawEvents
  | Sheltered
  | ShowedVillagers
  | Shown
  | Split
  | Submitted
  | Swapped
  | Targeted
  | TookBack
  | Trusted
  | TurnBegan
  | Unsheltered
  | View
  | Vouched
  | WentOut
  | WizardWhispered
  | Won;
export type Card = "defense" | "investigation" | "vampire" | "villager";
export type Hand = Card[];
export type Event =
  | Buried
  | Discarded
  | Drew
  | Exhumed
  | Moved
  | Peeked
  | Reshuffled
  | Revealed
  | SawDeck
  | Sheltered
  | Unsheltered
  | Challenged
  | ExchangeAccepted
  | ExchangeAsked
  | ExchangeRefused
  | Laid
  | Swapped
  | TookBack
  | Trusted
  | Vouched
  | Condemned
  | Defended
  | FreeInvestigationGained
  | Investigated
  | PilePicked
  | ShowedVillagers
  | Shown
  | Split
  | Submitted
  | WizardWhispered
  | Charged
  | CountdownBegan
  | Deadlocked
  | Dealt
  | Dueled
  | EventAccepted
  | EventEnded
  | EventLeft
  | EventsShuffled
  | EventTurned
  | MayorsOffered
  | MayorsShown
  | NightFell
  | PhaseBegan
  | ReputationChanged
  | SawEvents
  | Targeted
  | TurnBegan
  | WentOut
  | Won;
export type EventKind = "compulsory" | "lasting" | "optional";
export type Phase = "draw" | "end" | "event" | "exchanges" | "investigations" | "start";
export type PromptKind =
  | "agent"
  | "ball"
  | "challenge"
  | "defend"
  | "discard_bad_press"
  | "discard_chaos"
  | "discard_fake_news"
  | "discard_gravedigger"
  | "discard_limit"
  | "discard_sickness"
  | "elder"
  | "event"
  | "exchange"
  | "gladiator"
  | "gravedigger"
  | "harvest"
  | "investigate"
  | "keeper"
  | "lay"
  | "mayor"
  | "nanny"
  | "pastor"
  | "pay"
  | "philanthropist"
  | "pile"
  | "piper"
  | "recruits"
  | "request"
  | "shepherd"
  | "sickness"
  | "skeptic"
  | "split"
  | "split_up"
  | "spy"
  | "target_bad_press"
  | "target_ball"
  | "target_blind_wizard"
  | "target_fake_news"
  | "target_witchcraft";

/**
 * Each is by seat, and empty until the deal is over.
 */
export interface Beliefs {
  vampires: number[][];
  bluffs: number[];
  challenges: number[];
}
/**
 * M09: from these places of the deck to the graveyard.
 */
export interface Buried {
  type: "buried";
  seat: number;
  cards: Hand;
  places?: number[];
}
/**
 * T10-T11: `cards` are those that `target` laid. It succeeds if there are any `vampires` among them.
 */
export interface Challenged {
  type: "challenged";
  seat: number;
  target: number;
  cards: Hand;
  vampires: number;
}
/**
 * T4: he owes `cards` cards or `reputation` reputation; if `mixed`, in any mix. In E19 a villager lets him off.
 */
export interface Charged {
  type: "charged";
  seat: number;
  cause: string;
  cards: number;
  reputation: number;
  mixed: boolean;
}
/**
 * M15: a shown card of `target` goes to the graveyard.
 */
export interface Condemned {
  type: "condemned";
  seat: number;
  target: number;
  card: Card;
}
/**
 * E18: it lasts until `count` cards have been played or discarded.
 */
export interface CountdownBegan {
  type: "countdown_began";
  count: number;
}
/**
 * T15: every player holds `count` vampires and nothing else.
 */
export interface Deadlocked {
  type: "deadlocked";
  seat: number;
  count: number;
}
/**
 * T1.
 */
export interface Dealt {
  type: "dealt";
  seat: number;
  count: number;
  reputation: number;
  cards?: Hand;
}
/**
 * T4: `cards` cards or `reputation` reputation. If `mixed`, each card paid is one reputation less to pay.
 */
export interface Debt {
  seat: number;
  cause: string;
  cards: number;
  reputation: number;
  mixed: boolean;
}
/**
 * T13.
 */
export interface Defended {
  type: "defended";
  seat: number;
  target: number;
  card: Card;
}
/**
 * T3. With no cards, he was told to and had nothing that can be discarded.
 */
export interface Discarded {
  type: "discarded";
  seat: number;
  cards: Hand;
  cause: string;
}
/**
 * From the deck, the topmost first.
 */
export interface Drew {
  type: "drew";
  seat: number;
  count: number;
  cause: string;
  cards?: Hand;
}
/**
 * M17: he is about to discard `count` cards.
 */
export interface Dueled {
  type: "dueled";
  seat: number;
  target: number;
  count: number;
}
/**
 * From the graveyard to his hand: M10, M14, M18, M19, E06.
 */
export interface Exhumed {
  type: "exhumed";
  seat: number;
  cards: Hand;
  cause: string;
}
/**
 * From the hand of `seat` to that of `to`, face up: M13, E03, E17.
 */
export interface Moved {
  type: "moved";
  seat: number;
  to: number;
  cards: Hand;
  cause: string;
}
/**
 * M16, E16: `seat` alone sees `count` random cards of `target`.
 */
export interface Peeked {
  type: "peeked";
  seat: number;
  target: number;
  count: number;
  cause: string;
  cards?: Hand;
}
/**
 * T5: the graveyard becomes the deck. Nobody sees the order.
 */
export interface Reshuffled {
  type: "reshuffled";
  count: number;
  cards?: Hand;
}
/**
 * E17, E19: he shows a card and keeps it. With None, he has only vampires to show at the Ball.
 */
export interface Revealed {
  type: "revealed";
  seat: number;
  card: Card | null;
  cause: string;
}
/**
 * M08, M09: the top `count` cards, the topmost first.
 */
export interface SawDeck {
  type: "saw_deck";
  seat: number;
  count: number;
  cause: string;
  cards?: Hand;
}
/**
 * M11.
 */
export interface Sheltered {
  type: "sheltered";
  seat: number;
  cards: Hand;
}
/**
 * M11: instead of his draw.
 */
export interface Unsheltered {
  type: "unsheltered";
  seat: number;
  cards: Hand;
}
/**
 * T9.
 */
export interface ExchangeAccepted {
  type: "exchange_accepted";
  seat: number;
  target: number;
}
/**
 * T8.
 */
export interface ExchangeAsked {
  type: "exchange_asked";
  seat: number;
  target: number;
}
/**
 * T9.
 */
export interface ExchangeRefused {
  type: "exchange_refused";
  seat: number;
  target: number;
}
/**
 * T9: A's two cards, then B's, once both have chosen.
 */
export interface Laid {
  type: "laid";
  seat: number;
  target: number;
  cards?: Hand;
}
/**
 * T11: A gave two cards and got the other two.
 */
export interface Swapped {
  type: "swapped";
  seat: number;
  target: number;
  gave?: Hand;
  got?: Hand;
}
/**
 * T6, T10: the exchange is over, and each of the two who is still in takes his own cards back.
 */
export interface TookBack {
  type: "took_back";
  seat: number;
  target: number;
}
/**
 * T10-T11.
 */
export interface Trusted {
  type: "trusted";
  seat: number;
  target: number;
}
/**
 * M20.
 */
export interface Vouched {
  type: "vouched";
  seat: number;
  target: number;
}
/**
 * E12, E14.
 */
export interface FreeInvestigationGained {
  type: "free_investigation_gained";
  seat: number;
  cause: string;
}
/**
 * T12, T14: `cards` are those played for it. "free" is one that E12 or E14 gave.
 */
export interface Investigated {
  type: "investigated";
  seat: number;
  target: number;
  how: string;
  cards: Hand;
  defensible: boolean;
}
/**
 * E13.
 */
export interface PilePicked {
  type: "pile_picked";
  seat: number;
  target: number;
  pile: number;
}
/**
 * M04: three of them, and no card is looked at.
 */
export interface ShowedVillagers {
  type: "showed_villagers";
  seat: number;
  target: number;
}
/**
 * T13: the investigation of `seat` shows these cards of `target`, and they go back.
 */
export interface Shown {
  type: "shown";
  seat: number;
  target: number;
  cards: Hand;
  vampires: number;
}
/**
 * E13: `cards` is pile 0.
 */
export interface Split {
  type: "split";
  seat: number;
  target: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  sizes: [number, number];
  cards?: Hand;
}
/**
 * T13: he was asked, and lets it take effect.
 */
export interface Submitted {
  type: "submitted";
  seat: number;
  target: number;
}
/**
 * E11: whether a vampire lies next to the card that was shown.
 */
export interface WizardWhispered {
  type: "wizard_whispered";
  seat: number;
  target: number;
  vampire?: boolean;
}
/**
 * T7.
 */
export interface EventAccepted {
  type: "event_accepted";
  seat: number;
  event: string;
}
/**
 * E18, E20.
 */
export interface EventEnded {
  type: "event_ended";
  event: string;
}
/**
 * T7.
 */
export interface EventLeft {
  type: "event_left";
  seat: number;
  event: string;
}
/**
 * T7. Nobody sees the order.
 */
export interface EventsShuffled {
  type: "events_shuffled";
  count: number;
  events?: string[];
}
/**
 * T7. An optional one has yet to be accepted or left.
 */
export interface EventTurned {
  type: "event_turned";
  seat: number;
  event: string;
  kind: EventKind;
}
/**
 * T1.
 */
export interface MayorsOffered {
  type: "mayors_offered";
  seat: number;
  count: number;
  mayors?: string[];
}
/**
 * T1, by seat.
 */
export interface MayorsShown {
  type: "mayors_shown";
  mayors: (string | null)[];
}
/**
 * T1: the table is laid, and `seat` starts. Nobody sees the two decks.
 */
export interface NightFell {
  type: "night_fell";
  seat: number;
  deck_size: number;
  graveyard: Hand;
  past_events: string[];
  lasting: string[];
  countdown: number;
  sheltered: Hand;
  deck?: Hand;
  event_deck?: string[];
}
export interface PhaseBegan {
  type: "phase_began";
  phase: Phase;
}
/**
 * `change` is negative for a loss; `reputation` is what he has now.
 */
export interface ReputationChanged {
  type: "reputation_changed";
  seat: number;
  change: number;
  reputation: number;
  cause: string;
}
/**
 * M05.
 */
export interface SawEvents {
  type: "saw_events";
  seat: number;
  events?: string[];
}
/**
 * E02, E09, E10, E11, E17. In E09 `target` can be `seat`.
 */
export interface Targeted {
  type: "targeted";
  seat: number;
  target: number;
  event: string;
}
export interface TurnBegan {
  type: "turn_began";
  seat: number;
}
/**
 * T6. `cards` is his hand with whatever he had laid or sheltered; `vampires` if they overran him (T15).
 */
export interface WentOut {
  type: "went_out";
  seat: number;
  vampires: boolean;
  cards: Hand;
}
/**
 * T6: he is the last one in.
 */
export interface Won {
  type: "won";
  seat: number;
}
/**
 * Each pair is A's, then B's.
 */
export interface ExchangeView {
  a: number;
  b: number;
  accepted: boolean;
  laid: boolean;
  /**
   * @minItems 2
   * @maxItems 2
   */
  cards: [Hand | null, Hand | null];
  /**
   * @minItems 2
   * @maxItems 2
   */
  shown: [boolean, boolean];
  vouched: boolean;
  refusal: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  stakes: [number, number];
}
export interface Investigation {
  seat: number;
  target: number;
  defensible: boolean;
  piles: [number, number] | null;
  shown: Hand;
}
export interface Open {
  hands: Hand[];
}
export interface Options {
  first: number | null;
  max_turns: number | null;
  mayors: boolean;
  events: boolean;
  banish_vampires: boolean;
}
export interface View {
  turn: number;
  phase: Phase;
  reputation: number[];
  most: number[];
  mayors: (string | null)[];
  hand_sizes: number[];
  limits: number[];
  deck_size: number;
  graveyard: {
    [k: string]: number;
  };
  sheltered: Hand;
  event_deck_size: number;
  event: string | null;
  in_force: boolean;
  target: number | null;
  lasting: string[];
  countdown: number;
  asked: number[];
  cleared: number[];
  free: number;
  made: number;
  exchange: ExchangeView | null;
  investigation: Investigation | null;
  debt: Debt | null;
  hand: Hand;
  open: Open | null;
}
