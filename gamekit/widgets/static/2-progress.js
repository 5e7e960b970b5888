// Progress through the courses. It never leaves the browser; docs/saved-games.md has its format.

const PROGRESS = "gamekit.progress";
const TASKS = ".gk-exercise, .gk-quiz, .gk-walkthrough";
const isRecord = (value) => value?.constructor === Object;

function readProgress() {
  let kept;
  try { kept = JSON.parse(store.get("local", PROGRESS)); } catch { /* damaged: start afresh */ }
  const pages = Object.entries(isRecord(kept?.pages) ? kept.pages : {})
    .filter(([, page]) => Array.isArray(page?.done) && Number.isInteger(page.total));
  return {
    format: "gamekit progress", version: 1,
    pages: Object.fromEntries(pages), rules: isRecord(kept?.rules) ? kept.rules : {},
  };
}

function writeProgress(progress) {
  store.set("local", PROGRESS, JSON.stringify(progress));
  showProgress();
}

function noteProgress(el, frame) {
  if (!el.matches(TASKS) || !el.isConnected) return;
  const progress = readProgress(), name = pageOf(el), before = JSON.stringify(progress);
  const page = (progress.pages[name] ??= { done: [], total: 0 });
  if (frame.done && !page.done.includes(frame.key)) page.done.push(frame.key);
  page.total = Math.max(page.total, (el.closest(".jp-Notebook") ?? document).querySelectorAll(`.gk-live:is(${TASKS})`).length);
  if (JSON.stringify(progress) !== before) writeProgress(progress);
}

// Fills in each element whose data-progress lists pages.
function showProgress() {
  const { pages } = readProgress();
  for (const el of document.querySelectorAll("[data-progress]")) {
    const listed = el.dataset.progress.split(" ").map((name) => pages[name] ?? { done: [], total: 0 });
    const shares = listed.map(({ done, total }) => total && Math.min(1, done.length / total));
    const share = shares.reduce((a, b) => a + b) / shares.length, { done, total } = listed[0];
    if (el.matches("progress")) el.value = share;
    else el.textContent = share === 1 ? " ✓" : total && (done.length || el.closest("[aria-current]")) ? ` ${done.length}/${total}` : "";
  }
}
