"""Sentences from templates, built only when someone reads them.

A template is `str.format` with these additions:

- `{who}` is the name of the seat that the sentence is about
- `{owner:who}` names the seat, or the tuple of seats, in the value `owner`
- `{drawn:# card}` gives "1 card" or "2 cards"; `{built:# city|cities}` spells the plural out
- `{tile:a}` gives "a farm" or "an inn"
- `{card:the}` gives "the Mint" but "La Madeleine"; `{card:The}` begins a sentence
- a tuple reads "a, b and c"

A value that is given without a name goes by its number: `{0}`, `{1:# card}`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from string import Formatter
from typing import Any

# A sentence's values, in order. If any has a name they are a dict, the others keyed by number.
Values = tuple[Any, ...] | dict[Any, Any]

NO_ARTICLE = ("The ", "La ", "Le ", "Les ", "L'", "Saint-", "St ")  # how such a name begins


def gather(args: tuple[Any, ...], named: dict[str, Any]) -> Values:
    """The values that a call gave by position and by keyword."""
    if args and named:
        return {**dict(enumerate(args)), **named}
    return named or args


def in_order(values: Values | Sequence[Any]) -> tuple[Any, ...]:
    return tuple(values.values() if isinstance(values, dict) else values)


def by_name(values: Values | Sequence[Any]) -> dict[str, Any]:
    """Those of the values that have a name."""
    if not isinstance(values, dict):
        return {}
    return {name: value for name, value in values.items() if isinstance(name, str)}


def count(number: int, noun: str) -> str:
    """`count(2, "card")` is "2 cards"; `count(2, "city|cities")` is "2 cities"."""
    one, _, many = noun.partition("|")
    if abs(number) == 1:
        return f"{number} {one}"
    return f"{number} {many}" if many else f"{number} {one}s"


def series(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return words[0] if words else "nothing"
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def with_article(noun: object) -> str:
    return f"{'an' if str(noun)[:1].lower() in 'aeiou' else 'a'} {noun}"


def the(name: str, article: str = "the") -> str:
    return name if name.startswith(NO_ARTICLE) else f"{article} {name}"


def from_to(numbers: range, dash: str = "–") -> str:
    """Such as "2–4", or "2" if that is the only one."""
    return f"{numbers[0]}{dash}{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


class _Sentence(Formatter):
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "who":
            seats = value if isinstance(value, tuple) else (value,)
            return series(self.names[seat] for seat in seats)
        if format_spec == "a":
            return with_article(value)
        if format_spec in ("the", "The"):
            return the(value, format_spec)
        if format_spec.startswith("# "):
            return count(value, format_spec[2:])
        return series(value) if isinstance(value, tuple) else format(value, format_spec)


def sentence(
    template: str, args: Values | Sequence[Any], names: Sequence[str], seat: int | None
) -> str:
    who = "" if seat is None else names[seat]
    return _Sentence(names).vformat(template, in_order(args), {"who": who, **by_name(args)})
