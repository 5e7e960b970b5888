"""What every tile, crop, bonus and yield card does, in words."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Entry
from gamekit.scene import palette

from ..picture.art import BONUS_ICONS, CROP_ICONS, JOKER, LOOK, colour
from ..rules.parts import BONUSES
from ..rules.state import State


def entries(s: State) -> Iterator[Entry]:
    for kind, (fill, icon, hue, effect, rule) in LOOK.items():
        yield Entry("Tiles", f"{kind.capitalize()} ({hue})", effect, rule, icon=icon, colour=fill)
    text = "Stands for a tile of any colour. Pay in the colour of its space."
    yield Entry("Tiles", "Blue hexagon", text, "wild.place", icon="star", colour=JOKER)
    for crop, icon in CROP_ICONS.items():
        text = "1 green if new to its zone."
        yield Entry(
            "Crops", crop.capitalize(), text, "farm.crops", icon=icon, colour=colour("farm")
        )
    rules = ("draw.count", "bonus.storage", "quarry.marble", "village.workers", "wagon.yield")
    for (bonus, text), rule in zip(BONUSES.items(), rules, strict=True):
        title = f"{bonus.capitalize()} tile"
        icon = BONUS_ICONS[bonus]
        yield Entry("Bonus tiles", title, f"{text}.", rule, icon=icon, colour=palette.BROWN)
    for kind, (first, second) in s.parts.colour_bonus.items():
        text = f"{first} green for the first to cover every {kind} space, {second} for the second."
        yield Entry("Colour bonuses", f"{kind.capitalize()} bonus", text, "score.colour")
    for card, gain in s.parts.yields.items():
        text = f"Our deck has {s.parts.yield_cards.count(card)} of these. Yours may differ."
        yield Entry(
            "Yield cards", f"Yield: {gain}", text, "yield.flat", s.parts.yield_sources[card]
        )
