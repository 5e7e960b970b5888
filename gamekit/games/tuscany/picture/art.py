"""How Tuscany's tiles, cards and regions are drawn."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache

from gamekit.core.hexes import centre, neighbour
from gamekit.scene import Icon, Panel, Poly, Rect, Text, hexagon, palette
from gamekit.scene.shapes import Shape

from ..rules.parts import HEXAGON, KIND_OF, crops
from ..rules.region import Region

# colour, icon, the colour's name, what it does, rule
LOOK = {
    "castle": ("#1f5c3b", "chess-rook", "dark green", "Place a display tile free.", "castle.free"),
    "city": ("#b8362c", "city", "red", "Take a bonus tile.", "city.bonus"),
    "inn": ("#3a76b8", "beer-mug-empty", "blue", "Store a blue hexagon.", "inn.hexagon"),
    "farm": ("#93c45a", "seedling", "light green", "1 green per new crop.", "farm.crops"),
    "quarry": ("#737880", "cubes", "grey", "Gain 1 marble.", "quarry.marble"),
    "village": ("#e58a27", "house", "orange", "Gain 1 worker.", "village.workers"),
    "monastery": ("#f0c93d", "church", "yellow", "Draw 3 cards.", "monastery.cards"),
    "wagon": ("#cdb48a", "caravan", "beige", "Turn a yield card.", "wagon.yield"),
}
CROP_ICONS = {"olives": "leaf", "grapes": "wine-glass", "wheat": "wheat-awn", "livestock": "cow"}
BONUS_ICONS = {"cards": "clone", "storage": "box-open", "marble": "cube", "worker": "person",
               "yield": "caravan"}  # fmt: skip
JOKER = "#1d4fd0"
CARD_BACK = "#6b5b4a"
PLAYERS = (palette.BLUE, palette.YELLOW, palette.PURPLE, palette.BLACK)


def colour(kind: str) -> str:
    return LOOK[kind][0]


def what_it_does(tile: str) -> str:
    return "It goes on a space of any colour." if tile == HEXAGON else LOOK[KIND_OF[tile]][3]


@lru_cache(maxsize=512)
def tile_shapes(tile: str, x: float, y: float, r: float) -> list[Shape]:
    if tile == HEXAGON:
        joker = Poly(hexagon(x, y, r * 0.7), JOKER, palette.WHITE)
        return [joker, Icon("star", x, y, r * 0.7, palette.WHITE)]
    fill, icon = LOOK[KIND_OF[tile]][:2]
    ink = palette.ink_on(fill)
    icons = [CROP_ICONS[crop] for crop in crops(tile)] or [icon]
    shapes: list[Shape] = [
        Poly(hexagon(x, y + 1.5, r), palette.SHADOW),
        Poly(hexagon(x, y, r - 0.5), fill, palette.WHITE),
    ]
    if len(icons) == 1:
        return [*shapes, Icon(icons[0], x, y, r, ink)]
    return shapes + [
        Icon(n, x + (2 * at - 1) * r * 0.37, y, r * 0.68, ink) for at, n in enumerate(icons)
    ]


@lru_cache(maxsize=512)
def space_shapes(kind: str, number: int, x: float, y: float, r: float) -> list[Shape]:
    """An empty space, pale, with its number if it has one."""
    fill, icon = LOOK[kind][:2]
    ground = Poly(hexagon(x, y, r - 1), palette.pale(fill, 0.66))
    tint = palette.mix(palette.pale(fill, 0.15), palette.INK, 0.18)
    if not number:
        return [ground, Icon(icon, x, y, r, tint)]
    label = Text(x, y + r * 0.52, str(number), 11, palette.INK)
    return [ground, Icon(icon, x, y - r * 0.22, r * 0.72, tint), label]


def spots(region: Region, x: float, y: float, r: float) -> dict[int, tuple[float, float]]:
    """Each space's centre, for a region whose top left corner is at (x, y)."""
    centres = {number: centre(cell, r, flat=True) for number, cell in region.cell.items()}
    top = min((cy for _, cy in centres.values()), default=0) - r * 0.87
    return {n: (round(x + r + cx, 1), round(y + cy - top, 1)) for n, (cx, cy) in centres.items()}


def zone_borders(region: Region, at: Mapping[int, tuple[float, float]], r: float) -> Iterator[Poly]:
    """A line round each zone of two or more spaces."""
    for number, cell in region.cell.items():
        if len(region.zone[number]) > 1:
            corners = hexagon(*at[number], r)
            zone = [region.cell[n] for n in region.zone[number]]
            for side in range(6):
                if neighbour(cell, side) not in zone:
                    edge = (corners[side], corners[(side + 1) % 6])
                    yield Poly(edge, "", palette.MUTED, 1.3, closed=False)


def draw_card(p: Panel, kind: str, x: float, y: float, w: float, h: float, plain: bool) -> None:
    """A region card; any other `kind` is drawn face down. A `plain` one has no icon."""
    fill, icon = LOOK[kind][:2] if kind in LOOK else (CARD_BACK, "crown")
    p.add(Rect(x, y + 2, w + 1, h, palette.SHADOW, radius=5))
    p.add(Rect(x, y, w, h, fill, palette.WHITE, radius=5))
    if not plain:
        p.add(Icon(icon, x + w / 2, y + h / 2, w * 0.58, palette.ink_on(fill)))
