"""The component tables: their columns, how they become `Parts`, and what they must respect."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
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
    series,
)
from gamekit.core.tables import Row

from .naming import named
from .parts import (
    ARSENAL,
    ARSENAL_PRICE,
    CIVIC_SITES,
    COMMUNAL,
    FAVOUR,
    HIGHEST_LIMIT,
    LONGEST_SMUGGLER_DECK,
    MAJOR,
    MISSIONS_KEPT,
    NAMES,
    SITES,
    SMUGGLERS,
    TOP,
    WORKSHOP,
    DogeCard,
    Influence,
    Mission,
    Numbers,
    Parts,
    Place,
    Sizes,
)
from .vocabulary import CUBES, DOGE, GAINS, HELP, PRICE_HELP, TRIGGERS, deal, deal_cell

MOST_CANALS = 40
MOST_INFLUENCE_KINDS = 30
EVERY_BUILDING = "all"
ARSENAL_QUICK = f"{ARSENAL_PRICE} coin > council+1, intrigue-1"


class Range(NamedTuple):
    least: int
    most: int
    meaning: str


NUMBERS = {
    "favour_cards": Range(0, 1, "favour cards that each player starts with"),
    "most_cubes": Range(1, HIGHEST_LIMIT, "cubes that a gondola holds"),
    "most_scrolls": Range(1, HIGHEST_LIMIT, "the last space of the scroll track"),
    "most_missions": Range(MISSIONS_KEPT, HIGHEST_LIMIT, "missions that a hand holds"),
    "bridge_coins": Range(0, 9, "coins for going under your own bridge"),
    "bridge_intrigue": Range(0, 9, "intrigue for going under a rival's bridge"),
    "tax_per_mission": Range(0, 9, "coins of tax for each mission completed earlier"),
    "scoring_space": Range(1, TOP, "the lowest space on which an assistant scores at the end"),
    "council_per_vp": Range(1, 99, "council spaces that make such an assistant worth 1 VP"),
    "most_assistant_vp": Range(0, 99, "the most VP that such an assistant is worth"),
    "coins_per_vp": Range(1, 99, "coins that are worth 1 VP at the end"),
    "intrigue_per_scroll": Range(0, 9, "intrigue that a scroll cancels at the end"),
    "smuggler_intrigue": Range(0, 99, "the intrigue that the smugglers count as having"),
    "smuggler_assistants": Range(0, len(CIVIC_SITES), "assistants that the smugglers share"),
    "doge_vp_per_space": Range(0, 99, "the Doge's VP at the end for each council space"),
}
NUMBERS_HELP = " ".join(f"{name}: {about.meaning}." for name, about in NUMBERS.items())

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
        *(Column(cube, Number(0, HIGHEST_LIMIT), "Cubes to deliver.") for cube in CUBES),
        Column("scrolls", Number(0, HIGHEST_LIMIT), "Scrolls to pay."),
        Column("points", Number(0, 40), "Its VP."),
        Column("coins", Number(0, 40), "Its coins, before tax."),
        Column("trigger", OneOf(tuple(TRIGGERS)), "When its perk works."),
        Column("perk", GAINS.cell(), HELP),
    )),
    Sheet("influence", "The influence cards, and the favour card that everyone starts with.", (
        ID, NAME,
        Column("copies", Number(1, 20), "Copies in the deck. The favour is not in it."),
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
    Sheet("smugglers", "The smugglers' two decks, for one or two players.", (
        Column("gondola", OneOf(SMUGGLERS), "Whose deck it is."),
        Column("deck", ListOf(Words(20, PLAIN), LONGEST_SMUGGLER_DECK),
               f"The id of the civic building on each card, or {EVERY_BUILDING} for one of each."),
    )),
    Sheet("numbers", "The limits and rates that we could not confirm.", (
        Column("number", OneOf(tuple(NUMBERS)), NUMBERS_HELP),
        Column("value", Number(0, 99), "As your rulebook has it."),
    )),
)  # fmt: skip


def read_parts(tables: Rows) -> Parts:
    _refuse(_number_faults(tables["numbers"]))
    tiles = tuple(row["id"] for row in tables["buildings"])
    parts = Parts(
        places=_places(tables),
        tiles=tiles,
        canals=tuple((row["one_end"], row["other_end"], row["price"]) for row in tables["canals"]),
        missions={row["id"]: _mission(row) for row in tables["missions"]},
        influence={row["id"]: _influence(row) for row in tables["influence"]},
        influence_deck=_influence_deck(tables["influence"]),
        smuggler_decks={row["gondola"]: _smuggler_deck(row, tiles) for row in tables["smugglers"]},
        doge={str(row["number"]): _doge_card(row) for row in tables["doge"]},
        sizes={row["players"]: _sizes(row) for row in tables["players"]},
        numbers=Numbers(**{row["number"]: row["value"] for row in tables["numbers"]}),
    )
    _refuse(_map_faults(parts), _card_faults(parts), _size_faults(parts))
    return replace(parts, missions=named(list(parts.missions.values()), parts.places))


def _places(tables: Rows) -> dict[str, Place]:
    places = [_civic(row) for row in tables["buildings"]]
    places += [_communal(row) for row in tables["communal"]]
    places.append(Place(WORKSHOP, "Workshop", "special"))
    places.append(Place(ARSENAL, "Arsenal", "special", effect=deal(ARSENAL_QUICK)))
    return {place.id: place for place in places}


def _civic(row: Row) -> Place:
    spaces = tuple(deal(row[f"space_{space}"]) for space in range(1, TOP + 1))
    return Place(row["id"], row["name"], "civic", row["source"], spaces, row["known"])


def _communal(row: Row) -> Place:
    return Place(
        row["id"],
        row["name"],
        "communal",
        row["source"],
        effect=deal(row["effect"]),
        extra=deal(row["extra"]),
        times=row["times"],
    )


def _mission(row: Row) -> Mission:
    return Mission(
        id=row["id"],
        to=row["to"],
        cubes=tuple(row[cube] for cube in CUBES),
        scrolls=row["scrolls"],
        points=row["points"],
        coins=row["coins"],
        trigger=row["trigger"],
        perk=GAINS.parse(row["perk"]),
        source=row["source"],
    )


def _influence(row: Row) -> Influence:
    return Influence(row["name"], GAINS.parse(row["effect"]), row["source"])


def _influence_deck(rows: list[Row]) -> tuple[str, ...]:
    deck = []
    for row in rows:
        if row["id"] != FAVOUR:
            deck += [row["id"]] * row["copies"]
    return tuple(deck)


def _smuggler_deck(row: Row, tiles: tuple[str, ...]) -> tuple[str, ...]:
    return tiles if row["deck"] == [EVERY_BUILDING] else tuple(row["deck"])


def _doge_card(row: Row) -> DogeCard:
    return DogeCard(DOGE.parse(row["effect"]), row["recall"], row["source"])


def _sizes(row: Row) -> Sizes:
    return Sizes(row["deck"], row["base_deck"], row["marker"], tuple(row["ranks"]))


# What no single cell shows to be wrong


def _refuse(*checks: Iterator[str]) -> None:
    faults = [fault for check in checks for fault in check]
    if faults:
        raise GamekitError("\n".join(faults))


def _number_faults(rows: list[Row]) -> Iterator[str]:
    values = {row["number"]: row["value"] for row in rows}
    for name, (least, most, meaning) in NUMBERS.items():
        if name not in values:
            yield f"numbers.csv needs a row for {name}: {meaning}."
        elif not least <= values[name] <= most:
            yield f"numbers.csv: {name} is {least} to {most}, not {values[name]}."


def _map_faults(parts: Parts) -> Iterator[str]:
    if len(parts.tiles) != len(CIVIC_SITES) or len(parts.places) != len(SITES):
        yield "buildings.csv needs 12 rows and communal.csv 3, all with different ids."
    canals = [{one, other} for one, other, _ in parts.canals]
    has_loop = any(len(ends) == 1 for ends in canals)
    has_twins = any(canals.count(ends) > 1 for ends in canals)
    if len(canals) > MOST_CANALS or has_loop or has_twins:
        yield f"canals.csv takes up to {MOST_CANALS} canals, each between a new pair."
    base_sites = set(SITES) - {WORKSHOP, ARSENAL}
    if not (_are_joined(set(SITES), canals) and _are_joined(base_sites, canals)):
        yield "canals.csv must join every site, with and without the expansion's two."


def _are_joined(sites: set[str], canals: list[set[str]]) -> bool:
    usable = [ends for ends in canals if ends <= sites]
    reached = {MAJOR}
    for _ in sites:
        for ends in usable:
            if ends & reached:
                reached |= ends
    return reached == sites


def _card_faults(parts: Parts) -> Iterator[str]:
    most_cubes = parts.numbers.most_cubes
    most_scrolls = parts.numbers.most_scrolls
    for mission in parts.missions.values():
        where = f"missions.csv: {mission.id}"
        if mission.to not in (*parts.tiles, *COMMUNAL):
            yield f"{where} goes to “{mission.to}”, which is no building."
        if sum(mission.cubes) > most_cubes:
            yield f"{where} takes more than a gondola's {most_cubes} cubes."
        if mission.scrolls > most_scrolls:
            yield f"{where} takes more scrolls than the {most_scrolls} that a player can hold."
    if FAVOUR not in parts.influence or len(parts.influence) > MOST_INFLUENCE_KINDS:
        yield (
            f"influence.csv takes up to {MOST_INFLUENCE_KINDS} rows, "
            "and one must have the id favour."
        )
    for boat in SMUGGLERS:
        deck = parts.smuggler_decks.get(boat, ())
        if not deck or not set(deck) <= set(parts.tiles):
            yield (
                f"smugglers.csv needs a deck for {boat}: either {EVERY_BUILDING}, "
                f"or cards from among {series(parts.tiles)}."
            )


def _size_faults(parts: Parts) -> Iterator[str]:
    if len(parts.sizes) != len(NAMES):
        yield "players.csv needs a row for each of 1 to 5 players."
    most = len(parts.missions)
    for players, sizes in parts.sizes.items():
        fewest = MISSIONS_KEPT * players + 1
        if not (fewest <= sizes.deck <= most - players and fewest <= sizes.base_deck <= most):
            yield (
                f"players.csv, row for {players}: a deck takes at least {fewest} missions, "
                f"and with the Admiralty pile at most the {most} that there are."
            )
