"""The table. Piles have their top at index 0.

A side is 0 for Italy and 1 for France, and seats alternate between them. In the individual mode
each seat is a side of its own.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from gamekit import core
from gamekit.core import PRIVATE, GamekitError, Record, count, series

from .parts import CUBES, DECKS, NO_POWER, POOLS, ROUNDS, SHORT_ROUNDS, SIDES, Parts, Power

BID_LIMIT = 4
PLANS = ("move", "feint")
ATTACKER = 0  # the two columns of a fight
DEFENDER = 1
# Knights for each seat, by players and knights a side. A player count's first line-up is usual.
LINE_UPS = {
    (2, 1): (1, 1),
    (2, 2): (2, 2),
    (3, 2): (1, 2, 1),
    (4, 2): (1, 1, 1, 1),
    (4, 3): (2, 2, 1, 1),
}

Bid = tuple[str, ...]


@dataclass(slots=True)
class Knight(Record):
    id: str
    name: str
    seat: int
    side: int
    health: int
    power: str  # its id
    gift: Power = field(metadata=PRIVATE)  # what the power gives
    cell: str = ""  # none before deployment and after defeat
    facing: int = 0
    out: bool = False
    fight: int = 0  # these three are the upgrades' totals
    initiative: int = 0
    armour: int = 0
    armour_tokens: int = 0
    wounds: int = 0
    token: bool = False  # an action token
    intent: str = ""  # the hex of his marker, until he has acted
    plan: str = ""  # "move" or "feint", while that is secret
    card: str = ""  # the style card played this round
    completed: bool = False  # whether he made all its steps

    @property
    def key(self) -> str:
        return "knight:" + self.id

    @property
    def life(self) -> int:
        """The health that is left."""
        return 0 if self.out else max(0, self.health - self.wounds)

    @property
    def full_armour(self) -> int:
        return self.armour + self.gift.more("armour")

    @property
    def protection(self) -> int:
        """The armour that is left."""
        return max(0, self.full_armour - self.armour_tokens)


@dataclass(slots=True)
class Player(Record):
    side: int
    runs: tuple[str, ...] = ()  # the ids of their knights
    cubes: dict[str, int] = field(default_factory=lambda: dict.fromkeys(CUBES, 0))
    hand: list[str] = field(default_factory=list)  # base cards are always at hand, and not listed
    bid: Bid | None = None  # still counted in `cubes`
    active: bool = True
    was_herald: bool = False  # the latest of their team
    loot: int = 0
    tally: int = 0  # of initiative, in the individual mode

    def spare(self, colour: str) -> int:
        """The cubes of a colour that are not in the bid."""
        in_the_bid = self.bid.count(colour) if self.bid else 0
        return self.cubes[colour] - in_the_bid

    @property
    def elements(self) -> int:
        """All that can pay: the cubes that are not in the bid, and the cards in hand."""
        in_the_bid = len(self.bid) if self.bid else 0
        return sum(self.cubes.values()) - in_the_bid + len(self.hand)


@dataclass(slots=True)
class Contender(Record):
    """One column of a fight's arithmetic. The fight pad fills these in too."""

    name: str
    seat: int
    knight: str = ""
    bid: Bid = ()
    upgrades: int = 0
    style: int = 0
    position: int = 0
    supporters: int = 0
    extra: int = 0  # tactics
    speed: int = 0  # initiative upgrades
    extra_speed: int = 0  # tactics
    power_speed: int = field(default=0, metadata=PRIVATE)
    power: int = 0
    armour: int = 0


@dataclass(slots=True)
class Fight(Record):
    pair: list[Contender]  # the attacker, then the defender
    supporters: tuple[str, ...] = ()
    revealed: bool = False
    winner: int | None = None  # ATTACKER or DEFENDER
    damage: int = 0
    rows: list[tuple[str, str, str]] = field(default_factory=list)  # the working so far

    @property
    def loser(self) -> int:
        return ATTACKER if self.winner == DEFENDER else DEFENDER

    def note(self, label: str, column: int, text: object) -> None:
        """Add a row to the working, with an entry in one contender's column."""
        if column == ATTACKER:
            self.rows.append((label, str(text), ""))
        else:
            self.rows.append((label, "", str(text)))


@dataclass(kw_only=True, slots=True)
class State(core.State):
    parts: Parts = field(metadata=PRIVATE, repr=False)
    players: list[Player] = field(default_factory=list)
    knights: dict[str, Knight] = field(default_factory=dict)
    line_up: tuple[int, ...] = ()  # how many knights each seat runs
    teams: bool = True
    sides: tuple[str, ...] = SIDES
    pools: list[int] = field(default_factory=list)
    upgrades: dict[str, list[int]] = field(default_factory=dict)
    decks: dict[str, list[str]] = field(default_factory=lambda: {deck: [] for deck in DECKS})
    discards: dict[str, list[str]] = field(default_factory=lambda: {deck: [] for deck in DECKS})
    blocks: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=lambda: ["", ""])  # their hexes, by side
    edges: str = "short"  # where the flags stand, or last stood
    captor: int | None = None  # the side that took the flags, until they return
    marker: int = 0  # positive on Italy's side
    herald: int | None = None
    round: int = 0
    fight: Fight | None = None
    last_fight: Fight | None = field(default=None, metadata=PRIVATE, compare=False)  # to draw

    def __post_init__(self) -> None:
        players = len(self.names)
        self.teams = self.options["mode"] != "individual"
        size = self._knights_a_side()
        if self.options["youngest"] > players:
            raise GamekitError(f"The youngest must sit in one of the {count(players, 'seat')}.")
        self.line_up = LINE_UPS[players, size] if self.teams else (1,) * players
        self.sides = SIDES if self.teams else self.names
        self.players = [Player(side=seat % len(self.sides)) for seat in self.seats]
        self.pools = [0] * len(self.sides)

    def _knights_a_side(self) -> int:
        players = len(self.names)
        wanted = self.options["knights"]
        sizes = [size for seats, size in LINE_UPS if seats == players] if self.teams else [1]
        if wanted == "usual":
            return sizes[0]
        if wanted not in sizes:
            why = f"{players} players play" if self.teams else "The individual mode is played"
            raise GamekitError(f"{why} with {series(sizes, 'or')} a side, not {wanted} knights.")
        return int(wanted)

    @property
    def rounds(self) -> int:
        return SHORT_ROUNDS if self.options["short"] else ROUNDS

    @property
    def team_size(self) -> int:
        """The knights that each side began with."""
        return sum(self.line_up) // len(self.sides)

    @property
    def has_double_rider(self) -> bool:
        """Whether some player runs two knights."""
        return 2 in self.line_up

    @property
    def full_pool(self) -> int:
        return POOLS[self.team_size] if self.teams else self.parts.individual_pool

    @property
    def youngest(self) -> int:
        """That player's seat. The option counts from 1."""
        return int(self.options["youngest"]) - 1

    @property
    def looting(self) -> bool:
        """Whether players keep the ducats that they take."""
        return bool(self.options["mode"] != "teams")

    @property
    def herald_seat(self) -> int:
        assert self.herald is not None
        return self.herald

    def seat_order(self) -> list[int]:
        return self.clockwise(self.youngest)

    def declaring_order(self) -> list[int]:
        """Clockwise from the herald's left."""
        return self.clockwise(self.herald_seat + 1)

    def team(self, side: int) -> list[int]:
        return [seat for seat in self.seat_order() if self.players[seat].side == side]

    def active(self, side: int) -> list[int]:
        """A side's active players in seat order. The first makes the team's decisions."""
        return [seat for seat in self.team(side) if self.players[seat].active]

    def standing(self, side: int) -> int:
        """How many knights a side has in play."""
        return [knight.side for knight in self.knights.values() if not knight.out].count(side)

    def on_the_field(self) -> list[Knight]:
        return [knight for knight in self.knights.values() if knight.cell]

    def occupied(self) -> dict[str, Knight]:
        """The knights, by their hexes."""
        return {knight.cell: knight for knight in self.knights.values() if knight.cell}

    def front_arc(self, knight: Knight) -> tuple[str, ...]:
        return self.parts.field.arc[knight.cell][knight.facing]

    def enemies(self, knight: Knight) -> list[Knight]:
        """Those that are on the field."""
        return [
            other for other in self.knights.values() if other.cell and other.side != knight.side
        ]

    def faced(self, knight: Knight) -> list[Knight]:
        """The enemies in a knight's front arc."""
        arc = self.front_arc(knight)
        return [enemy for enemy in self.enemies(knight) if enemy.cell in arc]

    def style_bonus(self, knight: Knight) -> int:
        """What this round's card adds in a fight, if the move was completed."""
        return self.parts.styles[knight.card].bonus if knight.completed else 0

    def tell(self, about: Knight, rule: str, template: str, **values: Any) -> None:
        """Say what a knight does. The event is his player's, and marks his figure."""
        self.say(rule, template, seat=about.seat, marks=(about.key,), **values)

    def enlist(self, seat: int, name: str) -> Knight:
        hero = self.parts.heroes[name]
        power = hero.power if self.options["powers"] == "on" else NO_POWER
        side = self.players[seat].side
        self.knights[name] = Knight(name, hero.first_name, seat, side, hero.health, power.id, power)
        return self.knights[name]


def allied(s: State, seat: int, other: int) -> bool:
    return s.players[seat].side == s.players[other].side
