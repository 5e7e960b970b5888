// Turning what the person does into messages. A control with data-do="x" sends "x", with its
// data-arg and then its value. With data-live it sends as it is typed in; with data-keep its value
// survives even a server that is down.

import { one } from "./dom.js";
import { NO_NUMBER } from "./morph.js";
import { closeDialogs } from "./orders.js";
import { listenForDrags, panToQuestion } from "./panning.js";
import { listenForPointing, onPanel } from "./pointing.js";
import { startPresenting, zoom } from "./presenter.js";

/** @typedef {import("./widget.js").Widget} Widget */

const DOUBLE_TAP = 300; // milliseconds
const MAY_REPEAT = ["next", "back", "move", "touch"]; // the view judges a quick move: see `repeats`
const MOST_FILES = 20;
/** @type {Record<string, string>} */
const ARROWS = { ArrowRight: "next", ArrowLeft: "back" };

/** @type {(control: HTMLElement) => string[]} */
const argsOf = ({ dataset }) => (dataset.arg === undefined ? [] : [dataset.arg]);

/** @param {HTMLInputElement} control */
function valueOf(control) {
  if (control.type === "checkbox") return control.checked;
  return control.validity.badInput ? NO_NUMBER : control.value;
}

/**
 * A double click's second half would land on the next question.
 * @param {Widget} widget
 * @param {PointerEvent} event
 * @param {boolean} onButton
 */
function isSecondHalf(widget, event, onButton) {
  const quick = event.timeStamp - widget.clickedAt < DOUBLE_TAP;
  widget.clickedAt = event.timeStamp;
  return event.detail > 1 && (quick || (onButton && event.pointerType === "mouse"));
}

/**
 * @param {Widget} widget
 * @param {PointerEvent} event
 */
function onClick(widget, event) {
  const { el } = widget;
  /** @type {(selector: string) => HTMLElement | null} */
  const within = (selector) => /** @type {Element} */ (event.target).closest(selector);
  const button = within("button[data-do]");
  const slot = within(".gk-slot");
  if (within(".gk-zoom")) {
    zoom(el, el.dataset.zoom ? "" : within("figure")?.dataset.key ?? "");
  } else if (within("[data-present]")) {
    startPresenting();
  } else if (within(".gk-whole")) {
    el.toggleAttribute("data-whole");
    panToQuestion(el, true);
  } else if (within("[data-close]") || (event.target instanceof Element && event.target.matches(".gk-veil"))) {
    closeDialogs(el);
  } else if (button?.dataset.do) {
    const name = button.dataset.do;
    const quick = isSecondHalf(widget, event, true);
    if (!quick || MAY_REPEAT.includes(name)) widget.act(name, argsOf(button), [], quick);
    if (within(".gk-answers-here")) within(".gk-fold")?.removeAttribute("open");
  } else if (slot) {
    el.toggleAttribute("data-reached", true);
    widget.act("tap", onPanel(slot, event), [], isSecondHalf(widget, event, false));
  }
}

/**
 * @param {Widget} widget
 * @param {HTMLInputElement} chooser
 * @param {string} name
 */
async function upload(widget, chooser, name) {
  const files = [...(chooser.files ?? [])];
  const limit = Number(chooser.dataset.limit);
  const big = files.find((file) => file.size > limit);
  if (big) {
    widget.act("fault", [`${big.name} is larger than the limit of ${limit.toLocaleString("en")} bytes.`]);
  } else if (files.length > MOST_FILES) {
    widget.act("fault", [`Choose at most ${MOST_FILES} files at once.`]);
  } else if (files.length) {
    const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
    widget.act(name, files.map((file) => file.name), contents);
  }
  chooser.value = "";
}

/**
 * @param {Widget} widget
 * @param {Event} event an "input" or a "change"
 */
function onEntry(widget, event) {
  const control = /** @type {HTMLInputElement} */ (event.target);
  const name = control.dataset.do;
  const sendsOn = "live" in control.dataset ? "input" : "change";
  if (!name || event.type !== sendsOn) return;
  if (control.type === "file") upload(widget, control, name);
  else widget.enter(control, [name, [...argsOf(control), valueOf(control)]]);
}

/**
 * @param {Widget} widget
 * @param {Event} event
 */
function onSubmit(widget, event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.dataset.do) widget.act(form.dataset.do, [...argsOf(form), form.querySelector("input")?.value]);
}

/**
 * @param {Widget} widget
 * @param {Event} event
 */
function onFocus(widget, { target }) {
  widget.greet();
  if (target instanceof HTMLInputElement && target.matches("[type=number], [readonly], [data-select]")) target.select();
}

/**
 * @param {Widget} widget
 * @param {KeyboardEvent} event
 */
function onKey(widget, { key, target }) {
  if (key === "Escape") closeDialogs(widget.el);
  const inBox = target instanceof Element && target.matches("input, select, textarea");
  if (ARROWS[key] && !inBox) one(widget.body, `[data-do=${ARROWS[key]}]:enabled`)?.click();
}

/**
 * @param {Widget} widget
 * @param {AbortSignal} signal
 */
export function listen(widget, signal) {
  const { el } = widget;
  listenForPointing(widget, signal);
  listenForDrags(el, signal);
  el.addEventListener("click", (event) => onClick(widget, /** @type {PointerEvent} */ (event)), { signal });
  el.addEventListener("input", (event) => onEntry(widget, event), { signal });
  el.addEventListener("change", (event) => onEntry(widget, event), { signal });
  el.addEventListener("submit", (event) => onSubmit(widget, event), { signal });
  el.addEventListener("focusin", (event) => onFocus(widget, event), { signal });
  el.addEventListener("keydown", (event) => onKey(widget, event), { signal });
}
