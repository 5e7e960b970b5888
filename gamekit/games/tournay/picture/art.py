"""Tournay's colours, citizens, coins and tokens."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from gamekit.scene import Picture, Text, add_sheet, kit, palette, sprite

add_sheet("tournay", Path(__file__).with_name("sprites.svg"))

PLAYERS = (palette.BLUE, palette.GREEN, palette.PURPLE, palette.ORANGE)
FILLS = {"yellow": "#f0bf35", "white": "#f1efe9", "red": "#c43d34"}
SKIES = {"yellow": "#fdeeb8", "white": "#d3e4f2", "red": "#f9d3bf"}
EMBLEMS = {"yellow": "civil", "white": "clergy", "red": "military"}
EVENT = "#6b559c"
GOOD = "#2c7d4d"
NIGHT = "#3f2e54"
GRASS = "#a3c777"
PAVING = "#ddd2b6"


def symbol(name: str, x: float = 0, y: float = 0, size: float = 22) -> Picture:
    return (sprite(f"tournay-{name}", x, y, size),)


def denier(number: object, x: float = 0, y: float = 0, size: float = 22) -> Picture:
    return kit.coin(number, x, y, size, silver=True)


@lru_cache(maxsize=512)
def citizen(colour: str, x: float = 0, y: float = 0, size: float = 28) -> Picture:
    return kit.meeple(FILLS[colour], colour[0].upper(), x, y, size)


@lru_cache(maxsize=256)
def lying(colour: str, x: float = 0, y: float = 0, size: float = 32) -> Picture:
    fill = FILLS[colour]
    letter = Text(x, y - size * 0.08, colour[0].upper(), 13, palette.ink_on(fill), True)
    return sprite("common-meeple-lying", x, y, size, fill), letter


def grey_token(x: float = 0, y: float = 0, size: float = 28) -> Picture:
    """It stands for a citizen who was hired."""
    return *kit.disc(palette.GREY, "", x, y, size), sprite(
        "common-meeple", x, y, size * 0.7, "#d5d7db"
    )


def card_kind(deck: str) -> str:
    """Cards glide by their backs, which are no secret."""
    return f"card:{deck}"


def citizen_kind(colour: str) -> str:
    return f"citizen:{colour}"


def spread(number: int, middle: float, room: float, pitch: float) -> list[float]:
    """Where that many things go in a row. They overlap if they must."""
    pitch = min(pitch, room / max(1, number - 1))
    return [round(middle + (at - (number - 1) / 2) * pitch, 1) for at in range(number)]
