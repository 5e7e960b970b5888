import json
import shutil
import zlib
from base64 import urlsafe_b64encode

import pytest

import gamekit
from gamekit.core import links, saved
from gamekit.core.notes import Note
from gamekit.games import find
from tests.support import REAL_GAMES, finished


@pytest.fixture
def game(tmp_path):
    match = finished("tuscany").at(60)
    match.notes[tuple(match.history[:20])] = Note("Olé", ("a",), (("a", "b"),))
    match.branches.append((*match.history[:30], "draw"))
    match.save(tmp_path / "game.json")
    return match, tmp_path / "game.json"


def same(one, other):
    assert (one.history, one.notes, one.branches) == (other.history, other.notes, other.branches)
    assert one.view(None) == other.view(None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_that_an_editor_saved_again_opens_the_same(game, encoding):
    match, path = game
    text = json.dumps(json.loads(path.read_bytes()), indent=4, sort_keys=True, ensure_ascii=False)
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    same(gamekit.load(path), match)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b'{"format": "gamekit saved game", "moves": ["dr', "cut short"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not UTF-8 text"),
        ('{"notes": "Olé"}'.encode("cp1252"), "save it again as UTF-8"),
        (b"Dear all,", "not a file that gamekit saved"),
        (b'{"cells": []}', "not a saved game"),
        (b"[" * 500_000, "nested more than"),
        (b'{"a":' * 50 + b"1" + b"}" * 50, "nested more than"),
        (b" " * (saved.MAX_BYTES + 1), "larger than the limit of 2,000,000"),
        (b'{"format": "gamekit saved game", "version": 3}', "update gamekit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_in_one_sentence(tmp_path, data, cause):
    (tmp_path / "x.json").write_bytes(data)
    with pytest.raises(gamekit.GamekitError, match=cause) as error:
        gamekit.load(tmp_path / "x.json")
    assert "x.json" in str(error.value) and "\n" not in str(error.value)


@pytest.mark.parametrize("wrong", [None, True, -1, 1e400, "x", [], [[1]], {"a": {"b": None}}])
def test_any_wrong_entry_opens_or_is_refused_but_never_crashes(game, wrong):
    data, refused = json.loads(game[1].read_bytes()), set()
    for key in data:
        try:
            saved.from_data({**data, key: wrong}, find)
        except gamekit.GamekitError:
            refused.add(key)
    assert {"format", "version", "game", "players"} <= refused
    for fact in data["position"]["facts"]:
        position = {"facts": {**data["position"]["facts"], fact: wrong}, "moves": []}
        try:
            opened = saved.from_data({**data, "moves": ["?"] * 60, "position": position}, find)
        except gamekit.GamekitError as error:
            assert "no usable position" in str(error)
        else:
            assert opened.notice


def test_a_move_that_no_longer_replays_leaves_the_position_and_the_whole_list(game, tmp_path):
    match, path = game
    data = json.loads(path.read_bytes())
    data["moves"][25] = "take 9"
    path.write_text(json.dumps(data))
    opened = gamekit.load(path)
    assert "Move 26 ('take 9') no longer replays" in opened.notice
    assert (opened.history, opened.view(None)) == (data["moves"], match.view(None))
    opened.play(opened.legal_actions()[0])
    opened.save(path)
    same(gamekit.load(path), opened)


def test_a_small_file_cannot_unfold_into_a_huge_one(game):
    notes = [{"line": 0, "move": 40_000 + n, "rings": []} for n in range(1_000)]
    data = json.loads(game[1].read_bytes()) | {"moves": ["draw"] * 50_000, "notes": notes}
    with pytest.raises(gamekit.GamekitError, match="limit of 3,000,000 moves"):
        saved.from_data(data, find)


@pytest.mark.parametrize("name", REAL_GAMES)
def test_a_file_whose_tables_lack_rows_never_crashes(name):
    data, refused = saved.to_data(finished(name)), 0
    for table, rows in find(name).tables.items():
        for few in (rows[:1], rows[1:], rows[:-1]):
            try:
                assert saved.from_data(data | {"components": {table: few}}, find).svg(None)
            except gamekit.GamekitError:
                refused += 1
    assert refused


def test_a_failed_save_leaves_the_old_file(game, monkeypatch):
    match, path = game
    before = path.read_bytes()
    monkeypatch.setattr(shutil, "copymode", lambda *_: open(path.parent / "no" / "such"))  # noqa: SIM115
    with pytest.raises(gamekit.GamekitError, match="Cannot write"):
        match.at(3).save(path)
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("notes", "cause"),
    [
        ({(): Note("x" * saved.MAX_BYTES)}, "larger than the limit"),
        ({("draw",) * at: Note("x") for at in range(1_001)}, "limit of 1,000 notes"),
        ({(): Note(arrows=(("a", "b"),) * 100)}, "limit of 99 arrows"),
    ],
    ids=range(3),
)
def test_save_refuses_what_load_would_and_leaves_the_old_file(game, notes, cause):
    _, path = game
    before = path.read_bytes()
    match = gamekit.new("tuscany")
    match.branches = [("draw",) * 1_001]
    match.notes = notes
    with pytest.raises(gamekit.GamekitError, match=f"not saved.*{cause}"):
        match.save(path)
    assert path.read_bytes() == before


def test_a_file_carries_extra_entries_for_whoever_wrote_them(game):
    data = saved.dumps(game[0], seats=["person", "easy"]).encode()
    assert saved.parse(data)["seats"] == ["person", "easy"]
    same(saved.loads(data, find), game[0])
    with pytest.raises(gamekit.GamekitError, match="its own “moves” entry"):
        saved.dumps(game[0], moves=[])


def test_a_link_carries_a_game(game):
    same(links.unpack(links.pack(game[0]), find), game[0])


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("", "cut short"),
        ("é%%", "cut short"),
        ("A" * 3000, "longer than the limit"),
        (urlsafe_b64encode(zlib.compress(b" " * 10**6)).decode(), "unpacks to more"),
        (urlsafe_b64encode(zlib.compress(b"[" * 10**5)).decode(), "nested"),
    ],
    ids=range(5),
)
def test_a_bad_link_is_refused(fragment, cause):
    with pytest.raises(gamekit.GamekitError, match=cause):
        links.unpack(links.PREFIX + fragment, find)
