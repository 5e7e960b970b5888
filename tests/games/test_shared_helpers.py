"""The small tools that the core lends to every game."""

import pytest

import gamekit
from gamekit.core import Dice, Words, leaders, matching


def test_the_rest_of_a_box_counts_each_key_of_a_mapping_once():
    s = gamekit.new("tuscany").state
    assert sorted(s.rest({"a": 5, "b": 0, "c": "card"}, {"a": 9})) == ["b", "c"]


def test_leaders_come_from_the_seats_given_and_later_entries_break_ties():
    assert leaders([0, 2, 3], [7, 9, 7, 4]) == (0, 2)
    assert leaders([0, 2], {0: (7, -2), 2: (7, -1)}) == (2,)


def test_noise_decides_only_close_calls():
    worth = {"good": 1.0, "as good": 0.95, "poor": 0.5}
    picks = {Dice(seed).best(worth, worth.get, noise=0.2) for seed in range(40)}
    assert picks == {"good", "as good"}


def test_a_pattern_must_match_the_whole_text():
    word = Words(20, matching("[a-z]+", "small letters"))
    assert word.clean("mint", None) == "mint"
    with pytest.raises(ValueError, match="expected small letters"):
        word.clean("mint 2", None)
