"""A scene as SVG, for notebooks, previews and print."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape

from . import palette
from .icons import glyph
from .lettering import FONT, SMALLEST, TITLE_FONT
from .marks import Marks, overlay
from .panel import WIDTH, Panel
from .shapes import Circle, Icon, Rect, Shape, Sprite, Text, around, footprint, overlap
from .sprites import definitions

ANCHORS = {"left": "start", "center": "middle", "right": "end"}
GAP = 16
TITLE = 24
LEAST_SCALE = 0.924  # at which the smallest text is 12 px
NO_MARKS = Marks()
ICON_CREDIT = "Icons: Font Awesome Free, CC BY 4.0"
USE = '<use href="#'


def _sprite(shape: Sprite) -> str:
    left = shape.x - shape.w / 2
    top = shape.y - shape.h / 2
    use = f'{USE}{shape.name}" x="{left:g}" y="{top:g}" width="{shape.w:g}" height="{shape.h:g}"'
    if shape.colour:
        use += f' color="{shape.colour}"'
    if shape.alpha != 1:
        use += f' opacity="{shape.alpha:g}"'
    if shape.turn or shape.flip:
        mirror = f"translate({2 * shape.x:g})scale(-1 1)" if shape.flip else ""
        use += f' transform="rotate({shape.turn:g} {shape.x:g} {shape.y:g}){mirror}"'
    return f"{use}/>"


def _text(shape: Text) -> str:
    style = f'font-size="{shape.size:g}" fill="{shape.fill}" text-anchor="{ANCHORS[shape.align]}"'
    if shape.serif:
        style += f' font-family="{TITLE_FONT}"'
    if shape.bold or shape.serif:
        style += ' font-weight="700"'
    # A saved picture is shown without our fonts, and another must take no more room.
    width = shape.natural_width
    if len(shape.text) > 3 or 0 < shape.fit < width:
        style += (
            f' textLength="{min(shape.fit or width, width):.1f}" lengthAdjust="spacingAndGlyphs"'
        )
    return f'<text x="{shape.x:g}" y="{shape.baseline:g}" {style}>{escape(shape.text)}</text>'


def element(shape: Shape) -> str:
    if isinstance(shape, Sprite):
        return _sprite(shape)
    if isinstance(shape, Text):
        return _text(shape)
    if isinstance(shape, Icon):
        scale, x, y = shape.placement()
        place = f"translate({x:.1f} {y:.1f})scale({scale:.4f})"
        return f'<path transform="{place}" fill="{shape.fill}" d="{glyph(shape.name).path}"/>'
    style = f'fill="{shape.fill or "none"}"'
    if shape.stroke:
        style += f' stroke="{shape.stroke}" stroke-width="{shape.width:g}"'
        style += ' stroke-dasharray="5 4"' if shape.dashed else ""
    if isinstance(shape, Rect):
        x, y, w, h = shape[:4]
        size = f'width="{w:g}" height="{h:g}" rx="{min(shape.radius, w / 2, h / 2):g}"'
        return f'<rect x="{x:g}" y="{y:g}" {size} {style}/>'
    if isinstance(shape, Circle):
        return f'<circle cx="{shape.x:g}" cy="{shape.y:g}" r="{shape.r:g}" {style}/>'
    points = " ".join(f"{x:g},{y:g}" for x, y in shape.points)
    return f'<{"polygon" if shape.closed else "polyline"} points="{points}" {style}/>'


def _sheet(box: Rect, body: Iterable[str], label: str) -> str:
    role = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    view = f"{box.x:g} {box.y:g} {box.w:g} {box.h:g}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" '
        f'width="{box.w:g}" height="{box.h:g}" font-family="{FONT}" font-weight="500" '
        f'stroke-linejoin="round" {role}>{"".join(body)}</svg>'
    )


def symbols_in(markup: str) -> dict[str, str]:
    """The definitions that its sprites need, by id. A page holds each once, for all its SVG."""
    return definitions(use.partition('"')[0] for use in markup.split(USE)[1:])


def standalone(svg: str) -> str:
    """The picture with its sprites' definitions inside it."""
    symbols = "".join(symbols_in(svg).values())
    return f"{svg.removesuffix('</svg>')}<defs>{symbols}</defs></svg>"


def shapes_svg(width: float, height: float, shapes: Iterable[Shape], label: str = "") -> str:
    return _sheet(Rect(0, 0, width, height), map(element, shapes), label)


def part_svg(box: Rect, shapes: Iterable[Shape]) -> str:
    """What lies within a box."""
    edges = (box.x, box.y, box.x + box.w, box.y + box.h)
    within = []
    for shape in shapes:
        for part in footprint(shape):
            if overlap(part, edges):
                within.append(shape)
                break
    return _sheet(box, map(element, within), "")


def picture_svg(shapes: Sequence[Shape]) -> str:
    """A small drawing, with no room round it."""
    box = around(shapes)
    return _sheet(Rect(box.x - 1, box.y - 1, box.w + 2, box.h + 2), map(element, shapes), "")


def panel_svg(panel: Panel) -> str:
    """One panel, without its title or a background."""
    return shapes_svg(panel.width, panel.height, panel.shapes, panel.text())


def to_html(panels: Sequence[Panel]) -> str:
    """Panels at a size that can be read, which wrap to the page. A screen reader hears each."""
    figures = []
    for panel in panels:
        sheet = f"background:{palette.TABLE};border-radius:10px;height:auto"
        sizes = f"width:100%;min-width:{panel.width * LEAST_SCALE:.0f}px;max-width:none"
        svg = panel_svg(panel).replace("<svg ", f'<svg style="{sheet};{sizes}" ', 1)
        place = f"margin:0;flex:0 1 {panel.width * 1.1:.0f}px;min-width:0;overflow-x:auto"
        caption = f"<figcaption><b>{escape(panel.title)}</b></figcaption>"
        figures.append(f'<figure style="{place}">{caption}{svg}</figure>')
    body = "".join(figures)
    symbols = "".join(symbols_in(body).values())
    hidden = f'<svg style="position:absolute;width:0;height:0" aria-hidden="true">{symbols}</svg>'
    return (
        f'<div style="display:flex;flex-wrap:wrap;align-items:start;gap:12px">{hidden}{body}</div>'
    )


def to_svg(panels: Sequence[Panel], marks: Marks = NO_MARKS) -> str:
    """Panels with their titles, in up to three columns. It needs nothing outside itself."""
    widest = max((panel.width for panel in panels), default=WIDTH)
    columns = 3 if len(panels) > 4 else min(2, max(1, len(panels)))
    if widest > WIDTH:
        columns = max(2, int(widest // WIDTH))
    tops = [GAP / 2] * columns
    body = []
    right = 0.0
    for panel in panels:
        spans = panel.width > WIDTH
        column = 0 if spans else tops.index(min(tops))
        x = GAP + column * (WIDTH + GAP)
        y = (max(tops) if spans else tops[column]) + TITLE
        title = Text(4, -11, panel.title, SMALLEST, palette.MUTED, True, "left", panel.width)
        picture = shapes_svg(panel.width, panel.height, [*panel.shapes, *overlay(panel, marks)])
        body.append(f'<g transform="translate({x:g} {y:g})">{element(title)}{picture}</g>')
        right = max(right, x + panel.width + GAP)
        for covered in range(columns) if spans else [column]:
            tops[covered] = y + panel.height + GAP / 2
    bottom = max(tops)
    if any(isinstance(shape, Icon) for panel in panels for shape in panel.shapes):
        credit = Text(GAP, bottom + 6, ICON_CREDIT, SMALLEST, palette.MUTED, align="left")
        body.append(element(credit))
        bottom += TITLE
    table = Rect(0, 0, right, bottom, palette.TABLE, radius=12)
    svg = _sheet(table, [element(table), *body], " ".join(panel.text() for panel in panels))
    return standalone(svg.replace("<svg ", '<svg style="max-width:100%;height:auto" ', 1))
