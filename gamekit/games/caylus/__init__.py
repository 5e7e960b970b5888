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
