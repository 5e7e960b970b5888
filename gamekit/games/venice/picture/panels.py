"""The table as panels, and after them those that only lessons show."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from gamekit.scene import WIDTH, Panel, holdings_panel
from gamekit.scene.panel import OffTable

from ..rules.state import State
from . import lesson_panels, seat_panels
from .automated import automated
from .canals import ROW_NAMES, canals, quarter, row_of_quarter
from .close_up import building
from .council import council
from .expansion import workshop
from .look import standing
from .seat_panels import SIDE_WIDTH

STAIRS = {1: 130, 2: 130, 3: 130, 4: 60, 5: 44}  # what a laptop's column has left, by players
CROWD = 5  # players


def picture(s: State, seat: int | None, wide: bool) -> list[Panel | Callable[[], Panel]]:
    to_move = s.asked.seat if s.asked else s.mover
    me = to_move if seat is None else seat
    whose = "Your" if seat is not None else f"{s.names[me]}'s"
    rivals = s.clockwise(me)[1:]
    is_tight = wide and len(s.players) == CROWD
    panels: list[Panel | Callable[[], Panel]] = [
        canals(s, me, wide),
        OffTable(_players, s),
        seat_panels.hand(s, me, f"{whose} gondolas and cards", wide),
        *(seat_panels.rival(s, rival, is_tight) for rival in rivals),
        *_beside(s, wide),
        partial(quarter, s, me),
        *(partial(row_of_quarter, s, me, name) for name in ROW_NAMES),
        partial(building, s, me),
        partial(lesson_panels.board, s, me, "player", f"{whose} board"),
        partial(lesson_panels.held_cards, s, me, f"{whose} cards"),
        partial(lesson_panels.cargo, s, me, f"{whose} gondolas"),
        partial(lesson_panels.cards_in_hand, s, me, f"{whose} hand"),
        partial(workshop, s),
        partial(lesson_panels.scores, s),
    ]
    for at, rival in enumerate(rivals, 1):
        panels.append(partial(lesson_panels.rivals_board, s, rival, f"rival-{at}"))
    return panels


def _players(s: State) -> Panel:
    return holdings_panel("players", "Players", [standing(s, seat) for seat in s.seats])


def _beside(s: State, wide: bool) -> list[Panel | Callable[[], Panel]]:
    """A laptop's column has narrower panels than a phone or a lesson."""
    track = partial(council, s, "council", WIDTH, 100)
    others = partial(automated, s, "automated", WIDTH)
    if not wide:
        return [track(), others() if s.smuggled else others]
    column = [automated(s, "automated-side", SIDE_WIDTH)] if s.smuggled else []
    column.append(council(s, "council-side", SIDE_WIDTH, STAIRS[len(s.players)]))
    return [*column, track, others]
