"""Every page, used as a learner would.

Screens and themes take turns, and a page's first widget of each kind is played through.
The long run takes every screen, theme and widget.
"""

from itertools import product

import pytest
from playwright.sync_api import expect

from gamekit.views import Exercise, Quiz, Walkthrough
from gamekit.views.choices import target
from gamekit.views.notebooks import NOTEBOOKS, run
from tests.browser.driver import (
    LAPTOP,
    PHONE,
    answered,
    choose,
    painted,
    press,
    serving,
    tap,
    visit,
    write_page,
)
from tests.support import LONG
from tests.tools import AXE

# What-if's widgets are within other widgets: test_workbench.py takes that page.
SHARED = [path for path in sorted(NOTEBOOKS.glob("*.ipynb")) if path.stem != "what-if"]
LESSONS = sorted(NOTEBOOKS.glob("[!.]*/*.ipynb"))
PAGES = SHARED + LESSONS[:: 1 if LONG else 10]
LOOKS = list(product(("light", "dark"), ("laptop", "phone")))
VISITS = [
    (path.relative_to(NOTEBOOKS).with_suffix("").as_posix(), *look)
    for at, path in enumerate(PAGES)
    for look in (LOOKS if LONG else [LOOKS[at % 4]])
]
SMALL_TARGETS = """[...document.querySelectorAll(".gk :is(button, a, select, summary, input)")]
  .filter((el) => el.checkVisibility() && !el.closest("p"))
  .map((el) => el.matches("[type=checkbox], [type=file]") ? el.closest("label") : el)
  .filter((el) => el.getBoundingClientRect().height < 43.5).map((el) => el.outerHTML)"""


def faults(page):
    page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    grave = [fault for fault in found if fault["impact"] in ("serious", "critical")]
    return [(fault["id"], fault["nodes"][0]["html"][:200]) for fault in grave]


def solve(found, twin):
    """Make the solution's moves, on the picture where it has a piece for them. `twin` follows."""
    twin.do_show()
    moves = twin.made
    twin.do_again()
    for move in moves:
        twin.html()
        action = next(action for action in twin.match.attempts() if action == move)
        key, before = target(twin.match, action), len(twin.made)
        alone = [target(twin.match, other) for other in twin.offered()].count(key) == 1
        if key and alone and key in twin.stage.pieces():
            if point := tap(found, twin.stage.panels.values(), key):
                twin.do_tap(*point)
            else:
                twin.do_touch(key)
        while len(twin.made) == before:  # by its button, or confirming what the tap showed
            choose(found, move)
            twin.do_move(move)
        assert twin.made[before] == move


@pytest.mark.parametrize(("notebook", "theme", "screen"), VISITS)
def test_a_page_can_be_finished(window, server, node, notebook, theme, screen):
    twins = [widget for cell in run(NOTEBOOKS / f"{notebook}.ipynb") for widget in cell.views]
    page = window(PHONE if screen == "phone" else LAPTOP, color_scheme=theme)
    visit(page, server, notebook)
    expect(page.locator(".gk-live")).to_have_count(len(twins))
    played = set()
    for found, twin in list(zip(page.locator(".gk-live").all(), twins, strict=True))[1:]:
        if twin.kind in played and not LONG:
            continue
        played.add(twin.kind)
        found.evaluate("el => el.scrollIntoView()")
        expect(found).to_contain_class("gk-ready")
        twin.wide = screen == "laptop"
        assert all(map(painted, found.locator("canvas:first-child").all()))
        if isinstance(twin, Exercise):
            solve(found, twin)
        elif isinstance(twin, Quiz) and twin.choices:
            expect(press(found, twin.answer)).to_contain_text("Right.")
        elif isinstance(twin, Quiz):
            found.get_by_label("Your answer").fill(twin.answer)
            expect(press(found, "Check")).to_contain_text("Right.")
        elif isinstance(twin, Walkthrough):
            found.get_by_role("button", name="Next").focus()
            for _ in twin.steps:
                page.keyboard.press("ArrowRight")
        else:
            continue
        expect(answered(found)).to_contain_class("gk-done")
    expect(page.locator(".gk-alert, .gk-banner, #gk-preview")).to_have_count(0)
    expect(page.locator(".gk-ghost")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.evaluate(SMALL_TARGETS) == []
    assert faults(page) == []
    page.goto("about:blank")


def test_ordinary_output_can_be_read_in_the_dark(window, node, tmp_path):
    cells = [
        "from gamekit.widgets import Page\nPage('one')",
        "print('plain')\n[1, 2]",
        "from IPython.display import HTML\nHTML('<table><thead><tr><th>Head</th></tr></thead>'"
        " + '<tr><td>row</td></tr>' * 2 + '</table><code>code</code> <a href=#>link</a>')",
        "from ipywidgets import *\nVBox([Button(description='Go'), Label('label'),"
        " Text('typed', description='Name'), Checkbox(description='Tick')])",
    ]
    prose = "> A quote\n\n```python\nprint(len('code'), 3)  # comment\n```"
    write_page(tmp_path, cells, prose)
    with serving(tmp_path) as server:
        page = visit(window(color_scheme="dark"), server, "one")
        expect(page.get_by_label("Name")).to_be_visible()
        expect(page.locator("#gk-preview")).to_have_count(0)
        assert faults(page) == []
        page.goto("about:blank")
