import json
from html import escape

import pytest

import gamekit
from gamekit.core import saved
from gamekit.games import find
from gamekit.views import Table
from tests.support import GAMES, finished
from tests.views.using import do, downloaded, made, reloaded, tap, text, upload


def table_of(seats=("human",), **facts):
    return made(Table, gamekit.position("tuscany", **facts), seats=seats)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_can_be_played_with_the_buttons_alone_and_reviewed(game):
    table, bot = made(Table, game, seed=1), gamekit.bot("easy")
    while not table.match.is_over:
        move = str(table.pending or bot.choose(table.match))
        assert len(table.match.legal_actions()) > 1
        assert f'data-arg="{escape(move)}"' in table.question()
        table.receive({"do": "move", "args": [move]})
        table.finish_work()
    assert table.done and table.match.result.text in text(table)
    shown = do(table, "review")
    assert "Where" in shown and "Scores over time" in shown
    costs = [slip.cost for slip in table.review.slips]
    assert len(costs) <= 3 and costs == sorted(costs, reverse=True)
    for slip in table.review.slips[:1]:
        whole = table.match
        assert "We estimate" in shown
        do(table, "retry", str(slip.move))
        assert table.match.history == whole.history[: slip.move]


def test_a_move_with_no_alternative_is_made_and_logged():
    table = table_of(storage="city", hand="city city")
    do(table, "move", "place city")
    assert "had one choice only" in do(table, "tab", "Log")
    assert "space 6" in table.match.history


def test_a_refusal_names_its_rule_and_changes_nothing():
    table = table_of(storage="city", hand=[])
    rule = table.match.why_not("place city").rule
    assert rule.title in do(table, "move", "place city")
    assert table.match.history == [] and table.refusals == [rule.id]


def test_a_click_on_an_outdated_picture_makes_no_second_move():
    table = table_of()
    stamp = table.stamp
    do(table, "move", "draw", stamp=stamp)
    history = table.match.history
    do(table, "move", "draw", stamp=stamp)
    assert table.match.history == history


def test_tapping_a_piece_plays_it_or_says_what_it_is():
    table = table_of()
    piece = table.stage.panels["table"].pieces[0]
    assert piece.about in tap(table, piece.key) and not table.match.history
    draw = table.match.legal_actions()[0]
    tap(table, draw.decision.target(table.match.state, draw.choice))
    assert table.match.history[0] == "draw"


def test_undo_asks_first_once_something_hidden_has_been_seen():
    table = table_of()
    before = table.match.view(None)
    do(table, "move", "draw")
    assert "Something hidden" in do(table, "undo") and table.match.history
    do(table, "undo", "sure")
    assert table.match.view(None) == before


def test_the_device_is_covered_between_two_humans():
    table = made(Table, "regatta", seed=1, seats=["human", "human"])
    assert "Pass the device to Bo" in do(table, "move", "bid 3")
    assert "gk-slot" not in table.html()
    shown = do(table, "uncover")
    assert "Ada bids." in shown and "bids 3" not in shown


def test_a_forced_secret_choice_is_told_to_its_own_seat_only():
    table = made(Table, gamekit.position("regatta", oars=[0, 5]), seats=["human", "human"])
    shown = do(table, "uncover")
    assert table.viewer == 1 and "one choice only" not in shown


def test_a_reload_and_a_change_of_game_lose_nothing():
    table = made(Table)
    do(table, "move", str(table.match.legal_actions()[-1]))
    tuscany = table.match.view(None)
    do(table, "game", "regatta")
    again = reloaded(table)
    assert again.game.id == "regatta"
    do(again, "game", "tuscany")
    assert again.match.view(None) == tuscany
    do(again, "new")
    do(again, "bring_back")
    assert again.match.view(None) == tuscany


def test_a_saved_game_goes_out_and_comes_back_and_a_bad_one_changes_nothing():
    table = table_of()
    do(table, "move", "draw")
    do(table, "save")
    file, other = downloaded(table).encode(), made(Table)
    upload(other, "open", {"game.json": file})
    assert other.match.history == table.match.history
    assert "cut short" in upload(other, "open", {"game.json": file[:200]}, fault=True)
    assert other.match.history == table.match.history


def test_uploaded_tables_are_used_and_saved_with_the_game():
    game, table = find("tuscany"), made(Table)
    sheet = next(sheet for sheet in game.sheets if sheet.name == "cards")
    number = sheet.columns[1].name
    rows = [{**row, number: 20} for row in game.tables["cards"]]
    upload(table, "components", {"cards.csv": sheet.write(rows).encode()})
    opened = saved.from_data(json.loads(saved.dumps(table.match)), find)
    assert len(opened.state.parts.cards) == 160


def test_a_hint_shows_a_legal_move_and_what_it_leads_to():
    tiles = {6: "city", 5: "village", 9: "village"}
    table = table_of(tiles=tiles, storage="village", hand="village village")
    shown = do(table, "hint")
    assert table.suggested == "place village" and "6 green" in shown and "estimate" in shown


def test_a_classic_mistake_gets_one_warning_which_can_be_turned_off():
    whole = finished("caylus", level="random")
    match, move = next(
        (m, str(a))
        for m in map(whole.at, range(whole.moves))
        for a in m.legal_actions()
        if m.to_move == 0 and len(m.legal_actions()) > 1 and m.warning(a)
    )
    table, quiet = made(Table, match), made(Table, match)
    assert "Are you sure?" in do(table, "move", move) and table.match.moves == match.moves
    do(table, "cancel")
    assert "Are you sure?" not in do(table, "move", move)
    do(quiet, "warnings", False)
    assert "Are you sure?" not in do(quiet, "move", move)


def test_the_log_explains_a_rule_in_full_the_first_time_only():
    table = table_of(seats=["human", "human"])
    for _ in range(2):
        do(table, "uncover")
        do(table, "move", "draw")
    do(table, "uncover")
    do(table, "tab", "Log")
    assert table.html().count('data-key="tuscany.draw.countTrue"') == 1
    assert table.html().count('data-key="tuscany.draw.countFalse"') == 1
