"""What every card and event does, worded from the component tables."""

from __future__ import annotations

from gamekit.core import Entry, count, series

from ..rules.parts import DECK_NAMES, Card
from ..rules.state import State
from ..rules.working import COPIERS
from .cards import cost_text, effect_text

RULES = {
    "building": "activate.building",
    "character": "character.trigger",
    "ability": "expansion.passive",
    "prestige": "score.prestige",
    "event": "event.strike",
}
# What a card's few words leave unsaid, by the term of its effect
SMALL_PRINT = {
    "take": "A face-up card comes first, and you turn none up. A short deck gives what it has.",
    "reveal": (
        "A Town Crier strikes at once. By our ruling, go yellow, white, red: a card that is "
        "already face up serves, and the third stays face up. "
        "The printed Abbey I shows level II by mistake."
    ),
    "fight": "The event must have a coin, which goes to the bank.",
    "plunder": "The event must have a coin.",
    "incite": "Each of them first gets a coin, if it has room.",
    "damage": "As we read it, you pick one free building of each rival.",
    "guard": "It blocks only while it is occupied, and never against a Ballista.",
    "levy": "You name one colour for all of them. By our ruling, a rival who is short gives all.",
    "fine": (
        "If you alone are the richest, nobody pays. "
        "By our ruling, compare after any hiring, and a rival who is short gives all."
    ),
    "wake_all": "Those on buildings stay there. By our ruling, this is not gathering.",
    "work": (
        "This is part of the same action. "
        "By our ruling, that citizen may be hired, and your own keeps its colour."
    ),
    "on_pair": "As we read it, he counts them and grey tokens on red buildings, until you gather.",
}


def entry(s: State, card: Card) -> Entry:
    group = "Events" if card.kind == "event" else f"{DECK_NAMES[card.deck]} cards"
    kind = card.kind.capitalize()
    if card.id not in s.parts.base:
        kind += ", expansion only"
    points = f", {count(card.points, 'point')}" if card.points else ""
    text = f"{kind}. {cost_text(card)}{points}. {effect_text(card)}"
    if card.known:
        text += f" We could confirm only its {card.known}."
    for effect in (*card.effects, *card.deeds):
        if effect.term in SMALL_PRINT and SMALL_PRINT[effect.term] not in text:
            text += f" {SMALL_PRINT[effect.term]}"
    if namesakes := _namesakes(s, card):
        text += f" Not to be confused with {series(namesakes, 'or')}."
    return Entry(group[0].upper() + group[1:], card.name, text, rule_of(card), card.source)


def _namesakes(s: State, card: Card) -> list[str]:
    in_play = [other for other in s.parts.cards.values() if other.id in s.box]
    others = [other for other in in_play if other is not card]
    return [other.name for other in others if other.printed_name == card.printed_name]


def rule_of(card: Card) -> str:
    if card.does(*COPIERS):
        return "activate.copy"
    if card.does("twice"):
        return "activate.twice"
    if card.does("ravage"):
        return "event.damage"
    return RULES[card.kind]
