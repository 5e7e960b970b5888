"""One suite holds every game, player count and option to the contract."""

import os
from pathlib import Path

import pytest

import gamekit
from gamekit.coach.bots import play_out
from gamekit.contract import ONCE
from gamekit.contract.games import check_whole_game
from gamekit.contract.pages import check_course
from gamekit.games import find
from tests.support import GAMES, LONG, REAL_GAMES, every_setup, finished

LEVELS = ["random", "easy"]


def whole_games():
    """The two bots take the setups by turns. In the long run each takes them all."""
    for at, setup in enumerate(every_setup()):
        for level in LEVELS if LONG else [LEVELS[at % 2]]:
            yield pytest.param(*setup.values, level, id=f"{setup.id}-{level}")


@pytest.mark.parametrize(("game", "players", "options", "level"), list(whole_games()))
def test_a_whole_game_keeps_the_contract(game, players, options, level):
    for seed in range(players, players + (5 if LONG else 1)):
        check_whole_game(find(game), players, options, level, seed, thorough=LONG)


# tests/notebooks holds our own courses to more.
@pytest.mark.parametrize("check", [check for check in ONCE if check is not check_course])
@pytest.mark.parametrize("game", GAMES)
def test_a_games_words_positions_steps_and_pages_keep_the_contract(game, check):
    check(find(game))


@pytest.mark.parametrize("game", GAMES)
def test_frames_can_begin_at_any_move(game):
    match = finished(game)
    late = [event for frame in match.frames() if frame.move >= 9 for event in frame.events]
    assert [event for frame in match.frames(9) for event in frame.events] == late


@pytest.mark.parametrize("game", REAL_GAMES)
def test_easy_beats_random_in_nine_games_of_ten(game):
    games, wins = 100 if LONG else 20, 0
    for seed in range(games):
        bots = [gamekit.bot("easy", seed), gamekit.bot("random", seed)][:: -1 if seed % 2 else 1]
        wins += play_out(gamekit.new(game, 2, seed), *bots).winners == [seed % 2]
    assert wins >= 0.9 * games


@pytest.mark.parametrize("game", REAL_GAMES)
def test_the_stored_playthrough_still_reads_the_same(game):
    """Set GAMEKIT_RECORD=1 to store it again after a change to a rule."""
    file = Path(__file__).parent / "playthroughs" / f"{game}.txt"
    if os.environ.get("GAMEKIT_RECORD"):
        moves = finished(game, 2, 7).history
    else:
        moves = [row[2:] for row in file.read_text("utf-8").splitlines() if row.startswith("> ")]
    m = gamekit.new(game, 2, 7)
    rows = [f"  {event.text} [{event.rule.id}]" for event in m.events]
    for move in moves:
        seen = len(m.state.events)
        m.play(move)
        rows += [f"> {move}", *(f"  {event.text} [{event.rule.id}]" for event in m.log(None, seen))]
    if os.environ.get("GAMEKIT_RECORD"):
        file.write_text("\n".join(rows) + "\n", "utf-8")
    assert m.is_over and rows == file.read_text("utf-8").splitlines()
