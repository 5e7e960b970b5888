"""The teacher's desk: a table with a timeline, and a tool for each thing that a teacher does."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import gamekit
from gamekit.core import Action, Match
from gamekit.core.errors import unknown
from gamekit.scene.marks import Marks
from gamekit.scene.panel import Piece

from ..html import Html, button, h, join, select
from ..layout import live
from ..messages import message, move_message
from ..table import Table, shelf
from ..table.undoing import last_choice
from .annotating import Annotating
from .editing import Editing
from .lessons import LessonMaking
from .regrets import Regrets
from .sharing import Sharing
from .starting import Starting
from .timeline import Timeline

TABS = {
    "play": ("Play", "play"),
    "start": ("Start from", "book-open"),
    "edit": ("Edit", "pen"),
    "annotate": ("Annotate", "highlighter"),
    "share": ("Share", "qrcode"),
    "lesson": ("Make a lesson", "graduation-cap"),
}
ALL = "all"
MOVER = "mover"
LAST_VIEW = "gamekit.desk-view"  # for a new tab; an open one keeps its own


class Desk(Table):
    """A table at which one person plays every seat. It takes the arguments of `Table`."""

    kind = "desk"
    shelf_kind = shelf.DEMOS
    watches = (*shelf.WATCHES, f"^{LAST_VIEW}$")

    def __init__(self, *args: Any, **keywords: Any) -> None:
        self.tool = "play"
        self.eyes = ALL  # or MOVER, or a seat's number
        self.starting = Starting(self)
        self.editing = Editing(self)
        self.annotating = Annotating(self)
        self.sharing = Sharing(self)
        self.lessons = LessonMaking(self)
        super().__init__(*args, **keywords)

    def parts(self) -> Sequence[object]:
        aids = (self.playback, self.tabs, self.log, self.coaching)
        tools = (self.starting, self.editing, self.annotating, self.sharing, self.lessons)
        return self.timeline, self.regrets, *tools, self.listing, self.own_tables, *aids

    def _first_match(self, game: str, players: int, seed: int | None, **options: Any) -> Match:
        return gamekit.position(game, players, seed or 0, **options)

    def _begin(self, match: Match, kept: Any = None) -> None:
        super()._begin(match, kept)
        kept = kept or {}
        self.timeline = Timeline(self, min(match.moves, int(kept.get("opening", match.moves))))
        self.regrets = Regrets(self)
        self.focus = kept.get("focus")
        self.warn = False
        self.stop_editing()

    def rearrange(self, match: Match) -> None:
        """Give the same demo another position."""
        record_id = self.record_id
        self._begin(match, {"focus": self.focus})
        self.record_id = record_id
        self.resume()

    def stop_editing(self) -> None:
        if self.tool == "edit":
            self.tool = "play"

    def resume(self) -> None:
        """A position that was chosen stands as it is, even if its next move is forced."""
        self.changed()
        self.announce()

    def changed(self) -> None:
        super().changed()
        self.timeline.record()

    # Keeping

    def kept(self) -> dict[str, Any]:
        return {**super().kept(), "opening": self.timeline.opening, "focus": self.focus}

    def extras(self, kept: Mapping[str, Any], name: str) -> dict[str, Any]:
        return {"name": name}

    def opened(self, match: Match, data: Mapping[str, Any]) -> None:
        self.replace(match)

    def remember(self) -> Any:
        return {**super().remember(), "eyes": self.eyes}

    def restore(self, kept: Any) -> None:
        super().restore(kept)
        self.eyes = str(kept.get("eyes", self.eyes))

    def recall(self) -> None:
        self.eyes = str(self.local.get(LAST_VIEW) or ALL)
        super().recall()

    # Whose eyes

    @property
    def humans(self) -> list[int]:
        return list(self.match.state.seats)

    @property
    def watchers(self) -> list[int]:
        return []

    @property
    def is_paced(self) -> bool:
        return False

    def is_yours(self, seat: int) -> bool:
        return False

    @property
    def covered(self) -> bool:
        return False

    @property
    def viewer(self) -> int | None:
        if self.eyes == ALL:
            return None
        if self.eyes.isdigit() and int(self.eyes) < self.match.players:
            return int(self.eyes)
        return self.match.to_move or 0

    @message
    def do_eyes(self, eyes: str) -> None:
        self.eyes = str(eyes)
        self.local.put(LAST_VIEW, self.eyes)

    # What the teacher does

    def accept(self, action: Action) -> None:
        self.timeline.make_room()
        super().accept(action)

    @move_message
    def do_undo(self, answer: str = "") -> None:
        """Back to the last real choice, whoever made it; before any, to the position before."""
        if back := last_choice(self.match, self.humans, self.watchers):
            self.timeline.go(back.moves)
        elif self.regrets.steps:
            self.regrets.do_take_back()
        else:
            self.do_bring_back()

    @message
    def do_retry(self, move: str) -> None:
        self.timeline.do_scrub(move)

    @message
    def do_tool(self, tool: str) -> None:
        if tool not in TABS:
            raise unknown("tool", tool, TABS)
        self.do_cancel()
        if tool == "edit":
            self.editing.begin()
        self.tool = tool

    def tap(self, pieces: Sequence[Piece]) -> None:
        if self.tool == "edit":
            self.editing.pick(pieces)
        elif self.tool == "annotate":
            self.annotating.pick(pieces)
        else:
            self.tool = "play"
            super().tap(pieces)

    # What the teacher sees

    def offer(self) -> dict[str, Any]:
        return {**super().offer(), "line": self.lessons.line()}

    def settings_fold(self) -> Html:
        return self.settings(Html(), Html(), Html())

    def _tabs(self) -> Html:
        tabs = (
            button(label, "tool", tool, sign=sign, aria_pressed=str(tool == self.tool).lower())
            for tool, (label, sign) in TABS.items()
        )
        eyes = {ALL: "Show all hidden things", MOVER: "As the player to move sees it"}
        eyes |= {str(seat): f"As {name} sees it" for seat, name in enumerate(self.match.names)}
        chosen = self.eyes if self.eyes in eyes else MOVER
        view = select("View", eyes, chosen, "eyes")
        return h("div.toolbar", h("div.top.choices", tabs, view), self.timeline.slider())

    def all_marks(self) -> Marks:
        marks = super().all_marks()
        return marks if self.tool == "play" else marks._replace(offered=())

    def offered(self) -> list[Action]:
        return super().offered() if self.tool == "play" else []

    def talk(self) -> Html:
        tools = {
            "play": self.timeline.line_list,
            "start": self.starting.html,
            "edit": self.editing.html,
            "annotate": self.annotating.html,
            "share": self.sharing.html,
            "lesson": self.lessons.html,
        }
        if self.tool == "play":
            return join(super().talk(), tools["play"]())
        tool = h("div.tool.stack", tools[self.tool](), data_key=self.tool)
        return join(self.notices(), live(self.message), tool, self.about())

    def render(self) -> Html:
        return h("div.desk-top", self._tabs(), super().render())
