"""One player's part of the picture. Each function draws below what its panel already holds."""

from __future__ import annotations

from gamekit.core import count, series
from gamekit.scene import Icon, Panel, Rect, Text, palette
from gamekit.scene.palette import GOLD, INK, LINE, MUTED, PAPER

from ..rules.district import CELLS, line, open_cells
from ..rules.parts import DECK_NAMES
from ..rules.state import State, in_words
from ..rules.vocabulary import COLOURS
from . import card_art as art
from .card_art import STEP, H, W

GAP = 5
STRIP = 44  # a row that no card has fixed yet
PAVING = "#ddd2bc"


def _lanes(
    used: set[int], shown: set[int], full: float, spare: float
) -> dict[int, tuple[float, float]]:
    """Where each row or column starts, and its size."""
    lanes = {}
    start = 0.0
    for lane in sorted(shown):
        lanes[lane] = start, full if lane in used else spare
        start += lanes[lane][1] + GAP
    return lanes


def draw_district(s: State, seat: int, p: Panel, own: bool) -> None:
    """The cards and, in one's own district, every cell where the next could go."""
    district = s.players[seat].district
    cells = open_cells(tuple(district)) if own else tuple(district)
    if not cells:
        return
    used = [{CELLS[cell][axis] for cell in district} for axis in (0, 1)]
    reached = [{CELLS[cell][axis] for cell in cells} for axis in (0, 1)]
    shown = [set(range(min(lanes), max(lanes) + 1)) for lanes in reached]  # holes too
    rows = _lanes(used[0], shown[0], H, STRIP if district else 60)
    columns = _lanes(used[1], shown[1], W, W if len(shown[1]) < 4 else (W - GAP) / 2)
    left = (360 - sum(columns[max(columns)])) / 2
    top = p.height + 3
    for cell in cells:
        (y, h) = rows[CELLS[cell][0]]
        (x, w) = columns[CELLS[cell][1]]
        area = Rect(left + x, top + y, w, h)
        if cell in district:
            _stack(s, seat, cell, p, area)
        else:
            fact = ("district", seat, cell)
            p.piece(f"cell:{seat}:{cell}", area, f"{cell} is empty.", fact=fact, quiet=True)
            p.gap(area, cell)
    p.height = top + sum(rows[max(rows)]) + 3


def _stack(s: State, seat: int, cell: str, p: Panel, area: Rect) -> None:
    player = s.players[seat]
    card = s.top(seat, cell)
    x = area.x
    y = area.y
    covered = player.district[cell][1:]
    pieces = player.pieces_on(cell)
    about = f"{cell}: {art.about(card)}"
    about += f" It has {in_words(pieces)} on it." if pieces else ""
    about += " It will react to the next use." if cell in player.waiting else ""
    if covered:
        points = sum(s.card(old).points for old in covered)
        about += f" It covers {series(s.card(old).name for old in covered)}: {points} PP."
    in_line = line(cell) if card.kind == "character" else ()
    lights = tuple(f"cell:{seat}:{other}" for other in in_line)
    p.piece(f"cell:{seat}:{cell}", area, about, fact=("district", seat, cell), lights=lights)
    if covered:
        p.add(Rect(x + 2.5, y + 2.5, W, H, art.FILLS[card.colour], art.EDGES[card.colour], 1, 7))
    p.add(*art.card_shapes(card, x, y))
    if pieces:
        foot = Rect(x, y + H - 24, W, 24)
        fact = ("tokens", seat, cell)
        p.piece(f"token:{seat}:{cell}", foot, about, fact=fact, quiet=True)
        p.add(*art.token_shapes(pieces, card, x, y))
        if card.source == "stand-in":
            p.stand_in(x + W - 10, y + H - 12)
    p.add(Text(x + 4, y + 28, cell, 11, MUTED, True, "left"))
    note = "1 of 2" if cell in player.waiting else ""
    if covered:
        note = f"+{points} PP"
    if note:
        p.add(Text(x + W - 4, y + 28, note, 11, art.POINTS, False, "right"))


def draw_plaza(s: State, seat: int, p: Panel, own: bool) -> None:
    player = s.players[seat]
    y = p.height + 2
    for at, colour in enumerate(COLOURS):
        x = 4 + at * STEP
        up = player.standing[colour]
        down = player.lying[colour]
        about = f"{colour.capitalize()} citizens: {up} standing, {down} lying."
        p.piece(
            f"citizens:{seat}:{colour}", Rect(x, y, W, 60), about, fact=("standing", seat, colour)
        )
        beside = Rect(x, y + 38, W, 22)
        fact = ("lying", seat, colour)
        p.piece(f"lying:{seat}:{colour}", beside, about, fact=fact, quiet=True)
        p.add(Rect(x, y, W, 60, palette.pale(PAVING, 0.55), radius=7))
        p.add(Rect(x, y, W, 37, PAVING, radius=7))
        for n in range(up):
            p.add(*art.citizen(colour, x + W / 2 + (n - (up - 1) / 2) * min(23, 96 / up), y + 19))
        for n in range(down):
            spot = x + W / 2 + (n - (down - 1) / 2) * min(30, 96 / down)
            p.add(*art.citizen(colour, spot, y + 49, lying=True))
        if not up:
            p.add(Text(x + W / 2, y + 19, "none standing", 11, MUTED))
    y += 64
    for at, (name, icon, colour, text) in enumerate((
        ("deniers", "coins", GOLD, count(player.deniers, "denier")),
        ("ramparts", "chess-rook", art.EVENT, count(len(player.ramparts), "rampart")),
    )):  # fmt: skip
        x = 4 + at * STEP
        p.piece(f"{name}:{seat}", Rect(x, y, W, 34), f"{text}.", fact=(name, seat))
        p.add(Icon(icon, x + 11, y + 17, 18, colour))
        p.add(Text(x + 25, y + 17, text, 13, INK, True, "left", W - 27))
    x = 4 + 2 * STEP
    if own:
        about = "Gathering stands all your citizens up, and clears your tokens."
        p.piece(f"gather:{seat}", Rect(x, y, W, 34, PAPER, LINE), about, quiet=True)
        p.add(
            Icon("bell", x + 24, y + 17, 16, palette.BROWN),
            Text(x + 39, y + 17, "Gather", 13, INK, True, "left"),
        )
    else:
        _backs(s, seat, p, x, y)
    p.height = y + 38


def _backs(s: State, seat: int, p: Panel, x: float, y: float) -> None:
    """A rival's hand."""
    hand = s.players[seat].hand
    decks = [s.back(card) for card in hand]
    backs = series(DECK_NAMES.get(deck, "an event") for deck in decks)
    p.piece(f"hand:{seat}", Rect(x, y, W, 34), f"In hand: {backs}.", fact=("hand", seat))
    for at, deck in enumerate(decks):
        p.add(*art.back_shapes(deck, x + at * min(29, 87 / max(1, len(hand) - 1)), y, 27, 34))
    if not hand:
        p.add(Text(x + W / 2, y + 17, "no cards", 12, MUTED))


def _cards(
    s: State, p: Panel, cards: list[str], key: str, fact: tuple[str, int] | tuple[()]
) -> None:
    """Cards face up, three to a row."""
    for at, card in enumerate(cards):
        x = 4 + at % 3 * STEP
        y = p.height + at // 3 * (H + GAP)
        p.piece(
            f"{key}:{card}", Rect(x, y, W, H), art.about(s.card(card)), fact=fact and (*fact, at)
        )
        p.add(*art.card_shapes(s.card(card), x, y))
    p.height += -(-len(cards) // 3) * (H + GAP)


def draw_hand(s: State, seat: int, p: Panel) -> None:
    player = s.players[seat]
    for title, key, cards in (
        ("Just drawn: keep one", "drawn", player.drawn),
        ("Being played", "playing", [player.playing] if player.playing else []),
    ):
        if cards:
            p.heading(4, p.height + 9, title)
            p.height += 21
            _cards(s, p, cards, key, ())
    text = f"Hand: {len(player.hand)} of {player.abilities['hand']} cards"
    p.piece(f"hand:{seat}", Rect(2, p.height, 356, 19), f"{text}.", fact=("hand", seat))
    p.heading(6, p.height + 10, text)
    p.height += 23
    _cards(s, p, player.hand, f"card:{seat}", ("hand", seat))
