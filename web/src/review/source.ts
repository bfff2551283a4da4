import { useEffect, useState } from "preact/hooks";
import { keepSeat, myName } from "../app/device";
import { go, routes } from "../app/routes";
import type { Decision, NewPractice, Opened, Review } from "../generated/protocol";
import { call } from "../net/api";
import { ask } from "../replay/source";
import { t } from "../text";

/** A piece may wait behind other people's, and on a phone's own engine it is slow. */
const PIECE_MS = 60_000;

/** The review so far. The host works out a piece of it each time that it is asked. */
export function useReview(id: string, seat: number) {
  const [tries, setTries] = useState(0);
  const [state, setState] = useState<{ review?: Review; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    const follow = async () => {
      while (wanted) {
        const review = await ask<Review>(id, `/review?seat=${seat}`, PIECE_MS);
        if (wanted) setState({ review });
        if (review.summary) return;
      }
    };
    follow().catch((error: unknown) => wanted && setState(({ review }) => ({ review, error })));
    return () => {
      wanted = false;
    };
  }, [id, seat, tries]);
  return { ...state, retry: () => setTries(tries + 1) };
}

export async function tryAgain(id: string, seat: number, { input }: Decision, password: string) {
  const body: NewPractice = { seat, input, name: myName.value.trim() || t("app-default-name"), password };
  const { code, token } = await call<Opened>(`games/${encodeURIComponent(id)}/practice`, { body, timeout: PIECE_MS });
  keepSeat(code, token);
  go(routes.table(code));
}
