"""Phase 3: the special buildings before the bridge."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from . import mistakes
from .favours import take_favour
from .goods import Amount
from .parts import SPECIALS, Place
from .paying import cannot_pay, pay
from .placing import arrive, closed, place_label, places
from .provost import GuildMove
from .state import State, key

TRADING_POST_DENIERS = 3
JOUST_FEE = (Amount(1, "deniers"), Amount(1, "cloth"))


def visit_specials(s: State) -> None:
    if s.guest is not None or any(building in s.workers for building in SPECIALS):
        s.say("special.order", "The special buildings act, from the gate to the inn.")
        s.then(*[step(visit, building) for building in SPECIALS])


def visit(s: State, building: str) -> None:
    """A vacant building is skipped, but the inn's guest may then choose to leave."""
    if building not in s.workers:
        if building == "inn" and s.guest is not None:
            s.then(StayAtInn(s.guest))
        return
    seat = s.workers[building][0]
    match building:
        case "gate":
            s.then(LeaveGate(seat))
        case "trading-post":
            use_trading_post(s, seat)
        case "guild":
            s.then(GuildMove(seat))
        case "joust":
            s.then(Joust(seat))
        case "stables":
            ride_ahead(s)
        case "inn":
            enter_inn(s, seat)


class LeaveGate(Decision[State, Place]):
    rule = "special.gate"
    verb = "gate"

    def prompt(self, s: State) -> str:
        return "Move your worker from the gate to any open place, free, or take it home."

    def options(self, s: State) -> list[Place]:
        elsewhere = [place for place in places(s) if place != "gate"]
        return [*elsewhere, "home"]

    def objection(self, s: State, place: Place) -> Refusal | None:
        return None if place == "home" else closed(s, self.seat, place)

    def apply(self, s: State, place: Place) -> None:
        if place == "home":
            s.go_home("gate")
            s.say(self.rule, "{who} takes the worker home from the gate.", seat=self.seat)
            return
        del s.workers["gate"]
        s.say(
            self.rule,
            "{who} moves from the gate to {place}, free.",
            place=s.name_of(place),
            seat=self.seat,
            marks=(key(place),),
            path=(key("gate"), key(place)),
        )
        arrive(s, self.seat, place)

    def label(self, s: State, place: Place) -> str:
        return "Take the worker home" if place == "home" else place_label(s, place)

    def target(self, s: State, place: Place) -> str | None:
        return None if place == "home" else key(place)

    def warning(self, s: State, place: Place) -> Refusal | None:
        return None if place == "home" else mistakes.in_placing(s, self.seat, place)


def use_trading_post(s: State, seat: int) -> None:
    s.go_home("trading-post")
    s.players[seat].goods["deniers"] += TRADING_POST_DENIERS
    text = "{who} gains {deniers} deniers at the trading post."
    marks = (key("trading-post"), f"deniers:{seat}")
    s.say("special.trading-post", text, deniers=TRADING_POST_DENIERS, seat=seat, marks=marks)


class Joust(Decision[State, str]):
    rule = "special.joust"

    def prompt(self, s: State) -> str:
        return "Pay 1 denier and 1 cloth for a royal favour?"

    def options(self, s: State) -> tuple[str, ...]:
        return "joust", "decline"

    def objection(self, s: State, choice: str) -> Refusal | None:
        if choice == "decline":
            return None
        if not s.players[self.seat].goods["cloth"]:
            return refuse(self.rule, "You have no cloth. Cubes from the road arrive only later.")
        return cannot_pay(s, self.seat, JOUST_FEE)

    def apply(self, s: State, choice: str) -> None:
        s.go_home("joust")
        if choice == "decline":
            s.say(self.rule, "{who} does not joust.", seat=self.seat)
            return
        paid = pay(s, self.seat, JOUST_FEE)
        text = "{who} jousts: {cost} for a favour."
        s.say(self.rule, text, cost=JOUST_FEE, seat=self.seat, marks=(key("joust"), *paid))
        s.then(step(take_favour, self.seat))

    def label(self, s: State, choice: str) -> str:
        return "Joust" if choice == "joust" else "Do not joust"

    def target(self, s: State, choice: str) -> str | None:
        return key("joust") if choice == "joust" else None


def ride_ahead(s: State) -> None:
    """Those in the stables go to the front of the turn order, and the rest keep their order."""
    riders = s.workers["stables"]
    others = [seat for seat in s.order if seat not in riders]
    s.order = [*riders, *others]
    s.go_home("stables")
    text = "The stables put {riders:who} in front. The order is now {order:who}."
    s.say("special.stables", text, riders=riders, order=tuple(s.order), marks=(key("stables"),))


def enter_inn(s: State, seat: int) -> None:
    """The worker moves from the left circle to the right one, and drives out any guest."""
    old_guest = s.guest
    del s.workers["inn"]
    s.guest = seat
    text = "{who} moves to the inn's right circle, and pays 1 denier a worker from next turn."
    if old_guest is not None:
        s.players[old_guest].workers += 1
        text += " {old_guest:who}'s worker there goes home."
    marks = (key("inn-right"),)
    path = (key("inn"), key("inn-right"))
    s.say("special.inn-enter", text, old_guest=old_guest, seat=seat, marks=marks, path=path)


class StayAtInn(Decision[State, str]):
    rule = "special.inn-stay"
    verb = "inn"

    def prompt(self, s: State) -> str:
        return "Nobody new came to the inn. Leave your worker there, or take it home?"

    def options(self, s: State) -> tuple[str, ...]:
        return "stay", "leave"

    def apply(self, s: State, choice: str) -> None:
        if choice == "leave":
            s.players[self.seat].workers += 1
            s.guest = None
        text = "{who} stays at the inn." if choice == "stay" else "{who} leaves the inn."
        s.say(self.rule, text, seat=self.seat, marks=(key("inn-right"),))

    def label(self, s: State, choice: str) -> str:
        return "Stay at the inn" if choice == "stay" else "Take the worker home"

    def target(self, s: State, choice: str) -> str | None:
        return key("inn-right") if choice == "stay" else None
