"""What every symbol, card and event does, worded from the component tables."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Entry
from gamekit.scene import palette

from ..picture import card_art as art
from ..rules.parts import DECK_NAMES, Card
from ..rules.state import State

# name, meaning, rule, icon, colour
SYMBOLS = (
    ("Civil (yellow, Y)", "Cards and citizens.", "citizen.use", "wheat-awn", art.FILLS["yellow"]),
    ("Clergy (white, W)", "Cards and citizens.", "citizen.use", "cross", art.EDGES["white"]),
    ("Military (red, R)", "Cards and citizens.", "citizen.use", "shield-halved", art.FILLS["red"]),
    ("Building", "A citizen works it.", "activate.building", "house", palette.MUTED),
    ("Character", "Reacts to its row and column.", "character.trigger",
     "up-down-left-right", palette.MUTED),
    ("Ability", "A character that is always on.", "expansion.passive", "user", palette.MUTED),
    ("Prestige", "Scores at the owner's / others' rate.", "score.prestige", "crown", art.POINTS),
    ("Town Crier", "The events strike.", "draw.town-crier", "bullhorn", art.EVENT),
    ("Damage", "Cannot be worked.", "activate.blocked", "fire", art.DAMAGE),
    ("Rampart", "Stopped one event; 1 point.", "event.rampart", "chess-rook", art.EVENT),
)  # fmt: skip
RULES = {
    "building": "activate.building",
    "character": "character.trigger",
    "ability": "expansion.passive",
    "prestige": "score.prestige",
    "event": "event.strike",
}


def _entry(s: State, card: Card) -> Entry:
    group = "Events" if card.kind == "event" else f"{DECK_NAMES[card.deck]} cards"
    kind = card.kind.capitalize() + ", expansion only" * (card.id not in s.parts.base)
    points = f", {card.points} PP" if card.points else ""
    text = f"{kind}. {art.cost_text(card)}{points}. {art.effect_text(card)}"
    text += f" We could confirm only its {card.known}." if card.known else ""
    return Entry(group[0].upper() + group[1:], card.name, text, RULES[card.kind], card.source)


def glossary(s: State) -> Iterator[Entry]:
    for name, text, rule, icon, colour in SYMBOLS:
        yield Entry("Symbols", name, text, rule, icon=icon, colour=colour)
    for deck in s.decks:
        cards = (card for card in s.parts.cards.values() if card.deck == deck)
        yield from (_entry(s, card) for card in cards if card.kind != "crier")
