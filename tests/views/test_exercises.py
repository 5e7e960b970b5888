"""An exercise can be failed, and says the truth: ours, and those that the desk writes."""

import html
import re

import pytest

import gamekit
from gamekit.views import Desk, Exercise
from gamekit.views.choices import Choices
from gamekit.views.course import course
from gamekit.views.notebooks import NOTEBOOKS, run
from tests.support import REAL_GAMES
from tests.views.using import do, downloaded, made, reloaded, tap, text, write_note

PROVOST = {
    "at": "provost",
    "bailiff": 10,
    "deniers": [4, 0, 0],
    "buildings": {2: {9: "quarry", 10: "mason"}},
    "workers": {7: [0], 9: [1]},
}


def ours(game, words):
    """A course's exercise, as a new visitor finds it."""
    lesson = next(one.lesson for one in course(game) if words in one.view.title)
    widgets = (w for cell in run(NOTEBOOKS / f"{lesson.page}.ipynb") for w in cell.views)
    return next(w for w in widgets if isinstance(w, Exercise) and words in w.title)


def choose(widget, move):
    shown = do(widget, "move", move)
    assert "Not allowed" not in shown and "Not there" not in shown, move
    if "Confirm:" in shown:
        do(widget, "move", move)


def play(widget, moves):
    for move in moves.split(", "):
        choose(widget, move)
    return text(widget)


def play_to_the_end(exercise, first):
    choose(exercise, first)
    while exercise.can_move():
        choose(exercise, str(exercise.match.legal_actions()[-1]))
    return text(exercise)


def take_a_city():
    start = gamekit.position("tuscany", display="quarry city inn city village monastery castle inn")
    return "Get a city.", start, lambda match: "city" in match.fact("storage"), ["take 2"]


@pytest.mark.parametrize(
    ("game", "words", "moves"),
    [
        ("tournay", "income from your yellow", "gather, income red, lay 2"),
        ("tournay", "income from your yellow", "gather, income white, lay 2"),
        (
            "barletta",
            "from his flank",
            "play charge F-F, turn left, step, pay yellow, pay lunge, to d11, turn left, end",
        ),
        ("venice", "Sail to the Weaver", "sail customs, pass, sail market, dock, advance, use 1"),
        ("venice", "keep your silver", "pass, quick, pay silver"),
        (
            "venice",
            "R1 is full",
            "pass, sail weaver, pass, sail silversmith, pass, sail customs, dock, advance, use 1, "
            "discard cloth",
        ),
        ("venice", "Fly off", "sail customs, dock, skip, done"),
        ("venice", "Pass Blue's gondola", "swap, sail palace, pass"),
    ],
)
def test_a_play_that_is_not_what_the_task_asks_is_not_praised(game, words, moves):
    assert "Well done" not in play(ours(game, words), moves)


def test_any_yellow_income_is_what_the_gather_exercise_asks():
    exercise = ours("tournay", "income from your yellow")
    assert "Well done" in play(exercise, "gather, income yellow, lay 1")


def test_a_shown_solution_is_still_only_shown_after_a_reload():
    exercise = made(Exercise, *take_a_city())
    shown = do(exercise, "show")
    again = reloaded(exercise, *take_a_city())
    assert "One way" in shown and text(again) == shown
    do(again, "undo")
    do(again, "move", "take 4")
    assert "Well done" in text(reloaded(again, *take_a_city()))


def test_moves_that_an_earlier_version_kept_still_open():
    exercise = made(Exercise, *take_a_city())
    assert "Well done" in do(
        exercise, "hello", {}, session={exercise.place: '{"moves": ["take 4"]}'}
    )


def test_a_hint_follows_the_learners_own_correct_route():
    exercise = ours("venice", "Get a contraption and Da Vinci")
    play(exercise, "dock, visit")
    assert "Undo takes" not in do(exercise, "hint")
    assert f"Try: {exercise.match.label('quick')}" in do(exercise, "hint")
    assert "Well done" in do(exercise, "move", "quick")


def test_a_hint_says_to_undo_when_the_goal_is_out_of_reach():
    exercise = ours("venice", "Get a contraption and Da Vinci")
    assert "Not quite" not in play(exercise, "pass")
    assert "Undo takes you back" in do(exercise, "hint")


def test_a_hint_passes_over_lines_that_a_goal_did_not_foresee():
    def second_tile_is_a_city(match):
        return match.moves > 1 and match.fact("storage")[0] == "city"

    start = gamekit.position("tuscany", marble=1, display="quarry city inn city inn inn castle inn")
    exercise = made(Exercise, "Go.", start, second_tile_is_a_city, ["take 2", "end"])
    do(exercise, "move", "take 4")
    assert "Try:" in do(exercise, "hint")


def test_an_exercise_knows_whether_it_can_be_failed():
    start = gamekit.position("caylus", 3, **PROVOST)

    def anything(**more):
        return made(Exercise, "Bribe.", start, lambda match: match.moves, ["provost -2"], **more)

    assert made(Exercise, *take_a_city()).can_be_failed()
    assert not anything().can_be_failed()
    assert anything(wrong=["provost -4"]).can_be_failed()


def test_a_guided_trap_offers_only_legal_moves():
    guided = made(Exercise, *take_a_city(), wrong=["place-from-display"], guided=True)
    assert text(guided) == text(made(Exercise, *take_a_city()))


# The desk's exercises


def goals_on_offer(desk):
    do(desk, "tool", "lesson")
    chooser = re.search(r'<select[^>]*data-do="goal".*?</select>', desk.html())
    return [
        html.unescape(goal) for goal in re.findall(r'value="(.*?)"', chooser[0] if chooser else "")
    ]


def exported(desk, goal, folder):
    do(desk, "goal", goal)
    do(desk, "lesson", "exercise")
    path = folder / "lesson.ipynb"
    path.write_text(downloaded(desk), "utf-8")
    *_, exercise = (widget for cell in run(path) for widget in cell.views)
    return exercise


def pushing_back():
    desk = made(Desk, gamekit.position("caylus", 3, **PROVOST))
    do(desk, "move", "provost -3")
    return desk


def test_every_goal_on_offer_passes_the_line_and_fails_another(tmp_path):
    desk = pushing_back()
    offered = goals_on_offer(desk)
    assert offered[0] == "Reach this: The provost's space → 7" and "Play this line" in offered
    for goal in offered:
        exercise = exported(desk, goal, tmp_path)
        praised = []
        for move in map(str, exercise.match.legal_actions()):
            if "Well done" in play_to_the_end(exercise, move):
                praised.append(move)
            do(exercise, "again")
        assert "provost -3" in praised and len(praised) < 7, goal
        if goal in (offered[0], "Play this line"):
            assert praised == ["provost -3"]


@pytest.mark.parametrize("game", REAL_GAMES)
def test_the_goals_for_a_stretch_of_any_game_are_sound(game, tmp_path):
    match = gamekit.new(game, 2, seed=4)
    bot = gamekit.bot("easy", 4)
    while match.turns < 3:
        match.play(bot.choose(match))
    desk = made(Desk, match)
    do(desk, "begin_here")
    for _ in range(8):
        choose(desk, str(bot.choose(desk.match)))
    offered = goals_on_offer(desk)
    assert "Play this line" in offered
    for goal in offered:
        exercise = exported(desk, goal, tmp_path)
        assert exercise.can_be_failed(), goal
        assert "One way" in do(exercise, "show"), goal


def test_no_goal_tells_a_rivals_hidden_cards():
    desk = made(Desk, gamekit.position("tuscany"))
    play(desk, "take 1, draw")
    assert not [goal for goal in goals_on_offer(desk) if "Hand" in goal]


def test_a_line_with_no_choice_offers_no_exercise():
    desk = made(Desk, gamekit.position("caylus", 3, at="place", deniers=0).after("pass"))
    do(desk, "scrub", "0")
    do(desk, "begin_here")
    assert goals_on_offer(desk) == []
    assert "nobody could play them wrongly" in text(desk)
    assert "Download an exercise" not in text(desk)


def test_an_exercise_keeps_the_teachers_notes_rings_and_arrows(tmp_path):
    def lesson(drawn):
        start = gamekit.position(
            "tuscany", tiles={6: "city"}, storage="village", hand=[], workers=2
        )
        desk = made(Desk, start)
        do(desk, "tool", "annotate")
        if "ring" in drawn:
            tap(desk, "space:0:6")
        if "arrow" in drawn:
            do(desk, "pen", "arrow")
            tap(desk, "space:0:5")
            tap(desk, "space:0:6")
        for remark, move in (("Look left.", "place village"), ("Now the space.", "space 5")):
            do(desk, "tool", "annotate")
            write_note(desk, remark)
            do(desk, "move", move)
        write_note(desk, "That is all.")
        return exported(desk, "Play this line", tmp_path)

    assert len({lesson(drawn).html() for drawn in ("", "ring", "ring arrow")}) == 3
    exercise = lesson("ring arrow")
    assert "Look left." not in text(exercise)
    assert "Look left." in do(exercise, "hint")
    assert "Now the space." in do(exercise, "move", "place village")
    assert "Well done. That is all." in play_to_the_end(exercise, "space 5")


@pytest.mark.parametrize("page", sorted(path.stem for path in NOTEBOOKS.glob("*.ipynb")))
def test_a_downloaded_lesson_never_takes_the_name_of_one_of_our_pages(page):
    desk = pushing_back()
    do(desk, "title", page.title())
    do(desk, "lesson", "walkthrough")
    assert desk._orders["download"]["name"] == f"{page}-lesson.ipynb"


def test_refused_moves_do_not_stand_in_sight_while_legal_ones_are_folded_away():
    exercise = ours("tuscany", "You hold just one yellow card")
    exercise.html()
    choices = Choices(exercise, brief=True)
    legal = exercise.match.legal_actions()
    assert len(exercise.offered()) > len(legal) and set(legal) & set(choices.folded)
    assert set(choices.shown) <= set(legal)


def test_a_move_that_is_tapped_only_in_the_holdings_keeps_its_button():
    exercise = ours("tournay", "Send a yellow citizen to a building that makes the Journeyman pay")
    do(exercise, "move", "work C3")
    exercise.html()
    assert "use yellow" in Choices(exercise, brief=True).shown
