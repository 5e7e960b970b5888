"""The short game, a house rule: the town is already begun, and the scorings come sooner."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from .parts import ROAD, START, Parts, Tile

SHORT_START = 16  # the space on which the bailiff and the provost begin
SHORT_TRIGGERS = (18, 20, 22)
HEAD_START = {"stone": 3, "cloth": 2, "gold": 2}  # each player's further cubes
BUILT_WITH = ("stone", "residence", "prestige")  # the mason, the lawyer and an architect


def with_early_scorings(parts: Parts) -> Parts:
    pairs = zip(parts.sections, SHORT_TRIGGERS, strict=True)
    sections = tuple(section._replace(trigger=trigger) for section, trigger in pairs)
    return replace(parts, sections=sections)


def with_builders_on_the_road(box: Mapping[str, Tile]) -> dict[str, Tile]:
    """One tile of each later builder leaves the stock, and counts as printed on the road."""
    tiles = dict(box)
    printed_on = [tile.space for tile in box.values() if tile.kind == "fixed"]
    empty = [space for space in ROAD if space > START and space not in printed_on]
    stock = [tile for tile in box.values() if tile.kind in ("wood", "stone") and tile.copies]
    for kind in BUILT_WITH:
        builders = [tile for tile in stock if tile.effect.builds == kind]
        if builders and empty:
            tile = builders[0]
            tiles[tile.id] = tile._replace(copies=tile.copies - 1)
            laid = tile._replace(id=f"short-{tile.id}", kind="fixed", space=empty.pop(0))
            tiles[laid.id] = laid._replace(copies=1, cost=(), points=0)
    return tiles
