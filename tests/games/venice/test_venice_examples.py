"""Venice's worked examples, on the teaching layout. Red is seat 0, then Blue, Green and Yellow."""

from functools import partial

import gamekit
from gamekit.core.pads import tally
from gamekit.games import find

position = partial(gamekit.position, "venice", players=3, hand=[])
arrival = partial(position, at="arrival")
RED, BLUE, GREEN = range(3)


def cubes(silver, cloth, ceramic):
    return {"silver": silver, "cloth": cloth, "ceramic": ceramic}


def facts(m, *names, seat=RED):
    return [m.fact(name, seat) for name in names]


def test_1_a_route():
    m = position(
        at="move",
        gondolas={RED: "silversmith", BLUE: "weaver"},
        scrolls=[0, 1],
        assistants={RED: {"weaver": 2}, BLUE: {"mint": 2}, GREEN: {"mint": 1}},
    ).after(
        "sail weaver", "pass", "meet scroll", "use all", "sail mint", "dock", "advance", "use 1"
    )
    assert facts(m, "coins", "cargo", "intrigue") == [4, cubes(1, 2, 0), 1]
    assert facts(m, "scrolls", "intrigue", seat=BLUE) == [0, 0]
    assert [m.fact("assistants", seat)["mint"] for seat in range(3)] == [1, 3, 2]


def test_2_a_queue():
    m = arrival(gondolas=dict.fromkeys(range(3), "mint")).after("dock")
    assert m.scores() == [0, 2, 1]
    assert [m.fact("intrigue", seat) for seat in range(3)] == [0, 0, 0]


def test_3_a_mission():
    at_the_mint = partial(arrival, gondolas="mint", hand="m7", completed="m1 m2", coins=0)
    m = at_the_mint(cargo=cubes(2, 1, 0)).after("dock", "deliver m7")
    assert facts(m, "points", "coins") == [8, 4]
    short = partial(at_the_mint, cargo=cubes(1, 1, 0), assistants={"mint": 1})
    assert short().after("dock").legal_actions() == ["skip"]
    assert short(da_vinci=RED).after("dock", "deliver m7 less silver").fact("points") == 8


def test_4_the_council():
    m = arrival(players=4, gondolas="major", intrigue=[3, 1, 3, 0]).after("dock", "use")
    assert m.fact("council") == 3


def test_5_setup():
    m = gamekit.new("venice", 4, 1)
    while not m.turns:
        m.play(m.legal_actions()[0])
    assert [len(m.fact(pile)) for pile in ("deck", "admiralty", "unused")] == [6, 4, 8]
    assert m.state.spare_contraptions == 8
    assert [m.fact("coins", seat) for seat in m.state.clockwise(m.to_move)] == [6, 8, 8, 8]


def test_6_a_flight():
    m = position(at="move", gondolas="market", coins=3, intrigue=2, council=4, contraptions=1)
    m = m.after("fly", "land arsenal", "pass", "quick", "sail church")
    assert facts(m, "coins", "intrigue", "council", "contraptions", "admiral") == [1, 1, 5, 0, None]


def test_7_the_workshop():
    m = arrival(
        gondolas="workshop",
        cargo=cubes(0, 2, 0),
        da_vinci=BLUE,
        assistants={RED: {"mint": 1, "kiln": 3}, BLUE: {"mint": 2}},
    ).after("dock", "quick", "visit", "train mint", "train kiln")
    assert facts(m, "cargo", "contraptions", "da_vinci") == [cubes(0, 1, 0), 1, RED]
    assert facts(m, "assistants", "coins", "points") == [{"mint": 2, "kiln": 4}, 6, 0]
    assert m.fact("assistants", BLUE) == {"mint": 3}


def test_8_the_arsenal():
    m = arrival(
        gondolas="arsenal",
        admiralty="m14",
        cargo=cubes(1, 2, 1),
        coins=0,
        completed="m1",
        intrigue=2,
        admiral=BLUE,
        aboard=True,
    ).after("dock", "visit", "deliver m14", "pile")
    assert facts(m, "points", "coins", "admiral", "aboard") == [12, 7, RED, False]
    assert m.fired("admiral.taken", BLUE) and m.fact("pilot", BLUE) == 1
    assert facts(m.after("quick"), "coins", "council", "intrigue") == [6, 1, 1]


def test_9_the_admiral():
    m = position(
        at="move",
        gondolas={RED: "kiln", GREEN: "weaver"},
        admiral=RED,
        aboard=True,
        bridges={"kiln-weaver": BLUE},
    ).after("sail weaver", "pass")
    assert facts(m, "intrigue", "scrolls") == [1, 1]
    assert facts(m, "intrigue", "scrolls", seat=GREEN) == [0, 1]


def test_10_the_end():
    m = arrival(gondolas="palace", round=9, deck="m5", deck_size=1, admiralty_size=1)
    assert m.after("dock", "use", "keep m5").fact("last_round") == 0
    m = arrival(
        mover=BLUE,
        gondolas={BLUE: "arsenal"},
        cargo={BLUE: cubes(2, 1, 0)},
        round=11,
        deck_size=0,
        admiralty="m7",
        admiralty_size=1,
    ).after("dock", "visit", "deliver m7", "pile")
    turns = m.turns
    while not m.is_over:
        m.play(gamekit.bot("easy").choose(m))
    assert (m.round, m.turns - turns) == (13, 1 + 3 + 3)


def test_11_solo():
    m = position(
        players=1, at="end", admiral=RED, aboard=True, da_vinci=RED, contraptions=2, doge_deck=[13]
    )
    assert facts(m, "doge_points", "admiral", "da_vinci", "aboard") == [8, None, None, False]
    assert facts(m, "pilot", "contraptions") == [1, 2]


def test_12_scoring():
    m = position(
        at="scoring",
        points=[40, 45, 38],
        da_vinci=RED,
        admiral=BLUE,
        contraptions=[1, 0, 2],
        council=[12, 8, 3],
        coins=[7, 3, 11],
        intrigue=[5, 4, 2],
        scrolls=[1, 0, 2],
        assistants={
            RED: {"ten": 4, "court": 4, "senate": 3, "mint": 2},
            BLUE: {"mint": 3, "kiln": 4},
            GREEN: {"market": 3, "weaver": 3, "church": 4, "library": 4},
        },
    )
    assert m.scores() == [65, 56, 48]
    assert [m.fact("intrigue", seat) for seat in range(3)] == [4, 3, 0]
    assert (m.state.arrested, m.winners) == ((RED,), [BLUE])


def test_12_on_the_score_pad():
    entries = {
        "points": [40, 45, 38],
        "intrigue": [5, 4, 2],
        "da_vinci": RED,
        "admiral": BLUE,
        "contraptions": [1, 0, 2],
        "base": [10 + 9 + 2, 6 + 4 + 1, 3 + 0 + 3],
        "removed": [1, 0, 2],
    }
    filled = tally(find("venice"), None, 3, entries)
    assert (filled.totals, filled.winners) == ([65, 56, 48], [BLUE])
    # Without the Admiral, Blue ties with Red for the most intrigue.
    assert tally(find("venice"), None, 3, entries | {"admiral": None}).winners == [GREEN]
