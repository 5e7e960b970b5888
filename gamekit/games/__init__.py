"""The games. Each is a folder here, or under GAMEKIT_GAMES, and is loaded when asked for."""

from __future__ import annotations

import os
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from gamekit.core import Game
from gamekit.core.errors import unknown
from gamekit.core.guide import Guide, read_guide
from gamekit.core.texts import text_file

__path__.extend(filter(None, os.environ.get("GAMEKIT_GAMES", "").split(os.pathsep)))


def _folders() -> dict[str, Path]:
    folders = (folder for root in __path__ for folder in Path(root).glob("*"))
    return {folder.name: folder for folder in folders if text_file(folder, "guide.toml").exists()}


def guides() -> dict[str, Guide]:
    """Each game's title and blurb by id, in the front page's order, without loading its code."""
    found = {name: read_guide(folder) for name, folder in _folders().items()}
    return dict(sorted(found.items(), key=lambda item: (item[1].order, item[0])))


_loaded: dict[str, Game[Any]] = {}


def find(game: str) -> Game[Any]:
    if not isinstance(game, str) or (game not in _loaded and game not in _folders()):
        raise unknown("game", game, guides())
    if game not in _loaded:
        _loaded[game] = import_module(f"{__name__}.{game}").GAME
    return _loaded[game]


class _Games(ModuleType):
    """`gamekit.games` is both this package and the function that lists the games."""

    def __call__(self) -> list[str]:
        """The ids of the games."""
        return list(guides())


sys.modules[__name__].__class__ = _Games
