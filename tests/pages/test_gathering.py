import json

import openpyxl
import pytest

from gamekit import GamekitError
from gamekit.core import workbook
from gamekit.core.errors import Notice
from gamekit.games import find
from gamekit.pages.gathering import gather
from gamekit.views.notebooks import NOTEBOOKS, notebook
from gamekit.widgets.preview import preview


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine"


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("QUERY_STRING", "")
    return tmp_path / "root"


def write_lesson(path, title):
    bar = "from gamekit.widgets import Page\nPage('lesson', 'caylus')"
    path.write_text(json.dumps(notebook(title, [bar])))


def test_a_title_stays_text(root):
    gather(None, root, "<b>Ann's *club*")
    assert "<h1>&lt;b&gt;Ann&#39;s *club*</h1>" in preview(root, "index.ipynb")


@pytest.mark.parametrize("name", ["play", "Play", "rules", "desk", "practice"])
def test_a_lesson_does_not_replace_our_page_of_its_name(mine, root, name):
    write_lesson(mine / f"{name}.ipynb", "My lesson")
    with pytest.warns(Notice, match=f"{name}.ipynb is published as {name}-lesson.ipynb"):
        gather(mine, root)
    ours = f"{name.lower()}.ipynb"
    assert (root / ours).read_bytes() == (NOTEBOOKS / ours).read_bytes()
    assert "My lesson" in (root / f"{name}-lesson.ipynb").read_text()
    assert f'href="{name}-lesson.ipynb"' in preview(root, "index.ipynb")


def test_a_renamed_lesson_replaces_no_other(mine, root):
    write_lesson(mine / "play.ipynb", "First")
    write_lesson(mine / "play-lesson.ipynb", "Second")
    with pytest.warns(Notice, match="as play-lesson-lesson.ipynb"):
        gather(mine, root)
    assert "Second" in (root / "play-lesson.ipynb").read_text()


def test_an_edited_copy_of_our_page_does_replace_it(mine, root):
    edited = (NOTEBOOKS / "rules.ipynb").read_text("utf-8").replace("Every rule", "House rules")
    (mine / "rules.ipynb").write_text(edited, "utf-8")
    gather(mine, root)
    assert (root / "rules.ipynb").read_text("utf-8") == edited


def test_a_page_that_needs_a_game_that_is_left_out_says_so(root):
    gather(None, root, games=["caylus"])
    assert "Tuscany, which this site leaves out" in preview(root, "authoring.ipynb")
    assert not (root / "tuscany").exists()


def test_an_owners_workbook_is_published_but_a_classs_marks_are_not(mine, root):
    write_lesson(mine / "one.ipynb", "One")
    game = find("caylus")
    (mine / "box.xlsx").write_bytes(workbook.write(game.sheets, game.tables))
    marks = openpyxl.Workbook()
    marks.active.append(["Ann", 7])
    marks.save(mine / "marks.xlsx")
    (mine / "notes.txt").write_text("Ann, 7")
    gather(mine, root)
    assert [path.name for path in root.glob("*.*") if path.suffix != ".ipynb"] == ["box.xlsx"]


def test_a_folder_that_is_refused_changes_nothing(mine, root):
    write_lesson(mine / "one.ipynb", "One")
    gather(mine, root)
    (mine / "one.ipynb").write_text("{")
    with pytest.raises(GamekitError, match=r"one\.ipynb is not a notebook"):
        gather(mine, root)
    assert "One" in (root / "one.ipynb").read_text()
