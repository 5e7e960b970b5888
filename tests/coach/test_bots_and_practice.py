from collections import Counter

import pytest

import gamekit
from gamekit.coach.examples import mid_game
from gamekit.coach.practice import Examiner
from gamekit.games import find
from tests.support import GAMES, REAL_GAMES


@pytest.mark.parametrize("game", GAMES)
def test_the_strong_bot_repeats_its_play_and_never_peeks(game):
    match = mid_game(find(game)).copy()
    for _ in range(6):
        worlds = [match, match, *(match.guess(match.to_move, seed) for seed in (1, 2))]
        (move,) = {str(gamekit.bot("strong", 5).choose(world)) for world in worlds}
        match.play(move)


def test_the_strong_bot_takes_a_win_that_is_there():
    match = gamekit.position(
        "tuscany", round=3, ending="last-lap", first=1, red=[50, 54], green=[0, 0],
        tiles={6: "city", 5: "village", 9: "village"}, storage="village",
        hand={0: "village village", 1: []},
    )  # fmt: skip
    while not match.is_over:
        match.play(gamekit.bot("strong").choose(match))
    assert match.winners == [0]


@pytest.mark.parametrize("game", REAL_GAMES)
def test_practice_has_six_kinds_of_question_and_the_engine_answers_them(game):
    examiner = Examiner(find(game), 1)
    questions = [examiner.ask({}) for _ in range(60)]
    assert len({question.kind for question in questions}) >= 6
    assert {q.answer for q in questions if q.kind == "legal"} == {True, False}
    for question in questions:
        why = question.start.why_not(question.move)
        if question.kind == "legal":
            assert question.answer == (why is None)
        elif question.kind == "why":
            assert question.answer == why.rule.title and len(question.choices) > 1
        else:
            assert question.start.after(question.move).fired(question.rule)


def test_a_rule_that_was_missed_comes_back_sooner():
    def asked(box):
        examiner = Examiner(find("tuscany"), 2)
        return Counter(examiner.ask({"tuscany.score.zone": box}).rule.id for _ in range(20))

    assert asked(0)["tuscany.score.zone"] >= 6 > 2 >= asked(3)["tuscany.score.zone"]
