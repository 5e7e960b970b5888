"""Cubes, deniers and points, and what tiles and favours do with them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from gamekit.core import count, series

PLAIN = ("food", "wood", "stone", "cloth")
CUBES = (*PLAIN, "gold")
GOODS = ("deniers", *CUBES)
WILD = {"any": CUBES, "plain": PLAIN}  # cubes of the player's choice
CODES = {
    "food": "F",
    "wood": "W",
    "stone": "S",
    "cloth": "C",
    "gold": "G",
    "deniers": "d",
    "points": "PP",
    "any": "any",
    "plain": "plain",
}
NOUNS = {
    "deniers": "denier",
    "points": "point",
    "any": "cube of any kind|cubes of any kind",
    "plain": "plain cube",
}
BUILDERS = {"carpenter": "wood", "mason": "stone", "lawyer": "residence", "architect": "prestige"}


class Amount(NamedTuple):
    number: int
    good: str

    def __str__(self) -> str:
        if self.good in NOUNS:
            return count(self.number, NOUNS[self.good])
        return f"{self.number} {self.good}"


Bundle = tuple[Amount, ...]


def code(bundle: Bundle) -> str:
    """2 food and 1 cloth are "2F+1C"."""
    return "+".join(f"{number}{CODES[good]}" for number, good in bundle)


class Offer(NamedTuple):
    """One option of a tile. With nothing to pay, it is production."""

    pay: Bundle
    gain: Bundle

    @property
    def code(self) -> str:
        if self.pay:
            return f"{code(self.pay)}>{code(self.gain)}"
        return code(self.gain)

    def __str__(self) -> str:
        if self.pay:
            return f"pay {series(self.pay)} for {series(self.gain)}"
        return f"take {series(self.gain)}"


class Effect(NamedTuple):
    """What a tile or a favour does: one of up to two offers, or build a kind of tile."""

    offers: tuple[Offer, ...] = ()
    builds: str = ""
    discount: Bundle = ()

    @property
    def produces(self) -> bool:
        """Whether it gives something, and asks for nothing."""
        for offer in self.offers:
            if offer.pay:
                return False
        return bool(self.offers)

    def __str__(self) -> str:
        if not self.builds:
            return ", or ".join(str(offer) for offer in self.offers) or "nothing"
        what = "make a residence" if self.builds == "residence" else f"build a {self.builds} tile"
        if self.discount:
            return f"{what} for {series(self.discount)} less"
        return what


def less(cost: Bundle, discount: Bundle) -> Bundle:
    """What is left to pay after a discount."""
    if not discount:
        return cost
    taken_off = {good: number for number, good in discount}
    left = [Amount(number - taken_off.get(good, 0), good) for number, good in cost]
    return tuple(amount for amount in left if amount.number > 0)


def lacking(goods: Mapping[str, int], cost: Bundle) -> Amount | None:
    """What the player holds of the first part of the cost that they cannot pay."""
    for number, good in cost:
        held = _spare(goods, cost, WILD[good]) if good in WILD else goods[good]
        if held < number:
            return Amount(held, good)
    return None


def _spare(goods: Mapping[str, int], cost: Bundle, cubes: tuple[str, ...]) -> int:
    """How many of these cubes are left, once those that the cost names are put aside."""
    held = sum(goods[cube] for cube in cubes)
    named = sum(number for number, good in cost if good in cubes)
    return held - named


def most_batches(goods: Mapping[str, int]) -> int:
    """How many batches for the castle these cubes make: each is a food and two other kinds."""
    others = [goods[cube] for cube in CUBES if cube != "food"]
    pairs = sum(others) // 2
    partners = sum(others) - max(others)  # no pair can be two of the commonest kind
    return min(goods["food"], pairs, partners)
