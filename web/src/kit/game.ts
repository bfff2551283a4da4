import type { ComponentChildren, ComponentType } from "preact";
import type { ArtName } from "../art";
import type { Aside, Character, Price, Remark, ScriptLine, Waiting } from "../generated/protocol";
import type { Voice } from "../text";
import type { Question } from "../ui/Confirm";

export type Choice = readonly (string | number)[];

export interface Prompt {
  id: number;
  kind: string;
  choices: readonly Choice[];
  /** Set while my plan is about to answer it. Until then I can still answer otherwise. */
  planned?: number | null;
  prices?: readonly Price[];
}

export interface GameEvent {
  type: string;
}

export interface Player {
  name: string;
  portrait: ArtName;
  /** A bot plays this seat now. */
  bot: boolean;
  away: boolean;
  /** What he has just said. */
  says?: string;
  /** To whom, in words. */
  saysTo?: string;
}

/** A game as one pair of eyes sees it now: at a live table, or at one moment of a replay. */
export interface Play<View = unknown, Event = GameEvent> {
  game: string;
  mode: "live" | "tv" | "replay";
  /** Null for a spectator, a TV, and a replay with all cards open. */
  seat: number | null;
  players: readonly Player[];
  /** For the `tell…` functions of the text folder. */
  voice: Voice;
  options: Readonly<Record<string, unknown>>;
  view: View;
  events: readonly Event[];
  /** Answers that the table gave for somebody, at a live table. */
  asides?: readonly Aside[];
  /** Claims and the bots' lines, at a live table. */
  remarks?: readonly Remark[];
  /** The event that hangs in the air, and is about to join them. See `GameUi.suspense`. */
  coming?: Event;
  prompt: Prompt | null;
  /** My own answer, while others who were asked at the same time have not given theirs. */
  answered: Choice | null;
  /** Whom the game asked, and what. It does not change as they answer. */
  waiting: Waiting | null;
  /** My answers ahead in this turn, by kind of prompt. */
  plan: Readonly<Record<string, Choice>>;
  /** My standing answers for the rest of this game, by kind of prompt. The first that is on offer is given. */
  always?: Readonly<Record<string, readonly Choice[]>>;
  result: { winners: readonly number[]; points: readonly number[] } | null;
  /** The only person among bots. */
  alone: boolean;
  /** The host chose "from memory": show nothing that was seen in earlier turns. */
  fromMemory: boolean;
  /** An answer or a plan is on its way. */
  busy: boolean;
  /** Asks `GameUi.confirm` first, unless the player has `confirmed` it already. */
  answer(choice: Choice, confirmed?: boolean): void;
  /** Replaces my plan; `{}` takes it back. */
  setPlan(plan: Record<string, Choice>): void;
  /** Replaces my standing answers; `{}` takes them back. Only a live seat has any. */
  setAlways?(answers: Record<string, readonly Choice[]>): void;
  /** What the host has worked out from all that these eyes have seen; null from memory, or if the game has no notebook. */
  notebook?(): Promise<unknown>;
  /** Says why something cannot be done. */
  explain(why: string): void;
  openNotebook(seat: number): void;
  /** The ids of the `Mark`s that I have put on a player. */
  marks(seat: number): readonly string[];
}

/** A card that travels between two spots: a seat's number, or the `data-spot` of anything on the stage. */
export interface Move {
  from: number | string;
  to: number | string;
  card: ArtName;
}

/** How long an event hangs before it is shown, and lingers before the next one is, in milliseconds. */
export interface Suspense {
  before: number;
  after: number;
}

/** One of the guesses that a player can pin on another. Marks of one group exclude each other. */
export interface Mark {
  id: string;
  label: string;
  art?: ArtName;
  group?: string;
}

export interface GuideStep<View, Event> {
  /** A Fluent id. */
  say: string;
  /** The answer that it asks for, the only one let through at that prompt. Without one the step has a "Next". */
  choice?: Choice;
  /** Holds the step back until this is true. A step with a choice also waits until that is on offer. */
  when?: (play: Play<View, Event>) => boolean;
  /** The `data-spot`s to light up: "seat:2", "card:key", "action:pass", "hand", "identity", "story", "notebook". */
  spots?: readonly string[];
}

/** A first game on the real engine. The player has seat 0. After the last step he plays on freely. */
export interface Guide<View = unknown, Event = GameEvent> {
  players: number;
  position: Record<string, unknown>;
  options?: Record<string, unknown>;
  seed: number;
  script: readonly ScriptLine[];
  steps: readonly GuideStep<View, Event>[];
}

type Part<View, Event, Extra = unknown> = ComponentType<{ play: Play<View, Event> } & Extra>;

/** What `games/<id>/index.tsx` exports by default. `plain.ts` has the parts that it may leave out. */
export type GameParts<View = unknown, Event = GameEvent> = Pick<GameUi<View, Event>, "Table"> &
  Partial<GameUi<View, Event>>;

/** A game's part of the app. */
export interface GameUi<View = unknown, Event = GameEvent> {
  /** `<Benches>`, `<Mine>` and `<Dock>`, side by side in a fragment. It also draws the TV and the replay. */
  Table: Part<View, Event>;
  /** Why the winners won, and all that was hidden. The frame adds the winners' names, points and buttons. */
  Ending: Part<View, Event>;
  /** The top of a player's page in the notebook: his public cards and, unless `fromMemory`, what I have seen. */
  Notes: Part<View, Event, { seat: number }>;
  /** The notebook's first page, about the whole table. The frame covers it like any secret. */
  Overview?: Part<View, Event>;
  /** More about a tapped line of the story, such as a fight's arithmetic. The frame adds the rule and the options. */
  Explanation?: Part<View, Event, { index: number }>;
  /** What the bot in `seat` believed at this moment of a replay. */
  Beliefs: Part<View, Event, { seat: number; beliefs: unknown }>;
  /** A few words for the top bar: whose turn, which phase. */
  status(play: Play<View, Event>): ComponentChildren;
  /** What to ask before an answer that ends the game or could put the player out, however he gives it. */
  confirm?(play: Play<View, Event>, choice: Choice): Question | undefined;
  /** A player's face, in a game with faces of its own. Between games there is no view. */
  portrait?(seat: number, view: View | undefined, character: Character): ArtName;
  marks(): readonly Mark[];
  moves(event: Event): readonly Move[];
  /** For the events that a live table acts out. It must rest on public fields alone. */
  suspense?(event: Event): Suspense | null;
  /** The seat whose turn this event opens, if it opens one. */
  turnOf(event: Event): number | null;
  /** The places in a finished game's events that a replay can jump to. */
  turningPoints(events: readonly Event[]): readonly number[];
  guide: Guide<View, Event>;
}
