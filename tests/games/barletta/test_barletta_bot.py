"""Random play seldom fights, so the easy bot's games must reach the rest of the rules."""

from functools import cache

import pytest

import gamekit
from gamekit.coach.search import standing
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


def test_the_search_measures_a_lead_over_the_enemy_and_not_over_the_teammate():
    s = position(4, pools={"France": 10}).state
    assert standing(find("barletta"), s, 0) == pytest.approx(24 - 10, abs=1)


def test_a_guess_expects_a_strong_bid_but_rules_none_out():
    m = position(2, at="fight", hexes={"ettore": "d5", "charles": "d7"})
    m = m.after("attacker ettore", "attack charles", "bid done")
    bids = [m.guess(1, seed).state.players[0].bid for seed in range(200)]
    assert 80 < bids.count(("black", "orange", "orange", "yellow")) < 150
    assert len(set(bids)) > 10
