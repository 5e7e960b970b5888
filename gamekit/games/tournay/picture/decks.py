"""The nine decks, and the citizens who are still to be recruited."""

from __future__ import annotations

from gamekit.core import count
from gamekit.scene import Panel, Rect, Text
from gamekit.scene.palette import CREAM

from ..rules.parts import DECK_FACTS, DECK_NAMES, DECKS, deck_of
from ..rules.state import State
from ..rules.vocabulary import COLOURS
from ..text.cards import about
from . import art, faces

FELT = "#2f5d55"
BAR = 22  # under a deck
GAP = 6


def draw_level(p: Panel, s: State, level: int, row: Rect) -> None:
    """The three decks of a level. Their bars hang below the row."""
    width = (row.w - 2 * GAP) / len(COLOURS)
    for at, colour in enumerate(COLOURS):
        area = Rect(row.x + at * (width + GAP), row.y, width, row.h, radius=7)
        _draw_deck(p, s, deck_of(colour, level), area)


def _draw_deck(p: Panel, s: State, deck: str, area: Rect) -> None:
    colour, level = DECKS[deck]
    name = DECK_NAMES[deck]
    size = len(s.decks[deck])
    crier = "Its Town Crier is out." if deck in s.criers else "Its Town Crier is still in it."
    price = count(level, f"{colour} citizen")
    text = f"The {name} deck has {count(size, 'card')} face down. A draw takes {price}. {crier}"
    title = f"The {name} deck"
    next_cards = (DECK_FACTS[deck], 0)
    bar = Rect(area.x, area.y + area.h + 3, area.w, BAR - 3)
    p.piece(f"pile:{deck}", bar, text, fact=next_cards, title=title, rule="draw.choice")
    if size:
        p.put(art.card_kind(deck), faces.back(deck, area), size, drawn=deck in s.face_up)
    if deck in s.face_up:
        card = s.card(s.face_up[deck])
        fact = ("face_up", 0, [other for other in DECKS if other in s.face_up].index(deck))
        faces.lay(p, f"deck:{deck}", card, area, f"Face up: {about(card)}", fact=fact)
    else:
        p.piece(f"deck:{deck}", area, text, fact=next_cards, title=title, rule="draw.cost")
    if not size and deck not in s.face_up:
        p.add(area._replace(stroke="#7fa39b", dashed=True))
    y = bar.y + bar.h / 2 + 1
    left = count(size, "card")
    if deck in s.face_up:
        left = f"{name.split()[1]} · {size} more"
    p.add(Text(area.x + area.w / 2, y, left, 13, CREAM))
    if deck in s.criers:
        badge = Rect(area.x, y - 9, 18, 18)
        p.put("crier", art.symbol("crier", area.x + 8, y, 17))
        p.piece(
            f"crier:{deck}",
            badge,
            text,
            fact=("criers", 0),
            quiet=True,
            title="Town Crier",
            rule="draw.town-crier",
        )


def draw_supply(p: Panel, s: State, row: Rect) -> None:
    y = row.y + row.h / 2
    p.add(Text(row.x + 4, y, "To recruit", 13, CREAM, True, "left"))
    width = (row.w - 76) / len(COLOURS)
    for at, colour in enumerate(COLOURS):
        x = row.x + 76 + at * width
        left = s.supply[colour]
        text = f"The supply holds {count(left, f'{colour} citizen')}."
        p.put(art.citizen_kind(colour), art.citizen(colour, x + 20, y), left)
        p.add(Text(x + 38, y, f"× {left}", 15, CREAM, True, "left"))
        p.piece(f"supply:{colour}", Rect(x, row.y, width - 6, row.h), text, title="Supply")
