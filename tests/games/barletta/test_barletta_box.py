"""An owner can type in every value that we made up, and what owners stored before still opens."""

from pathlib import Path

import pytest

import gamekit
from gamekit.coach.bots import play_out
from gamekit.core import links
from gamekit.games import find
from tests.games.barletta.tables import cubes, duel, position, where

STORED = Path(__file__).with_name("stored")  # written by c9c5c4a, and never edited


def edited(table, row_id, **cells):
    """The built-in table, with some cells of one row changed."""
    rows = find("barletta").tables[table]
    return {table: [row | cells if row_id == next(iter(row.values())) else row for row in rows]}


def values(m, rule, name):
    return [event.value(name) for event in m.fired(rule)]


@pytest.mark.parametrize(
    ("gives", "fight", "initiative"),
    [
        ("attack", [5 + 4, 1], 2),
        ("defence", [5, 1 + 4], 2),
        ("fight", [5 + 4, 1 + 4], 2),
        ("initiative", [5, 1], 2 + 4),
    ],
)
def test_a_power_gives_what_its_row_says(gives, fight, initiative):
    # Both are captains. Ettore attacks with a black cube, and Charles answers with a white one.
    m = duel("black", "white", components=edited("powers", "captain", gives=gives, amount=4))
    while not m.fired("fight.initiative"):
        m.play(m.legal_actions()[0])
    assert values(m, "fight.value", "value") == fight
    assert values(m, "fight.initiative", "defender_value") == [initiative]


def test_a_knight_can_have_a_new_power():
    powers = [*find("barletta").tables["powers"]]
    powers.append({"power": "mailed", "gives": "armour", "amount": 3, "source": "confirmed"})
    own = {"powers": powers, **edited("knights", "charles", power="mailed")}
    m = duel("black", "", components=own).after("pass")
    assert values(m, "fight.armour", "damage") == [5 - 3]


def test_a_power_can_deal_any_number_of_either_card():
    m = gamekit.new("barletta", components=edited("powers", "captain", gives="tactics", amount=2))
    while m.in_setup:
        m.play(m.legal_actions()[0])
    decks = [m.state.parts.deck_of(card) for card in m.fact("hand")]
    assert decks == ["style", "tactics", "tactics", "tactics"]


def test_a_card_gives_the_colour_of_its_row():
    m = position(
        2, at="lull", hand="whetstone", components=edited("effects", "cube", colour="black")
    )
    assert cubes(m.after("tactic whetstone"), 0) == [2, 2, 3, 4]


def test_a_card_turns_a_knight_as_far_as_its_row_says():
    m = position(2, at="lull", hand="wheel", components=edited("effects", "turn", notches=2))
    assert where(m.after("tactic wheel ettore left"), "ettore")[1] == "NW"


def test_a_card_is_played_at_the_moments_of_its_row():
    facts = {"hand": "second-wind", "wounds": {"ettore": 3}}
    assert duel("black", "white", **facts).legal_actions() == ["pass"]
    own = edited("effects", "heal", moments="lull reveal")
    m = duel("black", "white", components=own, **facts).after("tactic second-wind ettore")
    assert m.fact("wounds") == {"ettore": 1}


def test_each_side_deploys_in_the_columns_of_its_row():
    m = gamekit.new("barletta", components=edited("camps", "France", columns="1 2 3"))
    columns = {}
    while m.in_setup:
        if "tinted hex" in m.prompt:
            columns[m.to_move] = {int(move.choice[1:]) for move in m.legal_actions()}
        m.play(m.legal_actions()[0])
    assert columns == {0: {2, 3}, 1: {11, 12, 13}}


def test_the_individual_pool_is_in_a_table():
    own = edited("modes", "individual", pool=20)
    assert position(3, mode="individual", components=own).scores() == [20, 20, 20]
    assert position(2, components=own).fact("pools") == {"Italy": 13, "France": 13}


def test_cards_for_every_possible_moment_play_to_the_end():
    effects = [
        row | {"moments": "lull reveal hit"} if row["does"] in ("turn", "heal", "cube") else row
        for row in find("barletta").tables["effects"]
    ]
    for seed, mode in enumerate(("teams", "semi-coop", "individual")):
        m = gamekit.new("barletta", 4, seed, mode=mode, components={"effects": effects})
        assert play_out(m, gamekit.bot("random", seed)).is_over and m.svg(0)


@pytest.mark.parametrize(
    ("own", "why"),
    [
        (edited("knights", "marc", power="swift"), "marc the power swift, which powers.csv lacks"),
        (edited("tactics", "spur", effect="leap"), "spur the effect leap, which effects.csv lacks"),
        (edited("effects", "shield", moments="lull"), "the moments for shield are hit"),
        (edited("effects", "heal", moments=""), "the moments for heal are lull, reveal or hit"),
        (edited("effects", "cube", colour=""), "cube needs a colour"),
        (edited("effects", "turn", notches=0), "turn needs 1 to 3 notches"),
        (edited("camps", "Italy", columns="2 2"), "two or more different columns"),
        (edited("powers", "daring", power="none"), "cannot have a row named none"),
    ],
)
def test_a_row_that_cannot_be_played_says_why(own, why):
    with pytest.raises(gamekit.GamekitError, match=why):
        gamekit.new("barletta", components=own)


def test_a_game_saved_with_an_owners_earlier_tables_replays_whole():
    m = gamekit.load(STORED / "1-own-tables.json")
    assert (m.notice, m.first_move, m.moves) == ("", 0, 513)
    assert str(m.result) == "Italy wins on survival, 46 to 43."
    assert m.fact("armour_tokens")["ettore"] == 1 and cubes(m, 0) == [0, 1, 5, 1]


def test_an_owners_earlier_folder_plays_the_same_game():
    saved = gamekit.load(STORED / "1-own-tables.json")
    m = gamekit.new("barletta", 4, 0, knights=3, components=STORED / "1-tables")
    assert m.start.tables.keys() == {"board", "knights", "tactics"}
    assert m.after(*saved.history).view(None) == saved.view(None)


def test_an_earlier_link_with_an_owners_tables_opens_whole():
    m = links.unpack((STORED / "1-link.txt").read_text().strip(), find)
    assert (m.notice, m.first_move) == ("", 0)
    assert m.view(None) == gamekit.load(STORED / "1-own-tables.json").at(200).view(None)
