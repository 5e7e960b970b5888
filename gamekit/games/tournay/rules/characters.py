"""Which characters react to what their owner does in their row and column."""

from __future__ import annotations

from .district import line
from .parts import Card
from .state import State
from .vocabulary import KINDS, colours


def in_line(s: State, seat: int, cell: str) -> list[str]:
    """The cells of the characters with arrows in its line, top row first and left to right."""
    cells = [other for other in s.players[seat].district if other in line(cell)]
    return [other for other in cells if s.top(seat, other).kind == "character"]


def minds_play(character: Card, card: Card) -> bool:
    """Whether the character reacts when this card is played in its line."""
    trigger = character.effects[0]
    if trigger.term == "on_play":
        kinds, _ = trigger.args
    elif trigger.term == "on_play_of":
        kinds, wanted, _ = trigger.args
        if card.colour not in [colour.term for colour in wanted]:
            return False
    else:
        return False
    return any(card.kind in KINDS[kind.term] for kind in kinds)


def minds_work(character: Card, building: Card) -> bool:
    """Whether the character takes notice when this building is worked in its line."""
    trigger = character.effects[0]
    if trigger.term not in ("on_use", "on_second", "on_pair"):
        return False
    wanted, _ = trigger.args
    return building.colour in colours(wanted)


def watching_play(s: State, seat: int, cell: str, card: Card) -> list[str]:
    return [other for other in in_line(s, seat, cell) if minds_play(s.top(seat, other), card)]


def watching_work(s: State, seat: int, cell: str) -> list[str]:
    building = s.top(seat, cell)
    return [other for other in in_line(s, seat, cell) if minds_work(s.top(seat, other), building)]


def priest_for(s: State, seat: int, cell: str) -> Card | None:
    """An undamaged character in line who lets this building be worked twice."""
    colour = s.top(seat, cell).colour
    for other in in_line(s, seat, cell):
        character = s.top(seat, other)
        trigger = character.effects[0]
        if trigger.term != "twice" or s.players[seat].is_damaged(other):
            continue
        if colour in colours(*trigger.args):
            return character
    return None


def counts_for_knight(s: State, seat: int, cell: str, piece: str, colour: str) -> bool:
    """Whether this is a grey token or a citizen of the colour, on a building of that colour."""
    if s.top(seat, cell).colour != colour:
        return False
    return piece == "grey" or s.colour_of(seat, cell, piece) == colour


def knights_count(s: State, seat: int, knight: str, colour: str) -> int:
    """How many such pieces are now in the line of the expansion's Knight."""
    number = 0
    for cell in line(knight):
        for piece in s.players[seat].pieces_on(cell):
            if counts_for_knight(s, seat, cell, piece, colour):
                number += 1
    return number
