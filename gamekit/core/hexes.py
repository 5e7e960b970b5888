"""Hex grids, in axial coordinates (q, r)."""

from __future__ import annotations

from collections.abc import Callable
from math import sqrt

Hex = tuple[int, int]

# Clockwise on the screen, from east on a pointy-topped grid and south-east on a flat-topped one.
DIRECTIONS: tuple[Hex, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def neighbour(cell: Hex, direction: int) -> Hex:
    dq, dr = DIRECTIONS[direction % 6]
    return cell[0] + dq, cell[1] + dr


def neighbours(cell: Hex) -> list[Hex]:
    return [(cell[0] + dq, cell[1] + dr) for dq, dr in DIRECTIONS]


def distance(a: Hex, b: Hex) -> int:
    dq = a[0] - b[0]
    dr = a[1] - b[1]
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def connected(cell: Hex, belongs: Callable[[Hex], bool]) -> list[Hex]:
    """The cell and all that can be reached from it over cells that belong."""
    group = [cell]
    for member in group:
        group += [near for near in neighbours(member) if near not in group and belongs(near)]
    return group


def centre(cell: Hex, radius: float, *, flat: bool) -> tuple[float, float]:
    """Where the cell lies on the screen, with y growing downwards."""
    q, r = cell
    if flat:
        return 1.5 * radius * q, sqrt(3) * radius * (r + q / 2)
    return sqrt(3) * radius * (q + r / 2), 1.5 * radius * r
