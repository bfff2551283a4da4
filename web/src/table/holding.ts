// Alone among bots, the table keeps the player's time: it waits while he reads, and hurries when he asks.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Command, TableView } from "../generated/protocol";
import type { Play } from "../kit";
import { sheetIsOpen } from "../ui/Sheet";
import { useRoom } from "./room";

/** Hurried bots need no longer than this to come round to the player. */
const HURRY_MS = 1500;

/** Sends commands one after another, since a late "hold" would stop the game. It is no loss if one is refused. */
function useOrders(): (command: Command) => void {
  const { link } = useRoom();
  const last = useRef(Promise.resolve());
  return (command) => {
    last.current = last.current.then(() => link.request(command)).catch(() => undefined);
  };
}

export function useHurrying() {
  const order = useOrders();
  const [hurried, setHurried] = useState(false);
  useEffect(() => {
    if (!hurried) return;
    const timer = setTimeout(() => setHurried(false), HURRY_MS);
    return () => clearTimeout(timer);
  }, [hurried]);
  const hurry = () => {
    order({ type: "hurry" });
    setHurried(true);
  };
  return { hurried, hurry };
}

/**
 * A table that arrives held waits at its first turn, so that the player can look at the deal. What this returns, if
 * anything, lets it go.
 */
export function useLooking(play: Play, guided: boolean): (() => void) | undefined {
  const { table, ui } = useRoom();
  const [arriving, setArriving] = useState(table.held && !guided);
  const dealt = arriving && play.events.some((event) => ui.turnOf(event) !== null);
  useEffect(() => void (dealt && play.prompt && setArriving(false)), [dealt, play.prompt]);
  return dealt && !play.prompt && isMine(table, play.seat) ? () => setArriving(false) : undefined;
}

const isMine = ({ alone, phase }: TableView, seat: number | null) => alone && seat !== null && phase === "playing";

/** Holds the table while he is `reading` or a sheet is open. As a part of its own, it spares the table a redraw. */
export function Holding({ reading }: { reading: boolean }) {
  const { link, table, seat } = useRoom();
  const order = useOrders();
  const mine = isMine(table, seat);
  const wanted = reading || sheetIsOpen.value;
  const online = link.online.value;
  const asked = useRef<boolean | null>(null);
  useEffect(() => {
    if (mine && online && wanted !== (asked.current ?? table.held)) order({ type: "hold", on: wanted });
    asked.current = mine && online ? wanted : null;
  }, [mine, online, wanted]);
  return null;
}
