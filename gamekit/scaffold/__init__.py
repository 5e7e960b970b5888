"""The folder that `gamekit new-game` writes: a small working game, to be turned into another."""

from __future__ import annotations

import re
from pathlib import Path
from string import Template

from gamekit.core import GamekitError
from gamekit.core.errors import quoted
from gamekit.core.files import write_atomically
from gamekit.games import packages
from gamekit.views.notebooks import NOTEBOOKS

FILES = Path(__file__).with_name("files")
ENDING = ".txt"  # keeps each from being taken for our own code or notebook
NAME = re.compile(r"[a-z][a-z0-9]*([_-][a-z0-9]+)*")
LONGEST_NAME = 40


def _check(name: str, folder: Path) -> None:
    if not NAME.fullmatch(name) or len(name) > LONGEST_NAME:
        raise GamekitError(
            f"A game's name is up to {LONGEST_NAME} small letters, digits and hyphens, "
            f"such as nine-mens-morris. It cannot be {quoted(name)}."
        )
    if name in packages() or (NOTEBOOKS / f"{name}.ipynb").exists():
        raise GamekitError(f"gamekit has a game or a page called {name} already.")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise GamekitError(f"{folder} exists, and is not an empty folder.")


def write_game(folder: Path) -> None:
    """The game takes the folder's name."""
    name = folder.name
    _check(name, folder)
    words = re.split("[_-]", name)
    package = "_".join(["gamekit", *words])
    values = {"name": name, "package": package, "title": " ".join(words).capitalize()}
    for file in sorted(FILES.rglob(f"*{ENDING}")):
        place = file.relative_to(FILES).as_posix().removesuffix(ENDING)
        path = folder / place.replace("package/", f"{package}/")
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, Template(file.read_text("utf-8")).substitute(values))
