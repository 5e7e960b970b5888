"""How the strong bot and the hints judge a position.

Green is worth as many red points as there are scorings to come. Cards, workers, marble and
effects are priced in actions, and an action in the green that it typically leads to.
"""

from __future__ import annotations

from gamekit.core import Effort

from ..rules.effects import new_crops
from ..rules.parts import HEXAGON, KIND_OF, KINDS, ROUNDS
from ..rules.paying import COST
from ..rules.placing import zone_points
from ..rules.state import State
from .habits import EFFECT

EFFORT = Effort(work=100, caution=0.1)
GREEN_PER_ACTION = 0.9
CARD = 0.27  # these four are in actions
WORKER = 0.5
MARBLE = 0.85
YIELD = 0.65
RAISED = {"quarry": ("marble", MARBLE), "village": ("worker", WORKER), "wagon": ("yield", YIELD)}
FLAT = {"castle": 2.6, "inn": 1.3, "farm": 0}
BEGUN = {(2, 1): 1.0, (3, 1): 1.3, (3, 2): 3.0}  # green for a zone, by its size and spaces covered


class Outlook:
    """What one seat's prospects are worth just now, in red points."""

    def __init__(self, s: State, seat: int) -> None:
        self.s = s
        self.seat = seat
        self.player = s.players[seat]
        self.region = s.region(seat)
        self.clock = min([len(player.stacks) for player in s.players])  # tiles until the end
        self.action = GREEN_PER_ACTION * self.scorings(2.5)

    def scorings(self, tiles: float) -> float:
        """How often green will count, if it is earned while about that many tiles are taken."""
        after = ROUNDS - self.s.round
        in_round = self.clock - self.s.stack_size * after + (0.3 if after else 0.7)
        return 0 if self.s.ending == "last-lap" else after + min(1, max(0, in_round) / tiles)

    def zone(self, space: int) -> tuple[int, int]:
        """The size of the space's zone, and how much of it is covered."""
        zone = self.region.zone[space]
        tiles = self.player.tiles
        return len(zone), sum([member in tiles for member in zone])

    def begun(self) -> float:
        """Zones and colours that are partly covered, and the kinds that are within reach."""
        s = self.s
        green = 0.0
        for kind, spaces in self.region.of_kind.items():
            built = [space for space in spaces if space in self.player.tiles]
            if len(built) == len(spaces):
                continue
            for size, done in map(self.zone, built):
                green += BEGUN.get((size, done), 0) / done
            for bonus in s.parts.colour_bonus[kind][s.colours_taken[kind] :][:1]:
                green += 0.7 * bonus * (len(built) / len(spaces)) ** 2
            if s.open_spaces(self.seat, kind):
                green += 0.1 * (2 + EFFECT[kind]) * min(1, self.clock / self.s.stack_size)
        return self.scorings(5) * green

    def actions_from(self, kind: str) -> float:
        if kind in RAISED:
            bonus, each = RAISED[kind]
            return each * (1 + self.player.bonus.count(bonus))
        if kind == "monastery":
            return int(self.s.options["monastery_cards"]) * CARD
        return 0.7 + 0.12 * self.clock if kind == "city" else FLAT[kind]

    def green_from(self, tile: str, space: int) -> float:
        size, done = self.zone(space)
        green = BEGUN.get((size, done + 1), zone_points(self.s, size)) - BEGUN.get((size, done), 0)
        if self.region.kind[space] == "farm":
            green += 1 if tile == HEXAGON else len(new_crops(self.s, self.seat, space, tile))
        return green + 0.4  # a step towards the colour bonus

    def placing(self, item: str) -> float:
        """What the item would bring on its best space, less the action and the payment."""
        best = 0.0
        for kind in KINDS if item == HEXAGON else (KIND_OF[item],):
            spaces = self.s.open_spaces(self.seat, kind)
            if spaces:
                green = max([self.green_from(item, space) for space in spaces])
                matching = min(COST, self.player.hand.count(kind))
                lacking = max(0, COST - self.player.units(kind))
                cost = 1 + CARD * matching + WORKER * (COST - matching) + 0.3 * lacking
                gain = self.scorings(1.5) * green + self.action * (self.actions_from(kind) - cost)
                best = max(best, gain)
        return best

    def storage(self) -> float:
        """The stored items, and the pick of the display if there is room for it."""
        values = sorted(map(self.placing, self.player.storage), reverse=True)
        leftover = float(self.clock < 2)
        worth = sum([max(0.9 * 0.8**at * value, leftover) for at, value in enumerate(values)])
        if len(values) < self.player.capacity:
            worth += 0.27 * max(map(self.placing, filter(None, self.s.display)), default=0)
        return worth

    def supplies(self) -> float:
        player = self.player
        cards = len(self.player.hand)
        useful = (min(cards, 7) + min(cards, 14)) / 2
        actions = MARBLE * player.marble + WORKER * player.workers + CARD * useful
        ending = max(0, 1 - self.clock / 3)
        rate: int = self.s.options["cards_per_point"]
        leftovers = player.marble + player.workers + min(cards, 18) / rate
        return (1 - ending) * self.action * actions + ending * leftovers

    def bonuses(self) -> float:
        """The actions that bonus tiles will yet save, at the average worth of one."""
        player = self.player
        share = self.clock / (ROUNDS * self.s.stack_size)
        extra = player.bonus.count("cards")
        base = int(self.s.options["draw_base"])
        roomier = 0.04 if "storage" in player.bonus else 0
        actions = self.clock * (0.8 * extra / (base + extra) + roomier)
        for kind, (bonus, each) in RAISED.items():
            copies = player.bonus.count(bonus)
            if copies:
                empty = sum([space not in player.tiles for space in self.region.of_kind[kind]])
                actions += 0.8 * copies * each * empty * share**0.5
        return actions * GREEN_PER_ACTION * (0.6 + 1.4 * share)


def judge(s: State, seat: int) -> float:
    """An estimate of the final red score, less what everyone can still expect to earn."""
    red = s.points["red"][seat]
    if s.outcome or not s.revealed:
        return red
    me = Outlook(s, seat)
    banked = red + (ROUNDS + 1 - s.round) * s.points["green"][seat]
    return banked + me.storage() + me.begun() + me.supplies() + me.bonuses()
