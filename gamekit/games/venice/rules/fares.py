"""A gondola may pass only if it can then pay for a canal, so passing looks ahead at its coins."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gamekit.core import Refusal, refuse
from gamekit.core.effects import Effect, Effects

from .state import State

ONWARD = "onward"  # the key of the places that a passing gondola could go on to


class Means(NamedTuple):
    """What a player is sure to have for paying with."""

    coins: int
    cubes: int


def means_of(s: State, seat: int) -> Means:
    player = s.players[seat]
    return Means(player.coins, sum(s.cargo[player.pilot]))


def onward_fare(s: State) -> int:
    """The price of the cheapest canal to a dock not yet visited, or 0 if there is none."""
    canals = s.chart.canals[s.route.here]
    prices = [canal.price for to, canal in canals.items() if to not in s.route.places]
    return min(prices, default=0)


def stranded(coins: int, fare: int) -> Refusal | None:
    """The objection to a choice after which no canal could be paid for."""
    if coins >= fare:
        return None
    text = "That would leave you {coins:# coin} at most, and the cheapest way on costs {fare}."
    return refuse("move.pass-or-dock", text, coins=coins, fare=fare)


def richest(s: State, spaces: Sequence[Effects], means: Means) -> int:
    """The most coins that any choice among these spaces can leave."""
    if not spaces:
        return means.coins
    if_skipped = richest(s, spaces[1:], means)
    after = means_after(s, spaces[0], means)
    if after is None:
        return if_skipped
    return max(if_skipped, richest(s, spaces[1:], after))


def means_after(s: State, effects: Effects, means: Means) -> Means | None:
    """What is sure to be there after a space is used, or None if it cannot be paid for."""
    if effects[0].term == "trade":
        return _after_trade(s, effects[0], means)
    for effect in effects:
        means = _after_effect(s, effect, means)
    return means


def _after_trade(s: State, trade: Effect, means: Means) -> Means | None:
    price, currency, gains = trade.args
    coins, cubes = means
    if currency == "coin":
        coins -= price
    if currency == "any":
        cubes -= price
    if coins < 0 or cubes < 0:
        return None
    bought = means_after(s, gains, Means(coins, cubes))
    if bought and currency == "scroll":  # a meeting may yet take it, so its gains are not sure
        return Means(min(coins, bought.coins), min(cubes, bought.cubes))
    return bought


def _after_effect(s: State, effect: Effect, means: Means) -> Means:
    coins, cubes = means
    if effect.term in ("gain", "lose"):
        track, amount = effect.args
        if track == "coin" and effect.term == "gain":
            coins += amount
        elif track == "coin":
            coins = max(0, coins - amount)
    elif effect.term in ("load", "pick"):
        amount = effect.args[-1]
        cubes = min(s.numbers.most_cubes, cubes + amount)
    elif effect.term == "shift":
        cubes = 0  # they may all go to the other gondola
    return Means(coins, cubes)
