"""What a teacher sets a class: Show, Ask and Try. tables.py has Play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any, ClassVar

from gamekit.core import GamekitError
from gamekit.scene import Panel

from ..desk.goals import exercise_for, goals
from ..lesson.exercise import Exercise
from ..lesson.quiz import Quiz
from ..storage import DAMAGE
from .position import UNREADABLE, Position, read_match, text_in
from .room import Member, Room

WORKING = "working"
SOLVED = "solved"
HELPED = "solved with help"
STUCK = "stuck"
SETBACKS = 3  # misses and refusals, at which someone counts as stuck
NO_EXERCISE = (
    "This screen has no exercise. At the desk, play the moves that you want and press Try again."
)


class Activity:
    """`offer` is what the teacher's page handed over, and `answers` each member's part in it."""

    kind: ClassVar[str]
    has_results: ClassVar[bool] = True

    def __init__(self, room: Room, offer: Mapping[str, Any]) -> None:
        self.room = room
        self.offer = offer
        self.number = 0
        self.title = ""
        self.answers: dict[int, Any] = {}
        self.is_ready = False
        self.fault = ""  # why it could not be made ready again
        self.scenes: dict[object, list[Panel]] = {}  # drawn once, for all who see the same

    def prepare(self) -> None:
        """Read the offer. This may take a while, so it is for `Room.think`."""
        raise NotImplementedError

    def record(self) -> dict[str, Any]:
        return {"kind": self.kind, "offer": self.offer, "title": self.title}

    def records(self) -> dict[str, Any]:
        return {f"activity:{self.number}": self.record()}

    def restore(self, number: int, records: Mapping[str, Any]) -> None:
        self.number = number
        self.title = records[f"activity:{number}"]["title"]
        for key, answer in records.items():
            if key.startswith(f"answer:{number}:"):
                self.answers[int(key.rpartition(":")[2])] = answer

    def wake(self) -> None:
        """It is on, perhaps for the first time since the server started."""

        def prepared(error: GamekitError | None) -> None:
            self.is_ready = error is None
            self.fault = str(error or "")
            self.room.tell(None)

        if not self.is_ready:
            self.room.think(self.prepare, prepared)

    def note(self, member: int, answer: Any) -> None:
        if answer != self.answers.get(member):
            self.room.store({f"answer:{self.number}:{member}": answer})
            self.answers[member] = answer
            self.room.tell([member])

    def forget(self, member: int) -> None:
        self.room.store({f"answer:{self.number}:{member}": None})
        self.answers.pop(member, None)

    def has_seat_for(self, is_leader: bool) -> bool:
        return False

    def welcome(self, member: Member) -> None:
        """They have joined, or come back."""

    def parted(self, member: int) -> None:
        """They have closed their last tab."""

    def columns(self, member: int) -> dict[str, str | int]:
        """Their results, by what each is."""
        return {}

    def _lesson_view(self) -> Any:
        return self.room.house.lesson_view(text_in(self.offer, "page"), text_in(self.offer, "key"))


class Show(Activity):
    """A screen with no board has no `position`."""

    kind = "show"
    has_results = False
    position: Position | None = None

    def prepare(self) -> None:
        self.title = text_in(self.offer, "heading")
        self.position = Position(self.offer) if self.offer.get("game") else None
        self.shown: dict[object, Any] = {}  # what followers have in common

    def move_to(self, later: Show) -> None:
        """The teacher's picture has changed."""
        later.number = self.number
        self.room.store(later.records())
        self.room.activities[self.number] = later
        self.room.tell(None)


class Ask(Activity):
    """A `quiz`, or with none "what would you play?". An answer is a quiz's, or a move."""

    kind = "ask"
    quiz: Quiz | None = None
    right = ""  # a quiz's answer
    is_revealed = False

    def prepare(self) -> None:
        if self.offer.get("kind") == "quiz":
            self.quiz = self._lesson_view()
            if not isinstance(self.quiz, Quiz):
                raise GamekitError(UNREADABLE)
            self.title = self.quiz.title
            self.right = self.quiz.answer
            return
        self.position = Position({**self.offer, "step": None})
        match = self.position.match
        if len(match.legal_actions()) < 2:
            raise GamekitError("Nobody has a choice to make here. Go to a move that is open.")
        task = self.position.said if self.offer.get("kind") == "exercise" else ""
        self.title = f"{task} What would you play?".strip()

    def record(self) -> dict[str, Any]:
        return {**super().record(), "right": self.right, "is_revealed": self.is_revealed}

    def restore(self, number: int, records: Mapping[str, Any]) -> None:
        super().restore(number, records)
        self.right = records[f"activity:{number}"]["right"]
        self.is_revealed = records[f"activity:{number}"]["is_revealed"]

    def vote(self, member: int, answer: str, label: str) -> None:
        if not self.is_revealed:
            self.note(member, {"answer": answer, "label": label})

    def reveal(self) -> None:
        self.room.store({f"activity:{self.number}": {**self.record(), "is_revealed": True}})
        self.is_revealed = True
        self.room.tell(None)

    def votes(self) -> Counter[str]:
        return Counter(vote["answer"] for vote in self.answers.values())

    def columns(self, member: int) -> dict[str, str | int]:
        vote = self.answers.get(member)
        columns: dict[str, str | int] = {"answer": vote["label"] if vote else ""}
        if self.right:
            verdict = "yes" if vote and vote["answer"] == self.right else "no"
            columns["right"] = verdict if vote else ""
        return columns


class Try(Activity):
    """An answer holds the try as it stands, and all that happened on the way."""

    kind = "try"

    def prepare(self) -> None:
        if self.offer.get("kind") == "exercise":
            self.exercise: Exercise = self._lesson_view()
            if not isinstance(self.exercise, Exercise):
                raise GamekitError(UNREADABLE)
        elif self.offer.get("line"):
            self.exercise = self._from_the_desk(self.offer["line"])
        else:
            raise GamekitError(NO_EXERCISE)
        self.exercise.check()
        self.title = self.exercise.title

    def _from_the_desk(self, line: Any) -> Exercise:
        """The page names one of the goals that the line meets. The test of it is made here."""
        try:
            end = read_match(line["game"])
            start = end.at(line["opening"])
            offered = {goal.text: goal for goal in goals(start, end)}
            goal = offered.get(line["goal"]) or next(iter(offered.values()), None)
        except DAMAGE:
            raise GamekitError(UNREADABLE) from None
        if goal is None:
            raise GamekitError(NO_EXERCISE)
        return exercise_for(goal, start, end, text_in(line, "title"))

    def state_of(self, member: int) -> str:
        answer = self.answers.get(member, {})
        if answer.get("result"):
            return str(answer["result"])
        setbacks = answer.get("misses", 0) + len(answer.get("refused", ()))
        return STUCK if setbacks >= SETBACKS else WORKING

    def broken_rules(self) -> Counter[str]:
        """How many people each rule has refused."""
        refused = (dict.fromkeys(answer["refused"]) for answer in self.answers.values())
        return Counter(rule for rules in refused for rule in rules)

    def columns(self, member: int) -> dict[str, str | int]:
        answer = self.answers.get(member)
        if answer is None:
            return {"result": "", "misses": "", "refusals": ""}
        state = self.state_of(member)
        return {"result": state, "misses": answer["misses"], "refusals": len(answer["refused"])}
