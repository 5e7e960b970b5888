"""Showing what has happened one step at a time: the computer's turn, a replay, the last scoring."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gamekit.core import Match
from gamekit.core.events import Event
from gamekit.core.frame import Frame

from ..messages import message
from ..view import Job, Pause

if TYPE_CHECKING:
    from . import Table

BEFORE_A_MOVE = Pause(0.9)
BEFORE_A_STEP = Pause(0.65)
BEFORE_A_LINE = Pause(0.9)  # of the last scoring
HASTE = {3: 0.7, 4: 0.5, 5: 0.5}  # by players: the share of a pause that is kept within a turn


def events_before_last_move(match: Match) -> int:
    if match.moves == match.first_move:
        return 0
    return len(match.at(match.moves - 1).state.events)


def actor(frame: Frame | None) -> int | None:
    """The seat that a step is about."""
    events = frame.state.events if frame else ()
    return next((raw.seat for raw in events if raw.seat is not None), None)


class Playback:
    """The match is always up to date. While `frame` is set, the table shows that instead."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.frame: Frame | None = None
        self.lines_held_back = 0  # of the last scoring
        self.skipping = True  # until the person moves
        self.since = table.match.moves  # where a replay begins
        self._outcome: object = None  # the ending of which `_scored_from` is known
        self._scored_from = 0
        self._is_replay = False

    @property
    def is_on(self) -> bool:
        return self.frame is not None

    @property
    def is_scoring(self) -> bool:
        match = self.table.match
        return match.is_over and self.frame is not None and self.frame.move == match.moves

    def hold(self) -> None:
        """Go on showing the table as it is, while the match moves on."""
        match = self.table.match
        if not self.skipping and self.frame is None:
            self.frame = Frame(match.game, match.state, [], match.moves)

    def stop(self) -> None:
        self.frame = None
        self.lines_held_back = 0
        self.skipping = True
        self._is_replay = False

    def begin(self) -> None:
        """The person is about to move."""
        self.since = self.table.match.moves
        self.skipping = not self.table.is_paced

    @message
    def do_skip(self) -> None:
        self.skipping = True
        self.table.stop_pausing()

    @message
    def do_replay(self) -> None:
        if not self.is_on and self.since < self.table.match.moves:
            self.table.work(self._replay())

    def _replay(self) -> Job:
        match = self.table.match
        self.skipping = False
        self._is_replay = True
        self._show(Frame(match.game, match.at(self.since).state, [], self.since))
        yield from self.follow(self.since, at_once=False)
        self.stop()
        self.table.resume()

    def _show(self, frame: Frame) -> None:
        self.frame = frame
        self.table.changed()
        self.table.animate(frame.log(self.table.viewer))

    def follow(self, moves: int, *, at_once: bool) -> Job:
        """Step from the table after that many moves to now. The first step may be `at_once`."""
        match = self.table.match
        frames = [] if self.skipping else match.frames(moves + 1)
        if match.is_over and frames:
            self.lines_held_back = len(self.last_scoring())
        for at, frame in enumerate(frames):
            is_a_move = at == 0 or frame.move > frames[at - 1].move
            if at or not at_once:
                yield self._pause_before(frame, is_a_move=is_a_move)
            if self.skipping:
                self.stop()
                break
            self._show(frame)
            if self.is_scoring:
                yield from self._score_line_by_line(frame)

    def _pause_before(self, frame: Frame, *, is_a_move: bool) -> Pause:
        """A large table is brisker, except where another player begins, and in a replay."""
        pause = BEFORE_A_MOVE if is_a_move else BEFORE_A_STEP
        is_next_player = is_a_move and actor(frame) != actor(self.frame)
        if is_next_player or self._is_replay:
            return pause
        return Pause(pause.seconds * HASTE.get(self.table.match.players, 1))

    def _score_line_by_line(self, frame: Frame) -> Iterator[Pause]:
        for at in range(len(frame.state.events)):
            if at and not self.skipping:
                yield BEFORE_A_LINE
            self.lines_held_back = max(0, self.lines_held_back - 1)

    def last_scoring(self) -> list[Event]:
        """All that followed the game's last move."""
        match = self.table.match
        if match.state.outcome is not self._outcome:
            self._outcome = match.state.outcome
            self._scored_from = events_before_last_move(match)
        return match.log(self.table.viewer, self._scored_from)
