"""The end of a round, and the end of the game."""

from __future__ import annotations

from collections.abc import Sequence

from gamekit.core import step

from .parts import ROUNDS
from .region import SPACES
from .state import State


def score_round(s: State) -> None:
    if s.round < ROUNDS:
        s.then(*(step(add_green, seat, "round.score") for seat in s.seats), step(next_round))
    elif s.ending == "this-lap":
        s.ending = "last-lap"
        s.say("end.last-lap", "Everyone now has one last turn.")
    else:
        greens = (step(add_green, seat, "end.score") for seat in s.seats)
        s.then(*greens, *(step(count_leftovers, seat) for seat in s.seats), step(end_game))


def add_green(s: State, seat: int, rule: str) -> None:
    green, red = s.points["green"][seat], s.points["red"][seat]
    text = "{who} adds {0} green to {1} red, making {2}."
    s.earn(seat, green, "red", rule, text, green, red, green + red)


def next_round(s: State) -> None:
    s.round, s.ending = s.round + 1, "no"
    s.say("round.keep", "Round {0} begins. Green points stay where they are.", s.round)


def count_leftovers(s: State, seat: int) -> None:
    player = s.players[seat]
    score_leftovers(s, seat, len(player.storage), player.marble, player.workers, len(player.hand))


def score_leftovers(
    s: State, seat: int, stored: int, marble: int, workers: int, cards: int
) -> None:
    for held, points, text in (
        (stored, stored, "{who} scores {1} red for {0:# stored item}."),
        (marble, marble, "{who} scores {1} red for {0} marble."),
        (workers, workers, "{who} scores {1} red for {0:# worker}."),
        (cards, cards // 3, "{who} scores {1} red for {0:# card}, at 1 for every 3."),
    ):
        if held:
            s.earn(seat, points, "red", "end.leftovers", text, held, points)


def end_game(s: State) -> None:
    empty = [len(SPACES) - len(player.tiles) for player in s.players]
    name_winner(s, empty, [len(player.hand) for player in s.players])


def name_winner(s: State, empty: Sequence[int], cards: Sequence[int]) -> None:
    leaders = tuple(s.seats)
    tie = "{0:who} wins a tie on {2} red with "
    for rule, best, values, text in (
        ("end.winner", max, s.points["red"], "{0:who} wins with {1:# red point}."),
        ("end.tie", max, empty, tie + "the most empty spaces: {1}."),
        ("end.tie", min, s.points["green"], tie + "the fewest green points: {1}."),
        ("end.tie", min, cards, tie + "the fewest cards in hand: {1}."),
    ):
        mark = best(values[seat] for seat in leaders)
        leaders = tuple(seat for seat in leaders if values[seat] == mark)
        if len(leaders) == 1:
            s.finish(leaders, rule, text, leaders, mark, max(s.points["red"]))
            return
    s.finish(leaders, "end.tie", "{0:who} are level on every count, and share the win.", leaders)
