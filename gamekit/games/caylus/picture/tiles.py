"""A building as a tile: its picture, its name, and what it does."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache

from gamekit.scene import Picture, Rect, Text, kit, palette, sprite, sprite_names
from gamekit.scene.shapes import Shape

from ..rules.parts import SPECIALS, Tile
from . import art

WIDTH = 84
HEIGHT = 92
SKY = "#d5ebf2"
GRASS = "#b9d98c"
BANDS = {
    "special": "#e3d3a4",
    "neutral": "#efa3bb",
    "fixed": "#d9c08a",
    "wood": "#8f5a2e",
    "stone": "#666c76",
    "residence": "#27784a",
    "prestige": "#24508f",
}
EDGES = {"neutral": "waves", "wood": "fence", "stone": "battlements", "prestige": "points"}


def drawing_of(name: str) -> str:
    """An owner's table may have a building that we have not drawn."""
    wanted = f"caylus-{name.replace(' ', '-')}"
    return wanted if wanted in sprite_names("caylus") else "caylus-residence"


def _band(kind: str, top: float) -> Shape:
    """Its upper edge tells the kinds apart, as its colour does."""
    if kind in EDGES:
        return sprite(f"caylus-band-{EDGES[kind]}", 0, top + 5, WIDTH, BANDS[kind])
    return Rect(-WIDTH / 2, top, WIDTH, 16, BANDS[kind], radius=0)


def _face(name: str, drawing: str, kind: str, rows: Sequence[Sequence[Picture]]) -> Picture:
    left = -WIDTH / 2
    top = -HEIGHT / 2
    room = 38 if len(rows) > 1 else 51  # for the picture
    band = top + room
    colour = BANDS[kind]
    shapes = [
        *kit.raised(Rect(left, top, WIDTH, HEIGHT, palette.CREAM, radius=7)),
        Rect(left, top, WIDTH, room + 6, SKY, radius=7),
        Rect(left, band - 11, WIDTH, 12, GRASS, radius=0),
        sprite(drawing, 0, top + room / 2 + 1, room * 1.3),
        _band(kind, band),
        Text(0, band + 8, name, 13, palette.ink_on(colour), True, fit=WIDTH - 6),
        Rect(left, top, WIDTH, HEIGHT, "", palette.mix(colour, palette.OUTLINE, 0.4), 1.4, 7),
    ]
    for at, row in enumerate(rows[:2]):
        y = band + 26 + 18.5 * at if len(rows) > 1 else band + 28
        shapes += kit.row(row, 0, y)
    return tuple(shapes)


@lru_cache(maxsize=128)
def tile_face(tile: Tile) -> Picture:
    rows = list(art.effect_rows(tile.effect))
    for bonus in art.effect_rows(tile.bonus):
        rows.append([kit.house(palette.LINE, "", 0, 0, 14), *bonus])
    if tile.income:
        rows.append([kit.words("income"), art.denier(tile.income)])
    if not rows:
        rows.append([kit.words("prestige", fill=palette.MUTED)])
    face = _face(tile.name.capitalize(), drawing_of(tile.name), tile.kind, rows)
    if tile.source == "stand-in":
        return *face, *kit.stand_in(8 - WIDTH / 2, 8 - HEIGHT / 2)
    return face


@cache
def special_face(building: str) -> Picture:
    does = {
        "gate": [kit.words("move free")],
        "trading-post": [kit.words("take"), art.denier(3)],
        "guild": [kit.words("provost ±3")],
        "joust": [art.denier(1), art.cube("cloth"), art.symbol("arrow", 12), art.symbol("crown")],
        "stables": [kit.words("turn order")],
        "inn": [kit.words("guest:"), art.denier(1)],
    }
    name = "Guild" if building == "guild" else SPECIALS[building].capitalize()
    return _face(name, f"caylus-{building}", "special", [does[building]])


def tile_area(x: float, y: float) -> Rect:
    return Rect(x - WIDTH / 2, y - HEIGHT / 2, WIDTH, HEIGHT, radius=7)
