"""Two pads for a real table: the final score, and one section of the castle."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Entries, Fact, Number, OneOf, Pad

from .favours import take_favour
from .parts import SECTIONS
from .scoring import name_winners, score_houses, score_leftovers
from .state import State


def _carry_over(s: State, seat: int, points: int) -> None:
    s.score(seat, points, "end.winner", "{who} has {total:# point} so far.", total=points)


def _end_fields(s: State, entries: Entries) -> Iterator[Fact]:
    yield Fact("points", "Points, after the Towers and their favours", Number(), each=True)
    yield Fact("gold", "Gold", Number(0, 99), each=True)
    yield Fact("cubes", "All other cubes together", Number(), each=True)
    yield Fact("deniers", "Deniers", Number(), each=True)


def _end_score(s: State, entries: Entries) -> None:
    for seat in s.seats:
        _carry_over(s, seat, entries["points"][seat])
        gold = entries["gold"][seat]
        cubes = entries["cubes"][seat]
        deniers = entries["deniers"][seat]
        score_leftovers(s, seat, gold, cubes, deniers)
    name_winners(s)


def _section_fields(s: State, entries: Entries) -> Iterator[Fact]:
    yield Fact("section", "Section", OneOf({part.id: part.name for part in s.parts.sections}))
    yield Fact("points", "Points before the scoring", Number(), each=True)
    most = max(part.places for part in s.parts.sections)
    yield Fact("houses", "Houses in this section", Number(0, most), each=True)


def _section_score(s: State, entries: Entries) -> None:
    section = s.parts.sections[SECTIONS.index(entries["section"])]
    for seat in s.seats:
        _carry_over(s, seat, entries["points"][seat])
        favours = score_houses(s, seat, section, entries["houses"][seat])
        if s.options["simple_favours"]:
            for _ in range(favours):
                take_favour(s, seat)


PADS = (
    Pad("end", "Final score", _end_fields, _end_score, options=("gold_points",)),
    Pad("section", "A castle section", _section_fields, _section_score,
        options=("simple_favours",)),
)  # fmt: skip
