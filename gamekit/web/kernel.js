// Noticing that a page's kernel is gone.

import { make, one } from "./dom.js";
import { jupyterSettings, served } from "./links.js";

export const PATIENCE = 6000; // milliseconds
const GONE = [404, 424]; // the kernel, or on a hub the learner's whole server
const LOST = "This page has lost its connection to the game. Check that the server is running, then reload: your place is kept.";
const STUCK = "The game is slow to answer. Wait, or reload: your place is kept.";

/** @param {string} text */
export function showBanner(text) {
  if (one(document, ".gk-banner")) return;
  const bar = make("div", "gk gk-banner", text);
  const button = make("button", "gk-button", "Reload");
  bar.role = "alert";
  button.onclick = () => location.reload();
  bar.append(button);
  document.body.append(bar);
}

/** Whether the server is up but has let this page's kernel go, as it does while a phone sleeps. */
async function released() {
  if (!served || served.isStatic) return false;
  try {
    const { baseUrl, kernelId } = jupyterSettings();
    const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" }; // a hub asks for it
    const response = await fetch(`${baseUrl}api/kernels/${kernelId}`, { cache: "no-store", headers });
    return GONE.includes(response.status);
  } catch {
    return false;
  }
}

/**
 * Until `answered` is called: start afresh if the kernel was let go, and in the end say what is
 * wrong. A reload loses nothing, as each widget keeps its state in the browser.
 * @param {number} patience
 */
export function awaitAnswer(patience) {
  const asking = setInterval(async () => {
    if (await released()) location.reload();
  }, 2000);
  const telling = setTimeout(showBanner, patience, served?.isStatic ? STUCK : LOST);
  return {
    answered() {
      clearInterval(asking);
      clearTimeout(telling);
      one(document, ".gk-banner")?.remove();
    },
  };
}
