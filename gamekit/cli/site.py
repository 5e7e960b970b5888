"""`gamekit build`: a static site in which the notebooks run in the learner's browser, by Voici."""

from __future__ import annotations

import hashlib
import json
import shutil
import sys
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

import gamekit
from gamekit.core import GamekitError
from gamekit.games import find, guides
from gamekit.views.notebooks import NOTEBOOKS, read_notebook

from . import pyodide
from .folders import JUPYTER, SITE, copy_pages, files_in, gather

KERNEL = "@jupyterlite/pyodide-kernel-extension"
KERNEL_WHEELS = ("ipykernel", "piplite", "pyodide_kernel")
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


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _package(work: Path, games: list[str]) -> Path:
    """Copy gamekit, with only these games, into `work`, and zip it for the browser."""
    source, copy = Path(gamekit.__file__).parent, work / "gamekit"
    unwanted = shutil.ignore_patterns("__pycache__", ".*", "cli", "notebooks", *guides())
    shutil.copytree(source, copy, ignore=unwanted)
    for game in games:
        shutil.copytree(find(game).folder, copy / "games" / game, ignore=unwanted)
    copy_pages(NOTEBOOKS, copy / "notebooks", overwrite=True, games=games)
    draft = work / "draft.zip"
    with zipfile.ZipFile(draft, "w") as archive:
        for path in sorted(filter(Path.is_file, copy.rglob("*"))):
            entry = zipfile.ZipInfo(path.relative_to(work).as_posix())
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return draft.rename(work / f"gamekit-{_digest(draft)[:12]}.zip")


def _prepare(work: Path, pages: list[str]) -> None:
    """Write each page's preview with the copy of gamekit, and turn it to the browser's kernel."""
    command = [sys.executable, "-c", PREVIEWS, "pages", *pages]
    pyodide.run(command, "run the notebooks", work, GAMEKIT_GAMES="", PYTHONPATH=str(work))
    for page in pages:
        path = work / "pages" / page
        (work / "previews" / page).parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".preview").rename(work / "previews" / page)
        notebook = read_notebook(path)
        kernel = {"name": "python", "language": "python", "display_name": "Python (Pyodide)"}
        notebook["metadata"]["kernelspec"] = kernel
        path.write_text(json.dumps(notebook), "utf-8")


def _voici(work: Path, package: Path) -> Path:
    extensions = Path(sys.prefix, "share", "jupyter", "labextensions")
    wheels = extensions / KERNEL / "static" / "pypi"
    runtime = f"python/{pyodide.downloads().name}"
    more = [package, *(next(wheels.glob(f"{name}-*.whl")) for name in KERNEL_WHEELS)]
    packages = pyodide.install(work / runtime, more)
    settings = {
        "pyodideUrl": f"./{runtime}/pyodide.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": packages},
    }
    config = {"jupyter-config-data": {"litePluginSettings": {f"{KERNEL}:kernel": settings}}}
    (work / "jupyter-lite.json").write_text(json.dumps(config), "utf-8")
    flags = ["--contents=pages", "--output-dir=site", "--no-sourcemaps", "--template=gamekit"]
    command = [sys.executable, "-c", "from voici_core.app import main; main()", "build", *flags]
    pyodide.run(command, "build the site", work, JUPYTER_PATH=str(JUPYTER))
    site = work / "site"
    (work / "python").rename(site / "python")
    # The kernel would stop for want of these two, though IPython does without them.
    for script in (site / "extensions" / KERNEL / "static").glob("*.js"):
        code = script.read_text("utf-8")
        wanted = '["sqlite3","ipykernel","comm","pyodide_kernel","jedi","ipython"]'
        script.write_text(code.replace(wanted, "[]"), "utf-8")
    return site


def _publish(site: Path, output: Path, force: bool) -> None:
    """Bring `output` up to date. Files that no build wrote, or that were edited since, are safe."""
    try:
        before = dict(json.loads((output / SITE).read_text("utf-8")))
    except (OSError, ValueError, TypeError):
        before = {}
    files = {p.relative_to(site).as_posix(): _digest(p) for p in site.rglob("*") if p.is_file()}
    there = {p.relative_to(output).as_posix(): p for p in output.rglob("*") if p.is_file()}
    for name, path in there.items():
        if name in files and not force and _digest(path) not in (files[name], before.get(name)):
            raise GamekitError(f"{path} exists and differs. Add --force to overwrite it.")
    for name, path in there.items():
        if name not in files and name in before and _digest(path) == before[name]:
            path.unlink()
    shutil.copytree(site, output, dirs_exist_ok=True)
    (output / SITE).write_text(json.dumps(files, indent=0), "utf-8")


def build(folder: Path | None, output: Path, games: list[str], title: str, force: bool) -> None:
    games = [find(game).id for names in games or guides() for game in names.split(",") if game]
    if not (find_spec("voici_core") and find_spec("jupyterlite_pyodide_kernel")):
        raise GamekitError(
            "Building a site needs the optional extra `site`. In gamekit's checkout, run: "
            'pip install ".[site]"'
        )
    with tempfile.TemporaryDirectory(prefix="gamekit-") as draft:
        work = Path(draft)
        gather(folder, work / "pages", title, games)
        pages = [path.relative_to(work / "pages").as_posix() for path in files_in(work / "pages")]
        package = _package(work, list(dict.fromkeys(games)))
        _prepare(work, pages)
        site = _voici(work, package)
        for page in pages:
            path = (site / "voici" / "render" / page).with_suffix(".html")
            preview = (work / "previews" / page).read_text("utf-8")
            path.write_text(preview + path.read_text("utf-8"), "utf-8")
        (site / "index.html").write_text(FRONT, "utf-8")
        (site / ".nojekyll").touch()
        try:
            _publish(site, output, force)
        except OSError as error:
            raise GamekitError(f"Cannot write to {output}: {error.strerror or error}.") from None
    print(f"Wrote {output}. To try it, run: python -m http.server --directory {output}")
