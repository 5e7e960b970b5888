// A site's page. A link to another brings that one's HTML into this tab, so Python starts once.

import { one } from "../dom.js";
import { LEAVING, locate, served } from "../links.js";
import { layOutPage, preparePage } from "../page.js";
import { forgetScreens } from "../screens.js";
import { showCells } from "./cells.js";
import { Python, TOP } from "./python.js";
import { showFailure, showStarting } from "./starting.js";

const FOR_ANY_GAME = /\/voici\/render\/(desk|play|practice|rules)(\.html)?$/; // as in site/pages.py
const ABOUT_THE_PAGE = "title, meta[name=description], meta[property]";
const LULL = 3000; // milliseconds

/** @type {(page: Document) => About | null} */
const aboutOf = (page) => JSON.parse(one(page, "#gk-page")?.textContent ?? "null");

/** @type {(url: URL | Location) => string} */
const withoutHash = (url) => url.pathname + url.search;

const first = /** @type {About} */ (aboutOf(document));
const python = new Python(first.python, showFailure);
/** @type {import("../widget.js").Widget[]} */
let widgets = [];
let shownAt = "";
let turns = 0;

/**
 * @param {Document} page
 * @param {About} about
 */
function show(page, about) {
  for (const widget of widgets) widget.close();
  window.speechSynthesis?.cancel();
  forgetScreens();
  locate();
  shownAt = withoutHash(location);
  python.open(about.notebook);
  widgets = showCells(page, about, python);
  // The page's own pictures are not of the game in a link.
  const isOtherGame = location.hash.startsWith("#game=");
  document.body.classList.toggle("gk-other-game", isOtherGame);
  preparePage("");
  layOutPage();
  showStarting(python.ready, isOtherGame);
}

/**
 * The page at an address, if this tab's Python can run it: not one of Voici's, or of a new build.
 * @param {URL} url
 */
async function fetchPage(url) {
  const game = url.searchParams.get("game");
  const hasOwnFile = game && FOR_ANY_GAME.test(url.pathname);
  const file = hasOwnFile ? url.pathname.replace(/(\.html)?$/, `.${encodeURIComponent(game)}.html`) : url.pathname;
  const text = await fetch(file).then((response) => (response.ok ? response.text() : "")).catch(() => "");
  const page = new DOMParser().parseFromString(text, "text/html");
  const about = aboutOf(page);
  return about?.app === first.app ? { page, about } : null;
}

/**
 * @param {URL} url
 * @param {boolean} isNew false after Back or Forward, when the address is this already
 */
async function turnTo(url, isNew) {
  const turn = ++turns;
  const found = await fetchPage(url);
  if (turn !== turns) return;
  if (!found) return isNew ? location.assign(url) : location.reload();
  if (isNew) history[url.href === location.href ? "replaceState" : "pushState"](null, "", url);
  for (const old of document.head.querySelectorAll(ABOUT_THE_PAGE)) old.remove();
  document.head.append(...found.page.head.querySelectorAll(ABOUT_THE_PAGE));
  scrollTo(0, 0);
  show(found.page, found.about);
  const main = one(document, "#rendered_cells");
  main?.setAttribute("tabindex", "-1");
  main?.focus({ preventScroll: true });
  if (!one(document, ".gk-screen")) document.getElementById(url.hash.slice(1))?.scrollIntoView();
}

/**
 * @param {Event} event
 * @param {string} address
 */
function follow(event, address) {
  const url = new URL(address, location.href);
  const isPage = url.origin === location.origin && url.pathname.startsWith(served?.root ?? "") && url.pathname.endsWith(".html");
  const isWithin = url.hash && withoutHash(url) === withoutHash(location);
  if (!isPage || isWithin) return;
  event.preventDefault();
  turnTo(url, true);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const link = /** @type {Element} */ (event.target).closest("a[href]:not([target], [download])");
  const isForAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (link instanceof HTMLAnchorElement && !isForAnotherTab && !event.defaultPrevented) follow(event, link.href);
}

/** Once this page has all that it needs, the rest of the site is fetched and kept. */
function keepForOffline() {
  navigator.serviceWorker?.register(new URL("offline.js", TOP)).catch(() => {});
}

// These links must go on meaning the same at other addresses.
for (const link of document.querySelectorAll("link[rel$=icon], link[rel=manifest]")) link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
addEventListener("click", onClick);
addEventListener(LEAVING, (event) => follow(event, /** @type {CustomEvent} */ (event).detail));
addEventListener("popstate", () => (withoutHash(location) === shownAt ? turns++ : turnTo(new URL(location.href), false)));
const ofItsGame = FOR_ANY_GAME.test(location.pathname) && /[?&]game=/.test(location.search) && (await fetchPage(new URL(location.href)));
show(ofItsGame ? ofItsGame.page : document, ofItsGame ? ofItsGame.about : first);
python.started.then(() => setTimeout(keepForOffline, LULL));
