"""The table. Decks have their top at index 0."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from gamekit import core
from gamekit.core import Record, Secret, Shuffled

from .chart import Chart, lay_out
from .parts import (
    BOATS,
    CONTRAPTIONS_PER_PLAYER,
    EMPTY,
    FAVOUR,
    SISTER,
    SMUGGLERS,
    Cubes,
    Mission,
    Numbers,
    Parts,
    Place,
    Sizes,
)

MOST_PLAYERS_WITH_SMUGGLERS = 2
SOLO_SEAT = 0


@dataclass(slots=True)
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


@dataclass(slots=True)
class Smugglers(Record):
    intrigue: int = 0
    assistants: dict[str, int] = field(default_factory=dict)
    decks: dict[str, list[str]] = field(default_factory=dict)  # by gondola; the rest is discarded


@dataclass(slots=True)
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

    @property
    def here(self) -> str:
        return self.places[-1]


NO_ROUTE = Route()


class Cause(NamedTuple):
    """What an effect comes from, the rule that set it going, and the gondola that it loads."""

    name: str
    rule: str
    boat: str


@dataclass(kw_only=True, slots=True)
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
        self.smugglers = Smugglers(self.numbers.smuggler_intrigue)
        self.lay_tiles(())

    def lay_tiles(self, layout: tuple[str, ...]) -> None:
        self.layout = layout
        self.chart = lay_out(self.parts, layout, self.workshop)

    @property
    def workshop(self) -> bool:
        return bool(self.options["workshop"])

    @property
    def stay_price(self) -> int:
        return int(self.options["stay_price"])

    @property
    def figure_points(self) -> int:
        """For Da Vinci, and for each contraption."""
        return int(self.options["figure_points"])

    @property
    def solo(self) -> bool:
        return len(self.names) == 1

    @property
    def smuggled(self) -> bool:
        """Whether the smugglers are in the game."""
        return len(self.names) <= MOST_PLAYERS_WITH_SMUGGLERS

    @property
    def sizes(self) -> Sizes:
        return self.parts.sizes[len(self.names)]

    @property
    def numbers(self) -> Numbers:
        return self.parts.numbers

    @property
    def fleet(self) -> list[str]:
        """Every gondola in the game."""
        if self.smuggled:
            return [*self.cargo, *SMUGGLERS]
        return list(self.cargo)

    @property
    def spare_contraptions(self) -> int:
        supply = CONTRAPTIONS_PER_PLAYER * len(self.names) if self.workshop else 0
        return supply - sum(player.contraptions for player in self.players)

    def place(self, place: str) -> Place:
        return self.parts.places[place]

    def mission(self, card: str) -> Mission:
        return self.parts.missions[card]

    def active(self, seat: int) -> str:
        """The gondola with the pilot; before anyone has boarded, the first."""
        return self.players[seat].pilot or BOATS[seat][0]

    def whereabouts(self, boat: str) -> str:
        return self.route.here if boat == self.route.boat else self.moored.get(boat, "")

    def queue(self, place: str) -> list[str]:
        """The gondolas at a dock, from the building outwards."""
        return [boat for boat, dock in self.moored.items() if dock == place]

    def other_gondola_here(self) -> bool:
        """Whether the mover's other gondola lies where the moving one now is."""
        return self.moored[SISTER[self.route.boat]] == self.route.here

    def admirals_boat(self) -> str:
        """The gondola that the Admiral is in, if he is in one."""
        if self.admiral is None or not self.aboard:
            return ""
        return self.players[self.admiral].pilot

    def rival_intrigue(self, seat: int) -> list[int]:
        """Each rival's intrigue, the smugglers' and the Doge's included."""
        amounts = [self.players[rival].intrigue for rival in self.seats if rival != seat]
        if self.smuggled:
            amounts.append(self.smugglers.intrigue)
        if self.solo:
            amounts.append(self.doge.intrigue)
        return amounts


def secrets(s: State, seat: int) -> Iterator[Secret]:
    """Hands are private, and nobody looks into a deck."""
    rivals = [s.players[rival] for rival in s.seats if rival != seat]
    missions = [s.deck, s.admiralty, s.unused]
    for rival in rivals:
        missions += [rival.hand, rival.drawn]
    yield Shuffled(*missions)
    yield Shuffled(s.influence, *[rival.cards for rival in rivals], back=_card_back)
    for deck in s.smugglers.decks.values():
        yield Shuffled(deck)
    if s.doge.deck:
        yield Shuffled(s.doge.deck)


def _card_back(card: str) -> str:
    """Everyone knows who still holds a favour card."""
    return FAVOUR if card == FAVOUR else ""
