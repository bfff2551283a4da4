import { useLayoutEffect, useState } from "preact/hooks";
import { nameAtTable, portraitOf } from "../app/games";
import { Art } from "../art";
import type { SeatView } from "../generated/protocol";
import { useRoom } from "../table/room";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { SeatForm, whyNoSeat } from "./Join";
import { SeatSheet } from "./SeatSheet";

/** A person is known by his number and a bot by its character, wherever they sit. */
const identity = ({ person, character }: SeatView) => person ?? character;

/** Everyone at the table, in playing order. A seat that I may change opens its sheet. */
export function Seats() {
  const { table, ui, locals, hosting, seat: mine } = useRoom();
  const [opened, setOpened] = useState<ReturnType<typeof identity> | null>(null);
  const open = table.seats.findIndex((place) => identity(place) === opened);
  useLayoutEffect(() => void (open < 0 && setOpened(null)), [open]);
  const [sharing, setSharing] = useState(false);
  const linkOf = (seat: number | null) => locals.find((link) => seat !== null && link.me.value.seat === seat);
  return (
    <>
      <ol class="places">
        {table.seats.map((place, seat) => {
          const Tag = hosting || linkOf(seat) ? "button" : "div";
          const tags = [
            linkOf(seat) && t(locals.length > 1 ? "app-on-this-device" : "app-you"),
            seat === table.host && t("app-host"),
            place.away && t("app-away"),
            place.stand_in && t("app-standing-in"),
            place.name === null && t("app-bot-of-level", { level: t(`app-level-${place.level}`) }),
            place.name === null && t(`cast-temper-${place.temper}`),
          ];
          return (
            <li key={seat} data-about={identity(place)}>
              <Tag
                class="place"
                data-free={place.name === null}
                onClick={Tag === "div" ? undefined : () => setOpened(identity(place))}
              >
                <Art of={portraitOf(ui, place, seat)} class="portrait" />
                <span class="grow">
                  <bdi class="place-name clip">{nameAtTable(table, place)}</bdi>
                  <span class="place-tags">{tags.filter(Boolean).join(" · ")}</span>
                </span>
                {seat === table.host && <Icon name="crown" />}
              </Tag>
            </li>
          );
        })}
      </ol>
      {mine !== null && !whyNoSeat(table) && (
        <Button icon="plus" tone="quiet" onClick={() => setSharing(true)}>
          {t("app-share-device")}
        </Button>
      )}
      {sharing && (
        <Sheet title={t("app-share-device")} onClose={() => setSharing(false)}>
          <p class="muted small">{t("app-share-device.does")}</p>
          <SeatForm code={table.code} onSeated={() => setSharing(false)} />
        </Sheet>
      )}
      {open >= 0 && (hosting || linkOf(open)) && (
        <SeatSheet key={opened} seat={open} own={linkOf(open)} onClose={() => setOpened(null)} />
      )}
    </>
  );
}

/** Between games: a bot that stood in for somebody on this device would play the next game too. */
export function StandIns() {
  const { table, locals } = useRoom();
  return (
    <>
      {locals.map((link) => {
        const { seat } = link.me.value;
        const place = table.seats[seat ?? -1];
        if (seat === null || !place?.stand_in) return null;
        return (
          <div class="stands-in panel row" key={link.token}>
            <p class="grow small">
              {t(locals.length > 1 ? "app-stands-in-next" : "app-stands-in-next.me", { name: place.name ?? "" })}
            </p>
            <Button onClick={() => link.send({ type: "stand_in", seat, person: place.person, on: false })}>
              {t("app-take-back")}
            </Button>
          </div>
        );
      })}
    </>
  );
}
