"""All that a socket receives is the same, whatever lies in the places that it cannot see."""

import secrets

import pytest

import gamekit
from gamekit.coach.bots import Easy
from gamekit.core.chance import Dice
from gamekit.core.events import as_seen
from gamekit.scene.shapes import middle
from gamekit.views.room.watching import NOBODY
from tests.rooms.phones import Phone, friends, joined
from tests.rooms.test_class import desk_offer
from tests.rooms.test_friends import TWO, shared
from tests.support import LONG, REAL_GAMES, finished


@pytest.fixture(autouse=True)
def _same_stamps(monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 7)


def put(rooms, game, match):
    rooms.call(vars(game).update, {"match": match, "history": match.history, "early": {}})


def redealt(match, seat):
    """With another seed too, and with none of the events' secrets."""
    twin = match.copy()
    twin.state = match.game.guessed(match.state, seat, Dice("test", 1))
    twin.state.events = [as_seen(raw, seat, match.names) for raw in match.state.events]
    twin._legal = None
    return twin


def moments(game):
    whole = finished(game)
    for share in (0.02, 0.3, 0.7, 0.97) if LONG else (0.02, 0.6):
        match = whole.at(int(whole.moves * share))
        while len(match.legal_actions()) == 1:
            match.play(match.legal_actions()[0])
        if not match.is_over:
            yield match


def look_at_everything(phone, match, seat):
    """Open each tab, and ask about every few pieces."""
    tab = phone.again()
    for name in [found["data-key"] for found in tab.soup.select("[data-do=tab]")]:
        tab.send("tab", name)
    for panel in match.scene(seat):
        for piece in panel.pieces[:: 3 if LONG else 40]:
            tab.send("hover", panel.name, *middle(piece.area))
    tab.send("earlier").send("save").close()
    return tab.heard


@pytest.mark.parametrize("game", REAL_GAMES)
def test_a_seats_socket_does_not_change_when_what_it_cannot_see_is_redealt(rooms, game):
    phones = friends(rooms, gamekit.new(game), TWO)
    table = shared(rooms, phones[0])
    for match in moments(game):
        for seat, phone in enumerate(phones):
            twin = redealt(match, seat)
            assert twin.state != match.state
            put(rooms, table, match)
            heard = look_at_everything(phone, match, seat)
            put(rooms, table, twin)
            assert look_at_everything(phone, match, seat) == heard and len(heard) > 5


def test_a_rivals_secret_bid_shows_neither_in_what_is_sent_nor_in_how_often(rooms):
    match = gamekit.new("barletta", seed=2)
    while not str(match.legal_actions()[0]).startswith("bid"):
        match.play(Easy(match.moves).choose(match))
    phones = friends(rooms, match, TWO)
    table = shared(rooms, phones[0])
    heard = []
    for cubes in (0, 3):
        put(rooms, table, match)
        bidder = phones[match.to_move].again()
        other = phones[1 - match.to_move].again()
        assert "bid done" in other.moves()  # both are asked at once
        for _ in range(cubes):
            bidder.move(next(move for move in bidder.moves() if move != "bid done"))
        bidder.move("bid done")
        heard.append(other.look().heard)
    assert heard[0] == heard[1]


@pytest.mark.parametrize("game", REAL_GAMES)
def test_a_spectator_sees_nobodys_secrets(rooms, game):
    teacher = Phone(rooms, "teach")
    learners = [joined(rooms, teacher.code, name) for name in ("Ana", "Bo")]
    teacher.until("2 of 2").send("begin", "play", desk_offer(game=game, players=2))
    teacher.until("Deal").press("Deal")
    table = shared(rooms, learners[0])
    for match in moments(game):
        heard = []
        for version in (match, redealt(match, NOBODY)):
            put(rooms, table, version)
            tab = teacher.again().send("pick", "0")
            tab.close()
            heard.append(tab.heard)
        assert heard[0] == heard[1] and "Table 1" in tab.texts(".gk-title")[0]
