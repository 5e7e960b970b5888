"""What a table shows besides the board: each player's holdings, and the parts of a turn."""

from __future__ import annotations

from gamekit.core import Look, Phases, count
from gamekit.scene import Holding, Picture, Standing, sprite

from ..rules.effects import ChooseBonus
from ..rules.parts import HEXAGON, KINDS
from ..rules.paying import Pay
from ..rules.placing import ChooseSpace, FreeTile
from ..rules.setup import StartCastle
from ..rules.state import State
from ..rules.turn import SpendMarble
from . import art
from .rounds import about_stacks, stack_sizes
from .terms import terms

SETUP = ("Lay three boards", "Start castle", "Bonus tile")
TURN = ("Action", "Space", "Pay", "Effect", "Marble")
PHASE_OF: dict[type, str] = {
    ChooseSpace: "Space",
    Pay: "Pay",
    FreeTile: "Effect",
    ChooseBonus: "Effect",
    SpendMarble: "Marble",
}


def _score(s: State, seat: int, track: str) -> Holding:
    points = s.points[track][seat]
    about = f"{s.names[seat]} has {points} {track} points. "
    about += "Green is added to red at each scoring, and most red wins."
    picture = art.points(track, points, 0, 0)
    key = f"{track}:{seat}"
    return Holding(key, track, points, picture, about, "", (track, seat), "round.score")


def standing(s: State, seat: int) -> Standing:
    player = s.players[seat]

    def held(fact: str, name: str, number: int, picture: Picture, about: str, rule: str) -> Holding:
        return Holding(f"{fact}:{seat}", name, number, picture, about, "", (fact, seat), rule)

    about = f"{count(player.workers, 'worker')}. Each pays half a tile."
    workers = held("workers", "workers", player.workers, art.worker(), about, "pay.worker")
    about = f"{player.marble} marble. Each buys an extra action."
    marble = held("marble", "marble", player.marble, art.marble(), about, "marble.extra")
    about = f"{count(len(player.hand), 'card')} in hand."
    back = (sprite("common-card", 0, 0, 26),)
    cards = held("hand", "cards", len(player.hand), back, about, "draw.count")
    if "?" in player.hand:
        cards = cards._replace(kind="card")  # cards that are seen glide one by one
    left = stack_sizes(s, seat)[s.round - 1]
    tile = (sprite("tuscany-tile", 0, 0, 26, art.PLAYERS[seat]),)
    about = about_stacks(s, seat)
    stack = held("stacks", f"in stack {s.round}", left, tile, about, "round.trigger")
    return Standing(
        s.names[seat],
        art.PLAYERS[seat],
        art.INITIALS[seat],
        [_score(s, seat, track) for track in art.TRACKS],
        [workers._replace(kind="worker"), marble._replace(kind="marble"), cards, stack],
        "starts" if s.revealed and seat == s.first else "",
        merit=(sum(s.points[track][seat] for track in art.TRACKS),),  # as at the next scoring
    )


def phases(s: State) -> Phases:
    asked = s.asked
    if not s.revealed:
        return Phases(SETUP, 1 if isinstance(asked, StartCastle) else 0)
    if isinstance(asked, ChooseBonus) and asked.why == "setup.bonus":
        return Phases(SETUP, 2)
    return Phases(TURN, TURN.index(PHASE_OF.get(type(asked), "Action")))


def words() -> dict[str, Picture]:
    tiles = {kind: art.tile(kind, 0, 0, 12) for kind in KINDS if kind != "farm"}
    return {
        **tiles,
        "farm": art.tile("farm-olives", 0, 0, 12),
        "blue hexagon": art.tile(HEXAGON, 0, 0, 12),
        "worker": art.worker(20),
        "marble": art.marble(20),
    }


LOOK = Look(
    standing=standing, phases=phases, words=words, terms=terms, cover="tuscany-cover", box="#2d6a45"
)
