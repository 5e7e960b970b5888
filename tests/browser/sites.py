"""Building static sites, and a plain file host for them."""

import contextlib
import json
import re
import sys

import gamekit
from gamekit.cli import main
from gamekit.views.notebooks import notebook
from tests.browser.driver import free_port, running

TOP = "import gamekit\nfrom gamekit.widgets import Page, Table\nPage('demo', 'caylus')"
SUMS = """
import colorsys  # of Python's own library, and not among what a page starts with
print('<six>', 2 * 3)
7 * 6
"""
SLIDER = """
from ipywidgets import IntSlider, Label, VBox, dlink
slider = IntSlider(gamekit.load('start.json').fact('deniers'))
label = Label()
dlink((slider, 'value'), (label, 'value'), lambda value: f'{value} deniers')
VBox([slider, label])
"""
CLUB = {
    "demo": notebook("My demo", [TOP, "Table(gamekit.load('start.json'))"], "![Box](box.webp)"),
    "sums": notebook(
        "Sums",
        [
            TOP,
            SUMS,
        ],
        "Some <em>sums</em>.",
    ),
    "slider": notebook("A slider", [TOP, SLIDER]),
}


def build_for_a_club(mine, site):
    mine.mkdir()
    gamekit.position("caylus", deniers=19).save(mine / "start.json")
    (mine / "box.webp").touch()
    for name, page in CLUB.items():
        (mine / f"{name}.ipynb").write_text(json.dumps(page))
    flags = [
        "--games",
        "tuscany",
        "caylus",
        "--title",
        "Club",
        "--url",
        "https://club.example/games",
    ]
    assert main(["build", str(mine), "-o", str(site), *flags]) == 0


@contextlib.contextmanager
def hosting(folder, log, port=None):
    """The host's `answered()` gives the path and the status of each request so far."""
    port = port or free_port()
    command = [sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", folder, port]
    with log.open("w") as requests, running(command, port, stderr=requests) as host:
        host.answered = lambda: re.findall(r'"GET ([^ ?]+)\S* \S+" (\d+)', log.read_text())
        yield host
