// Where the page is, and links to the others.

import { all, one } from "./dom.js";

export const LEAVING = "gk-leaving"; // an event on the window, which a site cancels to turn the page itself

const isHosted = !!one(document, "#gk-page"); // on a site, by its one Python: see site/main.js

function whereItIs() {
  const found = location.pathname.match(/^(.*\/(voila|voici)\/render\/)(.*?)(\.ipynb|\.html)?$/);
  // Binder serves the whole checkout. Our own server and sites, which bring their style, never do.
  const folder = found?.[3].startsWith("notebooks/") && !one(document, "#gk-style") ? "notebooks/" : "";
  return found && {
    root: found[1] + folder,
    folder,
    isStatic: found[2] === "voici",
    isHosted,
    page: decodeURIComponent(found[3].slice(folder.length)) || "index",
    suffix: found[2] === "voici" ? ".html" : ".ipynb",
  };
}

/** Null in JupyterLab. `root` is where pages' addresses begin, and `suffix` how they end. */
export let served = whereItIs();

/** The tab has another page in it. */
export function locate() {
  served = whereItIs();
}

/** @param {string} address */
export function goTo(address) {
  if (dispatchEvent(new CustomEvent(LEAVING, { detail: address, cancelable: true }))) location.assign(address);
}

/** @type {(el: Element) => ParentNode} */
export const notebookOf = (el) => el.closest(".jp-Notebook") ?? document;

/**
 * The notebook that an element is in, such as "tuscany/2-turns".
 * @param {Element} el
 */
export function pageOf(el) {
  return served?.page ?? one(notebookOf(el), "[data-here]")?.dataset.here ?? "notebook";
}

/**
 * The name under which that notebook's games are kept.
 * @param {Element} el
 */
export const keeperOf = (el) => (served?.folder ?? "") + pageOf(el);

/** The play page, at an address that anyone can follow. JupyterLab has none. */
export function playAddress() {
  if (!served) return "";
  const root = served.root.replace(/\/user\/[^/]+\/voila\//, "/hub/user-redirect/voila/");
  return `${location.origin}${root}play${served.suffix}`;
}

/** A setting that Voila and JupyterLab write into their pages. */
export const jupyterSettings = () => JSON.parse(one(document, "#jupyter-config-data")?.textContent ?? "{}");

/**
 * The folder of the front page, as JupyterLab names it: from its own root, and with a last slash.
 * @param {Element} el
 */
function homeInLab(el) {
  const { notebook = "", userFolder = "" } = /** @type {HTMLElement | null} */ (el.closest("[data-notebook]"))?.dataset ?? {};
  const labRoot = String(jupyterSettings().serverRoot).replace(/^~/, () => userFolder).replace(/\/?$/, "/");
  const depth = pageOf(el).split("/").length;
  const home = `${notebook.split("/").slice(0, -depth).join("/")}/`;
  return home.startsWith(labRoot) ? home.slice(labRoot.length) : "";
}

/** @param {HTMLElement} root */
export function resolveLinks(root) {
  for (const a of all(root, "a[data-page]")) {
    const { page = "", query = "" } = a.dataset;
    if (served) {
      const url = new URL(served.root + encodeURI(page) + served.suffix + query, location.href);
      const theme = new URLSearchParams(location.search).get("theme");
      if (theme) url.searchParams.set("theme", theme);
      a.setAttribute("href", url.href);
    } else {
      // JupyterLab opens the notebook in a tab, where a plain link would reload all of it.
      a.setAttribute("href", "#");
      a.dataset.commandlinkerCommand = "docmanager:open";
      a.dataset.commandlinkerArgs = JSON.stringify({ path: `${homeInLab(root)}${page}.ipynb` });
    }
  }
}

/** @param {Record<string, string>} query */
export function setQuery(query) {
  if (!served) return;
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  history.replaceState(null, "", url);
}
