"""A game's course, as its notebooks have it: the pages in order, and where each rule is taught."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gamekit.core.rules import Rule
from gamekit.games import find

from .notebooks import NOTEBOOKS, Lesson, describe, run


def course_folder(game: str) -> Path:
    """A game's package brings its own course. Ours are among our notebooks."""
    own = find(game).folder / "notebooks"
    return own if own.is_dir() else NOTEBOOKS / game


@cache
def lessons(game: str) -> list[Lesson]:
    folder = course_folder(game)
    found = (describe(path, folder) for path in sorted(folder.glob("*.ipynb")))
    return [lesson._replace(page=f"{game}/{lesson.page}") for lesson in found]


class Taught(NamedTuple):
    """A view of a course, and the heading that it stands under."""

    lesson: Lesson
    heading: str
    view: Any


@cache
def course(game: str) -> list[Taught]:
    """A game's exercises, quizzes, walkthroughs and score pads, in teaching order."""
    found = []
    for lesson in lessons(game):
        heading = lesson.title
        for markdown, views in run(course_folder(game) / f"{lesson.page.partition('/')[2]}.ipynb"):
            for row in markdown.splitlines():
                heading = row.lstrip("# ") if row.startswith("#") else heading
            found += [Taught(lesson, heading, view) for view in views if hasattr(view, "check")]
    return found


@cache
def _shown(game: str) -> list[tuple[Taught, set[Rule]]]:
    return [(one, one.view.check()) for one in course(game)]


def positions(game: str) -> list[tuple[Taught, set[Rule]]]:
    """Every position of a course, with the rules that it shows."""
    return [row for row in _shown(game) if hasattr(row[0].view, "lines")]


@cache
def teaching(game: str) -> dict[str, Taught]:
    """Where each rule is taught, by id.

    A position that plays it out comes first, then the likest heading, then the fewest other rules.
    """

    def stems(text: str) -> set[str]:
        return {word[:5] for word in re.findall(r"\w{4,}", text.lower())}

    best: dict[str, tuple[tuple[bool, int, int], Taught]] = {}
    for one, rules in _shown(game):
        about = stems(f"{one.heading} {one.view.title}")
        for rule in rules:
            shared = about & stems(f"{rule.title} {rule.id.partition('.')[2]}")
            fit = (hasattr(one.view, "lines"), len(shared), -len(rules))
            if rule.id not in best or fit > best[rule.id][0]:
                best[rule.id] = fit, one
    return {rule_id: one for rule_id, (_, one) in best.items()}


def core_rules(game: str) -> set[str]:
    """The ids of the rules that the core path teaches."""
    return {f"{game}.{rule}" for lesson in lessons(game) if lesson.core for rule in lesson.rules}
