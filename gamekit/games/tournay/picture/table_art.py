"""The table as panels: your district and plaza, the decks, the events, and the rivals."""

from __future__ import annotations

from gamekit.core import count, series
from gamekit.scene import Icon, Panel, Rect, Text
from gamekit.scene.palette import INK, LINE, MUTED, PAPER, WHITE

from ..rules.citizens import UseCitizen
from ..rules.counters import held
from ..rules.district import FULL
from ..rules.ending import PRESTIGE_NEEDED, criers_needed
from ..rules.events import Defend
from ..rules.parts import DECK_FACTS, DECK_NAMES, DECKS, EVENT_DECK
from ..rules.scoring import standing
from ..rules.state import State
from ..rules.vocabulary import COLOURS
from . import card_art as art
from .card_art import STEP, H, W
from .seat_art import draw_district, draw_hand, draw_plaza

BAR = 24  # under a deck


def picture(s: State, seat: int | None, wide: bool) -> list[Panel]:
    me = s.asked.seat if s.asked else s.mover
    if seat is not None:
        me = seat
    whose = "Your" if seat is not None else f"{s.names[me]}'s"
    district = Panel("district", f"{whose} district", 0)
    draw_district(s, me, district, True)
    plaza = Panel("plaza", f"{whose} plaza and hand", 0)
    draw_plaza(s, me, plaza, True)
    draw_hand(s, me, plaza)
    rivals = [_rival(s, other, at) for at, other in enumerate(s.clockwise(me)) if at]
    panels = [district, plaza, _decks(s), _events(s), *rivals, _scores(s)]
    if key := _at_issue(s):
        for p in panels:
            areas = (piece.area for piece in p.pieces if piece.key == key)
            p.add(*(area._replace(fill="", stroke=INK, width=3.5) for area in areas))
    return panels


def _at_issue(s: State) -> str:
    """The key of the piece that the present question is about, if that needs pointing out."""
    if isinstance(s.asked, UseCitizen):
        return s.asked.aim
    return f"event:{s.asked.slot + 1}" if isinstance(s.asked, Defend) else ""


def _rival(s: State, seat: int, place: int) -> Panel:
    p = Panel(f"rival-{place}", f"{s.names[seat]}'s plaza and district", 0)
    draw_plaza(s, seat, p, False)
    draw_district(s, seat, p, False)
    return p


def _decks(s: State) -> Panel:
    p = Panel("decks", "Supply and decks", 0)
    y = 42.0
    for at, colour in enumerate(COLOURS):
        x = 4 + at * STEP
        left = s.supply[colour]
        about = f"The supply holds {count(left, f'{colour} citizen')}."
        p.piece(f"supply:{colour}", Rect(x, 2, W, 34, PAPER, LINE), about)
        p.add(
            *art.citizen(colour, x + 17, 20),
            Text(x + 32, 19, f"{left} in supply", 12, align="left"),
        )
    for level in "321":
        decks = [colour[0] + level for colour in COLOURS]
        height = H if any(deck in s.face_up for deck in decks) else 44
        for at, deck in enumerate(decks):
            _deck(s, deck, p, 4 + at * STEP, y, height)
        y += height + BAR + 4
    p.height = y - 4
    return p


def _deck(s: State, deck: str, p: Panel, x: float, y: float, height: float) -> None:
    name = DECK_NAMES[deck]
    size = len(s.decks[deck])
    area = Rect(x, y, W, height)
    crier = "Its Town Crier is out." if deck in s.criers else "Its Town Crier is still in it."
    about = f"The {name} deck has {count(size, 'card')} face down. {crier}"
    next_cards = (DECK_FACTS[deck], 0)
    p.piece(f"pile:{deck}", Rect(x, y + height, W, BAR), about, fact=next_cards)
    if deck in s.face_up:
        card = s.card(s.face_up[deck])
        fact = ("face_up", 0, [at for at in DECKS if at in s.face_up].index(deck))
        p.piece(f"deck:{deck}", area, f"Face up: {art.about(card)}", fact=fact)
        p.add(*art.card_shapes(card, x, y))
    else:
        p.piece(f"deck:{deck}", area, about, fact=next_cards)
        if size:
            p.add(*art.back_shapes(deck, x, y, W, height))
        else:
            p.gap(Rect(x, y, W, height), "Empty")
    y += height + BAR / 2
    text = f"{name.split()[1]}: {size} more" if deck in s.face_up else count(size, "card")
    p.add(Text(x + 3, y, text, 11.5, MUTED, align="left"))
    if deck in s.criers:
        badge = Rect(x + W - 34, y - 11, 30, 19, art.EVENT, radius=4)
        p.piece(f"crier:{deck}", badge, about, fact=("criers", 0), quiet=True)
        p.add(Icon("bullhorn", x + W - 19, y - 1.5, 13, WHITE))


def _events(s: State) -> Panel:
    p = Panel("events", "Events", H + 56)
    for slot, event in enumerate(s.queue):
        x = 4 + slot * STEP
        key = f"event:{slot + 1}"
        coins = s.coins[slot]
        if not event:
            p.piece(key, Rect(x, 2, W, H), f"Event {slot + 1}: a gap.", fact=("queue", 0, slot))
            p.gap(Rect(x, 2, W, H), "No event")
            continue
        card = s.card(event)
        about = f"Event {slot + 1} bears {count(coins, 'coin')}."
        p.piece(f"coins:{slot + 1}", Rect(x, H + 4, W, 26), about, fact=("coins", 0, slot))
        p.piece(key, Rect(x, 2, W, H), art.about(card), fact=("queue", 0, slot))
        p.add(*art.card_shapes(card, x, 2), *art.circles(card, coins, x + W / 2, H + 17))
    left = count(len(s.decks[EVENT_DECK]), "event")
    y = H + 44
    p.piece(
        f"deck:{EVENT_DECK}", Rect(2, y - 11, 150, 22), f"{left} face down.", fact=("event_deck", 0)
    )
    p.add(
        Icon("bolt", 12, y, 15, art.EVENT), Text(25, y, f"{left} in deck", 12, MUTED, align="left")
    )
    criers = count(len(s.criers), "Town Crier") + " out"
    p.piece("criers", Rect(206, y - 11, 152, 22), f"{criers}.", fact=("criers", 0))
    p.add(Icon("bullhorn", 216, y, 15, art.EVENT), Text(229, y, criers, 12, MUTED, align="left"))
    return p


def _scores(s: State) -> Panel:
    title = "Scoring" if s.ending == "scoring" else "If the game ended now"
    if s.outcome:
        title = "Final score"
    p = Panel("scores", title, 50 + 30 * len(s.players))
    for x, text in (
        (106, "cells"),
        (160, "prestige"),
        (216, "deniers"),
        (272, "ramparts"),
        (332, "PP"),
    ):
        p.add(Text(x, 8, text, 11.5, MUTED))
    for seat, who in enumerate(s.names):
        y = 32 + 30 * seat
        cells = held(s, seat, "filled")
        prestige = held(s, seat, "prestige")
        points = s.points["points"][seat] if s.ending == "scoring" else standing(s, seat)
        deniers = held(s, seat, "deniers")
        ramparts = held(s, seat, "ramparts")
        starts = seat == s.first and s.round > 0
        facts = [
            count(cells, "filled cell"),
            count(prestige, "prestige building"),
            count(deniers, "denier"),
            count(ramparts, "rampart"),
            count(points, "point"),
        ]
        if starts:
            facts.append("the start marker")
        about = f"{who} has {series(facts)}."
        p.piece(f"score:{seat}", Rect(4, y - 13, 352, 26, PAPER), about, fact=("first", 0))
        p.add(Icon("flag" if starts else "user", 19, y, 14, art.PLAYERS[seat]))
        p.add(Text(33, y, who, 13, INK, True, "left", 50))
        for x, has, needs in ((106, cells, FULL), (160, prestige, PRESTIGE_NEEDED)):
            p.add(
                Text(x, y, f"{has} / {needs}", 13, art.GOOD if has >= needs else INK, has >= needs)
            )
        p.add(
            Text(216, y, str(deniers), 13),
            Text(272, y, str(ramparts), 13),
            Rect(312, y - 11, 40, 22, art.POINTS, radius=5),
            Text(332, y, str(points), 14, WHITE, True),
        )
    stage = {"no": f"Round {max(1, s.round)}", "last-round": "Last round"}.get(s.ending, "The end")
    text = f"{stage}. Town Criers out: {len(s.criers)} / {criers_needed(s)}."
    p.piece("clock", Rect(4, p.height - 28, 352, 26), text, fact=("round", 0))
    p.add(Text(10, p.height - 15, text, 13, MUTED, True, "left"))
    return p
