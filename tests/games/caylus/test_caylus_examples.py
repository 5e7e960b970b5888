"""The worked examples E1 to E16. Their numbers are worked out from the rules."""

import gamekit
from gamekit.games.caylus.rules.goods import most_batches

BLUE, RED, GREEN, ORANGE = range(4)


def position(players=3, **facts):
    return gamekit.position("caylus", players, **facts)


def holdings(m, seat):
    names = ("points", "deniers", "food", "wood", "stone", "cloth", "gold")
    return {name: m.fact(name, seat) for name in names if m.fact(name, seat)}


def test_e1_a_whole_first_turn():
    road = [f"neutral-{n}" for n in ("quarry", "farm", "carpenter", "forest", "market", "sawmill")]
    m = position(order=[RED, GREEN, BLUE], road=road)
    assert [m.fact("deniers", seat) for seat in (RED, GREEN, BLUE)] == [7, 8, 8]
    m = m.after("place 1", "place 3", "place 6", "place castle", "place trading-post", "place 7")
    m = m.after("pass", "place 4", "pass")
    assert [m.fact("deniers", seat) for seat in (RED, GREEN, BLUE)] == [6, 4, 6]
    m = m.after("pass", "provost 0", "provost +1", "provost 0")
    m = m.after("take 1S", "build quarry", "site 9", "take 1W", "take 1W", "trade 2d>1plain")
    m = m.after("take cloth", "batch FWS", "stop", "favour deniers 1")
    end = next(frame for frame in m.frames() if frame.events[0].rule.id == "caylus.bailiff.next")
    assert [end.state.players[seat].goods["deniers"] for seat in (RED, GREEN, BLUE)] == [9, 7, 3]
    assert holdings(m, RED) == {"points": 5, "deniers": 9 + 2, "food": 1}
    assert holdings(m, GREEN) == {"points": 2, "deniers": 7 + 2, "food": 1, "wood": 1}
    assert holdings(m, BLUE) == {"deniers": 3 + 2, "food": 2, "wood": 2, "cloth": 1}
    assert (m.fact("bailiff"), m.fact("provost")) == (8, 8)


def test_e2_income_from_two_residences_and_the_hotel():
    m = position(deniers=0, buildings={1: "residence", 2: "residence", 3: "hotel"})
    assert m.fact("deniers") == 6


def test_e3_prices_after_two_passes():
    for guest, cost in ((None, 7), (RED, 3)):
        m = position(
            4, bridge=[BLUE, ORANGE], mover=RED, guest=guest, deniers={RED: 10},
            buildings={GREEN: {9: "mason"}, RED: {10: "quarry"}},
        )  # fmt: skip
        m = m.after("place 9", "place 1", "place 10", "place gate", "place castle")
        assert (m.fact("deniers", RED), m.scores()) == (10 - cost, [0, 0, 1, 0])


def test_e4_two_players_pay_three():
    m = position(2, bridge=[RED], deniers=5, buildings={9: "market"})
    assert m.after("place 16", "place 9").fact("deniers") == 5 - 4


def test_e5_the_stables():
    assert position(4, at="special", workers={"stables": [3, 1]}).fact("order") == [3, 1, 0, 2]


def test_e6_guild_and_bribes():
    m = position(
        at="special", bailiff=10, deniers=[5, 5, 5],
        buildings={9: "mason", 10: "quarry", 11: "sawmill"},
        workers={"guild": [GREEN], 10: [BLUE], 11: [RED]},
    )  # fmt: skip
    m = m.after("guild +2", "provost -3", "provost +1", "provost 0")
    assert (m.fact("provost"), [m.fact("deniers", seat) for seat in range(3)]) == (10, [2, 4, 5])
    m.play("take 2S")
    assert (m.fact("stone"), m.fact("wood", RED), m.fact("bailiff")) == (2, 1, 11)


def test_e7_the_provost_stays_past_the_bridge():
    m = position(at="provost", provost=2, deniers=5)
    assert [action.choice for action in m.legal_actions()] == [-1, 0, 1, 2, 3]


def test_e8_the_owners_bonus_cube():
    m = position(at="road", provost=9, buildings={RED: {9: "stone-farm"}}, workers={9: [BLUE]})
    m.play("take 2F+1C")
    assert (m.fact("food"), m.fact("cloth"), m.to_move) == (4, 1, RED)
    assert m.legal_actions() == ["take 1F", "take 1C"]
    assert m.after("take 1C").fact("cloth", RED) == 1


def test_e9_a_new_tile_skips_the_gold_mine():
    town = dict.fromkeys(range(9, 16), "residence")
    m = position(at="road", gold=1, buildings={RED: town}, workers={6: [BLUE]})
    m = m.after("build market", "pay gold")
    assert m.legal_actions() == ["site 17"]
    assert m.why_not("site 16").rule.id == "caylus.build.site"
    m.play("site 17")
    assert (m.fact("points"), m.fact("wood"), m.fact("gold")) == (4, 0, 0)


def test_e10_the_statue_replaces_a_residence():
    m = position(
        at="road", provost=9, stone=2, gold=1, deniers=0, workers={9: [BLUE]},
        buildings={BLUE: {1: "residence"}, RED: {9: "architect"}},
    ).after("build statue", "site 1")  # fmt: skip
    assert holdings(m, BLUE) == {"points": 7, "food": 2, "wood": 1}
    assert m.after("favour cubes 1").fact("deniers") == 2


def test_e11_overflow_and_an_idle_worker():
    m = position(
        at="castle", workers={"castle": [RED, GREEN, BLUE]}, points=[1, 0, 0],
        houses={"dungeon": [BLUE, BLUE, RED, GREEN]}, wood=[0, 1, 2], stone=[0, 1, 2],
    ).after("batch FWS", "stop", "batch FWS", "batch FWS", "stop", "stop")  # fmt: skip
    assert (m.scores(), m.to_move) == ([0, 5, 9], GREEN)
    assert m.after("favour deniers 1").fired("score.trigger")


def test_e12_two_batches_at_most():
    m = position(at="castle", workers={"castle": [BLUE]}, food=3, wood=2, stone=1, gold=1)
    assert most_batches(m.state.players[BLUE].goods) == 2
    assert m.after("batch FWS", "batch FWG").legal_actions() == ["stop"]


def test_e13_scoring_the_walls():
    m = position(
        4, at="bailiff", bailiff=17, provost=19, section="walls", points=[10] * 4,
        houses={"walls": [1, 2, 2, 3, 3, 3, 3]},
    )  # fmt: skip
    assert (m.fact("bailiff"), m.scores()) == (19, [7, 10, 10, 10])
    asked = []
    for move in ("favour deniers 1", "favour deniers 1", "favour cubes 1"):
        asked.append(m.to_move)
        m.play(move)
    assert (asked, m.fact("section")) == ([2, 3, 3], "towers")


def test_e14_a_park_by_favour():
    m = position(
        at="special", section="walls", workers={"joust": [BLUE]}, markers={"building": 2},
        deniers=1, cloth=1, food=1, wood=0,
    ).after("joust", "favour building 3", "build park", "site 9")  # fmt: skip
    assert (holdings(m, BLUE), m.fact("markers")["building"]) == ({"points": 3}, 3)


def test_e15_any_column_up_to_the_marker():
    m = position(
        at="special", section="towers", workers={"joust": [BLUE]}, markers={"cubes": 2}, cloth=1
    ).after("joust")
    assert [a.choice[1] for a in m.legal_actions() if a.choice[0] == "cubes"] == [1, 2, 3]
    m.play("favour cubes 2")
    assert (m.legal_actions(), m.fact("markers")["cubes"]) == (["take 1W", "take 1S"], 3)


def test_e16_leftovers():
    m = position(
        at="bailiff", bailiff=23, section="towers", houses={"towers": [BLUE]},
        points=61, gold=2, food=2, wood=2, cloth=1, deniers=11,
    )  # fmt: skip
    assert [line.points for line in m.score_sheet() if line.seat == BLUE] == [61, 6, 1, 2]
    assert (m.scores()[BLUE], m.winners) == (70, [BLUE])
