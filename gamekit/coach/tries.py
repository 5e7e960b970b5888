"""A learner's try at a goal, and searches for a way to meet that goal or to miss it.

The searches count decisions, not seconds, so they give the same answer on every computer.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from gamekit.core import Action, Dice, Match

from .bots import Easy

Goal = Callable[[Match], object]
LONGEST_WAIT = 2_000  # decisions that others may make in a row
SEARCH_WORK = 3_000  # decisions that one search may play

# How far a move strays from a known solution, if it is
KNOWN_MOVE = 1  # one of the solution's,
LIKE_MOVE = 3  # begins with the same word as one,
OTHER_MOVE = 6  # or neither.


class Problem(NamedTuple):
    """Play `seats` from `start` so that `goal` comes true, no later than `until` does."""

    start: Match
    goal: Goal
    until: Goal
    seats: Sequence[int]
    replies: Sequence[str]


class Try:
    """The learner's moves so far, with the rivals' answers and all forced moves played."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.match = problem.start.copy()
        self.before = problem.start  # the match before the learner's last move
        self.made: list[str] = []
        self.solved = False
        self.failed = False
        self._replied = 0
        self._let_others_play()

    @property
    def is_over(self) -> bool:
        return self.solved or self.failed

    @property
    def waited_since(self) -> int:
        """The length of the match's history just after the learner's last move."""
        return self.before.moves + 1 if self.made else self.before.moves

    def after(self, move: Action | str) -> Try:
        """The try one move further. This one stays as it is."""
        further = copy(self)
        further.before = self.match
        further.match = self.match.after(move)
        further.made = [*self.made, str(move)]
        further._let_others_play()
        return further

    def _let_others_play(self) -> None:
        match = self.match
        problem = self.problem
        for _ in range(LONGEST_WAIT):
            self.solved = bool(problem.goal(match))
            self.failed = not self.solved and (match.is_over or bool(problem.until(match)))
            if self.is_over:
                return
            mine = match.to_move in problem.seats
            reply = next(iter(problem.replies[self._replied :]), None)
            if not mine and reply and match.why_not(reply) is None:
                self._replied += 1
                match.play(reply)
            elif not mine or len(match.attempts()) == 1:
                match.play(Easy(match.moves).choose(match))
            else:
                return
        self.failed = True


def follow(problem: Problem, line: Sequence[str]) -> tuple[Try, str | None]:
    """Play a line from the start. Returns the try, and the move that was refused, if one was."""
    now = Try(problem)
    matched = now.waited_since
    for move in line:
        if now.is_over:
            break
        if now.match.why_not(move) is None:
            now = now.after(move)
            matched = now.waited_since
        elif move in now.match.history[matched:]:  # it was made for the learner
            matched = now.match.history.index(move, matched) + 1
        else:
            return now, move
    return now, None


def endings(begun: Try, work: int = SEARCH_WORK) -> Iterator[Try]:
    """Different ways to play a try to its end: all of them, if `work` allows.

    Each takes the earliest move not yet tried, and goes on from there at random.
    """
    if begun.is_over:
        yield begun
        return
    dice = Dice("endings", 0)
    untried = deque((begun, move) for move in begun.match.legal_actions())
    while untried and work > 0:
        fork, move = untried.popleft()
        now = fork.after(move)
        while not now.is_over and now.match.moves - fork.match.moves < work:
            moves = now.match.legal_actions()
            move = dice.pick(moves)
            untried.extend((now, other) for other in moves if other is not move)
            now = now.after(move)
        work -= now.match.moves - fork.match.moves
        if now.is_over:
            yield now


def _straying(move: str, unplayed: Counter[str]) -> int:
    if move in unplayed:
        return KNOWN_MOVE
    verbs = {known.partition(" ")[0] for known in unplayed}
    return LIKE_MOVE if move.partition(" ")[0] in verbs else OTHER_MOVE


def way_on(begun: Try, solution: Sequence[str], work: int = SEARCH_WORK) -> list[str] | None:
    """Moves that solve a try from where it stands, or None if none were found.

    Lines are tried in order of how little they stray from the known `solution`.
    """
    untried: list[tuple[int, int, Try, Action]] = []
    order = count()  # settles ties

    def go_on_from(now: Try, strayed: int) -> None:
        unplayed = Counter(solution) - Counter(now.made)
        for move in [] if now.failed else now.match.legal_actions():
            heappush(untried, (strayed + _straying(str(move), unplayed), next(order), now, move))

    if begun.solved:
        return []
    go_on_from(begun, 0)
    while untried and work > 0:
        strayed, _, fork, move = heappop(untried)
        try:
            now = fork.after(move)
        except Exception:  # a teacher's goal is their own code, and may not foresee this line
            work -= 1
            continue
        if now.solved:
            return now.made[len(begun.made) :]
        work -= now.match.moves - fork.match.moves
        go_on_from(now, strayed)
    return None
