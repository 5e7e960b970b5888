"""The widgets: each is a view in a notebook. docs/teaching.md and authoring.ipynb show them."""

from __future__ import annotations

from functools import wraps
from typing import Any

from gamekit import views

from .host import Host

__all__ = [
    "Checklist", "Contents", "Desk", "Exercise", "Facts", "Guide", "Home", "Page", "Practice",
    "Quiz", "Rulebook", "ScorePad", "Spotlight", "Table", "Walkthrough",
]  # fmt: skip


class Walkthrough(Host):
    shows = views.Walkthrough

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


class Practice(Host):
    shows = views.Practice


class Table(Host):
    shows = views.Table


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
