"""The map, once the tiles are dealt: which place lies where, and the canals between them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from .parts import ARSENAL, CIVIC_SITES, SITES, WORKSHOP, Parts


class Canal(NamedTuple):
    id: str  # its two places in alphabetical order, like "mint-weaver"
    price: int


@dataclass(frozen=True, eq=False)
class Chart:
    sites: Mapping[str, str]  # by place
    canals: Mapping[str, Mapping[str, Canal]]  # by the places at its two ends
    ends: Mapping[str, tuple[str, str]]  # by canal

    @cached_property
    def fares(self) -> Mapping[str, Mapping[str, int]]:
        """The cheapest fare between any two places, if no canal is free."""
        fares = {place: dict.fromkeys(self.sites, 99) | {place: 0} for place in self.sites}
        for place, known in fares.items():
            waiting = [place]
            for here in waiting:
                for there, canal in self.canals[here].items():
                    if known[here] + canal.price < known[there]:
                        known[there] = known[here] + canal.price
                        waiting.append(there)
        return fares


@lru_cache(maxsize=64)
def chart(parts: Parts, layout: tuple[str, ...], workshop: bool) -> Chart:
    """A site without a tile goes by its number."""
    places = {site: site for site in SITES if workshop or site not in (WORKSHOP, ARSENAL)}
    places |= zip(CIVIC_SITES, layout, strict=False)
    canals: dict[str, dict[str, Canal]] = {place: {} for place in places.values()}
    ends = {}
    for one, other, price in parts.canals:
        if one in places and other in places:
            here, there = sorted((places[one], places[other]))
            canal = canals[here][there] = canals[there][here] = Canal(f"{here}-{there}", price)
            ends[canal.id] = here, there
    return Chart({place: site for site, place in places.items()}, canals, ends)
