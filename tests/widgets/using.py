"""Using a widget without a browser: by the same messages, and reading the same HTML."""

import html
import re

from gamekit.scene.shapes import middle
from gamekit.widgets.play import checksum
from gamekit.widgets.surface import offstage


def made(kind, *args, **keywords):
    with offstage():
        widget = kind(*args, **keywords)
    widget.html()
    return widget


def do(widget, name, *args, fault=False, **message):
    """Returns the text that the widget then shows."""
    widget.receive({"do": name, "args": list(args), **message})
    shown = text(widget)
    assert bool(widget.fault) == fault, widget.fault
    return shown


def upload(widget, name, files, fault=False):
    widget.receive({"do": name, "args": list(files)}, list(files.values()))
    assert bool(widget.fault) == fault, widget.fault
    return text(widget)


def text(widget):
    markup = re.sub(r"<svg.*?</svg>", "", widget.html())
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def tap(widget, key, **message):
    panels = widget._panels.values()
    panel, piece = next((p, piece) for p in panels for piece in p.pieces if piece.key == key)
    return do(widget, "tap", panel.name, *middle(piece.area), **message)


def write_note(desk, words):
    do(desk, "note", checksum(desk.match), words)


def downloaded(widget):
    return widget._once["download"]["text"]


def reloaded(widget, *args, **keywords):
    """The same widget on the next visit."""
    widget.keep()
    again = made(type(widget), *args, **keywords)
    do(again, "hello", {}, local=widget.local.texts, session=widget.session.texts)
    return again
