"""The hex field. A hex is named by its row's letter and its column: "d3" is column 3 of row 3.

Directions count clockwise: from east on the field, and from straight ahead for a knight.
"""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_lowercase

from gamekit.core.hexes import Hex, distance, neighbours

COMPASS = ("E", "SE", "SW", "W", "NW", "NE")
WINDS = ("east", "south-east", "south-west", "west", "north-west", "north-east")
RELATIVE = ("F", "FR", "BR", "B", "BL", "FL")
RELATIVE_WORDS = ("ahead", "ahead right", "back right", "back", "back left", "ahead left")
ZONES = ("front", "front", "flank", "rear", "flank", "front")
TURNS = {"left": -1, "right": 1}
TOWARDS_THE_ENEMY = (COMPASS.index("E"), COMPASS.index("W"))  # from each camp
WALL = ""  # the neighbour of a hex at the rim


def turned(facing: int, notches: int) -> int:
    """The direction that lies so many notches clockwise."""
    return (facing + notches) % len(COMPASS)


def hex_key(cell: str) -> str:
    """The key of a hex's piece in the picture."""
    return f"hex:{cell}"


class Field:
    """The geometry, worked out once. Pairs are in the order Italy, France or top, bottom.

    `camps` gives each side's deployment columns, counted from its own home edge.
    """

    def __init__(self, last_column: int, last_row: int, camps: Sequence[Sequence[int]]) -> None:
        self.size = (last_column, last_row)
        self.xy: dict[str, tuple[int, int]] = {}
        self.axial: dict[str, Hex] = {}
        for row in range(last_row + 1):
            for column in range(row % 2, last_column + 1, 2):
                name = f"{ascii_lowercase[row]}{column}"
                self.xy[name] = (column, row)
                self.axial[name] = ((column - row) // 2, row)

        names = {cell: name for name, cell in self.axial.items()}
        self.around: dict[str, tuple[str, ...]] = {}  # a hex's neighbours, by direction
        self.arc: dict[str, list[tuple[str, ...]]] = {}  # its three front hexes, by facing
        self.distance: dict[str, dict[str, int]] = {}
        for name, cell in self.axial.items():
            self.around[name] = tuple(names.get(near, WALL) for near in neighbours(cell))
            self.arc[name] = [self._front_arc(name, facing) for facing in range(len(COMPASS))]
            self.distance[name] = {other: distance(cell, far) for other, far in self.axial.items()}

        self.edges = {
            "short": (self._in_columns([0]), self._in_columns([last_column])),
            "long": (self._in_row(0), self._in_row(last_row)),
        }
        rim = sum(self.edges["short"] + self.edges["long"], ())
        self.rim = tuple(name for name in self.xy if name in rim)
        italy, france = camps
        self.camps = (
            self._in_columns(italy),
            self._in_columns([last_column - column for column in france]),
        )

    def _front_arc(self, cell: str, facing: int) -> tuple[str, ...]:
        return tuple(self.next_to(cell, facing, notches) for notches in (-1, 0, 1))

    def _in_columns(self, columns: Sequence[int]) -> tuple[str, ...]:
        return tuple(name for name, (column, _) in self.xy.items() if column in columns)

    def _in_row(self, wanted: int) -> tuple[str, ...]:
        return tuple(name for name, (_, row) in self.xy.items() if row == wanted)

    def next_to(self, cell: str, facing: int, notches: int = 0) -> str:
        """The hex, or the wall, that is straight ahead or so many notches clockwise from that."""
        return self.around[cell][turned(facing, notches)]

    def in_words(self, cell: str) -> str:
        """For a player, who sees no names on the field: "hex 3 of row 4", from the top left."""
        column, row = self.xy[cell]
        return f"hex {column // 2 + 1} of row {row + 1}"

    def wind(self, cell: str, other: str) -> str:
        """Where the adjacent hex `other` lies, such as "north-east"."""
        return WINDS[self.around[cell].index(other)]

    def adjacent(self, cell: str) -> list[str]:
        return [near for near in self.around[cell] if near != WALL]

    def way_to(self, cell: str, facing: int, other: str) -> int:
        """The direction of the adjacent hex `other`, as a knight on `cell` sees it."""
        return turned(self.around[cell].index(other), -facing)

    def zone(self, cell: str, facing: int, other: str) -> str:
        """Whether the adjacent hex `other` is to the front, flank or rear of a knight on `cell`."""
        return ZONES[self.way_to(cell, facing, other)]
