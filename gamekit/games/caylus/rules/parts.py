"""What is in the box and printed on the board."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from .goods import Bundle, Effect

FIRST_SPACE = 1
LAST_SPACE = 28
ROAD = range(FIRST_SPACE, LAST_SPACE + 1)
NEUTRAL_SPACES = range(1, 7)
START = 6  # the space on which the bailiff and the provost begin
WORKERS = 6  # for each player
KINDS = ("neutral", "fixed", "wood", "stone", "residence", "prestige")
WORKERLESS = ("residence", "prestige")
SECTIONS = ("dungeon", "walls", "towers")
LINES = ("prestige", "deniers", "cubes", "building")  # of the favour table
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
PROVOST_REACH = 3  # the spaces that one player may move him
BAILIFF_WALKS = 1
BAILIFF_HURRIES = 2  # his spaces when the provost is ahead of him
BEFORE_THE_BRIDGE = ("castle", *SPECIALS)

Place = int | str  # a road space, a special building or the castle


class Tile(NamedTuple):
    id: str
    name: str
    kind: str
    copies: int
    space: int  # where a fixed building is printed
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
    points: int  # for each batch
    trigger: int  # the bailiff's space that has it scored
    penalty: int  # for having no house in it
    favours: tuple[int, ...]  # the houses needed for one favour, for two, for three
    cap: int  # the last open column of the favour table, while it is being built

    @property
    def name(self) -> str:
        return self.id.capitalize()


@dataclass(frozen=True)
class Parts:
    boxes: Mapping[tuple[bool, bool], Mapping[str, Tile]]  # by (jeweller, first edition)
    residence: str  # that tile's id
    sections: tuple[Section, ...]
    favours: Mapping[str, tuple[Effect, ...]]
