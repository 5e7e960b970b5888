"""Every card has a drawing and words that fit, and no player reads a cell's code."""

import re
from functools import partial

import pytest

import gamekit
from gamekit.games.tournay.picture import art, faces
from gamekit.games.tournay.picture.captions import abbreviated, caption
from gamekit.games.tournay.picture.drawings import drawing_of
from gamekit.scene import Rect, Text, sprite_names
from tests.support import finished

position = partial(gamekit.position, "tournay")
each = pytest.mark.parametrize


def cards_of(edition=""):
    cards = position(edition=edition).state.parts.cards.values()
    return [card for card in cards if card.kind != "crier"]


def test_each_printed_name_has_its_own_drawing():
    drawings = {card.printed_name: drawing_of(card) for card in cards_of()}
    assert len(set(drawings.values())) == len(drawings)


def test_every_card_of_the_stand_in_edition_has_a_drawing():
    assert {drawing_of(card) for card in cards_of("stand-ins")} <= set(sprite_names("tournay"))


@each("edition", ["", "stand-ins"])
@each(("width", "height"), [(131, 155), (152, 89), (150, 180)])
def test_a_laptop_shows_every_caption_in_the_district_and_the_hand(edition, width, height):
    for card in cards_of(edition):
        face = faces.face(card, Rect(0, 0, width, height))
        texts = [shape.text for shape in face if isinstance(shape, Text)]
        wordings = [caption(card), abbreviated(caption(card))]
        assert any(words.replace("~", " ") in " ".join(texts) for words in wordings), card.id


def test_a_caption_keeps_every_number_of_its_card():
    for card in cards_of():
        printed = re.findall(r"\d+", caption(card))
        assert sorted(printed) == sorted(re.findall(r"\d+", card.text))


def test_cells_are_named_by_the_cards_around_them():
    district = {"C3": "r1-fort", "D3": "r1-fort", "C4": "y1-farm"}
    m = position(district=district, hand="y1-port").after("play y1-port")
    assert m.label("at C5") == "Below the Farmhouse"
    assert m.label("at C4") == "On the Farmhouse"
    assert m.label("at E3") == "Right of the Fort I in row 1, column 2"


def test_the_log_has_no_cell_codes():
    said = " ".join(event.text for event in finished("tournay", 2, 7).events)
    assert not re.findall(r"\b[A-E][1-5]\b", said)


def test_a_table_shows_the_ransom_and_a_lesson_leaves_it_to_the_learner():
    m = position(queue="e-ducasse e-brigands e-cassel", coins=[4, 0, 0])

    def texts(panel):
        return [shape.text for shape in m.scene(0, [panel])[0].shapes if isinstance(shape, Text)]

    assert "5" in texts("queue")  # 4 coins + 1
    assert "5" not in texts("events")


@each(("criers", "tally"), [("y1 y2", "2 of 3"), ("y1 y2 w1 r1 r2", "5")])
def test_the_meter_counts_every_town_crier(criers, tally):
    (scores,) = position(players=2, criers=criers).scene(0, ["scores"])
    assert [shape.text for shape in scores.shapes if isinstance(shape, Text)][-1] == tally


def test_two_libraries_of_one_deck_say_how_they_differ():
    m = position(hand={0: ["w2-library", "w2-library-two"]})
    (hand,) = m.scene(0, ["hand"], wide=True)
    texts = {shape.text for shape in hand.shapes if isinstance(shape, Text)}
    assert {"Library II (one card)", "Library II (two cards)"} <= texts


def test_a_name_that_has_its_own_article_gets_no_second_one():
    m = position(hand={0: ["w3-madeleine", "w2-library"]}, deniers=0)
    assert m.why_not("play w3-madeleine").text.startswith("La Madeleine costs 2 deniers")
    assert m.why_not("play w2-library").text.startswith("The Library II (one card) costs 3 deniers")


@each("area", [Rect(0, 0, 98, 119), Rect(0, 0, 152, 89)])
def test_every_card_of_a_colour_has_that_colours_sign(area):
    for card in cards_of():
        if card.kind != "event":
            (sign,) = art.symbol(art.EMBLEMS[card.colour])
            assert sign.name in [getattr(shape, "name", "") for shape in faces.face(card, area)]
