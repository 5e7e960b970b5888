"""The teacher's desk: a table with a timeline, and a tool for each thing that a teacher does."""

from __future__ import annotations

from typing import Any

import gamekit
from gamekit.core import Match
from gamekit.core.errors import unknown

from ..html import Html, button, h, join, select
from ..surface import card, live
from .annotating import Annotating
from .editing import Editing
from .sharing import Sharing
from .starting import Starting
from .timeline import ALL, MOVER

TOOLS = {
    "play": ("Play", "play"),
    "start": ("Start from", "book-open"),
    "edit": ("Edit", "pen"),
    "annotate": ("Annotate", "highlighter"),
    "share": ("Share", "qrcode"),
    "lesson": ("Make a lesson", "graduation-cap"),
}


class Desk(Starting, Editing, Annotating, Sharing):
    """A table at which one person plays every seat. It takes the arguments of `Table`."""

    kind = "desk"

    def _first_match(self, game: str, players: int, seed: int | None, **options: Any) -> Match:
        return gamekit.position(game, players, seed or 0, **options)

    def do_tool(self, tool: str) -> None:
        if tool not in TOOLS:
            raise unknown("tool", tool, TOOLS)
        self._clear()
        self.tool = tool
        if tool == "edit":
            self.begin_editing()

    def do_tap(self, panel: str, x: float, y: float) -> None:
        pieces = self.pieces_at(panel, x, y)
        if self.tool == "edit":
            self.pick_to_edit(pieces)
        elif self.tool == "annotate":
            self.pick_to_mark(pieces)
        else:
            self.tool = "play"
            super().do_tap(panel, x, y)

    def _tools(self) -> Html:
        tabs = (
            button(label, "tool", tool, sign=sign, aria_pressed=str(tool == self.tool).lower())
            for tool, (label, sign) in TOOLS.items()
        )
        eyes = {ALL: "Show all hidden things", MOVER: "As the player to move sees it"}
        eyes |= {str(seat): f"As {name} sees it" for seat, name in enumerate(self.match.names)}
        return h("div.top.choices", tabs, select("View", eyes, self.eyes, "eyes"))

    def render(self) -> Html:
        playing = self.tool == "play"
        stage = self.picture(outlined=playing)
        mover = self.match.to_move
        whose = "" if mover is None else f" · {self.match.names[mover]} to move"
        if playing:
            talk = self.talk()
        else:
            talk = join(live(self.message, self.about()), getattr(self, f"{self.tool}_tool")())
        table = card(
            stage,
            h("p.kicker", self.when(), whose),
            talk,
            tools=self.tools() if playing else "",
            below=[self.line_list(), self._log()],
        )
        review = self.review.html() if self.review else ""
        return h("div.full", self._top(), self._tools(), self.timeline(), review, table)
