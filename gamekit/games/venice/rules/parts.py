"""What is in the box. A place goes by its building's id, and a gondola by its label, like R1."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gamekit.core import count, series
from gamekit.core.effects import Effects
from gamekit.core.words import the

from .vocabulary import CUBES, TRIGGERS, worded

NAMES = ("Red", "Blue", "Green", "Yellow", "Purple")
BOATS = (("R1", "R2"), ("B1", "B2"), ("G1", "G2"), ("Y1", "Y2"), ("P1", "P2"))
SMUGGLERS = ("SA", "SB")
OWNER: Mapping[str, int] = {boat: seat for seat, pair in enumerate(BOATS) for boat in pair}
SISTER = dict(BOATS) | {second: first for first, second in BOATS}  # its owner's other gondola

WORKSHOP = "workshop"
ARSENAL = "arsenal"
MAJOR = "major"
COMMUNAL = ("square", "palace", MAJOR)
CIVIC_SITES = tuple(str(number) for number in range(1, 13))
SITES = (*CIVIC_SITES, *COMMUNAL, WORKSHOP, ARSENAL)
FAVOUR = "favour"

MISSIONS_DEALT = 3  # in setup
MISSIONS_KEPT = 2
CONTRAPTIONS_PER_PLAYER = 2  # in the supply
MOST_CONTRAPTIONS = 2  # on a player's board
ARSENAL_PRICE = 1  # coins, for its quick effect
PERK_SLOTS = 3
ASSISTANTS = 10
BRIDGES = 2
TOP = 4  # a building's last space
HIGHEST_LIMIT = 9  # on cubes, scrolls or missions, whatever an owner's tables say
LONGEST_SMUGGLER_DECK = 24

Cubes = tuple[int, ...]  # silver, cloth, ceramic
EMPTY: Cubes = (0, 0, 0)


@dataclass(frozen=True, eq=False)
class Place:
    """A location with a dock. `kind` is civic, communal or special."""

    id: str
    name: str
    kind: str
    source: str = "confirmed"
    spaces: tuple[Effects, ...] = ()
    known: str = ""  # what is confirmed about a stand-in
    effect: Effects = ()  # a communal building's, or the Arsenal's quick one
    extra: Effects = ()
    times: int = 0  # how often the extra may be taken

    @cached_property
    def the(self) -> str:
        """Its name within a sentence."""
        return the(self.name)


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
    name: str = ""  # like "Mint mission (8 VP)", and no other card's

    @property
    def the(self) -> str:
        """Its name within a sentence."""
        return f"the {self.name}"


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


class Numbers(NamedTuple):
    """The limits and rates that we could not confirm. `tables.NUMBERS` explains each."""

    favour_cards: int
    most_cubes: int
    most_scrolls: int
    most_missions: int
    bridge_coins: int
    bridge_intrigue: int
    tax_per_mission: int
    scoring_space: int
    council_per_vp: int
    most_assistant_vp: int
    coins_per_vp: int
    intrigue_per_scroll: int
    smuggler_intrigue: int
    smuggler_assistants: int
    doge_vp_per_space: int


@dataclass(frozen=True, eq=False)
class Parts:
    places: Mapping[str, Place]
    tiles: tuple[str, ...]
    canals: tuple[tuple[str, str, int], ...]  # two sites and a price
    missions: Mapping[str, Mission]
    influence: Mapping[str, Influence]
    influence_deck: tuple[str, ...]
    smuggler_decks: Mapping[str, tuple[str, ...]]  # by gondola
    doge: Mapping[str, DogeCard]
    sizes: Mapping[int, Sizes]
    numbers: Numbers

    @cached_property
    def destinations(self) -> frozenset[str]:
        return frozenset(mission.to for mission in self.missions.values())


def in_words(cubes: Cubes) -> str:
    named = [f"{number} {cube}" for cube, number in zip(CUBES, cubes, strict=True) if number]
    return series(named) if named else "no cubes"


def price_in_words(cubes: Cubes, scrolls: int) -> str:
    if scrolls:
        return f"{in_words(cubes)}, plus {count(scrolls, 'scroll')}"
    return in_words(cubes)


def perk_in_words(mission: Mission) -> str:
    return f"{worded(mission.perk)} whenever {TRIGGERS[mission.trigger]}."
