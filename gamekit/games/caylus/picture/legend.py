"""The key to the picture's symbols."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Entry

from ..rules.goods import BUILDERS
from ..text.glossary import GROUPS
from . import art

CUBES = (
    "Food, Wood, Stone, Cloth and Gold, by initial. A black ? is any cube; "
    "a white ? is a plain one, so not gold."
)


def legend() -> Iterator[Entry]:
    for builder, kind in BUILDERS.items():
        text = "Make a residence." if kind == "residence" else f"Build a {kind} tile."
        _, rule = GROUPS[kind]
        yield _symbol(builder.capitalize(), text, rule, art.BUILDERS[kind], art.KINDS[kind])
    yield _symbol("Favour", "A step on the favour table.", "favour.take", "crown", art.FAVOUR)
    yield _symbol("Points", "A number on a shield.", "end.winner", "shield", art.POINTS)
    yield _symbol("Deniers", "A number on a coin.", "general.payments", "circle", art.COIN)
    yield _symbol("Cubes", CUBES, "activate.trade", "square", art.CUBES["food"])


def _symbol(name: str, text: str, rule: str, icon: str, colour: str) -> Entry:
    return Entry("Symbols", name, text, rule, icon=icon, colour=colour)
