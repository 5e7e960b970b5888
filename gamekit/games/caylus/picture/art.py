"""How Caylus's cubes, coins, workers and tiles are drawn."""

from __future__ import annotations

from functools import lru_cache

from gamekit.scene import Circle, Icon, Poly, Rect, Text, palette
from gamekit.scene.palette import INK, MUTED, WHITE, ink_on, pale
from gamekit.scene.shapes import Shape

from ..rules.goods import CODES, Bundle, Effect
from ..rules.parts import Tile

PLAYERS = (palette.BLUE, palette.RED, palette.GREEN, palette.ORANGE, palette.BLACK)
INITIALS = "BRGOK"
CUBES = {
    "food": "#f2a0bd",
    "wood": palette.BROWN,
    "stone": "#6f747c",
    "cloth": palette.PURPLE,
    "gold": "#f2c512",
    "plain": WHITE,
    "any": INK,
}
KINDS = {
    "neutral": "#e9a6b8",
    "fixed": "#d8c9a3",
    "wood": "#96643a",
    "stone": "#6f747c",
    "residence": "#3f8a4f",
    "prestige": "#3367a8",
}
BUILDERS = {"wood": "hammer", "stone": "trowel-bricks", "residence": "scale-balanced",
            "prestige": "compass-drafting"}  # fmt: skip
COIN = "#dfe3e8"
POINTS = "#0f5d59"
FAVOUR = "#a87800"
TILE_WIDTH = 68
TILE_HEIGHT = 56

Glyph = tuple[str, int]  # a good and how many, or a sign


@lru_cache(maxsize=512)
def cube(good: str, x: float, y: float, side: float = 14) -> list[Shape]:
    fill = CUBES[good]
    box = Rect(x - side / 2, y - side / 2, side, side, fill, palette.mix(fill, INK, 0.5), 0.8, 2.5)
    letter = CODES[good] if len(CODES[good]) == 1 else "?"
    return [box, Text(x, y, letter, max(11, side * 0.7), ink_on(fill), True)]


@lru_cache(maxsize=512)
def coin(text: object, x: float, y: float, r: float = 8) -> list[Shape]:
    return [Circle(x, y, r, COIN, MUTED, 1), Text(x, y, str(text), max(11, r), INK, True)]


@lru_cache(maxsize=512)
def shield(text: object, x: float, y: float, r: float = 8) -> list[Shape]:
    """Prestige points."""
    w = r + 2 if len(str(text)) > 1 else r
    corners = (
        (x - w, y - r),
        (x + w, y - r),
        (x + w, y + r / 2),
        (x, y + r + 1),
        (x - w, y + r / 2),
    )
    return [
        Poly(corners, POINTS),
        Text(x, y - 1, str(text), max(11, r), WHITE, True, fit=2 * w - 2),
    ]


@lru_cache(maxsize=512)
def worker(seat: int, x: float, y: float, r: float = 10) -> list[Shape]:
    colour = PLAYERS[seat]
    letter = Text(x, y, INITIALS[seat], max(11, r * 1.15), ink_on(colour), True)
    return [Circle(x, y, r, colour, WHITE), letter]


@lru_cache(maxsize=512)
def house(seat: int, x: float, y: float, r: float = 8) -> list[Shape]:
    colour = PLAYERS[seat]
    eaves = y - r * 0.4
    corners = ((x - r, y + r), (x - r, eaves), (x, y - r * 1.25), (x + r, eaves), (x + r, y + r))
    letter = Text(x, y + 1, INITIALS[seat], max(11, r * 1.1), ink_on(colour), True)
    return [Poly(corners, colour, WHITE, 1), letter]


@lru_cache(maxsize=512)
def price_tag(cost: int, x: float, y: float) -> list[Shape]:
    return [Circle(x, y, 8.5, COIN, palette.ACCENT, 1.6), Text(x, y, str(cost), 11, INK, True)]


def provost(x: float, y: float) -> list[Shape]:
    return [Circle(x, y, 8.5, WHITE, INK, 1.8), Text(x, y, "P", 12, INK, True)]


def bailiff(x: float, y: float) -> list[Shape]:
    return [Rect(x - 5.5, y - 9, 11, 18, WHITE, INK, 1.6, 4), Icon("flag", x, y, 7.5, INK)]


def _width(glyph: Glyph) -> float:
    name, n = glyph
    if name in CUBES:
        return 15 if n == 1 else 23
    return {">": 10, "/": 7, "-": 8}.get(name, 17)


@lru_cache(maxsize=128)
def effect_shapes(effect: Effect, x: float, y: float) -> list[Shape]:
    """A favour's effect, on one row."""
    rows = effect_rows(effect)
    return row(rows[0], x, y) if rows else [Text(x, y, "nothing", 11, MUTED)]


def row(glyphs: list[Glyph], x: float, y: float) -> list[Shape]:
    """Goods and signs side by side, centred on `x`."""
    shapes: list[Shape] = []
    x -= sum(map(_width, glyphs)) / 2
    for glyph in glyphs:
        name, n = glyph
        width = _width(glyph)
        middle = x + width / 2
        if name in CUBES:
            shapes += cube(name, x + width - 7.5, y)
            shapes += [Text(x + 4, y, str(n), 11, INK, True)] if n > 1 else []
        elif name == "deniers":
            shapes += coin(n, middle, y)
        elif name == "points":
            shapes += shield(n, middle, y)
        elif name == ">":
            shapes.append(Icon("caret-right", middle, y, 11, INK))
        elif name in "/-":
            shapes.append(Text(middle, y, name.replace("-", "−"), 11, INK, True))
        elif name in BUILDERS.values():
            shapes.append(Icon(name, middle, y, 15, INK))
        else:
            shapes.append(Icon(name, middle, y, 13, FAVOUR if name == "crown" else MUTED))
        x += width
    return shapes


def glyphs(bundle: Bundle) -> list[Glyph]:
    return [(good, n) for n, good in bundle]


def effect_rows(effect: Effect) -> list[list[Glyph]]:
    """Production fits on one row. Each trade has its own."""
    if effect.builds:
        discount = [("-", 1), *glyphs(effect.discount)] if effect.discount else []
        return [[(BUILDERS[effect.builds], 1), *discount]]
    if effect.produces:
        return [[g for offer in effect.offers for g in (("/", 1), *glyphs(offer.gain))][1:]]
    return [[*glyphs(offer.pay), (">", 1), *glyphs(offer.gain)] for offer in effect.offers]


@lru_cache(maxsize=512)
def tile_shapes(
    tile: Tile, x: float, y: float, owned: bool = False, width: float = TILE_WIDTH
) -> list[Shape]:
    """A tile's name and effect. An `owned` one leaves its lower right corner for the house."""
    colour = KINDS[tile.kind]
    middle = x + width / 2
    shapes: list[Shape] = [
        Rect(x, y, width, TILE_HEIGHT, pale(colour, 0.78), colour, 1.2, 5),
        Rect(x, y, width, 17, colour, radius=5),
        Text(middle, y + 8.5, tile.name.capitalize(), 11, ink_on(colour), fit=width - 4),
    ]
    rows = effect_rows(tile.effect)
    rows += [[("house", 1), *bonus] for bonus in effect_rows(tile.bonus)]
    rows += [[("rotate", 1), ("deniers", tile.income)]] if tile.income else []
    if tile.effect.builds:
        shapes.append(
            Text(middle - 7 if owned else middle, y + 46, tile.effect.builds, 11, INK, fit=50)
        )
    elif not rows:
        shapes.append(Icon("landmark", middle, y + 36, 22, colour))
    for at, line in enumerate(rows[:2]):
        alone = len(rows) == 1 and not (owned or tile.effect.builds)
        shift = 5 if owned and len(rows) > 1 else 0
        shapes += row(line, middle - shift, y + (36 if alone else 28 + 18 * at))
    if tile.source == "stand-in":
        shapes += [Circle(x + 6, y + 22, 5, palette.GOLD), Icon("asterisk", x + 6, y + 22, 7)]
    return shapes
