"""At the table: the strip of your own gondolas and cards, and the same in brief for a rival."""

from __future__ import annotations

from math import ceil

from gamekit.core import count
from gamekit.scene import Panel, Rect
from gamekit.scene.panel import MINE, RIVAL

from ..rules.parts import BOATS, PERK_SLOTS
from ..rules.state import State
from . import cards, tallies
from .figures import ashore, draw_figure
from .gondolas import draw_hold

SIDE_WIDTH = 244
ROOM = 520  # on a laptop, for the gondolas and the cards
GAP = 6
HOLD = 132
TALLY = 122


def hand(s: State, seat: int, title: str, wide: bool) -> Panel:
    """It grows to the right. Missions that are being chosen among come first."""
    p = Panel("hand", title, 100 if wide else 88, GAP, role=MINE)
    player = s.players[seat]
    _add_missions(p, s, seat, player.drawn)
    half = p.height / 2
    for at, boat in enumerate(BOATS[seat]):
        draw_hold(p, s, boat, Rect(p.width, 3 + (half - 2) * at, HOLD, half - 4, radius=8))
    p.width += HOLD + GAP
    _add_missions(p, s, seat, player.hand)
    if not player.hand and not player.drawn:
        area = Rect(p.width, 3, 76, p.height - 6)
        p.gap(area, "No mission")
        p.pieces.append(tallies.missions(s, seat).as_piece(area))
        p.width += area.w + GAP
    _add_influence(p, s, seat, ROOM - p.width)
    _add_tallies(p, s, seat)
    _add_perks(p, s, seat)
    return p


def _third(p: Panel, at: int, width: float) -> Rect:
    """One of three rows, at the strip's end."""
    pitch = (p.height - 4) / 3
    return Rect(p.width, round(3 + pitch * at), width, round(pitch - 3))


def _add_missions(p: Panel, s: State, seat: int, missions: list[str]) -> None:
    for card in missions:
        area = Rect(p.width, 3, cards.WIDTH, p.height - 6, radius=7)
        cards.draw_mission(p, s, card, area, ("hand", seat))
        p.width += cards.WIDTH + GAP


def _add_tallies(p: Panel, s: State, seat: int) -> None:
    held = [
        (tallies.spare(s, seat), "assistant"),
        (tallies.completed(s, seat), "mission done|missions done"),
    ]
    if s.workshop:
        held.insert(0, (tallies.contraptions(s, seat), "contraption"))
    for at, (tally, noun) in enumerate(held):
        _, _, word = count(tally.number, noun).partition(" ")
        tallies.draw(p, tally, _third(p, at, TALLY), word)
    p.width += TALLY + GAP
    figures = ashore(s, seat)
    for at, figure in enumerate(figures):
        draw_figure(p, s, figure, p.width + 17, p.height * (at + 0.5) / len(figures), 36)
    if figures:
        p.width += 34 + GAP


def draw_slot(p: Panel, s: State, seat: int, at: int, area: Rect) -> None:
    perks = s.players[seat].perks
    if at < len(perks):
        cards.draw_perk(p, s, seat, perks[at], area)
        return
    about = "An empty perk slot."
    p.piece(f"slot:{seat}:{at}", area, about, fact=("perks", seat), quiet=True, rule="mission.perk")
    p.gap(area, "perk")


def _add_perks(p: Panel, s: State, seat: int) -> None:
    width = cards.WIDTH if s.players[seat].perks else 44
    for at in range(PERK_SLOTS):
        draw_slot(p, s, seat, at, _third(p, at, width))
    p.width += width + GAP


def _add_influence(p: Panel, s: State, seat: int, room: float) -> None:
    kinds = list(dict.fromkeys(s.players[seat].cards))
    if len(kinds) == 1 or len(kinds) * (cards.NARROW + GAP) <= room:
        for card in kinds:
            area = Rect(p.width, 3, cards.NARROW, p.height - 6, radius=7)
            cards.draw_influence(p, s, seat, card, area)
            p.width += cards.NARROW + GAP
        return
    for column in range(ceil(len(kinds) / 3)):
        for at, card in enumerate(kinds[3 * column : 3 * column + 3]):
            cards.draw_influence(p, s, seat, card, _third(p, at, 70))
        p.width += 70 + GAP


def rival(s: State, seat: int, is_tight: bool) -> Panel:
    """Its counts go under the gondolas or, where height is short, beside them."""
    height = 42 if is_tight else 70
    p = Panel(f"seat-{seat}", f"{s.names[seat]}'s board", height, SIDE_WIDTH, role=RIVAL, seat=seat)
    hold = 76 if is_tight else 116
    for at, boat in enumerate(BOATS[seat]):
        draw_hold(p, s, boat, Rect(4 + (hold + 3) * at, 0, hold, 39 if is_tight else 42, radius=8))
    if is_tight:
        spots = [Rect(160 + 28 * (at % 3), 20 * (at // 3), 28, 20) for at in range(6)]
    else:
        spots = [Rect(4 + 29 * at, 45, 29, 22) for at in range(6)]
    held = [tallies.missions(s, seat), tallies.influence(s, seat), tallies.completed(s, seat)]
    if s.workshop:
        held.append(tallies.contraptions(s, seat))
    for tally in held:
        tallies.draw(p, tally, spots.pop(0))
    for figure, spot in zip(ashore(s, seat), spots, strict=False):
        draw_figure(p, s, figure, spot.x + 14, spot.y + 10, 21)
    if not is_tight:
        for at, card in enumerate(s.players[seat].perks):
            cards.draw_perk(p, s, seat, card, Rect(216 - 25 * at, 45, 23, 22))
    return p
