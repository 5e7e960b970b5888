"""Progress files, and practice that survives a reload."""

import json

import pytest

from gamekit.views import Home, Practice
from tests.views.browsing import Browser

PAGE = "our-class/first"


def opened(browser, **parts):
    file = json.dumps({"format": "gamekit progress", "version": 1, **parts}).encode()
    return browser.open(lambda: Home(["regatta"]), "index").upload("Open", {"progress.json": file})


@pytest.mark.parametrize("total", [7, 7.0, "7"])
def test_a_whole_number_may_be_written_in_any_way(total):
    browser = Browser()
    opened(browser, pages={PAGE: {"done": ["quiz-1"], "total": total}})
    assert browser.progress["pages"] == {PAGE: {"done": ["quiz-1"], "total": 7}}


@pytest.mark.parametrize("page", [{"done": [], "total": 7.5}, {"total": 7}, {"done": [1]}, 7])
def test_a_damaged_page_is_named_and_nothing_is_added(page):
    browser = Browser()
    tab = opened(browser, pages={"other": {"done": [], "total": 1}, PAGE: page})
    assert PAGE in tab.alert and "added" not in tab.text and browser.progress == {}


def test_the_newer_result_of_each_rule_wins():
    browser = Browser()
    browser.progress = {"rules": {"a": 3, "b": 3, "c": 3}, "times": {"a": 20, "b": 20}}
    opened(browser, rules={"a": 0, "b": 0, "c": 0, "d": 0}, times={"a": 10, "b": 30})
    assert browser.progress["rules"] == {"a": 3, "b": 0, "c": 3, "d": 0}


def test_a_file_does_not_change_how_many_tasks_a_page_has_now():
    browser = Browser()
    browser.progress = {"pages": {PAGE: {"done": [], "total": 2}}}
    opened(browser, pages={PAGE: {"done": ["quiz-1"], "total": 9}})
    assert browser.progress["pages"][PAGE] == {"done": ["quiz-1"], "total": 2}


def check_after(questions):
    tab = Browser().open(Practice, "practice", "?game=tuscany&mode=check")
    for _ in range(questions):
        tab.press("Show me").press("Next")
    return tab


def test_a_check_carries_on_after_a_reload_a_second_tap_and_a_look_elsewhere():
    tab = check_after(4)
    asked = tab.text
    assert "Question 5 of 12" in asked
    assert tab.reload().text == asked == tab.press("Check").text
    assert tab.press("Practice").enter("Game", "caylus").text != asked
    assert tab.enter("Game", "tuscany").press("Check").text == asked
    assert tab.press("Show me").text == tab.reload().text


def test_the_results_of_a_check_are_there_on_coming_back():
    tab = check_after(12)
    results = tab.text
    assert "You had 0 of 12 right" in results and tab.reload().text == results
    assert "Question 1 of 12" in tab.press("Go again").text
