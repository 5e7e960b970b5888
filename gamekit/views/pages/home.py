"""The front page: a card for each game, and the learner's progress."""

from __future__ import annotations

from typing import Any

from gamekit.coach.examples import mid_game
from gamekit.core import count
from gamekit.core.files import decode, parse_json
from gamekit.games import find, guides
from gamekit.scene.svg import shapes_svg

from ..course import lessons
from ..html import Html, button, fold, h, join, link, note, upload
from ..layout import live
from ..messages import message
from ..view import View
from . import backup, progress

WHERE_KEPT = (
    "They stay in this browser, which may clear them: Safari does after a week without a visit. "
    "Download everything as one file, to keep it safe or to open it in another browser."
)
NOT_KEEPING = (
    "This browser is not keeping anything for gamekit, as its storage is blocked or full. "
    "What you open here is gone when you leave this page."
)


class Home(View):
    """Cards for the `games` named, or for all."""

    kind = "home"
    roomy = True
    watches = backup.WATCHES

    def __init__(self, games: list[str] | None = None) -> None:
        self.games = [find(game) for game in games or guides()]
        self.said = ""
        self.resetting = False
        super().__init__()

    @message
    def do_download(self) -> None:
        self.download("gamekit-progress.json", progress.dumps(self.progress))

    @message
    def do_back_up(self) -> None:
        self.download("gamekit-everything.json", backup.dumps(self.local, self.progress))

    @message
    def do_open(self, files: dict[str, bytes]) -> None:
        self.said = ""
        for name, contents in files.items():
            data = parse_json(decode(contents, name), name)
            if backup.is_backup(data):
                backup.check(data, name)
                self.progress = progress.merged(self.progress, data["progress"], name)
                added = count(
                    backup.restore(data, self.local, self.session), "game or demo|games and demos"
                )
                self.said = f"That file's progress and {added} have been added to this browser's."
            else:
                self.progress = progress.merged(self.progress, data, name)
                self.said = "That progress has been added to this browser's."
            self.tell_browser(progress=self.progress, persist=True)

    @message
    def do_reset(self, answer: str) -> None:
        self.resetting = answer == "ask"
        self.said = ""
        if answer == "yes":
            self.tell_browser(progress=progress.cleaned({}))
            self.said = "Your progress has been reset. Your games and demos are still here."

    def _outcome(self) -> Html:
        if not self.keeping:
            return note("bad", h("p", NOT_KEEPING))
        return note("good", h("p", self.said)) if self.said else Html()

    def _card(self, game: Any) -> Html:
        course = lessons(game.id)
        guide = game.guide
        core = [lesson for lesson in course if lesson.core]
        (panel,) = mid_game(game).scene(0, [guide.cover], wide=True)
        about = f"{game.players[0]}–{game.players[-1]} players"
        if core:
            about += f" · learn it in about {sum(lesson.minutes for lesson in core)} minutes"
        pages = " ".join(lesson.page for lesson in core)
        others = [link(lesson.label, lesson.page) for lesson in course if not lesson.core]
        return h(
            "section.card.plain",
            h("div.art", Html(shapes_svg(panel.width, panel.height, panel.shapes))),
            h("h2", guide.title),
            h("p", guide.blurb),
            h("p.small", about),
            h("progress", max=1, value=0, data_progress=pages, aria_label="Your progress")
            if core
            else "",
            h(
                "div.choices",
                link("Learn", core[0].page, look="button.go") if core else "",
                link("Play", "play", f"?game={game.id}", look="button"),
                link("Rules", "rules", f"?game={game.id}", look="button"),
            ),
            h("div.links", others, link("Practise", "practice", f"?game={game.id}")),
            h("p.credits", guide.credits),
        )

    def render(self) -> Html:
        sure = note(
            "bad",
            h("p", "Forget every finished lesson and all practice in this browser?"),
            h(
                "div.choices",
                button("Yes, reset", "reset", "yes"),
                button("Keep it", "reset", "no"),
            ),
        )
        tools = h(
            "div.choices",
            button("Download everything", "back_up", sign="download"),
            button("Download progress", "download", sign="download"),
            upload("Open", "open", ".json", backup.MAX_BYTES),
            button("Reset", "reset", "ask", sign="eraser"),
        )
        return join(
            h("div.shelf", map(self._card, self.games)),
            fold(
                "Your progress, games and demos",
                h("p", WHERE_KEPT, id="kept"),
                tools,
                live(sure if self.resetting else "", self._outcome()),
                name="progress",
            ),
        )


class Contents(View):
    """The front page of a teacher's folder: a title, and `pages` as {path: title}."""

    kind = "contents"

    def __init__(self, title: str, pages: dict[str, str]) -> None:
        self.title = title
        self.pages = pages
        super().__init__()

    def render(self) -> Html:
        items = (
            link([title, h("span", data_progress=page)], page, look="button")
            for page, title in self.pages.items()
        )
        return h("div.card.plain", h("h1", self.title), items)
