"""The navigation bar, with the search box, at the top of every page."""

from __future__ import annotations

from collections.abc import Sequence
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
from ..notebooks import Lesson
from ..offers import NO_ROOMS, rooms_address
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


def _room_link() -> Html:
    name = h("span", "Open a room")
    if rooms_address():
        return h("a", name, href=f"{rooms_address()}room")
    return h("details.no-rooms", h("summary", name), h("small", NO_ROOMS))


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

    def speaks_of(self) -> Game[Any] | None:
        return None if self.asks_all else self.game

    def _tab(self, page: str, label: str, rel: str | None = None) -> Html:
        is_shared = page in SHARED
        return link(
            h("span", label, "" if is_shared else h("span", data_progress=page)),
            page,
            f"?game={self.game.id}" if is_shared and self.path != "index" else "",
            aria_current="page" if page == self.path else None,
            rel=rel,
        )

    def _lesson_tabs(self, course: Sequence[Lesson]) -> dict[str, Html]:
        """By page. Those before and after this one say so."""
        pages = [lesson.page for lesson in course]
        relations = {}
        if self.path in pages:
            here = pages.index(self.path)
            relations = {here - 1: "prev", here + 1: "next"}
        return {
            lesson.page: self._tab(lesson.page, lesson.label, relations.get(at))
            for at, lesson in enumerate(course)
        }

    def _tabs(self) -> Html:
        """The ways to learn and to play are in sight on a laptop. All else is under More."""
        course = [] if self.path == "index" else lessons(self.game.id)
        taught = self._lesson_tabs(course)
        shared = {page: self._tab(page, label) for page, label in SHARED.items()}
        in_sight = [page for page in shared if page in (self.path, "play", "rules") or not course]
        tabs = [shared.pop(page) for page in in_sight]
        narrow = h("div.if-narrow", tabs)
        if self.path in taught:
            (lesson,) = (lesson for lesson in course if lesson.page == self.path)
            tabs.insert(0, self._tab(lesson.page, lesson.label))
        elif course:
            tabs.insert(0, link(h("span", "Learn"), course[0].page))
        core = [taught.pop(lesson.page) for lesson in course if lesson.core]
        listing = h(
            "div",
            [h("p", "Learn to play"), core] if core else "",
            [h("p", "Then"), taught.values()] if taught else "",
            h("p", "Also") if course else "",
            narrow,
            shared.values(),
            _room_link(),
        )
        opener = h("summary", sign("menu"), aria_label="More")
        more = h("details.more", opener, listing)
        return h("nav.menu", h("div.tabs", tabs), more, aria_label="Pages")

    def _where(self) -> Html:
        """A phone has no tabs, so there a lesson's name follows the game's short one."""
        title = self.game.guide.title
        if self.path == "index":
            return Html()
        labels = [lesson.label for lesson in lessons(self.game.id) if lesson.page == self.path]
        if not labels:
            return join(title)
        brief = f"{self.game.guide.name} · {labels[0]}"
        return join(h("span.if-laptop", title), h("span.if-phone", brief))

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
            "header.bar",
            link(
                [small(EMBLEM), h("span", "gamekit")], "index", look="brand", aria_label="gamekit"
            ),
            h("span.where", self._where()),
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
