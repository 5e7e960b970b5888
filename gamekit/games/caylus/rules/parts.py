"""What is in the box and printed on the board."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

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

from .goods import Bundle, Effect, read_cost, read_effect

ROAD = range(1, 29)
NEUTRAL_SPACES = range(1, 7)
START = 6  # of the bailiff and the provost
WORKERS = 6
KINDS = ("neutral", "fixed", "wood", "stone", "residence", "prestige")
WORKERLESS = ("residence", "prestige")
SECTIONS = ("dungeon", "walls", "towers")
LINES = ("prestige", "deniers", "cubes", "building")
COLUMNS = range(1, 6)
SPECIALS = {
    "gate": "gate",
    "trading-post": "trading post",
    "guild": "merchants' guild",
    "joust": "joust field",
    "stables": "stables",
    "inn": "inn",
}
STABLE_SLOTS = 3

Place = int | str  # a road space, a special building or the castle


class Tile(NamedTuple):
    id: str
    name: str
    kind: str
    copies: int
    space: int
    cost: Bundle
    points: int
    favours: int
    income: int
    effect: Effect
    bonus: Effect  # the owner's, when someone else works here
    variant: str  # the option that adds or changes it
    source: str

    @property
    def takes_workers(self) -> bool:
        return self.kind not in WORKERLESS


class Section(NamedTuple):
    id: str
    places: int
    points: int
    trigger: int
    penalty: int
    favours: tuple[int, ...]  # the houses needed for one favour, for two, for three
    cap: int  # the last open column of the favour table, while it is being built

    @property
    def name(self) -> str:
        return self.id.capitalize()


@dataclass(frozen=True)
class Parts:
    boxes: Mapping[tuple[bool, bool], Mapping[str, Tile]]  # by (jeweller, first edition)
    residence: str
    sections: tuple[Section, ...]
    favours: Mapping[str, tuple[Effect, ...]]


ONE_WORD = matching("[a-z][a-z0-9-]*", "lower-case letters, digits and hyphens")
EFFECT = Words(60, read_effect, blank=True)
SHORTHAND = (
    "Such as 2F / 1C, or 2d > 1G, or carpenter, mason, lawyer or architect. "
    "F food, W wood, S stone, C cloth, G gold, d deniers, PP points, any, plain."
)
SHEETS = (
    Sheet("tiles", "The tiles, and the buildings printed on the road.", (
        Column("id", Words(30, ONE_WORD), "One word, as moves and positions name it."),
        Column("name", Words(16), "The name shown."),
        Column("kind", OneOf(KINDS), "Its colour. Fixed buildings are printed on the board."),
        Column("copies", Number(1, 20), "Copies of it. Residences never run out."),
        Column("space", Number(0, ROAD[-1]), "A fixed building's road space, otherwise 0."),
        Column("cost", Words(30, read_cost, blank=True), "To build it, such as 1W+1F."),
        Column("points", Number(0, 99), "For building it."),
        Column("favours", Number(0, 2), "For building it."),
        Column("income", Number(0, 9), "Deniers a turn for its owner."),
        Column("effect", EFFECT, f"What a worker does here. {SHORTHAND}"),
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
        Column("trigger", Number(START + 1, ROAD[-1] - 1), "The bailiff's space that scores it."),
        Column("penalty", Number(0, 20), "Points lost with no house in it."),
        Column("favours", ListOf(Number(1, 14), 3), "Houses needed for 1, 2 and 3 favours."),
        Column("cap", Number(1, 5), "The last open favour column until it has been scored."),
    )),
    Sheet("favours", "The favour table.", (
        Column("line", OneOf(LINES), "Which line."),
        *(Column(f"column{n}", EFFECT, f"Its effect. {SHORTHAND}") for n in COLUMNS),
    )),
)  # fmt: skip


def _tile(row: Mapping[str, Any]) -> Tile:
    effect, bonus = read_effect(row["effect"]), read_effect(row["bonus"])
    return Tile(**row)._replace(cost=read_cost(row["cost"]), effect=effect, bonus=bonus)


def _tiles(tables: Rows) -> dict[str, Tile]:
    tiles = {row["id"]: _tile(row) for row in tables["tiles"]}
    of_kind = {kind: [t for t in tiles.values() if t.kind == kind] for kind in KINDS}
    spaces = [tile.space for tile in of_kind["fixed"]]
    unbuilt = of_kind["neutral"] + of_kind["fixed"] + of_kind["residence"]
    for fits, needs in (
        ([t.copies for t in of_kind["neutral"]] == [1] * 6, "six neutral tiles of one copy each"),
        (len(of_kind["residence"]) == 1, "exactly one row of the kind residence"),
        (len({n for n in spaces if n > START}) == len(spaces), "fixed rows on spaces from 7 on"),
        (all(len(of_kind[kind]) <= 15 for kind in KINDS), "at most 15 rows of each kind"),
        (not any(tile.variant for tile in unbuilt), "variants only for tiles of the stock"),
        (all(t.bonus.produces or t.bonus == Effect() for t in tiles.values()), "free bonuses"),
    ):  # fmt: skip
        if not fits:
            raise GamekitError(f"tiles.csv needs {needs}.")
    return tiles


def _box(tables: Rows, jeweller: bool, first_edition: bool) -> dict[str, Tile]:
    tiles = _tiles(tables)
    for row in tables["first-edition"]:
        if row["id"] not in tiles:
            raise GamekitError(f"first-edition.csv names {row['id']}, which tiles.csv lacks.")
        if first_edition:
            tile, effect = tiles[row["id"]], read_effect(row["effect"])
            variant = tile.variant or "first-edition"
            tiles[tile.id] = tile._replace(points=row["points"], effect=effect, variant=variant)
    return {key: tile for key, tile in tiles.items() if jeweller or tile.variant != "jeweller"}


def build(tables: Rows) -> Parts:
    for table, ids in (("castle", SECTIONS), ("favours", LINES)):
        if len(tables[table]) != len(ids):
            raise GamekitError(f"{table}.csv needs one row each for {series(ids)}.")
    rows = sorted(tables["castle"], key=lambda row: SECTIONS.index(row["section"]))
    sections = tuple(
        Section(r["section"], r["places"], r["points"], r["trigger"], r["penalty"],
                tuple(sorted(r["favours"])), r["cap"])
        for r in rows
    )  # fmt: skip
    for rising in ([part.trigger for part in sections], [part.cap for part in sections]):
        if rising != sorted(rising):
            raise GamekitError("castle.csv: triggers and caps must rise from section to section.")
    favours = {
        row["line"]: tuple(read_effect(row[f"column{n}"]) for n in COLUMNS)
        for row in tables["favours"]
    }
    free = [favours[line][0] for line in LINES] + [*favours["prestige"], *favours["deniers"]]
    if not all(effect.produces or effect == Effect() for effect in free):
        raise GamekitError("favours.csv: column 1 and the first two lines must cost nothing.")
    boxes = {(j, f): _box(tables, j, f) for j, f in product((False, True), repeat=2)}
    residence = next(row["id"] for row in tables["tiles"] if row["kind"] == "residence")
    return Parts(boxes, residence, sections, favours)
