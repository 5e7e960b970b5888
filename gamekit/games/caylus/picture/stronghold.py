"""The castle: its three sections with their houses, and the workers who deliver to it."""

from __future__ import annotations

from math import ceil
from typing import Any, NamedTuple

from gamekit.core import series
from gamekit.scene import Panel, Rect, Text, kit, moved, palette, sprite

from ..rules.parts import Section
from ..rules.state import State, key
from ..text.glossary import scoring_of
from . import art
from .roadside import Prices, draw_price
from .town import who

WIDTH = 330
HEIGHT = 166


class Wall(NamedTuple):
    """Where houses go on the castle's picture, and how many stand side by side."""

    area: Rect
    columns: int


WALLS = {
    "dungeon": [Wall(Rect(127, 47, 76, 46), 3)],
    "walls": [Wall(Rect(54, 119, 222, 24), 10)],
    "towers": [Wall(Rect(4, 56, 46, 90), 2), Wall(Rect(280, 56, 46, 90), 2)],
}
LABELS = {"dungeon": [(165, 104)], "walls": [(165, 155)], "towers": [(27, 155), (303, 155)]}


def _spots(section: Section) -> list[tuple[float, float]]:
    walls = WALLS[section.id]
    each = ceil(section.places / len(walls))
    spots = []
    for area, columns in walls:
        rows = ceil(each / columns)
        for at in range(each):
            row, column = divmod(at, columns)
            x = area.x + area.w * (column + 0.5) / columns
            spots.append((x, area.y + area.h * (row + 0.5) / rows))
    return spots[: section.places]


def _about(s: State, section: Section) -> str:
    houses = s.houses[section.id]
    owners = [f"{s.names[seat]} {houses.count(seat)}" for seat in s.seats if seat in houses]
    built = f" Houses so far: {series(owners)}." if owners else ""
    return f"{section.name}: {scoring_of(section)}{built}"


def _draw_section(p: Panel, s: State, section: Section, left: float, top: float) -> None:
    about = _about(s, section)
    fact = ("houses", 0, section.id)
    told: dict[str, Any] = {"title": section.name, "rule": "score.table"}
    for area, _ in WALLS[section.id]:
        placed = area._replace(x=left + area.x, y=top + area.y)
        p.piece(f"section:{section.id}", placed, about, fact=fact, **told)
    houses = s.houses[section.id]
    for place, (x, y) in enumerate(_spots(section)):
        x += left
        y += top
        if place < len(houses):
            p.put(f"house:{houses[place]}", art.house(houses[place], x, y, 21))
        else:
            p.add(sprite("common-house", x, y, 18, "#b9a98a", alpha=0.4))
        spot = Rect(x - 10, y - 10, 20, 20, radius=4)
        p.piece(f"house:{section.id}:{place}", spot, about, fact=fact, quiet=True, **told)
    colour = palette.RIBBON if section is s.section else palette.CREAM
    for x, y in LABELS[section.id]:
        p.add(*kit.pill(section.name, left + x, top + y, colour))
        label = Rect(left + x - 26, top + y - 10, 52, 20)
        p.piece(f"due:{section.id}", label, about, fact=("section", 0), quiet=True, **told)


def draw_castle(p: Panel, s: State, left: float, top: float, tags: Prices) -> None:
    """With the forecourt under it, which is 34 units more."""
    p.add(sprite("caylus-castle", left + WIDTH / 2, top + HEIGHT / 2, WIDTH))
    for section in s.parts.sections:
        _draw_section(p, s, section, left, top)
    y = top + HEIGHT + 17
    there = s.workers.get("castle", ())
    about = f"The castle takes batches of a food and two other kinds. Here: {who(s, there)}."
    court = Rect(left, y - 15, WIDTH, 30, palette.CREAM, palette.LINE, 1, 9)
    fact = ("workers", 0, "castle")
    p.piece(key("castle"), court, about, fact=fact, title="Castle", rule="castle.batch")
    batch = [art.cube("food"), art.cube("any"), art.cube("any"), art.symbol("arrow", 13)]
    points = kit.shield((s.open_section() or s.section).points, 0, 0, 20)
    p.add(*kit.row([kit.words("deliver"), *batch, points], left + WIDTH - 80, y))
    for at, seat in enumerate(there):
        p.put(f"worker:{seat}", art.worker(seat, left + 20 + 28 * at, y - 1, 30))
    draw_price(p, tags, "castle", left + 156, y)


def draw_scorings(p: Panel, s: State, top: float) -> None:
    """A line for each section: what it costs to have no house there, and what houses win."""
    for at, section in enumerate(s.parts.sections):
        y = top + 26 * at + 13
        p.add(Rect(6, y - 12, p.width - 12, 24, palette.CREAM, radius=6))
        p.add(Text(12, y, section.name, 13, palette.INK, True, "left"))
        p.add(Text(70, y, f"no house −{section.penalty}", 13, align="left"))
        x = 146
        for crowns, houses in enumerate(section.favours, 1):
            signs = [kit.words(f"{houses}+"), *[art.symbol("crown", 15)] * crowns]
            width = 22 + 16 * crowns
            p.add(*moved(kit.row(signs, 0, 0, gap=1), x + width / 2, y))
            x += width + 12
