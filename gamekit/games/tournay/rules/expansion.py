"""The expansion: decks mixed at random, and the abilities of characters without arrows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from gamekit.core import Dice

from .parts import DECKS, Card, Parts

MIXED = "mixed"  # the option's third choice, beside no and yes
BETTER_WHEN_LOW = ("hire", "ransom")


def to_leave_out(parts: Parts, deck: str) -> int:
    """Half of the cards that the expansion would swap in or out of the deck: three of six."""
    swappable = [card for card in parts.swappable if parts.cards[card].deck == deck]
    return len(swappable) // 2


def leave_out(parts: Parts, among: Iterable[str], dice: Dice, chosen: Sequence[str]) -> list[str]:
    """The cards that mixed decks go without: those already chosen, and others at random."""
    candidates = (Counter(parts.swappable) - Counter(chosen)) & Counter(among)
    shuffled = sorted(candidates.elements())
    dice.shuffle(shuffled)
    left_out = []
    for deck in DECKS:
        given = [card for card in chosen if parts.cards[card].deck == deck]
        others = [card for card in shuffled if parts.cards[card].deck == deck]
        missing = max(0, to_leave_out(parts, deck) - len(given))
        left_out += sorted(given + others[:missing])
    return left_out


def abilities(characters: Iterable[Card], options: Mapping[str, Any]) -> dict[str, int]:
    """What these characters without arrows grant. Of several values the best applies."""
    granted: dict[str, int] = {}
    more_for_gathering = 0
    for character in characters:
        for effect in character.effects:
            value = effect.args[-1]
            if effect.term == "gather_more":
                more_for_gathering += value
                continue
            name = effect.term
            if effect.term == "colour_income":
                name = f"{effect.args[0]} income"
            better = min if name in BETTER_WHEN_LOW else max
            granted[name] = better(value, granted.get(name, value))
    usual = {"hire": options["hire"], "income": options["income"], "hand": options["hand_limit"]}
    values = usual | {"discount": 0, "gather": 0} | granted
    values["gather"] += more_for_gathering
    return values
