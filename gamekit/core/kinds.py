"""The types of value that people give: position facts, score pad entries and table cells.

`clean` returns the value in its one proper form, or raises ValueError with what was expected.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from .errors import listed, quoted

JOINER = "\u200d"  # part of many emoji


class BadValue(ValueError):
    def __init__(self, value: object, expected: str) -> None:
        super().__init__(f"expected {expected}, not {quoted(value)}")


@dataclass(frozen=True)
class Number:
    low: int = 0
    high: int = 999

    def describe(self, s: Any) -> str:
        return f"a whole number from {self.low} to {self.high}"

    def clean(self, value: Any, s: Any) -> int:
        number = value
        if isinstance(value, str):
            # "3.0" and "3,00" are 3, but "3.000" may mean three thousand
            whole = re.fullmatch(r"([+-]?\d{1,9})([.,]00?)?", value.strip().replace("−", "-"))
            number = int(whole[1]) if whole else None
        if type(number) is not int or not self.low <= number <= self.high:
            raise BadValue(value, self.describe(s))
        return number


@dataclass(frozen=True)
class Flag:
    def describe(self, s: Any) -> str:
        return "true or false"

    def clean(self, value: Any, s: Any) -> bool:
        word = str(value).strip().lower() if isinstance(value, str | int) else ""
        if word not in ("true", "yes", "1", "false", "no", "0"):
            raise BadValue(value, self.describe(s))
        return word in ("true", "yes", "1")


@dataclass(frozen=True)
class Words:
    """Free text. `check` may raise ValueError to say what is wrong with it."""

    longest: int = 60
    check: Callable[[str], object] | None = None
    blank: bool = False

    def describe(self, s: Any) -> str:
        return f"text of {0 if self.blank else 1} to {self.longest} characters"

    def clean(self, value: Any, s: Any) -> str:
        text = " ".join(value.split()) if isinstance(value, str) else None
        if text is None or len(text) > self.longest or not (text or self.blank):
            raise BadValue(value, self.describe(s))
        if not text.replace(JOINER, "").isprintable():
            raise BadValue(value, "text without control characters")
        if self.check:
            self.check(text)
        return text


def matching(pattern: str, expected: str) -> Callable[[str], None]:
    """A check for `Words`: the whole text fits the pattern, which `expected` puts in words."""

    def check(text: str) -> None:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"expected {expected}")

    return check


@dataclass(frozen=True)
class OneOf:
    """One of some values: a sequence, a mapping to labels, or a function of the state to either."""

    among: Iterable[Any] | Callable[[Any], Iterable[Any]]

    def labels(self, s: Any) -> Mapping[Any, str]:
        among = self.among(s) if callable(self.among) else self.among
        if isinstance(among, Mapping):
            return among
        return {value: "none" if value in (None, "") else str(value) for value in among}

    def describe(self, s: Any) -> str:
        return f"one of {listed(repr(value) for value in self.labels(s))}"

    def clean(self, value: Any, s: Any) -> Any:
        if value is None or isinstance(value, str) or (isinstance(value, int) and abs(value) < 1e9):
            labels = self.labels(s)
            if isinstance(value, str) and value in labels:
                return value
            word = re.sub(r"^(\d+)[.,]00?$", r"\1", str(value).strip().lower())
            for choice in labels:
                if str(choice).lower() == word:
                    return choice
        raise BadValue(value, self.describe(s))


@dataclass(frozen=True)
class ListOf:
    """A list, which may also be written as one string with spaces between its items."""

    item: Kind
    most: int = 200

    def describe(self, s: Any) -> str:
        return f"a list of up to {self.most}, each {self.item.describe(s)}"

    def clean(self, value: Any, s: Any) -> list[Any]:
        items = value.split() if isinstance(value, str) else value
        if not isinstance(items, list | tuple) or len(items) > self.most:
            raise BadValue(value, self.describe(s))
        return [self.item.clean(item, s) for item in items]


@dataclass(frozen=True)
class MapOf:
    key: OneOf
    value: Kind

    def describe(self, s: Any) -> str:
        return f"a dict from {self.key.describe(s)} to {self.value.describe(s)}"

    def clean(self, value: Any, s: Any) -> dict[Any, Any]:
        if not isinstance(value, Mapping):
            raise BadValue(value, self.describe(s))
        return {self.key.clean(key, s): self.value.clean(item, s) for key, item in value.items()}


Kind = Number | Flag | Words | OneOf | ListOf | MapOf
SEAT = OneOf(lambda s: dict(enumerate(s.names)))
SEAT_OR_NOBODY = OneOf(lambda s: {None: "nobody", **dict(enumerate(s.names))})


def blank(kind: Kind, s: Any) -> Any:
    """The value that an input of this kind starts with."""
    if isinstance(kind, Number):
        return max(0, kind.low)
    if isinstance(kind, OneOf):
        return next(iter(kind.labels(s)))
    return {Flag: False, ListOf: [], MapOf: {}}.get(type(kind), "")
