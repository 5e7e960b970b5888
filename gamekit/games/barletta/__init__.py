"""The Challenge of Barletta, by Michele Quondam."""

from gamekit.core import Effort, Game, Option

from . import bot, picture
from .rules import ending, pads, positions, rounds, secrets, setup, state, tables
from .text.checklist import checklist

GAME = Game(
    package=__name__,
    players=range(2, 5),
    names=("Green", "Blue", "Olive", "Violet"),
    options={
        "knights": Option("usual", ("usual", 1, 2, 3), "Knights a side"),
        "mode": Option("teams", ("teams", "semi-coop", "individual"), "Mode"),
        "powers": Option("on", ("on", "off"), "Knights' powers"),
        "youngest": Option(1, (1, 2, 3, 4), "Seat of the youngest player"),
        "short": Option(False, (False, True), "Short game", house=True),
        "ransom": Option(7, (3, 5, 7, 10, 13), "Ducats for a defeated knight", house=True),
        "flag_cost": Option(3, (2, 3, 4, 5), "Ducats a knight for a lost flag", house=True),
        "support": Option(6, (0, 2, 4, 6, 8), "Bonus for each supporter", house=True),
    },
    sheets=tables.SHEETS,
    parts=tables.read_parts,
    state=state.State,
    setup=setup.setup,
    turn=rounds.begin_round,
    round=lambda s: max(1, s.round),
    secrets=secrets.secrets,
    score_sheet=ending.score_sheet,
    score_rule="end.survival",
    facts=positions.FACTS,
    settle=positions.settle,
    problems=positions.problems,
    picture=picture.picture,
    look=picture.LOOK,
    easy=bot.easy,
    judge=bot.judge,
    allied=state.allied,
    effort=Effort(work=1000),
    contents=picture.contents,
    checklist=checklist,
    glossary=picture.illustrated,
    pads=pads.PADS,
)
