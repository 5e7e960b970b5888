"""The steps from a folder of notebooks to a site."""

from __future__ import annotations

import hashlib
import json
import shutil
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from gamekit.core import GamekitError
from gamekit.pages.folders import PICTURES, files_in
from gamekit.pages.gathering import FRONT, gather
from gamekit.views.assets import WEB, font_faces, font_file, fonts, stylesheet

from . import head, licences, offline, package, pyodide, voici
from .hosting import STDLIB
from .output import publish
from .pages import Site
from .programs import run

NOT_FOR_A_SITE = ("anywidget.js", "dock.js", "fonts.js", "line.js", "loader.js", "room.js")


def _write_app(site: Path, python: Mapping[str, object]) -> Path:
    """Our scripts and styles, in a folder whose name changes with them or with their Python."""
    scripts = [path for path in WEB.glob("*.js") if path.name not in NOT_FOR_A_SITE]
    scripts += [*WEB.glob("site/*.js"), WEB / "workers" / "python.js"]
    texts = {path.relative_to(WEB).as_posix(): path.read_text("utf-8") for path in sorted(scripts)}
    texts["style.css"] = font_faces("../voici/fonts/") + stylesheet()
    app = site / f"app-{hashlib.sha256(repr([texts, python]).encode()).hexdigest()[:12]}"
    for name, text in texts.items():
        (app / name).parent.mkdir(parents=True, exist_ok=True)
        (app / name).write_text(text, "utf-8")
    (site / "voici" / "fonts").mkdir(parents=True)
    for family, file in fonts().items():
        shutil.copyfile(file, site / "voici" / "fonts" / font_file(family))
    return app


def _write_pages(copy: Path, rendered: Path, site: Site) -> list[str]:
    """Returns the notebooks that are left, because they need Jupyter."""
    published = copy / "gamekit" / "published"
    pages = [path.relative_to(published).as_posix() for path in files_in(published)]
    command = [sys.executable, "-m", "gamekit.site.pages", json.dumps(site), str(rendered), *pages]
    run(command, "run the notebooks", copy, GAMEKIT_GAMES="", PYTHONPATH=str(copy))
    for picture in files_in(published, PICTURES):
        beside = rendered / picture.relative_to(published)
        beside.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(picture, beside)
    return [page for page in pages if not (rendered / page).with_suffix(".html").exists()]


def _draft(work: Path, folder: Path | None, games: list[str], title: str, url: str) -> Path:
    copy = work / "copy"
    site = work / "site"
    published = copy / "gamekit" / "published"
    package.copy_gamekit(copy, games)
    gather(folder, published, title, games)

    python = site / "python" / pyodide.downloads().name
    stdlib, rest = pyodide.precompile(copy, python)
    ours = package.archives(copy, games, python)
    archives = {name: file.name for name, file in (ours | pyodide.install(python)).items()}
    archives[STDLIB] = rest.name
    pyodide.lock(python, [])
    setup = {"folder": f"python/{python.name}/", "stdlib": stdlib.name, "archives": archives}

    app = _write_app(site, setup)
    modules = (path for path in sorted(app.rglob("*.js")) if path.parent.name != "workers")
    scripts = [path.relative_to(app).as_posix() for path in modules]
    left = _write_pages(copy, site / "voici" / "render", Site(url, app.name, scripts, setup))
    (site / "index.html").write_text(head.front(published / FRONT, url), "utf-8")
    (site / "licences.txt").write_text(licences.text(), "utf-8")
    offline.write_manifest(site, title)
    for_offline = [file for file in site.rglob("*") if file.is_file()]

    if left:
        with_voici = voici.build(work, copy, left, python, ours.values(), url)
        for name in ("index.html", head.MANIFEST):  # ours stay
            (with_voici / name).unlink()
        shutil.copytree(with_voici, site, dirs_exist_ok=True)
    offline.write_worker(site, for_offline)
    (site / ".nojekyll").touch()
    return site


def build_site(
    folder: Path | None, output: Path, games: list[str], title: str, force: bool, url: str = ""
) -> None:
    voici.require()
    with tempfile.TemporaryDirectory(prefix="gamekit-") as work:
        site = _draft(Path(work), folder, games, title, url)
        try:
            publish(site, output, force)
        except OSError as error:
            raise GamekitError(f"Cannot write to {output}: {error.strerror or error}.") from None
