"""Pages used carelessly, in a real browser: second tabs, reloads in mid-entry, Back, resets."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    PHONE,
    answered,
    choose,
    download,
    kernels,
    loaded,
    open_dialog,
    pick,
    press,
    serving,
    visit,
    watched,
    widget,
    write_page,
)

STORED = Path(__file__).parents[1] / "core" / "stored"
RED = "Red points, before the last scoring"
EMPTY = "Empty spaces (only breaks a tie)"
TUSCANY = "The Castles of Tuscany"


@pytest.fixture
def second_tab():
    tabs = []

    def open_beside(page):
        tabs.append(watched(page.context.new_page()))
        return tabs[-1]

    yield open_beside
    for tab in tabs:
        tab.close()
        assert tab.errors == []


def fill(pad, label, *numbers):
    for who, number in zip(("Blue", "Yellow", "Purple"), numbers, strict=False):
        pad.get_by_label(f"{label}: {who}").fill(str(number))


def test_two_tabs_keep_each_others_games_and_a_stale_one_catches_up(window, server, second_tab):
    first = widget(visit(window(), server, "desk", "?game=tuscany"), "desk")
    choose(first, "draw")
    other = widget(visit(second_tab(first.page), server, "desk", "?game=tuscany"), "desk")
    expect(other).to_contain_text("Move 1 of 1")
    choose(choose(other, "draw"), "draw")
    expect(first).to_contain_text("Move 3 of 3")
    press(pick(open_dialog(other, "settings"), "Game", "caylus"), "Close")
    press(other, "Annotate").get_by_label("Note on this move").press_sequentially("Mind the gap")
    answered(other)
    choose(first, "draw")
    other.page.reload()
    expect(widget(loaded(other.page), "desk")).to_contain_text("Mind the gap")
    expect(open_dialog(other, "shelf").locator(".gk-shelved strong")).to_have_text(
        [TUSCANY, "Caylus"]
    )
    press(other, "Rename Caylus")
    other.page.keyboard.type("Gaps\n")
    press(answered(other), "Delete Gaps")
    expect(first).to_contain_text("My demos (1)")
    press(other, "Undo deleting Gaps")
    expect(open_dialog(first, "shelf").locator(".gk-shelved strong")).to_have_text(
        [TUSCANY, "Gaps"]
    )


def test_an_old_slot_is_migrated_and_one_file_carries_it_on(window, server, tmp_path):
    ((key, slot),) = json.loads((STORED / "1-table.storage").read_bytes()).items()
    page = visit(window(), server, "index")
    page.evaluate(
        "([k, v]) => localStorage.setItem(k, v)", [f"gamekit:play:{key}", json.dumps(slot)]
    )
    expect(widget(visit(page, server, "play"), "table")).to_contain_text("A note.")
    home = widget(visit(page, server, "index", "#kept"), "home")
    file = shutil.copy(download(home, "Download everything"), tmp_path / "all.json")
    elsewhere = widget(visit(window(PHONE), server, "index", "#kept"), "home")
    elsewhere.get_by_label("Open").set_input_files(file)
    expect(elsewhere).to_contain_text("have been added")
    expect(widget(visit(elsewhere.page, server, "play"), "table")).to_contain_text("A note.")


def test_a_full_browser_says_so_and_loses_no_move_meanwhile(window, server):
    page = visit(window(), server, "desk", "?game=tuscany")
    desk = choose(widget(page, "desk"), "draw")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw Error('full'); }; }")
    choose(choose(desk, "draw"), "draw")
    expect(desk).to_contain_text("not keeping your game")
    expect(desk).to_contain_text("Move 3 of 3")


def test_blocked_storage_does_not_claim_to_have_added_progress(window, server, tmp_path):
    page = window()
    page.add_init_script("Storage.prototype.setItem = () => { throw Error('blocked'); }")
    home = widget(visit(page, server, "index", "#kept"), "home")
    (tmp_path / "p.json").write_text('{"format": "gamekit progress", "version": 1}')
    home.get_by_label("Open").set_input_files(tmp_path / "p.json")
    expect(answered(home)).to_contain_text("not keeping anything")
    expect(home).not_to_contain_text("been added")


def test_a_pad_scores_and_keeps_what_is_typed_without_leaving_the_box(window, server):
    page = visit(window(PHONE), server, "tuscany/4-scoring")
    pad = pick(widget(page, "scorepad"), "Players", "3")
    fill(pad, RED, 44, 47, 30)
    fill(pad, "Green points", 41, 38, 40)
    expect(pad).to_contain_text("To break it")
    fill(pad, EMPTY, 8, 9)
    expect(pad).to_contain_text("Yellow wins a tie on 85")
    page.reload()
    pad = widget(loaded(page), "scorepad")
    expect(pad.get_by_label(f"{EMPTY}: Yellow")).to_have_value("9")
    marble = pad.get_by_label("Marble: Blue")
    marble.press_sequentially("3e")
    expect(marble).to_have_attribute("aria-invalid", "true")
    expect(pad).not_to_contain_text("wins")
    marble.press("Backspace")
    expect(pad).to_contain_text("Blue wins with 88")
    marble.press("Backspace")
    pad.get_by_label("Name of player 2").tap()
    page.keyboard.type("Ann Lee")
    expect(pad).to_contain_text("Ann Lee wins a tie on 85")
    expect(press(pad, "Clear the numbers").get_by_label(f"{RED}: Blue")).to_have_value("")
    expect(press(pad, "Undo").get_by_label(f"{RED}: Blue")).to_have_value("44")


def test_what_is_typed_while_the_kernel_is_gone_is_kept(window, tmp_path):
    cells = ["from gamekit.widgets import Page, ScorePad\nPage('one')", "ScorePad('tuscany')"]
    write_page(tmp_path, cells)
    with serving(tmp_path) as server:
        page = visit(window(), server, "one")
        pad = widget(page, "scorepad")
        fill(pad, RED, 44, 40)
        expect(pad.get_by_text("Blue wins")).to_be_visible()
        (kernel,) = kernels(server)
        kernel.suspend()
        try:
            fill(pad, "Green points", 1, 20)
            expect(pad.get_by_text("Blue wins")).to_be_hidden()
        finally:
            kernel.kill()
        page.reload()
        expect(widget(loaded(page), "scorepad")).to_contain_text("Yellow wins with 60")
        page.goto("about:blank")


def test_marks_and_counts_come_from_progress_alone(window, server, second_tab):
    page = visit(window(), server, "tuscany/2-turns")
    count = page.locator(".gk-tabs [aria-current]")
    expect(choose(widget(page, "exercise"), "draw")).to_contain_text("Well done.")
    expect(count).to_contain_text(re.compile(r" 1/\d"))

    restarted = visit(second_tab(page), server, "tuscany/2-turns")  # it has a session of its own
    expect(restarted.locator(".gk-done")).to_have_count(1)
    expect(widget(restarted, "exercise").get_by_text("✓ Done")).to_be_visible()
    choose(widget(restarted, "exercise"), "draw")

    press(press(widget(visit(page, server, "index", "#kept"), "home"), "Reset"), "Yes, reset")
    expect(widget(restarted, "exercise")).not_to_contain_text("Well done.")
    page.go_back()
    expect(widget(loaded(page), "exercise")).not_to_contain_text("Well done.")
    expect(count).to_contain_text(re.compile(r" 0/\d"))
    expect(page.locator(".gk-done")).to_have_count(0)


def test_a_lesson_that_has_changed_is_counted_as_it_now_is(window, tmp_path):
    def lesson(workers, *more):
        start = f"gamekit.position('tuscany', workers={workers})"
        exercise = f"Exercise('Draw.', {start}, lambda m: m.history == ['draw'], ['draw'])"
        top = "import gamekit\nfrom gamekit.widgets import *\nPage('one')"
        write_page(tmp_path, [top, exercise, *more])

    def counted():
        return widget(visit(page, server, "index"), "contents").get_by_role("link")

    lesson(1, "Quiz('Allowed?', gamekit.position('tuscany'), ['draw'])")
    with serving(tmp_path) as server:
        page = visit(window(), server, "one")
        choose(widget(page, "exercise"), "draw")
        expect(counted()).to_have_text("One 1/2")
        lesson(1)
        expect(widget(visit(page, server, "one"), "exercise")).to_contain_text("Well done.")
        expect(counted()).to_have_text("One ✓")
        lesson(2)
        expect(widget(visit(page, server, "one"), "exercise")).not_to_contain_text("Well done.")
        expect(counted()).to_have_text("One")
        page.goto("about:blank")
