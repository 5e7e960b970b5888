"""The score pad. It asks which prestige buildings are on show, then only for what they count."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from gamekit.core import Entries, Fact, Number, OneOf, Pad

from .counters import add_up
from .district import FULL
from .parts import Card
from .scoring import name_winner, score_prestige, score_printed, score_ramparts
from .state import State

SHOWS = tuple(f"shows_{number}" for number in range(1, FULL + 1))
QUESTIONS = {
    "deniers": ("Deniers", 999),
    "filled": ("Filled cells", FULL),
    "characters": ("Visible characters", FULL),
    "cards": ("Visible {} buildings and characters (no prestige)", FULL),
    "buildings": ("Visible {} buildings (no characters or prestige)", FULL),
    "citizens": ("Own {} citizens, wherever they are", 11),
}


def _shows(entries: Entries, seat: int) -> set[str]:
    return {cards[seat] for name, cards in entries.items() if name in SHOWS and cards[seat]}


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
    return [need for what in QUESTIONS for need in dict.fromkeys(asked) if need[0] == what]


def _fields(s: State, entries: Entries) -> Iterator[Fact]:
    names = {card.id: card.name for card in sorted(s.parts.prestige, key=lambda card: card.name)}
    label = "A prestige building that you show (not a covered one)"
    for name in SHOWS:
        yield Fact(name, label, OneOf({"": "none", **names}), each=True)
        label = "Another prestige building"
    yield Fact("printed", "Points printed on all your cards, covered ones too", Number(), each=True)
    yield Fact("ramparts", "Ramparts built", Number(0, 15), each=True)
    shown = _shown(s, entries)
    for what, colour in _needs(shown):
        label, most = QUESTIONS[what]
        yield Fact(_field(what, colour), label.format(colour), Number(0, most), each=True)
    for card in shown:
        if card.rate_source != "confirmed":
            for whose, corner, rate in zip(
                ("owner", "others"), ("left", "right"), card.rates, strict=True
            ):
                label = f"{card.name}: rate for the {whose} (bottom {corner} of your card)"
                yield Fact(
                    f"{card.id}-{whose}", label, Number(0, 12), default=rate, source="stand-in"
                )


def _entered(entries: Entries, seat: int, what: str, colour: str) -> int:
    if what == "prestige":
        return len(_shows(entries, seat))
    return int(entries[_field(what, colour)][seat])


def _score(s: State, entries: Entries) -> None:
    for card in _shown(s, entries):
        if card.rate_source != "confirmed":
            card = replace(card, rates=(entries[f"{card.id}-owner"], entries[f"{card.id}-others"]))
        for seat in s.seats:
            number = add_up(partial(_entered, entries, seat), card.per)
            score_prestige(s, seat, card, card.id in _shows(entries, seat), number)
    for seat in s.seats:
        score_printed(s, seat, entries["printed"][seat])
        score_ramparts(s, seat, entries["ramparts"][seat])
    name_winner(s)


PADS = (Pad("end", "Final score", _fields, _score, repeats=SHOWS),)
