"""What a player reads at a Barletta table."""

import re

import gamekit
from gamekit.scene import Poly, Text
from tests.courses import sentences, taught_screens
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


def test_the_field_panel_has_the_names_that_positions_use():
    assert "d7" in written_on(gamekit.position("barletta").scene(0, ["field"]))


def test_a_hex_is_counted_from_the_top_left():
    field = gamekit.position("barletta").state.parts.field
    assert field.in_words("a0") == "hex 1 of row 1"
    assert field.in_words("d7") == "hex 4 of row 4"


def test_a_teams_health_is_called_so():
    m = gamekit.position("barletta", players=4)
    assert m.game.look.standing(m.state, 0).scores[0].name == "team health"
    assert "Foe · team health 20" in written_on(m.scene(0))


def test_no_lesson_has_the_name_of_a_hex():
    read = []
    for screen in taught_screens("barletta"):
        read.append(screen.prose)
        for view in screen.views:
            read += sentences(view)
            assert "field" not in (getattr(view, "focus", None) or ())
    read += written_on(gamekit.position("barletta").scene(0, ["arena"]))
    assert [text for text in read if HEX_NAME.search(text)] == []


def test_with_powers_off_nothing_speaks_of_a_power():
    m = gamekit.new("barletta", seed=1, powers="off")
    panels = m.scene(0)
    m = m.after("knight ettore", "knight charles")
    fight = gamekit.position(
        "barletta",
        powers="off",
        at="fight",
        hexes={"ettore": "d5", "charles": "d7"},
        hand="mighty-blow",
    )
    fight = fight.after("attacker ettore", "attack charles", "bid done", "bid done")
    fight = fight.after("tactic mighty-blow", "pass")
    panels = [*panels, *m.scene(0), *fight.scene(0)]
    read = [event.text for event in (*m.events, *fight.events)] + written_on(panels)
    read += [piece.about for panel in panels for piece in panel.pieces]
    assert "Ettore's fight value is 0 for cubes + 3 for tactics = 3." in read
    assert [text for text in read if "power" in text.lower()] == []


def test_the_two_sides_front_arcs_differ_in_line_as_well_as_colour():
    (arena,) = gamekit.position("barletta").scene(0, ["arena"])
    lines = [shape for shape in arena.shapes if isinstance(shape, Poly) and not shape.fill]
    assert sorted(line.dashed for line in lines) == [False] * 3 + [True] * 3
