"""A region: three boards side by side, with spaces numbered 1-30 down each column in turn.

A laid board is written "B3", "B3-turned", "B3-high" or "B3-turned-low": high and low are half a
space above or below the board to its left.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, product

from gamekit.core.hexes import Hex, neighbours

from .parts import BOARDS, KINDS, LETTERS

# A board's ten spaces, in its three columns
CELLS = ((0, 0), (0, 1), (0, 2), (1, -1), (1, 0), (1, 1), (1, 2), (2, -1), (2, 0), (2, 1))
BOARD_WIDTH = 3
SHIFTS = {"high": -2, "low": -1}  # how a board's rows lie against those of the board before
SPACES = range(1, 31)
CASTLES = (1, 2, 3)  # a region's castle spaces, from the left

Layout = tuple[str, ...]


@dataclass(frozen=True)
class Region:
    cell: Mapping[int, Hex]
    kind: Mapping[int, str]
    touching: Mapping[int, frozenset[int]]
    zone: Mapping[int, tuple[int, ...]]  # the touching spaces of one colour that each belongs to
    of_kind: Mapping[str, tuple[int, ...]]

    def touches(self, space: int, covered: Iterable[int]) -> bool:
        return not self.touching[space].isdisjoint(covered)

    def castle_space(self, castle: int) -> int:
        return self.of_kind["castle"][castle - 1]

    def castle_on(self, space: int) -> int:
        return self.of_kind["castle"].index(space) + 1


def board_of(laid: str) -> str:
    """The board in "B3-turned-low" is "B3"."""
    return laid.partition("-")[0]


def ways_to_lay(boards: Sequence[str], layout: Layout) -> list[str]:
    """Any board not yet laid, either way up. After the first, it lies higher or lower."""
    laid = [board_of(board) for board in layout]
    left = [board for board in boards if board not in laid]
    shifts = ("-high", "-low") if layout else ("",)
    return ["".join(way) for way in product(left, ("", "-turned"), shifts)]


@lru_cache(maxsize=16)
def layouts(boards: tuple[str, ...], laid: int) -> list[Layout]:
    """Every way to lay that many of the boards: 192 for all three."""
    if not laid:
        return [()]
    return [(*old, new) for old in layouts(boards, laid - 1) for new in ways_to_lay(boards, old)]


@lru_cache(maxsize=256)
def region_of(printed: tuple[str, ...], layout: Layout) -> Region:
    """The region that a layout makes, given what is `printed` on the twelve boards."""
    shifts = tuple(SHIFTS.get(board.split("-")[-1], 0) for board in layout)
    cell, touching = _grid(shifts)
    letters = "".join(_letters(printed, board) for board in layout)
    kind = {space: LETTERS[letter] for space, letter in enumerate(letters, 1)}
    of_kind = {wanted: tuple(space for space in kind if kind[space] == wanted) for wanted in KINDS}
    zone = {space: _zone(space, kind, touching) for space in kind}
    return Region(cell, kind, touching, zone, of_kind)


def _letters(printed: tuple[str, ...], laid: str) -> str:
    """Turning a board reverses its ten letters."""
    letters = printed[BOARDS.index(board_of(laid))]
    return letters[::-1] if "turned" in laid else letters


@cache
def _grid(shifts: tuple[int, ...]) -> tuple[dict[int, Hex], dict[int, frozenset[int]]]:
    """Each space's cell, and the spaces that it touches."""
    cells = []
    for board, down in enumerate(accumulate(shifts)):
        cells += [(column + BOARD_WIDTH * board, row + down) for column, row in CELLS]
    space_at = {cell: space for space, cell in enumerate(cells, 1)}
    touching = {}
    for cell, space in space_at.items():
        touching[space] = frozenset(space_at[near] for near in neighbours(cell) if near in space_at)
    return dict(enumerate(cells, 1)), touching


def _zone(
    space: int, kind: Mapping[int, str], touching: Mapping[int, frozenset[int]]
) -> tuple[int, ...]:
    zone = [space]
    for member in zone:  # which grows as it is read
        for near in touching[member]:
            if kind[near] == kind[space] and near not in zone:
                zone.append(near)
    return tuple(sorted(zone))
