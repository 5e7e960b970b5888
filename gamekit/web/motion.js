// Pieces glide and points fly. Both are ghosts above the page, so no click waits for them.
// views/motion.py works out what moves.

import { make, one } from "./dom.js";

const GLIDE = 460; // milliseconds
const STAGGER = 45;
const DROP = 36; // pixels that a thing falls, if it comes from nowhere

/**
 * Where a place is on the screen. One behind a tab is at that tab.
 * @param {HTMLElement} el
 * @param {Place} place
 */
function onScreen(el, [name, x = 0, y = 0, width, height = 0]) {
  const quoted = `"${CSS.escape(name)}"`;
  const slot = width === undefined ? null : one(el, `[data-panel=${quoted}]`);
  if (!slot || width === undefined) {
    const holder = one(el, `.gk-holding[data-key=${quoted}] svg, [data-holds~=${quoted}] svg`) ?? one(el, ".gk-tab[data-key=Rivals] svg");
    return holder?.getBoundingClientRect();
  }
  const box = slot.getBoundingClientRect();
  const scale = box.width / Number(slot.dataset.width);
  return new DOMRect(box.x + x * scale, box.y + y * scale, width * scale, height * scale);
}

/**
 * @param {HTMLElement} ghost
 * @param {DOMRect} at
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} timing
 * @param {HTMLElement} [cover] it goes when the ghost does
 */
function haunt(ghost, at, keyframes, timing, cover) {
  Object.assign(ghost.style, { left: `${at.x}px`, top: `${at.y}px`, width: `${at.width}px`, height: `${at.height}px` });
  ghost.ariaHidden = "true";
  document.body.append(ghost);
  const vanish = () => [ghost, cover].forEach((part) => part?.remove());
  ghost.animate(keyframes, { fill: "both", easing: "ease-in-out", ...timing }).finished.then(vanish, vanish);
}

/**
 * The transform that lays `box` over `stop`.
 * @param {DOMRect} box
 * @param {DOMRect} stop
 * @param {boolean} resized
 */
function over(box, stop, resized) {
  const x = stop.x + stop.width / 2 - (box.x + box.width / 2);
  const y = stop.y + stop.height / 2 - (box.y + box.height / 2);
  return { transform: `translate(${x}px, ${y}px) scale(${resized ? stop.width / box.width : 1})`, opacity: 1 };
}

/**
 * Hide a thing on the painted board.
 * @param {HTMLElement} el
 * @param {Motion} motion
 */
function coverUp(el, { cover, covered }) {
  if (!cover || !covered) return undefined;
  const [name, ...box] = covered;
  const frame = one(el, `[data-panel="${CSS.escape(name)}"]`)?.parentElement;
  if (!frame) return undefined;
  const patch = make("div", "gk-patch");
  patch.innerHTML = cover;
  ["--x", "--y", "--across", "--down"].forEach((side, at) => patch.style.setProperty(side, String(box[at])));
  frame.firstElementChild?.append(patch);
  return patch;
}

/**
 * @param {HTMLElement} el
 * @param {Motion} motion
 * @param {number} delay
 */
function glide(el, motion, delay) {
  const stops = motion.way.map((place) => onScreen(el, place));
  const own = motion.fade === "out" ? stops[0] : stops.at(-1);
  if (!own?.width) return;
  const seen = stops.filter((stop) => stop !== undefined);
  const keyframes = seen.map((stop, at) => over(own, stop, !motion.fade && at === 0));
  const above = { transform: `translateY(${-DROP}px) scale(1.2)`, opacity: 0 };
  if (seen.length === 1 && motion.fade === "out") keyframes.push(above);
  else if (seen.length === 1) keyframes.unshift(above);
  else if (motion.fade === "out") keyframes[keyframes.length - 1].opacity = 0.2;
  const ghost = make("div", "gk-ghost gk-flier");
  ghost.innerHTML = motion.svg ?? "";
  const duration = GLIDE + 60 * Math.min(4, Math.max(0, seen.length - 2));
  haunt(ghost, own, keyframes, { duration, delay }, coverUp(el, motion));
}

/**
 * Points rise where they were won, and fly to their owner's score.
 * @param {HTMLElement} el
 * @param {Motion} motion
 * @param {number} delay
 */
function flyPoints(el, { points, seat, way }, delay) {
  const score = one(el, `[data-score="${seat}"]`) ?? one(el, ".gk-tab[data-key=Rivals]");
  const won = (way[0] && onScreen(el, way[0])) ?? one(el, ".gk-middle, .gk-stage")?.getBoundingClientRect();
  if (!won) return;
  const box = new DOMRect(won.x + won.width / 2 - 22, won.y + won.height / 2 - 22, 44, 44);
  const end = score ? over(box, score.getBoundingClientRect(), false) : { transform: "translateY(-30px)" };
  const keyframes = [
    { transform: "scale(.3)", opacity: 0 },
    { transform: "scale(1.15)", opacity: 1, offset: 0.2 },
    { transform: "none", opacity: 1, offset: 0.45 },
    { ...end, opacity: score ? 0.8 : 0 },
  ];
  haunt(make("div", "gk-ghost gk-gain", points), box, keyframes, { duration: 900, delay });
}

/**
 * @param {HTMLElement} el
 * @param {Motion[]} motions
 */
export function animate(el, motions) {
  let glides = 0;
  let gains = 0;
  for (const motion of motions) {
    if (motion.points) flyPoints(el, motion, 4 * STAGGER * gains++);
    else glide(el, motion, STAGGER * Math.min(6, glides++));
  }
}
