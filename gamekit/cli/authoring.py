"""Commands for the author of a game."""

from __future__ import annotations

from pathlib import Path

from gamekit.contract import faults
from gamekit.core import GamekitError, count
from gamekit.games import find, packages
from gamekit.scaffold import write_game


def new_game(folder: Path) -> None:
    write_game(folder)
    print(f"Wrote {folder}. Next: pip install -e {folder.absolute()}")
    print(f"Then: gamekit check {folder.name}")


def names_a_game(path: Path) -> bool:
    """A folder of tables may have a game's name too. A game's own project means the game."""
    is_project = (path / "pyproject.toml").is_file() and not (path / "gamekit").is_dir()
    if path.name in packages():
        return is_project or (str(path) == path.name and not path.exists())
    if is_project and b"gamekit.games" in (path / "pyproject.toml").read_bytes():
        raise GamekitError(
            f"That is a game's project. Run pip install -e {path.resolve()} if you have not, "
            "and check it by the id that `gamekit list` shows."
        )
    return False


def check_game(game: str) -> None:
    print(f"Checking {find(game).guide.title}, from {find(game).folder}", flush=True)
    if found := faults(game):
        raise GamekitError("\n\n".join([*found, f"{count(len(found), 'fault')}."]))
    print("It keeps the contract.")
