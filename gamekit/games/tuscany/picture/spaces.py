"""A region's empty spaces: where each lies, and the lines round its zones."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from gamekit.core.hexes import Hex
from gamekit.scene import Picture, Poly, Text, hexagon, moved, palette
from gamekit.scene.shapes import Point, Shape

from ..rules.region import Layout, region_of
from . import art

HALF_HEIGHT = 0.866  # of a space, in radii
# Corners are counted in half radii across and half heights down, so that neighbours share them.
CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
NUMBERED = 22  # a space with a smaller radius has no room for its number


class Ground(NamedTuple):
    centres: Mapping[int, Point]
    shapes: Picture


def _centre(cell: Hex) -> tuple[int, int]:
    column, row = cell
    return 3 * column + 2, 2 * row + column


def _border(cells: Iterable[Hex]) -> list[tuple[int, int]]:
    """The corners round some touching cells: a side that two of them share is inside."""
    sides = set()
    for x, y in map(_centre, cells):
        corners = [(x + across, y + down) for across, down in CORNERS]
        sides |= {(corners[at - 1], corners[at]) for at in range(6)}
    following = {start: end for start, end in sides if (end, start) not in sides}
    border = [min(following)]
    while following[border[-1]] != border[0]:
        border.append(following[border[-1]])
    return border


def height_of(printed: tuple[str, ...], layout: Layout, radius: float) -> float:
    rows = [_centre(cell)[1] for cell in region_of(printed, layout).cell.values()]
    return round((max(rows) - min(rows) + 2) * HALF_HEIGHT * radius)


@lru_cache(maxsize=16)
def ground(printed: tuple[str, ...], layout: Layout, left: float, y: float, r: float) -> Ground:
    """The boards from `left`, and centred on `y`. Three are 14 radii wide."""
    region = region_of(printed, layout)
    rows = [_centre(cell)[1] for cell in region.cell.values()]
    middle = (min(rows) + max(rows)) / 2

    def point(corner: tuple[int, int]) -> Point:
        across, down = corner
        return round(left + across * r / 2, 1), round(y + (down - middle) * HALF_HEIGHT * r, 1)

    def border(spaces: Iterable[int]) -> tuple[Point, ...]:
        return tuple(map(point, _border(region.cell[space] for space in spaces)))

    centres = {space: point(_centre(cell)) for space, cell in region.cell.items()}
    rim = r * 0.2
    edge = Poly(border(centres), "", "#8a6a40", rim + 2)
    shapes = [*moved([edge._replace(stroke=palette.SHADOW)], 0, rim / 2), edge]
    for space, centre in centres.items():
        shapes += _empty_space(region.kind[space], space, centre, r)
    for zone in dict.fromkeys(region.zone.values()):
        shapes.append(Poly(border(zone), "", palette.CREAM, r * 0.13))
    shapes.append(edge._replace(stroke=palette.CREAM, width=rim))
    return Ground(centres, tuple(shapes))


def _empty_space(kind: str, number: int, centre: Point, r: float) -> list[Shape]:
    x, y = centre
    colour = art.COLOURS[kind]
    floor = Poly(hexagon(x, y, r), palette.pale(colour, 0.52), palette.pale(colour, 0.25), 1)
    tint = palette.mix(colour, palette.INK, 0.14)
    if r < NUMBERED:
        return [floor, *art.mark(kind, x, y, r, tint)]
    label = Text(x, y + r * 0.47, str(number), 13, palette.INK)
    return [floor, *art.mark(kind, x, y - r * 0.2, r * 0.76, tint), label]
