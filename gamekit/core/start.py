"""Where a match begins: an empty table, or a position."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .errors import GamekitError
from .facts import Fact, find_fact
from .game import Game
from .kinds import Number
from .state import State
from .tables import Rows

ROLLS = Fact("rolls", "Shuffles made so far", Number(0, 10**9))


@dataclass(frozen=True)
class Start:
    """All that it takes to begin the same match again. No `facts` means that setup is played."""

    game: Game[Any]
    players: int
    seed: int
    options: Mapping[str, Any] = field(default_factory=dict)
    tables: Rows = field(default_factory=dict)
    facts: Mapping[str, Any] | None = None

    def state(self) -> State:
        s: State = self.game.empty_table(self.players, self.seed, self.options, self.tables)
        s.then((self.game.setup, ()))
        if self.facts is not None:
            _skip_setup(self.game, s)
            _arrange(self.game, s, self.facts)
        return s


def _skip_setup(game: Game[Any], s: State) -> None:
    """Play setup with the first legal answer to each question, up to the first turn."""
    while s.agenda[-1] != (game.turn, ()):
        item = s.agenda.pop()
        if isinstance(item, tuple):
            item[0](s, *item[1])
        else:
            item.apply(s, next(c for c in item.options(s) if item.objection(s, c) is None))


def _arrange(game: Game[Any], s: State, facts: Mapping[str, Any]) -> None:
    fields = (*game.facts, ROLLS)
    for name in facts:
        find_fact(fields, name)
    given: dict[str, Any] = {}
    for fact in fields:
        values = fact.by_seat(facts[fact.name], s) if fact.name in facts else {}
        if values:
            given[fact.name] = values if fact.each else values[0]
        for seat in s.seats if fact.each else [0]:
            if seat in values:
                fact.put(s, seat, fact.kind.clean(values[seat], s))  # a copy: `given` stays as is
            elif fact.default is not None:
                fact.put(s, seat, fact.kind.clean(fact.default, s))
    game.settle(s, given)
    s.rolls = given.get("rolls", s.rolls)
    if problems := list(game.problems(s)):
        raise GamekitError(f"That position is impossible. {' '.join(problems)}")
    s.events.clear()
    for track, totals in s.points.items():
        for seat, points in enumerate(totals):
            if points:
                totals[seat] = 0
                unit = "# point" if track == "points" else f"# {track} point"
                text = "{who} starts this position with {0:" + unit + "}."
                s.score(seat, points, game.score_rule, text, points, track=track)
