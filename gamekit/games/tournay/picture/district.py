"""A district: its cards, what is on them, and the cells where it may grow."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache

from gamekit.core import count, series
from gamekit.scene import Circle, Panel, Picture, Rect, Text, kit, palette, sprite, text_width

from ..rules.bearings import whereabouts
from ..rules.district import CELLS, FIRST, SIDE, line, open_cells
from ..rules.playing import Place
from ..rules.scoring import final_count, worth
from ..rules.state import State, in_words
from ..text.cards import about
from . import art, faces

SMALL = 70  # the width under which a card is only its drawing
Lanes = dict[int, tuple[float, float]]


def _lanes(used: Collection[int], start: float, room: float, gap: float, may_grow: bool) -> Lanes:
    """Where each row or column starts, and its size.

    Two of them could grow either way, so the third is shown as a half on each side.
    """
    full = (room - gap * (SIDE - 1)) / SIDE
    first = min(used)
    span = max(used) - first + 1
    sizes = dict.fromkeys(range(first, first + SIDE), full)
    if span == 1 and may_grow:
        sizes = dict.fromkeys(range(first - 1, first + 2), full)
    elif span == 2 and may_grow:
        half = (full - gap) / 2
        sizes = {first - 1: half, first: full, first + 1: full, first + 2: half}
    lanes = {}
    for lane, size in sizes.items():
        lanes[lane] = round(start, 1), round(size, 1)
        start += size + gap
    return lanes


@lru_cache(maxsize=64)
def _plots(
    filled: tuple[str, ...], area: Rect, gap: float, may_grow: bool
) -> list[tuple[str, Rect]]:
    """Each plot of the grid, with its cell, or "" if it has none."""
    spots = [CELLS[cell] for cell in filled or (FIRST,)]
    rows = _lanes([spot.row for spot in spots], area.y, area.h, gap, may_grow)
    columns = _lanes([spot.column for spot in spots], area.x, area.w, gap, may_grow)
    cells = {(spot.row, spot.column): cell for cell, spot in CELLS.items()}
    plots = []
    for row, (y, height) in rows.items():
        for column, (x, width) in columns.items():
            plots.append((cells.get((row, column), ""), Rect(x, y, width, height, radius=7)))
    return plots


@lru_cache(maxsize=128)
def _lawn(plot: Rect, is_open: bool, is_asked: bool) -> Picture:
    x, y, w, h = plot[:4]
    across = x + w / 2
    down = y + h / 2
    if not is_open:
        tree = sprite("common-tree", across, down, min(w, h) * 0.36, alpha=0.55)
        return plot._replace(fill="#7fa85c"), tree
    lawn = plot._replace(fill=art.GRASS, stroke="#d6e8b4", width=1, dashed=True)
    if is_asked:
        return (
            lawn,
            Circle(across, down, 17, palette.CREAM),
            Text(across, down, "+", 28, "#8a6200", True),
        )
    return lawn, sprite("common-bush", across, down, 28)


def draw_own_district(p: Panel, s: State, seat: int, area: Rect) -> None:
    """With every cell where the next card could go."""
    filled = tuple(s.players[seat].district)
    is_asked = isinstance(s.asked, Place) and s.asked.seat == seat
    sites = open_cells(filled)
    for cell, plot in _plots(filled, area, 7, True):
        if cell in filled:
            continue
        p.add(*_lawn(plot, cell in sites, is_asked))
        if cell in sites:
            text = f"An empty cell, {whereabouts(s, seat, cell)}."
            fact = ("district", seat, cell)
            p.piece(
                f"cell:{seat}:{cell}",
                plot,
                text,
                fact=fact,
                quiet=True,
                title="Empty cell",
                rule="play.place",
            )
    for cell, plot in _plots(filled, area, 7, True):
        if cell in filled:
            _draw_stack(p, s, seat, cell, plot)
    if not filled:
        y = area.y + area.h * 0.27
        p.add(*kit.pill("The cards that you play go here", area.x + area.w / 2, y))


def rows_used(s: State, seat: int) -> int:
    rows = [CELLS[cell].row for cell in s.players[seat].district]
    return max(rows) - min(rows) + 1 if rows else 0


def draw_district(
    p: Panel,
    s: State,
    seat: int,
    area: Rect,
    gap: float,
    rows: int = SIDE,
    ground: str = palette.SAND,
) -> None:
    """Without room to grow: the first `rows` of its grid."""
    filled = tuple(s.players[seat].district)
    for cell, plot in _plots(filled, area, gap, False)[: SIDE * rows]:
        if cell in filled:
            _draw_stack(p, s, seat, cell, plot)
        else:
            p.add(plot._replace(fill=ground, radius=5))


def _about_stack(s: State, seat: int, cell: str) -> str:
    player = s.players[seat]
    text = about(s.top(seat, cell))
    if pieces := player.pieces_on(cell):
        text += f" It has {in_words(pieces)} on it."
    if cell in player.waiting:
        text += " It will react to the next use."
    if covered := [s.card(old) for old in player.district[cell][1:]]:
        points = sum(old.points for old in covered)
        text += f" It covers {series(old.name for old in covered)}: {count(points, 'point')}."
    return f"{text} It is in {whereabouts(s, seat, cell)}."


def _note(s: State, seat: int, cell: str) -> str:
    """What the top card's face does not say."""
    player = s.players[seat]
    card = s.top(seat, cell)
    notes = []
    if card.kind == "prestige":
        notes.append(f"now {worth(s, card, True, final_count(s, seat, card))}")
    if points := sum(s.card(old).points for old in player.district[cell][1:]):
        notes.append(f"+{points}" if notes else f"+{points} under")
    if cell in player.waiting:
        notes.append("1 of 2")
    return " ".join(notes)


def _draw_stack(p: Panel, s: State, seat: int, cell: str, plot: Rect) -> None:
    card = s.top(seat, cell)
    is_small = plot.w < SMALL
    if len(s.players[seat].district[cell]) > 1:
        fill = art.FILLS[card.colour]
        p.add(Rect(plot.x + 2.5, plot.y + 2.5, plot.w, plot.h, fill, palette.OUTLINE, 1, 7))
    picture = faces.miniature(card, plot) if is_small else faces.face(card, plot, False)
    p.put(art.card_kind(card.deck), picture)
    if plot.w > 90 and (note := _note(s, seat, cell)):
        half = text_width(note, 13, True) / 2 + 8
        p.add(*kit.pill(note, plot.x + half + 1, plot.y + 32))
    text = _about_stack(s, seat, cell)
    in_line = line(cell) if card.kind == "character" else ()
    lights = tuple(f"cell:{seat}:{other}" for other in in_line)
    fact = ("district", seat, cell)
    faces.card_piece(p, f"cell:{seat}:{cell}", card, plot, text, fact=fact, lights=lights)
    _draw_tokens(p, s, seat, cell, plot, text)


def _draw_tokens(p: Panel, s: State, seat: int, cell: str, plot: Rect, text: str) -> None:
    pieces = s.players[seat].pieces_on(cell)
    if not pieces:
        return
    size = max(24, round(plot.h * 0.28))
    x = plot.x + plot.w - size / 2 - 2
    y = plot.y + plot.h - size / 2
    if plot.w >= SMALL:
        x -= 18  # clear of the card's points
        y = plot.y + plot.h * (0.46 if plot.h > 120 else 0.37)
    p.add(plot._replace(fill="#4a303855" if "damage" in pieces else "#33261f1c"))
    for at, piece in enumerate(pieces):
        spot = x - at * size * 0.8
        if colour := s.colour_of(seat, cell, piece):
            p.put(art.citizen_kind(colour), art.citizen(colour, spot, y, size))
        elif piece == "grey":
            p.put("grey", art.grey_token(spot, y, size))
        else:
            p.put("damage", art.symbol("damage", spot, y, size))
    area = Rect(x - size / 2, y - size / 2, size, size)
    fact = ("tokens", seat, cell)
    faces.card_piece(
        p, f"token:{seat}:{cell}", s.top(seat, cell), area, text, fact=fact, quiet=True
    )
