"""A round, phase by phase."""

from __future__ import annotations

from gamekit.core import step

from .cards import offer_draw
from .cleanup import clean_up
from .declaring import declare
from .ending import final_count
from .fight import start_fights
from .herald import find_herald
from .moving import call_knights
from .state import State
from .tactics import offer_tactics

DRAW = 2
DRAW_FOR_TWO_KNIGHTS = 3


def draw_cards(s: State) -> None:
    s.then(*[step(_draw_for, seat) for seat in s.seat_order() if s.players[seat].active])


def _draw_for(s: State, seat: int) -> None:
    if len(s.players[seat].runs) == 1:
        offer_draw(s, seat, DRAW)
    else:
        s.say("mode.two-knights", "{who} started with two knights, so draws 3 cards.", seat=seat)
        offer_draw(s, seat, DRAW_FOR_TWO_KNIGHTS)


def lull(s: State) -> None:
    """Between moving and fighting, each player may play any number of lull cards."""
    s.then(*[step(offer_tactics, seat, "lull") for seat in s.declaring_order()])


def end_round(s: State) -> None:
    if s.round < s.rounds:
        s.then(step(clean_up), step(begin_round))
    else:
        final_count(s)


PHASES = {
    "draw": step(draw_cards),
    "herald": step(find_herald),
    "declare": step(declare),
    "move": step(call_knights),
    "lull": step(lull),
    "fight": step(start_fights),
    "end": step(end_round),
}


def begin_round(s: State) -> None:
    s.then(*PHASES.values())
