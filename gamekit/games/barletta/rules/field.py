"""The hex field. A hex is named by its row's letter and its column: "d3" is x = 3, y = 3.

Directions count clockwise: from east on the field, and from straight ahead for a knight.
"""

from __future__ import annotations

from gamekit.core.hexes import Hex, distance, neighbours

COMPASS = ("E", "SE", "SW", "W", "NW", "NE")
WINDS = ("east", "south-east", "south-west", "west", "north-west", "north-east")
RELATIVE = ("F", "FR", "BR", "B", "BL", "FL")
RELATIVE_WORDS = ("ahead", "ahead right", "back right", "back", "back left", "ahead left")
ZONES = ("front", "front", "flank", "rear", "flank", "front")
TURNS = {"left": -1, "right": 1}
WALL = ""


class Field:
    """The geometry, worked out once. Pairs are in the order Italy, France or top, bottom."""

    def __init__(self, last_column: int, last_row: int) -> None:
        self.size = last_column, last_row
        self.xy = {
            f"{chr(ord('a') + y)}{x}": (x, y)
            for y in range(last_row + 1)
            for x in range(y % 2, last_column + 1, 2)
        }
        self.axial: dict[str, Hex] = {name: ((x - y) // 2, y) for name, (x, y) in self.xy.items()}
        names = {cell: name for name, cell in self.axial.items()}
        self.around = {
            name: tuple(names.get(near, WALL) for near in neighbours(cell))
            for name, cell in self.axial.items()
        }
        self.arc = {
            name: tuple((near[way - 1], near[way], near[(way + 1) % 6]) for way in range(6))
            for name, near in self.around.items()
        }
        self.distance = {
            name: {other: distance(cell, far) for other, far in self.axial.items()}
            for name, cell in self.axial.items()
        }
        self.edges = {
            "short": (self._line(0, 0), self._line(0, last_column)),
            "long": (self._line(1, 0), self._line(1, last_row)),
        }
        rim = [name for pair in self.edges.values() for edge in pair for name in edge]
        self.rim = tuple(name for name in self.xy if name in rim)
        self.camps = self._line(0, 2, 3), self._line(0, last_column - 2, last_column - 3)

    def _line(self, axis: int, *values: int) -> tuple[str, ...]:
        return tuple(name for name, xy in self.xy.items() if xy[axis] in values)

    def zone(self, cell: str, facing: int, other: str) -> str:
        """Whether the adjacent hex `other` is to the front, flank or rear of a knight on `cell`."""
        return ZONES[(self.around[cell].index(other) - facing) % 6]
