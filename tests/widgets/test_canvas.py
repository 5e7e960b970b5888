"""What is sent to ipycanvas. tests/browser compares the pixels."""

import pytest
from ipycanvas import Canvas
from ipywidgets import Layout

from gamekit.scene import Panel, Rect, sprite
from gamekit.widgets.canvas import MOST_CANVASES, Easel

CORNER = Rect(4, 4, 20, 20, "red")


@pytest.fixture
def paint(monkeypatch):
    """Paints one panel, and gives the arguments of each call of a canvas's method."""
    easel = Easel(Layout())
    easel.forget(object())

    def paint(method, *shapes, width=360):
        calls = []
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, method, lambda _, *args: calls.append(args))
            easel.paint([Panel("one", "One", 200, width, shapes=list(shapes))], 2)
        return calls

    return paint


def test_only_what_has_changed_is_painted_again_however_far_right(paint):
    far = Rect(1060, 100, 20, 20, "blue", radius=0)
    assert len(paint("fill", CORNER, far, width=1096)) == 2
    assert paint("fill", CORNER, far, width=1096) == []
    patch, square = paint("rect", CORNER, far._replace(fill="green"), width=1096)
    assert square == (1060, 100, 20, 20) and patch == (2114, 194, 52, 52)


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
