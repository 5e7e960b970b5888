"""Which drawing a card has. It goes by the card's name."""

from __future__ import annotations

import re
from functools import lru_cache

from gamekit.scene import sprite, sprite_names

from ..rules.parts import Card

# The cards of the stand-in edition that borrow each drawing
BORROWED = {
    "abbey": ("Cloister", "Chapter House"),
    "architect": ("Master Builder", "Mason"),
    "barn": ("Tithe Barn", "Mill"),
    "barracks": ("Garrison", "Camp"),
    "bastion": ("Keep",),
    "bishop": ("Abbot", "Legate"),
    "catapult": ("Trebuchet", "Siege Tower"),
    "councillor": ("Alderman", "Provost"),
    "drought": ("Famine",),
    "excommunication": ("Interdict",),
    "farmhouse": ("Farm",),
    "fort": ("Outpost", "Watchtower", "Fort II"),
    "great-gathering": ("Grande Ducasse",),
    "great-plague": ("Plague",),
    "heresy": ("Fire",),
    "hospital": ("Almshouse", "Hospice"),
    "journeyman": ("Apprentice", "Foreman", "Peddler"),
    "knight": ("Captain", "Marshal"),
    "lawyer": ("Advocate",),
    "library": ("School", "Scriptorium"),
    "market": ("Fairground",),
    "monk": ("Pilgrim",),
    "normans-attack": ("Norman Raid",),
    "port": ("Wharf", "Flood"),
    "prior": ("Canon", "Archivist"),
    "tax-collector": ("Banker", "Merchant", "Treasurer"),
    "tollbooth": ("Tollhouse",),
}
# For any other card that we have not drawn
BUILDINGS = {"yellow": "guildhall", "white": "saint-brice", "red": "armoury"}
CHARACTERS = {"yellow": "councillor", "white": "priest", "red": "mercenary"}


@lru_cache(maxsize=512)
def drawing_of(card: Card) -> str:
    own = "tournay-" + re.sub(r"\W+", "-", card.printed_name.lower())
    if own in sprite_names("tournay") and sprite(own, 0, 0, 80).h == 60:  # not an emblem
        return own
    return f"tournay-{_fitting(card)}"


def _fitting(card: Card) -> str:
    for drawing, names in BORROWED.items():
        if card.printed_name in names:
            return drawing
    if card.kind == "event":
        return "great-gathering" if card.does("bonus") else "battle-of-cassel"
    if card.kind in ("character", "ability"):
        return CHARACTERS[card.colour]
    return BUILDINGS[card.colour]
