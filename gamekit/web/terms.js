// A game's own words can be tapped wherever they appear. views/terms.py has their cards.

import { all, make, one } from "./dom.js";

export const ASKED = "gk-asked-term"; // an event on a widget: someone has tapped this word

const BLOCKS = "p, li, td";
const LEFT_ALONE = "a, button, summary, label, code, svg, .gk-term, .gk-kicker, .gk-phases, .gk-score-line, .gk-unseen";

/** @type {WeakMap<Element, HTMLElement>} the widget that answers for each piece of prose */
const speakers = new WeakMap();
/** @type {Element | null} */
let tapped = null;

/**
 * @param {Text} node
 * @param {RegExp} pattern
 * @param {Set<string>} seen
 * @param {number} tabIndex
 */
function markText(node, pattern, seen, tabIndex) {
  const parts = [];
  let from = 0;
  for (const { 0: word, index } of node.data.matchAll(pattern)) {
    const stem = word.toLowerCase().replace(/s$/, "");
    if (seen.has(stem)) continue;
    seen.add(stem);
    const term = Object.assign(make("span", "gk-term", word), { tabIndex });
    term.setAttribute("role", "button");
    parts.push(node.data.slice(from, index), term);
    from = index + word.length;
  }
  if (parts.length) node.replaceWith(...parts, node.data.slice(from));
}

/**
 * Mark each word once a paragraph. Tab stops at those in prose, and not at a game's every line.
 * @param {ParentNode} root
 * @param {string} source a regular expression
 */
export function markTerms(root, source, tabIndex = -1) {
  if (!source) return;
  const pattern = new RegExp(source, "gi");
  for (const block of all(root, BLOCKS)) {
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
    const seen = new Set();
    for (const node of nodes) {
      const parent = node.parentElement;
      if (parent?.closest(BLOCKS) === block && !parent.closest(LEFT_ALONE)) markText(node, pattern, seen, tabIndex);
    }
  }
}

/**
 * The first widget to name a game speaks for the notebook's prose.
 * @param {ParentNode} notebook
 * @param {HTMLElement} el
 * @param {string} source
 */
export function markProse(notebook, el, source) {
  for (const prose of source ? all(notebook, ".jp-RenderedMarkdown") : []) {
    if (!speakers.has(prose)) markTerms(prose, source, 0);
    if (!speakers.get(prose)?.isConnected) speakers.set(prose, el);
  }
}

function closeCard() {
  one(document, ".gk-term-card")?.remove();
  tapped?.removeAttribute("aria-expanded");
}

/**
 * Under the word that was tapped, or over it if there is more room there.
 * @param {string} html
 */
export function showTerm(html) {
  closeCard();
  if (!tapped?.isConnected) return;
  const card = make("div", "gk gk-term-card");
  const word = tapped.getBoundingClientRect();
  card.setAttribute("role", "status");
  document.body.append(card);
  card.innerHTML = html;
  const { width, height } = card.getBoundingClientRect();
  const fitsUnder = word.bottom + height + 16 < innerHeight;
  card.style.left = `${Math.max(8, Math.min(word.left - 40, innerWidth - width - 8))}px`;
  card.style.top = `${fitsUnder ? word.bottom + 8 : Math.max(0, word.top - height - 8)}px`;
  tapped.setAttribute("aria-expanded", "true");
}

/** @param {Event} event */
function onTap({ target }) {
  const term = target instanceof Element ? target.closest(".gk-term") : null;
  const wasOpen = term?.hasAttribute("aria-expanded");
  closeCard();
  tapped = wasOpen ? null : term;
  if (!tapped) return;
  const prose = tapped.closest(".jp-RenderedMarkdown");
  const el = tapped.closest(".gk-live") ?? (prose && speakers.get(prose));
  el?.dispatchEvent(new CustomEvent(ASKED, { detail: tapped.textContent }));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isOnTerm = event.target instanceof Element && event.target.matches(".gk-term");
  if (!isOnTerm || !["Enter", " "].includes(event.key)) return closeCard();
  event.preventDefault();
  event.stopPropagation();
  onTap(event);
}

export function listenForTerms() {
  addEventListener("click", onTap);
  addEventListener("keydown", onKey, true);
  for (const type of ["scroll", "resize", "hashchange"]) addEventListener(type, closeCard);
}
