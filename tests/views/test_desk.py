import json
from contextlib import suppress
from xml.etree import ElementTree

import pytest

import gamekit
from gamekit.cli import main
from gamekit.coach.edits import REMOVE, editable, edited, look_up
from gamekit.coach.examples import mid_game
from gamekit.core import Dice, links, saved
from gamekit.games import find
from gamekit.views import Desk, Exercise, Table, Walkthrough
from gamekit.views.course import positions
from gamekit.views.notebooks import run
from tests.support import GAMES, LONG, REAL_GAMES, finished
from tests.views.using import do, downloaded, made, reloaded, tap, text, upload, write_note

NASTY = "<img src=x onerror=alert(1)> \"\"\" ''' {0} \\ ünï\nimport os"
ADDRESS = "http://192.0.2.1:8866/voila/render/play.ipynb"


def desk_of(game="tuscany", **facts):
    return made(Desk, gamekit.position(game, **facts))


def play(desk, moves):
    for _ in range(moves):
        desk.accept(gamekit.bot("easy").choose(desk.match))
    desk.html()


def edit(desk, *path, to, fault=False):
    do(desk, "tool", "edit")
    return do(desk, "set", json.dumps(path), to, fault=fault)


def test_playing_otherwise_makes_a_branch_and_keeps_the_first_line():
    desk = desk_of()
    for move in ("draw", "draw", "take 1"):
        do(desk, "move", move)
    do(desk, "scrub", "1")
    assert "Line 1: “draw” at move 2" in do(desk, "move", "take 2")
    assert desk.timeline.lines == [("draw", "draw", "take 1"), ("draw", "take 2")]
    again = reloaded(desk, gamekit.position("tuscany"))
    do(again, "line", str(again.timeline.lines.index(desk.timeline.lines[0])))
    do(again, "next")
    assert again.match.history == ["draw", "draw", "take 1"]


def test_playing_the_same_move_again_stays_on_the_line():
    desk = desk_of()
    for name, *args in (("move", "draw"), ("move", "draw"), ("scrub", "0"), ("move", "draw")):
        do(desk, name, *args)
    assert desk.timeline.lines == [("draw", "draw")] and desk.match.moves == 1


@pytest.mark.parametrize("game", GAMES)
def test_scrubbing_shows_each_move_as_it_was(game):
    whole = finished(game)
    desk = made(Desk, whole)
    for move in (0, whole.moves // 2, 3, whole.moves):
        do(desk, "scrub", str(move))
        assert desk.match.view(None) == whole.at(move).view(None)


def test_hidden_things_are_shown_or_hidden_at_will():
    desk = desk_of(hand={0: "inn", 1: "wagon wagon wagon"})
    everything = desk.html()
    do(desk, "eyes", "0")
    assert desk.viewer == 0 and desk.html() != everything
    drawn = [panel for panel in desk.match.scene(0, None, True) if panel.role != "holdings"]
    assert desk.stage.panels == {panel.name: panel for panel in drawn}


def test_an_edit_starts_a_new_line_and_the_old_one_can_be_had_back():
    desk = desk_of()
    do(desk, "move", "draw")
    edit(desk, "workers", 1, to="4")
    assert (desk.match.fact("workers", 1), desk.match.history, desk.match.to_move) == (4, [], 1)
    edit(desk, "marble", 1, to="2")
    do(desk, "bring_back")
    assert (desk.match.fact("workers", 1), desk.match.history) == (0, ["draw"])


def test_an_impossible_edit_is_refused_with_the_reason():
    desk = desk_of()
    before = desk.match.view(None)
    assert "not joined to the start castle" in edit(desk, "tiles", 0, 29, to="city", fault=True)
    assert "a whole number from 0" in edit(desk, "workers", 0, to="-1", fault=True)
    assert desk.match.view(None) == before


def test_the_chosen_next_card_is_drawn_even_after_another_edit():
    desk = desk_of(hand=[])
    edit(desk, "deck", 0, 0, to="castle")
    edit(desk, "deck", 0, 1, to="inn")
    edit(desk, "hand", 0, 0, to="wagon")
    do(desk, "tool", "play")
    do(desk, "move", "draw")
    assert sorted(desk.match.fact("hand")) == ["castle", "inn", "wagon"]


@pytest.mark.parametrize("game", GAMES)
def test_every_piece_that_names_a_fact_opens_an_editor(game):
    desk = made(Desk, mid_game(find(game)))
    do(desk, "tool", "edit")
    facts = {
        piece.fact for panel in desk.stage.panels.values() for piece in panel.pieces if piece.fact
    }
    sample = {(fact[0], len(fact)): fact for fact in facts}.values()
    for path in [*sample, *((fact.name, 0) for fact in desk.game.facts)]:
        desk.editing.do_pick(json.dumps(path))
        assert 'data-do="set"' in desk.editing.html() or "Add one for" in desk.editing.html(), path


@pytest.mark.parametrize("game", GAMES)
def test_any_edit_gives_a_playable_table_or_a_reason(game):
    whole, dice, taken = finished(game), Dice(game), 0
    for _ in range(60):
        match = whole.at(dice.below(whole.moves))
        start, _ = editable(match)
        fact = dice.pick(match.game.facts)
        path = [fact.name, dice.below(2) * fact.each]
        kind, value = look_up(start, path)
        while hasattr(kind, "item") or hasattr(kind, "key"):
            size = len(value) if isinstance(value, list) else 0
            keys = kind.key.labels(match.state) if hasattr(kind, "key") else range(size + 1)
            path.append(dice.pick(list(keys)))
            kind, value = look_up(start, path)
        values = list(kind.labels(match.state)) if hasattr(kind, "labels") else [0, 1, 2, 9]
        try:
            changed = edited(start, path, dice.pick(values + [REMOVE] * (len(path) > 2)))
        except gamekit.GamekitError:
            continue
        taken += 1
        for _ in range(40):
            if not changed.is_over:
                changed.play(gamekit.bot("easy").choose(changed))
        assert changed.svg(None)
        assert saved.loads(saved.dumps(changed).encode(), find).view(None) == changed.view(None)
    assert taken >= 15


@pytest.mark.parametrize("game", REAL_GAMES)
def test_every_position_on_the_shelf_opens_with_its_lesson_to_step_through(game):
    desk = made(Desk)
    for number, (taught, _) in enumerate(positions(game)):
        desk.starting.do_stage(f"{game}:{number}")
        line = taught.view.lines()[0]
        assert desk.match.view(None) == line.start.view(None)
        assert desk.timeline.tip().history[: line.end.moves] == line.end.history
        desk.do_tool("edit")
        assert desk.match.round == line.start.round or line.start.in_setup


def test_the_shelf_finds_a_mechanic_of_another_game():
    desk = made(Desk)
    do(desk, "tool", "start")
    assert "Caylus: " in do(desk, "find", "Provost")
    assert "No lesson's position" in do(desk, "find", "zzz")


def test_the_computer_plays_on_to_a_round_or_a_rule():
    desk = desk_of()
    do(desk, "to_rule", "tuscany.quarry.marble")
    assert len(desk.match.fired("quarry.marble")) == 1
    do(desk, "back")
    assert not desk.match.fired("quarry.marble")
    do(desk, "to_round", "3")
    assert desk.match.round == 3 and desk.match.at(desk.match.moves - 1).round == 2
    assert "never reached round 4" in do(desk, "to_round", "4", fault=True)


def annotated():
    desk = desk_of(storage="city", hand="city city")
    keys = [piece.key for piece in desk.stage.panels["table"].pieces[-3:]]
    do(desk, "tool", "annotate")
    tap(desk, keys[0])
    do(desk, "pen", "arrow")
    tap(desk, keys[1])
    tap(desk, keys[2])
    write_note(desk, NASTY)
    assert desk.remark() == (NASTY, (keys[0],), ((keys[1], keys[2]),))
    return desk


def test_notes_stay_text_and_travel_in_the_file_and_the_link():
    desk = annotated()
    assert "<img" not in desk.html()
    do(desk, "hello", {"address": ADDRESS})
    do(desk, "tool", "share")
    do(desk, "save")
    by_file, by_link = made(Table), made(Table)
    upload(by_file, "open", {"game.json": downloaded(desk).encode()})
    do(by_link, "hello", {"fragment": desk.sharing._code[0].removeprefix(ADDRESS)})
    for table in (by_file, by_link):
        assert table.remark() == desk.remark() and table.match.view(None) == desk.match.view(None)
        assert "<img src=x" in text(table) and "<img" not in table.html()


def test_a_game_too_long_for_a_link_is_offered_as_a_file():
    desk = made(Desk, finished("tuscany", 4))
    for move in range(0, 200, 4):
        desk.timeline.go(move)
        write_note(desk, str([Dice(move, n).random() for n in range(4)]))
    do(desk, "hello", {"address": ADDRESS})
    shown = do(desk, "tool", "share")
    assert "Share the file instead" in shown and "Download the file" in shown
    do(desk, "brief", "yes")
    short = links.unpack(desk.sharing._code[0].removeprefix(ADDRESS), find)
    assert short.view(None) == desk.match.view(None)
    assert short.notes[tuple(short.history)] == desk.remark()


def test_a_damaged_link_leaves_the_teachers_work():
    desk = made(Desk)
    do(desk, "move", "draw")
    desk.keep()
    again = made(Desk)
    seen = {"fragment": links.pack(desk.match)[:-9]}
    assert "cut short or damaged" in do(again, "hello", seen, fault=True, local=desk.local.texts)
    assert again.match.history == ["draw"]


def test_a_picture_downloads_with_its_marks():
    desk = annotated()
    do(desk, "picture", "svg:table")
    assert ElementTree.fromstring(downloaded(desk)).tag.endswith("svg")
    assert downloaded(desk).count("<polyline") >= 2


@pytest.mark.parametrize("game", GAMES)
def test_a_demo_becomes_lessons_that_run(game, tmp_path):
    start = gamekit.position(game, seed=2)
    desk = made(Desk, start)
    write_note(desk, NASTY)
    play(desk, 6)
    do(desk, "tool", "lesson")
    do(desk, "title", NASTY)
    for kind in (Walkthrough, Exercise):
        do(desk, "lesson", kind.kind)
        path = tmp_path / f"{kind.kind}.ipynb"
        path.write_text(downloaded(desk), "utf-8")
        *_, widget = (widget for cell in run(path) for widget in cell.views)
        assert isinstance(widget, kind) and widget.title == " ".join(NASTY.split())
        assert widget.start.view(None) == start.view(None)
        assert "<img" not in widget.html()
    assert main(["check", str(tmp_path)]) == 0


@pytest.mark.parametrize("game", REAL_GAMES)
def test_every_fact_of_every_lesson_position_can_be_opened_and_set(game):
    desk = made(Desk)
    for number in range(0, len(positions(game)), 1 if LONG else 3):
        desk.starting.do_stage(f"{game}:{number}")
        desk.do_tool("edit")
        base = desk.editing.base
        for fact in desk.game.facts:
            path = [fact.name, desk.match.players - 1 if fact.each else 0]
            desk.editing.do_pick(json.dumps(path))
            shown = desk.editing.html()
            assert 'data-do="set"' in shown or "Add one for" in shown, (number, path)
            if LONG or number % 5 == 0:
                with suppress(gamekit.GamekitError):  # a reason is an answer too
                    edited(base, path, look_up(base, path)[1])


def test_the_round_of_a_position_in_mid_turn_can_be_changed():
    desk = made(Desk)
    number = next(
        n for n, (one, _) in enumerate(positions("venice")) if "first cube" in one.heading
    )
    do(desk, "stage", f"venice:{number}")
    edit(desk, "round", 0, to="3")
    assert desk.match.round == 3


def test_an_error_in_drawing_leaves_the_buttons_there():
    desk = desk_of()
    do(desk, "tool", "edit")
    shown = do(desk, "pick", '["no such fact", 0]', fault=True)
    assert "no such fact" in shown and "Done" in shown
    assert "Draw 2 cards" in do(desk, "tool", "play")


@pytest.mark.parametrize("moves", [0, 1])
def test_a_lessons_position_presents_only_its_panels_after_a_reload(moves):
    at, focus = next(
        (at, taught.view.focus)
        for at, (taught, _) in enumerate(positions("caylus"))
        if taught.view.focus and isinstance(taught.view, Exercise)
    )
    desk = made(Desk, "caylus")
    do(desk, "stage", f"caylus:{at}")
    for _ in range(moves):
        do(desk, "next")
    do(desk, "screen", {"presenting": True})
    again = reloaded(desk, "caylus")
    do(again, "screen", {"presenting": True})
    assert again.focus == list(focus)
    assert list(again.stage.panels) == list(desk.stage.panels)
