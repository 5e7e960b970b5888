"""The table. Nothing on it is secret."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gamekit import core
from gamekit.core import Record

from .goods import GOODS
from .parts import LINES, ROAD, SECTIONS, SPECIALS, Parts, Place, Section, Tile
from .short import with_builders_on_the_road, with_early_scorings


@dataclass(slots=True)
class Player(Record):
    goods: dict[str, int] = field(default_factory=lambda: dict.fromkeys(GOODS, 0))
    workers: int = 0  # in hand
    markers: dict[str, int] = field(default_factory=lambda: dict.fromkeys(LINES, 0))
    batches: int = 0  # given in this turn


@dataclass(kw_only=True, slots=True)
class State(core.State):
    parts: Parts = field(metadata=core.PRIVATE, repr=False)
    tiles: Mapping[str, Tile] = field(default_factory=dict, metadata=core.PRIVATE, repr=False)
    players: list[Player] = field(default_factory=list)
    turn: int = 1
    phase: str = "income"
    order: list[int] = field(default_factory=list)
    mover: int = 0  # whose go it is to place a worker
    bridge: list[int] = field(default_factory=list)  # who has passed, the first first
    road: dict[int, str] = field(default_factory=dict)  # the tile's id, by road space
    owners: dict[int, int] = field(default_factory=dict)  # the seat, by road space
    just_built: str = field(default="", metadata=core.PRIVATE)  # until its favours are given
    pending: dict[int, int] = field(default_factory=dict)  # residences that wait for a worker
    workers: dict[Place, tuple[int, ...]] = field(default_factory=dict)  # in slot order
    guest: int | None = None  # on the inn's right circle; the left one is workers["inn"]
    bailiff: int = 0
    provost: int = 0
    houses: dict[str, tuple[int, ...]] = field(default_factory=lambda: dict.fromkeys(SECTIONS, ()))
    lines_used: tuple[tuple[int, str], ...] = ()  # by which seat, for favours in this phase
    scored: int = 0  # how many sections have been scored

    def __post_init__(self) -> None:
        self.players = [Player() for _ in self.seats]
        self.tiles = self.parts.boxes[self.options["jeweller"], self.options["first_edition"]]
        if self.options["short"]:
            self.parts = with_early_scorings(self.parts)
            self.tiles = with_builders_on_the_road(self.tiles)
        self.road = {tile.space: tile.id for tile in self.tiles.values() if tile.kind == "fixed"}

    @property
    def section(self) -> Section:
        """The first section not yet scored, or the last one when the game is over."""
        return self.parts.sections[min(self.scored, len(SECTIONS) - 1)]

    def room(self, section: Section) -> int:
        return section.places - len(self.houses[section.id])

    def open_section(self) -> Section | None:
        """Where the next house would go."""
        for section in self.parts.sections[self.scored :]:
            if self.room(section):
                return section
        return None

    def tile_at(self, space: int) -> Tile:
        return self.tiles[self.road[space]]

    def is_fixed(self, space: int) -> bool:
        """Whether a building is printed on that space of the board."""
        return space in self.road and self.tile_at(space).kind == "fixed"

    def site(self) -> int | None:
        """The lowest empty road space."""
        for space in ROAD:
            if space not in self.road:
                return space
        return None

    def in_stock(self, tile: Tile) -> int:
        return tile.copies - list(self.road.values()).count(tile.id)

    def owned(self, seat: int) -> list[int]:
        return sorted(space for space, owner in self.owners.items() if owner == seat)

    def residences(self, seat: int) -> list[int]:
        return [space for space in self.owned(seat) if self.road[space] == self.parts.residence]

    def worked_spaces(self) -> list[int]:
        """The road spaces on which anyone has a worker."""
        return [place for place in self.workers if isinstance(place, int)]

    def at_work(self, seat: int) -> list[int]:
        """The road spaces on which the seat has a worker."""
        return [space for space in self.worked_spaces() if seat in self.workers[space]]

    def name_of(self, place: Place) -> str:
        if isinstance(place, str):
            return f"the {SPECIALS.get(place, place)}"
        if place not in self.road:
            return f"empty space {place}"
        return f"the {self.tile_at(place).name} on {place}"

    def go_home(self, place: Place) -> None:
        """The workers there return to their owners' hands."""
        for seat in self.workers.pop(place, ()):
            self.players[seat].workers += 1

    def lose(self, seat: int, points: int, rule: str, template: str, **values: Any) -> None:
        """A loss of points, which stops at 0."""
        lost = min(points, self.points["points"][seat])
        self.score(seat, -lost, rule, template, marks=(f"points:{seat}",), **values)
        if lost < points:
            text = "{who} had only {lost:# point} to lose: nobody goes below 0."
            self.say("general.floor", text, lost=lost, seat=seat)


def key(place: Place) -> str:
    """The key of a place's piece in the picture."""
    return f"at:{place}"
