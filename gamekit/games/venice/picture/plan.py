"""Where each site lies on the map, and the course of a canal between any two."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import dist
from typing import NamedTuple

from gamekit.scene import WIDTH, kit

from ..rules.parts import ARSENAL, WORKSHOP

Point = tuple[float, float]

ROWS = (
    ("1", "2", "3", "4", "5"),
    ("square", "6", "major", "7", "palace"),
    ("8", "9", "10", "11", "12"),
)
STAGGER = (0, 0.3, 1)  # columns by which each row makes way for the expansion's two islands
BOARD_WIDTH = 1096
HEIGHT = 540
TOP = 16
ROW = 176
APART = 28  # the least between two canals' prices


class Size(NamedTuple):
    """An island's measures. Heights are from the top of its building."""

    width: float
    building: float  # its width
    name: float
    columns: int  # of spaces
    foot: float
    quay: float  # the width that its gondolas may take
    shore: float  # where canals meet it
    toll: Point  # the price of a canal from above


ROOMY = Size(width=142, building=78, name=67, columns=4, foot=113, quay=168, shore=80, toll=(57, 8))
COMPACT = Size(
    width=98, building=60, name=53, columns=2, foot=128, quay=106, shore=27, toll=(38, 2)
)


class Course(NamedTuple):
    line: tuple[Point, ...]
    price: Point


@dataclass(frozen=True, eq=False)
class Plan:
    """`sites` gives the top of each building. One that is not on the panel is left out."""

    width: float
    size: Size
    pitch: float
    sites: Mapping[str, Point]

    def course(self, one: str, other: str, taken: Sequence[Point]) -> Course:
        """Its price keeps clear of those that are `taken`."""
        start, end = sorted((self.sites[one], self.sites[other]), key=lambda site: site[::-1])
        if start[1] != end[1]:
            return self._downwards(start, end, taken)
        if end[0] - start[0] > 1.5 * self.pitch:
            return self._round_about(start, end, taken)
        y = start[1] + self.size.shore
        return Course(((start[0], y), (end[0], y)), ((start[0] + end[0]) / 2, y))

    def _downwards(self, upper: Point, lower: Point, taken: Sequence[Point]) -> Course:
        """Its price lies beside the lower building's roof."""
        comes_from = self.width / 2 + 1 if upper[0] == lower[0] else upper[0]
        side = 1 if comes_from > lower[0] else -1
        across, down = self.size.toll
        x = lower[0] + side * across
        y = lower[1] + down
        while any(dist((x, y), price) < APART for price in taken):
            x += side * APART
        corners = [(upper[0], upper[1] + 80), (x, y - 40), (x, y + 24), (lower[0], lower[1] + 80)]
        return Course(kit.curve(corners, 2), (x, y))

    def _round_about(self, left: Point, right: Point, taken: Sequence[Point]) -> Course:
        """Past the islands between: above them, or in the last row below."""
        top = left[1]
        lane = top + 160 if top > 2 * ROW else top - 6
        bend = self.pitch * 0.3
        corners = [
            (left[0], top + 70),
            (left[0] + bend, lane),
            (left[0] + 2 * bend, lane),
            (right[0] - 2 * bend, lane),
            (right[0] - bend, lane),
            (right[0], top + 70),
        ]
        line = kit.curve(corners)
        wanted = (right[0] - self.pitch / 2, lane)
        free = [point for point in line if all(dist(point, price) >= APART for price in taken)]
        return Course(line, min(free or line, key=lambda point: dist(point, wanted)))


@cache
def whole(wide: bool, workshop: bool) -> Plan:
    size = ROOMY if wide else COMPACT
    gaps = 5 if workshop else 4
    margin = 88 if wide else 58
    pitch = (BOARD_WIDTH - 2 * margin) / gaps if wide else 128
    sites = {}
    for row, names in enumerate(ROWS):
        first = STAGGER[row] if workshop else 0
        for column, site in enumerate(names):
            sites[site] = (round(margin + pitch * (first + column)), TOP + ROW * row)
    if workshop:
        sites[ARSENAL] = (round(margin + pitch * gaps), TOP)
        sites[WORKSHOP] = (margin, TOP + 2 * ROW)
    for_admiralty = 30 if workshop and not wide else 0
    return Plan(2 * margin + pitch * gaps + for_admiralty, size, pitch, sites)


@cache
def quarter(rows: tuple[int, ...]) -> Plan:
    """The three sites on the right of each of these rows."""
    pitch = 125
    sites = {}
    for at, row in enumerate(rows):
        for column, site in enumerate(ROWS[row][2:]):
            sites[site] = (55 + pitch * column, TOP + 8 + ROW * at)
    return Plan(WIDTH, COMPACT, pitch, sites)
