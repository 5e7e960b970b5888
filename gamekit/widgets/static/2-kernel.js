// The page and its kernel: showing the live page once it is ready, and noticing when the kernel is gone.

const PATIENCE = 6000;
const LOST = "This page has lost its connection to the game. Check that the server is running, then reload: your place is kept.";

// Take the preview away once every widget is on the page and those in sight have drawn.
function dropPreview() {
  const preview = document.getElementById("gk-preview"), deadline = performance.now() + 3 * PATIENCE;
  const wanted = preview?.querySelectorAll(":scope > .gk").length;
  const inSight = (el) => { const { top, bottom } = el.getBoundingClientRect(); return top < innerHeight && bottom > 0; };
  (function check() {
    const live = [...document.querySelectorAll(".gk-live")];
    const ready = live.length >= wanted && document.getElementById("rendered_cells")?.offsetHeight
      && live.every((el) => el.matches(".gk-ready") || !inSight(el));
    if (ready || performance.now() > deadline) preview?.remove();
    else if (preview) setTimeout(check, 20);
  })();
}

// Whether the server is up but has let this page's kernel go, as it does while a phone sleeps.
async function released() {
  try {
    const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
    return served[2] === "voila" && (await fetch(`${baseUrl}api/kernels/${kernelId}`, { cache: "no-store" })).status === 404;
  } catch { return false; }
}

// Until `answered` is called: start afresh if the kernel was let go, and in the end say what is wrong.
// A reload loses nothing, as each widget keeps its state in the browser.
function awaitAnswer(patience) {
  const asking = setInterval(async () => await released() && location.reload(), 2000);
  const telling = setTimeout(() => banner(LOST, () => location.reload()), patience);
  return {
    answered() {
      clearInterval(asking);
      clearTimeout(telling);
      if (document.querySelector(".gk-banner")?.textContent.startsWith(LOST)) banner("");
    },
  };
}
