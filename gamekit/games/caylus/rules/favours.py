"""Royal favours, and the table on which they are taken."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .building import can_build, what_to_build
from .goods import Effect, Offer, lacking
from .parts import COLUMNS, LINES
from .paying import Choice, ChooseOffer, accept
from .state import State

SIMPLE_FAVOUR = 3  # points, in the beginners' variant
ONLY_THE_BEST = ("prestige", "deniers")  # on these lines, an earlier column is simply worse

Cell = tuple[str, int]  # a line and a column of the favour table
CELLS = [(line, column) for line in LINES for column in COLUMNS]


def take_favour(s: State, seat: int) -> None:
    """A favour is taken at once. Within a phase, each of a player's uses a different line."""
    if s.options["simple_favours"]:
        points = SIMPLE_FAVOUR
        text = "{who}'s favour is worth {worth} points."
        marks = (f"points:{seat}",)
        s.score(seat, points, "variant.simple-favours", text, worth=points, marks=marks)
    elif all((seat, line) in s.lines_used for line in LINES):
        text = "{who} has used all four lines in this phase, so the favour is lost."
        s.say("favour.distinct", text, seat=seat)
    else:
        s.then(ChooseFavour(seat))


def take_favours(s: State, seat: int, favours: int) -> None:
    s.then(*[step(take_favour, seat) for _ in range(favours)])


def reach(s: State, seat: int, line: str) -> int:
    """The column on which the marker would stand after a favour on this line."""
    return min(s.players[seat].markers[line] + 1, s.section.cap)


def effect_of(s: State, cell: Cell) -> Effect:
    line, column = cell
    return s.parts.favours[line][column - 1]


def cell_key(line: str, column: int) -> str:
    """The key of a cell's piece in the picture."""
    return f"favour:{line}:{column}"


class ChooseFavour(Decision[State, Cell]):
    """Move a marker one column if the cap allows, then use any effect of its line up to there."""

    rule = "favour.take"
    verb = "favour"

    def prompt(self, s: State) -> str:
        return "Take a royal favour: choose an effect at most one column past your marker."

    def options(self, s: State) -> list[Cell]:
        return CELLS

    def objection(self, s: State, cell: Cell) -> Refusal | None:
        line, column = cell
        if (self.seat, line) in s.lines_used:
            text = "You have used the {line} line in this phase. Choose another line."
            return refuse("favour.distinct", text, line=line)
        if column > s.section.cap:
            closed_during = [section for section in s.parts.sections if section.cap < column]
            text = "Column {column} opens only when the scoring of the {section} is over."
            return refuse("favour.cap", text, column=column, section=closed_during[-1].name)
        marker = reach(s, self.seat, line)
        if column > marker:
            text = "Your marker moves one column a favour, so it reaches only column {column}."
            return refuse(self.rule, text, column=marker)
        if column < marker and line in ONLY_THE_BEST:
            text = "Your marker reaches column {column}, worth more."
            return refuse("favour.effect", text, column=marker)
        return cannot_use(s, self.seat, effect_of(s, cell))

    def apply(self, s: State, cell: Cell) -> None:
        line, _ = cell
        advance_marker(s, self.seat, line)
        s.then(step(use_favour, self.seat, cell))

    def label(self, s: State, cell: Cell) -> str:
        line, column = cell
        return f"{line.capitalize()} {column}: {effect_of(s, cell)}"

    def target(self, s: State, cell: Cell) -> str:
        return cell_key(*cell)


def cannot_use(s: State, seat: int, effect: Effect) -> Refusal | None:
    if effect.builds and not can_build(s, seat, effect):
        text = "You cannot {effect} now. Use an earlier column."
        return refuse("favour.build", text, effect=str(effect))
    goods = s.players[seat].goods
    if effect.offers and all(lacking(goods, offer.pay) for offer in effect.offers):
        return refuse("general.payments", "You cannot {effect}.", effect=str(effect))
    return None


def advance_marker(s: State, seat: int, line: str) -> None:
    markers = s.players[seat].markers
    column = reach(s, seat, line)
    if column == markers[line]:
        rule = "favour.blocked"
        text = "{who} uses the {line} line, but cannot pass column {column}."
    else:
        rule = "favour.take"
        text = "{who} moves to column {column} of the {line} line."
    markers[line] = column
    s.lines_used += ((seat, line),)
    s.say(rule, text, column=column, line=line, seat=seat, marks=(cell_key(line, column),))


def use_favour(s: State, seat: int, cell: Cell) -> None:
    effect = effect_of(s, cell)
    mark = cell_key(*cell)
    if effect.builds:
        build_with(s, seat, effect, by_favour=True)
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
        assert isinstance(choice, Offer)
        accept(s, self.seat, choice, self.rule, "As a favour", self.mark)


# A favour can build a tile, and a new tile can bring favours.


def build_with(s: State, seat: int, effect: Effect, by_favour: bool) -> None:
    s.then(what_to_build(seat, effect, by_favour), step(reward_the_builder, seat, by_favour))


def reward_the_builder(s: State, seat: int, by_favour: bool) -> None:
    """The favours printed on the tile just built, if one was."""
    tile = s.tiles.get(s.just_built)
    s.just_built = ""
    if tile is None or not tile.favours:
        return
    text = "The {tile} brings {who} {favours:# favour}."
    s.say("build.favours", text, favours=tile.favours, tile=tile.name, seat=seat)
    if by_favour:
        s.say("favour.chain", "A favour earned by a favour is taken next.", seat=seat)
    take_favours(s, seat, tile.favours)
