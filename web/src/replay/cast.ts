import { CHARACTERS, nameOf } from "../app/games";
import type { Player, Replay } from "../generated/protocol";

/** Who played. Where a file does not say, the characters stand in. */
export const castOf = (replay: Replay): Pick<Player, "name" | "character">[] =>
  CHARACTERS.slice(0, replay.players).map((character, seat) => replay.seats?.[seat] ?? { name: null, character });

export const namesIn = (replay: Replay) => castOf(replay).map((who) => nameOf(replay.game, who, replay.seats ?? []));
