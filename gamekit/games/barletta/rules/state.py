"""The table. Piles have their top at index 0.

A side is 0 for Italy and 1 for France, and seats alternate between them. In the individual mode
each seat is a side of its own.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations_with_replacement

from gamekit import core
from gamekit.core import PRIVATE, Chosen, GamekitError, Record, Secret, Shuffled, count, series

from .parts import COLOURS, CUBES, DECKS, POOLS, SIDES, Parts

BID_LIMIT, DODGE = 4, 3
PLANS = ("move", "feint")
LIKELY_PLANS = ("move", "move", *PLANS)
# Knights for each seat, by players and knights a side. A player count's first line-up is usual.
LINE_UPS = {
    (2, 1): (1, 1),
    (2, 2): (2, 2),
    (3, 2): (1, 2, 1),
    (4, 2): (1, 1, 1, 1),
    (4, 3): (2, 2, 1, 1),
}

Bid = tuple[str, ...]


@dataclass
class Knight(Record):
    id: str
    name: str
    seat: int
    side: int
    health: int
    power: str
    cell: str = ""  # none before deployment and after defeat
    facing: int = 0
    out: bool = False
    fight: int = 0  # these three are the upgrades' totals
    initiative: int = 0
    armour: int = 0
    armour_tokens: int = 0
    wounds: int = 0
    token: bool = False
    intent: str = ""
    plan: str = ""
    card: str = ""
    completed: bool = False

    @property
    def key(self) -> str:
        return "knight:" + self.id

    @property
    def life(self) -> int:
        return 0 if self.out else max(0, self.health - self.wounds)

    @property
    def protection(self) -> int:
        """The armour that is left."""
        return max(0, self.armour + (self.power == "sturdy") - self.armour_tokens)


@dataclass
class Player(Record):
    side: int
    runs: tuple[str, ...] = ()
    cubes: dict[str, int] = field(default_factory=lambda: dict.fromkeys(CUBES, 0))
    hand: list[str] = field(default_factory=list)  # base cards are always at hand, and not listed
    bid: Bid | None = None  # still counted in `cubes`
    active: bool = True
    was_herald: bool = False  # the latest of their team
    loot: int = 0
    tally: int = 0

    def spare(self, colour: str) -> int:
        return self.cubes[colour] - (self.bid or ()).count(colour)

    @property
    def elements(self) -> int:
        return sum(self.cubes.values()) - len(self.bid or ()) + len(self.hand)


@dataclass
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
    extra: int = 0  # powers and tactics
    speed: int = 0  # initiative upgrades
    extra_speed: int = 0
    armour: int = 0


@dataclass
class Fight(Record):
    pair: list[Contender]  # the attacker, then the defender
    supporters: tuple[str, ...] = ()
    revealed: bool = False
    winner: int | None = None
    damage: int = 0
    rows: list[tuple[str, str, str]] = field(default_factory=list)  # the working so far

    @property
    def loser(self) -> int:
        return 0 if self.winner else 1

    def note(self, label: str, column: int, text: object) -> None:
        self.rows.append((label, "", str(text)) if column else (label, str(text), ""))


@dataclass(kw_only=True)
class State(core.State):
    parts: Parts = field(metadata=PRIVATE, repr=False)
    players: list[Player] = field(default_factory=list)
    knights: dict[str, Knight] = field(default_factory=dict)
    line_up: tuple[int, ...] = ()
    teams: bool = True
    sides: tuple[str, ...] = SIDES
    pools: list[int] = field(default_factory=list)
    upgrades: dict[str, list[int]] = field(default_factory=dict)
    decks: dict[str, list[str]] = field(default_factory=lambda: {deck: [] for deck in DECKS})
    discards: dict[str, list[str]] = field(default_factory=lambda: {deck: [] for deck in DECKS})
    blocks: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=lambda: ["", ""])
    edges: str = "short"  # where the flags stand, or last stood
    captor: int | None = None  # the side that took the flags, until they return
    marker: int = 0  # positive on Italy's side
    herald: int | None = None
    round: int = 0
    fight: Fight | None = None
    last_fight: Fight | None = field(default=None, metadata=PRIVATE, compare=False)  # to draw

    def __post_init__(self) -> None:
        players, knights = len(self.names), self.options["knights"]
        self.teams = self.options["mode"] != "individual"
        sizes = [size for seats, size in LINE_UPS if seats == players] if self.teams else [1]
        if knights != "usual" and knights not in sizes:
            why = f"{players} players play" if self.teams else "The individual mode is played"
            raise GamekitError(f"{why} with {series(sizes, 'or')} a side, not {knights} knights.")
        if self.options["youngest"] > players:
            raise GamekitError(f"The youngest must sit in one of the {count(players, 'seat')}.")
        size = sizes[0] if knights == "usual" else knights
        self.line_up = LINE_UPS[players, size] if self.teams else (1,) * players
        self.sides = SIDES if self.teams else self.names
        self.players = [Player(seat % len(self.sides)) for seat in self.seats]
        self.pools = [0] * len(self.sides)

    @property
    def full_pool(self) -> int:
        return POOLS[sum(self.line_up) // len(self.sides)]

    @property
    def youngest(self) -> int:
        return int(self.options["youngest"]) - 1

    @property
    def looting(self) -> bool:
        return bool(self.options["mode"] != "teams")

    def seat_order(self) -> list[int]:
        return self.clockwise(self.youngest)

    def declaring_order(self) -> list[int]:
        """Clockwise from the herald's left."""
        return self.clockwise((self.herald or 0) + 1)

    def team(self, side: int) -> list[int]:
        return [seat for seat in self.seat_order() if self.players[seat].side == side]

    def active(self, side: int) -> list[int]:
        """A side's active players in seat order. The first makes the team's decisions."""
        return [seat for seat in self.team(side) if self.players[seat].active]

    def standing(self, side: int) -> int:
        """How many knights a side has in play."""
        return sum([k.side == side and not k.out for k in self.knights.values()])

    def occupied(self) -> dict[str, Knight]:
        return {k.cell: k for k in self.knights.values() if k.cell}

    def faced(self, knight: Knight) -> list[Knight]:
        """The enemies in a knight's front arc."""
        arc, side = self.parts.field.arc[knight.cell][knight.facing], knight.side
        return [k for k in self.knights.values() if k.side != side and k.cell and k.cell in arc]

    def enlist(self, seat: int, knight: str) -> Knight:
        hero = self.parts.heroes[knight]
        power = hero.power if self.options["powers"] == "on" else "none"
        name, side = hero.name.split()[0], self.players[seat].side
        self.knights[knight] = Knight(knight, name, seat, side, hero.health, power)
        return self.knights[knight]


@lru_cache(maxsize=256)
def _likely_bids(held: tuple[int, ...]) -> list[Bid]:
    """Every possible bid, with the strongest and the dodges repeated, as people favour those."""
    sizes = range(BID_LIMIT + 1)
    tries = (bid for size in sizes for bid in combinations_with_replacement(COLOURS, size))
    bids = [b for b in tries if all(b.count(c) <= n for c, n in zip(COLOURS, held, strict=True))]
    bids.sort(key=lambda bid: -sum(CUBES[colour].fight for colour in bid))
    dodges = (next((b for b in bids if b.count(colour) >= DODGE), None) for colour in COLOURS)
    return bids + bids[:1] * 4 * len(bids) + [*filter(None, dodges)] * len(bids)


def _likely_loot(s: State, seat: int, other: int) -> int:
    """An even share of the ducats that have left the pools and are not behind `seat`'s screen."""
    side = s.players[other].side
    takers = s.team(side) if s.teams else list(s.seats)
    taken = sum(s.full_pool - pool for at, pool in enumerate(s.pools) if at != side or not s.teams)
    if seat in takers:
        takers.remove(seat)
        taken -= s.players[seat].loot
    return max(0, taken) // len(takers) if s.round else 0


def allied(s: State, seat: int, other: int) -> bool:
    return s.players[seat].side == s.players[other].side


def secrets(s: State, seat: int) -> Iterator[Secret]:
    others = {at: player for at, player in enumerate(s.players) if at != seat}
    yield Shuffled(*s.decks.values(), *(p.hand for p in others.values()), back=s.parts.deck_of)
    for deck in s.upgrades.values():
        yield Shuffled(deck)
    for knight in s.knights.values():
        if knight.plan and knight.seat != seat:
            yield Chosen(knight, "plan", LIKELY_PLANS)
    for at, player in others.items():
        if player.bid is not None and s.fight and not s.fight.revealed:
            yield Chosen(player, "bid", _likely_bids(tuple(player.cubes.values())))
        if s.looting and not s.outcome:
            yield Chosen(player, "loot", (_likely_loot(s, seat, at),))
