"""The static site, against a bare Pyodide page that prints one line."""

import gzip
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

from gamekit.site import pyodide
from gamekit.views.course import lessons
from tests.benchmarks.report import heading, row
from tests.browser import driver, sites

ROUNDS = 3
BARE = """<!doctype html><link rel="icon" href="data:,"><script src="pyodide.js"></script><script>
loadPyodide({ stdout(line) { document.body.append(line); window.answered = performance.now() } })
  .then((python) => python.runPython("print('Hello')"))</script><body>"""
# Presses the first move, or a step, as soon as one is offered. Times are the page's own.
LEARNER = """
const painted = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
async function first(selector) {
  const isShown = (el) => el.checkVisibility() && !el.closest("[data-left]");
  for (;; await painted()) {
    const found = [...document.querySelectorAll(selector)].find(isShown);
    if (found) return found;
  }
}
async function learn() {
  const began = window.began ?? 0;
  await first(".gk-slot svg");
  await painted();
  window.readable = performance.now() - began;
  const widget = await first(".gk-screen .gk-live, .gk-live.gk-table");
  widget.querySelector("[data-do=move], [data-do=next], [data-do=hint]").click();
  while (!widget.matches(".gk-ready[aria-busy=false]")) await painted();
  await painted();
  window.answered = performance.now() - began;
}
window.follow = (href) => {
  window.answered = null;
  window.began = performance.now();
  document.querySelector("#rendered_cells").dataset.left = "";
  document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
  learn();
};
if (location.pathname.includes("voici")) learn();
"""


def build(folder, games):
    command = [sys.executable, "-m", "gamekit", "build", "-o", folder / "site", "--games", *games]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    (folder / "bare").mkdir()
    (folder / "bare" / "index.html").write_text(BARE)
    for name in (*pyodide.ENGINE, pyodide.STDLIB, pyodide.LOCK):
        shutil.copy(pyodide.downloads() / name, folder / "bare")


def answered(page):
    page.wait_for_function("window.answered", polling=200)
    return page.evaluate("answered")


def megabytes(folder, requests):
    """As they are, and gzipped as most hosts send them."""
    files = [(folder / path[1:]).read_bytes() for path, status in requests if status == "200"]
    zipped = (min(len(file), len(gzip.compress(file, 6))) for file in files)
    return sum(map(len, files)) / 1e6, sum(zipped) / 1e6


def first_visit(browser, host, path):
    """In a new profile. Returns the page, once it has answered, and what it has asked for."""
    page = driver.new_page(browser, service_workers="block", reduced_motion="reduce")
    page.add_init_script(LEARNER)
    time.sleep(1)
    before = len(host.answered())
    page.goto(f"{host.url}/{path}", wait_until="commit")
    answered(page)
    return page, host.answered()[before:]


def tab_megabytes():
    tabs = [one for one in psutil.Process().children(True) if "renderer" in " ".join(one.cmdline())]
    return max(tab.memory_full_info().pss for tab in tabs) / 1e6


def visits(browser, host, folder, game, other):
    rows = []
    for _ in range(ROUNDS):
        bare, bare_requests = first_visit(browser, host, "bare/index.html")
        base = answered(bare)
        bare.context.close()
        page, requests = first_visit(
            browser, host, f"site/voici/render/{lessons(game)[0].page}.html"
        )
        times = [page.evaluate("readable"), answered(page)]
        later = [f"{lessons(game)[1].page}.html", f"{lessons(other)[0].page}.html"]
        for address in (*later, f"play.html?game={game}"):
            time.sleep(1)
            page.evaluate("(href) => follow(href)", f"{host.url}/site/voici/render/{address}")
            times.append(answered(page))
        rows.append([*(one / base for one in times), base, tab_megabytes()])
        page.context.close()
    readable, moved, lesson, other_game, table, base, memory = map(median, zip(*rows, strict=True))
    row(f"{game}, first screen", readable, f"bare: {base:.0f} ms", at_most=0.15)
    row(f"{game}, first answered move", moved, at_most=1.5)
    row(f"{game}, its next lesson", lesson, at_most=0.25)
    row(f"{game}, a lesson of {other}", other_game, at_most=0.25)
    row(f"{game}, its table", table, at_most=0.25)
    sizes = zip(megabytes(folder, requests), megabytes(folder, bare_requests), strict=True)
    for how, (ours, theirs) in zip(("bytes", "bytes, gzipped"), sizes, strict=True):
        row(f"{game}, {how}", ours / theirs, f"{ours:.1f} MB; bare {theirs:.1f} MB", at_most=1.3)
    row(f"{game}, the tab (PSS)", memory, unit="MB")


def kept_for_offline(browser, host, folder):
    before = len(host.answered())
    page = driver.new_page(browser)
    page.goto(f"{host.url}/site/voici/render/index.html")
    page.wait_for_function("navigator.serviceWorker.controller")
    plain, zipped = megabytes(folder, set(host.answered()[before:]))
    row("kept for offline", plain, f"{zipped:.1f} MB gzipped", unit="MB")
    row(
        "on the host",
        sum(file.stat().st_size for file in folder.rglob("site/**/*.*")) / 1e6,
        unit="MB",
    )


def run(games):
    heading("The static site on loopback, against a bare Pyodide page")
    with tempfile.TemporaryDirectory() as temporary, driver.chromium() as browser:
        folder = Path(temporary)
        build(folder, games)
        with sites.hosting(folder, folder / "log") as host:
            for game, other in zip(games, [*games[1:], games[0]], strict=True):
                visits(browser, host, folder, game, other)
            kept_for_offline(browser, host, folder)
