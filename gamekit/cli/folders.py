"""Folders of notebooks: ours, a teacher's, and the editable copy for JupyterLab."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from gamekit.core import GamekitError
from gamekit.widgets.course import NOTEBOOKS, describe, notebook

JUPYTER = Path(__file__).with_name("jupyter")  # our page template and our kernel
PAGE_FILES = (".ipynb", ".png", ".jpg", ".gif", ".svg", ".csv", ".json", ".py")


def files_in(folder: Path, suffixes: tuple[str, ...] = (".ipynb",)) -> Iterator[Path]:
    """The folder's files of these kinds, leaving out hidden ones and links to elsewhere."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(parent, name) for name in sorted(names) if not name.startswith(".")):
            if path.suffix.lower() in suffixes and path.resolve().is_relative_to(folder.resolve()):
                yield path


def copy_pages(source: Path, target: Path, *, overwrite: bool) -> None:
    for path in files_in(source, PAGE_FILES):
        copy = target / path.relative_to(source)
        if overwrite or not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)


def gather(folder: Path | None, root: Path, title: str = "") -> None:
    """Fill `root` with the pages to publish: ours, under a teacher's if a folder is given.

    Ours stay because every page links to the rules, the lessons and the table.
    """
    copy_pages(NOTEBOOKS, root, overwrite=True)
    if folder is None:
        return
    if not folder.is_dir():
        raise GamekitError(f"There is no folder {folder}.")
    theirs = [describe(path, folder) for path in files_in(folder)]
    if not theirs:
        raise GamekitError(f"{folder} holds no notebook.")
    copy_pages(folder, root, overwrite=True)
    if not (folder / "index.ipynb").exists():
        pages = {lesson.page: lesson.title for lesson in theirs}
        title = title or folder.resolve().name
        code = f"from gamekit.widgets import Contents\n\nContents({title!r}, {pages!r})"
        front = notebook(title, ['from gamekit.widgets import Page\n\nPage("index")', code])
        (root / "index.ipynb").write_text(json.dumps(front), "utf-8")


def lab(folder: Path | None, more: list[str]) -> int:
    """Open a folder in JupyterLab. A new or empty one first gets a copy of our notebooks."""
    ours = folder is None
    folder = folder or Path("gamekit-notebooks")
    try:
        if ours or not any(files_in(folder)):
            copy_pages(NOTEBOOKS, folder, overwrite=False)
    except OSError as error:
        raise GamekitError(f"Cannot write to {folder}: {error.strerror}.") from None
    print(f"Your notebooks are in {folder.resolve()}", flush=True)
    start = ["--LabApp.default_url=/lab/tree/index.ipynb"] * (folder / "index.ipynb").exists()
    root = f"--ServerApp.root_dir={folder.resolve()}"
    command = [sys.executable, "-m", "jupyterlab", root, *start, *more]
    os.environ["GAMEKIT_ROOT"] = str(folder.resolve())
    if os.name == "posix":
        os.execv(sys.executable, command)  # so that stopping gamekit stops JupyterLab
    return subprocess.call(command)
