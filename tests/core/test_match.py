"""The public face of the engine, and the five things that the tiny game proves."""

import doctest
import subprocess
import sys

import pytest

import gamekit
from gamekit.core import effects


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: gamekit.new("chess"), "no game 'chess'.*tuscany"),
        (lambda: gamekit.new(["tuscany"]), "no game"),
        (lambda: gamekit.new("tuscany", players=5), "by 5 players.*2, 3, 4"),
        (lambda: gamekit.new("tuscany", players="2"), "by '2' players"),
        (lambda: gamekit.new("tuscany", seed="x"), "seed is a whole number"),
        (lambda: gamekit.new("tuscany", draw=3), "no option 'draw'.*draw_base"),
        (lambda: gamekit.new("tuscany", draw_base=4), "draw_base of 4.*2, 3"),
        (lambda: gamekit.new("tuscany", components="no/such"), "no folder"),
        (lambda: gamekit.position("tuscany", gold=1), "no position fact 'gold'.*marble"),
        (lambda: gamekit.position("tuscany", hand="ace"), "Hand.*'castle'.*not 'ace'"),
        (lambda: gamekit.position("tuscany", storage="inn inn"), "stores 2 items, with room for 1"),
        (lambda: gamekit.position("tuscany").play("fly"), "'fly' is no answer.*draw"),
        (lambda: gamekit.position("tuscany").play(None), "no answer"),
        (lambda: gamekit.position("tuscany").view(2), "no seat 2"),
        (lambda: gamekit.position("tuscany").undo(), "no move to undo"),
        (lambda: gamekit.bot("expert"), "no bot 'expert'.*strong"),
        (lambda: gamekit.load("no-such.json"), "Cannot read"),
        (lambda: gamekit.ask("tuscany", None), "question is text"),
    ],
)
def test_bad_input_names_the_cause_and_the_choices(call, cause):
    with pytest.raises(gamekit.GamekitError, match=cause):
        call()


def test_importing_loads_no_widget_library_and_no_game():
    code = "import sys, gamekit; gamekit.games(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    loaded = [name for name in loaded if "regatta" not in name]  # an outside game is tried out
    assert not [name for name in loaded if name.startswith(("ipy", "anywidget", "gamekit.games."))]


@pytest.mark.parametrize("module", [gamekit, effects])
def test_the_examples_in_docstrings_run(module):
    failed, attempted = doctest.testmod(module)
    assert attempted and not failed


def test_a_secret_bid_shows_in_no_view_log_or_guess_until_it_is_revealed():
    low, high = (gamekit.position("regatta").after(f"bid {oars}") for oars in (0, 3))
    assert (low.view(1), low.log(1)) == (high.view(1), high.log(1))
    assert low.guess(1, seed=4).view(None) == high.guess(1, seed=4).view(None)
    assert "The bids are 3 and 1" in high.after("bid 1").log(1)[2].text


def test_effects_nest_before_a_rival_decides_out_of_turn():
    match = gamekit.position("regatta", winds="squall squall calm").after("bid 2", "bid 1")
    assert [line.points for line in match.score_sheet()] == [2, 2, 1]
    assert match.to_move == 1 and match.after("protest").scores() == [4, 0]


@pytest.mark.parametrize(("ghost", "winners"), [(0, [1, 3]), (50, [])])
def test_a_team_wins_together_unless_the_automated_rival_is_ahead(ghost, winners):
    match = gamekit.position("regatta", 4, round=4, points=[0, 9, 0, 0], ghost=ghost, winds="calm")
    assert match.after(*["bid 0"] * 4, "accept").winners == winners


def test_undo_never_rerolls():
    match = gamekit.position("tuscany")
    match.play("draw")
    hand = match.fact("hand")
    match.undo()
    assert match.after("draw").fact("hand") == hand


@pytest.mark.parametrize(
    "imports",
    [
        "import gamekit; import gamekit.games.caylus as c",
        "import gamekit.games.caylus as c; import gamekit",
        "import gamekit; gamekit.games(); from gamekit.games import caylus as c",
        "from gamekit import *; games(); import gamekit.games.caylus; c = gamekit.games.caylus",
    ],
)
def test_games_is_both_a_package_and_the_list_of_games(imports):
    code = f"{imports}; print(c.GAME.id, *gamekit.games())"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert printed == ["caylus", *gamekit.games()]
