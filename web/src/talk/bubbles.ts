import { useEffect, useRef, useState } from "preact/hooks";
import type { Remark } from "../generated/protocol";
import type { Play } from "../kit";
import { t } from "../text";
import { readingTime } from "../ui/toast";
import { addresseeOf, showingLines, wordsOf } from "./words";

/** A reply comes this long after what it replies to. */
const REPLY_MS = 1100;
/** More would hide the table. The story has them all. */
const AT_ONCE = 2;

/** The players, with what they have just said over their seats. What was said before the page opened stays unsaid. */
export function useBubbles(play: Play): Play {
  const { remarks = [], events } = play;
  const told = useRef(remarks.length);
  const [shown, setShown] = useState<readonly Remark[]>([]);
  let reached = told.current;
  while ((remarks[reached]?.at ?? Infinity) <= events.length) reached++;
  useEffect(() => {
    const fresh = remarks.slice(told.current, reached).filter(({ claim }) => claim || showingLines.peek());
    told.current = reached;
    for (const [place, remark] of fresh.slice(-AT_ONCE).entries()) {
      const [from, lasts] = [place * REPLY_MS, readingTime(wordsOf(play, remark))];
      setTimeout(() => setShown((all) => [remark, ...all].slice(0, AT_ONCE)), from);
      setTimeout(() => setShown((all) => all.filter((each) => each !== remark)), from + lasts);
    }
  }, [reached]);
  if (shown.length === 0) return play;
  const players = play.players.map((player, seat) => {
    const remark = shown.find((each) => each.seat === seat);
    if (!remark || player.says) return player;
    const target = remark.claim && addresseeOf(play, remark);
    return { ...player, says: wordsOf(play, remark), saysTo: target ? t("app-said-to", { target }) : undefined };
  });
  return { ...play, players };
}
