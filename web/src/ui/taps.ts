// A tap counts only if what is under the finger was there, with that meaning, when the finger set out. So the second
// half of a double tap does nothing to what the first half brought up, and neither does a tap that was already on its
// way when the table changed. A keyboard is never held back.

/** Nobody sees something new and taps it sooner than this. */
const AIMING_MS = 350;
/** A tap this soon after another, and this near it, set out with the first. */
const [DOUBLE_TAP_MS, DOUBLE_TAP_PX] = [500, 48];
const KEPT_MS = 2000;

const CONTROLS = "a, button, input, select, textarea, summary, .backdrop";

/** How a control has stood since some moment. Its place is in the layout, so scrolling and animation do not count. */
interface Stand {
  since: number;
  meaning: string | null;
  box: [left: number, top: number, width: number, height: number];
}

const stands = new WeakMap<Element, Stand[]>();
let tap = { at: -Infinity, x: 0, y: 0, setOut: 0, down: false };
let frame = 0;

/**
 * A control is known by its `data-spot`, or else by its words. Where those stay and it comes to do something else,
 * such as answer the next prompt, it or something around it says so in `data-about`.
 */
function meaningOf(control: HTMLElement): string | null {
  if (control.closest("[inert]")) return null;
  const name = control.dataset.spot ?? control.getAttribute("aria-label") ?? control.textContent;
  return [name, control.getAttribute("href"), control.closest<HTMLElement>("[data-about]")?.dataset.about].join("\n");
}

function boxOf(control: HTMLElement): Stand["box"] {
  let [left, top] = [0, 0];
  for (let each: Element | null = control; each instanceof HTMLElement; each = each.offsetParent) {
    left += each.offsetLeft;
    top += each.offsetTop;
  }
  return [left, top, control.offsetWidth, control.offsetHeight];
}

function note(control: HTMLElement): Stand {
  const now = { since: performance.now(), meaning: meaningOf(control), box: boxOf(control) };
  const known = stands.get(control) ?? [];
  const last = known[known.length - 1];
  if (last?.meaning === now.meaning && last.box.join() === now.box.join()) return last;
  const recent = known.filter((_, place) => (known[place + 1] ?? now).since > now.since - KEPT_MS);
  stands.set(control, [...recent, now]);
  return now;
}

function survey() {
  frame = 0;
  for (const control of document.querySelectorAll<HTMLElement>(CONTROLS)) note(control);
}

/** By then the layout is done, and measuring it keeps nothing from the screen. */
const afterPaint = () => setTimeout(survey);

function wasThere(control: HTMLElement, { clientX, clientY }: MouseEvent): boolean {
  const now = note(control);
  const then = (stands.get(control) ?? []).filter(({ since }) => since <= tap.setOut).pop();
  if (then === now) return true;
  if (then?.meaning !== now.meaning) return false;
  const [left, top, width, height] = then.box;
  const onScreen = control.getBoundingClientRect();
  const [x, y] = [clientX - onScreen.left + now.box[0] - left, clientY - onScreen.top + now.box[1] - top];
  return x >= 0 && x <= width && y >= 0 && y <= height;
}

function land({ timeStamp: at, clientX: x, clientY: y }: PointerEvent) {
  const second = at - tap.at < DOUBLE_TAP_MS && Math.hypot(x - tap.x, y - tap.y) < DOUBLE_TAP_PX;
  tap = { at, x, y, setOut: Math.min(at - AIMING_MS, second ? tap.at : at), down: true };
}

function judge(event: MouseEvent) {
  const control = event.target instanceof Element && event.target.closest<HTMLElement>(CONTROLS);
  // A keyboard's click has no count, and a screen reader's may follow no landing.
  const pointed = tap.down && event.detail > 0;
  tap.down &&= event.type !== "click";
  if (!control || !pointed || wasThere(control, event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardTaps() {
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => (frame ||= requestAnimationFrame(afterPaint))).observe(document.body, changes);
  addEventListener("pointerdown", land, true);
  addEventListener("pointercancel", () => (tap.down = false), true);
  // A field takes the focus, and a list drops down, before the click.
  for (const kind of ["mousedown", "click"] as const) addEventListener(kind, judge, true);
}
