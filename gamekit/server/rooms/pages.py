"""The rooms' pages, which are shells for web/room.js, and their routes."""

from __future__ import annotations

from typing import Any
from urllib.parse import quote

from tornado.web import StaticFileHandler, authenticated

from gamekit.core import GamekitError
from gamekit.views.assets import WEB, font_faces, font_file, fonts, stylesheet
from gamekit.views.html import Html, h, note
from gamekit.views.preview import BODY, NO_ICON, OPENING, TOO_OLD

from ..handlers import Font
from .house import CODE_LENGTH, NO_ROOM, House, tidy_code
from .line import Line
from .visiting import Visiting

NEW = "new"  # in place of a code, while a table for friends is being opened
FOR_NOTEBOOKS = ("anywidget.js", "dock.js", "fonts.js", "loader.js")


class Modules(StaticFileHandler):
    def get_content_type(self) -> str:
        return "text/javascript"  # Windows may have registered another

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")


class Page(Visiting):
    def _finish(self, title: str, *matter: Any, **entry: Any) -> None:
        """With an `entry`, the page connects to a room."""
        web = f"{self.prefix}rooms/web/"
        home = h("a.brand", "gamekit", href=f"{self.house.pages}index.ipynb")
        bar = h("div", h("header.bar", home, h("h1.where", title)), class_="gk")
        slide = h("main.slide.screen", h("div.matter", matter), data_prefix=self.prefix, **entry)
        scripts = [
            Html(f'<link rel="modulepreload" href="{web}{path.name}">')
            for path in WEB.glob("*.js")
            if path.name not in FOR_NOTEBOOKS
        ]
        scripts.append(h("script", type="module", src=f"{web}room.js"))
        styles = font_faces(f"{self.prefix}rooms/fonts/") + stylesheet()
        self.set_header("Cache-Control", "no-store")
        self.write(
            f"{OPENING}{NO_ICON}{h('title', title)}<style id=gk-style>{styles}</style>{BODY}"
        )
        self.write(TOO_OLD)
        self.finish(h("div.room-page", bar, slide, scripts if entry else ""))


class Teach(Page):
    @authenticated
    def get(self) -> None:
        self._finish("Your room", data_enter="teach")


class Join(Page):
    def _ask_for_code(self, why: str = "") -> None:
        box = h(
            "input", name="code", required=True, autocapitalize="characters", autocomplete="off"
        )
        field = h(
            "label.field", h("span", f"The room's code: {CODE_LENGTH} letters or digits"), box
        )
        form = h("form.stack", field, h("button.button.go", "Go"), action=f"{self.prefix}join")
        card = h("div.card.plain", note("bad", h("p", why)) if why else "", form)
        self._finish("Join a room", h("div", card, class_="gk gk-door"))

    @authenticated
    def get(self, given: str | None) -> None:
        code = tidy_code(given or self.get_argument("code", ""))
        if given == NEW:
            self._finish("A game with friends", data_enter="invite")
        elif not code:
            self._ask_for_code()
        elif code != given:
            self.redirect(f"{self.prefix}join/{quote(code)}")
        else:
            self._open(code)

    def _open(self, code: str) -> None:
        """Past the limit on tries, only the socket can tell a member from someone guessing."""
        try:
            if not self.house.is_guessing(self.visitor):
                self.house.check_code(code, self.visitor)
        except GamekitError as error:
            self.set_status(404 if str(error) == NO_ROOM else 503)
            self._ask_for_code(str(error))
        else:
            self._finish(f"Room {code}", data_enter="join", data_code=code)


def routes(house: House, prefix: str, for_phones: str = "", *login: type) -> list[Any]:
    """`login` is a mixin that says who is visiting, if there is one."""
    where = {"house": house, "prefix": prefix, "for_phones": for_phones}
    ours = {"room/?": Teach, "join(?:/([^/]*)/?)?": Join, "rooms/socket": Line}
    found: list[Any] = [
        (prefix + path, type(handler.__name__, (*login, handler), {}), where)
        for path, handler in ours.items()
    ]
    found.append((rf"{prefix}rooms/web/([\w-]+\.js)", Modules, {"path": str(WEB)}))
    for family, file in fonts().items():
        found.append((f"{prefix}rooms/fonts/({font_file(family)})", Font, {"file": file}))
    return found
