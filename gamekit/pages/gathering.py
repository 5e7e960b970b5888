"""The pages to publish: ours, with a teacher's among them."""

from __future__ import annotations

import json
import re
import shutil
from collections.abc import Collection
from pathlib import Path
from typing import Any

from gamekit.core import GamekitError
from gamekit.core.errors import listed, tell
from gamekit.games import guides
from gamekit.views.notebooks import NOTEBOOKS, describe, notebook, read_notebook

from .folders import PAGE_FILES, files_in, our_pages, page_files

FRONT = "index.ipynb"

Notebook = dict[str, Any]
Files = dict[str, Path | Notebook]  # by name: a file to copy, or a notebook to write


def gather(folder: Path | None, root: Path, title: str = "", games: Collection[str] = ()) -> None:
    """Make `root` hold just the pages to publish. A folder that is refused leaves it as it was.

    Ours stay beside a teacher's, because every page links to the rules, the lessons and the table.
    """
    files = _ours(games)
    if folder is not None:
        theirs = _theirs(folder)
        files.update(theirs)
        if FRONT not in theirs:
            title = title or folder.resolve().name
            files[FRONT] = _contents(title, theirs, folder)
    if title:
        files[FRONT] = _retitled(files[FRONT], title)
    try:
        _write(files, root)
    except OSError as error:
        raise GamekitError(f"Cannot copy {error.filename}: {error.strerror}.") from None


def _write(files: Files, root: Path) -> None:
    for path in list(files_in(root, PAGE_FILES)):
        if path.relative_to(root).as_posix() not in files:
            path.unlink()
    for name, file in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(file, Path):
            shutil.copyfile(file, root / name)
        else:
            (root / name).write_text(json.dumps(file), "utf-8")


def _code(path: Path) -> str:
    cells = read_notebook(path)["cells"]
    return "\n".join(cell["source"] for cell in cells if cell.get("cell_type") == "code")


def _bar(page: str) -> str:
    return f"from gamekit.widgets import Page\n\nPage({page!r})"


def _ours(games: Collection[str]) -> Files:
    """A shared page whose code names a game that is left out says so, as others link to it."""
    files: Files = dict(our_pages(games))
    left_out = {game: guide for game, guide in guides().items() if games and game not in games}
    for path in NOTEBOOKS.glob("*.ipynb"):
        code = _code(path)
        needed = [guide.title for game, guide in left_out.items() if f'"{game}"' in code]
        if needed:
            title = describe(path, NOTEBOOKS).title
            text = f"# {title}\n\nThis page builds on {listed(needed)}, which this site leaves out."
            files[path.name] = notebook(title, [_bar(path.stem), ""], text)
    return files


def _theirs(folder: Path) -> dict[str, Path]:
    if not folder.is_dir():
        raise GamekitError(f"There is no folder {folder}.")
    files = page_files(folder)
    notebooks = [name for name in files if name.lower().endswith(".ipynb")]
    if not notebooks:
        raise GamekitError(f"{folder} holds no notebook.")
    for name in notebooks:
        if _would_hide_ours(name, _code(files[name])):
            taken = {one.lower() for one in files}
            other = name
            while other == name or other.lower() in taken:
                other = f"{Path(other).stem}-lesson.ipynb"
            files[other] = files.pop(name)
            tell(f"{name} is published as {other}, because gamekit has a page of that name.")
    return files


def _would_hide_ours(name: str, code: str) -> bool:
    """Whether a notebook has the name of a shared page, and no bar that says it is that page."""
    name = name.lower()  # which is the same file on Windows and macOS
    if name == FRONT or "/" in name or not (NOTEBOOKS / name).exists():
        return False
    page = name.removesuffix(".ipynb")
    return not re.search(rf"""Page\(\s*["']{page}["']\s*\)""", code)


def _contents(title: str, files: dict[str, Path], folder: Path) -> Notebook:
    pages = {}
    for name, path in files.items():
        if path.suffix.lower() == ".ipynb":
            pages[name.removesuffix(path.suffix)] = describe(path, folder).title
    code = f"from gamekit.widgets import Contents\n\nContents({title!r}, {pages!r})"
    return notebook(title, [_bar("index"), code])


def _retitled(file: Path | Notebook, title: str) -> Notebook:
    front = read_notebook(file) if isinstance(file, Path) else file
    ours = f'title="{front["metadata"].get("title")}"'  # as our front page gives it to Home
    front["metadata"]["title"] = title
    for cell in front["cells"]:
        cell["source"] = cell["source"].replace(ours, f"title={title!r}")
    heading = "# " + "".join(c if c.isalnum() or c == " " else f"&#{ord(c)};" for c in title)
    for cell in front["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = re.sub(r"^# .*", heading, cell["source"])
            break
    return front
