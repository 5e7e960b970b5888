"""Notebooks as files: reading one, writing one, and running its cells with no kernel."""

from __future__ import annotations

import ast
import builtins
import contextlib
import io
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from gamekit.core import GamekitError
from gamekit.core.files import decode, read_limited

from .view import View

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the notebooks inside the package; a checkout has them beside it.
NOTEBOOKS = next(filter(Path.is_dir, [_PACKAGE / "notebooks", _PACKAGE.parent / "notebooks"]))
MAX_NOTEBOOK_BYTES = 20_000_000


class Lesson(NamedTuple):
    """A notebook, described by its metadata.gamekit. `page` is its path without the extension.

    `rules` are those that it is the first to show, without the game's prefix.
    """

    page: str
    title: str
    label: str
    minutes: int
    core: bool
    rules: tuple[str, ...] = ()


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
    label = about.get("label", title)
    minutes = about.get("minutes", 0)
    return Lesson(
        page, title, label, minutes, about.get("core", False), tuple(about.get("rules", ()))
    )


class Cell(NamedTuple):
    """Markdown, or the views that a code cell shows."""

    markdown: str
    views: list[View]


def _execute(source: str, file: str, names: dict[str, Any]) -> Any:
    """As a kernel does, give the value of a last expression. Magics are left out."""
    rows = ["" if row.startswith(("%", "!")) else row for row in source.split("\n")]
    code = ast.parse("\n".join(rows), file)
    last = None
    if code.body and isinstance(code.body[-1], ast.Expr):
        last = ast.Expression(code.body[-1].value)
        code.body.pop()
    exec(compile(code, file, "exec"), names)
    return eval(compile(last, file, "eval"), names) if last else None


class Printed(str):
    """Text that a cell printed."""


def run_cells(path: Path, names: dict[str, Any]) -> Iterator[str]:
    """Run a notebook among these names. After each cell, yield its text if it is markdown.

    A notebook is code: run only those that you trust.
    """
    names["__name__"] = "__main__"
    for number, cell in enumerate(read_notebook(path)["cells"], 1):
        if cell.get("cell_type") == "markdown":
            yield cell["source"]
        elif cell.get("cell_type") == "code":
            try:
                with contextlib.redirect_stdout(io.StringIO()) as printed:
                    value = _execute(cell["source"], path.name, names)
            except Exception as error:
                why = error if isinstance(error, GamekitError) else repr(error)
                raise GamekitError(f"{path.name}, cell {number}: {why}") from error
            names["display"](Printed(printed.getvalue()) or None, value)
            yield ""


def _import_views_for_widgets(name: str, *how: Any) -> Any:
    return __import__("gamekit.views" if name == "gamekit.widgets" else name, *how)


def outputs(path: Path) -> Iterator[tuple[str, list[object]]]:
    """Each cell's markdown, or all that it shows. Where it imports our widgets, it gets views."""
    shown: list[object] = []
    names = {
        "__builtins__": {**vars(builtins), "__import__": _import_views_for_widgets},
        "display": lambda *things: shown.extend(things),
    }
    for markdown in run_cells(path, names):
        yield markdown, [thing for thing in shown if thing is not None]
        shown.clear()


def run(path: Path) -> Iterator[Cell]:
    """Run a notebook that uses no widgets but ours."""
    for markdown, shown in outputs(path):
        yield Cell(markdown, [thing for thing in shown if isinstance(thing, View)])
