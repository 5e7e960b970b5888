"""Paying for a tile: two payments, each a card of the space's colour, another pair or a worker."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse

from .parts import HEXAGON, KINDS
from .state import PAIR, State

COST = 2


def cannot_pay(s: State, seat: int, kind: str, rule: str = "pay.cost") -> Refusal | None:
    units = s.players[seat].units(kind)
    if units < COST:
        text = "A tile takes 2 payments. Your {kind} cards, pairs and workers make only {units}."
        return refuse(rule, text, kind=kind, units=units)
    return None


class Pay(Decision[State, str]):
    """One of the two units. Any legal unit leaves the other payable, as each counts for one."""

    tile: str
    space: int
    paid: int
    rule = "pay.cost"
    verb = "pay"

    def kind(self, s: State) -> str:
        """The colour of the space, which counts for a blue hexagon too."""
        return s.region(self.seat).kind[self.space]

    def prompt(self, s: State) -> str:
        ways = f"one {self.kind(s)} card, a pair of another colour or a worker"
        return f"Payment {self.paid + 1} of {COST} for the {self.kind(s)}: {ways}."

    def options(self, s: State) -> list[str]:
        """Each colour in hand, and a worker. "mixed" and "nothing" are wrong tries."""
        hand = s.players[self.seat].hand
        matching = self.kind(s)
        held = [colour for colour in KINDS if colour in hand]
        others = [colour for colour in held if colour != matching]
        if len(others) > 1:
            return [*held, "worker", "mixed", "nothing"]
        return [*held, "worker", "nothing"]

    def objection(self, s: State, unit: str) -> Refusal | None:
        player = s.players[self.seat]
        if unit == "worker":
            return None if player.workers else refuse("pay.worker", "You have no worker.")
        if unit == "mixed":
            return refuse("pay.pair", "A pair is two cards of the same colour.")
        if unit == "nothing":
            return self._not_free(s)
        kind = self.kind(s)
        if unit != kind and player.hand.count(unit) < PAIR:
            rule = "wild.place" if self.tile == HEXAGON else "pay.pair"
            text = "This is {kind:a} space, so {colour} cards count only as a pair. You hold 1."
            return refuse(rule, text, kind=kind, colour=unit)
        return None

    def _not_free(self, s: State) -> Refusal:
        if self.tile == HEXAGON and not self.paid:
            text = "A blue hexagon costs as much as {kind:a}."
            return refuse("wild.place", text, kind=self.kind(s))
        return refuse(
            self.rule, "A tile takes 2 payments, and you have made {paid}.", paid=self.paid
        )

    def apply(self, s: State, unit: str) -> None:
        seat = self.seat
        if unit == "worker":
            s.players[seat].workers -= 1
            s.say("pay.worker", "{who} pays a worker.", seat=seat, marks=(f"workers:{seat}",))
        elif unit == self.kind(s):
            _discard(s, seat, unit, 1)
            s.say("pay.card", "{who} pays {colour:a} card.", colour=unit, seat=seat)
        else:
            _discard(s, seat, unit, PAIR)
            s.say("pay.pair", "{who} pays a pair of {colour} cards.", colour=unit, seat=seat)

    def label(self, s: State, unit: str) -> str:
        if unit == "worker":
            return "A worker"
        if unit == "mixed":
            return "Two unlike cards"
        if unit == "nothing":
            return "Pay no more" if self.paid else "Pay nothing"
        if unit == self.kind(s) or s.players[self.seat].hand.count(unit) < PAIR:
            return f"One {unit} card"
        return f"Two {unit} cards"

    def target(self, s: State, unit: str) -> str | None:
        if unit in KINDS:
            return f"cards:{self.seat}:{unit}"
        return f"workers:{self.seat}" if unit == "worker" else None


def _discard(s: State, seat: int, colour: str, cards: int) -> None:
    for _ in range(cards):
        s.players[seat].hand.remove(colour)
        s.discards.append(colour)
