"""A game of one's own: written by `new-game`, installed with pip, checked and published."""

import os
import subprocess
import sys
import zipfile

import pytest

from gamekit.cli import main

NAME = "two-ends"
PACKAGE = "gamekit_two_ends"
EVERYWHERE = """
import gamekit, pathlib
from gamekit.pages.gathering import gather
from gamekit.site.package import archives, copy_gamekit
from gamekit.views import Home
assert "Learn Two ends" in Home().html() and "two-ends/1-basics" in Home().html()
assert gamekit.ask("two-ends", "can I take from the middle?")[0].id == "two-ends.take"
assert gamekit.simulate("two-ends", 8).fired["two-ends.score"] == 96
gather(None, pathlib.Path("served"))
assert pathlib.Path("served/two-ends/at-the-table.ipynb").exists()
work = pathlib.Path("work").resolve()
copy_gamekit(work, ["two-ends"])
print(archives(work, ["two-ends"], pathlib.Path("zips").resolve())["gamekit_two_ends"])
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A folder with the project, and with `site` into which pip has installed it."""
    folder = tmp_path_factory.mktemp("author")
    assert main(["new-game", str(folder / NAME)]) == 0
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-build-isolation"]
    subprocess.run([*pip, "--target", folder / "site", folder / NAME], check=True)
    return folder


def python(home, *words, **env):
    paths = os.pathsep.join([str(home / "site"), os.environ.get("PYTHONPATH", "")])
    env = {**os.environ, "PYTHONPATH": paths, "PYTHONDONTWRITEBYTECODE": "1", **env}
    command = [sys.executable, *words]
    return subprocess.run(command, cwd=home, env=env, capture_output=True, text=True)


@pytest.fixture
def edit(home):
    """Changes the installed game, until the end of the test."""
    before = {}

    def change(name, old, new):
        file = home / "site" / PACKAGE / name
        text = before.setdefault(file, file.read_text())
        assert old in text
        file.write_text(text.replace(old, new))

    yield change
    for file, text in before.items():
        file.write_text(text)


def test_the_scaffold_passes_the_check_and_its_own_tests(home):
    assert python(home, "-m", "gamekit", "check", NAME).stdout.endswith("keeps the contract.\n")
    assert "2 passed" in python(home, "-m", "pytest", "-q", f"{NAME}/tests").stdout
    lint = python(home, "-m", "ruff", "check", "--isolated", NAME)
    assert lint.returncode == 0, lint.stdout


def test_installed_it_has_its_box_its_course_and_its_search_on_a_site_too(home):
    built = python(home, "-c", EVERYWHERE)
    assert built.returncode == 0, built.stderr
    with zipfile.ZipFile(built.stdout.strip()) as archive:
        assert f"{PACKAGE}/notebooks/1-basics.ipynb" in archive.namelist()
    code = "import gamekit; print(gamekit.games())"
    alone = python(home, "-c", code, PYTHONPATH=str(home / "work"), GAMEKIT_GAMES="")
    assert alone.stdout == "['two-ends']\n" and alone.stderr == ""


@pytest.mark.parametrize(
    ("file", "old", "new", "explained"),
    [
        ("rules.py", "not in (places[0], places[-1])", "> 0", "Take has no legal move"),
        ("rules.py", "s.row[place - 1] = 0", "s.row[place] = 0", "IndexError"),
        ("rules.py", 's.say("setup"', 's.say("set-up"', "set-up"),
        ("rules.py", '"Shuffle the coins', '"{who} shuffles the coins', "Give it `seat=`"),
        ("search.toml", "\ntake =", "\ngrab =", "search.toml: There is no rule 'grab'"),
        ("notebooks/1-basics.ipynb", "Exercise(", "Exercise(0, ", "1-basics.ipynb.\n"),
        ("__init__.py", 'Fact("turn", "Turn", Number(1, 99)),', "", "but they lose: turn"),
        ("picture.py", 'panel.piece(f"coin:', 'panel.piece(f"spot:', "no piece of the picture"),
    ],
)
def test_the_check_explains_each_fault(home, edit, file, old, new, explained):
    edit(file, old, new)
    checked = python(home, "-m", "gamekit", "check", NAME)
    assert checked.returncode == 1 and explained in checked.stderr
    assert "Traceback" not in checked.stderr


def test_a_game_for_two_alone_says_so(home, edit):
    edit("__init__.py", "range(2, 5)", "range(2, 2 + 1)")
    assert "two-ends  Two ends, 2 players" in python(home, "-m", "gamekit", "list").stdout


def test_a_broken_package_is_named_and_skipped(home, edit):
    edit("rules.py", "import dataclass,", "import dataclas,")
    listed = python(home, "-m", "gamekit", "list")
    assert f"{PACKAGE} is broken (ImportError" in listed.stdout and "Caylus" in listed.stdout


def test_gamekit_games_says_when_it_finds_nothing(home):
    listed = python(home, "-m", "gamekit", "list", GAMEKIT_GAMES="nowhere")
    assert "GAMEKIT_GAMES names nowhere, in which no folder" in listed.stdout


@pytest.mark.parametrize("name", ["Kalah!", "caylus", "play", NAME])
def test_a_name_that_will_not_do_is_refused(home, name, capsys):
    assert main(["new-game", str(home / name)]) == 1 and name in capsys.readouterr().err


def test_a_project_that_is_not_installed_is_told_so(home, capsys):
    assert main(["check", str(home / NAME)]) == 1 and "pip install" in capsys.readouterr().err
