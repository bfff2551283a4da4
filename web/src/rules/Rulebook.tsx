import { useState } from "preact/hooks";
import { useTheme, useTitle } from "../app/hooks";
import { Loading, Page } from "../app/Page";
import { Poster } from "../app/Poster";
import { routes } from "../app/routes";
import { optionsInForce, packsIn, useRuleset } from "../app/ruleset";
import { Art, type ArtName } from "../art";
import { server } from "../net/server";
import { changesOf, changesTold, type Rule, rulebook, t } from "../text";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { search } from "./search";

function HouseNotes({ notes }: { notes: readonly string[] }) {
  return (
    <>
      {notes.map((words) => (
        <p key={words} class="ruling house-note">
          <b>{t("house-rule")}</b> {words}
        </p>
      ))}
    </>
  );
}

/** What the house rules have changed on a card. */
export function CardChanges({ of }: { of: ArtName }) {
  const [game = "", ...path] = of.split("/");
  return <HouseNotes notes={changesOf(game, path.join("-"))} />;
}

/** All that the house rules in force have changed, or the first `most` lines of it. */
export function Changes({ game, most = Infinity }: { game: string; most?: number }) {
  const lines = changesTold(game);
  const shown = lines.length > most ? lines.slice(0, most - 1) : lines;
  return (
    <ul class="changes small" aria-label={t("app-house-rules")}>
      {shown.map((line) => (
        <li key={line}>{line}</li>
      ))}
      {shown !== lines && <li>{t("app-house-more", { count: lines.length - shown.length })}</li>}
    </ul>
  );
}

export function Passage({ paragraphs, rulings, house = [] }: Pick<Rule, "paragraphs" | "rulings"> & Partial<Rule>) {
  return (
    <>
      <HouseNotes notes={house} />
      {paragraphs.map((words) => (
        <p key={words}>{words}</p>
      ))}
      {rulings.map((words) => (
        <p key={words} class="ruling">
          <b>{t("rule-ruling")}</b> {words}
        </p>
      ))}
    </>
  );
}

export function RuleText({ rule }: { rule: Rule }) {
  return (
    <div class="rule">
      {rule.art && <Art of={rule.art as ArtName} />}
      <div class="grow">
        <h3>
          {rule.title} {rule.number && <span class="tag">{rule.number}</span>}
        </h3>
        <Passage {...rule} />
      </div>
    </div>
  );
}

/** The options that this table plays with. */
export function TableOptions({ game, options }: { game: string; options: Readonly<Record<string, unknown>> }) {
  const switches = Object.keys(options).filter((name) => options[name] === true);
  const chosen = [
    ...switches.map((name) => `${game}-option-${name}`),
    ...packsIn(options).map((name) => `${game}-pack-${name}`),
    ...(changesTold(game).length > 0 ? ["app-house-rules"] : []),
  ];
  return (
    <div class="table-options">
      <h3 class="label">{t("app-table-options")}</h3>
      {chosen.length === 0 && <p class="small">{t("app-no-options")}</p>}
      {chosen.map((id) => (
        <p key={id} class="small">
          <b>{t(id)}</b> {t(`${id}.does`)}
        </p>
      ))}
      <Changes game={game} />
    </div>
  );
}

export function Rulebook({ game }: { game: string }) {
  const [typed, setTyped] = useState("");
  const sought = typed.trim();
  const chapters = sought ? search(game, sought) : rulebook(game);
  return (
    <div class="rulebook stack">
      <div class="row">
        <TextField bare label={t("app-search-rules")} value={typed} onChange={setTyped} />
      </div>
      {chapters.length === 0 && <p role="status">{t("app-nothing-found")}</p>}
      {chapters.map((chapter, place) => (
        <details key={chapter.title} open={!!sought || place === 0}>
          <summary>
            <h2 class="grow">{chapter.title}</h2>
            <Icon name="down" />
          </summary>
          <div class="stack">
            <Passage {...chapter} />
            {chapter.rules.map((rule) => (
              <RuleText key={rule.number + rule.title} rule={rule} />
            ))}
          </div>
        </details>
      ))}
      <p class="ruling muted small">
        <b>{t("rule-ruling")}</b> {t("rule-ruling.does")}
      </p>
      <PrintLink game={game} />
    </div>
  );
}

function PrintLink({ game }: { game: string }) {
  const options = optionsInForce.value;
  const whole = server.value.games.find(({ id }) => id === game)?.printed;
  if (!whole && packsIn(options).length === 0) return null;
  return (
    <Button icon="cards" href={routes.print(game, options)}>
      {t(whole ? "app-print" : "app-print.packs")}
    </Button>
  );
}

export function RulesPage({ game }: { game: string }) {
  const { stale, error } = useRuleset(game);
  const title = t("app-rules-of", { game: t(`game-${game}.short`) });
  useTheme(game);
  useTitle(title);
  if (stale || error) return <Loading error={error} />;
  return (
    <Page title={title}>
      <div class="rules-page stack">
        <Poster game={game} />
        <Rulebook game={game} />
      </div>
    </Page>
  );
}
