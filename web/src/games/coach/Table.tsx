import { Benches, Card, Dock, Hand, Mine, useDraft } from "../../kit";
import { usePoisonersNever } from "./always";
import { brawlIn } from "./brawl";
import { Centre } from "./Centre";
import { artOf, type CoachPlay } from "./cards";
import { useConfirmedNames } from "./claim";
import type { Draft } from "./control";
import { controlFor } from "./controls";
import { useNotebookAtHand } from "./notebook";
import { Passenger } from "./Passenger";
import { Sightings } from "./Sightings";
import { lastDeed } from "./story";

export function Table({ play }: { play: CoachPlay }) {
  const { view } = play;
  const [draft, setDraft] = useDraft<Draft>({});
  const control = controlFor({ play, draft, setDraft });
  useConfirmedNames(play);
  useNotebookAtHand(play);
  usePoisonersNever(play);
  const brawl = view.fight ? brawlIn(lastDeed(play.events).happened) : undefined;
  const identity = view.side && view.profession && (
    <>
      <Card of={artOf(view.side)} shape="chip" />
      <Card
        of={artOf(view.profession)}
        shape="chip"
        spent={view.spent.includes(play.seat ?? -1)}
        onPick={control.onProfession}
      />
    </>
  );
  return (
    <>
      <Benches seat={(seat) => <Passenger play={play} seat={seat} brawl={brawl} picking={control.seats} />}>
        <Centre play={play} />
      </Benches>
      <Mine identity={identity}>
        <Hand cards={view.hand.map(artOf)} {...control.hand} />
      </Mine>
      <Dock ask={control.ask} detail={control.detail}>
        {control.actions}
      </Dock>
      {control.sheet}
      {play.mode === "live" && <Sightings play={play} />}
    </>
  );
}
