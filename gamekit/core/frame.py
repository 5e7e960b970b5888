"""A table at one moment, and the ways to look at it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

from gamekit.scene import Panel, to_svg
from gamekit.scene.panel import OffTable

from .errors import GamekitError, quoted, unknown
from .events import Event, RawEvent, as_seen
from .game import Game
from .record import plain
from .state import State


def _is_among(name: object, panels: dict[str, Panel]) -> bool:
    return isinstance(name, str) and name in panels


class Moment:
    """What a match and each of its frames have in common."""

    game: Game[Any]
    state: State

    def _seat(self, seat: int | None) -> int | None:
        if seat is not None and (type(seat) is not int or seat not in self.state.seats):
            raise unknown("seat", seat, self.state.seats)
        return seat

    def _read(self, raws: Sequence[RawEvent], seat: int | None) -> list[Event]:
        s = self.state
        return [self.game.event(as_seen(raw, seat, s.names), s) for raw in raws]

    @property
    def names(self) -> tuple[str, ...]:
        """What each seat is called."""
        return self.state.names

    @property
    def events(self) -> list[Event]:
        """Everything that happened, secrets included."""
        return self.log(None)

    def log(self, seat: int | None, since: int = 0) -> list[Event]:
        """The events as that seat saw them."""
        if not isinstance(since, SupportsIndex | None):
            raise GamekitError(f"`since` is a number of events, not {quoted(since)}.")
        return self._read(self.state.events[since:], self._seat(seat))

    def view(self, seat: int | None) -> dict[str, Any]:
        """What the seat sees, JSON-ready. `view(None)` shows everything."""
        view: dict[str, Any] = plain(self.game.seen_by(self.state, self._seat(seat)))
        asked = self.state.asked
        outcome = self.state.outcome
        view["to_move"] = asked and asked.seat
        view["asked"] = asked and {"kind": type(asked).__name__, **plain(asked)}
        view["outcome"] = outcome and {"winners": list(outcome.winners), "rule": outcome.rule}
        return view

    def scene(
        self, seat: int | None = None, focus: Sequence[str] | None = None, wide: bool = False
    ) -> list[Panel]:
        """The picture's panels: those named in `focus`, or all that make up the table."""
        panels = self.game.picture(self.game.seen_by(self.state, self._seat(seat)), seat, wide)
        if focus is None:
            drawn = (panel() if isinstance(panel, OffTable) else panel for panel in panels)
            return [panel for panel in drawn if isinstance(panel, Panel) and not panel.extra]
        focus = [focus] if isinstance(focus, str) or not isinstance(focus, Iterable) else focus
        by_name = {panel.name: panel for panel in panels if isinstance(panel, Panel)}
        undrawn = [panel for panel in panels if not isinstance(panel, Panel)]
        chosen = []
        for name in focus:
            while undrawn and not _is_among(name, by_name):
                panel = undrawn.pop(0)()
                by_name[panel.name] = panel
            if not _is_among(name, by_name):
                raise unknown("panel", name, by_name)
            chosen.append(by_name[name])
        return chosen

    def svg(self, seat: int | None = None, focus: Sequence[str] | None = None) -> str:
        return to_svg(self.scene(seat, focus))


class Frame(Moment):
    """One step: its `events`, and the table after it, once `move` decisions had been made."""

    def __init__(self, game: Game[Any], state: State, events: list[RawEvent], move: int) -> None:
        self.game = game
        self.state = state.copy()
        self.state.events = events
        self.move = move

    @property
    def table(self) -> dict[str, Any]:
        return self.view(None)

    def _repr_svg_(self) -> str:
        return self.svg()
