"""The pictures of one frame: their places in its HTML, and what is where on them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gamekit.core.events import Event
from gamekit.scene import WIDTH, Panel
from gamekit.scene.marks import Marks, overlay
from gamekit.scene.panel import Piece
from gamekit.scene.shapes import bounds
from gamekit.scene.svg import NO_MARKS, shapes_svg

from .html import Html, h, icon

TALL = 1400  # units of panel, past which three columns are better than two larger ones

# A host's own way to paint panels. It returns, by panel, the ids of what it painted on.
Painter = Callable[[Sequence[Panel], Marks], Mapping[str, list[str]]]


class Stage:
    """With no painter, the pictures are SVG within the HTML."""

    def __init__(self, painter: Painter | None = None) -> None:
        self.painter = painter
        self.panels: dict[str, Panel] = {}
        self.marks = NO_MARKS
        self.canvases: dict[str, list[str]] = {}

    def show(self, panels: Sequence[Panel], marks: Marks = NO_MARKS) -> Html:
        """Paint these panels, and return the places where they hang."""
        self.panels |= {panel.name: panel for panel in panels}
        self.marks = marks
        if self.painter:
            self.canvases |= self.painter(panels, marks)
        is_tall = sum(panel.height for panel in panels) > TALL
        columns = min(len(panels), 3 if is_tall else 2)
        return h("div.stage", h("div.panels", map(self._figure, panels), data_panels=columns))

    def _figure(self, panel: Panel) -> Html:
        slot = h(
            "div.slot",
            "" if self.painter else self._svg(panel),
            role="img",
            aria_label=panel.text(),
            style=f"aspect-ratio:{panel.width:g}/{panel.height:g}",
            data_panel=panel.name,
            data_width=f"{panel.width:g}",
        )
        zoom = h("button.zoom", icon("expand"), aria_label=f"Zoom: {panel.title}")
        tag = "figure.figure"
        if panel.width > WIDTH:
            tag += ".wide"
        if any(piece.key in self.marks.offered for piece in panel.pieces):
            tag += ".asked"
        return h(tag, h("figcaption", h("span", panel.title), zoom), slot, data_key=panel.name)

    def _svg(self, panel: Panel) -> Html:
        shapes = [*panel.shapes, *overlay(panel, self.marks)]
        return Html(shapes_svg(panel.width, panel.height, shapes))

    def pieces(self) -> dict[str, Piece]:
        return {piece.key: piece for panel in self.panels.values() for piece in panel.pieces}

    def pieces_at(self, panel: str, x: float, y: float) -> list[Piece]:
        return self.panels[panel].at(float(x), float(y)) if panel in self.panels else []

    def motion(self, events: Sequence[Event]) -> list[dict[str, Any]]:
        """For web/motion.js: the ways that these events' pieces went, and their points."""
        wanted = {key for event in events for key in (*event.path, *event.marks)}
        places = {
            piece.key: [name, *bounds(piece.area)]
            for name, panel in reversed(self.panels.items())
            for piece in panel.pieces
            if piece.key in wanted
        }
        motion: list[dict[str, Any]] = []
        for event in events:
            path = [places[key] for key in event.path if key in places]
            if len(path) > 1:
                motion.append({"path": path})
            if event.points:
                at = next((places[key] for key in event.marks if key in places), None)
                motion.append({"at": at, "text": f"{event.points:+}"})
        return motion
