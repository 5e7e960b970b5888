// What is done once for a whole page, before its first widget shows.

import { all, make, one } from "./dom.js";
import { PATIENCE } from "./kernel.js";
import { served } from "./links.js";
import { listenForPresenting } from "./presenter.js";
import { showProgress } from "./progress.js";
import { showScreens } from "./screens.js";
import { CHANGES } from "./storage.js";
import { listenForTerms } from "./terms.js";
import { listenForVoices } from "./voice.js";

// ipycanvas would block wheel, swipe and Tab, and send every mouse move to the kernel.
const KEPT_FROM_CANVAS = ["wheel", "touchstart", "touchmove", "touchend", "touchcancel", "mousemove", "mouseout", "mousedown", "mouseup"];

/** @param {Event} event */
function keepFromCanvas(event) {
  if (event.target instanceof Element && event.target.matches("canvas.gk-panel")) event.stopPropagation();
}

/** @param {Event} event */
function closeMenu({ target }) {
  for (const menu of all(document, ":is(.gk-more, .gk-stops)[open]")) {
    if (target instanceof Element && !menu.contains(target)) menu.removeAttribute("open");
  }
}

/** @param {Element} el */
function inSight(el) {
  const { top, bottom } = el.getBoundingClientRect();
  return top < innerHeight && bottom > 0 && !el.closest(".gk-upcoming");
}

/** Take the preview away once every widget is on the page and those in sight have drawn. */
function dropPreview() {
  const preview = one(document, "#gk-preview");
  if (!preview) return;
  const deadline = performance.now() + 3 * PATIENCE;
  const wanted = Number(preview.dataset.widgets);
  const check = () => {
    const live = all(document, ".gk-live");
    const arrived = live.length >= wanted && one(document, "#rendered_cells")?.offsetHeight;
    const ready = arrived && live.every((el) => el.matches(".gk-ready") || !inSight(el));
    if (ready || performance.now() > deadline) preview.remove();
    else setTimeout(check, 20);
  };
  check();
}

function followTheme() {
  const asked = new URLSearchParams(location.search).get("theme");
  const dark = asked ? /dark/i.test(asked) : matchMedia("(prefers-color-scheme: dark)").matches;
  if (dark) document.body.dataset.jpThemeLight = "false";
}

/** Without this cookie, Voila's request to end a closed page's kernel is refused. */
function setXsrfCookie() {
  if (/\b_xsrf=/.test(document.cookie)) return;
  const token = crypto.getRandomValues(new Uint32Array(4)).join("");
  document.cookie = `_xsrf=${token}; path=/; SameSite=Strict`;
}

export function layOutPage() {
  one(document, "#rendered_cells")?.setAttribute("role", "main");
  if (new URLSearchParams(location.search).get("view") !== "page") showScreens();
}

/** @param {string} style */
export function preparePage(style) {
  if (window.gamekitPrepared) return;
  window.gamekitPrepared = true;
  // After Voila's own styles, whether or not a preview has brought them already.
  if (!served?.isHosted) document.body.append(one(document, "#gk-style") ?? make("style", "", style));
  for (const type of KEPT_FROM_CANVAS) addEventListener(type, keepFromCanvas, { capture: true, passive: true });
  for (const type of CHANGES) addEventListener(type, showProgress);
  addEventListener("click", closeMenu);
  listenForPresenting();
  listenForTerms();
  if (!served) return;
  document.documentElement.lang ||= "en";
  document.body.classList.add("gk-served");
  layOutPage();
  listenForVoices();
  dropPreview();
  followTheme();
  if (!served.isStatic) setXsrfCookie();
}
