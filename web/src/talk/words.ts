// What has been said in a game, in words.
import type { ClaimKind, Remark } from "../generated/protocol";
import type { Play } from "../kit";
import { server } from "../net/server";
import { has, t, variablesOf } from "../text";
import { stored } from "../ui/stored";

/** Whether this device shows the bots' lines. Claims always show, since they are part of the play. */
export const showingLines = stored("lines", true);

export const kindsIn = (game: string): Record<string, ClaimKind> =>
  server.value.games.find(({ id }) => id === game)?.claims ?? {};

/** Those that these eyes have got to. The table may lag behind the truth, and a remark must not run ahead of it. */
export const remarksOn = ({ remarks = [], events }: Play): Remark[] =>
  remarks.filter(({ at, claim }) => at <= events.length && (claim || showingLines.value));

type Said = Omit<Remark, "seat" | "at">;

export function wordsOf({ game, voice }: Play, { kind, claim, target, value, temper, wording = 1 }: Said): string {
  const id = `${game}-${claim ? "claim" : "line"}-${kind}`;
  let ways = 0;
  while (temper && has(`${id}.${temper}-${ways + 1}`)) ways++;
  const variables = { ...variablesOf(voice, { value: value ?? 0 }), name: voice.names[target ?? -1] ?? "" };
  return t(ways > 0 ? `${id}.${temper}-${((wording - 1) % ways) + 1}` : id, variables);
}

/** Whom it is said to, unless its words name him. */
export function addresseeOf({ game, voice }: Play, { kind, claim, target }: Said): string | undefined {
  if (target === undefined || (claim && kindsIn(game)[kind]?.about)) return;
  return target === voice.me ? t("you") : voice.names[target];
}

/** With who said it, and to whom. */
export function tellRemark(play: Play, remark: Remark): string {
  const { Seat: name = "" } = variablesOf(play.voice, { seat: remark.seat });
  const target = addresseeOf(play, remark) ?? "";
  return t(target ? "app-said.to" : "app-said", { name, target, words: wordsOf(play, remark) });
}
