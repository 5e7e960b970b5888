"""Reading costs and effects as the component tables write them."""

from __future__ import annotations

import re

from gamekit.core import series

from .goods import BUILDERS, CODES, WILD, Amount, Bundle, Effect, Offer

HELP = (
    "Such as 2F / 1C, or 2d > 1G, or carpenter, mason, lawyer or architect. "
    "F food, W wood, S stone, C cloth, G gold, d deniers, PP points, any, plain."
)
GOODS_BY_CODE = {code.lower(): good for good, code in CODES.items()}
MOST_AMOUNTS = 3
MOST_OFFERS = 2


def read_amount(text: str) -> Amount:
    """An amount such as "2f". Without a number it is one."""
    found = re.fullmatch(r"(?P<number>[1-9]\d?)?(?P<code>[a-z]+)", text)
    if not found or found["code"] not in GOODS_BY_CODE:
        raise ValueError(f"expected amounts such as 2F+1C, of {series(CODES.values(), 'or')}")
    return Amount(int(found["number"] or 1), GOODS_BY_CODE[found["code"]])


def read_bundle(text: str) -> Bundle:
    """Amounts such as "2F+1C". Cubes of the player's choice come last."""
    if not text.strip():
        return ()
    amounts = [read_amount(part) for part in text.replace(" ", "").lower().split("+")]
    kinds = {"wild" if good in WILD else good for _, good in amounts}
    if len(kinds) < len(amounts) or len(amounts) > MOST_AMOUNTS:
        raise ValueError("expected up to three amounts, each of a different kind")
    return tuple(sorted(amounts, key=lambda amount: amount.good in WILD))


def read_cost(text: str) -> Bundle:
    cost = read_bundle(text)
    if any(good == "points" for _, good in cost):
        raise ValueError("expected a cost in cubes and deniers")
    return cost


def read_offer(text: str) -> Offer:
    """A trade such as "2d > 1G", or production such as "2F"."""
    pay, _, gain = text.rpartition(">")
    return Offer(read_cost(pay), read_bundle(gain))


def read_effect(text: str) -> Effect:
    """Offers such as "2d > 1G / 5d > 2G", or a builder such as "mason less 1S"."""
    if not text:
        return Effect()
    builder, _, discount = text.lower().partition(" less ")
    if builder in BUILDERS:
        return Effect(builds=BUILDERS[builder], discount=read_cost(discount))
    offers = tuple(read_offer(part) for part in text.split("/"))
    repeated = len(set(offers)) < len(offers)
    if repeated or len(offers) > MOST_OFFERS or not all(offer.gain for offer in offers):
        raise ValueError("expected one or two different options, each of which gives something")
    return Effect(offers)
