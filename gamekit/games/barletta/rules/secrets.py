"""What a seat cannot see, and what it might be, for a guess."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement

from gamekit.core import Chosen, Secret, Shuffled

from .parts import COLOURS
from .state import BID_LIMIT, Bid, State
from .sums import DODGE, bid_value

LIKELY_PLANS = ("move", "move", "move", "feint")


def secrets(s: State, seat: int) -> Iterator[Secret]:
    """The decks, and everyone else's hand, token, bid and loot. A teammate's are secret too."""
    others = [other for other in s.seats if other != seat]
    hands = [s.players[other].hand for other in others]
    yield Shuffled(*s.decks.values(), *hands, back=s.parts.deck_of)
    for deck in s.upgrades.values():
        yield Shuffled(deck)
    for knight in s.knights.values():
        if knight.plan and knight.seat != seat:
            yield Chosen(knight, "plan", LIKELY_PLANS)
    for other in others:
        player = s.players[other]
        if player.bid is not None and s.fight and not s.fight.revealed:
            yield Chosen(player, "bid", _likely_bids(tuple(player.cubes.values())))
        if s.looting and not s.outcome:
            yield Chosen(player, "loot", (_likely_loot(s, seat, other),))


def _possible_bids(held: tuple[int, ...]) -> Iterator[Bid]:
    cubes = dict(zip(COLOURS, held, strict=True))
    for size in range(BID_LIMIT + 1):
        for bid in combinations_with_replacement(COLOURS, size):
            if all(bid.count(colour) <= cubes[colour] for colour in bid):
                yield bid


@lru_cache(maxsize=256)
def _likely_bids(held: tuple[int, ...]) -> list[Bid]:
    """Every possible bid, with the strongest and the dodges repeated, as people favour those."""
    bids = sorted(_possible_bids(held), key=bid_value, reverse=True)
    strongest = bids[:1]
    strongest_dodges = []
    for colour in COLOURS:
        dodges = [bid for bid in bids if bid.count(colour) >= DODGE]
        strongest_dodges += dodges[:1]
    return bids + strongest * (4 * len(bids)) + strongest_dodges * len(bids)


def _likely_loot(s: State, seat: int, other: int) -> int:
    """An even share of the ducats that have left the pools and are not behind `seat`'s screen."""
    if not s.round:
        return 0
    losses = [s.full_pool - pool for pool in s.pools]
    takers = list(s.seats)
    taken = sum(losses)
    if s.teams:
        side = s.players[other].side
        takers = s.team(side)
        taken -= losses[side]
    if seat in takers:
        takers.remove(seat)
        taken -= s.players[seat].loot
    return max(0, taken) // len(takers)
