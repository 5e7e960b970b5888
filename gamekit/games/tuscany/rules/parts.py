"""What is in the box. Tiles and cards go by their kind's name; a farm adds its crops."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gamekit.core import count, series

KINDS = ("castle", "city", "inn", "farm", "quarry", "village", "monastery", "wagon")
LETTERS = dict(zip("KCIFQVMW", KINDS, strict=True))
CROPS = ("olives", "grapes", "wheat", "livestock")
OWN_FARMS = tuple(f"farm-{crop}" for crop in CROPS)
NEUTRAL_FARMS = (
    "farm-olives-grapes",
    "farm-grapes-wheat",
    "farm-wheat-livestock",
    "farm-livestock-olives",
)
TILES = (*[kind for kind in KINDS if kind != "farm"], *OWN_FARMS, *NEUTRAL_FARMS)
HEXAGON = "hexagon"  # the blue wooden joker
START_CASTLE = "start"
KIND_OF = {tile: tile.partition("-")[0] for tile in (*TILES, HEXAGON)} | {START_CASTLE: "castle"}
BONUSES = {
    "cards": "1 more card when you draw",
    "storage": "1 more storage space, and 2 green now",
    "marble": "1 more marble from each quarry",
    "worker": "1 more worker from each village",
    "yield": "1 more yield card from each wagon",
}
BONUS_COPIES = 5
STACK = 7  # tiles in each of a player's three stacks
SHORT_STACK = 3  # in the short game, a house rule
DISPLAY = 8  # face-up tiles
ROUNDS = 3
SLOTS = range(1, DISPLAY + 1)
BOARDS = tuple(f"{letter}{number}" for letter in "ABC" for number in "1234")


def crops(tile: str) -> list[str]:
    return tile.split("-")[1:]


def name(tile: str) -> str:
    if tile == HEXAGON:
        return "blue hexagon"
    if tile == START_CASTLE:
        return "start castle"
    if KIND_OF[tile] == "farm":
        return f"farm ({series(crops(tile))})"
    return tile


class Yield(NamedTuple):
    cards: int
    red: int
    green: int
    workers: int
    marble: int
    hexagons: int

    def __str__(self) -> str:
        gains = {
            "region card": self.cards,
            "red point": self.red,
            "green point": self.green,
            "worker": self.workers,
            "marble|marble": self.marble,
            "blue hexagon": self.hexagons,
        }
        return series(count(number, noun) for noun, number in gains.items() if number)


@dataclass(frozen=True)
class Parts:
    stack_tiles: tuple[str, ...]
    neutral_tiles: tuple[str, ...]
    colour_bonus: Mapping[str, tuple[int, int]]  # for the first player, and the second
    cards: tuple[str, ...]
    yield_cards: tuple[str, ...]
    yields: Mapping[str, Yield]
    yield_sources: Mapping[str, str]
    boards: tuple[str, ...]  # the ten letters of each of BOARDS
