"""Folders of notebooks: ours, a teacher's, and the editable copy for JupyterLab."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Collection, Iterator
from pathlib import Path

from gamekit.core import GamekitError
from gamekit.games import guides
from gamekit.views.notebooks import NOTEBOOKS, describe, notebook, read_notebook

JUPYTER = Path(__file__).with_name("jupyter")  # our page template and our kernel
SITE = ".gamekit-site.json"  # in a built site: its files, and their digests
PAGE_FILES = (".ipynb", ".png", ".jpg", ".gif", ".svg", ".csv", ".json", ".py")


def files_in(
    folder: Path, suffixes: tuple[str, ...] = (".ipynb",), skip: Collection[Path] = ()
) -> Iterator[Path]:
    """The folder's files of these kinds, but for hidden ones, built sites and links elsewhere."""
    for parent, folders, names in os.walk(folder):
        inside = (Path(parent, name) for name in sorted(folders) if not name.startswith("."))
        folders[:] = [one.name for one in inside if one not in skip and not (one / SITE).exists()]
        for path in (Path(parent, name) for name in sorted(names) if not name.startswith(".")):
            if path.suffix.lower() in suffixes and path.resolve().is_relative_to(folder.resolve()):
                yield path


def copy_pages(source: Path, target: Path, *, overwrite: bool, games: Collection[str] = ()) -> None:
    """Copy notebooks and what they may read. With `games`, the other games' folders stay out."""
    others = [source / game for game in guides() if games and game not in games]
    for path in files_in(source, PAGE_FILES, others):
        copy = target / path.relative_to(source)
        if overwrite or not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)


def _retitle(path: Path, title: str) -> None:
    front = read_notebook(path)
    front["metadata"]["title"] = title
    heading = "# " + "".join(c if c.isalnum() or c == " " else f"&#{ord(c)};" for c in title)
    for cell in [cell for cell in front["cells"] if cell["cell_type"] == "markdown"][:1]:
        cell["source"] = re.sub(r"^# .*", heading, cell["source"])
    path.write_text(json.dumps(front), "utf-8")


def gather(folder: Path | None, root: Path, title: str = "", games: Collection[str] = ()) -> None:
    """Fill `root` with the pages to publish: ours, under a teacher's if a folder is given.

    Ours stay because every page links to the rules, the lessons and the table.
    """
    copy_pages(NOTEBOOKS, root, overwrite=True, games=games)
    if folder is not None:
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
    if title:
        _retitle(root / "index.ipynb", title)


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
