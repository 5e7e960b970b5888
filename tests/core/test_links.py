"""A link carries an owner's tables as the cells that differ from ours."""

import base64
import copy
import json
import zlib
from pathlib import Path

import pytest

import gamekit
from gamekit.core import links
from gamekit.core.editions import digest
from gamekit.games import find
from tests.support import REAL_GAMES

STORED = Path(__file__).with_name("stored")


def played(game, tables):
    match = gamekit.new(game, 2, 1, components=tables)
    bot = gamekit.bot("easy")
    for _ in range(40):
        match.play(bot.choose(match))
    return match


def one_cell_changed(game):
    """The largest table, with the source of its first row changed."""
    name, rows = max(find(game).tables.items(), key=lambda table: len(str(table[1])))
    source = "stand-in" if rows[0]["source"] == "confirmed" else "confirmed"
    return {name: [rows[0] | {"source": source}, *rows[1:]]}


def inside(link):
    packed = link.removeprefix(links.PREFIX) + "==="
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(packed)))


def link_of(data):
    return base64.urlsafe_b64encode(zlib.compress(json.dumps(data).encode())).decode()


@pytest.mark.parametrize("game", REAL_GAMES)
def test_one_changed_cell_hardly_lengthens_a_link(game):
    tables = one_cell_changed(game)
    match = played(game, tables)
    link = links.pack(match)
    assert len(link) < len(links.pack(played(game, None))) + 350
    opened = links.unpack(link, find)
    assert opened.start.tables == tables and opened.view(None) == match.view(None)


def test_rows_may_be_added_removed_and_reordered():
    first, _, *others = find("barletta").tables["tactics"]
    tables = {"tactics": [*others, first | {"id": "mine", "name": "Mine"}, first]}
    assert links.unpack(links.pack(played("barletta", tables)), find).start.tables == tables


def test_a_link_names_the_edition_of_every_table():
    data = inside(links.pack(played("barletta", one_cell_changed("barletta"))))
    named = {name: form["base"] for name, form in data["differences"].items()}
    assert named == {name: digest(rows) for name, rows in find("barletta").tables.items()}
    data["differences"]["knights"]["base"] = "00000000"
    with pytest.raises(gamekit.GamekitError, match="edition of the table 'knights'"):
        links.unpack(link_of(data), find)


@pytest.mark.parametrize("wrong", [None, 7, "x", [999], [[0]], {"999": {}}, {"0": 1}])
@pytest.mark.parametrize("key", ["base", "order", "cells"])
def test_wrong_differences_are_refused(key, wrong):
    data = inside(links.pack(played("barletta", one_cell_changed("barletta"))))
    data["differences"]["knights"][key] = wrong
    with pytest.raises(gamekit.GamekitError, match="link"):
        links.unpack(link_of(data), find)


def test_a_stored_link_opens_with_the_tables_that_it_was_made_from():
    link = (STORED / "2-link-own-tables.txt").read_text().strip()
    data = inside(link)
    match = links.unpack(link, find)
    assert match.history == data["saved"]["moves"] and match.moves == 40 and match.past is None
    tables = copy.deepcopy({**match.game.tables_of("stand-ins"), **match.start.tables})
    assert tables["cards"][1]["name"] == "Ferme"
    tables["cards"][1]["name"] = "Farm"
    for name, form in data["differences"].items():
        assert digest(tables[name]) == form["base"]
