"""The picture of the road: five spaces to a row, winding down from the bridge."""

from __future__ import annotations

from functools import cache

from gamekit.scene import Circle, Icon, Panel, Poly, Rect, Text
from gamekit.scene.palette import INK, MUTED, WHITE
from gamekit.scene.shapes import Shape

from ..rules.parts import NEUTRAL_SPACES, ROAD, Place
from ..rules.placing import PlaceWorker, price
from ..rules.provost import MoveProvost
from ..rules.state import State, key
from ..text.glossary import describe
from . import art
from .art import TILE_HEIGHT, TILE_WIDTH

PER_ROW = 5
ROWS = 6
PITCH = 70
BAND = 24
MEADOW = "#dfe8c6"
PAVING = "#e9d7a8"
SHADE = "#2b26222e"
RIVER = "#9cc7e4"


def prices(s: State) -> dict[Place, int]:
    """What the player who is asked would pay to send a worker to each place."""
    asked = s.asked
    if isinstance(asked, PlaceWorker):
        open_places = (p for p in asked.options(s) if not asked.objection(s, p))
        return {place: price(s, asked.seat, place)[0] for place in open_places}
    return {}


def _left(space: int) -> float:
    line, column = divmod(space, PER_ROW)
    return 6 + PITCH * (PER_ROW - 1 - column if line % 2 else column)


@cache
def _ground(tops: tuple[float, ...]) -> list[Shape]:
    """The meadow, the road, the bridge and the key to the two officials."""
    bends = []
    for line, top in enumerate(tops[:-1]):
        ends = [(3.0, top + BAND / 2), (357.0, top + BAND / 2)]
        bends += ends[::-1] if line % 2 else ends
    shapes: list[Shape] = [
        Rect(0, 0, 360, tops[-1], MEADOW, radius=8),
        Poly(tuple(bends[:-1]), "", "#c9b27a", 4, closed=False),
    ]
    for line, top in enumerate(tops[:-1]):
        left = PITCH + 4 if line == ROWS - 1 else 1
        shapes.append(Rect(left, top + 1, 359 - left, BAND - 2, PAVING, "#c9b27a", 1, 9))
    y = tops[0] + BAND
    last = tops[-2]
    return [
        *shapes,
        Rect(6, y, TILE_WIDTH, TILE_HEIGHT, RIVER, radius=5),
        Icon("bridge", 40, y + 22, 30, "#5d5346"),
        Text(40, y + 46, "Bridge", 11),
        Icon("arrow-right", 40, y - BAND / 2, 13, MUTED),
        *art.provost(13, last + 10),
        Text(25, last + 10, "provost", 11, align="left"),
        *art.bailiff(13, last + 32),
        Text(25, last + 32, "bailiff", 11, align="left"),
    ]


def _about(s: State, space: int, scores: str) -> str:
    words = [f"Space {space}: {describe(s.tile_at(space)) if space in s.road else 'empty.'}"]
    if space in s.owners:
        words.append(f"{s.names[s.owners[space]]} owns it.")
    if space in s.workers:
        words.append(f"{s.names[s.workers[space][0]]}'s worker is here.")
    if space in s.pending:
        words.append(f"It is about to become {s.names[s.pending[space]]}'s residence.")
    words += [f"The bailiff scores the {scores} here."] if scores else []
    words += ["The provost is here."] if space == s.provost else []
    words += ["The bailiff is here."] if space == s.bailiff else []
    return " ".join(words)


def _space(s: State, p: Panel, space: int, top: float, height: float, scores: str) -> None:
    x = _left(space)
    y = top + BAND
    band = top + BAND / 2
    owner = s.owners.get(space)
    if space in s.road:
        p.add(*art.tile_shapes(s.tile_at(space), x, y, owner is not None))
    else:
        p.add(Rect(x + 1, y + 1, TILE_WIDTH - 2, height - 2, "", "#b3c08e", 1, 5, True))
        if scores:
            p.add(Text(x + TILE_WIDTH / 2, y + height / 2, scores, 11, INK, True, fit=62))
    if owner is not None:
        p.add(*art.house(owner, x + TILE_WIDTH - 7, y + TILE_HEIGHT - 8, 7))
    if space in s.pending:
        p.add(*art.house(s.pending[space], x + 8, y + TILE_HEIGHT - 8, 7))
    if space > s.provost > 0:
        p.add(Rect(x - 1, y, PITCH, height, SHADE, radius=5))
    if scores:
        p.add(Rect(x, band - 8, 18, 16, INK, radius=4))
    p.add(Text(x + 9, band, str(space), 11, WHITE if scores else INK, True))
    if space not in (s.bailiff, ROAD[-1]):
        way = "angle-left" if space // PER_ROW % 2 else "angle-right"
        p.add(Icon("chess-rook" if scores else way, x + 61, band, 12, INK if scores else MUTED))
    fact: tuple[object, ...] = ("buildings", owner or 0, space)
    if space in s.road and owner is None:
        fact = ("road", 0, space - 1) if space in NEUTRAL_SPACES else ("workers", 0, space)
    quiet = not (space in s.road or scores or space in (s.provost, s.bailiff))
    area = Rect(x, top, TILE_WIDTH, BAND + height)
    about = _about(s, space, scores)
    p.piece(key(space), area, about, fact=fact, quiet=quiet)
    if space in s.workers:
        p.add(*art.worker(s.workers[space][0], x + 26, band, 9.5))
        fact = ("workers", 0, space)
        p.piece(f"worker:{space}", Circle(x + 26, band, 10), about, fact=fact, quiet=True)
    if space == s.provost:
        p.add(*art.provost(x + 44.5, band))
        about = f"The provost, on space {space}. Workers beyond him get nothing."
        p.piece("provost", Circle(x + 44.5, band, 10), about, fact=("provost", 0), quiet=True)
    if space == s.bailiff:
        p.add(*art.bailiff(x + 60, band))
        about = f"The bailiff, on space {space}. His steps bring on the castle's scorings."
        p.piece("bailiff", Rect(x + 54, top, 14, BAND), about, fact=("bailiff", 0), quiet=True)


def draw_road(s: State, tags: dict[Place, int]) -> Panel:
    built = {0, 1, *(space // PER_ROW for space in s.road)}
    heights = [TILE_HEIGHT if line in built else 22 for line in range(ROWS)]
    tops = tuple(2.0 + sum(heights[:line]) + (BAND + 1) * line for line in range(ROWS + 1))
    p = Panel("road", "Road (shaded: past the provost)", tops[-1])
    p.add(*_ground(tops))
    about = "The bridge. The provost never goes back over it."
    p.piece("road-start", Rect(6, tops[0] + BAND, TILE_WIDTH, TILE_HEIGHT), about, quiet=True)
    triggers = {section.trigger: section.name for section in s.parts.sections}
    asked = s.asked
    if isinstance(asked, MoveProvost):
        moves = (n for n in asked.options(s) if n and not asked.objection(s, n))
        tags = {s.provost + steps: asked.price(steps) for steps in moves}
    for space in ROAD:
        line = space // PER_ROW
        _space(s, p, space, tops[line], heights[line], triggers.get(space, ""))
        if space in tags:
            x = _left(space) + (45 if isinstance(asked, MoveProvost) else 27)
            p.add(*art.price_tag(tags[space], x, tops[line] + BAND / 2))
    return p
