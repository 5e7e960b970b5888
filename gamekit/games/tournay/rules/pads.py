"""The score pad. It asks which prestige buildings are on show, then only for what they count."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from gamekit.core import Entries, Fact, Number, OneOf, Pad

from .counters import add_up
from .district import FULL
from .parts import CITIZENS_IN_BOX, Card
from .scoring import name_winner, score_prestige, score_printed, score_ramparts
from .state import State

EVENT_CARDS = 15
SHOWS = tuple(f"shows_{number}" for number in range(1, FULL + 1))
QUESTIONS = {
    "deniers": ("Deniers", 999),
    "filled": ("Filled cells", FULL),
    "characters": ("Visible characters", FULL),
    "cards": ("Visible {} buildings and characters (no prestige)", FULL),
    "buildings": ("Visible {} buildings (no characters or prestige)", FULL),
    "citizens": ("Own {} citizens, wherever they are", CITIZENS_IN_BOX),
}


def _shows(entries: Entries, seat: int) -> set[str]:
    """The prestige buildings that a seat has picked."""
    return {entries[name][seat] for name in SHOWS if entries[name][seat]}


def _shown(s: State, entries: Entries) -> list[Card]:
    shown = {card for seat in s.seats for card in _shows(entries, seat)}
    return [card for card in s.parts.prestige if card.id in shown]


def _field(what: str, colour: str) -> str:
    return f"{colour}_{what}" if colour else what


def _needs(cards: list[Card]) -> list[tuple[str, str]]:
    """What these buildings count, found by counting for them and noting each question."""
    asked: list[tuple[str, str]] = []

    def note(what: str, colour: str) -> int:
        asked.append((what, colour))
        return 0

    for card in cards:
        add_up(note, card.per)
    needs = []
    for question in QUESTIONS:
        needs += [(what, colour) for what, colour in dict.fromkeys(asked) if what == question]
    return needs


def _fields(s: State, entries: Entries) -> Iterator[Fact]:
    names = {card.id: card.name for card in sorted(s.parts.prestige, key=lambda card: card.name)}
    label = "A prestige building that you show (not a covered one)"
    for name in SHOWS:
        yield Fact(name, label, OneOf({"": "none", **names}), each=True)
        label = "Another prestige building"
    yield Fact("printed", "Points printed on all your cards, covered ones too", Number(), each=True)
    label = "Ramparts built, and events still in hand"
    yield Fact("ramparts", label, Number(0, EVENT_CARDS), each=True)
    for what, colour in _needs(_shown(s, entries)):
        label, most = QUESTIONS[what]
        yield Fact(_field(what, colour), label.format(colour), Number(0, most), each=True)


def _entered(entries: Entries, seat: int, what: str, colour: str) -> int:
    if what == "prestige":
        return len(_shows(entries, seat))
    return int(entries[_field(what, colour)][seat])


def _score(s: State, entries: Entries) -> None:
    for card in _shown(s, entries):
        for seat in s.seats:
            number = add_up(partial(_entered, entries, seat), card.per)
            score_prestige(s, seat, card, card.id in _shows(entries, seat), number)
    for seat in s.seats:
        score_printed(s, seat, entries["printed"][seat])
        score_ramparts(s, seat, entries["ramparts"][seat])
    name_winner(s)


PADS = (Pad("end", "Final score", _fields, _score, options=("cap",), repeats=SHOWS),)
