"""Past a limit comes a plain refusal, and nobody else is disturbed. Nothing is kept for ever."""

import json
import time

import pytest

import gamekit
from gamekit.core import GamekitError
from gamekit.server.rooms import house, store
from gamekit.views.room import limits
from tests.browser.driver import fetch
from tests.rooms.phones import Phone, friends, joined
from tests.rooms.test_friends import TWO, mover, shared


@pytest.fixture
def teacher(rooms):
    return Phone(rooms, "teach")


def test_a_wrong_code_says_so_and_guessing_is_stopped(rooms, teacher, monkeypatch):
    monkeypatch.setattr(house, "monotonic", lambda: 0)
    ana = joined(rooms, teacher.code, "Ana")
    status, page = fetch(f"{rooms.url}/join/11111")
    assert status == 404 and "No room has that code" in page
    assert fetch(f"{rooms.url}/join?code={teacher.code.lower()}+")[0] == 200
    for _ in range(limits.WRONG_CODES_A_MINUTE - 1):
        assert Phone(rooms, "join", code="11111").refused == house.NO_ROOM
    assert Phone(rooms, "join", code=teacher.code).refused == house.TOO_MANY_TRIES
    assert fetch(f"{rooms.url}/join/11111")[0] == 200  # which tells a guesser nothing
    assert "You are in" in ana.again().text
    monkeypatch.setattr(house, "monotonic", lambda: 60)
    assert "You are in" in joined(rooms, teacher.code, "Bo").text


def test_rooms_members_and_tabs_are_counted(rooms, teacher, monkeypatch):
    for name, limit in {"ROOMS_EACH": 2, "MEMBERS": 1, "TABS": 2}.items():
        monkeypatch.setattr(limits, name, limit)
    ana = joined(rooms, teacher.code, "Ana")
    assert "This room is full" in Phone(rooms, "join", code=teacher.code).text
    tabs = [ana.again(), ana.again()]
    ana.until(lambda phone: phone.refused)
    assert "newer tabs" in ana.refused and all("You are in" in tab.look().text for tab in tabs)
    assert teacher.again().code == teacher.code != Phone(rooms, "teach").code
    assert "You have 2 rooms open" in Phone(rooms, "teach").refused


def test_too_much_or_too_fast_is_left_out(rooms, teacher, monkeypatch):
    ana, bo = (joined(rooms, teacher.code, name) for name in ("Ana", "Bo"))
    ana.post("term", "x" * limits.MESSAGE)
    ana.listen()
    assert "at most 4,000 bytes" in ana.warning
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 5)
    for _ in range(12):
        ana.post("ping")
    while "too many taps" not in ana.warning:
        ana.listen()
    assert "You are in" in bo.look().text


@pytest.mark.parametrize("text", ["", "[]", "{", '{"number": 1e999}', '{"do": [], "number": 9}'])
def test_a_damaged_message_ends_only_its_own_line(rooms, teacher, text):
    ana = joined(rooms, teacher.code, "Ana")
    ana.socket.send(text)
    ana.until(lambda phone: phone.refused)
    assert "could not be read" in ana.refused and "You are in" in ana.connect().text


@pytest.mark.parametrize("offer", [{}, {"game": 7}, {"game": {"moves": []}}, []])
def test_a_damaged_position_is_refused(teacher, offer):
    teacher.send("begin", "ask", offer).until(lambda phone: phone.alert)
    assert "Room" in teacher.look().text


def test_a_damaged_invitation_leaves_no_room_behind(rooms):
    assert Phone(rooms, "invite", invitation={"seats": ["human"], "game": None}).refused
    assert rooms.call(rooms.house.kept.codes) == []


def test_deleting_a_room_leaves_no_name_on_the_disk(rooms, teacher, tmp_path):
    ana = joined(rooms, teacher.code, "Anastasia")
    assert b"Anastasia" in b"".join(file.read_bytes() for file in tmp_path.iterdir())
    teacher.press("Delete this room").press("Yes, delete it")
    assert ana.until(lambda phone: phone.refused).refused == house.CLOSED
    assert ana.connect().refused == house.NO_ROOM
    assert b"Anastasia" not in b"".join(file.read_bytes() for file in tmp_path.iterdir())


def test_an_idle_room_is_deleted_after_its_days(rooms, teacher, monkeypatch):
    teacher.close()
    while rooms.call(lambda: rooms.house.sockets):
        time.sleep(0.01)
    now = time.time()
    for days, codes in ((limits.IDLE_DAYS - 1, [teacher.code]), (limits.IDLE_DAYS + 1, [])):
        monkeypatch.setattr(store.time, "time", lambda days=days: now + days * store.A_DAY)
        rooms.call(rooms.house.delete_idle_rooms)
        assert rooms.call(rooms.house.kept.codes) == codes


def test_a_move_that_cannot_be_stored_is_not_shown(rooms, monkeypatch):
    def full(*_):
        raise GamekitError("The server cannot keep its rooms (database or disk is full).")

    phones = friends(rooms, gamekit.new("caylus"), TWO)
    first = mover(phones)
    with monkeypatch.context() as patch:
        patch.setattr(store.Store, "write", full)
        assert "disk is full" in first.move("pass").alert
        assert shared(rooms, first).history == [] and "pass" in first.moves()
    first.move("pass")
    kept = rooms.call(rooms.house.kept.read, first.code)
    assert kept["game:1:0"]["moves"] == ["pass"] and first.token not in json.dumps(kept)
