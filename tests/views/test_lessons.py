"""The lesson widgets, the score pad, practice and progress."""

import pytest

import gamekit
from gamekit.views import Checklist, Exercise, Home, Page, Practice, Quiz, ScorePad, Walkthrough
from gamekit.views.progress import merged
from tests.support import REAL_GAMES
from tests.views.using import do, downloaded, made, reloaded, text, upload


def take_a_city(**more):
    start = gamekit.position("tuscany", display="quarry city inn city village monastery castle inn")
    return made(
        Exercise, "Get a city.", start, lambda m: "city" in m.fact("storage"), ["take 2"], **more
    )


def test_any_correct_route_passes():
    exercise = take_a_city()
    assert "Well done" in do(exercise, "move", "take 4") and exercise.done


def test_a_wrong_move_is_played_out_and_can_be_undone():
    exercise = take_a_city()
    assert "Not quite" in do(exercise, "move", "take 1") and not exercise.done
    do(exercise, "undo")
    assert exercise.match.history == []
    do(exercise, "show")
    assert exercise.done


def test_a_trap_offers_wrong_tries_until_the_hint():
    exercise = take_a_city(wrong=["place-from-display"], hint="Storage first.")
    assert "place-from-display" in exercise.offered()
    assert "Storage first." in do(exercise, "hint")
    assert "place-from-display" not in exercise.offered()


def test_an_unsolvable_exercise_says_so():
    start = gamekit.position("tuscany")
    with pytest.raises(gamekit.GamekitError, match="the goal is not met"):
        made(Exercise, "Win.", start, lambda match: match.winners, ["draw"]).check()


def test_a_quiz_takes_its_answer_from_the_engine_and_only_once():
    start = gamekit.position("tuscany", hand=[], bonus="cards cards")
    quiz = made(Quiz, "How many?", start, ["draw"], lambda match: len(match.fact("hand")))
    assert "whole number" in do(quiz, "answer", "many", fault=True)
    assert "The answer is: 4. You said: 2." in do(quiz, "answer", "2")
    assert "You said: 2." in do(quiz, "answer", "4")


def test_a_walkthrough_steps_both_ways_and_shows_the_arithmetic():
    start = gamekit.position(
        "tuscany", round=2, mover=1, ending="this-lap", green=[27, 31], red=[17, 16]
    )
    walk = made(Walkthrough, "Round 2 ends.", start, ["draw"])
    shown = [do(walk, "next") for _ in walk.steps[1:]]
    assert walk.done and any("+27 Blue's red total 44" in step for step in shown)
    assert do(walk, "back") == shown[-2]


def test_a_walkthrough_says_once_what_happens_several_times_in_a_row():
    full = {"at": "castle", "workers": {"castle": [0]}, "houses": {"dungeon": [1] * 6}}
    start = gamekit.position("caylus", food=3, wood=3, stone=3, **full)
    only = "caylus.castle.overflow"
    walk = made(Walkthrough, "Deliver.", start, ["batch FWS"] * 3, only=only, merge=True)
    shown = do(walk, "next")
    assert shown.count("no room in the Dungeon") == 1 and "This happens 3 times." in shown


def test_a_score_pad_names_the_winner_and_keeps_names_as_text():
    pad = made(ScorePad, "tuscany")
    do(pad, "name", "0", "<b>{0}Ann")
    for field, value in (("red:0", "44"), ("green:0", "41"), ("red:1", "84")):
        do(pad, "enter", field, value)
    assert (pad.tally.totals, pad.tally.winners) == ([85, 84], [0])
    assert "<b>{0}Ann" in text(pad) and "<b>{0}" not in pad.html()
    assert reloaded(pad, "tuscany").tally.totals == [85, 84]


def test_a_checklist_is_done_when_all_is_ticked():
    checklist = made(Checklist, "tuscany")
    for at in range(len(checklist.lines)):
        assert not checklist.done
        do(checklist, "tick", str(at), True)
    assert reloaded(checklist, "tuscany").done


def test_the_search_box_answers_with_the_rule_and_plays_it_out():
    page, rule = made(Page, "tuscany/1-setup"), gamekit.rules("tuscany")["tuscany.draw.reshuffle"]
    assert rule.text in do(page, "ask", "the draw pile is used up, now what?")
    assert "Play it" in do(page, "demo", rule.id) and page.stage.panels
    assert "shuffled" in do(page, "demo", rule.id)
    assert "No rule answers that" in do(page, "ask", "<b>best pizza in Naples</b>")
    assert "<b>best" not in page.html()


@pytest.mark.parametrize("game", REAL_GAMES)
def test_the_check_says_what_is_solid_and_what_to_revisit(game):
    check = made(Practice, game, "check", seed=1)
    missed = check.rule
    do(check, "show")
    assert check._orders["rules"] == {missed.id: 0}
    while not check.done:
        do(check, "answer", check.answer)
        shown = do(check, "next")
    revisit, solid = shown.split("To revisit")[1].split("Solid")
    assert "11 of 12" in shown and missed.title in revisit and check.results[-1][0].title in solid


PROGRESS = {
    "format": "gamekit progress",
    "version": 1,
    "pages": {"tuscany/1-setup": {"done": ["exercise-1"], "total": 2}},
    "rules": {"tuscany.pay.pair": 0},
    "places": {"tuscany": "tuscany/1-setup#recap"},
    "lessons": 2,
}


def test_progress_downloads_opens_elsewhere_and_resets():
    here, there = made(Home, ["tuscany"]), made(Home, ["tuscany"])
    do(here, "download", progress=PROGRESS)
    upload(there, "open", {"progress.json": downloaded(here).encode("utf-16")})
    assert there._orders["progress"] == PROGRESS
    assert "not a progress file" in upload(there, "open", {"x.json": b"{}"}, fault=True)
    do(there, "reset", "yes")
    assert there._orders["progress"]["pages"] == {}


def test_opening_progress_adds_to_what_the_browser_has():
    ours = {"pages": {"tuscany/1-setup": {"done": ["quiz-2"], "total": 2}, "bad": 7}, "rules": 1}
    both = merged(ours, PROGRESS, "p.json")
    assert both["pages"] == {"tuscany/1-setup": {"done": ["quiz-2", "exercise-1"], "total": 2}}


def test_a_walkthrough_of_one_step_can_be_finished():
    start = gamekit.new("regatta", seed=1)
    walkthrough = made(Walkthrough, "Setup", start)
    assert len(walkthrough.steps) == 1 and 'data-do="next" disabled' not in walkthrough.html()
    do(walkthrough, "next")
    assert walkthrough.done and 'data-do="next" disabled' in walkthrough.html()
