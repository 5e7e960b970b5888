"""Saving and opening a match. `savefile` has the format."""

from __future__ import annotations

from typing import Any

from .match import Match
from .savefile import (
    FORMAT,
    MAX_ARROWS,
    MAX_BRANCHES,
    MAX_BYTES,
    MAX_MOVES,
    MAX_NOTES,
    VERSION,
    Finder,
    Moves,
    dumps,
    lines_and_notes,
    opened,
    parse,
    shared_moves,
    to_data,
)

__all__ = [
    "FORMAT", "MAX_ARROWS", "MAX_BRANCHES", "MAX_BYTES", "MAX_MOVES", "MAX_NOTES", "VERSION",
    "Finder", "Moves", "dumps", "from_data", "lines_and_notes", "loads", "parse", "shared_moves",
    "to_data",
]  # fmt: skip


def loads(data: bytes, find: Finder, name: str = "That file") -> Match:
    return from_data(parse(data, name), find, name)


def from_data(data: Any, find: Finder, name: str = "That file") -> Match:
    return opened(Match, data, find, name)
