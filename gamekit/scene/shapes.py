"""The six shapes that every picture is made of. An empty colour paints nothing."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import atan2, cos, dist, hypot, pi, sin
from typing import NamedTuple

from .icons import glyph
from .lettering import text_width
from .palette import INK, PAPER, mix

Point = tuple[float, float]
OVERHANG = 0.15  # of a sprite's longer side: its drawing may stick out this far
STRETCH = 50  # units of a long line


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float
    fill: str = ""
    stroke: str = ""
    width: float = 1.5
    radius: float = 6
    dashed: bool = False


class Circle(NamedTuple):
    x: float
    y: float
    r: float
    fill: str = ""
    stroke: str = ""
    width: float = 1.5
    dashed: bool = False


class Poly(NamedTuple):
    points: tuple[Point, ...]
    fill: str = ""
    stroke: str = ""
    width: float = 1.5
    closed: bool = True
    dashed: bool = False


class Text(NamedTuple):
    """One line, centred on `y`. `align` is left, center or right. It is squeezed to `fit`.

    `serif` is the face for titles, which is always bold.
    """

    x: float
    y: float
    text: str
    size: float = 13
    fill: str = INK
    bold: bool = False
    align: str = "center"
    fit: float = 0
    serif: bool = False

    @property
    def natural_width(self) -> float:
        return text_width(self.text, self.size, self.bold, self.serif)

    @property
    def baseline(self) -> float:
        return round(self.y + self.size * 0.34, 1)


class Icon(NamedTuple):
    """A Font Awesome icon, centred in a square of side `size`."""

    name: str
    x: float
    y: float
    size: float
    fill: str = INK

    def placement(self) -> tuple[float, float, float]:
        """The scale of its path, and where the path's origin goes."""
        width, height, _ = glyph(self.name)
        scale = self.size / max(width, height)
        return scale, self.x - width * scale / 2, self.y - height * scale / 2


class Sprite(NamedTuple):
    """A symbol of a sprite sheet, centred on a point. `sprites.sprite` makes one."""

    name: str
    x: float
    y: float
    w: float
    h: float
    colour: str = ""
    alpha: float = 1
    flip: bool = False
    turn: float = 0


Area = Rect | Circle | Poly
Shape = Area | Text | Icon | Sprite
Picture = tuple[Shape, ...]
Extent = tuple[float, float, float, float]  # left, top, right and bottom


@lru_cache(maxsize=1024)
def hexagon(x: float, y: float, radius: float, flat: bool = True) -> tuple[Point, ...]:
    """A hexagon's corners, clockwise from the right (flat) or the upper right (pointy)."""
    angles = (pi / 3 * corner - (0 if flat else pi / 6) for corner in range(6))
    return tuple((round(x + radius * cos(a), 1), round(y + radius * sin(a), 1)) for a in angles)


def arrow(points: Sequence[Point], colour: str, width: float = 3) -> list[Shape]:
    """A line through the points, with a head on the last."""
    (x0, y0), (x, y) = points[-2:]
    angle = atan2(y - y0, x - x0)
    size = 5 + 2 * width

    def back(turn: float, length: float) -> Point:
        return x - length * cos(angle + turn), y - length * sin(angle + turn)

    shaft = Poly((*points[:-1], back(0, size * 0.7)), "", colour, width, closed=False)
    return [shaft, Poly(((x, y), back(0.5, size), back(-0.5, size)), colour)]


def bounds(area: Area) -> tuple[float, float, float, float]:
    """Left, top, width and height."""
    if isinstance(area, Rect):
        return area[:4]
    if isinstance(area, Circle):
        return area.x - area.r, area.y - area.r, 2 * area.r, 2 * area.r
    xs, ys = zip(*area.points, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def middle(area: Area) -> Point:
    x, y, w, h = bounds(area)
    return x + w / 2, y + h / 2


def contains(area: Area, x: float, y: float) -> bool:
    if isinstance(area, Rect):
        return area.x <= x <= area.x + area.w and area.y <= y <= area.y + area.h
    if isinstance(area, Circle):
        return (x - area.x) ** 2 + (y - area.y) ** 2 <= area.r**2
    edges = zip(area.points, area.points[1:] + area.points[:1], strict=True)
    crossed = (
        (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in edges
    )
    return sum(crossed) % 2 == 1


def _box(shape: Shape) -> tuple[float, float, float, float]:
    """As `bounds`, for any shape."""
    if isinstance(shape, Icon):
        return shape.x - shape.size / 2, shape.y - shape.size / 2, shape.size, shape.size
    if isinstance(shape, Sprite):
        width = hypot(shape.w, shape.h) if shape.turn else shape.w
        height = width if shape.turn else shape.h
        return shape.x - width / 2, shape.y - height / 2, width, height
    if isinstance(shape, Text):
        width = min(shape.fit or shape.natural_width, shape.natural_width)
        left = shape.x - width * {"left": 0, "center": 0.5, "right": 1}[shape.align]
        return left, shape.y - shape.size / 2, width, shape.size
    return bounds(shape)


def around(shapes: Iterable[Shape]) -> Rect:
    """The box that these shapes fill."""
    boxes = [_box(shape) for shape in shapes]
    left = min(x for x, _, _, _ in boxes)
    top = min(y for _, y, _, _ in boxes)
    right = max(x + width for x, _, width, _ in boxes)
    bottom = max(y + height for _, y, _, height in boxes)
    return Rect(left, top, right - left, bottom - top)


def _extent(shape: Shape) -> Extent:
    """A box that is sure to hold all the shape's ink."""
    x, y, width, height = _box(shape)
    across = down = 2.0
    if isinstance(shape, Sprite):
        across = down = OVERHANG * max(width, height)
    elif isinstance(shape, Text):
        across = 4 + width / 3  # in case another font stands in for ours
        down = height / 2
    elif not isinstance(shape, Icon):
        across = down = 2 + shape.width / 2
    return x - across, y - down, x + width + across, y + height + down


@lru_cache(maxsize=1500, typed=True)
def footprint(shape: Shape) -> tuple[Extent, ...]:
    """Boxes that together hold all the shape's ink. A long line has one for each stretch."""
    if not isinstance(shape, Poly) or shape.closed or shape.fill:
        return (_extent(shape),)
    boxes = []
    stretch = [shape.points[0]]
    for point in shape.points[1:]:
        stretch.append(point)
        if dist(stretch[0], point) > STRETCH:
            boxes.append(_extent(shape._replace(points=tuple(stretch))))
            stretch = [point]
    return *boxes, _extent(shape._replace(points=tuple(stretch)))


def overlap(one: Extent, other: Extent) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def moved(shapes: Iterable[Shape], across: float, down: float) -> Picture:
    """Draw a thing once at (0, 0), and this puts it anywhere."""
    picture = tuple(shapes)
    has_outlines = Poly in map(type, picture)  # their many points are too large to keep
    return (_moved if has_outlines else _moved_lately)(picture, across, down)


def _moved(shapes: Picture, across: float, down: float) -> Picture:
    placed: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Poly):
            points = tuple((x + across, y + down) for x, y in shape.points)
            placed.append(shape._replace(points=points))
        else:
            placed.append(shape._replace(x=shape.x + across, y=shape.y + down))
    return tuple(placed)


_moved_lately = lru_cache(maxsize=256)(_moved)  # most things lie where they lay a move ago


def faded(shapes: Iterable[Shape]) -> Picture:
    """As something looks that is used up, or not there yet."""
    pale: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Sprite):
            pale.append(shape._replace(alpha=shape.alpha * 0.35))
        else:
            pale.append(shape._replace(fill=shape.fill and mix(shape.fill, PAPER, 0.55)))
    return tuple(pale)
