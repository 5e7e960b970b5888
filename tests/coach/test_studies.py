"""Studies: their rows, however they are played, and what is said of them."""

import csv
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pandas
import polars
import pytest
from distributed import Client, LocalCluster

import gamekit
from gamekit.cli import main
from gamekit.coach.studies.estimates import mean, share
from gamekit.views import Bench
from tests.support import finished
from tests.views.using import do, made, text


@pytest.fixture(scope="module")
def study():
    return gamekit.simulate("caylus", games=12, players=3, bots=["easy", "random"], seed=5)


def test_rows_are_those_of_the_games_played_one_by_one(study):
    assert [(row["seed"], row["seat"]) for row in study.rows][:4] == [
        (5, 0),
        (5, 1),
        (5, 2),
        (6, 0),
    ]
    for seed in (5, 16):
        match = study.match(seed)
        rows = [row for row in study.rows if row["seed"] == seed]
        assert [row["score"] for row in rows] == match.scores()
        assert [row["seat"] for row in rows if row["won"]] == match.winners
        assert [row["bot"] for row in rows] == ["easy", "random", "easy"]
        first_order = gamekit.new("caylus", 3, seed).fact("order")
        assert [row["order"] for row in rows] == [first_order.index(seat) for seat in range(3)]
    assert sum(study.points_by_rule.values()) == sum(row["score"] for row in study.rows)
    assert study.fired["caylus.end.trigger"] == 12
    assert pandas.DataFrame(study.rows).shape == polars.DataFrame(study.rows).shape == (36, 9)


@pytest.mark.parametrize("game", ["tuscany", "tournay", "venice"])
def test_the_first_turn_order_goes_clockwise_from_the_start_player(game):
    for seed in range(6):
        match = finished(game, 4, seed)
        begun = next(at for at in range(match.moves) if not match.at(at).in_setup)
        assert match.first_order() == match.state.clockwise(match.at(begun).to_move)


def test_it_is_the_same_on_one_thread_and_on_a_dask_cluster(study):
    def again(executor):
        found = gamekit.simulate("caylus", 12, 3, ["easy", "random"], 5, executor=executor)
        return found.rows, list(found.fired.items()), found.points_by_rule, repr(found)

    wanted = (study.rows, list(study.fired.items()), study.points_by_rule, repr(study))
    with ThreadPoolExecutor(1) as executor:
        assert again(executor) == wanted
    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **local) as cluster, Client(cluster) as client:
        assert again(client.get_executor()) == wanted
        with pytest.raises(gamekit.GamekitError, match="get_executor"):
            again(client)


def test_intervals_are_the_textbooks():
    assert share(82, 200) == pytest.approx((0.41, 0.3441, 0.4793), abs=1e-4)
    assert mean([1, 2, 3, 4, 5]) == pytest.approx((3, 1.614, 4.386), abs=1e-3)


def test_a_team_wins_together_and_that_is_no_tie():
    rows = gamekit.simulate("barletta", 2, 4).rows
    assert sum(row["won"] for row in rows) == 4 and not any(row["tied"] for row in rows)


def test_it_shows_four_plots_and_says_what_it_describes(study):
    html = study._repr_html_()
    assert html.count("<img") == 4 and "95% interval" in html and "these bots, not people" in html


def test_two_studies_are_compared_seed_by_seed(study):
    same = study.compare(study)
    assert {(row["difference"], row["low"], row["high"]) for row in same.rows} == {(0, 0, 0)}
    better = gamekit.simulate("caylus", 12, 3, "easy", 5)
    (score,) = (row for row in study.compare(better).rows if row["measure"] == "Mean score")
    assert 0 < score["low"] < score["difference"] == pytest.approx(score["second"] - score["first"])
    assert study.compare(better)._repr_html_().count("<img") == 2
    with pytest.raises(gamekit.GamekitError, match="same game"):
        study.compare(gamekit.simulate("caylus", 2, 3))


@pytest.mark.parametrize(
    "wrong", [{"games": 0}, {"games": "9"}, {"bots": "clever"}, {"bots": []}, {"bribes": 2}]
)
def test_a_wrong_argument_is_named_before_any_game_is_played(wrong):
    with pytest.raises(gamekit.GamekitError):
        gamekit.simulate("caylus", **wrong)


def test_a_script_needs_no_guard_and_a_lesson_loads_no_plotting_library(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys, gamekit, gamekit.widgets\n"
        "assert not {'matplotlib', 'loky', 'tqdm'} & set(sys.modules)\n"
        "print(len(gamekit.simulate('regatta', 20).rows))"
    )
    assert subprocess.check_output([sys.executable, script], text=True) == "40\n"


def test_the_command_prints_the_same_and_writes_the_rows(study, tmp_path, capsys):
    file = tmp_path / "rows.csv"
    words = "simulate caylus --games 12 --players 3 --bots easy random --seed 5 --csv"
    assert main([*words.split(), str(file)]) == 0 and repr(study) in capsys.readouterr().out
    with file.open(newline="") as written:
        rows = list(csv.DictReader(written))
    assert rows == [{name: str(value) for name, value in row.items()} for row in study.rows]
    assert main([*words.split(), str(file)]) == 1


def test_a_bench_plays_the_same_games_has_a_cap_and_can_be_stopped(study):
    bench = made(Bench, 12)
    bench.set("caylus", 13)
    assert "12 games at most" in text(bench) and "disabled" in bench.html()
    bench.set("caylus", 12, 3, ["easy", "random"], 5)
    bench.receive({"do": "run"})
    while bench.played < 2:
        bench.work_on()
    assert "Stop" in text(bench) and "95% interval" in do(bench, "stop")
    assert 2 <= bench.played < 12 and bench.study.rows == study.rows[: 3 * bench.played]
