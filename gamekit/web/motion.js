// Pieces travel and points arrive. Both are ghosts above the page, so no click waits for them.

import { calm, make, one } from "./dom.js";

const TRAVEL = { duration: 250, easing: "ease-out" };
const ARRIVAL = [
  { transform: "translateY(18px) scale(.5)", opacity: 0 },
  { transform: "none", opacity: 1, offset: 0.35 },
  { opacity: 1, offset: 0.8 },
  { opacity: 0 },
];

/**
 * Where a place on a panel is on the screen.
 * @param {HTMLElement} el
 * @param {Place} place
 */
function onScreen(el, [panel, x, y, width, height]) {
  const slot = one(el, `[data-panel="${CSS.escape(panel)}"]`) ?? el;
  const box = slot.getBoundingClientRect();
  const scale = box.width / Number(slot.dataset.width);
  return new DOMRect(box.x + x * scale, box.y + y * scale, width * scale, height * scale);
}

/**
 * @param {HTMLElement} ghost
 * @param {{x: number, y: number}} at
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
function haunt(ghost, at, keyframes, timing) {
  ghost.style.left = `${at.x}px`;
  ghost.style.top = `${at.y}px`;
  ghost.ariaHidden = "true";
  document.body.append(ghost);
  ghost.animate(keyframes, timing).finished.finally(() => ghost.remove());
}

/**
 * A copy of the part of a panel's picture that lies in a rectangle of the screen.
 * @param {Element} picture
 * @param {DOMRect} box the panel's
 * @param {DOMRect} part
 */
function cutOut(picture, box, part) {
  const left = part.x - box.x;
  const top = part.y - box.y;
  if (picture instanceof HTMLCanvasElement) {
    const dots = picture.width / box.width;
    const copy = make("canvas", "");
    copy.width = part.width * dots;
    copy.height = part.height * dots;
    copy.style.width = "100%";
    copy.getContext("2d")?.drawImage(picture, -left * dots, -top * dots);
    return copy;
  }
  const copy = /** @type {SVGElement} */ (picture.cloneNode(true));
  copy.removeAttribute("class");
  copy.style.cssText = `width:${box.width}px;margin:${-top}px 0 0 ${-left}px`;
  return copy;
}

/**
 * @param {HTMLElement} el
 * @param {Place[]} path
 */
function travel(el, path) {
  const stops = path.map((place) => onScreen(el, place));
  const end = stops[stops.length - 1];
  const slot = one(el, `[data-panel="${CSS.escape(path[path.length - 1][0])}"]`);
  if (!slot?.firstElementChild || !end.width) return;
  const piece = make("div", "gk-ghost gk-flier");
  piece.style.width = `${end.width}px`;
  piece.style.height = `${end.height}px`;
  piece.append(cutOut(slot.firstElementChild, slot.getBoundingClientRect(), end));
  const keyframes = stops.map((stop) => {
    const x = stop.x + (stop.width - end.width) / 2 - end.x;
    const y = stop.y + (stop.height - end.height) / 2 - end.y;
    return { transform: `translate(${x}px, ${y}px)` };
  });
  haunt(piece, end, keyframes, TRAVEL);
}

/**
 * @param {HTMLElement} el
 * @param {Motion} gain
 * @param {number} earlier how many others have just arrived
 */
function arrive(el, { at, text }, earlier) {
  const side = (one(el, ".gk-side") ?? el).getBoundingClientRect();
  const box = at ? onScreen(el, at) : new DOMRect(side.x, side.y, side.width, 60);
  const x = box.x + box.width / 2 - 18 + 40 * earlier;
  const y = box.y + box.height / 2 - 18;
  haunt(make("div", "gk-ghost gk-gain", text), { x, y }, ARRIVAL, { duration: 700 });
}

/**
 * @param {HTMLElement} el
 * @param {Motion[]} motions
 */
export function animate(el, motions) {
  if (calm.matches || !one(el, ".gk-slot")) return;
  let gains = 0;
  for (const motion of motions) {
    if (motion.path) travel(el, motion.path);
    else arrive(el, motion, gains++);
  }
}
