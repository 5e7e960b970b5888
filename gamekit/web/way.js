// The controls round a screen: Back, the segments, the list of screens, and Next.

import { make } from "./dom.js";
import { voiceSwitch } from "./voice.js";

const DOUBLE_TAP = 400; // milliseconds

let pressedAt = -Infinity;

/**
 * The second half of a double tap would pass over a screen unread.
 * @param {string} name
 * @param {() => void} go
 */
function stepButton(name, go) {
  const button = make("button", "gk-button");
  button.append(make("span", "", name));
  button.onclick = (event) => {
    const isSecondHalf = event.detail > 1 && event.timeStamp - pressedAt < DOUBLE_TAP;
    if (isSecondHalf) return;
    pressedAt = event.timeStamp;
    go();
  };
  return button;
}

/** @param {() => void} go */
export function onwardButton(go) {
  const holder = make("div", "gk gk-onward");
  holder.append(stepButton("Next", go));
  return holder;
}

/**
 * @param {{title: string, name: string}[]} stops
 * @param {number} here
 */
function listOfScreens(stops, here) {
  const summary = make("summary", "");
  const segments = make("span", "gk-segments");
  segments.append(...stops.map((_, place) => make("i", place < here ? "gk-past" : "")));
  segments.children[here].className = "gk-current";
  summary.append(segments, make("span", "", `${here + 1} of ${stops.length}`));
  const list = make("div", "");
  for (const [place, { title, name }] of stops.entries()) {
    const link = Object.assign(make("a", "", `${place + 1}. ${title}`), { href: `#${name}` });
    if (place === here) link.setAttribute("aria-current", "step");
    list.append(link);
  }
  const whole = new URL(location.href);
  whole.searchParams.set("view", "page");
  whole.hash = "";
  list.append(Object.assign(make("a", "gk-whole-page", "Show it all as one page"), { href: whole.href }));
  const details = make("details", "gk-stops");
  details.append(summary, list);
  list.onclick = () => details.removeAttribute("open");
  return details;
}

/**
 * @param {{title: string, name: string}[]} stops
 * @param {number} here
 * @param {() => void} back
 */
export function wayThrough(stops, here, back) {
  const way = make("nav", "gk gk-way");
  way.setAttribute("aria-label", "Screens");
  way.append(stepButton("Back", back), listOfScreens(stops, here), voiceSwitch());
  return way;
}
