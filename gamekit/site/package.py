"""gamekit as the browser gets it."""

from __future__ import annotations

import shutil
import zipfile
from importlib.metadata import files
from pathlib import Path

import gamekit
from gamekit.games import find
from gamekit.pages.folders import copy_pages
from gamekit.views.notebooks import NOTEBOOKS

from .output import digest

SOURCE = Path(gamekit.__file__).parent
NOT_FOR_THE_BROWSER = ("cli", "server", "site", "pages", "notebooks")
LITTER = shutil.ignore_patterns("__pycache__", ".*")


def _unwanted(parent: str, names: list[str]) -> set[str]:
    unwanted = set(LITTER(parent, names))
    if Path(parent) == SOURCE:
        unwanted.update(NOT_FOR_THE_BROWSER)
    if Path(parent) == SOURCE / "games":
        unwanted.update(name for name in names if Path(parent, name).is_dir())
    return unwanted


def _markupsafe() -> dict[str, bytes]:
    """It has no pure-Python wheel, but does without its compiled part. Its licence goes along."""
    wanted = {}
    for file in files("markupsafe") or ():
        if file.suffix == ".py" or file.name.startswith("LICENSE"):
            wanted[f"markupsafe/{file.name}"] = file.read_binary()
    return wanted


def package(work: Path, games: list[str]) -> Path:
    """Copy gamekit, with only these games, into `work`, and zip it."""
    copy = work / "gamekit"
    shutil.copytree(SOURCE, copy, ignore=_unwanted)
    for game in games:
        shutil.copytree(find(game).folder, copy / "games" / game, ignore=LITTER)
    copy_pages(NOTEBOOKS, copy / "notebooks", overwrite=True, games=games)
    contents = _markupsafe()
    for path in filter(Path.is_file, copy.rglob("*")):
        contents[path.relative_to(work).as_posix()] = path.read_bytes()
    draft = work / "draft.zip"
    with zipfile.ZipFile(draft, "w") as archive:
        for name, data in sorted(contents.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return draft.rename(work / f"gamekit-{digest(draft)[:12]}.zip")
