// Reading each screen aloud, in the browser's own voice.

import { all, make, one } from "./dom.js";
import { read, write } from "./storage.js";

const ALOUD = "gamekit.aloud";
const SPOKEN = "h1, h2, h3, p, li";
const UNSPOKEN = "details:not([open]) *, .gk-kicker, .gk-finished, .gk-way-on, .gk-tabletop *, li p";
const SPEAKER = `<svg class="gk-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M3 9h4l5-5v16l-5-5H3z"/>
<path d="M15 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round"/></svg>`;

/** @type {{screen: HTMLElement | null, texts: string[]}} what has been said, and is still showing */
let said = { screen: null, texts: [] };

const hasVoice = () => !!window.speechSynthesis?.getVoices().length;
const isOn = () => read("local", ALOUD) === "on";

function showSwitches() {
  for (const control of all(document, ".gk-aloud")) {
    control.hidden = !hasVoice();
    control.setAttribute("aria-checked", String(isOn()));
  }
}

function begin() {
  const screen = one(document, ".gk-screen");
  said = { screen: null, texts: [] };
  showSwitches();
  if (screen) readAloud(screen);
}

export function voiceSwitch() {
  const control = make("button", "gk-button gk-plain gk-aloud");
  control.innerHTML = SPEAKER;
  control.title = "Read aloud";
  control.hidden = !hasVoice();
  control.setAttribute("role", "switch");
  control.setAttribute("aria-label", control.title);
  control.setAttribute("aria-checked", String(isOn()));
  control.onclick = () => {
    write("local", ALOUD, isOn() ? null : "on");
    speechSynthesis.cancel();
    begin();
  };
  return control;
}

/** @param {HTMLElement} block */
function wordsOf(block) {
  const copy = /** @type {HTMLElement} */ (block.cloneNode(true));
  for (const silent of all(copy, "svg, details, .anchor-link, .gk-points")) silent.remove();
  return copy.textContent?.replace(/\s+/g, " ").trim() ?? "";
}

/**
 * Say whatever is new on the screen: all of it, or the step or the verdict that has just come.
 * @param {HTMLElement} screen
 */
export function readAloud(screen) {
  if (!isOn() || !hasVoice()) return;
  const blocks = all(screen, SPOKEN).filter((block) => !block.matches(UNSPOKEN));
  const texts = blocks.map(wordsOf).filter(Boolean);
  const before = said.screen === screen ? said.texts : [];
  const news = texts.filter((text) => !before.includes(text));
  const isMore = before.length > 0 && before.every((text) => texts.includes(text)) && !one(screen, ".gk-note");
  said = { screen, texts };
  if (!news.length) return;
  if (!isMore) speechSynthesis.cancel();
  for (const text of news) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: document.documentElement.lang }));
}

export function listenForVoices() {
  // Some browsers find their voices only after the page has loaded.
  window.speechSynthesis?.addEventListener?.("voiceschanged", () => (said.screen ? showSwitches() : begin()));
  addEventListener("pagehide", () => window.speechSynthesis?.cancel());
}
