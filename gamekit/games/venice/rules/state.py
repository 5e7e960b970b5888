"""The table. Decks have their top at index 0."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from gamekit import core
from gamekit.core import Record, Secret, Shuffled

from .chart import Chart, chart
from .parts import BOATS, EMPTY, FAVOUR, SMUGGLERS, Cubes, Mission, Parts, Place, Sizes

SMUGGLERS_INTRIGUE = 3


@dataclass
class Player(Record):
    coins: int = 0
    scrolls: int = 0
    intrigue: int = 0
    council: int = 0
    contraptions: int = 0
    pilot: str = ""  # the gondola that the Gondolier or the Admiral is in
    assistants: dict[str, int] = field(default_factory=dict)  # the space, by building
    cards: list[str] = field(default_factory=list)  # influence and favour
    hand: list[str] = field(default_factory=list)  # missions
    drawn: list[str] = field(default_factory=list)  # missions, while choosing among them
    perks: tuple[str, ...] = ()
    completed: tuple[str, ...] = ()  # besides those in the perk slots


@dataclass
class Smugglers(Record):
    intrigue: int = SMUGGLERS_INTRIGUE
    assistants: dict[str, int] = field(default_factory=dict)
    decks: dict[str, list[str]] = field(default_factory=dict)  # by gondola; the rest is discarded


@dataclass
class Doge(Record):
    points: int = 0
    intrigue: int = 0
    council: int = 0
    missions: tuple[str, ...] = ()
    played: tuple[str, ...] = ()
    deck: list[str] = field(default_factory=list)


class Route(NamedTuple):
    """A gondola's way this turn, from the dock that it left."""

    boat: str = ""
    places: tuple[str, ...] = ()
    paid: int = 0
    flown: bool = False  # from the first place to the second
    joined: bool = False  # a position began it part way, after its free move


NO_ROUTE = Route()


class Cause(NamedTuple):
    """What an effect comes from, the rule that set it going, and the gondola that it loads."""

    name: str
    rule: str
    boat: str


@dataclass(kw_only=True)
class State(core.State):
    parts: Parts = field(metadata=core.PRIVATE, repr=False)
    chart: Chart = field(init=False, metadata=core.PRIVATE, repr=False, compare=False)
    layout: tuple[str, ...] = ()  # the tiles on sites 1 to 12
    players: list[Player] = field(default_factory=list)
    moored: dict[str, str] = field(default_factory=dict)  # each gondola's dock, earliest first
    cargo: dict[str, Cubes] = field(default_factory=dict)
    bridges: dict[str, int] = field(default_factory=dict)  # the owner, by canal
    route: Route = NO_ROUTE
    wake: Route = field(default=NO_ROUTE, metadata=core.PRIVATE)  # the last turn's, to be drawn

    deck: list[str] = field(default_factory=list)  # missions
    unused: list[str] = field(default_factory=list)
    influence: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)

    wanted: str = ""  # the face-up Admiralty mission
    admiralty: list[str] = field(default_factory=list)  # those beneath it
    admiral: int | None = None  # who holds him
    aboard: bool = False  # whether the Admiral is his holder's pilot
    da_vinci: int | None = None

    smugglers: Smugglers = field(default_factory=Smugglers)
    doge: Doge = field(default_factory=Doge)

    first: int = 0
    mover: int = 0
    round: int = 0
    last_round: int = 0  # known once the end is triggered
    arrested: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        self.players = [Player() for _ in self.seats]
        self.cargo = {boat: EMPTY for seat in self.seats for boat in BOATS[seat]}
        self.lay_tiles(())

    def lay_tiles(self, layout: tuple[str, ...]) -> None:
        self.layout, self.chart = layout, chart(self.parts, layout, self.workshop)

    @property
    def workshop(self) -> bool:
        return bool(self.options["workshop"])

    @property
    def solo(self) -> bool:
        return len(self.names) == 1

    @property
    def smuggled(self) -> bool:
        """Whether the smugglers are in the game."""
        return len(self.names) <= 2

    @property
    def sizes(self) -> Sizes:
        return self.parts.sizes[len(self.names)]

    @property
    def fleet(self) -> list[str]:
        """Every gondola in the game."""
        return [*self.cargo, *(SMUGGLERS if self.smuggled else ())]

    @property
    def spare_contraptions(self) -> int:
        return 2 * len(self.names) * self.workshop - sum(p.contraptions for p in self.players)

    def place(self, place: str) -> Place:
        return self.parts.places[place]

    def mission(self, card: str) -> Mission:
        return self.parts.missions[card]

    def active(self, seat: int) -> str:
        """The gondola with the pilot; before anyone has boarded, the first."""
        return self.players[seat].pilot or BOATS[seat][0]

    def whereabouts(self, boat: str) -> str:
        return self.route.places[-1] if boat == self.route.boat else self.moored.get(boat, "")

    def queue(self, place: str) -> list[str]:
        """The gondolas at a dock, from the building outwards."""
        return [boat for boat, dock in self.moored.items() if dock == place]

    def admirals_boat(self) -> str:
        return self.players[self.admiral].pilot if self.aboard and self.admiral is not None else ""

    def rival_intrigue(self, seat: int) -> list[int]:
        """Each rival's intrigue, the smugglers' and the Doge's included."""
        rivals = [player.intrigue for at, player in enumerate(self.players) if at != seat]
        return rivals + [self.smugglers.intrigue] * self.smuggled + [self.doge.intrigue] * self.solo


def secrets(s: State, seat: int) -> Iterator[Secret]:
    rivals = [player for at, player in enumerate(s.players) if at != seat]
    hands = (pile for rival in rivals for pile in (rival.hand, rival.drawn))
    yield Shuffled(s.deck, s.admiralty, s.unused, *hands)
    yield Shuffled(s.influence, *(r.cards for r in rivals), back=lambda c: FAVOUR * (c == FAVOUR))
    yield from map(Shuffled, s.smugglers.decks.values())
    if s.doge.deck:
        yield Shuffled(s.doge.deck)
