"""The rules that are easy to get wrong."""

import re
from collections import Counter

import pytest

import gamekit
from gamekit.core.pads import tally
from gamekit.games.caylus import GAME
from gamekit.games.caylus.picture.tiles import tile_face

BLUE, RED, GREEN = range(3)


def position(players=3, **facts):
    return gamekit.position("caylus", players, **facts)


def refusal(m, move):
    assert move in m.attempts()
    return m.why_not(move).rule.id.removeprefix("caylus.")


def working_at(tile, **facts):
    """Blue's worker is about to use Red's tile on space 9."""
    buildings = {RED: {9: tile}} | facts.pop("buildings", {})
    workers = {9: [BLUE]} | facts.pop("workers", {})
    return position(at="road", buildings=buildings, workers=workers, **{"provost": 9} | facts)


def jousting(**facts):
    workers = {"joust": [BLUE]} | facts.pop("workers", {})
    return position(at="special", workers=workers, **{"cloth": 1} | facts).after("joust")


def test_the_box_holds_forty_tiles():
    copies = Counter()
    for tile in position().state.tiles.values():
        copies[tile.kind] += tile.copies
    assert copies == {
        "neutral": 6,
        "wood": 8,
        "stone": 9,
        "residence": 8,
        "prestige": 9,
        "fixed": 3,
    }


def test_every_playable_rule_is_cited_by_the_code():
    code = "".join(file.read_text("utf-8") for file in GAME.folder.glob("rules/*.py"))
    cited = {f"caylus.{name}" for name in re.findall(r'"([a-z]+\.[a-z-]+)"', code)}
    assert {rule.id for rule in GAME.rules.values() if rule.playable} == cited


@pytest.mark.parametrize("money", [[5, 5], [5, 6, 6], [5, 6, 6, 7], [5, 6, 6, 7, 7]])
def test_starting_money_follows_the_order_and_turn_one_pays_income(money):
    m = gamekit.new("caylus", len(money), seed=4)
    assert [m.fact("deniers", seat) - 2 for seat in m.fact("order")] == money


def test_only_the_first_to_pass_gains_a_denier_and_the_last_player_goes_on():
    m = position(at="place", deniers=[5, 5, 9]).after("pass", "pass", "place 1", "place 2")
    assert ([m.fact("deniers", seat) for seat in range(3)], m.to_move) == ([6, 5, 3], GREEN)


def test_with_no_worker_left_you_must_pass():
    m = position(workers={space: [BLUE] for space in range(1, 7)})
    assert (m.legal_actions(), refusal(m, "place 7")) == (["pass"], "place.pass")


def test_where_workers_cannot_go():
    taken = {2: [RED], "castle": [BLUE], "inn": [RED], "stables": [BLUE]}
    m = position(workers=taken, buildings={1: "residence"})
    for place in (1, 2, 9):
        assert refusal(m, f"place {place}") == "place.targets"
    for place in ("castle", "inn", "stables"):
        assert refusal(m, f"place {place}") == f"place.{place}"
    assert m.why_not("place 16") is None
    full = position(4, workers={"stables": [1, 2, 3]})
    assert refusal(full, "place stables") == "place.stables"


def test_the_gate_pays_the_owner_and_can_reach_a_later_special_building():
    m = position(at="special", workers={"gate": [BLUE]}, buildings={RED: {9: "mason"}}, deniers=0)
    assert m.after("gate 9").scores() == [0, 1, 0]
    assert m.after("gate trading-post").fact("deniers") == 3


def test_a_new_guest_sends_the_old_one_home_and_has_five_workers():
    m = position(at="special", guest=RED, workers={"inn": [BLUE]}).after(*["provost 0"] * 3)
    assert (m.fact("guest"), [p.workers for p in m.state.players]) == (BLUE, [5, 6, 6])


def test_the_inn_gives_no_discount_on_arrival():
    m = position(bridge=[RED, GREEN], deniers=5).after("place inn")
    assert refusal(m, "place 1") == "place.cost"


def test_the_guest_may_leave_only_if_nobody_comes():
    m = position(at="special", guest=BLUE).after("inn leave")
    assert (m.fact("guest"), m.state.players[BLUE].workers) == (None, 6)


def test_two_players_swap_order_and_have_no_stables():
    m = position(2, at="special", workers={"gate": [BLUE]})
    assert refusal(m, "gate stables") == "two.order"
    assert m.after("gate home", "provost 0", "provost 0").fact("order") == [RED, BLUE]


def test_bribes_go_in_passing_order():
    m = position(at="provost", bridge=[GREEN, BLUE, RED])
    assert [m.after(*["provost 0"] * n).to_move for n in range(3)] == [GREEN, BLUE, RED]


def test_no_bonus_on_your_own_building_or_beyond_the_provost():
    own = position(at="road", provost=9, buildings={9: "park"}, workers={9: [BLUE]})
    assert not own.after("take 2W+1F").fired("activate.owner-bonus")
    idle = working_at("park", provost=8)
    assert (idle.round, idle.fact("wood"), idle.fact("wood", RED)) == (2, 1, 1)


def test_production_is_compulsory_and_trade_is_not():
    assert refusal(working_at("quarry"), "decline") == "activate.optional"
    assert working_at("bank").why_not("decline") is None


def test_gold_at_the_market_the_peddler_and_the_alchemist():
    sold = working_at("market", gold=1, deniers=0).after("trade 1any>6d", "pay gold")
    assert (sold.fact("gold"), sold.fact("deniers")) == (0, 6 + 2)
    assert refusal(working_at("peddler").after("trade 1d>1plain"), "take gold") == "activate.trade"
    m = working_at("alchemist", gold=1)
    assert refusal(m, "trade 4plain>2G") == "general.payments"
    m.play("trade 2plain>1G")
    assert refusal(m, "pay gold") == "activate.trade"
    assert m.after("pay food", "pay wood").fact("gold") == 2


def test_one_wood_does_not_pay_both_halves_of_the_market():
    m = position(at="road", workers={6: [BLUE]}, food=0, wood=1)
    assert m.legal_actions() == ["decline"]


def test_nothing_is_built_on_a_full_road():
    town = {n: "residence" for n in range(9, 29) if n != 16}
    m = position(at="road", workers={6: [BLUE]}, buildings=town)
    assert refusal(m, "build quarry") == "build.site"


def test_the_lawyers_targets():
    town = {BLUE: {9: "lawyer", 10: "quarry", 11: "residence"}, RED: {12: "sawmill"}}
    m = working_at("lawyer", cloth=1, buildings=town)
    assert [a.choice for a in m.legal_actions()] == [1, 2, 3, 4, 5, 6, 10, 0]
    m.play("convert 10")
    assert (m.fact("points"), m.state.in_stock(m.state.tiles["quarry"])) == (2, 1)


@pytest.mark.parametrize("provost", [9, 10])
def test_a_worker_delays_the_lawyer(provost):
    m = working_at(
        "lawyer", cloth=1, provost=provost, buildings={BLUE: {10: "park"}}, workers={10: [GREEN]}
    ).after("convert 10")
    if provost == 10:
        assert (m.fact("cloth"), m.fact("points"), m.fact("buildings")) == (0, 0, {"10": "park"})
        m = m.after("take 2W+1F", "take 1W")
        assert m.fact("wood") == 2
    assert (m.fact("points"), m.fact("buildings")) == (2, {"10": "residence"})


def test_a_promised_tile_cannot_be_converted_again():
    m = jousting(
        section="walls", markers={"building": 3}, cloth=3, provost=10,
        buildings={9: "lawyer", 10: "quarry"}, workers={9: [BLUE], 10: [RED]},
    ).after("favour building 4", "convert 10", *["provost 0"] * 3)  # fmt: skip
    assert refusal(m, "convert 10") == "lawyer.pending"


@pytest.mark.parametrize(("stone", "points"), [(1, 10), (0, 8)])
def test_full_towers_excuse_only_a_player_with_a_batch(stone, points):
    m = position(
        at="castle", section="towers", houses={"towers": [RED] * 14}, workers={"castle": [BLUE]},
        stone=stone, points=10,
    )  # fmt: skip
    assert m.legal_actions() == ["stop"]
    m.play("stop")
    assert 10 + sum(line.points for line in m.fired("castle.penalty")) == points


def test_the_lowest_slot_wins_a_tie_for_best_builder():
    m = position(at="castle", workers={"castle": [GREEN, BLUE]}, stone=[1, 0, 1])
    assert m.after("batch FWS", "stop", "batch FWS", "stop").to_move == GREEN


def test_favours_of_a_scoring_use_the_old_cap():
    m = position(at="bailiff", bailiff=11, houses={"dungeon": [0, 0]}, markers={"prestige": 2})
    assert refusal(m, "favour prestige 3") == "favour.cap"
    m.play("favour prestige 2")
    assert (m.fact("points"), m.fact("markers")["prestige"], m.state.section.cap) == (2, 2, 4)


def test_a_double_scoring_raises_the_cap_but_is_one_phase():
    houses = {"dungeon": [0, 0, 1, 1, 1, 1], "walls": [0, 0] + [1] * 8}
    m = position(at="bailiff", houses=houses, markers={"prestige": 2})
    m = m.after("favour deniers 1", "favour deniers 1")
    assert (m.to_move, refusal(m, "favour deniers 2")) == (BLUE, "favour.distinct")
    assert m.why_not("favour prestige 3") is None


def test_a_chained_favour_needs_another_line_and_a_fifth_is_lost():
    m = position(
        at="bailiff", bailiff=23, section="towers", houses={"towers": [BLUE] * 6},
        markers={"building": 5}, buildings={1: "residence"}, stone=4, gold=2,
    ).after("favour building 5", "build monument", "site 1")  # fmt: skip
    assert refusal(m, "favour building 1") == "favour.distinct"
    m = m.after("favour prestige 1", "favour deniers 1", "favour cubes 1")
    assert m.is_over and len(m.fired("favour.distinct")) == 1


def test_a_new_phase_frees_the_line():
    m = jousting(stone=1, workers={"castle": [BLUE]}).after("favour prestige 1")
    m = m.after(*["provost 0"] * 3, "batch FWS", "stop", "favour prestige 2")
    assert m.fact("points") == 1 + 5 + 2


def test_by_favour_the_market_costs_only_its_free_cube():
    m = jousting(markers={"building": 1}, wood=0, food=1)
    m = m.after("favour building 2", "build market", "pay food", "site 9")
    assert (m.fact("food"), m.fact("points")) == (0, 4)
    assert refusal(jousting(markers={"building": 1}, wood=0, food=0), "favour building 2")


def test_the_options():
    assert jousting(simple_favours=True).fact("points") == 3
    assert working_at("jeweller", jeweller=True, gold=2).after("trade 2G>9PP").fact("points") == 9
    for first, church, trade in ((False, 3, "trade 2C>4PP"), (True, 4, "trade 1C>2PP")):
        m = working_at("mason", first_edition=first, stone=1, cloth=1)
        assert m.after("build church", "site 10").fact("points") == church
        assert working_at("tailor", first_edition=first, cloth=2).legal_actions()[0] == trade


def test_the_score_pads():
    end = tally(GAME, "end", 2, {"points": [61, 70], "gold": 2, "cubes": 5, "deniers": 11})
    assert (end.totals, end.winners) == ([70, 70], [0, 1])
    walls = tally(
        GAME, "section", 4, {"section": "walls", "points": [2] * 4, "houses": [0, 1, 2, 4]}
    )
    assert walls.totals == [0, 2, 2, 2]
    assert [e.values[0] for e in walls.lines if e.rule.id == "caylus.score.table"] == [0, 0, 1, 2]


@pytest.mark.parametrize(
    ("facts", "why"),
    [
        ({"buildings": {7: "quarry"}}, "Nothing more can be built"),
        ({"buildings": {11: "quarry"}}, "without gaps"),
        ({"buildings": {9: "quarry", 10: "quarry"}}, "only 1"),
        ({"buildings": {9: "jeweller"}}, "expected one of"),
        ({"workers": {12: [0]}}, "no room"),
        ({"workers": {n: [0] for n in range(1, 8)}}, "6 workers"),
        ({"workers": {1: [0]}, "at": "castle"}, "no worker is left"),
        ({"order": [0, 0, 1, 2]}, "only once"),
        ({"markers": {"cubes": 3}}, "past column 2"),
        ({"houses": {"walls": [0]}}, "has room"),
        ({"houses": {"dungeon": [0] * 7}}, "only 6 places"),
    ],
)
def test_an_impossible_position_says_why(facts, why):
    with pytest.raises(gamekit.GamekitError, match=why):
        position(**facts)


def test_an_owner_may_rename_and_change_tiles():
    rows = [row | {"id": f"my-{row['id']}"} for row in GAME.tables["tiles"]]
    with pytest.raises(gamekit.GamekitError, match=r"first-edition\.csv names church"):
        gamekit.new("caylus", 2, components={"tiles": rows})
    first = [row | {"id": f"my-{row['id']}"} for row in GAME.tables["first-edition"]]
    m = gamekit.new("caylus", 2, components={"tiles": rows, "first-edition": first})
    assert m.state.road[16] == "my-gold-mine"
    with pytest.raises(gamekit.GamekitError, match="row 2, column effect"):
        gamekit.new("caylus", 2, components={"tiles": [rows[0] | {"effect": "2X"}, *rows[1:]]})


def warning(m, move):
    return (found := m.warning(move)) and found.rule.id.removeprefix("caylus.")


def test_a_castle_worker_with_no_batch_in_sight_draws_a_warning():
    assert warning(position(), "place castle") == "castle.penalty"
    assert warning(position(workers={4: [BLUE]}), "place castle") is None


def test_spending_the_castles_batch_draws_a_warning():
    facts = {"at": "road", "workers": {6: [BLUE], "castle": [BLUE]}, "stone": 1}
    assert warning(position(**facts), "build quarry") == "castle.penalty"
    assert warning(position(**facts, wood=2), "build quarry") is None


def test_stopping_on_a_lost_tie_draws_a_warning():
    m = position(at="castle", workers={"castle": [RED, BLUE]}, wood=2, stone=[2, 1])
    m = m.after("batch FWS", "stop", "batch FWS")
    assert warning(m, "stop") == "castle.best"
    assert warning(m.after("batch FWS"), "stop") is None


def test_counting_on_cubes_from_further_along_draws_a_warning():
    road = ["neutral-forest", "neutral-carpenter", "neutral-sawmill"]
    late, early = (position(wood=0, road=road, workers={at: [BLUE]}) for at in (3, 1))
    assert (warning(late, "place 2"), warning(early, "place 2")) == ("activate.order", None)


def test_an_architect_without_a_residence_draws_a_warning():
    m = position(bailiff=9, buildings={RED: {9: "architect"}}, gold=1, stone=2)
    assert warning(m, "place 9") == "build.prestige"


def test_passing_with_no_house_before_a_scoring_draws_a_warning():
    assert warning(position(bailiff=11, stone=1), "pass") == "score.trigger"
    assert warning(position(bailiff=11, stone=1, houses={"dungeon": [BLUE]}), "pass") is None


def test_passing_early_with_a_worker_on_the_provost_draws_a_warning():
    assert warning(position(workers={6: [BLUE]}), "pass") == "provost.order"
    assert warning(position(workers={6: [BLUE]}, bridge=[RED, GREEN]), "pass") is None


def test_moving_the_provost_onto_a_rival_draws_a_warning():
    m = position(at="provost", workers={5: [RED]})
    assert (warning(m, "provost -1"), warning(m, "provost -2")) == ("activate.order", None)


@pytest.mark.parametrize(("bailiff", "section"), [(11, "dungeon"), (12, "walls"), (18, "towers")])
def test_a_positions_section_follows_the_bailiff(bailiff, section):
    assert position(bailiff=bailiff).fact("section") == section


def test_a_tile_shows_its_kind_without_colour():
    edges = {}
    for tile in position().state.tiles.values():
        names = [getattr(shape, "name", "") for shape in tile_face(tile)]
        edges[tile.kind] = [name for name in names if name.startswith("caylus-band-")]
    kinds = ("fixed", "neutral", "wood", "stone", "prestige")
    assert len({tuple(edges[kind]) for kind in kinds}) == len(kinds)
