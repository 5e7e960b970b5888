"""The picture of a lesson's widget: a few panels of a table, with one thing lit."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any

from gamekit.core import Game, Match
from gamekit.core.errors import unknown
from gamekit.core.events import Event
from gamekit.core.frame import Moment
from gamekit.scene import Panel
from gamekit.scene.marks import Marks

from ..events import event_list
from ..html import Html, fold
from ..offers import picture_offer
from ..playing import Looking
from ..table import holders

YOU = "you"  # in `focus`, a strip of what the viewer holds


def _listed(names: Any) -> list[Any]:
    return list(names) if isinstance(names, Collection) and not isinstance(names, str) else [names]


class Staged(Looking):
    """A view of a position. `focus` names its panels, and `light` the pieces that it speaks of."""

    start: Match
    focus: Sequence[str] | None = None
    light: Sequence[str] = ()
    shows_holdings = False
    _first_scene: list[Panel] | None = None

    @property
    def viewer(self) -> int | None:
        raise NotImplementedError

    def speaks_of(self) -> Game[Any] | None:
        return self.start.game

    def frame_picture(self, focus: Sequence[str] | None, light: str | Sequence[str]) -> None:
        """Raises GamekitError if the start has no such panel or piece."""
        self.focus = focus
        if focus is not None and YOU in _listed(focus):
            self.shows_holdings = True
            self.focus = [name for name in _listed(focus) if name != YOU]
        self.light = _listed(light)
        self._first_scene = self.start.scene(self.viewer, self.focus)
        known = self._keys(self.start, self._first_scene)
        for key in self.light:
            if key not in known:
                raise unknown("piece or panel", key, known)

    def _keys(self, moment: Moment, panels: Sequence[Panel]) -> list[str]:
        keys = [panel.name for panel in panels]
        keys += [piece.key for panel in panels for piece in panel.pieces]
        if self.shows_holdings:
            mine = moment.game.look.standing(moment.state, self.viewer or 0)
            keys += [holding.key for holding in (*mine.scores, *mine.holdings)]
        return list(dict.fromkeys(keys))

    def _scene(self, moment: Moment) -> list[Panel]:
        """The first frame need not draw again what has just been drawn to be checked."""
        first_scene = self._first_scene
        self._first_scene = None
        is_unmoved = isinstance(moment, Match) and moment.moves == self.start.moves
        if first_scene and is_unmoved and not self.wide:
            return first_scene
        return moment.scene(self.viewer, self.focus, self.wide)

    def picture(self, moment: Moment, marks: Marks) -> Html:
        """Nothing is dimmed unless something that is lit is there to be seen."""
        stage = self.stage
        panels = self._scene(moment)
        keys = self._keys(moment, panels)
        lit = [key for key in marks.lit if key in keys]
        marks = marks._replace(lit=[*lit, *marks.chosen] if lit else ())
        if not self.shows_holdings:
            return stage.show(panels, marks)
        seat = self.viewer or 0
        seen = moment.game.seen_by(moment.state, self.viewer)
        stage.whose = seat
        standings = [moment.game.look.standing(seen, other) for other in seen.seats]
        mine = standings[seat]
        # The rivals' scores say who leads. Their holdings are not shown, so cannot be tapped.
        stage.standings = [one if one is mine else one._replace(holdings=()) for one in standings]
        stage.set_out(panels, marks)
        called = seen.names[seat] if self.viewer is None else "You"
        return stage.show(panels, marks, holders.mine(mine, seat, called, stage, ()))

    def offer_of(self, match: Match, said: str) -> dict[str, Any]:
        offer = picture_offer(match, self.viewer, self.focus, self.stage.marks, said)
        return {**offer, "kind": self.kind, "key": self.key, "you": self.shows_holdings}

    def account(self, events: Sequence[Event], *, is_secondary: bool) -> Html:
        """What happened, rule by rule. On a phone it gives way to the board, if it can."""
        if is_secondary and len(events) > 1 and not self.wide:
            return fold("What happened, rule by rule", event_list(events), name="account")
        return event_list(events)
