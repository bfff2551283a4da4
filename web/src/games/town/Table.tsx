import { Benches } from "../../kit";
import { Asking } from "./Asking";
import { isDealt, type Town } from "./cards";
import { knowledgeOf } from "./knowledge";
import { Mayor } from "./Mayor";
import { Middle } from "./Middle";
import { MyCards } from "./MyCards";
import { usePicking } from "./picking";
import { Events, Piles } from "./Sides";
import { sceneOf } from "./scene";

export function Table({ play }: { play: Town }) {
  const { scene, opened } = sceneOf(play.events);
  const picking = usePicking(play, scene);
  const pages = knowledgeOf(play.events, play.view.mayors);
  const dealt = isDealt(play);
  return (
    <>
      <Benches
        scene="town-square"
        seat={(seat) => <Mayor play={play} seat={seat} page={pages[seat]} tap={picking.seat(seat)} />}
      >
        <div class="town-centre">
          {dealt && <Piles play={play} />}
          <Middle play={play} scene={scene} opened={opened} picking={picking} />
          {dealt && <Events play={play} />}
        </div>
      </Benches>
      <MyCards play={play} picking={picking} />
      <Asking play={play} picking={picking} />
    </>
  );
}
