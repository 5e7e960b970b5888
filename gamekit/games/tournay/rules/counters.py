"""What cards count, always for one player. The score pad counts with the same code."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from gamekit.core.effects import Effects

from .district import FULL
from .state import State
from .vocabulary import COLOURS

Holdings = Callable[[str, str], int]  # (what, colour or "") -> how many
KINDS = {
    "cards": ("building", "character", "ability"),
    "buildings": ("building",),
    "characters": ("character", "ability"),
    "prestige": ("prestige",),
}


def held(s: State, seat: int, what: str, colour: str = "") -> int:
    """One of the things that can be counted straight off the table."""
    player, cards, number = s.players[seat], s.parts.cards, 0
    match what:
        case "citizens":
            for cell, token in player.tokens.items():
                if token == "citizen" and cards[player.district[cell][0]].colour == colour:
                    number += 1
            return number + player.standing[colour] + player.lying[colour]
        case "deniers":
            return player.deniers
        case "ramparts":
            return len(player.ramparts)
        case "filled":
            return len(player.district)
    kinds = KINDS[what]
    for stack in player.district.values():
        card = cards[stack[0]]
        if card.kind in kinds and (not colour or card.colour == colour):
            number += 1
    return number


def counter(holdings: Holdings, term: str, colour: str = "") -> int:
    match term:
        case "flat":
            return 1
        case "empty":
            return FULL - holdings("filled", "")
        case "fours":
            return holdings("deniers", "") // 4
        case "card_sets":
            return min(holdings("cards", colour) for colour in COLOURS)
        case "citizen_sets":
            return min(holdings("citizens", colour) for colour in COLOURS)
        case "total":
            return holdings("citizens", colour) + holdings("cards", colour)
    return holdings(term, colour)


def add_up(holdings: Holdings, counters: Effects) -> int:
    return sum(counter(holdings, term, *args) for term, args, _ in counters)


def count_for(s: State, seat: int, counters: Effects) -> int:
    return add_up(partial(held, s, seat), counters)


def printed_points(s: State, seat: int) -> int:
    cards = s.parts.cards
    return sum(
        [cards[card].points for stack in s.players[seat].district.values() for card in stack]
    )
