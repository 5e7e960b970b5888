"""Nothing that was played on is lost, whatever people do with tabs, seats, links and files."""

import json
from pathlib import Path

import pytest

import gamekit
from gamekit.core import links, saved
from gamekit.games import find
from gamekit.views import Desk, Home, Table
from tests.views.browsing import Browser

TUSCANY = "The Castles of Tuscany"


@pytest.fixture
def browser():
    return Browser()


def table(browser, game="tuscany"):
    return browser.open(Table, "play", f"?game={game}")


def desk(browser, game="tuscany"):
    return browser.open(Desk, "desk", f"?game={game}")


def stage(tab, number=0):
    tab.press("Start from")
    return tab.use(tab.soup.select("[data-do=stage]")[number])


def write_note(tab, words):
    return tab.press("Annotate").enter("Note on this move", words)


def edit_workers(tab, number):
    tab.press("Edit").enter("Or choose what to change", '["workers", 0]')
    return tab.enter("Workers: Blue", number)


def own_cards():
    game = find("tournay")
    sheet = next(sheet for sheet in game.sheets if sheet.name == "cards")
    first, *rest = game.tables["cards"]
    return {"cards.csv": sheet.write([{**first, "name": "Our own"}, *rest]).encode()}


def uses_own_cards(tab):
    return tab.game().start.tables.get("cards", [{}])[0].get("name") == "Our own"


@pytest.mark.parametrize("sit", [table, desk])
def test_two_games_in_two_tabs_leave_each_other_alone(browser, sit):
    caylus, tuscany = sit(browser, "caylus"), sit(browser, "tuscany")
    played = tuscany.play(3).game().history
    caylus.play(2)
    assert sit(browser, "tuscany").game().history == played
    assert sit(browser, "caylus").game().history == caylus.game().history
    assert caylus.shelf() == ["Caylus", TUSCANY]


@pytest.mark.parametrize("sit", [table, desk])
def test_a_stale_tab_catches_up_and_its_click_is_dropped(browser, sit):
    first = sit(browser, "caylus").play(2)
    stale = sit(browser, "caylus")
    played = first.play(6).game().history
    assert "moved on in another tab" in stale.move().text
    assert stale.game().history == played == first.reload().game().history
    assert stale.shelf() == ["Caylus"]


def test_two_moves_at_the_same_instant_are_both_kept(browser):
    one = desk(browser).move("draw")
    other = desk(browser)
    one.move("take 1", meanwhile=lambda: other.move("take 2"))
    assert one.game().history[:2] == ["draw", "take 2"]
    assert one.press(f"Open {TUSCANY} (2)").game().history[:2] == ["draw", "take 1"]


def test_a_new_game_twice_keeps_the_played_one_and_no_untouched_one(browser):
    tab = table(browser).play(3)
    played = tab.game().history
    assert f"“{TUSCANY}” is kept under My games" in tab.press("Start a new game").text
    fresh = tab.press("Start a new game").game()
    assert tab.reload().shelf() == [TUSCANY] and tab.game().view(None) == fresh.view(None)
    assert tab.press("Back to the game before").game().history == played


def test_a_link_twice_keeps_the_game_and_says_who_plays(browser):
    tab = table(browser).play(3)
    played = tab.game().history
    link = links.pack(gamekit.position("tuscany").after("draw"))
    tab.visit(fragment=link).visit(fragment=link)
    assert "You play Yellow, and the computer plays Blue." in tab.text
    assert tab.reload().game().history == ["draw"] and tab.shelf() == [TUSCANY]
    assert tab.press(f"Open {TUSCANY}").game().history == played


def test_a_demo_outlasts_any_number_of_lesson_positions(browser):
    tab = desk(browser, "tournay").upload("Use my own tables", own_cards())
    write_note(tab, "Mind the crier.")
    for number in range(12):
        stage(tab, number)
    assert tab.reload().shelf() == ["Tournay"]
    assert "Mind the crier." in tab.press("Open Tournay").text and uses_own_cards(tab)


def test_uploaded_tables_outlast_a_lesson_position_and_can_be_put_by(browser):
    tab = desk(browser, "tournay").upload("Use my own tables", own_cards())
    assert "A new game uses yours" in stage(tab).text and not uses_own_cards(tab)
    assert uses_own_cards(tab.press("Start a new game"))
    assert uses_own_cards(table(browser, "tournay"))
    assert not uses_own_cards(tab.press("Use the built-in tables").press("Start a new game"))
    assert uses_own_cards(tab.reload().press("Use my tables again"))


def test_a_game_is_renamed_downloaded_deleted_and_had_back(browser):
    tab = table(browser).play(3)
    played = tab.game().history
    name = "<b>Friday</b> & co"
    tab.press(f"Rename {TUSCANY}").enter("Name", f"  {name} ")
    assert tab.shelf() == [name] and not tab.soup.select(".gk-shelved b")
    assert json.loads(tab.download(f"Download {name}"))["moves"] == played
    assert tab.press(f"Delete {name}").shelf() == [] == table(browser).shelf()
    assert not any("shelf" in key for key in browser.local), "deleting frees the room"
    tab.reload().press(f"Undo deleting {name}")
    assert tab.press(f"Open {name}").game().history == played


def test_a_game_deleted_in_another_tab_is_kept_again_if_played_on(browser):
    tab = table(browser).play(3)
    table(browser).press(f"Delete {TUSCANY}")
    assert "deleted in another tab" in tab.look().text and tab.shelf() == []
    assert tab.move().shelf() == [TUSCANY]


def test_a_deleted_line_says_so_and_comes_back_with_its_note(browser):
    tab = write_note(desk(browser).move("draw"), "On the first line.")
    tab.press("Play").press("Back").move("take 1")
    assert "Line 1 is deleted, with 1 note." in tab.press("Delete Line 1").text
    assert not tab.game().notes
    (note,) = tab.press("Undo that").reload().game().notes.values()
    assert note.text == "On the first line." and len(tab.shelf()) == 1


def test_cleared_marks_come_back(browser):
    tab = write_note(desk(browser), "Look here.").press("Clear")
    assert tab.value("Note on this move") == ""
    assert tab.press("Undo that").value("Note on this move") == "Look here."


def test_an_edit_says_where_the_moves_went_and_further_edits_make_no_more_demos(browser):
    tab = write_note(desk(browser).move("draw").move("draw"), "Before the edit.")
    assert f"“{TUSCANY}” is kept under My demos" in edit_workers(tab, 2).text
    tab.enter("Workers: Blue", 3)
    assert tab.shelf() == [f"{TUSCANY}, edited", TUSCANY]
    assert tab.press("Undo that").game().fact("workers") == 2
    assert "Before the edit." in tab.press("Play").press("Undo").text
    assert tab.shelf() == [TUSCANY]


def test_taking_an_edit_back_keeps_what_was_played_after_it(browser):
    tab = edit_workers(desk(browser), 2).press("Play").move("draw")
    assert tab.press("Undo").press("Undo").game().fact("workers") == 0
    again = tab.press(f"Open {TUSCANY}").game()
    assert again.fact("workers") == 2 and again.branches == [("draw",)]


def test_the_desk_keeps_secrets_hidden_on_the_projector(browser):
    projector = desk(browser).move("draw").enter("View", "0")
    assert projector.reload().value("View") == "0" == desk(browser).value("View")
    desk(browser).enter("View", "all").move("draw")
    assert projector.look().value("View") == "0" == projector.reload().value("View")


def test_the_computer_takes_a_seat_in_mid_game_only_when_told_and_then_on_a_copy(browser):
    tab = table(browser).play(3)
    played = tab.game().history
    assert tab.enter("Blue", "easy").game().history == played
    assert tab.reload().value("Blue") == "human"
    assert tab.enter("Blue", "easy").press("Let the computer finish a copy").game().is_over
    assert tab.press(f"Open {TUSCANY}").game().history == played


def test_a_new_game_without_people_waits_to_be_asked(browser):
    tab = table(browser).enter("Blue", "easy").reload()
    assert tab.game().history == []
    assert tab.press("Let the computer play to the end").game().is_over


def two_people(browser, game):
    return table(browser, game).enter(find(game).names[1], "human")


@pytest.mark.parametrize("moves", [0, 5])
def test_seats_belong_to_their_game(browser, moves):
    tab = two_people(browser, "venice").play(moves)
    played = tab.game().history
    tab.enter("Game", "caylus").enter(find("caylus").names[1], "easy").enter("Game", "venice")
    assert tab.value(find("venice").names[1]) == "human" and tab.game().history == played


def test_seats_chosen_for_the_next_game_leave_this_one_alone(browser):
    tab = two_people(browser, "tuscany").play(5)
    played = tab.game().history
    assert tab.enter("Yellow", "easy").press("Start a new game").value("Yellow") == "easy"
    tab.press("Back to the game before")
    assert tab.value("Yellow") == "human" and tab.game().history == played


def test_seats_come_back_after_opening_a_file(browser):
    tab = two_people(browser, "tuscany").play(5)
    played = tab.game().history
    file = table(Browser()).play(2).download("Download this game")
    tab.upload("Open a saved game", {"game.json": file}).press("Back to the game before")
    assert tab.value("Yellow") == "human" and tab.game().history == played


def test_a_file_carries_its_seats_and_opening_it_twice_shelves_it_once(browser):
    file = two_people(Browser(), "tuscany").play(5).download("Download this game")
    tab = table(browser).upload("Open a saved game", {"game.json": file})
    assert (tab.value("Blue"), tab.value("Yellow")) == ("human", "human")
    assert tab.upload("Open a saved game", {"game.json": file}).shelf() == [TUSCANY]


def test_a_file_without_seats_says_who_plays_before_the_computer_moves(browser):
    file = saved.dumps(gamekit.position("tuscany").after("draw", "draw")).encode()
    tab = table(browser).upload("Open a saved game", {"game.json": file})
    assert "You play Blue, and the computer plays Yellow." in tab.text
    assert "Pass the device" in tab.press("Let people play every seat").text


@pytest.mark.parametrize("seats", [None, "human", 2, [None], ["humans"]])
def test_seats_that_are_no_list_of_players_are_refused_in_words(browser, seats):
    with pytest.raises(gamekit.GamekitError, match=r"Seats come as a list|kind of player"):
        browser.open(lambda: Table(seats=seats))


def slot_of(*matches, **more):
    """What version 0.1 kept for a widget: a game of each kind, the first in play."""
    return {
        "version": 1,
        "current": matches[0].game.id,
        "games": {match.game.id: old_kept(match) for match in matches},
        **more,
    }


def old_kept(match):
    people = {"seats": ["human"] * 8, "warn": True, "warned": [], "refusals": [], "opening": 0}
    return {"game": saved.to_data(match), **people}


def test_every_game_of_an_old_slot_is_shelved_once_and_the_slot_is_freed():
    start = gamekit.position("tuscany")
    earlier = [{"label": "Old", **old_kept(start.after("take 1"))}]
    untouched = gamekit.position("caylus", 4)
    slot = slot_of(
        untouched, start.after("draw"), replaced=old_kept(start.after("take 2")), earlier=earlier
    )
    browser = Browser({"gamekit:desk:desk-5c19865d": json.dumps(slot)})
    tab = browser.open(Desk, "desk")
    assert tab.game().view(None) == untouched.view(None)
    games = [tab.press(f"Open {name}").game().history for name in tab.reload().shelf()]
    assert games == [["draw"], ["take 2"], ["take 1"]]
    assert "gamekit:desk:desk-5c19865d" not in browser.local


@pytest.mark.parametrize("kept", ["{", "[]", "7", '{"games": 3}', '{"games": {"tuscany": []}}'])
def test_a_damaged_slot_is_set_aside_and_the_table_plays(kept):
    browser = Browser({"gamekit:play:table-5c19865d": kept})
    tab = table(browser)
    assert "could not be opened" in tab.alert
    assert tab.move().shelf() == [TUSCANY]
    assert browser.local["gamekit:play:table-5c19865d:unreadable"] == kept


@pytest.mark.parametrize("damage", [{"seats": 7}, {"warned": 1}, {"undone": [1]}])
def test_a_damaged_record_stays_on_the_shelf_and_the_table_plays(browser, damage):
    table(browser).play(2)
    ((key, text),) = browser.local.items()
    record = json.loads(text)
    browser.local[key] = text = json.dumps({**record, "kept": record["kept"] | damage})
    tab = table(browser)
    assert tab.alert and len(tab.move().shelf()) == 2 and browser.local[key] == text


def home(browser):
    return browser.open(lambda: Home(["regatta"]), "index")


def test_one_file_carries_everything_and_an_older_one_takes_nothing_away(browser):
    tab = table(browser).play(2)
    write_note(desk(browser, "tournay").upload("Use my own tables", own_cards()), "Kept.")
    browser.progress = {"pages": {"tuscany/1-setup": {"done": ["quiz-1"], "total": 2}}}
    older = home(browser).download("Download everything")
    played = tab.play(2).game().history
    newer = home(browser).download("Download everything")
    other = Browser()
    assert "2 games and demos" in home(other).upload("Open", {"all.json": older}).text
    for file in (newer, older):
        home(other).upload("Open", {"all.json": file})
    assert table(other).game().history == played and table(other).shelf() == [TUSCANY]
    assert "Kept." in desk(other, "tournay").text and uses_own_cards(table(other, "tournay"))
    assert other.progress["pages"] == browser.progress["pages"]


def test_that_file_carries_a_slot_that_was_never_migrated():
    path = Path(__file__).parents[1] / "core" / "stored" / "1-table.storage"
    ((key, slot),) = json.loads(path.read_bytes()).items()
    file = home(Browser({f"gamekit:play:{key}": json.dumps(slot)})).download("Download everything")
    other = Browser()
    home(other).upload("Open", {"all.json": file})
    assert table(other, "caylus").game().history == slot["games"]["caylus"]["game"]["moves"]
