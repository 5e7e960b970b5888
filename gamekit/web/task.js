// A widget that counts as progress. Its mark comes from the record of progress, and only from there.

import { make } from "./dom.js";
import { isFinished, noteTasks } from "./progress.js";

export class Task {
  /**
   * @param {HTMLElement} el
   * @param {string} key
   * @param {string} edition
   */
  constructor(el, key, edition) {
    this.el = el;
    this.mark = make("p", "gk-finished", "✓ Done");
    this.mark.hidden = true;
    this.finished = false;
    this.retrying = false; // the learner has used it on this visit
    el.dataset.task = key;
    el.dataset.edition = edition;
    el.append(this.mark);
  }

  /** @param {boolean} justFinished */
  record(justFinished = false) {
    noteTasks(this.el, justFinished);
    this.look();
  }

  /** Read the record again. Returns whether it has just lost this task, as it does on a reset. */
  look() {
    const was = this.finished;
    this.finished = this.el.isConnected && isFinished(this.el);
    this.mark.hidden = !this.finished;
    return was && !this.finished;
  }
}
