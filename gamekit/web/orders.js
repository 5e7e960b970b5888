// What a frame may ask of the browser, besides showing it and storing things.

import { afterPaint, calm, all, one } from "./dom.js";
import { download } from "./files.js";
import { notebookOf, setQuery } from "./links.js";
import { animate } from "./motion.js";
import { panToQuestion } from "./panning.js";
import { isOnStage } from "./presenter.js";
import { noteFinished, noteRules, takeCarried, writeProgress } from "./progress.js";
import { askToPersist, write } from "./storage.js";
import { showTerm } from "./terms.js";

export const FOLLOW = "gk-follow"; // an event on the page's bar: a view has turned to a game
export const OFFERED = "gk-offered"; // an event from a widget: here is its picture, for the teacher's room
export const INVITATION = "gamekit.invitation"; // in session storage, on the way to a table for friends
export const WIDE = 700; // pixels of a widget, past which the question stands beside the picture

/** @param {HTMLElement} el */
function hashOfScreen(el) {
  const name = el.closest(".gk-slide")?.getAttribute("data-name");
  return name ? `#${name}` : "";
}

/**
 * @param {HTMLElement} el
 * @param {Frame} frame
 */
export function obey(el, frame) {
  if (frame.download) download(frame.download);
  if (frame.carried) takeCarried(frame.carried);
  if (frame.progress) writeProgress(frame.progress);
  if (frame.rules) noteRules(frame.rules);
  if (frame.finished) noteFinished(frame.finished);
  if (frame.invite) {
    write("session", INVITATION, JSON.stringify(frame.invite));
    location.assign(`${frame.invite.rooms}join/new`);
  }
  if (frame.term) showTerm(frame.term);
  if (frame.close_dialogs) closeDialogs(el);
  if (frame.persist) askToPersist();
  if (frame.forget_address) history.replaceState(null, "", location.pathname + location.search + hashOfScreen(el));
  if (frame.query) setQuery(frame.query);
  if (frame.query?.game) one(notebookOf(el), ".gk-live.gk-page")?.dispatchEvent(new CustomEvent(FOLLOW, { detail: frame.query.game }));
  if (frame.focus) one(el, `[data-do=${frame.focus}] input`)?.focus();
}

/** @param {HTMLElement} el */
export function closeDialogs(el) {
  for (const dialog of all(el, ".gk-dialog[open]")) dialog.removeAttribute("open");
}

/**
 * On a phone the panel that the question is about may have scrolled away.
 * @param {HTMLElement} el
 */
function revealQuestion(el) {
  const side = one(el, ".gk-side")?.getBoundingClientRect();
  if (!side) return el.scrollIntoView({ block: "nearest" });
  const floor = el.clientWidth > WIDE ? innerHeight : Math.min(innerHeight, side.top);
  const figures = all(el, ".gk-asked");
  const seen = figures.some((figure) => {
    const { top, bottom } = figure.getBoundingClientRect();
    return top > -10 && bottom < floor + 30;
  });
  if (!seen && !isOnStage(el) && !el.matches(".gk-fitted")) figures[0]?.scrollIntoView({ block: "start", behavior: calm.matches ? "auto" : "smooth" });
}

/**
 * The orders that measure the page, so wait until the frame has been painted.
 * @param {HTMLElement} el
 * @param {Frame} frame
 * @param {Frame} last the frame before
 */
export function obeyOncePainted(el, { reveal, motion, stamp, html }, last) {
  if (motion?.length) {
    panToQuestion(el, true);
    animate(el, motion);
  }
  afterPaint(() => {
    const isSuggested = html.includes("gk-suggestion") && !last.html.includes("gk-suggestion");
    const isNew = stamp !== last.stamp || !last.greeted || isSuggested || (el.matches(".gk-fitted") && html !== last.html);
    const tab = one(el, ".gk-boards")?.dataset.key ?? "";
    if (isNew || tab !== el.dataset.tab) panToQuestion(el, tab !== el.dataset.tab || !last.greeted);
    el.dataset.tab = tab;
    if (reveal === true) revealQuestion(el);
    else if (reveal) one(el, `.gk-${reveal}`)?.scrollIntoView({ block: "nearest" });
  });
}
