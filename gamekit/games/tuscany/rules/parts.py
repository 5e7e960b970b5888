"""What is in the box. Tiles and cards go by their kind's name; a farm adds its crops."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from gamekit.core import Column, GamekitError, Number, OneOf, Rows, Sheet, Words, count, series

KINDS = ("castle", "city", "inn", "farm", "quarry", "village", "monastery", "wagon")
LETTERS = dict(zip("KCIFQVMW", KINDS, strict=True))
CROPS = ("olives", "grapes", "wheat", "livestock")
OWN_FARMS = tuple(f"farm-{crop}" for crop in CROPS)
NEUTRAL_FARMS = tuple(f"farm-{crop}-{CROPS[(at + 1) % 4]}" for at, crop in enumerate(CROPS))
TILES = (*(kind for kind in KINDS if kind != "farm"), *OWN_FARMS, *NEUTRAL_FARMS)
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
STACK = 7
DISPLAY = 8
ROUNDS = 3
BOARDS = tuple(f"{letter}{number}" for letter in "ABC" for number in "1234")


def crops(tile: str) -> list[str]:
    return tile.split("-")[1:]


@cache
def name(tile: str) -> str:
    if crops(tile):
        return f"farm ({series(crops(tile))})"
    return {HEXAGON: "blue hexagon", START_CASTLE: "start castle"}.get(tile, tile)


class Yield(NamedTuple):
    cards: int
    red: int
    green: int
    workers: int
    marble: int
    hexagons: int

    def __str__(self) -> str:
        nouns = (
            "region card",
            "red point",
            "green point",
            "worker",
            "marble|marble",
            "blue hexagon",
        )
        return series(count(n, noun) for n, noun in zip(self, nouns, strict=True) if n)


@dataclass(frozen=True)
class Parts:
    stack_tiles: tuple[str, ...]
    neutral_tiles: tuple[str, ...]
    colour_bonus: Mapping[str, tuple[int, int]]
    cards: tuple[str, ...]
    yield_cards: tuple[str, ...]
    yields: Mapping[str, Yield]
    yield_sources: Mapping[str, str]
    boards: tuple[str, ...]  # the ten letters of each of BOARDS


def _ten_letters(spaces: str) -> None:
    letters = spaces.replace(" ", "").upper()
    if not re.fullmatch("[KCIFQVMW]{10}", letters) or "K" not in letters:
        raise ValueError("expected ten of the letters K C I F Q V M W, a K among them")


KIND = Column("kind", OneOf(KINDS), "The kind of tile, which is also its colour.")
SHEETS = (
    Sheet("kinds", "The eight kinds of tile.", (
        KIND,
        Column("stack_tiles", Number(0, 21), "Copies in a player's stacks: 21 in all."),
        Column("neutral_tiles", Number(0, 20), "Copies among the neutral tiles."),
        Column("first_bonus", Number(0, 20), "The colour bonus on side I."),
        Column("second_bonus", Number(0, 20), "The colour bonus on side II."),
    )),
    Sheet("cards", "The region deck.", (KIND, Column("copies", Number(5, 25), "Cards of it."))),
    Sheet("yields", "The yield deck.", (
        Column("id", Words(30), "Any name."),
        Column("copies", Number(1, 27), "Cards of it."),
        *(Column(gain, Number(0, 9), f"How many it gives: {gain}.") for gain in Yield._fields),
    )),
    Sheet("boards", "The twelve region boards.", (
        Column("board", OneOf(BOARDS), "Its letter, and our number."),
        Column("spaces", Words(20, _ten_letters), "Column by column, downwards: K castle, C city, "
               "I inn, F farm, Q quarry, V village, M monastery, W wagon."),
    )),
)  # fmt: skip


def build(tables: Rows) -> Parts:
    for table, rows in (("kinds", KINDS), ("cards", KINDS), ("boards", BOARDS)):
        if len(tables[table]) != len(rows):
            raise GamekitError(f"{table}.csv needs one row each for {series(rows)}.")

    def tiles(column: str, farms: tuple[str, ...]) -> tuple[str, ...]:
        copies = ((row["kind"], n) for row in tables["kinds"] for n in range(row[column]))
        return tuple(farms[n % 4] if kind == "farm" else kind for kind, n in copies)

    stack_tiles, yields = tiles("stack_tiles", OWN_FARMS), tables["yields"]
    if len(stack_tiles) != ROUNDS * STACK:
        raise GamekitError(f"kinds.csv: stack_tiles must add up to 21, not {len(stack_tiles)}.")
    boards = {row["board"]: row["spaces"] for row in tables["boards"]}
    return Parts(
        stack_tiles,
        tiles("neutral_tiles", NEUTRAL_FARMS),
        {row["kind"]: (row["first_bonus"], row["second_bonus"]) for row in tables["kinds"]},
        tuple(row["kind"] for row in tables["cards"] for _ in range(row["copies"])),
        tuple(row["id"] for row in yields for _ in range(row["copies"])),
        {row["id"]: Yield(*(row[gain] for gain in Yield._fields)) for row in yields},
        {row["id"]: row["source"] for row in yields},
        tuple(boards[board].replace(" ", "").upper() for board in BOARDS),
    )
