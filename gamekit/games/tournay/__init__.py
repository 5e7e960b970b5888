"""Tournay, by Sébastien Dujardin, Xavier Georges and Alain Orban."""

from gamekit.core import Effort, Game, Option

from . import bot, picture
from .rules import pads, parts, positions, scoring, setup, state, turn
from .text import glossary

GAME = Game(
    package=__name__,
    players=range(2, 5),
    names=parts.NAMES,
    options={
        "advanced": Option(False, (False, True), "Advanced game"),
        "expansion": Option(False, (False, True), "Expansion cards"),
    },
    sheets=parts.SHEETS,
    parts=parts.build,
    state=state.State,
    setup=setup.setup,
    turn=turn.begin_turn,
    round=lambda s: max(1, s.round),
    secrets=state.secrets,
    score_sheet=scoring.score_sheet,
    score_rule="score.cards",
    facts=positions.FACTS,
    settle=positions.settle,
    problems=positions.problems,
    picture=picture.picture,
    easy=bot.easy,
    judge=bot.judge,
    effort=Effort(work=400, turns=bot.horizon, caution=0.4),
    checklist=setup.checklist,
    glossary=glossary.glossary,
    pads=pads.PADS,
)
