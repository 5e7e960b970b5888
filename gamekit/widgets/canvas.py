"""Panels on ipycanvas. No other module imports it.

Shapes become ipycanvas's own drawing commands once, and are cached: its per-call API spends most
of a click in traitlets. That protocol is private, so pyproject.toml pins the minor version.
"""

from __future__ import annotations

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache, reduce
from math import ceil, tau
from operator import or_
from typing import Any

from ipycanvas import Canvas, Path2D
from ipycanvas.canvas import COMMANDS, _CanvasManager

from gamekit.scene import Panel
from gamekit.scene.icons import glyph
from gamekit.scene.marks import Marks, overlay
from gamekit.scene.shapes import FONT, Circle, Icon, Rect, Shape, Text, extent

CELL = 16  # a panel is repainted in squares of this side, with this many to a row
ROW = 64
CROWDED = 60  # shapes, past which a panel's marks get a canvas of their own
SPARE = 260  # units of height that a canvas gains beyond what its growing panel needs
Sheet = tuple[float, float, Sequence[Shape]]


_encode = json.JSONEncoder(separators=(",", ":")).encode


def _call(name: str, *args: Any) -> str:
    return f"[{COMMANDS[name]},{_encode(args) if args else '[]'}]"


@lru_cache(maxsize=512)
def _set(attribute: str, value: Any) -> str:
    return _call("set", Canvas.ATTRS[attribute], value)


@cache
def _path(name: str) -> str:
    return f"IPY_MODEL_{Path2D(glyph(name).path).model_id}"


@lru_cache(maxsize=2500, typed=True)
def _commands(shape: Shape) -> str:
    if isinstance(shape, Icon):
        scale, x, y = shape.placement()
        place = _call("transform", round(scale, 5), 0, 0, round(scale, 5), round(x, 1), round(y, 1))
        fill = [_set("fill_style", shape.fill), _call("fillPath", _path(shape.name))]
        return ",".join([_call("save"), place, *fill, _call("restore")])
    if isinstance(shape, Text):
        font = _set("font", f"{700 if shape.bold else 400} {shape.size:g}px {FONT}")
        text = _call("fillText", shape.text, shape.x, shape.baseline, shape.fit or 9999)
        return ",".join(
            [font, _set("text_align", shape.align), _set("fill_style", shape.fill), text]
        )
    out = [_call("beginPath")]
    if isinstance(shape, Circle):
        out.append(_call("arc", shape.x, shape.y, max(0, shape.r), 0, tau))
    elif isinstance(shape, Rect):
        x, y, w, h = shape[:4]
        corners = [(x + w, y), (x + w, y + h), (x, y + h), (x, y), (x + w, y)]
        radius = max(0, min(shape.radius, w / 2, h / 2))
        out.append(_call("moveTo", x + radius, y))
        out += [_call("arcTo", *corners[at], *corners[at + 1], radius) for at in range(4)]
    else:
        out += [_call("lineTo", round(x, 1), round(y, 1)) for x, y in shape.points]
        out += [_call("closePath")] if shape.closed else []
    if shape.fill:
        out += [_set("fill_style", shape.fill), _call("fill")]
    if shape.stroke:
        stroke = [
            _set("stroke_style", shape.stroke),
            _set("line_width", shape.width),
            _call("stroke"),
        ]
        dashes = [_call("setLineDash", [5, 4]), *stroke, _call("setLineDash", [])]
        out += dashes if shape.dashed else stroke
    return ",".join(out)


def _block(left: float, top: float, right: float, bottom: float) -> int:
    """The cells that a box touches, as bits, a row after another."""
    first = max(0, int(left // CELL))
    last = min(ROW - 2, int(right // CELL))
    row = (1 << max(0, last + 1 - first)) - 1 << first
    return sum(row << ROW * at for at in range(max(0, int(top // CELL)), int(bottom // CELL) + 1))


@lru_cache(maxsize=2500, typed=True)
def _cells(shape: Shape) -> int:
    """The cells that may hold the shape's ink."""
    left, top, right, bottom = extent(shape)
    cells = _block(left, top, right, bottom)
    if isinstance(shape, Rect) and not shape.fill:
        rim = CELL + shape.width + shape.radius / 2 + 4
        if min(right - left, bottom - top) > 2 * rim:
            cells &= ~_block(left + rim, top + rim, right - rim, bottom - rim)
    return cells


def _path_round(cells: int) -> Iterator[str]:
    """Rectangles that cover just these cells. A row's last bit is never set, so no run wraps."""
    while cells:
        first = cells & -cells
        run = cells & ~(cells + first)
        rows = 0
        row, column = divmod(first.bit_length() - 1, ROW)
        while cells & run == run:
            cells = cells ^ run
            run = run << ROW
            rows = rows + 1
        box = ",".join(str(CELL * n) for n in (column, row, run.bit_count(), rows))
        yield f"[{COMMANDS['rect']},[{box}]]"


class Easel:
    """One widget's canvases. Only what changed is painted again."""

    def __init__(self, layout: Any) -> None:
        # A manager of its own: in the browser, two widgets' commands would otherwise interleave.
        self._manager = _CanvasManager()
        self._layout = layout
        self._canvases: dict[str, Any] = {}
        self._painted: dict[str, Sequence[Shape]] = {}

    def forget(self) -> None:
        """Paint everything next time, for a browser that has not seen the canvases yet."""
        self._painted.clear()

    def paint(self, panels: Sequence[Panel], marks: Marks, scale: float) -> dict[str, list[str]]:
        """Bring the canvases up to date. Returns each panel's model ids, from the bottom up."""
        sheets: dict[str, Sheet] = {}
        due: list[Panel] = []
        for panel in panels:
            size = (panel.width, panel.height)
            over = overlay(panel, marks)
            above = f"{panel.name}+"
            # Marks change with every click. On their own canvas, they spare what lies beneath.
            crowded = bool(over) and len(panel.shapes) > CROWDED
            if above in self._canvases or (crowded and panel.name not in self._canvases):
                sheets |= {panel.name: (*size, panel.shapes), above: (*size, over)}
            else:
                sheets[panel.name] = (*size, [*panel.shapes, *over])
                due += [panel] * crowded
        self._paint(sheets, scale)
        for panel in due:  # for next time, so that this click does not wait for it
            height = self._canvases[panel.name].height / scale
            self._canvas(f"{panel.name}+", panel.width, height, scale)
        layers = {panel.name: (panel.name, f"{panel.name}+") for panel in panels}
        return {
            name: [self._canvases[one].model_id for one in both if one in self._canvases]
            for name, both in layers.items()
        }

    def _paint(self, sheets: Mapping[str, Sheet], scale: float) -> None:
        commands: list[str] = []
        for name, (width, needed, shapes) in sheets.items():
            canvas = self._canvas(name, width, needed, scale)
            height = ceil(canvas.height / scale)
            old = self._painted.get(name)
            if old == shapes:
                continue
            self._painted[name] = shapes
            differ = () if old is None else set(old) ^ set(shapes)
            changed = reduce(or_, map(_cells, differ), 0) or _block(0, 0, width, height)
            commands += [
                _call("switchCanvas", f"IPY_MODEL_{canvas.model_id}"),
                *(_call("save"), _call("scale", scale, scale), _set("line_join", "round")),
                *(_call("beginPath"), *_path_round(changed), _call("clip")),
                _call("clearRect", 0, 0, width, height),
                *(_commands(shape) for shape in shapes if _cells(shape) & changed),
            ]
            commands.append(_call("restore"))
        if commands:
            data = f"[{','.join(commands)}]".encode()
            self._manager.send({"shape": [len(data)], "dtype": "uint8"}, buffers=[data])
            time.sleep(0.002)  # lets the kernel's other thread send it, while we write the rest

    def _canvas(self, name: str, width: float, height: float, scale: float) -> Any:
        """Resizing wipes a canvas, so it may stay taller than its panel. The page crops it."""
        canvas = self._canvases.get(name)
        across = round(width * scale)
        down = round(height * scale)
        if canvas is None:
            canvas = self._canvases[name] = Canvas(
                width=across,
                height=down,
                layout=self._layout,
                _canvas_manager=self._manager,
            )
        elif canvas.width != across or canvas.height < down:
            spare = round(SPARE * scale) if canvas.width == across else 0
            with canvas.hold_sync():
                canvas.width = across
                canvas.height = down + spare
            self._painted.pop(name, None)
        return canvas
