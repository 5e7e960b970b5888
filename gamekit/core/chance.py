"""Chance that repeats in every process and Python version."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from random import Random
from typing import Any, TypeVar

from .errors import GamekitError, quoted

T = TypeVar("T")

_agreed_seed: ContextVar[int | None] = ContextVar("agreed_seed", default=None)


def fresh_seed() -> int:
    agreed = _agreed_seed.get()
    return int.from_bytes(os.urandom(4)) if agreed is None else agreed


@contextmanager
def dealing_from(seed: int | None) -> Iterator[None]:
    """Meanwhile, whatever is given no seed gets this one. With None it is left to chance."""
    token = _agreed_seed.set(seed)
    try:
        yield
    finally:
        _agreed_seed.reset(token)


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
