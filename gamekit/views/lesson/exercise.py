"""An exercise: reach a goal on the real engine."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from gamekit.coach.misses import Miss, fatal_move, read_misses
from gamekit.coach.tries import SEARCH_WORK, Goal, Problem, Try, endings, follow, way_on
from gamekit.core import Action, GamekitError, Match
from gamekit.core.events import Event
from gamekit.core.rules import Rule

from ..html import Html, button, doubts, fold, h, join, note
from ..layout import card, live
from ..messages import message, move_message
from ..notes import note_marks, note_text
from ..playing import Playing, Stretch, a_match, checksum
from .staged import Staged

NO_WAY_ON = "We see no way to the goal from here. Undo takes you back."


class Exercise(Playing, Staged):
    """The learner plays `seat` (or a list of seats) from `start` until `goal(match)` is true.

    `solution` is the learner's moves on one route; any other route passes too. Rivals play
    `replies` in order while those are legal, and otherwise as the easy bot would. A question
    with nothing else to try is answered for everyone, and may be left out of both lists.

    The try has failed once `turns` more turns have begun, or `until(match)` is true. `wrong` is
    a tempting line (or a list of them) that is refused or fails. It makes the exercise a trap:
    right and wrong tries are offered alike, unless it is `guided`. `mistake` numbers the game's
    listed mistake that it sets, from 1. `success` is a remark for the end.

    `misses` says why a legal try failed. A key is a move that was made, its first words, a tuple
    of such moves, or "" for any try; the first that fits counts. Its value is a sentence, or a
    tuple of the sentence and the moves (every seat's) to play on with, so that the miss is seen.

    `focus` names the panels to show, and "you" adds a strip of the learner's holdings. `light`
    names the pieces or panels to light until the first move. `notes` maps a number of moves made,
    by anyone, to a remark with its rings and arrows, which shows along the solution.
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
        notes: Mapping[int, Any] | None = None,
        guided: bool = False,
        light: str | Sequence[str] = (),
        misses: Mapping[Any, Any] | None = None,
    ) -> None:
        self.title = task
        self.start = a_match(start)
        self.goal = goal
        self.hint = hint
        self.solution = [solution] if isinstance(solution, str) else list(solution)
        self.replies = replies
        self.success = success
        self.mistake = mistake
        self.seats = [seat] if isinstance(seat, int) else list(seat)
        self.until = until or (lambda match: match.turns >= self.start.turns + turns)
        lines: Any = [wrong] if wrong and isinstance(wrong[0], str) else wrong
        self.wrong: list[Sequence[str]] = list(lines)
        self.misses = read_misses(misses or {})
        self.notes = {self.start.moves + made: remark for made, remark in (notes or {}).items()}
        self.guided = guided
        self.hinted = self.shown = False
        self.problem = Problem(self.start, self.goal, self.until, self.seats, self.replies)
        self._replay([])
        self.frame_picture(focus, light)
        super().__init__(task, self.solution)

    # The play itself

    def _stand_at(self, now: Try) -> None:
        self._try = now
        self.match = now.match
        self.made = now.made
        self.solved = now.solved
        self.failed = now.failed
        self._seen = len(now.before.state.events)
        self._why_missed = self._explain(now) if now.failed else ""
        if miss := self.miss_for(now):
            self.match = miss.play_out(now.match)

    def miss_for(self, now: Try) -> Miss | None:
        """What the author has to say of this try."""
        return next((miss for miss in self.misses if now.failed and miss.fits(now.made)), None)

    def _explain(self, failed: Try) -> str:
        if miss := self.miss_for(failed):
            return miss.why
        at = fatal_move(failed, self._solved_try.made)
        if at is None:
            return "That missed the goal."
        return f"That missed the goal. It went wrong at “{self.labels[at]}”."

    def _replay(self, moves: Sequence[str]) -> None:
        now = Try(self.problem)
        for move in moves:
            if not now.is_over:
                now = now.after(move)
        self._stand_at(now)

    @cached_property
    def _solved_try(self) -> Try:
        return follow(self.problem, self.solution)[0]

    @property
    def labels(self) -> list[str]:
        """The learner's moves so far, as their buttons showed them."""
        now = Try(self.problem)
        labels = []
        for move in self.made:
            labels.append(now.match.label(move))
            now = now.after(move)
        return labels

    def lines(self) -> list[Stretch]:
        """The solution and the wrong lines. Raises GamekitError unless only the first passes."""
        lines = []
        for moves in (self.solution, *self.wrong):
            end, refused = follow(self.problem, moves)
            why = end.match.why_not(refused) if refused else None
            if why and (moves is self.solution or refused not in end.match.attempts()):
                raise GamekitError(f"Its move “{refused}” cannot be played: {why}")
            if moves is self.solution and not (end.solved and end.made):
                ending = "is met before any move" if end.solved else "is not met"
                raise GamekitError(f"With its solution, the goal {ending}.")
            if moves is not self.solution and not (why or end.failed):
                raise GamekitError(f"The wrong line {moves} is not refused and does not fail.")
            if miss := self.miss_for(end):
                end.match.after(*miss.played_on)  # raises the reason why they cannot be played
            lines.append(Stretch(self.start, end.match, why))
        return lines

    def can_be_failed(self, work: int = SEARCH_WORK) -> bool:
        """Whether a `wrong` line is refused or fails, or some legal play misses the goal.

        Other refusals do not count: nearly every position has a move that the rules refuse. The
        search for a play that misses stops after `work` decisions.
        """
        for line in self.wrong:
            end, refused = follow(self.problem, line)
            if end.failed or refused in end.match.attempts():
                return True
        return any(end.failed for end in endings(Try(self.problem), work))

    def check(self) -> set[Rule]:
        """The rules that its solution and its wrong lines fire or are refused with."""
        rules = set()
        for start, end, refusal in self.lines():
            rules |= {x.rule for x in (*end.log(None, len(start.state.events)), refusal) if x}
        return rules

    # What the learner does

    def can_move(self) -> bool:
        return not (self.solved or self.failed)

    def offers_refused(self) -> bool:
        return bool(self.wrong) and not self.guided and not self.hinted

    def accept(self, action: Action) -> None:
        self._stand_at(self._try.after(action))
        self.changed()
        self.tell_browser(reveal=True)
        self.animate(self.match.log(self.viewer, self._seen))

    def changed(self) -> None:
        super().changed()
        self.done = self.solved
        self.shown = False

    @move_message
    def do_undo(self) -> None:
        self._replay([] if self.shown else self.made[:-1])
        self.changed()

    @message
    def do_again(self) -> None:
        self._replay([])
        self.hinted = False
        self.changed()

    def is_on_course(self) -> bool:
        return self._solved_try.solved and self._solved_try.made[: len(self.made)] == self.made

    def way_from(self, now: Try) -> list[str] | None:
        """Any route to the goal, as like the solution as can be."""
        return way_on(now, self._solved_try.made)

    @message
    def do_hint(self) -> None:
        if self.is_on_course():
            self.give_hint(self._solved_try.made[len(self.made) :])
        else:
            self.give_hint(self.way_from(self._try))

    def give_hint(self, route: list[str] | None) -> None:
        self._clear()
        words = self.hint
        if route is None:
            words += f" {NO_WAY_ON}"
        elif route and (self.hinted or not words):
            self.suggested = next(a for a in self.match.attempts() if a == route[0])
            words += f" Try: {self.match.label(self.suggested)}."
        self.hinted = True
        self.message = note("info", h("p", h("strong", "Hint."), " ", words or "You have done it."))

    def _mark_as_shown(self) -> None:
        self.shown = True
        self._seen = len(self.start.state.events)

    @message
    def do_show(self) -> None:
        end, refused = follow(self.problem, self.solution)
        self._stand_at(end)
        self.changed()
        self._mark_as_shown()
        self.animate(self.match.log(self.viewer, self._seen))
        if refused:
            self.match.play(refused)  # raises the reason

    def edition(self) -> str:
        return checksum(self.start)

    def restart(self) -> None:
        self.do_again()

    def remember(self) -> Any:
        return {"moves": self.made, "shown": self.shown}

    def restore(self, kept: Any) -> None:
        try:
            self._replay(kept["moves"])
        except GamekitError:
            self._replay([])
        self.changed()
        if self.made and kept.get("shown"):
            self._mark_as_shown()

    # What the learner sees

    @property
    def viewer(self) -> int:
        seat = self.match.to_move
        return (
            seat if seat is not None and seat in self.seats and self.can_move() else self.seats[0]
        )

    def verdict(self, *, can_retry: bool = True) -> Html:
        if self.failed:
            again = button("Try again", "again", sign="rotate-left") if can_retry else ""
            return note("bad", h("p", h("strong", "Not quite."), " ", self._why_missed), again)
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

    def _remarks(self) -> list[Any]:
        """The notes that play has come to since the learner's last move, if it is the solution."""
        history = self.match.history
        if not self.notes or self._solved_try.match.history[: len(history)] != history:
            return []
        since = self.start.moves if self.shown else self._try.waited_since
        return [self.notes[at] for at in sorted(self.notes) if since <= at <= len(history)]

    def recent(self) -> list[Event]:
        """Since the learner's last move. Of a miss that is played out, only what matters."""
        played_out = self.match.log(self.viewer, len(self._try.match.state.events))
        theirs = [event for event in played_out if event.seat in self.seats]
        in_the_light = [event for event in theirs if set(event.marks) & set(self.light)]
        return in_the_light or theirs or played_out or self.match.log(self.viewer, self._seen)

    def offer(self) -> dict[str, Any]:
        outcome = f"Well done. {self.success}" if self.solved else self._why_missed
        return self.offer_of(self.match, f"{self.title} {outcome}".strip())

    def render(self) -> Html:
        match = self.match
        viewer = self.viewer
        recent = self.recent()
        marks = self.marks(recent, outlined=not self.offers_refused())
        if not self.made:
            marks = marks._replace(lit=self.light)
        remarks = self._remarks()
        for remark in remarks:
            marks = note_marks(remark, marks)
        you = f" · you are {match.names[viewer]}" if self.can_move() else ""
        return card(
            self.picture(match, marks),
            h("p.kicker", "Your turn to try", you),
            h("p.title.past" if self.made else "p.title", self.title),
            live(
                self.verdict(),
                map(note_text, remarks),
                self.message,
                self.about(),
                self.question(brief=not self.wide),
                self.account(recent, is_secondary=self.solved),
            ),
            tools=[
                button("Hint", "hint", sign="lightbulb"),
                button("Undo", "undo", sign="rotate-left", disabled=not self.made),
                button("Show me", "show", data_reveals=not self.solved),
            ],
        )
