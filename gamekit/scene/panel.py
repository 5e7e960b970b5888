"""A panel: one part of a table."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from . import kit
from .lettering import SMALLEST, text_width, wrap
from .palette import INK, LINE, MUTED, ink_on
from .shapes import Area, Circle, Icon, Picture, Rect, Shape, Text, bounds, contains

WIDTH = 360
FINGER = 22  # half the side of the smallest touch target

# A panel's role says where a table puts it. docs/adding-a-game.md has their sizes.
BOARD = "board"
MINE = "mine"
RIVAL = "rival"
SIDE = "side"
REFERENCE = "reference"
HOLDINGS = "holdings"


class Piece(NamedTuple):
    """Something to tap. Decisions and events name it by `key`, and `about` says what it is.

    Tapping it lights the pieces keyed in `lights`. `fact` is what a teacher edits by tapping it:
    (name, seat), or (name, seat, key) for one entry of a dict or list. Its card has `title`,
    `about`, the rule whose id is `rule`, and `face` or else the piece as it lies. A piece with a
    `face` also shows it on the button that chooses it.
    """

    key: str
    area: Area
    about: str
    fact: tuple[Any, ...] = ()
    lights: tuple[str, ...] = ()
    quiet: bool = False  # left out of the text twin
    title: str = ""
    rule: str = ""
    face: Picture = ()


class Thing(NamedTuple):
    """Some things of a kind, in one place. Their picture is what glides."""

    kind: str
    picture: Picture
    number: int = 1


@dataclass
class Panel:
    """Shapes on a `width` by `height` sheet. An `extra` panel is shown only when named.

    `seat` says whose it is. On a phone, panels with the same `tab` are shown together, under that
    word and `sign`. `action` is the key of the piece where play is going on, if it is on this
    panel: a phone goes there when no other piece is asked about. A unit is about a pixel.
    """

    name: str
    title: str
    height: float
    width: float = WIDTH
    extra: bool = False
    shapes: list[Shape] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    role: str = BOARD
    seat: int | None = None
    tab: str = ""
    sign: Picture = ()
    action: str = ""
    things: list[Thing] = field(default_factory=list)
    ground: int = 0  # how many of the first shapes no move changes

    def add(self, *shapes: Shape) -> None:
        self.shapes += shapes

    def end_ground(self) -> None:
        """No move changes what has been drawn so far, so it is painted only once."""
        self.ground = len(self.shapes)

    def put(self, kind: str, shapes: Iterable[Shape], number: int = 1, drawn: bool = False) -> None:
        """Draw something that can move, unless it is `drawn` already.

        When one of its `kind` goes from one place and appears in another, it glides there.
        """
        picture = tuple(shapes)
        self.things.append(Thing(kind, picture, number))
        if not drawn:
            self.shapes += picture

    def piece(
        self,
        key: str,
        area: Area,
        about: str,
        *,
        fact: tuple[Any, ...] = (),
        lights: tuple[str, ...] = (),
        quiet: bool = False,
        title: str = "",
        rule: str = "",
        face: Iterable[Shape] = (),
    ) -> None:
        """Make an area tappable, and draw it if it has a colour. Later pieces lie on top."""
        if area.fill or area.stroke:
            self.shapes.append(area)
        self.pieces.append(Piece(key, area, about, fact, lights, quiet, title, rule, tuple(face)))

    def heading(self, x: float, y: float, text: str) -> None:
        self.add(Text(x, y, text.upper(), SMALLEST, MUTED, True, "left"))

    def paragraph(
        self,
        x: float,
        y: float,
        text: str,
        width: float,
        size: float = SMALLEST,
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
        label = Text(x, y, str(text), max(SMALLEST, r * 1.05), ink_on(colour), True, fit=1.7 * r)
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
        self.add(outline, Text(x + w / 2, y + h / 2, text, SMALLEST, MUTED, fit=w - 8))

    def stand_in(self, x: float, y: float) -> None:
        """The small mark on a component whose values we made up."""
        self.add(*kit.stand_in(x, y))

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


class OffTable(partial[Panel]):
    """A function that draws a panel, and its arguments. Lessons and print have it; a table not."""
