// A widget in a notebook: frames and messages go through its Jupyter model, and ipycanvas paints.

import { openDock } from "./dock.js";
import { fontsLoaded } from "./fonts.js";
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
  /**
   * @param {Model} model
   * @param {Model} runtime
   */
  constructor(model, runtime) {
    this.model = model;
    this.ready = fontsLoaded(runtime);
    /** @type {Map<string, Promise<CanvasView>>} */
    this.views = new Map();
  }

  /** @type {Host["post"]} */
  post(message, buffers) {
    this.model.send(message, undefined, buffers);
  }

  /** @param {string} id */
  async canvas(id) {
    const view = this.views.get(id) ?? this.model.widget_manager.get_model(id).then((model) => {
      model.on("destroy", () => this.views.delete(id));
      return viewOf(model);
    });
    this.views.set(id, view);
    return (await view).el;
  }

  /** @type {Host["paint"]} */
  async paint(body, frame) {
    const hung = Object.entries(frame.canvases ?? {}).map(async ([name, id]) => {
      const canvas = await this.canvas(id);
      const slot = body.querySelector(`[data-panel="${CSS.escape(name)}"]`);
      if (!slot || canvas.parentNode === slot) return;
      canvas.removeAttribute("tabindex");
      canvas.classList.add("gk-panel");
      slot.replaceChildren(canvas);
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
  openDock(runtime.get("rooms"));
  el.dataset.notebook = runtime.get("notebook");
  el.dataset.userFolder = runtime.get("user_folder");
  const kernel = new Kernel(model, runtime);
  const widget = new Widget(el, kernel, JSON.parse(model.get("frame")));
  const arrived = () => widget.arrived(JSON.parse(model.get("frame")));
  model.on("change:frame", arrived);
  return () => {
    model.off("change:frame", arrived);
    widget.close();
    kernel.close();
  };
}
