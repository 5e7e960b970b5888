"""Tournay's worked examples. Ann is seat 0 and starts; her first card is on C3."""

from functools import partial

import gamekit
from gamekit.core.pads import tally
from gamekit.games.tournay.rules.counters import held, printed_points
from tests.support import finished

position = partial(gamekit.position, "tournay")
CELLS = ["B2", "C2", "D2", "B3", "C3", "D3", "B4", "C4", "D4"]
ANN = dict(zip(CELLS, [
    "y3-belfry", "y3-mint", "y1-farm", "y1-architect", "y2-quarry y1-market", "w1-monastery",
    "w1-bishop", "r1-fort", "r1-barracks",
], strict=True))  # fmt: skip
BEN = dict(zip(CELLS, [
    "y3-mint", "r3-henry", "y1-barn", "w1-hospital", "w1-priest", "r1-knight", "r2-bastion",
], strict=False))  # fmt: skip


def deniers(m):
    return [player.deniers for player in m.state.players]


def test_x1_hiring_opens_level_three():
    m = position().after("draw w3", "use white", "use white", "hire ben")
    assert deniers(m) == [4, 8]
    assert (m.fact("standing", 1)["white"], m.fact("lying", 1)["white"]) == (1, 1)


def test_x2_the_architect_and_the_farmhouse():
    m = position(district={"C3": "y1-architect"}, hand="y1-farm")
    assert m.after("play y1-farm", "at D3", "work D3", "use yellow").fact("deniers") == 13


def test_x3_the_frame_is_not_fixed_in_advance():
    def empty_cells(district):
        m = position(district=district, hand="w1-priest").after("play w1-priest")
        return {action.choice for action in m.legal_actions()} - set(district)

    row = {"C3": "y1-farm", "D3": "y1-barn", "E3": "y1-port"}
    assert empty_cells(row) == {"C2", "D2", "E2", "C4", "D4", "E4"}
    assert empty_cells(row | {"C4": "r1-fort"}) == {"C2", "D2", "E2", "D4", "E4", "C5"}


def test_x4_a_blind_draw_with_a_crier():
    # A deck has ten cards, so Ben holds the one that the example leaves out.
    m = position(face_up="y1-farm", y1_deck="y1-barn y1-crier y1-port", hand={1: "y1-market"})
    m = m.after("draw y1", "use yellow", "blind")
    assert m.fact("criers") == ["y1"] and not m.fired("event.strike")
    m.play("keep y1-port")
    deck = m.state.decks["y1"]
    assert (m.fact("hand"), m.fact("face_up"), len(deck)) == (["y1-port"], ["y1-barn"], 6)
    assert deck[-1] == "y1-farm" and m.fact("coins") == [1, 1, 1] and m.fired("event.strike")


def test_x5_the_town_crier():
    m = position(
        at="crier",
        queue="e-brigands e-ducasse e-raid",
        coins=[1, 0, 2],
        deniers=[5, 1],
        hand="e-plague",
        district={0: {"C3": "y1-farm"}, 1: {"C3": "w1-hospital", "D3": "w1-prior"}},
    ).after("suffer", "damage C3", "damage D3", "rampart e-plague")
    assert (m.fact("coins"), deniers(m), m.fact("ramparts")) == ([2, 1, 2], [5, 0], 1)
    assert (m.fact("tokens"), m.fact("tokens", 1)) == ({}, {"C3": "damage", "D3": "damage"})


def test_x6_a_fight_with_a_hired_citizen_or_with_fort_two():
    start = position(deniers=7, queue="e-crusade", coins=[2], district={"C3": "r2-fort"})
    m = start.after("fight 1", "hire ben")
    assert (deniers(m), m.fact("hand"), m.fact("coins")[0]) == ([2, 8], ["e-crusade"], 0)
    m = start.after("work C3", "use red", "plunder 1")
    assert (deniers(m), m.fact("hand")) == ([9, 6], ["e-crusade"])


def test_x7_covering_and_replacing():
    m = position(district={"C3": "y2-quarry y1-quarry"}, hand="y1-barn r1-fort")
    assert m.scores()[0] == 3
    assert m.after("play y1-barn", "at C3").scores()[0] == 4
    replaced = m.after("play r1-fort", "at C3")
    assert replaced.scores()[0] == 1
    assert [replaced.state.decks[deck][-1] for deck in ("y2", "y1")] == ["y2-quarry", "y1-quarry"]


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
    facts = {"deniers": [30, 9], "ramparts": [2, 2], "hand": {1: "e-plague"}}
    m = position(at="scoring", district={0: ANN, 1: BEN}, **facts)
    lines = [[line.points for line in m.score_sheet() if line.seat == seat] for seat in (0, 1)]
    assert lines == [[8, 12, 2, 6, 2], [2, 4, 6, 5, 3]]
    assert (m.scores(), m.state.points["points"], m.winners) == ([30, 20], [30, 20], [0])
    assert position(district={0: ANN, 1: BEN}, **facts).scores() == [30, 20]


def test_x11_where_the_market_can_go():
    district = {
        "C2": "w1-priest", "B3": "w1-monastery", "C3": "y1-farm", "D3": "y3-mint", "B4": "r2-fort",
    }  # fmt: skip
    m = position(district=district, hand="y1-market").after("play y1-market")
    cells = {"play.place": [], "play.cover": [], "play.replace": []}
    for action in m.legal_actions():
        (rule,) = [rule for rule in cells if m.after(action).fired(rule)]
        cells[rule].append(action.choice)
    assert m.fact("deniers") == 5
    assert list(cells.values()) == [["B2", "D2", "C4", "D4"], ["C3", "D3"], ["C2", "B3", "B4"]]


def test_x12_three_events_strike_and_one_rampart_stops_courtrai():
    m = position(
        at="crier",
        queue="e-visit e-courtrai e-bouvines",
        coins=[1, 2, 0],
        hand="e-plague",
        district={"B3": "y1-farm", "C3": "y1-barn", "D3": "y1-architect"},
    )
    assert len(m.after("suffer", "damage B3", "damage C3", "damage D3").fact("tokens")) == 3
    m = m.after("rampart e-plague", "tire red", "tire red")
    strikes = [event.value("coins") for event in m.fired("event.strike") if event.seat is None]
    assert (strikes, m.fact("tokens"), m.fact("lying")["red"]) == ([2, 3, 1], {}, 1)


def test_x13_the_priest_allows_a_second_use_and_no_third():
    m = position(district={"B3": "w1-priest", "C3": "w1-hospital", "D3": "w1-prior"})
    m = m.after(*["work C3", "use white", "gather"] * 2)
    assert (m.fact("deniers"), m.why_not("work C3").rule.id) == (6 + 12, "tournay.activate.twice")
    assert m.after("gather").fact("standing")["white"] == 2


def test_x14_the_monk_works_the_inn():
    m = position(expansion=True, district={"B3": "w1-hospital", "C3": "w1-monk", "D3": "y1-inn"})
    m = m.after("work B3", "use white", "work D3", "use white")
    assert (m.fact("deniers"), m.to_move) == (6 + 12, 1)


def test_x15_the_expansions_knight_forgets_when_you_gather():
    district = {"C3": "r1x-knight", "D3": "r1-barracks", "C4": "r1-arsenal"}
    m = position(expansion=True, district=district, queue="e-brigands", coins=[1])
    m = m.after("work D3", "use red", "skip", "gather")
    second = ("work C4", "use red", "skip")
    assert m.after(*second, "fight 1").fact("hand") == ["e-brigands"]
    assert m.after("gather", "gather", *second).to_move == 1


PAD = {
    "shows_1": ["y3-belfry", "y3-mint"],
    "shows_2": ["y3-mint", "r3-henry"],
    "shows_3": ["", ""],
    "printed": [6, 5],
    "ramparts": [2, 3],
    "deniers": [30, 9],
    "yellow_cards": [3, 1],
    "white_cards": [2, 2],
    "red_cards": [2, 2],
}


def test_x10_on_the_pad_which_asks_only_for_what_it_needs():
    game = position().game
    filled = tally(game, entries=PAD)
    assert (filled.totals, filled.winners) == ([30, 20], [0])
    assert {fact.source for fact in filled.fields} == {"confirmed"}
    assert {fact.name for fact in filled.fields} == set(PAD)
    assert [fact.name for fact in tally(game).fields] == ["shows_1", "printed", "ramparts"]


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
