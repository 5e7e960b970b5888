"""The table of royal favours."""

from __future__ import annotations

from functools import lru_cache

from gamekit.scene import Circle, Panel, Picture, Rect, Text, kit, moved, palette
from gamekit.scene.panel import SIDE

from ..rules.goods import Effect
from ..rules.parts import COLUMNS, LINES
from ..rules.state import State
from ..text.glossary import describe_favour
from . import art

TOP = 30
ROW = 47
SHUT = "#fdf6e3a8"


@lru_cache(maxsize=32)
def _sign(effect: Effect) -> Picture:
    """As on a tile, but with no room for words."""
    if effect.builds and not effect.discount:
        return art.symbol(art.TOOLS[effect.builds], 20)
    if effect.builds:
        return kit.row(art.effect_rows(effect)[0], 0, 0, gap=0)
    if not effect.offers:
        return kit.words("–")
    if effect.produces:
        gains = [kit.row(art.amounts(offer.gain), 0, 0) for offer in effect.offers]
        return kit.row(
            [gains[0], *(kit.row([kit.words("/"), g], 0, 0, 0) for g in gains[1:])], 0, 0, 0
        )
    (offer, *_) = effect.offers
    swap = kit.words(f"{offer.pay[0].number}→")
    return kit.row([swap, *art.amounts(offer.gain)], 0, 0, gap=0)


def _draw_markers(p: Panel, s: State, line: str, column: int, x: float, y: float) -> None:
    seats = [seat for seat in s.seats if s.players[seat].markers[line] == column]
    gap = min(15, 36 / max(1, len(seats) - 1))
    for at, seat in enumerate(seats):
        spot = Circle(x + gap * (at - (len(seats) - 1) / 2), y, 8.5)
        p.put(f"favour:{seat}:{line}", art.disc(seat, spot.x, y, 17))
        about = f"{s.names[seat]}'s {line} marker: on column {column}."
        p.piece(f"marker:{seat}:{line}", spot, about, fact=("markers", seat, line))


def favour_table(s: State, width: float) -> Panel:
    crown = art.symbol("crown", 22)
    height = TOP + (26 if s.options["simple_favours"] else ROW * len(LINES) + 3)
    p = Panel("favours", "Royal favours", height, width, role=SIDE, tab="Favours", sign=crown)
    p.add(*moved(crown, 20, 15), Text(36, 16, "Royal favours", 15, align="left", serif=True))
    if s.options["simple_favours"]:
        about = "Every favour is worth 3 points."
        p.piece("favours", Rect(2, 2, width - 4, height - 4), about)
        p.add(Text(10, TOP + 10, about, 14, align="left"))
        return p
    pitch = (width - 4) / len(COLUMNS)
    for at, line in enumerate(LINES):
        top = TOP + ROW * at
        is_used = s.asked is not None and (s.asked.seat, line) in s.lines_used
        for column, effect in enumerate(s.parts.favours[line], 1):
            cell = Rect(3 + pitch * (column - 1), top, pitch - 2, ROW - 3, palette.SAND)
            x = cell.x + cell.w / 2
            about = describe_favour(line, column, effect)
            is_shut = column > s.section.cap
            if is_shut:
                about += " Not open yet."
            fact = ("markers", 0, line)
            p.piece(f"favour:{line}:{column}", cell, about, fact=fact, rule="favour.effect")
            p.add(*moved(_sign(effect), x, top + 13))
            if is_shut or is_used:
                p.add(cell._replace(fill=SHUT))
            if is_shut:
                p.add(*moved(art.symbol("lock", 13), x, top + 34))
            _draw_markers(p, s, line, column, x, top + 34)
    return p
