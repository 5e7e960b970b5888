"""What lets a site work with no network, and stand on a phone's home screen."""

from __future__ import annotations

import hashlib
import json
import shutil
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

from gamekit.views.assets import WEB

from .head import BAR_COLOUR, ICON, MANIFEST
from .output import digest

WORKER = "offline.js"
PAGE_COLOUR = "#f8efd9"


def write_manifest(site: Path, title: str) -> None:
    shutil.copyfile(Path(__file__).with_name(ICON), site / ICON)
    manifest = {
        "name": title or "gamekit",
        "start_url": "voici/render/index.html",
        "scope": "./",
        "display": "standalone",
        "theme_color": BAR_COLOUR,
        "background_color": PAGE_COLOUR,
        "icons": [
            {"src": ICON, "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}
        ],
    }
    (site / MANIFEST).write_text(json.dumps(manifest), "utf-8")


def write_worker(site: Path, kept: Iterable[Path]) -> None:
    """The service worker that keeps these files. Its text changes when any of them does."""
    digests = {quote(file.relative_to(site).as_posix()): digest(file) for file in sorted(kept)}
    build = hashlib.sha256(repr(digests).encode()).hexdigest()[:12]
    opening = f"const BUILD = {json.dumps(build)};\nconst FILES = {json.dumps(list(digests))};\n"
    (site / WORKER).write_text(opening + (WEB / "workers" / WORKER).read_text("utf-8"), "utf-8")
