"""The countryside, which no move changes: meadows, the river and the road itself."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache

from gamekit.scene import Picture, Poly, Rect, kit, sprite

Point = tuple[float, float]

MEADOW = "#a5cd6c"
FAR_MEADOW = "#8fbf62"
SCENERY = (
    (("tree", -10, 0, 36), ("pine", 18, 8, 24)),
    (("sheep", -14, -6, 24), ("sheep", 12, 10, 24)),
    (("bush", -14, -6, 26), ("bush", 14, 12, 26)),
    (("pine", -14, 2, 26), ("pine", 12, -2, 30)),
)


def _stripe(line: tuple[Point, ...], edge: str, fill: str, middle: str, width: float) -> Picture:
    return (
        Poly(line, "", edge, width + 4, closed=False),
        Poly(line, "", fill, width, closed=False),
        Poly(line, "", middle, 1.2, closed=False, dashed=True),
    )


@cache
def paving(corners: tuple[Point, ...]) -> Picture:
    return _stripe(kit.curve(corners, 2), "#b79b5c", "#f0dca8", "#dcc288", 19)


@cache
def river(corners: tuple[Point, ...]) -> Picture:
    return _stripe(kit.curve(corners), "#4f9cc4", "#7cc3e6", "#e6f6fc", 16)


def meadow(width: float, height: float) -> Picture:
    return kit.wash(Rect(0, 0, width, height), MEADOW, FAR_MEADOW)


@cache
def horizon(width: float, height: float) -> Picture:
    """Sky, with hills in front of it."""
    heights = (0.55, 0.3, 0.6, 0.35, 0.5, 0.25, 0.6)
    ridge = [(width * at / 6, height * share) for at, share in enumerate(heights)]
    return (
        *kit.wash(Rect(0, 0, width, height), "#a9daee", "#e6f4dc"),
        Poly((*kit.curve(ridge), (width, height), (0, height)), "#9cc59a"),
        Poly((*kit.curve([(0, height * 0.8), (width / 2, height * 0.6), (width, height * 0.8)]),
              (width, height + 1), (0, height + 1)), MEADOW),
        sprite("common-cloud", width * 0.37, 15, 62),
        sprite("common-cloud", width * 0.88, 17, 76),
    )  # fmt: skip


@lru_cache(maxsize=64)
def scenery(space: int, x: float, y: float) -> Picture:
    """What grows on an empty space."""
    growing: Sequence[tuple[str, int, int, int]] = SCENERY[space % len(SCENERY)]
    return tuple(sprite(f"common-{name}", x + dx, y + dy, size) for name, dx, dy, size in growing)
