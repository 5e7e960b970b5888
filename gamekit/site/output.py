"""Writing a site over an earlier one."""

from __future__ import annotations

import hashlib
import json
import shutil
from pathlib import Path

from gamekit.core import GamekitError
from gamekit.pages.folders import SITE


def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _files(folder: Path) -> dict[str, Path]:
    paths = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path for path in paths}


def publish(site: Path, output: Path, force: bool) -> None:
    """Bring `output` up to date. Files that no build wrote, or that were edited since, are safe."""
    try:
        before = dict(json.loads((output / SITE).read_text("utf-8")))
    except (OSError, ValueError, TypeError):
        before = {}
    now = {name: digest(path) for name, path in _files(site).items()}
    there = _files(output)
    for name, path in there.items():
        if name in now and not force and digest(path) not in (now[name], before.get(name)):
            raise GamekitError(f"{path} exists and differs. Add --force to overwrite it.")
    for name, path in there.items():
        if name not in now and name in before and digest(path) == before[name]:
            path.unlink()
    shutil.copytree(site, output, dirs_exist_ok=True)
    (output / SITE).write_text(json.dumps(now, indent=0), "utf-8")
