"""The front page: a box for each game, and the learner's progress."""

from __future__ import annotations

from gamekit.core import count
from gamekit.core.files import decode, parse_json
from gamekit.core.installed import OF_A_SITE
from gamekit.games import find, guides

from .. import progress
from ..html import Html, button, fold, h, link, note, upload
from ..layout import live
from ..messages import message
from ..offers import rooms_address
from ..table.shelf import GAMES, Shelf
from ..view import View
from . import backup
from .boxes import box

FOR_TEACHERS = {
    "desk": "Stage a position",
    "what-if": "Ask “what if?”",
    "authoring": "Write a lesson",
}
BORROWED = (
    "Icons: Font Awesome Free, under CC BY 4.0. "
    "Typefaces: Fraunces and Source Sans 3, under the SIL Open Font License."
)
WHERE_KEPT = (
    "They stay in this browser, which may clear them: Safari does after a week without a visit. "
    "Download everything as one file, to keep it safe or to open it in another browser."
)
NOT_KEEPING = (
    "This browser is not keeping anything for gamekit, as its storage is blocked or full. "
    "What you open here is gone when you leave this page."
)


def _borrowed() -> Html:
    """What is not ours. A built site has the licences beside its first page."""
    licences = h("a", "All licences", href="../../licences.txt") if OF_A_SITE.exists() else ""
    return h("p", BORROWED, " ", licences)


def _teach() -> Html:
    links = [link(words, page, look="button") for page, words in FOR_TEACHERS.items()]
    if rooms_address():
        links.append(h("a.button", "Open a room", href=f"{rooms_address()}room"))
    return h("section.stack", h("h2", "Teach"), h("div.choices", links))


class Home(View):
    """A shelf with the boxes of the `games` named, or of all, under a `title` and a `motto`."""

    kind = "home"
    roomy = True
    watches = backup.WATCHES

    def __init__(self, games: list[str] | None = None, *, title: str = "", motto: str = "") -> None:
        self.title = title
        self.motto = motto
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
            self.progress = progress.cleaned({})
            self.tell_browser(progress=self.progress)
            self.said = "Your progress has been reset. Your games and demos are still here."

    def _outcome(self) -> Html:
        if not self.keeping:
            return note("bad", h("p", NOT_KEEPING))
        return note("good", h("p", self.said)) if self.said else Html()

    def _boxes(self) -> Html:
        learnt = progress.cleaned(self.progress)
        kept = Shelf(self.local, self.session).all(GAMES)
        playing = {record.game for record in kept if not record.kept.get("over")}
        return h("div.shelf", (box(game, learnt, game.id in playing) for game in self.games))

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
        kept = fold(
            "Your progress, games and demos",
            h("p", WHERE_KEPT, id="kept"),
            tools,
            live(sure if self.resetting else "", self._outcome()),
            name="progress",
        )
        makers = (
            h("p", h("strong", game.guide.title), " ", game.guide.credits) for game in self.games
        )
        credits = fold("Designers and credits", makers, _borrowed(), name="credits")
        heading = h("header", h("h1", self.title), h("p", self.motto)) if self.title else ""
        return h("div.hall", heading, self._boxes(), h("footer", _teach(), kept, credits))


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
