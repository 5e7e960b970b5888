"""What every tile and building does, in words."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from gamekit.core import Entry, count, series

from ..rules.goods import Effect
from ..rules.parts import SPECIALS, Section, Tile
from ..rules.state import State

SPECIAL_EFFECTS = {
    "gate": "After everyone has passed, move this worker to any open place, free.",
    "trading-post": "Gain 3 deniers.",
    "guild": "Move the provost up to 3 spaces, free.",
    "joust": "You may pay 1 denier and 1 cloth for a favour.",
    "stables": "Move to the front of the turn order. Closed with two players.",
    "inn": "From next turn, your workers cost 1 denier each.",
}
GROUPS = {
    "neutral": ("Neutral tiles (pink)", "activate.order"),
    "fixed": ("Printed on the road", "activate.order"),
    "wood": ("Wood tiles (brown)", "build.craft"),
    "stone": ("Stone tiles (grey)", "build.craft"),
    "residence": ("Residences (green)", "lawyer.convert"),
    "prestige": ("Prestige tiles (blue)", "build.prestige"),
}
KINDS = {
    "neutral": "It is a pink tile.",
    "fixed": "It is printed on the road.",
    "wood": "It is a wood tile.",
    "stone": "It is a stone tile.",
    "prestige": "It is a prestige tile.",
}


def what_it_does(tile: Tile, cost: bool = False) -> str:
    words = []
    if cost and tile.cost:
        favours = f" and {count(tile.favours, 'favour')}" if tile.favours else ""
        words.append(f"Costs {series(tile.cost)}, for {count(tile.points, 'point')}{favours}.")
    words.append(f"A worker may {tile.effect}." if tile.takes_workers else "It takes no worker.")
    if tile.effect.produces:
        words[-1] = f"A worker must {tile.effect}."
    if tile.bonus.offers:
        words.append(f"After a rival's worker, the owner gets to {tile.bonus}.")
    if tile.income:
        words.append(f"It adds {count(tile.income, 'denier')} to its owner's income.")
    if tile.kind in KINDS:
        words.append(KINDS[tile.kind])
    return " ".join(words)


@lru_cache(maxsize=256)
def describe(tile: Tile, cost: bool = False) -> str:
    return f"{tile.name.capitalize()}. {what_it_does(tile, cost)}"


@lru_cache(maxsize=64)
def describe_favour(line: str, column: int, effect: Effect) -> str:
    return f"{line.capitalize()} line, column {column}: {effect}."


@lru_cache(maxsize=16)
def scoring_of(section: Section) -> str:
    favours = (f"{count(n, 'favour')} for {houses}+" for n, houses in enumerate(section.favours, 1))
    return (
        f"{section.places} places, at {count(section.points, 'point')} a batch. Scored when full "
        f"or when the bailiff reaches {section.trigger}: −{section.penalty} with no house, "
        f"{series(favours)} houses."
    )


def rule_of_special(building: str) -> str:
    return "special.inn-enter" if building == "inn" else f"special.{building}"


def entries(s: State) -> Iterator[Entry]:
    for building, text in SPECIAL_EFFECTS.items():
        rule = rule_of_special(building)
        yield Entry("Special buildings", SPECIALS[building].capitalize(), text, rule)
    for tile in s.tiles.values():
        group, rule = GROUPS[tile.kind]
        yield Entry(group, tile.name.capitalize(), what_it_does(tile, cost=True), rule, tile.source)
    for section in s.parts.sections:
        yield Entry("The castle", section.name, scoring_of(section), "score.table")
    if not s.options["simple_favours"]:
        yield from _favour_lines(s)


def _favour_lines(s: State) -> Iterator[Entry]:
    for line, effects in s.parts.favours.items():
        text = " ".join(f"{column}: {effect}." for column, effect in enumerate(effects, 1))
        yield Entry("Favour table", f"{line.capitalize()} line", text, "favour.effect")
