"""Tuscany's tiles, cards and tokens. Each is centred on its `x` and `y`."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from gamekit.scene import Picture, Poly, Rect, Text, add_sheet, hexagon, kit, palette, sprite
from gamekit.scene.palette import INK, MUTED, OUTLINE, WHITE, ink_on, mix

from ..rules.parts import HEXAGON, KIND_OF, crops

add_sheet("tuscany", Path(__file__).with_name("sprites.svg"))

PLAYERS = (palette.BLUE, palette.YELLOW, palette.PURPLE, palette.BLACK)
INITIALS = "BYPK"
COLOURS = {
    "castle": "#2b6b46",
    "city": "#c9433a",
    "inn": "#3f7fc4",
    "farm": "#9aca58",
    "quarry": "#8f949c",
    "village": "#ee9132",
    "monastery": "#f4ca3a",
    "wagon": "#cfb283",
    HEXAGON: "#2747c0",
}
TRACKS = {"green": palette.GREEN, "red": palette.RED}
NEUTRAL = "#e6d5ab"  # the back of a neutral tile
NAMED_CARD = 60  # a narrower card has no room for its name


@lru_cache(maxsize=256)
def tile(item: str, x: float, y: float, radius: float) -> Picture:
    kind = KIND_OF[item]
    body = sprite("tuscany-tile", x, y, 2 * radius, COLOURS[kind])
    drawings = crops(item) or ["wild" if item == HEXAGON else kind]
    if len(drawings) == 1:
        return body, sprite(f"tuscany-{drawings[0]}", x, y - radius * 0.08, radius * 1.45)
    left, right = drawings
    return (
        body,
        sprite(f"tuscany-{left}", x - radius * 0.3, y - radius * 0.24, radius * 1.08),
        sprite(f"tuscany-{right}", x + radius * 0.27, y + radius * 0.2, radius * 1.08),
    )


def face(item: str) -> Picture:
    return tile(item, 0, 0, 40)


def outline(x: float, y: float, radius: float, ink: str = MUTED) -> Poly:
    """Where a tile could lie."""
    return Poly(hexagon(x, y, radius - 2), "", ink, 1.1, dashed=True)


@lru_cache(maxsize=256)
def stack(tiles: int, colour: str, x: float, y: float, radius: float) -> Picture:
    """Face-down tiles, with their number."""
    if not tiles:
        return outline(x, y, radius), Text(x, y, "0", 14, MUTED, serif=True)
    under = [sprite("tuscany-tile", x, y + 3, 2 * radius, colour)] if tiles > 1 else []
    top = sprite("tuscany-tile", x, y - 1, 2 * radius, colour)
    return *under, top, *kit.disc(palette.CREAM, tiles, x, y - 2, radius * 1.1)


def mark(kind: str, x: float, y: float, size: float, ink: str = "") -> Picture:
    """The plain shape that goes with a colour."""
    return (sprite(f"tuscany-mark-{kind}", x, y, size, ink or ink_on(COLOURS[kind])),)


@lru_cache(maxsize=64)
def card(kind: str, x: float, y: float, width: float, height: float) -> Picture:
    colour = COLOURS[kind]
    body = Rect(x - width / 2, y - height / 2, width, height, colour, mix(colour, OUTLINE, 0.6), 1)
    window = Rect(body.x + 3, body.y + 3, width - 6, height - 23, palette.pale(colour), radius=4)
    drawing = "olives" if kind == "farm" else kind
    foot = body.y + height - 10
    label = mark(kind, x, foot, 16)
    if width >= NAMED_CARD:
        label = (Text(x, foot, kind.capitalize(), 13, ink_on(colour), True, fit=width - 4),)
    return body, window, sprite(f"tuscany-{drawing}", x, y - 9, width - 7), *label


def card_back(x: float, y: float, width: float) -> Picture:
    return (sprite("tuscany-card-back", x, y, width),)


def bonus(name: str, x: float, y: float, size: float) -> Picture:
    return (sprite(f"tuscany-bonus-{name}", x, y, size),)


def colour_bonus(kind: str) -> Picture:
    return Rect(-26, -26, 52, 52, COLOURS[kind]), *mark(kind, 0, 0, 34)


def worker(size: float = 26) -> Picture:
    return kit.meeple(COLOURS["village"], "", 0, 0, size)


def marble(size: float = 26) -> Picture:
    return (sprite("tuscany-marble", 0, 0, size),)


def points(track: str, number: object, x: float, y: float, size: float = 28) -> Picture:
    """Green points are round, and red ones square."""
    corner = size / 2 if track == "green" else 5
    body = Rect(x - size / 2, y - size / 2, size, size, TRACKS[track], WHITE, 1.5, corner)
    return body, Text(x, y, str(number), max(13, size * 0.54), WHITE, True, fit=size - 4)


def chosen(x: float, y: float, radius: float) -> Picture:
    """A ring round the tile or the space that the question is about."""
    corners = hexagon(x, y, radius)
    return Poly(corners, "", WHITE, 6), Poly(corners, "", INK, 3)
