"""Sentences take their values by name, by position, or both."""

import pytest

import gamekit
from gamekit.coach.practice import _number
from gamekit.core import Decision, GamekitError, refuse
from gamekit.core.guide import Drill

RULE = "place.cost"


@pytest.fixture
def match():
    return gamekit.position("caylus", players=3)


def test_named_values_take_every_format_and_keep_their_order(match):
    text = "{who} pays {owners:who} {price:# denier} for {tile:a}."
    match.state.say(RULE, text, price=2, tile="inn", owners=(1, 2), seat=0)
    first, second, third = match.names
    event = match.events[-1]
    assert event.text == f"{first} pays {second} and {third} 2 deniers for an inn."
    assert event.values == (2, "inn", (1, 2))
    assert event.value("price") == 2


def test_values_by_position_come_before_those_by_name(match):
    match.state.score(1, 4, RULE, "{0} and {gold}.", "cloth", gold=2)
    event = match.events[-1]
    assert (event.text, event.values, event.points) == ("cloth and 2.", ("cloth", 2), 4)
    assert event.named == {"gold": 2}


def test_a_wrong_name_is_answered_with_the_right_ones(match):
    match.state.say(RULE, "{price} for {tile}.", price=2, tile="inn")
    with pytest.raises(GamekitError, match=r"cost.*price, tile"):
        match.events[-1].value("cost")


def test_a_secret_keeps_its_named_values_from_other_seats(match):
    match.state.say(RULE, "{card}.", card="ace", drawn=1, seat=0, others="{drawn:# card}.")
    assert match.log(0)[-1].value("card") == "ace"
    assert match.log(1)[-1].values == ("1 card.",)
    with pytest.raises(GamekitError, match="no named values"):
        match.log(1)[-1].value("card")


def test_a_result_takes_named_values(match):
    match.state.finish([1], RULE, "{best:who} wins by {lead:# point}.", best=1, lead=1)
    assert match.result.text == f"{match.names[1]} wins by 1 point."
    assert match.events[-1].value("lead") == 1


@pytest.mark.parametrize(
    "refusal",
    [
        refuse(RULE, "It costs {price:# denier}.", price=3),
        refuse(RULE, "It costs {0:# denier}.", 3),
        (RULE, "It costs {0:# denier}.", (3,)),
    ],
)
def test_a_refusal_reads_the_same_however_it_is_built(match, refusal):
    class Buy(Decision):
        def options(self, s):
            return ["buy"]

        def objection(self, s, choice):
            return refusal

    match.state.then(Buy(0))
    assert match.why_not("buy").text == "It costs 3 deniers."


@pytest.mark.parametrize(("value", "answer"), [("price", 5), (1, 5), ("rent", None), (2, None)])
def test_a_drill_reads_a_value_by_name_or_by_number(match, value, answer):
    for price in (2, 3):
        match.state.say(RULE, "{tile}: {price}.", tile="inn", price=price, seat=0)
    match.state.say(RULE, "Nothing to pay.", seat=0)
    assert _number(Drill(RULE, "How much?", value), match.events, 0) == answer
