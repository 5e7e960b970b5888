import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import gamekit
from gamekit.coach.ask import answers, namesakes
from gamekit.games import find
from gamekit.views.notebooks import notebook
from tests.support import GAMES

REGATTA = Path(__file__).parents[1] / "toy" / "regatta"


def test_list_names_every_game_and_option(run):
    out = run("list")
    assert all(name in out for game in GAMES for name in (game, *gamekit.options(game)))


@pytest.mark.parametrize("game", GAMES)
def test_a_simulated_game_replays(run, game):
    told = run("simulate", game, "--seed", 3, "--save", "game.json")
    assert run("replay", "game.json") == told and gamekit.load("game.json").result.text in told
    assert "--force" in run("simulate", game, "--save", "game.json", fails=True)


def test_bad_input_gets_one_sentence(run, tmp_path):
    (tmp_path / "empty.json").touch()
    assert run("replay", "empty.json", fails=True) == "empty.json is empty.\n"
    assert "2, 3" in run("simulate", "tuscany", "--option", "draw_base=9", fails=True)
    assert "no game 'go'" in run("build", "-o", "site", "--games", "go", fails=True)
    assert "no folder" in run("serve", "missing", "--port", 0, fails=True)


def test_a_busy_port_says_what_to_do(run):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"--port {port + 1}" in run("serve", "--port", port, fails=True)


def test_ask_prints_the_rule_or_says_that_there_is_none(run):
    assert "tuscany.draw.reshuffle" in run("ask", "tuscany", "the draw pile is used up, now what?")
    assert "No rule answers" in run("ask", "tuscany", "best pizza in Naples")


@pytest.mark.parametrize("game", GAMES)
def test_a_handout_is_one_file_that_asks_for_nothing(run, tmp_path, game):
    run("handout", game, "-o", "aid.html", "--players", 4)
    page = (tmp_path / "aid.html").read_text("utf-8")
    assert "4 players" in page and "<svg" in page and " src=" not in page and "<link" not in page


def test_ask_hides_no_component_behind_a_symbol_of_its_name(run):
    question = "How many points for building the lawyer?"
    entries = namesakes(find("caylus"), answers(find("caylus"), question)[0].entry)
    said = run("ask", "caylus", question)
    assert len(entries) > 1 and all(f"{one.name}: {one.text}" in said for one in entries)


def write_exercise(goal):
    code = "import gamekit\nfrom gamekit.widgets import Exercise\n"
    code += "start = gamekit.position('tuscany')\n"
    code += f"Exercise('Go on.', start, lambda m: {goal}, ['draw'])"
    Path("mine.ipynb").write_text(json.dumps(notebook("Mine", [code])))


def test_check_says_which_exercise_cannot_be_solved(run):
    write_exercise("m.winners")
    assert "“Go on.” cannot be solved" in run("check", ".", fails=True)


def test_check_says_which_exercise_cannot_be_failed(run):
    write_exercise("m.moves > 0")
    assert "the exercise “Go on.” cannot be failed: every play" in run("check", "mine.ipynb")
    write_exercise("m.history == ['draw']")
    assert run("check", "mine.ipynb") == "mine.ipynb: ran, with 1 exercise\n"


def test_simulate_tells_ties_from_wins(run, monkeypatch):
    monkeypatch.setattr(gamekit.Match, "winners", [0, 1])
    *seats, ties = run("simulate", "caylus", "--games", 2).splitlines()[-3:]
    assert [line.partition(": ")[2] for line in seats] == ["0 wins in 2, and 2 shared"] * 2
    assert ties == "2 games ended in a tie."


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("__init__.py", "def (", "SyntaxError"),
        ("__init__.py", "", "GAME"),
        ("guide.toml", "title = ", "TOMLDecodeError"),
        ("rules.toml", "[", "TOMLDecodeError"),
    ],
)
def test_a_broken_outside_game_is_named_and_skipped(tmp_path, file, text, cause):
    def python(*words):
        env = os.environ | {"GAMEKIT_GAMES": str(tmp_path)}
        return subprocess.run([sys.executable, *words], env=env, capture_output=True, text=True)

    shutil.copytree(REGATTA, tmp_path / "dinghy")
    (tmp_path / "dinghy" / file).write_text(text)
    listed = python("-m", "gamekit", "list")
    first, *others = listed.stdout.splitlines()
    assert "dinghy is broken" in first and cause in first and listed.returncode == 0
    assert "Caylus" in str(others) and "dinghy" not in str(others)
    played = python("-m", "gamekit", "simulate", "dinghy")
    assert played.returncode == 1 and played.stderr.startswith("The game in")
    assert python("-c", "from gamekit.widgets import Home; Home()").returncode == 0


def test_a_name_that_no_file_can_have_gets_one_line(run):
    for command in (["check"], ["replay"], ["components", "caylus"]):
        assert run(*command, "x" * 300, fails=True).count("\n") == 1


def test_jsonschema_still_does_without_the_slow_parser_that_we_keep_from_it():
    code = "from gamekit.cli import main; main(['list']); import jsonschema, sys\n"
    code += "assert sys.modules['rfc3987_syntax'] is None and 'lark' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True, stdout=subprocess.DEVNULL)
