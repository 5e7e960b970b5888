"""The component tables: their columns, and how their rows become `Parts`."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from gamekit.core import Column, GamekitError, Number, OneOf, Rows, Sheet, Words, series

from .parts import BOARDS, KINDS, NEUTRAL_FARMS, OWN_FARMS, ROUNDS, STACK, Parts, Yield

Row = Mapping[str, Any]


def _letters(spaces: str) -> str:
    return spaces.replace(" ", "").upper()


def _ten_letters(spaces: str) -> None:
    letters = _letters(spaces)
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


def read_parts(tables: Rows) -> Parts:
    for table, rows in (("kinds", KINDS), ("cards", KINDS), ("boards", BOARDS)):
        if len(tables[table]) != len(rows):
            raise GamekitError(f"{table}.csv needs one row each for {series(rows)}.")
    kinds = tables["kinds"]
    yields = tables["yields"]
    stack_tiles = _tiles(kinds, "stack_tiles", OWN_FARMS)
    if len(stack_tiles) != ROUNDS * STACK:
        raise GamekitError(f"kinds.csv: stack_tiles must add up to 21, not {len(stack_tiles)}.")
    boards = {row["board"]: _letters(row["spaces"]) for row in tables["boards"]}
    return Parts(
        stack_tiles=stack_tiles,
        neutral_tiles=_tiles(kinds, "neutral_tiles", NEUTRAL_FARMS),
        colour_bonus={row["kind"]: (row["first_bonus"], row["second_bonus"]) for row in kinds},
        cards=_deck(tables["cards"], "kind"),
        yield_cards=_deck(yields, "id"),
        yields={row["id"]: _yield(row) for row in yields},
        yield_sources={row["id"]: row["source"] for row in yields},
        boards=tuple(boards[board] for board in BOARDS),
    )


def _tiles(kinds: Sequence[Row], column: str, farms: tuple[str, ...]) -> tuple[str, ...]:
    """As many of each kind as the column says. The farms take their crops in turn."""
    tiles = []
    for row in kinds:
        for copy in range(row[column]):
            tiles.append(farms[copy % len(farms)] if row["kind"] == "farm" else row["kind"])
    return tuple(tiles)


def _deck(rows: Sequence[Row], name: str) -> tuple[str, ...]:
    cards = []
    for row in rows:
        cards += [row[name]] * row["copies"]
    return tuple(cards)


def _yield(row: Row) -> Yield:
    return Yield(**{gain: row[gain] for gain in Yield._fields})
