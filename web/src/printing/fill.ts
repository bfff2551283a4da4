import { fit } from "../../../src/nightcoach/printing/fit";
import { changesOf, has, t } from "../text";

/** Shows a host's sheets, with their gaps filled as `printing/page.py` fills them. Words only ever go in as text. */
export function fill(root: HTMLElement, game: string, html: string) {
  root.innerHTML = html;
  for (const gap of root.querySelectorAll<HTMLElement>("[data-say], [data-changes]")) {
    const { say = "", with: given = "{}", changes } = gap.dataset;
    if (changes) gap.textContent = changesOf(game, changes).join("\n");
    else if (has(say)) gap.textContent = t(say, JSON.parse(given));
  }
  fit(root);
}
