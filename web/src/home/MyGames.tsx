import { useEffect, useState } from "preact/hooks";
import { dropSeat, myGames, myTables, noteTable } from "../app/device";
import { wonBy } from "../app/games";
import { go, routes } from "../app/routes";
import { myResults } from "../career/results";
import { tally } from "../career/tally";
import type { SeatsEye } from "../generated/protocol";
import { call, refusedAs } from "../net/api";
import { transport } from "../net/transport";
import { openedFile } from "../replay/source";
import { has, language, t } from "../text";
import { Button, MenuItem } from "../ui/Button";
import { Icon } from "../ui/Icon";

const FIRST_FEW = 3;
const LOOK_EVERY_MS = 10_000;

function useFirstFew<T>(all: readonly T[]) {
  const [expanded, setExpanded] = useState(false);
  const more = !expanded && all.length > FIRST_FEW && (
    <Button tone="quiet" onClick={() => setExpanded(true)}>
      {t("app-show-all", { count: all.length })}
    </Button>
  );
  return [expanded ? all : all.slice(0, FIRST_FEW), more] as const;
}

/** The server may no longer have the game. */
const titleOf = (game: string) => (has(`game-${game}`) ? t(`game-${game}.short`) : game);

const when = (time: number) =>
  new Date(time).toLocaleString(language.value, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** A game may have begun or ended, or its table been deleted. A look `asSeat` counts as being at the table. */
function refresh(code: string, token: string, asSeat: boolean) {
  call<SeatsEye>(`tables/${code}/view`, { token: asSeat ? token : null }).then(
    ({ table, seat }) => noteTable(table, seat),
    (error: unknown) => refusedAs(error, "no_table", "bad_token") && dropSeat(code, token),
  );
}

export function RunningTables() {
  const running = Object.entries(myTables.value)
    .filter(([, table]) => table.game && (table.phase !== "over" || table.company))
    .sort(([, a], [, b]) => b.seen - a.seen);
  const [shown, more] = useFirstFew(running);
  useEffect(() => {
    // Nobody else can change them, and taking them up would hold up the next deal.
    if (transport.local) return;
    for (const [code, { tokens }] of shown) refresh(code, tokens[0] ?? "", true);
    const timer = setInterval(() => {
      for (const [code, { tokens, company }] of shown)
        if (company && !document.hidden) refresh(code, tokens[0] ?? "", false);
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [shown.length]);
  if (running.length === 0) return null;
  return (
    <section>
      <h2 class="label">{t("app-running-games")}</h2>
      <div class="menu">
        {shown.map(([code, { game, phase, seen, daily, practice }]) => (
          <MenuItem
            key={code}
            icon="play"
            href={routes.table(code)}
            note={`${t(`app-phase-${phase}`)} · ${when(seen)}`}
          >
            {titleOf(game ?? "")} · {daily ? t("app-daily") : practice ? t("app-practice.title") : code}
          </MenuItem>
        ))}
        {more}
      </div>
    </section>
  );
}

export function PastGames() {
  const [shown, more] = useFirstFew(myGames.value);
  const total = tally(myResults());
  const open = (file: File | undefined) => {
    if (!file) return;
    openedFile.value = file;
    go(routes.file);
  };
  return (
    <section>
      <h2 class="label">{t("app-past-games")}</h2>
      <div class="menu">
        <MenuItem icon="cards" href={routes.career()} note={total.games > 0 ? t("app-career-wins", { ...total }) : ""}>
          {t("app-career")}
        </MenuItem>
        {shown.map((past) => (
          <MenuItem key={past.id} icon="trophy" href={routes.replay(past.id)} note={wonBy(past)}>
            {titleOf(past.game)} · {when(past.ended)}
          </MenuItem>
        ))}
        {more}
        <label class="menu-item file-picker">
          <Icon name="file" />
          {t("app-open-record")}
          <input type="file" onChange={(event) => open(event.currentTarget.files?.[0])} />
        </label>
      </div>
    </section>
  );
}
