"""Our widgets among others: observed, linked and driven."""

from ipywidgets import Checkbox, IntSlider, link

import gamekit
from gamekit.widgets import Exercise, Table, Walkthrough
from tests.support import finished


def send(widget, name, *args):
    widget.receive({"do": name, "args": list(args)})


def test_a_walkthroughs_step_is_linked_both_ways():
    walkthrough = Walkthrough.setup("caylus")
    slider = IntSlider(max=len(walkthrough.steps) - 1)
    link((walkthrough, "step"), (slider, "value"))
    slider.value = 2
    assert "Step 3 of" in walkthrough.frame
    send(walkthrough, "back")
    assert slider.value == 1 and not walkthrough.done
    walkthrough.step = 999
    assert slider.value == slider.max and walkthrough.done


def test_an_exercises_done_is_observed_and_can_be_reset():
    exercise = Exercise("Draw.", gamekit.position("tuscany"), lambda m: m.moves, ["draw"])
    box = Checkbox()
    link((exercise, "done"), (box, "value"))
    send(exercise, "move", "draw")
    assert box.value and "Well done" in exercise.frame
    box.value = False
    assert exercise.made == [] and "Well done" not in exercise.frame


def test_a_tables_match_is_observed_at_each_move_and_can_be_replaced():
    table = Table(gamekit.position("caylus"), seats=["human", "human"])
    heard = []
    table.observe(lambda change: heard.append((change.old.moves, change.new.moves)), "match")
    send(table, "move", "place 4")
    send(table, "tab", "Log")
    send(table, "move", "place 2")
    send(table, "undo", "last")
    assert heard == [(0, 1), (1, 2), (2, 1)]
    other = gamekit.position("tuscany")
    table.match = other
    send(table, "uncover")
    send(table, "move", "draw")
    assert table.match.history == ["draw"] and other.history == []


def test_two_tables_can_be_linked():
    first, second = (Table(gamekit.position("caylus"), seats=["human"] * 2) for _ in range(2))
    link((first, "match"), (second, "match"))
    send(first, "move", "place 4")
    send(second, "move", "place 2")
    assert first.match.history == second.match.history == ["place 4", "place 2"]


def test_a_score_sheet_is_a_list_that_shows_as_a_table():
    match = finished("caylus")
    sheet = match.score_sheet()
    html = sheet._repr_html_()
    assert sheet == list(sheet) and html.count("<tr>") == len(sheet) + 2
    assert f">{match.scores()[1]}</td></tr></tbody>" in html
