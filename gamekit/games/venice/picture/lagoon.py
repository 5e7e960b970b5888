"""The water, which no move changes, and what lies on a canal: its price and its bridge."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache

from gamekit.core import count
from gamekit.scene import Circle, Panel, Picture, Poly, Rect, kit, palette, sprite
from gamekit.scene.shapes import Shape

from ..rules.bridges import between
from ..rules.chart import Chart
from ..rules.parts import WORKSHOP
from ..rules.state import State
from . import art
from .plan import ROOMY, Course, Plan, Point

SURFACE = "#4db3c0"
DEPTHS = "#2a86a5"
CANAL = "#8fd6d6"
OPEN = "#fdeeb0"  # a canal that may be taken now


@lru_cache(maxsize=4)
def courses(chart: Chart, plan: Plan) -> Mapping[str, Course]:
    """By canal, for those that have both ends on the plan."""
    found: dict[str, Course] = {}
    for canal, ends in chart.ends.items():
        one, other = (chart.sites[end] for end in ends)
        if one in plan.sites and other in plan.sites:
            taken = [course.price for course in found.values()]
            found[canal] = plan.course(one, other, taken)
    return found


def stripe(line: tuple[Point, ...], colour: str, dashes: str = palette.WHITE) -> Picture:
    return (
        Poly(line, "", colour, 17, closed=False),
        Poly(line, "", dashes, 1.2, closed=False, dashed=True),
    )


def _scenery(plan: Plan) -> Iterator[Shape]:
    for at, (x, y) in enumerate(plan.sites.values()):
        yield sprite("venice-waves", x - plan.pitch * 0.42, y + 128 + at % 3 * 12, 28)
        yield sprite("venice-waves", x + plan.pitch * 0.44, y + 10 + at % 2 * 18, 24)
    if WORKSHOP in plan.sites and plan.size is ROOMY:
        yield sprite("venice-ship", 38, 236, 46)
        for x, y in ((22, 318), (34, 324), (1066, 356), (1078, 350)):
            yield sprite("venice-pole", x, y, 8, palette.RED)


@lru_cache(maxsize=4)
def water(chart: Chart, plan: Plan, height: float) -> Picture:
    shapes = [*kit.wash(Rect(0, 0, plan.width, height), SURFACE, DEPTHS), *_scenery(plan)]
    lines = [course.line for course in courses(chart, plan).values()]
    shapes += [Poly(line, "", "#ffffff26", 27, closed=False) for line in lines]
    for line in lines:
        shapes += stripe(line, CANAL)
    return tuple(shapes)


def _draw_bridge(p: Panel, plan: Plan, owner: int, x: float, y: float) -> None:
    width = 60 if plan.size is ROOMY else 46
    colour = art.COLOURS[owner]
    letter = kit.disc(colour, art.INITIALS[owner], x, max(9, y - 20), 17)
    p.put(f"bridge:{owner}", (sprite("venice-bridge", x, y - 8, width, colour), *letter))


def draw_toll(p: Panel, s: State, plan: Plan, canal: str, is_free: bool) -> None:
    """A canal's price, under its bridge if it has one."""
    x, y = courses(s.chart, plan)[canal].price
    one, other = s.chart.ends[canal]
    price = s.chart.canals[one][other].price
    ends = between(s, canal) if s.layout else "two sites"
    about = f"The canal between {ends} costs {count(price, 'coin')}."
    owner = s.bridges.get(canal)
    if owner is not None:
        _draw_bridge(p, plan, owner, x, y)
        about += (
            f" It has {s.names[owner]}'s bridge: {count(s.numbers.bridge_coins, 'coin')} for its "
            f"owner, {s.numbers.bridge_intrigue} intrigue for others."
        )
    if is_free:
        p.add(Rect(x - 16, y - 10, 32, 20, palette.INK, radius=10))
        p.add(*kit.row([kit.words("free", fill=palette.GLOW)], x, y))
    else:
        p.add(*kit.coin(price, x, y, 22))
    p.piece(
        f"canal:{canal}",
        Circle(x, y, 16),
        about,
        fact=("bridges", 0, canal),
        quiet=owner is None,
        title="Canal" if owner is None else "Bridge",
        rule="move.cost" if owner is None else "move.bridge-toll",
    )
