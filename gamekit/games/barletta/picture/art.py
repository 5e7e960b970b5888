"""How knights, cubes and cards are drawn."""

from __future__ import annotations

from functools import lru_cache
from math import cos, pi, sin

from gamekit.core.hexes import Hex, centre, neighbour
from gamekit.scene import Circle, Icon, Poly, Rect, Text, arrow, hexagon, palette
from gamekit.scene.palette import INK, RED, WHITE
from gamekit.scene.shapes import Point, Shape

from ..rules.parts import SIDES, Pattern
from ..rules.state import Knight, State

COLOURS = (palette.GREEN, palette.BLUE, "#6e7016", palette.PURPLE)  # by side
CUBE_COLOURS = {
    "black": palette.BLACK,
    "orange": palette.ORANGE,
    "yellow": "#f2d43f",
    "white": WHITE,
}
UPGRADE_ICONS = {"fight": "hand-fist", "initiative": "bolt", "armour": "shield"}
EFFECT_ICONS = {"step": "horse", "turn": "rotate", "heal": "heart", "cube": "cube",
                "taunt": "coins", "shield": "shield", **UPGRADE_ICONS}  # fmt: skip
COIN = "#9a7000"


def towards(x: float, y: float, way: float, length: float) -> Point:
    return round(x + length * cos(way * pi / 3), 1), round(y + length * sin(way * pi / 3), 1)


@lru_cache(maxsize=512)
def figure(x: float, y: float, colour: str, letter: str, facing: int | None) -> list[Shape]:
    """A lettered disc, with a point that shows its facing."""
    shapes: list[Shape] = [Circle(x, y, 13.5, colour, WHITE)]
    if colour in COLOURS[1::2]:  # a ring, for those who cannot tell the sides' colours apart
        shapes.append(Circle(x, y, 10.6, "", WHITE, 1.4))
    if facing is not None:
        tip = (
            towards(x, y, facing - 0.85, 13),
            towards(x, y, facing, 23),
            towards(x, y, facing + 0.85, 13),
        )
        shapes = [Poly(tip, INK, WHITE, 1), *shapes]
    return [*shapes, Text(x, y, letter, 14, WHITE, True, fit=17)]


def disc(s: State, knight: Knight, x: float, y: float, facing: int | None = None) -> list[Shape]:
    colour = palette.GREY if knight.out else COLOURS[knight.side]
    return figure(x, y, colour, s.parts.heroes[knight.id].letter, facing)


def flag(x: float, y: float, side: int) -> list[Shape]:
    """A swallow-tailed pennant with its side's first two letters."""
    corners = ((-9, -10), (13, -10), (10, -3.5), (13, 3), (-9, 3))
    return [
        Rect(x - 10.5, y - 11, 2, 23, INK, radius=1),
        Poly(tuple((x + dx, y + dy) for dx, dy in corners), COLOURS[side]),
        Text(x + 1, y - 3.5, SIDES[side][:2], 11, WHITE, True, fit=16),
    ]


def action_token(x: float, y: float) -> list[Shape]:
    return [Circle(x, y, 7, RED, WHITE, 1), Icon("check", x, y, 9, WHITE)]


@lru_cache(maxsize=256)
def cube(x: float, y: float, size: float, colour: str, text: str = "") -> list[Shape]:
    fill = CUBE_COLOURS[colour]
    label = Text(x, y, text or colour[0].upper(), max(11, size / 2), palette.ink_on(fill), True)
    return [Rect(x - size / 2, y - size / 2, size, size, fill, palette.MUTED, 1, 3), label]


def _walk(pattern: Pattern, facing: int) -> list[Hex]:
    cells: list[Hex] = [(0, 0)]
    for way in pattern.steps:
        cells.append(neighbour(cells[-1], facing + way))
    return cells


@lru_cache(maxsize=256)
def paths(box: Rect, patterns: tuple[Pattern, ...], facing: int, colour: str) -> list[Shape]:
    """A card's patterns as they run for a knight facing this way. The red arrow is the sword."""
    walks = [_walk(pattern, facing) for pattern in patterns]
    unit = {cell: centre(cell, 1, flat=False) for walk in walks for cell in walk}
    xs, ys = zip(*unit.values(), strict=True)
    r = min(13, box.w / (max(xs) - min(xs) + 2.1), box.h / (max(ys) - min(ys) + 2.1))
    left = box.x + (box.w - r * (max(xs) + min(xs))) / 2
    top = box.y + (box.h - r * (max(ys) + min(ys))) / 2
    at = {cell: (round(left + r * x, 1), round(top + r * y, 1)) for cell, (x, y) in unit.items()}
    shapes: list[Shape] = [Poly(hexagon(*xy, r, False), "#e9dfc4", WHITE, 1) for xy in at.values()]
    shapes += [
        Poly(tuple(at[c] for c in walk), "", palette.MUTED, 2, closed=False) for walk in walks
    ]
    for pattern, walk in zip(patterns, walks, strict=True):
        end = at[walk[-1]]
        shapes += arrow([end, towards(*end, facing + pattern.sword, r * 1.15)], RED, 1.5)
        shapes.append(Circle(*end, 2.2, RED))
    x, y = at[0, 0]
    tip = (towards(x, y, facing + way, r * far) for way, far in ((-1, 0.5), (0, 1.05), (1, 0.5)))
    return [*shapes, Poly(tuple(tip), INK), Circle(x, y, r * 0.55, colour, WHITE, 1)]
