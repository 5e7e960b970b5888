"""Practice without end, a refresher before game night, and a closing check."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gamekit.coach.practice import Examiner, Posed, next_box
from gamekit.core import saved
from gamekit.core.chance import fresh_seed
from gamekit.core.errors import unknown
from gamekit.core.rules import Rule
from gamekit.games import find, guides
from gamekit.scene.panel import HOLDINGS, MINE, Panel

from .. import progress
from ..address import asked_for, first_game
from ..box import aid
from ..choices import target
from ..html import Html, button, fold, h, join, note, select
from ..messages import message
from ..pages.answers import rule_list
from ..stage import count_among
from .quiz import Asking

# Each mode's name, and its number of questions.
MODES = {"practice": ("Practice", 0), "refresher": ("Refresher", 6), "check": ("Check", 12)}
ABOUT = {
    "practice": "Fresh questions for as long as you like. What you miss comes back sooner.",
    "refresher": "Five minutes before game night: read the turn, then answer six questions.",
    "check": "Twelve questions, then a list of what is solid and what to revisit.",
}
BREATHER = 2  # questions before a rule may come back


class Practice(Asking):
    """Questions on `game`, or on the one in the page's address. `mode` is one of `MODES`."""

    kind = "practice"

    def __init__(
        self, game: str | None = None, mode: str = "practice", seed: int | None = None
    ) -> None:
        self.any_game = game is None
        self.seed = fresh_seed() if seed is None else seed
        self.examiner = Examiner(find(first_game(game)), self.seed)
        self.boxes: dict[str, int] = {}  # as the browser may be unable to keep them
        self.put_by: dict[str, Any] = {}  # each game's and mode's session, while another is on
        self._start(mode)
        super().__init__(game, mode)

    def _start(self, mode: str) -> None:
        if mode not in MODES:
            raise unknown("mode", mode, MODES)
        self.mode = mode
        self.done = False
        self.results: list[tuple[Rule, bool]] = []
        self._ask_another()

    def _boxes(self) -> dict[str, int]:
        boxes: dict[str, int] = progress.cleaned(self.progress)["rules"]
        return self.boxes | boxes

    def _ask_another(self) -> None:
        recent = self.results if MODES[self.mode][1] else self.results[-BREATHER:]
        self._pose(self.examiner.ask(self._boxes(), [rule for rule, _ in recent]))

    def _pose(self, posed: Posed) -> None:
        self.posed = posed
        self.rule = posed.rule
        self.seat = posed.start.to_move
        *story, question = posed.text.split("\n")
        title = join((h("span.story", line, " ") for line in story), question)
        self.pose(title, posed.start, [posed.move], lambda _: posed.answer, posed.choices)
        self.stamp += 1

    def _piece(self) -> str | None:
        """The key of the piece that the question is about."""
        start = self.posed.start
        move = next((one for one in start.attempts() if one == self.posed.move), None)
        return target(start, move) if move else None

    def lit(self) -> tuple[str, ...]:
        piece = self._piece()
        return super().lit() or ((piece,) if piece else ())

    def _panels(self) -> Sequence[str]:
        """Of a whole table, first the piece in question, and then one's own things."""
        if self.posed.panels:
            return self.posed.panels
        match = self.start if self.given is None else self.end
        piece = self._piece() or ""

        def order(panel: Panel) -> tuple[bool, bool]:
            return not count_among([panel], [piece]), panel.role not in (MINE, HOLDINGS)

        return [panel.name for panel in sorted(match.scene(self.seat, None, self.wide), key=order)]

    # Keeping

    def _session(self) -> dict[str, Any]:
        posed = self.posed
        question = posed._asdict() | {"rule": posed.rule.id, "start": saved.to_data(posed.start)}
        return {
            "question": question,
            "given": self.given,
            "results": [[rule.id, right] for rule, right in self.results],
            "done": self.done,
        }

    def _take_up(self, game: str, mode: str) -> None:
        """Carry on with that game and mode, or begin it."""
        if game != self.examiner.game.id:
            self.examiner = Examiner(find(game), self.seed)
        session = self.put_by.pop(f"{game} {mode}", None)
        if session is None:
            self._start(mode)
            return
        rule = self.examiner.game.rule
        question = session["question"]
        start = saved.from_data(question["start"], find)
        self._pose(Posed(**{**question, "rule": rule(question["rule"]), "start": start}))
        self.mode = mode
        self.given = session["given"]
        self.results = [(rule(rule_id), bool(right)) for rule_id, right in session["results"]]
        self.done = bool(session["done"])

    def _turn_to(self, game: str, mode: str) -> None:
        if mode not in MODES:
            raise unknown("mode", mode, MODES)
        now = (self.examiner.game.id, self.mode)
        if (find(game).id, mode) != now:
            self.put_by[" ".join(now)] = self._session()
            self._take_up(game, mode)

    def remember(self) -> Any:
        game = self.examiner.game.id
        sessions = {**self.put_by, f"{game} {self.mode}": self._session()}
        return {"game": game, "mode": self.mode, "sessions": sessions}

    def restore(self, kept: Any) -> None:
        self.put_by = dict(kept["sessions"])
        self._take_up(kept["game"], kept["mode"])

    def arrive(self, query: str, fragment: str) -> None:
        game = asked_for("game", query) if self.any_game else None
        mode = asked_for("mode", query) or ""
        self._turn_to(game or self.examiner.game.id, mode if mode in MODES else self.mode)
        if self.any_game:
            self.tell_browser(query={"game": self.examiner.game.id})

    # What the learner does

    @message
    def do_game(self, game: str) -> None:
        self._turn_to(game, self.mode)
        self.tell_browser(query={"game": game})

    @message
    def do_mode(self, mode: str) -> None:
        self._turn_to(self.examiner.game.id, mode)
        self.tell_browser(query={"mode": mode})

    @message
    def do_again(self) -> None:
        if self.done:
            self._start(self.mode)

    def answered(self) -> None:
        right = self.given == self.answer
        self.results.append((self.rule, right))
        self.boxes[self.rule.id] = next_box(self._boxes().get(self.rule.id), right)
        self.tell_browser(rules={self.rule.id: self.boxes[self.rule.id]})

    @message
    def do_next(self) -> None:
        if self.given is not None:
            self.done = len(self.results) == MODES[self.mode][1]
            self.tell_browser(reveal="card")
            if not self.done:
                self._ask_another()

    def _summary(self) -> Html:
        missed = dict.fromkeys(rule for rule, right in self.results if not right)
        solid = dict.fromkeys(rule for rule, _ in self.results if rule not in missed)
        right = sum(right for _, right in self.results)
        return h(
            "div.card.plain",
            note("good", h("p", f"You had {right} of {len(self.results)} right.")),
            [h("h2", "To revisit"), rule_list(missed)] if missed else "",
            [h("h2", "Solid"), rule_list(solid)] if solid else "",
            h("div", button("Go again", "again", look="go")),
        )

    def _reminder(self) -> Html:
        game = self.examiner.game
        s = aid.usual_table(game)
        return h(
            "div.card.plain",
            fold("The turn", aid.lines(game, s, "turn"), name="turn", open_=True),
            fold("Scoring", aid.lines(game, s, "scoring"), name="scoring"),
            fold(aid.TO_REMEMBER, aid.lines(game, s, "mistakes"), name="mistakes"),
        )

    def render(self) -> Html:
        game = self.examiner.game
        total = MODES[self.mode][1]
        self.focus = self._panels()
        titles = {name: guide.title for name, guide in guides().items()}
        modes = (
            button(label, "mode", mode, aria_pressed=str(mode == self.mode).lower())
            for mode, (label, _) in MODES.items()
        )
        chooser = select("Game", titles, game.id, "game") if self.any_game else ""
        number = len(self.results) + (self.given is None)
        kicker = f"Question {number} of {total}" if total else f"Question {number}"
        onward = button("Next", "next", look="go", sign="arrow-right")
        return h(
            "div.stack",
            h("div.top.fields", chooser, h("div.choices", modes)),
            h("p.top", ABOUT[self.mode]),
            self._reminder() if self.mode == "refresher" and not self.results else join(),
            self._summary() if self.done else self.card(kicker, onward),
        )
