"""A demo in each game through the browser alone, presenting, and handouts."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import gamekit
from gamekit.cli import main
from gamekit.scene.shapes import middle
from gamekit.views.course import positions
from tests.browser.driver import (
    PHONE,
    answered,
    download,
    loaded,
    painted,
    pick,
    press,
    serving,
    tap,
    visit,
    widget,
)
from tests.browser.looking import SCREENS
from tests.support import LONG, REAL_GAMES

# What the teacher searches for, and the rule that the demo must fire.
DEMOS = {
    "caylus": ("provost", "activate.beyond"),
    "barletta": ("flank support", "fight.support"),
    "tournay": ("crier", "draw.town-crier"),
    "venice": ("fly arsenal", "contraption.fly"),
    "tuscany": ("chain of castles", "castle.order"),
}
NOTE = "<b>Watch</b> this & that"


def saved(desk, tmp_path):
    press(desk, "Share")
    return gamekit.load(shutil.copy(download(desk, "Download the file"), tmp_path / "game.json"))


@pytest.mark.parametrize("game", DEMOS if LONG else list(DEMOS)[:1])
def test_a_five_minute_demo(window, server, tmp_path, game):
    words, rule = DEMOS[game]
    desk = widget(visit(window(), server, "desk", f"?game={game}"), "desk")
    press(desk, "Start from").get_by_label("Find a mechanic").fill(words)
    offered = [b.get_attribute("data-arg") for b in answered(desk).locator(".gk-item").all()]
    lines = {at: positions(game)[int(at.split(":")[1])][0].view.lines()[0] for at in offered}
    at = next(at for at, line in lines.items() if line.end.fired(rule))
    desk.locator(f'.gk-item[data-arg="{at}"]').click()
    start = lines[at].start

    # Mark it up, and give the class a link.
    panels = start.scene(None, None, True)
    board = next(panel for panel in panels if panel.role == "board")
    keys = [piece.key for piece in board.pieces if board.at(*middle(piece.area))[0] is piece]
    press(answered(desk), "Annotate").get_by_label("Note on this move").fill(NOTE)
    tap(answered(desk), panels, keys[0])
    tap(press(desk, "Arrow"), panels, keys[0])
    tap(desk, panels, keys[-1])
    link = press(desk, "Share").get_by_label("Link to this position").input_value()
    expect(desk.get_by_role("img", name="QR code")).to_be_visible()
    assert download(desk, "PNG").read_bytes().startswith(b"\x89PNG")
    phone = window(PHONE)
    phone.goto(link)
    table = widget(loaded(phone), "table")
    expect(table).to_contain_text(NOTE)
    expect(table).to_contain_text(start.prompt)
    assert painted(table.locator("canvas").first)

    # Play it the lesson's way, then another.
    desk.get_by_label("Timeline").fill(str(lines[at].end.moves))
    shown = saved(answered(desk), tmp_path)
    (note,) = shown.notes.values()
    assert shown.fired(rule) and note.text == NOTE and note.rings and note.arrows
    press(desk, "Make a lesson")
    for kind in ("walkthrough", "exercise"):
        shutil.copy(
            download(desk, f"Download {'an' if kind == 'exercise' else 'a'} {kind}"),
            tmp_path / f"{kind}.ipynb",
        )
    assert main(["check", str(tmp_path)]) == 0
    fork = next(n for n in range(start.moves, shown.moves) if len(shown.at(n).legal_actions()) > 1)
    other = next(a for a in shown.at(fork).legal_actions() if a != shown.history[fork])
    desk.get_by_label("Timeline").fill(str(fork))
    press(answered(desk), "Play")
    while (button := desk.locator(f'[data-do="move"][data-arg="{other}"]').first).count():
        button.dispatch_event("click")
        if "Confirm:" not in answered(desk).inner_text():
            break
    both = saved(desk, tmp_path)
    assert both.history[fork] == other and tuple(shown.history) in [
        b[: shown.moves] for b in both.branches
    ]


def test_a_count_is_tapped_and_changed(window, server, tmp_path):
    desk = widget(visit(window(PHONE), server, "desk", "?game=tuscany"), "desk")
    press(desk, "Edit").locator('[data-do="touch"][data-arg="marble:0"]').tap()
    desk.get_by_role("spinbutton").fill("3")
    desk.get_by_role("spinbutton").press("Enter")
    pick(answered(desk), "choose what to change", json.dumps(["round", 0]))
    desk.get_by_role("spinbutton", name="Round").fill("7")
    desk.get_by_role("spinbutton", name="Round").press("Enter")
    expect(desk.get_by_role("alert")).to_contain_text("from 1 to 3")
    assert saved(desk, tmp_path).fact("marble") == 3


def test_the_desk_presents_a_lessons_panels_large_after_a_reload_too(window, server):
    page = visit(window(SCREENS["projector"]), server, "desk", "?game=caylus")
    desk = press(widget(page, "desk"), "Start from")
    press(desk, re.compile("Build a tile"))
    press(page.locator(".gk-page"), "Present")
    page.reload()
    slide = loaded(page).locator(".gk-on-stage")
    expect(slide.locator("figure")).to_have_count(2)
    for panel in slide.locator(".gk-slot").all():
        expect(panel).to_be_in_viewport(ratio=0.99)
    small = slide.locator(".gk-slot").first.bounding_box()["width"]
    slide.get_by_role("button", name="Zoom").first.click()
    width = "document.querySelector('.gk-on-stage .gk-slot').getBoundingClientRect().width"
    page.wait_for_function(f"{width} > {small}")
    page.keyboard.press("Escape")
    expect(slide).to_have_count(0)


def test_a_teachers_folder_gets_a_front_page(window, server, tmp_path):
    desk = widget(visit(window(), server, "desk", "?game=tuscany"), "desk")
    press(press(desk, "Draw 2 cards"), "Make a lesson").get_by_label("Title").fill("Draw <i>")
    shutil.copy(download(desk, "Download an exercise"), tmp_path / "my lesson.ipynb")
    with serving(tmp_path) as theirs:
        page = window()
        page.goto(theirs.url)
        widget(loaded(page), "contents").get_by_role("link", name="Draw <i>").click()
        page.wait_for_url("**/my%20lesson.ipynb")
        exercise = widget(loaded(page), "exercise")
        expect(press(exercise, "Draw 2 cards")).to_contain_class("gk-done")
        page.goto("about:blank")


@pytest.mark.parametrize("game", REAL_GAMES)
def test_a_handout_prints_on_two_sides(window, tmp_path, game):
    assert main(["handout", game, "--players", "4", "-o", str(tmp_path / "aid.html")]) == 0
    page = window()
    page.goto((tmp_path / "aid.html").as_uri())
    for paper in ("A4", "Letter"):
        page.pdf(path=tmp_path / "aid.pdf", format=paper)
        assert len(PdfReader(tmp_path / "aid.pdf").pages) == 2, paper
