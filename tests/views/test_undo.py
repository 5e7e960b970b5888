"""Undo asks whenever it costs anyone anything."""

import gamekit
from gamekit.views import Table
from tests.games.venice.test_venice_rules import arrival
from tests.support import finished, playing
from tests.views.browsing import Browser

PEOPLE = ["human", "human"]


def table_of(match, seats=PEOPLE):
    return Browser().open(lambda: Table(match, seats=seats))


def test_it_asks_before_taking_back_the_other_persons_draw():
    tab = table_of(gamekit.position("tuscany", storage="city", hand="city city"))
    tab.move("place city")
    while "Pass the device" not in tab.text:
        tab.move()
    tab.move("draw").uncover()
    played = tab.game().history
    asked = tab.press("Undo").text
    assert "Something hidden" in asked and "what Yellow did" in asked
    assert tab.press("Keep playing").game().history == played
    assert "draw" not in tab.press("Undo").press("Undo anyway").game().history
    assert tab.reload().press("Redo").game().history == played
    assert not tab.offers("Redo")


def test_it_asks_before_taking_back_an_attack_and_a_secret_bid():
    for match in playing("barletta"):
        if match.state.fight and match.state.players[1 - match.to_move].bid:
            break
    tab = table_of(match).uncover()
    bidder = match.names[1 - match.to_move]
    assert f"what {bidder} did" in tab.press("Undo").text
    assert tab.game().history == match.history


def test_with_nothing_hidden_it_still_asks_about_the_other_persons_move_and_offers_less():
    tab = table_of(gamekit.position("caylus")).play(2)
    second = tab.game().at(1)
    asked = tab.press("Undo").text
    assert "Something hidden" not in asked
    tab.press(f"Undo only {second.names[second.to_move]}'s last move")
    assert tab.game().history == second.history


def test_it_does_not_ask_about_the_computers_open_moves_and_a_new_move_ends_redo():
    tab = table_of(gamekit.position("caylus"), ["human", "easy"])
    before = tab.game().history
    assert tab.move().press("Undo").game().history == before and tab.offers("Redo")
    assert not tab.move().offers("Redo")


def test_the_cover_has_an_undo_that_shows_nobodys_secrets():
    tab = table_of(gamekit.position("tuscany")).move("draw")
    assert "Pass the device to Yellow" in tab.text
    assert "Something hidden" in tab.press("Undo").text
    assert "Pass the device to Blue" in tab.press("Undo anyway").text
    assert tab.game().history == []


def test_each_person_gets_a_review_of_their_own():
    tab = table_of(finished("regatta"))
    for name in ("Ada", "Bo"):
        assert f"Where {name}'s points came from" in tab.press(f"Review for {name}").text


def test_a_shared_device_stops_for_a_mission_whatever_the_hand_holds():
    def docked(card, seats):
        cargo = {"silver": 2, "cloth": 1}  # enough for one of the Mint's missions
        return table_of(arrival(gondolas="mint", hand=card, cargo=cargo), seats).move("dock")

    shared = [docked(card, ["human"] * 3) for card in ("m1", "m7")]
    assert [tab.game().history[-1] for tab in shared] == ["dock", "dock"]
    assert "skip" in docked("m1", ["human"]).game().history
