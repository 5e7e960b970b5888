"""Estimates with their 95% intervals."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(hits: int, tries: int) -> Estimate:
    """Wilson's interval."""
    middle = (hits + Z**2 / 2) / (tries + Z**2)
    reach = Z * sqrt(hits * (tries - hits) / tries + Z**2 / 4) / (tries + Z**2)
    return Estimate(hits / tries, max(0, middle - reach), min(1, middle + reach))


def mean(values: Sequence[float]) -> Estimate:
    """The normal interval, which is a little narrow for under 30 values. One value has none."""
    average = fmean(values)
    reach = Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else inf
    return Estimate(average, average - reach, average + reach)
