"""Tournay, by Sébastien Dujardin, Xavier Georges and Alain Orban."""

from gamekit.core import Edition, Effort, Game, Option

from . import bot, picture
from .rules import expansion, pads, parts, positions, scoring, secrets, setup, state, turn
from .text.checklist import checklist

STAND_INS = Edition(
    name="stand-ins",
    version=1,
    notice=(
        "This game uses gamekit's earlier stand-in cards, most of which are not in your box. "
        "It plays on as it was. Start a new game for the printed cards."
    ),
    parts=parts.build_with_old_rules,
    pieces=lambda s: s.box,
)

GAME = Game(
    package=__name__,
    players=range(2, 5),
    names=parts.NAMES,
    options={
        "advanced": Option(False, (False, True), "Advanced game"),
        "expansion": Option(False, (False, True, expansion.MIXED), "Expansion cards"),
        "short": Option(False, (False, True), "Short game", house=True),
        "hire": Option(2, (1, 2, 3, 4), "Deniers to hire a citizen", house=True),
        "income": Option(2, (1, 2, 3), "Deniers of income for a citizen", house=True),
        "hand_limit": Option(4, (2, 3, 4, 5), "Hand limit", house=True),
        "cap": Option(12, (6, 9, 12, 15, 20), "Most points from a prestige building", house=True),
    },
    sheets=parts.SHEETS,
    parts=parts.build,
    editions=(STAND_INS,),
    state=state.State,
    setup=setup.setup,
    turn=turn.begin_turn,
    round=lambda s: max(1, s.round),
    secrets=secrets.secrets,
    score_sheet=scoring.score_sheet,
    score_rule="score.cards",
    facts=positions.FACTS,
    settle=positions.settle,
    problems=positions.problems,
    picture=picture.picture,
    look=picture.LOOK,
    easy=bot.easy,
    judge=bot.judge,
    effort=Effort(work=400, turns=bot.horizon, caution=0.4),
    contents=picture.contents,
    checklist=checklist,
    glossary=picture.illustrated,
    pads=pads.PADS,
)
