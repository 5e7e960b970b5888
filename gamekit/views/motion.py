"""What glides, from the difference between two pictures. web/motion.js plays it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import dist
from typing import Any, NamedTuple

from gamekit.core.events import Event
from gamekit.scene import Panel, Picture, Rect
from gamekit.scene.panel import Thing
from gamekit.scene.shapes import Shape, around, bounds, faded, middle
from gamekit.scene.svg import part_svg, picture_svg

from .stage import NOWHERE, Stage

MOST_GLIDES = 14
MOST_ALIKE = 3  # of ten coins that go the same way, this many are seen to
MOST_GAINS = 4
NEAR = 130  # units between a piece and the place on its way at which it stops
RIM = 3  # units round a thing, for its outline


class Place(NamedTuple):
    """A box on the panel of that name, or else the holding with that key."""

    name: str
    box: Rect = NOWHERE

    def data(self) -> list[Any]:
        return [self.name] if self.box is NOWHERE else [self.name, *self.box[:4]]


Where = tuple[str, Place]  # a kind of thing, and a place


class Spot(NamedTuple):
    kind: str
    place: Place
    picture: Picture


def _things(stage: Stage) -> Counter[tuple[str, Thing]]:
    return Counter((panel.name, thing) for panel in stage.panels.values() for thing in panel.things)


def _census(
    things: Counter[tuple[str, Thing]], stage: Stage
) -> tuple[Counter[Where], dict[Where, Picture]]:
    """How many of these things and of the holdings are in each place, and how they look there."""
    numbers: Counter[Where] = Counter()
    pictures = {}
    for panel, (kind, picture, number) in things.elements():
        where = (kind, Place(panel, around(picture)))
        numbers[where] += number
        pictures[where] = picture
    for standing in stage.standings:
        for holding in standing.holdings:
            if holding.kind:
                where = (holding.kind, Place(holding.key))
                numbers[where] += holding.number
                pictures[where] = holding.picture
    return numbers, pictures


def _differences(before: Stage, after: Stage) -> tuple[list[Spot], list[Spot]]:
    """The things that have gone from their places, and those that have come."""
    were = _things(before)
    are = _things(after)
    old, old_pictures = _census(were - are, before)
    new, new_pictures = _census(are - were, after)
    gone: list[Spot] = []
    come: list[Spot] = []
    for where, number in (old - new).items():
        gone += [Spot(*where, old_pictures[where])] * min(number, MOST_ALIKE)
    for where, number in (new - old).items():
        come += [Spot(*where, new_pictures[where])] * min(number, MOST_ALIKE)
    return gone, come


def _distance(one: Place, other: Place) -> float:
    return dist(middle(one.box), middle(other.box)) if one.name == other.name else float("inf")


def _places(stage: Stage, keys: Sequence[str]) -> list[Place]:
    """Where the pieces with these keys lie on the panels."""
    found: dict[str, Place] = {}
    for panel in stage.panels.values():
        for piece in panel.pieces:
            if piece.key in keys:
                found.setdefault(piece.key, Place(panel.name, Rect(*bounds(piece.area))))
    return [found[key] for key in keys if key in found]


def _way(stage: Stage, events: Sequence[Event], start: Place, end: Place) -> list[Place]:
    """Straight there, unless an event names the places that it went through."""
    for event in events:
        stops = _places(stage, event.path) if len(event.path) > 2 else []
        if stops and _distance(stops[0], start) < NEAR and _distance(stops[-1], end) < NEAR:
            return [start, *stops[1:-1], end]
    return [start, end]


def _awaiting(shapes: Sequence[Shape], absent: Picture) -> list[Shape]:
    """What has yet to arrive is faint, so that one sees at once where it will land."""
    faint = dict(zip(absent, faded(absent), strict=True))
    return [faint.get(shape, shape) for shape in shapes]


def _cover(stage: Stage, spot: Spot) -> dict[str, Any]:
    """The board is painted already. This keeps the thing there faint until it has arrived."""
    panel = stage.panels.get(spot.place.name)
    if panel is None or spot.place.box is NOWHERE:
        return {}
    if any(thing.picture == spot.picture and thing.number > 1 for thing in panel.things):
        return {}
    x, y, width, height = spot.place.box[:4]
    box = Rect(x - RIM, y - RIM, width + 2 * RIM, height + 2 * RIM)
    awaited = _awaiting(panel.shapes, spot.picture)
    return {"cover": part_svg(box, awaited), "covered": Place(panel.name, box).data()}


def _glides(before: Stage, after: Stage, events: Sequence[Event]) -> Iterator[dict[str, Any]]:
    gone, come = _differences(before, after)
    # What has no other end, such as a coin from the bank, has it at the place that is spoken of.
    spoken_of = _places(after, [key for event in events for key in event.marks])

    def other_end(spot: Spot) -> list[Place]:
        return [place for place in spoken_of if _distance(place, spot.place) > NEAR / 2][:1]

    def glide(spot: Spot, way: list[Place], **more: Any) -> dict[str, Any]:
        return {"svg": picture_svg(spot.picture), "way": [stop.data() for stop in way], **more}

    for spot in come:
        alike = [other for other in gone if other.kind == spot.kind]
        if alike:
            origin = min(alike, key=lambda other: _distance(other.place, spot.place))
            gone.remove(origin)
            way = _way(after, events, origin.place, spot.place)
            yield glide(spot, way, **_cover(after, spot))
        else:
            yield glide(spot, [*other_end(spot), spot.place], fade="in", **_cover(after, spot))
    for spot in gone:
        yield glide(spot, [spot.place, *other_end(spot)], fade="out")


def before_arrivals(before: Stage, panels: Sequence[Panel]) -> list[Panel]:
    """The panels without the things that have yet to glide onto them.

    If that would show no change at all, those things are there already, but faint.
    """
    without = []
    arriving = []
    for panel in panels:
        were = set(before.panels.get(panel.name, panel).things)
        new = [thing for thing in panel.things if thing not in were and thing.number == 1]
        absent = {shape for thing in new for shape in thing.picture}
        shapes = [shape for shape in panel.shapes if shape not in absent] if new else panel.shapes
        without.append(replace(panel, shapes=shapes))
        arriving.append((panel, tuple(absent)))
    if any(panel.shapes != before.panels.get(panel.name, panel).shapes for panel in without):
        return without
    return [replace(panel, shapes=_awaiting(panel.shapes, absent)) for panel, absent in arriving]


def motion(before: Stage, after: Stage, events: Sequence[Event]) -> list[dict[str, Any]]:
    moves: list[dict[str, Any]] = []
    if before.panels.keys() & after.panels.keys() and before.whose == after.whose:
        glides = _glides(before, after, events)
        moves += [glide for _, glide in zip(range(MOST_GLIDES), glides, strict=False)]
    for event in [event for event in events if event.points][-MOST_GAINS:]:
        way = [place.data() for place in _places(after, event.marks)[:1]]
        moves.append({"points": f"{event.points:+}", "seat": event.seat, "way": way})
    return moves
