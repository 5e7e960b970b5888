"""The steps from a folder of notebooks to a site."""

from __future__ import annotations

import json
import shutil
import sys
import tempfile
from pathlib import Path

from gamekit.core import GamekitError
from gamekit.pages.folders import PICTURES, files_in
from gamekit.pages.gathering import gather
from gamekit.views.notebooks import read_notebook
from gamekit.widgets.runtime import font_file, fonts

from . import licences, voici
from .output import publish
from .package import package
from .programs import run

FRONT = """<!doctype html><html lang="en"><meta charset="utf-8"><title>gamekit</title>
<meta http-equiv="refresh" content="0; url=voici/render/index.html"><link rel="icon" href="data:,">
<a href="voici/render/index.html">Open the front page</a></html>
"""
PREVIEWS = """
import sys, pathlib
from gamekit import GamekitError
from gamekit.widgets.preview import preview
root = pathlib.Path(sys.argv[1]).resolve()
for page in sys.argv[2:]:
    try:
        (root / page).with_suffix(".preview").write_text(preview(root, page, "", ".html"), "utf-8")
    except GamekitError as error:
        sys.exit(" ".join(str(error).split()))
"""


def _previews(work: Path, pages: list[str]) -> dict[str, str]:
    """Each page's preview, made by the copy of gamekit that has only the site's games."""
    command = [sys.executable, "-c", PREVIEWS, "pages", *pages]
    run(command, "run the notebooks", work, GAMEKIT_GAMES="", PYTHONPATH=str(work))
    previews = {}
    for page in pages:
        file = (work / "pages" / page).with_suffix(".preview")
        previews[page] = file.read_text("utf-8")
        file.unlink()
    return previews


def _turn_to_the_browsers_kernel(path: Path) -> None:
    notebook = read_notebook(path)
    notebook["metadata"]["kernelspec"] = voici.KERNELSPEC
    path.write_text(json.dumps(notebook), "utf-8")


def _copy_pictures(pages: Path, rendered: Path) -> None:
    """Voici keeps them elsewhere, but a preview looks for them beside its page."""
    for picture in files_in(pages, PICTURES):
        copy = rendered / picture.relative_to(pages)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(picture, copy)


def build_site(
    folder: Path | None, output: Path, games: list[str], title: str, force: bool
) -> None:
    voici.require()
    with tempfile.TemporaryDirectory(prefix="gamekit-") as draft:
        work = Path(draft)
        gather(folder, work / "pages", title, games)
        pages = [path.relative_to(work / "pages").as_posix() for path in files_in(work / "pages")]
        archive = package(work, games)
        previews = _previews(work, pages)
        for page in pages:
            _turn_to_the_browsers_kernel(work / "pages" / page)
        site = voici.build(work, archive)
        rendered = site / "voici" / "render"
        _copy_pictures(work / "pages", rendered)
        for page, preview in previews.items():
            path = (rendered / page).with_suffix(".html")
            path.write_text(preview + path.read_text("utf-8"), "utf-8")
        (site / "voici" / "fonts").mkdir()
        for family, file in fonts().items():
            shutil.copyfile(file, site / "voici" / "fonts" / font_file(family))
        (site / "licences.txt").write_text(licences.text(), "utf-8")
        (site / "index.html").write_text(FRONT, "utf-8")
        (site / ".nojekyll").touch()
        try:
            publish(site, output, force)
        except OSError as error:
            raise GamekitError(f"Cannot write to {output}: {error.strerror or error}.") from None
