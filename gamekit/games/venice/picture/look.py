"""What a table shows besides the board: each player's holdings, and the parts of a turn."""

from __future__ import annotations

from gamekit.core import Look, Phases, count
from gamekit.scene import Holding, Picture, Standing, kit

from ..rules.missions import Deliver, Slot
from ..rules.state import State
from ..rules.vocabulary import CUBES
from . import art
from .terms import terms

SETUP = ("Missions", "Gondolas")
TURN = ("Card and pilot", "Move", "Mission", "Building")


def _note(s: State, seat: int) -> str:
    if seat in s.arrested:
        return "arrested"
    if s.admiral == seat:
        return "has both figures" if s.da_vinci == seat else "has the Admiral"
    if s.da_vinci == seat:
        return "has Da Vinci"
    return "first player" if seat == s.first else ""


def standing(s: State, seat: int) -> Standing:
    name = s.names[seat]
    player = s.players[seat]

    def holding(track: str, fact: str, number: int, has: str, rule: str) -> Holding:
        picture = art.sign(track, 25)
        about = f"{name} {has}."
        return Holding(f"{track}:{seat}", fact, number, picture, about, track, (fact, seat), rule)

    points = s.points["points"][seat]
    score = holding("vp", "points", points, f"has {points} VP", "score.winner")
    score = score._replace(picture=kit.shield(points, 0, 0, 28), kind="")
    if seat in s.arrested:
        score = score._replace(about=f"{score.about} {name} is arrested.")
    coins = f"has {count(player.coins, 'coin')}"
    scrolls = f"has {count(player.scrolls, 'scroll')}, and may keep {s.numbers.most_scrolls}"
    intrigue = f"has {player.intrigue} intrigue"
    council = f"is on council space {player.council}"
    holdings = [
        holding("coin", "coins", player.coins, coins, "move.cost"),
        holding("intrigue", "intrigue", player.intrigue, intrigue, "score.arrest"),
        holding("scroll", "scrolls", player.scrolls, scrolls, "meet.pass"),
        holding("council", "council", player.council, council, "score.council"),
    ]
    return Standing(name, art.COLOURS[seat], art.INITIALS[seat], [score], holdings, _note(s, seat))


def phases(s: State) -> Phases:
    if not s.round:
        have_coins = any(player.coins for player in s.players)
        return Phases(SETUP, SETUP.index("Gondolas" if have_coins else "Missions"))
    if not s.route.boat:
        now = "Card and pilot"
    elif s.route.boat not in s.moored or len(s.route.places) == 1:
        now = "Move"
    elif isinstance(s.asked, Deliver | Slot):
        now = "Mission"
    else:
        now = "Building"
    return Phases(TURN, TURN.index(now))


def words() -> dict[str, Picture]:
    named = (
        *CUBES,
        "coin",
        "scroll",
        "intrigue",
        "contraption",
        "admiral",
        "gondolier",
        "smuggler",
    )
    return {name: art.sign(name) for name in named} | {"Da Vinci": art.sign("da-vinci")}


LOOK = Look(
    standing=standing, phases=phases, words=words, terms=terms, cover="venice-cover", box="#7c2d45"
)
