"""The games. Each is a folder here, or under GAMEKIT_GAMES, and is loaded when asked for."""

from __future__ import annotations

import os
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from gamekit.core import Game, GamekitError
from gamekit.core.errors import tell, unknown
from gamekit.core.guide import Guide, read_guide
from gamekit.core.texts import text_file

__path__.extend(filter(None, os.environ.get("GAMEKIT_GAMES", "").split(os.pathsep)))


def _folders() -> dict[str, Path]:
    folders = (folder for root in __path__ for folder in Path(root).glob("*"))
    return {folder.name: folder for folder in folders if text_file(folder, "guide.toml").exists()}


_loaded: dict[str, Game[Any]] = {}
_broken: set[str] = set()


def guides() -> dict[str, Guide]:
    """Each game's title and blurb by id, in the front page's order.

    Our own games' code is not loaded. An outside game is, and is named and skipped if that fails.
    """
    found = {}
    for name, folder in _folders().items():
        if name in _broken:
            continue
        try:
            found[name] = read_guide(folder) if _is_ours(folder) else find(name).guide
        except GamekitError as error:
            _broken.add(name)
            tell(f"{error} It is skipped.")
    return dict(sorted(found.items(), key=lambda item: (item[1].order, item[0])))


def _is_ours(folder: Path) -> bool:
    return folder.parent == Path(__file__).parent


def find(game: str) -> Game[Any]:
    if not isinstance(game, str) or (game not in _loaded and game not in _folders()):
        raise unknown("game", game, guides())
    if game not in _loaded:
        _loaded[game] = _load(_folders()[game])
    return _loaded[game]


def _load(folder: Path) -> Game[Any]:
    try:
        game: Game[Any] = import_module(f"{__name__}.{folder.name}").GAME
        if not _is_ours(folder):
            for part in ("guide", "rules", "tables"):  # each is read from its file on first use
                getattr(game, part)
    except Exception as error:  # a game is its author's own code
        why = error if isinstance(error, GamekitError) else f"{type(error).__name__}: {error}"
        raise GamekitError(f"The game in {folder} is broken ({why}).") from error
    return game


class _Games(ModuleType):
    """`gamekit.games` is both this package and the function that lists the games."""

    def __call__(self) -> list[str]:
        """The ids of the games."""
        return list(guides())


sys.modules[__name__].__class__ = _Games
