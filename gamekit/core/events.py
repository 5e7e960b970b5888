"""Events, score lines and reasons: everything that the engine says, each citing a rule."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from .rules import Rule
from .words import sentence

# rule, template, args, seat, marks, path, what other seats read, points, track
RawEvent = tuple[
    str, str, tuple[Any, ...], int | None, tuple[str, ...], tuple[str, ...], str | None, int, str
]


class Reason(NamedTuple):
    """A refusal, a warning or a result: a sentence and the rule behind it."""

    text: str
    rule: Rule

    def __str__(self) -> str:
        return self.text


class Event:
    """Something that happened. With a `track`, it is a score line worth `points` to `seat`.

    `marks` are the keys of the pieces that it touched, and `path` those that a piece went along.
    """

    __slots__ = (
        "_names",
        "_template",
        "marks",
        "path",
        "points",
        "rule",
        "seat",
        "track",
        "values",
    )

    def __init__(self, raw: RawEvent, rule: Rule, names: Sequence[str]) -> None:
        _, self._template, self.values, self.seat, self.marks, self.path = raw[:6]
        self.points, self.track = raw[7:]
        self.rule = rule
        self._names = names

    @property
    def text(self) -> str:
        return sentence(self._template, self.values, self._names, self.seat)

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
    rule, _, args, owner, _, _, public, points, track = raw
    if public is None or seat is None or seat == owner:
        return raw
    return rule, "{0}", (sentence(public, args, names, owner),), owner, (), (), None, points, track
