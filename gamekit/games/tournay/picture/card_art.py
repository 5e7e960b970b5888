"""How Tournay's cards and citizens are drawn."""

from __future__ import annotations

import re
from functools import lru_cache

from gamekit.scene import Circle, Icon, Panel, Rect, Text, palette, wrap
from gamekit.scene.palette import GOLD, INK, MUTED, PAPER, WHITE
from gamekit.scene.shapes import Shape

from ..rules.parts import DECK_NAMES, DECKS, EVENT_DECK, Card
from ..rules.vocabulary import NUMERALS

W = 114  # a card
H = 112
STEP = 119  # from one column of cards to the next
FILLS = {"yellow": "#ecc232", "white": "#e4e7ee", "red": "#b8362c"}
EDGES = {"yellow": "#a07c08", "white": "#7c8494", "red": "#7d211a"}
EMBLEMS = {"yellow": "wheat-awn", "white": "cross", "red": "shield-halved"}
KIND_ICONS = {
    "building": "house",
    "character": "up-down-left-right",
    "ability": "user",
    "prestige": "crown",
}
PICTURES = {
    "gain": "coins", "recruit": "user-plus", "draw": "layer-group", "fight": "hand-fist",
    "incite": "bolt", "damage": "fire", "copy": "clone", "wake": "person-arrow-up-from-line",
    "guard": "shield", "bonus": "trophy", "lose": "sack-xmark", "tire": "bed",
    "ruin": "house-crack", "ravage": "house-crack", "discard": "trash-can", "take": "book",
    "reveal": "eye", "plunder": "hand-fist", "preempt": "hand-fist", "copy_free": "clone",
    "copy_intact": "clone", "levy": "scroll", "fine": "scale-balanced", "work": "hammer",
    "wake_all": "person-arrow-up-from-line",
}  # fmt: skip
EVENT = "#4a4458"
GOOD = "#2c7d4d"
DAMAGE = "#c2410c"
POINTS = "#2b4f8c"
PLAYERS = (palette.BLUE, palette.GREEN, palette.PURPLE, palette.ORANGE)
TEXT_LINES = 5


def effect_text(card: Card) -> str:
    """All that a card does, in full."""
    if card.kind == "event":
        return f"For each coin, up to {card.circles}: {card.text[0].lower()}{card.text[1:]}"
    return card.text


def cost_text(card: Card) -> str:
    if card.kind == "event":
        ransom = " and a ransom" if card.ransom else ""
        return f"Fight with {card.citizens} {card.colour}{ransom}"
    costs = []
    if card.cost or card.extra == "none":
        costs.append(f"{card.cost} d")
    if card.extra == "card":
        costs.append("a card")
    if card.extra == "citizen":
        costs.append(f"a {card.colour} citizen")
    return f"Costs {' and '.join(costs)}"


def provenance(card: Card) -> str:
    text = ""
    if card.source == "stand-in":
        text = " A stand-in."
        if card.known:
            text = f" A stand-in: we could confirm only its {card.known}."
    if card.rate_source == "stand-in":
        text += " Its rates are a guess."
    return text


@lru_cache(maxsize=256)
def about(card: Card) -> str:
    what = "event" if card.kind == "event" else f"{DECK_NAMES[card.deck]} {card.kind}"
    points = f", {card.points} PP" if card.points else ""
    return f"{card.name}, {what}. {cost_text(card)}{points}. {effect_text(card)}{provenance(card)}"


def _picture(card: Card) -> str:
    """The icon for what a card does first."""
    if card.kind == "prestige":
        return "crown"
    effects = card.effects if card.kind == "event" else card.deeds
    return PICTURES[effects[0].term] if effects else "star"


def _blank(p: Panel, card: Card, x: float, y: float, band: str, edge: str) -> None:
    """A card's ground, name and wording."""
    p.add(
        Rect(x, y, W, H, palette.pale(band, 0.86), edge, 1, 7),
        Rect(x, y, W, 21, band, radius=7),
        Rect(x, y + 12, W, 9, band, radius=0),
        Rect(x, y, W, H, "", edge, 1, 7),
        Text(x + W / 2, y + 11, card.name, 12, palette.ink_on(band), True, fit=W - 8),
    )
    text = re.sub(r" (?=(d|PP)\b|\d+\.$)", "~", card.text)  # ~ never breaks
    letters = 11 if len(wrap(text, W - 6, 11)) < TEXT_LINES else 10
    lines = wrap(text, W - 6, letters)
    if len(lines) > TEXT_LINES:
        lines[TEXT_LINES - 1 :] = [lines[TEXT_LINES - 1] + "…"]
    size = (26, 26, 19, 13, 0)[len(lines) - 1]  # the picture takes what room the words leave
    top = y + (71, 65, 54, 43, 39)[len(lines) - 1]
    spacing = 13 if size else 11
    if size:
        p.add(Icon(_picture(card), x + W / 2, (y + 21 + top - 6) / 2 + 1, size, edge))
    for at, line in enumerate(lines):
        p.add(Text(x + W / 2, top + spacing * at, line.replace("~", " "), letters, fit=W - 6))


def coin(x: float, y: float, text: object) -> list[Shape]:
    return [Circle(x, y, 9, "#f3d673", "#a07c08", 1), Text(x, y, str(text), 11, INK, True, fit=15)]


def _points(x: float, y: float, text: str, width: float = 18) -> list[Shape]:
    label = Text(x, y, text, 11, WHITE, True, fit=width - 3)
    return [Rect(x - width / 2, y - 9, width, 18, POINTS, radius=4), label]


@lru_cache(maxsize=256)
def card_shapes(card: Card, x: float, y: float) -> list[Shape]:
    """A card's face. An event's coins are drawn apart."""
    p = Panel("", "", 0)
    foot = y + H - 12
    if card.kind == "event":
        band = GOOD if card.does("bonus") else EVENT
        _blank(p, card, x, y, band, band)
        for at in range(card.citizens):
            p.add(*citizen(card.colour, x + 13 + 17 * at, foot, 0.8))
        if card.ransom:
            p.add(Text(x + 7 + 17 * card.citizens, foot + 1, "+ ransom", 11, INK, align="left"))
    else:
        _blank(p, card, x, y, FILLS[card.colour], EDGES[card.colour])
        p.add(*coin(x + 13, foot, card.cost))
        if card.kind == "prestige":
            _prestige_foot(p, card, x, foot)
        else:
            p.add(*_points(x + 34, foot, str(card.points)))
            p.add(Icon(KIND_ICONS[card.kind], x + 56, foot, 15, MUTED))
            p.add(Icon(EMBLEMS[card.colour], x + 76, foot, 14, EDGES[card.colour]))
    if card.source == "stand-in":
        p.stand_in(x + W - 10, foot)
    return p.shapes


def _prestige_foot(p: Panel, card: Card, x: float, y: float) -> None:
    if card.extra == "card":
        p.add(Rect(x + 25, y - 9, 14, 18, PAPER, MUTED, 1, 2), Text(x + 32, y, "+", 11, INK, True))
    elif card.extra == "citizen":
        p.add(*citizen(card.colour, x + 32, y, 0.8))
    if card.points:
        p.add(*_points(x + W - 13, y - H + 43, str(card.points)))
    p.add(*_points(x + 60, y, f"{card.owner_rate}/{card.others_rate}", 34))
    p.add(Icon(EMBLEMS[card.colour], x + 87, y, 14, EDGES[card.colour]))


@lru_cache(maxsize=128)
def citizen(colour: str, x: float, y: float, scale: float = 1, lying: bool = False) -> list[Shape]:
    """A figure with its colour's letter, centred on (x, y)."""
    fill = FILLS[colour]
    edge = EDGES[colour]
    u = scale
    if lying:
        body = Rect(x - 5, y - 8, 18, 16, fill, edge, 1, 5)
        head = Circle(x - 8, y, 5, fill, edge, 1)
    else:
        body = Rect(x - 9 * u, y - 5 * u, 18 * u, 18 * u, fill, edge, 1, 5 * u)
        head = Circle(x, y - 9 * u, 5 * u, fill, edge, 1)
    ink = palette.ink_on(fill)
    return [
        head,
        body,
        Text(body.x + body.w / 2, body.y + body.h / 2, colour[0].upper(), 11, ink, True),
    ]


def token_shapes(pieces: list[str], card: Card, x: float, y: float) -> list[Shape]:
    """What lies on a card: it takes the place of the cost, which no longer matters."""
    fill = {"grey": palette.GREY, "damage": DAMAGE}.get(pieces[0], INK)
    foot = y + H - 12
    shapes: list[Shape] = [
        Rect(x, y + 21, W, H - 21, "#2b262218", radius=0),
        Rect(x, y + H - 24, W, 24, fill, radius=7),
        *_points(x + W - 29, foot, str(card.points), 16),
    ]
    if len(pieces) == 1:
        word = "damage" if pieces == ["damage"] else "in use"
        shapes.append(Text(x + 26, foot, word, 11, WHITE, True, "left", 49))
    for at, piece in enumerate(pieces):
        centre = x + 14 + 22 * at
        if piece in ("grey", "damage"):
            shapes.append(Icon("fire" if piece == "damage" else "person", centre, foot, 17, WHITE))
        else:
            shapes += citizen(card.colour if piece == "citizen" else piece, centre, foot - 3)
    return shapes


@lru_cache(maxsize=128)
def back_shapes(deck: str, x: float, y: float, w: float, h: float) -> list[Shape]:
    """A card's back, which shows its colour and level."""
    if deck == EVENT_DECK:
        return [Rect(x, y, w, h, EVENT, WHITE, 1, 5), Icon("bolt", x + w / 2, y + h / 2, 16, WHITE)]
    colour, level = DECKS[deck]
    ink = palette.ink_on(FILLS[colour])
    size = 12 if w < 60 else 18
    dx, dy = (0, 8) if w < 60 else (18, 0)
    return [
        Rect(x, y, w, h, FILLS[colour], EDGES[colour], 1, 6),
        Icon(EMBLEMS[colour], x + w / 2 - dx, y + h / 2 - dy, size + 1, ink),
        Text(x + w / 2 + dx, y + h / 2 + dy, NUMERALS[level], size, ink, True),
    ]


def circles(card: Card, coins: int, x: float, y: float) -> list[Shape]:
    """An event's circles, in a row centred on `x`."""
    shapes: list[Shape] = []
    for at in range(card.circles):
        cx = x + 22 * (at - (card.circles - 1) / 2)
        shapes += coin(cx, y, 1) if at < coins else [Circle(cx, y, 8.5, PAPER, GOLD, 1.5)]
    return shapes
