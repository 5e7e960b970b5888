"""What must hold of a game's words, of the pages that are made from them, and of its course."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import gamekit
from gamekit import views
from gamekit.core import Game
from gamekit.core.errors import listed
from gamekit.core.pads import tally
from gamekit.core.rules import SOURCES
from gamekit.pages.checking import exercises_in, why_unsolvable
from gamekit.scene.icons import glyph
from gamekit.views.box.handout import handout
from gamekit.views.course import course_folder
from gamekit.views.view import View

from .checks import explained, need

PHONE = 390  # pixels
KEYWORDS = {"players", "seed", "components"}  # of gamekit.position


def check_words(game: Game[Any]) -> None:
    with explained("rules.toml, guide.toml, the glossary, the checklist or the pads"):
        match = gamekit.position(game.id, game.players[0])
        guide = game.guide
        entries = list(game.glossary(match.state))
        for rule in game.rules.values():
            need(rule.title and rule.text, f"The rule {rule.id} needs a title and a text.")
            need(
                rule.source in SOURCES, f"The source of {rule.id} is not one of {listed(SOURCES)}."
            )
        lines = [*guide.turn, *guide.scoring, *guide.mistakes, *game.checklist(match.state)]
        for cited in [game.score_rule, *(line.rule for line in (*lines, *guide.drills, *entries))]:
            game.rule(cited)
        for entry in filter(lambda entry: entry.icon, entries):
            glyph(entry.icon)
        panels = [name for paragraph in guide.teach for name in paragraph.panels]
        panels += [name for drill in guide.drills for name in drill.panels]
        match.scene(0, [guide.cover, *panels])
    with explained("the `Game` in __init__.py"):
        taken = {fact.name for fact in game.facts} & {*game.options, *KEYWORDS}
        need(not taken, f"A fact has the name of an option or an argument: {listed(taken)}.")
        need(len(game.names) >= game.players[-1], "`names` has fewer names than there are seats.")
        need(game.pads, "`pads` is empty. Give one that adds up the end of a game.")
        for pad in game.pads:
            asks = tally(game, pad.name, game.players[0]).fields
            need(asks, f"The score pad {pad.name} asks for nothing.")


def check_pages(game: Game[Any]) -> None:
    players = game.players[0]
    pages: dict[str, Callable[[], View]] = {
        "The front page": lambda: views.Home([game.id]),
        "The play page": lambda: views.Table(game.id, players, 1),
        "The desk": lambda: views.Desk(game.id, players, 1),
        "The rules page": lambda: views.Rulebook(game.id),
        "Practice": lambda: views.Practice(game.id, seed=1),
    }
    for name, make in pages.items():
        with explained(name):
            view = make()
            view.render()
            view.width = PHONE
            view.render()
    with explained("The handout"):
        handout(game, players, {})


def check_search(game: Game[Any]) -> None:
    with explained("The search, and search.toml"):
        gamekit.ask(game.id, "who wins?")


def check_course(game: Game[Any]) -> None:
    for path in sorted(course_folder(game.id).glob("*.ipynb")):
        with explained(str(path)):
            for exercise in exercises_in(path):
                fault = why_unsolvable(exercise)
                need(not fault, f"The exercise “{exercise.title}” {fault}")
