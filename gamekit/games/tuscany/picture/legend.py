"""The glossary with its pictures."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Entry
from gamekit.scene import Picture, Rect, sprite

from ..rules.parts import BONUSES, CROPS, HEXAGON, KINDS
from ..rules.state import State
from ..text import glossary
from . import art


def _key() -> dict[str, Picture]:
    """By the first word of an entry's name."""
    tiles = {kind: kind for kind in KINDS} | {"farm": "farm-olives-grapes", "blue": HEXAGON}
    tiles |= {crop: f"farm-{crop}" for crop in CROPS}
    pictures = {word: art.tile(tile, 0, 0, 26) for word, tile in tiles.items()}
    return pictures | {bonus: art.bonus(bonus, 0, 0, 44) for bonus in BONUSES}


def illustrated(s: State) -> Iterator[Entry]:
    key = _key()
    for entry in glossary.entries(s):
        word = entry.name.split()[0].lower()
        if entry.group == "Yield cards":
            yield entry._replace(picture=(sprite("tuscany-yield-back", 0, 0, 32),))
        elif entry.group == "Colour bonuses":
            square = Rect(-20, -20, 40, 40, art.COLOURS[word])
            yield entry._replace(picture=(square, *art.mark(word, 0, 0, 28)))
        else:
            yield entry._replace(picture=key[word], is_key=True)
