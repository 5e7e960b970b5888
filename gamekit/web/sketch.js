// Panels as SVG, built up from what has changed. views/sketch.py is the other half.

const FONT = '"Source Sans 3", system-ui, sans-serif';

export class Sketch {
  constructor() {
    /** @type {Map<string, {size: number[], elements: string[]}>} */
    this.panels = new Map();
    /** @type {WeakMap<Element, object>} what each slot is showing */
    this.shown = new WeakMap();
  }

  /** @param {Picture[]} pictures */
  take(pictures) {
    for (const { name, size, parts } of pictures) {
      const old = this.panels.get(name)?.elements ?? [];
      const elements = parts.flatMap((part) => (typeof part === "string" ? part : old.slice(part[0], part[0] + part[1])));
      this.panels.set(name, { size, elements });
    }
  }

  /** @param {HTMLElement} body */
  paint(body) {
    for (const slot of body.querySelectorAll("[data-panel]")) {
      const panel = this.panels.get(slot.getAttribute("data-panel") ?? "");
      if (!panel || this.shown.get(slot) === panel) continue;
      const opening = `<svg viewBox="0 0 ${panel.size.join(" ")}" font-family='${FONT}' font-weight="500" stroke-linejoin="round" aria-hidden="true">`;
      slot.innerHTML = `${opening}${panel.elements.join("")}</svg>`;
      this.shown.set(slot, panel);
    }
  }
}
