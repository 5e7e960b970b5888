"""What a lesson lights, the words that it explains, and what it says of a miss."""

import pytest

import gamekit
from gamekit.games import find
from gamekit.views import Exercise, Quiz, Spotlight, Table, Walkthrough
from gamekit.views.course import course
from gamekit.views.terms import terms_in
from tests.views.using import do, made, text

CAYLUS = find("caylus")


def fetch_stone(**keywords):
    return made(
        Exercise,
        "Fetch stone, then pass.",
        gamekit.position("caylus", 3, bridge=[1, 2], deniers=6),
        goal=lambda m: m.fact("workers").get("4") == [0] and m.fact("at") != "place",
        until=lambda m: m.fact("at") != "place",
        solution=["place 4", "pass"],
        **{"focus": ["you", "road"], **keywords},
    )


def test_what_is_lit_stays_so_until_the_first_move():
    exercise = fetch_stone(light=["at:4", "stone:0"])
    assert exercise.html().count("gk-dimmed") == 1 and exercise.html().count("gk-lit") == 1
    do(exercise, "move", "place 4")
    assert "gk-dimmed" not in exercise.html()


def test_a_walkthrough_lights_what_each_step_changes():
    start = gamekit.position("caylus", 3)
    walkthrough = made(Walkthrough, "Blue places.", start, ["place 4"], focus=["road"])
    assert "gk-dimmed" not in walkthrough.html()
    do(walkthrough, "next")
    assert "at:4" in walkthrough.stage.marks.lit and "gk-dimmed" in walkthrough.html()


def test_a_piece_that_is_not_there_cannot_be_lit():
    with pytest.raises(gamekit.GamekitError, match="provots"):
        Spotlight("Look.", gamekit.position("caylus"), "provots", focus=["road"])


def test_a_holding_says_what_it_is_in_a_quiz_too():
    quiz = made(Quiz, "Pass?", gamekit.position("caylus"), ["pass"], focus=["you", "town"])
    assert "Blue has 2 food." in do(quiz, "touch", "food:0")


def test_the_sawmill_is_seen_to_work_after_the_carpenter():
    (taught,) = (one for one in course("caylus") if "Fetch wood in time" in one.view.title)
    exercise = taught.view
    do(exercise, "again")
    shown = do(exercise, "move", "place 4")
    assert "The sawmill on 4 works after the carpenter on 3" in shown
    played_out = shown.partition("Try again")[2]
    assert played_out.index("carpenter") < played_out.index("takes 1")
    assert exercise.match.fact("wood") == 1 and not exercise.done
    do(exercise, "undo")
    assert exercise.match.fact("wood") == 0 and exercise.can_move()


def test_the_first_miss_that_fits_is_said():
    misses = {("place 1", "pass"): "A farm.", "place": "Elsewhere.", "": "Nowhere."}
    for moves, why in [
        (["place 1", "place 2", "pass"], "A farm."),
        (["place 16", "pass"], "Elsewhere."),
        (["pass"], "Nowhere."),
    ]:
        exercise = fetch_stone(misses=misses)
        for move in moves:
            do(exercise, "move", move)
        assert why in text(exercise)


def test_a_miss_with_no_sentence_names_the_move_that_lost_the_goal():
    exercise = fetch_stone()
    for move in ("place 1", "place 2", "pass"):  # the second spends the last 3 deniers
        do(exercise, "move", move)
    assert "It went wrong at “Forest on 2”." in text(exercise)


def test_a_miss_that_cannot_be_played_out_is_found_by_the_check():
    exercise = fetch_stone(wrong=["pass"], misses={"pass": ("Look.", "provost +9")})
    with pytest.raises(gamekit.GamekitError):
        exercise.check()


def test_a_refusal_for_want_of_money_does_not_blame_the_place():
    exercise = fetch_stone()
    for move in ("place 1", "place 2", "place 4"):
        shown = do(exercise, "move", move)
    assert "Not allowed." in shown and "Not there" not in shown


def test_words_are_found_whole_in_any_case_and_number():
    found = terms_in("Two Batches of cubes; a stockade, a prestige tile.", CAYLUS)
    assert [term.word for term in found] == ["batch", "cube", "prestige tile"]


def test_a_house_rule_is_not_one_of_a_games_houses():
    assert terms_in("House rules: this is a house rule.", CAYLUS) == []
    assert [term.word for term in terms_in("Each house scores.", CAYLUS)] == ["house"]


def test_a_table_explains_a_word_with_its_picture():
    table = made(Table, "caylus", seed=1)
    do(table, "hello", {})
    table.receive({"do": "term", "args": ["Provost"]})
    frame = table.next_frame()
    assert "workers who stand beyond him" in frame["term"] and "caylus-provost" in frame["term"]
    assert "provost" in frame["terms"]


def test_a_rivals_holdings_are_no_pieces_of_a_lesson_that_shows_only_yours():
    start = gamekit.position("tournay")
    look = made(Spotlight, "Look.", start, light="deniers:0", focus=["you", "built"])
    assert "citizens:0:white" in look.stage.pieces()
    assert "citizens:1:white" not in look.stage.pieces()
