// The host knows what can be changed, and whether a game can be played so.
import { type Options, once, packsIn } from "../app/ruleset";
import type { CheckedHouse, HouseForm } from "../generated/protocol";
import { call, explain, Refusal, refusedAs } from "../net/api";
import { cardName, has, numberLabel, script, t } from "../text";
import { apartFrom, houseIn, withHouse } from "./house";

/** What a host takes in one message. A file with every number of a game has a sixth of that. */
const LARGEST_FILE = 64 * 1024;

const pathOf = (game: string) => `parts/${encodeURIComponent(game)}/house`;

export const loadForm = (game: string, options: Options) =>
  once<HouseForm>(`${pathOf(game)}?packs=${encodeURIComponent(packsIn(options).join())}`);

/** The same options, with their house as the host writes it and the packs that it needs. It rejects a wrong one. */
export async function checked(game: string, options: Options, players?: number): Promise<Options> {
  const { house, packs } = await call<CheckedHouse>(pathOf(game), { body: { options, players } });
  return { ...withHouse(options, house), ...(packs.length > 0 && { packs }) };
}

export async function readFile(game: string, file: File): Promise<CheckedHouse> {
  if (file.size > LARGEST_FILE) {
    throw new Refusal({ code: "bad_setup", message: "", reason: "house_file_large", arguments: { file: file.name } });
  }
  return call<CheckedHouse>(`${pathOf(game)}/file?name=${encodeURIComponent(file.name)}`, { body: file });
}

/** For a pack that is about to leave the game: the house can no longer name its cards. */
export async function withoutCardsOf(pack: string, game: string, options: Options): Promise<Options> {
  return withHouse(options, apartFrom(houseIn(options), await loadForm(game, options), pack));
}

/** As `explain`, but a number or a card goes by the name that the editor gives it, and not by its key in a file. */
export function explainHouse(game: string, error: unknown): string {
  const id = `app-refused-bad_setup-${refusedAs(error, "bad_setup") ? error.reason : ""}`;
  if (!refusedAs(error, "bad_setup") || !has(id)) return explain(error);
  const named = { ...error.arguments };
  if (named.game && has(`game-${named.game}`)) named.game = t(`game-${named.game}`);
  if (/^house_(fit|no_)/.test(error.reason)) {
    const key = String(named.key).replace("house.", "");
    const card = Object.keys(script(game).cards).find((each) => each.endsWith(`-${key}`));
    named.key = card ? cardName(game, card) : numberLabel(game, "game", key);
  }
  return t(id, named);
}
