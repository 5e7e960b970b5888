"""What the teacher sees, and projects, of an activity. It names nobody unless they ask."""

from __future__ import annotations

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING, Any

from gamekit.coach import advice
from gamekit.core import GamekitError, count
from gamekit.scene.marks import Marks

from ..choices import target
from ..events import event_list
from ..html import Html, button, h, join, note, rule_chip, tick
from ..layout import card
from ..messages import message
from ..playing import touched
from .activities import HELPED, SOLVED, STUCK, WORKING, Activity, Ask, Try
from .game import alone
from .seat import best_move
from .tables import Play
from .trying import Trying
from .voting import asked_panels
from .watching import spectator_card, table_summary

if TYPE_CHECKING:
    from .teacher import Teacher

MOST_RULES = 3
SIGNS = {WORKING: "…", SOLVED: "✓", HELPED: "✓?", STUCK: "!"}


class Report:
    """`picked` is the answer, the learner or the table that is on the projector."""

    MESSAGES = frozenset({"pick", "names", "reveal", "replace"})

    def __init__(self, activity: Any, teacher: Teacher) -> None:
        self.activity = activity
        self.teacher = teacher
        self.room = teacher.room
        self.picked = ""
        self.shows_names = False

    @message
    def do_pick(self, picked: str) -> None:
        self.picked = "" if picked == self.picked else str(picked)
        self.teacher.tapped = None
        self.teacher.stamp += 1

    @message
    def do_names(self, shows_names: bool) -> None:
        self.shows_names = bool(shows_names)

    def _names_tick(self) -> Html:
        return tick("Show names", self.shows_names, "names")

    def html(self) -> Html:
        raise NotImplementedError


class Votes(Report):
    activity: Ask

    def __init__(self, activity: Ask, teacher: Teacher) -> None:
        super().__init__(activity, teacher)
        self.hint: advice.Hint | None = None
        if activity.quiz is None:
            work = partial(best_move, alone(activity.position.match))
            self.room.think(work, self._hinted, apart=True)

    def _hinted(self, hint: advice.Hint | GamekitError) -> None:
        self.hint = None if isinstance(hint, GamekitError) else hint
        self.room.tell()

    @message
    def do_reveal(self) -> None:
        self.activity.reveal()

    def _bar(self, answer: str, label: str, votes: int) -> Html:
        ask = self.activity
        voters = [member for member, vote in ask.answers.items() if vote["answer"] == answer]
        names = ", ".join(self.room.members[member].name for member in voters)
        words = [
            h("b", label, " ✓" if answer == ask.right else ""),
            h("span", count(votes, "vote")),
            h("small", names) if self.shows_names else "",
        ]
        share = f"--share:{votes / max(1, len(ask.answers)):.0%}"
        if ask.quiz:
            return h("div.button.vote", words, style=share)
        is_picked = str(answer == self.picked).lower()
        return button(words, "pick", answer, look="vote", style=share, aria_pressed=is_picked)

    def _tally(self, labels: dict[str, str]) -> Html:
        """`labels` are the answers to list even if nobody gave them."""
        ask = self.activity
        if not ask.is_revealed:
            so_far = f"{len(ask.answers)} of {len(self.room.members)} have answered"
            return h("p.so-far", so_far, role="status")
        labels = labels | {vote["answer"]: vote["label"] for vote in ask.answers.values()}
        votes = ask.votes()
        order = list(labels) if ask.quiz else sorted(labels, key=lambda answer: -votes[answer])
        return h("div.stack", (self._bar(one, labels[one], votes[one]) for one in order))

    def _tools(self, *more: Html) -> Html:
        if self.activity.is_revealed:
            return join(more, self._names_tick())
        return button("Show the answers", "reveal", look="go")

    def _quiz(self) -> Html:
        ask = self.activity
        quiz = ask.quiz
        assert quiz
        is_played = bool(self.picked) and ask.is_revealed
        marks = Marks(changed=touched(quiz.working)) if is_played else Marks(lit=quiz.light)
        panels = (quiz.end if is_played else quiz.start).scene(quiz.seat, quiz.focus, True)
        why = quiz.why or str(quiz.refusal or "")
        return card(
            self.teacher.stage.show(panels, marks),
            h("p.title", quiz.title),
            self._tally({choice: choice for choice in (*quiz.choices, quiz.answer)}),
            note("good", h("p", why)) if ask.is_revealed and why else "",
            self.teacher.about(),
            event_list(quiz.working) if is_played else "",
            tools=self._tools(button("Back" if is_played else "Play it out", "pick", "end")),
        )

    def _engines_choice(self) -> Html:
        if self.hint is None or not self.activity.is_revealed:
            return Html()
        label = self.activity.position.match.label(self.hint.action)
        story = " ".join(event.text for event in self.hint.events[-3:])
        gain = count(round(self.hint.gain), "point")
        worth = f" We estimate it is worth {gain} by the end." if self.hint.gain >= 1 else ""
        return note("info", h("p", h("strong", f"The computer's choice: {label}. "), story, worth))

    def _move(self) -> Html:
        ask = self.activity
        match = ask.position.match
        moves = {str(move): move for move in match.legal_actions()}
        counts: Counter[str] = Counter()
        for answer, votes in ask.votes().items() if ask.is_revealed else ():
            counts[target(match, moves[answer]) or ""] += votes
        shown = match.after(self.picked) if self.picked in moves else match
        events = shown.log(match.to_move, len(match.state.events))
        marks = Marks(changed=touched(events)) if shown is not match else Marks(counts=counts)
        best = {str(self.hint.action): match.label(self.hint.action)} if self.hint else {}
        return card(
            self.teacher.stage.show(asked_panels(ask, shown, True), marks),
            h("p.title", ask.title),
            h("p.small", f"{match.names[match.to_move or 0]}: {match.prompt}"),
            self._tally(best),
            self.teacher.about(),
            event_list(events) or self._engines_choice(),
            tools=self._tools(h("p.small", "Tap an answer to play it out.")),
        )

    def html(self) -> Html:
        return self._quiz() if self.activity.quiz else self._move()


class Tries(Report):
    activity: Try

    def _tile(self, member: int) -> Html:
        state = self.activity.state_of(member)
        name = self.room.members[member].name if self.shows_names else ""
        return button(
            [SIGNS[state], h("small", name) if name else ""],
            "pick",
            member,
            look=f"tile.{state.split()[-1]}",
            aria_label=f"{name or 'Someone'}: {state}",
            aria_pressed=str(str(member) == self.picked).lower(),
            data_key=member,
        )

    def _tiles(self) -> Html:
        """Not in the order of joining, which the class has seen."""
        members = sorted(self.room.members.values(), key=lambda member: member.token)
        states = Counter(self.activity.state_of(member.id) for member in members)
        key = (h("li", h("b", states[state]), f" {state} {SIGNS[state]}") for state in SIGNS)
        tiles = (self._tile(member.id) for member in members)
        return join(h("ul.names", key), h("div.choices", tiles))

    def _broken_rules(self) -> Html:
        game = self.activity.exercise.start.game
        most = self.activity.broken_rules().most_common(MOST_RULES)
        lines = [
            h("li", f"{count(people, 'learner')}: ", rule_chip(game.rule(rule)))
            for rule, people in most
        ]
        return join(h("h3", "Rules most often broken"), h("ul.events", lines)) if lines else Html()

    def html(self) -> Html:
        picked = next((one for one in self.room.members if str(one) == self.picked), 0)
        theirs = Trying(self.room, self.activity, picked)
        theirs.wide = True
        theirs.stage = self.teacher.stage
        marks = Marks(changed=touched(theirs.recent())) if theirs.made else Marks(lit=theirs.light)
        route = " → ".join(theirs.labels) or "No move yet."
        story = [
            note("info", h("p", h("strong", "Their try: "), route)),
            theirs.verdict(can_retry=False),
        ]
        return card(
            theirs.picture(theirs.match, marks),
            h("p.title", self.activity.title),
            self._tiles(),
            story if picked else h("p.small", "Tap a square to see that try."),
            self.teacher.about(),
            self._broken_rules(),
            tools=self._names_tick(),
        )


class Tables(Report):
    activity: Play

    @message
    def do_replace(self, place: str) -> None:
        """Let the computer stand in for someone who is away."""
        for table, game in enumerate(self.activity.games):
            for seat in range(len(game.chairs)):
                if place == f"{table}:{seat}":
                    game.stand_in(seat)

    def html(self) -> Html:
        games = self.activity.games
        for table, game in enumerate(games):
            if str(table) == self.picked:
                return spectator_card(game, table, self.teacher)
        summaries = (table_summary(game, table) for table, game in enumerate(games))
        return h("div.tables", summaries)


def report_on(activity: Activity, teacher: Teacher) -> Report | None:
    if isinstance(activity, Ask):
        return Votes(activity, teacher)
    if isinstance(activity, Try):
        return Tries(activity, teacher)
    return Tables(activity, teacher) if isinstance(activity, Play) else None
