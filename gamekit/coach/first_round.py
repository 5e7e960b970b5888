"""A first round played on the engine, as the example for each cue of a game's guide."""

from __future__ import annotations

from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from gamekit.core import Action, Game, Match
from gamekit.core.events import Event
from gamekit.core.frame import Frame, Moment
from gamekit.core.guide import Cue
from gamekit.core.start import Start

from .bots import Easy, past_setup

SEEDS = range(1, 9)  # the games among which to look for one with an example for every cue
ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")


class Told(NamedTuple):
    """A cue in the words for one seat, what then happened in our game, and the table after it."""

    cue: Cue
    text: str
    table: Moment
    event: Event | None


class Rehearsal(NamedTuple):
    setup: list[Frame]
    first_round: list[Told]


class _Telling:
    """It goes through a round's events in order, taking an example for each cue."""

    def __init__(self, start: Match, frames: Sequence[Frame]) -> None:
        self.game = start.game
        self.players = start.players
        self.events = [(frame, event) for frame in frames for event in frame.events]
        self.reached = 0
        self.table: Moment = start
        self.told: list[Told] = []

    def _next(self, cue: Cue, since: int, seats: Sequence[int | None] = ()) -> int | None:
        """The place of the cue's next event, by one of these seats or by anyone."""
        rules = [self.game.rule(rule) for rule in cue.rules]
        for at, (_, event) in enumerate(self.events[since:], since):
            if event.rule in rules and (not seats or event.seat in seats):
                return at
        return None

    def _tell(self, cue: Cue, text: str, at: int | None) -> None:
        event = None
        if at is not None:
            self.table, event = self.events[at]
            self.reached = max(self.reached, at + 1)
        self.told.append(Told(cue, text, self.table, event))

    def once(self, cue: Cue) -> None:
        self._tell(cue, cue.text, self._next(cue, self.reached))

    def lap(self, cues: Sequence[Cue]) -> None:
        """The seats come in the order in which they act on the first cue that all are told."""
        since = self.reached
        for_all = next((cue for cue in cues if cue.again), cues[0])
        waiting = list(range(self.players))
        for turn in range(self.players):
            acts = self._next(for_all, since, waiting)
            seat = None if acts is None else self.events[acts][1].seat
            seat = waiting[0] if seat is None else seat
            waiting.remove(seat)
            for cue in cues:
                if text := cue.again if turn else cue.text:
                    self._tell(cue, text.format(nth=_ordinal(turn)), self._next(cue, since, [seat]))


def _ordinal(turn: int) -> str:
    return ORDINALS[turn] if turn < len(ORDINALS) else "Next"


def _preferred(match: Match, patterns: Sequence[str]) -> Action | None:
    legal = match.legal_actions()
    for pattern in patterns:
        for action in legal:
            if fnmatchcase(str(action), pattern):
                return action
    return None


def _rehearse(start: Start) -> Rehearsal:
    ready = past_setup(Match(start), start.seed)
    guide = start.game.guide_for(ready.state)
    match = ready.copy()
    bot = Easy(start.seed)
    last_turn = start.players * guide.first_laps
    while not match.is_over and match.turns <= last_turn and match.round <= guide.first_laps:
        match.play(_preferred(match, guide.first_moves) or bot.choose(match))
    telling = _Telling(ready, match.frames(ready.moves + 1))
    for lap, cues in groupby(guide.first_round, lambda cue: cue.lap):
        if lap:
            telling.lap(list(cues))
        else:
            for cue in cues:
                telling.once(cue)
    return Rehearsal(ready.frames(), telling.told)


def _gaps(rehearsal: Rehearsal) -> int:
    return sum(told.event is None and bool(told.cue.rules) for told in rehearsal.first_round)


@lru_cache(maxsize=16)
def rehearse(game: Game[Any], players: int, **options: Any) -> Rehearsal:
    """The setup and first round of one game. The same party always gets the same one."""
    tried = []
    for seed in SEEDS:
        tried.append(_rehearse(Start(game, players, seed, options)))
        if not _gaps(tried[-1]):
            break
    return min(tried, key=_gaps)
