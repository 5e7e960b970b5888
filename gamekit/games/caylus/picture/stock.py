"""The tiles that can still be built, each under its cost and its points."""

from __future__ import annotations

from functools import lru_cache
from math import ceil

from gamekit.scene import Panel, Picture, Rect, kit, moved, palette
from gamekit.scene.panel import REFERENCE

from ..rules.parts import Tile
from ..rules.state import State
from ..text.glossary import GROUPS, describe
from . import art
from .tiles import HEIGHT, WIDTH, tile_face

PER_ROW = 4
PITCH = 89
ROW = 124


@lru_cache(maxsize=64)
def _offer(tile: Tile) -> Picture:
    """The tile, with its price and its rewards."""
    top = -HEIGHT / 2
    crowns = [moved(art.symbol("crown"), 31, top + 35 - 14 * at) for at in range(tile.favours)]
    return (
        *kit.row([kit.words("pay"), *art.amounts(tile.cost)], 0, top - 12),
        *tile_face(tile),
        *kit.shield(tile.points, -30, top + 13),
        *(shape for crown in crowns for shape in crown),
    )


def stock(s: State, kind: str) -> Panel:
    tiles = tuple((tile, s.in_stock(tile)) for tile in s.tiles.values() if tile.kind == kind)
    return _shelf(kind, tiles)


@lru_cache(maxsize=16)
def _shelf(kind: str, tiles: tuple[tuple[Tile, int], ...]) -> Panel:
    height = ROW * ceil(len(tiles) / PER_ROW) + 2
    title = f"{kind.capitalize()} tiles"
    p = Panel(kind, title, height, role=REFERENCE, tab="Tiles", sign=art.symbol("hammer", 22))
    _, rule = GROUPS[kind]
    for at, (tile, left) in enumerate(tiles):
        x = 46.5 + at % PER_ROW * PITCH
        y = 26 + HEIGHT / 2 + at // PER_ROW * ROW
        area = Rect(x - WIDTH / 2, y - HEIGHT / 2 - 23, WIDTH, HEIGHT + 23, radius=7)
        if left:
            p.add(*moved(_offer(tile), x, y))
            p.put(f"tile:{tile.id}", moved(tile_face(tile), x, y), left, drawn=True)
        else:
            p.gap(area, f"{tile.name.capitalize()}: built")
        if left > 1:
            p.add(*kit.disc(palette.INK, f"×{left}", x + 30, y - 34, 22))
        about = f"{describe(tile, cost=True)} {left} in the stock."
        name = tile.name.capitalize()
        p.piece(f"stock:{tile.id}", area, about, title=name, rule=rule, face=_offer(tile))
    return p
