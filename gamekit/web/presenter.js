// Presenter mode: one widget fills the screen, and a clicker moves through steps, widgets and pages.

import { all, make, markAncestors, one } from "./dom.js";
import { served } from "./links.js";
import { read, write } from "./storage.js";

const SLIDES = ".gk-live:is(.gk-exercise, .gk-quiz, .gk-walkthrough, .gk-table, .gk-scorepad, .gk-checklist, .gk-practice)";
const STEP_ON = "[data-do=next]:enabled, :is(.gk-quiz, .gk-practice) [data-do=show]";
const STEP_BACK = "[data-do=back]:enabled";
const FORWARD_KEYS = ["ArrowRight", "ArrowDown", "PageDown"];
const BACK_KEYS = ["ArrowLeft", "ArrowUp", "PageUp"];
const PRESENTING = "gamekit.presenting";

export const RESIZED = "gk-screen"; // an event on a widget: it has gone on or off the stage

/** @type {HTMLElement | null} */
let slide = null;

/** @type {(el: HTMLElement) => boolean} */
export const isOnStage = (el) => el === slide;

/**
 * The prose above a widget, from its last heading on, and the button that leaves.
 * @param {HTMLElement} el
 */
function headingFor(el) {
  const cells = all(document, ".jp-RenderedMarkdown");
  const prose = cells.findLast((cell) => cell.offsetParent && cell.compareDocumentPosition(el) & Node.DOCUMENT_POSITION_FOLLOWING);
  const parts = [...(prose?.children ?? [])];
  const from = Math.max(0, parts.findLastIndex((part) => part.matches("h1, h2, h3")));
  const heading = make("div", "gk-heading");
  const leave = make("button", "gk-button", "Leave (Esc)");
  leave.onclick = stopPresenting;
  heading.append(leave, ...parts.slice(from).map((part) => part.cloneNode(true)));
  return heading;
}

function clearStage() {
  const old = slide;
  slide = null;
  if (!old) return;
  old.classList.remove("gk-on-stage");
  one(old, ".gk-heading")?.remove();
  one(old, ".gk-panels")?.removeAttribute("style");
  old.dispatchEvent(new Event(RESIZED));
}

function stopPresenting() {
  const old = slide;
  document.body.classList.remove("gk-presenting");
  clearStage();
  if (document.fullscreenElement) document.exitFullscreen();
  old?.scrollIntoView({ block: "center" });
}

/** @param {HTMLElement} el */
function present(el) {
  clearStage();
  slide = el;
  document.body.classList.add("gk-presenting");
  markAncestors(el, "gk-round-stage", "body");
  el.prepend(headingFor(el));
  el.classList.add("gk-on-stage");
  el.dataset.zoom = "";
  el.dispatchEvent(new Event(RESIZED));
  fitStage(el);
}

/**
 * Choose the number of columns that shows the panels largest without scrolling.
 * @param {HTMLElement} el
 */
export function fitStage(el) {
  if (el !== slide) return;
  const panels = one(el, ".gk-panels");
  const room = panels?.parentElement;
  if (!panels || !room) return;
  const figures = all(panels, ":scope > *");
  for (const figure of figures) figure.hidden = !!el.dataset.zoom && figure.dataset.key !== el.dataset.zoom;
  const shown = figures.filter((figure) => !figure.hidden).length;
  let best = { width: 0, columns: 1 };
  for (let columns = 1; columns <= Math.min(4, shown); columns++) {
    let width = room.clientWidth - 32;
    for (let tries = 0; tries < 4; tries++) {
      panels.style.cssText = `columns:${columns};width:${width}px`;
      width *= Math.min(1, (room.clientHeight - 30) / panels.offsetHeight);
    }
    if (width / columns > best.width / best.columns) best = { width, columns };
  }
  panels.style.cssText = `columns:${best.columns};width:${best.width}px`;
}

export function startPresenting() {
  const slides = all(document, SLIDES);
  const first = slides.find((el) => el.getBoundingClientRect().bottom > 150) ?? slides.at(-1);
  if (!first) return;
  present(first);
  document.documentElement.requestFullscreen?.().catch(() => {});
}

/**
 * @param {HTMLElement} from
 * @param {boolean} forward
 */
function advance(from, forward) {
  const step = one(from, forward ? STEP_ON : STEP_BACK);
  if (step) return step.click();
  const slides = all(document, SLIDES);
  const next = slides[slides.indexOf(from) + (forward ? 1 : -1)];
  if (next) return present(next);
  const page = one(document, `a[rel=${forward ? "next" : "prev"}]`)?.getAttribute("href");
  if (!page || !served) return;
  write("session", PRESENTING, forward ? "first" : "last");
  location.href = page;
}

/** After a clicker has turned the page. */
export function resumePresenting() {
  const from = read("session", PRESENTING);
  const resumed = all(document, SLIDES).at(from === "last" ? -1 : 0);
  if (!from || !resumed) return;
  present(resumed);
  setTimeout(() => write("session", PRESENTING, null), 1000);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!slide) return;
  const inBox = event.target instanceof Element && event.target.matches("input, select, textarea");
  if (inBox && event.key.startsWith("Arrow")) return;
  if (event.key === "Escape") stopPresenting();
  else if (FORWARD_KEYS.includes(event.key)) advance(slide, true);
  else if (BACK_KEYS.includes(event.key)) advance(slide, false);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

export function listenForPresenting() {
  addEventListener("keydown", onKey, true);
  addEventListener("resize", () => slide && fitStage(slide));
  document.addEventListener("fullscreenchange", () => {
    if (slide && !document.fullscreenElement) stopPresenting();
  });
}
