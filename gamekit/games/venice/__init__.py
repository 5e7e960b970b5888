"""Venice, by Andrei Novac and Dávid Turczi, with the expansion Da Vinci's Workshop."""

from gamekit.core import Effort, Game, Option

from . import bot, picture
from .rules import pads, parts, positions, setup, state, tables, turn
from .text.checklist import checklist

GAME = Game(
    package=__name__,
    players=range(1, 6),
    names=parts.NAMES,
    options={
        "workshop": Option(True, (True, False), "Da Vinci's Workshop"),
        "short": Option(False, (False, True), "Short game", house=True),
        "start_coins": Option(6, (3, 6, 9, 12), "Starting coins", house=True),
        "late_coins": Option(2, (0, 1, 2, 3, 4), "More coins for all but the first", house=True),
        "stay_price": Option(3, (0, 1, 2, 3, 4, 5), "Coins to stay in a gondola", house=True),
        "figure_points": Option(2, (1, 2, 3, 4), "VP for Da Vinci or a contraption", house=True),
    },
    sheets=tables.SHEETS,
    parts=tables.read_parts,
    state=state.State,
    setup=setup.setup,
    turn=turn.begin_turn,
    round=lambda s: s.round,
    secrets=state.secrets,
    score_rule="score.winner",
    facts=positions.FACTS,
    settle=positions.settle,
    problems=positions.problems,
    picture=picture.picture,
    look=picture.LOOK,
    easy=bot.easy,
    judge=bot.judge,
    effort=Effort(work=500, turns=lambda s: 2 * len(s.players) + 1, caution=1.5),
    contents=picture.contents,
    checklist=checklist,
    glossary=picture.illustrated,
    pads=pads.PADS,
)
