// The tab's Python, in a worker that stays while the pages change.

import { Sketch } from "../sketch.js";
import { addSymbols } from "../sprites.js";

export const TOP = new URL("../../", import.meta.url); // the site's folder

/**
 * One view's way to Python.
 * @implements {Host}
 */
class Link {
  /**
   * @param {Promise<unknown>} ready
   * @param {Host["post"]} post
   */
  constructor(ready, post) {
    this.ready = ready;
    this.post = post;
    this.sketch = new Sketch();
    /** @type {import("../widget.js").Widget | null} */
    this.widget = null;
  }

  /** @type {Host["paint"]} */
  async paint(body) {
    this.sketch.paint(body);
  }

  /** @param {{frame: Frame, pictures: Picture[]}} answer */
  arrived({ frame, pictures }) {
    this.sketch.take(pictures);
    addSymbols(frame.symbols);
    this.widget?.arrived(frame);
  }
}

export class Python {
  /**
   * @param {Setup} setup
   * @param {(why: string) => void} failed
   */
  constructor(setup, failed) {
    this.setup = setup;
    this.failed = failed;
    this.visit = 0;
    /** @type {Link[]} */
    this.links = [];
    this.opened = () => {};
    this.ready = Promise.resolve();
    this.worker = new Worker(new URL("../workers/python.js", import.meta.url));
    this.worker.onmessage = ({ data }) => data.visit === this.visit && this.heard(data);
    this.started = new Promise((go) => this.worker.addEventListener("message", go, { once: true }));
    this.worker.onerror = ({ message }) => failed(message ?? "");
    this.worker.postMessage({ setup, folder: new URL(setup.folder, TOP).href });
  }

  /** @param {{opened?: true, failed?: string, view: number, answer: string}} news */
  heard({ opened, failed, view, answer }) {
    if (opened) this.opened();
    else if (failed) this.failed(failed);
    else this.links[view]?.arrived(JSON.parse(answer));
  }

  /**
   * Run a notebook in place of the last.
   * @param {string} notebook
   */
  open(notebook) {
    const game = new URLSearchParams(location.search).get("game") ?? notebook.split("/")[0];
    const needs = this.setup.archives[`gamekit.games.${game}`];
    this.visit += 1;
    this.links = [];
    this.ready = new Promise((go) => (this.opened = () => go(undefined)));
    this.worker.postMessage({ visit: this.visit, notebook, query: location.search.slice(1), needs });
  }

  noteTap() {
    this.worker.postMessage({ tapped: this.visit });
  }

  /** @param {number} view its number in the notebook */
  link(view) {
    const { visit, worker } = this;
    /** @type {Host["post"]} */
    const post = (message, files) => {
      if (visit === this.visit) worker.postMessage({ visit, view, message: JSON.stringify(message), files });
    };
    this.links[view] = new Link(this.ready, post);
    return this.links[view];
  }
}
