"""The cards that a player holds: face up for their owner, and as backs for the others."""

from __future__ import annotations

from gamekit.core import series
from gamekit.scene import Panel, Rect
from gamekit.scene.palette import MUTED

from ..rules.parts import DECK_NAMES
from ..rules.state import State
from . import art, faces

GAP = 7


def loose_cards(s: State, seat: int) -> list[tuple[str, str]]:
    """The key and the id of each card that has just been drawn, or is being played."""
    player = s.players[seat]
    if player.playing:
        return [(f"playing:{player.playing}", player.playing)]
    return [(f"drawn:{card}", card) for card in player.drawn]


def row_of(number: int, area: Rect, widest: float) -> list[Rect]:
    """Places for that many cards, from the left."""
    width = min(widest, (area.w + GAP) // max(1, number) - GAP)
    return [
        Rect(area.x + at * (width + GAP), area.y, width, area.h, radius=7) for at in range(number)
    ]


def draw_loose(p: Panel, s: State, seat: int, places: list[Rect]) -> None:
    for (key, card), place in zip(loose_cards(s, seat), places, strict=False):
        faces.lay(p, key, s.card(card), place)


def hand_piece(p: Panel, s: State, seat: int, area: Rect) -> str:
    """Make the whole hand tappable. Returns how full it is."""
    player = s.players[seat]
    held = f"{len(player.hand)} of {player.abilities['hand']}"
    p.piece(
        f"hand:{seat}",
        area,
        f"Hand: {held} cards.",
        fact=("hand", seat),
        title="Hand",
        rule="turn.hand-limit",
    )
    return held


def draw_hand(p: Panel, s: State, seat: int, places: list[Rect]) -> None:
    """A place that is left over is shown empty."""
    hand = s.players[seat].hand
    for at, place in enumerate(places):
        if at < len(hand):
            faces.lay(
                p, f"card:{seat}:{hand[at]}", s.card(hand[at]), place, fact=("hand", seat, at)
            )
        else:
            p.gap(place, "" if at else "No cards in hand")


def draw_backs(p: Panel, s: State, seat: int, area: Rect) -> None:
    """A rival's cards, along the longer side of the area."""
    player = s.players[seat]
    held = [*player.hand, *player.drawn, *filter(None, [player.playing])]
    decks = [s.back(card) for card in held]
    backs = series(DECK_NAMES.get(deck, "an event") for deck in decks) or "nothing"
    p.piece(f"hand:{seat}", area, f"In hand: {backs}.", fact=("hand", seat), title="Hand")
    for at, deck in enumerate(decks):
        if area.h > area.w:
            place = Rect(
                area.x, area.y + at * min(27, (area.h - 24) / max(1, len(decks) - 1)), 37, 23
            )
        else:
            place = Rect(
                area.x + at * min(40, (area.w - 37) / max(1, len(decks) - 1)), area.y, 37, 26
            )
        p.put(art.card_kind(deck), faces.back(deck, place))
    if not decks:
        x = area.x + area.w / 2
        y = area.y + area.h / 2
        p.paragraph(x, y, "no cards", area.w, fill=MUTED, align="center")
