"""Voici, which turns notebooks into pages that start Pyodide."""

from __future__ import annotations

import json
import sys
from importlib.util import find_spec
from pathlib import Path

from gamekit.core import GamekitError
from gamekit.pages import JUPYTER

from . import pyodide
from .programs import run

KERNEL = "@jupyterlite/pyodide-kernel-extension"
KERNEL_FILES = Path(sys.prefix, "share", "jupyter", "labextensions", KERNEL, "static")
KERNEL_WHEELS = ("ipykernel", "piplite", "pyodide_kernel")
KERNEL_INSTALLS = '["sqlite3","ipykernel","comm","pyodide_kernel","jedi","ipython"]'
KERNELSPEC = {"name": "python", "language": "python", "display_name": "Python (Pyodide)"}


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


def build(work: Path, package: Path) -> Path:
    """The site for the notebooks in `work`/pages."""
    runtime = f"python/{pyodide.downloads().name}"
    wheels = [next(KERNEL_FILES.glob(f"pypi/{name}-*.whl")) for name in KERNEL_WHEELS]
    packages = pyodide.install(work / runtime, [package, *wheels])
    settings = {
        "pyodideUrl": f"./{runtime}/pyodide.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": packages},
    }
    config = {"jupyter-config-data": {"litePluginSettings": {f"{KERNEL}:kernel": settings}}}
    (work / "jupyter-lite.json").write_text(json.dumps(config), "utf-8")
    flags = ["--contents=pages", "--output-dir=site", "--no-sourcemaps", "--template=gamekit"]
    command = [sys.executable, "-c", "from voici_core.app import main; main()", "build", *flags]
    run(command, "build the site", work, JUPYTER_PATH=str(JUPYTER))
    site = work / "site"
    (work / "python").rename(site / "python")
    _install_nothing(site)
    return site
