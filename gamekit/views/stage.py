"""The pictures of one frame: their places in its HTML, and what is where on them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from gamekit.scene import WIDTH, Panel, Rect, Standing
from gamekit.scene.marks import Marks, dimming, overlay
from gamekit.scene.panel import Piece
from gamekit.scene.shapes import around
from gamekit.scene.svg import NO_MARKS, shapes_svg

from .html import Html, h, icon

TALL = 1400  # units of panel, past which three columns are better than two larger ones
BROAD = 760  # units of panel, past which it needs the whole width of a lesson
GAP = 8  # units beside a panel
CAPTION = 32  # units for its title
WINDOW_SHAPE = 1.45  # the width of a lesson's picture on a laptop, to its height
NOWHERE = Rect(0, 0, 0, 0)

# A host's own way to paint panels. It returns, by panel, the id of what it painted on.
Painter = Callable[[Sequence[Panel]], Mapping[str, str]]


class Stage:
    """With no painter, the pictures are SVG within the HTML."""

    def __init__(self, painter: Painter | None = None) -> None:
        self.painter = painter
        self.panels: dict[str, Panel] = {}  # those behind a tab too
        self.standings: Sequence[Standing] = ()
        self.marks = NO_MARKS
        self.canvases: dict[str, str] = {}
        self.whose: int | None = None  # the seat whose side of the table this is

    def set_out(self, panels: Sequence[Panel], marks: Marks) -> None:
        self.panels |= {panel.name: panel for panel in panels}
        self.marks = marks

    def paint(self, panels: Sequence[Panel]) -> None:
        if self.painter:
            self.canvases |= self.painter(panels)

    def frame(self, panel: Panel) -> Html:
        """The place where a painted panel hangs, with its marks above it."""
        width = panel.width
        height = panel.height
        slot = h(
            "div.slot",
            "" if self.painter else Html(shapes_svg(width, height, panel.shapes)),
            role="img",
            aria_label=panel.text(),
            data_panel=panel.name,
            data_width=f"{width:g}",
        )
        marks = overlay(panel, self.marks)
        dimmed = dimming(panel, self.marks)
        return h(
            "div.frame",
            slot,
            h("div.dimmed", Html(shapes_svg(width, height, dimmed))) if dimmed else "",
            Html(shapes_svg(width, height, marks)) if marks else "",
            style=f"--w:{width:g};--h:{height:g}",
            data_key=panel.name,
            data_aim=self._aim(panel),
        )

    def _aim(self, panel: Panel) -> str | None:
        """For a board that pans: the box round what should be in view, and its rank."""
        marks = self.marks
        asked = marks.offered or marks.sought
        wanted = (marks.chosen, marks.lit, asked, marks.changed, [panel.action])
        for rank, keys in enumerate(wanted):
            areas = [piece.area for piece in panel.pieces if piece.key in keys]
            if panel.name in keys:
                areas = [Rect(0, 0, panel.width, panel.height)]
            if areas:
                return " ".join(f"{number:.0f}" for number in (*around(areas)[:4], rank))
        return None

    def show(self, panels: Sequence[Panel], marks: Marks = NO_MARKS, above: Any = "") -> Html:
        """Paint these panels, and hang them side by side with their titles."""
        self.set_out(panels, marks)
        self.paint(panels)
        is_tall = sum(panel.height for panel in panels) > TALL
        columns = min(len(panels), 3 if is_tall else 2)
        tag = "div.stage.broad" if any(panel.width > BROAD for panel in panels) else "div.stage"
        across, down = _best_fit(panels)
        hung = h(
            "div.panels",
            map(self._figure, panels),
            data_panels=columns,
            style=f"--all-across:{across:g};--all-down:{down:g}",
        )
        return h(tag, above, h("div.room", hung, tabindex=0))

    def _figure(self, panel: Panel) -> Html:
        zoom = h("button.zoom", icon("expand"), aria_label=f"Zoom: {panel.title}")
        tag = "figure.figure"
        if panel.width > WIDTH:
            tag += ".wide"
        if count_among([panel], self.marks.offered):
            tag += ".asked"
        pane = h("div.pans", self.frame(panel), tabindex=0 if panel.width > WIDTH else None)
        caption = h("figcaption", h("span", panel.title), zoom)
        return h(tag, caption, pane, data_key=panel.name)

    def pieces(self) -> dict[str, Piece]:
        """By key. Of two with one key, that on the earlier panel."""
        found = {}
        for standing in self.standings:
            for holding in (*standing.scores, *standing.holdings):
                found[holding.key] = holding.as_piece(NOWHERE)
        for panel in self.panels.values():
            found = {piece.key: piece for piece in panel.pieces} | found
        return found

    def pieces_at(self, panel: str, x: float, y: float) -> list[Piece]:
        return self.panels[panel].at(float(x), float(y)) if panel in self.panels else []


def _best_fit(panels: Sequence[Panel]) -> tuple[float, float]:
    """The width and height of the panels, in the rows that show them largest in a window."""
    sizes = [(1.0, 1.0)] if not panels else []
    for first_row in range(1, len(panels) + 1):
        across = max(
            sum(panel.width + GAP for panel in panels[:first_row]),
            *(panel.width + GAP for panel in panels),
        )
        heights = [0.0]
        used = 0.0
        for panel in panels:
            if used + panel.width + GAP > across:
                heights.append(0)
                used = 0
            used += panel.width + GAP
            heights[-1] = max(heights[-1], panel.height + CAPTION)
        sizes.append((across, sum(heights)))
    return min(sizes, key=lambda size: max(size[0] / WINDOW_SHAPE, size[1]))


def count_among(panels: Iterable[Panel], keys: Collection[str]) -> int:
    """How many of these panels' pieces have one of these keys."""
    return sum(piece.key in keys for panel in panels for piece in panel.pieces)
