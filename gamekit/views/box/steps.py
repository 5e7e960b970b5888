"""Showing one step at a time, with Back and Next."""

from __future__ import annotations

from typing import Any

from gamekit.scene.marks import Marks

from ..html import Html, button, h, join
from ..layout import card, live
from ..messages import message
from ..playing import Looking
from .slides import Slide


class Stepping(Looking):
    """Each tab keeps its own step, even where all tabs share the rest of the view's state."""

    _step = 0

    def last_step(self) -> int:
        raise NotImplementedError

    def first_step(self) -> int:
        """Where to begin in a new tab."""
        return 0

    @property
    def step(self) -> int:
        """Other players or options may have left fewer steps."""
        return max(0, min(self._step, self.last_step()))

    def go(self, step: int) -> None:
        self._step = step
        self.tapped = None
        if self.last_step() > 0:
            self.session.put(self.place, self.step)

    @message
    def do_next(self) -> None:
        self.go(self.step + 1)

    @message
    def do_back(self) -> None:
        self.go(self.step - 1)

    def arrive(self, query: str, fragment: str) -> None:
        kept = self.session.get(self.place)
        self._step = kept if isinstance(kept, int) else self.first_step()

    def is_at_end(self) -> bool:
        return self.step == self.last_step()

    def step_buttons(self) -> Html:
        return join(
            button("Back", "back", sign="arrow-left", disabled=not self.step),
            button("Next", "next", look="go", sign="arrow-right", disabled=self.is_at_end()),
        )

    def show(self, slide: Slide, *more: Any) -> Html:
        """A step's picture, with its words and `more` beside it."""
        panels = slide.draw(self.wide)
        pointed = slide.pointed_at(panels)
        marks = Marks(lit=[*pointed, *self.lit()] if pointed else (), chosen=self.lit())
        kicker = f"{slide.title} · {self.step + 1} of {self.last_step() + 1}"
        example = slide.example and h("p.example", h("strong", "In our game: "), slide.example)
        said = live(h("p.kicker", kicker), h("p.told", slide.text), example, self.about())
        if not panels:
            return h("div.card.plain", said, more, h("div.choices", self.step_buttons()))
        return card(self.stage.show(panels, marks), said, more, tools=self.step_buttons())
