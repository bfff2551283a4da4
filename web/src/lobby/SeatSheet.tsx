import { useState } from "preact/hooks";
import { myName } from "../app/device";
import { CHARACTERS, castId, nameAtTable, portraitOf } from "../app/games";
import { useAttempt, useLoaded } from "../app/hooks";
import { Problem } from "../app/Page";
import { routes } from "../app/routes";
import { Art } from "../art";
import type { Command, Level, Ticket } from "../generated/protocol";
import { complain, explain } from "../net/api";
import type { Link } from "../net/link";
import { address, server } from "../net/server";
import { transport } from "../net/transport";
import { useRoom } from "../table/room";
import { has, t } from "../text";
import { Button, MenuItem } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Form, TextField } from "../ui/fields";
import { Sheet } from "../ui/Sheet";
import { LevelSwitch } from "./Options";
import { inOrder, useAhead } from "./orders";
import { AddressPicker, CopyLink, QrCode } from "./Share";
import { leaveSeat } from "./seat";

interface SeatSheetProps {
  seat: number;
  /** The seat's own link, if its player uses this device. */
  own?: Link;
  onClose: () => void;
}

/** All that its owner or the host can do to a seat. */
export function SeatSheet({ seat, own, onClose }: SeatSheetProps) {
  const room = useRoom();
  const { table, hosting } = room;
  const [step, setStep] = useState<"remove" | "move" | null>(null);
  const place = table.seats[seat];
  const link = own ?? room.link;
  const [{ at, level }, change] = useAhead(room.link, { at: seat, level: place?.level });
  if (!place) return null;
  const name = nameAtTable(table, place);
  const person = place.name !== null;
  const aim = { seat, person: place.person };
  const between = table.phase !== "playing";
  const finish = (command: Command) => () => inOrder(link, command).then(onClose, complain);
  const shift = (by: number) => () => {
    const order = table.seats.map((_, each) => each);
    const to = (at + by + order.length) % order.length;
    [order[at], order[to]] = [to, at];
    change({ at: to }, { type: "reorder", order });
  };
  const setLevel = (next: Level) => {
    const command: Command = { type: "dress", seat: at, level: next };
    if (hosting || link === room.link) change({ level: next }, command);
    else link.send(command);
  };
  return (
    <Sheet title={name} onClose={onClose}>
      {between && own && <Rename link={own} seat={seat} name={name} />}
      {between && (own || !person) && <Characters link={link} seat={seat} />}
      {server.value.games.find(({ id }) => id === room.table.setup.game)?.levels && (
        <LevelSwitch label={t(person ? "app-stand-in-level" : "app-level")} value={level} onChange={setLevel} />
      )}
      <div class="menu">
        {hosting && between && (
          <>
            <MenuItem icon="up" onClick={shift(-1)} note={t("app-seat-number", { number: at + 1 })}>
              {t("app-seat-earlier")}
            </MenuItem>
            <MenuItem icon="down" onClick={shift(1)}>
              {t("app-seat-later")}
            </MenuItem>
          </>
        )}
        {!between && person && !own && place.away && !place.stand_in && (
          <MenuItem icon="bot" onClick={finish({ type: "stand_in", ...aim, on: true })}>
            {t("app-stand-in-for", { name })}
          </MenuItem>
        )}
        {own && place.stand_in && (
          <MenuItem icon="person" onClick={finish({ type: "stand_in", ...aim, on: false })}>
            {t("app-take-back")}
          </MenuItem>
        )}
        {hosting && person && seat !== table.host && (
          <MenuItem
            icon="crown"
            onClick={() => inOrder(room.link, { type: "pass_host", ...aim }).then(onClose, complain)}
          >
            {t("app-make-host")}
          </MenuItem>
        )}
        {(person || !between) && !transport.local && (
          <MenuItem icon="phone" onClick={() => setStep("move")}>
            {t(person ? "app-move-seat" : "app-give-seat")}
          </MenuItem>
        )}
        {person && (
          <MenuItem icon="leave" onClick={() => setStep("remove")}>
            {t(own ? "app-leave" : "app-remove")}
          </MenuItem>
        )}
      </div>
      {step === "move" && <MoveSeat link={link} seat={seat} onClose={() => setStep(null)} />}
      {step === "remove" && (
        <Confirm
          title={t(own ? "app-leave.ask" : "app-remove.ask", { name })}
          action={t(own ? "app-leave" : "app-remove")}
          onConfirm={own ? () => leaveSeat(own) : finish({ type: "remove", ...aim })}
          onClose={() => setStep(null)}
        >
          <p>{t("app-remove.does")}</p>
          {own && place.total > 0 && table.played < table.setup.games && <p>{t("app-leave.points")}</p>}
        </Confirm>
      )}
    </Sheet>
  );
}

function Rename({ link, seat, name }: { link: Link; seat: number; name: string }) {
  const [typed, setTyped] = useState(name);
  const { attempt, problem } = useAttempt();
  const rename = async () => {
    await inOrder(link, { type: "dress", seat, name: typed });
    // He has his points back under this name, should he leave.
    if (myName.peek().trim() === name) myName.value = typed;
  };
  return (
    <Form onSubmit={() => attempt(rename)}>
      <div class="row">
        <TextField bare holds="name" label={t("app-your-name")} value={typed} onChange={setTyped} />
        <Button>{t("app-rename")}</Button>
      </div>
      <Problem>{problem}</Problem>
    </Form>
  );
}

function Characters({ link, seat }: { link: Link; seat: number }) {
  const { table, ui } = useRoom();
  const { seats, setup } = table;
  const current = seats[seat]?.character;
  const about = current && `${castId(setup.game, current)}.does`;
  return (
    <fieldset>
      <legend class="label">{t("app-character")}</legend>
      <div class="characters">
        {CHARACTERS.map((character) => (
          <button
            type="button"
            key={character}
            aria-pressed={character === current}
            disabled={character !== current && seats.some((each) => each.name !== null && each.character === character)}
            onClick={() => link.send({ type: "dress", seat, character })}
          >
            <Art of={portraitOf(ui, { name: null, character }, seat)} class="portrait" />
            {t(castId(setup.game, character))}
          </button>
        ))}
      </div>
      {about && has(about) && <p class="muted small">{t(about)}</p>}
    </fieldset>
  );
}

export function MoveSeat({ link, seat, onClose }: { link: Link; seat: number; onClose: () => void }) {
  const { value, error } = useLoaded(() => link.call<Ticket>("tickets", { seat }), [link]);
  const url = value && address() + routes.move(link.code, value.ticket);
  return (
    <Sheet title={t("app-move-seat")} onClose={onClose}>
      <Problem>{error ? explain(error) : ""}</Problem>
      {url && (
        <>
          <div class="ticket">
            <QrCode link={url} />
            <div>
              <p>{t("app-move-seat.does")}</p>
            </div>
          </div>
          <CopyLink link={url} />
          <AddressPicker />
        </>
      )}
    </Sheet>
  );
}
