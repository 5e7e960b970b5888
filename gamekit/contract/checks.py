"""How a broken promise is told: what is wrong, and where to see it."""

from __future__ import annotations

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gamekit.core import GamekitError, Match

PACKAGE = Path(__file__).parent.parent
MOST_MOVES_TOLD = 30


class Breach(GamekitError):
    def __init__(self, cause: str, where: str = "") -> None:
        super().__init__(f"{cause}\n  {where}" if where else cause)
        self.cause = cause
        self.where = where


def need(is_kept: object, otherwise: str) -> None:
    if not is_kept:
        raise Breach(otherwise)


def _raised(error: Exception) -> str:
    """With the last line of the author's own code that was running, if any was."""
    said = str(error) if isinstance(error, GamekitError) else f"{type(error).__name__}: {error}."
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        is_ours = file.is_relative_to(PACKAGE) and not file.is_relative_to(PACKAGE / "games")
        if not is_ours and file.name != "contextlib.py" and file.is_file():
            return f"{said} It came from {frame.name}, at line {frame.lineno} of {file}."
    return said


def to_see(match: Match) -> str:
    """The code that gives this very table."""
    start = match.start
    options = "".join(f", {name}={value!r}" for name, value in start.options.items())
    code = f"gamekit.new({match.game.id!r}, {start.players}, seed={start.seed}{options})"
    if match.moves > MOST_MOVES_TOLD:
        return f"It was after {match.moves} moves of {code}, the last being {match.history[-1]!r}."
    moves = f".after({', '.join(map(repr, match.history))})" if match.moves else ""
    return f"To see it: {code}{moves}"


@contextmanager
def explained(where: str | Match) -> Iterator[None]:
    """Whatever goes wrong meanwhile becomes a Breach that says where."""
    try:
        yield
    except Exception as error:  # a game is its author's own code
        if isinstance(error, Breach) and error.where:
            raise
        cause = error.cause if isinstance(error, Breach) else _raised(error)
        place = to_see(where) if isinstance(where, Match) else f"Found in: {where}."
        raise Breach(cause, place) from error
