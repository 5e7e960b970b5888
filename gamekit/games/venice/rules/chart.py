"""The map, once the tiles are dealt: which place lies where, and the canals between them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from .parts import ARSENAL, CIVIC_SITES, SITES, WORKSHOP, Parts

OUT_OF_REACH = 99  # coins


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
        return {place: self._fares_from(place) for place in self.sites}

    def _fares_from(self, start: str) -> dict[str, int]:
        fares = dict.fromkeys(self.sites, OUT_OF_REACH)
        fares[start] = 0
        waiting = [start]
        while waiting:
            here = waiting.pop(0)
            for there, canal in self.canals[here].items():
                if fares[here] + canal.price < fares[there]:
                    fares[there] = fares[here] + canal.price
                    waiting.append(there)
        return fares


@lru_cache(maxsize=64)
def lay_out(parts: Parts, layout: tuple[str, ...], workshop: bool) -> Chart:
    """A site without a tile goes by its number."""
    places = {site: site for site in SITES}
    places.update(zip(CIVIC_SITES, layout, strict=False))
    if not workshop:
        del places[WORKSHOP]
        del places[ARSENAL]
    canals: dict[str, dict[str, Canal]] = {place: {} for place in places.values()}
    ends = {}
    for one, other, price in parts.canals:
        if one in places and other in places:
            here, there = sorted((places[one], places[other]))
            canal = Canal(f"{here}-{there}", price)
            canals[here][there] = canal
            canals[there][here] = canal
            ends[canal.id] = (here, there)
    sites = {place: site for site, place in places.items()}
    return Chart(sites, canals, ends)
