"""Progress that was stored before the lessons were cut into screens."""

import json
from pathlib import Path

import pytest

from gamekit.views import Home
from gamekit.views.carrying import TABLE, is_finished, tasks_done
from gamekit.views.course import lessons, positions
from gamekit.views.progress import cleaned
from tests.support import REAL_GAMES
from tests.views.browsing import Browser

STORED = Path(__file__).parents[1] / "core" / "stored" / "1-finished.progress"
CARRIED = json.loads(TABLE.read_text("utf-8"))


def finished_before(game, pages=None):
    """The first release's record of these pages, or of its core path, all finished."""
    everything = json.loads(STORED.read_text("utf-8"))
    wanted = pages or CARRIED[game]["core"]
    return {**everything, "pages": {page: everything["pages"][page] for page in wanted}}


def front_page(progress, game):
    browser = Browser()
    browser.progress = progress
    return browser.open(lambda: Home([game]), "index")


@pytest.mark.parametrize("game", REAL_GAMES)
def test_the_table_names_every_task_of_todays_course(game):
    """A task's key changes with its words and its solution: change it in carried.json too."""
    tasks = {}
    for taught, _ in positions(game):
        tasks.setdefault(taught.lesson.page, []).append(taught.view.key)
    table = CARRIED[game]["lessons"]
    assert {page: list(lesson["tasks"]) for page, lesson in table.items()} == tasks
    core = [lesson.page for lesson in lessons(game) if lesson.core]
    assert [page for page, lesson in table.items() if lesson["core"]] == core


@pytest.mark.parametrize("game", REAL_GAMES)
def test_a_finished_core_path_stays_finished(game):
    pages = cleaned(finished_before(game))["pages"]
    finished = [lesson.page for lesson in lessons(game) if is_finished(pages.get(lesson.page))]
    assert finished == [lesson.page for lesson in lessons(game) if lesson.core]
    assert "Continue" not in front_page(finished_before(game), game).text


def test_everything_finished_stays_finished_and_no_key_is_dropped():
    before = json.loads(STORED.read_text("utf-8"))
    after = cleaned(before)
    for course in CARRIED.values():
        assert all(is_finished(after["pages"][page]) for page in course["lessons"])
    for page, record in before["pages"].items():
        assert set(record["done"]) <= set(after["pages"][page]["done"])
    assert cleaned(after) == after


def test_a_finished_lesson_finishes_those_that_were_cut_from_it():
    before = finished_before("caylus", ["caylus/1-setup", "caylus/2-workers"])
    pages = cleaned(before)["pages"]
    finished = [page for page, record in pages.items() if is_finished(record)]
    assert finished == ["caylus/1-setup", "caylus/2-workers", "caylus/2b-building"]
    assert "Continue: lesson 4 of" in front_page(before, "caylus").text


def test_one_finished_task_is_found_where_it_has_gone():
    before = finished_before("caylus", ["caylus/2-workers"])
    record = before["pages"]["caylus/2-workers"]
    record["done"] = record["done"][-1:]  # building the quarry
    pages = cleaned(before)["pages"]
    quarry, _ = pages["caylus/2b-building"]["tasks"]
    assert tasks_done(pages["caylus/2b-building"]) == [quarry]


def test_an_old_file_is_carried_over_as_it_is_opened():
    tab = front_page({}, "caylus")
    tab.upload("Open", {"progress.json": json.dumps(finished_before("caylus")).encode()})
    assert "Play Caylus" in tab.text
