// The teacher's room, over a lesson or the desk. It carries this page's picture to the room.

import { all, make, one } from "./dom.js";
import { Line, TEACHER, TEACHING, tokenAt } from "./line.js";
import { pageOf } from "./links.js";
import { OFFERED } from "./orders.js";
import { currentScreen, TURNED } from "./screens.js";
import { read, write } from "./storage.js";
import { CAST } from "./widget.js";

const BOARDS = ".gk-live:is(.gk-exercise, .gk-quiz, .gk-walkthrough, .gk-spotlight, .gk-table)";
const LEAST_GAP = 50; // milliseconds between two pictures, as while scrubbing

/** @type {Line | undefined} */
let line;
/** @type {string | null} the activity that waits for this page's offer */
let wanted = null;
let isShowing = false;
/** @type {object | null} the latest picture, if it has yet to be sent */
let waiting = null;
let isResting = false;

/** The widget on this screen or, on a whole page, the first that is well in sight. */
function source() {
  const boards = all(currentScreen() ?? document, BOARDS);
  return boards.find((el) => el.getBoundingClientRect().bottom > 150) ?? boards.at(-1);
}

/** @param {Element | undefined} el */
function surroundings(el) {
  const screen = currentScreen();
  const prose = screen ? all(screen, ".jp-RenderedMarkdown :is(p, li):not(.gk-way-on)") : [];
  return {
    page: pageOf(el ?? document.body),
    tasks: all(document, "[data-task]").map(({ dataset }) => dataset.task),
    heading: screen?.getAttribute("aria-label"),
    words: prose.map((block) => block.textContent).join("\n"),
  };
}

function sendWaiting() {
  isResting = !!waiting;
  if (!waiting) return;
  line?.widget?.act("cast", [waiting]);
  waiting = null;
  setTimeout(sendWaiting, LEAST_GAP);
}

/**
 * @param {Element | undefined} el
 * @param {object} offer
 */
function handOver(el, offer) {
  const whole = { ...offer, ...surroundings(el) };
  if (wanted) line?.widget?.act("begin", [wanted, whole]);
  else if (isShowing && !document.hidden) waiting = whole;
  wanted = null;
  if (!isResting) sendWaiting();
}

/** Have the widget in sight give its offer with each frame, while one is wanted. */
function tuneIn() {
  const el = source();
  for (const other of all(document, `${BOARDS}[data-casting]`)) delete other.dataset.casting;
  if (!wanted && !isShowing) return;
  if (!el) return handOver(undefined, {});
  el.dataset.casting = "";
  el.dispatchEvent(new Event(CAST));
}

/** @param {Envelope} envelope */
function shown({ frame }) {
  const wasShowing = isShowing;
  isShowing = frame.html.includes(" data-casting=");
  // A page that has just opened may not have its widgets yet.
  if (isShowing !== wasShowing) setTimeout(tuneIn, frame.greeted ? 0 : 300);
}

/** @param {string} prefix where the rooms are, if this page's server has any */
export function openDock(prefix) {
  if (line || !prefix || !read("local", TEACHING)) return;
  const holder = make("div", "gk-dock-holder");
  document.body.append(holder);
  document.body.classList.add("gk-teaching");
  const refused = () => {
    write("local", TEACHING, null);
    document.body.classList.remove("gk-teaching");
    holder.remove();
    isShowing = false;
  };
  line = new Line(prefix, holder, () => ({ enter: "dock", token: tokenAt(TEACHER) }), { shown, refused });
  holder.addEventListener("click", ({ target }) => {
    wanted = /** @type {Element} */ (target).closest("[data-cast]")?.getAttribute("data-cast") ?? wanted;
    if (wanted) tuneIn();
  });
  addEventListener(TURNED, tuneIn);
  addEventListener("visibilitychange", tuneIn);
  addEventListener(OFFERED, ({ target, detail }) => {
    if (target instanceof Element && target === one(document, `${BOARDS}[data-casting]`)) handOver(target, detail);
  });
}
