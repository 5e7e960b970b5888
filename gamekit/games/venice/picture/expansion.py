"""The Admiralty's missions, and a close look at the Workshop and the Arsenal."""

from __future__ import annotations

from gamekit.core import count
from gamekit.scene import Panel, Rect, Text, kit, palette, sprite

from ..rules.parts import ARSENAL, WORKSHOP
from ..rules.state import State
from ..text.glossary import about_place
from . import art, cards
from .figures import draw_figure, draw_supply, holder_of
from .islands import GROUNDS


def draw_admiralty(p: Panel, s: State, left: float, top: float) -> None:
    """The size of the pile, and under that its face-up mission."""
    pile = len(s.admiralty) + bool(s.wanted)
    middle = left + cards.WIDTH / 2
    p.add(*kit.pill(f"Admiralty: {pile} left", middle, top + 10))
    about = f"The Admiralty pile has {count(pile, 'mission')}."
    fact = ("admiralty", 0)
    label = Rect(left, top, cards.WIDTH, 20)
    p.piece("admiralty", label, about, fact=fact, title="The Admiralty", rule="arsenal.mission")
    area = Rect(left, top + 24, cards.WIDTH, cards.HEIGHT, radius=7)
    if s.wanted:
        cards.draw_mission(p, s, s.wanted, area, fact)
    else:
        p.add(area._replace(fill=cards.ADMIRALTY if s.admiralty else "#ffffff50"))
        p.add(*art.sign("anchor", 40, middle, area.y + area.h / 2))


def _draw_home(p: Panel, s: State, place: str, figure: str, area: Rect) -> None:
    x = area.x + 56
    area = area._replace(fill=GROUNDS["special"], stroke=palette.LINE, width=1, radius=9)
    p.piece(f"home:{place}", area, about_place(s.place(place)), quiet=True)
    p.add(sprite(art.drawing_of(place), x - 12, 36, 76))
    p.add(Text(x, 76, s.place(place).name, 15, serif=True))
    holder = holder_of(s, figure)
    if holder is not None:
        p.add(*art.assistant(holder, x - 36, 107, 26))
    elif s.workshop:
        draw_figure(p, s, figure, x - 36, 107, 32)
    where = "is here" if holder is None else f"with {s.names[holder]}"
    name = "Admiral" if figure == "admiral" else "Da Vinci"
    p.add(Text(x - 18, 100, name, 13, bold=True, align="left"))
    p.add(Text(x - 18, 115, where, 13, palette.MUTED, align="left", fit=70))


def workshop(s: State) -> Panel:
    p = Panel("workshop", "Workshop and Arsenal", 134)
    _draw_home(p, s, WORKSHOP, "da-vinci", Rect(3, 3, 116, 128))
    _draw_home(p, s, ARSENAL, "admiral", Rect(123, 3, 234, 128))
    draw_supply(p, s, 101, 40)
    draw_admiralty(p, s, 236, 8)
    return p
