"""What each seat has, as data. A table shows it in the same places for every game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from . import kit
from .lettering import SMALLEST
from .palette import CREAM, INK, LINE, MUTED, ink_on
from .panel import HOLDINGS, WIDTH, Panel, Piece
from .shapes import Picture, Rect, Text, faded, moved

ROW = 62
LABEL = 118  # the width of a row's coloured part


class Holding(NamedTuple):
    """A count of something, with a picture about 26 units wide, drawn at (0, 0).

    It is a piece: see `Piece` for `key`, `about`, `fact` and `rule`. When its count changes, one
    glides to or from wherever a thing of the same `kind` has appeared or gone.
    """

    key: str
    name: str
    number: int
    picture: Picture
    about: str
    kind: str = ""
    fact: tuple[Any, ...] = ()
    rule: str = ""

    def as_piece(self, area: Rect) -> Piece:
        title = self.name.capitalize()
        return Piece(
            self.key, area, self.about, self.fact, (), False, title, self.rule, self.picture
        )


class Standing(NamedTuple):
    """A seat. Each of its `scores` has its number in its picture. `note` is up to three words.

    The seats with the most `merit` are shown as leading. Without it, the first score counts.
    """

    name: str
    colour: str
    letter: str
    scores: Sequence[Holding] = ()
    holdings: Sequence[Holding] = ()
    note: str = ""
    merit: tuple[int, ...] = ()


def holdings_panel(name: str, title: str, standings: Sequence[Standing]) -> Panel:
    """The same as a panel, for lessons and print. A table leaves it out."""
    p = Panel(name, title, ROW * len(standings), role=HOLDINGS)
    for at, standing in enumerate(standings):
        _draw_row(p, standing, ROW * at + 1)
    return p


def _draw_row(p: Panel, standing: Standing, top: float) -> None:
    ink = ink_on(standing.colour)
    p.add(Rect(1, top, WIDTH - 2, ROW - 5, CREAM, LINE, 1, 9))
    p.add(Rect(1, top, LABEL, ROW - 5, standing.colour, radius=9))
    p.add(*kit.disc(CREAM, standing.letter, 16, top + 18))
    room = LABEL - 32 - 30 * len(standing.scores[:1])
    p.add(Text(29, top + 18, standing.name, 14, ink, align="left", fit=room, serif=True))
    room = LABEL - 12 - 30 * len(standing.scores[1:])
    p.add(Text(8, top + 43, standing.note, SMALLEST, ink, True, "left", room))
    for at, score in enumerate(standing.scores):
        y = top + 17 + 25 * at
        p.add(*moved(score.picture, LABEL - 16, y))
        p.pieces.append(score.as_piece(Rect(LABEL - 31, y - 14, 30, 28)))
    width = (WIDTH - LABEL - 6) / max(1, len(standing.holdings))
    for at, holding in enumerate(standing.holdings):
        left = LABEL + 3 + width * at
        middle = round(left + width / 2, 1)
        picture = moved(holding.picture, middle, top + 19)
        p.add(*(picture if holding.number else faded(picture)))
        p.add(
            Text(middle, top + 45, str(holding.number), 15, INK if holding.number else MUTED, True)
        )
        p.pieces.append(holding.as_piece(Rect(left, top + 2, width, ROW - 9)))
        if holding.kind:
            p.put(holding.kind, picture, holding.number, drawn=True)
