import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Art, type ArtName, Scene } from "../art";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { useFit } from "./fit";
import { usePlay } from "./play";

/** The far and the near bench, each from left to right, so that turns go clockwise and `me` sits in the near middle. */
function benches(players: number, me: number): [far: number[], near: number[]] {
  const near = players <= 4 ? 1 : Math.floor(players / 2);
  const first = me - Math.floor((near - 1) / 2) + players;
  const clockwise = Array.from({ length: players }, (_, step) => (first + step) % players);
  return [clockwise.slice(near), clockwise.slice(0, near).reverse()];
}

interface BenchesProps {
  /** Draws one `<Seat>`. */
  seat: (seat: number) => ComponentChildren;
  /** The backdrop's name in art/scene, if it is not the game's own landscape. */
  scene?: string;
  /** What lies between the benches: about 21em by 7em on the smallest phone. */
  children: ComponentChildren;
}

/** The players on two facing benches. Size what is inside in `em`, and it grows with the screen. */
export function Benches({ seat, scene, children }: BenchesProps) {
  const play = usePlay();
  const [far, near] = benches(play.players.length, play.seat ?? 0);
  const stage = useRef<HTMLElement>(null);
  useFit(stage);
  const bench = (seats: number[]) => (
    <ul class="bench">
      {seats.map((each) => (
        <li key={each}>
          {seat(each)}
          <div class="bubble" aria-live="polite">
            {play.players[each]?.says && (
              <p>
                <span class="spoken">{play.players[each].name}: </span>
                {play.players[each].saysTo && <span class="bubble-to">{play.players[each].saysTo} </span>}
                {play.players[each].says}
              </p>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
  return (
    <section class="stage" aria-label={t("app-table")} data-crowded={far.length > 3} ref={stage}>
      <div class="stage-scene">
        <Scene game={scene ?? play.game} />
      </div>
      {bench(far)}
      <div class="stage-centre">{children}</div>
      {bench(near)}
    </section>
  );
}

interface SeatProps {
  seat: number;
  /** A mayor, say. Without it, the player's own. */
  portrait?: ArtName;
  /** It is this player's turn. */
  active?: boolean;
  out?: boolean;
  /** Small pictures on the portrait's lower corners: a sword, a face-up profession. */
  left?: ComponentChildren;
  right?: ComponentChildren;
  /** One line under the name: a few `<Count>`s. */
  children?: ComponentChildren;
  /** All that the pictures and counts show, in words, for a screen reader. */
  spoken: string;
  /** Makes the seat a target. Without it, a tap opens the player's page of the notebook. */
  onPick?: () => void;
  picked?: boolean;
  /** Why he is no target now, while others are. A tap says so. */
  why?: string;
}

export function Seat({ seat, portrait, active, out, left, right, children, spoken, onPick, picked, why }: SeatProps) {
  const play = usePlay();
  const player = play.players[seat];
  if (!player) return null;
  const mine = seat === play.seat;
  const standing = player.bot ? "bot" : player.away ? "away" : null;
  const words = [mine && t("app-you"), standing && t(`app-${standing}`), active && t("app-has-turn")];
  return (
    <button
      type="button"
      class="seat"
      data-spot={`seat:${seat}`}
      data-about={onPick && play.prompt?.id}
      data-active={active}
      data-out={out}
      data-mine={mine}
      data-pickable={onPick && true}
      aria-pressed={onPick && !!picked}
      onClick={() => (onPick ? play.busy || onPick() : why ? play.explain(why) : play.openNotebook(seat))}
    >
      <span class="seat-face" aria-hidden="true">
        <Art of={portrait ?? player.portrait} class="portrait" />
        {standing && (
          <span class="seat-standing">
            <Icon name={standing} />
          </span>
        )}
        {left && <span class="seat-left">{left}</span>}
        {right && <span class="seat-right">{right}</span>}
      </span>
      <bdi class="seat-name clip">{player.name}</bdi>
      <span class="seat-counts" aria-hidden="true">
        {children}
      </span>
      <span class="spoken">{["", ...[...words, spoken, why].filter(Boolean)].join(", ")}</span>
    </button>
  );
}

/** A number beside a small picture; without a picture, a number of cards. */
export function Count({ of, children }: { of?: ArtName; children: ComponentChildren }) {
  return (
    <span class="count">
      {of ? <Art of={of} /> : <Icon name="cards" />}
      {children}
    </span>
  );
}
