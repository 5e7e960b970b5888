"""House rules: true in all that a table says, kept with the game, and marked as not printed."""

import json
import re
from statistics import mean

import pytest

import gamekit
from gamekit.core import links, saved
from gamekit.core.guide import ROWS
from gamekit.core.pads import tally
from gamekit.games import find
from gamekit.views import Checklist, Guide, Table
from gamekit.views.box.handout import handout
from gamekit.views.html import rule_chip
from gamekit.views.playing import checksum
from gamekit.views.terms import term_card
from tests.support import finished, playing

# For each house rule, a value to try and the kind of phrase that states the printed one.
TURNED = {
    "caylus": {
        "short": (True, r"(reach\w*|space:?) (12|24)\b.*(scor|−|24)|on the sixth"),
        "bribe": (3, r"(provost|him)\b.*\b1 denier (a|each|per)"),
        "income": (5, r"(?i)income\D*\b2\b(?! Plac)|\b2 deniers(,| of income)|collects 2"),
        "penalty": (5, r"(?i)(nothing|deliver).*(lose|costs) 2\b"),
        "gold_points": (5, r"\b3 (points? )?(per|for each) gold|gold, at 3|2 gold.* 6 \+"),
    },
}
GAMES = list(TURNED)
PICTURED_EVERY = 25  # moves
WHOLE_GAMES = 6
SHORT_GAMES = 18


def all_turned(game):
    return {name: value for name, (value, _) in TURNED[game].items()}


def written(game, s):
    """What a game has to say about a table, whatever is played on it."""
    for rule_id in game.rules:
        rule = game.rule(rule_id, s)
        yield from (rule.title, rule.text, rule.caveat)
    guide = game.guide_for(s)
    rows = [row for name in ROWS for row in getattr(guide, name)]
    rows += [*game.checklist(s), *game.glossary(s)]
    rows += [part for task in game.checklist(s) for part in getattr(task, "choice", ())]
    yield from guide.tips
    yield from (part for row in rows for part in row if isinstance(part, str))
    yield from (game.wording(s.options).text(term.meaning) for term in game.look.terms())


def spoken(match):
    """What a match says about the question that it is asking."""
    yield match.prompt
    for attempt in match.attempts():
        yield match.label(attempt)
        if reason := match.why_not(attempt) or match.warning(attempt):
            yield from (reason.text, reason.rule.text)


def pictured(match):
    for panel in match.scene(0):
        yield from (piece.about for piece in panel.pieces)
    yield from re.findall(r">([^<>]+)</text>", match.svg(0))


def all_said(game, options):
    texts = set()
    for match in playing(game, 2, 1, **options):
        if match.moves % 3 == 0:
            texts.update(spoken(match))
        if match.moves % PICTURED_EVERY == 0:
            texts.update(pictured(match))
    texts.update(written(match.game, match.state))
    for event in (*match.events, *match.score_sheet()):
        texts.update((event.text, event.rule.text))
    return texts


@pytest.mark.parametrize("game", GAMES)
def test_no_text_keeps_a_printed_number_that_a_house_rule_has_turned(game):
    found = find(game)
    assert TURNED[game].keys() == found.house_rules.keys()
    printed = set(written(found, gamekit.new(game).state))
    turned = all_said(game, all_turned(game))
    for name, (_, stale) in TURNED[game].items():
        assert any(re.search(stale, text) for text in printed), f"{name}: the pattern is blind"
        assert [text for text in turned if re.search(stale, text)] == [], name
    assert [text for text in printed | turned if re.search(r"\{(?!nth)", text)] == []


@pytest.mark.parametrize("game", GAMES)
def test_each_house_rule_rewords_and_marks_a_rule_but_leaves_the_rulebook(game):
    found = find(game)
    for name, (value, _) in TURNED[game].items():
        s = gamekit.new(game, **{name: value}).state
        pairs = [(rule, found.rule(rule, s)) for rule in gamekit.rules(game).values()]
        reworded = [(rule, played) for rule, played in pairs if played.text != rule.text]
        assert reworded, name
        for rule, played in reworded:
            assert played == rule
            assert "not the printed game" in rule_chip(played)
            assert "not the printed game" not in rule_chip(rule)


def kinds_of_scoring(matches):
    events = [event for match in matches for event in (*match.events, *match.score_sheet())]
    return {event.rule.id for event in events if event.points}


@pytest.mark.parametrize("game", GAMES)
def test_a_short_game_is_about_a_third_as_long_and_scores_in_every_way(game):
    short = [finished(game, 3, seed, short=True) for seed in range(SHORT_GAMES)]
    whole = [finished(game, 3, seed) for seed in range(WHOLE_GAMES)]
    share = mean(match.moves for match in short) / mean(match.moves for match in whole)
    assert 0.25 < share < 0.45
    assert kinds_of_scoring(whole) - kinds_of_scoring(short) == set()


@pytest.mark.parametrize("game", GAMES)
def test_house_rules_are_stored_only_when_they_are_on(game):
    house_rules = find(game).house_rules
    match = finished(game, 2, 2, **all_turned(game))
    from_file = saved.loads(saved.dumps(match).encode(), find, "It")
    from_link = links.unpack(links.pack(match), find)
    for opened in (from_file, from_link):
        assert opened.state.options == match.state.options
        assert opened.events == match.events
    defaults = {name: option.default for name, option in house_rules.items()}
    spelled_out = gamekit.new(game, 2, 2, **defaults)
    assert not json.loads(saved.dumps(spelled_out))["options"].keys() & house_rules.keys()
    assert checksum(spelled_out) == checksum(gamekit.new(game, 2, 2))
    assert Table(game, **defaults).key == Table(game).key


@pytest.mark.parametrize("game", GAMES)
def test_the_guide_and_the_handout_are_made_for_house_rules(game):
    options = all_turned(game)
    assert Checklist(game, 2, stepped=True, **options).slides
    assert Guide(game, "first-round", 2, **options).slides
    assert "House rules, not the printed game" in handout(find(game), 2, options)


def test_a_table_says_when_it_is_not_the_printed_game():
    assert "not the printed game" not in Table("caylus", seed=1).render()
    shown = Table("caylus", seed=1, bribe=2).render()
    assert "not the printed game" in shown
    assert "Deniers a space for the provost: 2 (printed: 1)" in shown
    assert "at least 4" in term_card("income", find("caylus"), {"income": 4})


@pytest.mark.parametrize(("bribe", "left"), [(0, 7), (1, 5), (2, 3), (3, 1)])
def test_a_bribe_is_paid_for_each_space(bribe, left):
    match = gamekit.position("caylus", at="provost", order=[0, 1], deniers=[7, 7], bribe=bribe)
    match.play("provost +2")
    assert match.fact("deniers") == left
    assert "guild" not in match.fired("provost.move")[0].text


def test_a_pad_scores_by_the_house_rule():
    filled = tally(find("caylus"), None, 2, {"gold": [2, 0]}, (), {"gold_points": 5})
    assert filled.totals == [10, 0]
