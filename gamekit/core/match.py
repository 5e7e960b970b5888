"""One game being played: the public face of the engine."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, SupportsIndex

from gamekit.scene.svg import to_html

from .agenda import Action, Refusal, actions
from .chance import Dice
from .display import ScoreSheet
from .errors import GamekitError, IllegalMove, listed, quoted, unknown
from .events import Event, Reason, as_seen
from .facts import find_fact, read_facts
from .files import write_atomically
from .frame import Frame, Moment
from .notes import Note, Past
from .rules import Rule
from .savefile import dumps
from .start import ROLLS, Start
from .state import State
from .words import sentence

CHECKPOINT_EVERY = 32  # moves. Undo replays from the checkpoint before.


class Checkpoint(NamedTuple):
    """The table after a multiple of CHECKPOINT_EVERY moves, and the events and turns so far."""

    state: State
    events: int
    turns: int


class Match(Moment):
    """A game in progress. Get one from `gamekit.new`, `gamekit.position` or `gamekit.load`.

    `branches` are other lines of play from the same start, and `notes` are keyed by the moves
    that lead to them. `notice` says if the game has the components of an earlier edition, and why,
    if a saved game had to open at its stored position.
    """

    def __init__(self, start: Start, state: State | None = None) -> None:
        self.game = start.game
        self.start = start
        self.branches: list[tuple[str, ...]] = []
        self.notes: dict[tuple[str, ...], Note] = {}
        self.notice = self.game.edition(start.edition).notice if start.edition else ""
        self.past: Past | None = None
        self.is_guess = state is not None
        self.state = state or start.state()
        self._origin = self.state.copy()
        self._moves: list[Action] = []
        self._turns: list[int] = []  # the number of moves made when each turn began
        self._legal: list[Action] | None = None
        self._checkpoints: list[Checkpoint] = []
        self._advance()

    # The question

    @property
    def players(self) -> int:
        return len(self.state.names)

    @property
    def to_move(self) -> int | None:
        """The seat that must decide now, or None when the game is over."""
        asked = self.state.asked
        return asked.seat if asked else None

    @property
    def prompt(self) -> str:
        asked = self.state.asked
        return asked.prompt(self.state) if asked else "The game is over."

    def attempts(self) -> list[Action]:
        """All that a person might try now, legal or not."""
        asked = self.state.asked
        return actions(asked, self.state, False) if asked else []

    def legal_actions(self) -> list[Action]:
        if self._legal is None:
            s = self.state
            if not s.agenda:
                return []
            self._legal = actions(s.agenda[-1], s, True)  # type: ignore[arg-type]
        return self._legal.copy()

    def why_not(self, action: Action | str) -> Reason | None:
        """None if the move is legal, else the reason and its rule."""
        s = self.state
        if s.outcome:
            return Reason("The game is over.", self.game.rule(s.outcome.rule, s))
        asked = s.asked
        assert asked
        attempt = self._attempt(action)
        if attempt:
            refusal = asked.objection(s, attempt.choice)
            return refusal and self._reason(refusal)
        shown = quoted(str(action) if isinstance(action, Action) else action)
        text = f"{shown} is no answer to “{self.prompt}” The choices are: "
        return Reason(f"{text}{listed(self.legal_actions())}.", self.game.rule(asked.rule, s))

    def warning(self, action: Action | str) -> Reason | None:
        """A word for a beginner, if this legal move is a classic mistake."""
        move = self._checked(action)
        warning = move.decision.warning(self.state, move.choice)
        return warning and self._reason(warning)

    def label(self, action: Action | str) -> str:
        """The move in words, as its button shows it."""
        move = self._attempt(action) or self._checked(action)
        return move.decision.label(self.state, move.choice)

    def _reason(self, refusal: Refusal) -> Reason:
        rule, template, args = refusal
        text = sentence(template, args, self.names, self.to_move)
        return Reason(text, self.game.rule(rule, self.state))

    def _attempt(self, action: object) -> Action | None:
        if not isinstance(action, Action | str):
            return None
        notation = " ".join(str(action).split())
        return next((attempt for attempt in self.attempts() if str(attempt) == notation), None)

    def _checked(self, action: Action | str) -> Action:
        move = self._attempt(action)
        if move and move.decision.objection(self.state, move.choice) is None:
            return move
        reason = self.why_not(action)
        assert reason
        raise IllegalMove(*reason)

    # Playing

    def play(self, action: Action | str) -> None:
        """Make a move, given as an action or as its notation."""
        for move in self._legal or ():
            if move is action:  # one of those just listed needs no second check
                break
        else:
            move = self._checked(action)
        self._advance(move)

    def _advance(self, move: Action | None = None) -> None:
        """Make the move, then run the automatic steps up to the next decision."""
        s = self.state
        agenda: list[Any] = s.agenda
        if move is not None:
            self._legal = None
            self._moves.append(move)
            agenda.pop()
            move.decision.apply(s, move.choice)
        turn = self.game.turn
        while agenda and type(agenda[-1]) is tuple:
            run, args = agenda.pop()
            if run is turn:
                self._turns.append(len(self._moves))
            if args:
                run(s, *args)
            else:
                run(s)  # a much quicker call
        if len(self._moves) % CHECKPOINT_EVERY == 0:
            self._checkpoints.append(Checkpoint(s.copy(), len(s.events), len(self._turns)))

    def undo(self) -> None:
        """Take back the last decision. Chance is never rerolled."""
        if not self._moves:
            raise GamekitError("There is no move to undo.")
        self._rewind(len(self._moves) - 1)

    def _rewind(self, moves: int) -> None:
        index = moves // CHECKPOINT_EVERY
        state, events, turns = self._checkpoints[index]
        again = self._moves[index * CHECKPOINT_EVERY : moves]
        log = self.state.events[:events]
        self.state = state.copy()
        self.state.events = log
        self._legal = None
        del self._checkpoints[index + 1 :]
        del self._turns[turns:]
        del self._moves[index * CHECKPOINT_EVERY :]
        for move in again:
            self._advance(move)

    def copy(self) -> Match:
        twin = object.__new__(Match)
        twin.__dict__ = values = self.__dict__.copy()
        for name in ("branches", "notes", "_moves", "_turns", "_checkpoints", "state"):
            values[name] = values[name].copy()
        twin.state.events = self.state.events.copy()
        return twin

    __copy__ = copy

    def __deepcopy__(self, _: object) -> Match:
        return self.copy()

    def after(self, *moves: Action | str) -> Match:
        """A copy with these moves played."""
        twin = self.copy()
        for move in moves:
            twin.play(move)
        return twin

    def at(self, moves: int) -> Match:
        """A copy as it stood after that many decisions of its `history`."""
        if type(moves) is not int or not self.first_move <= moves <= self.moves:
            raise GamekitError(f"This game has moves {self.first_move} to {self.moves}.")
        twin = self.copy()
        twin._rewind(moves - self.first_move)
        return twin

    def ahead(self, seat: int) -> Match | None:
        """A copy in which the seat is asked now, if its next question is one of those `at_once`.

        Its answers suit the real match when its turn comes. The copy is for nothing else.
        """
        agenda = self.state.agenda
        run = list(takewhile(lambda item: getattr(item, "at_once", False), reversed(agenda)))
        own = [item for item in run if getattr(item, "seat", None) == seat]
        if not own or self.to_move == seat:
            return None
        twin = self.copy()
        twin._legal = None
        del twin.state.agenda[-len(run) :]
        twin.state.then(*own, *(item for item in run if item not in own))
        return twin

    def guess(self, seat: int, seed: int = 0) -> Match:
        """A match that looks the same to the seat, with all that it cannot see dealt afresh.

        It begins here, as its history would tell the secrets.
        """
        if self._seat(seat) is None:
            raise unknown("seat", seat, self.state.seats)
        s = self.game.guessed(self.state, seat, Dice("guess", seed))
        s.events = [as_seen(raw, seat, s.names) for raw in self.state.events]
        return Match(replace(self.start, seed=s.seed, options=s.options, facts=None), s)

    # The past

    @property
    def first_move(self) -> int:
        """How far back undo reaches: 0, unless a saved game no longer replays from its start."""
        return len(self.past.moves) if self.past else 0

    @property
    def moves(self) -> int:
        """The length of `history`."""
        return self.first_move + len(self._moves)

    @property
    def history(self) -> list[str]:
        """The notation of every decision so far, forced ones too."""
        return [*(self.past.moves if self.past else ()), *map(str, self._moves)]

    @property
    def turns(self) -> int:
        """How many turns have begun since the match's start."""
        return len(self._turns)

    @property
    def in_setup(self) -> bool:
        """Whether the table is still being set."""
        return not self._turns and self.start.facts is None and not self.is_guess

    @property
    def round(self) -> int:
        return self.game.round(self.state)

    def first_order(self) -> list[int]:
        """The seats in the order in which each was first asked, once setup was over."""
        since = self._turns[0] if self._turns else 0
        asked = (move.decision.seat for move in self._moves[since:])
        return list(dict.fromkeys([*asked, *self.state.seats]))

    def _replay(self, since: int) -> Iterator[tuple[State, int]]:
        """The working state and the moves made, before each item of the agenda and at the end."""
        index = (since - 1) // CHECKPOINT_EVERY
        if since:
            s = self._checkpoints[index].state.copy()
            made = index * CHECKPOINT_EVERY
        else:
            s = self._origin.copy()
            made = 0
        while True:
            yield s, made
            if not s.agenda or (s.asked and made == len(self._moves)):
                return
            item = s.agenda.pop()
            if isinstance(item, tuple):
                run, args = item
                run(s, *args)
            else:
                item.apply(s, self._moves[made].choice)
                made += 1

    def frames(self, since: int = 0) -> list[Frame]:
        """Every step that said something, from setup or from decision number `since` onwards."""
        if not isinstance(since, SupportsIndex):
            raise GamekitError(f"`since` is a number of decisions, not {quoted(since)}.")
        frames = []
        since = min(max(0, since - self.first_move), len(self._moves) + 1)
        for s, made in self._replay(since):
            if s.events and made >= since:
                frames.append(Frame(self.game, s, s.events, self.first_move + made))
            s.events = []
        return frames

    def last_turn(self) -> tuple[Start, list[str]]:
        """The position as a start, from facts at the last turn's beginning, and the moves since."""
        start = self.start
        since = 0
        if self._turns:
            since = self._turns[-1]
            begins = (self.game.turn, ())
            for s, made in self._replay(since):
                if made == since and s.agenda and s.agenda[-1] == begins:
                    facts = read_facts((*self.game.facts, ROLLS), s)
                    start = replace(start, seed=s.seed, options=s.options, facts=facts)
        return start, [str(move) for move in self._moves[since:]]

    def fired(self, rule: str | Rule, seat: int | None = None) -> list[Event]:
        """The events that cite a rule, all or one seat's. Empty, so false, if it never fired."""
        short = self.game.rule(rule).id.partition(".")[2]
        self._seat(seat)
        raws = [raw for raw in self.state.events if raw.rule == short and seat in (None, raw.seat)]
        return self._read(raws, None)

    def fact(self, name: str, seat: int = 0) -> Any:
        """The present value of a position fact."""
        return find_fact(self.game.facts, name).get(self.state, self._seat(seat) or 0)

    # The result

    @property
    def is_over(self) -> bool:
        return self.state.outcome is not None

    @property
    def winners(self) -> list[int]:
        return list(self.state.outcome.winners) if self.state.outcome else []

    @property
    def result(self) -> Reason | None:
        outcome = self.state.outcome
        return outcome and self._reason((outcome.rule, outcome.template, outcome.args))

    def scores(self) -> list[int]:
        return list(self._scored().points[self.game.tracks[-1]])

    def score_sheet(self, track: str | None = None) -> list[Event]:
        """The score lines, which sum to `scores()`; or those of another of the game's tracks."""
        track = track or self.game.tracks[-1]
        if track not in self.game.tracks:
            raise unknown("track", track, self.game.tracks)
        lines = self._read([raw for raw in self._scored().events if raw.track == track], None)
        return ScoreSheet(lines, self.names)

    def _scored(self) -> State:
        if self.game.score_sheet is None:
            return self.state
        s = self.state.copy()
        s.points = {track: [0] * self.players for track in s.points}
        self.game.score_sheet(s)
        return s

    def save(self, path: str | PathLike[str]) -> None:
        if not isinstance(path, str | PathLike):
            raise GamekitError(f"A game is saved to a file name, not to {quoted(path)}.")
        write_atomically(Path(path), dumps(self))

    def _repr_svg_(self) -> str:
        return self.svg(self.to_move)

    def _repr_html_(self) -> str:
        return to_html(self.scene(self.to_move))

    def __repr__(self) -> str:
        return (
            f"<{self.game.guide.title}, {self.players} players, move {self.moves}: {self.prompt}>"
        )
