"""`gamekit build`."""

from __future__ import annotations

from pathlib import Path

from gamekit.core import GamekitError
from gamekit.games import find, guides
from gamekit.site.building import build_site


def build(folder: Path | None, output: Path, games: list[str], title: str, force: bool) -> None:
    names = ",".join(games or guides()).split(",")
    chosen = [find(name).id for name in dict.fromkeys(names) if name]
    if not chosen:
        raise GamekitError("--games needs an id from `gamekit list`.")
    build_site(folder, output, chosen, title, force)
    print(f"Wrote {output}. To try it, run: python -m http.server --directory {output}")
