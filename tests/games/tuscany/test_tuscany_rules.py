"""The rules that are easy to get wrong. The examples' module lists the region's spaces."""

from collections import Counter
from functools import partial
from itertools import product

import pytest

import gamekit
from gamekit.core.pads import tally
from gamekit.games.tuscany import GAME
from gamekit.games.tuscany.rules.parts import BOARDS
from gamekit.games.tuscany.rules.region import layouts, region_of
from tests.support import LONG, finished

position = partial(gamekit.position, "tuscany")
TO_THE_FARMS = {6: "city", 9: "village"}
TO_THE_CASTLE = TO_THE_FARMS | {11: "farm-olives"}
FOUR_QUARRIES = "quarry quarry quarry quarry village village monastery city"


def placed(tile, space, also=(), **facts):
    m = position(storage=[tile, *also], workers=2, **{"hand": []} | facts)
    return m.after(f"place {tile}", f"space {space}", "pay worker", "pay worker")


def refusal(m, move):
    assert move in m.attempts()
    return m.why_not(move).rule.id.removeprefix("tuscany.")


def until(m, prompt):
    while not m.prompt.startswith(prompt):
        m.play(m.legal_actions()[0])
    return m


# Setup


def test_the_box_holds_what_its_lid_says():
    parts = position().state.parts
    piles = parts.stack_tiles, parts.neutral_tiles, parts.cards, parts.yield_cards
    assert list(map(len, piles)) == [21, 32, 122, 27]


def test_every_region_has_the_same_spaces_and_no_zone_above_three():
    printed = position().state.parts.boards
    spaces = Counter(castle=3, city=3, inn=2, farm=5, quarry=4, village=5, monastery=4, wagon=4)
    for boards in product(BOARDS[:4], BOARDS[4:8], BOARDS[8:]):
        assert len(set(layouts(boards, 3))) == 192
        for layout in layouts(boards, 3):
            region = region_of(printed, layout)
            assert max(map(len, region.zone.values())) <= 3
        assert Counter(region.kind.values()) == spaces


def test_regions_are_arranged_in_secret():
    m = until(gamekit.new("tuscany", 2, 1), "Put your start castle")
    m.play(m.legal_actions()[0])
    rival = m.view(1)["players"][0]
    assert (rival["layout"], rival["castle"], rival["tiles"]) == ("?", "?", {})


def test_bonus_tiles_are_chosen_before_the_display_is_turned_up():
    m = until(gamekit.new("tuscany", 3, 1), "Choose a bonus")
    assert m.to_move == m.fact("first") and not any(m.fact("display"))
    m = m.after(*["bonus storage"] * 3)
    assert [m.fact("green", seat) for seat in range(3)] == [2, 2, 2]
    assert all(m.fact("display")) and m.fact("reserve_left") == 24
    assert (len(m.fact("hand")), m.fact("tiles_left")) == (5, 21)


# Drawing and taking


def test_there_is_no_pass_and_no_placing_from_the_display():
    assert refusal(position(), "pass") == "turn.action"
    assert refusal(position(), "place-from-display") == "place.source"


@pytest.mark.parametrize(("discarded", "drawn"), [(5, 2), (0, 1)])
def test_an_empty_deck_is_rebuilt_and_otherwise_cards_are_lost(discarded, drawn):
    cards = position(hand={0: [], 1: []}).fact("deck")
    m = position(hand={0: [], 1: cards[1 + discarded :]}, discards=cards[:discarded])
    assert len(m.fact("deck")) == 1
    assert len(m.after("draw").fact("hand")) == drawn


def test_a_full_storage_loses_an_old_item_for_no_points():
    m = position(storage="hexagon", display="inn").after("take 1")
    assert refusal(m, "discard new") == "take.full"
    m.play("discard hexagon")
    assert (m.fact("storage"), m.scores()[0], m.fact("green")) == (["inn"], 0, 0)


def test_nothing_is_thrown_away_while_a_space_is_empty():
    m = position(storage="city", bonus="storage", display="inn").after("take 1")
    assert (m.fact("storage"), m.to_move) == (["city", "inn"], 1)


def test_the_leftmost_stack_refills_whatever_the_round_and_triggers_nothing():
    m = position(round=2, tiles_left=15, stacks="castle").after("take 3")
    assert (m.fact("display")[2], m.fact("tiles_left"), m.fact("ending")) == ("castle", 14, "no")


@pytest.mark.parametrize(("reserve", "tile"), [(1, "inn"), (0, "")])
def test_with_no_stack_the_reserve_refills_or_the_gap_stays(reserve, tile):
    m = position(round=3, ending="last-lap", tiles_left=0, reserve="inn", reserve_left=reserve)
    assert m.after("take 1").fact("display")[0] == tile


def test_five_alike_is_checked_again_and_all_farms_are_alike():
    farms = "farm-olives farm-grapes farm-wheat farm-livestock"
    m = position(
        display=f"{farms} inn inn city castle",
        stacks="farm-olives-grapes",
        reserve="inn inn inn inn wagon quarry quarry village village monastery monastery",
    ).after("take 8")
    assert [event.values for event in m.fired("display.five")] == [(5, "farm"), (6, "inn")]


def test_five_alike_stay_if_the_reserve_is_short():
    m = position(display=FOUR_QUARRIES, stacks="quarry", reserve_left=4).after("take 8")
    assert (m.fact("display").count("quarry"), m.fact("reserve_left")) == (5, 4)


# Placing


def test_a_space_must_match_touch_and_be_empty():
    m = position(storage="village", tiles=TO_THE_FARMS, workers=2).after("place village")
    assert m.legal_actions() == ["space 5", "space 12"]
    refusals = [refusal(m, f"space {space}") for space in (3, 9, 18)]
    assert refusals == ["place.colour", "place.colour", "place.adjacent"]


def test_two_pairs_may_share_a_colour_and_one_pair_is_only_half():
    m = position(storage="city", hand=["inn"] * 4).after("place city", "space 6", "pay inn")
    assert refusal(m, "pay nothing") == "pay.cost"
    assert m.after("pay inn").fact("discards") == ["inn"] * 4


def test_the_start_castle_counts_towards_the_colour_bonus():
    tiles = TO_THE_CASTLE | {14: "castle", 18: "village"}
    assert placed("castle", 22, tiles=tiles).fact("green") == 1 + 2


def test_a_free_castle_gives_another_tile_from_the_refilled_display():
    tiles = TO_THE_CASTLE | {15: "farm-wheat", 19: "monastery"}
    m = placed("castle", 14, tiles=tiles, display="castle", stacks="village")
    m = m.after("free 1", "space 22", "free 1", "space 18")
    assert m.fact("workers") == 1 and m.fact("green") == 1 + (1 + 2) + 1


def test_a_castles_refill_can_end_the_round_and_its_tile_may_be_declined():
    m = placed("castle", 14, tiles=TO_THE_CASTLE, display="village inn", tiles_left=15)
    assert refusal(m, "free 2") == "place.adjacent"
    assert m.after("free 1", "space 18").fact("ending") == "this-lap"
    assert m.after("decline").fact("tiles_left") == 15


def test_a_bonus_tile_that_has_run_out_cannot_be_taken():
    m = placed("city", 6, bonus={1: ["cards"] * 5})
    assert refusal(m, "bonus cards") == "city.bonus"


def test_bonus_tiles_raise_neither_monasteries_nor_yields():
    assert len(placed("monastery", 3, bonus="cards", draw_base=3).fact("hand")) == 3
    assert len(placed("wagon", 10, bonus="cards", yields="cards").fact("hand")) == 2
    assert placed("wagon", 10, bonus="worker", yields="worker").fact("workers") == 1


def test_a_yields_red_points_skip_the_green_track():
    m = placed("wagon", 10, yields="red")
    assert (m.fact("red"), m.fact("green")) == (2, 0)


def test_crops_count_within_a_zone_even_if_they_do_not_touch():
    tiles = TO_THE_FARMS | {12: "village", 2: "farm-grapes", 8: "farm-wheat"}
    assert placed("farm-grapes-wheat", 15, tiles=tiles).fact("green") == 1


def test_marble_just_gained_may_be_spent():
    assert "marble" in placed("wagon", 10, yields="marble").legal_actions()


# Blue hexagons


def test_a_hexagon_without_room_is_two_red():
    m = placed("wagon", 10, bonus="yield", yields="hexagon hexagon")
    assert (m.fact("storage"), m.fact("red")) == (["hexagon"], 2)


def test_a_hexagon_is_paid_for_in_the_colour_of_its_space():
    m = position(storage="hexagon", hand="inn inn city").after("place hexagon")
    assert m.legal_actions() == ["space 6"] and refusal(m, "space 3") == "wild.place"


def test_a_hexagon_is_a_crop_of_its_own():
    tiles = TO_THE_FARMS | {8: "hexagon"}
    assert placed("hexagon", 11, tiles=tiles).fact("green") == 1
    assert placed("farm-wheat", 11, tiles=tiles).fact("green") == 1


# The end


def test_the_last_round_has_one_more_lap():
    m, movers = position(players=3, round=3, mover=1, tiles_left={1: 1}).after("take 1"), []
    while not m.is_over:
        movers.append(m.to_move)
        m.play("draw")
    assert movers == [2, 0, 1, 2]


@pytest.mark.parametrize(
    ("entries", "winners"),
    [
        ({"red": [50, 51], "empty": [9, 0]}, [1]),
        ({"red": [50, 30], "green": [0, 20], "empty": [8, 9]}, [1]),
        ({"red": [30, 50], "green": [20, 0], "cards": [0, 2]}, [1]),
        ({"cards": [5, 3]}, [1]),
        ({}, [0, 1]),
    ],
    ids=["most red", "most empty spaces", "fewest green", "fewest cards", "shared"],
)
def test_who_wins(entries, winners):
    assert tally(GAME, "end", 2, entries).winners == winners


# Warnings, positions and bots


def test_a_beginner_is_warned():
    def warning(m, move):
        return (found := m.warning(move)) and found.rule.id.removeprefix("tuscany.")

    assert warning(position(storage="inn"), "take 1") == "take.full"
    m = position(display="inn city")
    assert (warning(m, "take 1"), warning(m, "take 2")) == ("place.adjacent", None)
    m = position(storage="farm-olives", tiles=TO_THE_CASTLE, workers=2).after("place farm-olives")
    assert (warning(m, "space 8"), warning(m, "space 2")) == ("farm.crops", None)
    m = placed("castle", 14, tiles=TO_THE_CASTLE, display="village")
    assert warning(m, "decline") == "castle.free"


def test_tiles_already_taken_come_off_the_stacks_not_the_reserve():
    m = position(tiles=TO_THE_CASTLE, storage="inn")
    assert (m.fact("tiles_left"), m.fact("reserve_left")) == (17, 24)


def test_a_count_shortens_the_pile_that_is_given_with_it():
    m = position(round=3, stacks="inn city wagon", tiles_left=2, reserve="inn inn", reserve_left=1)
    assert (m.fact("stacks"), m.fact("reserve")) == (["inn", "city"], ["inn"])


def test_a_later_rounds_stack_cannot_be_empty_already():
    with pytest.raises(gamekit.GamekitError, match="stack 2 cannot be empty in round 1"):
        position(ending="this-lap", tiles_left=7)


@pytest.mark.parametrize("players", [2, 4] if LONG else [2])
def test_strong_bots_take_tiles_and_so_end_the_game(players):
    assert finished("tuscany", players, level="strong").moves < 1000


def test_each_rule_that_the_english_rulebook_words_otherwise_says_so():
    noted = {rule.id for rule in GAME.rules.values() if "English rulebook" in rule.caveat}
    differ = "round.finish end.last-lap pay.pair yield.flat end.leftovers wild.place"
    assert noted == {f"tuscany.{rule}" for rule in differ.split()}
