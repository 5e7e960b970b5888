import json

import pytest
from ipycanvas.canvas import COMMANDS
from ipywidgets import Layout, widget_serialization

from gamekit.scene import Panel, Rect
from gamekit.scene.marks import Marks
from gamekit.widgets.canvas import CROWDED, Easel

CORNER = Rect(4, 4, 20, 20, "red")


@pytest.fixture
def paint():
    """Paints one panel. Gives its canvases, and the arguments of the commands with a name."""
    easel, sent = Easel(Layout()), []
    easel._manager.send = lambda _, buffers: sent.extend(json.loads(buffers[0]))

    def paint(height, *areas, offered=(), named="rect"):
        sent.clear()
        panel = Panel("one", "One", height)
        for at, area in enumerate(areas):
            panel.piece(str(at), area, "")
        ids = easel.paint([panel], Marks(offered), 2)["one"]
        canvases = [widget_serialization["from_json"](f"IPY_MODEL_{one}", None) for one in ids]
        return canvases, [args for command, args in sent if command == COMMANDS[named]]

    return paint


def test_a_panel_that_shrinks_and_grows_again_is_not_painted_afresh(paint):
    low = Rect(36, 164, 40, 24, "blue")
    (canvas,), clip = paint(200, CORNER, low)
    assert (canvas.width, canvas.height, clip) == (720, 400, [[0, 0, 368, 208]])
    for height, areas in ((100, [CORNER]), (200, [CORNER, low])):
        assert paint(height, *areas) == ([canvas], [[32, 160, 48, 32]])
        assert canvas.height == 400


def test_a_canvas_grows_with_room_to_spare(paint):
    paint(100, CORNER)
    (canvas,), fills = paint(120, CORNER, named="fill")
    assert (canvas.height, len(fills)) == (760, 1)
    assert paint(380, CORNER, named="fill") == ([canvas], [])


def test_marks_on_a_panel_that_has_become_crowded_spare_what_lies_beneath(paint):
    crowd = [CORNER._replace(x=5 * at) for at in range(CROWDED + 1)]
    assert len(paint(100, CORNER, offered=["0"])[0]) == 1
    assert len(paint(100, *crowd, offered=["0"], named="stroke")[1]) == 2
    paint(100, *crowd, offered=["1"])
    canvases, fills = paint(100, *crowd, offered=["2"], named="fill")
    assert (len(canvases), fills) == (2, [])
