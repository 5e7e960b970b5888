"""How the computer judges Caylus. Every value is in prestige points."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from gamekit.core import Decision, Dice

from ..rules.building import ChooseTile, Convert
from ..rules.castle import Batch, Deliver
from ..rules.favours import Cell, ChooseFavour, effect_of, reach
from ..rules.goods import PLAIN, WILD, Amount, Bundle, Effect, lacking, less, most_batches
from ..rules.parts import ROAD, Place, Tile
from ..rules.paying import ChooseOffer, PayCube, TakeCube
from ..rules.placing import PlaceWorker, price
from ..rules.provost import MoveProvost
from ..rules.scoring import favours_for
from ..rules.specials import Joust, LeaveGate, StayAtInn
from ..rules.state import State
from ..rules.turn import income

FAVOUR = 3.0
CUBE = (1.7, 1.4, 1.1, 0.8, 0.5)  # the first cube of a kind, the second, and so on
SAFETY = {-1: 0.6, -2: 0.35, -3: 0.15, 0: 0.75, 1: 0.85, 2: 0.9}  # by spaces short of the provost


def turns_left(s: State) -> float:
    return max(0, s.parts.sections[-1].trigger - s.bailiff) / 1.4


class Outlook:
    """What things are worth to one seat just now."""

    def __init__(self, s: State, seat: int) -> None:
        self.s = s
        self.seat = seat
        self.goods = s.players[seat].goods
        self.turns = turns_left(s)
        self.penalty: int = s.options["penalty"]
        self.gold: float = s.options["gold_points"] + 0.2
        self.denier = max(0.25, 0.75 - 0.04 * self.goods["deniers"]) if self.turns > 1 else 0.25
        self._building: dict[Effect, float] = {}

    def unit(self, good: str, spent: bool = False) -> float:
        """One more of a good, or the last one held."""
        if good in PLAIN:
            held = min(max(0, self.goods[good] - spent), len(CUBE) - 1)
            value = CUBE[held] + 0.3 if good == "food" else CUBE[held]
            return value if self.turns > 1 else 0.6 * value
        if good in WILD:
            values = [self.unit(cube, spent) for cube in PLAIN if self.goods[cube] or not spent]
            return min(values, default=self.gold) if spent else max(values)
        return {"gold": self.gold, "points": 1.0, "deniers": self.denier}[good]

    def worth(self, bundle: Bundle, spent: bool = False) -> float:
        value = sum([number * self.unit(good, spent) for number, good in bundle])
        return value + 2 * self.penalty if spent and self._spoils_batch(bundle) else value

    def _spoils_batch(self, cost: Bundle) -> bool:
        """Would paying this leave a worker at the castle with nothing to deliver?"""
        if not cost or self.seat not in self.s.workers.get("castle", ()):
            return False
        left = self.expected.copy()
        for number, good in cost:
            left[max(PLAIN, key=left.__getitem__) if good in WILD else good] -= number
        return most_batches(left) < 1 <= most_batches(self.expected)

    @cached_property
    def expected(self) -> dict[str, int]:
        """The goods held, and those that workers short of the provost will bring."""
        s = self.s
        goods = dict(self.goods)
        for space in s.at_work(self.seat):
            effect = s.tile_at(space).effect
            if space <= s.provost and effect.produces:
                for number, good in effect.offers[0].gain:
                    goods[good] = goods.get(good, 0) + number
        return goods

    def tile(self, tile: Tile, discount: Bundle) -> float:
        rent = 0.35 if tile.effect.produces or tile.effect.builds else 0.05
        rent = rent if tile.takes_workers else 0.4 * (tile.income - (tile.kind == "prestige"))
        gain = tile.points + FAVOUR * tile.favours + rent * self.turns
        if tile.kind == "residence":
            gain += 2.5 if not self.s.residences(self.seat) and self.turns > 2 else -2
        return gain - self.worth(less(tile.cost, discount), spent=True)

    def effect(self, effect: Effect) -> float:
        if effect.builds:
            if effect not in self._building:
                self._building[effect] = self._best_tile(effect)
            return self._building[effect]
        offers = [offer for offer in effect.offers if not lacking(self.goods, offer.pay)]
        profits = [self.worth(offer.gain) - self.worth(offer.pay, spent=True) for offer in offers]
        return max([0.0, *profits])

    def _best_tile(self, effect: Effect) -> float:
        s = self.s
        kind = effect.builds
        if kind == "prestige" and not s.residences(self.seat):
            return 0
        tiles = [
            tile
            for tile in s.tiles.values()
            if tile.kind == kind
            and not lacking(self.goods, less(tile.cost, effect.discount))
            and (kind == "residence" or s.in_stock(tile))
        ]
        return max([0.0, *[self.tile(tile, effect.discount) for tile in tiles]])

    def castle(self) -> float:
        s = self.s
        section = s.open_section()
        batches = most_batches(self.expected)
        if section is None or not batches:
            return -self.penalty
        first = section.penalty if self.seat not in s.houses[section.id] else 0
        favour = FAVOUR / (1 + len(s.workers.get("castle", ())))
        return batches * (section.points - 2.2) + 0.6 * first + favour

    def place(self, place: Place) -> float:
        s = self.s
        goods = self.goods
        if isinstance(place, int):
            effect = s.tile_at(place).effect
            gap = s.provost - place
            value = self.effect(effect) * SAFETY.get(gap, float(gap > 0))
            if effect.builds and any(s.tile_at(n).effect.builds for n in s.at_work(self.seat)):
                value *= 0.3  # the same cubes would be spent twice
            feeds_a_rival = s.owners.get(place, self.seat) != self.seat
            return value - 0.4 if feeds_a_rival else value
        if place == "castle":
            return self.castle()
        if place == "joust":
            return FAVOUR + 0.5 - self.unit("cloth", True) - self.denier if goods["cloth"] else 0
        inn = 0 if s.guest == self.seat else 0.12 * min(self.turns, 3 * len(s.players))
        stables = 0.3 * s.order.index(self.seat)
        values = {"trading-post": 3 * self.denier, "guild": 0.8, "inn": inn, "stables": stables}
        return values.get(place, 0)

    def provost(self, spaces: Mapping[int, float], steps: int) -> float:
        return sum([value for space, value in spaces.items() if space <= self.s.provost + steps])

    def favour(self, cell: Cell) -> float:
        s = self.s
        line = cell[0]
        advances = reach(s, self.seat, line) > s.players[self.seat].markers[line]
        promise = {"prestige": 0.16, "building": 0.13}.get(line, 0.02) * self.turns
        value = self.effect(effect_of(s, cell))
        return value + promise if advances else value

    def batch(self, batch: Batch) -> float:
        s = self.s
        section = self.s.open_section()
        if not batch or section is None:
            return 0
        urge = 1.5 if s.players[self.seat].batches else 5
        return section.points + urge - sum([self.unit(cube, True) for cube in batch])


def _stakes(s: State, me: Outlook) -> dict[int, float]:
    """What each worker near the provost means to a seat: its own gain, or a rival's."""
    stakes = {}
    for space, seats in s.workers.items():
        if isinstance(space, int) and abs(space - s.provost) <= 3:
            own = seats[0] == me.seat
            value = (me if own else Outlook(s, seats[0])).effect(s.tile_at(space).effect)
            stakes[space] = value if own else -value / len(s.players)
    return stakes


def easy(s: State, asked: Decision[State, Any], choices: Sequence[Any], dice: Dice) -> Any:
    """Take what is worth the most now, keep a denier for the provost, and deliver batches."""
    me = Outlook(s, asked.seat)
    stakes = _stakes(s, me) if isinstance(asked, MoveProvost) else {}

    def value(choice: Any) -> Any:
        match asked:
            case PlaceWorker() if choice == "pass":
                return 0.3 if s.bridge else 0.3 + me.denier
            case PlaceWorker():
                cost = price(s, me.seat, choice)[0]
                gain = me.place(choice) - cost * me.denier
                return gain - 0.4 if cost == me.goods["deniers"] else gain
            case LeaveGate():
                return 0 if choice == "home" else me.place(choice)
            case MoveProvost():
                return me.provost(stakes, choice) - asked.price(s, choice) * (me.denier + 0.1)
            case ChooseOffer() if not isinstance(choice, str):
                return me.worth(choice.gain) - me.worth(choice.pay, spent=True)
            case ChooseTile() if choice:
                return 1 + me.tile(s.tiles[choice], asked.effect.discount)
            case Convert() if choice:
                return (-1 if choice in s.owners else 1) + choice / len(ROAD)
            case ChooseFavour():
                return me.favour(choice)
            case Deliver():
                return me.batch(choice)
            case PayCube():
                return -me.worth((Amount(1, choice),), spent=True)
            case TakeCube():
                return me.unit(choice)
            case Joust() | StayAtInn():
                return float(choice in ("joust", "stay"))
        return 0

    return dice.best(choices, value, noise=0.15)


def _holdings(goods: Mapping[str, int], gold_points: int, life: float) -> float:
    """Between what goods score at the end (`life` 0) and what they can still be used for (1)."""
    cubes = sum(goods[cube] for cube in PLAIN)
    in_use = sum(sum(CUBE[: goods[cube]]) + 0.4 * max(0, goods[cube] - 5) for cube in PLAIN)
    in_use += 0.3 * goods["deniers"] + 0.3 * min(goods["deniers"], 8)
    at_end = cubes / 3 + goods["deniers"] / 4
    return gold_points * goods["gold"] + life * 0.8 * in_use + (1 - life) * at_end


def judge(s: State, seat: int) -> float:
    """An estimate of the final score, less what everyone can still expect to earn."""
    player = s.players[seat]
    points = float(s.points["points"][seat])
    if s.outcome:
        return points
    me = Outlook(s, seat)
    life = min(1, me.turns / 3)
    points += _holdings(player.goods, s.options["gold_points"], life)
    crafts = sum(s.tile_at(space).takes_workers for space in s.owned(seat))
    rents: int = income(s, seat) - s.options["income"]
    points += me.turns * (0.2 * crafts + 0.4 * rents)
    points += life * (0.4 * sum(player.markers.values()) + (s.guest == seat))
    for section in s.parts.sections[s.scored :]:
        houses = s.houses[section.id].count(seat)
        near = 1 if s.bailiff + 2 >= section.trigger or not s.room(section) else 0.5
        points += FAVOUR * favours_for(section, houses) if houses else -near * section.penalty
    placed = [place for place, seats in s.workers.items() if seat in seats]
    return points + 0.8 * sum(me.place(place) for place in placed)
