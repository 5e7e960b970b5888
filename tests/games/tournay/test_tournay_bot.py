"""The easy bot uses each kind of effect, and chooses well within it."""

import pytest

import gamekit

BEN = {"B3": "y1-quarry", "C3": "y2-market", "D3": "y2-port", "C4": "r1-barracks"}


@pytest.mark.parametrize(("district", "facts", "move"), [
    ("w1-bishopric", {}, "take w2"),
    ("w2-abbey", {}, "reveal 2"),
    ("y1-port", {}, "copy y2-market"),
    ("r2-fort", {"coins": [1, 3]}, "plunder 2"),
    ("r2-bastion", {"coins": [1, 0, 1]}, "preempt 2"),
    ("r1x-seigniory", {}, "levy yellow"),
    ("r2x-courthouse", {}, "fine richest"),
    ("r1x-catapult", {}, "damage C3"),
    ("w1-hospital w1-bishop", {"lying": {"red": 2}}, "wake all"),
    ("w1-hospital w1-monk y1-market", {}, "work D3"),
])  # fmt: skip
def test_it_works_the_building_and_takes_its_best_effect(district, facts, move):
    cards = dict(zip(("B3", "C3", "D3"), district.split(), strict=False))
    m = gamekit.position(
        "tournay",
        expansion="mixed",
        at="action",
        district={0: cards, 1: BEN},
        deniers=[0, 6],
        standing={"yellow": 1, "white": 2 if "monk" in district else 1, "red": 1},
        hand="y3-mint y3-six" if move[:4] not in ("take", "reve") else "",
        queue="e-brigands e-cassel e-drought",
        **facts,
    )
    bot = gamekit.bot("easy")
    while m.to_move == 0:
        m.play(bot.choose(m))
    assert m.history[0] == "work B3" and move in m.history
