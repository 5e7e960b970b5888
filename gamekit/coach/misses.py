"""Why a try that the rules allowed has missed its goal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from gamekit.core import GamekitError, Match
from gamekit.core.errors import quoted

from .tries import Try, way_on

TRACING_WORK = 600  # decisions that one search for a way on may play


class Miss(NamedTuple):
    """What to say of a try that has these `moves` in it, and what to play on with to show it."""

    moves: tuple[str, ...]
    why: str
    played_on: Sequence[str] = ()

    def fits(self, made: Sequence[str]) -> bool:
        """Its moves, or their first words, were made in this order."""
        rest = iter(made)
        return all(
            any(move == wanted or move.startswith(f"{wanted} ") for move in rest)
            for wanted in self.moves
        )

    def play_out(self, match: Match) -> Match:
        """As far as its moves can be played: the try may have taken a way that they do not suit."""
        played = match.copy()
        for move in self.played_on:
            if played.is_over or played.why_not(move):
                break
            played.play(move)
        return played


def read_misses(given: Mapping[Any, Any]) -> list[Miss]:
    """An exercise's `misses`, as its author wrote them."""
    if not isinstance(given, Mapping):
        raise GamekitError(f"`misses` maps a move to a sentence. It is {quoted(given)}.")
    misses = []
    for moves, said in given.items():
        wanted = (moves,) if isinstance(moves, str) else tuple(moves)
        why, *played_on = (said,) if isinstance(said, str) else said
        misses.append(Miss(tuple(filter(None, wanted)), why, played_on))
    return misses


def fatal_move(failed: Try, solution: Sequence[str]) -> int | None:
    """The place, among the moves made, of the last one before which the goal was still in reach."""
    tries = [Try(failed.problem)]
    for move in failed.made[:-1]:
        tries.append(tries[-1].after(move))
    for at in reversed(range(len(failed.made))):
        is_on_course = failed.made[:at] == list(solution[:at])
        if is_on_course or way_on(tries[at], solution, TRACING_WORK) is not None:
            return at
    return None
