"""What a player reads at a Barletta table."""

import re

import gamekit
from gamekit.scene import Text
from tests.support import finished

HEX_NAME = re.compile(r"\b[a-g]\d\d?\b")


def written_on(panels):
    return [shape.text for panel in panels for shape in panel.shapes if isinstance(shape, Text)]


def test_no_sentence_button_or_board_of_a_table_has_the_name_of_a_hex():
    whole = finished("barletta", 4)
    read = [event.text for event in whole.events]
    for moves in range(0, whole.moves, 3):
        m = whole.at(moves)
        read += [m.prompt, *(m.label(move) for move in m.legal_actions())]
        read += written_on(m.scene(m.to_move, wide=moves % 2 == 0))
    assert [text for text in read if HEX_NAME.search(text)] == []


def test_a_lessons_field_has_the_names_that_its_tasks_use():
    assert "d7" in written_on(gamekit.position("barletta").scene(0, ["field"]))


def test_a_hex_is_counted_from_the_top_left():
    field = gamekit.position("barletta").state.parts.field
    assert field.in_words("a0") == "hex 1 of row 1"
    assert field.in_words("d7") == "hex 4 of row 4"


def test_a_teams_health_is_called_so():
    m = gamekit.position("barletta", players=4)
    assert m.game.look.standing(m.state, 0).scores[0].name == "team health"
    assert "Foe · team health 20" in written_on(m.scene(0))
