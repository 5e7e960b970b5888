// The page's one sheet of symbols, which all its SVG pictures use.

import { one } from "./dom.js";

const SHEET = '<svg id="gk-sprites" style="position:absolute;width:0;height:0" aria-hidden="true"></svg>';

/** @param {Record<string, string>} symbols markup by id */
export function addSymbols(symbols) {
  for (const [id, markup] of Object.entries(symbols)) {
    if (!one(document, "#gk-sprites")) document.body.insertAdjacentHTML("beforeend", SHEET);
    const sheet = one(document, "#gk-sprites");
    if (sheet && !one(sheet, `[id="${CSS.escape(id)}"]`)) sheet.insertAdjacentHTML("beforeend", markup);
  }
}
