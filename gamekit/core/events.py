"""Events, score lines and reasons: everything that the engine says, each citing a rule."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from .errors import GamekitError, listed, quoted
from .rules import Rule
from .words import Values, by_name, in_order, sentence


class RawEvent(NamedTuple):
    """An event as the state keeps it. It becomes an `Event` when someone reads it."""

    rule: str
    template: str
    values: Values
    seat: int | None = None
    marks: tuple[str, ...] = ()
    path: tuple[str, ...] = ()
    others: str | None = None  # what the other seats read, if this is `seat`'s secret
    points: int = 0
    track: str = ""


class Reason(NamedTuple):
    """A refusal, a warning or a result: a sentence and the rule behind it."""

    text: str
    rule: Rule

    def __str__(self) -> str:
        return self.text


class Event:
    """Something that happened. With a `track`, it is a score line worth `points` to `seat`.

    `marks` are the keys of the pieces that it touched, and `path` those that a piece went along.
    `values` are what its sentence was filled with, in order, and `named` those that have a name.
    """

    __slots__ = ("_names", "_raw", "marks", "path", "points", "rule", "seat", "track", "values")

    def __init__(self, raw: RawEvent, rule: Rule, names: Sequence[str]) -> None:
        self.rule = rule
        self.values = in_order(raw.values)
        self.seat = raw.seat
        self.marks = raw.marks
        self.path = raw.path
        self.points = raw.points
        self.track = raw.track
        self._raw = raw
        self._names = names

    @property
    def text(self) -> str:
        return sentence(self._raw.template, self._raw.values, self._names, self.seat)

    @property
    def named(self) -> dict[str, Any]:
        return by_name(self._raw.values)

    def value(self, name: str) -> Any:
        """One of the values in the event's sentence, such as `event.value("price")`."""
        named = self.named
        if isinstance(name, str) and name in named:
            return named[name]
        known = f"Its names are: {listed(named)}." if named else "It has no named values."
        raise GamekitError(f"“{self.text}” has no value named {quoted(name)}. {known}")

    def _identity(self) -> tuple[object, ...]:
        return self.rule.id, self.text, self.seat, self.points, self.track

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{self.rule.id}: {self.text}>"


def as_seen(raw: RawEvent, seat: int | None, names: Sequence[str]) -> RawEvent:
    """The event as a seat saw it. Of another's secret only the public sentence is left."""
    if raw.others is None or seat is None or seat == raw.seat:
        return raw
    public = sentence(raw.others, raw.values, names, raw.seat)
    return RawEvent(raw.rule, "{0}", (public,), raw.seat, points=raw.points, track=raw.track)
