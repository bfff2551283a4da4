import { type AloneSettings, aloneAt, guideAt, keepSeat, myName } from "../app/device";
import { loadGame } from "../app/loading";
import { go, routes } from "../app/routes";
import { packsIn } from "../app/ruleset";
import type { GameInfo, NewTable, Opened } from "../generated/protocol";
import { houseIn, withHouse } from "../house/house";
import { switchesOf } from "../lobby/Options";
import { call } from "../net/api";
import { t } from "../text";

/** With friends, alone among bots, or as a guided first game. */
export type Way = "friends" | "alone" | "guided";

/** A little under the middle of the range: enough players to be lively, few enough to keep track of. */
export const usualPlayers = ({ min_players: min, max_players: max }: GameInfo) => min + Math.round((max - min) * 0.4);

/** His last settings, as far as this server's game has them. */
export function aloneSettings(game: GameInfo): AloneSettings {
  const { players = usualPlayers(game), level = "normal", options = {} } = aloneAt(game.id).value;
  const known = switchesOf(game).filter((name) => typeof options[name] === "boolean");
  const switches = Object.fromEntries(known.map((name) => [name, options[name]]));
  const packs = packsIn(options).filter((name) => game.packs.includes(name));
  return {
    players: Math.min(Math.max(players, game.min_players), game.max_players),
    level,
    options: withHouse({ ...switches, ...(packs.length > 0 && { packs }) }, houseIn(options)),
  };
}

export async function openTable(way: Way, game: GameInfo, wish: Partial<NewTable> = {}) {
  const name = myName.value.trim() || (way === "friends" ? "" : t("app-default-name"));
  const table: NewTable = { game: game.id, players: usualPlayers(game), name, ...wish };
  if (way === "alone") Object.assign(table, aloneSettings(game));
  if (way === "guided") {
    const { players, options, position, seed, script } = (await loadGame(game.id)).guide;
    Object.assign(table, { players, options, guide: { position, seed, script, held: true } });
  }
  const { code, token } = await call<Opened>("tables", { body: table });
  keepSeat(code, token);
  if (way === "guided") guideAt(code).value = { step: 0, prompt: -1 };
  if (way === "alone") await call(`tables/${code}/commands`, { token, body: { type: "start", held: true } });
  go(routes.table(code));
}
