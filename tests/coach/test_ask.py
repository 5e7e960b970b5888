import tomllib

import pytest

import gamekit
from gamekit.coach.ask import answers, related
from gamekit.core import GamekitError
from gamekit.core.texts import text_file
from gamekit.games import find
from tests.coach.questions import asked, front_page_rate, hit_rate, is_indexed, refusal_rate
from tests.support import GAMES, REAL_GAMES


def best(game, question):
    return [rule.id.partition(".")[2] for rule in gamekit.ask(game, question)[:3]]


@pytest.mark.parametrize(
    ("game", "question", "rule"),
    [
        ("caylus", "can I go where the provost already passed?", "place.speculative"),
        ("caylus", "Can two people go on the same building", "place.targets"),
        ("caylus", "can my friend go on the same spot as me", "place.targets"),
        ("tuscany", "can I grab a tile if I have no space for it", "take.full"),
        ("tuscany", "I don't have room for another tile", "take.full"),
        ("caylus", "how far does the bailif mvoe?", "bailiff.move"),
        ("venice", "can the smuglers be arested?", "smuggler.rival"),
        ("tuscany", "monasteries", "monastery.cards"),
        ("tuscany", "MÓNASTÈRY", "monastery.cards"),
        ("caylus", "how much cash do we begin with?", "setup.money"),
        ("venice", "who ends up in prison?", "score.arrest"),
        ("barletta", "how does armor work?", "fight.armour"),
        ("tournay", "how do I build a ramp", "event.rampart"),
        ("tournay", "hand limit o", "turn.hand-limit"),
    ],
)
def test_a_question_finds_its_rule_however_it_is_typed(game, question, rule):
    assert not is_indexed(game, question)
    assert best(game, question)[0] == rule


@pytest.mark.parametrize(
    ("game", "question", "name"),
    [
        ("caylus", "what does the bank do?", "Bank"),
        ("caylus", "how much does the cathedrl cost?", "Cathedral"),
        ("caylus", "stone farm", "Stone farm"),
        ("tournay", "how does the Courthouse card work?", "Courthouse"),
        ("tournay", "market 2", "Market II"),
        ("barletta", "who is Romanello da Forli?", "Romanello da Forlì"),
    ],
)
def test_a_question_about_a_component_finds_its_entry(game, question, name):
    assert answers(find(game), question)[0].entry.name == name


@pytest.mark.parametrize("game", GAMES)
def test_every_component_is_found_by_its_name(game):
    game = find(game)
    for entry in game.glossary(game.empty_table(2, 0, {}, {})):
        first = answers(game, f"what does the {entry.name} do?")[0]
        assert first.entry and first.entry.name == entry.name


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_found_by_its_title_and_its_id(game):
    game = find(game)
    for rule in game.rules.values():
        for name in (rule.title, rule.id, rule.id.partition(".")[2]):
            assert answers(game, name)[0].rule == rule


@pytest.mark.parametrize("game", REAL_GAMES)
def test_every_rule_has_two_others_related_to_it(game):
    game = find(game)
    for rule in game.rules.values():
        assert len({*related(game, rule)} - {rule}) == 2


def test_a_rule_takes_one_place_however_many_components_it_has():
    rules = [answer.rule for answer in answers(find("tournay"), "recruit a yellow citizen")]
    assert len(rules) == len(set(rules)) > 1


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "question",
    [
        "best pizza in Naples",
        "how much does the game cost",
        "who designed this game?",
        "which sleeves fit the cards?",
        "xqzt vbnm",
        "",
        " ?! ",
        "what is the",
        "title:foo^ +*",
        "城はどこ",
        "\0\ud800",
        pytest.param("z" * 10_000, id="long"),
    ],
)
def test_a_question_that_no_rule_answers_finds_nothing(game, question):
    assert gamekit.ask(game, question) == []


def test_a_question_is_only_text():
    assert best("caylus", "-provost^9 +bribe~2*") == best("caylus", "provost 9 bribe 2?")
    with pytest.raises(GamekitError, match="is text"):
        gamekit.ask("caylus", None)


@pytest.mark.parametrize("game", REAL_GAMES)
def test_the_phrasings_belong_to_rules_that_exist(game):
    game = find(game)
    search = tomllib.loads(text_file(game.folder, "search.toml").read_text("utf-8"))
    assert search.keys() <= {"words", "questions"}
    assert {f"{game.id}.{key}" for key in search["questions"]} <= game.rules.keys()


def test_the_tuning_questions_find_their_rules():
    assert hit_rate("tuning", REAL_GAMES) >= 0.92
    assert front_page_rate("tuning", REAL_GAMES) >= 0.8
    assert refusal_rate("tuning", REAL_GAMES) >= 0.7
    assert sum(bool(right) and not found for _, right, found in asked("tuning", REAL_GAMES)) <= 3
