"""Cells in a player's words, for buttons and the log. Only the notation calls one C3."""

from __future__ import annotations

from gamekit.core.words import the

from .district import CELLS
from .state import State


def card_on(s: State, seat: int, cell: str) -> str:
    """The name of the top card, and where it is if the district shows two of them."""
    card = s.top(seat, cell)
    if s.visible(seat).count(card) > 1:
        return f"{card.name} in {whereabouts(s, seat, cell)}"
    return card.name


def whereabouts(s: State, seat: int, cell: str) -> str:
    """For a card, "row 1, column 2" of the district. For an empty cell, "above the Fort"."""
    district = s.players[seat].district
    if not district:
        return "in the middle"
    if cell in district:
        row = CELLS[cell].row - min(CELLS[other].row for other in district)
        column = CELLS[cell].column - min(CELLS[other].column for other in district)
        return f"row {row + 1}, column {column + 1}"
    nearest = min(district, key=lambda other: _distance(cell, other))
    down, across = _offset(cell, nearest)
    ways = [_way(down, "above", "below"), _way(across, "left of", "right of")]
    return f"{' and '.join(filter(None, ways))} {the(card_on(s, seat, nearest))}"


def site(s: State, seat: int, cell: str) -> str:
    """Where a new card would go: "on the Fort", or "above the Fort"."""
    if cell in s.players[seat].district:
        return f"on {the(card_on(s, seat, cell))}"
    return whereabouts(s, seat, cell)


def _offset(cell: str, other: str) -> tuple[int, int]:
    return CELLS[cell].row - CELLS[other].row, CELLS[cell].column - CELLS[other].column


def _distance(cell: str, other: str) -> int:
    down, across = _offset(cell, other)
    return abs(down) + abs(across)


def _way(steps: int, backwards: str, forwards: str) -> str:
    if not steps:
        return ""
    way = backwards if steps < 0 else forwards
    return way if abs(steps) == 1 else f"{abs(steps)} cells {way}"
