"""The easy bot. It looks a few canals ahead for the dock that helps its missions most."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from gamekit.core import Decision, Dice
from gamekit.core.effects import Effects

from .assistants import Train
from .bridges import Build
from .buildings import ADVANCE, ALL, Communal, Work
from .cargo import DONE, GiveCube, PickCube, Shift, both_holds, plus
from .hand import Keep
from .meetings import Meeting
from .missions import SKIP, Deliver, Slot, owed
from .move import FLY, SWAP, Arrive, Land, Sail
from .parts import ARSENAL, EMPTY, HOLD, MOST_MISSIONS, SISTER, TOP, Cubes, Mission, Place
from .scoring import COINS_PER_POINT, FIGURE_POINTS, council_rank, doge_bonus, seniors
from .setup import Moor, Return
from .state import State
from .turn import STAY_PRICE, Begin
from .vocabulary import CUBES
from .workshop import QUICK, VISIT, Special

REACH = 4  # canals looked ahead
PROMISE = (0.62, 0.38, 0.22, 0.1)  # the share of a mission's worth, by the items still missing
FLIGHT = 3.0  # what a flight must gain to be worth its contraption
NEVER = -99.0

Goods = tuple[tuple[str, float], ...]


def heat(s: State, seat: int) -> int:
    """By how much the seat would have the most intrigue if the game ended now."""
    net = [p.intrigue - p.scrolls - (s.admiral == at) for at, p in enumerate(s.players)]
    mine = net.pop(seat)
    return mine - max(0, *net, s.smugglers.intrigue * s.smuggled, s.doge.intrigue)


def rounds_left(s: State) -> int:
    """Whole rounds after this one: known, or a guess."""
    return s.last_round - s.round if s.last_round else max(3, 14 - s.round)


@lru_cache(maxsize=512)
def _goods(effects: Effects) -> Goods:
    """What some effects bring, roughly, by the names that `Outlook.worth` prices."""
    goods: list[tuple[str, float]] = []
    for term, args, _ in effects:
        if term in ("gain", "per", "load", "lose"):
            goods.append((args[0], -args[1] if term == "lose" else args[1]))
        elif term == "trade":
            goods += [(args[1], -args[0]), *_goods(args[2])]
        else:
            goods.append(("any" if term == "pick" else term, args[0] if args else 1))
    return tuple(goods)


@lru_cache(maxsize=512)
def _ladder(place: Place, reach: int) -> tuple[Cubes, int, Goods]:
    """The cubes and coins that an assistant is sure to bring, and everything else."""
    cubes, coins, others = EMPTY, 0, []
    for effects in place.spaces[:reach]:
        for good, amount in _goods(effects):
            if good in CUBES:
                cubes = plus(cubes, good, int(amount))
            elif good == "coin" and effects[0].term != "trade":
                coins += int(amount)
            else:
                others.append((good, amount))
    return cubes, coins, tuple(others)


def _missing(mission: Mission, cargo: Cubes) -> int:
    (a, b, c), (x, y, z) = mission.cubes, cargo
    return (a - x if a > x else 0) + (b - y if b > y else 0) + (c - z if c > z else 0)


class Outlook:
    """What things are worth to one seat now, in VP, and the best that a route can do."""

    def __init__(self, s: State, seat: int) -> None:
        self.s, self.seat, self.me = s, seat, s.players[seat]
        me, self.left, danger = self.me, rounds_left(s), heat(s, seat)
        self.future = future = min(1.0, self.left / 4)
        risk = (3.0 if danger >= -1 else 1.2 if danger >= -3 else 0.3) * (
            2.5 if s.last_round else 1
        )
        room = bool(s.deck) and len(me.hand) < MOST_MISSIONS
        self.worth = {
            "vp": 1.0,
            "coin": 0.33 + future * (0.4 if me.coins < 4 else 0.1),
            "intrigue": -risk,
            "scroll": 0.8 * risk + 0.3 if me.scrolls < 4 else 0,
            "council": 0.7 if s.last_round else 1.0 + 0.07 * s.round,
            "rivals": 0.6 * risk,
            "any": 0.6 * future,
            "card": 1.2 * future,
            "mission": room * future * (6.0 - 1.8 * len(me.hand) + 0.1 * s.round),
            "train": 1.2 * future,
            "bridge": 0.8 * future,
        }
        # Each mission within reach: its place, its worth, and the items lacking besides cubes.
        self.missions = [self._target(s.mission(card), False) for card in me.hand]
        if s.wanted:
            self.missions.append(self._target(s.mission(s.wanted), True))
        self.queues: dict[str, list[str]] = {}
        for boat, place in s.moored.items():
            self.queues.setdefault(place, []).append(boat)
        self.steer(s.active(seat))

    def _target(self, mission: Mission, admiralty: bool) -> tuple[Mission, str, float, int]:
        lacking = max(0, mission.scrolls - self.me.scrolls)
        lacking -= self.s.da_vinci == self.seat and not admiralty
        worth = mission.points + 0.35 * mission.coins + self.future
        return mission, ARSENAL if admiralty else mission.to, worth, lacking

    def steer(self, boat: str) -> None:
        self.boat, self.shut = boat, self.s.moored.get(SISTER[boat])

    def price(self, goods: Goods) -> float:
        worth = self.worth
        return sum([worth.get(good, 0) * amount for good, amount in goods])

    def promise(self, place: str, cargo: Cubes, done: Mission | None = None) -> float:
        """What a cargo is worth to a gondola that lies at that place."""
        best, fares = 0.0, self.s.chart.fares.get(place, {})
        for mission, to, worth, lacking in self.missions:
            missing = max(0, _missing(mission, cargo) + lacking)
            if mission is not done and missing < len(PROMISE):
                best = max(best, worth * PROMISE[missing] - (0 if missing else 0.3 * fares[to]))
        return (best + 0.3 * min(HOLD, sum(cargo))) * min(1, self.left / 2)

    def work(self, place: Place, reach: int, cargo: Cubes) -> tuple[float, int, Cubes]:
        (a, b, c), coins, others = _ladder(place, reach)
        value = coins * self.worth["coin"] + (self.price(others) if others else 0)
        return value, coins, (cargo[0] + a, cargo[1] + b, cargo[2] + c)

    def docking(self, here: str, cargo: Cubes) -> float:
        s, place, done = self.s, self.s.parts.places[here], None
        value = -0.4 * len(self.queues.get(here, ()))
        for mission, to, worth, lacking in self.missions:
            shut = to == ARSENAL and here == self.shut
            if to == here and not (done or shut) and _missing(mission, cargo) + lacking <= 0:
                value, done = value + worth, mission
                cargo = tuple(max(0, a - b) for a, b in zip(cargo, mission.cubes, strict=True))
        if here == self.shut:
            pass
        elif place.kind == "civic":
            reach = self.me.assistants.get(here, 0)
            gained, _, cargo = self.work(place, min(TOP, reach + 1), cargo)
            value += gained + (reach < TOP) * (0.3 + self.future * (0.7 + 0.3 * reach))
        elif place.kind == "communal":
            value += self._communal(place)
        elif here == ARSENAL:
            value += max(0, self.quick()) - 1.2 * self.worth["intrigue"] * (s.admiral != self.seat)
        else:
            value += 2 * self.worth["train"] + (FIGURE_POINTS + self.future) * (
                s.da_vinci != self.seat
            )
        return value + self.promise(here, cargo, done)

    def _communal(self, place: Place) -> float:
        value, mine = max(0, self.price(_goods(place.extra))), self.me.intrigue
        for effect in place.effect:
            times = 1
            if effect.term == "per":
                rivals, calmer = self.s.rival_intrigue(self.seat), effect.args[2] == "calmer"
                times = sum(theirs < mine if calmer else theirs > mine for theirs in rivals)
            value += times * self.price(_goods((effect,)))
        return value

    def quick(self) -> float:
        worth = self.worth
        return worth["council"] - worth["coin"] - worth["intrigue"] * bool(self.me.intrigue)

    def passing(self, route: tuple[str, ...], coins: int, cargo: Cubes, depth: int) -> float:
        here, value = route[-1], 0.0
        if here in self.queues and self.boat != self.s.admirals_boat():
            value = (len(self.queues[here]) - (here == self.shut)) * min(
                -0.5, self.worth["intrigue"]
            )
        if here == self.shut:
            pass
        elif here in self.me.assistants:
            gained, more, cargo = self.work(
                self.s.parts.places[here], self.me.assistants[here], cargo
            )
            value, coins = value + gained, coins + more
        elif here == ARSENAL and coins > 1:
            value, coins = value + self.quick(), coins - 1
        best = NEVER
        for to, canal in self.s.chart.canals[here].items():
            if canal.price <= coins and to not in route:
                best = max(best, self.sailing(route, to, coins, cargo, depth, canal.price))
        return value + best

    def sailing(
        self, route: tuple[str, ...], to: str, coins: int, cargo: Cubes, depth: int, price: int
    ) -> float:
        """The best that comes of taking this canal."""
        value = -price * self.worth["coin"]
        owner = self.s.bridges.get(self.s.chart.canals[route[-1]][to].id)
        if owner is not None:
            value += self.worth["coin" if owner == self.seat else "intrigue"]
        best = self.docking(to, cargo)
        if depth > 1:
            best = max(best, self.passing((*route, to), coins - price, cargo, depth - 1))
        return value + best

    def setting_out(self, coins: int) -> float:
        """What the gondola can gain this turn."""
        here, cargo = self.s.moored[self.boat], self.s.cargo[self.boat]
        ways = self.s.chart.canals[here]
        best = max(self.sailing((here,), to, coins, cargo, REACH, 0) for to in ways)
        return max(best, self.flying()) - self.promise(here, cargo)

    def flying(self) -> float:
        if not self.me.contraptions:
            return NEVER
        here, cargo = self.s.moored[self.boat], self.s.cargo[self.boat]
        return max(self.docking(to, cargo) for to in self.s.chart.sites if to != here) - FLIGHT


def _begin(s: State, asked: Begin, legal: Sequence[Any]) -> Any:
    view = Outlook(s, asked.seat)
    for verb, card in legal:
        effects = s.parts.influence[card].effects if verb == "play" else ()
        if effects and _worth_playing(view, effects):
            return verb, card

    def merit(choice: tuple[str, str]) -> float:
        view.steer(asked.boat(choice[1]))
        price = STAY_PRICE * (view.boat == view.me.pilot)
        return view.setting_out(view.me.coins - price) - price * view.worth["coin"]

    boardings = [choice for choice in legal if choice[0] == "board"]
    return max(boardings, key=merit) if len(boardings) > 1 else boardings[0]


def _worth_playing(view: Outlook, effects: Effects) -> bool:
    s, (term, args, _) = view.s, effects[0]
    if term == "shift":
        holds = both_holds(s, view.boat), s.cargo[view.boat], s.cargo[SISTER[view.boat]]
        gaps = ([_missing(mission, hold) for hold in holds] for mission, *_ in view.missions)
        return any(one and other and not both for both, one, other in gaps)
    if term == "lose" and args[0] == "intrigue" and view.left:
        return bool(view.me.intrigue >= args[1])
    return view.price(_goods(effects)) > 0


def _sail(s: State, asked: Sail, legal: Sequence[Any]) -> Any:
    if SWAP in legal and not s.aboard:
        return SWAP
    view, route = Outlook(s, asked.seat), s.route.places
    cargo, depth = s.cargo[view.boat], max(1, REACH + 1 - len(route))

    def merit(move: tuple[str, str]) -> float:
        if move[0] != "sail":
            return view.flying() if move == FLY else NEVER
        price = 0 if asked.first else s.chart.canals[route[-1]][move[1]].price
        return view.sailing(route, move[1], view.me.coins, cargo, depth, price)

    return max(legal, key=merit)


def _arrive(s: State, asked: Arrive, legal: Sequence[Any]) -> Any:
    view, route = Outlook(s, asked.seat), s.route.places
    cargo, depth = s.cargo[view.boat], max(1, REACH + 1 - len(route))
    onward = view.passing(route, view.me.coins, cargo, depth)
    return "pass" if onward > view.docking(route[-1], cargo) else "dock"


def _land(s: State, asked: Land, legal: Sequence[Any]) -> Any:
    view = Outlook(s, asked.seat)
    return max(legal, key=lambda place: view.docking(place, s.cargo[view.boat]))


def _work(s: State, asked: Work, legal: Sequence[Any]) -> Any:
    if ADVANCE in legal:
        return ADVANCE
    spaces = s.place(asked.tile).spaces[asked.lowest - 1 : asked.reach(s)]
    if ALL in legal and all(effects[0].term != "trade" for effects in spaces):
        return ALL
    usable = [space for space in legal if isinstance(space, int)]
    for space in usable:
        effects = s.place(asked.tile).spaces[space - 1]
        if effects[0].term != "trade" or _worth_trading(s, asked.seat, effects):
            return space
    return DONE if DONE in legal else usable[0]


def _worth_trading(s: State, seat: int, effects: Effects) -> bool:
    view = Outlook(s, seat)
    value, here, cargo = view.price(_goods(effects)), s.route.places[-1], s.cargo[view.boat]
    amount, price, gains = effects[0].args if effects[0].term == "trade" else (0, "", effects)
    if gains[0].term == "lose" and not view.me.intrigue:
        return False
    if price == "any" and gains[0].term != "pick":
        value -= amount * _loss(view, here, cargo)
    return bool(value > 0)


def _loss(view: Outlook, here: str, cargo: Cubes) -> float:
    """What giving up the least useful cube costs."""
    lighter = (plus(cargo, cube, -1) for cube, has in zip(CUBES, cargo, strict=True) if has)
    return view.promise(here, cargo) - max((view.promise(here, c) for c in lighter), default=0)


def _communal(s: State, asked: Communal, legal: Sequence[Any]) -> Any:
    return legal[0] if not asked.left or _worth_trading(s, asked.seat, asked.effects(s)) else DONE


def _special(s: State, asked: Special, legal: Sequence[Any]) -> Any:
    if VISIT in legal:
        return VISIT
    view = Outlook(s, asked.seat)
    spare = _loss(view, asked.place, s.cargo[view.boat]) < FIGURE_POINTS
    return QUICK if (view.quick() > 0 if asked.place == ARSENAL else spare) else DONE


def _cube(s: State, asked: PickCube | GiveCube, legal: Sequence[Any]) -> Any:
    view, boat = Outlook(s, asked.seat), asked.cause.boat
    change, here = 1 if isinstance(asked, PickCube) else -1, s.whereabouts(boat)
    return max(legal, key=lambda cube: view.promise(here, plus(s.cargo[boat], cube, change)))


def _shift(s: State, asked: Shift, legal: Sequence[Any]) -> Any:
    """Gather what the nearest mission needs in the gondola that moves next."""
    view, boat = Outlook(s, asked.seat), asked.cause.boat
    both, at = both_holds(s, boat), len(asked.kept)
    numbers = [number for number in legal if isinstance(number, int)]
    if not view.missions:
        return DONE if DONE in legal else numbers[0]
    mission = min((target[0] for target in view.missions), key=lambda m: _missing(m, both))
    wanted = mission.cubes[at] if s.route.boat else both[at] - mission.cubes[at]
    return min(numbers, key=lambda number: abs(number - wanted))


def _deliver(s: State, asked: Deliver, legal: Sequence[Any]) -> Any:
    def merit(delivery: tuple[str, str]) -> float:
        if delivery == SKIP:
            return NEVER
        cubes, scrolls = owed(s.mission(delivery[0]), delivery[1])
        return s.mission(delivery[0]).points - 0.5 * sum(cubes) - scrolls

    return max(legal, key=merit)


def _mission(s: State, asked: Keep | Return, legal: Sequence[Any]) -> Any:
    both = both_holds(s, s.active(asked.seat))

    def merit(card: str) -> float:
        return s.mission(card).points - 2.5 * _missing(s.mission(card), both)

    return max(legal, key=merit) if isinstance(asked, Keep) else min(legal, key=merit)


def _building(s: State, asked: Moor | Train, legal: Sequence[Any]) -> Any:
    view = Outlook(s, asked.seat)

    def merit(tile: str) -> float:
        if tile == DONE:
            return NEVER
        reach = view.me.assistants.get(tile, 1) + 1
        value, _, cargo = view.work(s.place(tile), reach, EMPTY)
        return value + view.promise(tile, cargo)

    return max(legal, key=merit)


def _bridge(s: State, asked: Build, legal: Sequence[Any]) -> Any:
    crew = s.players[asked.seat].assistants
    return max(legal, key=lambda canal: sum(crew.get(end, 0) for end in s.chart.ends[canal]))


def _meeting(s: State, asked: Meeting, legal: Sequence[Any]) -> Any:
    """A scroll cancels intrigue at the end anyway, so it is kept if a mission needs it."""
    player = s.players[asked.seat]
    needed = max((s.mission(card).scrolls for card in player.hand), default=0)
    return "intrigue" if player.scrolls <= needed else "scroll"


RULES_OF_THUMB: dict[type, Callable[[State, Any, Sequence[Any]], Any]] = {
    Begin: _begin, Sail: _sail, Arrive: _arrive, Land: _land, Work: _work, Communal: _communal,
    Special: _special, PickCube: _cube, GiveCube: _cube, Shift: _shift, Deliver: _deliver,
    Keep: _mission, Return: _mission, Moor: _building, Train: _building, Build: _bridge,
    Meeting: _meeting, Slot: lambda s, asked, legal: legal[0],
}  # fmt: skip


def easy(s: State, asked: Decision[State, Any], legal: Sequence[Any], dice: Dice) -> Any:
    thumb = RULES_OF_THUMB.get(type(asked))
    return thumb(s, asked, legal) if thumb else dice.pick(legal)


ARREST = 45  # what being arrested costs, in VP


def judge(s: State, seat: int) -> float:
    """The VP that the seat is heading for; in a solo game, less the Doge's."""
    value: float = s.points["points"][seat] - s.doge.points
    if s.outcome:
        return value - ARREST * (seat in s.arrested)
    view, me = Outlook(s, seat), s.players[seat]
    senior, rate = seniors(me)
    value += FIGURE_POINTS * (me.contraptions + 0.7 * (s.da_vinci == seat))
    value += (1 - 0.5 * view.future) * council_rank(s, me.council)[0] + senior * rate
    value += me.coins / COINS_PER_POINT - sum(doge_bonus(s)) * s.solo
    pair = (view.boat, SISTER[view.boat])
    less, more = sorted(view.promise(s.whereabouts(boat), s.cargo[boat]) for boat in pair)
    growth = 0.12 * min(view.left, 8) * (sum(me.assistants.values()) + 2 * len(me.perks))
    stock = 0.15 * min(me.coins, 8) + 1.2 * len(me.cards) + 2.5 * len(me.hand) + 0.8 * me.council
    danger = min(1, max(0, 0.6 + heat(s, seat) / (1.5 + 1.2 * view.left)))
    value -= ARREST * danger * (1 - 0.45 * view.future)
    return value + more + 0.6 * less + growth + view.future * (stock + 1.5 * (s.admiral == seat))
