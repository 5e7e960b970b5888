"""What one more learner costs on a hub. classroom.py has `gamekit serve`."""

import tempfile
import time
from pathlib import Path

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


def run(games):
    with tempfile.TemporaryDirectory() as folder:
        on_a_hub(games, Path(folder))
