"""gamekit as the browser gets it."""

from __future__ import annotations

import json
import shutil
import sys
import zipfile
from importlib.metadata import files
from pathlib import Path

import gamekit
from gamekit.core.installed import GROUP, OF_A_SITE
from gamekit.games import find
from gamekit.pages.folders import copy_pages, page_files
from gamekit.views.notebooks import NOTEBOOKS

from .output import digest

SOURCE = Path(gamekit.__file__).parent
NOT_FOR_THE_BROWSER = ("cli", "contract", "scaffold", "server", "site", "pages", "notebooks")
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


def _copy_game(game: str, work: Path) -> Path:
    """To where its own imports will find it."""
    found = find(game)
    if found.package.startswith(f"{GROUP}."):
        source = found.folder
        copy = work / "gamekit" / "games" / game
    else:
        top = found.package.partition(".")[0]
        source = Path(next(iter(sys.modules[top].__path__)))
        copy = work / top
    return shutil.copytree(source, copy, ignore=LITTER, dirs_exist_ok=True)


def package(work: Path, games: list[str]) -> Path:
    """Copy gamekit, with only these games, into `work`, and zip it."""
    copy = work / "gamekit"
    shutil.copytree(SOURCE, copy, ignore=_unwanted)
    folders = {copy, *(_copy_game(game, work) for game in games)}
    chosen = {game: find(game).package for game in games}
    (copy / OF_A_SITE.relative_to(SOURCE)).write_text(json.dumps(chosen), "utf-8")
    copy_pages(page_files(NOTEBOOKS, games), copy / "notebooks", overwrite=True)
    contents = _markupsafe()
    for path in (path for folder in folders for path in folder.rglob("*") if path.is_file()):
        contents[path.relative_to(work).as_posix()] = path.read_bytes()
    draft = work / "draft.zip"
    with zipfile.ZipFile(draft, "w") as archive:
        for name, data in sorted(contents.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return draft.rename(work / f"gamekit-{digest(draft)[:12]}.zip")
