"""Random play seldom fights, so the easy bot's games must reach the rest of the rules."""

from functools import cache

import pytest

import gamekit
from gamekit.games import find
from tests.games.barletta.tables import position
from tests.support import finished, playing

MOST_GAMES = 400
game = cache(finished)


def games(players, **options):
    return (game("barletta", players, seed, **options) for seed in range(MOST_GAMES))


def test_easy_games_reach_every_rule_of_moving_and_fighting():
    chapters = ("barletta.fight.", "barletta.move.", "barletta.herald.", "barletta.cleanup.")
    missing = {rule for rule in gamekit.rules("barletta") if rule.startswith(chapters)}
    for m in games(4, knights=3):
        missing -= {event.rule.id for event in m.events}
        if not missing:
            break
    assert not missing


@pytest.mark.parametrize(
    ("players", "options", "rule", "words"),
    [
        (2, {}, "end.instant", "no knight left"),
        (4, {"knights": 3}, "end.instant", "an empty pool"),
        (4, {"knights": 3}, "end.knights", "more knights"),
        (2, {}, "end.survival", "wins on survival"),
        (2, {}, "end.survival", "a draw"),
        (4, {"mode": "semi-coop"}, "mode.semi-coop", "wins alone"),
        (4, {"mode": "semi-coop"}, "mode.semi-coop", "share the win"),
        (2, {"mode": "individual"}, "mode.individual", "last knight standing"),
        (2, {"mode": "individual"}, "mode.individual", "most money"),
        (2, {"mode": "individual"}, "mode.individual", "share the win"),
    ],
)
def test_easy_games_reach_every_ending(players, options, rule, words):
    results = (m.result for m in games(players, **options))
    assert any(r.rule.id == f"barletta.{rule}" and words in r.text for r in results)


@pytest.mark.parametrize("mode", ["teams", "semi-coop"])
def test_teammates_are_judged_alike(mode):
    judge = find("barletta").judge
    for m in playing("barletta", 4, 2, mode=mode):
        values = [judge(m.state, seat) for seat in range(4)]
        assert values[:2] == values[2:]
    assert values[m.winners[0]] > values[m.winners[0] - 1]


def test_the_judge_prefers_health_ducats_and_the_enemys_back():
    def lead(**facts):
        s, judge = position(2, **facts).state, find("barletta").judge
        return judge(s, 0) - judge(s, 1)

    assert lead(wounds={"charles": 3}) > lead() > lead(pools={"Italy": 9})
    close = {"ettore": "d5", "charles": "d7"}
    assert lead(hexes=close, facing={"charles": "E"}) > lead(hexes=close)
