"""Caylus's cubes, coins and workers, and the signs that say what a building does."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from gamekit.scene import Picture, add_sheet, kit, palette, sprite

from ..rules.goods import CODES, Bundle, Effect

add_sheet("caylus", Path(__file__).with_name("sprites.svg"))

COLOURS = (palette.BLUE, palette.RED, palette.GREEN, palette.ORANGE, palette.BLACK)
INITIALS = "BRGOK"
CUBES = {
    "food": "#f29bb4",
    "wood": "#8f5a2e",
    "stone": "#a9adb5",
    "cloth": "#8a4fc0",
    "gold": "#f5c62e",
    "plain": palette.WHITE,
    "any": palette.BLACK,
}
TOOLS = {"wood": "hammer", "stone": "hammer", "residence": "scales", "prestige": "compasses"}


def worker(seat: int, x: float, y: float, size: float = 34) -> Picture:
    return kit.meeple(COLOURS[seat], INITIALS[seat], x, y, size)


def house(seat: int, x: float, y: float, size: float = 22) -> Picture:
    return kit.house(COLOURS[seat], INITIALS[seat], x, y, size)


def disc(seat: int, x: float, y: float, size: float = 20) -> Picture:
    return kit.disc(COLOURS[seat], INITIALS[seat], x, y, size)


def cube(good: str, size: float = 19) -> Picture:
    letter = "?" if good in ("plain", "any") else CODES[good]
    return kit.cube(CUBES[good], letter, 0, 0, size)


def denier(number: object, size: float = 20) -> Picture:
    return kit.coin(number, 0, 0, size, silver=True)


def symbol(name: str, size: float = 18) -> Picture:
    return (sprite(f"common-{name}", 0, 0, size, palette.INK),)


def amounts(bundle: Bundle) -> list[Picture]:
    signs = []
    for number, good in bundle:
        if good == "deniers":
            signs.append(denier(number))
        elif good == "points":
            signs.append(kit.shield(number, 0, 0, 19))
        elif number == 1:
            signs.append(cube(good))
        else:
            signs.append(kit.row([kit.words(number), cube(good)], 0, 0, gap=0))
    return signs


@lru_cache(maxsize=128)
def effect_rows(effect: Effect) -> list[list[Picture]]:
    """Production fits on one row. Each trade has its own."""
    if effect.builds and effect.discount:
        return [[symbol(TOOLS[effect.builds], 16), kit.words("−"), *amounts(effect.discount)]]
    if effect.builds:
        return [[symbol(TOOLS[effect.builds], 16), kit.words(effect.builds)]]
    if effect.produces:
        row = amounts(effect.offers[0].gain)
        for offer in effect.offers[1:]:
            row += [kit.words("or"), *amounts(offer.gain)]
        return [row]
    arrow = symbol("arrow", 13)
    return [[*amounts(offer.pay), arrow, *amounts(offer.gain)] for offer in effect.offers]
