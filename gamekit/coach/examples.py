"""Positions to show, taken from seeded games between easy bots."""

from __future__ import annotations

from functools import cache
from typing import Any

from gamekit.core import Game, Match
from gamekit.core.events import Event
from gamekit.core.frame import Moment
from gamekit.core.rules import Rule
from gamekit.core.start import Start

from .bots import Easy, play_out


@cache
def mid_game(game: Game[Any], players: int = 2, **options: Any) -> Match:
    """A game at the beginning of a turn, about half way through."""
    whole = play_out(Match(Start(game, players, 3, options)), Easy(3))
    half = whole.at(whole.moves // 2)
    return half.at(half.moves - len(half.last_turn()[1]))


def example(start: Match, end: Match, rule: Rule) -> tuple[Moment, Moment, list[Event]] | None:
    """The table before and after the rule first fires on the way from one match to the other."""
    before: Moment = start
    for frame in end.frames(start.moves + 1 if end.moves > start.moves else 0):
        if any(event.rule == rule for event in frame.events):
            return (frame if before is end else before), frame, frame.events
        before = frame
    return None
