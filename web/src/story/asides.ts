// Answers that nobody gave: the clock's, one that left no choice, a standing one.
import { useEffect, useRef } from "preact/hooks";
import type { Aside } from "../generated/protocol";
import { nameAt, type Play } from "../kit";
import { has, sentences, t } from "../text";
import { toast } from "../ui/toast";
import { linesFrom, tellerOf } from "./lines";

/** The line that follows it says what the answer was. A game may say why it was forced: `<game>-app-forced-<kind>`. */
export function tellAside(play: Play, { by, seat, kind }: Aside): string {
  if (seat !== play.seat) return t("app-answered-for", { name: nameAt(play, seat) });
  const own = `${play.game}-app-${by}-${kind}`;
  return t(has(own) ? own : `app-answered-${by}`);
}

/** Tells the player at once of an answer that was given for him, unless he ordered it himself. */
export function useAsideToasts(play: Play) {
  const tell = tellerOf(play);
  const count = play.events.length;
  const mine = (play.asides ?? []).filter(({ at, by, seat }) => seat === play.seat && by !== "always" && at <= count);
  const latest = mine[mine.length - 1];
  const name = latest && `${latest.at}:${latest.kind}`;
  const told = useRef(name);
  useEffect(() => {
    if (!latest || name === told.current) return;
    told.current = name;
    const [deed] = latest.choice?.[0] === "pass" ? [] : linesFrom(latest.at, Math.min(count, latest.at + 1), tell);
    toast(sentences([tellAside(play, latest), deed?.text]));
  }, [name]);
}
