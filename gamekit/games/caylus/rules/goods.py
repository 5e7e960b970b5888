"""Cubes, deniers and points, and the shorthand in which the tables write costs and effects."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from gamekit.core import count, series

PLAIN = ("food", "wood", "stone", "cloth")
CUBES = (*PLAIN, "gold")
GOODS = ("deniers", *CUBES)
WILD = {"any": CUBES, "plain": PLAIN}  # cubes of the player's choice
CODES = {cube: cube[0].upper() for cube in CUBES} | {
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
    n: int
    good: str

    def __str__(self) -> str:
        return count(self.n, NOUNS.get(self.good, f"{self.good}|{self.good}"))


Bundle = tuple[Amount, ...]


def code(bundle: Bundle) -> str:
    return "+".join(f"{n}{CODES[good]}" for n, good in bundle)


class Offer(NamedTuple):
    """One option of a tile. With nothing to pay, it is production."""

    pay: Bundle
    gain: Bundle

    @property
    def code(self) -> str:
        return f"{code(self.pay)}>{code(self.gain)}" if self.pay else code(self.gain)

    def __str__(self) -> str:
        gain = series(self.gain)
        return f"pay {series(self.pay)} for {gain}" if self.pay else f"take {gain}"


class Effect(NamedTuple):
    """What a tile or a favour does: one of up to two offers, or build a kind of tile."""

    offers: tuple[Offer, ...] = ()
    builds: str = ""
    discount: Bundle = ()

    @property
    def produces(self) -> bool:
        return bool(self.offers) and not (self.offers[0].pay or self.offers[-1].pay)

    def __str__(self) -> str:
        if not self.builds:
            return ", or ".join(map(str, self.offers)) or "nothing"
        what = "make a residence" if self.builds == "residence" else f"build a {self.builds} tile"
        return f"{what} for {series(self.discount)} less" if self.discount else what


def read_bundle(text: str) -> Bundle:
    """ "2F+1C" is 2 food and 1 cloth. Cubes of the player's choice come last."""
    goods = {short.lower(): good for good, short in CODES.items()}
    amounts = []
    for part in text.replace(" ", "").lower().split("+") if text.strip() else ():
        found = re.fullmatch(r"([1-9]\d?)?([a-z]+)", part)
        if not found or found[2] not in goods:
            raise ValueError(f"expected amounts such as 2F+1C, of {series(CODES.values(), 'or')}")
        amounts.append(Amount(int(found[1] or 1), goods[found[2]]))
    kinds = ["wild" if good in WILD else good for _, good in amounts]
    if len(set(kinds)) < len(kinds) or len(kinds) > 3:
        raise ValueError("expected up to three amounts, each of a different kind")
    return tuple(sorted(amounts, key=lambda amount: amount.good in WILD))


def read_cost(text: str) -> Bundle:
    cost = read_bundle(text)
    if any(good == "points" for _, good in cost):
        raise ValueError("expected a cost in cubes and deniers")
    return cost


def read_effect(text: str) -> Effect:
    """Offers such as "2d > 1G / 5d > 2G", or a builder such as "mason less 1S"."""
    builder, _, discount = text.lower().partition(" less ")
    if builder in BUILDERS:
        return Effect((), BUILDERS[builder], read_cost(discount))
    sides = [part.rpartition(">") for part in text.split("/")] if text else []
    offers = tuple(Offer(read_cost(pay), read_bundle(gain)) for pay, _, gain in sides)
    if len(set(offers)) < len(offers) or len(offers) > 2 or not all(o.gain for o in offers):
        raise ValueError("expected one or two different options, each of which gives something")
    return Effect(offers)


def less(cost: Bundle, discount: Bundle) -> Bundle:
    if not discount:
        return cost
    off = {good: n for n, good in discount}
    return tuple(Amount(n - off.get(good, 0), good) for n, good in cost if n > off.get(good, 0))


def lacking(goods: Mapping[str, int], cost: Bundle) -> Amount | None:
    """What the player holds of the first part of the cost that they cannot pay."""
    for n, good in cost:
        if good in WILD:
            cubes = WILD[good]
            held = sum([goods[cube] for cube in cubes]) - sum([m for m, g in cost if g in cubes])
        else:
            held = goods[good]
        if held < n:
            return Amount(held, good)
    return None


def most_batches(goods: Mapping[str, int]) -> int:
    """How many batches for the castle these cubes make: each is a food and two other kinds."""
    others = [goods[cube] for cube in CUBES[1:]]
    return min(goods["food"], sum(others) // 2, sum(others) - max(others))
