"""Commands for teachers and owners: handouts, component tables, and checking their own work."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from gamekit.coach.bots import playable_tables
from gamekit.core import Game, GamekitError, count
from gamekit.core.files import write_atomically
from gamekit.games import find, guides
from gamekit.widgets import Exercise
from gamekit.widgets.course import run
from gamekit.widgets.handout import handout as handout_page

from .folders import files_in
from .terminal import options_from


def _write(files: Mapping[Path, str], force: bool) -> None:
    """Write all the files, or none if one of them holds someone's edits."""
    for path, text in files.items():
        if not force and path.is_file() and path.read_bytes() != text.encode():
            raise GamekitError(f"{path} exists and differs. Add --force to overwrite it.")
    for path, text in files.items():
        with contextlib.suppress(OSError):  # the write then says what is wrong
            path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text)
        print(f"Wrote {path}")


def handout(game: str, output: Path, players: int, option: list[str], force: bool) -> None:
    _write({output: handout_page(find(game), players, options_from(game, option))}, force)


def _column_guide(game: Game[Any]) -> Iterator[str]:
    yield f"# {game.guide.title}: component tables\n"
    yield "Replace our values with those in your box, and save each file as CSV."
    yield "`gamekit check FOLDER` then names any wrong cell. A deleted file stays as ours.\n"
    for sheet in game.sheets:
        yield f"## {sheet.file}\n\n{sheet.about}\n"
        for name, kind, text in sheet.columns:
            yield f"- `{name}`: {text} Expects {kind.describe(None)}."
        yield ""


def components(game: str, folder: Path, force: bool) -> None:
    found = find(game)
    # The byte order mark tells Excel that the files are UTF-8.
    files = {folder / s.file: "\ufeff" + s.write(found.tables[s.name]) for s in found.sheets}
    _write({**files, folder / "README.md": "\n".join(_column_guide(found))}, force)


def _check_tables(folder: Path, game: str | None) -> None:
    names = {path.name.lower() for path in folder.iterdir()}
    games = [find(name) for name in ([game] if game else guides())]
    fits = {one: len(names & {sheet.file for sheet in one.sheets}) for one in games}
    best = [one for one in games if fits[one] == max(fits.values())]
    if len(best) > 1:
        raise GamekitError(f"Cannot tell which game the tables in {folder} are for: add --game.")
    changed = playable_tables(best[0], folder)
    print(f"The tables fit {best[0].guide.title}, with {len(changed)} changed.")


def _unsolvable(path: Path) -> Iterator[str]:
    try:
        with contextlib.chdir(path.parent):
            widgets = [widget for cell in run(Path(path.name)) for widget in cell.widgets]
    except GamekitError as error:
        yield str(error)
        return
    exercises = [widget for widget in widgets if isinstance(widget, Exercise)]
    for exercise in exercises:
        try:
            exercise.check()
        except Exception as error:  # a teacher's goal is their own code
            why = error if isinstance(error, GamekitError) else f"Its goal raised {error!r}."
            yield f"{path}: the exercise “{exercise.title}” cannot be solved. {why}"
    print(f"{path}: ran, with {count(len(exercises), 'exercise')}")


def check(path: Path, game: str | None) -> None:
    if not path.exists():
        raise GamekitError(f"There is no file or folder {path}.")
    notebooks = list(files_in(path)) if path.is_dir() else [path]
    tables = path.is_dir() and any(file.suffix.lower() == ".csv" for file in path.iterdir())
    if not notebooks and not tables:
        raise GamekitError(f"{path} holds no notebook and no CSV table.")
    faults = [fault for notebook in notebooks for fault in _unsolvable(notebook)]
    try:
        if tables:
            _check_tables(path, game)
    except GamekitError as error:
        faults.append(str(error))
    if faults:
        raise GamekitError("\n".join(faults))
