"""Phase 2: placing workers, and passing."""

from __future__ import annotations

from functools import lru_cache

from gamekit.core import Decision, Refusal, count, refuse, step

from . import mistakes
from .parts import ROAD, SPECIALS, STABLE_SLOTS, WORKERLESS, Place
from .state import State, key

BEFORE_THE_BRIDGE = ("castle", *SPECIALS)
ALWAYS_OPEN = frozenset(BEFORE_THE_BRIDGE) - {"stables"}
WITH_SLOTS = frozenset(("castle", "stables", "inn"))
DEAREST = 5  # for a worker, when four players have passed
PRICES = {
    "place.cost": "{who} pays the stock {0:# denier} and sends a worker to {1}.",
    "place.own-building": "{who} owns {1}, so sending a worker there costs {0:# denier}.",
    "place.inn-discount": "{who} is the inn's guest, and pays {0:# denier} for a worker at {1}.",
    "two.cost": "The only rival has passed, so {who} pays {0:# denier} for a worker at {1}.",
}
TAKEN = refuse("place.targets", "A worker is already there, and a building takes only one.")
EMPTY = refuse("place.targets", "Nothing has been built there yet.")
NO_WORK = refuse("place.targets", "Residences and prestige buildings take no workers.")
NO_STABLES = refuse("two.order", "The stables are closed in a two-player game.")
WRONG_CIRCLE = refuse("place.inn", "Workers enter the inn by its left circle only.")
TOO_DEAR = "That costs {0} deniers, as {1:# player has|players have} passed. You have {2}."
NO_DISCOUNT_YET = " The inn's discount starts only next turn."
NO_MONEY = refuse("place.cost", "Every worker costs deniers, and you have none. You must pass.")
NO_WORKER = refuse("place.pass", "You have no worker left, so you must pass.")


def price(s: State, seat: int, place: Place) -> tuple[int, str]:
    """What a placement costs, and the rule that says so."""
    if place in s.owners and s.owners[place] == seat:
        return 1, "place.own-building"
    if s.guest == seat:
        return 1, "place.inn-discount"
    if s.bridge and len(s.players) == 2:
        return 3, "two.cost"
    return 1 + len(s.bridge), "place.cost"


def places(s: State) -> tuple[Place, ...]:
    """Every building, and the first empty space."""
    return _places(tuple(s.road))


@lru_cache(maxsize=256)
def _places(built: tuple[int, ...]) -> tuple[Place, ...]:
    site = [space for space in ROAD if space not in built][:1]
    return *BEFORE_THE_BRIDGE, "inn-right", *sorted([*built, *site])


def closed(s: State, seat: int, place: Place) -> Refusal | None:
    """Why the seat's worker cannot stand there, whatever the price."""
    if place in s.workers:
        return _crowded(s, seat, place) if place in WITH_SLOTS else TAKEN
    if place in s.owners:
        return NO_WORK if s.tiles[s.road[place]].kind in WORKERLESS else None
    if place in s.road or place in ALWAYS_OPEN:
        return None
    if place == "stables":
        return NO_STABLES if len(s.players) == 2 else None
    return WRONG_CIRCLE if place == "inn-right" else EMPTY


def _crowded(s: State, seat: int, place: Place) -> Refusal | None:
    there = s.workers[place]
    if place == "castle":
        text = "You already have a worker there, who can deliver any number of batches."
        return refuse("place.castle", text) if seat in there else None
    if place == "stables":
        if seat in there:
            return refuse("place.stables", "You already have a worker in the stables.")
        full = len(there) == STABLE_SLOTS
        return (
            refuse("place.stables", "All three slots of the stables are taken.") if full else None
        )
    return refuse("place.inn", "The inn's left circle is taken.")


def arrive(s: State, seat: int, place: Place) -> None:
    """Stand a worker on a place, from the hand or from the gate."""
    there = s.workers[place] = (*s.workers.get(place, ()), seat)
    if isinstance(place, int):
        owner = s.owners.get(place, seat)
        if owner != seat:
            text, marks = "{who} owns that building, and scores 1 point.", (f"points:{owner}",)
            s.score(owner, 1, "place.owner-point", text, marks=marks)
        if place > s.provost:
            text = "It lies beyond the provost, so it will work only if he comes that far."
            s.say("place.speculative", text, seat=seat)
    elif place in ("castle", "stables"):
        text = "{who}'s worker takes slot {0} of the {1}."
        s.say(f"place.{place}", text, len(there), place, seat=seat, marks=(key(place),))
    elif place == "inn":
        s.say("place.inn", "The worker waits on the left circle. No discount yet.", seat=seat)


def place_label(s: State, place: Place) -> str:
    if isinstance(place, int):
        return s.name_of(place).removeprefix("the ").capitalize()
    return "Inn, right circle" if place == "inn-right" else SPECIALS.get(place, place).capitalize()


def next_go(s: State, skip: int = 0) -> None:
    """Ask the mover, or with `skip` the next player, leaving out those who have passed."""
    at = s.order.index(s.mover) + skip
    for seat in s.order[at:] + s.order[:at]:
        if seat not in s.bridge:
            s.mover = seat
            s.then(PlaceWorker(seat), step(next_go, 1))
            return
    s.say("place.order", "Everyone has passed, so no more workers are placed.", marks=("bridge",))


class PlaceWorker(Decision[State, Place]):
    rule = "place.order"

    def prompt(self, s: State) -> str:
        cost = count(price(s, self.seat, "castle")[0], "denier")
        return f"Place a worker for {cost}, or pass for the rest of this turn."

    def options(self, s: State) -> tuple[Place, ...]:
        return *places(s), "pass"

    def objection(self, s: State, place: Place) -> Refusal | None:
        player = s.players[self.seat]
        purse = player.goods["deniers"]
        if not (player.workers and purse):
            return None if place == "pass" else NO_MONEY if player.workers else NO_WORKER
        # Every place is asked about at every go, and most are vacant and have no owner.
        if place in s.workers or place in s.owners or not (place in s.road or place in ALWAYS_OPEN):
            if place == "pass":
                return None
            if refusal := closed(s, self.seat, place):
                return refusal
        if purse >= DEAREST or not s.bridge:
            return None
        cost, rule = price(s, self.seat, place)
        if cost <= purse:
            return None
        text = TOO_DEAR + NO_DISCOUNT_YET if self.seat in s.workers.get("inn", ()) else TOO_DEAR
        return refuse(rule, text, cost, len(s.bridge), purse)

    def apply(self, s: State, place: Place) -> None:
        seat, player = self.seat, s.players[self.seat]
        if place == "pass":
            cross_the_bridge(s, seat)
            return
        cost, rule = price(s, seat, place)
        player.goods["deniers"] -= cost
        player.workers -= 1
        marks = (key(place), f"deniers:{seat}")
        s.say(rule, PRICES[rule], cost, s.name_of(place), seat=seat, marks=marks)
        arrive(s, seat, place)

    def notation(self, place: Place) -> str:
        return "pass" if place == "pass" else f"place {place}"

    def label(self, s: State, place: Place) -> str:
        if place == "pass":
            return "Pass" if s.bridge else "Pass, and take 1 denier"
        own = isinstance(place, int) and s.owners.get(place) == self.seat
        return place_label(s, place) + " (yours: 1 denier)" * own

    def target(self, s: State, place: Place) -> str:
        return "bridge" if place == "pass" else key(place)

    def warning(self, s: State, place: Place) -> Refusal | None:
        if place == "pass":
            return mistakes.in_passing(s, self.seat)
        return mistakes.in_placing(s, self.seat, place)


def cross_the_bridge(s: State, seat: int) -> None:
    s.bridge.append(seat)
    text = "{who} passes, and takes slot {0} of the bridge."
    s.say("place.pass", text, len(s.bridge), seat=seat, marks=("bridge",))
    if len(s.bridge) == 1:
        s.players[seat].goods["deniers"] += 1
        text = "{who} is the first to pass, and gains 1 denier."
        s.say("place.first-pass", text, seat=seat, marks=(f"deniers:{seat}",))
