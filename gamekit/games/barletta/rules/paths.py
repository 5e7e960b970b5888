"""Where a style card's pattern leads, and why it stops."""

from __future__ import annotations

from typing import NamedTuple

from .field import WALL, Field
from .parts import Pattern
from .state import Knight, State


class Route(NamedTuple):
    """The hexes entered. `stop` is "" for a completed move, else wall, enemy, teammate or block."""

    cells: tuple[str, ...]
    stop: str
    end: str
    facing: int


def trace(s: State, knight: Knight, pattern: Pattern) -> Route:
    others, around = s.occupied(), s.parts.field.around
    del others[knight.cell]
    cells: list[str] = []
    cell, stop = knight.cell, ""
    for way in pattern.steps:
        cell = around[cell][(knight.facing + way) % 6]
        if cell == WALL or (cell in others and others[cell].side != knight.side):
            stop = "enemy" if cell else "wall"
            break
        cells.append(cell)
        if cell in s.blocks:
            stop = "block"
            break
    while cells and cells[-1] in others:
        cells.pop()
        stop = stop or "teammate"
    facing = knight.facing if stop else (knight.facing + pattern.sword) % 6
    return Route(tuple(cells), stop, cells[-1] if cells else knight.cell, facing)


def cards_for(s: State, seat: int) -> list[str]:
    """The different style cards that a player could move with."""
    styles = s.parts.styles
    return [s.parts.base, *[c for c in dict.fromkeys(s.players[seat].hand) if c in styles]]


def first_step(field: Field, knight: Knight, intent: str) -> int:
    """The intent's direction, as the knight sees it."""
    return (field.around[knight.cell].index(intent) - knight.facing) % 6


def fitting(s: State, knight: Knight, intent: str) -> list[tuple[str, str]]:
    """The cards and patterns at hand whose first step enters this hex."""
    way, styles = first_step(s.parts.field, knight, intent), s.parts.styles
    return [
        (card, steps)
        for card in cards_for(s, knight.seat)
        for steps, pattern in styles[card].patterns.items()
        if pattern.steps[0] == way
    ]
