"""A region: three boards side by side, with spaces numbered 1-30 down each column in turn.

A laid board is written "B3", "B3-turned", "B3-high" or "B3-turned-low": high and low are half a
space above or below the board to its left.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from gamekit.core.hexes import Hex, neighbours

from .parts import BOARDS, KINDS, LETTERS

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


@cache
def _grid(shifts: tuple[int, ...]) -> tuple[dict[int, Hex], dict[int, frozenset[int]]]:
    """Each space's cell, and the spaces that it touches."""
    cells = [(q + 3 * at, r + sum(shifts[: at + 1])) for at in range(len(shifts)) for q, r in CELLS]
    space = {cell: number for number, cell in enumerate(cells, 1)}
    touching = {
        number: frozenset(space[other] for other in neighbours(cell) if other in space)
        for cell, number in space.items()
    }
    return dict(enumerate(cells, 1)), touching


@lru_cache(maxsize=256)
def region_of(printed: tuple[str, ...], layout: Layout) -> Region:
    """The region that a layout makes, given what is `printed` on the twelve boards."""
    shifts = tuple(-2 if "high" in board else -1 if "low" in board else 0 for board in layout)
    cell, touching = _grid(shifts)
    letters = "".join(
        printed[BOARDS.index(board[:2])][:: -1 if "turned" in board else 1] for board in layout
    )
    kind = {number: LETTERS[letter] for number, letter in enumerate(letters, 1)}
    of_kind: dict[str, tuple[int, ...]] = dict.fromkeys(KINDS, ())
    zone: dict[int, tuple[int, ...]] = {}
    for number, its_kind in kind.items():
        zone[number] = (number,)
        for other in of_kind[its_kind]:
            if other in touching[number]:
                joined = tuple(sorted({*zone[other], *zone[number]}))
                zone.update(dict.fromkeys(joined, joined))
        of_kind[its_kind] += (number,)
    return Region(cell, kind, touching, zone, of_kind)
