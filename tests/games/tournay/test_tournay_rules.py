"""Tournay's tricky rules, its secrets, its positions and its component tables."""

from functools import partial

import pytest

import gamekit
from gamekit.coach.bots import play_out
from tests.support import finished

position = partial(gamekit.position, "tournay")
each = pytest.mark.parametrize
CELLS = ["B2", "C2", "D2", "B3", "C3", "D3", "B4", "C4", "D4"]
ANN = "y3-mint y3-six y1-farm y1-barn y1-port w1-prior w1-bridge r1-fort r1-arsenal"
BEN = "y3-mint y3-six y1-market y1-quarry y2-barn w1-library w2-bridge r1-fort r2-fort"
COMPLETE = {at: dict(zip(CELLS, cards.split(), strict=True)) for at, cards in enumerate((ANN, BEN))}
YELLOW_I = (
    "y1-architect y1-farm y1-port y1-barn y1-residence y1-market y1-quarry y1-journeyman "
    "y1-alderman"
)
HARMLESS = "e-ducasse e-procession e-visit"


def refusal(m, *moves):
    m = m.after(*moves[:-1])
    assert moves[-1] in m.attempts()
    return m.why_not(moves[-1]).rule.id.removeprefix("tournay.")


@each(("players", "advanced", "citizens", "deniers", "supply"), [
    (2, False, 2, 6, 3), (3, False, 2, 6, 3), (4, False, 2, 6, 3),
    (2, True, 1, 9, 5), (3, True, 1, 9, 6), (4, True, 1, 9, 7),
])  # fmt: skip
def test_setup(players, advanced, citizens, deniers, supply):
    s = gamekit.new("tournay", players, 1, advanced=advanced).state
    assert {(p.deniers, *p.standing.values()) for p in s.players} == {(deniers, *[citizens] * 3)}
    assert set(s.supply.values()) == {supply} and s.coins == [0, 0, 0] and not s.face_up
    assert [len(deck) for deck in s.decks.values()] == [10] * 9 + [12]


def test_mixed_decks_get_three_of_their_six_cards_with_lilies():
    six = {"y1-quarry", "y1-alderman", "y1-farm", "y1-inn", "y1x-brewery", "y1x-senator"}
    mixes, forts = set(), set()
    for seed in range(150):
        decks = gamekit.new("tournay", 2, seed, expansion="mixed").state.decks
        assert [len(deck) for deck in decks.values()] == [10] * 9 + [12]
        mixes.add(frozenset(six.intersection(decks["y1"])))
        forts.add(decks["r1"].count("r1-fort"))
    assert (len(mixes), {len(mix) for mix in mixes}, forts) == (20, {3}, {1, 2})


def test_nobody_sees_what_mixed_decks_go_without():
    one, other = (position(seed=seed, expansion="mixed", queue=HARMLESS) for seed in (1, 2))
    assert one.fact("left_out") != other.fact("left_out") and one.view(0) == other.view(0)
    guesses = [one.guess(0, seed) for seed in range(10)]
    assert len({tuple(guess.fact("left_out")) for guess in guesses}) == 10
    assert not any(list(guess.game.problems(guess.state)) for guess in guesses)
    assert guesses[0].view(None) == other.guess(0, 0).view(None)


@each(("facts", "moves", "rule"), [
    ({"hand": "y1-farm y1-barn"}, "play y1-farm, at C3, play y1-barn", "turn.order"),
    ({}, "draw y1, use yellow, play-now", "turn.order"),
    ({"hand": "e-plague"}, "play e-plague", "play.cost"),
    ({"hand": "y2-market", "deniers": 2}, "play y2-market", "play.cost"),
    ({"hand": "y3-mint", "district": {"C3": "y1-barn y3-mint"}}, "play y3-mint", "play.unique"),
    ({"hand": "y3-city-hall"}, "play y3-city-hall", "play.special-cost"),
    ({"hand": "y3-city-hall e-plague"}, "play y3-city-hall", "play.special-cost"),
    ({"hand": "y3-city-hall e-plague y1-farm"}, "play y3-city-hall, discard e-plague",
     "play.special-cost"),
    ({"hand": "y3-city-hall", "district": {"C3": "y3-city-hall"}}, "play y3-city-hall",
     "play.unique"),
    ({"hand": "r3-georges", "standing": {"red": 0}}, "play r3-georges", "play.special-cost"),
    ({"hand": "y1-barn", "district": {"C3": "y1-farm"}}, "play y1-barn, at D4", "play.place"),
    ({"hand": "y1-alderman", "district": COMPLETE[0]}, "play y1-alderman, at A3", "play.place"),
    ({}, "draw y2, use yellow, use red", "citizen.use"),
    ({"lying": {"red": 2}}, "draw r3", "citizen.use"),
    ({"deniers": 1}, "draw r3", "citizen.hire"),
    ({"deniers": 3}, "draw r3, hire ben, hire ben", "citizen.hire"),
    ({"lying": {"red": 2}}, "income red", "gather.all"),
    ({}, "income red, lay hired", "income.take"),
    ({}, "draw y1, use yellow, keep-both", "draw.choice"),
    ({"face_up": "y1-farm"}, "draw y1, use yellow, blind, face-up", "draw.choice"),
    ({"hand": {1: YELLOW_I}, "criers": "y1"}, "draw y1", "draw.short"),
    ({"district": {"C3": "w1-prior"}}, "work C3", "character.trigger"),
    ({"district": {"C3": "y3-mint"}}, "work C3", "activate.building"),
    ({"district": {"C3": "y1-farm"}, "tokens": {"C3": "grey"}}, "work C3", "activate.blocked"),
    ({}, "fight 1", "combat.target"),
    ({"queue": "e-crusade", "coins": [2], "deniers": 2}, "fight 1", "combat.cost"),
    ({"queue": "e-crusade", "coins": [2], "deniers": 4}, "fight 1, hire ben", "citizen.hire"),
    ({"advanced": True, "deniers": 4}, "recruit red", "advanced.recruit"),
    ({"advanced": True, "standing": {"red": 6}}, "recruit red", "advanced.recruit"),
    ({"advanced": True, "deniers": 6}, "recruit red, hire ben", "citizen.hire"),
    ({"at": "final-card"}, "action", "end.final-card"),
])  # fmt: skip
def test_refusals_name_the_real_cause(facts, moves, rule):
    assert refusal(position(**facts), *moves.split(", ")) == rule


def test_recruiting_is_no_action_of_the_base_game():
    assert "recruit red" not in position().attempts()


def test_events_count_towards_the_hand_limit_and_go_under_their_deck():
    m = position(hand="y1-farm y1-barn r1-fort e-plague e-heresy").after("gather")
    assert refusal(m, "keep-all") == "turn.hand-limit"
    m.play("discard e-heresy")
    assert (m.to_move, m.fact("event_deck")[-1]) == (1, "e-heresy")
    assert "Heresy" not in m.log(1)[-1].text


def test_a_spare_event_becomes_a_rampart_but_only_down_to_four_cards():
    m = position(hand="y1-farm y1-barn r1-fort e-plague e-heresy").after("gather")
    assert m.why_not("rampart r1-fort")
    m.play("rampart e-heresy")
    assert (m.to_move, m.fact("ramparts"), len(m.fact("hand"))) == (1, 1, 4)
    assert "Heresy" not in m.log(1)[-1].text


def test_paying_from_the_district_leaves_a_hole_and_the_rest_stay_put():
    row = {"B3": "y1-farm", "C3": "w1-hospital", "D3": "r1-fort"}
    m = position(district=row, tokens={"C3": "citizen"}, hand="y3-city-hall")
    m = m.after("play y3-city-hall", "discard C3")
    assert (list(m.fact("district")), m.fact("w1_deck")[-1]) == (["B3", "D3"], "w1-hospital")
    assert (m.fact("tokens"), m.fact("lying")["white"]) == ({}, 1)
    assert {action.choice for action in m.legal_actions()} == set(CELLS) - {"C2", "C4"}
    assert not list(m.game.problems(m.after("at B4").state))


def test_paying_uncovers_the_card_beneath_and_triggers_nothing():
    district = {"C3": "y1-market y1-farm", "D3": "y1-architect"}
    m = position(district=district, hand="y3-city-hall").after("play y3-city-hall", "discard C3")
    assert (m.fact("district")["C3"], m.fact("deniers")) == (["y1-farm"], 4)


def test_an_emptied_district_starts_again_on_its_first_cell():
    m = position(district={"E3": "y1-farm"}, hand="y3-city-hall")
    assert m.after("play y3-city-hall", "discard E3").legal_actions() == ["at C3"]


def test_the_final_cell_stays_legal_whatever_card_pays():
    m = position(at="final-card", district={"C3": "y1-farm", "D3": "r1-fort"}, hand="y3-city-hall")
    m = m.after("play y3-city-hall", "at E3", "pass", "discard D3")
    assert m.is_over and list(m.fact("district")) == ["C3", "E3"]


def test_an_event_won_with_the_final_card_becomes_a_rampart_and_counts_for_the_tower():
    facts = {"district": {"C3": "r1-knight"}, "hand": "r3-henry", "coins": [1]}
    m = position(at="final-card", **facts).after("play r3-henry", "at D3", "pass", "plunder 1")
    assert (m.fact("ramparts"), m.scores()) == (1, [2 + 1 + 1, 0])


def test_a_damaged_character_does_nothing_but_still_counts():
    row = {"B3": "w1-priest", "C3": "w1-hospital", "D3": "w1-prior", "C4": "y3-six"}
    m = position(district=row, tokens={"B3": "damage", "D3": "damage"})
    m = m.after("work C3", "use white", "gather")
    assert (m.fact("deniers"), refusal(m, "work C3")) == (10, "activate.blocked")
    assert m.score_sheet()[0].points == 4


def test_a_crier_can_damage_a_character_before_it_reacts():
    district = {"C3": "r1-arsenal", "C4": "y2-journeyman"}
    m = position(district=district, r2_deck="r2-crier r2-fort", queue="e-raid e-heresy e-william")
    m = m.after("work C3", "use red", "draw r2", "keep r2-fort", "damage C4")
    assert (m.fact("deniers"), m.to_move) == (6, 1)


def test_a_citizen_paid_from_a_building_frees_it():
    m = position(hand="y3-cloth-hall", district={"C3": "y1-farm"}, tokens={"C3": "citizen"})
    m = m.after("play y3-cloth-hall", "return C3", "at C4")
    assert (m.state.supply["yellow"], m.fact("tokens"), m.why_not("work C3")) == (4, {}, None)


def test_building_over_lays_the_citizen_down_and_the_new_card_works_at_once():
    m = position(hand="w1-hospital", district={"C3": "y1-farm"}, tokens={"C3": "citizen"})
    m = m.after("play w1-hospital", "at C3", "work C3", "use white")
    assert (m.fact("lying")["yellow"], m.fact("deniers")) == (1, 6 - 1 + 4)


def test_a_hired_worker_leaves_a_grey_token_and_goes_home():
    m = position(district={"C3": "w1-hospital"}).after("work C3", "hire ben")
    assert (m.fact("tokens"), m.fact("standing")["white"]) == ({"C3": "grey"}, 2)
    assert (m.fact("lying", 1)["white"], m.fact("deniers"), m.fact("deniers", 1)) == (1, 8, 8)


def test_gathering_clears_every_token_but_adds_no_grey_citizen():
    district = {"B3": "y1-farm", "C3": "y1-barn", "D3": "r1-fort"}
    tokens = {"B3": "citizen", "C3": "grey", "D3": "damage"}
    m = position(district=district, tokens=tokens, lying={"red": 2}).after("gather")
    assert (m.fact("tokens"), list(m.fact("standing").values())) == ({}, [2, 2, 2])


def test_characters_react_after_the_building_top_row_first_and_never_when_covered():
    district = {
        "C2": "y2-journeyman",
        "B3": "r1-collector",
        "C3": "y1-market",
        "D3": "y1-barn y1-journeyman",
    }
    m = position(district=district).after("work C3", "use yellow")
    gains = [event.value("card") for event in m.events if "gains" in event.text]
    assert (gains, m.to_move) == (["Market I", "Journeyman II", "Tax Collector I"], 1)


def test_a_character_ignores_itself_and_earlier_cards():
    m = position(district={"C3": "w1-prior"}, hand="y2-councillor").after(
        "play y2-councillor", "at C4"
    )
    assert m.fact("deniers") == 3


def test_taking_the_face_up_card_turns_no_new_one():
    m = position(face_up="y1-farm").after("draw y1", "use yellow", "face-up")
    assert (m.fact("hand"), m.fact("face_up")) == (["y1-farm"], [])


def test_a_lone_card_is_kept_and_a_lone_crier_gives_nothing():
    *held, last = YELLOW_I.split()
    m = position(hand={1: held}, criers="y1").after("draw y1", "use yellow")
    assert (m.fact("hand"), m.to_move) == ([last], 1)
    m = position(hand={1: YELLOW_I}, queue=HARMLESS).after("draw y1", "use yellow")
    assert (m.fact("hand"), m.fact("criers"), m.fact("coins")) == ([], ["y1"], [1, 1, 1])


def test_of_two_last_cards_both_are_drawn_and_a_last_face_up_card_is_simply_taken():
    *held, under, shown = YELLOW_I.split()
    m = position(hand={1: held}, criers="y1", face_up=shown).after("draw y1", "use yellow")
    assert m.legal_actions() == [f"keep {under}", f"keep {shown}"]
    m = position(hand={1: [*held, under]}, criers="y1", face_up=shown)
    assert m.after("draw y1", "use yellow").fact("hand") == [shown]


def test_a_face_up_card_on_the_crier_cannot_be_had_without_him():
    *held, shown = YELLOW_I.split()
    m = position(hand={1: held}, face_up=shown, queue=HARMLESS).after("draw y1", "use yellow")
    assert (m.fact("hand"), m.fact("coins")) == ([shown], [1, 1, 1])


def test_a_crier_strikes_before_the_characters_react():
    district = {"C3": "r1-arsenal", "C4": "y2-journeyman"}
    m = position(
        district=district,
        deniers=0,
        r2_deck="r2-crier r2-fort",
        queue="e-brigands e-cassel e-drought",
    )
    assert m.after("work C3", "use red", "draw r2", "keep r2-fort").fact("deniers") == 2


def test_events_reach_the_active_player_last():
    m = position(players=3, mover=1, at="crier", queue="e-brigands e-visit e-ducasse")
    assert [event.seat for event in m.events if "loses" in event.text] == [2, 0, 1]


def test_a_rampart_stops_one_event_once():
    m = position(
        at="crier", queue="e-brigands e-cassel e-marauding", coins=[2, 1], hand="e-heresy e-visit"
    )
    m.play("rampart e-visit")
    assert refusal(m, "old-rampart") == "event.rampart"
    m = m.after("suffer", "rampart e-heresy")
    assert (m.fact("deniers"), m.fact("deniers", 1), m.fact("ramparts")) == (4, 0, 2)


def test_an_empty_event_deck_leaves_a_gap_until_an_event_is_discarded():
    hand = "y1-farm y1-barn y1-port r1-fort"
    m = position(queue="e-crusade e-plague e-heresy", coins=[1], ramparts={1: 12}, hand=hand)
    m = m.after("fight 1", "use red")
    assert m.fact("queue")[0] == ""
    assert m.after("discard e-crusade").fact("queue")[0] == "e-crusade"


@each(("complete", "criers", "ending"), [
    (2, 0, "last-round"), (1, 3, "last-round"), (1, 2, "no"), (0, 9, "no"),
])  # fmt: skip
def test_the_end_trigger(complete, criers, ending):
    decks = ["y1", "y2", "y3", "w1", "w2", "w3", "r1", "r2", "r3"][:criers]
    m = position(district={seat: COMPLETE[seat] for seat in range(complete)}, criers=decks, mover=1)
    assert m.fact("ending") == "no", "it is checked only before the start player's turn"
    assert m.after("gather").fact("ending") == ending


def test_a_covered_prestige_building_neither_completes_a_district_nor_scores():
    m = position(district=COMPLETE[0] | {"B2": "y1-market y3-mint"}, criers="y1 w1 r1")
    assert m.fact("ending") == "no" and not any("Mint" in line.text for line in m.score_sheet())


def test_the_last_round_cannot_be_called_off():
    m = position(district=COMPLETE, hand="y1-alderman").after("play y1-alderman", "at B2")
    assert m.after("gather", "gather", "pass", "pass").is_over


def test_round_100_is_the_last():
    m = position(round=99).after("gather", "gather")
    assert m.fired("end.safeguard") and m.after("gather", "gather", "pass", "pass").is_over


def test_final_cards_are_secret_until_revealed_and_characters_react():
    start = position(
        at="final-card", district={"C3": "y2-architect"}, hand="y3-mint y3-six", deniers=6
    )
    choices = (["play y3-mint", "at C4"], ["play y3-six", "at B3"], ["pass"])
    mint, *others = (start.after(*moves) for moves in choices)
    assert all((m.view(1), m.log(1)) == (mint.view(1), mint.log(1)) for m in others)
    assert all(play_out(mint.guess(1, seed), gamekit.bot("random")).is_over for seed in range(20))
    mint.play("pass")
    assert (mint.fact("deniers"), mint.scores()) == (6 - 5 + 2, [0 + 1, 1])


def test_a_tie_is_shared():
    assert position(at="scoring").winners == [0, 1]


def test_rivals_see_only_backs_and_a_guess_keeps_criers_in_the_decks():
    m = position(hand={1: "y1-farm y1-barn y1-port e-plague"}, mover=1).after(
        "draw y1", "use yellow"
    )
    ben = m.view(0)["players"][1]
    assert (ben["hand"], ben["drawn"]) == (["?y1", "?y1", "?y1", "?e"], ["?y1", "?y1"])
    for seed in range(30):
        guessed = m.guess(0, seed).state.players[1]
        assert "y1-crier" not in guessed.hand + guessed.drawn


@each("expansion", [False, True, "mixed"])
@each("advanced", [False, True])
@each("players", [2, 3, 4])
def test_easy_bots_reach_the_proper_end(players, advanced, expansion):
    options = {"advanced": advanced, "expansion": expansion}
    for seed in range(3):
        assert finished("tournay", players, seed, **options).fired("end.trigger")


def test_tapping_a_character_lights_its_row_and_column():
    (panel,) = position(district=COMPLETE[0]).scene(0, ["district"])
    lights = {piece.key: piece.lights for piece in panel.pieces}
    lit = {key[-2:] for key in lights["cell:0:D3"] if key in lights}
    assert (lit, lights["cell:0:C3"]) == ({"B3", "C3", "D2", "D4"}, ())


@each(("facts", "reason"), [
    ({"district": {"A1": "y1-farm", "D1": "y1-barn"}}, "fit in 3 rows and 3 columns"),
    ({"district": {"C3": "y3-mint"}, "tokens": {"C3": "damage"}}, "never damaged"),
    ({"left_out": "y1-farm"}, "only when the expansion is mixed"),
    ({"expansion": "mixed", "left_out": "y1-barn"}, "in every game"),
    ({"expansion": "mixed", "hand": "w1-prior w1-bishop w1x-abbey w1x-templar"}, "3 cards, not 2"),
    ({"district": {"C3": "y1-farm r1-fort"}}, "mixes colours"),
    ({"district": {"C3": "y3-mint", "C4": "y3-mint"}}, "Mint twice"),
    ({"district": {"C3": "w1-prior"}, "tokens": {"C3": "grey"}}, "no building"),
    ({"tokens": {"C3": "citizen"}}, "no card on C3"),
    ({"hand": "y1-farm y1-farm"}, "than the box holds"),
    ({"hand": "y1x-mill"}, "expected one of"),
    ({"standing": {"red": 6}}, "7 red citizens"),
    ({"queue": "e-marauding", "coins": [2]}, "room for 1"),
    ({"ramparts": 16}, "Too few event cards"),
    ({"face_up": "y1-farm y1-barn"}, "at most one face-up"),
    ({"criers": "y1 y1"}, "than the box holds"),
])  # fmt: skip
def test_impossible_positions_say_why(facts, reason):
    with pytest.raises(gamekit.GamekitError, match=reason):
        position(**facts)


def changed(table, card, **cells):
    rows = position().game.tables[table]
    return {table: [row | cells if row["id"] == card else row for row in rows]}


def test_an_owner_can_type_in_a_printed_card():
    tables = changed("cards", "y1-farm", id="granary", effect="gain(3*cards(yellow)); wake(1)")
    m = position(components=tables, district={"C3": "granary"})
    assert (
        m.state.card("granary").text == "Gain 3 deniers per yellow card, then make 1 citizen ready."
    )
    assert m.after("work C3", "use yellow").fact("deniers") == 9


def test_an_owners_cards_of_one_name_are_told_apart():
    s = position(components=changed("cards", "y1-farm", name="Hospital")).state
    names = [s.card(card).name for card in ("y1-farm", "w1-hospital")]
    assert names == ["Hospital I (y1-farm)", "Hospital I (w1-hospital)"]


@each(("table", "card", "cells", "reason"), [
    ("cards", "y1-farm", {"effect": "gain(2*farms)"}, r"row 10, column effect.*after “gain\(2\*”"),
    ("cards", "y1-farm", {"effect": "hire=1"}, "for the kind building"),
    ("cards", "y1-farm", {"effect": "gain(1); hire=1"}, "for the kind building"),
    ("cards", "y1-farm", {"copies": 2}, "yellow I must add up to 9, not 10"),
    ("cards", "y1-farm", {"id": "e-plague"}, "Two cards have the id"),
    ("cards", "w1-prior", {"effect": "on_use(red): fight; on_use(any): fight"}, "one trigger"),
    ("prestige", "y3-mint", {"name": "Belfry"}, "two rows named Belfry"),
    ("events", "e-heresy", {"effect": "bonus(red); discard"}, "good or bad"),
])  # fmt: skip
def test_tables_that_do_not_fit_say_why(table, card, cells, reason):
    with pytest.raises(gamekit.GamekitError, match=reason):
        position(components=changed(table, card, **cells))
