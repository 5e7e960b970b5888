"""Small pictures within HTML: beside a word, on a button, and on a piece's card."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import Any

from gamekit.core import Game
from gamekit.core.events import Event, Reason
from gamekit.core.rules import Rule
from gamekit.games import find
from gamekit.scene import Picture, Rect, sprite
from gamekit.scene.panel import Piece
from gamekit.scene.shapes import bounds
from gamekit.scene.svg import part_svg, picture_svg, symbols_in

from .html import Html, h, join, rule_chip
from .stage import NOWHERE, Stage

RIM = 4  # units shown round a piece


@lru_cache(maxsize=512)
def small(picture: Picture) -> Html:
    return h("span.pic", Html(picture_svg(picture))) if picture else Html()


def sprite_sheet(html: str) -> Html:
    """For a page that stands alone: the symbols that its pictures use."""
    symbols = Html("".join(symbols_in(html).values()))
    return h(
        "svg",
        symbols,
        id="gk-sprites",
        style="position:absolute;width:0;height:0",
        aria_hidden="true",
    )


def sign(name: str) -> Html:
    """One of the common sprites, in the colour of the text."""
    return small((sprite(f"common-{name}", 0, 0, 24),))


@cache
def _vocabulary(game: Game[Any]) -> tuple[re.Pattern[str], dict[str, Picture]] | None:
    words = {word.lower(): picture for word, picture in game.look.words().items()}
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\S)((?:{longest_first})s?)(?![\w'’-])", re.IGNORECASE)
    return (pattern, words) if words else None


@lru_cache(maxsize=128)
def pictured(text: str, game: Game[Any]) -> Html:
    """The sentence, with each piece's picture before the first mention of its name."""
    vocabulary = _vocabulary(game)
    if vocabulary is None:
        return join(text)
    pattern, words = vocabulary
    parts: list[Any] = pattern.split(text)
    seen = set()
    for at in range(1, len(parts), 2):
        word = parts[at].lower()
        word = word if word in words else word.removesuffix("s")
        if word not in seen:
            seen.add(word)
            parts[at] = join(small(words[word]), parts[at])
    return join(parts)


def game_of(rule: Rule | str) -> str:
    """The id of a rule's game."""
    return str(rule).partition(".")[0]


def said(line: Event | Reason) -> Html:
    return pictured(line.text, find(game_of(line.rule)))


def likeness(piece: Piece, stage: Stage) -> Html:
    """Its face, or else the piece as it lies."""
    if piece.face or piece.area is NOWHERE:
        return Html(picture_svg(piece.face)) if piece.face else Html()
    for panel in stage.panels.values():
        for now in panel.pieces:
            if now.key == piece.key:
                x, y, width, height = bounds(now.area)
                box = Rect(x - RIM, y - RIM, width + 2 * RIM, height + 2 * RIM)
                return Html(part_svg(box, panel.shapes))
    return Html()


def piece_card(piece: Piece, stage: Stage, rule: Rule | None, why_not: Reason | None) -> Html:
    """A piece shown large, with what it does, why it cannot be used now, and its rule."""
    about = piece.about.removeprefix(f"{piece.title}: ").removeprefix(f"{piece.title}. ")
    cited = why_not.rule if why_not else rule
    return h(
        "div.piece",
        h("div.likeness", likeness(piece, stage)),
        h("h3", piece.title) if piece.title else "",
        h("p", about),
        h("p.hindrance", h("strong", "Not now."), " ", said(why_not)) if why_not else "",
        rule_chip(cited) if cited else "",
        data_key=piece.key,
    )
