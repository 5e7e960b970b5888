"""The table. Piles have their top at index 0."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from gamekit import core
from gamekit.core import Chosen, Record, Secret, Shuffled

from .parts import BONUS_COPIES, DISPLAY, KINDS, SHORT_STACK, STACK, Parts
from .region import CASTLES, Layout, Region, layouts, region_of

PAIR = 2  # cards of another colour that pay as one


@dataclass(slots=True)
class Player(Record):
    boards: tuple[str, ...] = ()  # as dealt
    layout: Layout = ()  # as laid
    castle: int = 0  # which of the three castle spaces takes the start castle, from the left
    tiles: dict[int, str] = field(default_factory=dict)  # by space
    stacks: list[str] = field(default_factory=list)  # stacks 1, 2 and 3, one after another
    storage: list[str] = field(default_factory=list)
    hand: list[str] = field(default_factory=list)
    bonus: list[str] = field(default_factory=list)
    workers: int = 0
    marble: int = 0

    @property
    def capacity(self) -> int:
        """Storage spaces: one, and one for each storage tile."""
        return 1 + self.bonus.count("storage")

    @property
    def has_room(self) -> bool:
        return len(self.storage) < self.capacity

    def units(self, kind: str) -> int:
        """What the player could pay for a space of this kind: its cards, other pairs, workers."""
        units = self.workers
        for colour in set(self.hand):
            cards = self.hand.count(colour)
            units += cards if colour == kind else cards // PAIR
        return units


@dataclass(kw_only=True, slots=True)
class State(core.State):
    parts: Parts = field(metadata=core.PRIVATE, repr=False)
    players: list[Player] = field(default_factory=list)
    display: list[str] = field(default_factory=lambda: [""] * DISPLAY)  # "" is a gap
    reserve: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)  # tiles that are not used again
    deck: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    yields: list[str] = field(default_factory=list)
    yield_discards: list[str] = field(default_factory=list)
    colours_taken: dict[str, int] = field(default_factory=lambda: dict.fromkeys(KINDS, 0))
    revealed: bool = False  # the regions, which are arranged in secret
    first: int = 0  # the start player
    mover: int = 0
    round: int = 1
    ending: str = "no"  # then "this-lap", and in round 3 "last-lap"

    def __post_init__(self) -> None:
        self.players = [Player() for _ in self.seats]

    @property
    def stack_size(self) -> int:
        """The tiles in each stack at the start."""
        return SHORT_STACK if self.options["short"] else STACK

    def region(self, seat: int) -> Region:
        return region_of(self.parts.boards, self.players[seat].layout)

    def on_display(self, slot: int) -> str:
        """The tile in a slot of the display. Slots count from 1."""
        return self.display[slot - 1]

    def filled_slots(self) -> list[int]:
        return [slot for slot, tile in enumerate(self.display, 1) if tile]

    def put_on_display(self, slot: int, tile: str) -> None:
        self.display[slot - 1] = tile

    def take_from_display(self, slot: int) -> str:
        tile = self.on_display(slot)
        self.put_on_display(slot, "")
        return tile

    def set_aside(self, tile: str) -> None:
        self.removed.append(tile)
        self.removed.sort()

    def open_spaces(self, seat: int, kind: str) -> list[int]:
        """The empty spaces of a kind that touch a tile."""
        region = self.region(seat)
        tiles = self.players[seat].tiles
        empty = [space for space in region.of_kind[kind] if space not in tiles]
        return [space for space in empty if region.touches(space, tiles)]

    def earn(self, seat: int, points: int, track: str, rule: str, text: str, **values: Any) -> None:
        """A score line that touches no piece but the player's total."""
        self.score(seat, points, rule, text, track=track, marks=(f"{track}:{seat}",), **values)

    def bonus_left(self, bonus: str) -> int:
        return BONUS_COPIES - sum(player.bonus.count(bonus) for player in self.players)


def space_key(seat: int, space: int) -> str:
    """The key of a space's piece in the picture."""
    return f"space:{seat}:{space}"


def secrets(s: State, seat: int) -> Iterator[Secret]:
    """The rivals' hands, the order of every pile, and in setup the rivals' regions."""
    rivals = [s.players[other] for other in s.seats if other != seat]
    yield Shuffled(s.deck, *[rival.hand for rival in rivals])
    yield Shuffled(s.yields)
    yield Shuffled(s.reserve)
    for player in s.players:
        yield Shuffled(player.stacks)
    if s.revealed:
        return
    for rival in rivals:
        if rival.layout:
            yield Chosen(rival, "layout", layouts(rival.boards, len(rival.layout)))
        if rival.castle:
            yield Chosen(rival, "castle", CASTLES)
