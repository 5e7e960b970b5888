import csv
import io
import json

import pytest

import gamekit
from gamekit.coach.bots import play_out
from gamekit.core import saved
from gamekit.core.tables import read_tables
from gamekit.games import find
from tests.support import REAL_GAMES


def resaved(text, change, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(change(list(csv.reader(io.StringIO(text)))))
    return out.getvalue()


WAYS = {
    "semicolons": lambda t: resaved(t, list, ";").encode("utf-8-sig"),
    "tabs in UTF-16": lambda t: resaved(t, list, "\t").encode("utf-16"),
    "Windows-1252": lambda t: resaved(t, lambda rows: [["Ma boîte"], *rows]).encode("cp1252"),
    "empty rows": lambda t: resaved(t, lambda rows: [x for r in rows for x in (r, [""])]).encode(),
    "other order": lambda t: resaved(t, lambda rows: [row[::-1] for row in rows]).encode(),
    "other case": lambda t: resaved(t, lambda r: [map(str.upper, r[0]), *r[1:]]).encode(),
    "extra column": lambda t: resaved(t, lambda rows: [["x", *row] for row in rows]).encode(),
    "3.0": lambda t: resaved(
        t, lambda rows: [[f"{c}.0" if c.isdigit() else c for c in row] for row in rows]
    ).encode(),
}


@pytest.mark.filterwarnings("ignore:.*Windows-1252 was assumed")
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("game", REAL_GAMES)
def test_a_table_as_a_spreadsheet_saves_it_is_the_same_table(game, way):
    for sheet in find(game).sheets:
        rows = find(game).tables[sheet.name]
        assert sheet.parse(WAYS[way](sheet.write(rows))) == rows, sheet.name


def cards(change):
    game = find("tuscany")
    sheet = next(sheet for sheet in game.sheets if sheet.name == "cards")
    number = sheet.columns[1].name
    rows = [{**row, number: change(at)} for at, row in enumerate(game.tables["cards"])]
    return number, {"cards.csv": sheet.write(rows).encode()}


def test_all_wrong_cells_are_listed_at_once():
    column, tables = cards(lambda at: {1: "many", 4: "2.5"}.get(at, 15))
    with pytest.raises(gamekit.GamekitError) as error:
        read_tables(find("tuscany").sheets, tables)
    first, second = str(error.value).splitlines()
    assert first.startswith(f"cards.csv, row 3, column {column}, value 'many': expected a whole")
    assert second.startswith(f"cards.csv, row 6, column {column}, value '2.5'")


def test_tables_that_cannot_be_played_are_refused():
    sheet = next(sheet for sheet in find("tuscany").sheets if sheet.name == "boards")
    few = {"boards.csv": sheet.write(find("tuscany").tables["boards"][:4]).encode()}
    with pytest.raises(gamekit.GamekitError, match=r"boards|cannot be played"):
        gamekit.new("tuscany", components=few)


@pytest.mark.parametrize("game", REAL_GAMES)
def test_an_owners_titles_stay_text_and_travel_with_a_saved_game(game):
    title, found, tables = "=<b>#{0.x}&{", find(game), {}
    for sheet in found.sheets:
        names = [column.name for column in sheet.columns[1:] if column.name == "name"]
        rows = enumerate(found.tables[sheet.name])
        rows = [row | dict.fromkeys(names, title.replace("#", str(at))) for at, row in rows]
        assert not names or "'=<b>" in sheet.write(rows)
        tables[sheet.file] = sheet.write(rows).encode()
    match, bot = gamekit.new(game, 2, 1, components=tables), gamekit.bot("easy")
    while not match.is_over:
        for action in match.attempts():
            assert match.label(action) and str(match.why_not(action))
            assert match.why_not(action) or str(match.warning(action))
        match.play(bot.choose(match))
    assert all(event.text for event in match.events) and "<b>" not in match.svg(None)
    opened = saved.from_data(json.loads(saved.dumps(match)), find)
    assert play_out(opened, bot).events == match.events
