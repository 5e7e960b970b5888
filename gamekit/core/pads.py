"""Filling in a score pad."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .errors import unknown
from .events import Event, Reason
from .facts import Fact, Pad
from .game import Game
from .kinds import blank
from .state import State
from .words import sentence


class Tally(NamedTuple):
    """A filled pad: what it asked, the answers that it used, and its working."""

    state: State
    fields: list[Fact]
    entries: dict[str, Any]
    lines: list[Event]
    totals: list[int]
    winners: list[int]
    result: Reason | None


def find_pad(game: Game[Any], name: str | None) -> Pad:
    """The pad of that name, or the game's first, which scores the end."""
    for pad in game.pads:
        if name in (None, pad.name):
            return pad
    raise unknown("score pad", name, (pad.name for pad in game.pads))


def tally(
    game: Game[Any],
    pad: str | None = None,
    players: int = 2,
    entries: Mapping[str, Any] = {},
    names: Sequence[str] = (),
    options: Mapping[str, Any] = {},
) -> Tally:
    """Score what people typed in, with the game's own scoring. Entries are given as facts are."""
    found = find_pad(game, pad)
    s = game.empty_table(found.players or players, 0, options, {})
    usual = found.names or s.names
    s.names = tuple((names[seat] if seat < len(names) else "") or usual[seat] for seat in s.seats)
    fields: list[Fact] = []
    clean: dict[str, Any] = {}
    for fact in found.fields(s, clean):
        given = fact.by_seat(entries[fact.name], s) if fact.name in entries else {}
        unsaid = blank(fact.kind, s) if fact.default is None else fact.default
        values = [given.get(seat, unsaid) for seat in s.seats]
        clean[fact.name] = values if fact.each else values[0]
        fields.append(fact)
    found.score(s, clean)
    while s.agenda and isinstance(item := s.agenda.pop(), tuple):
        item[0](s, *item[1])
    lines = [game.event(raw, s) for raw in s.events]
    totals = s.points[game.tracks[-1]]
    if s.outcome is None:
        return Tally(s, fields, clean, lines, totals, [], None)
    winners, rule, template, args = s.outcome
    result = Reason(sentence(template, args, s.names, None), game.rule(rule))
    return Tally(s, fields, clean, lines[:-1], totals, list(winners), result)
