import os
import subprocess
from pathlib import Path

import pytest

from gamekit import pages
from gamekit.cli import folders


@pytest.fixture
def started(monkeypatch):
    """The command that would have started JupyterLab."""
    words = []
    monkeypatch.setattr(os, "execv", lambda *_: None)
    monkeypatch.setattr(subprocess, "call", words.extend)
    return words


@pytest.mark.parametrize(
    ("given", "folder", "flags"),
    [
        ("--port 8922", "gamekit-notebooks", "--port 8922"),
        ("--ServerApp.port 8922 --no-browser", "gamekit-notebooks", "8922 --no-browser"),
        ("--port 8922 mine", "mine", "--port 8922"),
        ("--port=8922 mine", "mine", "--port=8922"),
        ("mine --port 8922", "mine", "--port 8922"),
        ("--no-browser mine", "mine", "--no-browser"),
        ("-y --allow-root mine", "mine", "-y --allow-root"),
    ],
)
def test_a_flags_value_is_no_folder(run, started, given, folder, flags):
    run("lab", *given.split())
    assert [path.name for path in Path().iterdir()] == [folder]
    assert f"--ServerApp.root_dir={Path(folder).resolve()}" in started
    assert " ".join(started).endswith(flags)


def test_the_copy_for_jupyterlab_keeps_edits(run, started):
    copy = Path("gamekit-notebooks")
    copy.mkdir()
    (copy / "index.ipynb").write_text("mine")
    run("lab")
    assert (copy / "index.ipynb").read_text() == "mine" and (copy / "play.ipynb").exists()


def test_a_schools_hub_configuration_still_finds_our_template_and_kernel():
    assert folders.JUPYTER == pages.JUPYTER
    assert (folders.JUPYTER / "kernels" / "python3" / "kernel.json").exists()
