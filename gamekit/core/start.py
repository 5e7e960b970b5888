"""Where a match begins: an empty table, or a position."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from .errors import GamekitError, listed, tell
from .facts import Fact, find_fact
from .game import Game
from .kinds import Number
from .state import State
from .tables import Rows

ROLLS = Fact("rolls", "Shuffles made so far", Number(0, 10**9))
DEEPEST_FACT = 6  # lists and dicts, one within another


@dataclass(frozen=True)
class Start:
    """All that it takes to begin the same match again. No `facts` means that setup is played.

    `tables` are an owner's. They replace those of the `edition`, or of today's if none is named.
    """

    game: Game[Any]
    players: int
    seed: int
    options: Mapping[str, Any] = field(default_factory=dict)
    tables: Rows = field(default_factory=dict)
    facts: Mapping[str, Any] | None = None
    edition: str = ""

    def empty_table(self) -> State:
        s: State = self.game.empty_table(
            self.players, self.seed, self.options, self.tables, self.edition
        )
        return s

    def state(self) -> State:
        s = self.empty_table()
        s.then((self.game.setup, ()))
        if self.facts is not None:
            _skip_setup(self.game, s)
            _arrange(self.game, s, self.facts)
        return s


def with_retired_pieces(start: Start) -> Start | None:
    """The start in an earlier edition, if its facts name pieces that only that one has."""
    named = Counter(_words(start.facts))
    for edition in reversed(start.game.editions):
        earlier = replace(start, edition=edition.name)
        now = Counter(edition.pieces(start.empty_table()))
        then = Counter(edition.pieces(earlier.empty_table()))
        pieces = Counter({piece: named[piece] for piece in now | then})
        if pieces <= then and not pieces <= now:
            tell(
                f"Today's set, with these options, lacks {listed(pieces - now)}, or has too few. "
                f"So this position uses the edition “{edition.name}”."
            )
            return earlier
    return None


def _words(value: Any, depth: int = DEEPEST_FACT) -> Iterator[str]:
    """Every word in some facts, which nobody has checked yet."""
    if isinstance(value, str):
        yield from value.lower().split()
    elif isinstance(value, Mapping | list | tuple) and depth:
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _words(item, depth - 1)


def _skip_setup(game: Game[Any], s: State) -> None:
    """Play setup with the first legal answer to each question, up to the first turn."""
    while s.agenda[-1] != (game.turn, ()):
        item = s.agenda.pop()
        if isinstance(item, tuple):
            run, args = item
            run(s, *args)
        else:
            legal = (choice for choice in item.options(s) if item.objection(s, choice) is None)
            item.apply(s, next(legal))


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
    problems = list(game.problems(s))
    if problems:
        raise GamekitError(f"That position is impossible. {' '.join(problems)}")
    s.events.clear()
    _enter_points(game, s)


def _enter_points(game: Game[Any], s: State) -> None:
    """The points that a position starts with become score lines, so that sheets add up."""
    for track, totals in s.points.items():
        for seat, points in enumerate(totals):
            if points:
                totals[seat] = 0
                unit = "# point" if track == "points" else f"# {track} point"
                text = "{who} starts this position with {total:" + unit + "}."
                s.score(seat, points, game.score_rule, text, total=points, track=track)
