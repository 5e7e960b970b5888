"""What a learner is warned of, and what a teacher can tap."""

import pytest

from gamekit.coach.edits import editable, edited
from tests.games.barletta.tables import duel, position, riding

CLOSE = {"ettore": "d5", "charles": "d7"}


def pieces(m, seat=0):
    return {piece.key: piece for panel in m.scene(seat) for piece in panel.pieces}


def test_classic_mistakes_that_are_legal_get_a_warning():
    declaring = position(2, at="declare", herald=1, hexes=CLOSE)
    winning = duel("black orange", "", wounds={"charles": 6}).after("pass")
    for m, move, rule in (
        (declaring, "intent d3", "declare.legal"),
        (declaring.after("intent d7"), "move", "move.card"),
        (riding(hexes={"charles": "d7"}), "play charge F-F", "move.interrupted"),
        (riding(blocks="d7"), "play charge F-F", "move.blocked"),
        (winning, "wounds 3", "fight.defeat"),
    ):
        assert m.warning(move).rule.id == f"barletta.{rule}"
    assert not declaring.after("intent c6").warning("move")


def test_the_winner_alone_is_shown_a_tile_for_each_split():
    m = duel("black", "yellow").after("pass")  # 5 against 2
    tiles = [piece.about for key, piece in pieces(m).items() if key.startswith("split:")]
    assert (len(tiles), tiles[1]) == (4, "1 wound and 2 ducats.")
    assert not any(key.startswith("split:") for key in pieces(m, 1))


def test_the_fight_sheet_shows_a_card_that_adds_initiative():
    m = duel("", "", hand="quick-wrist").after("tactic quick-wrist")
    assert "Quick Wrist: initiative + 3" in pieces(m)["fight"].about


@pytest.mark.parametrize(
    ("moves", "phase"),
    [
        ([], "declare"),
        (["intent e6", "feint", "intent e6", "feint"], "move"),
        (["intent e6", "feint"] * 2 + ["call ettore", "end", "call charles", "end"], "fight"),
    ],
)
def test_a_knight_can_be_turned_in_the_middle_of_a_round(moves, phase):
    m = position(2, hexes=CLOSE).after(*["draw style"] * 4, *moves)
    start, kept = editable(m)
    assert (start.facts["at"], kept) == (phase, m.moves)
    assert edited(start, pieces(m)["facing:ettore"].fact, "NE").fact("facing")["ettore"] == "NE"


def test_a_teacher_can_choose_the_next_card():
    m = position(2)
    m = edited(editable(m)[0], (*pieces(m)["deck:style"].fact, 0), "gallop")
    assert m.after("draw style").fact("hand") == ["gallop"]


def test_a_bidder_sees_their_own_value_so_far_but_not_the_enemy_s():
    m = position(2, at="fight", hexes=CLOSE, herald=0, powers="off")
    m = m.after("attacker ettore", "attack charles", "bid black", "bid white")  # 5 + 1
    assert "Fight value: 6 and 0 + ?" in pieces(m)["fight"].about
    assert "Fight value: 0 + ? and 0" in pieces(m, 1)["fight"].about
