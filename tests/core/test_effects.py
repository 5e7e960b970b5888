"""Effect text, in both styles that games write: `gain(2*empty)` and `1 scroll > vp+5`."""

import doctest
import random

import pytest

from gamekit.core import Column, GamekitError, Number, Sheet, Words, effects
from gamekit.core.effects import Term, Vocabulary

COUNTERS = Vocabulary(
    Term("empty", "empty", "empty cell"),
    Term("cards", "cards({colour})", "{0} card"),
    colour={"red": "red", "white": "white"},
    separator="+",
    joiner=" or ",
)
DEEDS = Vocabulary(
    Term("gain", "gain({number})", "gain {0:# coin}"),
    Term("gain", "gain({number}*{counter})", "gain {0:# coin} per {1}"),
    Term("fight", "fight", "fight"),
    number=Number(0, 20),
    counter=COUNTERS,
)
CALLS = Vocabulary(Term("on_use", "on_use: {deeds}", "when used, {0}"), deeds=DEEDS)

GOODS = {"coin": "coins", "vp": "VP", "scroll": "scrolls", "intrigue": "intrigue", "any": "cubes"}
CHANGES = (
    Term("gain", "{goods}+{number}", "gain {1} {0}"),
    Term("gain_per_rival", "{goods}+{number} per rival", "gain {1} {0} per rival"),
    Term("lose", "{goods}-{number}", "lose {1} {0}"),
    Term("rivals", "rivals+{number}", "each rival gains {0} intrigue"),
    Term("bridge", "bridge", "build a bridge"),
)
SLOTS = {"goods": GOODS, "number": Number(1, 9), "separator": ","}
TRADES = Vocabulary(
    *CHANGES,
    Term("pay", "{number} {goods} > {reward}", "pay {0} {1} to {2}"),
    reward=Vocabulary(*CHANGES, joiner=" and ", **SLOTS),
    **SLOTS,
)


def data(parsed):
    return [(e.term, *(data(a) if isinstance(a, tuple) else a for a in e.args)) for e in parsed]


@pytest.mark.parametrize(
    ("vocabulary", "text", "expected", "wording"),
    [
        (DEEDS, "", [], ""),
        (DEEDS, "fight; gain(1)", [("fight",), ("gain", 1)], "fight, then gain 1 coin"),
        (
            DEEDS,
            " Gain ( 2 × EMPTY + cards(red) ) ",
            [("gain", 2, [("empty",), ("cards", "red")])],
            "gain 2 coins per empty cell or red card",
        ),
        (
            CALLS,
            "on_use: gain(2); fight; on_use: fight",
            [("on_use", [("gain", 2), ("fight",)]), ("on_use", [("fight",)])],
            "when used, gain 2 coins, then fight, then when used, fight",
        ),
        (
            TRADES,
            "intrigue−1, rivals+1, bridge",
            [("lose", "intrigue", 1), ("rivals", 1), ("bridge",)],
            "lose 1 intrigue, then each rival gains 1 intrigue, then build a bridge",
        ),
        (
            TRADES,
            "scroll+2, scroll+2 per rival",
            [("gain", "scroll", 2), ("gain_per_rival", "scroll", 2)],
            "gain 2 scrolls, then gain 2 scrolls per rival",
        ),
        (
            TRADES,
            "2 any > coin+3, vp+1",
            [("pay", 2, "any", [("gain", "coin", 3), ("gain", "vp", 1)])],
            "pay 2 cubes to gain 3 coins and gain 1 VP",
        ),
    ],
)
def test_text_becomes_data_and_wording(vocabulary, text, expected, wording):
    parsed = vocabulary.parse(text)
    assert (data(parsed), vocabulary.wording(parsed)) == (expected, wording)
    assert hash(parsed) == hash(vocabulary.parse(text)), "an agenda holds only immutable data"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("gian(2)", "at the start, expected “gain” or “fight”, but found 'gian'"),
        ("gain(21)", "after “gain(”, expected a whole number from 0 to 20, but found '21'"),
        ("gain(2", "after “gain(2”, expected “)” or “*”, but found nothing"),
        ("gain(2*cards(blue))", "expected “red” or “white”, but found 'blue'"),
        ("fight fight", "after “fight”, expected “;” or nothing more, but found 'fight'"),
        ("fight;", "after “fight;”, expected “gain” or “fight”, but found nothing"),
        ("gain(" + "9" * 5000 + ")", "expected a whole number from 0 to 20"),
        ("gain(²)", "expected a whole number from 0 to 20"),
        ("gain(1+1)", "expected “)” or “*”, but found '+'"),
        ("print('hello')", "at the start, expected “gain” or “fight”"),
    ],
)
def test_a_wrong_cell_says_where_and_what_was_expected(text, fault):
    with pytest.raises(ValueError) as error:
        DEEDS.parse(text)
    assert fault in str(error.value)


def test_a_table_names_the_row_of_a_wrong_effect():
    sheet = Sheet("cards", "", (Column("id", Words(), ""), Column("effect", DEEDS.cell(), "")))
    assert sheet.parse(b"id,effect,source\na,fight,confirmed")[0]["effect"] == "fight"
    with pytest.raises(GamekitError, match=r"row 3, column effect.*after “gain\(”"):
        sheet.parse(b"id,effect,source\na,fight,confirmed\nb,gain(x),confirmed")


def test_any_jumble_is_parsed_or_refused():
    pick, parsed = random.Random(1), 0
    words = ["vp", "+", "-", "1", "any", ">", ",", "bridge", "vp+1", "1 any >", "{0}", "é", "İ"]
    for _ in range(2000):
        try:
            parsed += bool(TRADES.parse(" ".join(pick.choices(words, k=pick.randint(1, 5)))))
        except ValueError as error:
            assert "expected" in str(error)
    assert parsed > 20


def test_the_summary_lists_every_form():
    assert DEEDS.summary() == "gain(NUMBER), gain(NUMBER*COUNTER), fight"


def test_the_example_in_the_docstring_runs():
    assert doctest.testmod(effects) == (0, 3)
