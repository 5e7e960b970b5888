"""A lesson one screen at a time: the way through it, its words, its voice, and presenting it."""

import json
import re

import pytest
from playwright.sync_api import expect

from gamekit.views.course import lessons
from gamekit.views.notebooks import notebook
from tests.browser.driver import answered, choose, loaded, painted, press, serving, visit, widget
from tests.browser.lessons import each_screen, faults_in_lesson, screen_of
from tests.browser.looking import SCREENS
from tests.browser.test_every_page import faults
from tests.support import LONG, REAL_GAMES
from tests.views.test_carrying import finished_before

PHONE = SCREENS["phone"]
VOICE = """window.said = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{}], cancel() {}, speak: ({ text }) => said.push(text) } });"""


def opened(page, server, lesson, address=""):
    screen_of(visit(page, server, lesson, address, in_screens=True))
    return page


def heading(page):
    return page.locator(".gk-screen :is(h1, h2)").first


def turn(page, name="Next"):
    page.locator(".gk-screen").get_by_role("button", name=name, exact=True).click()
    return screen_of(page)


def sample(game):
    """Every lesson on both windows in the long run. Otherwise the second, on a phone."""
    pages = [lesson.page for lesson in lessons(game)]
    if not LONG:
        return [(pages[1], "phone")]
    return [(page, size) for page in pages for size in ("phone", "laptop")]


@pytest.mark.parametrize(("lesson", "size"), [one for game in REAL_GAMES for one in sample(game)])
def test_each_screen_has_its_board_its_task_and_its_buttons_in_view(window, server, lesson, size):
    page = opened(window(SCREENS[size], reduced_motion="reduce"), server, lesson)
    found = {name: faults_in_lesson(page) for name in each_screen(page)}
    assert len(found) > 1 and not any(found.values()), found
    page.goto("about:blank")


@pytest.mark.parametrize(
    ("lesson", "screen", "move"),
    [
        ("caylus/3-provost", "the-last-to-pass-has-the-last-word", "place 1"),
        ("caylus/4d-sections", "one-line-for-each-favour", "favour prestige 3"),
    ],
)
def test_a_board_keeps_its_size_in_mid_task(window, server, lesson, screen, move):
    page = opened(window(PHONE), server, lesson, f"#{screen}")
    exercise = page.locator(".gk-screen .gk-exercise")
    before = exercise.locator(".gk-stage").bounding_box()
    exercise.locator(f'[data-do="move"][data-arg="{move}"]').dispatch_event("click")
    expect(exercise.locator(".gk-title")).to_contain_class("gk-past")
    assert exercise.locator(".gk-stage").bounding_box() == pytest.approx(before, abs=1)


def test_next_back_a_reload_and_continue_all_land_on_the_right_screen(window, server, node):
    page = opened(window(PHONE), server, "caylus/1-setup")
    assert faults(page) == []
    expect(turn(page)).to_contain_text("Step 1 of")
    expect(turn(page)).to_contain_text("Step 2 of")
    page.reload()
    expect(screen_of(loaded(page))).to_contain_text("Step 2 of")
    expect(turn(page, "Back")).to_contain_text("Step 1 of")
    while "Your money" in heading(page).inner_text():
        turn(page)
    expect(page.locator(".gk-walkthrough")).to_contain_class("gk-done")
    expect(heading(page)).to_contain_text("The first turn pays too")
    page.go_back()
    expect(heading(page)).to_contain_text("Your money")
    page.go_forward()
    page.locator(".gk-screen .gk-onward button").dblclick()  # passes over nothing
    expect(heading(page)).to_contain_text("Is the box beside you?")
    turn(page)
    page.locator(".gk-screen .gk-onward button").click()
    page.wait_for_url("**/caylus/2-workers.ipynb")
    screen_of(loaded(page))
    page.locator(".gk-screen").get_by_role("button", name="Back").click()
    page.wait_for_url("**/caylus/1-setup.ipynb#*")
    expect(heading(loaded(page))).to_contain_text("Recap")
    page.locator(".gk-screen summary").click()
    page.get_by_role("link", name="3. The first turn pays too").click()
    visit(page, server, "index").get_by_role("link", name="Continue: lesson 1 of").click()
    expect(heading(loaded(page))).to_contain_text("The first turn pays too")


def test_a_word_is_explained_and_a_miss_is_played_out(window, server):
    address = "#The-road-works-in-order"  # as Jupyter names the heading
    page = opened(window(PHONE), server, "caylus/2-workers", address)
    screen = screen_of(page)
    assert painted(screen.locator("canvas").first)
    expect(screen.locator(".gk-dimmed")).to_have_count(1)
    for place in (".jp-RenderedMarkdown", ".gk-title"):
        screen.locator(place).get_by_role("button", name="carpenter").tap()
        card = page.locator(".gk-term-card")
        expect(card).to_contain_text("Lets a worker build a wood tile.")
        expect(card.locator("> div > svg")).to_be_in_viewport()
        card.get_by_role("button", name="Close").tap()
        expect(card).to_have_count(0)
    exercise = choose(screen.locator(".gk-exercise"), "place 4")
    expect(exercise).to_contain_text("The sawmill on 4 works after the carpenter on 3")
    assert faults_in_lesson(page, is_opening=False) == []
    expect(screen.get_by_role("switch", name="Read aloud")).to_be_hidden()  # there is no voice


def test_one_switch_reads_each_screen_aloud(window, server):
    page = window()
    page.add_init_script(VOICE)
    screen = screen_of(opened(page, server, "caylus/3-provost"))
    assert page.evaluate("said") == []
    screen.get_by_role("switch", name="Read aloud").click()
    said = page.evaluate("said.splice(0)")
    assert said[0] == "The provost stops the road" and said[2].startswith("Make Red miss")
    choose(screen.locator(".gk-exercise"), "provost -2")
    assert page.evaluate("said.splice(0)")[0].startswith("Well done.")
    turn(page).get_by_role("switch", name="Read aloud", checked=True).click()
    assert page.evaluate("said.splice(0)")[0] == "It can happen to you"
    turn(page)
    assert page.evaluate("said") == []


def test_a_clicker_goes_through_the_same_screens_without_leaving_full_screen(window, server):
    page = opened(window(SCREENS["projector"]), server, "caylus/3-provost")
    page.get_by_role("button", name="Present").click()
    page.wait_for_function("document.fullscreenElement")
    screen = screen_of(page)
    expect(screen).to_contain_text("The road works only as far as the provost")
    assert screen.locator(".gk-slot").bounding_box()["width"] > 1200
    page.keyboard.press("PageDown")
    expect(answered(screen.locator(".gk-exercise"))).to_contain_text("One way:")
    page.keyboard.press("PageDown")
    expect(heading(page)).to_contain_text("It can happen to you")
    page.evaluate("location.hash = 'recap'")
    expect(heading(page)).to_contain_text("Recap")
    page.keyboard.press("ArrowRight")
    framed = page.frame_locator("iframe")
    expect(framed.locator(".gk-presenting .gk-screen .gk-ready")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(framed.locator(".gk-screen")).to_contain_text("Deliver a batch")
    assert page.evaluate("!!document.fullscreenElement")
    page.reload()
    expect(heading(loaded(page))).to_contain_text("Deliver a batch")
    expect(page.locator(".gk-bar").last).to_be_hidden()
    page.keyboard.press("Escape")
    expect(page.locator(".gk-live .gk-bar")).to_be_visible()


def test_a_teachers_notebook_gets_screens_for_nothing(window, tmp_path):
    quiz = "Quiz('May you pass?', position('caylus'), ['pass'])"
    code = ["from gamekit import position\nfrom gamekit.widgets import Quiz", quiz, "print(6 * 7)"]
    lesson = notebook("One", code, "## Again\n\nMore.\n\n## Again\n\n" + "Words. " * 900)
    first = notebook("", [""], "# Ours\n\n## Passing\n\nTry it.")["cells"][0]
    lesson["cells"].insert(1, {**first, "id": "first"})
    (tmp_path / "one.ipynb").write_text(json.dumps(lesson))
    with serving(tmp_path) as server:
        page = window(PHONE)
        page.goto(f"{server.url}/voila/render/one.ipynb")
        expect(page.locator(".gk-screen .gk-quiz")).to_contain_class("gk-ready")
        assert list(each_screen(page)) == ["passing", "again", "again-3"]
        page.get_by_text("42", exact=True).scroll_into_view_if_needed()
        expect(page.locator(".gk-screen .gk-onward button")).to_be_in_viewport()
        page.goto(f"{server.url}/voila/render/one.ipynb?view=page")
        expect(widget(page, "quiz")).to_be_visible()
        expect(page.get_by_text("42", exact=True)).to_be_visible()
        expect(page.locator(".gk-screen")).to_have_count(0)
        page.goto("about:blank")


def test_a_course_that_was_finished_before_the_lessons_were_cut_stays_finished(window, server):
    page = visit(window(), server, "rules")
    stored = json.dumps(finished_before("caylus"))
    page.evaluate("text => { localStorage['gamekit.progress'] = text }", stored)
    opened(page, server, "caylus/4c-special-buildings")
    expect(page.locator(".gk-quiz.gk-done, .gk-exercise.gk-done")).to_have_count(4)
    expect(page.locator(".gk-tabs [aria-current]")).to_contain_text("✓")
    home = widget(visit(page, server, "index"), "home")
    expect(home.get_by_role("link", name=re.compile("Play Caylus"))).to_be_visible()
    press(page.locator(".gk-page"), "Present")  # there is nothing to present
    expect(page.locator(".gk-live .gk-bar")).to_be_visible()
