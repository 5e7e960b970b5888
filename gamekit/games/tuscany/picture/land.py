"""The hills, which no move changes."""

from __future__ import annotations

from functools import lru_cache

from gamekit.scene import Circle, Picture, Poly, Rect, kit, sprite

# Each ridge's colour, and its height at even steps across, as a share of the picture's
RIDGES = (
    ("#c5c79c", (0.2, 0.12, 0.2, 0.11, 0.17, 0.13)),
    ("#b3c273", (0.22, 0.3, 0.2, 0.26, 0.2, 0.27)),
    ("#dfc069", (0.4, 0.33, 0.46, 0.38, 0.44, 0.36)),
    ("#a9bd5f", (0.62, 0.7, 0.56, 0.66, 0.6, 0.68)),
    ("#86aa55", (0.84, 0.78, 0.92, 0.84, 0.9, 0.8)),
)
SCENERY = (
    ("common-cypress", 20, 128, 15),
    ("common-cypress", 38, 134, 12),
    ("tuscany-village", 672, 58, 64),
    ("common-cypress", 716, 56, 13),
    ("common-cypress", 22, 502, 17),
    ("common-cypress", 44, 510, 14),
    ("common-sheep", 330, 524, 24),
    ("common-sheep", 364, 518, 20),
    ("tuscany-olives", 660, 512, 56),
    ("common-cypress", 710, 504, 17),
)


@lru_cache(maxsize=16)
def hills(width: float, height: float) -> Picture:
    shapes = list(kit.wash(Rect(0, 0, width, height * 0.24), "#f8d596", "#fdeec6"))
    for colour, heights in RIDGES:
        ridge = [(width * at / 5, height * share) for at, share in enumerate(heights)]
        shapes.append(Poly((*kit.curve(ridge), (width, height), (0, height)), colour))
    return tuple(shapes)


def scenery() -> Picture:
    """For the corners of a laptop's board."""
    return Circle(610, 32, 22, "#fff9e6"), *(sprite(*drawn) for drawn in SCENERY)
