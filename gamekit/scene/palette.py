"""The colours that all pictures share. A game adds those of its own pieces."""

from functools import cache

TABLE = "#f5ead0"
PAPER = "#fffdf8"
CREAM = "#fdf6e3"
SAND = "#efe1bf"
WHITE = "#ffffff"
LINE = "#d9c8a2"
INK = "#33261f"
OUTLINE = "#46302a"  # the sprites' own
MUTED = "#66543f"
SHADOW = "#00000030"
NIGHT = "#17252b"
RIBBON = "#8a3a30"
ACCENT = "#0b7a75"
GLOW = "#ffd23f"  # where you may tap
REFUSED = "#b3261e"
CHANGED = "#7b3fb5"
GOLD = "#d9a406"

BLUE = "#2d6cbf"
YELLOW = "#e3ab14"
GREEN = "#237f45"
RED = "#c73a31"
ORANGE = "#ec8a2a"
BLACK = "#3b3842"
PURPLE = "#7d4fb3"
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
