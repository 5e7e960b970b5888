"""The navigation bar, with the search box, at the top of every page."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from gamekit.core import Game, GamekitError
from gamekit.core.rules import Rule
from gamekit.games import find, guides
from gamekit.scene import kit

from ..address import first_game
from ..course import lessons
from ..html import Html, button, h, icon, join, link, note, search_box, select
from ..messages import message
from ..pictures import game_of, sign, small
from .answers import Explaining, lesson_link, rule_link

SHARED = {"play": "Play", "practice": "Practise", "rules": "Rules", "desk": "Teach"}
EMBLEM = kit.meeple("#f0b93a", "", 0, 0)
ALL_GAMES = ""  # in the chooser
NO_ANSWER = "No rule answers that. Try other words, or the name of a piece."


def _all_games() -> list[Game[Any]]:
    games = []
    for name in guides():
        with suppress(GamekitError):  # one broken game must not silence the others
            games.append(find(name))
    return games


class Page(Explaining):
    """The bar for the notebook at `path`, such as "caylus/1-setup" or "play".

    A notebook outside a game's folder may name the `game` that it is about. Otherwise the front
    page searches all games.
    """

    kind = "page"

    def __init__(self, path: str = "index", game: str | None = None) -> None:
        folder = path.partition("/")[0]
        self.path = path
        self.fixed = game or (folder if folder in guides() else None)
        self.game = find(first_game(self.fixed))
        self.question = ""
        self.asks_all = path == "index" and not self.fixed
        super().__init__(path)

    @message
    def do_ask(self, question: str) -> None:
        self.question = str(question)
        self.showing = ""

    @message
    def do_game(self, game: str) -> None:
        if game != ALL_GAMES:
            self.game = find(game)
        self.asks_all = game == ALL_GAMES
        self.showing = ""

    @message
    def do_follow(self, game: str) -> None:
        """The page's own view has turned to this game."""
        if not self.fixed and game != self.game.id:
            self.do_game(game)

    def find_rule(self, rule_id: str) -> Rule:
        return find(game_of(rule_id)).rule(rule_id) if self.asks_all else self.game.rule(rule_id)

    def _tabs(self) -> Html:
        """The core path and the way to play in sight; all else under More."""
        front = self.path == "index"
        course = [] if front else lessons(self.game.id)
        labels = {lesson.page: lesson.label for lesson in course} | SHARED
        order = [lesson.page for lesson in course]
        here = order.index(self.path) if self.path in order else None

        def tab(page: str) -> Html:
            shared = page in SHARED
            step = None if here is None or shared else order.index(page) - here
            return link(
                h("span", labels[page], "" if shared else h("span", data_progress=page)),
                page,
                f"?game={self.game.id}" if shared and not front else "",
                aria_current="page" if page == self.path else None,
                rel={1: "next", -1: "prev"}.get(step or 0),
            )

        main = {self.path, "play", "rules"}
        if here is not None:
            main.update(lesson.page for lesson in course if lesson.core)
        tabs = [tab(page) for page in labels if front or page in main]
        rest = [tab(page) for page in labels if not front and page not in main]
        if here is None and course:
            tabs.insert(0, link(h("span", "Learn"), course[0].page))
        # A narrow bar has room for a lesson's tabs only. Elsewhere they are under More.
        narrow = "" if "/" in self.path else h("div.if-narrow", tabs)
        opener = h("summary", sign("menu"), aria_label="More")
        more = h(
            "details.more" if rest else "details.more.if-phone", opener, h("div", narrow, rest)
        )
        return h("nav.menu", h("div.tabs", tabs), more, aria_label="Pages")

    def _articles(self) -> list[Html]:
        from gamekit.coach import ask  # loads the search library

        try:
            if self.asks_all:
                found = ask.answers_among(_all_games(), self.question)
            else:
                found = ask.answers(self.game, self.question)
        except GamekitError:
            found = []
        articles = []
        for rule, entry in found[:4]:
            game = find(game_of(rule))
            see = [rule_link(f"See also: {one.title}", one) for one in ask.related(game, rule)]
            lesson = lesson_link(rule) if self.showing == rule.id else ""
            entries = ask.namesakes(game, entry) if entry else []
            kicker = game.guide.title if self.asks_all else ""
            articles.append(self.article(rule, lesson, see, entries=entries, kicker=kicker))
        return articles

    def _answers(self) -> Html:
        articles = self._articles()
        titles = {name: guide.title for name, guide in guides().items()}
        if self.path == "index":
            titles = {ALL_GAMES: "All games", **titles}
        chosen = ALL_GAMES if self.asks_all else self.game.id
        chooser = "" if self.fixed else select("Ask about", titles, chosen, "game")
        return h(
            "section.answers",
            h("div.fields", chooser, button("Close", "ask", "", sign="xmark")),
            h("div", articles or note("info", h("p", NO_ANSWER)), aria_live="polite"),
            aria_label="Answers",
        )

    def render(self) -> Html:
        box = search_box("Ask a question about the rules", self.question, "ask", "Ask a rule…")
        bar = h(
            "header.bar.in-course" if "/" in self.path else "header.bar",
            link(
                [small(EMBLEM), h("span", "gamekit")], "index", look="brand", aria_label="gamekit"
            ),
            h("span.where", "" if self.path == "index" else self.game.guide.title),
            self._tabs(),
            box,
            h(
                "button.button",
                icon("display"),
                data_present=True,
                aria_label="Present",
                title="Present",
            ),
            data_here=self.path,
        )
        return join(bar, self._answers() if self.question.strip() else "")
