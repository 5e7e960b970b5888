"""Tables in the files that people really save."""

import io
from datetime import datetime

import openpyxl
import pytest

from gamekit import GamekitError
from gamekit.core import sheets, workbook
from gamekit.core.errors import Notice
from gamekit.core.tables import MAX_TABLE_BYTES, read_tables
from gamekit.games import find
from tests.support import REAL_GAMES

pytestmark = pytest.mark.filterwarnings("error")

GAME = find("barletta")
SHEETS = {sheet.name: sheet for sheet in GAME.sheets}


def text_of(table):
    return SHEETS[table].write(GAME.tables[table])


def read(name, data):
    return read_tables(GAME.sheets, {name: data})


def saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def workbook_with(tab, cell, value):
    book = openpyxl.load_workbook(io.BytesIO(workbook.write(GAME.sheets, GAME.tables)))
    book[tab][cell] = value
    return saved(book)


@pytest.mark.parametrize("name", REAL_GAMES)
def test_a_workbook_holds_every_table(name):
    game = find(name)
    book = workbook.write(game.sheets, game.tables)
    assert read_tables(game.sheets, {"mine.xlsx": book}) == game.tables


def test_a_name_in_a_workbook_is_never_a_formula():
    knights = [GAME.tables["knights"][0] | {"name": "=1+1"}]
    data = workbook.write(GAME.sheets, {**GAME.tables, "knights": knights})
    assert openpyxl.load_workbook(io.BytesIO(data))["knights"]["B2"].data_type == "s"
    assert read("mine.xlsx", data)["knights"] == knights


def test_one_table_saved_as_a_workbook_is_read():
    book = openpyxl.Workbook()
    for line in text_of("knights").splitlines():
        book.active.append(line.split(","))
    assert read("knights.xlsx", saved(book)) == {"knights": GAME.tables["knights"]}


def test_a_table_with_tabs_between_its_cells_is_read():
    data = text_of("knights").replace(",", "\t").encode()
    assert read("knights.tsv", data) == {"knights": GAME.tables["knights"]}


def test_a_file_of_any_name_is_known_by_its_columns():
    with pytest.warns(Notice, match="Book1.csv was read as the table knights"):
        assert list(read("Book1.csv", text_of("knights").encode())) == ["knights"]


def test_an_id_may_have_been_capitalised():
    data = text_of("knights").replace("ettore,", "Ettore,").encode()
    assert read("knights.csv", data)["knights"][0]["id"] == "ettore"


def test_a_list_may_have_commas():
    data = workbook_with("board", "F2", "2, 3, 5")
    assert read("mine.xlsx", data)["board"][0]["coins"] == [2, 3, 5]


@pytest.mark.parametrize(
    ("value", "cause"), [(datetime(2026, 1, 2), "into a date"), ("=nonsense", "a formula")]
)
def test_a_cell_that_the_spreadsheet_changed_says_how_to_retype_it(value, cause):
    with pytest.raises(GamekitError, match=f"tab knights, row 2, column name.*{cause}.*as Text"):
        read("mine.xlsx", workbook_with("knights", "B2", value))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("barletta.xlsx", b"PK", "damaged"),
        ("mine.xlsx", saved(openpyxl.Workbook()), "is empty"),
        ("mine.zip", b"", "unpack it"),
        ("knights.xls", b"", "save it as .xlsx or CSV"),
        ("knights.csv", b" " * (MAX_TABLE_BYTES + 1), "larger than the limit"),
        ("knights.csv", b"\x81\xff", "not UTF-8"),
        ("marks.csv", b"Ann,7", "none of this game's tables"),
    ],
    ids=range(7),
)
def test_a_file_that_gives_no_table_is_refused_by_name(name, data, cause):
    with pytest.raises(GamekitError, match=f"{name} .*{cause}"):
        read(name, data)


def test_a_table_that_is_not_unicode_opens_and_says_what_was_assumed():
    with pytest.warns(Notice, match="Windows-1252 was assumed.*CSV UTF-8"):
        tables = read("knights.csv", text_of("knights").encode("cp1252"))
    assert tables["knights"] == GAME.tables["knights"]


def test_hundreds_of_bad_rows_give_a_short_error():
    rows = "".join(f"deck {at},many,stand-in\n" for at in range(500))
    with pytest.raises(GamekitError, match=r"… and 985 more\.$") as error:
        read("upgrades.csv", f"deck,values,source\n{rows}".encode())
    assert len(str(error.value)) < 3_000


def test_blank_rows_are_not_searched_for_a_header(monkeypatch):
    looked_at = []
    monkeypatch.setattr(sheets, "_heading", lambda cell: looked_at.append(cell) or cell)
    with pytest.raises(GamekitError, match="no header row"):
        read("knights.csv", b",,,,,,\n" * 25_000)
    assert len(looked_at) < 100
