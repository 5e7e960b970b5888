"""What a table shows besides the board: each player's holdings, and the phases of a turn."""

from __future__ import annotations

from functools import cache

from gamekit.core import Look, Phases, count
from gamekit.scene import Holding, Picture, Standing, kit, sprite

from ..rules.goods import CUBES, Amount
from ..rules.state import State
from . import art
from .terms import terms

ORDINALS = ("1st", "2nd", "3rd", "4th", "5th")
PHASES = {
    "income": "Income",
    "place": "Workers",
    "special": "Specials",
    "provost": "Provost",
    "road": "Road",
    "castle": "Castle",
    "bailiff": "Bailiff",
}


@cache
def _good(name: str) -> Picture:
    return art.denier("", 26) if name == "deniers" else art.cube(name, 24)


def _note(s: State, seat: int) -> str:
    if seat in s.bridge and s.phase in ("place", "special", "provost"):
        return f"passed {ORDINALS[s.bridge.index(seat)]}"
    return f"{ORDINALS[s.order.index(seat)]} to play" if seat in s.order else ""


def standing(s: State, seat: int) -> Standing:
    name = s.names[seat]
    player = s.players[seat]

    def holding(what: str, number: int, picture: Picture, kind: str) -> Holding:
        about = f"{name} has {Amount(number, what)}."
        return Holding(f"{what}:{seat}", what, number, picture, about, kind, (what, seat))

    points = s.points["points"][seat]
    score = holding("points", points, kit.shield(points, 0, 0, 28), "")
    goods = [holding(good, player.goods[good], _good(good), good) for good in ("deniers", *CUBES)]
    workers = holding("workers", player.workers, art.worker(seat, 0, 0, 28), f"worker:{seat}")
    about = f"{name} has {count(player.workers, 'worker')} in hand."
    workers = workers._replace(about=about, fact=("workers", 0))
    colour = art.COLOURS[seat]
    return Standing(name, colour, art.INITIALS[seat], [score], [*goods, workers], _note(s, seat))


def phases(s: State) -> Phases:
    return Phases(list(PHASES.values()), list(PHASES).index(s.phase))


def words() -> dict[str, Picture]:
    return {
        **{cube: art.cube(cube) for cube in CUBES},
        "denier": art.denier(""),
        "favour": art.symbol("crown"),
        "provost": (sprite("caylus-provost", 0, 0, 20),),
        "bailiff": (sprite("caylus-bailiff", 0, 0, 20),),
    }


LOOK = Look(
    standing=standing, phases=phases, words=words, terms=terms, cover="caylus-cover", box="#24508f"
)
