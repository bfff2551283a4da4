import { useState } from "preact/hooks";
import { wonBy } from "../app/games";
import { useTitle, wide } from "../app/hooks";
import { Page } from "../app/Page";
import { routes } from "../app/routes";
import { transport } from "../net/transport";
import { Passage, Rulebook } from "../rules/Rulebook";
import { Chat, useUnread } from "../table/Chat";
import { StartButton } from "../table/Ending";
import { MenuButton } from "../table/Menu";
import { useRoom } from "../table/room";
import { Standings } from "../table/Standings";
import { rulebook, t } from "../text";
import { Button, IconButton, MenuItem } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { Help } from "./Help";
import { Seats, StandIns } from "./Seats";
import { GameSettings, HouseSettings, SeatCount, TableSettings } from "./Settings";
import { Invite } from "./Share";

export function Lobby() {
  const { table, hosting } = useRoom();
  const [chatting, setChatting] = useState(false);
  const unread = useUnread(chatting);
  useTitle(table.code);
  const tools = (
    <>
      {!transport.local && (
        <IconButton icon="chat" label={t("app-chat")} dot={unread} onClick={() => setChatting(true)} />
      )}
      <MenuButton />
    </>
  );
  const primer = <Primer game={table.setup.game} />;
  // A host with one column needs his settings sooner.
  const primerLast = hosting && !wide.value;
  return (
    <Page title={t(`game-${table.setup.game}.short`)} tools={tools} footer={<StartButton />}>
      <div class="lobby">
        <div class="stack">
          <StandIns />
          {/* A guest has nothing to scroll for, and must not miss it. */}
          {!hosting && <HouseSettings />}
          {!transport.local && (
            <section class="stack" aria-label={t("app-invite")}>
              <Invite code={table.code} />
              <Help />
            </section>
          )}
          <Company />
          {!primerLast && primer}
        </div>
        <div class="stack">
          <section class="panel stack">
            <h2>{t("app-game")}</h2>
            <GameSettings />
          </section>
          {hosting && <HouseSettings />}
          <section class="panel stack">
            <h2>{t("app-table-settings")}</h2>
            <TableSettings />
          </section>
          {primerLast && primer}
        </div>
      </div>
      {chatting && (
        <Sheet tall title={t("app-chat")} onClose={() => setChatting(false)}>
          <Chat />
        </Sheet>
      )}
    </Page>
  );
}

function Company() {
  const { table, seat, hosting } = useRoom();
  const last = table.past[table.past.length - 1];
  const people = table.seats.filter(({ name }) => name !== null).length;
  return (
    <section class="panel stack">
      <div>
        <div class="row">
          <h2 class="grow">{t("app-players")}</h2>
          {seat !== null && <p class="muted small">{t(hosting ? "app-tap-a-seat.host" : "app-tap-a-seat")}</p>}
        </div>
        <p class="muted small" role="status">
          {t("app-company", { people, bots: table.seats.length - people })}
        </p>
      </div>
      <SeatCount />
      <Seats />
      {last && (
        <div class="menu">
          <MenuItem icon="trophy" href={routes.replay(last.id)} note={wonBy(last)}>
            {t("app-last-game")}
          </MenuItem>
        </div>
      )}
      {table.setup.games > 1 && table.played > 0 && <Standings />}
    </section>
  );
}

/** The game in three paragraphs, to read while the others arrive. */
function Primer({ game }: { game: string }) {
  const [reading, setReading] = useState(false);
  const [idea] = rulebook(game);
  return (
    <section class="primer panel stack">
      <h2>{t("app-primer")}</h2>
      {idea && <Passage {...idea} />}
      <p class="muted">{t("app-primer.does")}</p>
      <Button icon="book" onClick={() => setReading(true)}>
        {t("app-all-rules")}
      </Button>
      {reading && (
        <Sheet tall title={t("app-rules")} onClose={() => setReading(false)}>
          <Rulebook game={game} />
        </Sheet>
      )}
    </section>
  );
}
