"""What every tile, crop, bonus and yield card does, in words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gamekit.core import Entry

from ..rules.parts import BONUSES, CROPS, HEXAGON, KIND_OF
from ..rules.state import State


class Kind(NamedTuple):
    hue: str
    effect: str
    rule: str


TILE_KINDS = {
    "castle": Kind("dark green", "Place a display tile free.", "castle.free"),
    "city": Kind("red", "Take a bonus tile.", "city.bonus"),
    "inn": Kind("blue", "Store a blue hexagon.", "inn.hexagon"),
    "farm": Kind("light green", "1 green per new crop.", "farm.crops"),
    "quarry": Kind("grey", "Gain 1 marble.", "quarry.marble"),
    "village": Kind("orange", "Gain 1 worker.", "village.workers"),
    "monastery": Kind("yellow", "Draw {monastery_cards} cards.", "monastery.cards"),
    "wagon": Kind("beige", "Turn a yield card.", "wagon.yield"),
}
BONUS_RULES = {
    "cards": "draw.count",
    "storage": "bonus.storage",
    "marble": "quarry.marble",
    "worker": "village.workers",
    "yield": "wagon.yield",
}


def what_it_does(s: State, tile: str) -> str:
    if tile == HEXAGON:
        return "It goes on a space of any colour."
    return TILE_KINDS[KIND_OF.get(tile, tile)].effect.format_map(s.options)


def rule_of(tile: str) -> str:
    return "wild.place" if tile == HEXAGON else TILE_KINDS[KIND_OF[tile]].rule


def entries(s: State) -> Iterator[Entry]:
    for kind, (hue, _, rule) in TILE_KINDS.items():
        yield Entry("Tiles", f"{kind.capitalize()} ({hue})", what_it_does(s, kind), rule)
    text = "Stands for a tile of any colour. Pay in the colour of its space."
    yield Entry("Tiles", "Blue hexagon", text, "wild.place")
    for crop in CROPS:
        yield Entry("Crops", crop.capitalize(), "1 green if new to its zone.", "farm.crops")
    for bonus, text in BONUSES.items():
        yield Entry("Bonus tiles", f"{bonus.capitalize()} tile", f"{text}.", BONUS_RULES[bonus])
    for kind, (first, second) in s.parts.colour_bonus.items():
        text = f"{first} green for the first to cover every {kind} space, {second} for the second."
        yield Entry("Colour bonuses", f"{kind.capitalize()} bonus", text, "score.colour")
    for card, gain in s.parts.yields.items():
        text = f"Our deck has {s.parts.yield_cards.count(card)} of these. Yours may differ."
        yield Entry(
            "Yield cards", f"Yield: {gain}", text, "yield.flat", s.parts.yield_sources[card]
        )
