import type { Review } from "../generated/protocol";
import { percent } from "../kit";
import { t } from "../text";

interface GraphProps {
  review: Review;
  /** Places in `review.decisions`. */
  picked: number | null;
  onPick: (place: number) => void;
}

/** The seat's chance from the deal to the end. Its costliest decisions are numbered, and its best bluff is starred. */
export function Graph({ review: { decisions, summary, events }, picked, onPick }: GraphProps) {
  const x = (at: number) => (100 * at) / events;
  const y = (chance: number) => 100 * (1 - chance);
  const start = summary?.start ?? decisions[0]?.chance ?? 0;
  const points = [{ at: 0, chance: start }, ...decisions, ...(summary ? [{ at: events, chance: summary.end }] : [])];
  const line = points.map(({ at, chance }) => `${x(at)},${y(chance)}`).join(" ");
  const last = points[points.length - 1] ?? { at: 0, chance: start };

  const marks = new Map<number, [look: string, sign: string]>();
  if (picked !== null) marks.set(picked, ["picked", ""]);
  if (summary && summary.bluff !== null) marks.set(summary.bluff, ["bluff", "★"]);
  for (const [rank, place] of summary?.costliest.entries() ?? []) marks.set(place, ["costly", `${rank + 1}`]);

  const pick = ({ clientX, currentTarget }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const distances = decisions.map(({ at }) => Math.abs(at - ((clientX - left) / width) * events));
    if (distances.length > 0) onPick(distances.indexOf(Math.min(...distances)));
  };
  const spoken = t("app-review-graph.spoken", { start: percent(start), end: percent(last.chance) });
  const turns = [decisions[0], decisions[decisions.length - 1]];
  return (
    <figure class="graph">
      <div class="graph-scale" aria-hidden="true">
        {[1, 0.5, 0].map((chance) => (
          <span key={chance}>{percent(chance)}</span>
        ))}
      </div>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list of every decision does the same for a keyboard */}
      <div class="graph-plot" role="img" aria-label={spoken} onClick={pick}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line} ${x(last.at)},100`} />
          <path d="M0 50H100" />
          <polyline points={line} />
        </svg>
        {[...marks].map(([place, [look, sign]]) => {
          const { at = 0, chance = 0 } = decisions[place] ?? {};
          return (
            <span key={place} class="graph-mark" data-look={look} style={{ left: `${x(at)}%`, top: `${y(chance)}%` }}>
              {sign}
            </span>
          );
        })}
      </div>
      <div class="graph-turns" aria-hidden="true">
        {summary && turns.map((it, end) => it && <span key={end}>{t("app-turn-number", { turn: it.turn })}</span>)}
      </div>
    </figure>
  );
}
