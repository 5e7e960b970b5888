// Bringing a page's HTML to life, in the cells that Voila would have made of its notebook.

import { all, make, one } from "../dom.js";
import { Widget } from "../widget.js";
import { showTapKept } from "./starting.js";

/** @typedef {import("./python.js").Python} Python */

const PARTS = ":is(#gk-preview, .gk-matter) > :is(.gk-prose, .gk-output, [data-number])";
const ON_A_PHONE = matchMedia("(max-width: 999px)");

/**
 * @param {HTMLElement} root
 * @param {string[]} classes of boxes, each within the last
 */
function nest(root, ...classes) {
  return classes.reduce((outer, name) => outer.appendChild(make("div", name)), root);
}

/** @type {(root: HTMLElement) => HTMLElement} */
const outputIn = (root) => nest(root, "jp-Cell", "jp-OutputArea-child", "jp-OutputArea-output");

/** @param {HTMLElement} part */
function firstLook(part) {
  const look = one(part, ON_A_PHONE.matches ? "fieldset > .gk-if-phone" : "fieldset > .gk-if-laptop");
  return (look ?? one(part, "fieldset"))?.innerHTML ?? "";
}

/**
 * Until Python is up, the page's own pictures answer Next and Back. Other taps wait for it.
 * @param {Widget} widget
 * @param {string[]} looks
 * @param {Python} python
 */
function answerEarly(widget, looks, python) {
  let at = 0;
  widget.el.addEventListener("click", ({ target }) => {
    const control = /** @type {Element} */ (target).closest("button[data-do], .gk-slot");
    if (!control || widget.frame.greeted) return;
    const step = { next: 1, back: -1 }[control.getAttribute("data-do") ?? ""];
    python.noteTap();
    if (!step || !looks[at + step]) return showTapKept();
    at += step;
    widget.patch(looks[at]);
  });
}

/**
 * @param {Document} page
 * @param {About} about
 * @param {Python} python
 */
export function showCells(page, about, python) {
  const root = make("div", one(page, "#gk-preview.gk-roomy") ? "gk-roomy" : "");
  const parts = all(page, PARTS);
  /** @type {Widget[]} */
  const widgets = [];
  root.id = "rendered_cells";
  document.body.replaceChildren(...all(page, "#gk-sprites, body > [role=alert]"), root);
  for (const part of parts) {
    if (part.matches(".gk-prose")) {
      nest(root, "jp-Cell jp-MarkdownCell", "jp-RenderedMarkdown").append(...part.childNodes);
    } else if (part.matches(".gk-output")) {
      outputIn(root).append(part);
    } else {
      const number = Number(part.dataset.number);
      const { classes, frame, steps } = about.views[number];
      const html = firstLook(part);
      const link = python.link(number);
      link.widget = new Widget(nest(outputIn(root), classes.join(" ")), link, { ...frame, html });
      answerEarly(link.widget, [html, ...steps], python);
      widgets.push(link.widget);
    }
  }
  return widgets;
}
