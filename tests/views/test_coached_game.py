"""The coached first game: a card for each rule that the core path leaves out, and a stand-in."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

import gamekit
from gamekit.coach import cards
from gamekit.views import Table
from gamekit.views.course import core_rules
from gamekit.views.notebooks import NOTEBOOKS, run
from gamekit.views.table import rulecards
from tests.support import LONG, REAL_GAMES, playing
from tests.views.browsing import Browser
from tests.views.using import do, made

SAMPLE = 100 if LONG else 4
NEXT_RULE = "Play for me to the next new rule"
# What version 0.1 kept of each first game, after four moves.
OLD_GAMES = Path(__file__).with_name("stored") / "1-first-games.storage"


def first_game(game):
    (path,) = (NOTEBOOKS / game).glob("*-first-game.ipynb")
    return next(view for _, views in run(path) for view in views if isinstance(view, Table))


def mattered(match, seats):
    """The ids of the rules that fired in a game, or would have refused a try of these seats."""
    found = {event.rule.id for event in match.events}
    replay = match.at(0)
    for move in match.history:
        if replay.to_move in seats:
            for action in replay.attempts():
                if refusal := action.decision.objection(replay.state, action.choice):
                    found.add(match.game.rule(refusal[0]).id)
        replay.play(move)
    return found


def cards_to_the_end(table):
    """The ids of the rules on the cards of one who only ever asks for the next."""
    do(table, "hello", {})
    shown = []
    while table.rule_cards.card or not table.done:
        if card := table.rule_cards.card:
            assert card.sentence
            shown.append(card.rule.id)
        table.receive({"do": "play_on", "args": ["rule"]})
        table.finish_work()
        assert not table.fault
    return shown


@cache
def usual_rules(game):
    """Those that fire or refuse in at least half of 100 games between easy bots."""
    players = first_game(game).match.players
    games = Counter()
    for seed in range(100):
        *_, match = playing(game, players, seed)
        games.update(mattered(match, range(players)))
    return {rule for rule, times in games.items() if times >= 50}


@pytest.fixture
def untaught(monkeypatch):
    """Makes a core path leave out just these rules, however the courses are cut."""

    def leave_out(*rules):
        monkeypatch.setattr(
            rulecards, "core_rules", lambda game: set(gamekit.rules(game)) - set(rules)
        )

    return leave_out


def caylus():
    return Table("caylus", 3, 7, guided=True)


def card_on(tab):
    found = tab.soup.select(".gk-rule-card")
    assert len(found) <= 1
    return found[0]["data-key"] if found else None


@pytest.mark.parametrize("game", REAL_GAMES)
def test_each_rule_that_matters_to_the_learner_is_taught_or_gets_one_card(game):
    players = first_game(game).match.players
    taught = core_rules(game)
    on_cards = set()
    for seed in range(SAMPLE):
        table = made(Table, game, players, seed, guided=True)
        shown = cards_to_the_end(table)
        assert len(shown) == len(set(shown)) and taught.isdisjoint(shown)
        assert mattered(table.match, [0]) - taught <= set(shown)
        on_cards.update(shown)
    if LONG:
        assert usual_rules(game) - taught <= on_cards


@pytest.mark.parametrize("game", REAL_GAMES)
def test_the_first_game_itself_has_a_card_for_each_usual_rule_that_is_untaught(game):
    table = first_game(game)
    table.finish_work()
    shown = cards_to_the_end(table)
    # A table that is already set has no setup to show.
    players = table.match.players
    setup = next(match for match in playing(game, players) if not match.in_setup)
    of_setup = mattered(setup, range(players)) if table.match.start.facts else set()
    assert usual_rules(game) - core_rules(game) - of_setup <= set(shown)


@pytest.mark.parametrize("game", REAL_GAMES)
def test_a_first_game_that_the_first_release_kept_opens_on_its_page(game):
    ((key, slot),) = json.loads(OLD_GAMES.read_text())[game].items()
    old = slot["games"][game]["game"]
    tab = Browser({f"gamekit:first:{key}": json.dumps(slot)}).open(
        lambda: first_game(game), "first"
    )
    assert not tab.alert
    assert tab.view.match.start.seed == old["seed"]
    assert tab.view.match.history == old["moves"] != []


def test_a_card_has_the_rule_its_meaning_here_and_the_piece(untaught):
    untaught("caylus.place.stables")
    tab = Browser().open(caylus).press("to the next new rule")
    rule = gamekit.rules("caylus")["caylus.place.stables"]
    assert rule.title in tab.text and rule.text in tab.text
    assert "If you choose “Stables”: Blue's worker takes slot 1 of the stables." in tab.text
    assert tab.soup.select(".gk-rule-card .gk-likeness") and not tab.moves()
    assert "place stables" in tab.press("Got it").moves()


def test_a_sentence_that_leans_on_the_one_before_brings_it_along(untaught):
    untaught("caylus.place.speculative")
    tab = Browser().open(caylus).press("to the next new rule")
    assert "to the carpenter on 8. It lies beyond" in tab.view.rule_cards.card.sentence


def test_a_card_marks_a_rule_that_we_made_up(untaught):
    untaught("venice.smuggler.move")
    tab = Browser().open(lambda: Table("venice", 2, 4, guided=True))
    tab.press("to the next new rule")
    assert tab.soup.select_one(".gk-rule-card h2 .gk-mark").text == "stand-in"


def test_the_game_pauses_before_the_computer_fires_a_rule(untaught):
    untaught("caylus.build.prestige", "caylus.special.joust")
    tab = Browser().open(caylus).press("to the next new rule")
    rule = card_on(tab)
    assert "About to happen:" in tab.text and not tab.view.match.fired(rule)
    assert tab.press("Got it").view.match.fired(rule)


def test_between_two_moves_there_is_one_card_besides_that_of_the_question(untaught):
    untaught(*gamekit.rules("caylus"))
    tab = Browser().open(caylus)
    for _ in range(12):
        others = []
        while card_on(tab):
            others += [card_on(tab)] * ("You are asked:" not in tab.text)
            tab.press("Got it")
        assert len(others) <= 1
        tab.move()
    assert len(tab.view.rule_cards.seen) >= 12


def test_a_card_outlasts_a_reload_until_it_is_read_and_then_never_returns(untaught):
    untaught("caylus.place.stables")
    browser = Browser()
    tab = browser.open(caylus).move("place 5")
    assert card_on(tab) == card_on(tab.reload()) == "caylus.place.stables"
    tab.press("Got it")
    assert not card_on(tab.reload()) and not card_on(browser.open(caylus))
    assert not card_on(tab.send("undo", "sure").move("place 5"))
    assert not card_on(tab.press("Start a new game").move())


def test_cards_can_be_turned_off_and_on(untaught):
    untaught("caylus.place.stables", "caylus.place.inn")
    tab = Browser().open(caylus).press("to the next new rule").press("No more cards")
    assert not card_on(tab.reload().move("place 5")) and not tab.offers("to the next new rule")
    tab.enter("Pause on a card at each new rule", True)
    assert card_on(tab.press("to the next new rule")) == "caylus.place.inn"


def test_the_stand_in_plays_to_the_end_and_one_undo_takes_it_all_back(untaught):
    untaught("caylus.score.leftovers", "caylus.income.collect")
    tab = Browser().open(caylus)
    before = tab.view.match.history
    tab.press("to the end")
    assert tab.view.done and not card_on(tab) and tab.soup.select(".gk-podium")
    assert card_on(tab.press("Show another new rule"))
    assert tab.reload().send("undo", "sure").view.match.history == before


def test_a_table_that_is_not_coached_has_no_cards_and_no_stand_in(untaught):
    untaught(*gamekit.rules("caylus"))
    tab = Browser().open(lambda: Table("caylus", 3, 7)).play(3)
    assert not card_on(tab) and "Play for me" not in tab.text


@pytest.mark.parametrize("game", REAL_GAMES)
def test_cards_on_a_persons_moves_are_the_same_whatever_is_hidden(game):
    def found(match):
        rules = set(match.game.rules.values())
        finders = (cards.for_question, cards.for_open_moves, cards.for_refusals)
        return [card[:3] for finder in finders for card in finder(match, rules)]

    for match in playing(game):
        if match.to_move is not None and match.moves % 40 == 20:
            assert found(match) == found(match.guess(match.to_move, 99))


def test_a_card_does_not_shrink_a_long_strip_to_a_speck():
    table = first_game("venice")
    do(table, "hello", {})
    while not (table.rule_cards.card and table.rule_cards.card.rule.title == "The smugglers"):
        assert not table.done
        do(table, "play_on", "rule")
        table.finish_work()
    picture = BeautifulSoup(table.rule_cards.html(), "html.parser").select_one(".gk-likeness svg")
    *_, width, height = map(float, picture["viewbox"].split())
    assert width < 2 * height
