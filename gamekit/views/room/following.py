"""Show: the teacher's board on a member's phone."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gamekit.core import Game
from gamekit.core.events import Event
from gamekit.core.frame import Moment
from gamekit.scene import Panel

from ..html import Html, h, join
from ..layout import card, live
from ..lesson.staged import Staged
from ..pictures import pictured
from ..stage import Stage
from .activities import Show
from .inroom import EVERYONES, InRoom
from .position import cast_panels, lead
from .room import Room


class Following(InRoom, Staged):
    """All who have tapped nothing see the same, so the first of them draws it for the rest."""

    kind = "following"
    accepts = EVERYONES | {"tap", "touch"}

    def __init__(self, room: Room, show: Show) -> None:
        super().__init__()
        self.enter(room)
        self._turn_to(show)

    def _turn_to(self, show: Show) -> None:
        self.show = show
        self.tapped = None
        self.stamp += 1
        self.shows_holdings = bool(show.position and show.position.shows_holdings)

    def follow_room(self) -> None:
        show = self.room.activity
        if isinstance(show, Show) and show is not self.show:
            is_same_screen = show.offer.get("key") == self.show.offer.get("key")
            self._turn_to(show)
            if is_same_screen:
                self.animate([])

    @property
    def viewer(self) -> int | None:
        return self.show.position.seat if self.show.position else None

    def speaks_of(self) -> Game[Any] | None:
        return self.show.position.match.game if self.show.position else None

    def _scene(self, moment: Moment) -> list[Panel]:
        position = self.show.position
        assert position
        if self.wide not in self.show.scenes:
            if position.focus is None:
                panels = cast_panels(moment, position.seat, self.wide, position.marks)
            else:
                panels = moment.scene(position.seat, position.focus, self.wide)
            self.show.scenes[self.wide] = panels
        return self.show.scenes[self.wide]

    def glides(self, last_stage: Stage, events: Sequence[Event]) -> list[dict[str, Any]]:
        occasion = ("glides", id(last_stage), id(self.stage))
        if occasion not in self.show.shown:
            self.show.shown[occasion] = (super().glides(last_stage, events), last_stage, self.stage)
        return list(self.show.shown[occasion][0])

    def _draw(self) -> Html:
        position = self.show.position
        if position is None:
            return h("div.card.plain", lead(self.show.offer))
        marks = position.marks._replace(chosen=[*position.marks.chosen, *self.lit()])
        said = h("p.title", pictured(position.said, position.match.game))
        kicker = h("p.kicker", "Your teacher's board · tap any piece")
        shown = card(self.picture(position.moment, marks), kicker, live(said, self.about()))
        return join(lead(self.show.offer), shown)

    def render(self) -> Html:
        if self.tapped:
            return self._draw()
        if self.wide in self.show.shown:
            html, stage = self.show.shown[self.wide]
            self.stage.paint(list(stage.panels.values()))
            self.stage = stage
            return Html(html)
        html = self._draw()
        self.show.shown[self.wide] = (html, self.stage)
        return html
