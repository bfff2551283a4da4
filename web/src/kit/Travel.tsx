import { useRef, useState } from "preact/hooks";
import { Art } from "../art";
import type { GameEvent, Move } from "./game";
import { prefersStill, useFreshEvents } from "./play";

const FLIGHT_MS = 750;
const STAGGER_MS = 160;

function centreOf(spot: number | string) {
  const name = typeof spot === "number" ? `seat:${spot}` : spot;
  const box = document.querySelector(`[data-spot="${name}"]`)?.getBoundingClientRect();
  return box && { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

function fly(card: HTMLElement, move: Move, delay: number): Promise<unknown> {
  const [from, to] = [centreOf(move.from), centreOf(move.to)];
  if (!from || !to) return Promise.resolve();
  card.style.fontSize = document.querySelector<HTMLElement>(".stage")?.style.fontSize ?? "";
  const at = (part: number, scale: number, opacity: number) => ({
    transform: `translate(${from.x + (to.x - from.x) * part}px, ${from.y + (to.y - from.y) * part}px) scale(${scale})`,
    opacity,
  });
  const path = [at(0, 0.5, 0), at(0.08, 1, 1), at(0.5, 1.2, 1), at(0.92, 1, 1), at(1, 0.5, 0)];
  return card.animate(path, { duration: FLIGHT_MS, delay, easing: "ease-in-out" }).finished;
}

/** Flies a card from spot to spot for each move that has just happened. */
export function Travel({ moves }: { moves: (event: GameEvent) => readonly Move[] }) {
  const [flights, setFlights] = useState<{ key: number; move: Move; start: (card: HTMLElement | null) => void }[]>([]);
  const count = useRef(0);
  useFreshEvents((fresh) => {
    if (prefersStill() || document.hidden) return;
    const launched = fresh.flatMap(moves).map((move, place) => {
      const key = count.current++;
      const land = () => setFlights((all) => all.filter((flight) => flight.key !== key));
      const start = (card: HTMLElement | null) => void (card && fly(card, move, place * STAGGER_MS).then(land, land));
      return { key, move, start };
    });
    setFlights((all) => [...all, ...launched]);
  });
  return (
    <>
      {flights.map(({ key, move, start }) => (
        <div class="traveller" key={key} ref={start}>
          <Art of={move.card} />
        </div>
      ))}
    </>
  );
}
