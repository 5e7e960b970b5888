"""Running anyone's notebook with no browser. It may use any widgets, and show ours in any way."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ipywidgets import Widget

from gamekit.views.notebooks import Cell, run_cells

from .host import Host


def run(path: Path) -> Iterator[Cell]:
    """Each cell, with the views of the widgets that it made."""
    made: list[Any] = []
    Widget.on_widget_constructed(made.append)
    try:
        for markdown in run_cells(path, {"display": lambda *_: None}):
            hosts = [widget for widget in made if isinstance(widget, Host)]
            made.clear()
            yield Cell(markdown, [host.view for host in hosts])
            for host in hosts:
                host.close()
    finally:
        Widget.on_widget_constructed(None)
