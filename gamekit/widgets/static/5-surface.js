// A widget in the browser: it shows the HTML that Python sends, and reports what is done to it.

const DOUBLE_TAP = 300;
const NOT_KEPT = "This browser is not keeping your game, so a reload would lose it. Download it to be safe.";

function preparePage() {
  if (window.gamekitPrepared) return;
  window.gamekitPrepared = true;
  // After Voila's own styles, whether or not a preview has brought them already.
  document.body.append(document.getElementById("gk-style") ?? make("style", "", STYLE));
  // ipycanvas would block wheel, swipe and Tab, and send every mouse move to the kernel.
  for (const type of ["wheel", "touchstart", "touchmove", "touchend", "touchcancel", "mousemove", "mouseout", "mousedown", "mouseup"]) {
    addEventListener(type, (e) => e.target.matches?.("canvas.gk-panel") && e.stopPropagation(), { capture: true, passive: true });
  }
  addEventListener("keydown", presenterKeys, true);
  addEventListener("click", ({ target }) => target.closest?.(".gk-more") || document.querySelector(".gk-more")?.removeAttribute("open"));
  addEventListener("resize", () => slide && fitStage(slide));
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || (slide && present(null)));
  if (!served) return;
  document.documentElement.lang ||= "en";
  document.body.classList.add("gk-served");
  document.getElementById("rendered_cells")?.setAttribute("role", "main");
  dropPreview();
  const asked = new URLSearchParams(location.search).get("theme");
  if (asked ? /dark/i.test(asked) : matchMedia("(prefers-color-scheme: dark)").matches) document.body.dataset.jpThemeLight = "false";
  // Without this cookie, Voila's request to end a closed page's kernel is refused.
  if (!/\b_xsrf=/.test(document.cookie)) {
    document.cookie = `_xsrf=${crypto.getRandomValues(new Uint32Array(4)).join("")}; path=/; SameSite=Strict`;
  }
}

// ipycanvas draws on its model's canvas, and copies all of it to each view after every change.
// So the first place that shows a panel borrows that canvas itself.
function viewOf(model) {
  if (model.borrowed) return model.widget_manager.create_view(model);
  model.borrowed = true;
  return { el: model.canvas, remove() { model.borrowed = false; model.canvas.remove(); } };
}

export function render({ model, el }) {
  preparePage();
  const body = make("div", "gk-body"), views = new Map(), stopped = new AbortController();
  let frame = {}, sent = 0, timer, greeted = false, screen = "", warned = false, waiting, clicked = 0, scrolled, queue = Promise.resolve();
  const on = (target, type, handle) => target.addEventListener(type, handle, { signal: stopped.signal });
  const keptAt = () => `gamekit:${pageOf(el)}:${frame.key}`;

  function flush() {
    const message = waiting;
    waiting = null;
    if (message) send(...message);
  }

  function send(name, args = [], buffers = []) {
    flush();
    sent = Math.max(sent, frame.answered ?? 0) + 1;
    timer ??= awaitAnswer(name === "hello" ? 5 * PATIENCE : PATIENCE);
    el.ariaBusy = "true";
    const progress = el.matches(".gk-home, .gk-practice") ? readProgress() : undefined;
    try { model.send({ do: name, args, stamp: frame.stamp, number: sent, progress }, undefined, buffers); } catch { /* the timer tells */ }
  }

  function measure() {
    const wide = el.clientWidth > 700, presenting = el === slide;
    // Canvas pixels to a panel's unit, in halves. A laptop draws panels up to a third larger.
    return { scale: presenting ? 4 : Math.ceil(2 * devicePixelRatio * (wide ? 1.35 : 1.05)) / 2, wide, presenting };
  }

  function greet() {
    if (greeted) return;
    greeted = true;
    screen = JSON.stringify(measure());
    send("hello", [{
      ...measure(), kept: store.get(frame.storage, keptAt()), query: location.search, fragment: location.hash,
      address: served ? location.origin + served[1].replace(/\/user\/[^/]+\/voila\//, "/hub/user-redirect/voila/") + (served[2] === "voici" ? "play.html" : "play.ipynb") : "",
    }]);
  }

  function resized() {
    if (el === slide) greet();
    if (!greeted || !el.clientWidth || screen === JSON.stringify(measure())) return;
    screen = JSON.stringify(measure());
    send("screen", [measure()]);
  }

  async function canvasOf(id) {
    if (!views.has(id)) views.set(id, model.widget_manager.get_model(id).then(viewOf));
    return (await views.get(id)).el;
  }

  async function hangCanvases() {
    await Promise.all(Object.entries(frame.canvases ?? {}).map(async ([name, ids]) => {
      const layers = await Promise.all(ids.map(canvasOf)), slot = body.querySelector(`[data-panel="${CSS.escape(name)}"]`);
      if (!slot || layers.every((canvas) => canvas.parentNode === slot)) return;
      for (const canvas of layers) {
        canvas.removeAttribute("tabindex");
        canvas.classList.add("gk-panel");
      }
      slot.replaceChildren(...layers);
    }));
  }

  // On a phone the panel that the question is about may have scrolled away.
  function reveal() {
    const figures = [...body.querySelectorAll(".gk-asked")], side = body.querySelector(".gk-side")?.getBoundingClientRect();
    if (!side) return el.scrollIntoView({ block: "nearest" });
    const floor = el.clientWidth > 700 ? innerHeight : Math.min(innerHeight, side.top);
    const seen = (figure) => { const { top, bottom } = figure.getBoundingClientRect(); return top > -10 && bottom < floor + 30; };
    if (figures.length && !figures.some(seen) && el !== slide) {
      figures[0].scrollIntoView({ block: "start", behavior: calm.matches ? "auto" : "smooth" });
    }
  }

  // A board has been painted by the time that its frame arrives. Let it be seen, then do the rest.
  function arrived() {
    const next = JSON.parse(model.get("frame"));
    const seen = (go) => (next.stamp === frame.stamp || document.hidden ? go() : requestAnimationFrame(() => setTimeout(go)));
    queue = queue.then(() => new Promise(seen)).then(() => void show(next));
  }

  async function show(next) {
    const fresh = document.createElement("template"), hadFocus = body.contains(document.activeElement), old = frame;
    frame = next;
    if (frame.answered >= sent && timer) {
      timer = timer.answered();
      flush();
    }
    fresh.innerHTML = frame.html;
    morph(body, fresh.content);
    resolveLinks(body);
    if (hadFocus && (!body.contains(document.activeElement) || document.activeElement.disabled)) {
      body.querySelector(".gk-talk :is(button, .gk-fold > summary), .gk-tools button:enabled, button:enabled")?.focus({ preventScroll: true });
    }
    if (scrolled && frame.stamp !== old.stamp) [scrolled.scrollTop, scrolled] = [0, null];
    el.classList.toggle("gk-done", frame.done);
    noteProgress(el, frame);
    if (body.querySelector("[data-progress]")) showProgress();
    fitStage(el);
    if (!greeted || !frame.greeted) return;
    const { motion, reveal: wanted } = frame;
    obey(frame, old);
    await hangCanvases();
    el.classList.add("gk-ready");
    el.ariaBusy = frame.answered < sent;
    // Both measure the page, so they wait until the answer has been painted.
    requestAnimationFrame(() => setTimeout(() => {
      if (wanted === true) reveal();
      else if (wanted) body.querySelector(`.gk-${wanted}`)?.scrollIntoView({ block: "nearest" });
      if (frame.motion === motion) animate(el, motion);
    }));
  }

  function obey({ set_aside, kept, storage, download: file, progress, rules, forget_address, query }, old) {
    if (set_aside) store.set(storage, `${keptAt()}:unreadable`, store.get(storage, keptAt()));
    if (kept && kept !== old.kept && !store.set(storage, keptAt(), kept) && el.matches(".gk-table") && !warned) {
      warned = true;
      body.before(make("p", "gk-note gk-remark", NOT_KEPT));
    }
    if (file) download(file);
    if (progress) writeProgress(progress);
    if (rules) writeProgress({ ...readProgress(), rules: { ...readProgress().rules, ...rules } });
    if (forget_address) history.replaceState(null, "", location.pathname + location.search);
    if (query && served) {
      const url = new URL(location);
      url.searchParams.set("game", query.game);
      history.replaceState(null, "", url);
    }
  }

  const argsOf = (control) => ("arg" in control.dataset ? [control.dataset.arg] : []);

  on(el, "click", (event) => {
    const slot = event.target.closest(".gk-slot"), control = event.target.closest("button[data-do]");
    if (event.target.closest(".gk-zoom")) {
      el.dataset.zoom = el.dataset.zoom ? "" : event.target.closest("figure").dataset.key;
      return fitStage(el);
    }
    if (event.target.closest("[data-present]")) return startPresenting();
    if (!slot && !control) return;
    // A double click's second half would land on the next question. Counting out cubes is slower.
    const repeat = event.detail > 1 && ((!slot && event.pointerType === "mouse") || event.timeStamp - clicked < DOUBLE_TAP);
    clicked = event.timeStamp;
    if (repeat && !["next", "back"].includes(control?.dataset.do)) return;
    greet();
    if (slot) el.toggleAttribute("data-reached", true);
    if (control) return send(control.dataset.do, argsOf(control));
    const box = slot.getBoundingClientRect(), scale = slot.dataset.width / box.width;
    send("tap", [slot.dataset.panel, (event.clientX - box.x) * scale, (event.clientY - box.y) * scale]);
  });

  on(el, "submit", (event) => {
    event.preventDefault();
    greet();
    const input = event.target.querySelector("input");
    if (event.target.dataset.do) send(event.target.dataset.do, [input.value]);
  });

  on(el, "input", ({ target }) => {
    if (!("live" in target.dataset)) return;
    greet();
    // While the kernel is busy, only the latest of what is typed or dragged waits for it.
    waiting = [target.dataset.do, [...argsOf(target), target.value]];
    if (!timer) flush();
  });

  on(el, "change", async ({ target }) => {
    const { do: name, limit, live } = target.dataset;
    if (!name || live !== undefined) return;
    greet();
    if (target.type !== "file") return send(name, [...argsOf(target), target.type === "checkbox" ? target.checked : target.value]);
    const files = [...target.files].slice(0, 20), big = files.find((file) => file.size > limit);
    if (big) send("fault", [`${big.name} is larger than the limit of ${Number(limit).toLocaleString("en")} bytes.`]);
    else if (files.length) send(name, files.map((file) => file.name), await Promise.all(files.map((file) => file.arrayBuffer())));
    target.value = "";
  });

  on(el, "focusin", ({ target }) => { greet(); if (target.matches("input[type=number], input[readonly]")) target.select(); });
  on(el, "keydown", (event) => {
    const name = { ArrowRight: "next", ArrowLeft: "back" }[event.key];
    if (name && !event.target.matches("input, select, textarea")) body.querySelector(`[data-do=${name}]:enabled`)?.click();
  });
  el.addEventListener("scroll", ({ target }) => { if (target.matches(".gk-talk")) scrolled = target; }, true);
  el.addEventListener("toggle", ({ target }) => target.matches(".gk-qr") && target.closest(".gk-side").toggleAttribute("data-qr", target.open), true);
  on(el, "gk-screen", resized);
  for (const [target, type] of [[document, "visibilitychange"], [window, "online"]]) {
    on(target, type, () => greeted && !document.hidden && el.matches(".gk-page") && send("ping"));
  }
  on(window, "hashchange", () => greeted && location.hash.startsWith("#game=") && location.reload());

  const sizes = new ResizeObserver(resized);
  const sight = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && greet(), { rootMargin: "300px" });
  const reading = new IntersectionObserver((entries) => el.toggleAttribute("data-reached", entries.at(-1).isIntersecting), { rootMargin: "0px 0px -72% 0px" });
  el.dataset.lmSuppressShortcuts = "true";
  el.classList.add("gk", "gk-live");
  el.append(body);
  model.on("change:frame", arrived);
  show(JSON.parse(model.get("frame")));
  sizes.observe(el);
  sight.observe(el);
  reading.observe(el);
  // By now it is in the page, with the other widgets.
  requestAnimationFrame(() => setTimeout(() => {
    markAncestors(el, "gk-holder", ".jp-Cell, .jp-OutputArea:not(.jp-Cell *), body");
    if (body.querySelector(".gk-full")) document.getElementById("rendered_cells")?.classList.add("gk-roomy");
    resolveLinks(body);
    noteProgress(el, frame);
    showProgress();
    const tab = body.querySelector(".gk-tabs [aria-current]");
    if (tab) tab.parentNode.scrollLeft = tab.offsetLeft - tab.parentNode.clientWidth / 3;
    resumePresenting();
    if (location.hash === `#${frame.key}`) setTimeout(() => el.scrollIntoView({ block: "center" }), 300);
    else if (location.hash) body.querySelector(`[id="${CSS.escape(location.hash.slice(1))}"]`)?.scrollIntoView();
  }));
  return () => {
    stopped.abort(); sizes.disconnect(); sight.disconnect(); reading.disconnect(); timer?.answered();
    model.off("change:frame", arrived);
    for (const view of views.values()) view.then((one) => one.remove());
  };
}
