// What lies on either side of the middle: the deck and the graveyard, and the events in force.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Art, type ArtName } from "../../art";
import { Card, Cards, describe, nameAt, Sheet } from "../../kit";
import { CardChanges } from "../../rules/Rulebook";
import { has, t } from "../../text";
import { BACK, cardArt, eventArt, KINDS, type Town } from "./cards";

interface TileProps {
  spot: string;
  art: readonly ArtName[];
  label: string;
  count?: number;
  dim?: boolean;
  /** What a tap shows. */
  children: ComponentChildren;
}

function Tile({ spot, art, label, count, dim, children }: TileProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="town-tile" data-spot={spot} data-dim={dim} onClick={() => setOpen(true)}>
        <span class="town-tile-art">
          {art.map((each) => (
            <Art key={each} of={each} />
          ))}
        </span>
        <span class="town-tile-label">{label}</span>
        {count !== undefined && <b class="town-tile-count">{count}</b>}
      </button>
      {open && (
        <Sheet title={label} onClose={() => setOpen(false)}>
          {children}
        </Sheet>
      )}
    </>
  );
}

export function Piles({ play: { view } }: { play: Town }) {
  const buried = KINDS.reduce((sum, kind) => sum + (view.graveyard[kind] ?? 0), 0);
  return (
    <div class="town-side">
      <Tile spot="deck" art={[BACK]} label={t("town-deck")} count={view.deck_size} dim={!view.deck_size}>
        <p>{t("town-deck.does")}</p>
        <p>{t("town-app-deck-left", { count: view.deck_size })}</p>
      </Tile>
      <Tile spot="graveyard" art={["town/graveyard"]} label={t("town-graveyard")} count={buried} dim={!buried}>
        <p>{t("town-graveyard.does")}</p>
        <Cards>
          {KINDS.map((kind) => (
            <Card key={kind} of={cardArt(kind)} badge={view.graveyard[kind] ?? 0} />
          ))}
        </Cards>
      </Tile>
    </div>
  );
}

export function Events({ play }: { play: Town }) {
  const { event, in_force, lasting, target, countdown, free, made } = play.view;
  const now = event && !lasting.includes(event) && event;
  const progress: Partial<Record<string, string>> = {
    black_death: t("town-app-countdown", { count: countdown }),
    hard_work: t("town-app-made", { count: made }),
  };
  return (
    <div class="town-side">
      {now && (
        <Tile spot="event" art={[eventArt(now)]} label={t("town-app-this-turn")} dim={!in_force}>
          <EventText event={now}>
            {t(in_force ? "town-app-in-force" : "town-app-not-in-force")}{" "}
            {target !== null && t("town-app-aimed-at", { name: nameAt(play, target) })}{" "}
            {free > 0 && t("town-app-free", { count: free })}
          </EventText>
        </Tile>
      )}
      {lasting.length > 0 && (
        <Tile spot="lasting" art={lasting.map(eventArt)} label={t("town-app-lasting")} count={countdown || undefined}>
          {lasting.map((each) => (
            <EventText key={each} event={each}>
              {progress[each]}
            </EventText>
          ))}
        </Tile>
      )}
    </div>
  );
}

function EventText({ event, children }: { event: string; children: ComponentChildren }) {
  const { name, does } = describe(eventArt(event));
  const tale = `town-event-${event}.tale`;
  return (
    <div class="reading town-reading">
      <Art of={eventArt(event)} />
      <div>
        <h3>{name}</h3>
        {has(tale) && <p class="town-tale">{t(tale)}</p>}
        <p>{does}</p>
        <CardChanges of={eventArt(event)} />
        <p class="muted small">{children}</p>
      </div>
    </div>
  );
}
