// Presenter mode: one widget fills the screen, and a clicker moves through steps, widgets and pages.

const SLIDES = ".gk-live:is(.gk-exercise, .gk-quiz, .gk-walkthrough, .gk-table, .gk-scorepad, .gk-checklist, .gk-practice)";
const PRESENTING = "gamekit.presenting";
let slide = null;

function present(el) {
  const old = slide;
  old?.classList.remove("gk-on-stage");
  old?.querySelector(".gk-heading")?.remove();
  old?.querySelector(".gk-panels")?.removeAttribute("style");
  slide = el;
  document.body.classList.toggle("gk-presenting", !!el);
  old?.dispatchEvent(new Event("gk-screen"));
  if (!el) {
    if (document.fullscreenElement) document.exitFullscreen();
    return old?.scrollIntoView({ block: "center" });
  }
  const heading = make("div", "gk-heading"), leave = make("button", "gk-button", "Leave (Esc)");
  const prose = [...document.querySelectorAll(".jp-RenderedMarkdown")]
    .findLast((cell) => cell.offsetParent && cell.compareDocumentPosition(el) & Node.DOCUMENT_POSITION_FOLLOWING);
  const parts = [...prose?.children ?? []], from = parts.findLastIndex((part) => part.matches("h1, h2, h3"));
  leave.onclick = () => present(null);
  heading.append(leave, ...parts.slice(Math.max(0, from)).map((part) => part.cloneNode(true)));
  markAncestors(el, "gk-round-stage", "body");
  el.prepend(heading);
  el.classList.add("gk-on-stage");
  el.dataset.zoom = "";
  el.dispatchEvent(new Event("gk-screen"));
  fitStage(el);
}

// Choose the number of columns that shows the panels largest without scrolling.
function fitStage(el) {
  const panels = el.querySelector(".gk-panels");
  if (el !== slide || !panels) return;
  for (const figure of panels.children) figure.hidden = !!el.dataset.zoom && figure.dataset.key !== el.dataset.zoom;
  const room = panels.parentNode, shown = [...panels.children].filter((figure) => !figure.hidden);
  let best = { width: 0, columns: 1 };
  for (let columns = 1; columns <= Math.min(4, shown.length); columns++) {
    let width = room.clientWidth - 32;
    for (let tries = 0; tries < 4; tries++) {
      panels.style.cssText = `columns:${columns};width:${width}px`;
      width *= Math.min(1, (room.clientHeight - 30) / panels.offsetHeight);
    }
    if (width / columns > best.width / best.columns) best = { width, columns };
  }
  panels.style.cssText = `columns:${best.columns};width:${best.width}px`;
}

function startPresenting() {
  const slides = [...document.querySelectorAll(SLIDES)];
  present(slides.find((el) => el.getBoundingClientRect().bottom > 150) ?? slides.at(-1));
  if (slide) document.documentElement.requestFullscreen?.().catch(() => {});
}

function advance(forward) {
  const step = slide.querySelector(forward ? "[data-do=next]:enabled, :is(.gk-quiz, .gk-practice) [data-do=show]" : "[data-do=back]:enabled");
  if (step) return step.click();
  const slides = [...document.querySelectorAll(SLIDES)], next = slides[slides.indexOf(slide) + (forward ? 1 : -1)];
  if (next) return present(next);
  const page = document.querySelector(`a[rel=${forward ? "next" : "prev"}]`);
  if (!page || !served) return;
  store.set("session", PRESENTING, forward ? "first" : "last");
  location.href = page.href;
}

// After a clicker has turned the page.
function resumePresenting() {
  const from = store.get("session", PRESENTING), slides = document.querySelectorAll(SLIDES);
  if (!from || !slides.length) return;
  present(slides[from === "last" ? slides.length - 1 : 0]);
  setTimeout(() => store.set("session", PRESENTING, ""), 1000);
}

function presenterKeys(event) {
  if (!slide) return;
  const typing = event.target.matches?.("input, select, textarea") && event.key.startsWith("Arrow");
  const forward = { ArrowRight: true, ArrowDown: true, PageDown: true, ArrowLeft: false, ArrowUp: false, PageUp: false }[event.key];
  if (event.key === "Escape") present(null);
  else if (forward === undefined || typing) return;
  else advance(forward);
  event.preventDefault();
  event.stopPropagation();
}
