"""The few words that fit on a card. Whoever taps it reads the full text."""

from __future__ import annotations

import re
from functools import lru_cache

from ..rules.parts import DECKS, Card, per_wording
from ..rules.vocabulary import NUMERALS

# Patterns in a card's text, and what is printed instead
SHORTER = (
    (r"If you work a (\w+) building in line, work a (\w+) building in line with a (\w+) citizen",
     r"Work \1 in line: send a \3 to \2 too"),
    (r"If you play a building or character in line that is (.*),",
     r"Play \1, not prestige, in line:"),
    (r"If you play a building in line that is (.*),", r"Play a \1 building in line:"),
    (r"If you work a (\w+) building in line,", r"Work \1 in line:"),
    (r"If you work any building in line,", "Work in line:"),
    (r"If you play (.*) in line,", r"Play \1 in line:"),
    (r"in line: gain ", "in line: +"),
    (r"citizen at work in line", "in line"),
    (r"^A (\w+) building in line may be worked a second time", r"Work \1 in line twice"),
    (r"^Any building in line may be worked a second time", "Work any in line twice"),
    (r"off the top of (a )?", "from "),
    (r"Turn up a card on each level (\w+) deck, and take 2", r"Turn up each level \1; take 2"),
    (r"an event at no cost, and keep its coins", "at no cost; keep the coins"),
    (r"(a )?(\w+) building of a rival, if it is free", r"a rival's free \2 building"),
    (r"(a )?(\w+) building of a rival, if undamaged", r"a rival's intact \2 building"),
    (r"(free|intact) any", r"\1"),
    (r"for each building of one colour from each rival", "per rival building of a colour"),
    (r"each rival who is the richest player", "the richest"),
    (r"ready pair of (\w+) and (\w+) citizens", r"ready \1 + \2 pair"),
    (r" citizen, whichever are more", ""),
    (r"all your lying citizens", "all lying"),
    (r"Set off up to (.*); bad ones spare you", r"Set off \1; you are spared"),
    (r"one of your (\w+) buildings or characters", r"a \1 card"),
    (r"one of your buildings or characters", "any card"),
    (r"one of your (\w+) citizens", r"a \1 citizen"),
    (r"one of your citizens", "any citizen"),
    (r"Most (\w+) citizens \+ cards: gain", r"Most \1 gains"),
    (r"building or (\w+) building", r"or \1 building"),
    (r"set of (\w+) in 3 colours", r"3-colour set of \1"),
    (r"\.$", ""),
)  # fmt: skip


@lru_cache(maxsize=512)
def caption(card: Card) -> str:
    """A ~ is a space where a line must not break."""
    text = card.text
    if card.kind == "prestige":
        text = f"{card.owner_rate} points{per_wording(card.per)}; rivals~{card.others_rate}"
    for pattern, shorter in SHORTER:
        text = re.sub(pattern, shorter, text)
    return text


def abbreviated(words: str) -> str:
    """For a card with little room."""
    return re.sub(r"(\d) deniers?\b", r"\1~d", words)


def aside(card: Card) -> str:
    """What tells it from another card of its name and level, such as "(two cards)"."""
    words = card.name.removeprefix(title(card)).strip()
    return "" if card.id in words else words


def title(card: Card) -> str:
    """Its name, with its level if the name comes in several."""
    if card.name == card.printed_name:
        return card.name
    _, level = DECKS[card.deck]
    return f"{card.printed_name} {NUMERALS[level]}"
