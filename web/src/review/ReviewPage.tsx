import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLoaded, useTheme } from "../app/hooks";
import { loadGame } from "../app/loading";
import { Loading, Page, Problem } from "../app/Page";
import { goBack, routes } from "../app/routes";
import { useRestoring } from "../app/ruleset";
import type { Review, Summary } from "../generated/protocol";
import { percent } from "../kit";
import { explain } from "../net/api";
import { namesIn } from "../replay/cast";
import { Recall } from "../replay/Recall";
import { loadReplay } from "../replay/source";
import { sentences, t } from "../text";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { Sheet } from "../ui/Sheet";
import { Graph } from "./Graph";
import { Grade, Judged, labelOf, type Reviewed, whenOf } from "./Judged";
import { useReview } from "./source";
import "./review.css";

/** One seat's play in a finished game, by its id or, with an empty id, in the opened file. */
export default function ReviewPage({ id, seat }: { id: string; seat: number }) {
  const loaded = useLoaded(async () => {
    const replay = await loadReplay(id, seat);
    return { replay, ui: await loadGame(replay.game, replay.options) };
  }, []);
  const { replay, ui } = loaded.value ?? {};
  useRestoring();
  useTheme(replay?.game);
  return (
    <>
      {replay && ui ? (
        <Reviewing game={{ id, seat, replay, ui, voice: { game: replay.game, names: namesIn(replay), me: seat } }} />
      ) : (
        <Loading error={loaded.error} retry={loaded.retry} />
      )}
      <Recall title={t("app-review")} />
    </>
  );
}

function Reviewing({ game }: { game: Reviewed }) {
  const { id, seat, voice } = game;
  const { review, error, retry } = useReview(id, seat);
  const [picked, setPicked] = useState<number | null>(null);
  const decision = review?.decisions[picked ?? -1];
  const footer = (
    <>
      <Button onClick={goBack}>{t("app-back")}</Button>
      <Button href={routes.replay(id)}>{t("app-watch-replay")}</Button>
    </>
  );
  return (
    <Page title={t("app-review")} footer={footer}>
      <div class="review">
        <section class="panel stack">
          <header class="review-head row">
            <h2>{t("app-review-graph")}</h2>
            <Select
              bare
              label={t("app-review.whose")}
              value={seat}
              among={voice.names.map((name, each) => [each, t("app-eyes-of", { name })] as const)}
              onChange={(other) => location.replace(routes.review(id, other))}
            />
          </header>
          {review && <Graph review={review} picked={picked} onPick={setPicked} />}
          {review?.summary ? (
            <Sum summary={review.summary} />
          ) : error ? (
            <>
              <Problem>{explain(error)}</Problem>
              <Button onClick={retry}>{t("app-retry")}</Button>
            </>
          ) : (
            <label class="review-working muted small">
              {review
                ? t("app-review.working", { done: review.decisions.length, total: review.total })
                : t("app-loading")}
              <progress max={review?.total} value={review?.decisions.length} />
            </label>
          )}
        </section>
        {review?.summary && <Findings game={game} review={review} summary={review.summary} onPick={setPicked} />}
      </div>
      {decision && (
        <Sheet title={t("app-review")} onClose={() => setPicked(null)}>
          <Judged game={game} decision={decision} />
        </Sheet>
      )}
    </Page>
  );
}

/** Rounded so that the four still add up. */
function Sum({ summary }: { summary: Summary }) {
  const [start = 0, skill = 0, end = 0] = [summary.start, summary.skill, summary.end].map((it) => Math.round(100 * it));
  const signed = (points: number) => `${points < 0 ? "−" : "+"}${Math.abs(points)}%`;
  const luck = end - start - skill;
  const figures = [
    ["start", percent(start / 100), 0],
    ["skill", signed(skill), skill],
    ["luck", signed(luck), luck],
    ["end", end === 100 ? t("app-review-sum.won") : end === 0 ? t("app-review-sum.lost") : percent(end / 100), 0],
  ] as const;
  return (
    <>
      <dl class="review-sum" aria-label={t("app-review-sum")}>
        {figures.map(([name, figure, gain]) => (
          <div key={name}>
            <dt>{t(`app-review-sum.${name}`)}</dt>
            <dd data-sign={Math.sign(gain)}>{figure}</dd>
          </div>
        ))}
      </dl>
      <p class="muted small">
        {sentences([
          t("app-review-sum.does"),
          Math.max(-skill, skill, -luck, luck) > 100 && t("app-review-sum.beyond"),
        ])}
      </p>
    </>
  );
}

interface FindingsProps {
  game: Reviewed;
  review: Review;
  summary: Summary;
  onPick: (place: number) => void;
}

let left = { review: "", top: 0, unfolded: false };

/** Back from a moment that he looked at or tried again, he finds the page as he left it. Give it to the fold. */
function useBookmark(review: string) {
  const fold = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    const [details, page] = [fold.current, fold.current?.closest(".page-body")];
    if (!details || !page) return;
    if (left.review === review) {
      details.open = left.unfolded;
      page.scrollTop = left.top;
    }
    return () => {
      left = { review, top: page.scrollTop, unfolded: details.open };
    };
  }, []);
  return fold;
}

function Findings({ game, review: { decisions }, summary, onPick }: FindingsProps) {
  const costliest = summary.costliest.flatMap((place) => decisions[place] ?? []);
  const bluff = decisions[summary.bluff ?? -1];
  const fold = useBookmark(`${game.id}/${game.seat}`);
  if (decisions.length === 0) return <p class="panel">{t("app-review.none")}</p>;
  return (
    <div class="stack">
      {costliest.length > 0 ? (
        <h2>{t("app-review-costliest", { count: costliest.length })}</h2>
      ) : (
        <p class="panel">{t("app-review-costliest.none")}</p>
      )}
      {costliest.map((decision, rank) => (
        <Judged key={decision.input} game={game} decision={decision} sign={`${rank + 1}`} />
      ))}
      {bluff && (
        <>
          <h2>{t("app-review-bluff")}</h2>
          <Judged bluff game={game} decision={bluff} sign="★" />
        </>
      )}
      <details class="panel" ref={fold}>
        <summary>{t("app-review-all", { count: decisions.length })}</summary>
        {decisions.map((decision, place) => (
          <button type="button" class="review-row row" key={place} onClick={() => onPick(place)}>
            <small class="muted">{whenOf(decision)}</small>
            <span class="grow">{labelOf(game, decision)}</span>
            <Grade decision={decision} />
          </button>
        ))}
      </details>
      <p class="muted small">{sentences([t("app-review.fair"), game.id && t("app-practice.does")])}</p>
    </div>
  );
}
