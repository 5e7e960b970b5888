"""The table as panels. The board is the castle, the town and the road, which lessons show apart."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from gamekit.scene import WIDTH, Panel, Rect, holdings_panel, sprite
from gamekit.scene.panel import OffTable

from ..rules.castle import Deliver
from ..rules.parts import ROAD, SPECIALS
from ..rules.state import State, key
from . import land
from .favour_table import favour_table
from .look import standing
from .roadside import Plot, Prices, bends, draw_spaces, prices, winding
from .stock import stock
from .stronghold import draw_castle, draw_scorings
from .town import draw_bridge, draw_special, mark_road_start

BOARD_WIDTH = 1096
BOARD_HEIGHT = 584
SIDE_WIDTH = 244
LESSON_WIDTH = 720
TOWN_HEIGHT = 226


def picture(s: State, seat: int | None, wide: bool) -> list[Panel | Callable[[], Panel]]:
    tags = prices(s)
    castle = partial(_castle, s, tags)
    return [
        _whole_board(s, tags) if wide else _tall_board(s, tags),
        OffTable(_players, s),
        castle if wide else castle(),
        favour_table(s, SIDE_WIDTH if wide else WIDTH),
        *(stock(s, kind) for kind in ("wood", "stone", "prestige")),
        partial(_town, s, tags),
        partial(_road, s, tags, wide),
    ]


def _players(s: State) -> Panel:
    order = s.order or list(s.seats)
    p = holdings_panel("players", "Players", [standing(s, seat) for seat in order])
    row = p.height / len(order)
    for at, seat in enumerate(order):
        about = f"{s.names[seat]}: {standing(s, seat).note or 'ready'}."
        p.piece(f"order:{seat}", Rect(2, row * at + 2, 84, row - 8), about, fact=("order", 0))
    return p


def _wide_plots() -> dict[int, Plot]:
    """Nine spaces leftwards, nine back, and the last ten leftwards again."""
    plots = {}
    for at in range(9):
        plots[1 + at] = Plot(974 - 106 * at, 214)
        plots[10 + at] = Plot(126 + 106 * at, 338)
    for at in range(10):
        plots[19 + at] = Plot(980 - 99 * at, 462)
    return plots


def _whole_board(s: State, tags: Prices) -> Panel:
    p = Panel("board", "The board", BOARD_HEIGHT, BOARD_WIDTH)
    plots = _wide_plots()
    river = ((-10, 206), (300, 208), (600, 186), (880, 196), (990, 186), (960, 90), (1110, 56))
    to_bridge = ((330, 184), (400, 152), (900, 152), (990, 132), (1066, 140), (1066, plots[1].road))
    road = (*to_bridge, *bends(plots, BOARD_WIDTH, 28), (-10, plots[ROAD[-1]].road))
    p.add(*land.meadow(p.width, p.height), *land.horizon(p.width, 70))
    p.add(*land.river(river), *land.paving(road))
    p.add(sprite("common-tree", 44, 262, 44), sprite("common-pine", 20, 254, 26))
    p.add(sprite("common-tree", 1070, 392, 40), sprite("common-pine", 22, 500, 28))
    p.end_ground()
    draw_castle(p, s, 12, 0, tags)
    for at, building in enumerate(SPECIALS):
        draw_special(p, s, building, 400 + 94 * at, 88, tags)
    draw_bridge(p, s, 984, 136)
    mark_road_start(p, 1066, 220)
    draw_spaces(p, s, plots, tags)
    return p


def _draw_town(p: Panel, s: State, tags: Prices) -> None:
    """Four buildings, then back past two more to the bridge."""
    p.add(*land.river(((-10, 130), (80, 130), (96, 226), (-10, 226))))
    road = (
        (-10, 108),
        (300, 108),
        (352, 108),
        (352, 220),
        (200, 220),
        (130, 180),
        (8, 180),
        (8, 230),
    )
    p.add(*land.paving(road))
    places = ((48, 50), (136, 50), (224, 50), (312, 50), (312, 166), (224, 166))
    for building, (x, y) in zip(SPECIALS, places, strict=True):
        draw_special(p, s, building, x, y, tags)
    draw_bridge(p, s, 86, 178)


def _draw_road(p: Panel, s: State, tags: Prices, plots: dict[int, Plot]) -> None:
    first = plots[ROAD[0]]
    p.add(*land.paving(((8, first.top - 10), (8, first.road), *bends(plots, p.width, 8))))
    mark_road_start(p, 12, first.road)
    draw_spaces(p, s, plots, tags)


def _tall_board(s: State, tags: Prices) -> Panel:
    plots = winding(s, 4, WIDTH, TOWN_HEIGHT + 12, leftwards=False)
    sign = (sprite("caylus-road", 0, 0, 22),)
    p = Panel("board", "The town and the road", plots[ROAD[-1]].road + 20, tab="Road", sign=sign)
    p.add(*land.meadow(p.width, p.height))
    p.end_ground()
    _draw_town(p, s, tags)
    _draw_road(p, s, tags, plots)
    return p


def _town(s: State, tags: Prices) -> Panel:
    p = Panel("town", "Special buildings and bridge", TOWN_HEIGHT + 10)
    p.add(*land.meadow(p.width, p.height))
    _draw_town(p, s, tags)
    return p


def _road(s: State, tags: Prices, wide: bool) -> Panel:
    width = LESSON_WIDTH if wide else WIDTH
    plots = winding(s, 8 if wide else 4, width, 6, leftwards=False)
    p = Panel("road", "The road", plots[ROAD[-1]].road + 20, width)
    p.add(*land.meadow(p.width, p.height))
    _draw_road(p, s, tags, plots)
    return p


def _castle(s: State, tags: Prices) -> Panel:
    sign = (sprite("caylus-gate", 0, 0, 28),)
    p = Panel("castle", "The castle", 292, tab="Castle", sign=sign)
    p.add(*land.meadow(p.width, p.height), *land.horizon(p.width, 110))
    draw_castle(p, s, 15, 4, tags)
    draw_scorings(p, s, 208)
    if isinstance(s.asked, Deliver):
        p.action = key("castle")
    return p
