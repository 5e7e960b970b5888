"""The round, the ransom pools and the initiative track."""

from __future__ import annotations

from gamekit.core import count
from gamekit.scene import Circle, Panel, Rect, Text, kit, palette
from gamekit.scene.palette import INK, MUTED, PAPER, WHITE

from ..rules.herald import icons_crossed
from ..rules.parts import SIDES
from ..rules.state import State
from . import art


def draw_rounds(p: Panel, s: State, room: Rect) -> None:
    about = f"Round {s.round} of {s.rounds}." if s.round else "The first round has not begun."
    p.piece("round", room, about, fact=("round", 0), title="Round", rule="end.survival")
    y = room.y + room.h / 2
    p.add(Text(room.x + 4, y, "Round", 14, align="left", serif=True))
    step = (room.w - 58) / s.rounds
    for number in range(1, s.rounds + 1):
        fill = INK if number == s.round else palette.SAND
        p.add(*kit.disc(fill, number, room.x + 58 + step * (number - 0.5), y, 22))


def about_pool(s: State, side: int) -> str:
    return f"{s.sides[side]} has {count(s.pools[side], 'ducat')} in the pool."


def draw_pools(p: Panel, s: State, room: Rect) -> None:
    width = room.w / len(s.sides)
    y = room.y + room.h / 2
    for side, (name, pool) in enumerate(zip(s.sides, s.pools, strict=True)):
        area = Rect(room.x + width * side + 2, room.y, width - 4, room.h, art.COLOURS[side])
        p.piece(
            f"pool:{side}",
            area,
            about_pool(s, side),
            fact=("pools", 0, name),
            title=f"{name}'s pool",
            rule="end.survival",
        )
        if width < 130:
            p.add(Text(area.x + area.w / 2, y - 9, name, 13, WHITE, True, fit=area.w - 4))
            coin = area.x + area.w / 2 - 11
            p.put("ducat", art.sign("ducat", coin, y + 8, 16), pool)
            p.add(Text(coin + 11, y + 8, str(pool), 14, WHITE, True, "left"))
            continue
        right = area.x + area.w
        p.add(Text(area.x + 10, y, name, 15, WHITE, align="left", fit=area.w - 80, serif=True))
        p.put("ducat", art.sign("ducat", right - 54, y, 24), pool)
        p.add(Text(right - 38, y, str(pool), 20, WHITE, align="left", serif=True))


def draw_initiative(p: Panel, s: State, room: Rect) -> None:
    """It takes 48 units of height. A coin lies before each space that raises the toll."""
    end = s.parts.track
    width = room.w / (2 * end + 1)
    middle = room.x + room.w / 2
    y = room.y + 15
    for space in range(-end, end + 1):
        paleness = 0.75 - 0.2 * icons_crossed(s, space)
        fill = palette.pale(art.COLOURS[space < 0], max(0, paleness)) if space else PAPER
        p.add(Rect(middle - (space + 0.5) * width, y - 9, width, 18, fill, WHITE, 1, 2))
    for space in s.parts.coins:
        for side in (-1, 1):
            p.add(*art.sign("ducat", middle + side * (space - 0.5) * width, y, 14))
    text = "Initiative marker on 0"
    if s.marker:
        icons = count(icons_crossed(s, s.marker), "coin icon")
        text = f"Initiative: {abs(s.marker)} to {SIDES[s.marker < 0]}, past {icons}"
    x = middle - s.marker * width
    p.piece(
        "marker",
        Circle(x, y, 12),
        f"{text}.",
        fact=("marker", 0),
        title="Initiative marker",
        rule="herald.toll",
    )
    p.put("marker", kit.disc(INK, abs(s.marker), x, y, 23))
    p.add(Text(middle, y + 23, text, 13, MUTED))
    p.stand_in(room.x + room.w - 7, y + 23)
