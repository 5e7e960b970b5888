"""Friends at one table, each on their own phone."""

import pytest

import gamekit
from gamekit.core import saved
from gamekit.games import find
from gamekit.views import Table
from tests.browser.driver import free_port, running
from tests.rooms.phones import Phone, friends, joined, unhurried_server
from tests.support import LONG, REAL_GAMES, finished
from tests.views.using import do, made

TWO = ["human", "phone"]


def shared(rooms, phone):
    return rooms.call(lambda: rooms.house.find(phone.code).activity.games[0])


def mover(phones):
    return next(phone for phone in phones if phone.look().moves())


def is_over(phone):
    return phone.frame["done"]


def play(phones, moves):
    """Each takes the last move on offer, which passes or stops where it can."""
    for turn in range(moves):
        ready = [phone for phone in phones if phone.send("ping").moves()]
        if all(map(is_over, phones)):
            return
        for phone in ready[:1]:
            offered = phone.moves()
            phone.move(offered[-1] if turn % 3 else offered[turn * 7 % len(offered)])


def test_a_table_offers_a_seat_on_their_own_phone(monkeypatch):
    table = made(Table, "caylus", seed=1)
    assert "gamekit serve --ip" in do(table, "seat", "1", "phone")
    assert "gamekit serve --ip" in do(table, "new", fault=True) and table.seats[1] == "easy"
    monkeypatch.setenv("GAMEKIT_ROOMS_URL", "/")
    do(table, "new")
    assert table._orders["invite"]["seats"] == TWO


def test_friends_gather_by_one_link_and_the_tab_says_whose_turn_it_is(rooms):
    match = gamekit.new("caylus", 3, seed=5)
    invitation = {"game": saved.to_data(match), "seats": ["easy", "human", "phone"]}
    ana = Phone(rooms, "invite", invitation=invitation).enter("Your name", "Ana")
    assert f"/join/{ana.code}" in ana.text and "Red Ana Green not yet here" in ana.text
    bo = joined(rooms, ana.code, "Bo")
    assert "Every seat at this table is taken" in Phone(rooms, "join", code=ana.code).text
    assert shared(rooms, ana).match.start.seed != 5  # which the browser knew
    first = mover([ana, bo])
    other = bo if first is ana else ana
    assert first.title == "● Your turn · Caylus" and other.title == "Caylus"
    assert "Waiting for" in other.text and "once the game is over" in other.send("save").alert


def test_a_move_that_is_sent_twice_or_from_two_tabs_is_played_once(rooms):
    phones = friends(rooms, gamekit.new("caylus"), TWO)
    first = mover(phones)
    tab = first.again()
    message = first.post("move", "place 4")
    first.socket.send(message)
    first.settle()
    tab.send("move", "pass")  # on the picture from before
    mover(phones).move("pass")
    first.connect().socket.send(message.replace('"number": ', '"number": 9'))
    first.look()
    assert shared(rooms, first).history == ["place 4", "pass"]


def test_secret_choices_are_made_at_the_same_time(rooms):
    ana, bo = friends(rooms, gamekit.new("tuscany"), TWO)
    for _ in range(4):
        bo.move()
    assert "Waiting for Ana (Blue)" in bo.text and shared(rooms, ana).history == []
    assert bo.press("Undo").moves()[0].startswith("castle")
    bo.move()
    for _ in range(4):
        ana.move()
    assert shared(rooms, ana).match.fired("setup.first")


def test_undo_asks_those_whom_it_affects(rooms):
    phones = friends(rooms, gamekit.new("caylus"), TWO)
    first = mover(phones).move("place 4")
    assert "place 4" in first.press("Undo").moves()  # nobody else has moved
    first.move("place 4")
    second = mover(phones).move("place 2")
    first.look().press("Undo").until("Asking")
    second.until("asks to take back").press("No")
    first.until("They would rather play on.").press("Undo")
    assert shared(rooms, first).history == ["place 4", "place 2"]
    second.until("asks to take back").press("Allow it")
    first.until(lambda phone: "place 4" in phone.moves())
    assert shared(rooms, first).history == []


def test_a_bot_stands_in_for_someone_who_left_and_hands_the_seat_back(rooms):
    ana, bo = friends(rooms, gamekit.new("caylus"), TWO)
    assert "playing their own seat" in ana.send("stand_in", "1").alert
    bo.close()
    ana.until(lambda phone: phone.offers("Let the computer play for Bo"))
    ana.press("Let the computer play for Bo")
    for _ in range(3):
        ana.until(lambda phone: phone.moves()).move("pass" if "pass" in ana.moves() else None)
    assert shared(rooms, ana).match.moves > 4
    assert "The computer is playing for you." in bo.connect().text
    bo.press("Take my seat back")
    assert shared(rooms, ana).people == [0, 1]


def test_a_lost_seat_is_freed_for_the_same_friend_on_another_phone(rooms):
    ana, bo = friends(rooms, gamekit.new("caylus"), TWO)
    assert "Only whoever began" in bo.send("free", "0").alert
    bo.close()
    ana.until(lambda phone: phone.offers("Free the seat")).press("Free the seat")
    assert joined(rooms, ana.code, "Bo").soup.select(".gk-tabletop")


@pytest.mark.parametrize("game", REAL_GAMES)
def test_a_game_is_played_to_its_end_through_the_servers_being_killed(game, tmp_path):
    port = free_port()
    command = unhurried_server(port)
    with running(command, port, env={"GAMEKIT_DATA": str(tmp_path)}) as server:
        phones = friends(server, gamekit.new(game, short=not LONG), TWO)
        play(phones, 25)
        before = [(phone.look().texts(".gk-mine"), phone.moves()) for phone in phones]
        server.kill()
    with running(command, port, env={"GAMEKIT_DATA": str(tmp_path)}):
        for phone in phones:
            phone.connect()
        assert [(phone.look().texts(".gk-mine"), phone.moves()) for phone in phones] == before
        play(phones, 5_000)
        files = [phone.look().download("Download this game") for phone in phones]
        match = saved.loads(files[0], find)
        assert match.is_over and files[0] == files[1] and match.result.text in phones[1].text
        assert f"Review for {match.names[1]}" in phones[1].press("Review the game").text


def test_a_review_finds_a_players_slips(rooms):
    ana, _ = friends(rooms, gamekit.new("regatta"), TWO)
    game = shared(rooms, ana)
    rooms.call(game._advance, finished("regatta"))
    rooms.call(setattr, game, "epoch", 1)
    ana.until(lambda phone: phone.look().offers("Review the game")).press("Review the game")
    ana.until(lambda phone: "Going through" not in phone.text)
    assert "The decisions that cost most" in ana.text and not ana.offers("Try again from here")
