"""The errors that input can cause."""

from __future__ import annotations

import reprlib
import warnings
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .rules import Rule

MOST_CHOICES_SHOWN = 60


class GamekitError(Exception):
    """Something that a person asked for cannot be done. The message says why."""


class IllegalMove(GamekitError):
    """A move that the rules refuse, or that is no answer to the question asked."""

    def __init__(self, text: str, rule: Rule | None = None) -> None:
        super().__init__(text)
        self.text = text
        self.rule = rule


class Notice(UserWarning):
    """Something that a person should be told, though what they asked for was done."""


def tell(text: str) -> None:
    warnings.warn(text, Notice, stacklevel=2)


def first_of(faults: Sequence[str], most: int) -> str:
    """Faults, one a line, with a count in place of those past the first few."""
    lines = list(faults[:most])
    if len(faults) > most:
        lines.append(f"… and {len(faults) - most:,} more.")
    return "\n".join(lines)


def quoted(value: object) -> str:
    """A user's value, cut short enough to stand in a sentence."""
    short = reprlib.Repr()
    short.maxstring = 60
    try:
        return short.repr(value)
    except ValueError:  # an integer with too many digits to print
        return "a huge number"


def listed(choices: Iterable[object]) -> str:
    names = [str(choice) for choice in choices]
    more = ", …" if len(names) > MOST_CHOICES_SHOWN else ""
    return ", ".join(names[:MOST_CHOICES_SHOWN]) + more or "none"


def unknown(what: str, value: object, choices: Iterable[object]) -> GamekitError:
    return GamekitError(f"There is no {what} {quoted(value)}. The choices are: {listed(choices)}.")
