"""A turn's seven phases, and the first of them: income."""

from __future__ import annotations

from gamekit.core import step

from .castle import build_the_castle
from .placing import place_workers
from .provost import bribe_the_provost
from .road import work_the_road
from .scoring import move_the_bailiff
from .specials import visit_specials
from .state import State


def income(s: State, seat: int) -> int:
    """2 deniers, and more for each residence, the library and the hotel."""
    deniers: int = s.options["income"]
    for space, owner in s.owners.items():
        if owner == seat:
            deniers += s.tile_at(space).income
    return deniers


def collect_income(s: State) -> None:
    s.say("general.phases", "Turn {turn} begins.", turn=s.turn)
    if s.turn == 1:
        s.say("income.first-turn", "The first turn pays income too.")
    s.then(*[step(pay_income, seat) for seat in s.order])


def pay_income(s: State, seat: int) -> None:
    deniers = income(s, seat)
    s.players[seat].goods["deniers"] += deniers
    base = s.options["income"]
    extra = deniers - base
    text = "{who} collects {deniers:# denier}."
    if extra:
        text = "{who} collects {deniers:# denier}: {base}, and {extra} from buildings."
    marks = (f"deniers:{seat}",)
    s.say(
        "income.collect",
        text,
        deniers=deniers,
        base=base,
        extra=extra,
        seat=seat,
        marks=marks,
    )


PHASES = {
    "income": collect_income,
    "place": place_workers,
    "special": visit_specials,
    "provost": bribe_the_provost,
    "road": work_the_road,
    "castle": build_the_castle,
    "bailiff": move_the_bailiff,
}
PHASE_NAMES = {
    "income": "1 Income",
    "place": "2 Placing workers",
    "special": "3 Special buildings",
    "provost": "4 The provost",
    "road": "5 Road buildings",
    "castle": "6 The castle",
    "bailiff": "7 End of turn",
}


def begin_turn(s: State) -> None:
    """Play the turn from `s.phase` on. Only a position starts later than income."""
    phases = list(PHASES)
    to_come = phases[phases.index(s.phase) :]
    s.then(*[step(open_phase, phase) for phase in to_come], step(next_turn))


def open_phase(s: State, phase: str) -> None:
    s.phase = phase
    s.lines_used = ()
    PHASES[phase](s)


def next_turn(s: State) -> None:
    s.turn += 1
    s.phase = "income"
    s.lines_used = ()
    s.bridge.clear()
    s.say("bailiff.next", "The turn is over, and the bridge is cleared.", marks=("bridge",))
    if len(s.players) == 2:
        s.order.reverse()
        s.say("two.order", "The two players swap order: {who} now goes first.", seat=s.order[0])
    s.mover = s.order[0]
    s.then(step(begin_turn))
