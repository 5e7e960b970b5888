"""Handing a position out: as a link, a picture, or a lesson."""

from __future__ import annotations

import os
import re
from urllib.parse import urlsplit

from gamekit.core import GamekitError, Match, count, links
from gamekit.core.files import printable

from ..course import NOTEBOOKS
from ..html import Html, button, h, join, note, select
from . import export
from .goals import Goal, goals
from .timeline import Staged

LOCAL = ("localhost", "127.0.0.1", "::1")
ONLY_HERE = "It opens on this computer only. For the room, run: gamekit serve --ip 0.0.0.0"
NO_GOAL = "These moves make no exercise, as nobody could play them wrongly. Include a real choice."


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
    short, before = Match(start).after(*since), tuple(match.history[: match.moves - len(since)])
    short.notes = {
        moves[len(before) :]: remark
        for moves, remark in match.notes.items()
        if moves[: len(before)] == before
    }
    return short


def file_name(title: str) -> str:
    """A lesson's file. It is served beside our own pages, so it must not take the name of one."""
    name = re.sub(r"[^a-z0-9]+", "-", title.lower()).strip("-")[:40] or "lesson"
    if (NOTEBOOKS / f"{name}.ipynb").exists():
        name += "-lesson"
    return f"{name}.ipynb"


class Sharing(Staged):
    brief = False
    panel = ""
    lesson_title = ""
    goal = ""
    _code: tuple[str, Html] = ("", Html())
    _offer: tuple[object, list[Goal]] = (None, [])

    # Links and pictures

    def do_brief(self, brief: str) -> None:
        self.brief = bool(brief)

    def do_panel(self, panel: str) -> None:
        self.panel = str(panel)

    def _link(self) -> Html:
        if not self.address:
            return note("info", h("p", "Links need the served pages: share the file instead."))
        address = self.address
        if urlsplit(address).hostname in LOCAL and (room := os.environ.get("GAMEKIT_ROOM")):
            address = room.rstrip("/") + urlsplit(address).path
        shorter = button("Leave out the moves before this turn", "brief", "yes")
        try:
            url = address + links.pack(without_past(self.match) if self.brief else self.match)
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

    def share_tool(self) -> Html:
        panels = {"": "The whole table"} | {name: p.title for name, p in self._panels.items()}
        panel = self.panel if self.panel in panels else ""
        return join(
            self._link(),
            h("div", button("Download the file", "save", sign="download")),
            h("div.fields", select("Picture", panels, panel, "panel"), self.picture_buttons(panel)),
        )

    # Lessons

    def _stretch(self) -> tuple[Match, Match]:
        """From the lesson's opening to here or, while the desk stands there, to the line's end."""
        tip = self.tip()
        opening = max(tip.first_move, min(self.opening, self.match.moves))
        return tip.at(opening), tip.at(self.match.moves) if self.match.moves > opening else tip

    def do_begin_here(self) -> None:
        self.opening = self.match.moves

    def do_title(self, title: str) -> None:
        self.lesson_title = " ".join(printable(title).split())[:200]

    def do_goal(self, goal: str) -> None:
        self.goal = str(goal)

    def _goals(self, start: Match, end: Match) -> dict[str, Goal]:
        """By their words. Finding them takes a search, so they are kept until the line changes."""
        line = (start.start, start.moves, end.history)
        if self._offer[0] != line:
            self._offer = (line, goals(start, end))
        return {goal.text: goal for goal in self._offer[1]}

    def do_lesson(self, kind: str) -> None:
        start, end = self._stretch()
        goal = None
        title = self.game.guide.title
        if kind == "exercise" and end.moves > start.moves:
            offered = self._goals(start, end)
            if not offered:
                raise GamekitError(NO_GOAL)
            goal = offered.get(self.goal, next(iter(offered.values())))
            title = goal.task or goal.text
        title = self.lesson_title or title
        self.download(file_name(title), export.lesson(title, start, end, goal))

    def lesson_tool(self) -> Html:
        start, end = self._stretch()
        if start.moves == end.moves:
            return h("p", "Play the moves that you want to teach, then come back here.")
        offered = {text: text for text in self._goals(start, end)}
        exercise = join(
            select("The exercise's goal", offered, self.goal, "goal"),
            h("div", button("Download an exercise", "lesson", "exercise", sign="download")),
        )
        title = h("input", type="text", value=self.lesson_title, data_do="title", data_live=True)
        moves = count(end.moves - start.moves, "move")
        return join(
            h("p", f"The lesson has {moves}: {start.moves + 1} to {end.moves} on the timeline."),
            h("div", button("Begin it at this move", "begin_here")),
            h("label.field", h("span", "Title or task"), title),
            h("div", button("Download a walkthrough", "lesson", "walkthrough", sign="download")),
            exercise if offered else h("p", NO_GOAL),
            h("p.small", "Put it in a folder, and run: gamekit serve FOLDER"),
        )
