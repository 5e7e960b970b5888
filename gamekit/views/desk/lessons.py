"""Making a lesson of the moves just played."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from gamekit.core import GamekitError, Match, count
from gamekit.core.files import printable

from ..html import Html, button, h, join, select
from ..messages import message
from ..notebooks import NOTEBOOKS
from ..offers import main_line
from . import export
from .goals import Goal, goals

if TYPE_CHECKING:
    from . import Desk

NO_GOAL = "These moves make no exercise, as nobody could play them wrongly. Include a real choice."


def file_name(title: str) -> str:
    """A lesson's file. It is served beside our own pages, so it must not take the name of one."""
    name = re.sub(r"[^a-z0-9]+", "-", title.lower()).strip("-")[:40] or "lesson"
    if (NOTEBOOKS / f"{name}.ipynb").exists():
        name += "-lesson"
    return f"{name}.ipynb"


class LessonMaking:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.title = ""
        self.goal = ""
        self._offer: tuple[object, list[Goal]] = (None, [])

    def _stretch(self) -> tuple[Match, Match]:
        """From the lesson's opening to here or, while the desk stands there, to the line's end."""
        tip = self.desk.timeline.tip()
        opening = max(tip.first_move, min(self.desk.timeline.opening, self.desk.match.moves))
        return tip.at(opening), tip.at(
            self.desk.match.moves
        ) if self.desk.match.moves > opening else tip

    def line(self) -> dict[str, Any] | None:
        """The moves just played, for a room to make an exercise of."""
        start, end = self._stretch()
        if start.moves == end.moves:
            return None
        choices = {"goal": self.goal, "title": self.title}
        return {"game": main_line(end), "opening": start.moves, **choices}

    @message
    def do_begin_here(self) -> None:
        self.desk.timeline.opening = self.desk.match.moves

    @message
    def do_title(self, title: str) -> None:
        self.title = " ".join(printable(title).split())[:200]

    @message
    def do_goal(self, goal: str) -> None:
        self.goal = str(goal)

    def _goals(self, start: Match, end: Match) -> dict[str, Goal]:
        """By their words. Finding them takes a search, so they are kept until the line changes."""
        line = (start.start, start.moves, end.history)
        if self._offer[0] != line:
            self._offer = (line, goals(start, end))
        return {goal.text: goal for goal in self._offer[1]}

    @message
    def do_lesson(self, kind: str) -> None:
        start, end = self._stretch()
        goal = None
        title = self.desk.game.guide.title
        if kind == "exercise" and end.moves > start.moves:
            offered = self._goals(start, end)
            if not offered:
                raise GamekitError(NO_GOAL)
            goal = offered.get(self.goal, next(iter(offered.values())))
            title = goal.task or goal.text
        title = self.title or title
        self.desk.download(file_name(title), export.lesson(title, start, end, goal))

    def html(self) -> Html:
        start, end = self._stretch()
        if start.moves == end.moves:
            return h("p", "Play the moves that you want to teach, then come back here.")
        offered = {text: text for text in self._goals(start, end)}
        exercise = join(
            select("The exercise's goal", offered, self.goal, "goal"),
            h("div", button("Download an exercise", "lesson", "exercise", sign="download")),
        )
        title = h("input", type="text", value=self.title, data_do="title", data_live=True)
        moves = count(end.moves - start.moves, "move")
        return join(
            h("p", f"The lesson has {moves}: {start.moves + 1} to {end.moves} on the timeline."),
            h("div", button("Begin it at this move", "begin_here")),
            h("label.field", h("span", "Title or task"), title),
            h("div", button("Download a walkthrough", "lesson", "walkthrough", sign="download")),
            exercise if offered else h("p", NO_GOAL),
            h("p.small", "Put it in a folder, and run: gamekit serve FOLDER"),
        )
