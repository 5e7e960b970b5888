"""What cards count, always for one player. The score pad counts with the same code."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from gamekit.core.effects import Effects

from .district import FULL
from .state import State
from .vocabulary import COLOURS, KINDS

Holdings = Callable[[str, str], int]  # (what, its colour or "") -> how many
A_FOUR = 4  # deniers


def held(s: State, seat: int, what: str, colour: str = "") -> int:
    """One of the things that can be counted straight off the table."""
    player = s.players[seat]
    match what:
        case "citizens":
            at_work = len(s.workplaces(seat, colour))
            return player.standing[colour] + player.lying[colour] + at_work
        case "standing":
            return player.standing[colour]
        case "lying":
            return player.lying[colour]
        case "deniers":
            return player.deniers
        case "ramparts":
            return len(player.ramparts)
        case "filled":
            return len(player.district)
    number = 0
    for card in s.visible(seat):
        if card.kind in KINDS[what] and colour in ("", card.colour):
            number += 1
    return number


def counter(holdings: Holdings, term: str, colour: str = "", other_colour: str = "") -> int:
    match term:
        case "flat":
            return 1
        case "empty":
            return FULL - holdings("filled", "")
        case "fours":
            return holdings("deniers", "") // A_FOUR
        case "card_sets":
            return min(holdings("cards", each) for each in COLOURS)
        case "citizen_sets":
            return min(holdings("citizens", each) for each in COLOURS)
        case "total":
            return holdings("citizens", colour) + holdings("cards", colour)
        case "standing" | "lying":
            return sum(holdings(term, each) for each in COLOURS)
        case "pairs":
            return min(holdings("standing", colour), holdings("standing", other_colour))
        case "larger":
            return max(holdings("standing", colour), holdings("standing", other_colour))
    return holdings(term, colour)


def add_up(holdings: Holdings, counters: Effects) -> int:
    return sum(counter(holdings, each.term, *each.args) for each in counters)


def count_for(s: State, seat: int, counters: Effects) -> int:
    return add_up(partial(held, s, seat), counters)


def stack_points(s: State, stack: tuple[str, ...]) -> int:
    return sum(s.card(card).points for card in stack)


def printed_points(s: State, seat: int) -> int:
    return sum(stack_points(s, stack) for stack in s.players[seat].district.values())
