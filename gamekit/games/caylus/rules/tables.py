"""The component tables: their columns, and how their rows become `Parts`."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import product
from typing import Any

from gamekit.core import (
    Column,
    GamekitError,
    ListOf,
    Number,
    OneOf,
    Rows,
    Sheet,
    Words,
    matching,
    series,
)

from .goods import Effect
from .parts import (
    COLUMNS,
    KINDS,
    LAST_SPACE,
    LINES,
    NEUTRAL_SPACES,
    SECTIONS,
    START,
    Parts,
    Section,
    Tile,
)
from .shorthand import HELP, read_cost, read_effect

MOST_OF_A_KIND = 15
ONE_WORD = matching("[a-z][a-z0-9-]*", "lower-case letters, digits and hyphens")
EFFECT = Words(60, read_effect, blank=True)
SHEETS = (
    Sheet("tiles", "The tiles, and the buildings printed on the road.", (
        Column("id", Words(30, ONE_WORD), "One word, as moves and positions name it."),
        Column("name", Words(16), "The name shown."),
        Column("kind", OneOf(KINDS), "Its colour. Fixed buildings are printed on the board."),
        Column("copies", Number(1, 20), "Copies of it. Residences never run out."),
        Column("space", Number(0, LAST_SPACE), "A fixed building's road space, otherwise 0."),
        Column("cost", Words(30, read_cost, blank=True), "To build it, such as 1W+1F."),
        Column("points", Number(0, 99), "For building it."),
        Column("favours", Number(0, 2), "For building it."),
        Column("income", Number(0, 9), "Deniers a turn for its owner."),
        Column("effect", EFFECT, f"What a worker does here. {HELP}"),
        Column("bonus", EFFECT, "What the owner takes when someone else works here."),
        Column("variant", OneOf(("", "jeweller")), "The option that adds it, if any."),
    )),
    Sheet("first-edition", "The values that the first edition prints differently.", (
        Column("id", Words(30), "A tile of tiles.csv."),
        Column("points", Number(0, 99), "For building it."),
        Column("effect", EFFECT, "What a worker does here."),
    )),
    Sheet("castle", "The castle's three sections.", (
        Column("section", OneOf(SECTIONS), "Which one."),
        Column("places", Number(1, 14), "Houses that it holds."),
        Column("points", Number(0, 20), "For each batch."),
        Column("trigger", Number(START + 1, LAST_SPACE - 1), "The bailiff's space that scores it."),
        Column("penalty", Number(0, 20), "Points lost with no house in it."),
        Column("favours", ListOf(Number(1, 14), 3), "Houses needed for 1, 2 and 3 favours."),
        Column("cap", Number(1, 5), "The last open favour column until it has been scored."),
    )),
    Sheet("favours", "The favour table.", (
        Column("line", OneOf(LINES), "Which line."),
        *(Column(f"column{column}", EFFECT, f"Its effect. {HELP}") for column in COLUMNS),
    )),
)  # fmt: skip


def read_parts(tables: Rows) -> Parts:
    for table, ids in (("castle", SECTIONS), ("favours", LINES)):
        if len(tables[table]) != len(ids):
            raise GamekitError(f"{table}.csv needs one row each for {series(ids)}.")
    sections = _sections(tables)
    favours = _favours(tables)
    tiles = {row["id"]: _tile(row) for row in tables["tiles"]}
    _check_tiles(list(tiles.values()))
    editions = {False: tiles, True: _first_edition(tables, tiles)}
    boxes = {}
    for jeweller, first_edition in product((False, True), repeat=2):
        boxes[jeweller, first_edition] = _box(editions[first_edition], jeweller)
    residence = next(tile.id for tile in tiles.values() if tile.kind == "residence")
    return Parts(boxes, residence, sections, favours)


def _sections(tables: Rows) -> tuple[Section, ...]:
    rows = sorted(tables["castle"], key=lambda row: SECTIONS.index(row["section"]))
    for column in ("trigger", "cap"):
        values = [row[column] for row in rows]
        if values != sorted(values):
            raise GamekitError("castle.csv: triggers and caps must rise from section to section.")
    return tuple(_section(row) for row in rows)


def _section(row: Mapping[str, Any]) -> Section:
    return Section(
        id=row["section"],
        places=row["places"],
        points=row["points"],
        trigger=row["trigger"],
        penalty=row["penalty"],
        favours=tuple(sorted(row["favours"])),
        cap=row["cap"],
    )


def _favours(tables: Rows) -> dict[str, tuple[Effect, ...]]:
    favours = {}
    for row in tables["favours"]:
        favours[row["line"]] = tuple(read_effect(row[f"column{column}"]) for column in COLUMNS)
    first_column = [effects[0] for effects in favours.values()]
    for effect in (*first_column, *favours["prestige"], *favours["deniers"]):
        if not _is_free(effect):
            raise GamekitError("favours.csv: column 1 and the first two lines must cost nothing.")
    return favours


def _is_free(effect: Effect) -> bool:
    return effect.produces or effect == Effect()


def _tile(row: Mapping[str, Any]) -> Tile:
    return Tile(**row)._replace(
        cost=read_cost(row["cost"]),
        effect=read_effect(row["effect"]),
        bonus=read_effect(row["bonus"]),
    )


def _check_tiles(tiles: list[Tile]) -> None:
    of_kind: dict[str, list[Tile]] = {kind: [] for kind in KINDS}
    for tile in tiles:
        of_kind[tile.kind].append(tile)
    if [tile.copies for tile in of_kind["neutral"]] != [1] * len(NEUTRAL_SPACES):
        raise GamekitError("tiles.csv needs six neutral tiles of one copy each.")
    if len(of_kind["residence"]) != 1:
        raise GamekitError("tiles.csv needs exactly one row of the kind residence.")
    printed_on = {tile.space for tile in of_kind["fixed"] if tile.space > START}
    if len(printed_on) != len(of_kind["fixed"]):
        raise GamekitError("tiles.csv needs fixed rows on spaces from 7 on.")
    if any(len(rows) > MOST_OF_A_KIND for rows in of_kind.values()):
        raise GamekitError(f"tiles.csv needs at most {MOST_OF_A_KIND} rows of each kind.")
    if any(tile.variant for tile in of_kind["neutral"] + of_kind["fixed"] + of_kind["residence"]):
        raise GamekitError("tiles.csv needs variants only for tiles of the stock.")
    if not all(_is_free(tile.bonus) for tile in tiles):
        raise GamekitError("tiles.csv needs free bonuses.")


def _first_edition(tables: Rows, tiles: Mapping[str, Tile]) -> dict[str, Tile]:
    """The tiles, with the first edition's values."""
    edition = dict(tiles)
    for row in tables["first-edition"]:
        if row["id"] not in tiles:
            raise GamekitError(f"first-edition.csv names {row['id']}, which tiles.csv lacks.")
        tile = tiles[row["id"]]
        edition[tile.id] = tile._replace(
            points=row["points"],
            effect=read_effect(row["effect"]),
            variant=tile.variant or "first-edition",
        )
    return edition


def _box(tiles: Mapping[str, Tile], jeweller: bool) -> dict[str, Tile]:
    return {tile.id: tile for tile in tiles.values() if jeweller or tile.variant != "jeweller"}
