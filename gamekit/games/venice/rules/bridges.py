"""Bridges: building them, and what happens to a gondola that goes under one."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse

from .parts import BRIDGES
from .state import Cause, State
from .tracks import gain


def between(s: State, canal: str) -> str:
    return " and ".join(s.place(end).the for end in s.chart.ends[canal])


def go_under(s: State, seat: int, boat: str, owner: int) -> None:
    """Your own bridge gives you coins, and a rival's gives you intrigue."""
    cause = Cause(f"{s.names[owner]}'s bridge", "move.bridge-toll", boat)
    if owner == seat:
        gain(s, seat, cause, "coin", s.numbers.bridge_coins)
        return
    gain(s, seat, cause, "intrigue", s.numbers.bridge_intrigue)
    if boat == s.admirals_boat():
        s.say("admiral.limits", "The Admiral is aboard, but he is no help under a bridge.")


def build_bridge(s: State, seat: int, cause: Cause) -> None:
    if list(s.bridges.values()).count(seat) == BRIDGES:
        s.then(Lift(seat, cause), Build(seat, cause))
    else:
        s.then(Build(seat, cause))


class _OnCanal(Decision[State, str]):
    cause: Cause
    rule = "move.bridge-toll"

    def label(self, s: State, canal: str) -> str:
        return " – ".join(s.place(end).name for end in s.chart.ends[canal])

    def target(self, s: State, canal: str) -> str:
        return f"canal:{canal}"

    def tell(self, s: State, text: str, canal: str) -> None:
        s.say(
            self.cause.rule,
            text,
            cause=self.cause.name,
            ends=between(s, canal),
            seat=self.seat,
            marks=(f"canal:{canal}",),
        )


class Lift(_OnCanal):
    verb = "lift"

    def prompt(self, s: State) -> str:
        return "Both your bridges are out. Choose the one to move."

    def options(self, s: State) -> list[str]:
        return sorted(canal for canal, owner in s.bridges.items() if owner == self.seat)

    def apply(self, s: State, canal: str) -> None:
        del s.bridges[canal]
        self.tell(s, "{cause}: {who} takes up the bridge between {ends}.", canal)


class Build(_OnCanal):
    verb = "bridge"

    def prompt(self, s: State) -> str:
        return "Choose a canal for your bridge."

    def options(self, s: State) -> list[str]:
        return list(s.chart.ends)

    def objection(self, s: State, canal: str) -> Refusal | None:
        if canal in s.bridges:
            text = "{owner:who} has a bridge there already."
            return refuse(self.rule, text, owner=s.bridges[canal])
        return None

    def apply(self, s: State, canal: str) -> None:
        s.bridges[canal] = self.seat
        self.tell(s, "{cause}: {who} puts a bridge between {ends}.", canal)
