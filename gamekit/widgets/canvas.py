"""Panels on ipycanvas. Each has a canvas, and only the parts that changed are painted again."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, floor
from typing import Any

from ipycanvas import Canvas, hold_canvas

from gamekit.scene import Panel
from gamekit.scene.shapes import Extent, Shape, Sprite, extent, overlap

from .brush import Brush, Stamps

MOST_CANVASES = 24  # for one widget
MOST_PIXELS = 4_000_000  # for one canvas
MOST_PATCHES = 12

_stamps = Stamps()  # one set serves the whole page


@dataclass
class Sheet:
    canvas: Any
    painted: Sequence[Shape] = ()


def _joined(one: Extent, other: Extent) -> Extent:
    left, top = map(min, one[:2], other[:2])
    right, bottom = map(max, one[2:], other[2:])
    return left, top, right, bottom


def _patches(changed: Iterable[Shape]) -> list[Extent]:
    """Boxes that cover these shapes. Those that touch are made one."""
    patches: list[Extent] = []
    for shape in changed:
        box = extent(shape)
        for touching in [patch for patch in patches if overlap(patch, box)]:
            patches.remove(touching)
            box = _joined(box, touching)
        if len(patches) == MOST_PATCHES:
            box = _joined(box, patches.pop())
        patches.append(box)
    return patches


class Easel:
    """One widget's canvases."""

    def __init__(self, layout: Any) -> None:
        self._layout = layout
        self._sheets: dict[tuple[str, int, int], Sheet] = {}  # the one last used comes last

    def forget(self, visit: object) -> None:
        """Begin afresh. A browser that has loaded the page anew has only blank canvases."""
        _stamps.begin(visit)
        while self._sheets:
            self._sheets.popitem()[1].canvas.close()

    def paint(self, panels: Sequence[Panel], scale: float) -> dict[str, str]:
        """Bring the canvases up to date, and return their model ids by panel."""
        ids = {}
        jobs = []
        for panel in panels:
            fine = min(scale, (MOST_PIXELS / (panel.width * panel.height)) ** 0.5)
            sheet = self._sheet(panel.name, round(panel.width * fine), round(panel.height * fine))
            ids[panel.name] = sheet.canvas.model_id
            if sheet.painted != panel.shapes:
                jobs.append((sheet, panel, fine))
        with hold_canvas():
            wanted = (
                (shape, fine)
                for _, panel, fine in jobs
                for shape in panel.shapes
                if isinstance(shape, Sprite)
            )
            _stamps.prepare(wanted, self._layout)
            for sheet, panel, fine in jobs:
                _repaint(sheet, panel, fine)
        return ids

    def _sheet(self, name: str, width: int, height: int) -> Sheet:
        """Resizing would wipe a canvas, and not in step with drawing: each size has its own."""
        key = (name, width, height)
        sheet = self._sheets.pop(key, None)
        self._sheets[key] = sheet or Sheet(Canvas(width=width, height=height, layout=self._layout))
        if len(self._sheets) > MOST_CANVASES:
            self._sheets.pop(next(iter(self._sheets))).canvas.close()
        return self._sheets[key]


def _repaint(sheet: Sheet, panel: Panel, scale: float) -> None:
    canvas = sheet.canvas
    whole = (0, 0, panel.width, panel.height)
    changed = set(sheet.painted) ^ set(panel.shapes) if sheet.painted else ()
    patches = _patches(changed) or [whole]  # with the same shapes, their order has changed
    sheet.painted = panel.shapes
    canvas.save()
    canvas.begin_path()
    for left, top, right, bottom in patches:
        x = floor(left * scale)  # whole pixels, or the patch's edge would show
        y = floor(top * scale)
        canvas.rect(x, y, ceil(right * scale) - x, ceil(bottom * scale) - y)
    canvas.clip()
    canvas.clear_rect(0, 0, canvas.width, canvas.height)
    canvas.scale(scale)
    brush = Brush(canvas, _stamps, scale)
    for shape in panel.shapes:
        left, top, right, bottom = extent(shape)
        for patch in patches:
            if left < patch[2] and patch[0] < right and top < patch[3] and patch[1] < bottom:
                brush.draw(shape)
                break
    canvas.restore()
