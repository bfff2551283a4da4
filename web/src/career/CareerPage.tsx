import { useEffect } from "preact/hooks";
import { useLoaded, useTheme, useTitle } from "../app/hooks";
import { Page, Problem } from "../app/Page";
import { Poster } from "../app/Poster";
import { routes } from "../app/routes";
import { loadRuleset, useRestoring } from "../app/ruleset";
import type { Against, GameInfo } from "../generated/protocol";
import { Card } from "../kit/Card";
import { optionName } from "../lobby/Options";
import { explain } from "../net/api";
import { server } from "../net/server";
import { has, script, t } from "../text";
import { Segments, Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { fetchMissingCards, myResults, type Result } from "./results";
import { type Family, families, tally } from "./tally";
import "./career.css";

const LATELY = 10;
const FIT_SIDE_BY_SIDE = 3;
const OPPONENTS: readonly Against[] = ["easy", "normal", "hard", "expert", "people"];

/** His record in one game: the one named, or else the one that he played last. */
export default function CareerPage({ game: named }: { game: string }) {
  const { games } = server.value;
  const results = myResults();
  const wanted = named || results[results.length - 1]?.game;
  const game = games.find(({ id }) => id === wanted) ?? games[0];
  useTitle(t("app-career"));
  useTheme(game?.id);
  useEffect(() => void fetchMissingCards(), []);
  if (!game) return null;
  const own = results.filter((result) => result.game === game.id);
  const choice = {
    label: t("app-career-game"),
    value: game.id,
    among: games.map(({ id }) => [id, t(`game-${id}.short`)] as const),
    onChange: (id: string) => location.replace(routes.career(id)),
  };
  return (
    <Page title={t("app-career")}>
      <div class="career stack">
        {games.length > FIT_SIDE_BY_SIDE ? <Select {...choice} /> : <Segments bare {...choice} />}
        <Poster game={game.id}>
          {own.length > 0 ? <Wins game={game} results={own} /> : <p class="muted">{t("app-career-none")}</p>}
        </Poster>
        <Album game={game} results={own} />
        <section class="career-rules panel stack muted small">
          <h2 class="label">{t("app-career-rules")}</h2>
          {t("app-career-rules.text")
            .split("\n")
            .map((line) => (
              <p key={line}>{line}</p>
            ))}
        </section>
      </div>
    </Page>
  );
}

interface PartProps {
  game: GameInfo;
  results: readonly Result[];
}

function Wins({ game, results }: PartProps) {
  // Without bots of its own a game has no levels to beat.
  const opponents = new Set([...(game.levels ? OPPONENTS : []), ...results.flatMap(({ against }) => against ?? [])]);
  return (
    <>
      <div class="row wrap">
        <p class="career-total grow">{t("app-career-wins", { ...tally(results) })}</p>
        <ol class="career-lately" aria-label={t("app-career-lately")}>
          {results.slice(-LATELY).map(({ id, won }) => (
            <li key={id} data-won={won}>
              <span class="spoken">{t(won ? "app-career-lately.won" : "app-career-lately.lost")}</span>
            </li>
          ))}
        </ol>
      </div>
      <ul class="career-opponents" aria-label={t("app-career-against")}>
        {[...opponents].map((against) => {
          const { games, wins } = tally(results.filter((result) => result.against === against));
          return (
            <li key={against} data-against={against} data-won={wins > 0}>
              <Icon name={wins > 0 ? "trophy" : against === "people" ? "person" : "bot"} />
              <b>{t(against === "people" ? "app-career-people" : `app-level-${against}`)}</b>
              {games > 0 ? t("app-career-won", { games, wins }) : t("app-career-not-yet")}
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Album({ game, results }: PartProps) {
  const { id, packs } = game;
  useRestoring();
  // Not all packs can lie on one table.
  const { stale, error } = useLoaded(
    () => loadRuleset(id, packs.length > 0 ? { packs } : {}).catch(() => loadRuleset(id)),
    [id],
  );
  if (error) return <Problem>{explain(error)}</Problem>;
  if (stale) return null;
  return (
    <>
      {families(script(id), results).map((family) => (
        <Shelf key={family.name} game={game} family={family} />
      ))}
    </>
  );
}

function Shelf({ game, family: { name, role, cards } }: { game: GameInfo; family: Family }) {
  const title = [`${game.id}-family-${name}`, `${game.id}-chapter-${name}s`].find(has);
  const count = { played: cards.filter(({ games }) => games > 0).length, all: cards.length };
  const needsOption = count.played === 0 && game.options[`${name}s`] === false;
  return (
    <section class="career-family panel stack" data-family={name}>
      <header class="row">
        <h2 class="grow">{title ? t(title) : name}</h2>
        <p class="small" data-complete={count.played === count.all}>
          {count.played === count.all ? t("app-career-all", count) : t("app-career-played", count)}
        </p>
      </header>
      {needsOption && <p class="muted small">{t("app-career-option", { option: optionName(game.id, `${name}s`) })}</p>}
      <ul class="career-cards">
        {cards.map(({ id, games, wins }) => (
          <li key={id} data-card={id} data-played={games > 0} data-won={role && wins > 0}>
            <Card of={`${game.id}/${name}/${id}`} />
            {games === 0 && <span class="spoken">{t("app-career-not-yet")}</span>}
            {games > 0 && role && <small>{t("app-career-won", { games, wins })}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}
