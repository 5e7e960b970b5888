"""Phase 2: placing workers, and passing."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, count, refuse, step

from . import mistakes
from .parts import BEFORE_THE_BRIDGE, STABLE_SLOTS, Place
from .state import State, key

LOWEST_PRICE = 1
PRICE_FOR_TWO = 3  # once the only rival has passed
OWNER_POINTS = 1
FIRST_PASS_DENIERS = 1
PAYMENTS = {
    "place.cost": "{who} pays the supply {price:# denier} and sends a worker to {place}.",
    "place.own-building": "{who} owns {place}, so sending a worker there costs {price:# denier}.",
    "place.inn-discount": (
        "{who} is the inn's guest, and pays {price:# denier} for a worker at {place}."
    ),
    "two.cost": (
        "The only rival has passed, so {who} pays {price:# denier} for a worker at {place}."
    ),
}


def place_workers(s: State) -> None:
    """Go round in turn order from the mover, leaving out those who have passed."""
    _ask_from(s, s.order.index(s.mover))


def next_go(s: State) -> None:
    _ask_from(s, s.order.index(s.mover) + 1)


def _ask_from(s: State, position: int) -> None:
    for seat in s.order[position:] + s.order[:position]:
        if seat not in s.bridge:
            s.mover = seat
            s.then(PlaceWorker(seat), step(next_go))
            return
    s.say("place.order", "Everyone has passed, so no more workers are placed.", marks=("bridge",))


class PlaceWorker(Decision[State, Place]):
    rule = "place.order"

    def prompt(self, s: State) -> str:
        usual, _ = price(s, self.seat, "castle")
        return f"Place a worker for {count(usual, 'denier')}, or pass for the rest of this turn."

    def options(self, s: State) -> list[Place]:
        return [*places(s), "pass"]

    def objection(self, s: State, place: Place) -> Refusal | None:
        if place == "pass":
            return None
        player = s.players[self.seat]
        if not player.workers:
            return refuse("place.pass", "You have no worker left, so you must pass.")
        if not player.goods["deniers"]:
            text = "Every worker costs deniers, and you have none. You must pass."
            return refuse("place.cost", text)
        return closed(s, self.seat, place) or too_dear(s, self.seat, place)

    def apply(self, s: State, place: Place) -> None:
        if place == "pass":
            cross_the_bridge(s, self.seat)
        else:
            pay_for_worker(s, self.seat, place)
            arrive(s, self.seat, place)

    def notation(self, place: Place) -> str:
        return "pass" if place == "pass" else f"place {place}"

    def label(self, s: State, place: Place) -> str:
        if place == "pass":
            return "Pass" if s.bridge else "Pass, and take 1 denier"
        if place in s.owned(self.seat):
            return f"{place_label(s, place)} (yours: 1 denier)"
        return place_label(s, place)

    def target(self, s: State, place: Place) -> str:
        return "bridge" if place == "pass" else key(place)

    def warning(self, s: State, place: Place) -> Refusal | None:
        if place == "pass":
            return mistakes.in_passing(s, self.seat)
        return mistakes.in_placing(s, self.seat, place)


def cross_the_bridge(s: State, seat: int) -> None:
    """Pass: take the lowest free slot of the bridge. The first to do so gains a denier."""
    s.bridge.append(seat)
    text = "{who} passes, and takes slot {slot} of the bridge."
    s.say("place.pass", text, slot=len(s.bridge), seat=seat, marks=("bridge",))
    if len(s.bridge) == 1:
        s.players[seat].goods["deniers"] += FIRST_PASS_DENIERS
        text = "{who} is the first to pass, and gains 1 denier."
        s.say("place.first-pass", text, seat=seat, marks=(f"deniers:{seat}",))


# What a worker costs


def price(s: State, seat: int, place: Place) -> tuple[int, str]:
    """What a placement costs, and the rule that says so."""
    if place in s.owners and s.owners[place] == seat:
        return LOWEST_PRICE, "place.own-building"
    if s.guest == seat:
        return LOWEST_PRICE, "place.inn-discount"
    if s.bridge and len(s.players) == 2:
        return PRICE_FOR_TWO, "two.cost"
    return LOWEST_PRICE + len(s.bridge), "place.cost"


def too_dear(s: State, seat: int, place: Place) -> Refusal | None:
    cost, rule = price(s, seat, place)
    purse = s.players[seat].goods["deniers"]
    if cost <= purse:
        return None
    text = "That costs {price} deniers, as {passed:# player has|players have} passed. "
    text += "You have {purse}."
    if seat in s.workers.get("inn", ()):
        text += " The inn's discount starts only next turn."
    return refuse(rule, text, price=cost, passed=len(s.bridge), purse=purse)


def pay_for_worker(s: State, seat: int, place: Place) -> None:
    cost, rule = price(s, seat, place)
    s.players[seat].goods["deniers"] -= cost
    s.players[seat].workers -= 1
    marks = (key(place), f"deniers:{seat}")
    s.say(rule, PAYMENTS[rule], price=cost, place=s.name_of(place), seat=seat, marks=marks)


# Where a worker may stand. The gate follows these rules too.


def places(s: State) -> list[Place]:
    """All that a player might try: every building, and the first empty space."""
    spaces = list(s.road)
    site = s.site()
    if site is not None:
        spaces.append(site)
    return [*BEFORE_THE_BRIDGE, "inn-right", *sorted(spaces)]


def closed(s: State, seat: int, place: Place) -> Refusal | None:
    """Why the seat's worker cannot stand there, whatever the price."""
    if isinstance(place, int):
        if place not in s.road:
            return refuse("place.targets", "Nothing has been built there yet.")
        if not s.tile_at(place).takes_workers:
            return refuse("place.targets", "Residences and prestige buildings take no workers.")
    elif place == "castle":
        return _castle_closed(s, seat)
    elif place == "stables":
        return _stables_closed(s, seat)
    elif place == "inn-right":
        return refuse("place.inn", "Workers enter the inn by its left circle only.")
    if place not in s.workers:
        return None
    if place == "inn":
        return refuse("place.inn", "The inn's left circle is taken.")
    return refuse("place.targets", "A worker is already there, and a building takes only one.")


def _castle_closed(s: State, seat: int) -> Refusal | None:
    if seat in s.workers.get("castle", ()):
        text = "You already have a worker there, who can deliver any number of batches."
        return refuse("place.castle", text)
    return None


def _stables_closed(s: State, seat: int) -> Refusal | None:
    riders = s.workers.get("stables", ())
    if len(s.players) == 2:
        return refuse("two.order", "The stables are closed in a two-player game.")
    if seat in riders:
        return refuse("place.stables", "You already have a worker in the stables.")
    if len(riders) == STABLE_SLOTS:
        return refuse("place.stables", "All three slots of the stables are taken.")
    return None


def arrive(s: State, seat: int, place: Place) -> None:
    """Stand a worker on a place, from the hand or from the gate."""
    s.workers[place] = (*s.workers.get(place, ()), seat)
    if isinstance(place, int):
        _arrive_on_the_road(s, seat, place)
    elif place in ("castle", "stables"):
        slot = len(s.workers[place])
        text = "{who}'s worker takes slot {slot} of the {place}."
        s.say(f"place.{place}", text, slot=slot, place=place, seat=seat, marks=(key(place),))
    elif place == "inn":
        s.say("place.inn", "The worker waits on the left circle. No discount yet.", seat=seat)


def _arrive_on_the_road(s: State, seat: int, space: int) -> None:
    owner = s.owners.get(space)
    if owner is not None and owner != seat:
        text = "{who} owns that building, and scores 1 point."
        s.score(owner, OWNER_POINTS, "place.owner-point", text, marks=(f"points:{owner}",))
    if space > s.provost:
        text = "It lies beyond the provost, so it will work only if he comes that far."
        s.say("place.speculative", text, seat=seat)


def place_label(s: State, place: Place) -> str:
    if place == "inn-right":
        return "Inn, right circle"
    return s.name_of(place).removeprefix("the ").capitalize()
