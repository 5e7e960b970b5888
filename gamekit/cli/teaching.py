"""Commands for teachers and owners: handouts, component tables, and checking their own work."""

from __future__ import annotations

import contextlib
from pathlib import Path

from gamekit.coach import box
from gamekit.coach.bots import playable_tables
from gamekit.core import GamekitError, count, sources
from gamekit.core.files import read_limited, write_atomically
from gamekit.games import find
from gamekit.pages.checking import exercises_in, why_no_test, why_unsolvable
from gamekit.pages.folders import files_in
from gamekit.views.box.handout import handout as handout_page

from .authoring import check_game, names_a_game
from .terminal import options_from


def _differs(path: Path) -> GamekitError:
    return GamekitError(f"{path} exists and differs. Add --force to overwrite it.")


def _write(path: Path, data: bytes) -> None:
    with contextlib.suppress(OSError):  # the write then says what is wrong
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)
    print(f"Wrote {path}")


def handout(game: str, output: Path, players: int, option: list[str], force: bool) -> None:
    page = handout_page(find(game), players, options_from(game, option)).encode()
    if output.is_file() and not force and read_limited(output, output.stat().st_size) != page:
        raise _differs(output)
    _write(output, page)


def components(game: str, folder: Path, force: bool) -> None:
    """Writes all the files, or none if one of them holds someone's edits."""
    found = find(game)
    files = box.files_to_edit(found, folder)
    there = [path for path in files if path.is_file() and not force]
    for path in there:
        if not box.is_unedited(found, path, files[path]):
            raise _differs(path)
    for path, data in files.items():
        if path in there and box.is_workbook(path):
            print(f"Kept {path}")  # with any colours and comments that its owner added
        else:
            _write(path, data)
    print(f"Edit {next(iter(files))} in a spreadsheet, then run: gamekit check {folder}")


def _check_notebook(path: Path) -> list[str]:
    """Returns its faults. An exercise that cannot be failed still works, so it is only named."""
    try:
        exercises = exercises_in(path)
    except GamekitError as error:
        return [str(error)]
    print(f"{path}: ran, with {count(len(exercises), 'exercise')}")
    faults = []
    for exercise in exercises:
        named = f"{path}: the exercise “{exercise.title}”"
        if fault := why_unsolvable(exercise):
            faults.append(f"{named} {fault}")
        elif weakness := why_no_test(exercise):
            print(f"{named} {weakness}")
    return faults


def _check_tables(path: Path, game: str | None, *, has_notebooks: bool) -> list[str]:
    try:
        found = box.game_of(path, game, has_notebooks=has_notebooks)
        if found is None:
            return []
        changed = playable_tables(found, path)
    except GamekitError as error:
        return [str(error)]
    names = f": {', '.join(changed)}" if changed else ""
    print(f"The tables fit {found.guide.title}, with {len(changed)} changed{names}.")
    return []


def check(path: Path, game: str | None) -> None:
    if names_a_game(path):
        check_game(path.name)
        return
    if not path.exists():
        raise GamekitError(f"There is no file or folder {path}, and no game of that name.")
    if path.is_dir():
        notebooks = list(files_in(path))
        faults = [fault for notebook in notebooks for fault in _check_notebook(notebook)]
        faults += _check_tables(path, game, has_notebooks=bool(notebooks))
    elif path.suffix.lower() in sources.SUFFIXES:
        faults = _check_tables(path, game, has_notebooks=False)
    else:
        faults = _check_notebook(path)
    if faults:
        raise GamekitError("\n".join(faults))
