"""A class in a room: joining, and Show, Ask, Try and Play."""

import base64
import io

import pytest
from openpyxl import load_workbook

import gamekit
from gamekit.views import Desk
from tests.rooms.phones import Phone, joined, lesson_offer
from tests.views.using import do, made

PROVOST = "caylus/3-provost"
NAMES = ["Ana", "Bo", "=1+1"]


@pytest.fixture
def teacher(rooms):
    return Phone(rooms, "teach")


@pytest.fixture
def learners(rooms, teacher):
    return [joined(rooms, teacher.code, name) for name in NAMES]


def results(teacher):
    file = base64.b64decode(teacher.press("Results").frame["download"]["base64"])
    return load_workbook(io.BytesIO(file)).active


def desk_offer(*moves, game="caylus", players=3, **facts):
    desk = made(Desk, gamekit.position(game, players, **facts))
    for move in moves:
        do(desk, "move", move)
    return desk.offer()


def test_the_teacher_sees_who_is_in_and_can_rename_remove_and_lock(rooms, teacher, learners):
    ana, bo, _ = learners
    assert f"{rooms.url}/join/{teacher.code}" in teacher.until("3 of 3 here").text
    late = Phone(rooms, "join", code=teacher.code.lower())
    assert "called ana already" in late.enter("Your name", " ana ").alert
    assert "Type a name" in late.enter("Your name", " \u200b").alert
    assert "at most 30 letters" in late.enter("Your name", "x" * 31).alert
    teacher.enter("Name of Ana", "<b>Anna</b>")
    ana.until("You are in, <b>Anna</b>.")
    teacher.press("Remove Bo").press("Yes, remove").enter(
        "Lock the room: nobody new can join", True
    )
    bo.until("You have been taken out").until("This room is locked")
    assert "locked" in late.send("join", "Di").alert
    assert "You are in" in ana.again().text  # a lock keeps nobody out who is in


def test_show_follows_the_teachers_moves_and_rings_and_pieces_can_be_inspected(teacher, learners):
    ana, bo, _ = learners
    teacher.send("begin", "show", lesson_offer(PROVOST, "The provost stops the road"))
    ana.until("Make Red miss the quarry")
    desk = made(Desk, gamekit.position("caylus", 3))
    do(desk, "move", "place 4")
    do(desk, "tool", "annotate")
    do(desk, "mark", "at:2")
    teacher.send("cast", desk.offer())
    for phone in (ana, bo):
        phone.until("sends a worker to the quarry on 4")
    assert ana.frame["html"] == bo.frame["html"] and "at:2" in desk.offer()["marks"]["chosen"]
    assert "Blue has 2 food" in ana.send("touch", "food:0").text
    assert "Blue has 2 food" not in bo.look().texts(".gk-piece")
    teacher.until("3 learners are following")


def test_a_quiz_is_counted_and_only_then_revealed(teacher, learners):
    ana, bo, _ = learners
    teacher.send("begin", "ask", lesson_offer(PROVOST, "The bailiff is the clock"))
    ana.until("On which space").press("7").press("8")
    bo.until("On which space").press("9")
    assert "Your answer: 8." in ana.text and "walks 2" not in "".join(ana.heard)
    teacher.until("2 of 3 have answered").press("Show the answers")
    assert teacher.texts(".gk-vote") == ["6 0 votes", "7 0 votes", "8 ✓ 1 vote", "9 1 vote"]
    assert "9 1 vote Bo" in teacher.enter("Show names", True).texts(".gk-vote")[-1]
    assert "who moves 2 spaces" in teacher.press("Play it out").text
    ana.until("Right.")
    assert "Not quite." in bo.until("You said: 9.").send("answer", "8").text
    assert [cell.value for cell in results(teacher)[4]] == ["Bo", "9", "no"]


def test_votes_for_a_move_are_drawn_on_the_board_and_played_out(teacher, learners):
    teacher.send("begin", "ask", desk_offer(deniers=1, buildings={9: "quarry"}, bailiff=9))
    for phone, move in zip(learners, ["place 4", "place 4", "pass"], strict=True):
        phone.until("What would you play?").move(move)
    assert "Not allowed." in learners[0].send("move", "place 12").text
    teacher.until("3 of 3 have answered").press("Show the answers")
    assert teacher.texts(".gk-vote")[0] == "Quarry on 4 2 votes"
    assert ">2</text>" in teacher.frame["html"] and "Ana" not in teacher.texts(".gk-projected")[0]
    teacher.until("The computer's choice:")
    assert "sends a worker to the quarry" in teacher.send("pick", "place 4").text


def test_each_tries_the_exercise_and_the_teacher_sees_how_it_goes(teacher, learners):
    ana, bo, cy = learners
    offer = lesson_offer(PROVOST, "The provost stops the road")
    teacher.send("begin", "try", offer)
    assert "Well done." in ana.until("Make Red miss").move("provost -2").text
    assert ana.orders["finished"]["page"] == PROVOST
    assert ana.orders["finished"]["key"] == offer["key"]
    bo.until("Make Red miss").press("Hint").move("provost -3")
    cy.until("Make Red miss").move("provost -4").move("provost -4").move("provost -1")
    assert "his own space still works" in cy.text == cy.again().text
    teacher.until("1 solved ✓").until("1 solved with help").until("1 stuck")
    assert "1 learner: Move the provost" in teacher.text
    assert "Their try: Back 1" in teacher.press("Someone: stuck").text
    assert not any(name in teacher.texts(".gk-projected")[0] for name in NAMES)
    sheet = results(teacher)
    assert [[cell.value for cell in row] for row in sheet.iter_rows(2)] == [
        ["=1+1", "stuck", 1, 2],
        ["Ana", "solved", 0, 0],
        ["Bo", "solved with help", 0, 0],
    ]
    assert sheet["A2"].data_type == "s"


def test_a_line_played_at_the_desk_becomes_an_exercise_with_a_verdict(teacher, learners):
    assert "no exercise" in teacher.send("begin", "try", desk_offer()).until("no exercise").alert
    teacher.send("begin", "try", desk_offer("place 4"))
    ana = learners[0].until("Your turn to try")
    assert "Well done." in ana.move("place 4").text and "finished" not in ana.orders


def test_only_a_served_notebook_is_run(teacher):
    offer = lesson_offer(PROVOST, "The provost stops the road")
    for wrong in ({"page": "../tests/released/notebooks/index"}, {"key": "exercise-0"}):
        teacher.look().send("begin", "try", offer | wrong).until("not in the served lesson")
        teacher.send("invite", "")


def test_a_class_is_dealt_to_tables_and_comes_back_to_them(rooms, teacher, learners):
    teacher.until("3 of 3").send("begin", "play", desk_offer(game="tuscany")).until("Deal")
    teacher.enter("Start from", 2).press("Deal")
    assert len(teacher.soup.select(".gk-summary")) == 2 and teacher.text.count("computer") == 1
    late = joined(rooms, teacher.code, "Di")
    teacher.until(lambda phone: "computer" not in phone.texts(".gk-tables")[0])
    ana = learners[0].until(lambda phone: phone.moves()).move()
    asked = ana.moves()
    assert "Table 1 · Setup" in teacher.send("pick", "0").text
    teacher.send("begin", "show", {"heading": "Recap", "words": "Gather first."})
    late.until("Gather first.")
    teacher.until("Go back to").press("Play: The Castles of Tuscany")
    assert ana.until(lambda phone: phone.moves()).moves() == asked


def test_a_member_cannot_do_what_only_the_teacher_may(teacher, learners):
    ana = learners[0]
    for message in (["remove", "2"], ["delete"], ["begin", "show", {}], ["results"]):
        assert "not something that you can do" in ana.send(*message).alert
    teacher.until("3 of 3 here")
    assert Phone(ana.server, "dock", ana.token).refused == "You have no room open."
