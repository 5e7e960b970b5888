"""Handing a position out: as a link, a file or a picture."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from gamekit.core import GamekitError, Match, links
from gamekit.scene import to_svg

from ..html import Html, button, h, join, note, select
from ..messages import message

if TYPE_CHECKING:
    from . import Desk

PICTURES = {"svg": "image/svg+xml", "png": "image/png"}  # the browser makes the second
LOCAL = ("localhost", "127.0.0.1", "::1")
ONLY_HERE = "It opens on this computer only. For the room, run: gamekit serve --ip 0.0.0.0"


def qr_code(text: str) -> Html:
    import segno  # only a desk needs it

    try:
        code = segno.make_qr(text, error="L", boost_error=False)
    except ValueError:
        return h("p", "This link is too long for a QR code.")
    svg = code.svg_inline(omitsize=True, light="#fff")
    picture = h("span", Html(svg), role="img", aria_label="The link as a QR code")
    return h("details.qr", h("summary", picture, h("small", "Tap it to make it large, or small.")))


def without_past(match: Match) -> Match:
    """The same table from the start of its turn, with the notes made since."""
    start, since = match.last_turn()
    short = Match(start).after(*since)
    before = tuple(match.history[: match.moves - len(since)])
    short.notes = {
        moves[len(before) :]: remark
        for moves, remark in match.notes.items()
        if moves[: len(before)] == before
    }
    return short


class Sharing:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.brief = False
        self.panel = ""
        self._code = ("", Html())  # a link, and its QR code

    @message
    def do_brief(self, brief: str) -> None:
        self.brief = bool(brief)

    @message
    def do_panel(self, panel: str) -> None:
        self.panel = str(panel)

    @message
    def do_picture(self, which: str) -> None:
        """Download one panel, or all, as they now look."""
        form, _, name = which.partition(":")
        stage = self.desk.stage
        panels = [stage.panels[name]] if name else list(stage.panels.values())
        picture = to_svg(panels, stage.marks)
        self.desk.download(f"{name or 'table'}.{form}", picture, PICTURES[form])

    def _link(self) -> Html:
        if not self.desk.address:
            return note("info", h("p", "Links need the served pages: share the file instead."))
        address = self.desk.address
        if urlsplit(address).hostname in LOCAL and (room := os.environ.get("GAMEKIT_ROOM")):
            address = room.rstrip("/") + urlsplit(address).path
        shorter = button("Leave out the moves before this turn", "brief", "yes")
        try:
            url = address + links.pack(
                without_past(self.desk.match) if self.brief else self.desk.match
            )
        except GamekitError as error:
            return note("remark", h("p", str(error)), "" if self.brief else shorter)
        if self._code[0] != url:
            self._code = url, qr_code(url)
        box = h("input", type="text", readonly=True, value=url)
        return join(
            h("label.field", h("span", "Link to this position and its notes"), box),
            self._code[1],
            h("p.small", ONLY_HERE) if urlsplit(url).hostname in LOCAL else "",
            h("div", button("Put the earlier moves back", "brief", "")) if self.brief else "",
        )

    def html(self) -> Html:
        panels = {"": "The whole table"} | {
            name: p.title for name, p in self.desk.stage.panels.items()
        }
        panel = self.panel if self.panel in panels else ""
        return join(
            self._link(),
            h("div", button("Download the file", "save", sign="download")),
            h(
                "div.fields",
                select("Picture", panels, panel, "panel"),
                (
                    button(form.upper(), "picture", f"{form}:{panel}", sign="download")
                    for form in PICTURES
                ),
            ),
        )
