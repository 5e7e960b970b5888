"""An exercise: reach a goal on the real engine."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from gamekit.coach.bots import Easy
from gamekit.core import Action, GamekitError, Match
from gamekit.core.rules import Rule

from .html import Html, button, doubts, event_list, fold, h, join, note
from .play import Line, Playing, a_match
from .surface import card, live

Goal = Callable[[Match], object]
LONGEST_WAIT = 2_000  # decisions that others may make in a row


class Exercise(Playing):
    """The learner plays `seat` (or a list of seats) from `start` until `goal(match)` is true.

    `solution` is the learner's moves on one route; any other route passes too. Rivals play
    `replies` in order while those are legal, and otherwise as the easy bot would. A question
    with nothing else to try is answered for everyone, and may be left out of both lists.

    The try has failed once `turns` more turns have begun, or `until(match)` is true. `wrong` is
    a tempting line (or a list of them) that is refused or fails. It makes the exercise a trap:
    right and wrong tries are offered alike. `mistake` numbers the game's listed mistake that it
    sets, from 1. `focus` names the panels to show, and `success` is a remark for the end.
    """

    kind = "exercise"

    def __init__(
        self,
        task: str,
        start: Match,
        goal: Goal,
        solution: Sequence[str],
        *,
        hint: str = "",
        focus: Sequence[str] | None = None,
        seat: int | Sequence[int] = 0,
        replies: Sequence[str] = (),
        turns: int = 1,
        until: Goal | None = None,
        wrong: Sequence[str] | Sequence[Sequence[str]] = (),
        mistake: int | Sequence[int] = (),
        success: str = "",
    ) -> None:
        self.title, self.start, self.goal, self.hint = task, a_match(start), goal, hint
        self.solution = [solution] if isinstance(solution, str) else list(solution)
        self.focus, self.replies, self.success, self.mistake = focus, replies, success, mistake
        self.seats = [seat] if isinstance(seat, int) else list(seat)
        self.until = until or (lambda match: match.turns >= self.start.turns + turns)
        lines: Any = [wrong] if wrong and isinstance(wrong[0], str) else wrong
        self.wrong: list[Sequence[str]] = list(lines)
        self.start.scene(self.seats[0], focus)
        self.hinted = self.shown = False
        self._replay([])
        super().__init__(task, self.solution)

    # The play itself

    def _replay(self, moves: Sequence[str]) -> None:
        self.match = self.start.copy()
        self.made: list[str] = []
        self.labels: list[str] = []
        self._replied = 0
        self._seen = len(self.match.state.events)
        self._let_others_play()
        for move in moves:
            self._play(move)

    def _play(self, move: Action | str) -> None:
        label, seen = self.match.label(move), len(self.match.state.events)
        self.match.play(move)
        self.made.append(str(move))
        self.labels.append(label)
        self._seen = seen
        self._let_others_play()

    def _let_others_play(self) -> None:
        match = self.match
        for _ in range(LONGEST_WAIT):
            self.solved = bool(self.goal(match))
            self.failed = not self.solved and (match.is_over or bool(self.until(match)))
            if self.solved or self.failed:
                return
            attempts, mine = match.attempts(), match.to_move in self.seats
            reply = next(iter(self.replies[self._replied :]), None)
            if not mine and reply and match.why_not(reply) is None:
                self._replied += 1
                match.play(reply)
            elif not mine or len(attempts) == 1:
                match.play(Easy(match.moves).choose(match))
            else:
                return
        self.failed = True

    def _follow(self, line: Sequence[str]) -> str | None:
        """Play a line from the start, and return the move that was refused, if one was."""
        self._replay([])
        matched = self.start.moves
        for move in line:
            if not self.can_move():
                break
            if self.match.why_not(move) is None:
                self._play(move)
                matched = self.match.moves - self._automatic()
            elif move in self.match.history[matched:]:  # it was made for the learner
                matched = self.match.history.index(move, matched) + 1
            else:
                return move
        return None

    def _automatic(self) -> int:
        return self.match.history[::-1].index(self.made[-1])

    def lines(self) -> list[Line]:
        """The solution and the wrong lines. Raises GamekitError unless only the first passes."""
        made, lines = self.made, []
        try:
            for moves in (self.solution, *self.wrong):
                refused = self._follow(moves)
                why = self.match.why_not(refused) if refused else None
                if why and (moves is self.solution or refused not in self.match.attempts()):
                    raise GamekitError(f"Its move “{refused}” cannot be played: {why}")
                if moves is self.solution and not (self.solved and self.made):
                    ending = "is met before any move" if self.solved else "is not met"
                    raise GamekitError(f"With its solution, the goal {ending}.")
                if moves is not self.solution and not (why or self.failed):
                    raise GamekitError(f"The wrong line {moves} is not refused and does not fail.")
                lines.append(Line(self.start, self.match, why))
        finally:
            self._replay(made)
        return lines

    def check(self) -> set[Rule]:
        """The rules that its solution and its wrong lines fire or are refused with."""
        rules = set()
        for start, end, refusal in self.lines():
            rules |= {x.rule for x in (*end.log(None, len(start.state.events)), refusal) if x}
        return rules

    # What the learner does

    def can_move(self) -> bool:
        return not (self.solved or self.failed)

    def offered(self) -> list[Action]:
        trap = self.wrong and not self.hinted and self.can_move()
        return self.match.attempts() if trap else super().offered()

    def accept(self, action: Action) -> None:
        self._play(action)
        self.changed()
        self.tell_browser(reveal=True)
        self.animate(self.match.log(self.viewer, self._seen))

    def changed(self) -> None:
        super().changed()
        self.done, self.shown = self.solved, False

    def do_undo(self) -> None:
        self._replay([] if self.shown else self.made[:-1])
        self.changed()

    def do_again(self) -> None:
        self._replay([])
        self.hinted = False
        self.changed()

    def do_hint(self) -> None:
        made = self.made
        self._follow(self.solution)
        route = self.made
        self._replay(made)
        self._clear()
        words = self.hint
        if route[: len(made)] != made or self.failed:
            words += " Undo takes you back to the route that we know."
        elif (self.hinted or not words) and len(route) > len(made):
            self.suggested = next(a for a in self.match.attempts() if a == route[len(made)])
            words += f" Try: {self.match.label(self.suggested)}."
        self.hinted = True
        self.message = note("info", h("p", h("strong", "Hint."), " ", words or "You have done it."))

    def do_show(self) -> None:
        refused = self._follow(self.solution)
        self.changed()
        self.shown, self._seen = True, len(self.start.state.events)
        self.animate(self.match.log(self.viewer, self._seen))
        if refused:
            self.match.play(refused)  # raises the reason

    def remember(self) -> Any:
        return {"moves": self.made}

    def restore(self, kept: Any) -> None:
        try:
            self._replay(kept["moves"])
        except GamekitError:
            self._replay([])
        self.changed()

    # What the learner sees

    @property
    def viewer(self) -> int:
        seat = self.match.to_move
        return (
            seat if seat is not None and seat in self.seats and self.can_move() else self.seats[0]
        )

    def _verdict(self) -> Html:
        if self.failed:
            again = button("Try again", "again", sign="rotate-left")
            return note("bad", h("p", h("strong", "Not quite."), " That missed the goal."), again)
        if not self.solved:
            return Html()
        lead = "One way:" if self.shown else "Well done."
        route = " → ".join(self.labels) + ". " if self.shown else ""
        events = self.match.log(None, len(self.start.state.events))
        unsure = dict.fromkeys(
            e.rule for e in events if e.rule.caveat or e.rule.source != "confirmed"
        )
        checks = [join(h("strong", rule.title), doubts(rule)) for rule in unsure]
        return join(
            note("good", h("p", h("strong", lead), " ", route, self.success)),
            fold("To check in your rulebook", checks, name="doubts") if checks else "",
        )

    def render(self) -> Html:
        match, viewer = self.match, self.viewer
        recent = match.log(viewer, self._seen)
        marks = self.marks(recent, outlined=not self.wrong or self.hinted)
        you = f" · you are {match.names[viewer]}" if self.can_move() else ""
        return card(
            self.stage(match.scene(viewer, self.focus, self.wide), marks),
            h("p.kicker", "Your turn to try", you),
            h("p.title", self.title),
            live(self._verdict(), self.message, self.about(), self.question(), event_list(recent)),
            tools=[
                button("Hint", "hint", sign="lightbulb"),
                button("Undo", "undo", sign="rotate-left", disabled=not self.made),
                button("Show me", "show"),
            ],
        )
