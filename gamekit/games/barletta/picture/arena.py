"""All that never changes in the picture of a field: its hexes, the fence and the crowd."""

from __future__ import annotations

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from gamekit.core.hexes import centre
from gamekit.scene import Picture, Poly, Rect, Text, hexagon, kit, palette, sprite
from gamekit.scene.panel import Piece
from gamekit.scene.shapes import Point, Shape

from ..rules.field import Field, hex_key
from ..rules.parts import SIDES
from . import art

SANDS = ("#f3e2b6", "#eedaa8", "#e9d39e")
GRASS = "#9cc466"
BEYOND = 9  # a hex at the rim can be tapped this far past the fence


class Ground(NamedTuple):
    radius: float
    box: Rect
    spots: dict[str, Point]  # where things stand: a little way in, for a hex at the rim
    tiles: dict[str, Poly]
    shapes: Picture
    labels: dict[str, Text]
    pieces: dict[str, Piece]
    called: dict[str, str]  # each hex, in a sentence


def _within(point: Point, box: Rect, inset: float = 0) -> Point:
    x, y = point
    across = min(max(x, box.x + inset), box.x + box.w - inset)
    down = min(max(y, box.y + inset), box.y + box.h - inset)
    return round(across, 1), round(down, 1)


def _fence(box: Rect) -> list[Shape]:
    left, top, width, height = box[:4]
    rail = Rect(left - 3, top - 3, width + 6, height + 6, "", palette.OUTLINE, 6.5, 2)
    shapes: list[Shape] = [rail, rail._replace(stroke=palette.PAPER, width=4.5)]
    posts = [(left + width * at / 14, y) for at in range(15) for y in (top - 3, top + height + 3)]
    posts += [
        (x, top + height * at / 9) for at in range(1, 9) for x in (left - 3, left + width + 3)
    ]
    shapes.append(rail._replace(stroke="#c8433a", width=3, dashed=True))
    for x, y in posts:
        shapes.append(Rect(round(x - 3), round(y - 5), 6, 10, "#b07a45", palette.OUTLINE, 1, 2))
    return shapes


def _piece(field: Field, name: str, area: Poly, is_named: bool) -> Piece:
    title = f"Hex {name}" if is_named else field.in_words(name).capitalize()
    about = f"{title}, at the rim" if name in field.rim else title
    camps = [SIDES[side] for side, camp in enumerate(field.camps) if name in camp]
    about += f", where {camps[0]} deploys." if camps else "."
    return Piece(hex_key(name), area, about, ("blocks", 0), quiet=True, title=title)


@lru_cache(maxsize=8)
def ground(field: Field, room: Rect, is_named: bool = False) -> Ground:
    """As large as fits in the room, at its top. If it `is_named`, hexes show names like "d7"."""
    across = field.size[0] * sqrt(3) / 2
    down = field.size[1] * 1.5
    r = min(room.w / across, room.h / down)
    box = Rect(room.x + (room.w - across * r) / 2, room.y, across * r, down * r)
    spots = {}
    tiles = {}
    labels = {}
    called = {}
    pieces = {}
    for name, cell in field.axial.items():
        x, y = centre(cell, r, flat=False)
        middle = (box.x + x, box.y + y)
        corners = hexagon(*middle, r, False)
        sand = SANDS[(cell[0] - cell[1]) % len(SANDS)]
        tiles[name] = Poly(tuple(_within(corner, box) for corner in corners), sand, "#cdb27a", 1.2)
        spots[name] = _within(middle, box, r * 0.42)
        called[name] = name if is_named else field.in_words(name)
        if is_named:
            labels[name] = Text(*spots[name], name, 13, "#77623a")
        area = Poly(tuple(_within(corner, box, -BEYOND) for corner in corners))
        pieces[name] = _piece(field, name, area, is_named)
    return Ground(r, box, spots, tiles, (*tiles.values(), *_fence(box)), labels, pieces, called)


def lawn(width: float, height: float) -> Picture:
    return kit.wash(Rect(0, 0, width, height), "#b1d37c", GRASS)


@lru_cache(maxsize=2)
def crowd(width: float) -> Picture:
    """The sky, and the stands along the top of a laptop's field."""
    italy, france = art.COLOURS[:2]
    return (
        *kit.wash(Rect(0, 0, width, 40), "#b5def0", "#e2f2e0"),
        sprite("barletta-tent", 52, 36, 58, italy),
        sprite("barletta-stand", 174, 37, 152, italy),
        sprite("barletta-stand", 340, 37, 152, palette.RIBBON),
        sprite("barletta-stand", 506, 37, 152, france),
        sprite("barletta-tent", 628, 36, 58, france),
    )
