"""A score pad scores exactly what is on the screen."""

import json

import pytest

from gamekit.views import Checklist, ScorePad
from tests.views.browsing import Browser, words

RED = "Red points, before the last scoring"
GREEN = "Green points"
EMPTY = "Empty spaces (only breaks a tie)"
BUILDING = "A prestige building that you show (not a covered one)"


def pad_of(game, *args, browser=None, **keywords):
    return (browser or Browser()).open(lambda: ScorePad(game, *args, **keywords), "table")


def fill(pad, label, *values):
    names = [words(name) for name in pad.soup.select_one(".gk-seats:has(small)").select("small")]
    for name, value in zip(names, values, strict=False):
        pad.enter(f"{label}: {name}", value)
    return pad


def result(pad):
    return " ".join(map(words, pad.soup.select(".gk-good > p"))).removeprefix("Result. ")


def totals(pad):
    return [int(words(cell)) for cell in pad.soup.select(".gk-sums td + td")]


def marked(pad, attribute):
    return [box["aria-label"] for box in pad.soup.select(f"[{attribute}]")]


def test_a_tie_asks_the_tied_players_for_its_boxes_and_a_reload_keeps_them():
    pad = fill(fill(pad_of("tuscany", players=3), RED, 44, 47, 30), GREEN, 41, 38, 40)
    assert not result(pad) and "To break it" in pad.text
    assert marked(pad, "data-asked") == [f"{EMPTY}: Blue", f"{EMPTY}: Yellow"]
    assert not result(fill(pad, EMPTY, 8))
    assert result(fill(pad, EMPTY, 8, 9).reload()).startswith("Yellow wins a tie on 85")
    assert result(fill(pad, EMPTY, 0, 0)).endswith("the fewest green points: 38.")


def test_a_tie_on_everything_else_asks_for_the_cards():
    pad = fill(fill(fill(pad_of("tuscany"), RED, 50, 50), GREEN, 41, 41), EMPTY, 5, 5)
    assert marked(pad, "data-asked") == ["Cards in hand: Blue", "Cards in hand: Yellow"]
    assert result(fill(pad, "Cards in hand", 2, 1)).startswith("Yellow wins")


def test_an_erased_number_counts_for_nothing():
    pad = fill(fill(pad_of("tuscany", players=3), RED, 44, 45, 30), GREEN, 40, 40, 40)
    pad.enter("Marble: Blue", 3).enter("Marble: Blue", "").enter("Workers: Yellow", 1)
    assert not pad.alert and totals(pad) == [84, 86, 70] and result(pad).startswith("Yellow wins")


def test_a_player_who_is_taken_off_counts_for_nothing_and_can_come_back():
    pad = fill(pad_of("tuscany", players=3), RED, 44, 45).enter("Marble: Purple", 90)
    assert totals(pad.enter("Players", 2)) == [44, 45] and not pad.alert
    assert totals(pad.enter("Players", 3)) == [44, 45, 90]


def test_a_building_set_back_to_none_leaves_the_later_one_on_the_pad():
    pad = fill(pad_of("tournay"), "Ramparts built, and events still in hand", 1, 2)
    first_box = f"{BUILDING}: Ann"
    second_box = "Another prestige building: Ann"
    first, second = (one["value"] for one in pad.control(first_box).select("option")[1:3])
    pad.enter(first_box, first).enter(second_box, second).enter(first_box, "")
    assert not pad.alert and pad.value(second_box) == second
    assert totals(pad.enter(second_box, "")) == [1, 2]


@pytest.mark.parametrize(
    ("game", "label", "typed", "most"),
    [
        ("tournay", "Ramparts built, and events still in hand", "22", 15),
        ("tuscany", GREEN, "-3", 999),
        ("tuscany", GREEN, "2.5", 999),
        ("tuscany", GREEN, "?", 999),
    ],
)
def test_a_wrong_number_is_marked_and_stops_the_result_until_it_is_mended(game, label, typed, most):
    pad = fill(fill(pad_of(game), label, 2, 1), label, typed)
    who = "Ann" if game == "tournay" else "Blue"
    assert f"{who}'s box for “{label}” needs a whole number from 0 to {most}." in pad.text
    assert marked(pad, "aria-invalid") == [f"{label}: {who}"]
    assert pad.value(f"{label}: {who}") == typed and not result(pad) and not totals(pad)
    assert totals(fill(pad, label, 3)) == [3, 1]


def test_players_and_options_are_chosen_once_for_the_page():
    browser = Browser()
    checklist = browser.open(lambda: Checklist("venice", 4), "table")
    pad = pad_of("venice", players=4, browser=browser)
    example = pad_of("venice", None, 2, {"points": [1, 2]}, browser=browser)
    checklist.enter("Players", 3)
    assert pad.look().value("Players") == "3" and example.look().value("Players") == "2"
    workshop = words(pad.soup.select_one("[data-arg=workshop]").parent.span)
    assert "Admiral" not in pad.enter(workshop, "False").text
    assert checklist.look().value(workshop) == "False" and checklist.value("Players") == "3"


def test_an_empty_seat_never_wins():
    pad = fill(pad_of("venice", players=4), "Intrigue, before any final scoring", 2, 2, 2)
    fill(pad, "VP on the track, before any final scoring", 30, 31, 32)
    assert "Nothing is typed in for" in pad.text and not result(pad)
    assert "wins with 32 VP" in result(pad.enter("Players", 3))


def test_barletta_names_no_winner_before_its_boxes_are_filled():
    pad = fill(pad_of("barletta"), "Knights still on the field", 2, 1)
    assert not result(pad) and "Still to type in" in pad.text
    fill(fill(pad, "Health left on those knights, in all", 3, 9), "Ducats in the pool", 1, 9)
    assert result(pad).startswith("Italy wins with more knights")


def test_barletta_alone_is_won_by_money_or_by_the_last_knight():
    pad = pad_of("barletta", players=3).enter("Mode", "individual")
    fill(fill(pad, "Ducats in the pool", 9, 4, 0), "Loot behind the screen", 2, 6, 12)
    assert "Green has 9 in the pool + 2 loot = 11." in pad.text
    assert result(pad) == "Olive wins with the most money: 12 ducats."
    fill(pad, "Their knight is", "out")
    assert result(pad) == "Blue has the last knight standing, and wins."


def test_barletta_semi_coop_is_won_by_the_winning_sides_best_looter():
    pad = pad_of("barletta", players=4).enter("Mode", "semi-coop")
    for side, numbers in (
        ("Italy (Green and Olive)", (2, 9, 10)),
        ("France (Blue and Violet)", (2, 15, 2)),
    ):
        pad.enter(f"{side}: knights still on the field", numbers[0])
        pad.enter(f"{side}: health left on those knights, in all", numbers[1])
        pad.enter(f"{side}: ducats in the pool", numbers[2])
    fill(pad, "Loot behind the screen", 3, 9, 5, 0)
    assert "Italy wins on survival, 19 to 17." in pad.text and "Olive wins alone" in result(pad)


def test_clearing_can_be_undone_even_after_a_second_tap_and_a_reload():
    pad = fill(pad_of("tuscany"), RED, 44, 45).press("Clear the numbers").press("Clear the numbers")
    assert not totals(pad) and totals(pad.reload().press("Undo")) == [44, 45]


def test_cleared_ticks_come_back():
    checklist = Browser().open(lambda: Checklist("tuscany"))
    checklist.use(checklist.soup.select_one("[type=checkbox]"), True).press("Clear the ticks")
    assert not checklist.soup.select("[checked]")
    assert len(checklist.press("Undo").soup.select("[checked]")) == 1


def test_a_second_tab_catches_up_and_does_not_overwrite():
    browser = Browser()
    one, other = pad_of("tuscany", browser=browser), pad_of("tuscany", browser=browser)
    one.enter(f"{RED}: Blue", 44)
    assert totals(other.enter(f"{RED}: Yellow", 45)) == [44, 45] == totals(one.look())


def test_what_version_0_1_kept_opens_whole():
    kept = {"players": 3, "options": {}, "typed": {"red": {"0": "44", "2": "50"}}}
    kept["names"] = ["Ann", "", "", ""]
    key = pad_of("tuscany").frame["key"]
    pad = pad_of("tuscany", browser=Browser({f"gamekit:table:{key}": json.dumps(kept)}))
    assert key == "scorepad-dd8ecd54" and totals(pad) == [44, 0, 50]
    assert (pad.value("Name of player 1"), pad.value("Name of player 2")) == ("Ann", "Yellow")
