"""In the setup, each way in which the next board could be laid."""

from __future__ import annotations

from math import ceil

from gamekit.core import is_hidden
from gamekit.scene import Panel, Rect, Text, kit, moved, palette

from ..rules.region import board_of, ways_to_lay
from ..rules.setup import LayBoard, how_laid
from ..rules.state import State
from . import spaces

SHIFTS = {"high": "higher", "low": "lower"}
CAPTION = 48  # the room under a board


def is_laying(s: State, seat: int) -> bool:
    is_asked = isinstance(s.asked, LayBoard) and s.asked.seat == seat
    return is_asked and not is_hidden(s.players[seat].layout)


def _ways(s: State, seat: int) -> list[str]:
    return ways_to_lay(s.players[seat].boards, s.players[seat].layout)


def _row_height(radius: float) -> float:
    return 7 * radius + CAPTION + 4


def offers_height(s: State, seat: int, columns: int, radius: float) -> float:
    return ceil(len(_ways(s, seat)) / columns) * _row_height(radius)


def draw_offers(p: Panel, s: State, seat: int, room: Rect, columns: int, radius: float) -> None:
    width = room.w / columns
    for at, board in enumerate(_ways(s, seat)):
        row, column = divmod(at, columns)
        x = room.x + width * (column + 0.5)
        top = room.y + row * _row_height(radius)
        area = Rect(x - width / 2 + 4, top, width - 8, _row_height(radius) - 8)
        picture = spaces.ground(s.parts.boards, (board,), -2.5 * radius, 0, radius).shapes
        p.add(*kit.raised(area._replace(fill=palette.CREAM)))
        p.piece(f"lay:{board}", area, f"Lay {how_laid(board)}.", rule="setup.region", face=picture)
        p.add(*moved(picture, x, top + 3.5 * radius + 6))
        name = board_of(board)
        title = f"{name}, turned" if "turned" in board else f"Board {name}"
        shift = SHIFTS.get(board.split("-")[-1], "")
        foot = top + area.h
        p.add(Text(x, foot - 28, title, 13, bold=True))
        p.add(Text(x, foot - 13, shift, 13, palette.MUTED))
