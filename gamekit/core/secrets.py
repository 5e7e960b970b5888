"""What a seat cannot see. A game declares it once; views and guesses follow from that."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from .chance import Dice

HIDDEN = "?"


def is_hidden(value: object) -> bool:
    return isinstance(value, str) and value.startswith(HIDDEN)


class Shuffled:
    """Face-down piles and hands, whose cards could be anywhere among them.

    `back` gives what a card's back shows: it reads as "?" + back, and swaps only with its like.
    """

    def __init__(self, *piles: list[Any], back: Callable[[Any], str] = lambda _: "") -> None:
        self.piles = piles
        self.back = back

    def contents(self) -> list[Any]:
        return [card for pile in self.piles for card in pile]

    def hide(self) -> None:
        for pile in self.piles:
            pile[:] = [HIDDEN + self.back(card) for card in pile]

    def redeal(self, dice: Dice) -> None:
        cards = sorted(self.contents())  # so that the true order leaves no trace
        dice.shuffle(cards)
        by_back: dict[str, list[Any]] = {}
        for card in cards:
            by_back.setdefault(self.back(card), []).append(card)
        for pile in self.piles:
            pile[:] = [by_back[self.back(card)].pop() for card in pile]


class Chosen:
    """A secret choice kept in an immutable attribute, and all that it might be."""

    def __init__(self, holder: object, name: str, candidates: Sequence[Any]) -> None:
        self.holder = holder
        self.name = name
        self.candidates = candidates

    def contents(self) -> list[Any]:
        return [self.name]

    def hide(self) -> None:
        setattr(self.holder, self.name, HIDDEN)

    def redeal(self, dice: Dice) -> None:
        setattr(self.holder, self.name, dice.pick(self.candidates))


Secret = Shuffled | Chosen
