// Pieces travel and points arrive. Both are ghosts above the page, so no click waits for them.

const TRAVEL = { duration: 250, easing: "ease-out" };

function animate(el, motion) {
  if (calm.matches || !motion?.length || !el.querySelector(".gk-slot")) return;
  const place = ([panel, x, y, w, h]) => {
    const slot = el.querySelector(`[data-panel="${CSS.escape(panel)}"]`), box = slot.getBoundingClientRect();
    const scale = box.width / slot.dataset.width;
    return { slot, box, x: box.x + x * scale, y: box.y + y * scale, w: w * scale, h: h * scale };
  };
  const ghost = (node, { x, y }, keyframes, timing) => {
    Object.assign(node.style, { left: `${x}px`, top: `${y}px` });
    node.ariaHidden = "true";
    document.body.append(node);
    node.animate(keyframes, timing).finished.finally(() => node.remove());
  };
  let stacked = 0;
  for (const { path, at, text } of motion) {
    if (text) {
      const side = (el.querySelector(".gk-side") ?? el).getBoundingClientRect();
      const { x, y, w, h } = at ? place(at) : { x: side.x, y: side.y, w: side.width, h: 60 };
      ghost(make("div", "gk-ghost gk-gain", text), { x: x + w / 2 - 18 + 40 * stacked++, y: y + h / 2 - 18 },
        [{ transform: "translateY(18px) scale(.5)", opacity: 0 }, { transform: "none", opacity: 1, offset: 0.35 },
          { opacity: 1, offset: 0.8 }, { opacity: 0 }], { duration: 700 });
      continue;
    }
    const stops = path.map(place), end = stops.at(-1), picture = end.slot.firstChild;
    if (!picture || !end.w) continue;
    // The piece as it now lies, cut out of its panel.
    const piece = make("div", "gk-ghost gk-flier"), copy = picture.cloneNode(true);
    const left = end.x - end.box.x, top = end.y - end.box.y, dots = picture.width / end.box.width;
    copy.removeAttribute("class");
    if (copy.getContext) {
      Object.assign(copy, { width: end.w * dots, height: end.h * dots, style: "width:100%" });
      copy.getContext("2d").drawImage(picture, -left * dots, -top * dots);
    } else copy.style.cssText = `width:${end.box.width}px;margin:${-top}px 0 0 ${-left}px`;
    Object.assign(piece.style, { width: `${end.w}px`, height: `${end.h}px` });
    piece.append(copy);
    ghost(piece, end, stops.map(({ x, y, w, h }) => (
      { transform: `translate(${x + (w - end.w) / 2 - end.x}px, ${y + (h - end.h) / 2 - end.y}px)` })), TRAVEL);
  }
}
