"""The rules that are easy to get wrong, and our rulings."""

import pytest

import gamekit
from gamekit.coach.bots import play_out
from gamekit.games import find
from tests.games.barletta.tables import (
    bid,
    cubes,
    duel,
    knight,
    numbers,
    position,
    refusal,
    riding,
    where,
)

STRONG = "black orange orange yellow"  # 13

# Setup and the herald


def test_the_field_and_the_decks_have_their_stated_sizes():
    parts = position().state.parts
    assert (len(parts.field.xy), len(parts.field.rim)) == (53, 20)
    assert [len(camp) for camp in parts.field.camps] == [7, 7]
    assert [len(edge) for pair in parts.field.edges.values() for edge in pair] == [4, 4, 8, 8]
    assert [len(deck) for deck in parts.decks.values()] == [30, 24]


@pytest.mark.parametrize(
    ("players", "knights", "runs", "pool"),
    [
        (2, "usual", [1, 1], 13),
        (2, 2, [2, 2], 24),
        (3, "usual", [1, 2, 1], 24),
        (4, "usual", [1, 1, 1, 1], 24),
        (4, 3, [2, 2, 1, 1], 33),
    ],
)
def test_every_line_up(players, knights, runs, pool):
    m = position(players, knights=knights)
    assert [len(m.fact("runs", seat)) for seat in range(players)] == runs
    assert m.fact("pools") == {"Italy": pool, "France": pool}


@pytest.mark.parametrize(
    "options",
    [
        {"players": 2, "knights": 3},
        {"players": 3, "knights": 1},
        {"players": 2, "knights": 2, "mode": "individual"},
        {"players": 2, "youngest": 3},
    ],
)
def test_other_line_ups_are_refused(options):
    with pytest.raises(gamekit.GamekitError):
        gamekit.new("barletta", **options)


@pytest.mark.parametrize(("powers", "hand"), [("on", 3), ("off", 2)])
def test_a_captain_starts_with_an_extra_style_card(powers, hand):
    m = gamekit.new("barletta", 4, 1, powers=powers)
    while not m.turns:
        m.play(m.legal_actions()[0])
    assert [len(m.fact("hand", seat)) for seat in range(4)] == [hand, hand, 2, 2]
    assert len(m.fired("setup.upgrades")) == 8


def test_two_knights_draw_three_even_after_one_falls():
    m = position(2, knights=2, hexes={"fanfulla": "out"}).after("draw style", "draw style")
    assert m.to_move == 0 and m.after("draw tactics").to_move == 1


def test_an_empty_deck_is_rebuilt_or_cannot_be_chosen():
    deck = list(position().state.parts.decks["tactics"])
    m = position(tactics_discards=deck).after("draw tactics")
    assert (len(m.fact("tactics_deck")), m.fact("tactics_discards")) == (23, [])
    assert refusal(position(hand={1: deck}), "draw tactics") == "round.draw"


def test_the_youngest_starts_and_their_team_chooses_its_first_herald():
    m = position(at="herald", youngest=4)
    assert m.to_move == 3 and m.legal_actions() == ["herald 2", "herald 4"]
    assert m.after("herald 2").to_move == 2


def test_on_zero_the_initiative_changes_sides_and_teammates_take_turns():
    m = position(at="herald", round=5, herald=1, was_herald={0: True})
    assert m.fact("herald") == 2
    assert position(at="herald", round=5, herald=1, marker=-1).fact("herald") == 3


@pytest.mark.parametrize(("marker", "toll"), [(3, 0), (4, 1), (6, 1), (7, 2), (9, 2), (10, 3)])
def test_the_toll_counts_icons_and_the_payers_knights_in_play(marker, toll):
    m = position(at="herald", round=2, marker=marker, hexes={"jacques": "out"})
    assert m.fact("pools")["France"] == 24 - toll


# Declaring and moving


def test_a_move_needs_a_card_but_a_feint_may_point_anywhere():
    m = position(2, at="declare", herald=1).after("intent d1")
    assert refusal(m, "move") == "declare.legal" and m.legal_actions() == ["feint"]
    assert position(2, at="declare", herald=1, hand="retreat").after("intent d1", "move")


def test_tokens_hands_bids_and_loot_are_hidden_from_teammates():
    m = position(at="declare", herald=3, hand="lunge", loot=[5], mode="semi-coop")
    view = m.after("intent d5", "feint").view(2)
    assert (view["knights"]["ettore"]["plan"], view["knights"]["ettore"]["intent"]) == ("?", "d5")
    assert (view["players"][0]["hand"], view["players"][0]["loot"]) == (["?style"], "?")
    start = position(at="fight", hexes={"ettore": "d5", "charles": "d7"})
    one, other = (start.after("attacker ettore", "attack charles", *bid(b)) for b in ("", STRONG))
    assert all((one.view(n), one.log(n)) == (other.view(n), other.log(n)) for n in (1, 2, 3))


def test_a_declared_move_is_compulsory_unless_the_card_is_gone():
    assert refusal(riding(), "stand") == "move.card"
    m = riding("", "d1")
    assert m.legal_actions() == ["stand"]
    assert where(m.after("stand"), "ettore") == ("d3", "E") and m.after("stand").round == 2


def test_steps_and_sword_are_read_from_the_first_facing():
    m = riding("encircle", "c4").after("play encircle FL-F-FR")
    assert where(m, "ettore") == ("d7", "SW")


def test_a_wall_interrupts_and_the_sword_is_ignored():
    m = riding("oblique", "a4", {"ettore": "b3"}).after("play oblique FL-FL")
    assert where(m, "ettore") == ("a4", "E")
    assert refusal(m, "step") == refusal(m, "block") == "move.interrupted"


def test_a_teammate_in_front_of_an_enemy_is_not_ended_on():
    m = riding("gallop", hexes={"fanfulla": "d7", "charles": "d9"}).after("play gallop F-F-F")
    assert where(m, "ettore") == ("d5", "E")


def test_a_feint_only_turns():
    m = riding(plan={"ettore": "feint"})
    assert m.legal_actions() == ["turn left", "turn right", "end"]
    assert refusal(m, "step") == refusal(m, "block") == "move.feint"


def test_the_bonus_step_costs_two_elements_once_and_allows_another_turn():
    m = riding("charge shield").after("play charge F-F", "turn left", "step")
    assert refusal(m, "pay base") == "general.elements"
    m = m.after("pay shield", "pay white", "to e6", "turn left")
    assert where(m, "ettore") == ("e6", "NW") and refusal(m, "step") == "move.bonus-step"
    assert (cubes(m, 0), m.fact("tactics_discards")) == ([1, 2, 3, 3], ["shield"])
    m = m.after("block", "pay white")
    assert m.legal_actions() == ["on e4", "on d5", "on d7"]


def test_a_bonus_step_into_a_block_loses_the_style_bonus():
    m = riding("charge spur", blocks="d9").after("play charge F-F", "step spur", "to d9")
    assert not knight(m, "ettore").completed and m.legal_actions() == ["end"]
    assert m.fact("blocks") == [] and cubes(m, 0) == [1, 2, 3, 4]


def test_costs_are_paid_in_full_and_blocks_run_out():
    poor = {"black": 0, "orange": 0, "yellow": 0, "white": 1}
    m = riding(cubes=poor, blocks="a0 a2 a4 a6 a8 a10 a12 a14").after("play charge F-F")
    assert (refusal(m, "step"), refusal(m, "block")) == ("general.elements", "move.place-block")


def test_a_flag_is_taken_in_passing_and_your_own_is_not():
    facts = {"edges": "long", "flags": {"Italy": "g6", "France": "a6"}}
    m = riding("charge", "a6", {"ettore": "a4"}, **facts).after("play charge F-F")
    assert where(m, "ettore")[0] == "a8" and numbers(m, "move.flag") == [6]
    own = riding("charge", "g6", {"ettore": "g4"}, **facts).after("play charge F-F")
    assert not own.fired("move.flag")


def test_flags_wait_while_an_edge_is_full():
    m = position(at="end", captor="France", edges="long", blocks="a0 c0 e0 g0")
    assert (m.round, m.fact("captor"), m.fact("edges")) == (2, "France", "long")
    m = position(at="end", captor="France", edges="long", blocks="a0 c0 e0")
    assert m.to_move == 1 and len(m.legal_actions()) == 5


def test_lull_cards():
    m = position(at="lull", hand="wheel second-wind whetstone taunt shield", wounds={"ettore": 3})
    assert refusal(m, "tactic shield") == "general.tactics"
    plays = "wheel ettore left", "second-wind ettore", "whetstone", "taunt france"
    m = m.after(*(f"tactic {play}" for play in plays))
    assert (where(m, "ettore")[1], knight(m, "ettore").life) == ("NE", 9)
    assert (cubes(m, 0), m.fact("pools")["France"]) == ([1, 2, 4, 4], 23)


# Fighting


def test_a_bid_is_four_of_your_own_cubes_at_most():
    m = position(2, at="fight", hexes={"ettore": "d5", "charles": "d7"})
    assert refusal(m, "no-fight") == "fight.order"
    m = m.after("attacker ettore", "attack charles", "bid black")
    assert refusal(m, "bid black") == "fight.bid"
    assert m.after(*["bid white"] * 3).legal_actions() == ["bid done"]


def test_the_rear_adds_six_to_both_values_and_a_defender_can_be_supported():
    m = duel("", "", 4, hexes={"jacques": "d3"}, facing={"charles": "E", "jacques": "E"})
    m.play("pass")
    assert numbers(m, "fight.value") == [6, 6] and m.fact("marker") == 6


def test_a_tie_hurts_nobody_but_cubes_still_wear():
    m = duel("white white", "yellow", armour={"ettore": 2, "charles": 2}).after("pass", "downgrade")
    assert m.fact("armour_tokens") == m.fact("wounds") == {} and m.fact("marker") == 3
    assert (cubes(m, 0), cubes(m, 1)) == ([1, 2, 3, 3], [1, 2, 2, 5])


def test_the_dodge_rounds_up_and_comes_before_armour():
    m = duel(STRONG, "white white white white", armour={"charles": 2}).after("pass")
    assert [numbers(m, f"fight.{r}") for r in ("damage", "dodge", "armour")] == [[9], [5], [3]]
    assert not duel("yellow yellow yellow", "white").after("pass").fired("fight.dodge")


def test_armour_wears_even_when_it_stops_everything_and_never_below_zero():
    m = duel("white", "", armour={"charles": 3}).after("pass")
    assert m.fact("armour_tokens") == {"charles": 1} and not m.fired("fight.split")
    m = duel("white", "", armour={"charles": 3}, armour_tokens={"charles": 3}).after("pass")
    assert m.fact("armour_tokens") == {"charles": 3}


def test_a_winning_defender_splits_and_the_loser_may_gain_initiative():
    m = duel("white white", "black").after("pass")
    assert m.to_move == 1 and refusal(m, "loser-splits") == "fight.split"
    assert m.after("wounds 3").fact("marker") == 4


def test_the_marker_stops_at_the_end_of_its_track():
    assert duel("white white", "yellow", marker=9).after("pass").fact("marker") == 10


def test_tactics_cards_in_a_fight():
    m = duel("black", "white", hand={0: "mighty-blow mighty-blow", 1: "quick-wrist shield"})
    m = m.after("tactic mighty-blow", "tactic quick-wrist", "tactic shield")
    assert numbers(m, "fight.value") == [8, 1] and m.state.asked.damage == 4
    assert m.after("wounds 0").fact("marker") == -5


@pytest.mark.parametrize(("powers", "values", "left"), [("on", [6, 0], 5), ("off", [5, 0], 5)])
def test_daring_and_sturdy(powers, values, left):
    runs, hexes = {0: "fanfulla", 1: "marc"}, {"fanfulla": "d5", "marc": "d7"}
    m = position(2, at="fight", runs=runs, hexes=hexes, powers=powers)
    m = m.after("attacker fanfulla", "attack marc", *bid("black"), *bid(""), "pass")
    assert (numbers(m, "fight.value"), m.state.asked.damage) == (values, left)


def test_only_a_completed_card_counts():
    played = {"ettore": "lunge", "charles": "lunge"}
    m = duel("", "", played=played, cut_short="charles").after("pass")
    assert numbers(m, "fight.value") == [4, 0]


def test_cubes_of_the_bid_cannot_pay_to_keep_it():
    m = duel("orange orange white", "black yellow").after("pass")
    assert refusal(m, "downgrade one") == refusal(m, "downgrade all") == "fight.downgrade"
    assert refusal(m.after("keep"), "pay orange") == "fight.keep"
    assert cubes(m.after("keep", "pay white", "pay white"), 0) == [1, 2, 3, 2]


def test_a_defeat_costs_seven_and_the_fight_is_finished_for_both():
    m = duel(STRONG, "yellow", 4, wounds={"charles": 6}, hand={1: "lunge"})
    m = m.after("pass", "wounds 4", "downgrade")
    assert m.fact("pools")["France"] == 24 - 7 - 7 and m.fact("hexes")["charles"] == "out"
    assert (cubes(m, 1), m.fact("hand", 1)) == ([1, 2, 2, 5], [])
    play_out(m, gamekit.bot("easy"))
    assert not m.fired("round.draw", 1) and (1 in m.winners) == (3 in m.winners)


def test_an_empty_pool_loses_at_once():
    m = duel(STRONG, "", pools={"France": 5}).after("pass", "wounds 0")
    assert m.winners == [0] and m.fact("pools")["France"] == 0 and not m.fired("fight.initiative")


def test_no_toll_follows_round_six():
    m = position(at="end", round=6, marker=10)
    assert m.is_over and m.winners == [] and m.scores() == [44] * 4


# Modes


def test_loot_is_only_what_left_the_pool_and_picks_one_winner():
    m = duel(STRONG, "", 4, mode="semi-coop", pools={"France": 5}, loot={2: 6})
    m = m.after("pass", "wounds 0")
    assert m.fact("loot", 0) == 5 and m.winners == [2] and m.scores()[0] == 44


def test_the_toll_is_the_new_heralds_loot():
    m = position(at="herald", round=2, herald=0, marker=7, mode="semi-coop")
    assert [m.fact("loot", seat) for seat in range(4)] == [0, 0, 4, 0]


def test_alone_there_is_no_support_and_an_empty_pool_removes_the_knight():
    m = duel(STRONG, "white", 3, mode="individual", pools={"Blue": 4}, hexes={"fanfulla": "c6"})
    m = m.after("pass", "wounds 0")
    assert numbers(m, "fight.value") == [13, 1] and m.fact("hexes")["charles"] == "out"
    assert [m.fact("tally", seat) for seat in range(3)] == [-1, 1, 0] and m.fact("loot") == 4


def test_alone_the_highest_tally_is_herald_and_ties_go_left():
    m = position(at="herald", round=2, mode="individual", herald=1, tally=[3, 3, -9, 3])
    assert m.fact("herald") == 3 and m.fact("tally", 0) == 0


def test_alone_a_defeated_player_can_still_be_richest():
    m = position(3, at="end", round=6, mode="individual", hexes={"charles": "out"}, loot=[1, 2, 0])
    assert m.scores() == [14, 15, 13] and m.winners == [1]


# Bad input


@pytest.mark.parametrize(
    "facts",
    [
        {"hexes": {"ettore": "d5", "charles": "d5"}},
        {"hexes": {"ettore": "d4"}},
        {"hexes": {"marc": "d5"}},
        {"hexes": {"ettore": "out", "fanfulla": "out"}},
        {"hexes": {"ettore": "out"}, "intent": {"ettore": "d5"}, "at": "move"},
        {"runs": {0: "marc"}},
        {"runs": {0: "fanfulla"}},
        {"runs": {0: ""}},
        {"wounds": {"ettore": 10}},
        {"pools": {"Italy": 0}},
        {"intent": {"ettore": "d9"}, "at": "move"},
        {"intent": {"ettore": "d5"}, "at": "fight"},
        {"tokens": "ettore"},
        {"hand": "lunge lunge lunge lunge"},
        {"marker": 11, "round": 2},
        {"flags": {"Italy": "d5"}},
        {"flags": {"Italy": "off", "France": "c14"}},
        {"armour_tokens": {"ettore": 1}},
        {"mode": "individual", "captor": "Italy"},
    ],
)
def test_an_impossible_position_says_why(facts):
    with pytest.raises(gamekit.GamekitError):
        position(**facts)


def test_an_owner_can_rename_every_card_and_resize_the_field():
    tables = find("barletta").tables
    own = {
        name: [{**row, "id": f"my-{row['id']}"} for row in tables[name]]
        for name in ("styles", "tactics", "knights")
    }
    own["board"] = [{**tables["board"][0], "last_column": 10, "last_row": 4}]
    m = play_out(gamekit.new("barletta", 4, 1, components=own, knights=3), gamekit.bot("easy"))
    assert m.fired("fight.split") and m.svg(0) and len(m.state.parts.field.xy) == 28


@pytest.mark.parametrize(
    ("table", "change"),
    [("styles", {"copies": 1}), ("styles", {"patterns": "F F"}), ("knights", {"side": "France"})],
)
def test_tables_that_do_not_fit_are_refused(table, change):
    first, *rest = find("barletta").tables[table]
    with pytest.raises(gamekit.GamekitError, match=f"{table}.csv"):
        gamekit.new("barletta", components={table: [{**first, **change}, *rest]})
