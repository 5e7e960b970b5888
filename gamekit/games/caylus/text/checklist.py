"""The setup of a real table, a task at a time."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Task, count, series

from ..rules.parts import WORKERS
from ..rules.setup import starting_money, variants
from ..rules.short import SHORT_START, SHORT_TRIGGERS
from ..rules.state import State


def _short_road() -> Iterator[Task]:
    text = "Put the mason, the lawyer and an architect on spaces 9 to 11. Nobody owns them."
    yield Task("setup.road", text, ["road"], lit=["at:9", "at:10", "at:11"])
    text = f"Put the bailiff (tall) and the provost (flat) on space {SHORT_START}."
    yield Task("setup.road", text, ["road"], lit=["bailiff", "provost"])
    text = f"Mark spaces {series(SHORT_TRIGGERS)} with coins: the three sections are scored there."
    lit = [f"at:{space}" for space in SHORT_TRIGGERS]
    yield Task("score.trigger", text, ["road"], lit=lit, after="setup.road")


def checklist(s: State) -> Iterator[Task]:
    players = len(s.players)
    text = "Shuffle the 6 pink tiles onto the first 6 spaces after the bridge."
    yield Task("setup.road", text, ["road"], lit=["at:[1-6]"])
    if s.options["short"]:
        yield from _short_road()
    else:
        text = "Put the bailiff (tall) and the provost (flat) on the last of those tiles."
        yield Task("setup.road", text, ["road"], lit=["at:6", "bailiff", "provost"])
    text = "Lay out the brown, grey, green and blue tiles face up, by colour."
    tiles = ["Wood tiles", "Stone tiles", "Residences", "Prestige tiles"]
    yield Task("setup.road", text, pieces=tiles)
    for rule, text in variants(s):
        yield Task(rule, text, ["castle" if rule == "variant.simple-favours" else "stone"])
    text = "Put the cubes and the coins within everyone's reach."
    goods = ["Food", "Wood", "Stone", "Cloth", "Gold", "Coins of 1 denier"]
    yield Task("general.supply", text, pieces=goods)
    yield Task(
        "setup.pieces",
        f"Give each of the {players} players the {WORKERS} workers, the houses and the 7 markers "
        "of a colour, with 2 food (pink) and 1 wood (brown).",
        pieces=["Workers", "Houses", "Markers", "Food", "Wood"],
    )
    if s.options["short"]:
        text = "Each also take 3 stone, 2 cloth and 2 gold."
        yield Task("setup.pieces", text, pieces=["Stone", "Cloth", "Gold"])
    if s.options["simple_favours"]:
        text = "Each put a marker on 0 of the score track, and keep one by the bridge."
        yield Task("setup.pieces", text, ["town"], lit=["bridge"])
    else:
        text = (
            "Each put a marker on 0 of the score track, one left of each favour line, "
            "and keep one by the bridge."
        )
        yield Task("setup.pieces", text, ["favours"])
    text = "Draw one marker of each player at random onto the turn order track."
    yield Task("setup.order", text, ["players"], lit=["order:*"], after="setup.pieces")
    text = f"In turn order, take {series(starting_money(players))} deniers."
    yield Task("setup.money", text, ["players"], lit=["deniers:*"], after="setup.pieces")
    if players == 2:
        text = "With two players the stables are closed: swap order each turn."
        yield Task("two.order", text, ["town"], lit=["at:stables"])
    text = f"Start turn 1 with income: {count(s.options['income'], 'more denier')} each."
    yield Task("income.first-turn", text, ["players"], lit=["deniers:*"], after="income.collect")
