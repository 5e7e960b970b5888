import json
import socket

import pytest

import gamekit
from gamekit.cli.folders import copy_pages, gather
from gamekit.cli.serve import addresses
from gamekit.views.notebooks import NOTEBOOKS, notebook
from gamekit.widgets.preview import preview
from tests.support import GAMES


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


def test_the_room_is_told_an_address_that_is_not_loopback(monkeypatch):
    card = [
        type("Card", (), {"family": socket.AF_INET, "address": a})
        for a in ("192.0.2.7", "127.0.0.1")
    ]
    monkeypatch.setattr("psutil.net_if_addrs", lambda: {"eth": card})
    assert addresses("0.0.0.0", 80) == ["http://127.0.0.1:80/", "http://192.0.2.7:80/"]


def test_ask_prints_the_rule_or_says_that_there_is_none(run):
    assert "tuscany.draw.reshuffle" in run("ask", "tuscany", "the draw pile is used up, now what?")
    assert "No rule answers" in run("ask", "tuscany", "best pizza in Naples")


@pytest.mark.parametrize("game", GAMES)
def test_a_handout_is_one_file_that_asks_for_nothing(run, tmp_path, game):
    run("handout", game, "-o", "aid.html", "--players", 4)
    page = (tmp_path / "aid.html").read_text("utf-8")
    assert "4 players" in page and "<svg" in page and " src=" not in page and "<link" not in page


def test_check_says_which_exercise_cannot_be_solved(run, tmp_path):
    code = "import gamekit\nfrom gamekit.widgets import Exercise\n"
    code += "Exercise('Win now.', gamekit.position('tuscany'), lambda m: m.winners, ['draw'])"
    (tmp_path / "mine.ipynb").write_text(json.dumps(notebook("Mine", [code])))
    assert "“Win now.” cannot be solved" in run("check", ".", fails=True)


def test_the_copy_for_jupyterlab_keeps_edits(tmp_path):
    (tmp_path / "index.ipynb").write_text("mine")
    copy_pages(NOTEBOOKS, tmp_path, overwrite=False)
    assert (tmp_path / "index.ipynb").read_text() == "mine" and (tmp_path / "play.ipynb").exists()


def test_a_title_stays_text(tmp_path, monkeypatch):
    monkeypatch.setenv("QUERY_STRING", "")
    gather(None, tmp_path, "<b>Ann's *club*")
    assert "<h1>&lt;b&gt;Ann's *club*</h1>" in preview(tmp_path, "index.ipynb")
