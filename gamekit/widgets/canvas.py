"""Panels on ipycanvas. Each has a canvas, and only the parts that changed are painted again."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, floor
from typing import Any, NamedTuple

from ipycanvas import Canvas, hold_canvas

from gamekit.scene import Panel
from gamekit.scene.shapes import Extent, Shape, Sprite, footprint, overlap

from .brush import Brush, Stamps

MOST_CANVASES = 24  # for one widget
MOST_PIXELS = 4_000_000  # for one canvas
MOST_CHANGES = 250  # shapes, past which the whole panel is painted

_stamps = Stamps()  # one set serves the whole page


@dataclass
class Sheet:
    """A canvas, and what is on it. A panel's ground is on a hidden sheet `beneath`."""

    canvas: Any
    painted: Sequence[Shape] = ()
    beneath: Sheet | None = None

    def close(self) -> None:
        self.canvas.close()
        if self.beneath:
            self.beneath.close()


class Job(NamedTuple):
    """Paint these shapes, within these patches."""

    sheet: Sheet
    scale: float
    patches: list[Extent]
    shapes: Sequence[Shape]


def _joined(boxes: Sequence[Extent]) -> Extent:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _size(box: Extent) -> float:
    left, top, right, bottom = box
    return (right - left) * (bottom - top)


def _patches(changed: Iterable[Shape]) -> list[Extent]:
    """Boxes that cover these shapes. Two are made one where that takes in no more."""
    boxes = {box for shape in changed for box in footprint(shape)}
    patches: list[Extent] = []
    for box in sorted(boxes, key=_size, reverse=True):
        for at, patch in enumerate(patches):
            if overlap(patch, box):
                both = _joined([patch, box])
                if _size(both) <= _size(patch) + _size(box):
                    patches[at] = both
                    break
        else:
            patches.append(box)
    return patches


def _within(patches: Sequence[Extent], shapes: Sequence[Shape]) -> list[Shape]:
    """The shapes that may have ink in a patch. This runs for every shape at every click."""
    found = []
    west, north, east, south = _joined(patches)
    for shape in shapes:
        for left, top, right, bottom in footprint(shape):
            is_near = left < east and west < right and top < south and north < bottom
            if is_near and _touches(patches, left, top, right, bottom):
                found.append(shape)
                break
    return found


def _touches(
    patches: Sequence[Extent], left: float, top: float, right: float, bottom: float
) -> bool:
    for west, north, east, south in patches:
        if left < east and west < right and top < south and north < bottom:
            return True
    return False


def _whole(sheet: Sheet, shapes: Sequence[Shape], scale: float) -> Job:
    sheet.painted = shapes
    everywhere = (0, 0, sheet.canvas.width / scale, sheet.canvas.height / scale)
    return Job(sheet, scale, [everywhere], shapes)


def _patched(sheet: Sheet, shapes: Sequence[Shape], scale: float) -> Job:
    changed = set(sheet.painted) ^ set(shapes)
    if not changed or len(changed) > MOST_CHANGES:  # with the same shapes, their order has changed
        return _whole(sheet, shapes, scale)
    sheet.painted = shapes
    patches = []
    for left, top, right, bottom in _patches(changed):
        # Whole pixels, or the patch's edge would show.
        left = floor(left * scale) / scale
        top = floor(top * scale) / scale
        patches.append((left, top, ceil(right * scale) / scale, ceil(bottom * scale) / scale))
    return Job(sheet, scale, patches, _within(patches, shapes))


class Easel:
    """One widget's canvases."""

    def __init__(self, layout: Any) -> None:
        self._layout = layout
        self._sheets: dict[tuple[str, int, int], Sheet] = {}  # the one last used comes last

    def forget(self, visit: object) -> None:
        """Begin afresh. A browser that has loaded the page anew has only blank canvases."""
        _stamps.begin(visit)
        while self._sheets:
            self._sheets.popitem()[1].close()

    def paint(self, panels: Sequence[Panel], scale: float) -> dict[str, str]:
        """Bring the canvases up to date, and return their model ids by panel."""
        ids = {}
        jobs = []
        for panel in panels:
            fine = min(scale, (MOST_PIXELS / (panel.width * panel.height)) ** 0.5)
            sheet = self._sheet(panel.name, round(panel.width * fine), round(panel.height * fine))
            ids[panel.name] = sheet.canvas.model_id
            jobs += self._jobs(sheet, panel, fine)
        with hold_canvas():
            wanted = (
                (shape, job.scale)
                for job in jobs
                for shape in job.shapes
                if isinstance(shape, Sprite)
            )
            _stamps.prepare(wanted, self._layout)
            for job in jobs:
                _repaint(job)
        return ids

    def _jobs(self, sheet: Sheet, panel: Panel, scale: float) -> list[Job]:
        ground = panel.shapes[: panel.ground]
        above = panel.shapes[panel.ground :]
        if ground and sheet.beneath is None:
            sheet.beneath = self._blank(sheet.canvas.width, sheet.canvas.height)
        if sheet.beneath and sheet.beneath.painted != ground:
            return [_whole(sheet.beneath, ground, scale), _whole(sheet, above, scale)]
        if sheet.painted == above:
            return []
        return [_patched(sheet, above, scale) if sheet.painted else _whole(sheet, above, scale)]

    def _blank(self, width: int, height: int) -> Sheet:
        return Sheet(Canvas(width=width, height=height, layout=self._layout))

    def _sheet(self, name: str, width: int, height: int) -> Sheet:
        """Resizing would wipe a canvas, and not in step with drawing: each size has its own."""
        key = (name, width, height)
        sheet = self._sheets.pop(key, None)
        self._sheets[key] = sheet or self._blank(width, height)
        if len(self._sheets) > MOST_CANVASES:
            self._sheets.pop(next(iter(self._sheets))).close()
        return self._sheets[key]


def _repaint(job: Job) -> None:
    canvas = job.sheet.canvas
    canvas.save()
    canvas.begin_path()
    for patch in job.patches:
        left, top, right, bottom = (round(edge * job.scale) for edge in patch)
        canvas.rect(left, top, right - left, bottom - top)
    canvas.clip()
    canvas.clear_rect(0, 0, canvas.width, canvas.height)
    if job.sheet.beneath:
        canvas.draw_image(job.sheet.beneath.canvas)
    canvas.scale(job.scale)
    brush = Brush(canvas, _stamps, job.scale)
    for shape in job.shapes:
        brush.draw(shape)
    canvas.restore()
