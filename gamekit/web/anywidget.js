// A widget in a notebook: frames and messages go through its Jupyter model, and ipycanvas paints.

import { preparePage } from "./page.js";
import { Widget } from "./widget.js";

/**
 * ipycanvas draws on its model's canvas, and copies all of it to each view after every change.
 * So the first place that shows a panel borrows that canvas itself.
 * @param {CanvasModel} model
 * @returns {CanvasView | Promise<CanvasView>}
 */
function viewOf(model) {
  if (model.borrowed) return model.widget_manager.create_view(model);
  model.borrowed = true;
  return {
    el: model.canvas,
    remove() {
      model.borrowed = false;
      model.canvas.remove();
    },
  };
}

/** @implements {Host} */
class Kernel {
  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    /** @type {Map<string, Promise<CanvasView>>} */
    this.views = new Map();
  }

  /** @type {Host["post"]} */
  post(message, buffers) {
    this.model.send(message, undefined, buffers);
  }

  /** @param {string} id */
  async canvas(id) {
    const view = this.views.get(id) ?? this.model.widget_manager.get_model(id).then(viewOf);
    this.views.set(id, view);
    return (await view).el;
  }

  /** @type {Host["paint"]} */
  async paint(body, frame) {
    const hung = Object.entries(frame.canvases ?? {}).map(async ([name, ids]) => {
      const layers = await Promise.all(ids.map((id) => this.canvas(id)));
      const slot = body.querySelector(`[data-panel="${CSS.escape(name)}"]`);
      if (!slot || layers.every((canvas) => canvas.parentNode === slot)) return;
      for (const canvas of layers) {
        canvas.removeAttribute("tabindex");
        canvas.classList.add("gk-panel");
      }
      slot.replaceChildren(...layers);
    });
    await Promise.all(hung);
  }

  close() {
    for (const view of this.views.values()) view.then((one) => one.remove());
  }
}

/**
 * Returns the function that takes the widget away again.
 * @param {Model} model
 * @param {HTMLElement} el
 * @param {Model} runtime what the page's widgets share
 */
export function render(model, el, runtime) {
  preparePage(runtime.get("style"));
  el.dataset.notebook = runtime.get("notebook");
  el.dataset.userFolder = runtime.get("user_folder");
  const kernel = new Kernel(model);
  const widget = new Widget(el, kernel, JSON.parse(model.get("frame")));
  const arrived = () => widget.arrived(JSON.parse(model.get("frame")));
  model.on("change:frame", arrived);
  return () => {
    model.off("change:frame", arrived);
    widget.close();
    kernel.close();
  };
}
