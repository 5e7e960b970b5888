"""Royal favours, and the table on which they are taken."""

from __future__ import annotations

from functools import lru_cache

from gamekit.core import Decision, Refusal, refuse, step

from . import building
from .goods import Effect, lacking
from .parts import COLUMNS, LINES, Section
from .paying import Choice, ChooseOffer, accept
from .state import State

SIMPLE_FAVOUR = 3
Cell = tuple[str, int]
CELLS = tuple((line, column) for line in LINES for column in COLUMNS)
ONLY_THE_BEST = ("prestige", "deniers")


def take_favour(s: State, seat: int) -> None:
    if s.options["simple_favours"]:
        text, marks = "{who}'s favour is worth {0} points.", (f"points:{seat}",)
        s.score(seat, SIMPLE_FAVOUR, "variant.simple-favours", text, SIMPLE_FAVOUR, marks=marks)
    elif all((seat, line) in s.lines_used for line in LINES):
        text = "{who} has used all four lines in this phase, so the favour is lost."
        s.say("favour.distinct", text, seat=seat)
    else:
        s.then(ChooseFavour(seat))


def reach(s: State, seat: int, line: str) -> int:
    """The column on which the marker would stand after a favour on this line."""
    return min(s.players[seat].markers[line] + 1, s.section.cap)


def effect_of(s: State, cell: Cell) -> Effect:
    return s.parts.favours[cell[0]][cell[1] - 1]


@lru_cache(maxsize=16)
def _locked(sections: tuple[Section, ...], column: int) -> Refusal:
    opener = [section for section in sections if section.cap < column][-1]
    text = "Column {0} opens only when the scoring of the {1} is over."
    return refuse("favour.cap", text, column, opener.name)


class ChooseFavour(Decision[State, Cell]):
    rule, verb = "favour.take", "favour"

    def prompt(self, s: State) -> str:
        return "Take a royal favour: choose an effect at most one column past your marker."

    def options(self, s: State) -> tuple[Cell, ...]:
        return CELLS

    def objection(self, s: State, cell: Cell) -> Refusal | None:
        (line, column), player = cell, s.players[self.seat]
        if (self.seat, line) in s.lines_used:
            text = "You have used the {0} line in this phase. Choose another line."
            return refuse("favour.distinct", text, line)
        if column > s.section.cap:
            return _locked(s.parts.sections, column)
        marker = reach(s, self.seat, line)
        if column > marker:
            text = "Your marker moves one column a favour, so it reaches only column {0}."
            return refuse(self.rule, text, marker)
        if column < marker and line in ONLY_THE_BEST:
            return refuse("favour.effect", "Your marker reaches column {0}, worth more.", marker)
        effect = effect_of(s, cell)
        if effect.builds and not building.can_build(s, self.seat, effect):
            return refuse("favour.build", "You cannot {0} now. Use an earlier column.", str(effect))
        if effect.offers and all(lacking(player.goods, offer.pay) for offer in effect.offers):
            return refuse("general.payments", "You cannot {0}.", str(effect))
        return None

    def apply(self, s: State, cell: Cell) -> None:
        line, player = cell[0], s.players[self.seat]
        marker = reach(s, self.seat, line)
        rule, text = self.rule, "{who} moves to column {0} of the {1} line."
        if marker == player.markers[line]:
            rule, text = "favour.blocked", "{who} uses the {1} line, but cannot pass column {0}."
        player.markers[line] = marker
        s.lines_used += ((self.seat, line),)
        s.say(rule, text, marker, line, seat=self.seat, marks=(f"favour:{line}:{marker}",))
        s.then(step(use_favour, self.seat, cell))

    def label(self, s: State, cell: Cell) -> str:
        return f"{cell[0].capitalize()} {cell[1]}: {effect_of(s, cell)}"

    def target(self, s: State, cell: Cell) -> str:
        return f"favour:{cell[0]}:{cell[1]}"


def use_favour(s: State, seat: int, cell: Cell) -> None:
    effect, mark = effect_of(s, cell), f"favour:{cell[0]}:{cell[1]}"
    if effect.builds:
        building.offer_building(s, seat, effect, by_favour=True)
    elif len(effect.offers) > 1:
        s.then(FavourOffer(seat, effect.offers, mark))
    elif effect.offers:
        accept(s, seat, effect.offers[0], "favour.effect", "As a favour", mark)
    else:
        s.say("favour.effect", "That column gives {who} nothing.", seat=seat, marks=(mark,))


class FavourOffer(ChooseOffer):
    mark: str
    rule = "favour.effect"

    def prompt(self, s: State) -> str:
        return "Choose what the favour gives you."

    def apply(self, s: State, choice: Choice) -> None:
        assert not isinstance(choice, str)
        accept(s, self.seat, choice, self.rule, "As a favour", self.mark)
