"""Voici, for the notebooks that need Jupyter: each of its pages starts a Python of its own."""

from __future__ import annotations

import json
import shutil
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from gamekit.core import GamekitError
from gamekit.pages import JUPYTER
from gamekit.pages.folders import PICTURES, files_in
from gamekit.views.notebooks import notebook, read_notebook

from . import pyodide
from .programs import run

KERNEL = "@jupyterlite/pyodide-kernel-extension"
KERNEL_FILES = Path(sys.prefix, "share", "jupyter", "labextensions", KERNEL, "static")
KERNEL_WHEELS = ("ipykernel", "piplite", "pyodide_kernel")
KERNEL_INSTALLS = '["sqlite3","ipykernel","comm","pyodide_kernel","jedi","ipython"]'
KERNELSPEC = {"name": "python", "language": "python", "display_name": "Python (Pyodide)"}
# Wherever it can have a service worker, Voici ends all others, the site's own among them.
NO_SERVICE_WORKER = """<script>Object.defineProperty(navigator, "serviceWorker",
  { value: { register: async () => null } })</script>"""
PREVIEWS = """
import json, pathlib, sys
from gamekit import GamekitError
from gamekit.site.head import head
from gamekit.site.hosting import PUBLISHED
from gamekit.widgets.preview import preview
sys.path.insert(0, "")
file, url, *pages = sys.argv[1:]
try:
    heads = {page: head(PUBLISHED / page, page, url) for page in pages}
    previews = {page: preview(PUBLISHED, page, "", ".html", heads[page]) for page in pages}
except GamekitError as error:
    sys.exit(" ".join(str(error).split()))
pathlib.Path(file).write_text(json.dumps(previews))
"""


def require() -> None:
    if not (find_spec("voici_core") and find_spec("jupyterlite_pyodide_kernel")):
        raise GamekitError(
            "Building a site needs the optional extra `site`. In gamekit's checkout, run: "
            'pip install ".[site]"'
        )


def _install_nothing(site: Path) -> None:
    """No setting changes the kernel's list, and it would stop for want of sqlite3 and jedi."""
    scripts = (site / "extensions" / KERNEL / "static").glob("*.js")
    listing = [script for script in scripts if KERNEL_INSTALLS in script.read_text("utf-8")]
    if not listing:
        raise GamekitError(
            "This version of jupyterlite-pyodide-kernel is not one that gamekit can build with. "
            'In gamekit\'s checkout, run: pip install ".[site]"'
        )
    for script in listing:
        script.write_text(script.read_text("utf-8").replace(KERNEL_INSTALLS, "[]"), "utf-8")


def _previews(copy: Path, pages: list[str], url: str, work: Path) -> dict[str, str]:
    file = work / "previews.json"
    command = [sys.executable, "-c", PREVIEWS, str(file), url, *pages]
    run(command, "run the notebooks", copy, GAMEKIT_GAMES="", PYTHONPATH=str(copy))
    return dict(json.loads(file.read_text("utf-8")))


def _write_contents(published: Path, pages: list[str], contents: Path) -> None:
    """The files that a notebook reads come with gamekit, so it begins by going to them."""
    for file in (*files_in(published, PICTURES), *(published / page for page in pages)):
        copy = contents / file.relative_to(published)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    for page in pages:
        ours = notebook("", [f"from gamekit.site.hosting import enter as _\n_ = _({page!r})"])
        theirs = read_notebook(contents / page)
        theirs["metadata"]["kernelspec"] = KERNELSPEC
        theirs["cells"].insert(0, {**ours["cells"][0], "id": "gamekit"})
        (contents / page).write_text(json.dumps(theirs), "utf-8")


def _write_settings(work: Path, python: Path, archives: Iterable[Path]) -> None:
    wheels = [next(KERNEL_FILES.glob(f"pypi/{name}-*.whl")) for name in KERNEL_WHEELS]
    wheels += sorted(pyodide.downloads().glob("*.whl"))
    copies = [Path(shutil.copyfile(wheel, python / wheel.name)) for wheel in wheels]
    shutil.copyfile(pyodide.downloads() / pyodide.STDLIB, python / pyodide.STDLIB)
    packages = pyodide.lock(python, [*copies, *archives])
    settings = {
        "pyodideUrl": f"./python/{python.name}/pyodide.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": packages},
    }
    config = {"litePluginSettings": {f"{KERNEL}:kernel": settings}}
    (work / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": config}), "utf-8")


def build(
    work: Path, copy: Path, pages: list[str], python: Path, archives: Iterable[Path], url: str
) -> Path:
    """A site of these pages alone. The folder `python` gains Jupyter's packages."""
    published = copy / "gamekit" / "published"
    previews = _previews(copy, pages, url, work)
    lite = work / "voici"
    _write_contents(published, pages, lite / "pages")
    _write_settings(lite, python, archives)
    flags = ["--contents=pages", "--output-dir=site", "--no-sourcemaps", "--template=gamekit"]
    command = [sys.executable, "-c", "from voici_core.app import main; main()", "build", *flags]
    run(command, "build the site", lite, JUPYTER_PATH=str(JUPYTER))
    site = lite / "site"
    _install_nothing(site)
    for page, preview in previews.items():
        file = (site / "voici" / "render" / page).with_suffix(".html")
        file.write_text(preview + NO_SERVICE_WORKER + file.read_text("utf-8"), "utf-8")
    return site
