"""Drawings that any game may use. Each is centred on its `x` and `y`, unless it takes a `Rect`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from .lettering import SMALLEST, text_width
from .palette import CREAM, GOLD, INK, OUTLINE, RIBBON, SHADOW, WHITE, ink_on, mix
from .shapes import Circle, Icon, Picture, Point, Poly, Rect, Shape, Text, around, moved
from .sprites import sprite

BANDS = 24  # of a wash


def _letter(text: object, x: float, y: float, size: float, fill: str, fit: float = 0) -> Picture:
    if text == "":
        return ()
    return (Text(x, y, str(text), max(SMALLEST, round(size)), fill, True, fit=fit),)


def meeple(colour: str, letter: object, x: float, y: float, size: float = 34) -> Picture:
    body = sprite("common-meeple", x, y, size, colour)
    return body, *_letter(letter, x - size * 0.03, y - size * 0.02, size * 0.38, ink_on(colour))


def house(colour: str, letter: object, x: float, y: float, size: float = 22) -> Picture:
    body = sprite("common-house", x, y, size, colour)
    return body, *_letter(letter, x - size * 0.07, y + size * 0.14, size * 0.55, ink_on(colour))


def cube(colour: str, letter: object, x: float, y: float, size: float = 20) -> Picture:
    body = sprite("common-cube", x, y, size, colour)
    return body, *_letter(letter, x - size * 0.11, y + size * 0.11, size * 0.6, ink_on(colour))


@lru_cache(maxsize=128, typed=True)
def coin(number: object, x: float, y: float, size: float = 22, *, silver: bool = False) -> Picture:
    """With "" for its number, it shows its face."""
    name = "common-denier" if silver else "common-coin"
    body = sprite(f"{name}-face" if number == "" else name, x, y, size)
    return body, *_letter(number, x, y - size * 0.02, size * 0.55, INK, size * 0.8)


def shield(points: object, x: float, y: float, size: float = 22) -> Picture:
    body = sprite("common-points", x, y, size)
    return body, *_letter(points, x, y - size * 0.06, size * 0.52, WHITE, size * 0.7)


def disc(colour: str, letter: object, x: float, y: float, size: float = 20) -> Picture:
    body = Circle(x, y, size / 2, colour, WHITE, 1.2)
    return body, *_letter(letter, x, y, size * 0.58, ink_on(colour), size * 0.85)


def words(text: object, size: float = SMALLEST, fill: str = INK) -> Picture:
    """For a `row`."""
    return (Text(0, 0, str(text), size, fill, True),)


@lru_cache(maxsize=64)
def pill(text: str, x: float, y: float, fill: str = CREAM, ink: str = "") -> Picture:
    width = text_width(text, SMALLEST, True) + 16
    edge = mix(fill, OUTLINE, 0.35)
    body = Rect(x - width / 2, y - 10, width, 20, fill, edge, 1, 10)
    return body, Text(x, y, text, SMALLEST, ink or ink_on(fill), True)


@lru_cache(maxsize=32)
def ribbon(title: str, x: float, y: float) -> Picture:
    """A title for a part of the board."""
    half = text_width(title, 15, serif=True) / 2 + 14
    tails = []
    for side in (-1, 1):
        outline = ((-4, -7), (14, -7), (8, 3), (14, 13), (-4, 13))
        corners = tuple((x + side * (half + across), y + down) for across, down in outline)
        tails.append(Poly(corners, mix(RIBBON, INK, 0.3), OUTLINE, 1))
    body = Rect(x - half, y - 12, 2 * half, 23, RIBBON, OUTLINE, 1, 2)
    return *tails, body, Text(x, y - 1, title, 15, CREAM, serif=True)


def stand_in(x: float, y: float) -> Picture:
    """The small mark on a component whose values we made up."""
    return Circle(x, y, 6, GOLD), Icon("asterisk", x, y, 8, INK)


def raised(area: Rect) -> Picture:
    """A card or a tray, with its shadow."""
    return area._replace(y=area.y + 3, fill=SHADOW, stroke=""), area


@lru_cache(maxsize=64)
def wash(area: Rect, top: str, bottom: str) -> Picture:
    """A rectangle whose colour changes from top to bottom."""
    bands = []
    for band in range(BANDS):
        y = area.y + area.h * band / BANDS
        height = min(area.h / BANDS + 1, area.y + area.h - y)
        colour = mix(top, bottom, band / (BANDS - 1))
        bands.append(Rect(area.x, round(y, 1), area.w, round(height, 1), colour, radius=0))
    return tuple(bands)


def curve(points: Sequence[Point], rounds: int = 3) -> tuple[Point, ...]:
    """A smooth line from the first point to the last, with the corners between cut round."""
    line = list(points)
    for _ in range(rounds):
        cut = [line[0]]
        for (x0, y0), (x1, y1) in pairwise(line):
            for share in (0.25, 0.75):
                cut.append((round(x0 + (x1 - x0) * share, 1), round(y0 + (y1 - y0) * share, 1)))
        line = [*cut, line[-1]]
    return tuple(line)


def row(pictures: Iterable[Sequence[Shape]], x: float, y: float, gap: float = 2) -> Picture:
    """Pictures that were drawn at (0, 0), side by side."""
    boxed = [(picture, around(picture)) for picture in pictures]
    left = x - (sum(box.w + gap for _, box in boxed) - gap) / 2
    shapes: list[Shape] = []
    for picture, box in boxed:
        shapes += moved(picture, round(left - box.x, 1), y)
        left += box.w + gap
    return tuple(shapes)
