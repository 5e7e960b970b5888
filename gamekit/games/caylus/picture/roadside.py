"""The road's spaces, with their buildings, workers and the two officials."""

from __future__ import annotations

from typing import NamedTuple

from gamekit.scene import Circle, Panel, Rect, Text, kit, moved, palette, sprite

from ..rules.parts import NEUTRAL_SPACES, ROAD, Place
from ..rules.placing import PlaceWorker, price
from ..rules.provost import MoveProvost
from ..rules.state import State, key
from ..text.glossary import GROUPS, what_it_does
from . import art, land
from .tiles import HEIGHT, WIDTH, tile_face

TO_ROAD = 14  # from a space's foot to the middle of the road
DUSK = "#1d2a4038"  # over a building past the provost

Prices = dict[Place, int]


class Plot(NamedTuple):
    """Where a space is: its middle, its top and its height."""

    x: float
    top: float
    height: float = HEIGHT

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    @property
    def road(self) -> float:
        return self.top + self.height + TO_ROAD


def prices(s: State) -> Prices:
    """What it costs to send the provost to each space, or a worker where that is not as usual."""
    asked = s.asked
    if isinstance(asked, PlaceWorker):
        places = [place for place in asked.options(s) if not asked.objection(s, place)]
        usual, *_ = price(s, asked.seat, "gate")  # the question says this one
        costs = {place: price(s, asked.seat, place)[0] for place in places if place != "pass"}
        return {place: cost for place, cost in costs.items() if cost != usual}
    if isinstance(asked, MoveProvost):
        moves = [steps for steps in asked.options(s) if steps and not asked.objection(s, steps)]
        return {s.provost + steps: asked.price(s, steps) for steps in moves}
    return {}


def draw_price(p: Panel, tags: Prices, place: Place, x: float, y: float) -> None:
    if place in tags:
        p.add(*moved(art.denier(tags[place], 22), x, y))


def _scored_at(s: State, space: int) -> str:
    return next((section.name for section in s.parts.sections if section.trigger == space), "")


def _about(s: State, space: int) -> str:
    words = [f"Space {space} is empty."]
    if space in s.road:
        tile = s.tile_at(space)
        words = [f"The {tile.name} on {space}.", what_it_does(tile)]
    if space in s.owners:
        words.append(f"{s.names[s.owners[space]]} owns it.")
    if space in s.workers:
        words.append(f"{s.names[s.workers[space][0]]}'s worker is here.")
    if space in s.pending:
        words.append(f"It is about to become {s.names[s.pending[space]]}'s residence.")
    if section := _scored_at(s, space):
        words.append(f"The bailiff scores the {section} here.")
    if space == s.provost:
        words.append("The provost is here.")
    if space == s.bailiff:
        words.append("The bailiff is here.")
    return " ".join(words)


def _fact(s: State, space: int) -> tuple[object, ...]:
    if space not in s.road or space in s.owners:
        return ("buildings", s.owners.get(space, 0), space)
    return ("road", 0, space - 1) if space in NEUTRAL_SPACES else ("workers", 0, space)


def _draw_building(p: Panel, s: State, space: int, plot: Plot) -> None:
    tile = s.tile_at(space)
    p.put(f"tile:{tile.id}", moved(tile_face(tile), plot.x, plot.y))
    if space > s.provost > 0:
        p.add(Rect(plot.x - WIDTH / 2, plot.top, WIDTH, HEIGHT, DUSK, radius=7))
    owners = [places[space] for places in (s.owners, s.pending) if space in places]
    for at, seat in enumerate(owners):
        p.put(f"house:{seat}", art.house(seat, plot.x + 31, plot.top + 11 + 22 * at))


def _draw_empty(p: Panel, s: State, space: int, plot: Plot) -> None:
    left = plot.x - WIDTH / 2
    p.add(
        Rect(
            left + 2, plot.top + 2, WIDTH - 4, plot.height - 4, "#ffffff1c", "#ffffff70", 1, 8, True
        )
    )
    labels = []
    if section := _scored_at(s, space):
        labels.append((section, palette.RIBBON))
    if plot.height == HEIGHT and space == s.provost:
        labels.append(("Provost", palette.INK))
    if plot.height == HEIGHT and space == s.bailiff:
        labels.append(("Bailiff", palette.INK))
    if plot.height == HEIGHT and section and len(labels) == 1:
        labels.append(("scoring", palette.RIBBON))
    for at, (text, colour) in enumerate(labels):
        p.add(*kit.pill(text, plot.x, plot.y + 23 * at - 11.5 * (len(labels) - 1), colour))
    if plot.height == HEIGHT and not labels:
        p.add(*land.scenery(space, plot.x, plot.y))


def _draw_space(p: Panel, s: State, space: int, plot: Plot, tags: Prices) -> None:
    about = _about(s, space)
    area = Rect(plot.x - WIDTH / 2, plot.top, WIDTH, plot.height, radius=7)
    is_marked = bool(_scored_at(s, space))
    if space in s.road:
        tile = s.tile_at(space)
        _draw_building(p, s, space, plot)
        _, rule = GROUPS[tile.kind]
        title = tile.name.capitalize()
        p.piece(key(space), area, about, fact=_fact(s, space), title=title, rule=rule)
    else:
        _draw_empty(p, s, space, plot)
        is_dull = not is_marked and space not in (s.provost, s.bailiff)
        p.piece(key(space), area, about, fact=_fact(s, space), quiet=is_dull)
    stone = palette.RIBBON if is_marked else palette.CREAM
    p.add(Rect(plot.x - 11, plot.road - 9, 22, 18, stone, palette.OUTLINE, 1, 7))
    p.add(Text(plot.x, plot.road, str(space), 13, palette.ink_on(stone), True))
    draw_price(p, tags, space, plot.x + (2 if space in s.workers else -30), plot.top + 13)
    for seat in s.workers.get(space, ()):
        spot = Circle(plot.x - 27, plot.top + 26, 17)
        p.put(f"worker:{seat}", art.worker(seat, spot.x, spot.y))
        p.piece(f"worker:{space}", spot, about, fact=("workers", 0, space), quiet=True)


def _draw_official(p: Panel, who: str, x: float, y: float, about: str, rule: str) -> None:
    figure = sprite(f"caylus-{who}", x, y, 24)
    letter = Text(x, y + 9, who[0].upper(), 13, palette.INK, True)
    p.put(who, [figure, letter])
    area = Rect(x - 12, y - 16, 24, 34)
    p.piece(who, area, about, fact=(who, 0), quiet=True, title=who.capitalize(), rule=rule)


def draw_spaces(p: Panel, s: State, plots: dict[int, Plot], tags: Prices) -> None:
    for space in ROAD:
        _draw_space(p, s, space, plots[space], tags)
    if plot := plots.get(s.provost):
        about = f"The provost, on space {s.provost}. Workers beyond him get nothing."
        _draw_official(p, "provost", plot.x - 26, plot.road + 2, about, "provost.move")
    if plot := plots.get(s.bailiff):
        about = f"The bailiff, on space {s.bailiff}. His steps bring on the castle's scorings."
        _draw_official(p, "bailiff", plot.x + 26, plot.road + 2, about, "bailiff.move")


def winding(
    s: State, per_row: int, width: float, top: float, *, leftwards: bool
) -> dict[int, Plot]:
    """Rows that turn at each end. One with nothing built on it is kept low."""
    plots = {}
    pitch = (width - 8) / per_row
    for first in ROAD[::per_row]:
        row = [space for space in range(first, first + per_row) if space in ROAD]
        is_used = first == ROAD[0] or any(space in s.road for space in row)
        height = HEIGHT if is_used else 30
        for at, space in enumerate(row):
            column = per_row - 1 - at if leftwards else at
            plots[space] = Plot(4 + pitch * (column + 0.5), top, height)
        top += height + 2 * TO_ROAD + 2
        leftwards = not leftwards
    return plots


def bends(plots: dict[int, Plot], width: float, margin: float) -> list[land.Point]:
    """The road past these plots, as the corners of its line."""
    corners = [(plots[ROAD[0]].x, plots[ROAD[0]].road)]
    for space in ROAD[1:]:
        before = plots[space - 1]
        plot = plots[space]
        if plot.top != before.top:
            edge = margin if before.x < width / 2 else width - margin
            corners += [(edge, before.road), (edge, plot.road)]
        corners.append((plot.x, plot.road))
    return corners
