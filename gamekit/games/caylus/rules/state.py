"""The table. Nothing on it is secret."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import filterfalse
from operator import countOf

from gamekit import core
from gamekit.core import Record

from .goods import GOODS
from .parts import LINES, ROAD, SECTIONS, SPECIALS, Parts, Place, Section, Tile


@dataclass
class Player(Record):
    goods: dict[str, int] = field(default_factory=lambda: dict.fromkeys(GOODS, 0))
    workers: int = 0  # in hand
    markers: dict[str, int] = field(default_factory=lambda: dict.fromkeys(LINES, 0))
    batches: int = 0  # given in this turn


@dataclass(kw_only=True)
class State(core.State):
    parts: Parts = field(metadata=core.PRIVATE, repr=False)
    tiles: Mapping[str, Tile] = field(default_factory=dict, metadata=core.PRIVATE, repr=False)
    players: list[Player] = field(default_factory=list)
    turn: int = 1
    phase: str = "income"
    order: list[int] = field(default_factory=list)
    mover: int = 0  # whose go it is to place a worker
    bridge: list[int] = field(default_factory=list)  # who has passed, the first first
    road: dict[int, str] = field(default_factory=dict)
    owners: dict[int, int] = field(default_factory=dict)
    pending: dict[int, int] = field(default_factory=dict)  # residences that wait for a worker
    workers: dict[Place, tuple[int, ...]] = field(default_factory=dict)  # in slot order
    guest: int | None = None  # on the inn's right circle; the left one is workers["inn"]
    bailiff: int = 0
    provost: int = 0
    houses: dict[str, tuple[int, ...]] = field(default_factory=lambda: dict.fromkeys(SECTIONS, ()))
    lines_used: tuple[tuple[int, str], ...] = ()  # by which seat, for favours in this phase
    scored: int = 0  # how many sections have been

    def __post_init__(self) -> None:
        self.players = [Player() for _ in self.seats]
        self.tiles = self.parts.boxes[self.options["jeweller"], self.options["first_edition"]]
        self.road = {tile.space: tile.id for tile in self.tiles.values() if tile.kind == "fixed"}

    @property
    def section(self) -> Section:
        """The first section not yet scored, or the last one when the game is over."""
        return self.parts.sections[min(self.scored, len(SECTIONS) - 1)]

    def room(self, section: Section) -> int:
        return section.places - len(self.houses[section.id])

    def open_section(self) -> Section | None:
        """Where the next house would go."""
        return next((part for part in self.parts.sections[self.scored :] if self.room(part)), None)

    def tile_at(self, space: int) -> Tile:
        return self.tiles[self.road[space]]

    def site(self) -> int | None:
        """The lowest empty road space."""
        return next(filterfalse(self.road.__contains__, ROAD), None)

    def in_stock(self, tile: Tile) -> int:
        return tile.copies - countOf(self.road.values(), tile.id)

    def owned(self, seat: int) -> list[int]:
        return sorted([space for space, owner in self.owners.items() if owner == seat])

    def residences(self, seat: int) -> list[int]:
        return [space for space in self.owned(seat) if self.road[space] == self.parts.residence]

    def at_work(self, seat: int) -> list[int]:
        """The road spaces on which the seat has a worker."""
        return [at for at, seats in self.workers.items() if isinstance(at, int) and seat in seats]

    def name_of(self, place: Place) -> str:
        if isinstance(place, str):
            return f"the {SPECIALS.get(place, place)}"
        if place not in self.road:
            return f"empty space {place}"
        return f"the {self.tiles[self.road[place]].name} on {place}"

    def go_home(self, place: Place) -> None:
        for seat in self.workers.pop(place, ()):
            self.players[seat].workers += 1

    def lose(self, seat: int, points: int, rule: str, template: str, *args: object) -> None:
        lost = min(points, self.points["points"][seat])
        self.score(seat, -lost, rule, template, *args, marks=(f"points:{seat}",))
        if lost < points:
            text = "{who} had only {0:# point} to lose: nobody goes below 0."
            self.say("general.floor", text, lost, seat=seat)


@cache
def key(place: Place) -> str:
    """The key of a place's piece in the picture."""
    return f"at:{place}"
