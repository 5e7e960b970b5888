"""The glossary with its pictures, and the key to the symbols."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Entry
from gamekit.scene import Icon, sprite

from ..rules.state import State
from ..text import glossary
from . import art
from .drawings import drawing_of

# name, meaning, rule, picture
SYMBOLS = (
    ("Civil (yellow, Y)", "Cards and citizens.", "citizen.use", art.symbol("civil")),
    ("Clergy (white, W)", "Cards and citizens.", "citizen.use", art.symbol("clergy")),
    ("Military (red, R)", "Cards and citizens.", "citizen.use", art.symbol("military")),
    ("Building", "A citizen works it.", "activate.building", art.symbol("barn", size=30)),
    ("Character", "Reacts to its row and column.", "character.trigger",
     (Icon("up-down-left-right", 0, 0, 20),)),
    ("Ability", "A character that is always on.", "expansion.passive",
     art.symbol("senator", size=30)),
    ("Prestige", "Scores at the owner's / others' rate.", "score.prestige",
     (sprite("common-crown", 0, 0, 22),)),
    ("Town Crier", "The events strike.", "draw.town-crier", art.symbol("crier")),
    ("Damage", "The card does nothing until you gather.", "event.damage", art.symbol("damage")),
    ("Rampart", "An event laid face down: 1 point.", "event.rampart", art.symbol("rampart")),
)  # fmt: skip


def illustrated(s: State) -> Iterator[Entry]:
    for name, text, rule, picture in SYMBOLS:
        if s.options["expansion"] or not rule.startswith("expansion."):
            yield Entry("Symbols", name, text, rule, picture=picture, is_key=True)
    for deck in s.decks:
        for card in s.parts.cards.values():
            if card.deck == deck and card.kind != "crier" and card.id in s.box:
                drawing = sprite(drawing_of(card), 0, 0, 60)
                yield glossary.entry(s, card)._replace(picture=(drawing,))
