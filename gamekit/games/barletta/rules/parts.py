"""What is in the box. The cubes are the source's; the board, knights and cards are stand-ins."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gamekit.core import Column, GamekitError, ListOf, Number, OneOf, Rows, Sheet, Words, series

from .field import RELATIVE, Field

ROUNDS = 6
SIDES = ("Italy", "France")
POOLS = {1: 13, 2: 24, 3: 33}  # by knights a side
UPGRADES = ("fight", "initiative", "armour")
DECKS = ("style", "tactics")
POWERS = {
    "captain": "1 extra style card in setup",
    "daring": "+1 fight value as the attacker",
    "sturdy": "+1 armour",
    "none": "no power",
}
# A tactics card's effect: the window that it is played in, and what it does.
EFFECTS = {
    "step": ("step", "Pays for a bonus step."),
    "turn": ("lull", "Turn one of your knights a notch."),
    "heal": ("lull", "Heal a knight of yours by up to {}."),
    "cube": ("lull", "Yellow cubes +{}."),
    "taunt": ("lull", "An enemy pool loses {}."),
    "fight": ("reveal", "Fight value +{}."),
    "initiative": ("reveal", "Initiative value +{}."),
    "shield": ("hit", "Take {} less damage."),
}
WINDOWS = {
    "step": "when you take a bonus step",
    "lull": "in the lull between moving and fighting",
    "reveal": "when the bids are revealed",
    "hit": "when you have lost a fight",
}


class Cube(NamedTuple):
    start: int
    fight: int
    initiative: int
    lower: str
    keep: int  # elements that it costs to avoid the downgrade


CUBES = {
    "black": Cube(1, 5, 0, "orange", 3),
    "orange": Cube(2, 3, 0, "yellow", 2),
    "yellow": Cube(3, 2, 1, "white", 1),
    "white": Cube(4, 1, 2, "", 0),
}
COLOURS = tuple(CUBES)  # strongest first


class Hero(NamedTuple):
    """A knight's card."""

    name: str
    letter: str
    side: int
    health: int
    power: str
    source: str


class Pattern(NamedTuple):
    """Steps and sword, all relative to the facing before the move."""

    steps: tuple[int, ...]
    sword: int


class Style(NamedTuple):
    name: str
    patterns: Mapping[str, Pattern]  # by their steps, as in "FL-F"
    bonus: int
    source: str


class Tactic(NamedTuple):
    name: str
    effect: str
    amount: int
    window: str
    source: str

    @property
    def text(self) -> str:
        return EFFECTS[self.effect][1].format(self.amount)


@dataclass(frozen=True, eq=False)
class Parts:
    field: Field
    blocks: int
    track: int
    coins: tuple[int, ...]
    heroes: Mapping[str, Hero]
    upgrades: Mapping[str, tuple[int, ...]]
    styles: Mapping[str, Style]
    tactics: Mapping[str, Tactic]
    base: str
    decks: Mapping[str, tuple[str, ...]]

    def deck_of(self, card: str) -> str:
        return "style" if card in self.styles else "tactics"

    def title(self, card: str) -> str:
        return (self.styles.get(card) or self.tactics[card]).name


def read_patterns(text: str) -> dict[str, Pattern]:
    patterns: dict[str, Pattern] = {}
    for written in text.upper().split("/"):
        path, _, sword = written.partition(">")
        steps = path.replace(",", " ").split()
        if not 1 <= len(steps) <= 5 or not {*steps, sword.strip()} <= set(RELATIVE):
            raise ValueError("expected 1 to 5 of F FR BR B BL FL, then > and the sword's direction")
        if "-".join(steps) in patterns or len(patterns) == 3:
            raise ValueError("expected up to three patterns, each with different steps")
        ways = tuple(map(RELATIVE.index, steps))
        patterns["-".join(steps)] = Pattern(ways, RELATIVE.index(sword.strip()))
    return patterns


def _one_word(text: str) -> None:
    if not re.fullmatch("[a-z][a-z0-9-]*", text) or text in (*CUBES, "pass", "stand"):
        raise ValueError("expected one word in small letters, not a cube's colour, pass or stand")


ID = Column("id", Words(20, _one_word), "One word in small letters, which moves are written with.")
NAME = Column("name", Words(30), "The name on the card.")
SHEETS = (
    Sheet("board", "The field and the initiative track: one row.", (
        Column("id", Words(20), "Any name."),
        Column("last_column", OneOf((10, 12, 14, 16, 18)), "Twice the hexes from home to home."),
        Column("last_row", OneOf((4, 6, 8)), "Rows of hexes, less one."),
        Column("blocks", Number(0, 20), "Block tokens."),
        Column("track", Number(1, 15), "Spaces on each side of the initiative track."),
        Column("coins", ListOf(Number(1, 15), 15), "The first space beyond each coin icon."),
    )),
    Sheet("knights", "The knights: 3 to 13 a side.", (
        ID,
        NAME,
        Column("letter", Words(2), "What the figure and its intent marker show."),
        Column("side", OneOf(SIDES), "Italy or France."),
        Column("health", Number(1, 30), "The wounds that defeat the knight."),
        Column("power", OneOf(tuple(POWERS)), "captain, daring, sturdy or none."),
    )),
    Sheet("upgrades", "The three upgrade decks.", (
        Column("deck", OneOf(UPGRADES), "fight, initiative or armour."),
        Column("values", ListOf(Number(0, 9), 30), "The number on each card."),
    )),
    Sheet("styles", "The style cards: up to 16 kinds.", (
        ID,
        NAME,
        Column("copies", Number(0, 12), "Cards in the deck. The base card, and only it, has 0."),
        Column("patterns", Words(80, read_patterns), "Steps > sword, with / between patterns. "
               "F is forward, B back, L left and R right, as the knight faces before moving."),
        Column("bonus", Number(0, 9), "Its fight bonus."),
    )),
    Sheet("tactics", "The tactics cards: up to 16 kinds.", (
        ID,
        NAME,
        Column("copies", Number(1, 12), "Cards in the deck."),
        Column("effect", OneOf(tuple(EFFECTS)), f"One of {series(EFFECTS, 'or')}."),
        Column("amount", Number(1, 9), "The size of the effect. Step and turn ignore it."),
    )),
)  # fmt: skip


def _faults(tables: Rows) -> list[str]:
    board, knights, styles = tables["board"], tables["knights"], tables["styles"]
    cards = [row["id"] for row in (*styles, *tables["tactics"])]
    sizes = [sum(row["side"] == side for row in knights) for side in SIDES]
    names = {row["name"].split()[0] for row in knights}
    checks = {
        "board.csv needs exactly one row.": len(board) == 1,
        "board.csv has a coin beyond the track.": max([0, *board[0]["coins"]]) <= board[0]["track"],
        "knights.csv needs 3 to 13 knights a side.": all(3 <= size <= 13 for size in sizes),
        "knights.csv needs a different first name for each knight.": len(names) == len(knights),
        f"upgrades.csv needs a row each for {series(UPGRADES)}.": len(tables["upgrades"]) == 3,
        "upgrades.csv needs 12 cards.": sum(len(row["values"]) for row in tables["upgrades"]) >= 12,
        "styles.csv needs one base card, with 0 copies.": sum(not r["copies"] for r in styles) == 1,
        "styles.csv has more than 16 rows.": len(styles) <= 16,
        "tactics.csv has more than 16 rows.": len(tables["tactics"]) <= 16,
        "A style card and a tactics card share an id.": len(set(cards)) == len(cards),
    }
    return [fault for fault, holds in checks.items() if not holds]


def build(tables: Rows) -> Parts:
    if faults := _faults(tables):
        raise GamekitError("\n".join(faults))
    board, styles, tactics = tables["board"][0], tables["styles"], tables["tactics"]
    return Parts(
        Field(board["last_column"], board["last_row"]),
        board["blocks"],
        board["track"],
        tuple(sorted(board["coins"])),
        {
            r["id"]: Hero(
                r["name"], r["letter"], SIDES.index(r["side"]), r["health"], r["power"], r["source"]
            )
            for r in tables["knights"]
        },
        {r["deck"]: tuple(r["values"]) for r in tables["upgrades"]},
        {
            r["id"]: Style(r["name"], read_patterns(r["patterns"]), r["bonus"], r["source"])
            for r in styles
        },
        {
            r["id"]: Tactic(
                r["name"], r["effect"], r["amount"], EFFECTS[r["effect"]][0], r["source"]
            )
            for r in tactics
        },
        next(r["id"] for r in styles if not r["copies"]),
        {
            deck: tuple(r["id"] for r in rows for _ in range(r["copies"]))
            for deck, rows in zip(DECKS, (styles, tactics), strict=True)
        },
    )
