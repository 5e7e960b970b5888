"""The three events, each with its coins and the price of fighting it."""

from __future__ import annotations

from gamekit.core import count
from gamekit.scene import Circle, Panel, Rect, Text, kit
from gamekit.scene.palette import CREAM

from ..rules.fighting import ransom
from ..rules.parts import EVENT_DECK, QUEUE
from ..rules.state import State
from . import art, faces

GAP = 6
FIGHT = 28  # the height of the price, under a card
COINS = 26
FOOT = 22
FAINT = "#8f7fb0"


def draw_events(p: Panel, s: State, seat: int | None, area: Rect) -> None:
    """With the ransoms that the seat would pay. A lesson gives no seat, as it asks for them."""
    width = (area.w - GAP * (QUEUE - 1)) / QUEUE
    for slot in range(QUEUE):
        x = area.x + slot * (width + GAP)
        _draw_event(p, s, seat, slot, Rect(x, area.y, width, area.h - COINS - FOOT, radius=7))
    left = len(s.decks[EVENT_DECK])
    y = area.y + area.h - FOOT / 2
    right = area.x + area.w
    p.add(Text(area.x + 2, y, "Each strikes once per coin.", 13, CREAM, align="left"))
    p.add(Text(right - 2, y, f"{left} to come", 13, CREAM, True, "right"))
    p.put(art.card_kind(EVENT_DECK), faces.back(EVENT_DECK, Rect(right - 96, y - 10, 24, 18)), left)
    text = f"{count(left, 'event')} face down."
    pile = Rect(right - 98, y - 11, 98, FOOT)
    p.piece(f"deck:{EVENT_DECK}", pile, text, fact=("event_deck", 0), title="The event deck")


def _draw_event(p: Panel, s: State, seat: int | None, slot: int, area: Rect) -> None:
    key = f"event:{slot + 1}"
    fact = ("queue", 0, slot)
    if not s.queue[slot]:
        p.piece(
            key, area._replace(stroke=FAINT, dashed=True), f"Event {slot + 1}: a gap.", fact=fact
        )
        return
    card = s.event(slot)
    coins = s.coins[slot]
    middle = area.x + area.w / 2
    bottom = area.y + area.h
    price = [kit.words("Fight"), *[art.citizen(card.colour, size=23)] * card.citizens]
    if card.ransom:
        deniers = ransom(s, seat, slot) if coins and seat is not None else ""
        price.append(art.denier(deniers, size=20))
    p.add(area._replace(fill=CREAM), *kit.row(price, middle, bottom - FIGHT / 2 + 1))
    p.put(art.card_kind(EVENT_DECK), faces.face(card, area._replace(h=area.h - FIGHT)))
    faces.card_piece(p, key, card, area, fact=fact)
    y = bottom + COINS / 2 + 2
    for at, x in enumerate(art.spread(card.circles, middle, area.w - 20, 22)):
        if at < coins:
            p.put("deniers", art.denier("", x, y, 20))
        else:
            p.add(Circle(x, y, 8.5, "", FAINT, 1.5))
    text = f"Event {slot + 1} bears {count(coins, 'coin')}."
    circles = Rect(area.x, bottom + 3, area.w, COINS - 3)
    p.piece(
        f"coins:{slot + 1}",
        circles,
        text,
        fact=("coins", 0, slot),
        title="Coins",
        rule="event.coins",
    )
