"""A close look at the place in play, with each of its lines in words."""

from __future__ import annotations

from gamekit.scene import Panel, Rect, Text, kit, palette, sprite, wrap

from ..rules.parts import Place
from ..rules.state import State
from ..text.glossary import about_place, lines, rule_of
from . import art, islands, lagoon
from .gondolas import draw_queue

HEAD = 62
QUAY = 58
KINDS = {"civic": "A civic building", "communal": "Only if you dock", "special": "No assistants"}


def building(s: State, me: int) -> Panel:
    """Where the moving gondola is, or where the last one stopped."""
    route = s.route if s.route.boat else s.wake
    here = route.here if route.boat else s.whereabouts(s.active(me))
    if not here:
        return Panel("building", "No gondola is out yet", 10)
    place = s.place(here)
    rows = _rows(s, me, place)
    foot = rows.height + 3
    p = Panel("building", f"At {place.the}", foot + QUAY)
    p.add(Rect(0, 0, p.width, p.height, lagoon.SURFACE, radius=10))
    p.add(Rect(4, 24, 352, foot - 18, islands.BRICK, palette.OUTLINE, 1, 12))
    area = Rect(4, 20, 352, foot - 20, islands.GROUNDS[place.kind], palette.OUTLINE, 1, 12)
    p.piece(f"place:{here}", area, about_place(place), title=place.name, rule=rule_of(place))
    p.add(sprite(art.drawing_of(here), 50, 31, 76))
    p.add(Text(96, 35, place.name, 16, align="left", fit=210, serif=True))
    p.add(Text(96, 52, KINDS[place.kind], 13, palette.MUTED, align="left"))
    if place.kind == "communal":
        p.add(*islands.dock_only(316, 41))
    if place.source == "stand-in":
        p.stand_in(342, 34)
    art.include(p, rows)
    p.add(*kit.pill("Dock", 30, foot + 36))
    draw_queue(p, s, here, 206, foot + 38, 296)
    return p


def _rows(s: State, me: int, place: Place) -> Panel:
    p = Panel("", "", HEAD)
    is_civic = place.kind == "civic"
    left, room = (88, 214) if is_civic else (132, 214)
    crew = islands.crew_at(s, place.id)
    offers = zip(lines(place), islands.offers(place, 17), strict=True)
    for space, ((label, text), signs) in enumerate(offers, 1):
        below = len(wrap(text, room, 13)) - 1
        area = Rect(9, p.height, 342, max(30, 22 + 16 * below), palette.PAPER)
        y = area.y + area.h / 2
        fact = ("assistants", me, place.id) if is_civic else ()
        p.piece(f"space:{place.id}:{space}", area, f"{label}: {text}.", fact=fact, quiet=True)
        p.add(Text(15, y, label, 13, palette.MUTED, True, "left"))
        p.add(*kit.row(art.at_most(2 if is_civic else 3, signs), 55 if is_civic else 89, y, 1))
        p.paragraph(left, y - 8 * below, text, room)
        seats = [seat for seat, _, stands_on in crew if stands_on == space]
        for at, seat in enumerate(seats):
            p.put(f"assistant:{seat}", art.assistant(seat, 336 - 15 * at, y, 27))
        p.height += area.h + 3
    return p
