"""A turn's seven phases, and the first of them: income."""

from __future__ import annotations

from functools import cache

from gamekit.core import Step, step

from .castle import build_the_castle
from .placing import next_go
from .provost import bribe_the_provost
from .road import work_the_road
from .scoring import move_the_bailiff
from .specials import visit_specials
from .state import State

BASE_INCOME = 2


def income(s: State, seat: int) -> int:
    deniers = BASE_INCOME
    for space, owner in s.owners.items():
        if owner == seat:
            deniers += s.tile_at(space).income
    return deniers


def collect_income(s: State) -> None:
    s.say("general.phases", "Turn {0} begins.", s.turn)
    if s.turn == 1:
        s.say("income.first-turn", "The first turn pays income too.")
    s.then(*[step(pay_income, seat) for seat in s.order])


def pay_income(s: State, seat: int) -> None:
    deniers = income(s, seat)
    s.players[seat].goods["deniers"] += deniers
    text = "{who} collects {0} deniers."
    if deniers > BASE_INCOME:
        text = "{who} collects {0} deniers: {1}, and {2} from buildings."
    extra, marks = deniers - BASE_INCOME, (f"deniers:{seat}",)
    s.say("income.collect", text, deniers, BASE_INCOME, extra, seat=seat, marks=marks)


PHASES = {
    "income": collect_income,
    "place": next_go,
    "special": visit_specials,
    "provost": bribe_the_provost,
    "road": work_the_road,
    "castle": build_the_castle,
    "bailiff": move_the_bailiff,
}
PHASE_NAMES = dict(zip(PHASES, (
    "1 Income", "2 Placing workers", "3 Special buildings", "4 The provost", "5 Road buildings",
    "6 The castle", "7 End of turn",
), strict=True))  # fmt: skip


def begin_turn(s: State) -> None:
    """Play the turn from `s.phase` on. Only a position starts later than income."""
    s.then(*_rest_of_turn(s.phase))


@cache
def _rest_of_turn(first: str) -> tuple[Step, ...]:
    phases = list(PHASES)
    return *[step(open_phase, phase) for phase in phases[phases.index(first) :]], step(next_turn)


def open_phase(s: State, phase: str) -> None:
    s.phase, s.lines_used = phase, ()
    PHASES[phase](s)


def next_turn(s: State) -> None:
    s.phase, s.lines_used = "income", ()
    s.turn += 1
    s.bridge.clear()
    s.say("bailiff.next", "The turn is over, and the bridge is cleared.", marks=("bridge",))
    if len(s.players) == 2:
        s.order.reverse()
        s.say("two.order", "The two players swap order: {who} now goes first.", seat=s.order[0])
    s.mover = s.order[0]
    s.then(step(begin_turn))
