import { portraitOf } from "../app/games";
import { useTitle } from "../app/hooks";
import { LanguageButton } from "../app/Page";
import { routes } from "../app/routes";
import { Art, Scene } from "../art";
import { Changes } from "../rules/Rulebook";
import { useRoom } from "../table/room";
import { Standings } from "../table/Standings";
import { t } from "../text";
import { IconButton } from "../ui/Button";
import { Ticket } from "./Share";
import { Terms } from "./Terms";

/** A TV cannot be scrolled, and every phone has the whole list. */
const MOST_CHANGES = 5;

/** To this device's seat, or to the page where it can take one. */
export function LeaveTv() {
  return <IconButton icon="back" label={t("app-tv-leave")} href={routes.table(useRoom().table.code)} />;
}

/** The lobby on a big screen: how to join, and who has. */
export function TvLobby() {
  const { table, ui } = useRoom();
  useTitle(table.code);
  return (
    <main class="tv-lobby">
      <Scene game={table.setup.game} />
      <div class="row">
        <LeaveTv />
        <h1 class="grow">{t(`game-${table.setup.game}`)}</h1>
        <LanguageButton />
      </div>
      <div class="tv-middle">
        <div class="stack">
          <Ticket code={table.code} />
          <Terms />
          <Changes game={table.setup.game} most={MOST_CHANGES} />
        </div>
        {table.setup.games > 1 && table.played > 0 && (
          <div class="tv-standings panel">
            <h2 class="spoken">{t("app-standings")}</h2>
            <Standings />
          </div>
        )}
      </div>
      <ol class="tv-company" aria-label={t("app-players")}>
        {table.seats.map((place, seat) => (
          <li key={seat} data-free={place.name === null}>
            <Art of={portraitOf(ui, place, seat)} class="portrait" />
            <bdi class="clip">{place.name ?? t("app-free-seat")}</bdi>
          </li>
        ))}
      </ol>
    </main>
  );
}
