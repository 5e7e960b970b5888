// Messages from a widget to its view: numbered, in order, and with nothing typed left behind.

import { awaitAnswer, PATIENCE } from "./kernel.js";
import { readValue, write } from "./storage.js";

/** @typedef {[name: string, args: unknown[]]} Call */

/**
 * What tells a control from the widget's others.
 * @type {(control: HTMLElement) => string}
 */
const idOf = (control) => `${control.dataset.do} ${control.dataset.arg ?? ""}`;

export class Wire {
  /**
   * @param {Host} host
   * @param {() => object} context what goes with every message
   * @param {() => string} outboxKey where entries wait until the view has stored them
   */
  constructor(host, context, outboxKey) {
    this.host = host;
    this.context = context;
    this.outboxKey = outboxKey;
    this.sent = 0;
    this.answered = 0;
    this.opened = Promise.resolve(host.ready); // messages wait for it, in order
    /** @type {Map<string, Call>} each control's latest value, while the view is busy */
    this.waiting = new Map();
    /** @type {Map<string, number>} the message that carries each control's latest value */
    this.unanswered = new Map();
    /** @type {ReturnType<typeof awaitAnswer> | null} */
    this.timer = null;
    this.isClosed = false;
  }

  get busy() {
    return this.answered < this.sent;
  }

  /**
   * Whether the control holds a value that no frame has answered yet.
   * @param {HTMLElement} control
   */
  isAhead(control) {
    return this.waiting.has(idOf(control)) || (this.unanswered.get(idOf(control)) ?? 0) > this.answered;
  }

  /**
   * @param {string} name
   * @param {unknown[]} args
   * @param {ArrayBuffer[]} buffers
   * @param {boolean} quick whether it may be the second half of a double tap
   */
  send(name, args = [], buffers = [], quick = false) {
    this.flush();
    this.post(name, args, buffers, quick);
  }

  /**
   * Send a control's value. Of what is typed or dragged, only the latest waits for a busy view.
   * @param {HTMLElement} control
   * @param {Call} call
   */
  set(control, call) {
    const id = idOf(control);
    if ("keep" in control.dataset) this.writeOutbox({ ...this.readOutbox(), [id]: call });
    this.waiting.delete(id);
    this.waiting.set(id, call);
    if (!this.busy || !("live" in control.dataset)) this.flush();
  }

  /** Send what was entered on an earlier visit, when there was no view to hear it. */
  sendOutbox() {
    for (const [id, call] of Object.entries(this.readOutbox())) this.waiting.set(id, call);
    this.flush();
  }

  /**
   * A frame has come that answers all messages up to this number.
   * @param {number} number
   */
  heard(number) {
    this.answered = number;
    if (this.busy) return;
    this.timer?.answered();
    this.timer = null;
  }

  /** That frame's writes have been stored, so the outbox need not hold what it answered. */
  settle() {
    const settled = [...this.unanswered].filter(([id, number]) => number <= this.answered && !this.waiting.has(id));
    if (settled.length) {
      const outbox = this.readOutbox();
      for (const [id] of settled) {
        this.unanswered.delete(id);
        delete outbox[id];
      }
      this.writeOutbox(outbox);
    }
    if (!this.busy) this.flush();
  }

  flush() {
    const waiting = [...this.waiting];
    this.waiting.clear();
    for (const [id, [name, args]] of waiting) {
      this.post(name, args, []);
      this.unanswered.set(id, this.sent);
    }
  }

  /**
   * @param {string} name
   * @param {unknown[]} args
   * @param {ArrayBuffer[]} buffers
   */
  post(name, args, buffers, quick = false) {
    this.sent = Math.max(this.sent, this.answered) + 1;
    const message = { do: name, args, number: this.sent, quick, ...this.context() };
    // If it cannot be posted, the timer will say that the connection is lost.
    this.opened.then(() => {
      if (this.isClosed) return;
      this.timer ??= awaitAnswer(name === "hello" ? 5 * PATIENCE : PATIENCE);
      this.host.post(message, buffers);
    }).catch(() => {});
  }

  /** @returns {Record<string, Call>} */
  readOutbox() {
    const entries = Object.entries(readValue("local", this.outboxKey()) ?? {});
    return Object.fromEntries(entries.filter(([, call]) => Array.isArray(call) && Array.isArray(call[1])));
  }

  /** @param {Record<string, Call>} outbox */
  writeOutbox(outbox) {
    write("local", this.outboxKey(), Object.keys(outbox).length ? JSON.stringify(outbox) : null);
  }

  close() {
    this.isClosed = true;
    this.timer?.answered();
  }
}
