"""The glossary with its pictures."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Entry
from gamekit.scene import Picture, sprite

from ..rules.state import State
from ..text import glossary
from . import art


def _pictures(s: State) -> dict[tuple[str, str], Picture]:
    """By an entry's group and name."""
    pictures = {}
    for group, rows in (("The expansion", glossary.EXPANSION), ("Symbols", glossary.SYMBOLS)):
        for sign, name, _, _ in rows:
            pictures[group, name] = art.sign(sign, 24)
    drawings = {}
    for place in s.parts.places.values():
        group, _ = glossary.GROUPS[place.kind]
        drawings[group, place.name] = art.drawing_of(place.id)
    for mission in s.parts.missions.values():
        drawings["Missions", mission.name] = art.drawing_of(mission.to)
    for card, influence in s.parts.influence.items():
        drawings["Influence cards", influence.name] = art.drawing_of(card, "common-card")
    for number in s.parts.doge:
        drawings["The Doge's cards", f"Doge card {number}"] = "venice-doge"
    for entry, drawing in drawings.items():
        pictures[entry] = (sprite(drawing, 0, 0, 60),)
    return pictures


def illustrated(s: State) -> Iterator[Entry]:
    pictures = _pictures(s)
    for entry in glossary.entries(s):
        yield entry._replace(picture=pictures.get((entry.group, entry.name), ()))
