"""Hints during a game, and the review after it. Every figure here is an estimate."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator
from statistics import fmean
from typing import NamedTuple

from gamekit.core import Action, Dice, Match
from gamekit.core.events import Event
from gamekit.core.rules import Rule

from .bots import Easy, Strong
from .search import sample

LONGEST_FOLLOW_UP = 8
GUESSES = 4  # at what is hidden, on which a hint is tried
SUSPECTS = 8
SECOND_LOOK = 8  # tries
LEAST_COST = 0.5  # in points, for a decision to count as a slip
SLIPS_SHOWN = 3


class Hint(NamedTuple):
    """A move, the events that it leads to whatever is hidden, and the points that it may gain."""

    action: Action
    events: list[Event]
    gain: float


def hint(match: Match) -> Generator[None, None, Hint]:
    seat = match.to_move
    action = None
    for action in Strong(match.moves).think(match):  # noqa: B007
        yield None
    assert action and seat is not None
    stories = []
    gains = []
    for seed in range(GUESSES):
        guess = match.guess(seat, seed)
        bot = Easy(0)
        before = match.game.judge(guess.state, seat)
        guess.play(action)
        while guess.to_move == seat and not guess.turns and guess.moves < LONGEST_FOLLOW_UP:
            if type(guess.state.asked) is type(action.decision):
                break
            guess.play(bot.choose(guess))
        stories.append(guess.log(seat, len(match.state.events)))
        gains.append(match.game.judge(guess.state, seat) - before)
    own = [event for event in stories[0] if event.seat == seat]
    sure = [event for event in own if all(event in story for story in stories)]
    return Hint(action, sure, fmean(gains))


class Slip(NamedTuple):
    """A decision that the search would have made otherwise, after that many moves."""

    move: int
    round: int
    made: str
    better: str
    cost: float


def slips(match: Match, seat: int) -> Generator[float, None, list[Slip]]:
    """The three decisions that cost the seat most. Yields the share of the work that is done.

    One try of every choice finds suspects. Fresh tries then price them, as the first would
    flatter whichever choice was luckiest.
    """
    game = match.game
    dice = Dice("review")
    suspects = []
    replay = match.at(match.first_move)
    for move in match.history[match.first_move :]:
        legal = replay.legal_actions()
        if replay.to_move == seat and len(legal) > 1:
            values = yield from _tried(replay, legal, dice, 0.8 * replay.moves / match.moves)
            best = legal[values.index(max(values))]
            made = next(action for action in legal if action == move)
            suspects.append((max(values) - values[legal.index(made)], replay.moves, made, best))
        replay.play(move)
    found = []
    for gap, at, made, best in sorted(suspects, key=lambda suspect: -suspect[0])[:SUSPECTS]:
        then = match.at(at)
        costs = []
        for _ in range(SECOND_LOOK if gap else 0):
            low, high = yield from _tried(then, [made, best], dice, 0.9)
            costs.append(high - low)
        if costs and fmean(costs) >= LEAST_COST:
            labels = then.label(made), then.label(best)
            found.append(Slip(at, game.round(then.state), *labels, fmean(costs)))
    return sorted(found, key=lambda slip: -slip.cost)[:SLIPS_SHOWN]


def _tried(
    match: Match, actions: list[Action], dice: Dice, done: float
) -> Generator[float, None, list[float]]:
    tries = sample(match.game, match.state, [action.choice for action in actions], dice)
    while True:
        try:
            next(tries)
        except StopIteration as stop:
            values: list[float] = stop.value[0]
            return values
        yield done


def score_history(match: Match) -> list[list[int]]:
    """Everyone's score at the start, after each turn and at the end."""
    replay = match.at(match.first_move)
    rows = {replay.turns: replay.scores()}
    for move in match.history[match.first_move :]:
        replay.play(move)
        if replay.turns not in rows:
            rows[replay.turns] = replay.scores()
    return [*rows.values(), match.scores()]


def points_by_rule(match: Match, seat: int, track: str) -> list[tuple[Rule, int]]:
    totals: Counter[Rule] = Counter()
    for line in match.score_sheet(track):
        if line.seat == seat:
            totals[line.rule] += line.points
    return totals.most_common()
