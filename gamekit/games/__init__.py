"""The games: installed packages, and folders here or under GAMEKIT_GAMES. None loads unasked."""

from __future__ import annotations

import os
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from gamekit.core import Game, GamekitError
from gamekit.core.errors import tell, unknown
from gamekit.core.guide import Guide, read_guide
from gamekit.core.installed import installed
from gamekit.core.texts import text_file

OURS = Path(__file__).parent
ELSEWHERE = list(filter(None, os.environ.get("GAMEKIT_GAMES", "").split(os.pathsep)))
__path__.extend(ELSEWHERE)


def _games_in(root: Path) -> dict[str, str]:
    folders = (folder for folder in root.glob("*") if text_file(folder, "guide.toml").exists())
    return {folder.name: f"{__name__}.{folder.name}" for folder in folders}


@cache
def _ours() -> dict[str, str]:
    return _games_in(OURS)


@cache
def packages() -> dict[str, str]:
    """The name of each game's package, by id."""
    found = dict(_ours())
    for root in ELSEWHERE:
        if not _games_in(Path(root)):
            tell(f"GAMEKIT_GAMES names {root}, in which no folder has a game's guide.toml.")
        found = _games_in(Path(root)) | found
    for name, package in installed():
        if found.setdefault(name, package) != package:
            tell(f"There is a game called {name} already, so that in {package} is skipped.")
    return found


_loaded: dict[str, Game[Any]] = {}
_broken: set[str] = set()


def guides() -> dict[str, Guide]:
    """Each game's title and blurb by id, in the front page's order.

    Our own games' code is not loaded. An outside game is, and is named and skipped if that fails.
    """
    found = {}
    for name in packages():
        if name in _broken:
            continue
        try:
            found[name] = read_guide(OURS / name) if name in _ours() else find(name).guide
        except GamekitError as error:
            _broken.add(name)
            tell(f"{error} It is skipped.")
    return dict(sorted(found.items(), key=lambda item: (item[1].order, item[0])))


def find(game: str) -> Game[Any]:
    if not isinstance(game, str) or (game not in _ours() and game not in packages()):
        raise unknown("game", game, guides())
    if game not in _loaded:
        _loaded[game] = _load(game, _ours().get(game) or packages()[game])
    return _loaded[game]


def _load(name: str, package: str) -> Game[Any]:
    try:
        module = import_module(package)
        if not hasattr(module, "__path__"):
            raise GamekitError("it must be a folder, to hold its rules.toml and guide.toml")
        game: Game[Any] = module.GAME
        if name not in _ours():
            for part in ("guide", "rules", "tables"):  # each is read from its file on first use
                getattr(game, part)
    except (Exception, SystemExit) as error:  # a game is its author's own code
        why = error if isinstance(error, GamekitError) else f"{type(error).__name__}: {error}"
        raise GamekitError(f"The game in {package} is broken ({why}).") from error
    return game


class _Games(ModuleType):
    """`gamekit.games` is both this package and the function that lists the games."""

    def __call__(self) -> list[str]:
        """The ids of the games."""
        return list(guides())


sys.modules[__name__].__class__ = _Games
