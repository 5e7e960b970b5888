"""A spotlight: meet one piece where it lies."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gamekit.core import Match
from gamekit.scene.marks import Marks

from ..html import Html, h
from ..layout import card, live
from ..playing import a_match
from .staged import Staged


class Spotlight(Staged):
    """Shows `start` with the pieces in `light` lit and the rest dimmed. `task` says what to tap.

    A piece that is tapped says what it is. `focus` and `seat` are as for `Walkthrough`.
    """

    kind = "spotlight"

    def __init__(
        self,
        task: str,
        start: Match,
        light: str | Sequence[str],
        *,
        focus: Sequence[str] | None = None,
        seat: int | None = 0,
    ) -> None:
        self.title = task
        self.start = a_match(start)
        self.seat = seat
        self.frame_picture(focus, light)
        super().__init__(task, self.light)

    @property
    def viewer(self) -> int | None:
        return self.seat

    def offer(self) -> dict[str, Any]:
        return self.offer_of(self.start, self.title)

    def render(self) -> Html:
        marks = Marks(chosen=self.lit(), lit=self.light)
        picture = self.picture(self.start, marks)
        return card(picture, h("p.kicker", "Look"), h("p.title", self.title), live(self.about()))
