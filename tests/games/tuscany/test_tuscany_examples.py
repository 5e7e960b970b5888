"""The worked examples, on the region A1, B3 turned, C4 that positions start with.

Its spaces, down each column: 1 inn, 2 farm, 3 monastery; 4 quarry, 5 village, 6 city, 7 the start
castle; 8 farm, 9 village, 10 wagon; 11 farm, 12 village, 13 wagon; 14 castle, 15 farm, 16 city,
17 quarry; 18 village, 19 monastery, 20 quarry; 21 inn, 22 castle, 23 quarry; 24 and 25 monastery,
26 and 27 wagon; 28 farm, 29 city, 30 village.
"""

from functools import partial

import pytest

import gamekit

position = partial(gamekit.position, "tuscany")
CITY = {6: "city"}
TO_THE_FARMS = CITY | {9: "village"}


def placed(tile, space, **facts):
    """Blue has placed a stored tile, paying two workers."""
    m = position(storage=[tile], workers=2, **{"hand": []} | facts)
    return m.after(f"place {tile}", f"space {space}", "pay worker", "pay worker")


def can_pay(kind, space, hand, workers=0):
    tile = "farm-wheat" if kind == "farm" else kind
    m = position(storage=tile, tiles={3: "monastery"}, hand=hand, workers=workers)
    if m.why_not(f"place {tile}"):
        return False
    m = m.after(f"place {tile}", f"space {space}")
    for _ in range(2):
        m.play(m.legal_actions()[0])
    assert (m.fact("hand"), m.fact("workers")) == ([], 0)
    return True


def test_the_region_has_21_zones():
    region = position().state.region(0)
    zones = {tuple(region.cell[space] for space in zone) for zone in region.zone.values()}
    assert len(zones) == 21 and region.cell[7] == (1, 2)
    assert {zone for zone in zones if len(zone) > 1} == {
        ((1, 0), (2, 0), (3, 0)),
        ((2, -1), (3, -1), (4, -1)),
        ((4, 1), (5, 0), (6, -1)),
        ((2, 1), (3, 1)),
        ((7, -2), (7, -1)),
        ((7, -4), (7, -3)),
    }


def test_x1_the_first_city_has_one_space():
    m = position(storage="city", hand="city city").after("place city")
    assert m.state.region(0).touching[7] == {3, 6, 10}
    assert m.legal_actions() == ["space 6"]
    m = m.after("space 6", "pay city", "pay city", "bonus cards")
    assert (m.fact("green"), m.fact("bonus")) == (1, ["cards"])


@pytest.mark.parametrize(
    ("hand", "legal"),
    [
        ("city city", True),
        ("city monastery monastery", True),
        ("monastery monastery quarry quarry", True),
        ("city", False),
        ("city monastery quarry", False),
    ],
)
def test_x2_paying_for_a_city(hand, legal):
    assert can_pay("city", 6, hand) == legal


@pytest.mark.parametrize(
    ("hand", "workers"), [("farm farm", 0), ("farm", 1), ("monastery monastery", 1), ([], 2)]
)
def test_x3_paying_for_a_farm(hand, workers):
    assert can_pay("farm", 2, hand, workers)


def test_x4_a_zone_of_three_scores_only_when_finished():
    tiles, green = dict(CITY), []
    for space in (5, 9, 12):
        green.append(placed("village", space, tiles=tiles).fact("green"))
        tiles[space] = "village"
    assert green == [0, 0, 6]


@pytest.mark.parametrize(("earlier", "green"), [(0, 3), (1, 2), (2, 1)])
def test_x5_the_third_city(earlier, green):
    tiles = TO_THE_FARMS | {12: "village", 16: "city", 19: "monastery", 22: "castle", 26: "wagon"}
    assert placed("city", 29, tiles=tiles, colours_taken={"city": earlier}).fact("green") == green


@pytest.mark.parametrize(
    ("tile", "space", "built"),
    [("village", 5, {}), ("village", 9, {5: "village"}), ("hexagon", 12, {9: "village"})],
)
def test_x6_a_worker_tile_raises_every_village(tile, space, built):
    assert placed(tile, space, tiles=CITY | built, bonus="worker").fact("workers") == 2


@pytest.mark.parametrize(("base", "cards"), [(2, 4), (3, 5)])
def test_x7_drawing_with_two_cards_tiles(base, cards):
    m = position(hand=[], bonus="cards cards", draw_base=base)
    assert len(m.after("draw").fact("hand")) == cards


@pytest.mark.parametrize(("bonus", "marble"), [([], 1), ("marble marble", 3)])
def test_x8_a_quarry(bonus, marble):
    assert placed("quarry", 4, tiles=CITY | {5: "village"}, bonus=bonus).fact("marble") == marble


def test_x9_a_wagon():
    assert placed("wagon", 10, yields="marble").fact("marble") == 1
    assert len(placed("wagon", 10, bonus="yield").fact("yield_discards")) == 2


@pytest.mark.parametrize(
    ("space", "built", "green"),
    [(2, {}, 2), (11, {8: "farm-wheat"}, 1), (15, {8: "farm-wheat", 11: "farm-livestock"}, 6)],
)
def test_x10_livestock(space, built, green):
    assert placed("farm-livestock", space, tiles=TO_THE_FARMS | built).fact("green") == green


@pytest.mark.parametrize(("built", "green"), [({}, 2), ({8: "farm-olives"}, 1)])
def test_x11_olives_and_grapes(built, green):
    assert placed("farm-olives-grapes", 11, tiles=TO_THE_FARMS | built).fact("green") == green


def test_x12_the_lap_is_finished_before_scoring():
    m = position(tiles_left=15).after("take 1")
    assert (m.round, m.to_move) == (1, 1)
    assert m.after("draw").round == 2
    assert position(tiles_left={1: 15}, mover=1).after("take 1").round == 2


def test_x13_green_counts_again():
    m = position(ending="this-lap", mover=1, green=[17, 14], red=[0, 2]).after("draw")
    assert m.scores() == [17, 16] and [m.fact("green", seat) for seat in (0, 1)] == [17, 14]
    m = position(round=2, ending="this-lap", mover=1, green=[27, 31], red=[17, 16])
    assert m.after("draw").scores() == [44, 47]


def test_x14_seven_cards_are_two_points():
    m = position(round=3, ending="last-lap", mover=1, hand=["inn"] * 7)
    assert m.after("draw").scores()[0] == 2


def test_x15_one_marble_a_turn():
    m = position(marble=2, hand=[]).after("draw", "marble", "draw")
    assert m.legal_actions() == ["end"] and m.why_not("marble").rule.id == "tuscany.marble.once"
    m.play("end")
    assert (len(m.fact("hand")), m.fact("marble"), m.to_move) == (4, 1, 1)


def test_x16_a_zone_of_two():
    assert placed("wagon", 10, yields="worker").fact("green") == 0
    assert placed("wagon", 13, yields="worker", tiles={10: "wagon"}).fact("green") == 3


def test_x17_only_the_five_alike_are_replaced():
    m = position(
        display="quarry quarry quarry quarry village village monastery city",
        stacks="quarry",
        reserve="farm-olives-grapes inn castle wagon wagon",
    )
    assert (m.fact("tiles_left"), m.fact("reserve_left")) == (21, 24)
    m.play("take 8")
    after = "village village monastery farm-olives-grapes inn castle wagon wagon"
    assert sorted(m.fact("display")) == sorted(after.split())
    assert (m.fact("tiles_left"), m.fact("reserve_left")) == (20, 19)


def test_x18_a_castle_and_its_free_village():
    tiles = TO_THE_FARMS | {11: "farm-olives"}
    m = placed("castle", 14, tiles=tiles, display="village", tiles_left=17, hand="inn inn")
    m = m.after("free 1", "space 18")
    assert (m.fact("green"), m.fact("workers"), m.fact("tiles_left")) == (2, 1, 16)
    assert m.fact("hand") == ["inn", "inn"]


def test_x19_the_hexagon_takes_the_inns_storage_space():
    m = placed("inn", 1, tiles=CITY | {5: "village"})
    assert (m.fact("green"), m.fact("storage"), m.fact("red")) == (1, ["hexagon"], 0)


def test_x20_the_final_score():
    m = position(
        round=3, ending="last-lap", mover=1, red=44, green=41, storage="inn", marble=1, workers=2,
        hand=["farm"] * 7,
    ).after("draw")  # fmt: skip
    assert [line.points for line in m.score_sheet() if line.seat == 0] == [44, 41, 1, 1, 2, 2]
    assert m.scores()[0] == 91


def test_x21_a_worker_and_a_pair_pay_for_a_city():
    m = position(storage="city", hand="farm farm", workers=1)
    m = m.after("place city", "space 6", "pay worker", "pay farm")
    assert (m.fact("tiles")["6"], m.fact("hand"), m.fact("workers")) == ("city", [], 0)


def test_x22_a_blue_hexagon_beside_olives():
    tiles = TO_THE_FARMS | {11: "farm-olives"}
    m = position(storage="hexagon", tiles=tiles, hand="city city farm")
    assert m.state.region(0).cell[8] == (2, -1)
    m = m.after("place hexagon", "space 8", "pay city", "pay farm")
    assert (m.fact("green"), m.fact("hand")) == (1, [])


def test_x23_olives_and_grapes_beside_grapes():
    m = placed("farm-olives-grapes", 8, tiles=TO_THE_FARMS | {11: "farm-grapes"})
    assert m.fact("green") == 1 and m.fired("farm.crops")[0].value("crops") == ("olives",)
