"""What a match keeps beside its moves."""

from __future__ import annotations

from typing import NamedTuple

from .start import Start


class Note(NamedTuple):
    """A remark on the table as it stands after some move. Rings and arrows name pieces' keys."""

    text: str = ""
    rings: tuple[str, ...] = ()
    arrows: tuple[tuple[str, str], ...] = ()


class Past(NamedTuple):
    """The beginning of a saved game that no longer replays."""

    start: Start
    moves: tuple[str, ...]
