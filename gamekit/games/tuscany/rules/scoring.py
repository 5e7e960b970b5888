"""The end of a round, and the end of the game."""

from __future__ import annotations

from collections.abc import Sequence

from gamekit.core import step

from .parts import ROUNDS
from .region import SPACES
from .state import State


def score_round(s: State) -> None:
    """The lap is finished. In round 3, one more is played before the scoring."""
    if s.round < ROUNDS:
        greens = [step(add_green, seat, "round.score") for seat in s.seats]
        s.then(*greens, step(next_round))
    elif s.ending == "this-lap":
        s.ending = "last-lap"
        s.say("end.last-lap", "Everyone now has one last turn.")
    else:
        greens = [step(add_green, seat, "end.score") for seat in s.seats]
        leftovers = [step(count_leftovers, seat) for seat in s.seats]
        s.then(*greens, *leftovers, step(end_game))


def add_green(s: State, seat: int, rule: str) -> None:
    green = s.points["green"][seat]
    red = s.points["red"][seat]
    text = "{who} adds {green} green to {red} red, making {total}."
    s.earn(seat, green, "red", rule, text, green=green, red=red, total=green + red)


def next_round(s: State) -> None:
    s.round += 1
    s.ending = "no"
    s.say("round.keep", "Round {round} begins. Green points stay where they are.", round=s.round)


def count_leftovers(s: State, seat: int) -> None:
    player = s.players[seat]
    score_leftovers(s, seat, len(player.storage), player.marble, player.workers, len(player.hand))


def score_leftovers(
    s: State, seat: int, stored: int, marble: int, workers: int, cards: int
) -> None:
    """1 red for each stored item, marble and worker, and for every 3 cards."""

    def line(held: int, red: int, text: str) -> None:
        if held:
            s.earn(seat, red, "red", "end.leftovers", text, held=held, red=red)

    line(stored, stored, "{who} scores {red} red for {held:# stored item}.")
    line(marble, marble, "{who} scores {red} red for {held} marble.")
    line(workers, workers, "{who} scores {red} red for {held:# worker}.")
    rate = s.options["cards_per_point"]
    text = "{who} scores {red} red for {held:# card}, " + f"at 1 for every {rate}."
    line(cards, cards // rate, text)


def end_game(s: State) -> None:
    empty = [len(SPACES) - len(player.tiles) for player in s.players]
    cards = [len(player.hand) for player in s.players]
    name_winner(s, empty, cards)


def name_winner(s: State, empty: Sequence[int], cards: Sequence[int]) -> None:
    """Most red wins. Ties go to the most empty spaces, the fewest green, then the fewest cards."""
    red = s.points["red"]
    tie = "{leaders:who} wins a tie on {red} red with "
    counts = (
        ("end.winner", max, red, "{leaders:who} wins with {best:# red point}."),
        ("end.tie", max, empty, tie + "the most empty spaces: {best}."),
        ("end.tie", min, s.points["green"], tie + "the fewest green points: {best}."),
        ("end.tie", min, cards, tie + "the fewest cards in hand: {best}."),
    )
    leaders = tuple(s.seats)
    for rule, best_of, by_seat, text in counts:
        best = best_of(by_seat[seat] for seat in leaders)
        leaders = tuple(seat for seat in leaders if by_seat[seat] == best)
        if len(leaders) == 1:
            s.finish(leaders, rule, text, leaders=leaders, best=best, red=max(red))
            return
    text = "{leaders:who} are level on every count, and share the win."
    s.finish(leaders, "end.tie", text, leaders=leaders)
