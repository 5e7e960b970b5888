"""The Castles of Tuscany, by Stefan Feld."""

from gamekit.core import Game, Option

from . import bot, picture
from .rules import pads, positions, setup, state, tables, turn
from .text.checklist import checklist

GAME = Game(
    package=__name__,
    players=range(2, 5),
    names=("Blue", "Yellow", "Purple", "Black"),
    options={
        "draw_base": Option(2, (2, 3), "Cards to draw (check your player board)"),
        "short": Option(False, (False, True), "Short game", house=True),
        "start_cards": Option(5, (3, 4, 5, 6, 7, 8), "Cards in a starting hand", house=True),
        "big_zone": Option(6, (4, 5, 6, 8, 10), "Green for a zone of three", house=True),
        "monastery_cards": Option(3, (2, 3, 4, 5), "Cards from a monastery", house=True),
        "cards_per_point": Option(3, (1, 2, 3, 4, 5), "Cards left for each red", house=True),
    },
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
