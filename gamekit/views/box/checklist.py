"""The setup of a real table, to tick off."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from gamekit.core import Line, Task
from gamekit.games import find

from .. import house
from ..forms import setup_fields
from ..html import Html, button, h, join, note, tick
from ..messages import message
from . import aid, slides
from .handout import handout_file
from .party import Choosing
from .slides import Slide
from .steps import Stepping


class Checklist(Choosing, Stepping):
    """The setup of a real table, for the players and options that the reader chooses.

    `only` keeps the lines whose rule ids begin so, and then the options stay as they are given.
    A `stepped` list shows one line at a time with the table as it should then look, and leaves the
    players and options to the page's `Guide(game, "party")`.
    """

    kind = "checklist"

    def __init__(
        self,
        game: str,
        players: int = 2,
        *,
        only: str | tuple[str, ...] = "",
        stepped: bool = False,
        **options: Any,
    ) -> None:
        self.game = find(game)
        self.only = only
        self.stepped = stepped
        self.ticked: list[str] = []
        self.cleared: list[str] = []
        self.set_up(players, options)
        super().__init__(game, only)

    def offered(self) -> Collection[str]:
        return () if self.only else self.game.options

    def set_up(self, players: int, options: dict[str, Any]) -> None:
        game = self.game
        self.table = game.empty_table(players, 0, options, {})
        tasks = slides.tasks(game, self.table)
        self.tasks = [task for task in tasks if game.rule(task.rule).id.startswith(self.only)]
        self.lines = [Line(task.rule, task.text) for task in self.tasks]
        self.players = players
        self.options = options
        self._tick(self.ticked)

    @property
    def slides(self) -> list[Slide]:
        return slides.setup(self.game, self.table, self.tasks) if self.stepped else []

    def _is_ticked(self, task: Task) -> bool:
        return any(text in self.ticked for text in (task.text, *task.was))

    def _tick(self, ticked: list[str]) -> None:
        self.ticked = ticked
        self.done = all(map(self._is_ticked, self.tasks))

    def last_step(self) -> int:
        return len(self.slides) - 1

    def first_step(self) -> int:
        """The step after those that have been ticked off, or the last."""
        step = 0
        for at, slide in enumerate(self.slides):
            if slide.task and not self._is_ticked(slide.task):
                return step
            if slide.task:
                step = at + 1
        return self.last_step()

    def is_at_end(self) -> bool:
        """Next also ticks off the last step."""
        task = self.slides[-1].task
        return super().is_at_end() and task is not None and self._is_ticked(task)

    # What the person does

    @message
    def do_tick(self, at: str, on: bool) -> None:
        task = self.tasks[int(at)]
        others = [one for one in self.ticked if one not in (task.text, *task.was)]
        self._tick([*others, task.text] if on else others)
        self.cleared = []

    @message
    def do_next(self) -> None:
        if self.slides and (task := self.slides[self.step].task):
            self.do_tick(str(self.tasks.index(task)), True)
        super().do_next()

    @message
    def do_clear(self) -> None:
        if self.ticked:
            self.cleared = self.ticked
            self._tick([])
            self.go(0)

    @message
    def do_unclear(self) -> None:
        if self.cleared:
            self._tick(self.cleared)
            self.cleared = []
            self.go(self.first_step())

    def remember(self) -> Any:
        return {"players": self.players, "options": self.options, "ticked": self.ticked}

    def restore(self, kept: Any) -> None:
        self.set_up(kept["players"], dict(kept["options"]))
        self._tick(list(kept["ticked"]))

    # What the person sees

    def _box(self, task: Task, label: str) -> Html:
        at = self.tasks.index(task)
        box = tick(label, self._is_ticked(task), "tick", at, data_keep=True, data_key=task.text)
        rule = self.game.rule(task.rule, self.table)
        return join(box, aid.cite(rule, self.game.guide_for(self.table)))

    def _ready(self) -> Html:
        return note("good", h("p", "The table is ready.")) if self.done else Html()

    def _undo(self) -> Html:
        return button("Undo", "unclear", sign="rotate-left") if self.cleared else Html()

    def _one_step(self) -> Html:
        slide = self.slides[self.step]
        box = self._box(slide.task, "Done") if slide.task else ""
        again = button("Set up again", "clear", sign="eraser") if self.is_at_end() else ""
        ready = self._ready() if self.is_at_end() else ""
        return self.show(slide, ready, h("div.ticking", box, again, self._undo()))

    def render(self) -> Html:
        if self.slides:
            return self._one_step()
        return h(
            "div.card.plain",
            h("div.fields", setup_fields(self.game, self.players, self.options, self.offered())),
            house.fields(self.game, self.options, self.offered()),
            h("ol.checks", (h("li", self._box(task, task.text)) for task in self.tasks)),
            self._ready(),
            h(
                "div.choices",
                button("Clear the ticks", "clear", sign="eraser"),
                self._undo(),
                button("Printable handout", "handout", sign="print"),
            ),
        )

    @message
    def do_handout(self) -> None:
        self.download(*handout_file(self.game, self.players, self.options))
