"""What Venice's picture must show, with our tables and with an owner's."""

import re
from itertools import combinations, pairwise
from math import dist

import pytest

import gamekit
from gamekit.scene import Text
from gamekit.scene.shapes import middle
from tests.support import playing

SITES = [*map(str, range(1, 13)), "square", "major", "palace", "workshop", "arsenal"]


def panel(m, name, wide=True):
    (found,) = m.scene(m.to_move, [name], wide)
    return found


def texts(shapes):
    return [shape.text for shape in shapes if isinstance(shape, Text)]


@pytest.mark.parametrize("wide", [True, False])
def test_the_first_question_shows_its_three_missions_before_anything_else(wide):
    m = gamekit.new("venice", 3, 1)
    drawn = m.state.players[m.to_move].drawn
    first = panel(m, "hand", wide).pieces[:3]
    assert [piece.key for piece in first] == [f"mission:{card}" for card in drawn]
    for piece, card in zip(first, drawn, strict=True):
        assert f"To {m.state.place(m.state.mission(card).to).the}" in texts(piece.face)


def test_the_canals_that_may_be_taken_first_say_free():
    m = next(m for m in playing("venice", 3, 1, "easy") if "first canal is free" in m.prompt)
    ways = [action for action in m.legal_actions() if str(action).startswith("sail")]
    assert texts(panel(m, "canals").shapes).count("free") == len(ways) >= 2


@pytest.mark.parametrize("wide", [True, False])
def test_every_canal_of_an_owners_map_has_a_price_of_its_own_to_tap(wide):
    pairs = [*pairwise(SITES), ("1", "12"), ("2", "12"), ("1", "5"), ("3", "9")]
    rows = [f"c{at},{one},{other},1,stand-in" for at, (one, other) in enumerate(pairs, 1)]
    table = "\n".join(["id,one_end,other_end,price,source", *rows])
    m = gamekit.new("venice", 2, 1, components={"canals.csv": table.encode()})
    board = panel(m, "canals", wide)
    prices = [middle(piece.area) for piece in board.pieces if piece.key.startswith("canal:")]
    assert len(prices) == len(pairs)
    assert all(11 <= x <= board.width - 11 and 0 < y < board.height for x, y in prices)
    assert all(dist(one, other) >= 22 for one, other in combinations(prices, 2))


def test_no_picture_shows_a_missions_code():
    for m in playing("venice", 2, 1, "easy"):
        for one in m.scene(m.to_move, None, True) if m.moves % 10 == 0 else ():
            words = " ".join([one.text(), *texts(one.shapes)])
            assert not re.search(r"\b[Mm]\d+\b", words)
