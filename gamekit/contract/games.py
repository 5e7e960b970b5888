"""What must hold over whole games."""

from __future__ import annotations

import copy
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator, Mapping
from typing import Any

import gamekit
from gamekit.coach import bots
from gamekit.core import Game, GamekitError, Match, saved
from gamekit.games import find

from .checks import explained, need
from .moments import check_picture, check_question, check_restoring, check_secrets

EARLY = 60  # moves, within which the slow checks come oftener
ELSEWHERE = """
import sys, gamekit
match = gamekit.new(sys.argv[1], int(sys.argv[2]), 5)
bot = gamekit.bot("easy", 5)
while not match.is_over:
    match.play(bot.choose(match))
print(ascii(match.history))
"""


def setups(game: Game[Any]) -> Iterator[tuple[int, dict[str, Any]]]:
    """Every player count, and then each other choice of each option, at the counts that take it.

    A house rule, being only a number, is tried at its two ends and at one count.
    """
    for players in game.players:
        gamekit.new(game.id, players, 0)
        yield players, {}
    for name, option in game.options.items():
        choices = (option.choices[0], option.choices[-1]) if option.house else option.choices
        for choice in (choice for choice in choices if choice != option.default):
            counts = [players for players in game.players if _takes(game, players, name, choice)]
            need(counts, f"No number of players can play with {name}={choice!r}.")
            for players in counts[-1:] if option.house else counts:
                yield players, {name: choice}


def _takes(game: Game[Any], players: int, name: str, choice: Any) -> bool:
    try:
        gamekit.new(game.id, players, 0, **{name: choice})
    except GamekitError:
        return False
    return True


def _check_all(match: Match) -> None:
    mover = match.to_move or 0
    check_picture(match)
    check_secrets(match, mover)
    check_secrets(match, (mover + 1) % match.players)
    check_restoring(match)


def _check_ending(match: Match) -> None:
    need(not match.legal_actions() and match.why_not("pass"), "A finished game offers a move.")
    need(match.result and match.result.text, "The result has no words: give s.finish a sentence.")
    need(set(match.winners) <= set(match.state.seats), "s.finish takes the winners' seats.")
    for event in match.events:
        need(event.text and "{" not in event.text, f"An event reads “{event.text}”.")
    sheet = match.score_sheet()
    sums = [sum(line.points for line in sheet if line.seat == seat) for seat in match.state.seats]
    need(sums == match.scores(), "The score lines do not add up. Change points only with s.score.")
    twins = {
        "saved game": saved.loads(saved.dumps(match).encode(), find),
        "pickle": pickle.loads(pickle.dumps(match)),
        "deep copy": copy.deepcopy(match),
    }
    for name, twin in twins.items():
        is_same = (twin.history, twin.view(None)) == (match.history, match.view(None))
        need(is_same, f"A {name} does not give the same table back.")


def check_whole_game(
    game: Game[Any],
    players: int,
    options: Mapping[str, Any],
    level: str,
    seed: int,
    thorough: bool = False,
) -> None:
    """Every fifth question is checked, and a sample of the tables, unless it is `thorough`."""
    with explained("Starting a game"):
        match = gamekit.new(game.id, players, seed, **options)
    bot = bots.make(level, seed)
    with explained(match):
        while not match.is_over:
            need(match.moves < bots.LONGEST_GAME, f"The {level} bot's game does not end.")
            if thorough or match.moves % 5 == 0 or not match.legal_actions():
                check_question(match)
            is_early = match.moves < EARLY and level == "easy"
            if match.moves % (13 if thorough or is_early else 97) == 2:
                _check_all(match)
            match.play(bot.choose(match))
        _check_all(match)
        _check_ending(match)
        for event in match.state.events:
            has_nobody = "{who}" in event.template and event.seat is None
            need(not has_nobody, f"“{event.template}” has no name for {{who}}. Give it `seat=`.")


def _finished(game: Game[Any], players: int, seed: int) -> Match:
    with explained("Starting a game"):
        match = gamekit.new(game.id, players, seed)
    with explained(match):
        return bots.play_out(match, bots.Easy(seed))


def check_frames(game: Game[Any]) -> None:
    match = _finished(game, game.players[0], 0)
    with explained("The steps of a game, as walkthroughs show them. They begin before setup"):
        frames = match.frames()
        is_whole = [event for frame in frames for event in frame.events] == match.events
        is_whole &= frames[-1].table == match.view(None)
        need(is_whole, "A replay differs, or the last step changes the table without saying so.")
        for frame in frames[:25] + frames[25::40] + frames[-25:]:
            frame.svg(0)
            seen = game.seen_by(frame.state, 0)
            game.look.phases(seen)
            game.look.standing(seen, 0)


def check_positions(game: Game[Any]) -> None:
    for players in game.players:
        with explained(f"gamekit.position({game.id!r}, {players}), played to its end"):
            match = gamekit.position(game.id, players)
            need(isinstance(game.judge(match.state, 0), int | float), "`judge` gives no number.")
            match.play(bots.Strong(0).choose(match))
            bots.play_out(match, bots.Easy(0))


def check_determinism(game: Game[Any]) -> None:
    players = game.players[-1]
    history = _finished(game, players, 5).history
    command = [sys.executable, "-c", ELSEWHERE, game.id, str(players)]
    env = {**os.environ, "PYTHONHASHSEED": "12345"}
    elsewhere = subprocess.run(command, env=env, capture_output=True, text=True).stdout
    with explained("The same game, played in another process"):
        advice = "Do not use the random module, or loop over a set."
        need(elsewhere.strip() == ascii(history), f"A seed gives another game there. {advice}")
