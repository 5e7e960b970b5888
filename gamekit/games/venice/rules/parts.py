"""What is in the box. A place goes by its building's id, and a gondola by its label, like R1."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gamekit.core import (
    Column,
    Flag,
    GamekitError,
    ListOf,
    Number,
    OneOf,
    Rows,
    Sheet,
    Words,
    matching,
)
from gamekit.core.effects import Effects

from .vocabulary import CUBES, DOGE, GAINS, HELP, PRICE_HELP, TRIGGERS, deal, deal_cell

NAMES = ("Red", "Blue", "Green", "Yellow", "Purple")
BOATS = tuple((f"{name[0]}1", f"{name[0]}2") for name in NAMES)
SMUGGLERS = ("SA", "SB")
OWNER: Mapping[str, int] = {boat: seat for seat, pair in enumerate(BOATS) for boat in pair}
SISTER = {boat: other for pair in BOATS for boat, other in (pair, pair[::-1])}

WORKSHOP, ARSENAL, MAJOR = "workshop", "arsenal", "major"
COMMUNAL = ("square", "palace", MAJOR)
CIVIC_SITES = tuple(str(number) for number in range(1, 13))
SITES = (*CIVIC_SITES, *COMMUNAL, WORKSHOP, ARSENAL)
FAVOUR = "favour"

HOLD = 5  # cubes in a gondola
MOST_SCROLLS = 5
MOST_MISSIONS = 3
MOST_CONTRAPTIONS = 2
PERK_SLOTS = 3
ASSISTANTS = 10
BRIDGES = 2
TOP = 4  # a building's last space
MOST_CANALS = 40

Cubes = tuple[int, ...]  # silver, cloth, ceramic
EMPTY: Cubes = (0, 0, 0)


@dataclass(frozen=True, eq=False)
class Place:
    """A location with a dock. `kind` is civic, communal or special."""

    id: str
    name: str
    kind: str
    the: str  # its name within a sentence
    source: str = "confirmed"
    spaces: tuple[Effects, ...] = ()
    known: str = ""  # what is confirmed about a stand-in
    effect: Effects = ()  # a communal building's, or the Arsenal's quick one
    extra: Effects = ()
    times: int = 0


class Mission(NamedTuple):
    id: str
    to: str
    cubes: Cubes
    scrolls: int
    points: int
    coins: int
    trigger: str
    perk: Effects
    source: str

    @property
    def name(self) -> str:
        return self.id.upper()


class Influence(NamedTuple):
    name: str
    effects: Effects
    source: str


class DogeCard(NamedTuple):
    effects: Effects
    recall: bool
    source: str


class Sizes(NamedTuple):
    """What depends on the number of players."""

    deck: int
    base_deck: int
    marker: int
    ranks: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Parts:
    places: Mapping[str, Place]
    tiles: tuple[str, ...]
    canals: tuple[tuple[str, str, int], ...]  # two sites and a price
    missions: Mapping[str, Mission]
    influence: Mapping[str, Influence]
    influence_deck: tuple[str, ...]
    doge: Mapping[str, DogeCard]
    sizes: Mapping[int, Sizes]

    @cached_property
    def destinations(self) -> frozenset[str]:
        return frozenset(mission.to for mission in self.missions.values())


PLAIN = matching("[a-z][a-z0-9]*", "one word of small letters and digits")
ID = Column("id", Words(20, PLAIN), "Its name in moves and saved games.")
NAME = Column("name", Words(24), "As printed.")
SHEETS = (
    Sheet("buildings", "The 12 civic buildings, in the order of the teaching layout.", (
        ID, NAME,
        *(Column(f"space_{n}", deal_cell(), f"{HELP} {PRICE_HELP}") for n in range(1, TOP + 1)),
        Column("known", Words(60, blank=True), "For a stand-in: which values are confirmed."),
    )),
    Sheet("communal", "The three communal buildings.", (
        Column("id", OneOf(COMMUNAL), "Which one."), NAME,
        Column("effect", GAINS.cell(), HELP),
        Column("extra", deal_cell(blank=True), f"What may follow. {PRICE_HELP}"),
        Column("times", Number(0, 9), "How often the extra may be taken."),
    )),
    Sheet("canals", "The map. Sites 1 to 12 take the civic buildings.", (
        ID,
        Column("one_end", OneOf(SITES), "A site."),
        Column("other_end", OneOf(SITES), "Another site."),
        Column("price", Number(1, 9), "In coins."),
    )),
    Sheet("missions", "The mission cards.", (
        ID,
        Column("to", Words(20), "The id of a civic or communal building."),
        *(Column(cube, Number(0, HOLD), "Cubes to deliver.") for cube in CUBES),
        Column("scrolls", Number(0, MOST_SCROLLS), "Scrolls to pay."),
        Column("points", Number(0, 40), "Its VP."),
        Column("coins", Number(0, 40), "Its coins, before tax."),
        Column("trigger", OneOf(tuple(TRIGGERS)), "When its perk works."),
        Column("perk", GAINS.cell(), HELP),
    )),
    Sheet("influence", "The influence cards, and the favour card that everyone starts with.", (
        ID, NAME,
        Column("copies", Number(1, 20), "Copies in the deck. Each player has one favour."),
        Column("effect", GAINS.cell(), HELP),
    )),
    Sheet("doge", "The Doge's cards, for the solo game.", (
        Column("number", Number(1, 99), "At the card's top left."),
        Column("effect", DOGE.cell(), DOGE.summary()),
        Column("recall", Flag(), "Whether it sends the Admiral and Da Vinci home."),
    )),
    Sheet("players", "What depends on the number of players.", (
        Column("players", Number(1, 5), "One row for each of 1 to 5."),
        Column("deck", Number(3, 99), "Missions in the deck with the expansion, hands included."),
        Column("base_deck", Number(3, 99), "The same without the expansion."),
        Column("marker", Number(1, 24), "The council space that ends the game."),
        Column("ranks", ListOf(Number(0, 40), 3), "VP for first, second and third on the council."),
    )),
)  # fmt: skip


def _the(name: str) -> str:
    return name if name.startswith("St ") else f"the {name}"


def _places(rows: Rows) -> dict[str, Place]:
    places = {}
    for row in rows["buildings"]:
        spaces = tuple(deal(row[f"space_{n}"]) for n in range(1, TOP + 1))
        name, source = row["name"], row["source"]
        places[row["id"]] = Place(
            row["id"], name, "civic", _the(name), source, spaces, row["known"]
        )
    for row in rows["communal"]:
        uses = {"effect": deal(row["effect"]), "extra": deal(row["extra"]), "times": row["times"]}
        name, source = row["name"], row["source"]
        places[row["id"]] = Place(row["id"], name, "communal", _the(name), source, **uses)
    quick = deal("1 coin > council+1, intrigue-1")
    places[WORKSHOP] = Place(WORKSHOP, "Workshop", "special", "the Workshop")
    places[ARSENAL] = Place(ARSENAL, "Arsenal", "special", "the Arsenal", effect=quick)
    return places


def build(rows: Rows) -> Parts:
    parts = Parts(
        places=_places(rows),
        tiles=tuple(row["id"] for row in rows["buildings"]),
        canals=tuple((row["one_end"], row["other_end"], row["price"]) for row in rows["canals"]),
        missions={
            row["id"]: Mission(
                row["id"], row["to"], tuple(row[cube] for cube in CUBES), row["scrolls"],
                row["points"], row["coins"], row["trigger"], GAINS.parse(row["perk"]),
                row["source"],
            )
            for row in rows["missions"]
        },
        influence={
            row["id"]: Influence(row["name"], GAINS.parse(row["effect"]), row["source"])
            for row in rows["influence"]
        },
        influence_deck=tuple(
            row["id"] for row in rows["influence"] if row["id"] != FAVOUR
            for _ in range(row["copies"])
        ),
        doge={
            str(row["number"]): DogeCard(DOGE.parse(row["effect"]), row["recall"], row["source"])
            for row in rows["doge"]
        },
        sizes={
            row["players"]: Sizes(row["deck"], row["base_deck"], row["marker"], tuple(row["ranks"]))
            for row in rows["players"]
        },
    )  # fmt: skip
    if faults := _faults(parts):
        raise GamekitError("\n".join(faults))
    return parts


def _joined(canals: list[set[str]], sites: set[str]) -> bool:
    reached = {MAJOR}
    for _ in sites:
        reached = reached.union(*(ends for ends in canals if ends & reached and ends <= sites))
    return reached == sites


def _faults(parts: Parts) -> list[str]:
    """What no single cell shows to be wrong."""
    faults = []
    if len(parts.tiles) != len(CIVIC_SITES) or len(parts.places) != len(SITES):
        faults.append("buildings.csv needs 12 rows and communal.csv 3, all with different ids.")
    canals = [{one, other} for one, other, _ in parts.canals]
    if len(canals) > MOST_CANALS or any(len(c) < 2 or canals.count(c) > 1 for c in canals):
        faults.append(f"canals.csv takes up to {MOST_CANALS} canals, each between a new pair.")
    if not (_joined(canals, set(SITES)) and _joined(canals, set(SITES) - {WORKSHOP, ARSENAL})):
        faults.append("canals.csv must join every site, with and without the expansion's two.")
    for mission in parts.missions.values():
        if mission.to not in (*parts.tiles, *COMMUNAL):
            faults.append(
                f"missions.csv: {mission.id} goes to “{mission.to}”, which is no building."
            )
        if sum(mission.cubes) > HOLD:
            faults.append(f"missions.csv: {mission.id} takes more than a gondola's {HOLD} cubes.")
    if FAVOUR not in parts.influence or len(parts.influence) > 30:
        faults.append("influence.csv takes up to 30 rows, and one must have the id favour.")
    if len(parts.sizes) != len(NAMES):
        faults.append("players.csv needs a row for each of 1 to 5 players.")
    for players, sizes in parts.sizes.items():
        fewest, most = 2 * players + 1, len(parts.missions)
        if not (fewest <= sizes.deck <= most - players and fewest <= sizes.base_deck <= most):
            faults.append(
                f"players.csv, row for {players}: a deck takes at least {fewest} missions, "
                f"and with the Admiralty pile at most the {most} that there are."
            )
    return faults
