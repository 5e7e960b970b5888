"""A region: three boards side by side, with spaces numbered 1-30 down each column in turn.

A laid board is written "B3", "B3-turned", "B3-high" or "B3-turned-low": high and low are half a
space above or below the board to its left.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gamekit.core.hexes import Hex, connected, neighbours

from .parts import KINDS, LETTERS, Parts

CELLS = ((0, 0), (0, 1), (0, 2), (1, -1), (1, 0), (1, 1), (1, 2), (2, -1), (2, 0), (2, 1))
SPACES = range(1, 31)
Layout = tuple[str, ...]


@dataclass(frozen=True)
class Region:
    cell: Mapping[int, Hex]
    kind: Mapping[int, str]
    touching: Mapping[int, frozenset[int]]
    zone: Mapping[int, tuple[int, ...]]
    of_kind: Mapping[str, tuple[int, ...]]


def ways_to_lay(boards: Sequence[str], layout: Layout) -> list[str]:
    laid = [board[:2] for board in layout]
    return [
        board + turned + shift
        for board in boards
        if board not in laid
        for turned in ("", "-turned")
        for shift in (("-high", "-low") if layout else ("",))
    ]


@lru_cache(maxsize=16)
def layouts(boards: tuple[str, ...], laid: int) -> list[Layout]:
    """Every way to lay that many of the boards: 192 for all three."""
    if not laid:
        return [()]
    return [(*old, new) for old in layouts(boards, laid - 1) for new in ways_to_lay(boards, old)]


def region_of(parts: Parts, layout: Layout) -> Region:
    return _region(layout, "".join([parts.boards[board[:2]] for board in layout]))


@lru_cache(maxsize=256)
def _region(layout: Layout, printed: str) -> Region:
    cells: list[Hex] = []
    letters, shift = "", 0
    for at, board in enumerate(layout):
        shift -= 2 if "high" in board else 1 if "low" in board else 0
        cells += [(q + 3 * at, r + shift) for q, r in CELLS]
        letters += printed[10 * at : 10 * at + 10][:: -1 if "turned" in board else 1]
    space = {cell: number for number, cell in enumerate(cells, 1)}
    letter = dict(zip(cells, letters, strict=True))

    def zone(cell: Hex) -> tuple[int, ...]:
        return tuple(space[c] for c in connected(cell, lambda c: letter.get(c) == letter[cell]))

    kind = {number: LETTERS[letter[cell]] for cell, number in space.items()}
    return Region(
        {number: cell for cell, number in space.items()},
        kind,
        {
            n: frozenset(space[c] for c in neighbours(cell) if c in space)
            for cell, n in space.items()
        },
        {number: zone(cell) for cell, number in space.items()},
        {k: tuple(number for number in kind if kind[number] == k) for k in KINDS},
    )
