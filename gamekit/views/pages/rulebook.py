"""Every rule of a game, by chapter."""

from __future__ import annotations

from itertools import groupby

from gamekit.core.rules import SOURCES
from gamekit.games import find, guides

from ..address import asked_for, first_game
from ..box import aid
from ..html import Html, fold, h, select
from ..messages import message
from .answers import Explaining, lesson_link, rule_link


class Rulebook(Explaining):
    """The rules of `game`, or of the one in the page's address, with a chooser."""

    kind = "rulebook"

    def __init__(self, game: str | None = None) -> None:
        self.game = find(first_game(game))
        super().__init__()

    def arrive(self, query: str, fragment: str) -> None:
        if game := asked_for("game", query):
            self.do_game(game)

    @message
    def do_game(self, game: str) -> None:
        self.game = find(game)
        self.showing = ""
        self.tell_browser(query={"game": self.game.id})

    def render(self) -> Html:
        titles = {name: guide.title for name, guide in guides().items()}
        marks = (h("li", h("strong", f"{mark}: "), text) for mark, text in SOURCES.items())
        chapters = [
            (chapter, list(rules))
            for chapter, rules in groupby(self.game.rules.values(), lambda rule: rule.chapter)
        ]
        return h(
            "div.card.plain",
            h("div.fields", select("Game", titles, self.game.id, "game")),
            aid.notice(self.game),
            h(
                "nav.links",
                (h("a", name, href=f"#{rules[0].id}") for name, rules in chapters),
                aria_label="Chapters",
            ),
            fold("What the marks mean", h("ul.lines", marks), name="marks"),
            (
                h(
                    "section",
                    h("h2.chapter", chapter),
                    (
                        self.article(
                            rule,
                            lesson_link(rule),
                            rule_link("Link to this rule", rule),
                            id=rule.id,
                        )
                        for rule in rules
                    ),
                )
                for chapter, rules in chapters
            ),
            aid.credits(self.game),
        )
