import { useEffect, useState } from "preact/hooks";
import { wide } from "../app/hooks";
import { go, routes } from "../app/routes";
import { Art } from "../art";
import { outcomeOf } from "../daily/days";
import { ResultLine } from "../daily/ResultLine";
import { nameAt, type Player, prefersStill, usePlay } from "../kit";
import { whyNoSeat } from "../lobby/Join";
import { inOrder } from "../lobby/orders";
import { StandIns } from "../lobby/Seats";
import { complain } from "../net/api";
import { canReview } from "../net/server";
import { LastWords } from "../talk/Said";
import { has, list, t } from "../text";
import { Button } from "../ui/Button";
import { Segments } from "../ui/fields";
import { Sheet } from "../ui/Sheet";
import { clearToasts } from "../ui/toast";
import { type Room, useRoom } from "./room";
import { Laurels, reasonFor, Standings, WipeStandings } from "./Standings";
import { useShrinking } from "./shrinking";

/** Lets the last move be seen before the results cover it. */
const CURTAIN_MS = 1400;

/** The results come up by themselves once. Only after they are closed is there a way to `reopen` them. */
export function useEnding(over: boolean) {
  const [state, setState] = useState<"coming" | "shown" | "closed">(over ? "shown" : "coming");
  useEffect(() => {
    if (!over || state !== "coming") return;
    const show = () => {
      clearToasts();
      setState("shown");
    };
    const timer = setTimeout(show, prefersStill() ? 0 : CURTAIN_MS);
    return () => clearTimeout(timer);
  }, [over]);
  const reopen = state === "closed" ? () => setState("shown") : undefined;
  return { shown: state === "shown", close: () => setState("closed"), reopen };
}

type Reader = Pick<Room, "players" | "seat"> & Partial<Pick<Room, "locals">>;

/** A shared device speaks to several people, so it is nobody's own. */
const ownSeat = ({ seat, locals }: Reader) => (locals && locals.length > 1 ? null : seat);

const whoWon = (reader: Reader, winners: readonly number[]) =>
  t("app-winners", { names: list(winners.map((seat) => nameAt(reader, seat))), count: winners.length });

export function headline(reader: Reader, winners: readonly number[]): string {
  const seat = ownSeat(reader);
  if (winners.length === 0) return t("app-no-winner");
  if (seat === null) return whoWon(reader, winners);
  return winners.includes(seat) ? t("app-you-win") : t("app-you-lost.to", { winners: whoWon(reader, winners) });
}

/** Starts whatever comes next: a first game, a tournament's next one, or a rematch. A spectator can sit down for it. */
export function StartButton() {
  const room = useRoom();
  const { link, table, hosting } = room;
  const [starting, setStarting] = useState(false);
  const [asking, setAsking] = useState(false);
  if (room.seat === null && !whyNoSeat(table)) {
    return (
      <Button tone="primary" href={routes.table(table.code)}>
        {t("app-sit-down")}
      </Button>
    );
  }
  const { played, setup, phase, guided, practice, daily, standings_of: earlier } = table;
  const host = table.seats[table.host ?? -1];
  if (!hosting) return host ? <p class="waiting muted">{t("app-host-starts", { name: host.name ?? "" })}</p> : null;
  const start = () => {
    setStarting(true);
    inOrder(link, { type: "start", held: true }).catch((error: unknown) => {
      setStarting(false);
      complain(error);
    });
  };
  const ongoing = played > 0 && played < setup.games;
  const wipes = ongoing && earlier !== setup.game;
  const again = guided || practice ? "app-play-for-real" : daily ? "app-daily-new" : "app-rematch";
  const first = phase === "lobby" ? t("app-start") : t(again);
  const why = wipes && has(`game-${earlier}`) ? t("app-wipe.other-game", { game: t(`game-${earlier}.short`) }) : "";
  return (
    <>
      <Button tone="primary" onClick={() => starting || (wipes ? setAsking(true) : start())}>
        {ongoing && !wipes ? t("app-next-game", { number: played + 1, of: setup.games }) : first}
      </Button>
      {asking && <WipeStandings why={why} onConfirm={start} onClose={() => setAsking(false)} />}
    </>
  );
}

export function Winners(props: { seats: readonly number[]; players: readonly Player[]; beaten?: boolean }) {
  return <Laurels faces={props.seats.flatMap((seat) => props.players[seat]?.portrait ?? [])} glory={!props.beaten} />;
}

/** What the game gave me, above all that it reveals. */
function MyResult({ seat }: { seat: number }) {
  const { table, players } = useRoom();
  const [place, player] = [table.seats[seat], players[seat]];
  const score = place?.scores[place.scores.length - 1];
  if (!place || !player || !score) return null;
  return (
    <div class="my-result row">
      <Art of={player.portrait} class="portrait" />
      <span class="grow">
        <bdi>{player.name}</bdi>
        <small>{reasonFor(table.setup.game, score)}</small>
      </span>
      <b>
        {t("app-points", { points: score.points })}
        {table.setup.games > 1 && <small>{t("app-my-rank", { rank: place.rank })}</small>}
      </b>
    </div>
  );
}

export function Ending({ onClose }: { onClose: () => void }) {
  const room = useRoom();
  const { link, table, ui, players, hosting } = room;
  const play = usePlay();
  const [part, setPart] = useState<"game" | "standings">("game");
  const winners = play.result?.winners ?? [];
  const mine = ownSeat(room);
  const beaten = mine !== null && winners.length > 0 && !winners.includes(mine);
  const past = table.past[table.past.length - 1];
  const outcome = past && outcomeOf(past, table.lineup[mine ?? -1]?.person);
  const footer = (
    <>
      {past && room.seat !== null && canReview(past.game) && (
        <Button spot="review" onClick={() => go(routes.review(past.id, room.seat ?? 0))}>
          {t("app-review")}
        </Button>
      )}
      {past && <Button onClick={() => go(routes.replay(past.id))}>{t("app-watch-replay")}</Button>}
      <StartButton />
    </>
  );
  const parts = {
    game: (
      <div class="stack">
        {beaten ? (
          <div class="beaten row">
            <Winners beaten seats={winners} players={players} />
            <p class="grow">{whoWon(room, winners)}</p>
          </div>
        ) : (
          <Winners seats={winners} players={players} />
        )}
        {mine !== null && <MyResult seat={mine} />}
        {table.practice && <p class="muted small">{t("app-practice.ended")}</p>}
        {outcome && <ResultLine game={past.game} outcome={outcome} />}
        <LastWords />
        <ui.Ending play={play} />
      </div>
    ),
    standings: <Standings />,
  };
  const tournament = table.setup.games > 1;
  const both = tournament && wide.value;
  const among = [
    ["game", t("app-this-game")],
    ["standings", t(table.played < table.setup.games ? "app-standings" : "app-final-standings")],
  ] as const;
  const title = beaten ? t("app-you-lost") : headline(room, winners);
  return (
    <Sheet title={title} onClose={onClose} footer={footer} tall={tournament && !both} broad={both}>
      <StandIns />
      {tournament && !both && <Segments bare label={t("app-results")} value={part} among={among} onChange={setPart} />}
      {both ? (
        <div class="ending-sides">
          {parts.game}
          {parts.standings}
        </div>
      ) : (
        parts[part]
      )}
      {hosting && (
        <Button tone="quiet" icon="settings" onClick={() => link.send({ type: "abandon" })}>
          {t("app-to-lobby")}
        </Button>
      )}
    </Sheet>
  );
}

export function TvEnding() {
  const reveal = useShrinking<HTMLDivElement>(130);
  const room = useRoom();
  const play = usePlay();
  const winners = play.result?.winners ?? [];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <main class="tv-ending stack" tabIndex={0}>
      <div class="sky" />
      <Winners seats={winners} players={room.players} />
      <h2>{headline(room, winners)}</h2>
      <div class="tv-reveal panel" ref={reveal}>
        <room.ui.Ending play={play} />
      </div>
    </main>
  );
}
