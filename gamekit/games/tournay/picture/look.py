"""What a table shows besides the board: each player's holdings, and the parts of a turn."""

from __future__ import annotations

from gamekit.core import Look, Phases, count, is_hidden
from gamekit.scene import Holding, Panel, Picture, Rect, Standing, Text, kit, moved
from gamekit.scene.palette import INK

from ..rules import scoring
from ..rules.hand import Trim
from ..rules.parts import EVENT_DECK
from ..rules.state import State
from ..rules.turn import Turn
from ..rules.vocabulary import COLOURS
from . import art
from .plaza import about_citizens
from .terms import terms

TURN = ("Play a card", "Take one action", "Hand limit")
END = ("Final card", "Scoring")


def initial(s: State, seat: int) -> str:
    return s.names[seat][:1].upper()


def points_now(s: State, seat: int) -> int:
    if s.ending == "scoring":
        return s.points["points"][seat]
    return scoring.standing(s, seat)


def _score(s: State, seat: int) -> Holding:
    points = points_now(s, seat)
    about = f"{s.names[seat]} would have {count(points, 'point')} if the game ended now."
    if s.ending == "scoring":
        about = f"{s.names[seat]} has {count(points, 'point')}."
    shield = kit.shield(points, 0, 0, 28)
    return Holding(f"score:{seat}", "points", points, shield, about, fact=("first", 0))


def purse(s: State, seat: int) -> list[Holding]:
    """Deniers and ramparts."""
    player = s.players[seat]
    holdings = []
    for noun, number, picture, kind in (
        ("denier", player.deniers, art.denier("", size=26), "deniers"),
        (
            "rampart",
            len(player.ramparts),
            art.symbol("rampart", size=26),
            art.card_kind(EVENT_DECK),
        ),
    ):
        name = f"{noun}s"
        about = f"{s.names[seat]} has {count(number, noun)}."
        holdings.append(Holding(f"{name}:{seat}", name, number, picture, about, kind, (name, seat)))
    return holdings


def draw_purse(p: Panel, s: State, seat: int, y: float) -> None:
    """For lessons, which show no holdings."""
    for at, holding in enumerate(purse(s, seat)):
        x = 6 + 106 * at
        text = count(holding.number, holding.name.removesuffix("s"))
        picture = moved(holding.picture, x + 14, y + 15)
        p.put(holding.kind, picture, holding.number)
        p.add(Text(x + 31, y + 15, text, 14, INK, True, "left"))
        p.pieces.append(holding.as_piece(Rect(x, y, 104, 30)))


def _citizens(s: State, seat: int, colour: str) -> Holding:
    return Holding(
        key=f"citizens:{seat}:{colour}",
        name="ready",
        number=s.players[seat].standing[colour],
        picture=art.citizen(colour),
        about=about_citizens(s, seat, colour),
        kind=art.citizen_kind(colour),
        fact=("standing", seat, colour),
        rule="citizen.use",
    )


def standing(s: State, seat: int) -> Standing:
    holdings = [*purse(s, seat), *(_citizens(s, seat, colour) for colour in COLOURS)]
    note = "start player" if seat == s.first and s.round > 0 else ""
    return Standing(
        s.names[seat], art.PLAYERS[seat], initial(s, seat), [_score(s, seat)], holdings, note
    )


def _may_play(s: State) -> bool:
    """Whether the mover can play a card, for all that the viewer knows."""
    if not isinstance(s.asked, Turn) or not s.asked.may_play:
        return False
    is_face_down = any(is_hidden(card) for card in s.players[s.mover].hand)
    return is_face_down or s.asked.can_play(s)


def phases(s: State) -> Phases:
    if s.ending in ("final-cards", "scoring"):
        return Phases(END, int(s.ending == "scoring"))
    if not s.round:
        return Phases(("Setup",))
    if _may_play(s) or s.players[s.mover].playing:
        return Phases(TURN, 0)
    return Phases(TURN, 2 if isinstance(s.asked, Trim) else 1)


def words() -> dict[str, Picture]:
    return {
        **{f"{colour} citizen": art.citizen(colour, size=24) for colour in COLOURS},
        "denier": art.denier(""),
        "Town Crier": art.symbol("crier"),
        "rampart": art.symbol("rampart"),
        "damage token": art.symbol("damage"),
        "grey token": art.grey_token(size=22),
    }


LOOK = Look(
    standing=standing, phases=phases, words=words, terms=terms, cover="tournay-cover", box=art.NIGHT
)
