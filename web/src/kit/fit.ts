import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** In rem. Where even the smallest is too big, the table scrolls. */
const [SMALLEST, LARGEST] = [0.78, 2.5];
/** In em: five seats side by side. */
const WIDTH = 22;
/** Sizes go in steps of this many px. A stage that fills this much of its room is big enough. */
const [STEP, FULL] = [0.25, 0.98];

function heightWith(stage: HTMLElement, style: Partial<CSSStyleDeclaration>): number {
  Object.assign(stage.style, style);
  const height = stage.offsetHeight;
  Object.assign(stage.style, { height: "", minHeight: "", alignSelf: "" });
  return height;
}

/** Each size that is tried styles the whole stage again, so the next is guessed from how far the last one missed. */
function fit(stage: HTMLElement) {
  const heightAt = (px: number) => heightWith(stage, { fontSize: `${px}px`, alignSelf: "start" });
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  stage.dataset.tight = "false";
  let [size, height] = [rem, heightAt(rem)];
  const room = heightWith(stage, { height: "0", minHeight: "100%" });
  if (height > room) {
    stage.dataset.tight = "true";
    height = heightAt(size);
  }
  let [low, high] = [SMALLEST * rem, Math.max(SMALLEST * rem, Math.min(LARGEST * rem, stage.offsetWidth / WIDTH))];
  while (size > high || height > room || height < FULL * room) {
    if (height > room) high = Math.min(high, size - STEP);
    else low = Math.min(high, size);
    const guess = Math.floor((size * room) / height / STEP) * STEP;
    const next = Math.max(low, Math.min(high, guess));
    if (next === size) return;
    [size, height] = [next, heightAt(next)];
  }
}

/** Sizes the stage to the room that is left. Viewport units cannot: on a phone they count the browser's own bars. */
export function useFit(ref: RefObject<HTMLElement | null>) {
  useLayoutEffect(() => {
    const [stage, board] = [ref.current, ref.current?.parentElement];
    if (!stage || !board) return;
    const shape = () => [stage, board].flatMap((each) => [each.offsetWidth, each.offsetHeight]).join();
    let [frame, fitted] = [0, ""];
    const refit = () => {
      fit(stage);
      fitted = shape();
    };
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      if (shape() !== fitted) frame = requestAnimationFrame(refit);
    });
    refit();
    for (const each of [stage, board]) observer.observe(each);
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
    };
  }, []);
}
