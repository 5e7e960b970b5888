"""The guide for a real table, used as a group with one phone would use it."""

import json
import re
from fnmatch import fnmatchcase
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

import gamekit
from gamekit.games import find
from gamekit.views import Checklist, Guide, Page, ScorePad, Table
from gamekit.views.box.guide import PARTS
from gamekit.views.box.handout import handout
from gamekit.views.notebooks import NOTEBOOKS, run
from tests.support import GAMES, REAL_GAMES, setups
from tests.views.browsing import Browser, words
from tests.views.using import do, made

KEPT_BY_0_1 = json.loads((Path(__file__).parent / "stored/1-at-the-table.storage").read_text())
MOST_WORDS = 35
WORKSHOP = "Admiral|Vinci|contraption|Arsenal|Workshop|expansion|flight|quick effect"
# A game, a party, what no page may then say, and a party for which they do say it
SWITCHED_OFF = [
    ("venice", {"players": 4, "workshop": False}, WORKSHOP, {"players": 4}),
    ("venice", {"players": 1, "workshop": False}, WORKSHOP, {"players": 1}),
    ("venice", {"players": 3}, "smuggler|Doge(?!'s Palace)", {"players": 1}),
    ("venice", {"players": 2}, "Doge(?!'s Palace)", {"players": 1}),
    ("tournay", {}, "advanced|Or recruit|To recruit", {"advanced": True}),
    ("tournay", {}, "expansion|Ability|Senator|Courthouse", {"expansion": True}),
    ("tournay", {"expansion": True}, "Farmhouse|Tollbooth", {"expansion": "mixed"}),
    ("caylus", {}, "jeweller", {"jeweller": True}),
    ("caylus", {}, "first edition", {"first_edition": True}),
    ("caylus", {}, "favour is 3|simple", {"simple_favours": True}),
    ("caylus", {"simple_favours": True}, r"(?<!Ignore the )favour table|column|\blines?\b", {}),
    ("barletta", {"powers": "off"}, "(?<!no )power", {}),
    ("barletta", {"players": 4}, "loot|alone", {"mode": "semi-coop"}),
    ("barletta", {"mode": "individual"}, r"\bteam|flag|support|toll", {}),
    ("barletta", {"players": 4}, "(with|runs) two knights", {"players": 3}),
    ("tuscany", {}, "Either draw 3", {"draw_base": 3}),
    ("tuscany", {"draw_base": 3}, "draw 2", {}),
]


def page_of(game, browser):
    """A tab for each widget of the game's page, by its part, or its kind and pad."""
    tabs = {}
    for cell in run(NOTEBOOKS / game / "at-the-table.ipynb"):
        for view in cell.views:
            name = view.pad.name if isinstance(view, ScorePad) else getattr(view, "part", view.kind)
            tabs[name] = browser.open(lambda view=view: view, f"{game}/at-the-table")
    return tabs


def chosen_for(game, party):
    tabs = page_of(game, Browser())
    labels = {name: option.text for name, option in gamekit.options(game).items()}
    for name, value in party.items():
        assert not tabs["party"].enter(labels.get(name, "Players"), str(value)).alert
    return {name: tab.look() for name, tab in tabs.items()}


def screens(tab):
    """The tab at each of its steps, and with each of its own tabs open."""
    yield tab
    while tab.offers("Next"):
        yield tab.press("Next")
    for label in [name for name, one in tab.buttons() if one["data-do"] == "tab"]:
        yield tab.press(label)


@cache
def all_that_is_said(game, **party):
    """By the handout, and by the page but for its bar and the choosers themselves."""
    tabs = chosen_for(game, party)
    del tabs["page"]
    printed = BeautifulSoup(tabs.pop("party").download("Printable handout"), "html.parser")
    said = [words(printed.body)]
    for tab in tabs.values():
        for screen in screens(tab):
            said.append(screen.text)
            said += [picture["aria-label"] for picture in screen.soup.select("[role=img]")]
    return " ".join(said)


@pytest.mark.parametrize(("game", "party", "banned", "other_party"), SWITCHED_OFF)
def test_nothing_mentions_what_is_switched_off(game, party, banned, other_party):
    assert re.findall(f"(?i)(?:{banned}).{{0,40}}", all_that_is_said(game, **party)) == []
    assert re.search(f"(?i){banned}", all_that_is_said(game, **other_party))


def test_the_table_s_own_aid_leaves_out_what_is_switched_off():
    def aid(**options):
        return do(made(Table, "venice", 3, seed=1, **options), "tab", "Rules")

    assert "swap Gondolier and Admiral" in aid()
    assert "Admiral" not in aid(workshop=False).partition("The turn")[2].partition("Symbols")[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_handout_does_not_call_correct_rules_mistakes(game):
    page = handout(find(game), 2, {})
    assert "Rules to remember" in page and "mistake" not in page.replace("by mistake", "")


def stepped(game, players, options):
    yield Checklist(game, players, stepped=True, **options)
    yield Guide(game, "read-aloud", players, **options)
    yield Guide(game, "first-round", players, **options)


@pytest.mark.parametrize("game", REAL_GAMES)
def test_every_step_has_a_picture_and_at_most_35_words_for_every_party(game):
    for players, options in setups(game):
        if find(game).house_rules_on(options):
            continue  # tests/games/test_house_rules.py has these
        for view in stepped(game, players, options):
            assert len(view.slides) >= 5
            for slide in view.slides:
                assert len(f"{slide.text} {slide.example}".split()) <= MOST_WORDS, slide.example
                assert slide.draw(wide=False)


@pytest.mark.parametrize("game", REAL_GAMES)
def test_what_a_step_points_at_is_in_its_picture(game):
    setup, teach, _ = stepped(game, 3, {})
    for slide in setup.slides + teach.slides:
        keys = [piece.key for panel in slide.draw(wide=False) for piece in panel.pieces]
        for wanted in slide.lit:
            assert any(fnmatchcase(key, wanted) for key in keys), (wanted, slide.text)


def test_setup_shows_the_table_as_it_should_then_look():
    slides = Checklist("tournay", 3, stepped=True, advanced=True).slides
    tables = {slide.text.split()[0]: slide.table.state for slide in slides}
    assert len(tables["Stand"].queue) == 3 and not any(tables["Stand"].supply.values())
    assert tables["Stand"].players[0].standing == {"yellow": 1, "white": 1, "red": 1}
    assert tables["Put"].supply == {"yellow": 6, "white": 6, "red": 6}


@pytest.mark.parametrize("game", REAL_GAMES)
def test_each_choice_in_setup_is_explained_before_it_is_made(game):
    match = gamekit.new(game, 3, 1)
    bot = gamekit.bot("easy", 1)
    chosen = set()
    while match.in_setup:
        events = len(match.events)
        match.play(bot.choose(match))
        chosen.update(event.rule.id.partition(".")[2] for event in match.events[events:][:1])
    slides = Checklist(game, 3, stepped=True).slides
    pairs = pairwise(slides)
    assert {then.task.rule for first, then in pairs if then.task and not first.task} == chosen


def test_next_ticks_a_step_off_and_a_new_tab_carries_on_from_there():
    browser = Browser()
    tab = browser.open(lambda: Checklist("caylus", 3, stepped=True))
    assert "bailiff (tall)" in tab.press("Next").text and not tab.soup.select("[checked]")
    assert tab.press("Back").soup.select("[checked]") and "6 pink tiles" in tab.reload().text
    assert "bailiff (tall)" in browser.open(tab.make).text
    *_, last = screens(tab)
    assert "The table is ready." in last.text and last.frame["done"]
    assert "6 pink tiles" in tab.press("Set up again").text and not tab.frame["done"]
    assert "The table is ready." in tab.press("Undo").text


def test_fewer_steps_after_another_choice_still_show_one():
    tabs = chosen_for("venice", {"players": 5})
    *_, last = screens(tabs["first-round"])
    tabs["party"].enter("Players", 3)
    assert "That was one round." in last.look().text
    assert "Third player" in last.press("Back").press("Back").text


@pytest.mark.parametrize("game", REAL_GAMES)
def test_the_first_round_goes_seat_by_seat_with_examples_from_the_engine(game):
    players = find(game).players[-1]
    slides = Guide(game, "first-round", players).slides
    examples = [slide for slide in slides if slide.example]
    assert {slide.seat for slide in examples} == set(range(players))
    assert len(examples) >= 0.7 * len(slides)
    for slide in examples:
        assert slide.example in [event.text for event in slide.table.events]


@pytest.mark.parametrize(
    ("game", "counts"),
    [
        ("tuscany", {"Player tiles": 88, "Neutral tiles": 32, "Region cards": 122, "Marble": 12}),
        ("caylus", {"Houses": 20, "Stone tiles": 9, "Gold": 20, "Coins of 5 deniers": 10}),
        ("tournay", {"Activity cards": 81, "Town Criers": 9, "Red citizens": 11, "Tokens": 20}),
        ("barletta", {"White cubes": 4, "Flags": 2, "Blocks": "?", "Ducats": "?"}),
        ("venice", {"Mission cards": 26, "Cubes": 66, "Assistants": 10, "Contraptions": "?"}),
    ],
)
def test_the_box_has_the_printed_counts_and_the_search_finds_them(game, counts):
    box = made(Guide, game, "box")
    assert all(content.picture for content in box.game.contents(box.table))
    for question in ("what is in the box?", "What's in the box", "which components are there?"):
        assert gamekit.ask(game, question)[0].id == f"{game}.setup.box"
    answer = do(made(Page, f"{game}/at-the-table"), "ask", "what is in the box?")
    for name, number in counts.items():
        assert f"{number} {name}" in do(box, "ping") and f"{number} {name}" in answer


@pytest.mark.parametrize("game", REAL_GAMES)
def test_during_play_any_piece_is_looked_up_by_its_picture(game):
    tab = Browser().open(lambda: Guide(game, "play")).press("Pieces")
    entries = list(tab.view.game.glossary(tab.view.table))
    assert all(entry.picture and entry.text in tab.text for entry in entries)
    tab.enter("Find a piece by its name", entries[-1].name.upper())
    assert entries[-1].text in tab.text and entries[0].text not in tab.text
    assert "No piece" in tab.enter("Find a piece by its name", "<zzz>").text


def test_scoring_takes_one_category_at_a_time_and_then_names_the_winner():
    """Caylus's E16: 61 points, 2 gold, 5 other cubes and 11 deniers make 70."""
    pad = Browser().open(lambda: ScorePad("caylus", stepped=True))
    pad.enter("Name of player 1", "Ann")
    lines = []
    for number in (61, 2, 5, 11):
        ann, rival = pad.press("Next").soup.select("input")
        pad.use(rival, "1").use(ann, str(number))
        lines.append(words(pad.soup.select_one(".gk-points")))
        assert "Result." not in pad.text
    assert lines == ["+61", "+6", "+1", "+2"]
    assert "Ann wins with 70" in pad.press("Next").reload().text and not pad.offers("Next")
    assert "Who is playing?" in pad.press("Clear the numbers").text
    assert pad.press("Undo").press("Next").soup.input["value"] == "61"


def test_the_result_leads_back_to_a_box_that_it_needs():
    pad = Browser().open(lambda: ScorePad("barletta", stepped=True)).press("Next")
    pad.enter("Knights still on the field: Italy", 2).enter("Knights still on the field: France", 1)
    *_, last = screens(pad)
    assert "Still to type in" in last.text and "Health left" in pad.press("Go to it").text


@pytest.mark.parametrize(
    ("game", "players", "option", "value", "pad", "result"),
    [
        ("tuscany", "3", "draw_base", "3", "end", "Ann wins with 85"),
        ("caylus", "3", "jeweller", "True", "end", "Ann wins with 67"),
        ("caylus", "3", "jeweller", "True", "section", "Ann has 21 points so far"),
        ("tournay", "4", "expansion", "True", "end", "Ann wins with 9"),
        ("barletta", "3", "mode", "individual", "fight", "Ann wins, with 1 damage"),
        ("venice", "3", "workshop", "False", "end", "Blue wins with 45"),
    ],
)
def test_what_version_0_1_kept_on_these_pages_is_still_there(
    game, players, option, value, pad, result
):
    """The sample has all but the last line of each checklist ticked."""
    tabs = page_of(game, Browser(KEPT_BY_0_1))
    assert tabs["party"].value("Players") == players
    assert tabs["party"].value(gamekit.options(game)[option].text) == value
    assert tabs["first-round"].view.players == int(players)
    setup = tabs["checklist"]
    ticks = []
    for at in range(len(setup.view.slides)):
        setup.view.go(at)
        ticks += [box.has_attr("checked") for box in setup.look().soup.select("[type=checkbox]")]
    assert ticks == [True] * (len(ticks) - 1) + [False]
    *_, last = screens(tabs[pad])
    assert result in last.text


@pytest.mark.parametrize("part", PARTS)
def test_every_part_works_for_a_game_that_gives_no_data_for_it(part):
    for screen in screens(Browser().open(lambda: Guide("regatta", part))):
        assert not screen.alert and (screen.text or part == "notice")


def test_such_a_game_is_set_up_and_scored_in_steps():
    *_, last = screens(Browser().open(lambda: Checklist("regatta", stepped=True)))
    assert "Shuffle the winds." in last.text and "The table is ready." in last.text
    pad = ScorePad("regatta", entries={"points": [5, 2]}, stepped=True)
    *_, last = screens(Browser().open(lambda: pad))
    assert "Result." in last.text
