"""Venice's rules, on the teaching layout. Red is seat 0, then Blue and Green."""

from functools import partial

import pytest

import gamekit
from gamekit.coach.bots import play_out
from gamekit.core.pads import tally
from gamekit.games import find
from gamekit.widgets import Table
from tests.support import finished
from tests.views.using import do, made, tap

position = partial(gamekit.position, "venice", players=3, hand=[])
arrival = partial(position, at="arrival")
moving = partial(position, at="move")
scoring = partial(position, at="scoring", coins=[0, 0], scrolls=[0, 0])
RED, BLUE, GREEN = range(3)


def refusal(m, *moves):
    return m.after(*moves[:-1]).why_not(moves[-1]).rule.id.removeprefix("venice.")


def set_up(players, **options):
    m = gamekit.new("venice", players, 2, **options)
    while not m.turns:
        m.play(m.legal_actions()[0])
    return m


# Setup


@pytest.mark.parametrize(
    ("players", "deck", "base"), [(1, 7, 8), (2, 7, 9), (3, 10, 13), (4, 14, 18), (5, 17, 22)]
)
def test_hands_are_dealt_from_the_mission_deck(players, deck, base):
    m, plain = set_up(players), set_up(players, workshop=False)
    assert (m.fact("deck_size"), m.fact("admiralty_size")) == (deck - 2 * players, players)
    assert (plain.fact("deck_size"), plain.fact("admiralty_size")) == (base - 2 * players, 0)


def test_gondolas_are_moored_in_turn_order_and_then_in_reverse():
    m = set_up(3)
    order = m.state.clockwise(m.to_move)
    assert [e.seat for e in m.fired("setup.boats") if "moors" in e.text] == order + order[::-1]
    assert len({dock for seat in order for dock in m.fact("gondolas", seat)}) == 6
    assert list(m.fact("assistants").values()) == [2, 2]
    assert sum(m.fact("cargo").values()) == sum(m.fact("cargo_2").values()) == 1


def test_the_map_has_22_canals_and_4_more_with_the_expansion():
    assert [len(position(workshop=on).state.chart.ends) for on in (False, True)] == [22, 26]


def test_hands_and_covered_cards_are_hidden():
    seen = position(hand={RED: "m1", BLUE: "m2 m3"}, cards={BLUE: "tutor"}, admiralty="m4").view(
        RED
    )
    assert [p["hand"] for p in seen["players"][:2]] == [["m1"], ["?", "?"]]
    assert seen["players"][BLUE]["cards"] == ["?"]
    assert (seen["wanted"], seen["admiralty"]) == ("m4", ["?", "?"])


def test_being_asked_for_a_mission_tells_rivals_nothing():
    # M7 goes to the Mint, and M1 to the Council of Ten.
    facts = {"gondolas": "mint", "cargo": {"silver": 2, "cloth": 1}}
    fits, other = (arrival(hand=card, **facts).after("dock") for card in ("m7", "m1"))
    assert fits.view(BLUE)["asked"] == other.view(BLUE)["asked"]
    assert fits.prompt == other.prompt
    assert (fits.legal_actions(), other.legal_actions()) == (["deliver m7", "skip"], ["skip"])


@pytest.mark.parametrize(
    ("facts", "stops"),
    [
        ({"cargo": {"silver": 2, "cloth": 1}}, True),
        ({"cargo": {"silver": 1, "cloth": 1}}, False),
        ({"cargo": {"silver": 1, "cloth": 1}, "da_vinci": RED}, True),
        ({"cargo": {"silver": 1, "cloth": 2, "ceramic": 1}, "scrolls": 1}, True),
        ({"cargo": {"silver": 1, "cloth": 2, "ceramic": 1}, "scrolls": 0}, False),
    ],
)
def test_whether_a_shared_device_stops_for_a_mission_depends_on_no_hand(facts, stops):
    # The Mint's missions are M7 (2 silver, 1 cloth) and M20 (1, 2 and 1, and a scroll).
    for card in ("m1", "m7", "m20"):
        m = arrival(gondolas="mint", hand=card, **facts).after("dock")
        assert m.state.asked.must_be_asked(m.state) == stops
        assert stops or m.legal_actions() == ["skip"]


@pytest.mark.parametrize(("place", "hand"), [("mint", []), ("palace", "m7"), ("arsenal", "m7")])
def test_no_mission_is_asked_for_where_everyone_can_see_that_none_fits(place, hand):
    assert "skip" not in arrival(gondolas=place, hand=hand).after("dock").attempts()


def test_scrolls_stop_at_five_and_a_sixth_cube_is_discarded():
    m = arrival(gondolas="library", assistants={"library": 2}, scrolls=4, cargo={"silver": 5})
    m = m.after("dock", "use all", "discard silver")
    assert (m.fact("scrolls"), m.fact("cargo")) == (5, {"silver": 4, "cloth": 0, "ceramic": 1})


# The card and the pilot


def test_one_influence_card_a_turn_and_the_favour_leaves_the_game():
    m = position(cards="favour purse")
    assert refusal(m, "play purse", "play favour") == "influence.play"
    assert m.after("play purse").fact("discards") == ["purse"]
    assert (m.after("play favour").fact("coins"), m.after("play favour").fact("discards")) == (
        9,
        [],
    )


def test_staying_in_the_same_gondola_costs_three():
    assert [position(pilot=1).after(f"board {n}").fact("coins") for n in (1, 2)] == [3, 6]
    assert refusal(position(pilot=1, coins=2), "board 1") == "pilot.switch"
    assert position(coins=0).legal_actions()[:2] == ["board 1", "board 2"]


def test_two_full_gondolas_can_still_exchange_cubes():
    m = position(cards="porter", cargo={"silver": 5}, cargo_2={"cloth": 5})
    m = m.after("play porter", "shift silver 3")
    assert m.legal_actions() == ["shift cloth 2"]
    assert m.after("shift cloth 2").fact("cargo_2") == {"silver": 2, "cloth": 3, "ceramic": 0}


# Sailing


def test_the_gondola_must_move_and_never_goes_back():
    m = moving(gondolas="kiln")
    assert refusal(m, "stop") == "move.must"
    assert refusal(m, "sail weaver", "pass", "sail kiln") == "move.no-revisit"


def test_the_first_canal_is_free_and_later_ones_are_paid():
    m = moving(gondolas="silversmith", coins=1).after("sail major", "pass")
    assert refusal(m, "sail senate") == "move.cost"
    assert m.after("sail mint").fact("coins") == 0


def test_a_bridge_pays_its_owner_after_the_canal_is_paid():
    m = moving(gondolas="kiln", coins=0, bridges={"kiln-weaver": RED, "kiln-palace": BLUE})
    assert m.after("sail weaver").fact("coins") == 1
    assert (m.after("sail palace").fact("intrigue"), m.after("sail palace").fact("scrolls")) == (
        1,
        1,
    )


def test_a_third_bridge_moves_one_of_the_two():
    bridges = {"kiln-weaver": RED, "kiln-palace": RED, "mint-weaver": BLUE}
    m = arrival(gondolas="customs", assistants={"customs": 3}, bridges=bridges)
    m = m.after("dock", "use 3", "lift kiln-weaver")
    assert m.why_not("bridge mint-weaver")
    assert m.after("bridge major-mint").fact("bridges").keys() == {
        "kiln-palace", "mint-weaver", "major-mint",
    }  # fmt: skip


def test_passing_needs_a_fare_which_the_building_may_provide():
    assert refusal(arrival(gondolas="market", coins=0), "pass") == "move.pass-or-dock"
    m = arrival(gondolas="market", coins=0, assistants={"market": 3}).after("pass")
    assert m.legal_actions() == ["use all", "use 1"]
    assert m.after("use 1").legal_actions() == ["use all", "use 2"]
    assert m.after("use 1", "use 2", "done").fact("coins") == 3


def test_passing_activates_but_never_advances():
    m = arrival(gondolas="weaver", assistants={"weaver": 2})
    assert refusal(m, "pass", "advance") == "move.activate"
    assert m.after("pass", "use all").fact("cargo")["cloth"] == 2


def test_there_is_one_meeting_for_each_gondola_and_the_mover_chooses_first():
    m = arrival(gondolas={RED: "mint", BLUE: "mint mint"}).after("pass")
    assert m.to_move == RED and m.after("meet scroll").to_move == BLUE
    m = m.after("meet scroll", "meet intrigue", "meet intrigue")
    assert [m.fact("intrigue", seat) for seat in (RED, BLUE)] == [1, 2]


def test_your_other_gondola_scores_for_the_queue_but_shuts_the_building():
    m = arrival(gondolas="mint mint", hand="m7", cargo_2={"silver": 2, "cloth": 1})
    assert refusal(m, "dock", "use") == "meet.own"
    m = m.after("dock", "shift silver 2", "shift cloth 1", "deliver m7", "pile")
    assert (m.fact("points"), m.fact("assistants"), m.to_move) == (1 + 8, {}, BLUE)


@pytest.mark.parametrize("place", ["workshop", "arsenal", "major"])
def test_your_other_gondola_shuts_every_kind_of_location(place):
    assert arrival(gondolas=[place, place]).after("dock").to_move == BLUE


# Missions and buildings


def test_tax_counts_perks_and_stops_at_zero():
    m = arrival(
        gondolas="mint", hand="m7", cargo={"silver": 2, "cloth": 1}, perks="m4 m8",
        completed="m1 m2 m3 m5 m6",
    )  # fmt: skip
    assert m.after("dock", "deliver m7").fact("coins") == 6


def test_perks_add_up_and_a_new_one_does_not_fire_for_itself():
    assert arrival(gondolas="mint", perks="m1 m5 m2").after("dock").fact("coins") == 8
    assert arrival(gondolas="major", perks="m1 m2").after("dock").fact("scrolls") == 2
    assert position(pilot=1, perks="m4").after("board 1").fact("coins") == 6 - 3 + 2
    ready = partial(arrival, gondolas="mint", hand="m7", cargo={"silver": 2, "cloth": 1}, cards=[])
    assert ready().after("dock", "deliver m7", "slot").fact("cards") == []
    m = ready(perks="m3 m4 m8", influence="tutor").after("dock", "deliver m7", "replace m3")
    assert (m.fact("cards"), m.fact("completed")) == (["tutor"], ["m3"])


def test_space_four_is_the_end_and_holds_everyone():
    m = arrival(gondolas="mint", assistants={RED: {"mint": 3}, BLUE: {"mint": 4}})
    assert m.after("dock", "advance").fact("assistants", BLUE) == {"mint": 4}
    assert refusal(arrival(gondolas="mint", assistants={"mint": 4}), "dock", "advance")


def test_an_eleventh_assistant_cannot_be_placed():
    crew = dict.fromkeys(position().fact("layout")[:10], 1)
    assert (
        refusal(arrival(gondolas="kiln", assistants=crew), "dock", "advance") == "assistant.advance"
    )


def test_spaces_are_used_once_each_from_the_lowest_up():
    m = arrival(gondolas="mint", assistants={"mint": 3}).after("dock", "use 2")
    assert m.legal_actions() == ["use 3", "done"]


def test_the_council_of_ten_pays_for_rivals_with_more_intrigue():
    m = arrival(gondolas="ten", assistants={"ten": 2}, intrigue=[1, 2, 1], scrolls=0)
    assert m.after("dock", "use 2").fact("scrolls") == 2


def test_a_communal_building_needs_a_stop_and_its_extra_comes_three_times():
    m = arrival(gondolas="palace", deck="m1 m2 m3", deck_size=3, coins=9)
    assert refusal(m, "pass", "use") == "communal.stop-only"
    m = m.after("dock", "use", "keep m2", "trade", "trade", "trade")
    assert (m.fact("deck"), m.fact("points"), m.fact("coins"), m.to_move) == (
        ["m3", "m1"],
        3,
        3,
        BLUE,
    )


def test_a_full_hand_draws_no_mission():
    assert arrival(gondolas="square", hand="m1 m2 m3").after("dock", "use").fact("deck_size") == 4


def test_drawing_the_last_two_missions_leaves_one_and_ends_nothing():
    m = arrival(workshop=False, gondolas="square", deck="m1 m2", deck_size=2)
    assert m.after("dock", "use", "keep m1").fact("last_round") == 0


# The expansion


@pytest.mark.parametrize("place", ["workshop", "arsenal"])
def test_passing_gives_only_the_quick_effect_and_docking_each_once(place):
    m = arrival(gondolas=place, cargo={"cloth": 2})
    assert m.after("pass").legal_actions() == ["quick", "done"]
    assert refusal(m, "dock", "quick", "quick") == "special.activation"


def test_a_third_contraption_cannot_be_bought():
    m = arrival(gondolas="workshop", cargo={"cloth": 2}, contraptions=2)
    assert refusal(m, "dock", "quick") == "workshop.quick"


def test_the_arsenals_coin_cannot_be_the_fare():
    assert refusal(arrival(gondolas="arsenal", coins=1), "pass", "quick") == "move.pass-or-dock"
    assert arrival(gondolas="arsenal", coins=1).after("dock", "quick").fact("council") == 1


def test_the_workshop_advances_two_different_assistants_that_are_out():
    m = arrival(gondolas="workshop", assistants={"mint": 1, "kiln": 1, "court": 4}, da_vinci=RED)
    m = m.after("dock", "visit", "train mint")
    assert m.legal_actions() == ["train kiln", "done"]


def test_da_vinci_is_no_help_at_the_arsenal():
    m = arrival(gondolas="arsenal", admiralty="m7", cargo={"silver": 2}, da_vinci=RED)
    assert refusal(m, "dock", "visit", "deliver m7 less cloth") == "davinci.discount"


def test_one_admiralty_mission_a_visit_and_the_next_is_turned_up():
    m = arrival(gondolas="arsenal", admiralty="m7 m4", cargo={"silver": 2, "cloth": 1})
    m = m.after("dock", "visit", "deliver m7", "slot")
    assert m.state.wanted == "m4" and m.legal_actions() == ["quick", "done"]


def test_the_admiral_stays_aboard_for_his_holder():
    m = arrival(gondolas="arsenal", admiral=RED, aboard=True)
    assert m.after("dock", "visit").fact("aboard")


def test_the_admiral_is_swapped_in_before_the_move_only():
    m = moving(gondolas="kiln", admiral=RED)
    assert m.after("swap").fact("aboard")
    assert refusal(m, "sail weaver", "pass", "swap") == "admiral.swap"


def test_the_admiral_protects_on_a_rivals_turn_but_only_his_own_gondola():
    m = arrival(
        gondolas={RED: "mint", BLUE: "mint mint"}, admiral=BLUE, aboard=True, scrolls=[0, 0]
    )
    assert [m.after("pass").fact("intrigue", seat) for seat in (RED, BLUE)] == [1, 1]


def test_a_flight_replaces_the_free_canal():
    m = moving(gondolas="market", contraptions=2, coins=1)
    assert refusal(m, "fly", "land market") == "contraption.fly"
    assert refusal(m, "fly", "land kiln", "pass", "fly") == "contraption.fly"
    assert refusal(m, "fly", "land kiln", "pass", "sail palace") == "contraption.land"
    assert m.after("fly", "land kiln").state.spare_contraptions == 5


# The end


def test_passing_the_marker_triggers_the_end_once():
    m = arrival(gondolas="major", council=11, intrigue=1, round=5).after("dock", "use")
    assert (m.fact("council"), m.fact("last_round"), len(m.fired("end.trigger"))) == (14, 7, 1)


def test_an_empty_deck_ends_the_base_game():
    m = arrival(workshop=False, gondolas="square", deck="m1", deck_size=1)
    assert m.after("dock", "use", "keep m1").fact("last_round") == 3


def test_round_thirty_triggers_the_end():
    assert position(at="end", round=30, mover=GREEN).fact("last_round") == 32


def test_council_ties_split_their_places_and_space_zero_scores_nothing():
    def council(players, spaces):
        m = scoring(players=players, council=spaces)
        return [event.points for event in m.fired("score.council")]

    assert council(4, [5, 3, 3, 0]) == [10, (6 + 3) // 2, (6 + 3) // 2, 0]
    assert council(3, [5, 0, 0]) == [10, 0, 0]
    assert council(2, [2, 2]) == [8, 8]


@pytest.mark.parametrize(
    ("intrigue", "winners"),
    [([4, 4, 1], [GREEN]), ([2, 2, 2], [RED]), ([2, 1], [RED]), ([3, 1], [BLUE]), ([3, 3], [RED]),
     ([4, 4], [])],
)  # fmt: skip
def test_all_who_share_the_most_intrigue_are_arrested_unless_everyone_is_level(intrigue, winners):
    m = scoring(
        players=len(intrigue), intrigue=intrigue, points=[30, 20], scrolls=[0] * len(intrigue)
    )
    assert m.winners == winners


def test_a_tie_goes_to_less_intrigue_then_more_coins_and_is_otherwise_shared():
    tied = partial(scoring, points=[20, 20, 0])
    assert tied(intrigue=[1, 0, 9]).winners == [BLUE]
    assert tied(intrigue=[0, 0, 9], coins=[2, 1]).winners == [RED]
    assert tied(intrigue=[0, 0, 9]).winners == [RED, BLUE]


# The automated rivals


def test_a_smuggler_docks_scores_for_the_queue_and_pushes():
    m = position(
        players=2, at="end", gondolas={BLUE: "mint"}, assistants={BLUE: {"mint": 1}}, sa_deck="mint"
    )
    assert (m.fact("smugglers")[0], m.fact("neutral")) == ("mint", {"mint": 1})
    assert (m.fact("points", BLUE), m.fact("assistants", BLUE)) == (1, {"mint": 2})


def test_the_second_smuggler_follows_the_second_turn_even_in_the_last_round():
    m = position(players=2, at="end", mover=BLUE, round=9, last_round=9, sb_deck="kiln")
    assert m.is_over and m.fact("smugglers")[1] == "kiln"


def test_only_the_player_pays_for_meeting_a_smuggler():
    m = arrival(players=2, gondolas="mint", smugglers="mint", scrolls=0).after("pass")
    assert m.fact("intrigue") == 1 and m.to_move == RED


@pytest.mark.parametrize("card", range(1, 28))
def test_seven_of_the_doges_cards_send_the_figures_home(card):
    m = position(players=1, at="end", da_vinci=RED, doge_deck=[card])
    assert (m.fact("da_vinci") is None) == (card in (9, 13, 23, 24, 25, 26, 27))


def test_the_doge_must_be_beaten_outright_and_is_never_arrested():
    # 5 VP, 10 for first place, 3 × 2 for his spaces and 8 for M1 make 29.
    solo = partial(
        position, players=1, at="scoring", coins=0, doge_points=5, doge_council=2,
        doge_missions="m1", doge_intrigue=9,
    )  # fmt: skip
    assert [solo(points=points).winners for points in (29, 30)] == [[], [RED]]


def test_the_pad_scores_a_solo_game():
    pad = partial(tally, find("venice"), None, 1)
    assert pad({"points": 50, "da_vinci": RED, "doge_points": 51}).winners == [RED]
    assert pad({"points": 50, "intrigue": 4, "doge_points": 10}).winners == []


# Positions, tables and the bot


@pytest.mark.parametrize(
    "facts",
    [
        {"cargo": {"silver": 3, "cloth": 3}},
        {"assistants": {RED: {"mint": 2}, BLUE: {"mint": 2}}},
        {"hand": "m1", "deck": "m1"},
        {"aboard": True},
        {"workshop": False, "contraptions": 1},
        {"workshop": False, "gondolas": "arsenal"},
        {"smugglers": "mint"},
        {"doge_points": 3},
        {"round": 31},
        {"deck_size": 40},
        {"layout": "mint mint"},
    ],
    ids=str,
)
def test_an_impossible_position_is_refused(facts):
    with pytest.raises(gamekit.GamekitError):
        position(**facts)


def test_an_owners_buildings_never_strand_a_passing_gondola():
    cells = ("1 coin > any+2", "1 scroll > coin+2", "1 any > coin+1, shift", "coin-2, vp+1")
    spaces = {f"space_{number}": cell for number, cell in enumerate(cells, 1)}
    components = {"buildings": [row | spaces for row in find("venice").tables["buildings"]]}
    for seed in range(5):
        m = gamekit.new("venice", 3, seed, components=components)
        assert play_out(m, gamekit.bot("random", seed)).is_over


def test_a_map_in_two_parts_is_refused():
    canals = [row for row in find("venice").tables["canals"] if "1" not in row.values()]
    with pytest.raises(gamekit.GamekitError, match="join every site"):
        gamekit.new("venice", components={"canals": canals})


@pytest.mark.parametrize("workshop", [True, False])
@pytest.mark.parametrize("players", range(1, 6))
def test_easy_bots_complete_missions_and_end_the_game_themselves(players, workshop):
    for seed in range(2):
        m = finished("venice", players, seed, workshop=workshop)
        assert not m.fired("end.guarantee") and len(m.fired("mission.tax")) >= players


def test_a_tap_anywhere_on_a_building_places_your_first_assistant_there():
    table = made(Table, arrival(gondolas="mint").after("dock"), seats=["human"] * 3)
    do(table, "uncover")
    tap(table, "space:mint:2")
    assert table.match.fact("assistants")["mint"] == 1
