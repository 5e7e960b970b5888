"""What was written against the first release still works. tests/released is its files, unedited."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from gamekit import views
from gamekit.widgets.headless import run

RELEASED = Path(__file__).with_name("released")
NOTEBOOKS = sorted((RELEASED / "notebooks").rglob("*.ipynb"))
PLAY_REGATTA = """
import gamekit
from gamekit.widgets import ScorePad, Table

match = Table("regatta", seed=3, seats=["easy", "strong"]).match
match.save("game.json")
assert gamekit.load("game.json").history == match.history
assert "The water" in match.svg() and match.events[1].values == (int(match.history[0][-1]),)
assert ScorePad("regatta", entries={"points": [5, 2]}).tally.winners == [0]
print(match.game.folder, match.is_over)
"""


def views_of(path):
    return [view for cell in run(path) for view in cell.views]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_notebook_shows_its_widgets_and_its_exercises_pass(path):
    shown = views_of(path)
    assert len(shown) > 1
    for view in shown:
        if isinstance(view, views.Exercise):
            view.receive({"do": "show"})
            assert view.done
        assert view.html() and not view.fault


def test_the_notebooks_have_every_widget_that_one_had():
    kinds = {type(view).__name__ for path in NOTEBOOKS for view in views_of(path)}
    # The first is for a folder's front page, and the others are newer.
    assert kinds == set(views.__all__) - {"Contents", "Bench", "Spotlight"}


def test_its_regatta_plays_at_a_table(tmp_path):
    env = {**os.environ, "GAMEKIT_GAMES": str(RELEASED / "games")}
    command = [sys.executable, "-c", PLAY_REGATTA]
    said = subprocess.check_output(command, cwd=tmp_path, env=env, text=True)
    assert said.strip() == f"{RELEASED / 'games' / 'regatta'} True"
