"""What is sent to ipycanvas. tests/browser compares the pixels."""

import pytest
from ipycanvas import Canvas
from ipywidgets import Layout

from gamekit.scene import Panel, Poly, Rect, sprite
from gamekit.widgets.canvas import MOST_CANVASES, Easel

CORNER = Rect(4, 4, 20, 20, "red")


@pytest.fixture
def paint(monkeypatch):
    """Paints one panel, and gives the arguments of each call of a canvas's method."""
    easel = Easel(Layout())
    easel.forget(object())

    def paint(method, *shapes, width=360, ground=0):
        calls = []
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, method, lambda _, *args: calls.append(args))
            easel.paint([Panel("one", "One", 200, width, shapes=list(shapes), ground=ground)], 2)
        return calls

    return paint


def test_only_what_has_changed_is_painted_again_however_far_right(paint):
    far = Rect(1060, 100, 20, 20, "blue", radius=0)
    assert len(paint("fill", CORNER, far, width=1096)) == 2
    assert paint("fill", CORNER, far, width=1096) == []
    patch, square = paint("rect", CORNER, far._replace(fill="green"), width=1096)
    assert square == (1060, 100, 20, 20) and patch == (2114, 194, 52, 52)


def test_the_ground_is_painted_once_and_then_copied_until_it_changes(paint):
    meadow = Rect(0, 0, 360, 200, "green")
    assert len(paint("fill", meadow, CORNER, ground=1)) == 2
    assert len(paint("fill", meadow, CORNER._replace(x=9), ground=1)) == 1
    assert len(paint("draw_image", meadow, CORNER, ground=1)) == 1
    assert len(paint("fill", meadow._replace(fill="white"), CORNER, ground=1)) == 2


def test_a_new_line_repaints_what_it_crosses_and_not_what_it_goes_round(paint):
    inside = Rect(100, 100, 20, 20, "blue")
    bend = Poly(((10, 190), (10, 100), (10, 10), (180, 10), (350, 10)), "", "red", closed=False)
    paint("fill", CORNER, inside)
    assert len(paint("fill", CORNER, inside, bend)) == 1


def test_a_sprite_is_decoded_once(paint):
    def images(calls):
        return [source for source, *_ in calls if not isinstance(source, Canvas)]

    trees = [sprite("common-tree", x, 50, 40) for x in (50, 150, 250)]
    first = paint("draw_image", *trees[:2])
    assert (len(first), len(images(first))) == (3, 1)
    later = paint("draw_image", *trees)
    assert (len(later), images(later)) == (1, [])


def test_a_panel_that_keeps_changing_size_does_not_pile_up_canvases(paint):
    closed = [call for width in range(100, 140) for call in paint("close", CORNER, width=width)]
    assert len(closed) >= 40 - MOST_CANVASES
