"""The worked examples. The fight's numbers are those of the source's own fight."""

import pytest

from gamekit.core.pads import tally
from gamekit.games import find
from tests.games.barletta.tables import (
    ETTORE,
    JACQUES,
    bid,
    cubes,
    knight,
    numbers,
    position,
    refusal,
    riding,
    where,
)

MELEE = {
    "at": "fight",
    "hexes": {"ettore": "d5", "fanfulla": "c8", "jacques": "c6", "charles": "d7"},
    "facing": {"ettore": "E", "fanfulla": "W", "jacques": "NW", "charles": "NE"},
    "fight": {"ettore": 2},
    "initiative": {"ettore": 2, "jacques": 1},
    "armour": {"jacques": 3},
    "played": {"ettore": "charge", "jacques": "gallop"},
}


def test_1_the_card_must_match_the_intent():
    m = riding("charge oblique")
    assert refusal(m, "play oblique") == "move.card"
    m.play("play charge F-F")
    assert where(m, "ettore") == ("d7", "E") and numbers(m, "move.complete") == [2]
    assert [where(m.after(f"turn {way}"), "ettore")[1] for way in ("left", "right")] == ["NE", "SE"]
    assert refusal(m.after("turn left"), "turn left") == "move.complete"


@pytest.mark.parametrize(
    ("facts", "end", "completed", "may_turn"),
    [
        ({"hexes": {"fanfulla": "d7"}}, "d5", False, True),
        ({"hexes": {"charles": "d7"}}, "d5", False, True),
        ({"hexes": {"fanfulla": "d5"}}, "d7", True, True),
        ({"hexes": {"charles": "d5"}}, "d3", False, True),
        ({"blocks": "d7"}, "d7", False, False),
    ],
)
def test_2_an_interrupted_charge(facts, end, completed, may_turn):
    m = riding(**facts).after("play charge F-F")
    assert where(m, "ettore") == (end, "E") and m.fact("hand") == []
    assert knight(m, "ettore").completed == completed
    assert (m.why_not("turn left") is None) == may_turn


def test_3_eligibility():
    hexes = {"ettore": "b3", "charles": "b5", "fanfulla": "f9", "jacques": "f11"}
    m = position(at="fight", hexes=hexes, facing={"jacques": "E"}, tokens="fanfulla")
    assert m.legal_actions() == ["attacker ettore", "attacker charles"]
    assert refusal(m, "attacker fanfulla") == refusal(m, "attacker jacques") == "fight.eligible"


def test_4_support():
    m = position(**MELEE)
    assert m.legal_actions() == ["attacker ettore", "attacker charles", "attacker fanfulla"]
    m.play("attacker ettore")
    assert m.legal_actions() == ["attack charles", "attack jacques"]
    m.play("attack jacques")
    assert m.state.fight.supporters == ("fanfulla",) and numbers(m, "fight.position") == [3]
    tired = position(**MELEE, tokens="fanfulla").after("attacker ettore", "attack jacques")
    assert not tired.fired("fight.support")


def test_5_that_fight():
    m = position(**MELEE).after("attacker ettore", "attack jacques")
    m = m.after(*bid("black orange yellow white"), *bid("yellow yellow yellow white"), "pass")
    assert numbers(m, "fight.value") == [24, 10]
    assert [numbers(m, f"fight.{r}") for r in ("damage", "dodge", "armour")] == [[14], [7], [4]]
    assert knight(m, "jacques").protection == 2
    m.play("wounds 3")
    assert (knight(m, "jacques").life, m.fact("pools")["France"], m.fact("marker")) == (7, 23, 2)
    initiative = m.fired("fight.initiative")[0].values
    assert (initiative[3], initiative[6]) == (8, 6)
    kept = m.after("keep", "pay white", "pay white", "pay white", "keep", "pay white")
    assert (cubes(kept, ETTORE), cubes(kept, JACQUES)) == ([1, 2, 3, 1], [1, 2, 3, 3])
    m = m.after("downgrade", "downgrade")
    assert (cubes(m, ETTORE), cubes(m, JACQUES)) == ([0, 3, 3, 4], [1, 2, 0, 7])
    assert m.fact("tokens") == ["ettore", "fanfulla", "jacques"]
    assert m.legal_actions() == ["attacker charles"]
    m = m.after("attacker charles", "attack fanfulla")
    assert numbers(m, "fight.position") == [3, 0] and m.state.fight.supporters == ()


def test_5_on_the_fight_pad():
    entries = {
        "black": [1, 0], "orange": [1, 0], "yellow": [1, 3], "white": [1, 1], "zone": "flank",
        "upgrades": [2, 0], "style": [2, 3], "supporters": [1, 0], "armour": [0, 3],
        "speed": [2, 1],
    }  # fmt: skip
    filled = tally(find("barletta"), "fight", entries=entries)
    assert filled.totals == [24, 10] and filled.winners == [0]
    assert "with 4 damage" in filled.result.text
    assert any(line.text.endswith("Attacker's side gains 2.") for line in filled.lines)
    too_many = tally(find("barletta"), "fight", entries={"black": 2, "white": 3})
    assert too_many.result.rule.id == "barletta.fight.bid"


def test_6_the_flag():
    hexes = {"ettore": "d13", "charles": "b5", "jacques": "f5"}
    m = riding("", "e14", hexes).after("play base FR")
    assert m.fact("pools") == {"Italy": 24, "France": 18} and m.fact("tokens") == ["ettore"]
    m.play("end")
    assert m.to_move == 0 and refusal(m, "flag c0") == "cleanup.flags"
    assert {str(a)[5] for a in m.legal_actions()} == {"a", "g"}
    m.play("flag a4")
    assert m.to_move == 1 and {str(a)[5] for a in m.legal_actions()} == {"g"}


def test_7_the_toll():
    m = position(at="herald", round=2, marker=7)
    assert m.fact("pools") == {"Italy": 24, "France": 20} and m.fact("marker") == 0
    assert m.fact("herald") in (0, 2)


def test_8_the_final_count():
    wounds = {"ettore": 4, "fanfulla": 7, "charles": 2, "jacques": 3}
    facts = {"at": "end", "round": 6, "wounds": wounds, "pools": {"Italy": 10, "France": 2}}
    m = position(**facts)
    assert m.scores() == [19, 17, 19, 17] and m.winners == [0, 2]
    facts["pools"]["Italy"] = 24
    m = position(**facts, hexes={"fanfulla": "out"})
    assert m.scores()[:2] == [30, 17] and m.winners == [1, 3]
    assert m.result.rule.id == "barletta.end.knights"


@pytest.mark.parametrize(
    ("standing", "pool", "winners", "rule"),
    [
        ([2, 2], [10, 2], [0], "end.survival"),
        ([2, 2], [10, 4], [], "end.survival"),
        ([1, 2], [24, 2], [1], "end.knights"),
        ([2, 1], [0, 2], [1], "end.instant"),
        ([1, 0], [1, 9], [0], "end.instant"),
    ],
)
def test_8_on_the_final_pad(standing, pool, winners, rule):
    entries = {"standing": standing, "health": [9, 15], "pool": pool}
    filled = tally(find("barletta"), entries=entries)
    assert (filled.winners, filled.result.rule.id) == (winners, f"barletta.{rule}")
