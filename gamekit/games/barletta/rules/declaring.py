"""Declaring: an open intent, and a secret Move or Feint."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse

from .field import RELATIVE_WORDS
from .paths import first_step, fitting
from .state import PLANS, State


def declare(s: State) -> None:
    order = tuple(seat for seat in s.declaring_order() if s.players[seat].active)
    s.say("declare.order", "Players declare from the herald's left: {0:who}.", order)
    knights = [s.knights[knight] for seat in order for knight in s.players[seat].runs]
    s.then(*[Point(k.seat, k.id) for k in knights if k.cell and not k.intent])


class Point(Decision[State, str]):
    knight: str
    rule, verb = "declare.intent", "intent"

    def prompt(self, s: State) -> str:
        return f"Put {s.knights[self.knight].name}'s intent marker on a hex next to him."

    def options(self, s: State) -> list[str]:
        cell = s.knights[self.knight].cell
        return [*filter(None, s.parts.field.around[cell]), cell]

    def objection(self, s: State, cell: str) -> Refusal | None:
        if cell == s.knights[self.knight].cell:
            return refuse(self.rule, "The marker goes next to you. To stay put, choose Feint.")
        return None

    def apply(self, s: State, cell: str) -> None:
        knight = s.knights[self.knight]
        knight.intent = cell
        text, marks = "{0}'s intent marker goes on {1}.", ("hex:" + cell,)
        s.say(self.rule, text, knight.name, cell, seat=self.seat, marks=marks)
        s.then(Plan(self.seat, self.knight))

    def label(self, s: State, cell: str) -> str:
        knight = s.knights[self.knight]
        if cell == knight.cell:
            return f"{cell}: his own hex"
        return f"{cell}: {RELATIVE_WORDS[first_step(s.parts.field, knight, cell)]}"

    def target(self, s: State, cell: str) -> str:
        return "hex:" + cell

    def warning(self, s: State, cell: str) -> Refusal | None:
        if fitting(s, s.knights[self.knight], cell):
            return None
        return refuse("declare.legal", "No card of yours starts on {0}, so you must feint.", cell)


class Plan(Decision[State, str]):
    knight: str
    rule = "declare.secret"

    def prompt(self, s: State) -> str:
        knight = s.knights[self.knight]
        return f"In secret: will {knight.name} really move to {knight.intent}, or is it a feint?"

    def options(self, s: State) -> tuple[str, ...]:
        return PLANS

    def objection(self, s: State, plan: str) -> Refusal | None:
        knight = s.knights[self.knight]
        if plan == "move" and not fitting(s, knight, knight.intent):
            way = RELATIVE_WORDS[first_step(s.parts.field, knight, knight.intent)]
            text = "None of your cards starts with a step {0}, to {1}. You can only feint."
            return refuse("declare.legal", text, way, knight.intent)
        return None

    def apply(self, s: State, plan: str) -> None:
        knight = s.knights[self.knight]
        knight.plan = plan
        text, public = "{who} secretly chooses to {1} with {0}.", "{who} hides {0}'s token."
        s.say(self.rule, text, knight.name, plan, seat=self.seat, others=public)

    def warning(self, s: State, plan: str) -> Refusal | None:
        knight = s.knights[self.knight]
        other = s.occupied().get(knight.intent)
        if plan == "move" and other and other.side != knight.side:
            text = "You cannot take a Move back. If {0} stays on {1}, your card gets you nowhere."
            return refuse("move.card", text, other.name, knight.intent)
        return None
