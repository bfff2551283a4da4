import { useState } from "preact/hooks";
import { nameAtTable } from "../app/games";
import type { Configure, Level } from "../generated/protocol";
import { HouseRules } from "../house/HouseRules";
import { houseIn, isPrinted } from "../house/house";
import { server } from "../net/server";
import { transport } from "../net/transport";
import { useRoom } from "../table/room";
import { WipeStandings } from "../table/Standings";
import { has, t } from "../text";
import { Button } from "../ui/Button";
import { Segments, Select, Stepper, Toggle } from "../ui/fields";
import { LevelSwitch, optionNote, Switches } from "./Options";
import { useAhead } from "./orders";

const MOST_GAMES = 20;

const configure = (changes: Omit<Configure, "type">): Configure => ({ type: "configure", ...changes });

/** It stands above the seats, so that it stays under the finger as they come and go. */
export function SeatCount() {
  const { table, hosting, link } = useRoom();
  const [{ players }, change] = useAhead(link, { players: table.seats.length });
  const info = server.value.games.find(({ id }) => id === table.setup.game);
  if (!info || !hosting) return null;
  return (
    <Stepper
      label={t("app-seats")}
      value={players}
      min={Math.max(info.min_players, table.seats.filter(({ name }) => name !== null).length)}
      max={info.max_players}
      onChange={(count) => change({ players: count }, configure({ players: count }))}
    />
  );
}

/** What is agreed before a game. Everyone sees it; the host changes it. */
export function GameSettings() {
  const { table, hosting, link } = useRoom();
  const { setup, seats, played } = table;
  const bots = seats.flatMap(({ name, level }, seat) => (name === null ? [{ seat, level }] : []));
  const [{ game, options, games, level }, change] = useAhead(link, {
    game: setup.game,
    options: setup.options,
    games: setup.games,
    level: bots.every((bot) => bot.level === bots[0]?.level) ? bots[0]?.level : undefined,
  });
  const [wiping, setWiping] = useState<{ games?: number } | null>(null);
  const info = server.value.games.find(({ id }) => id === setup.game);
  if (!info) return null;

  const set = (changes: { options?: typeof options; games?: number }) => change(changes, configure(changes));
  const setGame = (next: string) => next !== game && change({ game: next, options: {} }, configure({ game: next }));
  const setLevel = (next: Level) => change({ level: next }, configure({ level: next }));
  const ongoing = played > 0 && played < setup.games;
  const setGames = (count: number) =>
    setup.games > 1 && played >= setup.games ? setWiping({ games: count }) : set({ games: count });
  const firstNote = optionNote(setup.game, "first");
  return (
    <fieldset class="settings stack" disabled={!hosting}>
      <Segments
        bare
        label={t("app-game")}
        value={game}
        among={server.value.games.map(({ id }) => [id, t(`game-${id}.short`)])}
        onChange={setGame}
      />
      {/* Until the other game has arrived, these are still the old one's. */}
      <fieldset class="settings stack" disabled={game !== setup.game}>
        <Stepper
          label={t("app-tournament-games")}
          value={games}
          min={ongoing ? played + 1 : 1}
          max={MOST_GAMES}
          onChange={setGames}
        />
        <p class="muted small">{t("app-tournament-games-note")}</p>
        {ongoing && hosting && (
          <Button tone="quiet" icon="again" onClick={() => setWiping({})}>
            {t("app-wipe")}
          </Button>
        )}
        {info.levels && bots.length > 0 && <LevelSwitch label={t("app-level")} value={level} onChange={setLevel} />}
        <Select
          label={t(has(`${setup.game}-option-first`) ? `${setup.game}-option-first` : "app-first")}
          value={options.first ?? null}
          among={[[null, t("app-first-random")], ...seats.map((who, seat) => [seat, nameAtTable(table, who)] as const)]}
          onChange={(first) => set({ options: { ...options, first } })}
        />
        {firstNote && <p class="muted small">{firstNote}</p>}
        <Switches game={info} options={options} onChange={(next) => set({ options: next })} />
      </fieldset>
      {wiping && (
        <WipeStandings
          onConfirm={() => change(wiping, configure({ ...wiping, afresh: true }))}
          onClose={() => setWiping(null)}
        />
      )}
    </fieldset>
  );
}

/** How the table's rules differ from the printed ones. A guest sees it only if they do. */
export function HouseSettings() {
  const { table, hosting, link } = useRoom();
  const [{ options }, change] = useAhead(link, { options: table.setup.options });
  const info = server.value.games.find(({ id }) => id === table.setup.game);
  if (!info?.house || (!hosting && isPrinted(houseIn(options)))) return null;
  const onChange = (next: typeof options) => change({ options: next }, configure({ options: next }));
  return (
    <section class="panel stack">
      <h2>{t("app-house-rules")}</h2>
      <HouseRules
        game={info}
        options={options}
        players={table.seats.length}
        onChange={hosting ? onChange : undefined}
      />
    </section>
  );
}

/** What the host can change at any time, but for what must be agreed before the deal. */
export function TableSettings() {
  const { table, hosting, link } = useRoom();
  const [setup, change] = useAhead(link, table.setup);
  const toggle = (name: "chat" | "from_memory" | "locked" | "open_when_out") => (
    <Toggle
      label={t(`app-setting-${name}`)}
      note={t(`app-setting-${name}.does`)}
      value={setup[name]}
      onChange={(on) => change({ [name]: on }, configure({ [name]: on }))}
    />
  );
  return (
    <fieldset class="settings stack" disabled={!hosting}>
      <Segments
        label={t("app-clock")}
        value={setup.clock}
        among={(["off", "relaxed", "brisk"] as const).map((clock) => [clock, t(`app-clock-${clock}`)])}
        onChange={(clock) => change({ clock }, configure({ clock }))}
      />
      <p class="muted small">{t(`app-clock-${setup.clock}.does`)}</p>
      {!transport.local && toggle("chat")}
      {toggle("from_memory")}
      {table.puts_out && (
        <fieldset class="settings" disabled={table.phase === "playing"}>
          {toggle("open_when_out")}
        </fieldset>
      )}
      {!transport.local && toggle("locked")}
    </fieldset>
  );
}
