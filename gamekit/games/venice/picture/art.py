"""How Venice's pieces look."""

from __future__ import annotations

from functools import lru_cache

from gamekit.core import count
from gamekit.core.effects import Effect, Effects
from gamekit.scene import Circle, Icon, Panel, Poly, Rect, Text, palette, text_width
from gamekit.scene.palette import INK, LINE, MUTED, PAPER, WHITE, ink_on, pale

from ..rules.parts import OWNER, Cubes, perk_in_words, price_in_words
from ..rules.state import State
from ..rules.vocabulary import CUBES

PLAYERS = (palette.RED, palette.BLUE, palette.GREEN, palette.YELLOW, palette.PURPLE)
SMUGGLER = "#4d4a47"
DOGE = "#8c6a12"
LAGOON = "#dcecec"
WATER = "#8cc0d0"
COIN = "#f0c63c"
VP = "#6b3fa0"
STOP = "#b3261e"
KINDS = {"civic": "#ead9b8", "communal": "#f0c9bd", "special": "#cfd8b4"}
ADMIRAL = "#1f3d66"
DA_VINCI = "#7a4a1f"

# icon, colour
SIGNS = {
    "silver": ("ring", "#66707c"),
    "cloth": ("shirt", "#a3307a"),
    "ceramic": ("jar", "#b8571a"),
    "any": ("cube", MUTED),
    "coin": ("coins", "#a67c00"),
    "vp": ("star", VP),
    "scroll": ("scroll", palette.BROWN),
    "intrigue": ("mask", INK),
    "council": ("landmark", "#1d6a8a"),
    "rivals": ("masks-theater", STOP),
    "card": ("envelope", palette.GREEN),
    "mission": ("map", palette.BLUE),
    "train": ("angles-up", INK),
    "bridge": ("bridge", MUTED),
    "shift": ("right-left", INK),
    "contraption": ("paper-plane", DA_VINCI),
    "da-vinci": ("compass-drafting", DA_VINCI),
    "admiral": ("anchor", ADMIRAL),
    "gondolier": ("person", INK),
    "doge": ("crown", DOGE),
    "smugglers": ("user-secret", SMUGGLER),
}
CARD_W = 112
CARD_H = 94


def sign(name: str, x: float, y: float, size: float = 14) -> Icon:
    icon, colour = SIGNS[name]
    return Icon(icon, x, y, size, colour)


def colour_of(boat: str) -> str:
    return PLAYERS[OWNER[boat]] if boat in OWNER else SMUGGLER


def _brief(effect: Effect) -> tuple[str, str]:
    term, args, _ = effect
    if term in ("gain", "load", "per"):
        return args[0], "+" if term == "per" else str(args[1])
    if term == "lose":
        return args[0], f"−{args[1]}"
    return "any" if term == "pick" else term, str(args[0]) if args else ""


def glyphs(effects: Effects) -> list[tuple[str, str]]:
    """Effects as signs with their amounts; a price is followed by an arrow."""
    if effects[0].term == "trade":
        amount, price, gains = effects[0].args
        return [(price, f"{amount}>"), *glyphs(gains)]
    return [*map(_brief, effects)]


def draw_glyphs(p: Panel, x: float, y: float, room: float, signs: list[tuple[str, str]]) -> None:
    """Centred on `x`. If they do not fit, the amounts or the later signs are left out."""

    def width(shown: list[tuple[str, str]]) -> float:
        return sum(12.5 + (text_width(text, 10.5, True) + 4 if text else 0) for _, text in shown)

    if width(signs) > room + 4 and len(signs) > 1:
        loss = signs[0][1].startswith("−")  # which a bare sign would show as a gain
        signs = signs[:1] if loss else [(name, "") for name, _ in signs][: int(room // 12.5)]
    x -= min(room, width(signs) - (4 if signs[-1][1] else 0)) / 2
    for name, text in signs:
        p.add(sign(name, x + 6, y, 11.5))
        p.add(Text(x + 12.5, y, text, 10.5, INK, True, "left", max(8, room - 13)))
        x += width([(name, text)])


def assistant(p: Panel, x: float, y: float, seat: int | None, name: str, r: float = 7.5) -> None:
    colour = SMUGGLER if seat is None else PLAYERS[seat]
    p.add(
        Circle(x, y, r, colour, WHITE, 1),
        Text(x, y, name[0], max(10, r * 1.2), ink_on(colour), True),
    )


@lru_cache(maxsize=256)
def hull(x: float, y: float, w: float, h: float, fill: str, stroke: str = WHITE) -> Poly:
    """A gondola from the side, its prow and stern curling up, in a box from `x`, `y`."""
    half = ((0, -0.14), (0.03, -0.1), (0.07, 0.08), (0.16, 0.14))
    keel = ((0.2, 1), (0.1, 0.86), (0.035, 0.5))
    outline = (
        *half, *((1 - u, v) for u, v in half[::-1]), *((1 - u, v) for u, v in keel[::-1]), *keel,
    )  # fmt: skip
    return Poly(
        tuple((round(x + u * w, 1), round(y + v * h, 1)) for u, v in outline), fill, stroke, 1
    )


def figure(p: Panel, x: float, y: float, name: str, r: float = 12) -> None:
    """The Admiral, Da Vinci or a Gondolier, on a disc."""
    icon, colour = SIGNS[name]
    p.add(Circle(x, y, r, colour, WHITE, 1.2), Icon(icon, x, y, r * 1.25, WHITE))


def cube(p: Panel, x: float, y: float, name: str, side: float = 20) -> None:
    icon, colour = SIGNS[name]
    p.add(Rect(x - side / 2, y - side / 2, side, side, colour, WHITE, 1, 3))
    p.add(Icon(icon, x, y, side * 0.66, WHITE))


def spread(cubes: Cubes) -> list[str]:
    return [name for name, number in zip(CUBES, cubes, strict=True) for _ in range(number)]


def around(area: Rect, margin: float) -> Rect:
    """A small piece's area, wide enough that a mark on it hides nothing."""
    return Rect(area.x - margin, area.y - margin, area.w + 2 * margin, area.h + 2 * margin)


def about_mission(s: State, card: str, admiralty: bool = False) -> str:
    m = s.mission(card)
    to = "the Arsenal" if admiralty else s.place(m.to).the
    return (
        f"{m.name}: bring {price_in_words(m.cubes, m.scrolls)} to {to}, for {m.points} VP "
        f"and {count(m.coins, 'coin')}. Perk: {perk_in_words(m)}"
        + (" This card is our stand-in." if m.source == "stand-in" else "")
    )


def mission_card(p: Panel, s: State, card: str, x: float, y: float, struck: bool = False) -> None:
    """With `struck`, its destination is crossed out, as at the Arsenal."""
    m = s.mission(card)
    w = CARD_W
    middle = x + CARD_W / 2
    p.add(Rect(x, y + 2, w, CARD_H, palette.SHADOW), Rect(x, y, w, CARD_H, PAPER, LINE))
    p.add(Rect(x + 3, y + 3, w - 6, 21, pale(palette.BLUE, 0.78), radius=4))
    p.add(
        Text(middle, y + 13.5, s.place(m.to).name, 11.5, MUTED if struck else INK, True, fit=w - 12)
    )
    if struck:
        p.add(Poly(((x + 8, y + 14), (x + w - 8, y + 14)), "", STOP, 1.2, closed=False))
    items = [*spread(m.cubes), *["scroll"] * m.scrolls]
    pitch = min(21, (w - 8) / max(1, len(items)))
    for at, item in enumerate(items):
        cube(p, middle + (at - (len(items) - 1) / 2) * pitch, y + 39, item, pitch - 2)
    for left, name, amount in ((12, "vp", m.points), (62, "coin", m.coins)):
        p.add(sign(name, x + left + 7, y + 62, 15))
        p.add(Text(x + left + 18, y + 62, str(amount), 14, INK, True, "left"))
    p.add(
        Text(x + 55, y + 82, "perk", 10, MUTED),
    )
    draw_glyphs(p, x + 81, y + 82, 25, glyphs(m.perk))
    if m.source == "stand-in":
        p.stand_in(x + w - 9, y + CARD_H - 11)
