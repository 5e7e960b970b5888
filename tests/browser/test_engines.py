"""A lesson, a game, a score pad and a room in each browser engine, served and from a site."""

import pytest
from playwright.sync_api import expect

from gamekit.views.notebooks import NOTEBOOKS, run
from tests import tools
from tests.browser import engines
from tests.browser.conftest import need
from tests.browser.driver import visit
from tests.browser.lessons import screen_of
from tests.browser.test_rooms import from_the_dock, live

FIRST_EXERCISE = "caylus/1-setup"


@pytest.fixture(params=engines.STARTERS)
def engine(request):
    need(tools.engines()[request.param], f"{request.param.upper()} FOR SELENIUM")
    with engines.started(request.param) as window:
        yield window


def first_of(page, kind):
    views = (view for cell in run(NOTEBOOKS / f"{page}.ipynb") for view in cell.views)
    return next(view for view in views if view.kind == kind)


def solve(engine, twin, within):
    twin.do_show()
    for move in twin.made:
        engine.settled("exercise")
        closed = f'{within} [data-key="choices"]:not([open]) > summary'
        if engine.browser.find_elements("css selector", closed):
            engine.click(closed)
        engine.click(f'{within} [data-do="move"][data-arg="{move}"]')
    engine.find(f"{within} .gk-note", "Well done.")


def take_a_lesson(engine, address):
    twin = first_of(FIRST_EXERCISE, "exercise")
    engine.open(f"{address(FIRST_EXERCISE)}#{twin.key}", "exercise")
    engine.sees_panels(".gk-screen", "lesson")
    solve(engine, twin, ".gk-screen")
    engine.sees_panels(".gk-screen", "solved")
    engine.click(".gk-screen .gk-onward button")
    engine.find(".gk-screen .gk-stops", "2 of")


def play_a_game(engine, address):
    engine.open(f"{address('play')}?game=tuscany", "table")
    moves = """const button = document.querySelector("[data-do=move]");
      return button && !button.closest("[aria-busy=true]") && !button.click()"""
    for _ in range(6):
        engine.until(lambda: engine.browser.execute_script(moves))
    engine.settled("table")
    engine.sees_panels(".gk-table", "game")
    before = engine.find(".gk-table .gk-holdings").text
    engine.browser.refresh()
    engine.settled("table")
    engine.find(".gk-table .gk-holdings", before)
    engine.sees_panels(".gk-table", "reloaded")


def score(engine, address):
    pad = first_of("tuscany/4-scoring", "scorepad")
    engine.open(f"{address('tuscany/4-scoring')}#{pad.key}", "scorepad")
    for name, points in (("Blue", "44"), ("Yellow", "47")):
        engine.type(f'.gk-screen input[aria-label^="Red points"][aria-label$="{name}"]', points)
        engine.type(f'.gk-screen input[aria-label^="Green points"][aria-label$="{name}"]', "10")
    engine.find(".gk-screen .gk-scorepad", "Yellow wins with 57")


def test_served_pages_and_a_room(engine, server, window):
    def address(page):
        return f"{server.url}/voila/render/{page}.ipynb"

    take_a_lesson(engine, address)
    play_a_game(engine, address)
    score(engine, address)

    teacher = window()
    teacher.goto(f"{server.url}/room")
    room = live(teacher, "teacher").get_by_role("link", name="/join/").get_attribute("href")
    engine.browser.get(room)
    engine.type("form input", "Bo")
    engine.click("button", "Join")
    screen_of(visit(teacher, server, FIRST_EXERCISE, in_screens=True))
    from_the_dock(teacher, "Try")
    solve(engine, first_of(FIRST_EXERCISE, "exercise"), "main")
    engine.sees_panels("main", "room")
    expect(live(teacher, "teacher")).to_contain_text("1 solved ✓")


def test_a_static_site(engine, site):
    def address(page):
        return f"{site.pages}/{page}.html"

    take_a_lesson(engine, address)
    engine.click(".gk-brand")
    engine.find("h1", "Club")
    play_a_game(engine, address)
    score(engine, address)
