"""What a learner is warned of and told, and what a teacher can tap."""

from functools import partial

import pytest

import gamekit
from gamekit.coach.edits import editable, edited
from gamekit.games import find
from gamekit.views.table.undoing import is_a_choice

position = partial(gamekit.position, "tournay")
each = pytest.mark.parametrize
FARM = {"C3": "y1-farm"}


def fact_of(m, key):
    return next(piece.fact for panel in m.scene(0) for piece in panel.pieces if piece.key == key)


@each(("facts", "moves", "rule"), [
    ({}, ["gather"], "gather.all"),
    ({"hand": "y1-farm y1-port r1-fort e-plague"}, ["draw y1"], "turn.hand-limit"),
    ({"district": FARM, "hand": "r1-fort"}, ["play r1-fort", "at C3"], "play.replace"),
    ({"district": {"C3": "y3-mint"}, "hand": "y1-farm"}, ["play y1-farm", "at C3"],
     "score.prestige"),
    ({"at": "crier", "queue": "e-brigands", "hand": "e-plague", "ramparts": 1}, ["suffer"],
     "event.rampart"),
    ({"hand": "y1-farm y1-port r1-fort r1-fort e-plague"}, ["gather", "discard e-plague"],
     "turn.spare-rampart"),
    ({"at": "final-card", "hand": "y1-farm"}, ["pass"], "end.final-card"),
])  # fmt: skip
def test_classic_mistakes_that_are_legal_get_a_warning(facts, moves, rule):
    assert position(**facts).after(*moves[:-1]).warning(moves[-1]).rule.id == f"tournay.{rule}"


@each("at", ["turn", "final-card"])
def test_a_prestige_building_that_pays_a_rival_more_gets_a_warning(at):
    # Ann has 9 - 5 = 4 deniers left, for 1 x 2 points. Ben has 20, for 5 x 1.
    m = position(at=at, hand="y3-mint", deniers=[9, 20])
    assert "you would score 2 and a rival 5" in m.warning("play y3-mint").text
    assert not position(at=at, hand="y3-mint", deniers=[20, 9]).warning("play y3-mint")


def test_the_warning_for_la_madeleine_counts_the_card_itself():
    hand = "w3-madeleine y1-farm"
    m = position(hand=hand, district={1: {"C3": "y3-mint"}})
    assert not m.warning("play w3-madeleine")
    m = position(hand=hand, district={1: {"B3": "y3-six", "C3": "y3-mint", "D3": "r3-pont"}})
    assert "you would score 2 and a rival 3" in m.warning("play w3-madeleine").text


def test_the_warning_for_replacing_a_prestige_building_names_it():
    m = position(district={"C3": "y3-mint"}, hand="r1-fort").after("play r1-fort")
    assert m.warning("at C3").text.endswith("and lose your Mint.")


@each(("hand", "stops"), [("w3-cathedral", True), ("w3-brice", True), ("e-plague", False)])
def test_whether_a_shared_device_stops_for_the_final_card_depends_only_on_backs(hand, stops):
    m = position(at="final-card", hand=hand)
    assert is_a_choice(m, watchers=[0, 1]) == stops


def test_rivals_see_the_back_of_a_discard():
    m = position(hand="y3-city-hall w2-priest").after("play y3-city-hall", "discard w2-priest")
    assert m.log(1)[-1].text == "Ann puts a card under the white II deck."


@each(
    ("deck", "card"), [("y1", "y1-port"), ("w2", "w2-crier"), ("r3", "r3-pont"), ("e", "e-cassel")]
)
def test_a_teacher_can_choose_the_next_card_of_each_deck(deck, card):
    m = position(queue="e-heresy e-plague e-visit")
    m = edited(editable(m)[0], (*fact_of(m, f"deck:{deck}"), 0), card)
    assert m.state.decks[deck][0] == card


@each(("key", "value", "fact", "after"), [
    ("lying:0:red", 1, "lying", {"yellow": 0, "white": 0, "red": 1}),
    ("token:0:C3", "damage", "tokens", {"C3": "damage"}),
    ("deck:r1", "r1-knight", "face_up", ["w1-prior", "r1-knight"]),
    ("card:0:y1-barn", "y1-market", "hand", ["y1-port", "y1-market"]),
])  # fmt: skip
def test_a_teacher_can_tap_a_piece_to_change_it(key, value, fact, after):
    facts = {"tokens": {"C3": "grey"}, "face_up": "r1-fort w1-prior", "hand": "y1-port y1-barn"}
    m = position(district=FARM, **facts)
    assert edited(editable(m)[0], fact_of(m, key), value).fact(fact) == after


def test_the_table_can_be_edited_between_the_card_and_the_action():
    m = position(hand="y1-farm").after("play y1-farm", "at C3")
    start, kept = editable(m)
    assert (start.facts["at"], kept) == ("action", 2)


def test_the_judge_values_a_prestige_card_by_the_lead_that_it_would_give():
    def worth(rivals_deniers):
        judge, facts = find("tournay").judge, {"deniers": [20, rivals_deniers]}
        return judge(position(hand="y3-mint", **facts).state, 0) - judge(position(**facts).state, 0)

    assert worth(0) > worth(40)
