"""An owner's way from `gamekit components` to `gamekit check`."""

import json
import shutil
from pathlib import Path

import openpyxl
import pytest

import gamekit
from gamekit.views.notebooks import notebook
from tests.support import REAL_GAMES

BOOK = Path("box/barletta.xlsx")
KNIGHTS = Path("box/knights.csv")


@pytest.fixture
def box(run):
    return run("components", "barletta", "box")


def rename_in_the_workbook(name):
    book = openpyxl.load_workbook(BOOK)
    book["knights"]["B2"] = name
    book.save(BOOK)


def rename_in_the_csv(name, to=KNIGHTS):
    text = KNIGHTS.read_text("utf-8").replace("Ettore Fieramosca", name)
    to.write_text(text, "utf-8")


def first_knight(components="box"):
    return gamekit.new("barletta", components=components).start.tables["knights"][0]["name"]


@pytest.mark.parametrize("game", REAL_GAMES)
def test_unedited_tables_give_the_same_game(run, game):
    run("components", game, "box")
    assert run("check", "box").endswith("with 0 changed.\n")
    assert gamekit.new(game, components="box").start.tables == {}
    assert gamekit.new(game, components=f"box/{game}.xlsx").start.tables == {}


def test_the_workbook_is_offered_first(box):
    lines = box.splitlines()
    assert lines[0] == f"Wrote {BOOK}" and f"Wrote {KNIGHTS}" in lines
    assert lines[-1] == f"Edit {BOOK} in a spreadsheet, then run: gamekit check box"


def test_a_workbook_can_be_written_alone(run):
    run("components", "barletta", "mine.xlsx")
    assert [path.name for path in Path().iterdir()] == ["mine.xlsx"]
    assert "fit The Challenge of Barletta" in run("check", "mine.xlsx")


@pytest.mark.parametrize("rename", [rename_in_the_workbook, rename_in_the_csv])
def test_the_edited_copy_of_a_table_counts_and_is_not_overwritten(run, box, rename):
    rename("Łukasz")
    assert "with 1 changed: knights." in run("check", "box")
    assert "--force" in run("components", "barletta", "box", fails=True)
    assert first_knight() == "Łukasz"
    run("components", "barletta", "box", "--force")
    assert "with 0 changed." in run("check", "box")


def test_a_table_edited_in_two_ways_names_both(run, box):
    rename_in_the_workbook("Ann")
    rename_in_the_csv("Bo")
    assert "in barletta.xlsx, tab knights and in knights.csv" in run("check", "box", fails=True)


@pytest.mark.parametrize(
    "name",
    ["knights.txt", "knights.csv.txt", "knights (1).csv", "knights - knights.csv", "KNIGHTS.CSV"],
)
def test_a_table_saved_under_another_name_beside_ours_counts(run, box, name):
    rename_in_the_csv("Ann", to=Path("box", name))
    assert "with 1 changed: knights." in run("check", "box")
    assert first_knight() == "Ann"


def test_check_takes_one_table(run, box):
    rename_in_the_csv("Ann")
    assert "with 1 changed: knights." in run("check", KNIGHTS)
    rename_in_the_workbook("")
    assert "tab knights, row 2, column name" in run("check", BOOK, fails=True)


def test_check_says_to_unpack_a_zip(run, box):
    shutil.make_archive("box", "zip", "box")
    assert "box.zip is an archive: unpack it" in run("check", "box.zip", fails=True)


@pytest.mark.parametrize("name", ["knights.ods", "knights.numbers", "cover.jpg", "notes.txt"])
def test_no_file_is_left_out_silently(run, box, name):
    Path("box", name).write_text("Dear all,")
    assert f"Left out: {name} " in run("check", "box")


def test_a_table_that_cannot_be_read_is_named(run, box):
    KNIGHTS.write_text("mine")
    assert "knights.csv has no header row" in run("check", "box", fails=True)


def test_check_says_which_encoding_it_assumed(run, box):
    KNIGHTS.write_bytes(KNIGHTS.read_text("utf-8-sig").encode("mac-roman"))
    said = run("check", "box")
    assert said.count("knights.csv is not UTF-8, so Windows-1252 was assumed.") == 1
    assert "CSV UTF-8" in said


def test_a_folder_of_lessons_may_hold_tables_or_other_workbooks(run, box):
    Path("box/one.ipynb").write_text(json.dumps(notebook("One", ["1"])))
    assert "with 0 changed." in run("check", "box")
    for table in (BOOK, *Path("box").glob("*.csv")):
        table.unlink()
    marks = openpyxl.Workbook()
    marks.active.append(["Ann", 7])
    marks.save("box/marks.xlsx")
    assert "Left out: marks.xlsx" in run("check", "box")
