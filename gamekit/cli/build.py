"""`gamekit build`."""

from __future__ import annotations

from pathlib import Path

from gamekit.core import GamekitError
from gamekit.games import find, guides
from gamekit.site.building import build_site


def build(
    folder: Path | None, output: Path, games: list[str], title: str, force: bool, url: str = ""
) -> None:
    names = ",".join(games or guides()).split(",")
    chosen = [find(name).id for name in dict.fromkeys(names) if name]
    if not chosen:
        raise GamekitError("--games needs an id from `gamekit list`.")
    if url and not url.startswith(("https://", "http://")):
        raise GamekitError("--url needs a whole address, such as https://example.org/games/.")
    build_site(folder, output, chosen, title, force, url and f"{url.rstrip('/')}/")
    print(f"Wrote {output}. To try it, run: python -m http.server --directory {output}")
