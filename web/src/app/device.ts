import { noteResult } from "../career/results";
import { noteOutcome, noteTry } from "../daily/days";
import type { Level, NewDaily, Opened, PastGame, Phase, TableView } from "../generated/protocol";
import { forget, stored } from "../ui/stored";

const KEPT_GAMES = 50;

interface MyTable {
  /** One for each person who plays on this device. */
  tokens: string[];
  game?: string;
  phase?: Phase;
  /** Somebody else has sat here, and may start another game. */
  company?: boolean;
  /** The person of the first token. This device's own record is his. */
  person?: number;
  /** The day whose deal is on the table. */
  daily?: string;
  /** A moment of a finished game is tried again here. */
  practice?: boolean;
  seen: number;
}

export const myName = stored("name", "");
export const myTables = stored<Record<string, MyTable>>("tables", {});
export const myGames = stored<PastGame[]>("games", []);

/** The guide's step at a table, -1 where there is none, and the last prompt that was answered for it. */
export const guideAt = (code: string) => stored(`${code}:guide`, { step: -1, prompt: -1 });

export interface AloneSettings {
  players: number;
  level: Level;
  options: Record<string, unknown>;
}

/** How he last played this game alone. */
export const aloneAt = (game: string) => stored<Partial<AloneSettings>>(`alone:${game}`, {});

/** The secret of a request for a seat that may have been granted, though no reply came. */
export const retryAt = (code: string) => stored(`${code}:retry`, "");

export const tokensAt = (code: string): string[] => myTables.value[code]?.tokens ?? [];

function change(code: string, changes: Partial<MyTable>) {
  const all = myTables.peek();
  myTables.value = { ...all, [code]: { tokens: [], ...all[code], ...changes, seen: Date.now() } };
}

export function keepSeat(code: string, token: string) {
  change(code, { tokens: [...new Set([...tokensAt(code), token])] });
}

/** The cards count as seen from here on, even if the table never opens. */
export function keepDaily({ game, day, attempt = 1 }: NewDaily, { code, token }: Opened) {
  noteTry(game, { day, attempt });
  change(code, { tokens: [token], game, phase: "playing", daily: day });
}

export function dropSeat(code: string, token: string) {
  const tokens = tokensAt(code).filter((each) => each !== token);
  if (tokens.length > 0) return change(code, { tokens });
  const { [code]: _, ...others } = myTables.peek();
  myTables.value = others;
  forget(`${code}:`);
}

/** Keeps the home page's lists and his record up to date with a table. `seat` is the first token's, if it is known. */
export function noteTable(table: TableView, seat: number | null) {
  const { code, phase, setup, past, seats, alone, guided, daily, practice } = table;
  const known = myTables.peek()[code];
  if (!known) return;
  const person = seats[seat ?? -1]?.person ?? known.person;
  if (person !== known.person || daily?.day !== known.daily || !practice !== !known.practice) {
    change(code, { person, daily: daily?.day, practice });
  }
  if (daily && phase === "playing") noteTry(setup.game, daily);
  if (person !== undefined) {
    for (const game of past) {
      noteResult(game, person);
      noteOutcome(game, person);
    }
  }
  const company = known.company || !alone;
  if (known.phase !== phase || known.game !== setup.game || known.company !== company) {
    change(code, { phase, game: setup.game, company });
    if (phase === "playing" && known.phase !== phase && !company && !guided && !daily && !practice) {
      const level = seats.find(({ name }) => name === null)?.level;
      const kept = aloneAt(setup.game);
      kept.value = { ...kept.peek(), players: seats.length, level, options: setup.options };
    }
  }
  const fresh = past.filter(({ id }) => !myGames.peek().some((game) => game.id === id));
  if (fresh.length === 0) return;
  myGames.value = [...fresh, ...myGames.peek()].sort((a, b) => b.ended - a.ended).slice(0, KEPT_GAMES);
}
