"""The glossary with its pictures, and the key to the symbols."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Entry
from gamekit.scene import Picture, kit, sprite

from ..rules.goods import BUILDERS
from ..rules.parts import SPECIALS
from ..rules.state import State
from ..text import glossary
from . import art
from .tiles import drawing_of

CUBES = (
    "Food, Wood, Stone, Cloth and Gold, by initial. A black ? is any cube; "
    "a white ? is a plain one, so not gold."
)


def _symbols(s: State) -> Iterator[Entry]:
    for builder, kind in BUILDERS.items():
        text = "Make a residence." if kind == "residence" else f"Build a {kind} tile."
        _, rule = glossary.GROUPS[kind]
        yield _symbol(builder.capitalize(), text, rule, art.symbol(art.TOOLS[kind]))
    favour = "3 points." if s.options["simple_favours"] else "A step on the favour table."
    yield _symbol("Favour", favour, "favour.take", art.symbol("crown"))
    yield _symbol("Points", "A number on a shield.", "end.winner", kit.shield(3, 0, 0))
    yield _symbol("Deniers", "A number on a coin.", "general.payments", art.denier(2))
    yield _symbol("Cubes", CUBES, "activate.trade", art.cube("food"))


def _symbol(name: str, text: str, rule: str, picture: Picture) -> Entry:
    return Entry("Symbols", name, text, rule, picture=picture, is_key=True)


def illustrated(s: State) -> Iterator[Entry]:
    drawings = {name.capitalize(): f"caylus-{building}" for building, name in SPECIALS.items()}
    drawings |= {tile.name.capitalize(): drawing_of(tile.name) for tile in s.tiles.values()}
    drawings |= {section.name: "caylus-castle" for section in s.parts.sections}
    drawings |= {f"{line.capitalize()} line": "common-crown" for line in s.parts.favours}
    yield from _symbols(s)
    for entry in glossary.entries(s):
        drawing = drawings.get(entry.name)
        yield entry._replace(picture=(sprite(drawing, 0, 0, 60),)) if drawing else entry
