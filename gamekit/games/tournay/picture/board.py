"""A laptop's board: the decks, your district and the events, under the city's skyline."""

from __future__ import annotations

from functools import cache

from gamekit.scene import Circle, Panel, Picture, Rect, Text, kit, sprite
from gamekit.scene.palette import CREAM, INK
from gamekit.scene.shapes import Shape

from ..rules.state import State
from . import art, decks, hand
from .district import draw_own_district
from .events import draw_events
from .plaza import GATHER, draw_gather, draw_plaza
from .progress import draw_clock

WIDTH = 1096
HEIGHT = 540
MEADOW = "#6f9a4f"
SPOTLIGHT = Rect(768, 290, 320, 138)  # the cards in question, or else the clock
PLACING = (
    "It goes beside a card, or on one. Its own colour stacks, and another colour is discarded."
)


@cache
def _ground() -> Picture:
    shapes: list[Shape] = [*kit.wash(Rect(0, 0, WIDTH, 52), "#f6c990", "#fbe6bd")]
    shapes.append(Circle(820, 30, 20, "#fff6dc"))
    shapes += (sprite("tournay-skyline", x, 28, 548) for x in (274, 822))
    shapes.append(Rect(0, 52, WIDTH, HEIGHT - 52, "#a9733f", radius=0))
    shapes += (Rect(0, y, WIDTH, 1.5, "#8d5c30", radius=0) for y in range(110, HEIGHT, 58))
    shapes.append(Rect(0, 50, WIDTH, 5, "#6b4428", radius=0))
    for tray in (
        Rect(8, 44, 322, 488, decks.FELT),
        Rect(338, 28, 422, 504, MEADOW),
        Rect(768, 44, 320, 238, art.NIGHT),
    ):
        shapes += kit.raised(tray._replace(stroke="#e2c98f", radius=12))
    return *shapes, *kit.ribbon("The nine decks", 169, 42), *kit.ribbon("Events", 928, 42)


def whole_board(s: State, seat: int, whose: str) -> Panel:
    p = Panel("board", "The table", HEIGHT, WIDTH)
    p.add(*_ground())
    p.end_ground()
    p.add(*kit.ribbon(f"{whose} district", 549, 24))
    draw_own_district(p, s, seat, Rect(346, 44, 406, 479))
    for row, level in enumerate((3, 2, 1)):
        decks.draw_level(p, s, level, Rect(16, 62 + 145 * row, 306, 119))
    decks.draw_supply(p, s, Rect(16, 496, 306, 32))
    draw_events(p, s, seat, Rect(775, 61, 306, 218))
    _draw_spotlight(p, s, seat)
    draw_plaza(p, s, seat, Rect(768, 438, 314 - GATHER, 94))
    draw_gather(p, seat, Rect(1088 - GATHER, 438, GATHER, 94))
    return p


def _draw_spotlight(p: Panel, s: State, seat: int) -> None:
    loose = hand.loose_cards(s, seat)
    if not loose:
        draw_clock(p, s, seat, SPOTLIGHT)
        return
    places = hand.row_of(2, SPOTLIGHT, SPOTLIGHT.w)
    if s.players[seat].playing:
        note = places.pop(0)
        middle = note.x + note.w / 2
        p.add(*kit.raised(note._replace(fill=CREAM)))
        p.add(Text(middle, note.y + 20, "Being placed", 15, INK, serif=True))
        p.paragraph(middle, note.y + 45, PLACING, note.w - 18, align="center")
    hand.draw_loose(p, s, seat, places)
