"""The glossary with its pictures."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Entry
from gamekit.scene import Picture, sprite

from ..rules.parts import CUBES
from ..rules.state import State
from ..text import glossary
from . import art, cards

SYMBOLS = {
    "Fight upgrade": "fight",
    "Initiative upgrade": "initiative",
    "Armour": "armour",
    "Action token": "token",
    "Block": "block",
    "Herald": "herald",
}


def _pictures(s: State) -> dict[tuple[str, str], Picture]:
    """By an entry's group and name."""
    parts = s.parts
    pictures: dict[tuple[str, str], Picture] = {}
    pictures["Symbols", "Flag"] = (sprite("barletta-flag", 0, 0, 26, art.COLOURS[0]),)
    for name, sign in SYMBOLS.items():
        pictures["Symbols", name] = art.sign(sign, size=28)
    for colour in CUBES:
        pictures["Cubes", f"{colour.capitalize()} cube"] = art.cube(colour, size=28)
    for card, style in parts.styles.items():
        pictures["Style cards", style.name] = cards.face(parts, card, 80)
    for tactic in parts.tactics.values():
        pictures["Tactics cards", tactic.name] = (
            sprite(f"barletta-tactic-{tactic.effect}", 0, 0, 48),
        )
    for name, hero in parts.heroes.items():
        pictures["Knights", hero.name] = art.rider(name, art.COLOURS[hero.side], 0, 0, 60)
    return pictures


def illustrated(s: State) -> Iterator[Entry]:
    pictures = _pictures(s)
    for entry in glossary.entries(s):
        picture = pictures[entry.group, entry.name]
        yield entry._replace(picture=picture, is_key=entry.group == "Symbols")
