"""Filling in a score pad."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .errors import unknown
from .events import Event, Reason
from .facts import Fact, Pad
from .game import Game
from .kinds import Number, blank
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


def find_pad(game: Game[Any], name: str | None, options: Mapping[str, Any] = {}) -> Pad:
    """The pad of that name for these options. The game's first name scores the end."""
    chosen = {key: option.default for key, option in game.options.items()} | dict(options)
    named = [pad for pad in game.pads if pad.name == (name or game.pads[0].name)]
    if not named:
        raise unknown("score pad", name, dict.fromkeys(pad.name for pad in game.pads))
    fitting = (pad for pad in named if all(chosen[key] == value for key, value in pad.when))
    return next(fitting, named[0])


def tally(
    game: Game[Any],
    pad: str | None = None,
    players: int = 2,
    entries: Mapping[str, Any] = {},
    names: Sequence[str] = (),
    options: Mapping[str, Any] = {},
) -> Tally:
    """Score what people typed in, with the game's own scoring. Entries are given as facts are."""
    found = find_pad(game, pad, options)
    s = _empty_table(game, found, players, names, options)
    fields: list[Fact] = []
    clean: dict[str, Any] = {}
    for fact in found.fields(s, clean):
        given = fact.by_seat(entries[fact.name], s) if fact.name in entries else {}
        _enter(clean, fact, given, s)
        fields.append(fact)
    fields = _without_spare_rows(found, fields, clean)
    found.score(s, clean)
    while s.agenda and isinstance(item := s.agenda.pop(), tuple):
        item[0](s, *item[1])
    lines = [game.event(raw, s) for raw in s.events]
    totals = s.points[game.tracks[-1]]
    if s.outcome is None:
        return Tally(s, fields, clean, lines, totals, [], None)
    winners, rule, template, args = s.outcome
    result = Reason(sentence(template, args, s.names, None), game.rule(rule, s))
    return Tally(s, fields, clean, lines[:-1], totals, list(winners), result)


def _empty_table(
    game: Game[Any], pad: Pad, players: int, names: Sequence[str], options: Mapping[str, Any]
) -> State:
    s: State = game.empty_table(pad.players or players, 0, options, {})
    usual = pad.names or s.names
    given = dict(enumerate(names))
    s.names = tuple(given.get(seat) or usual[seat] for seat in s.seats)
    return s


def _enter(entries: dict[str, Any], fact: Fact, given: Mapping[int, Any], s: State) -> None:
    unsaid = blank(fact.kind, s) if fact.default is None else fact.default
    values = [given.get(seat, unsaid) for seat in s.seats]
    entries[fact.name] = values if fact.each else values[0]


def _without_spare_rows(pad: Pad, fields: list[Fact], entries: Mapping[str, Any]) -> list[Fact]:
    """Of the rows that repeat, those that are used, and an empty one after the last of them."""
    used = [at for at, name in enumerate(pad.repeats) if any(entries[name])]
    spare = pad.repeats[max(used, default=-1) + 2 :]
    return [fact for fact in fields if fact.name not in spare]


class Box(NamedTuple):
    """One input of a pad. A field that is not for each seat has the box of seat 0."""

    fact: Fact
    seat: int


class Reading(NamedTuple):
    """A pad as people have left it. Its tally is the result only if nothing stands in the way."""

    tally: Tally
    wrong: list[Box]  # these hold something that they cannot
    missing: list[Box]  # these are empty, and must not be
    tied: list[Box]  # these are empty, and would break a tie
    absent: list[int]  # the seats whose boxes are all empty

    @property
    def stands(self) -> bool:
        empty_seat_wins = any(seat in self.absent for seat in self.tally.winners)
        return not (self.wrong or self.missing or self.tied or empty_seat_wins)


Typed = Mapping[str, Mapping[int, Any]]  # what each box holds, by field and seat


@dataclass(frozen=True)
class Scoring:
    """A pad, and who is playing what."""

    game: Game[Any]
    name: str | None
    players: int
    names: Sequence[str]
    options: Mapping[str, Any]

    @property
    def pad(self) -> Pad:
        return find_pad(self.game, self.name, self.options)

    def read(self, typed: Typed) -> Reading:
        """Score the boxes that the pad now shows, and no others."""
        s = _empty_table(self.game, self.pad, self.players, self.names, self.options)
        good: dict[str, dict[int, Any]] = {}
        wrong: list[Box] = []
        empty: list[Box] = []
        so_far: dict[str, Any] = {}
        for fact in self.pad.fields(s, so_far):
            good[fact.name] = {}
            for seat in s.seats if fact.each else [0]:
                value = typed.get(fact.name, {}).get(seat, fact.default)
                if value is None or value == "":
                    empty.append(Box(fact, seat))
                    continue
                try:
                    good[fact.name][seat] = fact.kind.clean(value, s)
                except ValueError:
                    wrong.append(Box(fact, seat))
            _enter(so_far, fact, good[fact.name], s)
        filled = self._tally(so_far)
        missing = [box for box in empty if self.needs(box.fact)]
        tied = [] if wrong or missing else self._tie_break(filled, empty)
        return Reading(filled, wrong, missing, tied, list(_absent(filled, good)))

    def needs(self, fact: Fact) -> bool:
        """Whether an empty box of this field stops the scoring. Any other counts as nothing."""
        return fact.name in self.pad.required or fact.default is not None

    def _tally(self, entries: Mapping[str, Any]) -> Tally:
        return tally(self.game, self.name, self.players, entries, self.names, self.options)

    def _tie_break(self, filled: Tally, empty: list[Box]) -> list[Box]:
        """The empty boxes of the first tie-break whose numbers could change the result."""
        winning = [filled.totals[seat] for seat in filled.winners]
        level = [seat for seat, total in enumerate(filled.totals) if total in winning]
        if len(level) < 2:
            return []
        for name in self.pad.tie_breaks:
            boxes = [box for box in empty if box.fact.name == name and box.seat in level]
            if any(self._matters(box, filled) for box in boxes):
                return boxes
        return []

    def _matters(self, box: Box, filled: Tally) -> bool:
        fact, seat = box
        assert isinstance(fact.kind, Number)
        for number in (fact.kind.low + 1, fact.kind.high):
            tried = list(filled.entries[fact.name])
            tried[seat] = number
            other = self._tally({**filled.entries, fact.name: tried})
            if other.totals == filled.totals and other.result != filled.result:
                return True
        return False


def _absent(filled: Tally, good: Typed) -> Iterator[int]:
    columns = [fact.name for fact in filled.fields if fact.each]
    for seat in filled.state.seats:
        if columns and not any(seat in good[name] for name in columns):
            yield seat
