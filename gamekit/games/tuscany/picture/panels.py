"""The table as panels. The board is your region and the supply, which lessons show apart."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from gamekit.scene import WIDTH, Panel, Rect, Text, holdings_panel, kit, moved, palette, sprite
from gamekit.scene.panel import MINE, REFERENCE, RIVAL, OffTable

from ..rules.state import State
from . import art, land, rounds, supply
from .boards_on_offer import draw_offers, is_laying, offers_height
from .look import standing
from .player_board import draw_hand, draw_owned, draw_storage
from .region import draw_region, region_height

BOARD_WIDTH = 1096
BOARD_HEIGHT = 540
SIDE_WIDTH = 244
RADIUS = 24.8  # of a space, on a phone
ROW_HEIGHT = 104  # of the display in one row, with the piles under it


def picture(s: State, seat: int | None, wide: bool) -> list[Panel | Callable[[], Panel]]:
    asked = s.asked.seat if s.asked else s.mover
    me = asked if seat is None else seat
    whose = "Your" if seat is not None else f"{s.names[me]}'s"
    bonuses = partial(_bonuses, s, me, whose)
    return [
        _wide_table(s, me, whose) if wide else _tall_table(s, me, whose),
        _wide_hand(s, me, whose) if wide else _narrow_hand(s, me, whose),
        OffTable(_players, s),
        bonuses if wide else bonuses(),
        _scores(s, me),
        *(_rival(s, other, place, wide) for place, other in enumerate(s.clockwise(me)) if place),
        partial(_region, s, me, whose),
        partial(_player_board, s, me, whose),
        partial(_display, s),
    ]


def _players(s: State) -> Panel:
    return holdings_panel("players", "Players", [standing(s, seat) for seat in s.seats])


def _wide_table(s: State, seat: int, whose: str) -> Panel:
    p = Panel("table", f"{whose} region and the display", BOARD_HEIGHT, BOARD_WIDTH)
    p.add(*land.hills(p.width, p.height), *land.scenery())
    p.end_ground()
    rounds.draw_rounds(p, s, seat, Rect(12, 10, 510, 0))
    draw_region(p, s, seat, 368, 292, 50, scores=True)
    if is_laying(s, seat):
        p.add(*supply.tray(Rect(736, 18, 350, 512), supply.WOOD))
        p.add(*kit.ribbon("Boards to lay", 911, 19))
        draw_offers(p, s, seat, Rect(742, 40, 338, 0), 3, 16)
        return p
    p.add(*supply.tray(Rect(736, 18, 350, 294), supply.WOOD), *kit.ribbon("Display", 911, 19))
    supply.draw_display(p, s, Rect(742, 44, 338, 204), 40)
    supply.draw_piles(p, s, [Rect(746 + 112 * at, 252, 106, 50) for at in range(3)])
    p.add(*supply.tray(Rect(736, 334, 350, 92)), *kit.ribbon("Bonus tiles", 911, 335))
    supply.draw_bonus_tiles(p, s, seat, Rect(740, 354, 342, 0))
    p.add(*supply.tray(Rect(736, 448, 350, 82)), *kit.ribbon("Bonus for a full colour", 911, 449))
    supply.draw_colour_bonuses(p, s, Rect(742, 470, 338, 0))
    return p


def _region(s: State, seat: int, whose: str, below: float = 0, scores: bool = False) -> Panel:
    """With some room `below` it."""
    height = region_height(s, seat, RADIUS) + 14
    offers = offers_height(s, seat, 4, 13) if is_laying(s, seat) else 0
    p = Panel("region", f"{whose} region", height + offers + below)
    p.add(*land.hills(p.width, p.height))
    draw_region(p, s, seat, WIDTH / 2, height / 2 - 1, RADIUS, scores)
    if offers:
        draw_offers(p, s, seat, Rect(0, height, WIDTH, 0), 4, 13)
    return p


def _tall_table(s: State, seat: int, whose: str) -> Panel:
    has_display = not is_laying(s, seat)
    p = _region(s, seat, whose, ROW_HEIGHT if has_display else 0, scores=True)
    p.name = "table"
    p.tab = "Region"
    p.sign = art.tile("castle", 0, 0, 13)
    if has_display:
        p.title = f"{whose} region and the display"
        top = p.height - ROW_HEIGHT
        p.add(Rect(0, top, WIDTH, ROW_HEIGHT, supply.WOOD, radius=0))
        supply.draw_display(p, s, Rect(2, top + 5, 356, 0), 21, columns=8)
        supply.draw_piles(p, s, [Rect(5 + 118 * at, top + 63, 113, 37) for at in range(3)])
    return p


def _display(s: State) -> Panel:
    p = Panel("display", "Display", 150)
    p.add(Rect(0, 0, WIDTH, p.height, supply.WOOD))
    supply.draw_display(p, s, Rect(3, 6, 260, 144), 29)
    supply.draw_piles(p, s, [Rect(267, 5 + 48 * at, 89, 44) for at in range(3)])
    return p


def _wide_hand(s: State, seat: int, whose: str) -> Panel:
    p = Panel("mine", f"{whose} storage, hand and bonus tiles", 100, 790, role=MINE)
    p.heading(8, 11, "Storage")
    draw_storage(p, s, seat, Rect(6, 22, 160, 74))
    draw_hand(p, s, seat, Rect(174, 7, 496, 86))
    p.heading(680, 11, "Bonus tiles")
    draw_owned(p, s, seat, Rect(678, 23, 110, 73), 36)
    return p


def _narrow_hand(s: State, seat: int, whose: str) -> Panel:
    p = Panel("mine", f"{whose} storage and hand", 68, role=MINE)
    p.heading(5, 9, "Storage")
    draw_storage(p, s, seat, Rect(3, 17, 100, 49))
    draw_hand(p, s, seat, Rect(108, 5, 252, 58))
    return p


def _player_board(s: State, seat: int, whose: str) -> Panel:
    p = Panel("board", f"{whose} player board", 250)
    p.add(Rect(1, 1, WIDTH - 2, 248, palette.CREAM, art.PLAYERS[seat], 2, 10))
    p.heading(10, 14, "Storage")
    draw_storage(p, s, seat, Rect(8, 23, 200, 56))
    p.heading(226, 14, "Bonus tiles")
    draw_owned(p, s, seat, Rect(224, 31, 128, 40), 38)
    draw_hand(p, s, seat, Rect(10, 84, 344, 72))
    held = standing(s, seat)
    counts = [*held.holdings[:2], *held.scores]
    for holding, left in zip(counts, (8, 110, 206, 288), strict=True):
        p.add(*moved(holding.picture, left + 16, 177))
        is_score = holding in held.scores
        words = holding.name.split()[0] if is_score else holding.about.partition(".")[0]
        label = Text(left + 34, 177, words, 14, bold=True, align="left")
        p.add(label)
        p.pieces.append(holding.as_piece(Rect(left, 160, label.natural_width + 40, 34)))
    rounds.draw_rounds(p, s, seat, Rect(6, 198, 352, 0))
    return p


def _bonuses(s: State, seat: int, whose: str) -> Panel:
    sign = art.bonus("worker", 0, 0, 24)
    p = Panel("bonuses", "Bonus tiles", 200, tab="Bonuses", sign=sign)
    p.add(Rect(0, 0, WIDTH, p.height, palette.CREAM))
    supply.draw_bonus_tiles(p, s, seat, Rect(4, 6, 352, 0))
    p.heading(8, 96, f"{whose} tiles")
    draw_owned(p, s, seat, Rect(130, 80, 222, 32), 32)
    p.heading(8, 130, "Bonus for a full colour")
    supply.draw_colour_bonuses(p, s, Rect(4, 142, 352, 0))
    return p


def _scores(s: State, seat: int) -> Panel:
    top = rounds.ROUNDS_HEIGHT + 8
    height = top + rounds.SCORES_ROW * len(s.players)
    sign = (sprite("common-points", 0, 0, 22),)
    p = Panel("scores", rounds.round_title(s), height, role=REFERENCE, tab="Scores", sign=sign)
    rounds.draw_rounds(p, s, seat, Rect(1, 2, WIDTH + 2, 0))
    rounds.draw_scores(p, s, top)
    return p


def _rival(s: State, seat: int, place: int, wide: bool) -> Panel:
    """With three rivals in a column, the region is small, and the rest lies beside it."""
    title = f"{s.names[seat]}'s region and board"
    p = Panel(f"rival-{place}", title, 104, SIDE_WIDTH, role=RIVAL, seat=seat)
    if wide and len(s.players) == 4:
        draw_region(p, s, seat, 85, 50, 11.2)
        draw_storage(p, s, seat, Rect(170, 4, 72, 40))
        draw_owned(p, s, seat, Rect(170, 50, 72, 48), 24)
        return p
    height = region_height(s, seat, 16.5) + 8
    p.height = height + 42
    draw_region(p, s, seat, SIDE_WIDTH / 2, height / 2, 16.5)
    draw_storage(p, s, seat, Rect(6, height + 2, 120, 36))
    draw_owned(p, s, seat, Rect(134, height + 6, 104, 28), 28)
    return p
