"""The score pad, from the last scoring of green to the tie-breaks."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Entries, Fact, Number, Pad

from .scoring import add_green, name_winner, score_leftovers
from .state import State


def _fields(s: State, entries: Entries) -> Iterator[Fact]:
    yield Fact("red", "Red points, before the last scoring", Number(), each=True)
    yield Fact("green", "Green points", Number(), each=True)
    yield Fact("stored", "Tiles and blue hexagons in storage", Number(0, 6), each=True)
    yield Fact("marble", "Marble", Number(0, 99), each=True)
    yield Fact("workers", "Workers", Number(0, 99), each=True)
    yield Fact("cards", "Cards in hand", Number(0, 122), each=True)
    yield Fact("empty", "Empty spaces (only breaks a tie)", Number(0, 29), each=True)


def _score(s: State, entries: Entries) -> None:
    s.points["green"] = list(entries["green"])
    for seat, red in enumerate(entries["red"]):
        s.score(seat, red, "round.score", "{who} has {red} red so far.", red=red, track="red")
        add_green(s, seat, "end.score")
        score_leftovers(
            s,
            seat,
            stored=entries["stored"][seat],
            marble=entries["marble"][seat],
            workers=entries["workers"][seat],
            cards=entries["cards"][seat],
        )
    name_winner(s, entries["empty"], entries["cards"])


PADS = (
    Pad(
        "end",
        "Final score",
        _fields,
        _score,
        options=("cards_per_point",),
        tie_breaks=("empty", "cards"),
    ),
)
