"""What a player keeps beside the region: storage, a hand and bonus tiles."""

from __future__ import annotations

from math import ceil

from gamekit.core import count, series, with_article
from gamekit.scene import Panel, Poly, Rect, Text, hexagon, kit, palette

from ..rules.parts import KINDS, name
from ..rules.paying import Pay
from ..rules.placing import ChooseSpace
from ..rules.state import State
from ..text.glossary import rule_of, what_it_does
from . import art

CARD_WIDTH = 68  # when there is room
CARD_GAP = 5


def _being_placed(s: State, seat: int) -> str:
    asked = s.asked
    if isinstance(asked, Pay) and asked.seat == seat:
        return asked.tile
    if isinstance(asked, ChooseSpace) and asked.seat == seat and not asked.slot:
        return asked.tile
    return ""


def draw_storage(p: Panel, s: State, seat: int, room: Rect) -> None:
    player = s.players[seat]
    fact = ("storage", seat)
    about = f"Storage: {len(player.storage)} of {count(player.capacity, 'space')} used."
    p.piece(f"storage:{seat}", room, about, fact=fact, title="Storage", rule="storage.capacity")
    columns = min(player.capacity, 3)
    rows = ceil(player.capacity / columns)
    radius = min(room.w / columns / 2, room.h / rows / 1.85)
    for at in range(player.capacity):
        row, column = divmod(at, columns)
        x = room.x + radius * (2 * column + 1)
        y = room.y + room.h * (row + 0.5) / rows
        p.add(art.outline(x, y, radius - 1))
        if at >= len(player.storage):
            continue
        item = player.storage[at]
        p.piece(
            f"stored:{seat}:{item}",
            Poly(hexagon(x, y, radius - 1)),
            f"Stored: {with_article(name(item))}. {what_it_does(s, item)}",
            fact=fact,
            title=name(item).capitalize(),
            rule=rule_of(item),
            face=art.face(item),
        )
        p.put(f"tile:{item}", art.tile(item, x, y, radius - 1))
        if item == _being_placed(s, seat) and at == player.storage.index(item):
            p.add(*art.chosen(x, y, radius - 1))


def draw_hand(p: Panel, s: State, seat: int, room: Rect) -> None:
    """Like cards lie together, and overlap if they must."""
    hand = s.players[seat].hand
    fact = ("hand", seat)
    about = f"{count(len(hand), 'card')} in hand."
    p.piece(f"hand:{seat}", room, about, fact=fact, title="Hand", rule="pay.cost")
    y = room.y + room.h / 2
    kinds = [kind for kind in KINDS if kind in hand]
    if not kinds:
        p.add(Text(room.x + 2, y, about if hand else "No cards", 13, palette.MUTED, align="left"))
        return
    width = int(min(CARD_WIDTH, room.h * 0.9, room.w / len(kinds) - CARD_GAP))
    spare = room.w - len(kinds) * (width + CARD_GAP)
    shift = int(min(width + 1, spare / max(1, len(hand) - len(kinds))))
    left = room.x
    for kind in kinds:
        cards = hand.count(kind)
        is_fanned = shift < width
        step = min(shift, 9) if is_fanned else shift
        area = Rect(left, room.y, width + (cards - 1) * step, room.h)
        p.piece(
            f"cards:{seat}:{kind}",
            area,
            f"{count(cards, f'{kind} card')}.",
            fact=fact,
            title=f"{kind.capitalize()} card",
            rule="pay.cost",
            face=art.card(kind, 0, 0, 52, 68),
        )
        for at in range(cards):
            p.put(f"card:{kind}", art.card(kind, left + width / 2 + at * step, y, width, room.h))
        if is_fanned and cards > 1:
            p.add(*kit.disc(palette.INK, cards, left + area.w - 10, room.y + 10, 19))
        left += area.w + CARD_GAP


def draw_owned(p: Panel, s: State, seat: int, room: Rect, size: float) -> None:
    """The player's bonus tiles, in rows."""
    owned = s.players[seat].bonus
    about = f"Bonus tiles: {series(owned) if owned else 'none'}."
    fact = ("bonus", seat)
    p.piece(f"owned:{seat}", room, about, fact=fact, title="Bonus tiles", rule="city.bonus")
    if not owned:
        p.add(Text(room.x + 2, room.y + size / 2, "none yet", 13, palette.MUTED, align="left"))
    rows = max(1, int(room.h // size))
    columns = max(int(room.w // size), ceil(len(owned) / rows))
    step = min(size + 2, (room.w - size) / max(1, columns - 1))
    for at, bonus in enumerate(owned):
        row, column = divmod(at, columns)
        x = room.x + size / 2 + column * step
        p.put(f"bonus:{bonus}", art.bonus(bonus, x, room.y + size * (row + 0.5), size))
