"""Barletta's knights, cubes and signs. Each is centred on its `x` and `y`."""

from __future__ import annotations

from functools import lru_cache
from math import cos, pi, sin
from pathlib import Path

from gamekit.scene import Picture, Rect, Text, add_sheet, kit, palette, sprite, sprite_names
from gamekit.scene.palette import INK, WHITE
from gamekit.scene.shapes import Point

from ..rules.parts import CUBES, SIDES
from ..rules.state import Knight, State

add_sheet("barletta", Path(__file__).with_name("sprites.svg"))

# By seat. A side has the colour of its first seat.
COLOURS = (palette.GREEN, palette.BLUE, "#6b7519", palette.PURPLE)
INITIALS = "GBOV"
CUBE_COLOURS = {
    "black": palette.BLACK,
    "orange": palette.ORANGE,
    "yellow": "#f2d43f",
    "white": "#fbfaf6",
}
SIGNS = {
    "fight": "common-sword",
    "initiative": "barletta-spur",
    "armour": "barletta-helm",
    "health": "common-heart",
    "ducat": "common-coin-face",
    "herald": "barletta-horn",
    "loot": "barletta-purse",
    "token": "barletta-token",
    "block": "barletta-block",
}
ARROW_AT = 0.58  # radii from a hex's middle, where no glow covers it
WESTWARDS = (2, 3, 4)  # the facings in which a horse looks left


def sign(name: str, x: float = 0, y: float = 0, size: float = 18) -> Picture:
    return (sprite(SIGNS[name], x, y, size),)


def towards(x: float, y: float, way: float, length: float) -> Point:
    """`way` counts sixths of a turn, clockwise from east."""
    return round(x + length * cos(way * pi / 3), 1), round(y + length * sin(way * pi / 3), 1)


def tray(area: Rect, fill: str = palette.CREAM) -> Picture:
    return kit.raised(area._replace(fill=fill, stroke="#a8926a", width=1.2, radius=10))


@lru_cache(maxsize=256)
def rider(hero: str, colour: str, x: float, y: float, width: float, facing: int = 0) -> Picture:
    """His lance points the way he faces. An owner's knight that we have not drawn is plain."""
    drawing = f"barletta-knight-{hero}"
    if drawing not in sprite_names("barletta"):
        drawing = "barletta-knight"
    is_flipped = facing in WESTWARDS
    hand = x + width * (-0.05 if is_flipped else 0.05)
    lance = towards(hand, y, facing, width * 0.2)
    return (
        sprite(drawing, x, y, width, colour, flip=is_flipped),
        sprite("barletta-lance", *lance, width * 0.66, colour, turn=60 * facing),
    )


def badge(s: State, knight: Knight, x: float, y: float, size: float = 18) -> Picture:
    """His letter. It is round for one side and square for the next."""
    corner = 3 if knight.side % 2 else size / 2
    body = Rect(x - size / 2, y - size / 2, size, size, COLOURS[knight.seat], WHITE, 1.3, corner)
    return body, Text(x, y, s.parts.heroes[knight.id].letter, 13, WHITE, True, fit=size - 3)


def pointer(x: float, y: float, facing: int, radius: float, colour: str) -> Picture:
    """The arrow at the edge of a hex that shows a facing."""
    place = towards(x, y, facing, radius * ARROW_AT)
    size = 10 + radius * 0.26
    return (
        sprite("barletta-facing", *place, size, palette.mix(colour, INK, 0.3), turn=60 * facing),
    )


def flag(side: int, x: float, y: float, width: float = 42) -> Picture:
    cloth = sprite("barletta-flag", x, y, width, COLOURS[side])
    return cloth, Text(x + width * 0.04, y - width * 0.29, SIDES[side][:2], 13, WHITE, True)


def cube(colour: str, x: float = 0, y: float = 0, size: float = 24) -> Picture:
    """Its number is what it adds in a fight."""
    return kit.cube(CUBE_COLOURS[colour], CUBES[colour].fight, x, y, size)


def card_back(deck: str, x: float, y: float, width: float) -> Picture:
    return (sprite(f"barletta-back-{deck}", x, y, width),)
