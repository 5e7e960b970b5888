"""Ask: a quiz or a choice of move on a member's phone. Answers can change until revealed."""

from __future__ import annotations

from typing import Any

from gamekit.core import Action, Game
from gamekit.core.frame import Moment
from gamekit.scene import Panel
from gamekit.scene.marks import Marks

from ..choices import target
from ..html import Html, h, join, note
from ..layout import card, live
from ..lesson.quiz import Quiz, answer_box, whole_number
from ..lesson.staged import Staged
from ..messages import message
from ..playing import Playing
from .activities import Ask
from .inroom import EVERYONES, InRoom
from .position import cast_panels, lead
from .room import Room

CAN_CHANGE = "You can change it until your teacher shows the answers."


def _receipt(ask: Ask, member: int) -> Html:
    vote = ask.answers.get(member)
    if vote is None:
        return note("info", h("p", "The vote is closed.")) if ask.is_revealed else Html()
    more = "Now look at your teacher's screen." if ask.is_revealed else CAN_CHANGE
    return note("info", h("p", h("strong", f"Your answer: {vote['label']}."), " ", more))


class Answering(InRoom, Quiz):
    """Nothing of the answer is shown, or sent, until the teacher reveals it."""

    accepts = EVERYONES | {"tap", "touch", "answer"}

    def __init__(self, room: Room, ask: Ask, member: int) -> None:
        assert ask.quiz
        self.copy_from(ask.quiz)
        self.enter(room)
        self.ask = ask
        self.member = member
        self.follow_room()

    def follow_room(self) -> None:
        if self.ask.is_revealed and self.given is None:
            self._take(self.ask.answers.get(self.member, {}).get("answer", ""))

    @message
    def do_answer(self, given: str) -> None:
        answer = given if given in self.choices else whole_number(given)
        self.ask.vote(self.member, answer, answer)

    def _scene(self, moment: Moment) -> list[Panel]:
        occasion = (moment is self.end, self.wide)
        if occasion not in self.ask.scenes:
            self.ask.scenes[occasion] = super()._scene(moment)
        return self.ask.scenes[occasion]

    def render(self) -> Html:
        if self.ask.is_revealed:
            return join(lead(self.ask.offer), self.card("The answer", Html()))
        marks = Marks(chosen=self.lit(), lit=self.light)
        you = "" if self.seat is None else f" · you are {self.start.names[self.seat]}"
        shown = card(
            self.picture(self.start, marks),
            h("p.kicker", "Predict", you),
            h("p.title", self.title),
            live(_receipt(self.ask, self.member), self.about()),
            answer_box(self.choices),
        )
        return join(lead(self.ask.offer), shown)


class Choosing(InRoom, Playing, Staged):
    """The rules refuse a wrong move as ever. A legal one is a vote, and is not played."""

    kind = "choosing"
    accepts = EVERYONES | {"tap", "touch", "move", "cancel"}

    def __init__(self, room: Room, ask: Ask, member: int) -> None:
        super().__init__()
        self.enter(room)
        self.ask = ask
        self.member = member
        self.match = ask.position.match
        self.shows_holdings = True

    @property
    def viewer(self) -> int | None:
        return self.match.to_move

    def speaks_of(self) -> Game[Any]:
        return self.match.game

    def can_move(self) -> bool:
        return not self.ask.is_revealed

    def accept(self, action: Action) -> None:
        self.ask.vote(self.member, str(action), self.match.label(action))

    def _scene(self, moment: Moment) -> list[Panel]:
        if self.wide not in self.ask.scenes:
            self.ask.scenes[self.wide] = asked_panels(self.ask, moment, self.wide)
        return self.ask.scenes[self.wide]

    def render(self) -> Html:
        marks = self.marks([])
        vote = self.ask.answers.get(self.member, {}).get("answer")
        voted = [target(self.match, move) for move in self.match.legal_actions() if move == vote]
        marks = marks._replace(chosen=[*marks.chosen, *filter(None, voted)])
        return card(
            self.picture(self.match, marks),
            h("p.kicker", f"You are {self.match.names[self.viewer or 0]}"),
            h("p.title", self.ask.title),
            live(self.message or _receipt(self.ask, self.member), self.about()),
            self.question(brief=not self.wide),
        )


def asked_panels(ask: Ask, moment: Moment, wide: bool) -> list[Panel]:
    """The lesson's panels, or else the table, as the player to move sees it."""
    match = ask.position.match
    if ask.position.focus is not None:
        return moment.scene(match.to_move, ask.position.focus, wide)
    targets = {key for move in match.legal_actions() if (key := target(match, move))}
    return cast_panels(moment, match.to_move, wide, Marks(offered=targets))
