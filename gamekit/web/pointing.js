// Asking a table what a piece is: by resting the mouse on it, or holding a finger on it.

/** @typedef {import("./widget.js").Widget} Widget */

const REST = 350; // milliseconds
const HOLD = 450;
const STILL = 8; // pixels that a held finger may wander

/**
 * A point of the screen, as a panel's name and a point in its units.
 * @param {HTMLElement} slot
 * @param {{clientX: number, clientY: number}} point
 */
export function onPanel(slot, { clientX, clientY }) {
  const box = slot.getBoundingClientRect();
  const scale = Number(slot.dataset.width) / box.width;
  return [slot.dataset.panel, (clientX - box.x) * scale, (clientY - box.y) * scale];
}

/** @param {PointerEvent} event */
function pointedAt(event) {
  const found = /** @type {Element} */ (event.target).closest(".gk-tabletop :is(.gk-slot, .gk-holding)");
  if (!(found instanceof HTMLElement)) return null;
  return found.dataset.panel ? onPanel(found, event) : [found.dataset.key];
}

/**
 * @param {Widget} widget
 * @param {AbortSignal} signal
 */
export function listenForPointing(widget, signal) {
  const { el } = widget;
  let timer = 0;
  let held = false;
  let down = { clientX: 0, clientY: 0 };
  /** @type {(event: PointerEvent, wait: number) => void} */
  const askAfter = (event, wait) => {
    clearTimeout(timer);
    const place = pointedAt(event);
    if (!place) return;
    timer = setTimeout(() => {
      held = event.pointerType !== "mouse";
      if (!widget.wire.busy && !widget.frame.working) widget.act("hover", place);
    }, wait);
  };
  el.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") askAfter(event, REST);
    else if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > STILL) clearTimeout(timer);
  }, { signal });
  el.addEventListener("pointerdown", (event) => {
    clearTimeout(timer);
    held = false;
    down = event;
    if (event.pointerType !== "mouse") askAfter(event, HOLD);
  }, { signal });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) el.addEventListener(type, () => clearTimeout(timer), { signal });
  // A held finger has asked a question: it makes no move, and opens no menu.
  el.addEventListener("click", (event) => held && event.detail && event.stopImmediatePropagation(), { signal, capture: true });
  el.addEventListener("contextmenu", (event) => held && event.preventDefault(), { signal });
}
