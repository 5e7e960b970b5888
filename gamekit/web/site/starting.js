// Saying that Python is still starting, or that it could not.

import { make, one } from "../dom.js";
import { showBanner } from "../kernel.js";

const WAITING = "The game is starting. Your tap is kept.";
const FAILED = "The game could not start. Check the network, then reload: your place is kept.";

/**
 * @param {Promise<unknown>} ready
 * @param {boolean} isBlank whether there is nothing to read meanwhile
 */
export function showStarting(ready, isBlank) {
  const notice = make("div", "gk-warming", isBlank ? "Opening your game…" : "");
  notice.setAttribute("role", "status");
  document.body.append(notice);
  ready.then(() => notice.remove());
}

export function showTapKept() {
  one(document, ".gk-warming")?.replaceChildren(WAITING);
}

/** @param {string} why */
export function showFailure(why) {
  one(document, ".gk-warming")?.remove();
  showBanner(`${FAILED} (${why.trim().split("\n").at(-1)})`);
}
