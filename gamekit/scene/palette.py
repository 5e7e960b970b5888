"""The colours that all pictures share. A game adds those of its own pieces."""

from functools import cache

TABLE = "#f3ecdf"
PAPER = "#fffdf8"
WHITE = "#ffffff"
LINE = "#d5cab5"
INK = "#2b2622"
MUTED = "#62584b"
SHADOW = "#00000026"
ACCENT = "#0b7a75"  # where you may tap
REFUSED = "#b3261e"
CHANGED = "#7b3fb5"
GOLD = "#d9a406"

BLUE = "#2f6cb0"
YELLOW = "#e0b010"
GREEN = "#2c7d4d"
RED = "#b8362c"
ORANGE = "#e58a27"
BLACK = "#33302e"
PURPLE = "#7d55a8"
GREY = "#7d828a"
BROWN = "#8a5a2f"


def _channels(colour: str) -> list[int]:
    return [int(colour[at : at + 2], 16) for at in (1, 3, 5)]


@cache
def mix(colour: str, other: str, share: float) -> str:
    """The colour with a share of another mixed in."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def pale(colour: str, share: float = 0.72) -> str:
    return mix(colour, PAPER, share)


@cache
def ink_on(colour: str) -> str:
    """White or dark ink, whichever reads better on the colour."""
    red, green, blue = ((value / 255) ** 2.2 for value in _channels(colour))
    return INK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.24 else WHITE
