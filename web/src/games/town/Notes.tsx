import type { ComponentChildren } from "preact";
import { Art } from "../../art";
import type { Card as Kind } from "../../generated/town";
import { Card, Cards, Count, describe, type Mark } from "../../kit";
import { CardChanges } from "../../rules/Rulebook";
import { has, t } from "../../text";
import { cardArt, isDealt, isOut, mayorArt, numberOf, type Town } from "./cards";
import { knowledgeOf, type Page, type Sighting } from "./knowledge";

/** Doubtful sightings pile up over a long game, and only the latest still say anything. */
const MOST_DOUBTFUL = 5;

export const marks = (): Mark[] => [
  { id: "infested", label: t("town-app-mark-infested"), art: cardArt("vampire"), group: "hand" },
  { id: "clean", label: t("town-app-mark-clean"), art: cardArt("villager"), group: "hand" },
  { id: "bluffer", label: t("town-app-mark-bluffer"), art: "town/event/fake_news" },
  { id: "doubter", label: t("town-app-mark-doubter"), art: "town/event/vigilance" },
];

/** One player's public standing, and what I have seen of his cards and his habits. */
export function Notes({ play, seat }: { play: Town; seat: number }) {
  const { view } = play;
  const mayor = view.mayors[seat];
  const power = `town-mayor-${mayor}.power`;
  const hand = seat === play.seat ? view.hand : view.open?.hands[seat];
  const page = knowledgeOf(play.events, play.view.mayors)[seat];
  const playing = isDealt(play) && !isOut(play, seat);
  return (
    <>
      {mayor && (
        <div class="town-profile">
          <Art of={mayorArt(mayor)} />
          <p>
            <b>
              {describe(mayorArt(mayor)).name} {has(power) && <small>{t(power)}</small>}
            </b>
            {describe(mayorArt(mayor)).does}
          </p>
        </div>
      )}
      {mayor && <CardChanges of={mayorArt(mayor)} />}
      {isOut(play, seat) && <p>{t("town-app-out")}</p>}
      {playing && (
        <p class="town-figures">
          <Count of="town/reputation">
            {t("town-app-reputation-of", { now: view.reputation[seat] ?? 0, most: view.most[seat] ?? 0 })}
          </Count>
          <Count>{t("town-app-hand-of", { now: view.hand_sizes[seat] ?? 0, limit: view.limits[seat] ?? 0 })}</Count>
        </p>
      )}
      {numberOf(mayor, "shelter") > 0 && <Row label={t("town-app-sheltered")} cards={view.sheltered} />}
      {hand && <Row label={t("town-app-hand")} cards={hand} />}
      {page && !play.fromMemory && playing && !hand && <Seen page={page} />}
      {page && !play.fromMemory && <Habits habits={page.habits} />}
    </>
  );
}

function Entry({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div>
      <p class="label">{label}</p>
      {children}
    </div>
  );
}

function Row({ label, cards }: { label: string; cards: readonly Kind[] }) {
  if (cards.length === 0) return null;
  return (
    <Entry label={label}>
      <Cards>
        {cards.map((card, place) => (
          <Card key={place} of={cardArt(card)} />
        ))}
      </Cards>
    </Entry>
  );
}

function Seen({ page: { cards } }: { page: Page }) {
  const sure = cards.filter(({ still }) => still);
  const doubtful = cards.filter(({ still }) => !still).slice(-MOST_DOUBTFUL);
  const row = (sightings: Sighting[], name: string) => (
    <ul class="cards town-sightings" data-spot={name}>
      {sightings.map(({ card, turn }, place) => (
        <li key={place}>
          <Card of={cardArt(card)} />
          <small>{t("town-app-seen-in", { turn })}</small>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <Entry label={t("town-app-sure")}>
        {sure.length ? row(sure, "sure") : <p class="muted small">{t("town-app-nothing-sure")}</p>}
      </Entry>
      {doubtful.length > 0 && <Entry label={t("town-app-doubtful")}>{row(doubtful, "doubtful")}</Entry>}
    </>
  );
}

function Habits({ habits }: Pick<Page, "habits">) {
  const lines = [habits.doubted && "doubted", habits.chances && "chances", habits.refusals && "refusals"].filter(
    Boolean,
  );
  if (lines.length === 0) return null;
  return (
    <Entry label={t("town-app-habits")}>
      <ul class="small">
        {lines.map((line) => (
          <li key={line}>{t(`town-app-habit-${line}`, habits)}</li>
        ))}
      </ul>
    </Entry>
  );
}
