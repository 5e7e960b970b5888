// A served lesson, one screen at a time. A screen is a heading with the cells after it.

import { all, make, one } from "./dom.js";
import { goTo, served } from "./links.js";
import { notePlace } from "./progress.js";
import { readAloud } from "./voice.js";
import { onwardButton, wayThrough } from "./way.js";

const WHOLE_PAGES = ["index", "play", "practice", "rules", "desk", "what-if"]; // as in views/preview
const HEADINGS = "h1, h2, h3";
const LAST = "the-last-screen"; // in an address

export const TURNED = "gk-turned"; // an event on the window: another screen is showing

/** @type {HTMLElement[]} */
let screens = [];
let at = 0;
/** @type {string | null} where the lesson's last link leads */
let following = null;

/** @type {() => HTMLElement | undefined} */
export const currentScreen = () => screens[at];

/** @type {(text: string) => string} */
const slug = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "screen";

/** @type {(heading: Element) => string} */
const titleOf = (heading) => [...heading.childNodes].map((node) => (node instanceof Element && node.matches(".anchor-link") ? "" : node.textContent)).join("").trim();

/**
 * The page's cells, with the prose cut at each heading.
 * @param {HTMLElement} root
 */
function piecesOf(root) {
  return all(root, ".jp-Cell").flatMap((cell) => {
    const prose = cell.matches(".jp-MarkdownCell") && one(cell, ".jp-RenderedMarkdown");
    if (!prose) return [cell];
    /** @type {HTMLElement[]} */
    const pieces = [];
    for (const part of [...prose.children]) {
      if (!pieces.length || part.matches(HEADINGS)) pieces.push(make("div", prose.className));
      pieces.at(-1)?.append(part);
    }
    cell.remove();
    return pieces;
  });
}

/**
 * What comes before the first heading joins it, and so does a title with nothing of its own.
 * @param {HTMLElement[]} pieces
 */
function grouped(pieces) {
  /** @type {{title: string, pieces: HTMLElement[]}[]} */
  const groups = [{ title: "", pieces: [] }];
  let followsHeading = false;
  for (const piece of pieces) {
    const heading = piece.firstElementChild?.matches(HEADINGS) ? piece.firstElementChild : null;
    if (heading && groups[groups.length - 1].title && !followsHeading) groups.push({ title: "", pieces: [] });
    const group = groups[groups.length - 1];
    if (heading) group.title = titleOf(heading);
    group.pieces.push(piece);
    followsHeading = !!heading && piece.children.length === 1;
  }
  return groups;
}

/**
 * A last paragraph that is only a link to another notebook is where Next goes.
 * @param {HTMLElement | undefined} lastPiece
 */
function takeWayOn(lastPiece) {
  const link = lastPiece && one(lastPiece, ":scope > p:last-child > a:only-child");
  if (!(link instanceof HTMLAnchorElement) || link.parentElement?.textContent?.trim() !== link.textContent) return;
  if (link.origin !== location.origin || !/\.(ipynb|html)$/.test(link.pathname)) return;
  following = link.href;
  link.parentElement?.classList.add("gk-way-on");
}

/** Cut the page into screens, if it is a lesson. Returns whether it now has them. */
export function showScreens() {
  const root = one(document, "#rendered_cells");
  if (screens.length) return true;
  if (!served || !root || WHOLE_PAGES.includes(served.page) || !one(root, `.jp-MarkdownCell .jp-RenderedMarkdown > :is(${HEADINGS})`)) return false;
  const pieces = piecesOf(root);
  takeWayOn(pieces.findLast((piece) => piece.matches(".jp-RenderedMarkdown")));
  const groups = grouped(pieces);
  const slugs = groups.map(({ title }) => slug(title));
  const names = slugs.map((name, place) => (slugs.indexOf(name) < place ? `${name}-${place + 1}` : name));
  const stops = groups.map(({ title }, place) => ({ title, name: names[place] }));
  screens = groups.map((group, place) => {
    const screen = make("section", "gk-slide");
    const matter = make("div", "gk-matter");
    screen.dataset.name = names[place];
    screen.setAttribute("aria-label", group.title);
    matter.tabIndex = 0;
    matter.append(...group.pieces);
    screen.append(wayThrough(stops, place, () => step(false)), matter, onwardButton(() => step(true)));
    return screen;
  });
  root.append(...screens);
  document.body.classList.add("gk-in-screens");
  all(root, ".gk-live").forEach(placeOnScreen);
  addEventListener("hashchange", followAddress);
  followAddress();
  return true;
}

/** The tab is about to show another page. */
export function forgetScreens() {
  screens = [];
  at = 0;
  following = null;
  document.body.classList.remove("gk-in-screens");
  removeEventListener("hashchange", followAddress);
}

/** The screen that the address names, by its heading or by anything on it. */
function wantedScreen() {
  let name = location.hash.slice(1);
  try {
    name = decodeURIComponent(name);
  } catch {
    // It is looked for as it stands.
  }
  if (name === LAST) return screens.length - 1;
  if (!name) return 0;
  const quoted = `"${CSS.escape(name)}"`;
  const named = screens.findIndex((screen) => screen.dataset.name === slug(name));
  const holder = name.startsWith("game=") ? ".gk-table" : `[id=${quoted}], [data-view=${quoted}]`;
  return named >= 0 ? named : screens.findIndex((screen) => one(screen, holder));
}

function followAddress() {
  const wanted = wantedScreen();
  show(wanted < 0 ? at : wanted);
}

/** @param {number} place */
function show(place) {
  const old = one(document, ".gk-screen");
  const screen = screens[place];
  if (old === screen) return;
  const hadFocus = old?.contains(document.activeElement) && document.activeElement?.closest(".gk-onward, .gk-way");
  at = place;
  for (const other of screens) {
    other.classList.toggle("gk-screen", other === screen);
    other.classList.remove("gk-upcoming");
    one(other, ".gk-stops")?.removeAttribute("open");
  }
  refreshButtons();
  if (hadFocus) one(screen, hadFocus.matches(".gk-onward") ? ".gk-onward button" : ".gk-matter")?.focus({ preventScroll: true });
  if (old) scrollTo(0, 0);
  if (served) notePlace(served.page, screen.dataset.name ?? "");
  readAloud(screen);
  prepareNext();
  dispatchEvent(new Event(TURNED));
}

/** Once this screen has drawn, the next is laid out unseen, so that its picture is ready. */
export function prepareNext() {
  const screen = currentScreen();
  const next = screens[at + 1];
  if (!screen || !next || next.dataset.layout === "table" || one(screen, ".gk-live:not(.gk-ready)")) return;
  setTimeout(() => next.classList.toggle("gk-upcoming", next === screens[at + 1]), 150);
}

/** @type {(forward: boolean) => string | null | undefined} */
const neighbour = (forward) => (forward && following) || one(document, `.gk-live a[rel=${forward ? "next" : "prev"}]`)?.getAttribute("href");

/** @type {(screen: HTMLElement, forward: boolean) => HTMLElement | null} */
const stepWithin = (screen, forward) => one(screen, `.gk-live [data-do=${forward ? "next" : "back"}]:enabled`);

function refreshButtons() {
  const screen = currentScreen();
  if (!screen) return;
  one(screen, ".gk-way > button")?.toggleAttribute("disabled", !(at || stepWithin(screen, false) || neighbour(false)));
  const isUnfinished = !!one(screen, "[data-reveals]");
  one(screen, ".gk-onward button")?.classList.toggle("gk-go", !isUnfinished);
}

/**
 * Through the screen's own steps, then the screens, then the lessons.
 * @param {boolean} forward
 * @param {(address: string) => void} leave
 */
export function step(forward, leave = goTo) {
  const screen = screens[at];
  const within = stepWithin(screen, forward);
  const next = screens[at + (forward ? 1 : -1)];
  if (within) return within.click();
  if (next) {
    // The address now names this screen too, so that the browser's Back returns to it.
    history.replaceState(null, "", `#${screen.dataset.name}`);
    history.pushState(null, "", `#${next.dataset.name}`);
    return followAddress();
  }
  const page = neighbour(forward) ?? (forward && served && `${served.root}index${served.suffix}`);
  if (!page) return;
  const address = new URL(page, location.href);
  const theme = new URLSearchParams(location.search).get("theme");
  if (theme) address.searchParams.set("theme", theme);
  if (!forward) address.hash = LAST;
  leave(address.href);
}

/**
 * A widget that is alone at the end of its screen is fitted to the window. All else scrolls.
 * @param {HTMLElement} screen
 */
function layOut(screen) {
  const [widget, ...others] = all(screen, ".gk-live");
  const last = all(screen, ".gk-matter > *").findLast((piece) => !piece.matches(":has(> .gk-way-on:only-child)"));
  const isAlone = widget && !others.length && last?.contains(widget) && all(screen, ".jp-OutputArea-child").length <= 1;
  const isWhole = isAlone && widget.parentElement?.matches(".jp-OutputArea-output, .gk-matter");
  const hasBoard = !!isWhole && !widget.matches(".gk-full") && !!one(widget, ".gk-body > .gk-staged > .gk-stage");
  let layout = hasBoard ? "board" : "text";
  if (isWhole && widget.matches(".gk-full")) layout = "table";
  if (screen.dataset.layout !== layout) screen.dataset.layout = layout;
  for (const el of all(screen, ".gk-live")) el.classList.toggle("gk-fitted", hasBoard);
}

/**
 * A widget has come into the page.
 * @param {HTMLElement} el
 */
export function placeOnScreen(el) {
  const screen = /** @type {HTMLElement | null} */ (el.closest(".gk-slide"));
  if (!screen) return;
  if (el.matches(".gk-page")) screens[0].before(el.closest(".jp-OutputArea-child") ?? el);
  layOut(screen);
  if (screens.length) followAddress();
  refreshButtons();
}

/**
 * Before a widget changes: until the first move, note how high the words under its board are.
 * @param {HTMLElement} el
 */
export function noteOpeningHeight(el) {
  const side = el.matches(".gk-exercise.gk-fitted") && one(el, ".gk-side:not(:has(.gk-past))");
  if (side) el.style.setProperty("--gk-opening-height", `${side.getBoundingClientRect().height}px`);
}

/**
 * A widget shows something new.
 * @param {HTMLElement} el
 */
export function changedOnScreen(el) {
  const screen = /** @type {HTMLElement | null} */ (el.closest(".gk-slide"));
  if (!screen) return;
  layOut(screen);
  if (screen !== currentScreen()) return;
  refreshButtons();
  readAloud(screen);
}
