"""What a table shows, and how it shows what has happened."""

import re

import pytest
from bs4 import BeautifulSoup

import gamekit
from gamekit.views import Table
from gamekit.views.pictures import pictured
from gamekit.views.view import Pause
from tests.support import REAL_GAMES, finished, playing
from tests.views.browsing import words
from tests.views.using import do, made, tap


def greeted(match, seats=("human",), **screen):
    table = made(Table, match, seats=seats)
    do(table, "hello", {"calm": False, **screen})
    table.next_frame()
    return table


def part(table, selector):
    return " ".join(map(words, BeautifulSoup(table.html(), "html.parser").select(selector)))


def steps(table, selector):
    """That part of each frame, until the table's work is done."""
    shown = [part(table, selector)]
    while table.job:
        if table.work_on():
            shown.append(part(table, selector))
    return shown


def test_the_strip_says_whose_turn_the_phase_and_the_question():
    table = greeted(gamekit.position("caylus", players=3, deniers=9))
    assert part(table, ".gk-flag strong") == "Your turn"
    assert part(table, ".gk-phases [aria-current]") == "Workers"
    assert part(table, ".gk-mine [data-key='deniers:0'] b") == "11"  # with the income
    assert part(table, ".gk-rival .gk-who strong") == "Red Green"


@pytest.mark.parametrize(("deniers", "phase"), [(6, "Play a card"), (0, "Take one action")])
def test_the_phase_of_playing_a_card_is_passed_over_if_none_can_be_paid_for(deniers, phase):
    table = greeted(gamekit.position("tournay", hand="w1-prior", deniers=deniers))
    assert part(table, ".gk-phases [aria-current]") == phase


def test_a_worker_glides_from_the_hand_to_its_building_and_a_denier_goes_with_it():
    table = greeted(gamekit.position("caylus"))
    table.receive({"do": "move", "args": ["place gate"]})
    worker, denier = table.next_frame()["motion"]
    assert worker["way"][0] == ["workers:0"] and worker["way"][1][0] == "board" and worker["cover"]
    assert denier["way"][0] == ["deniers:0"] and denier["fade"] == "out"


@pytest.mark.parametrize("game", REAL_GAMES)
def test_most_moves_move_something(game):
    whole = finished(game)
    table = greeted(whole.at(0))
    table.jump(whole.at(whole.moves // 3))
    moving = 0
    for move in whole.history[table.match.moves :][:40]:
        table.next_frame()
        table.match.play(move)
        table.animate([])
        moving += bool(table.next_frame()["motion"])
    assert moving >= 16


def test_the_computers_moves_are_shown_one_by_one_and_stored_at_once():
    table = greeted(gamekit.position("caylus", players=3))
    table.receive({"do": "move", "args": ["pass"]})
    while table.job and not table.pause_left:
        table.work_on()
    assert table.pause_left and not table.can_move()
    shown = steps(table, ".gk-prompt")
    assert shown[0].startswith("Blue passes") and any(line.startswith("Red ") for line in shown)
    assert table.can_move() and table.match.prompt in shown[-1]
    played = table.match.history
    table.receive({"do": "replay"})
    assert any(line.startswith("Red ") for line in steps(table, ".gk-prompt"))
    assert table.match.history == played and table.can_move()


def seconds_of(job):
    return [step.seconds for step in job if isinstance(step, Pause)]


def test_a_large_table_is_brisk_within_a_turn_but_not_in_a_replay():
    table = greeted(gamekit.position("tournay", players=4))
    table.playback.begin()
    while table.match.to_move == 0:
        table.match.play(table.match.legal_actions()[0])
    pauses = seconds_of(table.others_play())
    assert pauses[0] == 0.9 and 0.45 in pauses  # a rival begins at leisure
    table.receive({"do": "replay"})
    assert set(seconds_of(table.job)) <= {0.9, 0.65}


def test_a_piece_is_faint_where_it_will_land_before_the_frame_is_ready():
    table = greeted(gamekit.position("caylus"))
    table.receive({"do": "move", "args": ["place gate"]})
    painted = []
    table.paint_ahead(lambda panels: painted.extend(panels[0].shapes) or {})
    workers = [shape for shape in painted if getattr(shape, "name", "") == "common-meeple"]
    assert [worker.alpha for worker in workers if worker.alpha < 1] == [0.35]


def test_a_tap_skips_and_plays_nothing_and_undo_works_meanwhile():
    paced = greeted(gamekit.position("caylus", players=3))
    calm = greeted(gamekit.position("caylus", players=3), calm=True)
    do(calm, "move", "pass")
    paced.receive({"do": "move", "args": ["pass"]})
    paced.html()
    tap(paced, "at:gate")
    assert paced.match.history == calm.match.history and paced.can_move()
    do(paced, "undo")
    paced.receive({"do": "move", "args": ["pass"]})
    do(paced, "undo")
    assert paced.match.history == [] and paced.can_move()


def test_a_tap_that_crosses_a_step_of_the_computers_turn_still_skips():
    table = greeted(gamekit.position("caylus", players=3))
    table.receive({"do": "move", "args": ["pass"]})
    table.receive({"do": "tap", "args": ["board", 5, 5], "stamp": table.stamp - 1})
    assert not table.pause_left


def test_the_end_is_scored_line_by_line_up_to_the_winner():
    whole = finished("caylus", 3)
    last = next(at for at in range(whole.moves - 1, 0, -1) if len(whole.at(at).legal_actions()) > 1)
    table = greeted(whole.at(last), ["human"] * 3)
    table.receive({"do": "move", "args": [whole.history[last]]})
    shown = [totals for totals in steps(table, ".gk-podium b, .gk-ending .gk-good p") if totals]
    assert len(set(shown)) > 4 and not any("Game over" in one for one in shown[:-1])
    assert shown[-1].startswith(" ".join(map(str, whole.scores())) + " Game over.")


def test_the_last_scoring_reads_in_the_order_in_which_it_happened():
    table = greeted(finished("caylus", 3))
    shown = part(table, ".gk-ending .gk-events")
    assert shown.index("so the game ends") < shown.index("Leftovers")


def test_the_tab_that_a_question_is_about_opens_by_itself_and_closes_after():
    match = next(match for match in playing("caylus") if "build sawmill" in match.legal_actions())
    for width in (390, 1366):
        table = greeted(match, ["human"] * 2, width=width, calm=True)
        assert part(table, ".gk-tab[aria-pressed=true]") == "Tiles"
        assert set(table.stage.panels) > {"wood", "stone"} and "Stone tiles" not in table.html()
        do(table, "undo", "sure")
        assert "Tiles" not in part(table, ".gk-tab[aria-pressed=true]")


def test_a_phone_shows_the_castle_while_batches_are_delivered():
    match = gamekit.position("caylus", at="castle", workers={"castle": [0]}, stone=1)
    table = greeted(match, width=390, calm=True)
    assert part(table, ".gk-tab[aria-pressed=true]") == "Castle"
    do(table, "warnings", False)
    do(table, "move", "stop")
    assert part(table, ".gk-tab[aria-pressed=true]") == "Road"


def test_a_card_says_why_a_piece_cannot_be_used_and_counts_as_no_mistake():
    table = greeted(gamekit.position("caylus"))
    piece = table.stage.pieces()["at:stables"]
    do(table, "hover", "board", piece.area.x + 5, piece.area.y + 5)
    assert part(table, ".gk-piece h3") == "Stables" and "Not now." in part(table, ".gk-hindrance")
    assert table.refusals == []


def test_a_second_tap_on_the_deck_does_not_draw_again():
    table = greeted(gamekit.position("tuscany"), calm=True)
    do(table, "move", "draw")
    do(table, "move", "draw", quick=True)
    assert table.match.history.count("draw") == 1 + (table.match.history[1] == "draw")


def test_a_sentence_shows_each_piece_once_and_stays_text():
    html = pictured("Pay <b> 2 wood and 1 wood, not a woodpile.", gamekit.position("caylus").game)
    assert html.count("gk-pic") == 1 and "&lt;b&gt;" in html


def test_a_frame_brings_each_symbol_once():
    table = made(Table, gamekit.position("caylus"))
    do(table, "hello", {})
    first = table.next_frame()
    assert set(re.findall(r'href="#([^"]+)"', first["html"])) <= set(first["symbols"])
    assert table.next_frame()["symbols"] == {}


def test_a_game_with_no_art_gets_a_table():
    table = greeted(gamekit.position("regatta"))
    assert part(table, ".gk-me strong") == "You" and part(table, ".gk-who strong") == "Bo"
    assert list(table.stage.panels) == ["water"]


def test_the_leader_is_named_on_both_screens_unless_all_are_level():
    assert part(greeted(gamekit.position("caylus")), ".gk-leads") == ""
    ahead = gamekit.position("caylus", players=3, points=[4, 9, 2])
    assert part(greeted(ahead), ".gk-rival .gk-who:has(.gk-leads) strong") == "Red"
    assert part(greeted(ahead, width=390), ".gk-score-line") == "Red 9 leads Green 2"


def test_nobody_leads_once_the_game_is_over():
    """Tuscany's lead counts green points, and its winner has the most red."""
    assert part(greeted(finished("tuscany"), width=390), ".gk-leads") == ""


def test_panels_that_are_not_asked_for_are_not_drawn(monkeypatch):
    monkeypatch.setattr("gamekit.games.caylus.picture.panels._road", lambda *_: 1 / 0)
    scene = gamekit.position("caylus").scene(0, ["town", "board"])
    assert [panel.name for panel in scene] == ["town", "board"]
