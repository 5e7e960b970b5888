import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

import gamekit
from gamekit.cli import main
from gamekit.pages.gathering import gather
from gamekit.site import voici
from gamekit.site.output import publish
from gamekit.site.package import CORE, archives, copy_gamekit
from tests.support import GAMES


def test_building_again_keeps_edits_and_strangers_and_drops_old_pages(tmp_path):
    def build(force=False, **files):
        draft = Path(tempfile.mkdtemp(dir=tmp_path))
        for name, text in files.items():
            (draft / name).write_text(text)
        publish(draft, site, force)
        return {path.name: path.read_text() for path in site.glob("?")}

    site = tmp_path / "site"
    build(a="1", b="1")
    (site / "c").write_text("mine")
    assert build(a="2") == {"a": "2", "c": "mine"}
    (site / "a").write_text("edited")
    with pytest.raises(gamekit.GamekitError, match="--force"):
        build(a="3")
    assert (site / "a").read_text() == "edited"
    assert build(force=True, a="3") == {"a": "3", "c": "mine"}


def test_building_without_the_extra_says_what_it_needs(monkeypatch, capsys, tmp_path):
    monkeypatch.setitem(sys.modules, "voici_core", None)
    assert main(["build", "-o", str(tmp_path)]) == 1
    assert 'pip install ".[site]"' in capsys.readouterr().err


@pytest.mark.parametrize("game", GAMES)
def test_the_shared_pages_run_with_any_one_game(tmp_path, game):
    gather(None, tmp_path / "ours", games=[game])
    copy_gamekit(tmp_path, [game])
    assert [other for other in GAMES if (tmp_path / "gamekit/games" / other).exists()] == [game]
    assert not (tmp_path / "gamekit/server").exists()
    code = "import pathlib; from gamekit.widgets.headless import run\n"
    code += "for page in pathlib.Path('ours').glob('*.ipynb'): list(run(page))"
    env = os.environ | {"GAMEKIT_GAMES": "", "PYTHONPATH": str(tmp_path)}
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=env, check=True)


def test_the_core_archive_lists_the_games_and_draws_with_nothing_else_installed(tmp_path):
    copy_gamekit(tmp_path / "copy", GAMES)
    zipped = archives(tmp_path / "copy", GAMES, tmp_path / "zips")
    assert set(zipped) == {CORE, "gamekit.widgets", *(f"gamekit.games.{game}" for game in GAMES)}
    zipfile.ZipFile(zipped[CORE]).extractall(tmp_path / "core")
    assert not list(tmp_path.glob("core/gamekit/games/*/**/*.py"))
    code = "import gamekit; from gamekit.views.html import h, icon\n"
    code += "print(len(gamekit.games()), h('p', '<'), 'viewBox' in icon('eraser'))"
    env = os.environ | {"GAMEKIT_GAMES": "", "PYTHONPATH": ""}
    said = subprocess.check_output([sys.executable, "-Sc", code], cwd=tmp_path / "core", env=env)
    assert said.decode().split() == [str(len(GAMES)), "<p>&lt;</p>", "True"]


def test_an_address_for_previews_must_be_whole(capsys, tmp_path):
    assert main(["build", "-o", str(tmp_path), "--url", "club.example"]) == 1
    assert "such as https://" in capsys.readouterr().err


def test_the_kernel_still_has_the_list_of_packages_that_we_empty():
    scripts = voici.KERNEL_FILES.glob("*.js")
    assert any(voici.KERNEL_INSTALLS in script.read_text("utf-8") for script in scripts)
