"""The what-if notebook, and our widgets inside ipywidgets' own boxes."""

import re

from playwright.sync_api import expect

from tests.browser.driver import (
    answered,
    choose,
    painted,
    press,
    serving,
    visit,
    widget,
    write_page,
)
from tests.browser.test_rooms import shoot

COMPOSED = """
import gamekit
from ipywidgets import Checkbox, HBox, Label, Tab, link
from gamekit.widgets import Exercise, Page, Table
start = gamekit.position("tuscany")
exercise = Exercise("Draw.", start, lambda m: m.moves, ["draw"], focus=["table"])
box = Checkbox(description="Solved", indent=False, layout={"width": "7em"})
link((exercise, "done"), (box, "value"))
table, moves = Table(gamekit.position("caylus"), seats=["human"] * 2), Label()
table.observe(lambda change: setattr(moves, "value", f"Made: {change.new.history}"), "match")
display(Page("one"), moves, Tab([HBox([box, exercise]), table], titles=["Task", "Table"]))
"""


def test_sliders_drive_a_study_that_can_be_stopped_and_a_board(window, server):
    page = window()
    visit(page, server, "index").get_by_role("link", name="what if?").click()
    bench = widget(page, "bench")
    page.get_by_label("Players", exact=True).select_option("2")
    bench.get_by_role("button", name="Run 200 games").click()
    expect(bench).to_contain_text(re.compile(r"\d\d of 200"))
    bench.get_by_role("button", name="Stop").click()
    expect(bench).to_contain_text("games of Caylus, 2 players, easy bots")
    expect(bench.locator("img")).to_have_count(4)
    shoot(page, "study")
    story = widget(page, "walkthrough")
    page.get_by_role("slider").last.press("ArrowRight")
    expect(story).to_contain_text("Step 2 of")
    press(story, "Next")
    expect(page.get_by_role("slider").last).to_have_attribute("aria-valuenow", "2.0")
    page.get_by_label("Seed").select_option("2")
    expect(widget(page, "walkthrough")).to_contain_text("Step 1 of")
    assert painted(widget(page, "walkthrough").locator("canvas").first)
    shoot(page, "story")
    page.get_by_role("button", name="Present").click()
    heading = page.locator(".gk-on-stage .gk-heading h2")
    expect(heading).to_contain_text("When does the winner pull ahead?")


def test_our_widgets_work_in_an_hbox_and_a_tab(window, tmp_path):
    write_page(tmp_path, [COMPOSED])
    with serving(tmp_path) as server:
        page = visit(window(), server, "one")
        choose(widget(page, "exercise"), "draw")
        expect(page.get_by_label("Solved")).to_be_checked()
        shoot(page, "hbox")
        page.get_by_role("tab", name="Table").click()
        table = answered(choose(widget(page, "table"), "place 4"))
        expect(page.get_by_text("Made: ['place 4']")).to_be_visible()
        assert painted(table.locator("canvas").first)
        assert page.evaluate("document.documentElement.scrollWidth") <= 1366
        shoot(page, "tab")
        page.goto("about:blank")
