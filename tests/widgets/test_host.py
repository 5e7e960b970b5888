"""The one widget that hosts any view."""

import asyncio
import inspect
import json
import subprocess
import sys

import ipywidgets

import gamekit
from gamekit import views, widgets
from gamekit.views.notebooks import notebook
from gamekit.widgets.headless import run
from gamekit.widgets.preview import preview


def test_each_view_has_a_widget_with_its_help():
    assert widgets.__all__ == views.__all__
    for name in views.__all__:
        widget = getattr(widgets, name)
        view = getattr(views, name)
        assert widget.__doc__ == view.__doc__
        assert inspect.signature(widget) == inspect.signature(view)


def test_a_widget_has_its_views_attributes_and_classes():
    desk = widgets.Desk("caylus")
    desk.guided = True
    assert desk.match is desk.view.match and desk.view.guided
    assert isinstance(desk, widgets.Table) and isinstance(desk, ipywidgets.DOMWidget)
    assert {"gk-table", "gk-desk"} <= set(desk.get_state()["_dom_classes"])
    assert isinstance(widgets.Walkthrough.setup("tuscany", players=3), widgets.Walkthrough)


def test_a_message_is_answered_by_a_frame_with_canvases():
    table = widgets.Table(gamekit.position("regatta"))
    table.receive({"do": "hello", "args": [{}], "number": 1})
    frame = json.loads(table.frame)
    assert frame["answered"] == 1 and list(frame["canvases"]) == ["water"]


def test_long_work_goes_on_between_clicks():
    async def play():
        table = widgets.Table("caylus", seed=1, seats=["easy", "easy"])
        assert not table.match.is_over
        while table.job:
            await asyncio.sleep(0.01)
        return json.loads(table.frame)

    assert "Game over." in asyncio.run(play())["html"]


def test_a_teachers_notebook_may_put_our_widgets_in_other_widgets(tmp_path):
    top = "import ipywidgets\nfrom gamekit.widgets import Guide, Page\nPage('one')"
    box = "ipywidgets.HBox([Guide('caylus', 'tips'), ipywidgets.Button()])"
    (tmp_path / "one.ipynb").write_text(json.dumps(notebook("One", [top, box], "[On](b.ipynb#c)")))
    kinds = [view.kind for cell in run(tmp_path / "one.ipynb") for view in cell.views]
    assert kinds == ["page", "guide"]
    page = preview(tmp_path, "one.ipynb", suffix=".html")
    assert 'href="b.html#c"' in page and 'href="index.html"' in page and "Advice" in page


def test_a_view_shows_a_whole_table_with_no_jupyter_loaded():
    code = (
        "import sys; from gamekit.views import Table; frame = Table('tuscany').next_frame();"
        "print('<svg' in frame['html'], {'ipywidgets', 'traitlets', 'IPython'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "True set()"
