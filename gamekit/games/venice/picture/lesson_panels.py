"""For lessons and print: a player's board, their cards, and everyone's standing."""

from __future__ import annotations

from math import ceil

from gamekit.scene import Panel, Rect, Text, kit, moved, palette

from ..rules.parts import BOATS, PERK_SLOTS
from ..rules.state import State
from . import art, cards, tallies
from .figures import NAMES, ashore, draw_figure, holder_of
from .gondolas import draw_hold
from .look import standing
from .seat_panels import draw_slot

STEP = cards.WIDTH + 3


def board(s: State, seat: int, name: str, title: str) -> Panel:
    p = Panel(name, title, 124)
    _draw_tracks(p, s, seat)
    _draw_gondolas(p, s, seat, 54)
    spare = tallies.spare(s, seat)
    tallies.draw(p, spare, Rect(3, p.height + 2, 84, 26), "spare")
    if s.workshop:
        tallies.draw(p, tallies.contraptions(s, seat), Rect(88, p.height + 2, 88, 26), "to fly")
    for at, figure in enumerate(ashore(s, seat)):
        x = 192 + 86 * at
        draw_figure(p, s, figure, x, p.height + 15, 26)
        called = NAMES[figure].removeprefix("The ")
        p.add(Text(x + 16, p.height + 15, called, 13, bold=True, align="left"))
    p.height += 31
    return p


def cargo(s: State, seat: int, title: str) -> Panel:
    p = Panel("cargo", title, 74)
    _draw_gondolas(p, s, seat, 3)
    return p


def _draw_gondolas(p: Panel, s: State, seat: int, top: float) -> None:
    for at, boat in enumerate(BOATS[seat]):
        left = 3 + 179 * at
        p.add(Rect(left, top, 175, 68, art.SHALLOWS, radius=8))
        draw_hold(p, s, boat, Rect(left, top, 175, 50, radius=8))
        here = s.whereabouts(boat)
        where = f"at {s.place(here).the}" if here else "not out yet"
        p.add(Text(left + 87, top + 58, where, 13, palette.MUTED, fit=168))


def _draw_tracks(p: Panel, s: State, seat: int) -> None:
    held = standing(s, seat)
    for at, holding in enumerate((*held.scores, *held.holdings)):
        area = Rect(3 + 71.5 * at, 3, 68, 47, palette.PAPER, palette.LINE, 1, 8)
        p.add(area, Text(area.x + 34, 40, holding.name, 13, palette.MUTED))
        p.pieces.append(holding.as_piece(area))
        if holding.kind:
            p.put(holding.kind, moved(holding.picture, area.x + 20, 18), holding.number)
            p.add(Text(area.x + 48, 18, str(holding.number), 18, serif=True))
        else:
            p.add(*moved(holding.picture, area.x + 34, 19))


def rivals_board(s: State, seat: int, name: str) -> Panel:
    p = board(s, seat, name, f"{s.names[seat]}'s board")
    held = {
        "in hand": tallies.missions(s, seat),
        "influence": tallies.influence(s, seat),
        "completed": tallies.completed(s, seat),
    }
    for at, (word, tally) in enumerate(held.items()):
        tallies.draw(p, tally, Rect(3 + STEP * at, p.height, cards.WIDTH, 22), word)
    p.height += 25
    if s.players[seat].perks:
        _add_perks(p, s, seat)
    return p


def _add_heading(p: Panel, text: str) -> None:
    p.heading(4, p.height + 10, text)
    p.height += 19


def _add_perks(p: Panel, s: State, seat: int) -> None:
    for at in range(PERK_SLOTS):
        draw_slot(p, s, seat, at, Rect(3 + STEP * at, p.height + 2, cards.WIDTH, 28))
    p.height += 34


def _add_missions(p: Panel, s: State, seat: int, missions: list[str]) -> None:
    pitch = cards.HEIGHT + 6
    for at, card in enumerate(missions):
        row, column = divmod(at, 3)
        area = Rect(3 + STEP * column, p.height + 3 + pitch * row, cards.WIDTH, cards.HEIGHT)
        cards.draw_mission(p, s, card, area, ("hand", seat))
    p.height += pitch * ceil(len(missions) / 3)


def _add_influence(p: Panel, s: State, seat: int) -> None:
    kinds = dict.fromkeys(s.players[seat].cards)
    for at, card in enumerate(kinds):
        row, column = divmod(at, 6)
        area = Rect(3 + 59.5 * column, p.height + 2 + 86 * row, cards.NARROW, 80)
        cards.draw_influence(p, s, seat, card, area)
    p.height += 86 * ceil(len(kinds) / 6)


def cards_in_hand(s: State, seat: int, title: str) -> Panel:
    """Without the perks, and so lower than `held_cards`."""
    p = Panel("cards", title, 0)
    player = s.players[seat]
    if player.drawn or player.hand or not player.cards:
        _add_hand(p, s, seat)
    _add_influence(p, s, seat)
    return p


def _add_hand(p: Panel, s: State, seat: int) -> None:
    player = s.players[seat]
    for missions, heading in ((player.drawn, "Drawn"), (player.hand, "In hand")):
        if missions and player.drawn:
            _add_heading(p, heading)
        _add_missions(p, s, seat, missions)
    if not p.height:
        area = Rect(3, 3, 354, 28)
        p.gap(area, "No missions in hand")
        p.pieces.append(tallies.missions(s, seat).as_piece(area))
        p.height = 34


def held_cards(s: State, seat: int, title: str) -> Panel:
    p = Panel("missions", title, 0)
    player = s.players[seat]
    _add_hand(p, s, seat)
    tallies.draw(p, tallies.completed(s, seat), Rect(250, p.height, 107, 20), "completed")
    _add_heading(p, "Perks")
    _add_perks(p, s, seat)
    if player.cards:
        _add_heading(p, "Influence cards")
        _add_influence(p, s, seat)
    return p


def scores(s: State) -> Panel:
    p = Panel("scores", "Standings", 42 + 40 * len(s.players))
    for seat in s.seats:
        _draw_standing(p, s, seat, 60 + 40 * seat)
    for at, holding in enumerate(standing(s, 0).holdings, 1):
        x = 134 + 49 * at
        p.add(*moved(holding.picture, x, 14), Text(x, 33, holding.name, 13, palette.MUTED, fit=47))
    p.add(Text(134, 33, "VP", 13, palette.MUTED))
    return p


def _draw_standing(p: Panel, s: State, seat: int, y: float) -> None:
    held = standing(s, seat)
    p.add(Rect(3, y - 18, 354, 37, palette.PAPER, radius=8), *art.assistant(seat, 19, y, 27))
    extras = [figure for figure in NAMES if holder_of(s, figure) == seat]
    extras += ["contraption"] * s.players[seat].contraptions
    is_arrested = seat in s.arrested
    name_y = y - 9 if extras or is_arrested else y
    p.add(Text(36, name_y, held.name, 14, align="left", fit=80, serif=True))
    if is_arrested:
        p.add(Text(36, y + 8, "arrested", 13, palette.REFUSED, True, "left"))
    elif extras:
        p.add(*kit.row([art.sign(name, 18) for name in extras], 36 + 10 * len(extras), y + 8))
    for at, holding in enumerate((*held.scores, *held.holdings)):
        x = 134 + 49 * at
        p.pieces.append(holding.as_piece(Rect(x - 20, y - 16, 40, 33)))
        if holding.kind:
            p.add(Text(x, y, str(holding.number), 16, serif=True))
        else:
            p.add(*moved(holding.picture, x, y))
