"""The pictures of one frame: their places in its HTML, and what is where on them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from gamekit.scene import WIDTH, Panel, Rect, Standing
from gamekit.scene.marks import Marks, overlay
from gamekit.scene.panel import Piece
from gamekit.scene.shapes import around
from gamekit.scene.svg import NO_MARKS, shapes_svg

from .html import Html, h, icon

TALL = 1400  # units of panel, past which three columns are better than two larger ones
BROAD = 760  # units of panel, past which it needs the whole width of a lesson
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
        return h(
            "div.frame",
            slot,
            Html(shapes_svg(width, height, marks)) if marks else "",
            style=f"--w:{width:g};--h:{height:g}",
            data_key=panel.name,
            data_aim=self._aim(panel),
        )

    def _aim(self, panel: Panel) -> str | None:
        """The box round what should be in view, for a board that pans."""
        marks = self.marks
        for keys in (marks.chosen, marks.offered, marks.changed, [panel.action]):
            if areas := [piece.area for piece in panel.pieces if piece.key in keys]:
                return " ".join(f"{number:.0f}" for number in around(areas)[:4])
        return None

    def show(self, panels: Sequence[Panel], marks: Marks = NO_MARKS) -> Html:
        """Paint these panels, and hang them side by side with their titles."""
        self.set_out(panels, marks)
        self.paint(panels)
        is_tall = sum(panel.height for panel in panels) > TALL
        columns = min(len(panels), 3 if is_tall else 2)
        tag = "div.stage.broad" if any(panel.width > BROAD for panel in panels) else "div.stage"
        return h(tag, h("div.panels", map(self._figure, panels), data_panels=columns))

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


def count_among(panels: Iterable[Panel], keys: Collection[str]) -> int:
    """How many of these panels' pieces have one of these keys."""
    return sum(piece.key in keys for panel in panels for piece in panel.pieces)
