"""The Castles of Tuscany, by Stefan Feld."""

from gamekit.core import Game, Option

from . import bot, picture
from .rules import pads, positions, setup, state, tables, turn
from .text.checklist import checklist

GAME = Game(
    package=__name__,
    players=range(2, 5),
    names=("Blue", "Yellow", "Purple", "Black"),
    options={"draw_base": Option(2, (2, 3), "Cards to draw (check your player board)")},
    tracks=("green", "red"),
    sheets=tables.SHEETS,
    parts=tables.read_parts,
    state=state.State,
    setup=setup.setup,
    turn=turn.begin_turn,
    round=lambda s: s.round,
    secrets=state.secrets,
    score_rule="round.score",
    facts=positions.FACTS,
    settle=positions.settle,
    problems=positions.problems,
    picture=picture.picture,
    look=picture.LOOK,
    easy=bot.easy,
    judge=bot.judge,
    effort=bot.EFFORT,
    contents=picture.contents,
    checklist=checklist,
    glossary=picture.illustrated,
    pads=pads.PADS,
)
