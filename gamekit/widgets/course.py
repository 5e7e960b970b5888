"""The notebooks as data: a game's pages in order, and the widgets that they hold."""

from __future__ import annotations

import contextlib
import io
import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gamekit.core import GamekitError
from gamekit.core.files import decode, read_limited
from gamekit.core.rules import Rule
from gamekit.games import find

from .surface import Surface, offstage

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the notebooks inside the package; a checkout has them beside it.
NOTEBOOKS = next(filter(Path.is_dir, [_PACKAGE / "notebooks", _PACKAGE.parent / "notebooks"]))
MAX_NOTEBOOK_BYTES = 20_000_000


class Lesson(NamedTuple):
    """A notebook, described by its metadata.gamekit. `page` is its path without the extension."""

    page: str
    title: str
    label: str
    minutes: int
    core: bool


class Cell(NamedTuple):
    """Markdown, or the widgets that a code cell made."""

    markdown: str
    widgets: list[Surface]


def read_notebook(path: Path) -> dict[str, Any]:
    text = decode(read_limited(path, MAX_NOTEBOOK_BYTES), path.name)
    try:
        notebook = json.loads(text)
        cells = [{**cell, "source": "".join(cell["source"])} for cell in notebook["cells"]]
        return {**notebook, "cells": cells, "metadata": dict(notebook["metadata"])}
    except (ValueError, TypeError, KeyError, RecursionError):
        raise GamekitError(f"{path.name} is not a notebook.") from None


def notebook(title: str, code: Sequence[str], markdown: str = "") -> dict[str, Any]:
    """A notebook of these code cells, with the markdown before the last."""
    cells: list[dict[str, Any]] = [
        {"cell_type": "code", "source": source, "execution_count": None, "outputs": []}
        for source in code
    ]
    if markdown:
        cells.insert(-1, {"cell_type": "markdown", "source": markdown})
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    return {
        "cells": [{**cell, "id": f"cell-{at}", "metadata": {}} for at, cell in enumerate(cells)],
        "metadata": {"title": title, "kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def describe(path: Path, root: Path) -> Lesson:
    notebook = read_notebook(path)
    about = notebook["metadata"].get("gamekit", {})
    prose = (cell["source"] for cell in notebook["cells"] if cell.get("cell_type") == "markdown")
    headings = (row[2:] for text in prose for row in text.splitlines() if row.startswith("# "))
    title = notebook["metadata"].get("title") or next(headings, path.stem)
    page = path.relative_to(root).with_suffix("").as_posix()
    label, minutes = about.get("label", title), about.get("minutes", 0)
    return Lesson(page, title, label, minutes, about.get("core", False))


@cache
def lessons(game: str) -> list[Lesson]:
    folder = NOTEBOOKS / find(game).id
    return [describe(path, NOTEBOOKS) for path in sorted(folder.glob("*.ipynb"))]


def run(path: Path) -> Iterator[Cell]:
    """Run a notebook in this process, with no browser. It is code: run only those you trust."""
    names: dict[str, Any] = {"__name__": "__main__", "display": lambda *_: None}
    for number, cell in enumerate(read_notebook(path)["cells"], 1):
        if cell.get("cell_type") == "markdown":
            yield Cell(cell["source"], [])
        elif cell.get("cell_type") == "code":
            rows = ["" if row.startswith(("%", "!")) else row for row in cell["source"].split("\n")]
            with offstage() as widgets, contextlib.redirect_stdout(io.StringIO()):
                try:
                    exec(compile("\n".join(rows), path.name, "exec"), names)
                except Exception as error:
                    why = error if isinstance(error, GamekitError) else repr(error)
                    raise GamekitError(f"{path.name}, cell {number}: {why}") from error
            yield Cell("", widgets)


class Taught(NamedTuple):
    """A widget of a course, and the heading that it stands under."""

    lesson: Lesson
    heading: str
    widget: Any


@cache
def course(game: str) -> list[Taught]:
    """A game's exercises, quizzes, walkthroughs and score pads, in teaching order."""
    found = []
    for lesson in lessons(game):
        heading = lesson.title
        for markdown, widgets in run(NOTEBOOKS / f"{lesson.page}.ipynb"):
            for row in markdown.splitlines():
                heading = row.lstrip("# ") if row.startswith("#") else heading
            found += [Taught(lesson, heading, w) for w in widgets if hasattr(w, "check")]
    return found


@cache
def _shown(game: str) -> list[tuple[Taught, set[Rule]]]:
    return [(one, one.widget.check()) for one in course(game)]


def shelf(game: str) -> list[tuple[Taught, set[Rule]]]:
    """Every position of a course, with the rules that it shows."""
    return [row for row in _shown(game) if hasattr(row[0].widget, "lines")]


@cache
def teaching(game: str) -> dict[str, Taught]:
    """Where each rule is taught, by id.

    A position that plays it out comes first, then the likest heading, then the fewest other rules.
    """

    def stems(text: str) -> set[str]:
        return {word[:5] for word in re.findall(r"\w{4,}", text.lower())}

    best: dict[str, tuple[tuple[bool, int, int], Taught]] = {}
    for one, rules in _shown(game):
        about = stems(f"{one.heading} {one.widget.title}")
        for rule in rules:
            shared = about & stems(f"{rule.title} {rule.id.partition('.')[2]}")
            fit = (hasattr(one.widget, "lines"), len(shared), -len(rules))
            if rule.id not in best or fit > best[rule.id][0]:
                best[rule.id] = fit, one
    return {rule_id: one for rule_id, (_, one) in best.items()}
