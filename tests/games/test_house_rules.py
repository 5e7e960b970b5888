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
    "tuscany": {
        "short": (True, r"(?i)(stack|pile).*\b(7|seven)\b(?! (green|red))"),
        "start_cards": (8, r"(?i)(hand of|deal|dealt) 5\b|five cards each"),
        "big_zone": (10, r"\b3 (or|and) 6\b|zone of 3\D*6 green"),
        "monastery_cards": (5, r"(?i)monastery\D*\b(3|three) cards|^Draw (exactly 3|3 cards\.)"),
        "cards_per_point": (5, r"(?i)(every|per) 3\b"),
    },
    "tournay": {
        "short": (True, r"(?i)^(?!.*round 6).*two (complete )?districts (are|complete|end).*crier"),
        "hire": (4, r"(?i)(hir|rival|their owner).*\b2 deniers"),
        "income": (1, r"(?i)(income|lay\w* down).*\b2 deniers( for)? each"),
        "hand_limit": (2, r"(?i)\b(4|four) cards|(limit|keep)\D*\b4\b"),
        "cap": (6, r"\b12 (points|at most|is the cap)|(capped at|most) 12"),
    },
    "venice": {
        "short": (True, r"^(?!.*round 5).*(end begins|end is triggered when|round after round)"),
        "start_coins": (12, r"(?i)starts? with 6 coins|takes 6 coins\D*1 scroll"),
        "late_coins": (4, r"first.*\b2 more coins"),
        "stay_price": (5, r"(?i)(stay|same|pilot|gondolier).*(pays?|costs|\() ?3 coins"),
        "figure_points": (
            4,
            r"(?i)(contraption|Da Vinci|flight|fly|fewer).*\b2 (VP|points)"
            r"|2 VP for Da",
        ),
    },
    "barletta": {
        "short": (True, r"(?i)\b(six|6) rounds|round (6|six|\d of 6)|sixth round"),
        "ransom": (13, r"(?i)defeat.*\b7 (more )?ducats|loses 7 ducats on top"),
        "flag_cost": (5, r"(?i)flag.*\b3 (ducats|for each|×)|3 ducats a knight"),
        "support": (2, r"(?i)\b6 (a|for each) (supporter|teammate)|(support|teammate)[^.]*\b6\b"),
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


@pytest.mark.parametrize(
    ("players", "rules"),
    [(2, ["herald.toll", "fight.split", "move.flag", "end.survival"]), (4, ["fight.defeat"])],
)
def test_a_short_duel_loses_ducats_in_every_way(players, rules):
    """Barletta has no points: its score is what is left of health and ducats."""
    for rule in rules:
        duels = (finished("barletta", players, seed, short=True) for seed in range(60))
        assert any(duel.fired(rule) for duel in duels), rule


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


@pytest.mark.parametrize(
    ("game", "entries", "options", "more"),
    [
        ("caylus", {"gold": [2, 0]}, {"gold_points": 5}, 2 * 5 - 2 * 3),
        ("tuscany", {"cards": [8, 0]}, {"cards_per_point": 2}, 4 - 2),
        ("venice", {"contraptions": [2, 0]}, {"figure_points": 4}, 2 * 4 - 2 * 2),
    ],
)
def test_a_pad_scores_by_the_house_rule_and_offers_it(game, entries, options, more):
    printed = tally(find(game), None, 2, entries)
    turned = tally(find(game), None, 2, entries, (), options)
    assert turned.totals[0] - printed.totals[0] == more
    assert options.keys() <= set(find(game).pads[0].options)


def test_a_position_starts_from_the_house_rules():
    assert gamekit.position("venice", start_coins=9).fact("coins") == 9
    assert len(gamekit.position("tuscany", start_cards=8).fact("hand")) == 8
    assert gamekit.position("tuscany", short=True).fact("tiles_left") == 9
    with pytest.raises(gamekit.GamekitError, match="only 2 rounds"):
        gamekit.position("barletta", short=True, round=3)
