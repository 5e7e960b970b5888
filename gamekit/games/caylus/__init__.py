"""Caylus, by William Attia."""

from gamekit.core import Effort, Game, Option

from . import bot, picture
from .rules import pads, positions, setup, state, tables, turn
from .text.checklist import checklist

GAME = Game(
    package=__name__,
    players=range(2, 6),
    names=("Blue", "Red", "Green", "Orange", "Black"),
    options={
        "simple_favours": Option(False, (False, True), "Simple favours (3 points each)"),
        "jeweller": Option(False, (False, True), "Jeweller tile"),
        "first_edition": Option(False, (False, True), "First edition's church and tailor"),
        "short": Option(False, (False, True), "Short game", house=True),
        "bribe": Option(1, (0, 1, 2, 3), "Deniers a space for the provost", house=True),
        "income": Option(2, (1, 2, 3, 4, 5), "Deniers of basic income", house=True),
        "penalty": Option(2, (0, 1, 2, 3, 4, 5), "Points lost for no delivery", house=True),
        "gold_points": Option(3, (1, 2, 3, 4, 5), "Points for each gold left", house=True),
    },
    sheets=tables.SHEETS,
    parts=tables.read_parts,
    state=state.State,
    setup=setup.setup,
    turn=turn.begin_turn,
    round=lambda s: s.turn,
    score_rule="end.winner",
    facts=positions.FACTS,
    settle=positions.settle,
    problems=positions.problems,
    picture=picture.picture,
    look=picture.LOOK,
    easy=bot.easy,
    judge=bot.judge,
    effort=Effort(work=250),
    contents=picture.contents,
    checklist=checklist,
    glossary=picture.illustrated,
    pads=pads.PADS,
)
