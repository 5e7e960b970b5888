// A board that is larger than its place pans. It goes to what the question is about.

import { all, calm } from "./dom.js";

/** @type {(part: Element) => Element | null} */
const paneOf = (part) => part.closest(":is(.gk-fitted, .gk-on-stage) .gk-room") ?? part.closest(".gk-pans, .gk-hand");

/**
 * How far to scroll along one axis: to show all of a stretch that fits, or some of one that does not.
 * @param {number} start
 * @param {number} length
 * @param {number} viewStart
 * @param {number} viewLength
 */
function shortfall(start, length, viewStart, viewLength) {
  const before = start - viewStart;
  const after = start + length - (viewStart + viewLength);
  if (length <= viewLength) return before < 0 || after > 0 ? (before + after) / 2 : 0;
  return Math.max(0, before) + Math.min(0, after);
}

/**
 * @param {HTMLElement} el
 * @param {boolean} atOnce
 */
export function panToQuestion(el, atOnce) {
  const panned = new Set();
  /** @type {(frame: HTMLElement) => number[]} a box, and its rank: the lowest is gone to */
  const aimOf = (frame) => (frame.dataset.aim ?? "").split(" ").map(Number);
  for (const frame of all(el, "[data-aim]").sort((a, b) => aimOf(a)[4] - aimOf(b)[4])) {
    const pane = paneOf(frame);
    if (!pane || panned.has(pane)) continue;
    panned.add(pane);
    const [x, y, width, height] = aimOf(frame);
    const box = frame.getBoundingClientRect();
    const view = pane.getBoundingClientRect();
    const scale = box.width / Number(frame.style.getPropertyValue("--w"));
    const left = shortfall(box.x + x * scale, width * scale, view.x, view.width);
    const top = shortfall(box.y + y * scale, height * scale, view.y, view.height);
    if (left || top) pane.scrollBy({ left, top, behavior: atOnce || calm.matches ? "auto" : "smooth" });
  }
}

/**
 * With a mouse, a board is dragged as a finger would. A drag is no click.
 * @param {HTMLElement} el
 * @param {AbortSignal} signal
 */
export function listenForDrags(el, signal) {
  let dragged = 0;
  el.addEventListener("pointerdown", () => (dragged = 0), { signal });
  el.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || event.buttons !== 1) return;
    const slot = /** @type {Element} */ (event.target).closest(".gk-slot");
    const pane = slot && paneOf(slot);
    if (!pane) return;
    const before = pane.scrollLeft + pane.scrollTop;
    pane.scrollBy(-event.movementX, -event.movementY);
    dragged += Math.abs(pane.scrollLeft + pane.scrollTop - before);
  }, { signal });
  el.addEventListener("click", (event) => dragged > 8 && event.detail && event.stopImmediatePropagation(), { signal, capture: true });
}
