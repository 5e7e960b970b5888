"""What users have stored still opens. These files never change: a new format adds its own."""

import json
from pathlib import Path

import pytest

import gamekit
from gamekit.core import links, saved
from gamekit.games import find
from gamekit.views import Desk, Table
from tests.views.browsing import Browser

STORED = Path(__file__).with_name("stored")


def each(pattern):
    paths = sorted(STORED.glob(pattern))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


def has_its_note(match):
    (note,) = match.notes.values()
    keys = {piece.key for panel in match.scene(None) for piece in panel.pieces}
    return note.text == "A note." and {*note.rings, *note.arrows[0]} <= keys


@each("*.json")
def test_a_saved_game_opens_whole(path):
    data, match = json.loads(path.read_bytes()), gamekit.load(path)
    assert match.history == data["moves"] and has_its_note(match)
    assert len(match.branches) == len(data["branches"])
    assert match.start.tables.keys() == data["components"].keys()
    at_position = saved.from_data({**data, "moves": ["?", *data["moves"][1:]]}, find)
    assert at_position.view(None) == match.view(None)


@each("*-link.txt")
def test_a_link_opens_whole(path):
    match = links.unpack(path.read_text().strip(), find)
    assert (match.game.id, match.moves) == ("caylus", 3) and has_its_note(match)


@each("*.storage")
def test_what_a_browser_kept_opens_whole(path):
    ((key, kept),) = json.loads(path.read_bytes()).items()
    kind, page = (Desk, "desk") if key.startswith("desk") else (Table, "play")
    browser = Browser({f"gamekit:{page}:{key}": json.dumps(kept)})
    for tab in (browser.open(kind, page), browser.open(kind, page)):
        match = tab.game()
        assert has_its_note(match) and match.history == kept["games"]["caylus"]["game"]["moves"]
