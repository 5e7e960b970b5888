// Presenting, where a clicker moves through steps, screens and lessons. A served lesson shows its
// own screens, large. On any other page, and in JupyterLab, one widget at a time fills the window.

import { all, make, markAncestors, one } from "./dom.js";
import { goTo, served } from "./links.js";
import { currentScreen, showScreens, step, TURNED } from "./screens.js";
import { read, write } from "./storage.js";

const SLIDES = ".gk-live:is(.gk-exercise, .gk-quiz, .gk-walkthrough, .gk-spotlight, .gk-table, .gk-scorepad, .gk-checklist, .gk-practice)";
const FORWARD_KEYS = ["ArrowRight", "ArrowDown", "PageDown"];
const BACK_KEYS = ["ArrowLeft", "ArrowUp", "PageUp"];
const PRESENTING = "gamekit.presenting"; // in session storage, so that a reload carries on
const NEXT_LESSON = "gk-next-lesson"; // the name of the frame that holds it

export const RESIZED = "gk-resized"; // an event on a widget: it has gone on or off the stage

/** @type {HTMLElement | null} the widget that fills the window, on a page with no screens */
let slide = null;

const isPresenting = () => document.body.classList.contains("gk-presenting");
const isFramed = window.name === NEXT_LESSON && parent !== window;
const outerWindow = isFramed ? parent : window;

/** @type {(el: HTMLElement) => boolean} */
export const isOnStage = (el) => el === slide || (isPresenting() && !!el.closest(".gk-screen, .gk-upcoming"));

function resizeAll() {
  for (const el of all(document, ".gk-live")) el.dispatchEvent(new Event(RESIZED));
}

function leaveButton() {
  const holder = make("div", "gk gk-leave");
  const button = make("button", "gk-button", "Leave (Esc)");
  button.onclick = stopPresenting;
  holder.append(button);
  return holder;
}

/**
 * All the prose between a widget and the one before it.
 * @param {HTMLElement} el
 */
function headingFor(el) {
  const parts = all(document, ".jp-RenderedMarkdown, .gk-live").filter((part) => part === el || part.offsetParent);
  const before = parts.slice(0, parts.indexOf(el));
  const prose = before.slice(before.findLastIndex((part) => part.matches(".gk-live")) + 1);
  const heading = make("div", "gk-heading");
  heading.append(...prose.flatMap((cell) => [...cell.children].map((part) => part.cloneNode(true))));
  return heading;
}

function clearStage() {
  const old = slide;
  slide = null;
  if (!old) return;
  old.classList.remove("gk-on-stage");
  one(old, ".gk-heading")?.remove();
}

/** @param {HTMLElement} el */
function putOnStage(el) {
  clearStage();
  slide = el;
  markAncestors(el, "gk-round-stage", "body");
  el.prepend(headingFor(el));
  el.classList.add("gk-on-stage");
  resizeAll();
}

function stopPresenting() {
  const old = slide;
  write("session", PRESENTING, null);
  if (outerWindow.document.fullscreenElement) outerWindow.document.exitFullscreen();
  // The address is already that of the lesson in the frame.
  if (isFramed || one(document, `.${NEXT_LESSON}`)) return outerWindow.location.reload();
  document.body.classList.remove("gk-presenting");
  one(document, ".gk-leave")?.remove();
  clearStage();
  for (const el of all(document, "[data-zoom]")) zoom(el, "");
  resizeAll();
  old?.scrollIntoView({ block: "center" });
}

/**
 * Show one panel alone, or with "" all of them.
 * @param {HTMLElement} el
 * @param {string} name
 */
export function zoom(el, name) {
  const figures = all(el, ".gk-panels > *");
  const chosen = figures.find((figure) => figure.dataset.key === name);
  const size = chosen && one(chosen, ".gk-frame")?.style;
  for (const figure of figures) figure.hidden = !!chosen && figure !== chosen;
  if (chosen) el.dataset.zoom = name;
  else delete el.dataset.zoom;
  el.style.setProperty("--zoom-across", size ? `calc(${size.getPropertyValue("--w")} + 8)` : "");
  el.style.setProperty("--zoom-down", size ? `calc(${size.getPropertyValue("--h")} + 32)` : "");
}

function fillTheScreen() {
  if (!isFramed && !document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
}

/** Returns whether there is anything to present. */
function begin() {
  const slides = all(document, SLIDES);
  const first = slides.find((el) => el.getBoundingClientRect().bottom > 150) ?? slides.at(-1);
  const hasScreens = showScreens();
  clearStage();
  if (!hasScreens && !first) return false;
  document.body.classList.add("gk-presenting");
  if (!one(document, ".gk-leave")) document.body.append(leaveButton());
  if (hasScreens) resizeAll();
  else if (first) putOnStage(first);
  return true;
}

export function startPresenting() {
  if (!begin()) return;
  if (served) write("session", PRESENTING, "on");
  fillTheScreen();
}

/** After a reload, or after a clicker has turned the page. */
export function resumePresenting() {
  if (!served || !read("session", PRESENTING) || one(document, ".gk-leave")) return;
  if (served.page === "index") stopPresenting();
  else if (!begin()) document.body.classList.remove("gk-presenting");
}

/**
 * A browser leaves full screen when its page changes, so this one stays and frames the next.
 * @param {string} address
 */
function turnThePage(address) {
  if (!document.fullscreenElement || served?.isHosted) return goTo(address);
  const frame = Object.assign(make("iframe", NEXT_LESSON), { name: NEXT_LESSON, title: "The lesson", src: address });
  // A server may forbid frames.
  frame.onload = () => (frame.contentDocument ? frame.focus() : location.reload());
  document.body.append(frame);
  history.replaceState(null, "", address);
}

/**
 * A question's answer is shown before it is left.
 * @param {boolean} forward
 */
function advance(forward) {
  const stage = currentScreen() ?? slide;
  const answer = forward && stage && one(stage, "[data-reveals]");
  if (answer) return answer.click();
  if (!slide) return step(forward, turnThePage);
  const within = one(slide, `[data-do=${forward ? "next" : "back"}]:enabled`);
  if (within) return within.click();
  const slides = all(document, SLIDES);
  const next = slides[slides.indexOf(slide) + (forward ? 1 : -1)];
  if (next) putOnStage(next);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event;
  const usesArrows = target instanceof Element && target.matches("input, select, textarea");
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (isShortcut || (usesArrows && key.startsWith("Arrow"))) return;
  if (!isPresenting()) {
    const pans = target instanceof Element && target.closest(".gk-room, .gk-tabletop");
    if (!currentScreen() || pans || !["ArrowRight", "ArrowLeft"].includes(key)) return;
    step(key === "ArrowRight");
  } else if (key === "Escape") {
    stopPresenting();
  } else if (FORWARD_KEYS.includes(key) || BACK_KEYS.includes(key)) {
    if (served) fillTheScreen();
    if (!one(document, `.${NEXT_LESSON}`)) advance(FORWARD_KEYS.includes(key));
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const isNext = event.target instanceof Element && event.target.closest(".gk-onward button, .gk-way > button:first-child");
  if (!isNext || !isPresenting()) return;
  event.stopPropagation();
  step(!!isNext.closest(".gk-onward"), turnThePage);
}

export function listenForPresenting() {
  addEventListener("keydown", onKey, true);
  addEventListener("click", onClick, true);
  addEventListener(TURNED, () => {
    if (isFramed) parent.history.replaceState(null, "", location.href);
    if (isPresenting()) resizeAll();
  });
  document.addEventListener("fullscreenchange", () => {
    if (isPresenting() && !document.fullscreenElement) stopPresenting();
  });
}
