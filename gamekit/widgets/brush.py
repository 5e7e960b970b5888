"""Drawing one shape through ipycanvas's methods."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from math import ceil, log, radians, tau
from typing import Any, NamedTuple

import numpy
from ipycanvas import Canvas, Path2D
from ipywidgets import Image

from gamekit.scene.icons import glyph
from gamekit.scene.lettering import FONT, TITLE_FONT
from gamekit.scene.shapes import (
    OVERHANG,
    Area,
    Circle,
    Icon,
    Point,
    Poly,
    Rect,
    Shape,
    Sprite,
    Text,
)
from gamekit.scene.svg import shapes_svg, standalone

PAGE_WIDTH = 1024  # pixels of a page of stamps, unless one of them is wider
SIZE_STEP = 1.4  # a stamp serves sprites down to this many times smaller
LONG_LINE = 12  # points
DASHES = [5, 4]


class Stamp(NamedTuple):
    """Where on a hidden canvas a sprite's middle is, and how many pixels wide it is there."""

    page: Any
    x: float
    y: float
    width: int


def _stamp_key(sprite: Sprite, scale: float) -> tuple[str, str, int]:
    width = SIZE_STEP ** ceil(log(sprite.w * scale, SIZE_STEP))
    return sprite.name, sprite.colour, ceil(width)


class Stamps:
    """Sprites, each drawn once on a hidden canvas. Drawing from SVG would decode it every time."""

    def __init__(self) -> None:
        self._visit: object = None
        self._stamps: dict[tuple[str, str, int], Stamp] = {}
        self._widgets: list[Any] = []

    def begin(self, visit: object) -> None:
        if visit != self._visit:
            self._visit = visit
            self._stamps.clear()
            while self._widgets:
                self._widgets.pop().close()

    def of(self, sprite: Sprite, scale: float) -> Stamp:
        return self._stamps[_stamp_key(sprite, scale)]

    def prepare(self, wanted: Iterable[tuple[Sprite, float]], layout: Any) -> None:
        """Put all those that have no stamp yet on one new page, in rows."""
        new = {}
        for sprite, scale in wanted:
            key = _stamp_key(sprite, scale)
            if key not in self._stamps:
                name, colour, width = key
                new[key] = Sprite(name, 0, 0, width, width * sprite.h / sprite.w, colour)
        if not new:
            return
        placed = {}
        left = top = right = bottom = 0
        for key, sprite in sorted(new.items(), key=lambda item: item[1].h):
            margin = 2 * OVERHANG * max(sprite.w, sprite.h) + 4
            width = ceil(sprite.w + margin)
            height = ceil(sprite.h + margin)
            if left + width > PAGE_WIDTH:
                left = 0
                top = bottom
            placed[key] = sprite._replace(x=left + width / 2, y=top + height / 2)
            left += width
            right = max(right, left)
            bottom = max(bottom, top + height)
        svg = standalone(shapes_svg(right, bottom, placed.values()))
        image = Image(value=svg.encode(), format="svg+xml", layout=layout)
        page = Canvas(width=right, height=bottom, layout=layout)
        page.draw_image(image, 0, 0, right, bottom)
        self._widgets += [image, page]
        for key, sprite in placed.items():
            self._stamps[key] = Stamp(page, sprite.x, sprite.y, key[2])


@cache
def _icon_path(name: str) -> Any:
    return Path2D(glyph(name).path)


def _is_long_line(poly: Poly) -> bool:
    return len(poly.points) > LONG_LINE and not poly.closed and not poly.fill


@lru_cache(maxsize=128)
def _array(points: tuple[Point, ...]) -> Any:
    return numpy.array(points, dtype="float32")


class Brush:
    """For one painting of one canvas. Setting a style is slow, so it remembers them."""

    def __init__(self, canvas: Any, stamps: Stamps, scale: float) -> None:
        self.canvas = canvas
        self.stamps = stamps
        self.scale = scale
        self.styles: dict[str, Any] = {}
        self.is_dashed = False
        self._style("line_join", "round")

    def _style(self, name: str, value: Any) -> None:
        if self.styles.get(name) != value:
            self.styles[name] = value
            setattr(self.canvas, name, value)

    def draw(self, shape: Shape) -> None:
        if isinstance(shape, Sprite):
            self._sprite(shape)
        elif isinstance(shape, Text):
            self._text(shape)
        elif isinstance(shape, Icon):
            self._icon(shape)
        else:
            self._area(shape)

    def _sprite(self, sprite: Sprite) -> None:
        """ipycanvas cannot draw part of an image, so the stamp's page is drawn through a clip."""
        canvas = self.canvas
        page, x, y, width = self.stamps.of(sprite, self.scale)
        shrink = sprite.w / width
        margin = OVERHANG * max(sprite.w, sprite.h)
        across = sprite.w / 2 + margin
        down = sprite.h / 2 + margin
        canvas.save()
        canvas.translate(sprite.x, sprite.y)
        if sprite.turn:
            canvas.rotate(radians(sprite.turn))
        if sprite.flip:
            canvas.scale(-1, 1)
        if sprite.alpha != 1:
            canvas.global_alpha = sprite.alpha
        canvas.begin_path()
        canvas.rect(-across, -down, 2 * across, 2 * down)
        canvas.clip()
        canvas.draw_image(page, -x * shrink, -y * shrink, page.width * shrink, page.height * shrink)
        canvas.restore()

    def _text(self, text: Text) -> None:
        weight = 700 if text.bold or text.serif else 500
        self._style("font", f"{weight} {text.size:g}px {TITLE_FONT if text.serif else FONT}")
        self._style("text_align", text.align)
        self._style("fill_style", text.fill)
        self.canvas.fill_text(text.text, text.x, text.baseline, text.fit or None)

    def _icon(self, icon: Icon) -> None:
        size, x, y = icon.placement()
        self._style("fill_style", icon.fill)
        self.canvas.save()
        self.canvas.transform(size, 0, 0, size, x, y)
        self.canvas.fill(_icon_path(icon.name))
        self.canvas.restore()

    def _area(self, area: Area) -> None:
        canvas = self.canvas
        # A road or a river goes as one array, and not point by point.
        line = _array(area.points) if isinstance(area, Poly) and _is_long_line(area) else None
        if line is None:
            self._trace(area)
        if area.fill:
            self._style("fill_style", area.fill)
            canvas.fill()
        if area.stroke:
            self._style("stroke_style", area.stroke)
            self._style("line_width", area.width)
            if area.dashed != self.is_dashed:
                self.is_dashed = area.dashed
                canvas.set_line_dash(DASHES if area.dashed else [])
            if line is None:
                canvas.stroke()
            else:
                canvas.stroke_lines(line)

    def _trace(self, area: Area) -> None:
        canvas = self.canvas
        canvas.begin_path()
        if isinstance(area, Circle):
            canvas.arc(area.x, area.y, max(0, area.r), 0, tau)
        elif isinstance(area, Rect):
            x, y, width, height = area[:4]
            radius = min(area.radius, width / 2, height / 2)
            if radius <= 0:
                canvas.rect(x, y, width, height)
                return
            canvas.move_to(x + radius, y)
            canvas.arc_to(x + width, y, x + width, y + height, radius)
            canvas.arc_to(x + width, y + height, x, y + height, radius)
            canvas.arc_to(x, y + height, x, y, radius)
            canvas.arc_to(x, y, x + width, y, radius)
        else:
            for x, y in area.points:
                canvas.line_to(x, y)
            if area.closed:
                canvas.close_path()
