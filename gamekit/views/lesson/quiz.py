"""A quiz: predict what the rules will do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from gamekit.core import GamekitError, IllegalMove, Match, Number
from gamekit.core.events import Event, Reason
from gamekit.core.rules import Rule
from gamekit.scene.marks import Marks

from ..events import reason
from ..html import Html, button, h, join, note, number_form
from ..layout import card, live
from ..messages import message, move_message
from ..playing import Stretch, a_match, checksum, touched
from .staged import Staged


def answer_box(choices: Sequence[str]) -> Html:
    """Buttons, or a box for a number, that call `do_answer`."""
    if choices:
        return h("div.choices", (button(one, "answer", one, look="choice") for one in choices))
    return number_form("Your answer", "answer", "Check")


def whole_number(text: str) -> str:
    try:
        return str(Number(-9999, 9999).clean(text, None))
    except ValueError:
        raise GamekitError("Answer with a whole number.") from None


def _told(answer: str, why: str) -> str:
    """The word between them keeps “4. 2 coins” from reading as a decimal."""
    reason = f" Why: {why}" if why else ""
    return f"The answer is: {answer}.{reason}"


def verdict(given: str, answer: str, why: str = "") -> Html:
    told = _told(answer, why)
    if given == answer:
        return note("good", h("p", h("strong", "Right."), " ", told))
    said = f" You said: {given}." if given else ""
    lead = h("strong", "Not quite. ") if given else ""
    return note("bad" if given else "info", h("p", lead, told, said))


def _worded(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return str(value)


class Asking(Staged):
    """A view that asks for a prediction, then plays it out."""

    seat: int | None
    why = ""

    @property
    def viewer(self) -> int | None:
        return self.seat

    def pose(
        self,
        question: str,
        start: Match,
        moves: Sequence[str],
        answer: Callable[[Match], object] | None,
        choices: Sequence[object],
    ) -> None:
        self.title = question
        self.start = a_match(start)
        self.end = self.start.after(*moves[:-1])
        self.refusal: Reason | None = None
        for last in moves[-1:]:
            self.refusal = self.end.why_not(last)
            if not self.refusal or last not in self.end.attempts():
                self.end.play(last)
        value = answer(self.end) if answer else self.refusal is None
        self.answer = _worded(value)
        if isinstance(value, bool) and not choices:
            choices = [True, False]
        self.choices = [_worded(one) for one in choices]
        if self.answer not in self.choices and (self.choices or not isinstance(value, int)):
            raise GamekitError(f"The answer is “{self.answer}”, which is not among the choices.")
        self.given: str | None = None
        self.tapped = None

    @property
    def working(self) -> list[Event]:
        return self.end.log(self.seat, len(self.start.state.events))

    def answered(self) -> None:
        """The learner has just answered, or asked to be shown."""
        self.done = True

    def _take(self, given: str) -> None:
        if self.given is None:
            self.given = given
            self.tapped = None
            self.animate(self.working)
            self.answered()

    @move_message
    def do_answer(self, given: str) -> None:
        self._take(given if given in self.choices else whole_number(given))

    @move_message
    def do_show(self) -> None:
        self._take("")

    def card(self, kicker: str, onward: Html) -> Html:
        if self.given is None:
            match = self.start
            body = answer_box(self.choices)
            working = []
        else:
            match = self.end
            working = self.working
            refused = self.refusal and reason("Not allowed.", self.refusal, "info")
            account = self.account(working, is_secondary=bool(self.why))
            body = join(verdict(self.given, self.answer, self.why), account, refused)
        lit = self.light if self.given is None else ()
        marks = Marks(changed=touched(working), chosen=self.lit(), lit=lit)
        show = button("Show me", "show", data_reveals=True)
        you = "" if self.seat is None else f" · you are {match.names[self.seat]}"
        return card(
            self.picture(match, marks),
            h("p.kicker", kicker, you),
            live(
                h("p.title" if self.given is None else "p.title.past", self.title),
                self.about(),
                body,
            ),
            tools=show if self.given is None else onward,
        )


class Quiz(Asking):
    """Shows `start` and asks `question`; then plays `moves` (every seat's) and shows the working.

    `answer(match)` reads the answer off the match after the moves: a number, a bool, or one of
    `choices`. Without it the question is whether the moves are allowed, and the last may be one
    that the rules refuse. `why` is said with the answer. `mistake`, `focus`, `light` and `seat`
    are as for `Exercise`.
    """

    kind = "quiz"

    def __init__(
        self,
        question: str,
        start: Match,
        moves: Sequence[str] = (),
        answer: Callable[[Match], object] | None = None,
        *,
        choices: Sequence[object] = (),
        focus: Sequence[str] | None = None,
        seat: int | None = 0,
        mistake: int | Sequence[int] = (),
        light: str | Sequence[str] = (),
        why: str = "",
    ) -> None:
        self.why = why
        self.seat = seat
        self.mistake = mistake
        self.pose(question, start, moves, answer, choices)
        if answer and self.refusal:
            raise IllegalMove(*self.refusal)
        self.frame_picture(focus, light)
        super().__init__(question, list(moves))

    def lines(self) -> list[Stretch]:
        return [Stretch(self.start, self.end, self.refusal)]

    def check(self) -> set[Rule]:
        """The rules that its working shows."""
        return {line.rule for line in (*self.working, self.refusal) if line}

    @message
    def do_again(self) -> None:
        self.given = None
        self.done = False

    def edition(self) -> str:
        return checksum(self.start)

    def restart(self) -> None:
        self.do_again()

    def remember(self) -> Any:
        return {"given": self.given}

    def restore(self, kept: Any) -> None:
        if kept["given"] is not None:
            self.given = str(kept["given"])
            self.done = True

    def offer(self) -> dict[str, Any]:
        if self.given is None:
            return self.offer_of(self.start, self.title)
        return self.offer_of(self.end, f"{self.title} {_told(self.answer, self.why)}")

    def render(self) -> Html:
        return self.card("Predict", button("Ask me again", "again", sign="rotate-left"))
