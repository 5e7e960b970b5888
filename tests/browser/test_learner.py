import json
import re
from urllib.request import urlopen

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

import gamekit
from tests.browser.driver import (
    LAPTOP,
    PHONE,
    answered,
    choose,
    download,
    loaded,
    open_dialog,
    painted,
    pick,
    press,
    visit,
    widget,
)
from tests.browser.lessons import screen_of
from tests.support import LONG, REAL_GAMES

MOVE = '[data-do="move"], [data-key="choices"]:not([open]) > summary'


def tab_to(page, selector):
    for _ in range(200):
        if page.evaluate("s => document.activeElement.matches(s)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")


def history(table):
    file = download(open_dialog(table, "settings"), "Download this game")
    return json.loads(file.read_text("utf-8"))["moves"]


def settings(page):
    return open_dialog(widget(page, "table"), "settings")


def test_the_front_page_leads_into_a_course_and_keeps_its_progress(window, server):
    page = window(PHONE)
    page.goto(server.url)
    loaded(page).locator(".gk-home").get_by_role("link", name="Learn Tuscany").tap()
    page.wait_for_url("**/tuscany/1-setup.ipynb")
    press(widget(loaded(page), "exercise"), "Show me")
    expect(page.locator(".gk-tabs [aria-current]")).to_contain_text(re.compile(r" 1/\d"))
    page.reload()
    expect(widget(loaded(page), "exercise")).to_contain_class("gk-done")
    visit(page, server, "index")
    assert 0 < widget(page, "home").locator("progress").first.evaluate("el => el.value") < 1
    expect(page.get_by_role("link", name="Continue: lesson 1 of")).to_have_count(1)


@pytest.mark.parametrize(
    "storage",
    [
        "for (const a of ['local', 'session'])"
        " Object.defineProperty(window, a + 'Storage', { get() { throw Error('blocked'); } })",
        "Storage.prototype.setItem = () => { throw Error('full'); }",
        "Storage.prototype.getItem = (key) => key.startsWith('gamekit') ? '{\"pages\": [7' : null",
    ],
    ids=["blocked", "full", "damaged"],
)
def test_bad_storage_never_stops_a_lesson(window, server, storage):
    page = window()
    page.add_init_script(storage)
    exercise = widget(visit(page, server, "tuscany/2-turns"), "exercise")
    expect(choose(exercise, "draw")).to_contain_class("gk-done")


def test_a_whole_game_with_the_keyboard_alone(window, server):
    page = visit(window(reduced_motion="reduce"), server, "play", "?game=tuscany")
    table = widget(page, "table")
    for _ in range(600):
        table.locator(f'{MOVE}, [data-do="review"]').first.wait_for(state="attached")
        if "gk-done" in table.get_attribute("class"):
            break
        tab_to(page, MOVE)
        page.keyboard.press("Enter")
        answered(table)
        assert not page.locator(".gk-ghost").count()
    expect(table.locator("[aria-live]").first).to_contain_text("Game over.")
    assert "castle" in table.get_by_role("img").first.get_attribute("aria-label")
    tab_to(page, '[data-do="review"]')
    page.keyboard.press("Enter")
    expect(table).to_contain_text("Try again from here")


def test_a_lesson_with_the_keyboard_alone(window, server):
    page = visit(window(), server, "caylus/2-workers", in_screens=True)
    screen_of(page)
    for task in page.locator(".gk-exercise, .gk-quiz").all():
        tab_to(page, '.gk-live:not(.gk-done) [data-do="show"]')
        page.keyboard.press("Enter")
        expect(task).to_contain_class("gk-done")
        tab_to(page, ".gk-screen .gk-onward button")
        while task.is_visible():
            page.keyboard.press("Enter")
            screen_of(page)
    page.keyboard.press("ArrowRight")
    page.wait_for_url("**/2b-building.ipynb")


def test_a_reload_a_double_click_and_a_saved_file(window, server, tmp_path):
    page = visit(window(), server, "play")
    table = settings(page)
    gamekit.position("tuscany").save(tmp_path / "start.json")
    (tmp_path / "big.json").write_bytes(b" " * 2_000_001)
    table.get_by_label("Open a saved game").set_input_files(tmp_path / "start.json")
    table.locator('[data-arg="draw"]').dblclick()
    expect(answered(table).locator('[data-arg="draw"]')).to_be_visible()
    moves = history(table)
    assert len(moves) == 2
    table.get_by_label("Open a saved game").set_input_files(tmp_path / "big.json")
    expect(table.get_by_role("alert")).to_contain_text("big.json is larger than the limit")
    page.reload()
    assert history(settings(loaded(page))) == moves


@pytest.mark.parametrize("game", REAL_GAMES if LONG else REAL_GAMES[-2:])
def test_a_board_painted_bit_by_bit_is_the_board_painted_afresh(window, server, game):
    def pixels():
        page.wait_for_timeout(500)
        shots = table.locator(".gk-slot").evaluate_all("""(slots) => slots.map((slot) => {
          const flat = slot.firstChild.cloneNode(), box = slot.getBoundingClientRect();
          flat.height = Math.floor(flat.width * box.height / box.width) - 1;  // what is shown
          for (const layer of slot.children) flat.getContext("2d").drawImage(layer, 0, 0);
          return flat.toDataURL(); })""")
        return [Image.open(urlopen(shot)).convert("RGBa").split() for shot in shots]

    page = visit(window(), server, "desk", f"?game={game}")
    table = press(widget(page, "desk"), "Start from")
    table.get_by_role("spinbutton").fill("3")
    expect(press(table, "Play on")).to_contain_text("Here is round 3")
    for step in ["Back"] * 6:
        press(table, step)
    table.get_by_label("Timeline").fill("0")  # where nothing is marked as just changed
    for canvas in answered(table).locator("canvas").all():
        box, shape = canvas.bounding_box(), canvas.evaluate("c => c.height / c.width")
        assert box["height"] == pytest.approx(box["width"] * shape, abs=1)
    patched = pixels()
    page.reload()
    widget(loaded(page), "desk")
    for old, new in zip(patched, pixels(), strict=True):
        bands = map(ImageChops.difference, old, new)
        assert max(band.getextrema()[1] for band in bands) < 100  # clipped edges blend otherwise


def test_two_humans_pass_a_phone(window, server):
    table = settings(visit(window(PHONE), server, "play", "?game=barletta"))
    table.locator('[data-do="seat"][data-arg="1"]').select_option("human")
    press(answered(table), "Close")
    for _ in range(40):
        if answered(table).locator(".gk-cover").count():
            break
        table.locator(MOVE).first.click()
    expect(table.locator("canvas")).to_have_count(0)
    press(table, re.compile("I am"))
    assert painted(table.locator("canvas").first)


def test_points_are_seen_to_arrive_and_a_piece_to_travel(window, server):
    page = visit(window(), server, "authoring")
    seen = "new MutationObserver((all) => all.forEach((m) => m.addedNodes.forEach((node) =>"
    seen += (
        " (window.ghosts ??= []).push(node.className)))).observe(document.body, {childList: true})"
    )
    page.evaluate(seen)
    exercise = widget(page, "exercise")
    for move in ("place city", "space 6", "pay city", "pay city"):
        choose(exercise, move)
    page.wait_for_function("['gk-gain', 'gk-flier'].every((c) => `${window.ghosts}`.includes(c))")


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_question_is_answered_as_it_is_typed_and_shown(window, server, screen):
    page = visit(window(screen), server, "caylus/1-setup")
    bar = page.locator(".gk-page")
    bar.get_by_role("searchbox").press_sequentially("what does the bank do?")
    expect(answered(bar).locator("article").first).to_contain_text("Bank")
    assert painted(press(bar, "Show me").locator("canvas").first)
    expect(press(bar, "Play it").locator(".gk-events")).to_be_visible()


def test_a_rule_has_a_link_of_its_own_and_one_to_its_lesson(window, server):
    page = visit(window(), server, "rules", "?game=caylus#caylus.provost.move")
    rule = widget(page, "rulebook").locator('[id="caylus.provost.move"]')
    page.reload()
    expect(rule).to_be_in_viewport()
    rule.get_by_role("link", name="Lesson").click()
    page.wait_for_url(re.compile(r"caylus/\d.*#"))
    expect(
        pick(widget(visit(page, server, "rules"), "rulebook"), "Game", "venice")
    ).to_contain_text("Doge")


def test_a_wrong_answer_in_practice_is_remembered(window, server):
    page = visit(window(PHONE), server, "practice", "?game=tournay")
    press(widget(page, "practice"), "Show me")
    ((rule, box),) = json.loads(page.evaluate("localStorage['gamekit.progress']"))["rules"].items()
    assert rule.startswith("tournay.") and box == 0
