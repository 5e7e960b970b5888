"""Games played with the stand-in cards. The files in stored/ never change.

Release c9c5c4a wrote all but version-2.json, and outcomes.txt holds what it made of each. Both
whole games pay a card cost with an event, take the face-up card of a deck's last two, and end with
an event in a hand.
"""

import json
from functools import partial
from pathlib import Path

import pytest

import gamekit
from gamekit.coach.bots import play_out
from gamekit.coach.edits import editable, edited
from gamekit.core import links, saved
from gamekit.core.editions import digest
from gamekit.core.errors import Notice
from gamekit.games import find
from gamekit.views import Desk, Table
from gamekit.views.desk.export import lesson
from tests.views.browsing import Browser

STORED = Path(__file__).with_name("stored")
OUTCOMES = json.loads((STORED / "outcomes.txt").read_text())
NOTICE = "earlier stand-in cards"
position = partial(gamekit.position, "tournay")
each = pytest.mark.parametrize


def opened(name):
    return gamekit.load(STORED / f"{name}.json")


def whole(m):
    return m.history, m.view(None), m.scores(), m.branches, m.notes, m.notice, m.first_move


def test_the_frozen_tables_are_those_that_the_release_gave_to_owners():
    game = find("tournay")
    for sheet in game.sheets:
        released = sheet.parse((STORED / "folder" / sheet.file).read_bytes())
        assert digest(game.tables_of("stand-ins")[sheet.name]) == digest(released)


@each("name", OUTCOMES)
def test_a_saved_game_replays_from_its_first_move_and_plays_on(name):
    data = json.loads((STORED / f"{name}.json").read_bytes())
    then = OUTCOMES[name]
    m = opened(name)
    assert (data["version"], m.history, m.first_move) == (1, data["moves"], 0)
    assert (len(m.branches), len(m.notes)) == (len(data["branches"]), len(data["notes"]))
    assert (m.scores(), m.winners) == (then["scores"], then["winners"])
    assert [player.deniers for player in m.state.players] == then["deniers"]
    assert [str(action) for action in m.legal_actions()] == then["legal"]
    assert NOTICE in m.notice and m.svg(0)
    for branch in m.branches:
        assert m.at(0).after(*branch).history == list(branch)
    assert play_out(m, gamekit.bot("easy")).is_over


@each("name", OUTCOMES)
def test_saved_again_it_carries_its_tables(name):
    m = opened(name)
    data = json.loads(saved.dumps(m))
    assert (data["version"], data["edition"]) == (2, "stand-ins")
    assert "y1-workshop" in [row["id"] for row in data["components"]["cards"]]
    assert whole(saved.from_data(data, find)) == whole(m)


def test_a_file_that_was_migrated_and_saved_opens_whole():
    assert whole(opened("version-2")) == whole(opened("base-middle"))


@each("name", ["base-middle", "position", "own-events"])
def test_it_can_be_shared_as_a_link(name):
    m = opened(name)
    assert whole(links.unpack(links.pack(m), find)) == whole(m)


@each("name", ["base", "expansion"])
def test_an_old_link_opens_whole(name):
    m = links.unpack((STORED / f"{name}-link.txt").read_text().strip(), find)
    assert whole(m) == whole(opened(f"{name}-middle"))


def test_an_owners_table_stays_and_the_frozen_ones_fill_the_rest():
    s = opened("own-events").state
    assert (s.card("e-brigands").name, s.card("y1-farm").name) == ("Our own", "Farm")


def test_a_game_that_no_longer_replays_opens_at_its_position_with_both_notices():
    data = json.loads((STORED / "base-middle.json").read_bytes())
    m = saved.from_data(data | {"moves": ["?", *data["moves"][1:]]}, find)
    assert m.view(None) == opened("base-middle").view(None)
    assert "Move 1" in m.notice and NOTICE in m.notice


@each(("kind", "name", "page"), [(Table, "table", "play"), (Desk, "desk", "desk")])
def test_what_a_browser_kept_opens_with_the_notice(kind, name, page):
    ((key, kept),) = json.loads((STORED / f"{name}.storage").read_bytes()).items()
    tab = Browser({f"gamekit:{page}:{key}": json.dumps(kept)}).open(kind, page)
    m = tab.view.match
    assert m.history[: opened("base-middle").moves] == opened("base-middle").history
    assert m.notes and NOTICE in tab.text


def test_the_next_game_at_that_table_has_the_printed_cards():
    tab = Browser().open(partial(Table, "tournay"))
    tab.upload("Open a saved game", {"old.json": (STORED / "base-start.json").read_bytes()})
    assert NOTICE in tab.text
    tab.press("Start a new game")
    assert "y1-barn" in tab.game().state.box and NOTICE not in tab.text


def test_the_desk_can_edit_an_old_game_and_make_a_lesson_of_it():
    m = opened("base-middle")
    assert NOTICE in edited(editable(m)[0], ("deniers", 0), 40).notice
    cells = json.loads(lesson("Old", m.at(20), m.at(24), None))["cells"]
    (code,) = [text for cell in cells if (text := "".join(cell["source"])).startswith("start =")]
    names = {"gamekit": gamekit}
    exec(code, names)
    assert names["start"].view(None) == m.at(20).view(None)


@each(("facts", "named"), [
    ({"hand": "e-flood"}, "e-flood"),
    ({"district": {1: {"C3": ["y1-farm", "Y1-Workshop"]}}}, "y1-workshop"),
    ({"expansion": True, "y2_deck": "y2x-treasurer"}, "y2x-treasurer"),
    ({"queue": "e-brigands e-ducasse e-brigands"}, "e-brigands"),
    ({"hand": "y1-inn"}, "y1-inn"),
])  # fmt: skip
def test_a_position_that_names_a_retired_card_gets_the_frozen_set(facts, named):
    with pytest.warns(Notice, match=named):
        m = position(**facts)
    assert NOTICE in m.notice and m.state.card("y1-farm").name == "Farm"
    assert whole(saved.loads(saved.dumps(m).encode(), find)) == whole(m)


def test_any_other_position_or_game_has_the_printed_cards():
    for m in (position(hand="y1-farm"), gamekit.new("tournay")):
        again = saved.loads(saved.dumps(m).encode(), find)
        assert (again.notice, again.state.card("y1-farm").name) == ("", "Farmhouse")


@each("facts", [{"hand": "e-flood y1-barn"}, {"hand": "e-flood e-flood"}, {"hand": "e-flod"}])
def test_a_position_that_fits_neither_set_is_refused(facts):
    with pytest.raises(gamekit.GamekitError, match="e-flo"):
        position(**facts)


def test_a_program_can_ask_for_the_frozen_set():
    old = opened("base-over")
    m = gamekit.new("tournay", 2, old.start.seed, edition="stand-ins")
    assert m.after(*old.history).scores() == OUTCOMES["base-over"]["scores"]
    for edition in ("second", None, ["stand-ins"]):
        with pytest.raises(gamekit.GamekitError, match="The choices are: stand-ins"):
            gamekit.new("tournay", edition=edition)


@each("expansion", [False, True, "mixed"])
def test_an_owners_folder_of_old_tables_loads_and_plays_by_the_printed_rules(expansion):
    own = {"components": STORED / "folder", "expansion": expansion}
    assert play_out(gamekit.new("tournay", 3, 1, **own), gamekit.bot("easy")).is_over
    m = position(at="scoring", hand="e-flood", **own)
    assert (m.scores(), m.notice) == ([1, 0], "")


# The terms that only the stand-in cards use. Ann has 10 deniers, and the card on C3.


def old(card, **facts):
    district = {0: {"C3": card, **facts.pop("beside", {})}, **facts.pop("rivals", {})}
    facts = {"queue": "e-brigands e-ducasse e-tax", "expansion": "x-" in card, **facts}
    return position(edition="stand-ins", deniers=10, district=district, **facts)


@each(("card", "moves", "deniers"), [
    ("y1x-peddler", ["draw r1", "hire ben"], 9),
    ("y2x-treasurer", ["income red", "lay 2"], 16),
    ("y2x-mason", ["play y2-brewery", "at C4"], 9),
    ("w2x-abbot", ["gather"], 13),
    ("r1x-squire", ["fight 1", "use red"], 10),
])  # fmt: skip
def test_old_abilities(card, moves, deniers):
    m = old(card, hand="y2-brewery", coins=[3], criers="r1")
    assert m.after(*moves).fact("deniers") == deniers


def test_a_larger_hand():
    hand = ["y1-farm", "y1-inn", "y1-port", "r1-fort", "w1-monk", "e-flood", "e-fire"]
    assert old("w1x-archivist", hand=hand[:6]).after("gather").to_move == 1
    assert old("w1x-archivist", hand=hand).after("gather").to_move == 0


def test_copy_takes_even_a_damaged_building():
    m = old("y1-port", rivals={1: {"C3": "y2-brewery"}}, tokens={1: {"C3": "damage"}})
    assert m.after("work C3", "use yellow", "copy y2-brewery").fact("deniers") == 17


def test_wake_stands_up_a_number_of_citizens():
    m = old("w1-chapel", lying={"red": 3}).after("work C3", "use white", "wake red", "wake red")
    assert (m.to_move, m.fact("lying")["red"]) == (1, 1)


def test_on_second_keeps_its_count_across_a_gathering():
    m = old("r1x-knight", beside={"C4": "r2-keep"}, coins=[1])
    m = m.after("work C4", "use red", "gather", "gather", "gather", "work C4", "use red")
    assert m.after("fight 1").fact("hand") == ["e-brigands"]


def test_ruin_spares_characters_and_other_old_events_work():
    facts = {"beside": {"C4": "y1-architect"}, "hand": "y1-inn", "queue": "e-tax e-fire e-flood"}
    m = old("y1-farm", at="crier", **facts)
    assert (m.fact("deniers"), m.legal_actions()) == (9, ["damage C3"])
    assert m.after("damage C3", "discard y1-inn").fact("hand") == []
