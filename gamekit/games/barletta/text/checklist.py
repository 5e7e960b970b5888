"""The setup of a real table, a task at a time."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Task, Teach, count, series

from ..rules.parts import FRANCE, ITALY
from ..rules.setup import CUBE_SET
from ..rules.state import State

BEFORE = "Before you choose"
CHOOSING_UPGRADES = (
    Teach(
        BEFORE,
        "Each knight gets two upgrades for the whole game, from three decks. A fight upgrade adds "
        "to his total in every fight. Armour takes away damage, but wears down each time.",
        ["knights"],
        ["fight:*", "armour:*"],
    ),
    Teach(
        BEFORE,
        "An initiative upgrade helps you to become the herald, who decides the order of all moves "
        "and fights. If in doubt, take one fight upgrade and one armour.",
        ["knights"],
        ["initiative:*"],
    ),
)
CHOOSING_A_PLACE = Teach(
    BEFORE,
    "A knight attacks only the three hexes in front of him, and is weakest from behind. So start "
    "facing the enemy.",
    ["zones"],
)


def _choosing_a_flag(s: State) -> Teach:
    text = (
        f"An enemy who rides onto your flag costs your team {s.options['flag_cost']} ducats for "
        "each of its knights. So put it where your knights can guard it."
    )
    return Teach(BEFORE, text, ["field"], ["flag:*"])


def _sides(s: State) -> Task:
    text = "A knight's health is how many wounds defeat him."
    if s.options["powers"] == "on":
        text += " Each also has his own power. Both are on his card: read them before you pick one."
    else:
        text += " It is on his card: read it before you pick one."
    choice = [Teach(BEFORE, text, ["knights"], ["sheet:*"])]
    if not s.teams:
        text = "Each take any one knight. Everyone rides alone."
        was = ["Each take any one knight. There are no teams or flags."]
        rule = "mode.individual"
        return Task(rule, text, ["knights"], after="setup.supply", choice=choice, was=was)
    italy = " + ".join(str(s.line_up[seat]) for seat in sorted(s.team(ITALY)))
    france = " + ".join(str(s.line_up[seat]) for seat in sorted(s.team(FRANCE)))
    text = (
        f"Form two sides of {count(s.team_size, 'knight')}, sitting alternately. "
        f"Knights per player: {italy} against {france}."
    )
    return Task("setup.sides", text, ["knights"], after="setup.supply", choice=choice)


def checklist(s: State) -> Iterator[Task]:
    yield _sides(s)
    text = f"Each take a screen and 10 cubes: {series(CUBE_SET)}."
    if s.has_double_rider:
        text += " Two knights share them."
    yield Task("setup.supply", text, ["hand"], lit=["cube:*"])
    text = "For each knight take the figure, intent marker, Move and Feint tokens and a base card."
    pieces = ["Figure", "Intent marker", "Move and Feint tokens", "Base card"]
    yield Task("setup.supply", text, pieces=pieces)
    text = f"Give each {'team' if s.teams else 'player'} {s.full_pool} ducats."
    yield Task("setup.supply", text, ["track"], lit=["pool:*"])
    yield Task(
        "setup.upgrades",
        "Shuffle the three upgrade decks. Twice round from the youngest, draw one card per knight "
        "from a deck of your choice. Put the rest away.",
        ["knights"],
        lit=["fight:*", "initiative:*", "armour:*"],
        choice=CHOOSING_UPGRADES,
    )
    if s.options["powers"] == "on":
        text = "Apply any knight's power that acts during setup."
        yield Task("setup.upgrades", text, ["knights"], lit=["sheet:*"])
    markers = " and the initiative marker on 0" if s.teams else ""
    text = f"Put the round marker on 1{markers}."
    yield Task("setup.tracks", text, ["track"], lit=["round", "marker"])
    if s.teams:
        text = "Each team puts its flag on a part hex of its home edge."
        yield Task("setup.flags", text, ["field"], lit=["flag:*"], choice=[_choosing_a_flag(s)])
    text = "Shuffle the style and tactics decks. Each draw one card from both."
    yield Task("setup.hand", text, ["hand"], lit=["card:*", "deck:*"])
    rows = "your side's two starting rows" if s.teams else "the starting rows, at alternate ends"
    text = f"From the youngest, put your knights in {rows}, facing a hex edge."
    yield Task("setup.deploy", text, ["field"], choice=[CHOOSING_A_PLACE])
