"""Tournay's worked examples. Ann is seat 0 and starts; her first card is on C3."""

from functools import partial

import gamekit
from gamekit.core.pads import tally
from gamekit.games.tournay.rules.counters import held, printed_points
from tests.support import finished

position = partial(gamekit.position, "tournay")
CELLS = ["B2", "C2", "D2", "B3", "C3", "D3", "B4", "C4", "D4"]
ANN = dict(zip(CELLS, [
    "y3-belfry", "y3-mint", "y1-farm", "y1-architect", "y2-brewery y1-market", "w1-monastery",
    "w2-bishop", "r1-fort", "r1-barracks",
], strict=True))  # fmt: skip
BEN = dict(zip(CELLS, [
    "y3-mint", "r3-henry", "y1-inn", "w1-hospital", "w1-library", "r1-knight", "r2-keep",
], strict=False))  # fmt: skip


def deniers(m):
    return [player.deniers for player in m.state.players]


def test_x1_hiring_opens_level_three():
    m = position().after("draw w3", "use white", "use white", "hire ben")
    assert deniers(m) == [4, 8]
    assert (m.fact("standing", 1)["white"], m.fact("lying", 1)["white"]) == (1, 1)


def test_x2_the_architect_and_the_farm():
    m = position(district={"C3": "y1-architect"}, hand="y1-farm")
    assert m.after("play y1-farm", "at D3", "work D3", "use yellow").fact("deniers") == 13


def test_x3_the_frame_is_not_fixed_in_advance():
    def empty_cells(district):
        m = position(district=district, hand="w1-monk").after("play w1-monk")
        return {action.choice for action in m.legal_actions()} - set(district)

    row = {"C3": "y1-farm", "D3": "y1-inn", "E3": "y1-port"}
    assert empty_cells(row) == {"C2", "D2", "E2", "C4", "D4", "E4"}
    assert empty_cells(row | {"C4": "r1-fort"}) == {"C2", "D2", "E2", "D4", "E4", "C5"}


def test_x4_a_blind_draw_with_a_crier():
    # A deck has ten cards, so Ben holds the one that the example leaves out.
    m = position(face_up="y1-farm", y1_deck="y1-inn y1-crier y1-port", hand={1: "y1-market"})
    m = m.after("draw y1", "use yellow", "blind")
    assert m.fact("criers") == ["y1"] and not m.fired("event.strike")
    m.play("keep y1-port")
    deck = m.state.decks["y1"]
    assert (m.fact("hand"), m.fact("face_up"), len(deck)) == (["y1-port"], ["y1-inn"], 6)
    assert deck[-1] == "y1-farm" and m.fact("coins") == [1, 1, 1] and m.fired("event.strike")


def test_x5_the_town_crier():
    m = position(
        at="crier",
        queue="e-brigands e-ducasse e-raid",
        coins=[1, 0, 2],
        deniers=[5, 1],
        hand="e-flood",
        district={
            0: {"C3": "y1-farm"},
            1: {"B3": "r1-fort", "C3": "r1-arsenal", "D3": "w1-hospital"},
        },
    ).after("suffer", "damage B3", "damage D3", "rampart e-flood")
    assert (m.fact("coins"), deniers(m), m.fact("ramparts")) == ([2, 1, 2], [5, 0], 1)
    assert (m.fact("tokens"), m.fact("tokens", 1)) == ({}, {"B3": "damage", "D3": "damage"})


def test_x6_a_fight_with_a_hired_citizen():
    m = position(deniers=7, queue="e-brigands", coins=[2]).after("fight 1", "hire ben")
    assert (deniers(m), m.fact("hand"), m.fact("coins")[0]) == ([2, 8], ["e-brigands"], 0)


def test_x7_covering_and_replacing():
    m = position(district={"C3": "y2-brewery y1-market"}, hand="y1-inn r1-fort")
    assert m.scores()[0] == 3
    assert m.after("play y1-inn", "at C3").scores()[0] == 4
    replaced = m.after("play r1-fort", "at C3")
    assert replaced.scores()[0] == 1
    assert [replaced.state.decks[deck][-1] for deck in ("y2", "y1")] == ["y2-brewery", "y1-market"]


def test_x8_one_district_and_enough_criers():
    facts = {"players": 3, "round": 14, "mover": 1, "hand": {1: "r1-barracks"}}
    facts["district"] = {1: {cell: cards for cell, cards in ANN.items() if cell != "D4"}}
    round_14 = ("play r1-barracks", "at D4", "gather", "gather")
    m = position(criers="y1 w1 r1 y2", **facts).after(*round_14)
    assert (m.round, m.fact("ending")) == (15, "last-round")
    m = m.after("gather", "gather", "gather")
    assert m.fired("end.final-card") and m.after("pass", "pass", "pass").is_over
    assert position(criers="y1 w1 r1", **facts).after(*round_14).fact("ending") == "no"


def test_x9_recruiting_in_the_advanced_game():
    m = position(advanced=True).after("recruit red", "use red")
    assert (m.fact("deniers"), m.fact("standing")["red"], m.fact("lying")["red"]) == (4, 1, 1)


def test_x10_final_scoring():
    m = position(at="scoring", district={0: ANN, 1: BEN}, deniers=[30, 9], ramparts=[2, 3])
    lines = [[line.points for line in m.score_sheet() if line.seat == seat] for seat in (0, 1)]
    assert lines == [[8, 12, 2, 10, 2], [2, 4, 6, 6, 3]]
    assert (m.scores(), m.state.points["points"], m.winners) == ([34, 21], [34, 21], [0])


PAD = {
    "shows_1": ["y3-belfry", "y3-mint"],
    "shows_2": ["y3-mint", "r3-henry"],
    "shows_3": ["", ""],
    "printed": [10, 6],
    "ramparts": [2, 3],
    "deniers": [30, 9],
    "yellow_cards": [3, 1],
    "white_cards": [2, 2],
    "red_cards": [2, 2],
}


def test_x10_on_the_pad_which_asks_only_for_what_it_needs():
    game = position().game
    filled = tally(game, entries=PAD)
    assert (filled.totals, filled.winners) == ([34, 21], [0])
    guessed = {fact.name for fact in filled.fields if fact.source == "stand-in"}
    assert guessed == {"r3-henry-owner", "r3-henry-others"}
    assert {fact.name for fact in filled.fields} == set(PAD) | guessed
    assert [fact.name for fact in tally(game).fields] == ["shows_1", "printed", "ramparts"]


def test_a_guessed_rate_can_be_changed_on_the_pad():
    entries = PAD | {"r3-henry-owner": 3, "r3-henry-others": 0}
    assert tally(position().game, entries=entries).totals == [32, 24]


def test_the_pad_scores_whole_games_as_the_engine_does():
    for seed in range(6):
        m = finished("tournay", 4, seed)
        s = m.state
        shows = {at: [c.id for c in s.visible(at) if c.kind == "prestige"] for at in s.seats}
        entries = {"printed": [printed_points(s, at) for at in s.seats]}
        for n in range(9):
            entries[f"shows_{n + 1}"] = {at: own[n] for at, own in shows.items() if own[n:]} or ""
        for fact in tally(m.game, players=4, entries=entries).fields:
            if fact.each and fact.name not in entries:
                entries[fact.name] = [held(s, at, *fact.name.split("_")[::-1]) for at in s.seats]
        filled = tally(m.game, players=4, entries=entries)
        assert (filled.totals, filled.winners) == (m.scores(), m.winners)
