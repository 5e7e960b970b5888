"""The files in a folder of notebooks that its pages need."""

from __future__ import annotations

import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from gamekit.coach.box import holds_tables
from gamekit.games import guides
from gamekit.views.course import course_folder
from gamekit.views.notebooks import NOTEBOOKS

SITE = ".gamekit-site.json"  # in a built site: its files, and their digests
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp")
# Such a file may be a class's marks, so it is published only if it holds a game's tables.
MAYBE_TABLES = (".xlsx", ".tsv", ".txt")
PAGE_FILES = (".ipynb", ".csv", ".json", ".py", *PICTURES, *MAYBE_TABLES)


def files_in(
    folder: Path, suffixes: tuple[str, ...] = (".ipynb",), skip: Collection[Path] = ()
) -> Iterator[Path]:
    """The folder's files of these kinds, but for hidden ones, built sites and links elsewhere."""
    for parent, folders, names in os.walk(folder):
        inside = (Path(parent, name) for name in sorted(folders) if not name.startswith("."))
        folders[:] = [one.name for one in inside if one not in skip and not (one / SITE).exists()]
        for path in (Path(parent, name) for name in sorted(names) if not name.startswith(".")):
            is_wanted = path.suffix.lower() in suffixes and path.is_file()
            if is_wanted and path.resolve().is_relative_to(folder.resolve()):
                yield path


def page_files(folder: Path, games: Collection[str] = ()) -> dict[str, Path]:
    """Notebooks and what they may read, by name. With `games`, other games' folders stay out."""
    others = [folder / game for game in guides() if games and game not in games]
    files = {}
    for path in files_in(folder, PAGE_FILES, others):
        if path.suffix.lower() not in MAYBE_TABLES or holds_tables(path):
            files[path.relative_to(folder).as_posix()] = path
    return files


def our_pages(games: Collection[str] = ()) -> dict[str, Path]:
    """Our notebooks, with the courses that games bring. With `games`, only theirs."""
    files = page_files(NOTEBOOKS, games)
    for game in games or guides():
        if not (NOTEBOOKS / game).is_dir():
            own = page_files(course_folder(game))
            files |= {f"{game}/{name}": path for name, path in own.items()}
    return files


def copy_pages(files: Mapping[str, Path], target: Path, *, overwrite: bool) -> None:
    for name, path in files.items():
        copy = target / name
        if overwrite or not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
