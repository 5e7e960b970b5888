"""Every notebook runs, every exercise can be solved and failed, and every rule is taught."""

import json

import pytest

import gamekit
from gamekit.games import find
from gamekit.views import Exercise
from gamekit.views.course import course, lessons, teaching
from gamekit.views.notebooks import NOTEBOOKS, run
from gamekit.widgets import headless
from tests.courses import CHECKS
from tests.support import REAL_GAMES

PAGES = sorted(path for path in NOTEBOOKS.rglob("*.ipynb") if "checkpoints" not in str(path))
FEWEST_EXERCISES = {"tuscany": 12, "caylus": 18, "barletta": 16, "tournay": 16, "venice": 18}


def exercises(game):
    return [one.view for one in course(game) if isinstance(one.view, Exercise)]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: str(path.relative_to(NOTEBOOKS)))
def test_a_notebook_runs_and_is_stored_without_outputs(path):
    assert not any(cell.get("outputs") for cell in json.loads(path.read_text("utf-8"))["cells"])
    cells = headless.run(path) if path.stem == "what-if" else run(path)  # it has sliders too
    widgets = [widget for cell in cells for widget in cell.views]
    assert widgets[0].path == path.relative_to(NOTEBOOKS).with_suffix("").as_posix()
    assert len({widget.key for widget in widgets}) == len(widgets)
    for widget in widgets:
        widget.html()
        assert not widget.fault
        for _ in getattr(widget, "steps", ()):
            widget.receive({"do": "next"})
            widget.html()
            assert not widget.fault


@pytest.mark.parametrize("game", REAL_GAMES)
def test_each_exercise_passes_with_its_solution(game):
    assert len(exercises(game)) >= FEWEST_EXERCISES.get(game, 1)
    for exercise in exercises(game):
        try:
            exercise.check()
        except gamekit.GamekitError as error:
            pytest.fail(f"{exercise.title}: {error}")
        for name in ("hint", "hint", "show", "hint", "undo", "again"):
            exercise.receive({"do": name})
            exercise.html()
            assert not exercise.fault, exercise.title
            assert name != "show" or exercise.done


@pytest.mark.parametrize("game", REAL_GAMES)
def test_each_exercise_fails_with_some_other_play(game):
    assert [one.title for one in exercises(game) if not one.can_be_failed()] == []


@pytest.mark.parametrize("game", REAL_GAMES)
def test_each_listed_mistake_has_a_trap(game):
    traps = set()
    for widget in (one.view for one in course(game)):
        numbers = getattr(widget, "mistake", ())
        assert not numbers or getattr(widget, "wrong", True), f"no wrong line: {widget.title}"
        traps |= {numbers} if isinstance(numbers, int) else set(numbers)
    assert traps == set(range(1, len(find(game).guide.mistakes) + 1))


@pytest.mark.parametrize("game", REAL_GAMES)
def test_each_rule_that_can_be_played_is_fired_or_refused_with(game):
    playable = {rule.id for rule in gamekit.rules(game).values() if rule.playable}
    assert sorted(playable - set(teaching(game))) == []


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("game", REAL_GAMES)
def test_a_course_teaches_one_idea_at_a_time(game, check):
    assert list(check(game)) == []


@pytest.mark.parametrize("game", REAL_GAMES)
def test_the_core_path_takes_15_to_25_minutes_and_there_is_a_page_for_the_table(game):
    assert 15 <= sum(lesson.minutes for lesson in lessons(game) if lesson.core) <= 25
    assert f"{game}/at-the-table" in [lesson.page for lesson in lessons(game)]
