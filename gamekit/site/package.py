"""gamekit as the browser gets it."""

from __future__ import annotations

import json
import shutil
import sys
import zipfile
from collections.abc import Iterator, Mapping
from importlib.metadata import files
from pathlib import Path

import gamekit
from gamekit.core.installed import GROUP, OF_A_SITE
from gamekit.core.texts import text_file
from gamekit.games import find
from gamekit.pages.folders import PICTURES, copy_pages, page_files
from gamekit.views.notebooks import NOTEBOOKS

from .output import digest

SOURCE = Path(gamekit.__file__).parent
NOT_FOR_A_SITE = ("cli", "contract", "scaffold", "server", "pages", "notebooks")
LITTER = shutil.ignore_patterns("__pycache__", ".*")
CORE = "gamekit"  # the archive that every page needs
WIDGETS = "gamekit.widgets"  # and the one that only Voici's do


def _unwanted(parent: str, names: list[str]) -> set[str]:
    unwanted = set(LITTER(parent, names))
    if Path(parent) == SOURCE:
        unwanted.update(NOT_FOR_A_SITE)
    if Path(parent) == SOURCE / "games":
        unwanted.update(name for name in names if Path(parent, name).is_dir())
    return unwanted


def _copy_markupsafe(work: Path) -> None:
    """It has no pure-Python wheel, but does without its compiled part."""
    (work / "markupsafe").mkdir()
    for file in files("markupsafe") or ():
        if file.suffix == ".py":
            (work / "markupsafe" / file.name).write_bytes(file.read_binary())


def _copy_icons(work: Path) -> None:
    """Only their solid shapes, which scene/icons.py reads: a fifth of the package's data."""
    file = next(file for file in files("faicons") or () if file.name == "icons.json")
    solid = {}
    for name, entry in json.loads(file.read_binary()).items():
        if shape := entry["svg"].get("solid"):
            sizes = {key: shape[key] for key in ("width", "height", "path")}
            solid[name] = {"aliases": {}, "svg": {"solid": sizes}}
    (work / "faicons").mkdir()
    (work / "faicons" / "__init__.py").touch()
    (work / "faicons" / "icons.json").write_text(json.dumps(solid), "utf-8")


def _home_of(game: str) -> str:
    """The package that holds all of a game."""
    package = find(game).package
    return package if package.startswith(f"{GROUP}.") else package.partition(".")[0]


def copy_gamekit(work: Path, games: list[str]) -> None:
    """Copy gamekit into `work`, with only these games, and what it cannot do without."""
    copy = work / "gamekit"
    shutil.copytree(SOURCE, copy, ignore=_unwanted)
    for home in set(map(_home_of, games)):
        source = next(iter(sys.modules[home].__path__))
        shutil.copytree(source, work.joinpath(*home.split(".")), ignore=LITTER)
    chosen = {game: find(game).package for game in games}
    (copy / OF_A_SITE.relative_to(SOURCE)).write_text(json.dumps(chosen), "utf-8")
    copy_pages(page_files(NOTEBOOKS, games), copy / "notebooks", overwrite=True)
    _copy_markupsafe(work)
    _copy_icons(work)


def _shipped(work: Path) -> Iterator[Path]:
    """Of a compiled module, only that. A page's pictures stand beside its HTML."""
    for path in sorted(filter(Path.is_file, work.rglob("*"))):
        is_compiled = path.suffix == ".py" and path.with_suffix(".pyc").exists()
        is_picture = "published" in path.relative_to(work).parts and path.suffix.lower() in PICTURES
        if not (is_compiled or is_picture or "__pycache__" in path.parts):
            yield path


def _zip(contents: Mapping[str, Path], name: str, folder: Path) -> Path:
    """Its name changes with its contents."""
    draft = folder / "draft.zip"
    with zipfile.ZipFile(draft, "w") as archive:
        for inside, path in contents.items():
            archive.writestr(zipfile.ZipInfo(inside), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return draft.rename(folder / f"{name.replace('.', '_')}-{digest(draft)[:12]}.zip")


def archives(work: Path, games: list[str], folder: Path) -> dict[str, Path]:
    """Zip that copy into `folder`. Each archive is listed under the module that it brings."""
    owners = {work / "gamekit" / "widgets": WIDGETS, work / "gamekit" / "web": WIDGETS}
    for game in games:
        home = _home_of(game)
        its_folder = work.joinpath(*home.split("."))
        owners[its_folder] = owners[work / "gamekit" / "notebooks" / game] = home
        owners[text_file(its_folder, "guide.toml")] = CORE  # its title, for every page's lists
    contents: dict[str, dict[str, Path]] = {}
    for path in _shipped(work):
        owner = next((owners[at] for at in (path, *path.parents) if at in owners), CORE)
        contents.setdefault(owner, {})[path.relative_to(work).as_posix()] = path
    folder.mkdir(parents=True, exist_ok=True)
    return {name: _zip(inside, name, folder) for name, inside in contents.items()}
