"""What one more learner costs on a hub and on a static site. classroom.py has `gamekit serve`."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlparse

import psutil

from tests.benchmarks import pages
from tests.benchmarks.report import heading, row
from tests.browser import driver
from tests.browser.hub import school, sign_in

USERS, MOVES = 5, 10


def megabytes(processes):
    return sum(process.memory_full_info().pss for process in processes) / 1e6


def play(page, url):
    """Seconds until the table was ready."""
    page.add_init_script(pages.CLOCK)
    began = time.perf_counter()
    page.goto(url)
    table = driver.widget(driver.loaded(page), "table")
    seconds = time.perf_counter() - began
    for turn in range(MOVES):
        pages.play_a_move(page, table, turn)
    return seconds


def on_a_hub(games, folder):
    heading(f"JupyterHub, memory (PSS) with {USERS} learners at a table")
    with school(folder) as hub, driver.chromium() as browser:
        process, totals = psutil.Process(hub.pid), []
        for n in range(USERS):
            page = sign_in(driver.new_page(browser), hub, f"u{n}")
            game = games[n % len(games)]
            play(page, f"{hub.url}/school/user/u{n}/voila/render/play.ipynb?game={game}")
            totals.append(megabytes([process, *process.children(recursive=True)]))
    row("the hub and its first learner", totals[0], unit="MB")
    row("each further learner", (totals[-1] - totals[0]) / (USERS - 1), unit="MB")


def on_a_site(games, folder):
    heading("The static site, on loopback")
    site, port = folder / "site", driver.free_port()
    build = [sys.executable, "-m", "gamekit", "build", "-o", site, "--games", *games]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    row("on disk", sum(path.stat().st_size for path in site.rglob("*.*")) / 1e6, unit="MB")
    command = [sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", site, port]
    with driver.running(command, port, stderr=subprocess.DEVNULL) as host, driver.chromium() as one:
        profile = one.browser_type.launch_persistent_context(folder / "profile", **driver.LAUNCH)
        page, url = driver.watched(profile.pages[0]), f"{host.url}/voici/render/play.html"
        row("first visit, to a live table", play(page, url), unit="s")
        files = {site / urlparse(url).path[1:] for url in page.requests if url.startswith("http")}
        sizes = (path.stat().st_size for path in files if path.is_file())
        row("first visit, files", sum(sizes) / 1e6, unit="MB")
        tabs = [p for p in psutil.Process().children(True) if "renderer" in " ".join(p.cmdline())]
        row("the learner's tab (PSS)", max(megabytes([tab]) for tab in tabs), unit="MB")
        row("second page, to a live table", play(page, f"{url}?game={games[-1]}"), unit="s")
        profile.close()


def run(games):
    for way in (on_a_hub, on_a_site):
        with tempfile.TemporaryDirectory() as folder:
            way(games, Path(folder))
