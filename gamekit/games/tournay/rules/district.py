"""The shape of a district. Its first card is on C3, so any 3x3 frame fits within A1 to E5."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cache, lru_cache

COLUMNS, ROWS = "ABCDE", "12345"
CELLS = {
    f"{c}{r}": (y, x) for y, r in enumerate(ROWS) for x, c in enumerate(COLUMNS)
}  # row, column
FIRST = "C3"
SIDE = 3
FULL = SIDE * SIDE

LINE = {a: tuple(b for b in CELLS if a != b and (a[0] == b[0] or a[1] == b[1])) for a in CELLS}
TOUCHING = {
    a: tuple(b for b, (y, x) in CELLS.items() if abs(y - row) + abs(x - column) == 1)
    for a, (row, column) in CELLS.items()
}


def fits(cells: Collection[str]) -> bool:
    return all(
        max(axis) - min(axis) < SIDE for axis in zip(*map(CELLS.__getitem__, cells), strict=True)
    )


@lru_cache(maxsize=1024)
def in_order(cells: tuple[str, ...]) -> tuple[str, ...]:
    """Top row first, and left to right."""
    return tuple(sorted(cells, key=CELLS.__getitem__))


@cache
def sites(filled: tuple[str, ...]) -> Mapping[str, str]:
    """The cells that one might try for a card, each with its fault: "", "apart" or "outside"."""
    if not filled:
        return {FIRST: ""}
    rows, columns = (
        range(max(axis) - SIDE + 1, min(axis) + SIDE)
        for axis in zip(*map(CELLS.__getitem__, filled), strict=True)
    )
    faults, touching = {}, set(filled).union(*map(TOUCHING.__getitem__, filled))
    for cell, (row, column) in CELLS.items():
        if row in rows and column in columns:
            faults[cell] = "" if cell in touching else "apart"
        elif cell in touching:
            faults[cell] = "outside"
    return faults


@cache
def open_cells(filled: tuple[str, ...]) -> tuple[str, ...]:
    """Where a card may go, on top of another or not."""
    return tuple(cell for cell, fault in sites(filled).items() if not fault)


def joined(filled: Collection[str]) -> bool:
    reached = [FIRST] if FIRST in filled else []
    for cell in reached:
        reached += [other for other in TOUCHING[cell] if other in filled and other not in reached]
    return len(reached) == len(filled)
