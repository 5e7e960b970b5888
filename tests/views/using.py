"""Using a view without a browser: by the same messages, and reading the same HTML."""

import html
import re

from gamekit.scene.shapes import middle
from gamekit.views.playing import checksum
from gamekit.views.view import OUR_FAULT


def made(kind, *args, **keywords):
    view = kind(*args, **keywords)
    view.finish_work()
    view.html()
    return view


def do(view, name, *args, fault=False, **message):
    """Returns the text that the view then shows."""
    view.receive({"do": name, "args": list(args), **message})
    view.finish_work()
    shown = text(view)
    assert bool(view.fault) == fault and view.fault != OUR_FAULT, view.fault
    return shown


def upload(view, name, files, fault=False):
    view.receive({"do": name, "args": list(files)}, list(files.values()))
    view.finish_work()
    assert bool(view.fault) == fault and view.fault != OUR_FAULT, view.fault
    return text(view)


def text(view):
    markup = re.sub(r"<svg.*?</svg>", "", view.html())
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def tap(view, key, **message):
    panels = view.stage.panels.values()
    panel, piece = next((p, piece) for p in panels for piece in p.pieces if piece.key == key)
    return do(view, "tap", panel.name, *middle(piece.area), **message)


def write_note(desk, words):
    do(desk, "note", checksum(desk.match), words)


def downloaded(view):
    return view._orders["download"]["text"]


def reloaded(view, *args, **keywords):
    """The same view on the next visit."""
    view.keep()
    again = made(type(view), *args, **keywords)
    do(again, "hello", {}, local=view.local.texts, session=view.session.texts)
    return again
