import type { Note } from "../../generated/coach";
import { Card, Cards, describe, nameAt } from "../../kit";
import { list, t } from "../../text";
import { artOf, type CoachPlay } from "./cards";
import { dealings } from "./dealings";
import { Face } from "./Face";
import { Awaited } from "./Noted";
import { useNotebook } from "./notebook";

const MARKED = ["backed", "attacked", "traded"] as const;

/** The notebook's page for the whole table. */
export function Overview({ play }: { play: CoachPlay }) {
  const reading = useNotebook(play);
  const { book } = reading;
  if (play.fromMemory) return null;
  const top = book?.on_top.map((item) => describe(artOf(item)).name) ?? [];
  return (
    <>
      <Grid play={play} />
      {!book && <Awaited reading={reading} />}
      <Heap title={t("coach-app-in-pile", { count: play.view.pile_size })} notes={book?.pile}>
        {top.length > 0 ? t("coach-app-on-top", { cards: list(top) }) : ""}
      </Heap>
      <Heap title={t("coach-app-spares")} notes={book?.spares} />
    </>
  );
}

function Grid({ play }: { play: CoachPlay }) {
  const seats = [...play.players.keys()];
  return (
    <section>
      <p class="coach-legend">
        {MARKED.map((deed) => (
          <span key={deed} class="coach-sign" data-deed={deed}>
            {t(`coach-app-${deed}`)}
          </span>
        ))}
      </p>
      <table class="coach-grid">
        <caption>{t("coach-app-grid")}</caption>
        <thead>
          <tr>
            <td />
            {seats.map((seat) => (
              <th key={seat} scope="col" data-mine={seat === play.seat}>
                <Face play={play} seat={seat} />
                <span class="spoken">{nameAt(play, seat)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {dealings(play.events, seats.length).map((row, seat) => (
            <tr key={seat}>
              <th scope="row" data-mine={seat === play.seat}>
                <Face play={play} seat={seat} />
                <bdi class="clip">{nameAt(play, seat)}</bdi>
              </th>
              {row.map((counts, other) => (
                <td key={other} data-self={other === seat} data-mine={other === play.seat || seat === play.seat}>
                  {MARKED.filter((deed) => counts[deed] > 0).map((deed) => (
                    <span key={deed} class="coach-sign" data-deed={deed}>
                      <span class="spoken">{t(`coach-app-${deed}`)} </span>
                      {counts[deed]}
                    </span>
                  ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Face-down cards that are in nobody's hand, where I know any. */
function Heap({ title, notes = [], children }: { title: string; notes?: Note[]; children?: string }) {
  if (notes.length === 0) return null;
  return (
    <section class="coach-heap">
      <h3>{title}</h3>
      {children && <p class="small">{children}</p>}
      {[true, false].map((sure) => {
        const cards = notes.filter((note) => note.sure === sure).flatMap((note) => note.cards);
        return (
          cards.length > 0 && (
            <div key={String(sure)} data-sure={sure}>
              <p class="muted small">{t(sure ? "coach-app-heap-sure" : "coach-app-heap-moved")}</p>
              <Cards>
                {cards.sort().map((card, place) => (
                  <Card key={place} of={artOf(card)} shape="chip" />
                ))}
              </Cards>
            </div>
          )
        );
      })}
    </section>
  );
}
