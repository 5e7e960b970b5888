"""A table on one screen. The layout is written once, from the roles of a game's panels."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from gamekit.scene import WIDTH, Panel, Standing
from gamekit.scene.panel import BOARD, HOLDINGS, MINE, RIVAL, SIDE

from ..box import aid
from ..choices import Choices
from ..html import Html, button, fold, h, icon, join
from ..layout import live
from ..pictures import pictured, said, sign
from . import holders
from .ending import ending
from .playback import actor
from .tabs import LOG, MORE, RESULT, REVIEW, RIVALS, RULES, Tab, own_tab, tabs_of

if TYPE_CHECKING:
    from . import Table

LAPTOP = 1000  # pixels of width, under which the layout is a phone's
SMALL_BOARD = 480  # units of width, which leave a laptop room for the result or the log beside it
SHORT_PROMPT = 40  # letters, which leave room on the line to say how to answer
PHONE_PROMPT = 30
LONG_PROMPT = 58  # letters, past which it is set smaller
ROOM_FOR_ANSWERS = 120  # letters of prompt and buttons that fit in a laptop's strip


class Drawing(NamedTuple):
    """What the game has drawn. It holds for one `occasion`: a picture's stamp, a seat, a layout."""

    occasion: tuple[int, int | None, bool]
    seen: Any
    panels: list[Panel]
    standings: list[Standing]


def _drawing(table: Table, is_phone: bool, earlier: Drawing | None) -> Drawing:
    occasion = (table.stamp, table.viewer, is_phone)
    if earlier and earlier.occasion == occasion:
        return earlier
    game = table.game
    moment = table.playback.frame or table.match
    seen = game.seen_by(moment.state, table.viewer)
    panels = []
    for panel in game.picture(seen, table.viewer, not is_phone):
        if isinstance(panel, Panel) and not panel.extra and panel.role != HOLDINGS:
            panels.append(panel)
    standings = [game.look.standing(seen, seat) for seat in seen.seats]
    if table.match.is_over:  # the result says who has won, by rules that a lead leaves out
        standings = [standing._replace(merit=(0,)) for standing in standings]
    return Drawing(occasion, seen, panels, standings)


class Screen:
    """One frame's layout. Making it paints the panels that are in view."""

    def __init__(self, table: Table, earlier: Drawing | None = None) -> None:
        self.table = table
        self.stage = stage = table.stage
        self.is_phone = table.width < LAPTOP
        self.drawing = _drawing(table, self.is_phone, earlier)
        self.seen = self.drawing.seen
        self.panels = self.drawing.panels
        self.me = self._my_seat()
        stage.whose = self.me
        stage.standings = self.drawing.standings
        stage.set_out(self.panels, table.all_marks())
        self.tabs = tabs_of(self.panels, self.is_phone)
        tabbed = {panel.name for tab in self.tabs.values() for panel in tab.panels}
        in_view = [panel for panel in self.panels if panel.name not in tabbed]
        table.tabs.follow(table.stamp, self.tabs, in_view, stage.marks)
        self.open = self._open_tab()
        stage.paint([*in_view, *(self.open.panels if self.open else ())])

    def _my_seat(self) -> int:
        if self.table.viewer is not None:
            return self.table.viewer
        return self.seen.asked.seat if self.seen.asked else 0

    def _role(self, role: str) -> list[Panel]:
        return [panel for panel in self.panels if panel.role == role]

    def _own_tabs(self) -> list[Tab]:
        names = [RULES, LOG]
        if self.table.match.is_over:
            names.append(RESULT)
        return [own_tab(name) for name in names]

    def _open_tab(self) -> Tab | None:
        tabs = self.tabs | {tab.name: tab for tab in self._own_tabs()}
        if self.is_phone:
            tabs[MORE] = own_tab(MORE)
        if self.table.review:
            tabs[REVIEW] = own_tab(REVIEW)
        first = None
        if self.is_phone:
            busy = (tab for tab in tabs.values() if any(panel.action for panel in tab.panels))
            first = next(busy, next(iter(tabs.values())))
        tab = tabs.get(self.table.tabs.open, first)
        return self.table.tabs.shown(tab, self.stage.marks) if tab else None

    # The parts

    def _boards(self, panels: Sequence[Panel]) -> Html:
        if len(panels) == 1:
            return self.stage.frame(panels[0])
        figures = (
            h("figure", h("figcaption", panel.title), self.stage.frame(panel), data_key=panel.name)
            for panel in panels
        )
        return h("div.several", figures)

    def _rivals(self) -> Html:
        cards = []
        for seat in self.seen.clockwise(self.me)[1:]:
            standing = self.stage.standings[seat]
            note = (
                "to move"
                if seat == self._mover() and not self.table.playback.is_on
                else standing.note
            )
            note = " · ".join(filter(None, [self.table.player_of(seat), note]))
            panels = [panel for panel in self._role(RIVAL) if panel.seat == seat]
            cards.append(holders.rival(standing, seat, note, self.stage, panels))
        return join(cards)

    def _mine(self, panels: Sequence[Panel]) -> Html:
        standing = self.stage.standings[self.me]
        return holders.mine(standing, self.me, self._called(), self.stage, panels)

    def _called(self) -> str:
        return "You" if self.table.is_yours(self.me) else self.seen.names[self.me]

    def _mover(self) -> int | None:
        frame = self.table.playback.frame
        if frame:
            return actor(frame)
        return self.table.match.to_move

    def _turn(self) -> str:
        mover = self._mover()
        if self.table.playback.is_on:
            return "Meanwhile" if mover is None else self.table.match.names[mover]
        if mover is None:
            return "Game over"
        if self.table.can_move() and self.table.is_yours(mover):
            return "Your turn"
        return f"{self.table.match.names[mover]}’s turn"

    def _flag(self) -> Html:
        mover = self._mover()
        standing = self.stage.standings[self.me if mover is None else mover]
        when = self.table.when()
        if self._turn() == "Your turn":
            when = f"{standing.name} · {when.lower()}"
        words = h("span", h("strong", self._turn()), h("small", when))
        return h("div.flag", holders.badge(standing), words, style=holders.colours(standing))

    def _phases(self) -> tuple[Html, str]:
        """The list, and the name of the one that is on."""
        names, now = self.table.game.look.phases(self.seen)
        if self.table.done or not 0 <= now < len(names):
            return Html(), ""
        items = []
        for at, name in enumerate(names):
            tag = "li.past" if at < now else "li"
            items.append(h(tag, h("span", name), aria_current="step" if at == now else None))
        return h("ol.phases", items, aria_label="Phases"), names[now]

    def _prompt(self) -> Html:
        text = self.table.headline()
        tag = "p.prompt.long" if len(text) > LONG_PROMPT else "p.prompt"
        has_room = len(text) <= (PHONE_PROMPT if self.is_phone else SHORT_PROMPT)
        how = ""
        if self.table.playback.is_on:
            how = " Tap to skip."
        elif self.stage.marks.offered and has_room and "choose" not in text.lower():
            how = " Tap what glows."
        return live(h(tag, h("strong", pictured(text, self.table.game)), h("span", how)))

    def _latest(self) -> Html:
        """One line that says what has just been done."""
        event = self.table.latest()
        if event is None or self.table.playback.is_on:
            return Html()
        who = "" if event.seat is None else holders.badge(self.stage.standings[event.seat])
        again = Html()
        if self.table.playback.since < self.table.match.moves:
            again = button([sign("replay"), "Replay"], "replay", look="plain")
        return h("div.latest", who, h("p", said(event), title=event.text), again)

    def _tab_buttons(self, tabs: Sequence[Tab]) -> Html:
        opened = self.open.name if self.open else ""
        if self.is_phone and opened not in self.tabs:
            opened = MORE
        closes = not self.is_phone
        marks = self.stage.marks
        return join(self.table.tabs.button(tab, tab.name == opened, closes, marks) for tab in tabs)

    def _tab_contents(self, tab: Tab) -> Any:
        table = self.table
        game = table.game
        if tab.name == RIVALS:
            return h("div.rivals", self._rivals())
        if tab.panels:
            return self._boards(tab.panels)
        if tab.name == RESULT:
            return h("div.leaf", ending(table))
        if tab.name == REVIEW and table.review:
            return table.review.html()
        if tab.name == RULES:
            turn = fold("The turn", aid.lines(game, self.seen, "turn"), name="turn", open_=True)
            scoring = fold("Scoring", aid.lines(game, self.seen, "scoring"), name="scoring")
            return h("div.leaf", turn, scoring, aid.components(game, self.seen))
        return h("div.leaf", table.log.html(table.match, table.viewer))

    def _drawer(self) -> Html:
        if self.open is None:
            return Html()
        close = button(sign("close"), "tab", "", look="plain", aria_label=f"Close {self.open.name}")
        contents = h("div.pans", self._tab_contents(self.open), tabindex=0)
        top = h("header", h("h2", self.open.name), close)
        is_small = all(board.width <= SMALL_BOARD for board in self._role(BOARD))
        is_apart = is_small and not self.open.panels and self.open.name != REVIEW
        tag = "section.drawer.apart" if is_apart else "section.drawer"
        return h(tag, top, contents, data_key=self.open.name)

    # The two layouts

    def _laptop(self) -> Html:
        table = self.table
        choices = Choices(table, brief=True)
        answers = choices.html()
        in_strip = len(table.headline()) + choices.length() <= ROOM_FOR_ANSWERS
        phases, _ = self._phases()
        strip = h(
            "div.strip",
            self._flag(),
            h("div.asking", phases, self._prompt()),
            h("div.answers-here", answers if in_strip else ""),
            h("div.tools", table.tools()),
        )
        sides = (h("section.beside", self.stage.frame(panel)) for panel in self._role(SIDE))
        tabs = self._tab_buttons([*self.tabs.values(), *self._own_tabs()])
        column = h(
            "div.column",
            h("div.others", self._rivals(), sides, tabindex=0),
            self._latest(),
            h("div.talk", table.talk(), "" if in_strip else answers),
            h("nav.tab-row", tabs, table.dialogs(), aria_label="More of the table"),
        )
        board = h("div.boards.pans", self._boards(self._role(BOARD)), tabindex=0)
        middle = h("div.middle", board, self._drawer())
        return h("div.tabletop.laptop", strip, middle, self._mine(self._role(MINE)), column)

    def _more_row(self, opened: str) -> Html:
        """On a phone, what lies under More."""
        buttons = (
            self.table.tabs.button(tab, tab.name == opened, False, self.stage.marks)
            for tab in self._own_tabs()
        )
        is_hidden = opened in self.tabs or opened == REVIEW
        label = "More of the table"
        return h("nav.tab-row", buttons, self.table.dialogs(), aria_label=label, hidden=is_hidden)

    def _phone(self) -> Html:
        table = self.table
        assert self.open
        contents = self._tab_contents(self.open)
        more = self._more_row(self.open.name)
        zoom = Html()
        if any(panel.width > WIDTH for panel in self.open.panels):
            label = "Whole board, or closer"
            zoom = h("button.button.whole", icon("expand"), aria_label=label, title=label)
        board = h("div.boards.pans", contents, tabindex=0, data_key=self.open.name)
        phases, phase = self._phases()
        kicker = h("p.kicker", " · ".join(filter(None, [self._turn(), phase])))
        tools = h("div.tools", zoom, table.tools())
        actions = h("div.actions", Choices(table, brief=True).html(), tools)
        sheet = h(
            "div.sheet-foot",
            h("div.asking", kicker, h("small", table.when()), phases),
            h("div.talk", self._prompt(), table.talk(), self._latest(), actions),
        )
        tabs = self._tab_buttons([*self.tabs.values(), own_tab(MORE)])
        return h(
            "div.tabletop.phone",
            self._mine(()),
            holders.score_line(self.stage, self.me, self._called()),
            h("div.middle", more, board),
            holders.hand(self.stage, self._role(MINE)),
            h("nav.tab-row", tabs, aria_label="Parts of the table"),
            sheet,
        )

    def html(self) -> Html:
        return self._phone() if self.is_phone else self._laptop()
