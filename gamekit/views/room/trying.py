"""Try: the exercise on a member's own board. The room keeps their try, and how it went."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from gamekit.core.frame import Moment
from gamekit.scene import Panel

from ..html import Html, h, join, note
from ..lesson.exercise import Exercise
from ..messages import message
from .activities import HELPED, SOLVED, Try
from .inroom import EVERYONES, InRoom
from .position import lead
from .room import Room

MOST_SCENES = 64
MOST_REFUSALS = 200
UNTRIED = {"moves": [], "shown": False, "helped": False, "misses": 0, "refused": [], "result": ""}


class Trying(InRoom, Exercise):
    accepts = EVERYONES | {"tap", "touch", "move", "cancel", "undo", "again", "hint", "show"}

    def __init__(self, room: Room, activity: Try, member: int) -> None:
        self.copy_from(activity.exercise)
        self._clear()
        self.enter(room)
        self.activity = activity
        self.member = member
        self.answer: dict[str, Any] = dict(UNTRIED)
        self._is_counted = False
        self.follow_room()

    def follow_room(self) -> None:
        """Another tab may have moved."""
        kept = self.activity.answers.get(self.member, UNTRIED)
        if kept != self.answer:
            self.answer = dict(kept)
            self.restore(kept)

    def _note(self, **changes: Any) -> None:
        answer = {**self.answer, **changes, **self.remember()}
        if self.solved and not answer["result"]:
            answer["result"] = HELPED if answer["helped"] else SOLVED
        self.answer = answer
        if answer != UNTRIED:
            self.activity.note(self.member, answer)

    def receive(self, sent: Any, buffers: Sequence[Any] = ()) -> None:
        had_failed = self.failed
        super().receive(sent, buffers)
        with self._guard():
            misses = self.answer["misses"] + (self.failed and not had_failed)
            self._note(misses=misses, helped=self.answer["helped"] or self.hinted or self.shown)
        self.follow_room()  # what could not be stored is taken back
        if self.solved and self.greeted and not self._is_counted:
            self._count_as_progress()

    def _count_as_progress(self) -> None:
        self._is_counted = True
        offer = self.activity.offer
        if offer.get("kind") == "exercise":
            exercise = self.activity.exercise
            tasks = [str(task) for task in offer.get("tasks") or [exercise.key]]
            task = {"key": exercise.key, "edition": exercise.edition(), "tasks": tasks}
            self.tell_browser(finished={"page": offer["page"], **task})

    def on_refusal(self, rule_id: str) -> None:
        self.answer["refused"] = [*self.answer["refused"], rule_id][-MOST_REFUSALS:]

    @message
    def do_hint(self) -> None:
        """Off the solution, a hint takes a search, which must not hold the class up."""
        if self.is_on_course():
            super().do_hint()
            return
        stamp = self.stamp
        self.answer["helped"] = True
        self.message = note("info", h("p", "Thinking…"))

        def found(route: Any) -> None:
            if stamp == self.stamp:
                self.give_hint(route if isinstance(route, list) else None)
                self.room.tell([self.member])

        self.room.think(partial(self.way_from, self._try), found)

    def _scene(self, moment: Moment) -> list[Panel]:
        scenes = self.activity.scenes
        occasion = (*self.made, self.wide)
        if occasion not in scenes:
            if len(scenes) >= MOST_SCENES:
                del scenes[next(iter(scenes))]
            scenes[occasion] = super()._scene(moment)
        return scenes[occasion]

    def render(self) -> Html:
        return join(lead(self.activity.offer), super().render())
