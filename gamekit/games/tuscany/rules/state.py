"""The table. Piles have their top at index 0."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from gamekit import core
from gamekit.core import Chosen, Record, Secret, Shuffled

from .parts import BONUS_COPIES, DISPLAY, KINDS, Parts
from .region import Layout, Region, layouts, region_of


@dataclass
class Player(Record):
    boards: tuple[str, ...] = ()
    layout: Layout = ()
    castle: int = 0  # which of the three castle spaces takes the start castle, from the left
    tiles: dict[int, str] = field(default_factory=dict)
    stacks: list[str] = field(default_factory=list)  # stacks 1, 2 and 3, one after another
    storage: list[str] = field(default_factory=list)
    hand: list[str] = field(default_factory=list)
    bonus: list[str] = field(default_factory=list)
    workers: int = 0
    marble: int = 0

    @property
    def capacity(self) -> int:
        return 1 + self.bonus.count("storage")

    def units(self, kind: str) -> int:
        """How many units of payment the player could raise for a space of this kind."""
        hand, units = self.hand, self.workers
        for held in set(hand):
            units += hand.count(held) // (1 if held == kind else 2)
        return units


@dataclass(kw_only=True)
class State(core.State):
    parts: Parts = field(metadata=core.PRIVATE, repr=False)
    players: list[Player] = field(default_factory=list)
    display: list[str] = field(default_factory=lambda: [""] * DISPLAY)
    reserve: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    deck: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    yields: list[str] = field(default_factory=list)
    yield_discards: list[str] = field(default_factory=list)
    colours_taken: dict[str, int] = field(default_factory=lambda: dict.fromkeys(KINDS, 0))
    revealed: bool = False  # the regions, which are arranged in secret
    first: int = 0
    mover: int = 0
    round: int = 1
    ending: str = "no"  # then "this-lap", and in round 3 "last-lap"

    def __post_init__(self) -> None:
        self.players = [Player() for _ in self.seats]

    def region(self, seat: int) -> Region:
        return region_of(self.parts.boards, self.players[seat].layout)

    def open_spaces(self, seat: int, kind: str) -> list[int]:
        """The empty spaces of a kind that touch a tile."""
        region, tiles = self.region(seat), self.players[seat].tiles
        spaces = region.of_kind[kind]
        return [n for n in spaces if n not in tiles and not region.touching[n].isdisjoint(tiles)]

    def earn(self, seat: int, points: int, track: str, rule: str, text: str, *args: object) -> None:
        """A score line that touches no piece but the player's total."""
        self.score(seat, points, rule, text, *args, track=track, marks=(f"{track}:{seat}",))

    def bonus_left(self, bonus: str) -> int:
        return BONUS_COPIES - sum(player.bonus.count(bonus) for player in self.players)


def secrets(s: State, seat: int) -> Iterator[Secret]:
    rivals = [player for at, player in enumerate(s.players) if at != seat]
    yield Shuffled(s.deck, *(rival.hand for rival in rivals))
    yield Shuffled(s.yields)
    yield Shuffled(s.reserve)
    for player in s.players:
        yield Shuffled(player.stacks)
    for rival in [] if s.revealed else rivals:
        if rival.layout:
            yield Chosen(rival, "layout", layouts(rival.boards, len(rival.layout)))
        if rival.castle:
            yield Chosen(rival, "castle", (1, 2, 3))
