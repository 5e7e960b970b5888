"""How a game shows itself, besides its panels. A game that gives none of this gets plain ones."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from gamekit.scene import Holding, Picture, Standing, kit, palette

from .state import State
from .words import count

COLOURS = (palette.BLUE, palette.RED, palette.GREEN, palette.ORANGE, palette.PURPLE, palette.BLACK)


class Phases(NamedTuple):
    """The parts of a round or a turn, in a word or two each, and which one is on."""

    names: Sequence[str] = ()
    now: int = 0


class Term(NamedTuple):
    """One of a game's own words, with one sentence and a picture. `also` are its other forms.

    It can be tapped wherever it appears, and so can its plural in -s.
    """

    word: str
    meaning: str
    picture: Picture
    also: tuple[str, ...] = ()


def plain_standing(s: State, seat: int) -> Standing:
    name = s.names[seat]
    points = list(s.points.values())[-1][seat]
    about = f"{name} has {count(points, 'point')}."
    score = Holding(f"score:{seat}", "points", points, kit.shield(points, 0, 0, 28), about)
    colour = getattr(palette, name.upper(), COLOURS[seat % len(COLOURS)])
    return Standing(name, colour, name[0], [score])


@dataclass(frozen=True, kw_only=True)
class Look:
    """`standing` and `phases` are given the table as the viewer sees it.

    `words` gives the small picture that stands before a word in a sentence. `terms` are the words
    that a newcomer must be told. `cover` is the sprite on the game's box, and `box` its colour.
    """

    standing: Callable[[Any, int], Standing] = plain_standing
    phases: Callable[[Any], Phases] = lambda s: Phases()
    words: Callable[[], Mapping[str, Picture]] = dict
    terms: Callable[[], Iterable[Term]] = tuple
    cover: str = ""
    box: str = palette.BROWN
