import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command } from "../generated/protocol";
import { explainHouse } from "../house/asking";
import type { Link } from "../net/link";
import { toast } from "../ui/toast";

/** Where sockets are blocked, the news of a change can come this long after its acknowledgement. */
const NEWS_MS = 1500;

const queues = new WeakMap<Link, Promise<unknown>>();

/** Sends a command once all earlier ones are stored. Plain requests could overtake each other. */
export function inOrder(link: Link, command: Command): Promise<void> {
  const sent = (queues.get(link) ?? Promise.resolve()).then(() => link.request(command));
  queues.set(
    link,
    sent.catch(() => undefined),
  );
  return sent;
}

/**
 * Settings as they will be once my changes have reached the table. A control shows these and builds on them, so that
 * on a slow line a second tap does not undo the first.
 */
export function useAhead<T extends object>(link: Link, known: T) {
  const [wanted, setWanted] = useState<Partial<T>>({});
  const count = useRef({ sent: 0, answered: 0 }).current;
  const expected = { ...known, ...wanted };
  const arrived = count.answered === count.sent && JSON.stringify(expected) === JSON.stringify(known);
  useLayoutEffect(() => void (arrived && setWanted({})), [arrived]);
  const change = (changes: Partial<T>, command: Command) => {
    const number = ++count.sent;
    const settle = () => number === count.sent && setWanted({});
    setWanted((before) => ({ ...before, ...changes }));
    inOrder(link, command)
      .finally(() => (count.answered = number))
      .then(
        () => {
          setWanted((before) => ({ ...before }));
          setTimeout(settle, NEWS_MS);
        },
        (error: unknown) => {
          settle();
          toast(explainHouse(link.table.peek()?.setup.game ?? "", error));
        },
      );
  };
  return [expected, change] as const;
}
