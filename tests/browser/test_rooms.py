"""Rooms as people use them: a lesson for five phones, and friends at a table."""

import json
import os
import re
from pathlib import Path

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.driver import (
    answered,
    choose,
    free_port,
    open_dialog,
    press,
    running,
    serve_command,
    visit,
    widget,
)
from tests.browser.lessons import faults_in_lesson, screen_of
from tests.browser.looking import SCREENS, faults_on_screen
from tests.browser.test_every_page import faults

PHONE = SCREENS["phone"]
NAMES = ["Ana", "Bo", "Cy", "Di", "+44 20"]


def shoot(page, name):
    """GAMEKIT_PICTURES names a folder for screenshots to look at."""
    if folder := os.environ.get("GAMEKIT_PICTURES"):
        page.wait_for_timeout(500)
        page.screenshot(path=Path(folder, f"{name}.png"), scale="css")


def live(page, kind):
    found = page.locator(f".gk-live.gk-{kind}")
    expect(found).to_contain_class("gk-ready")
    return answered(found)


def join(page, address, name):
    page.goto(address)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join").click()
    return page


def from_the_dock(teacher, name):
    dock = live(teacher, "teacher")
    if dock.locator(".gk-room-sheet").count():
        press(dock, "Back to my page")
    dock.get_by_role("button", name=name, exact=True).click()
    return dock


def test_the_provost_lesson_from_the_qr_code_to_the_results_file(window, server, node):
    teacher = window()
    teacher.goto(f"{server.url}/room")
    room = live(teacher, "teacher")
    expect(room.get_by_role("img", name="The link as a QR code")).to_be_in_viewport(ratio=0.99)
    address = room.get_by_role("link", name="/join/").get_attribute("href")
    phones = [join(window(PHONE), address, name) for name in NAMES]
    ana, bo, cy, *_ = phones
    expect(room).to_contain_text("5 of 5 here")
    shoot(teacher, "room")
    assert faults(teacher) == faults(ana) == []

    screen = screen_of(visit(teacher, server, "caylus/3-provost", in_screens=True))
    dock = from_the_dock(teacher, "Show")
    expect(dock).to_contain_text("5 following")
    expect(live(ana, "following")).to_contain_text("The road works only as far as the provost")
    expect(ana.locator(".gk-slot svg use").first).to_be_attached()
    assert faults_in_lesson(ana) == []
    shoot(teacher, "showing")
    shoot(ana, "following")
    choose(screen.locator(".gk-exercise"), "provost -2")
    for phone in phones:
        expect(phone.locator(".gk-following")).to_contain_text("Well done.")

    from_the_dock(teacher, "Try")
    expect(choose(live(ana, "exercise"), "provost -2")).to_contain_text("Well done.")
    press(live(bo, "exercise"), "Show me")
    for move in ("provost -4", "provost -4", "provost -1"):
        choose(live(cy, "exercise"), move)
    cy.reload()
    expect(live(cy, "exercise")).to_contain_text("his own space still works")
    press(dock, "Someone: stuck")
    expect(dock).to_contain_text("Their try: Back 1")
    shoot(teacher, "tries")
    shoot(cy, "trying")
    assert faults(teacher) == faults(cy) == []

    press(dock, "Back to my page")
    teacher.locator(".gk-screen").get_by_role("button", name="Next").click()
    screen_of(teacher)
    from_the_dock(teacher, "Ask")
    for phone, answer in zip(phones, "00120", strict=True):
        press(live(phone, "quiz"), answer)
    expect(dock).to_contain_text("5 of 5 have answered")
    shoot(teacher, "counting")
    shoot(ana, "answering")
    press(dock, "Show the answers")
    expect(live(cy, "quiz")).to_contain_text("Not quite.")
    shoot(teacher, "revealed")

    press(dock, "Back to my page")
    teacher.locator(".gk-screen").get_by_role("button", name="Next").click()
    screen_of(teacher)
    from_the_dock(teacher, "Ask")
    for phone, move in zip(phones, ["pass", "place 1", "place 1", "place 4"], strict=False):
        choose(live(phone, "choosing"), move)
    expect(dock).to_contain_text("4 of 5 have answered")
    press(dock, "Show the answers")
    shoot(teacher, "votes")
    shoot(bo, "choosing")

    press(from_the_dock(teacher, "Play"), "Deal")
    expect(dock.locator(".gk-summary")).to_have_count(2)
    live(ana, "table")
    shoot(teacher, "tables")
    shoot(ana, "seated")
    assert faults_on_screen(ana) == []
    expect(press(dock, re.compile("Table 1")).locator(".gk-slot svg")).to_be_visible()
    shoot(teacher, "watching")

    with teacher.expect_download() as started:
        press(dock, "Results")
    with Path(started.value.path()).open("rb") as file:
        rows = list(load_workbook(file).active.iter_rows(min_row=2, values_only=True))
    assert [row[:2] for row in rows[:4]] == [
        ("+44 20", None),
        ("Ana", "solved"),
        ("Bo", "solved with help"),
        ("Cy", "stuck"),
    ]
    assert [row[5] for row in rows] == ["yes", "yes", "yes", "no", "no"]
    progress = json.loads(ana.evaluate("localStorage['gamekit.progress']"))
    assert len(progress["pages"]["caylus/3-provost"]["done"]) == 1
    visit(ana, server, "caylus/3-provost", in_screens=True)
    expect(ana.locator(".gk-screen .gk-exercise")).to_contain_class("gk-done")


def test_a_teachers_phone_keeps_its_menu_beside_the_dock(window, server):
    teacher = window(PHONE)
    teacher.goto(f"{server.url}/room")
    live(teacher, "teacher")
    visit(teacher, server, "desk", "?game=caylus")
    widget(teacher, "desk")
    expect(from_the_dock(teacher, "Show")).to_contain_text("Stop showing")
    shoot(teacher, "dock-on-a-phone")
    expect(teacher.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=0.99)
    teacher.locator(".gk-live .gk-more > summary").click()
    expect(teacher.get_by_role("link", name="Provost")).to_be_visible()


def test_friends_carry_on_when_the_server_has_been_killed(window):
    port = free_port()
    with running(serve_command(port), port) as server:
        ana = visit(window(PHONE, reduced_motion="reduce"), server, "play", "?game=caylus")
        table = open_dialog(widget(ana, "table"), "settings")
        table.get_by_role("combobox", name="Red").select_option("On their own phone")
        answered(table).get_by_role("button", name="Start a new game").click()
        ana.get_by_label("Your name").fill("Ana")
        shoot(ana, "door")
        ana.get_by_role("button", name="Join").click()
        address = ana.get_by_role("link", name="/join/").get_attribute("href")
        shoot(ana, "lobby")
        assert ana.url == address
        bo = join(window(PHONE, reduced_motion="reduce"), address, "Bo")
        expect(ana.locator(".gk-tabletop")).to_be_visible()
        first, second = (
            (bo, ana) if live(bo, "table").locator("[data-do=move]").count() else (ana, bo)
        )
        expect(first).to_have_title("● Your turn · Caylus")
        choose(live(first, "table"), "place 4")
        expect(second).to_have_title("● Your turn · Caylus")
        server.kill()
        expect(second.get_by_text("Reconnecting…")).to_be_visible()
    with running(serve_command(port), port):
        expect(second.get_by_text("Reconnecting…")).to_have_count(0)
        expect(choose(live(second, "table"), "place 2")).to_contain_text("Waiting for")
        expect(live(first, "table")).to_contain_text("on 2")
        press(live(first, "table"), "Undo")
        expect(live(second, "table")).to_contain_text("asks to take back")
        shoot(second, "undo")
        open_dialog(live(ana, "table"), "players")
        shoot(ana, "players")
        live(ana, "table").get_by_role("button", name="Delete this game").click()
        ana.get_by_role("button", name="Yes, delete it").click()
        expect(bo.get_by_role("alert")).to_contain_text("This room has been closed")
