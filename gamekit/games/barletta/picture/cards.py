"""Style and tactics cards, and the decks that they come from."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from gamekit.core import series
from gamekit.core.hexes import Hex, centre, neighbour
from gamekit.scene import (
    Circle,
    Panel,
    Picture,
    Poly,
    Rect,
    Text,
    arrow,
    hexagon,
    kit,
    moved,
    palette,
    sprite,
)
from gamekit.scene.palette import CREAM, INK, MUTED, RED, WHITE
from gamekit.scene.shapes import Shape

from ..rules.parts import DECKS, Parts, Pattern, Style, Tactic
from ..rules.state import Knight, State
from ..text.glossary import style_text, tactic_text
from . import art

WIDTH = 86
PITCH = 90  # from one card to the next
BAND = 19
BANDS = {"style": "#8f5a2e", "tactics": "#6d3a86"}
RULES = {"style": "move.card", "tactics": "general.tactics"}
WHEN = {"step": "after a move", "lull": "in the lull", "reveal": "at open bids", "hit": "when hit"}


def _walk(pattern: Pattern, facing: int) -> list[Hex]:
    cells: list[Hex] = [(0, 0)]
    for way in pattern.steps:
        cells.append(neighbour(cells[-1], facing + way))
    return cells


def _paths(box: Rect, patterns: Sequence[Pattern], facing: int, colour: str) -> list[Shape]:
    """A card's patterns as they run for a knight facing this way. The red arrow is the sword."""
    walks = [_walk(pattern, facing) for pattern in patterns]
    unit = {cell: centre(cell, 1, flat=False) for walk in walks for cell in walk}
    xs, ys = zip(*unit.values(), strict=True)
    r = min(16, box.w / (max(xs) - min(xs) + 2.1), box.h / (max(ys) - min(ys) + 2.1))
    left = box.x + (box.w - r * (max(xs) + min(xs))) / 2
    top = box.y + (box.h - r * (max(ys) + min(ys))) / 2
    at = {cell: (round(left + r * x, 1), round(top + r * y, 1)) for cell, (x, y) in unit.items()}
    shapes: list[Shape] = [
        Poly(hexagon(*xy, r, False), "#efdcae", "#cdb27a", 1) for xy in at.values()
    ]
    for walk in walks:
        shapes.append(Poly(tuple(at[cell] for cell in walk), "", MUTED, 2, closed=False))
    for pattern, walk in zip(patterns, walks, strict=True):
        end = at[walk[-1]]
        shapes += arrow([end, art.towards(*end, facing + pattern.sword, r * 1.1)], RED, 1.5)
        shapes.append(Circle(*end, 2.2, RED))
    x, y = at[0, 0]
    tip = (
        art.towards(x, y, facing + way, r * far) for way, far in ((-1, 0.6), (0, 1.15), (1, 0.6))
    )
    return [*shapes, Poly(tuple(tip), INK), Circle(x, y, r * 0.6, colour, WHITE, 1)]


def _blank(deck: str, height: float) -> list[Shape]:
    colour = BANDS[deck]
    return [
        Rect(0, 0, WIDTH, height, palette.PAPER, colour, 1.3),
        Rect(0, 0, WIDTH, BAND, colour),
        Rect(0, BAND - 6, WIDTH, 6, colour, radius=0),
    ]


def _style_face(
    style: Style, height: float, facing: int, way: int | None, colour: str
) -> list[Shape]:
    patterns = list(style.patterns.values())
    fitting = [pattern for pattern in patterns if pattern.steps[0] == way]
    return [
        *_blank("style", height),
        Text(4, 10, style.name, 13, WHITE, True, "left", WIDTH - 24),
        Text(WIDTH - 3, 10, f"+{style.bonus}", 13, "#ffe08a", True, "right"),
        *_paths(
            Rect(4, BAND + 2, WIDTH - 8, height - BAND - 4), fitting or patterns, facing, colour
        ),
    ]


def _in_short(tactic: Tactic) -> str:
    amount = tactic.amount
    return {
        "step": "free step",
        "turn": f"turn by {amount}",
        "heal": f"heal {amount}",
        "cube": f"+{amount} {tactic.colour}",
        "taunt": f"enemy pool −{amount}",
        "fight": f"+{amount} fight",
        "initiative": f"+{amount} initiative",
        "shield": f"−{amount} damage",
    }[tactic.effect]


def _tactic_face(tactic: Tactic, height: float) -> list[Shape]:
    first, *others = tactic.windows
    when = "/".join(tactic.windows) if others else WHEN[first]
    room = height - BAND - 32
    middle = WIDTH / 2
    return [
        *_blank("tactics", height),
        Text(middle, 10, tactic.name, 13, WHITE, True, fit=WIDTH - 6),
        sprite(f"barletta-tactic-{tactic.effect}", middle, BAND + 2 + room / 2, room * 1.2),
        Text(middle, height - 23, _in_short(tactic), 13, INK, True, fit=WIDTH - 6),
        Text(middle, height - 9, when, 13, BANDS["tactics"], fit=WIDTH - 6),
    ]


@lru_cache(maxsize=256)
def face(
    parts: Parts, card: str, height: float, facing: int = 0, way: int | None = None, seat: int = 0
) -> Picture:
    """With its corner at (0, 0). Of a style card's paths, those that start this `way` are shown."""
    printed = parts.styles.get(card) or parts.tactics[card]
    if isinstance(printed, Style):
        shapes = _style_face(printed, height, facing, way, art.COLOURS[seat])
    else:
        shapes = _tactic_face(printed, height)
    if printed.source == "stand-in":
        shapes += kit.stand_in(WIDTH - 9, BAND + 9)
    return tuple(shapes)


def about_card(parts: Parts, card: str) -> str:
    style = parts.styles.get(card)
    return (
        f"{parts.title(card)}: {style_text(style) if style else tactic_text(parts.tactics[card])}"
    )


def rider_of(s: State, seat: int) -> Knight | None:
    """The knight for whom a player's cards are drawn: the one in question, or the first."""
    riding = [s.knights[name] for name in s.players[seat].runs if s.knights[name].cell]
    asked = [knight for knight in riding if knight.id == getattr(s.asked, "knight", "")]
    return next(iter(asked or riding), None)


def kinds_held(s: State, seat: int) -> list[str]:
    return sorted(dict.fromkeys([s.parts.base, *s.players[seat].hand]), key=s.parts.deck_of)


def draw_cards(p: Panel, s: State, seat: int, first: Rect, columns: int) -> None:
    """A hand, in rows that begin with the place of the `first` card."""
    knight = rider_of(s, seat)
    facing = knight.facing if knight else 0
    way = None
    if knight and knight.intent:
        way = s.parts.field.way_to(knight.cell, knight.facing, knight.intent)
    for at, card in enumerate(kinds_held(s, seat)):
        row, column = divmod(at, columns)
        x = first.x + PITCH * column
        y = first.y + (first.h + 5) * row
        picture = face(s.parts, card, first.h, facing, way, seat)
        p.piece(
            f"card:{seat}:{card}",
            Rect(x, y, WIDTH, first.h),
            about_card(s.parts, card),
            fact=("hand", seat),
            title=s.parts.title(card),
            rule=RULES[s.parts.deck_of(card)],
        )
        copies = s.players[seat].hand.count(card)
        p.put(f"card:{card}", moved(picture, x, y), max(1, copies))
        if copies > 1:
            p.add(*kit.disc(INK, copies, x + 11, y + BAND + 11, 18))


def draw_decks(p: Panel, s: State, places: Sequence[Rect]) -> None:
    for deck, place in zip(DECKS, places, strict=True):
        size = len(s.decks[deck])
        gone = series(map(s.parts.title, s.discards[deck])) or "none"
        p.piece(
            f"deck:{deck}",
            place._replace(fill=CREAM, stroke=palette.LINE),
            f"The {deck} deck holds {size}. Discarded: {gone}.",
            fact=(f"{deck}_deck", 0),
            title=f"{deck.capitalize()} deck",
            rule=RULES[deck],
        )
        y = place.y + place.h / 2
        p.put(f"back:{deck}", art.card_back(deck, place.x + 18, y, 25), size)
        p.add(Text(place.x + 35, y - 8, deck.capitalize(), 13, INK, True, "left"))
        p.add(Text(place.x + 35, y + 8, f"{size} left", 13, MUTED, align="left"))
