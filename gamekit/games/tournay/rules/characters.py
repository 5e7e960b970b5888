"""Characters react to what their owner does in their row and column."""

from __future__ import annotations

from gamekit.core import step

from .district import LINE
from .effects import Cause, resolve
from .parts import Card
from .state import State

RULE = "character.trigger"


def answers(character: Card, card: Card, played: bool) -> bool:
    """Whether the character cares that this card is played, or else worked."""
    if character.kind != "character":
        return False
    term, (wanted, _), _ = character.effects[0]
    if term == "on_play":
        return played and any(kind.term in ("all", card.kind) for kind in wanted)
    return not played and wanted in ("any", card.colour)


def watchers(s: State, seat: int, cell: str, card: Card, played: bool) -> list[str]:
    """The cells of the characters in line that care, top row first and left to right."""
    district, cards, line = s.players[seat].district, s.parts.cards, LINE[cell]
    return [
        at
        for at, stack in district.items()
        if cards[stack[0]].kind == "character" and at in line
        if answers(cards[stack[0]], card, played)
    ]


def alert(s: State, seat: int, cell: str, played: bool) -> None:
    for watcher in reversed(watchers(s, seat, cell, s.top(seat, cell), played)):
        s.then(step(react, seat, watcher, cell))


def react(s: State, seat: int, cell: str, cause: str) -> None:
    player, character = s.players[seat], s.top(seat, cell)
    trigger, marks = character.effects[0], (f"cell:{seat}:{cell}",)
    if trigger.term == "on_second":
        player.waiting = tuple(sorted({cell} ^ set(player.waiting)))
        if cell in player.waiting:
            text = "{who}'s {0} counts one use, and will react to the next."
            s.say(RULE, text, character.name, seat=seat, marks=marks)
            return
    text = "{who}'s {0} is in the same {1} as the {2}, and reacts."
    line = "row" if cell[1] == cause[1] else "column"
    s.say(RULE, text, character.name, line, s.top(seat, cause).name, seat=seat, marks=marks)
    resolve(s, seat, Cause(character.name, RULE), trigger.args[1])
