"""Marks laid over a panel: where to tap, what was refused, what just changed."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from . import palette
from .panel import Panel
from .shapes import Area, Circle, Icon, Rect, Shape, Text, arrow, bounds, middle

STUB = 44
DIM = "#9ca5a7"
RIM = 4  # units that are lit round a piece


class Marks(NamedTuple):
    """Keys of pieces. Each kind has its own line as well as its own colour.

    If any piece or panel is `lit`, all else is dimmed. `counts` are shown on their pieces.
    What is `sought` has no mark, but a board that pans brings it into view.
    """

    offered: Collection[str] = ()
    changed: Collection[str] = ()
    refused: Collection[str] = ()
    chosen: Collection[str] = ()
    paths: Sequence[Sequence[str]] = ()
    lit: Collection[str] = ()
    counts: Mapping[str, int] = MappingProxyType({})
    sought: Collection[str] = ()


def _outline(area: Area, colour: str, width: float, dashed: bool = False) -> list[Shape]:
    halo = area._replace(fill="", stroke=palette.WHITE, width=width + 2, dashed=False)
    return [halo, area._replace(fill="", stroke=colour, width=width, dashed=dashed)]


def _glow(area: Area) -> list[Shape]:
    """A dark edge keeps it clear on a light ground, and to those who do not see its colour."""
    layers = (
        (f"{palette.GLOW}38", 13),
        (f"{palette.GLOW}70", 9),
        ("#8a6200", 5),
        (palette.GLOW, 3.2),
    )
    return [area._replace(fill="", stroke=ink, width=width, dashed=False) for ink, width in layers]


def dimming(panel: Panel, marks: Marks) -> list[Shape]:
    """A dark sheet with white holes, to be multiplied into the panel's picture."""
    if not marks.lit or panel.name in marks.lit:
        return []
    shapes: list[Shape] = [Rect(0, 0, panel.width, panel.height, DIM, radius=10)]
    for key, area, *_ in panel.pieces:
        if key in marks.lit:
            hole = area._replace(fill=palette.WHITE, stroke=palette.WHITE, dashed=False)
            shapes.append(hole._replace(width=2 * RIM))
    return shapes


def _counts(panel: Panel, marks: Marks) -> list[Shape]:
    shapes: list[Shape] = []
    for key, area in {piece.key: piece.area for piece in panel.pieces}.items():
        if marks.counts.get(key):
            x, y = middle(area)
            y = min(y, bounds(area)[1] + 20)  # clear of its name
            disc = Circle(x, y, 17, palette.INK, palette.WHITE, 2.5)
            shapes += [
                *_glow(area),
                disc,
                Text(x, y, str(marks.counts[key]), 18, palette.WHITE, True),
            ]
    return shapes


def overlay(panel: Panel, marks: Marks) -> list[Shape]:
    shapes: list[Shape] = []
    on_top: list[Shape] = []
    # Where some of the moves are lit, only those glow.
    is_dimmed = any(key in marks.lit for key in marks.offered)
    for key, area, *_ in panel.pieces:
        if key in marks.refused:
            cross = Icon("xmark", *middle(area), min(30, *bounds(area)[2:]) * 0.8, palette.REFUSED)
            veil = area._replace(fill="#ffffffa0", stroke="")
            on_top += [veil, *_outline(area, palette.REFUSED, 2.5, dashed=True), cross]
        elif key in marks.chosen:
            on_top += _outline(area, palette.INK, 3)
        elif key in marks.offered and (key in marks.lit or not is_dimmed):
            shapes += _glow(area)
        elif key in marks.changed:
            shapes += _outline(area, palette.CHANGED, 2, dashed=True)
    for path in marks.paths:
        centres = {piece.key: middle(piece.area) for piece in panel.pieces}
        points = [centres[key] for key in path if key in centres]
        if len(points) == 1 and len(path) == 2:
            # Its other end is on another panel, so it leaves this one, or enters it, downwards.
            ((x, y),) = points
            ends = min(y + STUB, panel.height), max(y - STUB, 0)
            points = [(x, y), (x, ends[0])] if path[0] in centres else [(x, ends[1]), (x, y)]
        if len(points) > 1:
            on_top += arrow(points, palette.WHITE, 6) + arrow(points, palette.INK, 3.5)
    return shapes + on_top + (_counts(panel, marks) if marks.counts else [])
