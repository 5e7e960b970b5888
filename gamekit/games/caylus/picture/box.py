"""What is in the box. The counts are the printed ones."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Content
from gamekit.scene import Picture, Rect, palette, sprite

from ..rules.parts import WORKERS
from ..rules.state import State
from . import art
from .tiles import BANDS, drawing_of

CUBES = (
    ("food", 30, "Pink cubes."),
    ("wood", 30, "Brown cubes."),
    ("stone", 30, "Grey cubes."),
    ("cloth", 30, "Purple cubes."),
    ("gold", 20, "Yellow cubes."),
)


def _tile(kind: str, name: str) -> Picture:
    rim = Rect(-31, -31, 62, 62, palette.CREAM, BANDS[kind], 7)
    return rim, sprite(drawing_of(name), 0, 0, 52)


def contents(s: State) -> Iterator[Content]:
    group = "In each of five colours"
    yield Content(group, "Workers", WORKERS, art.worker(0, 0, 0, 52), "Yours are cylinders.")
    yield Content(group, "Houses", 20, art.house(0, 0, 0, 48), "They mark what you have built.")
    yield Content(group, "Markers", 7, art.disc(0, 0, 0, 40), "Discs, for the board's tracks.")

    group = "Tiles"
    yield Content(group, "Neutral tiles", 6, _tile("neutral", "farm"), "Pink. They start the town.")
    yield Content(group, "Wood tiles", 8, _tile("wood", "sawmill"), "Brown.")
    if s.options["jeweller"]:
        yield Content(group, "Stone tiles", 10, _tile("stone", "bank"), "Grey, with the jeweller.")
    else:
        yield Content(group, "Stone tiles", 9, _tile("stone", "bank"), "Grey.")
    yield Content(group, "Residences", 8, _tile("residence", "residence"), "Green.")
    yield Content(group, "Prestige tiles", 9, _tile("prestige", "statue"), "Blue.")

    group = "For everyone"
    for good, number, text in CUBES:
        yield Content(group, good.capitalize(), number, art.cube(good, 46), text)
    yield Content(group, "Coins of 1 denier", 30, art.denier(1, 42))
    yield Content(group, "Coins of 5 deniers", 10, art.denier(5, 52))
    bailiff = (sprite("caylus-bailiff", 0, 0, 34),)
    yield Content(group, "Bailiff", 1, bailiff, "The tall white cylinder: the game's clock.")
    provost = (sprite("caylus-provost", 0, 0, 44),)
    yield Content(group, "Provost", 1, provost, "The flat white disc: work stops beyond him.")
    board = (sprite("caylus-castle", 0, 0, 80),)
    yield Content(group, "Board", 1, board, "The castle, the bridge and the road.")
