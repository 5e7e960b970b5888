"""What lies before the road begins: the special buildings and the bridge."""

from __future__ import annotations

from collections.abc import Sequence

from gamekit.core import series
from gamekit.scene import Circle, Panel, Rect, Text, kit, moved, palette, sprite

from ..rules.parts import SPECIALS
from ..rules.state import State, key
from ..text.glossary import SPECIAL_EFFECTS, rule_of_special
from . import art
from .roadside import Prices, draw_price
from .tiles import special_face, tile_area


def who(s: State, seats: Sequence[int]) -> str:
    return series(s.names[seat] for seat in seats) if seats else "nobody"


def draw_special(p: Panel, s: State, building: str, x: float, y: float, tags: Prices) -> None:
    there = s.workers.get(building, ())
    name = SPECIALS[building].capitalize()
    area = tile_area(x, y)
    p.add(*moved(special_face(building), x, y))
    if building == "stables" and len(s.players) == 2:
        p.add(area._replace(fill="#fdf6e3b0"), *kit.pill("closed for 2", x, y - 20, palette.INK))
    about = f"{name}: {SPECIAL_EFFECTS[building]} Here: {who(s, there)}."
    fact = ("workers", 0, building)
    p.piece(key(building), area, about, fact=fact, title=name, rule=rule_of_special(building))
    draw_price(p, tags, building, x - 30, y - 33)
    for at, seat in enumerate(there):
        p.put(f"worker:{seat}", art.worker(seat, x - 27 + 27 * at, y - 20))
    if building == "inn":
        _draw_guest(p, s, x + 28, y - 20)


def _draw_guest(p: Panel, s: State, x: float, y: float) -> None:
    """With nobody on it, the circle is left to the inn, so that a tap there places a worker."""
    guests = [] if s.guest is None else [s.guest]
    about = f"The inn's guest pays 1 denier a worker. Here: {who(s, guests)}."
    circle = Circle(x, y, 15 if guests else 5)
    p.piece(key("inn-right"), circle, about, fact=("guest", 0), title="Guest", quiet=not guests)
    for seat in guests:
        p.put(f"worker:{seat}", art.worker(seat, x, y, 30))


def draw_bridge(p: Panel, s: State, x: float, y: float) -> None:
    p.add(sprite("caylus-bridge", x, y + 10, 120), *kit.pill("Bridge: pass", x, y - 42))
    for at in s.seats:
        middle = x + 23 * (at - (len(s.players) - 1) / 2)
        p.add(Circle(middle, y - 16, 10, palette.CREAM, palette.OUTLINE, 1))
        p.add(Text(middle, y - 16, str(at + 1), 13, palette.MUTED, True))
        if at < len(s.bridge):
            p.put(f"marker:{s.bridge[at]}", art.disc(s.bridge[at], middle, y - 16, 22))
    about = f"The bridge. Passed, in order: {who(s, s.bridge)}."
    area = Rect(x - 62, y - 54, 124, 90, radius=10)
    p.piece("bridge", area, about, fact=("bridge", 0), title="Bridge", rule="place.pass")


def mark_road_start(p: Panel, x: float, y: float) -> None:
    about = "The road begins here. The provost never goes back over the bridge."
    p.piece("road-start", Rect(x - 12, y - 12, 24, 24), about, quiet=True)
