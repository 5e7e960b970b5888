"""The table as panels. A phone and the lessons show the parts of a laptop's board apart."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import ceil

from gamekit.scene import WIDTH, Panel, Rect, Text
from gamekit.scene.palette import CREAM, INK, MUTED
from gamekit.scene.panel import MINE

from ..rules.citizens import UseCitizen
from ..rules.district import SIDE
from ..rules.events import Defend
from ..rules.parts import deck_of
from ..rules.state import State
from ..rules.vocabulary import COLOURS, NUMERALS
from . import art, decks, hand
from .board import MEADOW, whole_board
from .district import draw_district, draw_own_district, rows_used
from .events import draw_events
from .look import draw_purse
from .plaza import GATHER, draw_gather, draw_lying, draw_plaza
from .progress import scores
from .rivals import rival_at_table, rival_in_full

HAND_WIDTH = 696
CARD_HEIGHT = 112


def picture(s: State, seat: int | None, wide: bool) -> list[Panel | Callable[[], Panel]]:
    me = s.asked.seat if s.asked else s.mover
    if seat is not None:
        me = seat
    whose = "Your" if seat is not None else f"{s.names[me]}'s"
    rivals = list(enumerate(s.rivals(me), 1))
    parts: list[Callable[[], Panel]] = [
        partial(_district, s, me, whose),
        partial(_decks, s),
    ]
    for_lessons: list[Callable[[], Panel]] = [
        partial(_plaza, s, me, whose),
        partial(_events, "events", s, None),
        partial(_built, s, me, whose),
    ]
    for_lessons += [partial(_level, s, level) for level in NUMERALS]
    for_lessons += [partial(rival_in_full, s, rival, place) for place, rival in rivals]
    if wide:
        table = [whole_board(s, me, whose), _wide_hand(s, me, whose)]
        for_lessons += parts
    else:
        table = [*(part() for part in parts), _events("queue", s, me), _narrow_hand(s, me, whose)]
    table += [rival_at_table(s, rival, place, wide) for place, rival in rivals]
    table.append(scores(s, me))
    for p in table:
        _point_out(p, s)
    return [*table, *(partial(_pointed_out, draw, s) for draw in for_lessons)]


def _point_out(p: Panel, s: State) -> None:
    """Ring the piece that the present question is about."""
    if isinstance(s.asked, UseCitizen):
        key = s.asked.aim
    elif isinstance(s.asked, Defend):
        key = f"event:{s.asked.slot + 1}"
    else:
        return
    for piece in p.pieces:
        if piece.key == key:
            p.add(piece.area._replace(fill="", stroke=CREAM, width=7))
            p.add(piece.area._replace(fill="", stroke=INK, width=3.5))


def _pointed_out(draw: Callable[[], Panel], s: State) -> Panel:
    p = draw()
    _point_out(p, s)
    return p


def _district(s: State, seat: int, whose: str) -> Panel:
    p = Panel(
        "district", f"{whose} district", 320, tab="District", sign=art.symbol("residence", size=28)
    )
    p.add(Rect(0, 0, WIDTH, p.height, MEADOW, radius=0))
    draw_own_district(p, s, seat, Rect(5, 5, 350, 309))
    return p


def _built(s: State, seat: int, whose: str) -> Panel:
    """Only the rows that hold a card."""
    rows = max(1, rows_used(s, seat))
    pitch = CARD_HEIGHT + 7
    p = Panel("built", f"{whose} district", pitch * rows + 3)
    p.add(Rect(0, 0, WIDTH, p.height, MEADOW, radius=0))
    draw_district(p, s, seat, Rect(5, 5, 350, pitch * SIDE - 7), 7, rows, art.GRASS)
    return p


def _level(s: State, level: int) -> Panel:
    p = Panel(f"level-{level}", f"Level {NUMERALS[level]} decks", CARD_HEIGHT + decks.BAR + 10)
    p.add(Rect(0, 0, WIDTH, p.height, decks.FELT, radius=0))
    decks.draw_level(p, s, level, Rect(6, 6, 348, CARD_HEIGHT))
    return p


def _decks(s: State) -> Panel:
    heights = {}
    for level in (3, 2, 1):
        has_face = any(deck_of(colour, level) in s.face_up for colour in COLOURS)
        heights[level] = 98 if has_face else 64
    height = sum(heights.values()) + len(heights) * (decks.BAR + 2) + 40
    p = Panel("decks", "Supply and decks", height, tab="Decks")
    p.add(Rect(0, 0, WIDTH, height, decks.FELT, radius=0))
    y = 6
    for level, row in heights.items():
        decks.draw_level(p, s, level, Rect(6, y, 348, row))
        y += row + decks.BAR + 2
    decks.draw_supply(p, s, Rect(6, y, 348, 32))
    return p


def _events(name: str, s: State, seat: int | None) -> Panel:
    p = Panel(name, "Events", 226, tab="Events", sign=art.symbol("crier"))
    p.add(Rect(0, 0, WIDTH, p.height, art.NIGHT, radius=0))
    draw_events(p, s, seat, Rect(6, 6, 348, 217))
    return p


def _wide_hand(s: State, seat: int, whose: str) -> Panel:
    p = Panel("hand", f"{whose} hand", 100, HAND_WIDTH, role=MINE)
    player = s.players[seat]
    held = hand.hand_piece(p, s, seat, Rect(0, 24, 48, 52))
    p.add(Text(24, 41, "Hand", 15, INK, serif=True), Text(24, 60, held, 13, MUTED))
    number = max(len(player.hand), player.abilities["hand"])
    hand.draw_hand(p, s, seat, hand.row_of(number, Rect(54, 5, HAND_WIDTH - 60, 89), 200))
    return p


def _narrow_hand(s: State, seat: int, whose: str) -> Panel:
    """Cards in question come first, and push the hand to the right."""
    loose = len(hand.loose_cards(s, seat))
    left = 4 + 178 * loose
    held = len(s.players[seat].hand)
    room = max(260, 67 * held - 8)
    if loose:
        room = 79 * held
    p = Panel("hand", f"{whose} hand", 84, max(WIDTH, left + room + 96), role=MINE)
    hand.draw_loose(p, s, seat, hand.row_of(loose, Rect(4, 4, 356, 76), 171))
    area = Rect(left, 4, room, 76)
    hand.hand_piece(p, s, seat, area)
    hand.draw_hand(p, s, seat, hand.row_of(held if loose else max(1, held), area, 180))
    draw_lying(p, s, seat, Rect(p.width - 93, 3, 40, 78))
    draw_gather(p, seat, Rect(p.width - 51, 4, 47, 76))
    return p


def _plaza(s: State, seat: int, whose: str) -> Panel:
    loose = len(hand.loose_cards(s, seat))
    rows = ceil(len(s.players[seat].hand) / 3)
    pitch = CARD_HEIGHT + 9
    p = Panel("plaza", f"{whose} plaza and hand", 128 + pitch * (rows + bool(loose)))
    p.add(Rect(0, 0, WIDTH, p.height, CREAM, radius=0))
    draw_plaza(p, s, seat, Rect(5, 5, 344 - GATHER, 82))
    draw_gather(p, seat, Rect(355 - GATHER, 5, GATHER, 82))
    draw_purse(p, s, seat, 92)
    held = hand.hand_piece(p, s, seat, Rect(250, 92, 105, 30))
    p.add(Text(350, 107, f"Hand: {held}", 14, INK, True, "right"))
    places = []
    for row in range(rows):
        places += hand.row_of(3, Rect(5, 128 + pitch * row, 350, CARD_HEIGHT), WIDTH)
    hand.draw_hand(p, s, seat, places)
    if loose:
        y = 128 + pitch * rows
        heading = "Just drawn" if s.players[seat].drawn else "Being placed"
        p.add(Text(60, y + CARD_HEIGHT / 2, heading, 15, INK, serif=True))
        hand.draw_loose(p, s, seat, hand.row_of(3, Rect(5, y, 350, CARD_HEIGHT), WIDTH)[1:])
    return p
