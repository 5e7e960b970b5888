"""A coached game pauses on a card when a rule that the core path left out comes to matter."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from gamekit.coach import cards
from gamekit.coach.cards import Card
from gamekit.core import Action, Game
from gamekit.core.rules import Rule
from gamekit.scene.marks import Marks
from gamekit.scene.panel import Piece
from gamekit.scene.shapes import bounds

from ..course import core_rules
from ..html import Html, button, h, source_mark, tick
from ..messages import message, move_message
from ..pictures import likeness, pictured, small
from ..stage import NOWHERE, Stage, count_among
from .tabs import tabs_of

if TYPE_CHECKING:
    from . import Table

PAUSED = "The game waits while you read a new rule."
LONGEST_PIECE = 3  # times its height


class RuleCards:
    """No barrage: after a card, the next waits until the person has moved or asks for it.

    The one exception is the rule of the very question that they must answer.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        self.is_on = True
        self.seen: list[str] = []  # ids of rules. Undo and a new game leave them be.
        self.has_room = False  # for another card before the person's next move
        self.card: Card | None = None  # on show
        self._picture = Html()

    def kept(self) -> dict[str, Any]:
        return {"on": self.is_on, "seen": self.seen, "room": self.has_room}

    def take_up(self, kept: Mapping[str, Any]) -> None:
        self.seen = list(dict.fromkeys([*self.seen, *map(str, kept.get("seen", ()))]))
        self.is_on = bool(kept.get("on", self.is_on))
        self.has_room = bool(kept.get("room"))
        self.card = None

    def wanted(self) -> set[Rule]:
        """The rules still to be shown. None before the browser has said which it has seen."""
        table = self.table
        if not (table.guided and table.greeted and table.humans and self.is_on):
            return set()
        known = {*core_rules(table.game.id), *self.seen}
        return {rule for rule in table.game.rules.values() if rule.id not in known}

    # When to pause

    def _here(self) -> Iterator[Card]:
        """The cards of this moment, the most pressing first."""
        table = self.table
        match = table.match
        wanted = self.wanted()
        is_asked = bool(wanted) and match.to_move in table.humans
        if is_asked:
            yield from cards.for_question(match, wanted)
        if wanted and self.has_room:
            yield from cards.for_past(match, table.viewer or 0, wanted)
        if is_asked and self.has_room:
            yield from cards.for_open_moves(match, wanted)
            yield from cards.for_refusals(match, wanted)

    def pause_here(self) -> bool:
        """At a person's question, or at the end. Returns whether there is a card."""
        return self._show(next(self._here(), None))

    def pause_before(self, action: Action) -> bool:
        """Before a move that the computer makes. Returns whether there is a card."""
        table = self.table
        wanted = self.wanted()
        if not (wanted and self.has_room):
            return False
        seat = table.viewer or 0
        card = next(cards.for_past(table.match, seat, wanted), None)
        card = card or next(cards.for_coming_move(table.match, action, seat, wanted), None)
        return self._show(card)

    def are_left(self) -> bool:
        """Whether a rule has fired that no card has shown."""
        table = self.table
        fired = {raw.rule for raw in table.match.state.events}
        return not self.wanted().isdisjoint(map(table.game.rule, fired))

    def _show(self, card: Card | None) -> bool:
        self.card = card
        if card is None:
            return False
        stage = Stage()
        stage.set_out(card.moment.scene(self.table.viewer), Marks())
        self._picture = _picture(card, stage, self.table)
        if self.table.is_phone and not self.table.match.is_over:
            self._turn_to_piece(stage)
        return True

    def _turn_to_piece(self, stage: Stage) -> None:
        for tab in tabs_of(list(stage.panels.values()), is_phone=True).values():
            if count_among(tab.panels, self.keys()):
                self.table.tabs.do_tab(tab.name)
                return

    def keys(self) -> list[str]:
        """Of the pieces to point at. Those of an earlier moment may have moved on."""
        card = self.card
        if card is None or card.lead == cards.EARLIER:
            return []
        return list(card.keys)

    # What the person does

    def put_away(self) -> None:
        if self.card is None:
            return
        self.seen = [*self.seen, self.card.rule.id]
        self.has_room = False
        self.card = None
        if self.table.is_phone:
            self.table.tabs.do_tab("")

    @move_message
    def do_got_it(self) -> None:
        if self.card:
            self.put_away()
            self.table.carry_on()

    @message
    def do_cards(self, on: Any) -> None:
        self.is_on = bool(on)
        self.do_got_it()

    # What the person sees

    def switch(self) -> Html:
        if not self.table.guided:
            return Html()
        return tick("Pause on a card at each new rule", self.is_on, "cards")

    def html(self) -> Html:
        card = self.card
        if card is None:
            return Html()
        game = self.table.game
        rule = card.rule
        off = button("No more cards", "cards", "", look="plain.opt-out")
        here = h("p", h("strong", card.lead), " ", pictured(card.sentence, game))
        words = h(
            "div.rule-words",
            h("h2", rule.title, source_mark(rule.source)),
            h("p", pictured(rule.text, game)),
            h("div.here", self._picture, here),
            h("p.doubt", rule.caveat) if rule.caveat else "",
            tabindex=0,
        )
        onward = h(
            "div.choices", button("Got it", "got_it", look="go"), self.table.stand_in.offer()
        )
        top = h("header", h("p.kicker", "New rule"), h("small", self.table.when()), off)
        return h("section.rule-card", top, words, onward, aria_label="New rule", data_key=rule.id)


def _picture(card: Card, stage: Stage, table: Table) -> Html:
    """The piece that the card points at, or else one that its rule is about."""
    pieces = stage.pieces()
    short_id = card.rule.id.partition(".")[2]
    concerned = [pieces[key] for key in card.keys if key in pieces]
    concerned += [piece for piece in pieces.values() if piece.rule == short_id]
    concerned = list(filter(_is_compact, concerned))
    if concerned:
        return h("div.likeness", likeness(concerned[0], stage))
    seen = table.game.seen_by(card.moment.state, table.viewer)
    for entry in table.game.glossary(seen):
        if entry.rule == short_id and entry.picture:
            return h("div.likeness", small(entry.picture))
    return _first_named(f"{card.rule.title} {card.sentence} {card.rule.text}", table.game)


def _is_compact(piece: Piece) -> bool:
    """A long strip would be a speck on a card."""
    if piece.face or piece.area is NOWHERE:
        return True
    _, _, width, height = bounds(piece.area)
    return width <= LONGEST_PIECE * height


def _first_named(text: str, game: Game[Any]) -> Html:
    """The picture of the first piece that the text names."""
    pictures = {word.lower(): picture for word, picture in game.look.words().items()}
    for word in re.findall(r"\w+", text.lower()):
        if picture := pictures.get(word) or pictures.get(word.removesuffix("s")):
            return h("div.likeness", small(picture))
    return Html()
