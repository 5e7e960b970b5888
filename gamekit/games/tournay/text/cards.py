"""A card in full sentences, for the glossary and for whoever taps it."""

from __future__ import annotations

from functools import lru_cache

from gamekit.core import count

from ..rules.parts import DECK_NAMES, Card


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
        costs.append(count(card.cost, "denier"))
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
    points = f", {count(card.points, 'point')}" if card.points else ""
    return f"{card.name}, {what}. {cost_text(card)}{points}. {effect_text(card)}{provenance(card)}"
