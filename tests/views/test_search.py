"""The search box and the Rules page, as a reader sees them."""

import html
import re

import pytest

from gamekit.games import find
from gamekit.views import Page, Rulebook
from tests.support import REAL_GAMES
from tests.views.using import do, made

GONDOLA = "how much does it cost to move my gondola"


def articles(page, question):
    """The text of each answer."""
    do(page, "ask", question)
    found = re.findall(r"<article.*?</article>", page.html(), re.DOTALL)
    return [" ".join(html.unescape(re.sub(r"<[^>]*>", " ", one)).split()) for one in found]


def test_the_front_page_finds_the_game_and_names_it():
    page = made(Page, "index")
    rule = find("venice").rule("move.cost")
    assert articles(page, GONDOLA)[0].startswith(f"Venice {rule.title}")
    assert "Play it" in do(page, "demo", rule.id)
    assert "No rule answers that" in do(page, "ask", "best pizza in Naples")


def test_a_question_that_fits_many_games_is_answered_for_several_unless_it_names_one():
    def games(question):
        titles = [find(game).guide.title for game in REAL_GAMES]
        found = articles(made(Page, "index"), question)
        return {title for title in titles for answer in found if answer.startswith(title)}

    assert len(games("we tied, so who has won?")) > 2
    assert games("we tied at Caylus, so who has won?") == {"Caylus"}


def test_the_front_page_can_ask_about_one_game_and_then_all_again():
    page = made(Page, "index")
    do(page, "game", "caylus")
    assert not any("gondola" in answer for answer in articles(page, GONDOLA))
    do(page, "game", "")
    assert "gondola" in " ".join(articles(page, GONDOLA))


def test_a_games_own_page_answers_for_that_game_alone():
    assert "gondola" not in " ".join(articles(made(Page, "caylus/1-setup"), GONDOLA))


def test_the_rules_pages_address_follows_its_game():
    rules = made(Rulebook)
    assert "gondola" in do(rules, "game", "venice")
    assert rules._orders["query"] == {"game": "venice"}


def test_a_tiles_points_come_before_the_rule_of_its_symbol():
    page = made(Page, "caylus/1-setup")
    first = articles(page, "How many points for building the lawyer?")[0]
    assert "Costs 1 wood and 1 cloth, for 4 points" in first


@pytest.mark.parametrize("game", REAL_GAMES)
def test_no_component_is_hidden_by_a_symbol_a_rule_or_another_of_its_name(game):
    page = made(Page, "rules", game)
    game = find(game)
    for entry in game.glossary(game.empty_table(2, 0, {}, {})):
        assert entry.text in articles(page, f"what does the {entry.name} do?")[0], entry.name
        # A rule of the very same name may come first.
        assert entry.text in " ".join(articles(page, entry.name)[:2]), entry.name


@pytest.mark.parametrize("game", REAL_GAMES)
def test_show_me_plays_out_every_playable_rule(game):
    page = made(Page, "rules", game)
    for rule in find(game).rules.values():
        if rule.playable:
            do(page, "ask", rule.id)
            assert "Play it" in do(page, "demo", rule.id), rule.id
            do(page, "demo", rule.id)
            played = re.search(r"<article.*?</article>", page.html(), re.DOTALL)[0]
            assert f'data-key="{rule.id}' in played, rule.id  # an event or a refusal cites it
