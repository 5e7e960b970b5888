"""One search for every game: Monte Carlo over guesses, played on by the game's rules of thumb."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from statistics import fmean
from typing import Any

from gamekit.core import Dice, Game, State

WIN = 15  # what winning is worth beside the margin, in points
LONGEST_ROLLOUT = 400

Samples = list[list[float]]


def standing(game: Game[Any], s: State, seat: int) -> float:
    """How far the seat is ahead of its best opponent, by the game's own judgement."""
    others = [game.judge(s, other) for other in s.seats if not game.allied(s, seat, other)]
    lead = game.judge(s, seat) - max(others, default=0)
    if s.outcome and s.outcome.winners:
        lead += WIN if seat in s.outcome.winners else -WIN
    return lead


def rollout(game: Game[Any], s: State, choice: Any, dice: Dice) -> int:
    """Make the choice, and play on to the game's horizon. Returns the decisions that it took."""
    agenda: list[Any] = s.agenda
    agenda.pop().apply(s, choice)
    turns = game.effort.turns(s)
    work = 1
    while agenda and work < LONGEST_ROLLOUT:
        item = agenda[-1]
        if type(item) is tuple:
            run, args = item
            if run is game.turn:
                turns -= 1
                if turns == 0:
                    break
            agenda.pop()
            run(s, *args)
        else:
            legal = [one for one in item.options(s) if item.objection(s, one) is None]
            choice = legal[0] if len(legal) == 1 else game.easy(s, item, legal, dice)
            agenda.pop().apply(s, choice)
            work += 1
    return work


def sample(
    game: Game[Any], s: State, choices: Sequence[Any], dice: Dice
) -> Generator[None, None, tuple[list[float], int]]:
    """Try each choice once, all on the same guess, so that luck cancels. Yields between tries."""
    assert s.asked
    seat = s.asked.seat
    seed = dice.below(2**30)
    guess = game.guessed(s, seat, dice)
    values = []
    work = 0
    for choice in choices:
        world = guess.copy()
        work += rollout(game, world, choice, Dice(seed))
        values.append(standing(game, world, seat))
        yield None
    return values, work


def best_choice(
    game: Game[Any], s: State, choices: Sequence[Any], usual: int, dice: Dice
) -> Generator[None, None, int]:
    """The index of the best choice, by successive halving within the game's budget of work.

    `usual` is the rule of thumb's choice. It stays in the running, and wins unless clearly beaten.
    """
    seen: Samples = [[] for _ in choices]
    alive = list(range(len(choices)))
    left = game.effort.work
    stages = max(1, (len(choices) - 1).bit_length())

    def merit(at: int) -> float:
        edge = game.effort.caution / len(seen[at]) ** 0.5 if at == usual else 0
        return fmean(seen[at]) + edge

    for stage in range(stages):
        until = left - left // (stages - stage)
        while left > until or not seen[usual]:
            values, work = yield from sample(game, s, [choices[at] for at in alive], dice)
            left -= work + len(alive)
            for at, value in zip(alive, values, strict=True):
                seen[at].append(value)
        alive.sort(key=merit, reverse=True)
        alive = list(dict.fromkeys([*alive[: max(1, len(alive) // 2)], usual]))
        if len(alive) == 1:
            break
    return alive[0]
