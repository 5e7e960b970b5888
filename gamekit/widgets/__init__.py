"""The widgets: each is a view in a notebook. docs/teaching.md and authoring.ipynb show them."""

from __future__ import annotations

from functools import wraps
from typing import Any, cast

import traitlets

from gamekit import Match, views

from .host import Host

__all__ = [
    "Bench", "Checklist", "Contents", "Desk", "Exercise", "Facts", "Guide", "Home", "Page",
    "Practice", "Quiz", "Rulebook", "ScorePad", "Spotlight", "Table", "Walkthrough",
]  # fmt: skip


class Walkthrough(Host):
    shows = views.Walkthrough
    step = traitlets.Int(help="The step on show, from 0.")

    def view_traits(self) -> dict[str, Any]:
        return {**super().view_traits(), "step": self.at}

    @traitlets.validate("step")
    def _within_steps(self, proposal: Any) -> int:
        return max(0, min(len(self.steps) - 1, int(proposal.value)))

    @traitlets.observe("step")
    def _go_to_step(self, change: Any) -> None:
        if change.new != self.at:
            self.go(change.new)
            self.refresh()

    @classmethod
    @wraps(views.Walkthrough.setup.__func__)  # type: ignore[attr-defined]
    def setup(cls, *args: Any, **keywords: Any) -> Walkthrough:
        return cls(views.Walkthrough.setup(*args, **keywords))


class Exercise(Host):
    shows = views.Exercise


class Quiz(Host):
    shows = views.Quiz


class Spotlight(Host):
    shows = views.Spotlight


class Bench(Host):
    shows = views.Bench

    @wraps(views.Bench.set)
    def set(self, *args: Any, **keywords: Any) -> None:
        cast(views.Bench, self.view).set(*args, **keywords)
        self.refresh()


class Practice(Host):
    shows = views.Practice


class Table(Host):
    shows = views.Table
    match = traitlets.Instance(Match, help="The game in play. Observers hear of every move.")
    _heard: Match | None = None  # a copy of the match as observers last heard of it

    def view_traits(self) -> dict[str, Any]:
        return {**super().view_traits(), "match": cast(views.Table, self.view).match}

    def tell_observers(self) -> None:
        """A move changes the match in place, which traitlets cannot notice."""
        old = self._heard
        match = self.view_traits()["match"]
        is_same = old is not None and self.match is match
        has_moved = old is not None and is_same and old.moves != match.moves
        if has_moved or not is_same:
            self._heard = match.copy()
        super().tell_observers()
        if has_moved:
            change = {"name": "match", "old": old, "new": match, "type": "change"}
            self.notify_change(traitlets.Bunch(change, owner=self))

    @traitlets.observe("match")
    def _sit_down(self, change: Any) -> None:
        if change.new is not self.view_traits()["match"]:
            self.replace(change.new.copy())
            self.refresh()


class Desk(Table):
    shows = views.Desk


class ScorePad(Host):
    shows = views.ScorePad


class Checklist(Host):
    shows = views.Checklist


class Guide(Host):
    shows = views.Guide


class Page(Host):
    shows = views.Page


class Home(Host):
    shows = views.Home


class Contents(Host):
    shows = views.Contents


class Rulebook(Host):
    shows = views.Rulebook


class Facts(Host):
    shows = views.Facts
