// A tab's line to a room. It shows whichever view the room gives it, and reconnects by itself.

import { calm, make } from "./dom.js";
import { Sketch } from "./sketch.js";
import { addSymbols } from "./sprites.js";
import { read, write } from "./storage.js";
import { Widget } from "./widget.js";

export const TEACHER = "gamekit.room-teacher"; // where each role's token is kept
export const MEMBER = "gamekit.room-member";
export const TEACHING = "gamekit.room-open"; // set while this browser's teacher has a room

const RETRY = 700; // milliseconds
const SILENCE = 4000; // after which a line that looks open is taken to be dead
const WARNING = 4000;

/**
 * The secret by which rooms know this browser.
 * @param {string} key
 */
export function tokenAt(key) {
  const fresh = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!/^[0-9a-f]{32}$/.test(read("local", key) ?? "")) write("local", key, fresh);
  return read("local", key);
}

/** @implements {Host} */
export class Line {
  /**
   * @param {string} prefix where the rooms are
   * @param {HTMLElement} holder
   * @param {() => object} entry the first message, which says who this is
   * @param {{shown(envelope: Envelope): void, refused(why: string): void}} page
   */
  constructor(prefix, holder, entry, page) {
    this.address = `${location.origin.replace(/^http/, "ws")}${prefix}rooms/socket`;
    this.holder = holder;
    this.entry = entry;
    this.page = page;
    this.ready = Promise.resolve();
    this.sketch = new Sketch();
    /** @type {Widget | null} */
    this.widget = null;
    this.view = 0;
    this.isOver = false;
    this.silence = 0;
    this.notice = make("div", "gk gk-line-notice");
    this.notice.setAttribute("role", "status");
    document.body.append(this.notice);
    this.socket = this.connect();
    for (const type of ["visibilitychange", "online", "pageshow"]) addEventListener(type, () => this.check());
  }

  connect() {
    const socket = new WebSocket(this.address);
    const seen = { width: innerWidth - (innerWidth % 100), wide: innerWidth > 1040, calm: calm.matches };
    socket.onopen = () => socket.send(JSON.stringify({ ...this.entry(), seen }));
    socket.onmessage = ({ data }) => this.arrived(JSON.parse(data));
    socket.onclose = () => this.reconnect();
    return socket;
  }

  reconnect() {
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    clearTimeout(this.silence);
    this.silence = 0;
    this.widget?.wire.close();
    if (this.isOver) return;
    this.view = 0;
    this.holder.inert = true;
    this.notice.textContent = "Reconnecting… Nothing is lost.";
    setTimeout(() => (this.socket = this.connect()), RETRY * (1 + Math.random()));
  }

  /** A phone that has slept cannot tell that its line is dead, until it gets no answer. */
  check() {
    if (!document.hidden && this.view) this.widget?.wire.send("ping");
  }

  /** @type {Host["post"]} */
  post(message) {
    if (!this.view || this.socket.readyState !== WebSocket.OPEN) return;
    const { do: name, args, number, stamp, quick } = /** @type {Record<string, unknown>} */ (message);
    this.socket.send(JSON.stringify({ do: name, args, number, stamp, quick, view: this.view }));
    this.silence ||= setTimeout(() => this.reconnect(), SILENCE);
  }

  /** @type {Host["paint"]} */
  async paint(body) {
    this.sketch.paint(body);
  }

  /** @param {Envelope} envelope */
  arrived(envelope) {
    clearTimeout(this.silence);
    this.silence = 0;
    if (envelope.refused) {
      this.isOver = true;
      this.notice.remove();
      this.holder.inert = false;
      this.widget?.close();
      this.page.refused(envelope.refused);
    } else if (envelope.warning) {
      this.notice.textContent = envelope.warning;
      this.widget?.wire.heard(envelope.dropped ?? 0);
      setTimeout(() => (this.notice.textContent = ""), WARNING);
    } else {
      this.show(envelope);
    }
  }

  /** @param {Envelope} envelope */
  show(envelope) {
    const { frame } = envelope;
    this.sketch.take(envelope.pictures);
    addSymbols(frame.symbols);
    if (this.widget && envelope.view === this.view) {
      this.widget.arrived(frame);
    } else {
      const el = make("div", envelope.classes.join(" "));
      const typed = this.view ? "" : this.holder.querySelector("form input");
      this.view = envelope.view;
      this.widget?.close();
      this.holder.replaceChildren(el);
      this.holder.inert = false;
      this.notice.textContent = "";
      this.widget = new Widget(el, this, frame);
      this.sketch.paint(el);
      this.widget.greet();
      const box = el.querySelector("form input");
      if (typed instanceof HTMLInputElement && box instanceof HTMLInputElement) box.value = typed.value;
    }
    this.page.shown(envelope);
  }
}
