// What anywidget runs for each widget. A notebook has no address to fetch our modules from, so they
// come once, in a model of their own, and each is given a blob's address.

/**
 * @param {Record<string, string>} sources the modules by file name
 * @returns {Promise<typeof import("./anywidget.js")>}
 */
function link(sources) {
  /** @type {Record<string, string>} */
  const addresses = {};
  /** @type {(name: string) => string} */
  const addressOf = (name) => {
    if (!addresses[name]) {
      const code = sources[name].replace(/ from "\.\/([\w-]+\.js)"/g, (_, other) => ` from "${addressOf(other)}"`);
      addresses[name] = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    }
    return addresses[name];
  };
  return import(addressOf("anywidget.js"));
}

export default {
  /** @param {{model: Model, el: HTMLElement}} view */
  async render({ model, el }) {
    const id = model.get("runtime");
    const runtime = await model.widget_manager.get_model(id);
    const linked = (window.gamekitRuntimes ??= {});
    linked[id] ??= link(runtime.get("modules"));
    return (await linked[id]).render(model, el, runtime);
  },
};
