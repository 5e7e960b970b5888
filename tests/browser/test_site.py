"""A static site: one Python for all its pages, which can be read before it is up, and offline."""

import json

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

import gamekit
from gamekit.cli import main
from gamekit.site.hosting import PICTURED_SEED
from tests.browser import sites
from tests.browser.driver import (
    LAPTOP,
    PHONE,
    answered,
    choose,
    download,
    free_port,
    loaded,
    new_page,
    open_dialog,
    press,
    widget,
)
from tests.browser.lessons import each_screen, faults_in_lesson, screen_of
from tests.browser.test_every_page import faults
from tests.support import LONG, finished

LESSON = "tuscany/2-turns"
SHIPPED = {
    "gamekit": "MIT License",
    "Pyodide 0.29.3": "Mozilla Public License Version 2.0",
    "CPython": "PYTHON SOFTWARE FOUNDATION LICENSE",
    "The typeface Fraunces": "SIL Open Font License",
    "The typeface Source Sans 3": "SIL Open Font License",
}
IS_KEPT = "navigator.serviceWorker.controller?.state === 'activated'"
NOTE_A_NEW_WORKER = """navigator.serviceWorker
  .addEventListener("controllerchange", () => { sessionStorage.hasNewWorker = true })"""


@pytest.fixture
def tab(browser):
    """Opens pages in new profiles, which have no service worker unless they ask for one."""
    pages = []

    def open_one(screen=PHONE, service_workers="block", **context):
        pages.append(new_page(browser, screen, service_workers=service_workers, **context))
        return pages[-1]

    yield open_one
    for page in pages:
        page.context.close()
    for page in pages:
        assert page.errors == []
        assert all(url.startswith(("http://127.0.0.1:", "blob:", "data:")) for url in page.requests)


def hold_python_back(page):
    """Returns the function that lets it start."""
    held = []
    page.context.route("**/pyodide.asm.wasm", lambda route: held.append(route))

    def release():
        while not held:
            page.wait_for_timeout(50)
        held[0].continue_()

    return release


def asked_for(page, part):
    return sum(part in url for url in page.requests)


def test_a_page_is_whole_html_with_a_title_and_a_preview(site, tab):
    html = BeautifulSoup(
        (site.folder / "voici/render/caylus/3-provost.html").read_text(), "html.parser"
    )
    previews = {tag["property"]: tag["content"] for tag in html.select("meta[property]")}
    assert html.title.text == previews["og:title"] == "The provost stops the road · Caylus"
    assert previews["og:description"].startswith("The road works only as far as the provost,")
    assert previews["og:url"] == "https://club.example/games/voici/render/caylus/3-provost.html"
    assert previews["og:image"] == "https://club.example/games/icon.png"
    page = tab()
    page.route("**/*.js", lambda route: route.abort())
    page.goto(f"{site.pages}/caylus/3-provost.html")
    expect(page.get_by_text("Make Red miss the quarry")).to_be_visible()
    expect(page.locator("[data-shown] .gk-slot svg").first).to_be_visible()


def test_it_ships_its_licences_and_only_its_games(site):
    assert not list(site.folder.rglob("*venice*")) and not list(site.folder.rglob("numpy*"))
    licences = (site.folder / "licences.txt").read_text("utf-8")
    for work, terms in SHIPPED.items():
        assert terms in licences.partition(f"\n{work}\n==")[2][:6000], work


def test_next_works_and_a_tap_is_kept_before_python_is_up(site, tab):
    page = tab()
    release = hold_python_back(page)
    page.goto(f"{site.pages}/caylus/1-setup.html")
    walkthrough = page.locator(".gk-screen .gk-walkthrough")
    onward = page.locator(".gk-screen .gk-onward button")
    while not walkthrough.count():
        onward.dispatch_event("click")
    first = walkthrough.inner_text()
    onward.dispatch_event("click")
    onward.dispatch_event("click")
    third = walkthrough.inner_text()
    assert third != first
    exercise = page.locator(".gk-exercise").first
    page.evaluate("key => { location.hash = key }", exercise.get_attribute("data-view"))
    expect(exercise.locator(".gk-slot svg").first).to_be_visible()
    exercise.get_by_role("button", name="Hint").tap()
    expect(page.get_by_text("Your tap is kept")).to_be_visible()
    release()
    expect(exercise.locator(".gk-note")).to_be_visible()
    expect(page.get_by_text("Your tap is kept")).to_have_count(0)
    page.go_back()
    assert screen_of(page).locator(".gk-walkthrough").inner_text() == third


def test_an_early_move_is_played_in_the_game_that_was_pictured(site, tab):
    page = tab(LAPTOP)
    release = hold_python_back(page)
    page.goto(f"{site.pages}/play.html?game=tuscany")
    button = page.locator('.gk-live [data-do="move"]').first
    move = button.get_attribute("data-arg")
    button.dispatch_event("click")
    release()
    table = widget(loaded(page), "table")
    match = gamekit.load(download(open_dialog(table, "settings"), "Download this game"))
    assert match.start.seed == PICTURED_SEED and move in map(str, match.history)


def test_one_python_serves_every_page_and_fetches_a_game_when_it_is_asked_for(site, tab):
    page = tab()
    page.goto(f"{site.pages}/{LESSON}.html")
    expect(choose(screen_of(loaded(page)).locator(".gk-live"), "draw")).to_contain_class("gk-done")
    assert not any(asked_for(page, part) for part in ("caylus", "lunr", "stdlib_rest"))
    page.get_by_role("searchbox").fill("the draw pile is used up, now what?")
    expect(page.locator(".gk-answers")).to_contain_text("shuffle")

    page.locator(".gk-brand").click()
    expect(page).to_have_title("Club")
    page.get_by_role("link", name="My demo").last.click()
    expect(widget(page, "table")).to_contain_text("Place a worker")
    assert page.url == f"{site.pages}/demo.html"
    page.go_back()
    page.get_by_role("link", name="Sums").last.click()
    expect(page.locator(".gk-output")).to_have_text(["<six> 6", "42"])
    expect(page.locator("em")).to_have_text("sums")
    page.go_back()
    page.go_back()
    expect(page.locator(".gk-screen .gk-live")).to_contain_class("gk-done")

    for name in each_screen(page):
        assert faults_in_lesson(page, is_opening=False) == [], name
    page.locator(".gk-screen .gk-onward button").click()
    page.wait_for_url(lambda url: LESSON not in url)
    expect(screen_of(page)).to_contain_text("1 of")
    assert faults(page) == []
    assert asked_for(page, "pyodide.asm.wasm") == 1
    assert [path for path, status in site.answered() if status == "404"] == []


def test_a_whole_game_is_played_saved_and_opened(site, tab, tmp_path):
    page = tab(reduced_motion="reduce")
    page.goto(f"{site.pages}/play.html?game=caylus")
    table = widget(loaded(page), "table")
    whole = finished("caylus")
    begun = whole.at(20 if LONG else whole.moves - 30)
    begun.save(tmp_path / "begun.json")
    table.get_by_label("Open a saved game").set_input_files(tmp_path / "begun.json")
    expect(table).to_contain_text(f"Turn {begun.round}")
    for _ in range(400):
        table.locator('[data-do="move"], [data-do="review"]').first.wait_for(state="attached")
        if "gk-done" in table.get_attribute("class"):
            break
        table.locator('[data-do="move"]').first.dispatch_event("click")
        answered(table)
    file = download(open_dialog(table, "settings"), "Download this game")
    assert gamekit.load(file).is_over
    press(table, "Start a new game").get_by_label("Open a saved game").set_input_files(file)
    expect(table).to_contain_text("Game over.")


def test_a_notebook_with_other_widgets_runs_in_voici_and_leaves_the_site_offline(site, tab):
    page = tab(LAPTOP, "allow")
    page.goto(f"{site.url}/club/games/")
    page.wait_for_function(IS_KEPT)
    page.get_by_role("link", name="A slider").last.click()
    expect(page.get_by_text("21 deniers")).to_be_visible(timeout=90_000)  # with income
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_text("22 deniers")).to_be_visible()
    loaded(page).locator(".gk-brand").click()
    expect(page).to_have_title("Club")
    assert page.evaluate("navigator.serviceWorker.controller.scriptURL").endswith("offline.js")


def test_a_python_that_cannot_be_fetched_says_so(site, tab):
    page = tab()
    page.context.route("**/gamekit-*.zip", lambda route: route.abort())
    page.goto(f"{site.pages}/{LESSON}.html")
    expect(page.get_by_role("alert")).to_contain_text("could not start")


def test_it_works_offline_after_one_visit_and_a_new_build_keeps_the_game(node, tab, tmp_path):
    site, log, port, page = tmp_path / "site", tmp_path / "log", free_port(), tab(PHONE, "allow")
    build = ["build", "-o", str(site), "--games", "tuscany", "--title"]
    assert main([*build, "Old"]) == 0
    with sites.hosting(site, log, port) as host:
        page.goto(f"{host.url}/voici/render/{LESSON}.html")
        page.wait_for_function(IS_KEPT)
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert not manifest["errors"] and json.loads(manifest["data"])["display"] == "standalone"

    page.get_by_role("searchbox").fill("the draw pile is used up, now what?")
    expect(page.locator(".gk-answers")).to_contain_text("shuffle")
    page.goto(host.url)
    expect(page).to_have_title("Old")
    page.get_by_role("link", name="Play", exact=True).click()
    table = widget(page, "table")
    table.locator('[data-do="move"]').first.dispatch_event("click")
    before = gamekit.load(download(open_dialog(answered(table), "settings"), "Download this game"))
    assert before.history

    assert main([*build, "New"]) == 0
    page.add_init_script(NOTE_A_NEW_WORKER)
    with sites.hosting(site, log, port):
        page.goto(host.url)
        expect(page).to_have_title("New")
        page.wait_for_function("sessionStorage.hasNewWorker")
    page.reload()
    expect(page).to_have_title("New")
    page.get_by_role("link", name="Continue game").click()
    table = open_dialog(widget(page, "table"), "settings")
    assert gamekit.load(download(table, "Download this game")).history == before.history
