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

TRADING_POST = 3
JOUST_FEE = (Amount(1, "deniers"), Amount(1, "cloth"))


def visit_specials(s: State) -> None:
    if s.guest is not None or not s.workers.keys().isdisjoint(SPECIALS):
        s.say("special.order", "The special buildings act, from the gate to the inn.")
        s.then(*VISITS)


def visit(s: State, building: str) -> None:
    if building not in s.workers:
        if building == "inn" and s.guest is not None:
            s.then(StayAtInn(s.guest))
        return
    seat = s.workers[building][0]
    match building:
        case "gate":
            s.then(LeaveGate(seat))
        case "trading-post":
            s.go_home(building)
            s.players[seat].goods["deniers"] += TRADING_POST
            text = "{who} gains {0} deniers at the trading post."
            marks = (key(building), f"deniers:{seat}")
            s.say("special.trading-post", text, TRADING_POST, seat=seat, marks=marks)
        case "guild":
            s.then(GuildMove(seat))
        case "joust":
            s.then(Joust(seat))
        case "stables":
            ride_ahead(s)
        case "inn":
            enter_inn(s, seat)


VISITS = tuple(step(visit, building) for building in SPECIALS)


class LeaveGate(Decision[State, Place]):
    rule, verb = "special.gate", "gate"

    def prompt(self, s: State) -> str:
        return "Move your worker from the gate to any open place, free, or take it home."

    def options(self, s: State) -> list[Place]:
        return [*[place for place in places(s) if place != "gate"], "home"]

    def objection(self, s: State, place: Place) -> Refusal | None:
        return None if place == "home" else closed(s, self.seat, place)

    def apply(self, s: State, place: Place) -> None:
        if place == "home":
            s.go_home("gate")
            s.say(self.rule, "{who} takes the worker home from the gate.", seat=self.seat)
            return
        del s.workers["gate"]
        text, path = "{who} moves from the gate to {0}, free.", (key("gate"), key(place))
        s.say(self.rule, text, s.name_of(place), seat=self.seat, marks=path[1:], path=path)
        arrive(s, self.seat, place)

    def label(self, s: State, place: Place) -> str:
        return "Take it home" if place == "home" else place_label(s, place)

    def target(self, s: State, place: Place) -> str | None:
        return None if place == "home" else key(place)

    def warning(self, s: State, place: Place) -> Refusal | None:
        return None if place == "home" else mistakes.in_placing(s, self.seat, place)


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
        marks = (key("joust"), *pay(s, self.seat, JOUST_FEE))
        s.say(self.rule, "{who} jousts: {0} for a favour.", JOUST_FEE, seat=self.seat, marks=marks)
        s.then(step(take_favour, self.seat))

    def label(self, s: State, choice: str) -> str:
        return "Joust" if choice == "joust" else "Do not joust"

    def target(self, s: State, choice: str) -> str | None:
        return key("joust") if choice == "joust" else None


def ride_ahead(s: State) -> None:
    riders = s.workers["stables"]
    s.order = [*riders, *[seat for seat in s.order if seat not in riders]]
    s.go_home("stables")
    text = "The stables put {0:who} in front. The order is now {1:who}."
    s.say("special.stables", text, riders, tuple(s.order), marks=(key("stables"),))


def enter_inn(s: State, seat: int) -> None:
    del s.workers["inn"]
    text = "{who} moves to the inn's right circle, and pays 1 denier a worker from next turn."
    if s.guest is not None:
        s.players[s.guest].workers += 1
        text += " {0:who}'s worker there goes home."
    path = (key("inn"), key("inn-right"))
    s.say("special.inn-enter", text, s.guest, seat=seat, marks=path[1:], path=path)
    s.guest = seat


class StayAtInn(Decision[State, str]):
    rule, verb = "special.inn-stay", "inn"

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
