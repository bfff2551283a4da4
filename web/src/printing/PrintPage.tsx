import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLoaded, useTheme } from "../app/hooks";
import { Loading, Notice, Page } from "../app/Page";
import { goBack, routes } from "../app/routes";
import { type Options, packsIn, useRuleset } from "../app/ruleset";
import type { Sheets } from "../generated/protocol";
import { explainHouse } from "../house/asking";
import { call, refusedAs } from "../net/api";
import { server } from "../net/server";
import { Recall } from "../replay/Recall";
import { Changes } from "../rules/Rulebook";
import { language, sentences, t } from "../text";
import { Button } from "../ui/Button";
import { Segments, Toggle } from "../ui/fields";
import { stored } from "../ui/stored";
import { fill } from "./fill";
import "../../../src/nightcoach/printing/sheets.css";
import "./printing.css";

const paper = stored("paper", /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4");

function optionsIn(link: string): Options | undefined {
  try {
    return { ...JSON.parse(decodeURIComponent(link || "{}")) };
  } catch {
    return undefined;
  }
}

/** `options` are as `routes.print` writes them. */
export default function PrintPage({ game, options }: { game: string; options: string }) {
  const read = optionsIn(options);
  return (
    <>
      {read ? <Printing game={game} options={read} /> : <Refused why={t("app-print-bad-link")} />}
      <Recall title={t("app-print")} />
    </>
  );
}

function Refused({ why }: { why: string }) {
  return (
    <Notice says={why}>
      <Button href={routes.home}>{t("app-home")}</Button>
    </Notice>
  );
}

function Printing({ game, options }: { game: string; options: Options }) {
  const whole = server.value.games.find(({ id }) => id === game)?.printed;
  const extents = [...(whole ? ["full", "light"] : []), ...(packsIn(options).length > 0 ? ["packs"] : [])];
  const [extent, setExtent] = useState(extents[0] ?? "full");
  const [backs, setBacks] = useState(true);
  const words = useRuleset(game, options);
  const body = { options, paper: paper.value, extent, backs };
  const ask = () => call<Sheets>(`parts/${encodeURIComponent(game)}/sheets`, { body });
  const { value: sheets, error, stale, retry } = useLoaded(ask, [JSON.stringify(body)]);
  useTheme(game);
  if (refusedAs(error, "bad_setup")) return <Refused why={explainHouse(game, error)} />;
  if (!sheets || words.stale || words.error) {
    return <Loading error={error ?? words.error} retry={error ? retry : words.retry} />;
  }

  const pages = sheets.html.split('class="print-leaf"').length - 1;
  const footer = (
    <>
      <Button onClick={goBack}>{t("app-back")}</Button>
      <Button tone="primary" disabled={stale} note={t("app-print-pages", { pages })} onClick={() => print()}>
        {t("app-print-now")}
      </Button>
    </>
  );
  return (
    <Page title={t(whole ? "app-print" : "app-print.packs")} footer={footer}>
      <div class="print-advice narrow panel stack">
        {extents.length > 1 && (
          <Segments
            label={t("app-print-extent")}
            value={extent}
            among={extents.map((each) => [each, t(`app-print-${each}`)])}
            onChange={setExtent}
          />
        )}
        <p class="muted small">{t(`app-print-${extent}.does`)}</p>
        <Segments
          label={t("app-print-paper")}
          value={paper.value}
          among={["a4", "letter"].map((each) => [each, t(`print-paper-${each}`)])}
          onChange={(each) => (paper.value = each)}
        />
        <Toggle label={t("app-print-backs")} value={backs} onChange={setBacks} />
        <p class="muted small">
          {sentences([t("print-advice", { paper: t(`print-paper-${paper.value}`) }), backs && t("print-advice.backs")])}
        </p>
        <Changes game={game} />
      </div>
      <Preview game={game} html={sheets.html} />
    </Page>
  );
}

function Preview({ game, html }: { game: string; html: string }) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (root.current && fill(root.current, game, html)), [html, language.value]);
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-printing", true);
    return () => document.documentElement.removeAttribute("data-printing");
  }, []);
  return <div class="print-preview" aria-hidden="true" ref={root} />;
}
