"""What cargo, routes and a whole table are worth to one seat, in VP. Both bots use it."""

from __future__ import annotations

from functools import lru_cache

from gamekit.core.effects import Effects

from ..rules.cargo import plus
from ..rules.ending import EXTRA_ROUNDS, SHORT_TRIGGER
from ..rules.parts import ARSENAL, EMPTY, SISTER, TOP, Cubes, Mission, Place
from ..rules.scoring import council_rank, doge_bonus, seniors
from ..rules.state import State
from ..rules.vocabulary import CUBES

REACH = 4  # canals looked ahead
PROMISE = (0.62, 0.38, 0.22, 0.1)  # the share of a mission's worth, by the items still missing
FLIGHT = 3.0  # what a flight must gain to be worth its contraption
ARREST = 45  # what being arrested costs, in VP
NEVER = -99.0

Goods = tuple[tuple[str, float], ...]


def heat(s: State, seat: int) -> int:
    """By how much the seat would have the most intrigue if the game ended now."""
    rate = s.numbers.intrigue_per_scroll
    net = [p.intrigue - rate * p.scrolls - (s.admiral == at) for at, p in enumerate(s.players)]
    mine = net.pop(seat)
    return mine - max(0, *net, s.smugglers.intrigue * s.smuggled, s.doge.intrigue)


def rounds_left(s: State) -> int:
    """Whole rounds after this one: known, or a guess."""
    usual = SHORT_TRIGGER + EXTRA_ROUNDS if s.options["short"] else 14
    return s.last_round - s.round if s.last_round else max(3, usual - s.round)


@lru_cache(maxsize=512)
def goods_of(effects: Effects) -> Goods:
    """What some effects bring, roughly, by the names that `Outlook.worth` prices."""
    goods: list[tuple[str, float]] = []
    for term, args, _ in effects:
        if term in ("gain", "per", "load", "lose"):
            goods.append((args[0], -args[1] if term == "lose" else args[1]))
        elif term == "trade":
            goods += [(args[1], -args[0]), *goods_of(args[2])]
        elif term == "mission":
            goods.append((term, 1))
        else:
            goods.append(("any" if term == "pick" else term, args[0] if args else 1))
    return tuple(goods)


@lru_cache(maxsize=512)
def _ladder(place: Place, reach: int) -> tuple[Cubes, int, Goods]:
    """The cubes and coins that an assistant is sure to bring, and everything else."""
    cubes = EMPTY
    coins = 0
    others = []
    for effects in place.spaces[:reach]:
        for good, amount in goods_of(effects):
            if good in CUBES:
                cubes = plus(cubes, good, int(amount))
            elif good == "coin" and effects[0].term != "trade":
                coins += int(amount)
            else:
                others.append((good, amount))
    return cubes, coins, tuple(others)


def cubes_short(mission: Mission, cargo: Cubes) -> int:
    (a, b, c) = mission.cubes
    (x, y, z) = cargo
    return (a - x if a > x else 0) + (b - y if b > y else 0) + (c - z if c > z else 0)


class Outlook:
    """What things are worth to one seat now, in VP, and the best that a route can do."""

    def __init__(self, s: State, seat: int) -> None:
        self.s = s
        self.seat = seat
        self.me = s.players[seat]
        me = self.me
        self.left = rounds_left(s)
        danger = heat(s, seat)
        self.future = future = min(1.0, self.left / 4)
        if danger >= -1:
            risk = 3.0
        elif danger >= -3:
            risk = 1.2
        else:
            risk = 0.3
        if s.last_round:
            risk *= 2.5
        room = bool(s.deck) and len(me.hand) < s.numbers.most_missions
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
        self.boat = boat
        self.shut = self.s.moored.get(SISTER[boat])

    def price(self, goods: Goods) -> float:
        worth = self.worth
        return sum([worth.get(good, 0) * amount for good, amount in goods])

    def promise(self, place: str, cargo: Cubes, done: Mission | None = None) -> float:
        """What a cargo is worth to a gondola that lies at that place."""
        best = 0.0
        fares = self.s.chart.fares.get(place, {})
        for mission, to, worth, lacking in self.missions:
            missing = max(0, cubes_short(mission, cargo) + lacking)
            if mission is not done and missing < len(PROMISE):
                best = max(best, worth * PROMISE[missing] - (0 if missing else 0.3 * fares[to]))
        return (best + 0.3 * min(self.s.numbers.most_cubes, sum(cargo))) * min(1, self.left / 2)

    def work(self, place: Place, reach: int, cargo: Cubes) -> tuple[float, int, Cubes]:
        (a, b, c), coins, others = _ladder(place, reach)
        value = coins * self.worth["coin"] + (self.price(others) if others else 0)
        return value, coins, (cargo[0] + a, cargo[1] + b, cargo[2] + c)

    def docking(self, here: str, cargo: Cubes) -> float:
        s = self.s
        place = self.s.parts.places[here]
        done = None
        value = -0.4 * len(self.queues.get(here, ()))
        for mission, to, worth, lacking in self.missions:
            shut = to == ARSENAL and here == self.shut
            if to == here and not (done or shut) and cubes_short(mission, cargo) + lacking <= 0:
                value = value + worth
                done = mission
                cargo = tuple(max(0, a - b) for a, b in zip(cargo, mission.cubes, strict=True))
        if here == self.shut:
            pass
        elif place.kind == "civic":
            reach = self.me.assistants.get(here, 0)
            gained, _, cargo = self.work(place, min(TOP, reach + 1), cargo)
            value += gained + (0.3 + self.future * (0.7 + 0.3 * reach) if reach < TOP else 0)
        elif place.kind == "communal":
            value += self._communal(place)
        elif here == ARSENAL:
            value += max(0, self.quick()) - (
                1.2 * self.worth["intrigue"] if s.admiral != self.seat else 0
            )
        else:
            value += 2 * self.worth["train"] + (
                s.figure_points + self.future if s.da_vinci != self.seat else 0
            )
        return value + self.promise(here, cargo, done)

    def _communal(self, place: Place) -> float:
        value = max(0, self.price(goods_of(place.extra)))
        mine = self.me.intrigue
        for effect in place.effect:
            times = 1
            if effect.term == "per":
                rivals = self.s.rival_intrigue(self.seat)
                calmer = effect.args[2] == "calmer"
                times = sum(theirs < mine if calmer else theirs > mine for theirs in rivals)
            value += times * self.price(goods_of((effect,)))
        return value

    def quick(self) -> float:
        worth = self.worth
        return worth["council"] - worth["coin"] - (worth["intrigue"] if self.me.intrigue else 0)

    def passing(self, route: tuple[str, ...], coins: int, cargo: Cubes, depth: int) -> float:
        here = route[-1]
        value = 0.0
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
            value = value + gained
            coins = coins + more
        elif here == ARSENAL and coins > 1:
            value = value + self.quick()
            coins = coins - 1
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
        if owner == self.seat:
            value += self.worth["coin"] * self.s.numbers.bridge_coins
        elif owner is not None:
            value += self.worth["intrigue"] * self.s.numbers.bridge_intrigue
        best = self.docking(to, cargo)
        if depth > 1:
            best = max(best, self.passing((*route, to), coins - price, cargo, depth - 1))
        return value + best

    def setting_out(self, coins: int) -> float:
        """What the gondola can gain this turn."""
        here = self.s.moored[self.boat]
        cargo = self.s.cargo[self.boat]
        ways = self.s.chart.canals[here]
        best = max(self.sailing((here,), to, coins, cargo, REACH, 0) for to in ways)
        return max(best, self.flying()) - self.promise(here, cargo)

    def flying(self) -> float:
        if not self.me.contraptions:
            return NEVER
        here = self.s.moored[self.boat]
        cargo = self.s.cargo[self.boat]
        return max(self.docking(to, cargo) for to in self.s.chart.sites if to != here) - FLIGHT


def judge(s: State, seat: int) -> float:
    """The VP that the seat is heading for; in a solo game, less the Doge's."""
    value: float = s.points["points"][seat] - s.doge.points
    if s.outcome:
        return value - (ARREST if seat in s.arrested else 0)
    view = Outlook(s, seat)
    me = s.players[seat]
    senior, rate = seniors(s, seat)
    value += s.figure_points * (me.contraptions + (0.7 if s.da_vinci == seat else 0))
    value += (1 - 0.5 * view.future) * council_rank(s, me.council).vp + senior * rate
    value += me.coins / s.numbers.coins_per_vp - sum(doge_bonus(s)) * s.solo
    pair = (view.boat, SISTER[view.boat])
    less, more = sorted(view.promise(s.whereabouts(boat), s.cargo[boat]) for boat in pair)
    growth = 0.12 * min(view.left, 8) * (sum(me.assistants.values()) + 2 * len(me.perks))
    stock = 0.15 * min(me.coins, 8) + 1.2 * len(me.cards) + 2.5 * len(me.hand) + 0.8 * me.council
    danger = min(1, max(0, 0.6 + heat(s, seat) / (1.5 + 1.2 * view.left)))
    value -= ARREST * danger * (1 - 0.45 * view.future)
    return (
        value
        + more
        + 0.6 * less
        + growth
        + view.future * (stock + (1.5 if s.admiral == seat else 0))
    )
