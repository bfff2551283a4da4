import { Art } from "../../art";
import { Count, describe, Icon, oncePerStory, Seat } from "../../kit";
import { list, t } from "../../text";
import { type Brawl, isVoid } from "./brawl";
import { ARMS, artOf, type CoachEvent, type CoachPlay, type Side } from "./cards";
import { hushed, type Picking } from "./control";
import { SIDES } from "./rules";

const MARKS = { abstain: "minus", hypnotized: "covered" } as const;

function Stance({ stance }: { stance: NonNullable<Brawl["stances"][number]> }) {
  return (
    <span class="coach-stance" key={stance}>
      {stance === "abstain" || stance === "hypnotized" ? <Icon name={MARKS[stance]} /> : <Art of={ARMS[stance]} />}
    </span>
  );
}

const sidesSeen = oncePerStory((events: readonly CoachEvent[]) => {
  const sides = new Map<number, Side>();
  for (const event of events) {
    if ((event.type === "saw_side" || event.type === "inspected") && event.side) sides.set(event.target, event.side);
  }
  return sides;
});

/** The side to show by his name: one that all can see, one that I have seen, or my guess. */
function sideOf(play: CoachPlay, seat: number) {
  const open = play.view.open?.sides[seat];
  if (open) return { side: open, sure: true };
  if (play.seat === null || play.seat === seat || hushed(play)) return null;
  const seen = play.fromMemory ? undefined : sidesSeen(play.events).get(seat);
  if (seen) return { side: seen, sure: true };
  const guess = SIDES.find((side) => play.marks(seat).includes(side));
  return guess ? { side: guess, sure: false } : null;
}

interface PassengerProps {
  play: CoachPlay;
  seat: number;
  /** The fight that is going on. */
  brawl?: Brawl;
  picking?: Picking;
}

export function Passenger({ play, seat, brawl, picking }: PassengerProps) {
  const { view } = play;
  const stance = brawl?.stances[seat];
  const speaks = play.waiting?.seats.includes(seat) && ["reply", "support"].includes(play.waiting.kind);
  const allegiance = sideOf(play, seat);
  const profession = view.face_up[seat] ?? view.open?.professions[seat];
  const spent = view.spent.includes(seat);
  const hand = view.open?.hands[seat];
  const size = view.hand_sizes[seat] ?? 0;
  const why = picking?.why?.(seat);
  const spoken = [
    hand ? list(hand.map((item) => describe(artOf(item)).name)) : t("coach-app-items", { count: size }),
    allegiance && t(allegiance.sure ? `coach-side-${allegiance.side}` : `coach-app-mark-${allegiance.side}`),
    profession && describe(artOf(profession)).name,
    spent && t("app-spent"),
    stance && t(`coach-app-stance-${stance}`),
  ];
  const badge = allegiance && (
    <span class="coach-allegiance" data-sure={allegiance.sure}>
      <Art of={artOf(allegiance.side)} />
      {!allegiance.sure && "?"}
    </span>
  );
  const sign = speaks ? <span class="coach-speaks">?</span> : stance && <Stance stance={stance} />;
  return (
    <div class="coach-passenger" data-open={!!hand} data-stance={stance} data-faded={brawl && isVoid(brawl, seat)}>
      <Seat
        seat={seat}
        active={view.turn === seat && !play.result}
        spoken={spoken.filter(Boolean).join(", ")}
        left={
          (sign || (hand && badge)) && (
            <>
              {hand && badge}
              {sign}
            </>
          )
        }
        right={profession && <Art of={artOf(profession)} class={spent ? "coach-spent" : ""} />}
        picked={picking?.picked?.includes(seat)}
        why={why}
        onPick={picking && !why ? () => picking.onPick(seat) : undefined}
      >
        {hand ? (
          <span class="coach-open-hand">
            {hand.map((item, place) => (
              <Art key={place} of={artOf(item)} />
            ))}
          </span>
        ) : (
          <>
            <Count>{size}</Count>
            {badge}
          </>
        )}
      </Seat>
    </div>
  );
}
