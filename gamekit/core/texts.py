"""Where a game keeps its words."""

from __future__ import annotations

from pathlib import Path


def text_file(folder: Path, name: str) -> Path:
    """A game's rules.toml, guide.toml or search.toml: in `text/`, or else beside `__init__.py`."""
    file = folder / "text" / name
    return file if file.exists() else folder / name
