"""Cleaning up after a round, and placing flags."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .field import hex_key
from .parts import enemy_of
from .state import State


def clean_up(s: State) -> None:
    s.then(step(remove_tokens), step(return_flags), step(discard_played))


def remove_tokens(s: State) -> None:
    marks = tuple(knight.key for knight in s.knights.values() if knight.token)
    for knight in s.knights.values():
        knight.token = False
    if marks:
        text = "Action tokens come off. Wounds, armour tokens, blocks and worn cubes stay."
        s.say("cleanup.tokens", text, marks=marks)


def return_flags(s: State) -> None:
    """Captured flags return on the other pair of edges, the captor's first."""
    captor = s.captor
    if captor is None:
        return
    edges = "long" if s.edges == "short" else "short"
    taken = {*s.occupied(), *s.blocks}
    if any(taken.issuperset(edge) for edge in s.parts.field.edges[edges]):
        text = "One {edges} edge has no empty hex, so both flags wait a round."
        s.say("cleanup.flags", text, edges=edges)
        return
    s.edges = edges
    s.captor = None
    s.then(*[ReturnFlag(s.active(side)[0], side) for side in (captor, enemy_of(captor))])


class PlaceFlag(Decision[State, str]):
    side: int
    verb = "flag"

    def options(self, s: State) -> tuple[str, ...]:
        return s.parts.field.rim

    def apply(self, s: State, cell: str) -> None:
        s.flags[self.side] = cell
        text = "{who} plants {side}'s flag on {place}."
        s.say(
            self.rule,
            text,
            side=s.sides[self.side],
            hex=cell,
            place=s.parts.field.in_words(cell),
            seat=self.seat,
            marks=(hex_key(cell),),
        )

    def label(self, s: State, cell: str) -> str:
        return f"Flag on {s.parts.field.in_words(cell)}"

    def target(self, s: State, cell: str) -> str:
        return hex_key(cell)


class ReturnFlag(PlaceFlag):
    rule = "cleanup.flags"

    def prompt(self, s: State) -> str:
        return f"The flags return. Put {s.sides[self.side]}'s on an empty hex at the rim."

    def objection(self, s: State, cell: str) -> Refusal | None:
        near, far = s.parts.field.edges[s.edges]
        if cell not in near and cell not in far:
            text = "The flags change edges: now they go on {edges} ones."
            return refuse(self.rule, text, edges=s.edges)
        edge = near if cell in near else far
        if s.flags[enemy_of(self.side)] in edge:
            return refuse(self.rule, "Your flag goes on the edge opposite the other flag.")
        if cell in s.blocks or cell in s.occupied():
            return refuse(self.rule, "A flag needs an empty hex, and that one is taken.")
        return None


def discard_played(s: State) -> None:
    for knight in s.knights.values():
        if knight.card and knight.card != s.parts.base:
            s.discards["style"].append(knight.card)
        knight.card = ""
        knight.completed = False
    s.round += 1
    text = "Played style cards are discarded, and base cards return. Round {round} begins."
    s.say("cleanup.cards", text, round=s.round, marks=("round",))
