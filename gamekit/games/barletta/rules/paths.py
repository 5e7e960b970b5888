"""Where a style card's pattern leads, and why it stops."""

from __future__ import annotations

from typing import NamedTuple

from .cards import kinds_in_hand
from .field import RELATIVE_WORDS, WALL, turned
from .parts import Pattern
from .state import Knight, State


class Card(NamedTuple):
    """A style card, and the name of one of its patterns."""

    id: str
    pattern: str = ""


class Route(NamedTuple):
    """The hexes entered. `stop` is "" for a completed move, else wall, enemy, teammate or block."""

    cells: tuple[str, ...]
    stop: str
    end: str
    facing: int


def trace(s: State, knight: Knight, pattern: Pattern) -> Route:
    """A knight may pass a teammate, but not end on one. Only a completed move turns him."""
    others = s.occupied()
    del others[knight.cell]
    cells, stop = _walk(s, knight, pattern, others)
    while cells and cells[-1] in others:
        cells.pop()
        stop = stop or "teammate"
    end = cells[-1] if cells else knight.cell
    facing = knight.facing if stop else turned(knight.facing, pattern.sword)
    return Route(tuple(cells), stop, end, facing)


def _walk(
    s: State, knight: Knight, pattern: Pattern, others: dict[str, Knight]
) -> tuple[list[str], str]:
    """Step by step without turning: stop before a wall or an enemy, and on a block."""
    cells: list[str] = []
    cell = knight.cell
    for way in pattern.steps:
        cell = s.parts.field.next_to(cell, knight.facing, way)
        if cell == WALL:
            return cells, "wall"
        if cell in others and others[cell].side != knight.side:
            return cells, "enemy"
        cells.append(cell)
        if cell in s.blocks:
            return cells, "block"
    return cells, ""


def cards_for(s: State, seat: int) -> list[str]:
    """The different style cards that a player could move with."""
    in_hand = [card for card in kinds_in_hand(s, seat) if card in s.parts.styles]
    return [s.parts.base, *in_hand]


def first_step(s: State, knight: Knight, intent: str) -> int:
    """The intent's direction, as the knight sees it."""
    return s.parts.field.way_to(knight.cell, knight.facing, intent)


def first_step_in_words(s: State, knight: Knight, intent: str) -> str:
    return RELATIVE_WORDS[first_step(s, knight, intent)]


def fitting(s: State, knight: Knight, intent: str) -> list[Card]:
    """The cards and patterns at hand whose first step enters this hex."""
    way = first_step(s, knight, intent)
    fits = []
    for card in cards_for(s, knight.seat):
        for name, pattern in s.parts.styles[card].patterns.items():
            if pattern.steps[0] == way:
                fits.append(Card(card, name))
    return fits
