"""The five shapes that every picture is made of. An empty colour paints nothing."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import atan2, cos, pi, sin
from typing import NamedTuple

from .icons import glyph
from .palette import INK

Point = tuple[float, float]
FONT = "system-ui, 'DejaVu Sans', sans-serif"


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
    """One line, centred on `y`. `align` is left, center or right. It is squeezed to `fit`."""

    x: float
    y: float
    text: str
    size: float = 13
    fill: str = INK
    bold: bool = False
    align: str = "center"
    fit: float = 0

    @property
    def baseline(self) -> float:
        return round(self.y + self.size * 0.36, 1)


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


Area = Rect | Circle | Poly
Shape = Area | Text | Icon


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


def _ems(letter: str) -> float:
    if letter in " iljtfrI.,:;'!|()":
        return 0.33
    if letter in "mwMW":
        return 0.95
    return 0.7 if letter.isupper() else 0.62


@lru_cache(maxsize=2048)
def text_width(text: str, size: float, bold: bool = False) -> float:
    """About how wide the text is in DejaVu Sans, the widest of the usual system fonts."""
    ems = sum(map(_ems, text))
    return ems * size * (1.13 if bold else 1)


def wrap(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def extent(shape: Shape) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of a box that holds all the shape's ink."""
    if isinstance(shape, Icon):
        x = shape.x
        y = shape.y
        w = 0.0
        h = 0.0
        edge = shape.size / 2 + 2
    elif isinstance(shape, Text):
        w = shape.fit or 1.25 * text_width(shape.text, shape.size, shape.bold)
        x = shape.x - w * {"left": 0, "center": 0.5, "right": 1}[shape.align]
        y = shape.y
        h = 0.0
        edge = shape.size
    else:
        (x, y, w, h) = bounds(shape)
        edge = shape.width / 2 + 2
    return x - edge, y - edge, x + w + edge, y + h + edge
