"""Chance that repeats in every process and Python version."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, TypeVar

from .errors import GamekitError, quoted

T = TypeVar("T")


class Dice:
    """Built on `Random.random` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, *seed: object) -> None:
        try:
            self.random = Random("/".join(map(str, seed))).random
        except ValueError:  # too many digits, or text that is not Unicode
            raise GamekitError(f"{quoted(seed[-1])} cannot be a seed.") from None

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def best(self, items: Iterable[T], worth: Callable[[T], float], noise: float) -> T:
        """The item worth most once each has gained up to `noise`, so that close calls vary."""
        return max(items, key=lambda item: worth(item) + noise * self.random())

    def shuffle(self, items: list[Any]) -> None:
        random = self.random
        items.sort(key=lambda _: random())
