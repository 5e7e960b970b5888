"""The component tables: their columns, and how their rows become `Parts`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gamekit.core import Column, GamekitError, ListOf, Number, OneOf, Rows, Sheet, Words, series

from .field import RELATIVE, Field
from .parts import (
    COLOURS,
    CUBES,
    GIFTS,
    NO_POWER,
    SIDES,
    UPGRADES,
    WINDOWS,
    Hero,
    Parts,
    Pattern,
    Power,
    Style,
    Tactic,
)

Row = Mapping[str, Any]

MOST_STEPS = 5
MOST_PATTERNS = 3
MOST_KINDS = 16  # of style cards, and of tactics cards
KNIGHTS_A_SIDE = range(3, 14)
UPGRADES_DEALT = 12  # two for each of six knights
# What a tactics card can do, and the moments at which the rules can carry that out.
POSSIBLE_WINDOWS = {
    "step": ("step",),
    "turn": ("lull", "reveal", "hit"),
    "heal": ("lull", "reveal", "hit"),
    "cube": ("lull", "reveal", "hit"),
    "taunt": ("lull",),
    "fight": ("reveal",),
    "initiative": ("reveal", "hit"),
    "shield": ("hit",),
}


def read_patterns(text: str) -> dict[str, Pattern]:
    """Such as "FL F > FR / FR F > FL"."""
    patterns: dict[str, Pattern] = {}
    for written in text.upper().split("/"):
        path, _, sword = written.partition(">")
        steps = path.replace(",", " ").split()
        sword = sword.strip()
        if not 1 <= len(steps) <= MOST_STEPS or any(way not in RELATIVE for way in (*steps, sword)):
            raise ValueError("expected 1 to 5 of F FR BR B BL FL, then > and the sword's direction")
        name = "-".join(steps)
        if name in patterns or len(patterns) == MOST_PATTERNS:
            raise ValueError("expected up to three patterns, each with different steps")
        ways = tuple(RELATIVE.index(way) for way in steps)
        patterns[name] = Pattern(ways, RELATIVE.index(sword))
    return patterns


def _one_word(text: str) -> None:
    if not re.fullmatch("[a-z][a-z0-9-]*", text) or text in (*CUBES, "pass", "stand"):
        raise ValueError("expected one word in small letters, not a cube's colour, pass or stand")


WORD = Words(20, _one_word)
ID = Column("id", WORD, "One word in small letters, which moves are written with.")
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
        Column("power", WORD, "A row of the table powers, or none."),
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
        Column("effect", WORD, "A row of the table effects."),
        Column("amount", Number(1, 9), "The size of the effect. Step and turn ignore it."),
    )),
    Sheet("effects", "What tactics cards do, and when. Add a row for any other mix.", (
        Column("effect", WORD, "One word, by which the table tactics names it."),
        Column("does", OneOf(tuple(POSSIBLE_WINDOWS)), f"One of {series(POSSIBLE_WINDOWS, 'or')}."),
        Column("moments", ListOf(OneOf(tuple(WINDOWS)), len(WINDOWS)),
               "When it may be played: step (a bonus step), lull (before the fights), "
               "reveal (the bids are open) or hit (you lost the fight). Several may be listed."),
        Column("colour", OneOf(("", *COLOURS)), "For cube: the colour that is gained."),
        Column("notches", Number(0, 3), "For turn: how far the knight turns."),
    )),
    Sheet("powers", "The knights' powers. Add a row for any other.", (
        Column("power", WORD, "One word, by which the table knights names it."),
        Column("gives", OneOf(GIFTS), "style or tactics: cards in setup. attack, defence or fight: "
               "fight value as the attacker, the defender or either. Or initiative, or armour."),
        Column("amount", Number(1, 9), "How much of that."),
    )),
    Sheet("camps", "Where each side deploys.", (
        Column("side", OneOf(SIDES), "Italy or France."),
        Column("columns", ListOf(Number(0, 4), 5),
               "Two or more columns of hexes, counted from 0 at the side's own home edge."),
    )),
    Sheet("modes", "What the source leaves open in the other ways to play.", (
        Column("mode", OneOf(("individual",)), "The way to play."),
        Column("pool", Number(1, 99), "Each player's ducats at the start."),
    )),
)  # fmt: skip


def _board_faults(tables: Rows) -> Iterator[str]:
    board = tables["board"][0]
    if len(tables["board"]) != 1:
        yield "board.csv needs exactly one row."
    if any(coin > board["track"] for coin in board["coins"]):
        yield "board.csv has a coin beyond the track."
    if len(tables["camps"]) != len(SIDES):
        yield f"camps.csv needs a row each for {series(SIDES)}."
    if any(len(set(row["columns"])) < 2 for row in tables["camps"]):
        yield "camps.csv needs two or more different columns for each side."


def _knight_faults(tables: Rows) -> Iterator[str]:
    knights = tables["knights"]
    sides = [row["side"] for row in knights]
    if any(sides.count(side) not in KNIGHTS_A_SIDE for side in SIDES):
        yield "knights.csv needs 3 to 13 knights a side."
    first_names = {row["name"].split()[0] for row in knights}
    if len(first_names) < len(knights):
        yield "knights.csv needs a different first name for each knight."
    powers = [row["power"] for row in tables["powers"]]
    if NO_POWER.id in powers:
        yield "powers.csv cannot have a row named none: that word means no power."
    for row in knights:
        if row["power"] not in (*powers, NO_POWER.id):
            yield (
                f"knights.csv gives {row['id']} the power {row['power']}, which powers.csv lacks. "
                f"The choices are {series([*powers, NO_POWER.id], 'or')}."
            )
    if len(tables["upgrades"]) != len(UPGRADES):
        yield f"upgrades.csv needs a row each for {series(UPGRADES)}."
    if sum(len(row["values"]) for row in tables["upgrades"]) < UPGRADES_DEALT:
        yield f"upgrades.csv needs {UPGRADES_DEALT} cards."


def _card_faults(tables: Rows) -> Iterator[str]:
    if [row["copies"] for row in tables["styles"]].count(0) != 1:
        yield "styles.csv needs one base card, with 0 copies."
    for table in ("styles", "tactics"):
        if len(tables[table]) > MOST_KINDS:
            yield f"{table}.csv has more than {MOST_KINDS} rows."
    ids = [row["id"] for row in tables["styles"] + tables["tactics"]]
    if len(set(ids)) < len(ids):
        yield "A style card and a tactics card share an id."
    effects = [row["effect"] for row in tables["effects"]]
    for row in tables["tactics"]:
        if row["effect"] not in effects:
            yield (
                f"tactics.csv gives {row['id']} the effect {row['effect']}, which effects.csv "
                f"lacks. The choices are {series(effects, 'or')}."
            )


def _effect_faults(tables: Rows) -> Iterator[str]:
    for row in tables["effects"]:
        where = f"effects.csv, {row['effect']}"
        possible = POSSIBLE_WINDOWS[row["does"]]
        if not row["moments"] or any(window not in possible for window in row["moments"]):
            yield f"{where}: the moments for {row['does']} are {series(possible, 'or')}."
        if row["does"] == "cube" and not row["colour"]:
            yield f"{where}: cube needs a colour."
        if row["does"] == "turn" and not row["notches"]:
            yield f"{where}: turn needs 1 to 3 notches."


def read_parts(tables: Rows) -> Parts:
    faults = [
        *_board_faults(tables),
        *_knight_faults(tables),
        *_card_faults(tables),
        *_effect_faults(tables),
    ]
    if faults:
        raise GamekitError("\n".join(faults))
    board = tables["board"][0]
    camps = {row["side"]: row["columns"] for row in tables["camps"]}
    styles = tables["styles"]
    tactics = tables["tactics"]
    return Parts(
        field=Field(board["last_column"], board["last_row"], [camps[side] for side in SIDES]),
        blocks=board["blocks"],
        track=board["track"],
        coins=tuple(sorted(board["coins"])),
        individual_pool=tables["modes"][0]["pool"],
        heroes={row["id"]: _hero(row, tables["powers"]) for row in tables["knights"]},
        upgrades={row["deck"]: tuple(row["values"]) for row in tables["upgrades"]},
        styles={row["id"]: _style(row) for row in styles},
        tactics={row["id"]: _tactic(row, tables["effects"]) for row in tactics},
        base=next(row["id"] for row in styles if row["copies"] == 0),
        decks={"style": _deck(styles), "tactics": _deck(tactics)},
    )


def _hero(row: Row, powers: Sequence[Row]) -> Hero:
    power = NO_POWER
    for known in powers:
        if known["power"] == row["power"]:
            power = Power(known["power"], known["gives"], known["amount"])
    side = SIDES.index(row["side"])
    return Hero(row["name"], row["letter"], side, row["health"], power, row["source"])


def _style(row: Row) -> Style:
    return Style(row["name"], read_patterns(row["patterns"]), row["bonus"], row["source"])


def _tactic(row: Row, effects: Sequence[Row]) -> Tactic:
    effect = next(known for known in effects if known["effect"] == row["effect"])
    return Tactic(
        name=row["name"],
        effect=effect["does"],
        amount=effect["notches"] if effect["does"] == "turn" else row["amount"],
        colour=effect["colour"],
        windows=tuple(window for window in WINDOWS if window in effect["moments"]),
        source=row["source"],
    )


def _deck(rows: Sequence[Row]) -> tuple[str, ...]:
    cards = []
    for row in rows:
        cards += [row["id"]] * row["copies"]
    return tuple(cards)
