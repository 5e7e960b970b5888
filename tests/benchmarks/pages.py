"""The pages in Chromium, against a bare ipycanvas page under plain Voila."""

import contextlib
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

import gamekit
from gamekit.views.course import lessons
from gamekit.views.notebooks import NOTEBOOKS, notebook
from gamekit.views.notebooks import run as run_notebook
from tests.benchmarks.report import heading, percentile, row
from tests.browser import driver
from tests.support import finished

OPENINGS, CLICKS = 3, 80
SERVED = "performance.getEntriesByType('navigation')[0].responseEnd"
FIRST_ANSWERS = """:is(.gk-screen, .gk-table) :is([data-do=show], [data-do=next], [data-do=move])"""
# From turning to the next screen to the end of the frame in which it has its picture.
TURN = """async () => {
  const began = performance.now(), old = document.querySelector(".gk-screen");
  location.hash = old.nextElementSibling.dataset.name;
  const isShown = () => document.querySelector(".gk-screen") !== old
    && !document.querySelector(".gk-screen .gk-live:not(.gk-ready)");
  do await new Promise(requestAnimationFrame); while (!isShown());
  await scheduler.postTask(() => {}, { priority: "user-blocking" });
  return performance.now() - began; }"""
BARE = """
from ipycanvas import Canvas, hold_canvas
canvas = Canvas(width=1644, height=876, layout=dict(width="1096px"))  # as a table's board
clicks = 0
def draw(x=0, y=0):
    global clicks
    clicks += 1
    canvas._canvas_manager._current_canvas = None
    with hold_canvas():
        canvas.fill_style = ["red", "blue"][clicks % 2]
        canvas.fill_rect(x, y, 40, 40)
canvas.on_client_ready(draw)
canvas.on_mouse_down(draw)
canvas
"""
# The page's own clock: when it first shows a picture, and from a press to the end of the frame
# that holds its first strokes. Any later ones are the computer's moves, shown one by one.
CLOCK = """
const clock = (window.clock = {});
function drawn() {
  clock.painted ??= performance.now();
  clock.firstPainted ??= clock.painted;
}
for (const name of ["fillRect", "clearRect"]) {
  const original = CanvasRenderingContext2D.prototype[name];
  CanvasRenderingContext2D.prototype[name] = function (...args) {
    original.apply(this, args);
    requestAnimationFrame(() => scheduler.postTask(drawn, { priority: "user-blocking" }));
  };
}
for (const type of ["mousedown", "click", "input"]) addEventListener(type, ({ target }) => {
  if (type === "click" && !target.closest(".gk")) return;  // the bare page acts on the press
  clock.pressed = performance.now();
  clock.painted = null;
}, true);
new MutationObserver((changes, self) => {
  const gone = changes.flatMap((change) => [...change.removedNodes]);
  if (gone.some((node) => node.id === "gk-preview")) clock.live = performance.now();
  if (clock.live) self.disconnect();
}).observe(document, { childList: true, subtree: true });
new PerformanceObserver((list) => { clock.text ??= list.getEntries().at(-1).startTime; })
  .observe({ type: "largest-contentful-paint", buffered: true });
"""


@contextlib.contextmanager
def bare_server():
    port = driver.free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "bare.ipynb").write_text(json.dumps(notebook("Bare", [BARE])))
        command = [sys.executable, "-m", "voila", folder, "--no-browser", f"--port={port}"]
        command += ["--VoilaConfiguration.extension_denylist=@jupyterlite/pyodide-kernel-extension"]
        command += ["--AsyncIOLoopKernelManager.autorestart=False"]  # each is ended after its visit
        with driver.running(command, port, stderr=subprocess.DEVNULL) as server:
            yield server


@contextlib.contextmanager
def opened(browser, server, path):
    page = driver.new_page(browser)
    page.add_init_script(CLOCK)
    # Plain Voila asks a CDN for two style sheets: refuse them at once, which flatters it.
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.setBlockedURLs", {"urls": ["https://*"]})
    page.goto(f"{server.url}/voila/render/{path}", wait_until="commit")
    page.wait_for_function("window.clock?.firstPainted")
    yield page
    page.context.close()
    for kernel in driver.kernels(server):
        kernel.kill()
    time.sleep(0.5)  # for the browser to finish closing it


def settle(page):
    """People do not click on the heels of an answer."""
    page.wait_for_timeout(80)
    page.evaluate("document.querySelector('[data-do=skip]')?.click()")
    page.wait_for_function("!document.querySelector('[aria-busy=true]')")
    page.evaluate("document.getAnimations().forEach((glide) => glide.finish())")
    page.wait_for_timeout(60)


def repaint(page, act, patience=2000):
    """Milliseconds from the press to the repainted board, or None if nothing is repainted."""
    settle(page)
    act()
    wait = """async (patience) => {
      const until = performance.now() + patience;
      const waiting = () => !clock.painted && performance.now() < until;
      while (waiting()) await new Promise((go) => setTimeout(go, 25));
      return clock.painted && clock.painted - clock.pressed; }"""
    return page.evaluate(wait, patience)


def memory(server):
    return max(driver.kernels(server), key=psutil.Process.create_time).memory_full_info().pss / 1e6


def bare_click(page, at=0):
    return repaint(page, lambda: page.mouse.click(40 + at % 20 * 15, 60 + at // 20 % 15 * 15))


def bare_opening(browser, bare):
    with opened(browser, bare, "bare.ipynb") as page:
        painted = page.evaluate("clock.firstPainted")
        return painted, painted + bare_click(page), page.evaluate(SERVED)


def longest_lesson(game):
    """Of those that open with a button that changes the picture."""

    def widgets(lesson):
        cells = run_notebook(NOTEBOOKS / f"{lesson.page}.ipynb")
        _, first, *others = (view for cell in cells for view in cell.views)
        return len(others) if first.kind in ("exercise", "walkthrough") else 0

    taught = [one for one in lessons(game) if one.minutes and "at-the-table" not in one.page]
    return max(taught, key=widgets).page + ".ipynb"


def openings(browser, ours, bare, name, path, most):
    """`most` is the target for the first answered click."""
    rows = []
    for _ in range(OPENINGS + 1):
        base, base_click, base_served = bare_opening(browser, bare)
        with opened(browser, ours, path) as page:
            page.locator("#gk-preview").wait_for(state="detached")
            live = page.evaluate("Math.max(clock.live, clock.firstPainted)")
            button = page.locator(FIRST_ANSWERS).first
            click = repaint(page, lambda button=button: button.dispatch_event("click")) or 0
            served = page.evaluate(SERVED) - base_served
            text = page.evaluate("clock.text")
            rows.append((text / base, (live + click) / base_click, base, served))
    text, answered, base, served = map(median, zip(*rows[1:], strict=True))
    row(f"{name}, first picture", text, f"bare: {base:.0f} ms", at_most=0.3)
    detail = f"its cells have run {served:+.0f} ms after the bare page's"
    row(f"{name}, first answered click", answered, detail, at_most=most)


def sit_down(page, match, kind="table"):
    settle(page)
    return driver.sit_down(driver.widget(page, kind), match)


def play_a_move(page, table, turn):
    """Press one of the buttons that are offered, as the question changes."""
    settle(page)
    if table.locator('[data-do="review"]').count():
        table.locator('[data-do="new"]').dispatch_event("click")
        driver.answered(table)
    moves = table.locator('[data-do="move"]')
    moves.first.wait_for(state="attached")
    button = moves.nth(turn * 7 % moves.count())
    if not button.is_visible():
        table.locator('[data-key="choices"] > summary').click()
    button.scroll_into_view_if_needed()
    return repaint(page, lambda: button.click(force=True), 600)


def clicks(browser, ours, bare, game):
    with opened(browser, ours, f"play.ipynb?game={game}") as page:
        table, times, base = sit_down(page, gamekit.position(game, seed=1)), [], []
        with opened(browser, bare, "bare.ipynb") as square:
            for turn in range(CLICKS):  # by turns, since a machine's speed drifts
                times += filter(None, [play_a_move(page, table, turn)])
                settle(page)
                base.append(bare_click(square, turn))
            base_memory = memory(bare)
        usual, used = median(times), memory(ours)
        detail = f"{usual:.0f} ms; bare {median(base):.0f} ms"
        row(f"{game}, click, median", usual / median(base), detail, at_most=1.5)
        slow, base_slow = percentile(times, 0.95), percentile(base, 0.95)
        detail = f"{slow:.0f} ms; bare {base_slow:.0f} ms"
        row(f"{game}, click, 95th percentile", slow / base_slow, detail, at_most=2)
        detail = f"{used:.0f} MB; bare {base_memory:.0f} MB"
        row(f"{game}, memory (PSS)", used / base_memory, detail, at_most=1.25)
        row(
            f"{game}, messages while gliding",
            messages_while_gliding(page, table),
            unit="",
            at_most=0,
        )
        row(f"{game}, late move against early", late_against_early(page, game), at_most=1.2)
        row(f"{game}, a rule search's answer", answering(page, game) / usual, at_most=1)
    row(
        f"{game}, the next screen",
        turning(browser, ours, game) / usual,
        "against a click",
        at_most=2,
    )
    with opened(browser, ours, f"desk.ipynb?game={game}") as page:
        whole = finished(game)
        slider = sit_down(page, whole, "desk").get_by_label("Timeline")
        stops = (str(at * 37 % whole.moves) for at in range(1, 31))
        scrubs = filter(None, (repaint(page, lambda at=at: slider.fill(at), 600) for at in stops))
        row(f"{game}, scrubbing", median(scrubs) / usual, "against a click", at_most=2)


def turning(browser, ours, game):
    """The median milliseconds to a lesson's next screen, after a second on each."""
    times = []
    with opened(browser, ours, longest_lesson(game)) as page:
        for _ in range(page.locator("#rendered_cells .gk-slide").count() - 1):
            page.wait_for_timeout(1000)
            times.append(page.evaluate(TURN))
    return median(times)


def messages_while_gliding(page, table):
    """Those that the page sends after a move's own, until its pieces have landed."""
    page.evaluate("""() => { const send = WebSocket.prototype.send; clock.sent = 0;
      WebSocket.prototype.send = function (...parts) { clock.sent++; send.apply(this, parts) }
    }""")
    for turn in range(CLICKS):
        play_a_move(page, table, turn)
        page.wait_for_timeout(50)
        before = page.evaluate("clock.sent")
        if page.locator(".gk-ghost").count():
            page.wait_for_timeout(300)
            return page.evaluate("clock.sent") - before
    raise AssertionError("nothing glided")


def late_against_early(page, game):
    """The same number of moves at each end of a four-player game, with no bot to wait for."""
    whole, early, late = finished(game, 4), [], []
    setup = next(at for at in range(whole.moves) if not whole.at(at).in_setup)
    for step in range(55):
        for first, times in ((setup, early), (whole.moves - 60, late)):
            match = whole.at(first + step)
            if len(match.legal_actions()) > 1:
                times += filter(None, [play_a_move(page, sit_down(page, match), 0)])
    return median(late) / median(early)


def answering(page, game):
    wait = """async () => { const bar = document.querySelector(".gk-page");
      if (bar.ariaBusy === "true") await new Promise((go) => new MutationObserver(() =>
        bar.ariaBusy !== "true" && go()).observe(bar, { attributes: true }));
      await new Promise(requestAnimationFrame); }"""
    ask = f"""async (text) => {{ const box = document.querySelector(".gk-page input");
      const began = performance.now(); box.value = text;
      box.dispatchEvent(new Event("input", {{ bubbles: true }}));
      await ({wait})(); return performance.now() - began; }}"""
    titles = [rule.title for rule in gamekit.rules(game).values()][:30]
    times = []
    for title in titles:
        time.sleep(0.05)
        times.append(page.evaluate(ask, f"how does {title} work?"))
    return median(times)


def run(games):
    with driver.chromium() as browser, driver.serving() as ours, bare_server() as bare:
        heading("Opening the longest lesson, against plain Voila with one bare canvas")
        for game in games:
            openings(browser, ours, bare, game, longest_lesson(game), 1.2)
        heading("Opening a table, against the same")
        for game in games:
            openings(browser, ours, bare, game, f"play.ipynb?game={game}", 1.3)
        heading("At a table against the easy bot, against a bare canvas that draws a square")
        for game in games:
            clicks(browser, ours, bare, game)
