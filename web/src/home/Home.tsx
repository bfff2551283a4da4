import { useState } from "preact/hooks";
import { codeIn, routeIn } from "../app/code";
import { useAttempt, useTheme, useTitle } from "../app/hooks";
import { LanguageButton, Problem } from "../app/Page";
import { Poster } from "../app/Poster";
import { go, routes } from "../app/routes";
import { useRestoring } from "../app/ruleset";
import { logoUrl } from "../art";
import { today, triesAt } from "../daily/days";
import type { GameInfo } from "../generated/protocol";
import { call } from "../net/api";
import { server } from "../net/server";
import { transport } from "../net/transport";
import { slot } from "../site/slot";
import { t } from "../text";
import { Button, IconButton } from "../ui/Button";
import { Form, TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { PastGames, RunningTables } from "./MyGames";
import { NewTable } from "./NewTable";
import { aloneSettings, openTable, type Way } from "./open";

export function Home() {
  useTitle();
  useTheme(undefined);
  useRestoring();
  return (
    <div class="home stack">
      <div class="sky" />
      <header class="row wrap">
        <img class="home-logo" src={logoUrl} alt="" />
        <div class="grow">
          <h1>{t("app-name")}</h1>
          <p class="muted small">{t("app-tagline")}</p>
        </div>
        <LanguageButton />
        {!transport.local && <JoinByCode />}
      </header>
      <main class="stack">
        <RunningTables />
        <div class="posters">
          {server.value.games.map((game) => (
            <Offer key={game.id} game={game} />
          ))}
        </div>
        <PastGames />
      </main>
      {slot.HomeNote && <slot.HomeNote />}
      <footer class="muted small">{t("app-credits")}</footer>
    </div>
  );
}

function JoinByCode() {
  const [typed, setTyped] = useState("");
  const { attempt, problem } = useAttempt();
  const [blank, setBlank] = useState(false);
  const join = () => {
    const [code, route] = [codeIn(typed), routeIn(typed)];
    if (route) return go(route);
    setBlank(!code);
    if (code) void attempt(() => call(`tables/${code}/view`).then(() => go(routes.table(code))));
  };
  return (
    <Form onSubmit={join} class="home-join stack">
      <div class="row">
        <TextField bare holds="code" label={t("app-code")} value={typed} onChange={setTyped} />
        <Button>{t("app-join")}</Button>
      </div>
      <Problem>{blank ? t("app-code-needed") : problem}</Problem>
    </Form>
  );
}

function Offer({ game }: { game: GameInfo }) {
  const [asking, setAsking] = useState<Way | null>(null);
  const { attempt, problem } = useAttempt();
  const title = t(`game-${game.id}`);
  const begin = (way: Way) => () => {
    // House rules are never played unseen.
    if (way === "friends" || server.value.password || (way === "alone" && aloneSettings(game).options.house))
      setAsking(way);
    else void attempt(() => openTable(way, game));
  };
  const corners = (
    <>
      <IconButton icon="book" label={t("app-rules-of", { game: title })} href={routes.rules(game.id)} />
      <DailyLink game={game.id} />
    </>
  );
  return (
    <Poster game={game.id} corner={corners}>
      <p class="muted">
        <span class="tag">{t("app-player-range", { min: game.min_players, max: game.max_players })}</span>{" "}
        {t(`game-${game.id}.does`)}
      </p>
      <div class="poster-ways row">
        {game.guide && <Button onClick={begin("guided")}>{t("app-way-guided")}</Button>}
        <span class="poster-alone">
          <Button onClick={begin("alone")}>{t("app-way-alone")}</Button>
          <IconButton icon="settings" label={t("app-alone-settings")} onClick={() => setAsking("alone")} />
        </span>
        <Button onClick={begin("friends")} tone="primary">
          {t(transport.local ? "app-site-way-friends" : "app-way-friends")}
        </Button>
      </div>
      <Problem>{problem}</Problem>
      {asking && <NewTable game={game} way={asking} onClose={() => setAsking(null)} />}
    </Poster>
  );
}

function DailyLink({ game }: { game: string }) {
  const played = !!triesAt(game, today()).value.outcome;
  return (
    <a class="poster-daily" href={routes.daily(game)} aria-label={played ? t("app-daily.played") : undefined}>
      <span class="row">
        <Icon name={played ? "check" : "calendar"} />
        {t("app-daily")}
      </span>
    </a>
  );
}
