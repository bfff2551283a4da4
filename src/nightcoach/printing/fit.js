// Plain JavaScript, since a file of sheets holds it as it is.

/**
 * Sets the words of each card that has too many a little smaller, until they fit.
 * @param {ParentNode} root
 */
export function fit(root) {
  /** @param {Element} box */
  const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  let cards = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".print-fitted"))];
  for (let size = 0.95; size > 0.2 && cards.length > 0; size *= 0.95) {
    cards = cards.filter(overflows);
    for (const card of cards) card.style.setProperty("--fit", String(size));
  }
}
