// Written by `python -m tools.typescript`. Do not edit.

/**
 * Every type of this file.
 */
export type Declared =
  | Abandon
  | Absentee
  | Against
  | Always
  | Answer
  | AnsweredBy
  | Aside
  | Beliefs
  | Cause
  | Character
  | CheckedHouse
  | Choice
  | Claim
  | ClaimKind
  | ClientMessage
  | Clock
  | Closed
  | Command
  | Configure
  | Credit
  | Daily
  | Decision
  | Dial
  | Done
  | Dress
  | Entrant
  | Failure
  | FollowGuide
  | GameInfo
  | Guide
  | Hello
  | Hint
  | Hold
  | Holdings
  | HouseCard
  | HouseForm
  | Hurry
  | KeepNotes
  | Knocked
  | Layout
  | LetIn
  | Level
  | Line
  | LineKind
  | MakeClaim
  | Me
  | NewAnswer
  | NewDaily
  | NewKnock
  | NewPractice
  | NewSeat
  | NewTable
  | NewTicket
  | News
  | NotebookAt
  | Nudge
  | Opened
  | PassHost
  | PastGame
  | Pause
  | Phase
  | Pictures
  | Ping
  | Plan
  | Player
  | Pong
  | Price
  | PromptView
  | Qr
  | QrRequest
  | RefusalCode
  | Refused
  | Remark
  | Remove
  | Reorder
  | Replay
  | Request
  | ResultView
  | Review
  | Say
  | Score
  | ScriptLine
  | SeatView
  | Seated
  | SeatsEye
  | ServerInfo
  | ServerMessage
  | SetSpeed
  | Setup
  | Sheets
  | Skip
  | Speed
  | StandIn
  | Start
  | Summary
  | TableView
  | Telling
  | Temper
  | Ticket
  | Titles
  | Trouble
  | Update
  | Wait
  | Waiting
  | Words;
export type Character =
  "abbess" | "captain" | "coachman" | "countess" | "hunter" | "merchant" | "scholar" | "singer" | "stranger" | "widow";
export type Level = "easy" | "expert" | "hard" | "normal" | "random";
export type Against = "easy" | "expert" | "hard" | "normal" | "people" | "random";
export type Choice = (string | number)[];
export type AnsweredBy = "always" | "clock" | "forced";
export type RefusalCode =
  | "bad_origin"
  | "bad_password"
  | "bad_record"
  | "bad_request"
  | "bad_setup"
  | "bad_ticket"
  | "bad_token"
  | "character_taken"
  | "chat_off"
  | "chat_too_long"
  | "elsewhere"
  | "game_running"
  | "illegal_choice"
  | "locked"
  | "name_blank"
  | "name_taken"
  | "name_too_long"
  | "name_unprintable"
  | "no_game"
  | "no_table"
  | "no_token"
  | "not_alone"
  | "not_away"
  | "not_found"
  | "not_host"
  | "not_playing"
  | "not_yours"
  | "paused"
  | "people_playing"
  | "record_secret"
  | "stopped"
  | "storage"
  | "table_full"
  | "too_big"
  | "too_fast"
  | "too_late"
  | "too_many_connections"
  | "too_many_guesses"
  | "too_many_tables"
  | "turned_away";
export type ClientMessage = Hello | Request | Ping;
export type Command =
  | Answer
  | Plan
  | Always
  | Hold
  | Hurry
  | FollowGuide
  | Nudge
  | Wait
  | Pause
  | StandIn
  | SetSpeed
  | Skip
  | Say
  | MakeClaim
  | KeepNotes
  | Dress
  | Configure
  | Reorder
  | Remove
  | PassHost
  | LetIn
  | Start
  | Abandon;
export type Speed = "fast" | "normal" | "slow";
export type Clock = "brisk" | "off" | "relaxed";
export type LineKind =
  "abandoned" | "hosting" | "left" | "moved" | "phrase" | "removed" | "rewound" | "stood_in" | "text";
export type Temper = "bold" | "vengeful" | "wary";
export type Phase = "lobby" | "over" | "playing";
export type ServerMessage = Update | Done | Refused | Pong | Trouble | Closed;

/**
 * Host: return to the lobby. A running game is given up, and scores nothing.
 */
export interface Abandon {
  type: "abandon";
}
/**
 * Somebody who has points in the tournament, and no seat. A person gets them back by joining under that name.
 */
export interface Absentee {
  name: string | null;
  character: Character;
  level: Level;
  person: number | null;
  scores: Score[];
  total: number;
  rank: number;
}
/**
 * What one game of a tournament gave one player.
 */
export interface Score {
  points: number;
  reason: string;
  won: boolean;
}
/**
 * Give standing answers for the rest of this game, unseen by others. They replace my last; empty takes them back.
 *
 * The first that is on offer is given, after the same moment as a planned one. This turn's plan goes before it,
 * unless the plan is to pass.
 */
export interface Always {
  type: "always";
  answers: {
    [k: string]: Choice[];
  };
}
/**
 * Answer my prompt. The same answer again does nothing; another one to a closed prompt is `too_late`.
 */
export interface Answer {
  type: "answer";
  prompt: number;
  choice: Choice;
}
/**
 * An answer that the table gave for a person. It is no event of the game.
 *
 * He is told of all but a pass that was `forced` or given `always`. Others are told only that the `clock` answered
 * for somebody who was asked alone, which they could see anyway.
 */
export interface Aside {
  at: number;
  by: AnsweredBy;
  seat: number;
  kind: string;
  choice: Choice | null;
}
/**
 * What a bot in each seat believed after the first `at` events.
 */
export interface Beliefs {
  at: number;
  seats: unknown[];
}
/**
 * Why a request was refused.
 */
export interface Cause {
  code: RefusalCode;
  message: string;
  reason?: string;
  arguments?: {
    [k: string]: string | number;
  };
}
export interface CheckedHouse {
  house: {
    [k: string]: unknown;
  };
  packs: string[];
}
/**
 * Take the ticket's seat. Its old token ends, and the table is told.
 */
export interface Claim {
  ticket: string;
  name?: string;
  retry?: string | null;
}
export interface ClaimKind {
  aimed: boolean;
  about: boolean;
  values: (number | string)[];
  answers: string[];
  only_answers: boolean;
}
/**
 * A socket's first message, with what I have already. An `Update` answers it, or `Closed`.
 */
export interface Hello {
  type: "hello";
  token?: string | null;
  game?: number;
  events?: number;
  chat?: number;
  remarks?: number;
}
/**
 * A command. Once it is stored, its `Update` comes and then `Done`; otherwise `Refused`.
 */
export interface Request {
  type: "request";
  ref: number;
  command: Command;
}
/**
 * Answer ahead for the rest of this turn, unseen by others. It replaces my last plan; an empty one takes it back.
 *
 * A planned answer is given as soon as a prompt of its kind offers it. Where the rules ask for a beat, and in a
 * window that asks again because something was used, it is given a moment later (`PromptView.planned`), and until
 * then I can still answer otherwise.
 */
export interface Plan {
  type: "plan";
  turn: number;
  answers: {
    [k: string]: Choice;
  };
}
/**
 * Alone: bots, plans and the clock wait while I read, until I let go or hurry. I can still answer.
 */
export interface Hold {
  type: "hold";
  on: boolean;
}
/**
 * Alone: let go, and play without pauses up to my next decision; if I am out, to the end of this turn.
 */
export interface Hurry {
  type: "hurry";
}
/**
 * Close a guided game's script, so that its bots play for themselves; or go back to where I closed it.
 */
export interface FollowGuide {
  type: "guide";
  on: boolean;
}
/**
 * Nudge whoever has not answered (`Me.nudges`), without learning who.
 */
export interface Nudge {
  type: "nudge";
}
/**
 * Leave at least half a minute on the running clock. Nobody is told who asked.
 */
export interface Wait {
  type: "wait";
}
/**
 * Stop or restart answers, bots and clocks. Anyone may.
 */
export interface Pause {
  type: "pause";
  paused: boolean;
}
/**
 * Hand my seat to a bot or take it back. The host may also put a bot in the seat of someone who is away.
 */
export interface StandIn {
  type: "stand_in";
  seat: number;
  person?: number | null;
  on: boolean;
}
/**
 * Set the bots' speed. Anyone may.
 */
export interface SetSpeed {
  type: "speed";
  speed: Speed;
}
/**
 * Play the rest of the game at once, when only bots are left in it (`News.skippable`).
 */
export interface Skip {
  type: "skip";
}
/**
 * Say something to the whole table.
 */
export interface Say {
  type: "say";
  text: string;
  phrase?: boolean;
}
/**
 * Claim something before the whole table, truly or not. `GameInfo.claims` has the kinds. Bots answer questions.
 */
export interface MakeClaim {
  type: "claim";
  kind: string;
  target?: number | null;
  value?: number | string | null;
}
/**
 * Replace my private notes on this game: any text, such as JSON, of up to 4,000 characters.
 */
export interface KeepNotes {
  type: "notes";
  notes: string;
}
/**
 * Change my own seat; the host may change a bot's. Name and character change between games only.
 */
export interface Dress {
  type: "dress";
  seat: number;
  name?: string | null;
  character?: Character | null;
  level?: Level | null;
}
/**
 * Host: change what is given and keep the rest.
 *
 * `game`, `players`, `options` and `games` change between games only, and return the table to the lobby. A new game
 * clears the options and brings the number of seats into its range. The standings stay until another game is
 * started, or `games` changes after the tournament's end.
 */
export interface Configure {
  type: "configure";
  game?: string | null;
  players?: number | null;
  options?: {
    [k: string]: unknown;
  } | null;
  games?: number | null;
  clock?: Clock | null;
  chat?: boolean | null;
  from_memory?: boolean | null;
  locked?: boolean | null;
  open_when_out?: boolean | null;
  level?: Level | null;
  afresh?: boolean;
}
/**
 * Host, between games: seat `order[i]` becomes seat `i`. It returns the table to the lobby.
 */
export interface Reorder {
  type: "reorder";
  order: number[];
}
/**
 * Leave my seat; the host may remove anyone. The token ends, and a bot has the seat.
 */
export interface Remove {
  type: "remove";
  seat: number;
  person?: number | null;
}
/**
 * Host: make another person the host.
 */
export interface PassHost {
  type: "pass_host";
  seat: number;
  person?: number | null;
}
/**
 * Host, or anybody if the seat is the host's: give the seat to whoever knocks for it, or turn him away.
 */
export interface LetIn {
  type: "let_in";
  seat: number;
  person?: number | null;
  number: number;
  yes?: boolean;
}
/**
 * Host: start the game, the tournament's next game, or a rematch. Bots take the free seats.
 */
export interface Start {
  type: "start";
  held?: boolean;
}
/**
 * Is this socket alive?
 */
export interface Ping {
  type: "ping";
}
/**
 * The socket's last message. After `bad_token` (the seat was moved or removed) or `no_table`, do not reconnect;
 * after `bad_origin`, poll.
 */
export interface Closed {
  type: "closed";
  error: Cause;
}
/**
 * A person's part in a finished game.
 */
export interface Credit {
  person: number;
  seat: number;
  won: boolean;
  counts: boolean;
}
/**
 * One try at a day's deal.
 */
export interface Daily {
  day: string;
  attempt: number;
  hints: number;
  stood_in: boolean;
  turns: number;
}
export interface Decision {
  turn: number;
  at: number;
  input: number;
  kind: string;
  choice: Choice;
  best: Choice;
  chance: number;
  loss: number;
  edge: number;
  grade: "best" | "blunder" | "close" | "inaccuracy" | "mistake" | "mixed";
  reason: string;
  args: {
    [k: string]: string | number;
  };
  bluff: string | null;
}
/**
 * A number that a house rule can change.
 */
export interface Dial {
  name: string;
  printed: number;
  low: number;
  high: number;
}
/**
 * The command is stored.
 */
export interface Done {
  type: "done";
  ref: number;
}
/**
 * A player as this table knows him, wherever he sits.
 */
export interface Entrant {
  name: string | null;
  character: Character;
  level: Level;
  person: number | null;
}
/**
 * The body of every refusal: a 4xx, or 503 for `storage` and `elsewhere`, which are worth trying again.
 */
export interface Failure {
  error: Cause;
}
/**
 * A game that this server hosts.
 */
export interface GameInfo {
  id: string;
  min_players: number;
  max_players: number;
  options: {
    [k: string]: unknown;
  };
  packs: string[];
  bots: boolean;
  levels: boolean;
  guide: boolean;
  claims: {
    [k: string]: ClaimKind;
  };
  house: boolean;
  printed: boolean;
  review: boolean;
}
/**
 * A set game for one person, which starts at once.
 *
 * A bot answers a prompt with its first unplayed line of that kind, and with a harmless answer (pass, where it can)
 * if it has none or the line is not on offer. Once the whole script is played, bots play for themselves. A rematch
 * is an ordinary game.
 */
export interface Guide {
  position?: {
    [k: string]: unknown;
  } | null;
  seed?: number;
  script?: ScriptLine[];
  held?: boolean;
}
/**
 * One scripted answer of a bot.
 */
export interface ScriptLine {
  seat: number;
  kind: string;
  choice: Choice;
}
/**
 * What a good bot would answer, for someone alone.
 */
export interface Hint {
  prompt: number;
  choice: Choice;
  reason: string;
  arguments: {
    [k: string]: unknown;
  };
}
/**
 * The cards that were a seat's at some time of a game, each as `FAMILY-ID`.
 */
export interface Holdings {
  roles: string[];
  others: string[];
}
export interface HouseCard {
  id: string;
  family: string;
  chapter: string;
  pack: string;
  needed: boolean;
  numbers: Dial[];
}
/**
 * All that a house rule can change in a game and some of its packs.
 */
export interface HouseForm {
  numbers: Dial[];
  cards: HouseCard[];
  ready: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
}
/**
 * Both are null for a knock that was withdrawn in time.
 */
export interface Knocked {
  token: string | null;
  number: number | null;
}
/**
 * A field is named by its path: "bid.count".
 */
export interface Layout {
  by_seat: string[];
  seats: string[];
  public: string[];
  alive: string | null;
  verbs: {
    [k: string]: string[];
  };
}
/**
 * A line of chat, or something that the table is told.
 *
 * `text` and `phrase` are said by the person named. Otherwise that person's seat was `moved` to another device, he
 * was `removed`, he `left`, he is now `hosting`, the host had a bot stand in for him (`stood_in`), or he `abandoned`
 * the game. `rewound` names nobody: corrected rules took the game back to an earlier point.
 */
export interface Line {
  number: number;
  kind: LineKind;
  name: string | null;
  character: Character | null;
  text: string;
  person: number | null;
  by: string | null;
}
/**
 * What only I see of my seat, apart from the game.
 */
export interface Me {
  seat: number | null;
  notes: string;
  nudges: number;
  always: {
    [k: string]: Choice[];
  };
}
/**
 * The body of `POST answers`.
 */
export interface NewAnswer {
  prompt: number;
  choice: Choice;
}
/**
 * Open a table with a day's deal, which starts at once, held. Its seats, options and bots are the host's choice.
 */
export interface NewDaily {
  game: string;
  day: string;
  name: string;
  attempt?: number;
  password?: string;
}
/**
 * Ask for the seat of somebody who is away. The same again tells how it stands, and changes nothing.
 */
export interface NewKnock {
  seat: number;
  retry: string;
  person?: number | null;
  withdraw?: boolean;
}
/**
 * Open a table that goes on from a moment of a finished game, with me in that seat and bots in the others.
 */
export interface NewPractice {
  seat: number;
  input: number;
  name: string;
  password?: string;
}
/**
 * Take the next free seat. Several people on one device each take one, and each has a token and a socket.
 */
export interface NewSeat {
  name: string;
  character?: Character | null;
  retry?: string | null;
}
/**
 * Open a table, as its host in seat 0.
 */
export interface NewTable {
  game: string;
  players: number;
  name: string;
  options?: {
    [k: string]: unknown;
  } | null;
  clock?: boolean | Clock;
  games?: number;
  level?: Level;
  character?: Character | null;
  guide?: Guide | null;
  password?: string;
}
/**
 * Ask for a one-use ticket that moves my seat, or as the host any seat (a bot's too), to another device.
 */
export interface NewTicket {
  seat: number;
}
/**
 * The game as my seat knows it. All but `events` and `remarks` is whole each time.
 */
export interface News {
  number: number;
  first: number;
  events: unknown[];
  view: unknown;
  turn: number;
  prompt: PromptView | null;
  answered: Choice | null;
  plan: {
    [k: string]: Choice;
  };
  waiting: Waiting | null;
  skippable: boolean;
  result: ResultView | null;
  asides: Aside[];
  open_view: unknown;
  still_in: number[];
  first_remark: number;
  remarks: Remark[];
}
/**
 * What I am asked.
 */
export interface PromptView {
  id: number;
  kind: string;
  choices: Choice[];
  planned?: number;
  prices?: Price[];
}
/**
 * What an answer costs. Neighbours can see a phone ask "Are you sure?", so `fatal` must give no secret away.
 */
export interface Price {
  choice: Choice;
  amount: number;
  risked?: boolean;
  fatal?: boolean;
  spared?: boolean;
  why?: string;
}
/**
 * Whom the game asked. It does not change as they answer, so it shows nobody's pass.
 */
export interface Waiting {
  kind: string;
  seats: number[];
  deadline: number | null;
}
/**
 * How a game ended.
 */
export interface ResultView {
  winners: number[];
  points: number[];
}
/**
 * Something said in a game, which everybody hears. It is no event of the game.
 */
export interface Remark {
  seat: number;
  at: number;
  kind: string;
  claim: boolean;
  target?: number;
  value?: number | string;
  temper?: Temper;
  wording?: number;
}
/**
 * What a seat, or a spectator, can work out from the first `at` events.
 */
export interface NotebookAt {
  at: number;
  notebook: unknown;
}
/**
 * A new table.
 */
export interface Opened {
  code: string;
  token: string;
}
/**
 * A game that was played to its end at this table.
 */
export interface PastGame {
  id: string;
  game: string;
  ended: number;
  winners: Player[];
  credits: Credit[];
  against: Against | null;
  daily: Daily | null;
}
/**
 * Who played a seat of a finished game.
 */
export interface Player {
  name: string | null;
  character: Character;
  level: Level;
}
export interface Pictures {
  pictures: {
    [k: string]: string;
  };
}
/**
 * It is.
 */
export interface Pong {
  type: "pong";
  now: number;
}
/**
 * Draw as `<svg viewBox="0 0 SIZE SIZE"><path d=PATH/></svg>`, dark on light. The quiet margin is included.
 */
export interface Qr {
  size: number;
  path: string;
}
/**
 * A link to draw. It is posted, since a ticket must stay out of query strings.
 */
export interface QrRequest {
  text: string;
}
/**
 * The command changed nothing.
 */
export interface Refused {
  type: "refused";
  ref: number | null;
  error: Cause;
}
/**
 * A recorded game, to be watched from its events.
 */
export interface Replay {
  game: string;
  players: number;
  options: {
    [k: string]: unknown;
  };
  seats: Player[] | null;
  seat: number | null;
  events: unknown[];
  views: unknown[];
  result: ResultView | null;
  first: number;
  length: number;
}
export interface Review {
  game: string;
  seat: number;
  events: number;
  total: number;
  decisions: Decision[];
  summary: Summary | null;
}
/**
 * `start`, `skill` and `luck` add up to `end`.
 */
export interface Summary {
  start: number;
  skill: number;
  luck: number;
  end: number;
  costliest: number[];
  bluff: number | null;
}
/**
 * A seat, as everyone sees it.
 */
export interface SeatView {
  name: string | null;
  character: Character;
  level: Level;
  away: boolean;
  stand_in: boolean;
  scores: Score[];
  total: number;
  rank: number;
  person: number | null;
  knock: number | null;
  temper: Temper;
}
/**
 * A seat's secret.
 */
export interface Seated {
  token: string;
}
/**
 * The body of `GET view`: everything at once, for scripts.
 */
export interface SeatsEye {
  seat: number | null;
  prompt: PromptView | null;
  result: ResultView | null;
  observation: unknown;
  waiting: Waiting | null;
  table: TableView;
  chat: Line[];
  remarks: Remark[];
}
/**
 * The table around the game, the same for everyone.
 */
export interface TableView {
  code: string;
  phase: Phase;
  setup: Setup;
  seats: SeatView[];
  host: number | null;
  paused_by: number | null;
  stopped: boolean;
  alone: boolean;
  guided: boolean;
  played: number;
  past: PastGame[];
  spectators: number;
  pauser: string | null;
  lineup: Entrant[];
  absent: Absentee[];
  standings_of: string | null;
  puts_out: boolean;
  held: boolean;
  guide_closed: boolean;
  daily: Daily | null;
  practice: boolean;
}
/**
 * What the table has agreed to play, and how.
 */
export interface Setup {
  game: string;
  options: {
    [k: string]: unknown;
  };
  games: number;
  clock: Clock;
  speed: Speed;
  chat: boolean;
  from_memory: boolean;
  locked: boolean;
  open_when_out: boolean;
}
/**
 * What an app needs before it has a table.
 */
export interface ServerInfo {
  build: string;
  games: GameInfo[];
  addresses: string[];
  password: boolean;
  tunnel?: "down" | "open";
}
/**
 * What has changed for me; a part that is absent is as it was. The first, and each poll's, has every part.
 */
export interface Update {
  type: "update";
  now: number;
  build?: string;
  tag?: string;
  table?: TableView;
  me?: Me;
  news?: News | null;
  chat?: Line[];
}
/**
 * Storage has failed and play waits for it; or, with null, it is mended.
 */
export interface Trouble {
  type: "trouble";
  error: Cause | null;
}
export interface Sheets {
  html: string;
}
export interface Telling {
  script: unknown;
  layout: Layout | null;
}
/**
 * Good for fifteen minutes, or until the next one for that seat.
 */
export interface Ticket {
  ticket: string;
}
/**
 * What the home page and a lobby show of outside games and of packs.
 */
export interface Titles {
  words: string;
  scenes: {
    [k: string]: string;
  };
}
export interface Words {
  words: string;
}
