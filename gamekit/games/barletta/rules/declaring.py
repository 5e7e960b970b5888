"""Declaring: an open intent, and a secret Move or Feint."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse

from .field import hex_key
from .paths import first_step_in_words, fitting
from .state import PLANS, State


def declare(s: State) -> None:
    order = tuple(seat for seat in s.declaring_order() if s.players[seat].active)
    s.say("declare.order", "Players declare from the herald's left: {order:who}.", order=order)
    questions = []
    for seat in order:
        for name in s.players[seat].runs:
            knight = s.knights[name]
            if knight.cell and not knight.intent:
                questions.append(Point(seat, name))
    s.then(*questions)


class Point(Decision[State, str]):
    """The intent marker goes on any adjacent hex, for all to see."""

    knight: str
    rule = "declare.intent"
    verb = "intent"

    def prompt(self, s: State) -> str:
        return f"Put {s.knights[self.knight].name}'s intent marker on a hex next to him."

    def options(self, s: State) -> list[str]:
        own = s.knights[self.knight].cell
        return [*s.parts.field.adjacent(own), own]

    def objection(self, s: State, cell: str) -> Refusal | None:
        if cell == s.knights[self.knight].cell:
            return refuse(self.rule, "The marker goes next to you. To stay put, choose Feint.")
        return None

    def apply(self, s: State, cell: str) -> None:
        knight = s.knights[self.knight]
        knight.intent = cell
        s.say(
            self.rule,
            "{knight}'s intent marker goes to his {wind}.",
            knight=knight.name,
            hex=cell,
            wind=s.parts.field.wind(knight.cell, cell),
            seat=self.seat,
            marks=(hex_key(cell),),
        )
        s.then(Plan(self.seat, self.knight))

    def label(self, s: State, cell: str) -> str:
        knight = s.knights[self.knight]
        if cell == knight.cell:
            return f"{knight.name}'s own hex"
        return first_step_in_words(s, knight, cell).capitalize()

    def target(self, s: State, cell: str) -> str:
        return hex_key(cell)

    def warning(self, s: State, cell: str) -> Refusal | None:
        if not fitting(s, s.knights[self.knight], cell):
            return refuse("declare.legal", "No card of yours starts there, so you must feint.")
        return None


class Plan(Decision[State, str]):
    """Move or Feint. No card is chosen yet, but a Move needs one that fits."""

    knight: str
    rule = "declare.secret"

    def prompt(self, s: State) -> str:
        knight = s.knights[self.knight]
        return f"In secret: will {knight.name} really move, or is it a feint?"

    def options(self, s: State) -> tuple[str, ...]:
        return PLANS

    def objection(self, s: State, plan: str) -> Refusal | None:
        knight = s.knights[self.knight]
        if plan == "move" and not fitting(s, knight, knight.intent):
            way = first_step_in_words(s, knight, knight.intent)
            text = "None of your cards starts with a step {way}. You can only feint."
            return refuse("declare.legal", text, way=way)
        return None

    def apply(self, s: State, plan: str) -> None:
        knight = s.knights[self.knight]
        knight.plan = plan
        text = "{who} secretly chooses to {plan} with {knight}."
        public = "{who} hides {knight}'s token."
        s.say(self.rule, text, knight=knight.name, plan=plan, seat=self.seat, others=public)

    def warning(self, s: State, plan: str) -> Refusal | None:
        knight = s.knights[self.knight]
        other = s.occupied().get(knight.intent)
        if plan == "move" and other and other.side != knight.side:
            text = "You cannot take a Move back. "
            text += "If {enemy} stays where he is, your card gets you nowhere."
            return refuse("move.card", text, enemy=other.name)
        return None
