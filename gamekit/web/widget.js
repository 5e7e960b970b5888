// A view in the browser: it shows each frame, and reports what is done to it.

import { afterPaint, all, calm, make, markAncestors, one } from "./dom.js";
import { listen } from "./input.js";
import { keeperOf, notebookOf, playAddress, resolveLinks } from "./links.js";
import { morph } from "./morph.js";
import { FOLLOW, obey, obeyOncePainted, OFFERED, WIDE } from "./orders.js";
import { panToQuestion } from "./panning.js";
import { isOnStage, RESIZED, resumePresenting, zoom } from "./presenter.js";
import { isOld, readProgress, showProgress } from "./progress.js";
import { changedOnScreen, noteOpeningHeight, placeOnScreen, prepareNext } from "./screens.js";
import { addSymbols } from "./sprites.js";
import { CHANGES, Mirror } from "./storage.js";
import { Task } from "./task.js";
import { ASKED, markProse, markTerms } from "./terms.js";
import { Wire } from "./wire.js";

export const CAST = "gk-cast"; // an event on a widget: the teacher's room wants its offer

const FIRST_CONTROL = ".gk-talk :is(button, .gk-fold > summary), .gk-tools button:enabled";

export class Widget {
  /**
   * @param {HTMLElement} el
   * @param {Host} host
   * @param {Frame} frame
   */
  constructor(el, host, frame) {
    this.el = el;
    this.host = host;
    this.frame = frame;
    this.body = make("div", "gk-body");
    this.mirror = new Mirror(frame.watches);
    this.wire = new Wire(host, () => this.context(), () => `gamekit:${keeperOf(el)}:${frame.key}:typed`);
    this.greeting = 0; // the number of the message that said hello
    this.screen = "";
    this.clickedAt = 0;
    /** @type {Element | undefined} the question's box, while it is scrolled down */
    this.scrolled = undefined;
    this.queue = Promise.resolve();
    this.stopped = new AbortController();
    el.dataset.lmSuppressShortcuts = "true";
    el.dataset.view = frame.key;
    el.classList.add("gk", "gk-live");
    el.append(this.body);
    this.task = frame.edition ? new Task(el, frame.key, frame.edition) : null;
    this.show(frame);
    listen(this, this.stopped.signal);
    this.watchPage(this.stopped.signal);
    afterPaint(() => this.settleIn());
  }

  close() {
    this.stopped.abort();
    this.wire.close();
  }

  // To the view

  /** What goes with every message. */
  context() {
    this.el.ariaBusy = "true";
    const progress = this.el.matches(".gk-home, .gk-practice") || isOld() ? readProgress() : undefined;
    return { stamp: this.frame.stamp, visit: performance.timeOrigin, progress, casting: "casting" in this.el.dataset, ...this.mirror.report() };
  }

  measure() {
    const isFitted = this.el.matches(".gk-fitted");
    const width = ((isFitted && one(this.el, ".gk-stage")) || this.el).clientWidth;
    const wide = width > WIDE;
    const presenting = isOnStage(this.el);
    // Canvas pixels to a panel's unit, in halves. A laptop draws panels larger, the more so in a lesson.
    const enlarged = isFitted ? 1.7 : 1.35;
    const scale = Math.ceil(2 * devicePixelRatio * (wide ? enlarged : 1.05)) / 2;
    return { scale: presenting ? 3 : scale, width: width - (width % 100), wide, presenting, calm: calm.matches };
  }

  /** A view wakes when its widget comes into sight, or is used. */
  greet() {
    if (this.greeting) return;
    placeOnScreen(this.el);
    this.task?.record();
    this.screen = JSON.stringify(this.measure());
    const where = { page: keeperOf(this.el), query: location.search, fragment: location.hash, address: playAddress() };
    this.wire.send("hello", [{ ...this.measure(), ...where, finished: this.task?.finished }]);
    this.greeting = this.wire.sent;
    this.wire.sendOutbox();
  }

  /**
   * @param {string} name
   * @param {unknown[]} args
   * @param {ArrayBuffer[]} buffers
   */
  act(name, args, buffers = [], quick = false) {
    this.greet();
    if (this.task && name !== "tap") this.task.retrying = true;
    this.wire.send(name, args, buffers, quick);
  }

  /**
   * @param {HTMLElement} control
   * @param {import("./wire.js").Call} call
   */
  enter(control, call) {
    this.greet();
    this.wire.set(control, call);
  }

  resized() {
    if (isOnStage(this.el)) this.greet();
    if (this.el.matches(".gk-fitted")) panToQuestion(this.el, true);
    const screen = JSON.stringify(this.measure());
    if (!this.greeting || !this.el.clientWidth || screen === this.screen) return;
    this.screen = screen;
    this.wire.send("screen", [this.measure()]);
  }

  /** Another tab or widget may have stored something. */
  storageChanged() {
    const wasReset = this.task?.look();
    this.markDone();
    if (!this.greeting) return;
    if (wasReset) this.wire.send("restart");
    else if (this.mirror.hasNews()) this.wire.send("ping");
  }

  // From the view

  /**
   * A board has been painted by the time that its frame arrives. Let it be seen, then do the rest,
   * unless something on it must be hidden until it has glided there.
   * What is to be stored cannot wait: the tab may be about to close.
   * @param {Frame} frame
   */
  arrived(frame) {
    if (this.answersUs(frame)) this.mirror.store(frame);
    if (frame.offer) this.el.dispatchEvent(new CustomEvent(OFFERED, { detail: frame.offer, bubbles: true }));
    const isUrgent = frame.motion?.length || frame.stamp === this.frame.stamp || document.hidden;
    const seen = () => isUrgent || new Promise((go) => afterPaint(() => go(true)));
    this.queue = this.queue.then(seen).then(() => void this.show(frame));
  }

  /**
   * Orders in a frame from before our hello were for an earlier visit.
   * @param {Frame} frame
   */
  answersUs(frame) {
    return frame.greeted && this.greeting > 0 && frame.answered >= this.greeting;
  }

  /** @param {Frame} frame */
  async show(frame) {
    const { el, wire } = this;
    const old = this.frame;
    if (this.stopped.signal.aborted) return;
    this.frame = frame;
    wire.heard(frame.answered);
    addSymbols(frame.symbols);
    this.patch(frame.html);
    if (frame.stamp !== old.stamp) this.scrolled?.scrollTo(0, 0);
    if (frame.done && !old.done) this.task?.record(true);
    this.markDone();
    if (!this.answersUs(frame)) return;
    obey(el, frame);
    wire.settle();
    if (this.mirror.hasNews()) wire.send("ping");
    await this.host.paint(this.body, frame);
    el.classList.add("gk-ready");
    el.ariaBusy = String(wire.busy || this.frame.working);
    obeyOncePainted(el, frame, old);
    prepareNext();
  }

  /** @param {string} html */
  patch(html) {
    const { body } = this;
    const hadFocus = body.contains(document.activeElement);
    const fresh = document.createElement("template");
    fresh.innerHTML = html;
    markTerms(fresh.content, this.frame.terms);
    noteOpeningHeight(this.el);
    morph(body, fresh.content, (control) => this.wire.isAhead(control));
    resolveLinks(body);
    if (hadFocus && (!body.contains(document.activeElement) || document.activeElement?.matches(":disabled"))) {
      one(body, `${FIRST_CONTROL}, button:enabled`)?.focus({ preventScroll: true });
    }
    if (one(body, "[data-progress]")) showProgress();
    if (this.el.dataset.zoom) zoom(this.el, this.el.dataset.zoom);
    changedOnScreen(this.el);
  }

  markDone() {
    const doneBefore = !!this.task?.finished && !this.task.retrying;
    this.el.classList.toggle("gk-done", this.frame.done || doneBefore);
  }

  // The page

  /** @param {AbortSignal} signal */
  watchPage(signal) {
    const { el } = this;
    const checkKernel = () => {
      if (this.greeting && !document.hidden && el.matches(".gk-page")) this.wire.send("ping");
    };
    for (const type of CHANGES) addEventListener(type, () => this.storageChanged(), { signal });
    document.addEventListener("visibilitychange", checkKernel, { signal });
    addEventListener("online", checkKernel, { signal });
    addEventListener("hashchange", () => this.greeting && location.hash.startsWith("#game=") && location.reload(), { signal });
    el.addEventListener(FOLLOW, (event) => this.act("follow", [/** @type {CustomEvent} */ (event).detail]), { signal });
    el.addEventListener(ASKED, (event) => {
      this.greet();
      this.wire.send("term", [/** @type {CustomEvent} */ (event).detail]);
    }, { signal });
    el.addEventListener(CAST, () => {
      this.greet();
      this.wire.send("ping");
    }, { signal });
    el.addEventListener(RESIZED, () => this.resized(), { signal });
    el.addEventListener("scroll", ({ target }) => {
      // Scrolling an element that has not been scrolled would lay the page out for nothing.
      if (target instanceof Element && target.matches(".gk-talk")) this.scrolled = target.scrollTop ? target : undefined;
    }, { signal, capture: true });
    const observers = [
      new ResizeObserver(() => this.resized()),
      new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.greet(), { rootMargin: "300px" }),
      new IntersectionObserver((entries) => el.toggleAttribute("data-reached", entries.at(-1)?.isIntersecting), { rootMargin: "0px 0px -72% 0px" }),
    ];
    for (const observer of observers) {
      observer.observe(el);
      signal.addEventListener("abort", () => observer.disconnect());
    }
  }

  /** By now it is in the page, with the other widgets. */
  settleIn() {
    const { el, body } = this;
    if (this.stopped.signal.aborted) return;
    markAncestors(el, "gk-holder", ".jp-Cell, .jp-OutputArea:not(.jp-Cell *), body");
    placeOnScreen(el);
    markProse(notebookOf(el), el, this.frame.terms);
    if (el.matches(".gk-full") && !el.closest(".gk-slide")) one(document, "#rendered_cells")?.classList.add("gk-roomy");
    const [, second] = all(notebookOf(el), ".gk-live, .jp-RenderedMarkdown");
    el.classList.toggle("gk-under-bar", second === el && !el.closest(".gk-slide"));
    resolveLinks(body);
    this.task?.record();
    this.markDone();
    showProgress();
    const tab = one(body, ".gk-tabs [aria-current]");
    if (tab?.parentElement) tab.parentElement.scrollLeft = tab.offsetLeft - tab.parentElement.clientWidth / 3;
    if (el.matches(".gk-page")) this.greet(); // it watches the kernel, even when out of sight
    resumePresenting();
    this.goToAnchor();
  }

  goToAnchor() {
    const name = location.hash.slice(1);
    const anchor = name && one(this.body, `[id="${CSS.escape(name)}"]`);
    if (name === this.frame.key && !this.el.matches(".gk-fitted")) setTimeout(() => this.el.scrollIntoView({ block: "center" }), 300);
    if (!anchor) return;
    anchor.closest("details")?.toggleAttribute("open", true);
    anchor.scrollIntoView();
  }
}
