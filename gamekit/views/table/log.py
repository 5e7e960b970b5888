"""A table's log, newest first. A rule is explained in full the first time that it comes."""

from __future__ import annotations

from typing import NamedTuple

from gamekit.core import Action, Match

from ..events import event_item
from ..html import Html, button, h
from ..messages import message

PAGE = 12  # events


class Forced(NamedTuple):
    """A move that was made for a person, after so many events. It is theirs alone to read."""

    after: int
    seat: int
    words: str


class Log:
    def __init__(self) -> None:
        self.length = PAGE
        self.forced: list[Forced] = []

    def note_forced(self, match: Match, seat: int, action: Action) -> None:
        words = f"{match.names[seat]} had one choice only: {match.label(action)}."
        self.forced.append(Forced(len(match.state.events), seat, words))

    def go_back_to(self, match: Match) -> None:
        self.forced = [move for move in self.forced if move.after < len(match.state.events)]

    @message
    def do_earlier(self) -> None:
        self.length *= 4

    def html(self, match: Match, viewer: int | None) -> Html:
        events = match.state.events
        first = {events[at].rule: at for at in reversed(range(len(events)))}
        since = max(0, len(events) - self.length)
        mine = [move for move in self.forced if viewer in (None, move.seat)]
        items: list[Html] = []
        for at, event in enumerate(match.log(viewer, since), since):
            items += [h("li.small", move.words) for move in mine if move.after == at]
            items.append(event_item(event, first[events[at].rule] == at, at))
        items += [h("li.small", move.words) for move in mine if move.after == len(events)]
        earlier = button("Show earlier", "earlier") if since else ""
        return h("div.log", h("ul.events", reversed(items)), earlier)
