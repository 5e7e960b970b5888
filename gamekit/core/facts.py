"""Typed, labelled fields: the facts of a position, and the counts of a score pad."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from .agenda import Decision, Step
from .errors import GamekitError, unknown
from .kinds import SEAT, Kind, ListOf, MapOf, Number, OneOf
from .record import plain
from .state import State


@dataclass(frozen=True)
class Fact:
    """One thing that a position can state.

    It is the state's attribute of that name or, with `each`, that of each of `state.players`.
    `read(s, seat)` and `write(s, seat, value)` replace that. A `default` stands in for the value
    that setup left. An `each` fact is given as {seat: value}; a bare value is seat 0's, and a
    list of numbers gives one to each seat. A `pile` is face down and given as its top cards: the
    game's `settle` puts the rest beneath, so an editor may drop it to free a card for elsewhere.
    """

    name: str
    label: str
    kind: Kind
    each: bool = False
    default: Any = None
    pile: bool = False
    read: Callable[[Any, int], Any] | None = None
    write: Callable[[Any, int, Any], None] | None = None
    source: str = "confirmed"

    def get(self, s: Any, seat: int = 0) -> Any:
        if self.read:
            return plain(self.read(s, seat))
        return plain(getattr(s.players[seat] if self.each else s, self.name))

    def put(self, s: Any, seat: int, value: Any) -> None:
        if self.write:
            self.write(s, seat, value)
        else:
            setattr(s.players[seat] if self.each else s, self.name, value)

    def by_seat(self, value: Any, s: State) -> dict[int, Any]:
        """The cleaned values that were given, by seat."""
        given = self._spread(value) if self.each else {0: value}
        try:
            return {SEAT.clean(seat, s): self.kind.clean(one, s) for seat, one in given.items()}
        except ValueError as error:
            raise GamekitError(f"{self.label} ({self.name}): {error}.") from None

    def _spread(self, value: Any) -> Mapping[Any, Any]:
        """A dict or a list is for several seats, unless it can be the value of one."""
        if isinstance(value, Mapping) and value:
            is_nested = all(isinstance(one, Mapping) for one in value.values())
            has_seats = all(str(key).isdigit() for key in value)
            if not isinstance(self.kind, MapOf) or (is_nested and has_seats):
                return value
        if isinstance(value, list | tuple) and not isinstance(self.kind, ListOf | MapOf):
            return dict(enumerate(value))
        return {0: value}


def points_fact(name: str, label: str, track: str = "points") -> Fact:
    """The points already on a track. They enter the score sheet as one line."""

    def write(s: State, seat: int, points: int) -> None:
        s.points[track][seat] = points

    return Fact(
        name,
        label,
        Number(0, 99_999),
        each=True,
        read=lambda s, seat: s.points[track][seat],
        write=write,
    )


def left_to_settle(s: Any, seat: int, value: Any) -> None:
    """The `write` of a fact that the game's `settle` applies, once the other facts are known."""


def pile_fact(name: str, label: str, kind: Kind, read: Callable[[Any], Any]) -> Fact:
    """The top cards of a face-down pile that the game's `settle` builds."""
    return Fact(name, label, kind, pile=True, read=lambda s, _: read(s), write=left_to_settle)


class Phase(NamedTuple):
    """A moment that a position may start from. `agenda(seat)` is what then follows, in order."""

    label: str
    agenda: Callable[[int], Iterable[Step | Decision[Any, Any]]]


def phase_fact(phases: Mapping[str, Phase], read: Callable[[Any], str]) -> Fact:
    """The fact `at`. The game's `settle` ends by passing the phase to `start_from`."""
    labels = OneOf({name: phase.label for name, phase in phases.items()})
    return Fact("at", "Start from", labels, read=lambda s, _: read(s), write=left_to_settle)


def start_from(s: State, phase: Phase, seat: int) -> None:
    s.agenda.clear()
    s.then(*phase.agenda(seat))


def find_fact(facts: Iterable[Fact], name: str) -> Fact:
    by_name = {fact.name: fact for fact in facts}
    if not isinstance(name, str) or name not in by_name:
        raise unknown("position fact", name, by_name)
    return by_name[name]


def read_facts(facts: Iterable[Fact], s: State) -> dict[str, Any]:
    return {
        fact.name: {str(seat): fact.get(s, seat) for seat in s.seats} if fact.each else fact.get(s)
        for fact in facts
    }


Entries = Mapping[str, Any]


@dataclass(frozen=True)
class Pad:
    """A score pad. It works on an empty table, with no whole-game invariants.

    `fields(s, entries)` yields what to ask; `entries` fills as it goes, so a later field can
    depend on an earlier answer. An `each` field's entry is a list by seat. `score(s, entries)`
    calls the game's own scoring functions, and `s.finish` if it names a winner; steps that they
    leave on the agenda are run. `players` fixes the number of columns, and `names` their headings.
    `options` are those that the pad offers. Of several pads with one name, the first is used whose
    `when`, a row of (option, value) pairs, holds.

    An empty box counts as nothing, but for the fields named here. There is no result without the
    `required` ones, nor in a tie that one of the `tie_breaks` could decide. Of the rows in
    `repeats`, only as many show as are used.
    """

    name: str
    title: str
    fields: Callable[[Any, Entries], Iterable[Fact]]
    score: Callable[[Any, Entries], None]
    players: int | None = None
    names: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    when: tuple[tuple[str, Any], ...] = ()
    required: tuple[str, ...] = ()
    tie_breaks: tuple[str, ...] = ()
    repeats: tuple[str, ...] = ()
