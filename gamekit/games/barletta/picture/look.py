"""What a table shows besides the board: each player's cubes, and the phases of a round."""

from __future__ import annotations

from gamekit.core import Look, Phases
from gamekit.scene import Holding, Picture, Standing, Text, kit, palette

from ..rules.cards import Draw, cube_key
from ..rules.cleanup import ReturnFlag
from ..rules.declaring import Plan, Point
from ..rules.fight import PickAttacker, PickTarget
from ..rules.herald import ChooseHerald
from ..rules.parts import CUBES
from ..rules.setup import ChooseKnight, Face, HomeFlag, Upgrade
from ..rules.state import State
from ..rules.tactics import PlayTactic
from . import art
from .fight_sheet import about_cubes
from .terms import terms
from .tracks import about_pool

SETUP = ("Knights", "Upgrades", "Flags", "Cards", "Deploy")
SETUP_STEP: dict[type, str] = {
    ChooseKnight: "Knights",
    Upgrade: "Upgrades",
    HomeFlag: "Flags",
    Draw: "Cards",
}
PHASES = ("Draw", "Herald", "Declare", "Move", "Lull", "Fight", "Clean up")
PHASE_OF: dict[type, str] = {
    Draw: "Draw",
    ChooseHerald: "Herald",
    Point: "Declare",
    Plan: "Declare",
    PlayTactic: "Lull",
    PickAttacker: "Fight",
    PickTarget: "Fight",
    ReturnFlag: "Clean up",
}
# By the first word of a rule's id
PHASE_OF_RULE = {
    "round": "Draw",
    "herald": "Herald",
    "declare": "Declare",
    "fight": "Fight",
    "cleanup": "Clean up",
}


def team_health(s: State, side: int) -> int:
    return sum(knight.life for knight in s.knights.values() if knight.side == side)


def _scores(s: State, seat: int) -> list[Holding]:
    """A side's health and its pool, which together decide a game that goes the distance."""
    side = s.players[seat].side
    name = s.sides[side]
    life = team_health(s, side)
    heart = (*art.sign("health", size=31), Text(0, -1, str(life), 14, palette.WHITE, True))
    about = f"{name}'s knights have {life} health in all."
    is_shared = sum(knight.side == side for knight in s.knights.values()) > 1
    called = "team health" if is_shared else "health"
    if is_shared:  # a second heart, behind the first
        heart = (*art.sign("health", 7, -5, 24), *heart)
    pool = s.pools[side]
    coin = kit.coin(pool, 0, 0, 29)
    rule = "end.survival"
    return [
        Holding(f"health:{seat}", called, life, heart, about, rule=rule),
        Holding(
            f"pool:{side}", "ducats", pool, coin, about_pool(s, side), "", ("pools", 0, name), rule
        ),
    ]


def standing(s: State, seat: int) -> Standing:
    cubes = []
    for colour in CUBES:
        key = cube_key(seat, colour)
        spare = s.players[seat].spare(colour)
        about = about_cubes(s, seat, colour)
        fact = ("cubes", seat, colour)
        cubes.append(Holding(key, colour, spare, art.cube(colour), about, key, fact, "fight.bid"))
    side = s.players[seat].side
    notes = [s.sides[side] if s.teams else "", "herald" if s.herald == seat else ""]
    note = ", ".join(filter(None, notes))
    scores = _scores(s, seat)
    merit = (s.standing(side), sum(score.number for score in scores))  # knights count first
    return Standing(
        s.names[seat], art.COLOURS[seat], art.INITIALS[seat], scores, cubes, note, merit
    )


def _phase(s: State) -> str:
    """Between two decisions, the latest event tells."""
    if s.fight:
        return "Fight"
    if s.asked:
        return PHASE_OF.get(type(s.asked), "Move")
    section = s.events[-1].rule.partition(".")[0] if s.events else ""
    return PHASE_OF_RULE.get(section, "Move")


def phases(s: State) -> Phases:
    if (
        s.round
        and all(knight.cell or knight.out for knight in s.knights.values())
        and not isinstance(s.asked, Face)
    ):
        return Phases(PHASES, PHASES.index(_phase(s)))
    so_far = "Deploy" if s.round else "Knights"
    return Phases(SETUP, SETUP.index(SETUP_STEP.get(type(s.asked), so_far)))


def words() -> dict[str, Picture]:
    signs = {word: art.sign(word) for word in ("ducat", "herald", "armour", "health")}
    return signs | {colour: art.cube(colour, size=20) for colour in CUBES}


LOOK = Look(
    standing=standing,
    phases=phases,
    words=words,
    terms=terms,
    cover="barletta-cover",
    box="#5e2320",
)
