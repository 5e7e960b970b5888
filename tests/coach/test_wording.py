"""Buttons and practice questions say what they mean to someone who has read nothing else."""

import re

import pytest

import gamekit
from gamekit.coach.practice import Examiner, Question, _pose
from gamekit.core import Dice
from gamekit.games import find
from gamekit.views import Practice
from tests.support import LONG, REAL_GAMES, playing
from tests.views.using import made

PRONOUN = re.compile(r"\b(he|him|his|she|her|it|its|they|them)\b|\bone$|'s (for|too)\b", re.I)
SHORTHAND = re.compile(r"…|→|_|\{|\d d\b|\([NS]?[EW]\)|(?<!gondola )(?<!Board )\b[A-Z]\d\b")


def posed(match, move, rule):
    """The text of the game's drill on that rule, for this move."""
    drill = next(one for one in match.game.guide.drills if one.rule == rule)
    question = Question("drill", match.game.rule(rule), match, match.moves, move, drill)
    return _pose(question, Dice("test")).text


@pytest.mark.parametrize("game", REAL_GAMES)
def test_no_label_has_a_pronoun_for_its_noun_or_shorthand(game):
    labels = set()
    for seed in range(20 if LONG else 2):
        for match in playing(game, seed=seed):
            for action in match.attempts():
                labels.add(action.decision.label(match.state, action.choice))
    assert len(labels) > 40
    assert [one for one in labels if PRONOUN.search(one) or SHORTHAND.search(one)] == []


@pytest.mark.parametrize("game", REAL_GAMES)
def test_a_practice_question_quotes_whole_labels_and_ends_by_asking(game):
    examiner = Examiner(find(game), 3)
    for _ in range(300 if LONG else 40):
        question = examiner.ask({})
        assert "?" in question.text.splitlines()[-1]
        assert not any(map(SHORTHAND.search, re.findall("“(.*?)”", question.text)))
        if question.kind == "points":
            assert question.answer > 0 and f"{question.answer} point" not in question.text


def test_a_number_that_is_the_answer_by_chance_stays_in_its_label():
    match = gamekit.position("caylus", 3)
    assert posed(match, "pass", "place.pass").splitlines()[-1] == (
        "You choose “Pass, and take 1 denier”. "
        "When will your chance to move the provost come: 1 for first, 2 for second, and so on?"
    )


def test_a_label_or_a_prompt_that_tells_the_answer_is_cut():
    assert "You choose “Draw cards”." in posed(gamekit.position("tuscany"), "draw", "draw.count")
    assert posed(gamekit.position("caylus", 3), "place castle", "place.cost") == (
        "You choose “Castle”. You are not the inn's guest. How many deniers does the worker cost?"
    )


def test_the_provost_is_named_on_his_button():
    match = next(one for one in playing("caylus") if "provost 0" in one.legal_actions())
    assert match.label("provost 0") == f"Leave the provost on {match.fact('provost')}"


def test_practice_shows_first_the_piece_that_it_asks_about_and_marks_it():
    asked_of_a_piece = 0
    for seed in range(12):
        practice = made(Practice, "caylus", seed=seed)
        if practice.lit() and not practice.posed.panels:
            first = next(iter(practice.stage.panels.values()))
            assert list(practice.stage.marks.chosen) == list(practice.lit())
            asked_of_a_piece += practice.lit()[0] in {piece.key for piece in first.pieces}
    assert asked_of_a_piece >= 3
