"""`gamekit lab`: a folder of notebooks to edit in JupyterLab."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

from gamekit.core import GamekitError
from gamekit.pages import JUPYTER as JUPYTER  # schools' hub configurations import it from here
from gamekit.pages.folders import copy_pages, files_in, our_pages

OUR_COPY = Path("gamekit-notebooks")


def _takes_a_value(word: str) -> bool:
    """Whether the word after this one belongs to it, as in `--port 8922`."""
    if not word.startswith("-") or "=" in word:
        return False
    from jupyterlab.labapp import LabApp  # slow to load, and seldom needed

    switches = set()
    for names in LabApp.flags:
        switches.update([names] if isinstance(names, str) else names)
    return word.lstrip("-") not in switches


def _folder_and_flags(words: list[str]) -> tuple[Path | None, list[str]]:
    for at, word in enumerate(words):
        is_value = at > 0 and not word.startswith("-") and _takes_a_value(words[at - 1])
        if not word.startswith("-") and not is_value:
            return Path(word), words[:at] + words[at + 1 :]
    return None, words


def lab(words: list[str]) -> int:
    """Open a folder in JupyterLab. A new or empty one first gets a copy of our notebooks."""
    theirs, flags = _folder_and_flags(words)
    folder = (theirs or OUR_COPY).resolve()
    try:
        if theirs is None or not any(files_in(folder)):
            copy_pages(our_pages(), folder, overwrite=False)
    except OSError as error:
        raise GamekitError(f"Cannot write to {folder}: {error.strerror}.") from None
    print(f"Your notebooks are in {folder}", flush=True)
    command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={folder}"]
    if (folder / "index.ipynb").exists():
        command.append("--LabApp.default_url=/lab/tree/index.ipynb")
    command += flags
    if os.name == "posix":
        os.execv(sys.executable, command)  # so that stopping gamekit stops JupyterLab
    return subprocess.call(command)
