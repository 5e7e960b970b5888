"""A panel: one part of a table, designed to be read at a phone's width."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .palette import GOLD, INK, LINE, MUTED, ink_on
from .shapes import Area, Circle, Icon, Rect, Shape, Text, bounds, contains, text_width, wrap

WIDTH = 360
FINGER = 22  # half the side of the smallest touch target


class Piece(NamedTuple):
    """Something to tap. Decisions and events name it by `key`, and `about` says what it is.

    Tapping it lights the pieces keyed in `lights`. `fact` is what a teacher edits by tapping it:
    (name, seat), or (name, seat, key) for one entry of a dict or list.
    """

    key: str
    area: Area
    about: str
    fact: tuple[Any, ...] = ()
    lights: tuple[str, ...] = ()
    quiet: bool = False  # left out of the text twin


@dataclass
class Panel:
    """Shapes on a `width` by `height` sheet. An `extra` panel is shown only when named.

    Widgets may draw panels at one unit to the pixel: keep text at 11 or more.
    """

    name: str
    title: str
    height: float
    width: float = WIDTH
    extra: bool = False
    shapes: list[Shape] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)

    def add(self, *shapes: Shape) -> None:
        self.shapes += shapes

    def piece(
        self,
        key: str,
        area: Area,
        about: str,
        *,
        fact: tuple[Any, ...] = (),
        lights: tuple[str, ...] = (),
        quiet: bool = False,
    ) -> None:
        """Make an area tappable, and draw it if it has a colour. Later pieces lie on top."""
        if area.fill or area.stroke:
            self.shapes.append(area)
        self.pieces.append(Piece(key, area, about, fact, lights, quiet))

    def heading(self, x: float, y: float, text: str) -> None:
        self.add(Text(x, y, text.upper(), 11.5, MUTED, True, "left"))

    def paragraph(
        self,
        x: float,
        y: float,
        text: str,
        width: float,
        size: float = 12,
        fill: str = INK,
        *,
        bold: bool = False,
        align: str = "left",
    ) -> float:
        """Wrapped text whose first line is centred on `y`. Returns the `y` of the line after."""
        for line in wrap(text, width, size, bold):
            self.add(Text(x, y, line, size, fill, bold, align, width))
            y += size * 1.22
        return y

    def token(self, x: float, y: float, r: float, colour: str, text: object) -> None:
        """A disc with a letter or a number on it."""
        label = Text(x, y, str(text), max(11, r * 1.05), ink_on(colour), True, fit=1.7 * r)
        self.add(Circle(x, y, r, colour), label)

    def amount(self, x: float, y: float, icon: str, colour: str, text: object) -> float:
        """An icon and a count, from `x` rightwards. Returns where the next may begin."""
        self.add(
            Icon(icon, x + 9, y, 18, colour), Text(x + 23, y, str(text), 14, INK, True, "left")
        )
        return x + 35 + text_width(str(text), 14, True)

    def gap(self, area: Rect, text: str) -> None:
        """A dashed outline where a card or a tile could lie, with a word in its middle."""
        x, y, w, h = area[:4]
        outline = area._replace(fill="", stroke=LINE, dashed=True)
        self.add(outline, Text(x + w / 2, y + h / 2, text, 11.5, MUTED, fit=w - 8))

    def stand_in(self, x: float, y: float) -> None:
        """The small mark on a component whose values we made up."""
        self.add(Circle(x, y, 6, GOLD), Icon("asterisk", x, y, 8, INK))

    def at(self, x: float, y: float) -> list[Piece]:
        """The pieces under a point, topmost first; failing that, small ones within a finger."""
        if under := [piece for piece in reversed(self.pieces) if contains(piece.area, x, y)]:
            return under
        near = []
        for piece in self.pieces:
            left, top, w, h = bounds(piece.area)
            dx = abs(left + w / 2 - x)
            dy = abs(top + h / 2 - y)
            if min(w, h) < 2 * FINGER and dx <= max(FINGER, w / 2) and dy <= max(FINGER, h / 2):
                near.append((dx + dy, piece))
        return [piece for _, piece in sorted(near, key=lambda pair: pair[0])]

    def text(self) -> str:
        """The panel in words, for screen readers."""
        said = dict.fromkeys(piece.about for piece in self.pieces if not piece.quiet)
        return " ".join([f"{self.title}.", *said])
