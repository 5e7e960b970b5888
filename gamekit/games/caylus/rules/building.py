"""Building: craft tiles, residences and prestige tiles, by a worker or by a favour.

The favours that a new tile brings are given by `favours.reward_the_builder`.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from gamekit.core import Decision, Refusal, refuse, series, step

from . import mistakes
from .goods import Bundle, Effect, less
from .parts import ROAD, Tile
from .paying import cannot_pay, cubes_to_pay, pay
from .state import State, key

NO_TILE = ""  # the choices that decline
NO_SPACE = 0


def what_to_build(seat: int, effect: Effect, by_favour: bool) -> Decision[State, Any]:
    """The question that a carpenter, a mason, a lawyer or an architect asks."""
    if effect.builds == "residence":
        return Convert(seat, effect, by_favour)
    return ChooseTile(seat, effect, by_favour)


def can_build(s: State, seat: int, effect: Effect) -> bool:
    """Whether a favour with this effect would let the seat build anything."""
    question = what_to_build(seat, effect, by_favour=True)
    return any(question.objection(s, choice) is None for choice in question.options(s))


def put_on_the_road(s: State, seat: int, tile: Tile, space: int) -> None:
    s.road[space] = tile.id
    s.owners[space] = seat
    s.just_built = tile.id


def mention_variant(s: State, tile: Tile) -> None:
    if tile.variant == "jeweller":
        s.say("variant.jeweller", "The {tile} comes with later editions.", tile=tile.name)
    elif tile.variant:
        text = "The {tile} has the first edition's values."
        s.say("variant.first-edition", text, tile=tile.name)


def _decline(s: State, seat: int) -> None:
    space = min(s.worked_spaces())  # the workers before it have gone home
    text = "{who} builds nothing at {place}."
    s.say("activate.optional", text, place=s.name_of(space), seat=seat, marks=(key(space),))


def _payment_rule(by_favour: bool) -> str:
    return "favour.build" if by_favour else "general.payments"


# The carpenter, the mason and the architect


class ChooseTile(Decision[State, str]):
    """Choose a tile of the right kind from the stock, and pay its cost."""

    effect: Effect
    by_favour: bool
    rule = "build.craft"

    def cost(self, tile: Tile) -> Bundle:
        return less(tile.cost, self.effect.discount)

    def prompt(self, s: State) -> str:
        return f"{str(self.effect).capitalize()}. Choose one from the stock."

    def options(self, s: State) -> list[str]:
        tiles = [tile.id for tile in s.tiles.values() if tile.kind == self.effect.builds]
        return tiles if self.by_favour else [*tiles, NO_TILE]

    def objection(self, s: State, choice: str) -> Refusal | None:
        if choice == NO_TILE:
            return None
        tile = s.tiles[choice]
        if not s.in_stock(tile):
            return refuse("general.supply", "No {tile} is left in the stock.", tile=tile.name)
        if tile.kind == "prestige" and not s.residences(self.seat):
            text = "A prestige tile replaces one of your residences, and you have none."
            return refuse("build.prestige", text)
        if tile.kind != "prestige" and len(s.road) == len(ROAD):
            return refuse("build.site", "The road has no empty space left.")
        return cannot_pay(s, self.seat, self.cost(tile))

    def apply(self, s: State, choice: str) -> None:
        if choice == NO_TILE:
            _decline(s, self.seat)
            return
        tile = s.tiles[choice]
        cost = self.cost(tile)
        paid = pay(s, self.seat, cost)
        rule = _payment_rule(self.by_favour)
        text = "{who} pays {cost} for the {tile}."
        marks = (f"stock:{tile.id}", *paid)
        s.say(rule, text, cost=cost, tile=tile.name, seat=self.seat, marks=marks)
        where = ChooseResidence if tile.kind == "prestige" else ChooseSite
        s.then(*cubes_to_pay(self.seat, cost), where(self.seat, tile.id, self.by_favour))

    def notation(self, choice: str) -> str:
        return "decline" if choice == NO_TILE else f"build {choice}"

    def label(self, s: State, choice: str) -> str:
        if choice == NO_TILE:
            return "Build nothing"
        tile = s.tiles[choice]
        return f"{tile.name.capitalize()}: {series(self.cost(tile))}"

    def target(self, s: State, choice: str) -> str | None:
        return None if choice == NO_TILE else f"stock:{choice}"

    def warning(self, s: State, choice: str) -> Refusal | None:
        if choice == NO_TILE:
            return None
        return mistakes.in_paying(s, self.seat, self.cost(s.tiles[choice]))


class ChooseSite(Decision[State, int]):
    """A craft tile goes on the lowest empty space. A learner is to find it."""

    tile: str
    by_favour: bool
    rule = "build.site"
    verb = "site"

    def prompt(self, s: State) -> str:
        return f"Where does the {s.tiles[self.tile].name} go?"

    def options(self, s: State) -> Iterable[int]:
        site = s.site()
        assert site
        return [space for space in range(site - 2, site + 4) if space in ROAD]

    def objection(self, s: State, space: int) -> Refusal | None:
        if s.is_fixed(space):
            return refuse(self.rule, "A building printed on the board is never covered.")
        if space in s.road:
            return refuse("build.craft", "Space {space} is already built on.", space=space)
        if space != s.site():
            text = "A tile goes on the lowest empty space: {site}."
            return refuse("build.craft", text, site=s.site())
        return None

    def apply(self, s: State, space: int) -> None:
        if s.is_fixed(space - 1):
            text = "The town grows past {place}, which stays."
            s.say(self.rule, text, place=s.name_of(space - 1))
        text = "{who} builds the {tile} on space {space}: {worth:# point}."
        self.build(s, space, "build.craft", text)

    def build(self, s: State, space: int, rule: str, text: str) -> None:
        tile = s.tiles[self.tile]
        put_on_the_road(s, self.seat, tile, space)
        mention_variant(s, tile)
        points = tile.points
        marks = (key(space), f"points:{self.seat}")
        s.score(
            self.seat, points, rule, text, tile=tile.name, space=space, worth=points, marks=marks
        )

    def label(self, s: State, space: int) -> str:
        return f"{s.tiles[self.tile].name.capitalize()} on space {space}"

    def target(self, s: State, space: int) -> str:
        return key(space)


class ChooseResidence(ChooseSite):
    """A prestige tile replaces one of its builder's residences."""

    rule = "build.prestige"

    def prompt(self, s: State) -> str:
        return f"Which of your residences does the {s.tiles[self.tile].name} replace?"

    def options(self, s: State) -> Iterable[int]:
        return sorted(s.owners)

    def objection(self, s: State, space: int) -> Refusal | None:
        if space not in s.residences(self.seat):
            return refuse(self.rule, "Space {space} is not one of your residences.", space=space)
        return None

    def apply(self, s: State, space: int) -> None:
        text = "{who} replaces the residence on {space} with the {tile}: {worth:# point}."
        self.build(s, space, self.rule, text)


# The lawyer


class Convert(Decision[State, int]):
    """Turn a neutral tile, or a craft tile of one's own, into a residence."""

    effect: Effect
    by_favour: bool
    rule = "lawyer.convert"

    def cost(self, s: State) -> Bundle:
        return less(s.tiles[s.parts.residence].cost, self.effect.discount)

    def prompt(self, s: State) -> str:
        return f"Pay {series(self.cost(s))} to turn a pink tile, or one of yours, into a residence."

    def options(self, s: State) -> list[int]:
        spaces = sorted(s.road)
        return spaces if self.by_favour else [*spaces, NO_SPACE]

    def objection(self, s: State, space: int) -> Refusal | None:
        if space == NO_SPACE:
            return None
        tile = s.tile_at(space)
        owner = s.owners.get(space)
        if tile.kind == "fixed":
            return refuse("lawyer.targets", "A building printed on the board is never covered.")
        if owner is not None and owner != self.seat:
            return refuse("lawyer.targets", "That belongs to {owner:who}.", owner=owner)
        if not tile.takes_workers:
            return refuse("lawyer.targets", "Residences and prestige tiles cannot be converted.")
        if tile.effect.builds == "residence":
            return refuse("lawyer.targets", "The lawyer's own tile cannot be converted.")
        if space in s.pending:
            return refuse("lawyer.pending", "That tile is already promised to a residence.")
        return cannot_pay(s, self.seat, self.cost(s))

    def apply(self, s: State, space: int) -> None:
        if space == NO_SPACE:
            _decline(s, self.seat)
            return
        cost = self.cost(s)
        paid = pay(s, self.seat, cost)
        rule = _payment_rule(self.by_favour)
        text = "{who} pays {cost} to convert {place}."
        marks = (key(space), *paid)
        s.say(rule, text, cost=cost, place=s.name_of(space), seat=self.seat, marks=marks)
        if space in s.workers:
            s.pending[space] = self.seat
            text = "A worker stands there, so the change waits until it has left."
            s.say("lawyer.delay", text, seat=self.seat)
            s.then(*cubes_to_pay(self.seat, cost))
        else:
            s.then(*cubes_to_pay(self.seat, cost), step(convert, self.seat, space))

    def notation(self, space: int) -> str:
        return "decline" if space == NO_SPACE else f"convert {space}"

    def label(self, s: State, space: int) -> str:
        return "Convert nothing" if space == NO_SPACE else f"Convert {s.name_of(space)}"

    def target(self, s: State, space: int) -> str | None:
        return None if space == NO_SPACE else key(space)

    def warning(self, s: State, space: int) -> Refusal | None:
        if space == NO_SPACE:
            return None
        return mistakes.in_paying(s, self.seat, self.cost(s))


def finish_conversion(s: State, space: int) -> None:
    seat = s.pending.pop(space)
    text = "The worker has left space {space}, so the change is made."
    s.say("lawyer.pending", text, space=space)
    convert(s, seat, space)


def convert(s: State, seat: int, space: int) -> None:
    old = s.tile_at(space)
    residence = s.tiles[s.parts.residence]
    put_on_the_road(s, seat, residence, space)
    points = residence.points
    text = "{who} has a residence on space {space}: {worth:# point}."
    marks = (key(space), f"points:{seat}")
    s.score(seat, points, "lawyer.convert", text, space=space, worth=points, marks=marks)
    fate = "leaves the game" if old.kind == "neutral" else "returns to the stock"
    s.say("lawyer.old-tile", "The {tile} {fate}.", tile=old.name, fate=fate, seat=seat)
