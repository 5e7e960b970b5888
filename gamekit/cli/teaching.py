"""Commands for teachers and owners: handouts, component tables, and checking their own work."""

from __future__ import annotations

import contextlib
import warnings
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from gamekit.coach.bots import playable_tables
from gamekit.core import Game, GamekitError, count, sources, workbook
from gamekit.core.errors import Notice, tell
from gamekit.core.files import read_limited, write_atomically
from gamekit.core.sources import Source
from gamekit.games import find, guides
from gamekit.views import Exercise
from gamekit.views.box.handout import handout as handout_page
from gamekit.widgets.headless import run

from .folders import files_in
from .terminal import options_from

HOW_TO_EDIT = """\
Replace our values with those in your box. Open {workbook}, which has a tab for each table.
The CSV files hold the same tables: edit each table in one place, and that one counts.
`gamekit check FOLDER` then names any wrong cell. A table that you delete stays as ours.
"""
# Folders without a workbook have a README with these lines, which are not their owner's edits.
HOW_TO_EDIT_CSV = """\
Replace our values with those in your box, and save each file as CSV.
`gamekit check FOLDER` then names any wrong cell. A deleted file stays as ours.
"""


def _holds(path: Path, data: bytes) -> bool:
    """Whether a file holds this already. A workbook's bytes differ each time it is written."""
    try:
        if path.suffix.lower() != sources.WORKBOOK:
            return read_limited(path, len(data)) == data
        there = read_limited(path, sources.MAX_TABLE_BYTES)
        return workbook.read(there, path.name) == workbook.read(data, path.name)
    except GamekitError:
        return False


def _write(files: Mapping[Path, bytes], force: bool, outdated: Sequence[Path] = ()) -> None:
    """Write all the files, or none if one of them holds someone's edits."""
    there = [path for path in files if path.is_file() and not force and path not in outdated]
    for path in there:
        if not _holds(path, files[path]):
            raise GamekitError(f"{path} exists and differs. Add --force to overwrite it.")
    for path, data in files.items():
        if path in there and path.suffix.lower() == sources.WORKBOOK:
            print(f"Kept {path}")  # with any colours and comments that its owner added
            continue
        with contextlib.suppress(OSError):  # the write then says what is wrong
            path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        print(f"Wrote {path}")


def handout(game: str, output: Path, players: int, option: list[str], force: bool) -> None:
    page = handout_page(find(game), players, options_from(game, option))
    _write({output: page.encode()}, force)


def _readme(game: Game[Any], how_to_edit: str) -> bytes:
    lines = [f"# {game.guide.title}: component tables\n", how_to_edit]
    for sheet in game.sheets:
        lines.append(f"## {sheet.file}\n\n{sheet.about}\n")
        for name, kind, text in sheet.columns:
            lines.append(f"- `{name}`: {text} Expects {kind.describe(None)}.")
        lines.append("")
    return "\n".join(lines).encode()


def components(game: str, folder: Path, force: bool) -> None:
    found = find(game)
    is_workbook = folder.suffix.lower() == sources.WORKBOOK and not folder.is_dir()
    book = folder if is_workbook else folder / f"{found.id}{sources.WORKBOOK}"
    files = {book: workbook.write(found.sheets, found.tables)}
    readme = folder / "README.md"
    if not is_workbook:
        for sheet in found.sheets:
            # The byte order mark tells Excel that the files are UTF-8.
            files[folder / sheet.file] = sheet.write(found.tables[sheet.name]).encode("utf-8-sig")
        files[readme] = _readme(found, HOW_TO_EDIT.format(workbook=book.name))
    outdated = [readme] if _holds(readme, _readme(found, HOW_TO_EDIT_CSV)) else []
    _write(files, force, outdated)
    print(f"Edit {book} in a spreadsheet, then run: gamekit check {folder}")


def _likeness(game: Game[Any], found: Sequence[Source]) -> int:
    """How many of these files and tabs have the name of a game's table, and how many its header."""
    pairs = [(source, sheet) for source in found for sheet in game.sheets]
    named = [source for source, sheet in pairs if source.is_named(sheet.name)]
    fitting = [source for source, sheet in pairs if source.fits(sheet)]
    return len(named) + len(fitting)


def _check_tables(path: Path, game: str | None, *, has_notebooks: bool) -> None:
    with warnings.catch_warnings(action="ignore"):  # reading the tables says the same again
        found = [source for source in sources.at_path(path) if source.suffix in sources.SUFFIXES]
    if not found:
        if has_notebooks:
            return
        raise GamekitError(f"{path} holds no notebook, no workbook and no CSV table.")
    games = [find(name) for name in ([game] if game else guides())]
    likeness = {one: _likeness(one, found) for one in games}
    best = [one for one in games if likeness[one] == max(likeness.values())]
    has_csv = any(source.suffix == ".csv" for source in found)
    if has_notebooks and not has_csv and not likeness[best[0]]:
        for source in found:
            tell(f"Left out: {source.fault or f'{source.label} is no table of any game.'}")
        return
    if len(best) > 1:
        faults = [source.fault for source in found if source.fault]
        if len(faults) < len(found):
            faults.append(f"Cannot tell which game the tables in {path} are for: add --game.")
        raise GamekitError("\n".join(faults))
    changed = playable_tables(best[0], path)
    names = f": {', '.join(changed)}" if changed else ""
    print(f"The tables fit {best[0].guide.title}, with {len(changed)} changed{names}.")


@contextlib.contextmanager
def _plain_notices() -> Iterator[None]:
    """Print each notice as a plain line. Other warnings are shown as ever."""
    show_warning = warnings.showwarning

    def show(message: Any, category: type[Warning], *where: Any, **more: Any) -> None:
        if issubclass(category, Notice):
            print(message)
        else:
            show_warning(message, category, *where, **more)

    with warnings.catch_warnings(action="always", category=Notice):
        warnings.showwarning = show
        yield


def _unsolvable(path: Path) -> Iterator[str]:
    try:
        with contextlib.chdir(path.parent):
            widgets = [widget for cell in run(Path(path.name)) for widget in cell.views]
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
    is_table = path.suffix.lower() in sources.SUFFIXES
    if path.is_dir():
        notebooks = list(files_in(path))
    elif is_table:
        notebooks = []
    else:
        notebooks = [path]
    with _plain_notices():
        faults = [fault for notebook in notebooks for fault in _unsolvable(notebook)]
        try:
            if path.is_dir() or is_table:
                _check_tables(path, game, has_notebooks=bool(notebooks))
        except GamekitError as error:
            faults.append(str(error))
    if faults:
        raise GamekitError("\n".join(faults))
