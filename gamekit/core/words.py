"""Sentences from templates, built only when someone reads them.

A template is `str.format` with these additions:

- `{who}` is the name of the seat that the sentence is about
- `{0:who}` names the seat, or the tuple of seats, in argument 0
- `{0:# card}` gives "1 card" or "2 cards"; `{0:# city|cities}` spells the plural out
- `{0:a}` gives "a farm" or "an inn"
- a tuple reads "a, b and c"
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from string import Formatter
from typing import Any


def count(number: int, noun: str) -> str:
    """`count(2, "card")` is "2 cards"; `count(2, "city|cities")` is "2 cities"."""
    one, _, many = noun.partition("|")
    return f"{number} {one if abs(number) == 1 else many or one + 's'}"


def series(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return words[0] if words else "nothing"
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def with_article(noun: object) -> str:
    return f"{'an' if str(noun)[:1].lower() in 'aeiou' else 'a'} {noun}"


class _Sentence(Formatter):
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "who":
            seats = value if isinstance(value, tuple) else (value,)
            return series(self.names[seat] for seat in seats)
        if format_spec == "a":
            return with_article(value)
        if format_spec.startswith("# "):
            return count(value, format_spec[2:])
        return series(value) if isinstance(value, tuple) else format(value, format_spec)


def sentence(template: str, args: Sequence[Any], names: Sequence[str], seat: int | None) -> str:
    return _Sentence(names).format(template, *args, who="" if seat is None else names[seat])
