import type { Review } from "../generated/protocol";
import { percent } from "../kit";
import { t } from "../text";
import { whenOf } from "./Judged";

interface GraphProps {
  review: Review;
  /** Places in `review.decisions`. */
  picked: number | null;
  onPick: (place: number) => void;
}

/** The seat's chance, a step for each decision. The costliest are numbered, and the best bluff is starred. */
export function Graph({ review: { decisions, summary, total }, picked, onPick }: GraphProps) {
  const x = (step: number) => (100 * step) / (total + 1);
  const y = (chance = 0) => 100 * (1 - chance);
  const start = summary?.start ?? decisions[0]?.chance ?? 0;
  const chances = [start, ...decisions.map(({ chance }) => chance), ...(summary ? [summary.end] : [])];
  const line = chances.map((chance, step) => `${x(step)},${y(chance)}`).join(" ");
  const last = chances.length - 1;

  const marks = new Map<number, [look: string, sign: string]>();
  if (picked !== null) marks.set(picked, ["picked", ""]);
  if (summary && summary.bluff !== null) marks.set(summary.bluff, ["bluff", "★"]);
  for (const [rank, place] of summary?.costliest.entries() ?? []) marks.set(place, ["costly", `${rank + 1}`]);

  const pick = ({ clientX, currentTarget }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const step = Math.round(((clientX - left) / width) * (total + 1));
    if (decisions.length > 0) onPick(Math.min(Math.max(step, 1), decisions.length) - 1);
  };
  const spoken = t("app-review-graph.spoken", { start: percent(start), end: percent(chances[last] ?? 0) });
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
          <polygon points={`0,100 ${line} ${x(last)},100`} />
          <path d="M0 50H100" />
          <polyline points={line} />
        </svg>
        {[...marks].map(([place, [look, sign]]) => (
          <span
            key={place}
            class="graph-mark"
            data-look={look}
            style={{ left: `${x(place + 1)}%`, top: `${y(chances[place + 1])}%` }}
          >
            {sign}
          </span>
        ))}
      </div>
      <div class="graph-turns" aria-hidden="true">
        {summary && turns.map((it, end) => it && <span key={end}>{whenOf(it)}</span>)}
      </div>
    </figure>
  );
}
