"""The shape of a district. Its first card is on C3, so any 3x3 frame fits within A1 to E5."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import cache
from typing import NamedTuple

COLUMNS = "ABCDE"
ROWS = "12345"
FIRST = "C3"
SIDE = 3
FULL = SIDE * SIDE


class Spot(NamedTuple):
    row: int
    column: int


# In reading order: top row first, and left to right.
CELLS = {
    f"{letter}{digit}": Spot(row, column)
    for row, digit in enumerate(ROWS)
    for column, letter in enumerate(COLUMNS)
}


def in_order(cells: Iterable[str]) -> list[str]:
    return sorted(cells, key=lambda cell: CELLS[cell])


def same_row(cell: str, other: str) -> bool:
    return CELLS[cell].row == CELLS[other].row


def same_column(cell: str, other: str) -> bool:
    return CELLS[cell].column == CELLS[other].column


@cache
def line(cell: str) -> tuple[str, ...]:
    """The other cells of its row and its column, at any distance."""
    others = [other for other in CELLS if other != cell]
    return tuple(other for other in others if same_row(cell, other) or same_column(cell, other))


def share_an_edge(cell: str, other: str) -> bool:
    rows_apart = abs(CELLS[cell].row - CELLS[other].row)
    columns_apart = abs(CELLS[cell].column - CELLS[other].column)
    return rows_apart + columns_apart == 1


def fits(cells: Collection[str]) -> bool:
    """Whether the cells lie within 3 rows and 3 columns."""
    if not cells:
        return True
    rows = [CELLS[cell].row for cell in cells]
    columns = [CELLS[cell].column for cell in cells]
    return max(rows) - min(rows) < SIDE and max(columns) - min(columns) < SIDE


@cache
def sites(filled: tuple[str, ...]) -> Mapping[str, str]:
    """The cells that one might try for a card, each with its fault: "", "apart" or "outside"."""
    if not filled:
        return {FIRST: ""}
    faults = {}
    for cell in CELLS:
        touches = cell in filled or any(share_an_edge(cell, other) for other in filled)
        if fits([*filled, cell]):
            faults[cell] = "" if touches else "apart"
        elif touches:
            faults[cell] = "outside"
    return faults


def open_cells(filled: tuple[str, ...]) -> tuple[str, ...]:
    """Where a card may go, on top of another or not."""
    return tuple(cell for cell, fault in sites(filled).items() if not fault)
