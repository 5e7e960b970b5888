"""The contract that every game is held to, ours and yours. `gamekit check NAME` prints it too."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from gamekit.games import find

from .checks import Breach, explained
from .games import check_determinism, check_frames, check_positions, check_whole_game, setups
from .pages import check_course, check_pages, check_search, check_words

__all__ = ["faults"]

# The pages come last: they run the course and the search, whose faults are better told by name.
ONCE = (
    check_words,
    check_positions,
    check_frames,
    check_determinism,
    check_search,
    check_course,
    check_pages,
)


def faults(game: str, seeds: int = 1) -> list[str]:
    """What is wrong with an installed game: each fault once, explained. Empty if nothing is.

    Random and easy bots play `seeds` games at each player count, and with each option.
    """
    found = find(game)
    jobs: list[Callable[[], None]] = []
    by_cause: dict[str, str] = {}
    try:
        with explained("Starting a game"):
            every_setup = list(setups(found))
    except Breach as breach:
        return [str(breach)]
    for players, options in every_setup:
        for seed in range(players, players + seeds):
            for level in ("random", "easy"):
                jobs.append(partial(check_whole_game, found, players, options, level, seed))
    jobs += [partial(check, found) for check in ONCE]
    for job in jobs:
        try:
            job()
        except Breach as breach:
            by_cause.setdefault(breach.cause, str(breach))
    return list(by_cause.values())
