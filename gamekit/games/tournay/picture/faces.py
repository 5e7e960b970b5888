"""Both sides of a card, at any size. Each is drawn with its top left corner at (x, y)."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from gamekit.scene import (
    Circle,
    Panel,
    Picture,
    Poly,
    Rect,
    Text,
    kit,
    moved,
    sprite,
    text_width,
    wrap,
)
from gamekit.scene.palette import CREAM, INK, OUTLINE, ink_on, mix, pale
from gamekit.scene.shapes import Shape

from ..rules.parts import DECKS, EVENT_DECK, Card
from ..rules.vocabulary import NUMERALS
from ..text.cards import about
from ..text.glossary import rule_of
from . import art
from .captions import abbreviated, aside, caption, title
from .drawings import drawing_of

LINE = 14  # from one line of text to the next
RIM = 3
LEAST_PICTURE = 24  # with less room than this, the caption is left off
ROOMY_PICTURE = 34  # a caption is shortened to leave this much
LARGE = Rect(0, 0, 150, 180)


def _colour(card: Card) -> str:
    if card.kind == "event":
        return art.GOOD if card.does("bonus") else art.EVENT
    return art.FILLS[card.colour]


def _blank(area: Rect, fill: str) -> Picture:
    return kit.raised(area._replace(fill=fill, stroke=mix(fill, OUTLINE, 0.55), width=1, radius=7))


def _scene(card: Card, area: Rect) -> Picture:
    """Its drawing, on a sky of its colour."""
    x, y, w, h = area[:4]
    sky = pale(_colour(card), 0.75) if card.kind == "event" else art.SKIES[card.colour]
    shapes: list[Shape] = [Rect(x, y, w, h, sky, radius=3)]
    width = min(w - 2, (h - 2) * 4 / 3)
    if card.kind in ("building", "prestige"):
        shapes.append(Rect(x, y + h * 0.74, w, h * 0.26, art.GRASS, radius=3))
    elif card.kind != "event":
        shapes.append(Circle(x + w / 2, y + h - width * 0.38, width * 0.36, pale(sky, 0.65)))
    return *shapes, sprite(drawing_of(card), x + w / 2, y + h - width * 0.375, width)


def _name(card: Card, area: Rect) -> tuple[Picture, float]:
    """The name at the top of the card, and the height that it takes."""
    x, y, w, _ = area[:4]
    ink = ink_on(_colour(card))
    name = title(card)
    if aside(card) and text_width(card.name, 13, True) <= w * 1.08:
        return (Text(x + w / 2, y + 11, card.name, 13, ink, True, fit=w - 5),), 22
    if aside(card):
        more = Text(x + w / 2, y + 24, aside(card), 13, ink, fit=w - 5)
        return (Text(x + w / 2, y + 11, name, 13, ink, True, fit=w - 5), more), 34
    if card.kind != "event" and text_width(name, 14, serif=True) <= w - 28:
        emblem = art.symbol(art.EMBLEMS[card.colour], x + 12, y + 11.5, 15)
        return (*emblem, Text(x + w / 2 + 8, y + 11, name, 14, ink, serif=True)), 22
    lines = wrap(name.replace("Saint-", "St-"), (w - 4) * 1.08, 13, True)[:2]
    texts = tuple(
        Text(x + w / 2, y + 11 + 13 * at, line, 13, ink, True, fit=w - 5)
        for at, line in enumerate(lines)
    )
    return texts, 8 + 13 * len(lines)


def _emblem_in_corner(card: Card, picture: Rect) -> Picture:
    """The sign of its colour, if the name has left no room for it."""
    x = picture.x + picture.w - 9
    y = picture.y + picture.h - (22 if card.source == "stand-in" else 9)
    return Circle(x, y, 8.5, _colour(card)), *art.symbol(art.EMBLEMS[card.colour], x, y, 14)


def _caption_lines(card: Card, width: float, height: float) -> list[str]:
    """It spells out "deniers" if there is room."""
    lines = wrap(caption(card), width - 2, 13)
    if LINE * len(lines) > height:
        return wrap(abbreviated(caption(card)), width - 2, 13)
    return lines


def _caption(lines: list[str], area: Rect) -> Picture:
    x, y, w, h = area[:4]
    top = y + h / 2 - LINE * (len(lines) - 1) / 2
    texts = (
        Text(x + w / 2, top + LINE * at, line.replace("~", " "), 13, INK, fit=w - 2)
        for at, line in enumerate(lines)
    )
    return Rect(x, y, w, h, CREAM, radius=3), *texts


def _corners(card: Card, picture: Rect, is_priced: bool) -> Picture:
    """What it costs, and its points."""
    x, y, w, h = picture[:4]
    shapes: list[Shape] = []
    if card.source == "stand-in":
        shapes += kit.stand_in(x + w - 7, y + h - 7)
    if card.kind == "event":
        return tuple(shapes)
    if is_priced:
        shapes += art.denier(card.cost, x + 10, y + 11, 21)
    if is_priced and card.extra == "card":
        shapes += (
            Rect(x + 3, y + 22, 14, 18, CREAM, OUTLINE, 1, 2),
            Text(x + 10, y + 31, "+", 13, INK, True),
        )
    if is_priced and card.extra == "citizen":
        shapes += art.citizen(card.colour, x + 11, y + 32, 23)
    if card.points:
        shapes += kit.shield(card.points, x + w - 10, y + 12, 19)
    elif card.kind == "prestige":
        shapes.append(sprite("common-crown", x + w - 11, y + 10, 18))
    return tuple(shapes)


def arrows(area: Rect) -> Picture:
    """A character watches its row and its column."""
    x, y, w, h = area[:4]
    tips = (
        (x + w / 2, y, 0, -1),
        (x + w / 2, y + h, 0, 1),
        (x, y + h / 2, -1, 0),
        (x + w, y + h / 2, 1, 0),
    )
    shapes = []
    for at_x, at_y, across, down in tips:
        tip = (at_x + 4 * across, at_y + 4 * down)
        left = (at_x - 3 * across - 6 * down, at_y - 3 * down - 6 * across)
        right = (at_x - 3 * across + 6 * down, at_y - 3 * down + 6 * across)
        shapes.append(Poly((tip, left, right), INK, CREAM, 1))
    return tuple(shapes)


@lru_cache(maxsize=96)
def face(card: Card, area: Rect, is_priced: bool = True) -> Picture:
    """The caption is under the drawing, or beside it on a wide card."""
    x, y, w, h = area[:4]
    name, band = _name(card, area)
    inside = Rect(x + RIM, y + band, w - 2 * RIM, h - band - RIM)
    picture = inside
    words: Picture = ()
    if w > 1.5 * h:
        picture = inside._replace(w=round(w * 0.38))
        beside = inside._replace(x=inside.x + picture.w, w=inside.w - picture.w)
        lines = _caption_lines(card, beside.w, beside.h)
        if LINE * len(lines) <= beside.h + 2:
            words = _caption(lines, beside)
    else:
        lines = _caption_lines(card, inside.w, inside.h - ROOMY_PICTURE)
        height = LINE * len(lines) + (10 if h > 140 else 3)
        picture = inside._replace(h=inside.h - height)
        if picture.h >= LEAST_PICTURE:
            words = _caption(lines, inside._replace(y=inside.y + picture.h, h=height))
    if not words:
        picture = inside
    tips = arrows(area) if card.kind == "character" else ()
    body = (*_blank(area, _colour(card)), *name, *_scene(card, picture), *words)
    if card.kind != "event" and all(isinstance(shape, Text) for shape in name):
        body += _emblem_in_corner(card, picture)
    return *body, *_corners(card, picture, is_priced), *tips


@lru_cache(maxsize=256)
def large(card: Card) -> Picture:
    return moved(face(card, LARGE), -LARGE.w / 2, -LARGE.h / 2)


@lru_cache(maxsize=64)
def miniature(card: Card, area: Rect) -> Picture:
    """Only its drawing, and the sign of its colour."""
    x, y, w, h = area[:4]
    fill = _colour(card)
    rim = area._replace(fill=fill, stroke=mix(fill, OUTLINE, 0.55), width=1, radius=5)
    shapes = (rim, *_scene(card, Rect(x + 2, y + 2, w - 4, h - 4)))
    shapes += art.symbol(art.EMBLEMS[card.colour], x + 8, y + 8, 12)
    if card.kind == "prestige":
        shapes += (sprite("common-crown", x + w - 9, y + 8, 13),)
    return shapes


@lru_cache(maxsize=96)
def back(deck: str, area: Rect) -> Picture:
    """It shows the card's colour and level."""
    x, y, w, h = area[:4]
    across = x + w / 2
    down = y + h / 2
    if deck == EVENT_DECK:
        return *_blank(area, art.EVENT), *art.symbol("rampart", across, down, min(w, h) * 0.7)
    colour, level = DECKS[deck]
    fill = art.FILLS[colour]
    ink = ink_on(fill)
    emblem = art.EMBLEMS[colour]
    numeral = NUMERALS[level]
    if h < 40:
        sign = art.symbol(emblem, x + 10, down, 14)
        return *_blank(area, fill), *sign, Text(across + 8, down, numeral, 13, ink, True)
    rim = Rect(x + 5, y + 5, w - 10, h - 10, "", mix(fill, OUTLINE, 0.25), 1, 4)
    price = [art.citizen(colour, spot, y + h - 21, 25) for spot in art.spread(level, across, w, 25)]
    shapes: list[Shape] = [*_blank(area, fill), rim]
    if h < 115:
        shapes += art.symbol(emblem, across - 20, down - 14, 22)
        shapes.append(Text(across + 12, down - 14, numeral, 20, ink, serif=True))
    else:
        corners = ((across, y + 8), (across + 24, y + 33), (across, y + 58), (across - 24, y + 33))
        shapes.append(Poly(corners, mix(fill, OUTLINE, 0.14)))
        shapes += art.symbol(emblem, across, y + 33, 30)
        shapes.append(Text(across, y + 69, numeral, 21, ink, serif=True))
    for citizen in price:
        shapes += citizen
    return tuple(shapes)


def card_piece(p: Panel, key: str, card: Card, area: Rect, text: str = "", **more: Any) -> None:
    """Make a card tappable. `text` is said instead of the usual."""
    rule = rule_of(card)
    p.piece(key, area, text or about(card), title=card.name, rule=rule, face=large(card), **more)


def lay(p: Panel, key: str, card: Card, area: Rect, text: str = "", **more: Any) -> None:
    """Draw a card face up, and make it tappable."""
    p.put(art.card_kind(card.deck), face(card, area))
    card_piece(p, key, card, area, text, **more)
