"""A scene as SVG, for notebooks, previews and print."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape

from . import palette
from .icons import glyph
from .marks import Marks, overlay
from .panel import WIDTH, Panel
from .shapes import FONT, Circle, Icon, Rect, Shape, Text, text_width

ANCHORS = {"left": "start", "center": "middle", "right": "end"}
GAP = 16
TITLE = 24
NO_MARKS = Marks()


def _element(shape: Shape) -> str:
    if isinstance(shape, Icon):
        scale, x, y = shape.placement()
        place = f"translate({x:.1f} {y:.1f})scale({scale:.4f})"
        return f'<path transform="{place}" fill="{shape.fill}" d="{glyph(shape.name).path}"/>'
    if isinstance(shape, Text):
        style = (
            f'font-size="{shape.size:g}" fill="{shape.fill}" text-anchor="{ANCHORS[shape.align]}"'
        )
        style += ' font-weight="700"' if shape.bold else ""
        if 0 < shape.fit < text_width(shape.text, shape.size, shape.bold):
            style += f' textLength="{shape.fit:g}" lengthAdjust="spacingAndGlyphs"'
        return f'<text x="{shape.x:g}" y="{shape.baseline:g}" {style}>{escape(shape.text)}</text>'
    style = f'fill="{shape.fill or "none"}"'
    if shape.stroke:
        style += f' stroke="{shape.stroke}" stroke-width="{shape.width:g}"'
        style += ' stroke-dasharray="5 4"' if shape.dashed else ""
    if isinstance(shape, Rect):
        x, y, w, h = shape[:4]
        size = f'width="{w:g}" height="{h:g}" rx="{shape.radius:g}"'
        return f'<rect x="{x:g}" y="{y:g}" {size} {style}/>'
    if isinstance(shape, Circle):
        return f'<circle cx="{shape.x:g}" cy="{shape.y:g}" r="{shape.r:g}" {style}/>'
    points = " ".join(f"{x:g},{y:g}" for x, y in shape.points)
    return f'<{"polygon" if shape.closed else "polyline"} points="{points}" {style}/>'


def _sheet(width: float, height: float, body: Iterable[str], label: str) -> str:
    role = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width:g}" height="{height:g}" style="max-width:100%;height:auto" '
        f'font-family="{FONT}" stroke-linejoin="round" {role}>{"".join(body)}</svg>'
    )


def shapes_svg(width: float, height: float, shapes: Iterable[Shape], label: str = "") -> str:
    return _sheet(width, height, map(_element, shapes), label)


def panel_svg(panel: Panel) -> str:
    """One panel, without its title or a background."""
    return shapes_svg(panel.width, panel.height, panel.shapes, panel.text())


def to_svg(panels: Sequence[Panel], marks: Marks = NO_MARKS) -> str:
    """Panels with their titles, in up to three columns."""
    wide = any(panel.width > WIDTH for panel in panels)
    columns = min(len(panels), 2 if len(panels) < 5 or wide else 3) or 1
    tops = [GAP / 2] * columns
    body = []
    right = 0.0
    for panel in panels:
        spans = panel.width > WIDTH
        column = 0 if spans else tops.index(min(tops))
        x = GAP + column * (WIDTH + GAP)
        y = (max(tops) if spans else tops[column]) + TITLE
        title = Text(4, -11, panel.title.upper(), 11.5, palette.MUTED, True, "left", panel.width)
        shapes = "".join(map(_element, [title, *panel.shapes, *overlay(panel, marks)]))
        body.append(f'<g transform="translate({x:g} {y:g})">{shapes}</g>')
        right = max(right, x + panel.width + GAP)
        for covered in range(columns) if spans else [column]:
            tops[covered] = y + panel.height + GAP / 2
    table = _element(Rect(0, 0, right, max(tops), palette.TABLE, radius=12))
    return _sheet(right, max(tops), [table, *body], " ".join(panel.text() for panel in panels))
