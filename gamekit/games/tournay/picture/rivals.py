"""A rival's district, citizens and hand, as large as there is room for."""

from __future__ import annotations

from gamekit.scene import WIDTH, Panel, Rect
from gamekit.scene.palette import CREAM
from gamekit.scene.panel import RIVAL

from ..rules.district import SIDE
from ..rules.state import State
from .district import draw_district, rows_used
from .hand import draw_backs
from .look import draw_purse
from .plaza import draw_lying, draw_plaza

LAPTOP_WIDTH = 244
PHONE_WIDTH = 300
GAP = 5


def rival_at_table(s: State, seat: int, place: int, wide: bool) -> Panel:
    title = f"{s.names[seat]}'s district and hand"
    p = Panel(f"seat-{place}", title, 0, LAPTOP_WIDTH, role=RIVAL, seat=seat)
    if not wide:
        p.width = PHONE_WIDTH
        _draw_named(p, s, seat, rows_used(s, seat), 112)
    elif len(s.players) == 2:
        _draw_named(p, s, seat, SIDE, 80)
    else:
        p.height = 104 if len(s.players) > 3 else 150
        draw_district(p, s, seat, Rect(4, 1, 153, p.height - 6), 3)
        draw_lying(p, s, seat, Rect(160, 1, 40, 98))
        draw_backs(p, s, seat, Rect(203, 1, 37, p.height - 6))
    return p


def _draw_named(p: Panel, s: State, seat: int, rows: int, pitch: float) -> None:
    """Cards that are large enough for their names, over a row of citizens and backs."""
    p.height = pitch * rows + 44
    draw_district(p, s, seat, Rect(4, 4, p.width - 8, pitch * SIDE - GAP), GAP, rows)
    draw_lying(p, s, seat, Rect(4, p.height - 36, 136, 30))
    draw_backs(p, s, seat, Rect(144, p.height - 35, p.width - 148, 28))


def rival_in_full(s: State, seat: int, place: int) -> Panel:
    """For lessons."""
    rows = rows_used(s, seat)
    pitch = 117
    p = Panel(f"rival-{place}", f"{s.names[seat]}'s plaza and district", 128 + pitch * rows)
    p.add(Rect(0, 0, WIDTH, p.height, CREAM, radius=0))
    draw_plaza(p, s, seat, Rect(5, 5, 350, 82))
    draw_purse(p, s, seat, 92)
    draw_backs(p, s, seat, Rect(226, 94, 129, 26))
    draw_district(p, s, seat, Rect(5, 128, 350, pitch * SIDE - GAP), GAP, rows)
    return p
