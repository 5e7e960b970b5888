"""Building: craft tiles, residences and prestige tiles, by a worker or by a favour."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, series, step

from . import favours, mistakes
from .goods import Bundle, Effect, less
from .parts import ROAD, Tile
from .paying import cannot_pay, cubes_to_pay, pay
from .state import State, key


def _decision(seat: int, effect: Effect, by_favour: bool) -> ChooseTile | Convert:
    return (Convert if effect.builds == "residence" else ChooseTile)(seat, effect, by_favour)


def offer_building(s: State, seat: int, effect: Effect, by_favour: bool) -> None:
    s.then(_decision(seat, effect, by_favour))


def can_build(s: State, seat: int, effect: Effect) -> bool:
    asked: Decision[State, object] = _decision(seat, effect, True)  # type: ignore[assignment]
    return any(asked.objection(s, choice) is None for choice in asked.options(s))


def mention_variant(s: State, tile: Tile) -> None:
    if tile.variant == "jeweller":
        s.say("variant.jeweller", "The {0} comes with later editions.", tile.name)
    elif tile.variant:
        s.say("variant.first-edition", "The {0} has the first edition's values.", tile.name)


def _decline(s: State, seat: int) -> None:
    s.say("activate.optional", "{who} builds nothing.", seat=seat)


class ChooseTile(Decision[State, str]):
    """The carpenter, the mason and the architect. An empty choice declines."""

    effect: Effect
    by_favour: bool
    rule = "build.craft"

    def cost(self, tile: Tile) -> Bundle:
        return less(tile.cost, self.effect.discount)

    def prompt(self, s: State) -> str:
        return f"{str(self.effect).capitalize()}. Choose one from the stock."

    def options(self, s: State) -> list[str]:
        tiles = [tile.id for tile in s.tiles.values() if tile.kind == self.effect.builds]
        return tiles if self.by_favour else [*tiles, ""]

    def objection(self, s: State, choice: str) -> Refusal | None:
        if not choice:
            return None
        tile = s.tiles[choice]
        if not s.in_stock(tile):
            return refuse("general.supply", "No {0} is left in the stock.", tile.name)
        if tile.kind == "prestige":
            if not s.residences(self.seat):
                text = "A prestige tile replaces one of your residences, and you have none."
                return refuse("build.prestige", text)
        elif len(s.road) == len(ROAD):
            return refuse("build.site", "The road has no empty space left.")
        return cannot_pay(s, self.seat, self.cost(tile))

    def apply(self, s: State, choice: str) -> None:
        if not choice:
            _decline(s, self.seat)
            return
        tile = s.tiles[choice]
        cost, site = self.cost(tile), ChooseResidence if tile.kind == "prestige" else ChooseSite
        marks = (f"stock:{choice}", *pay(s, self.seat, cost))
        rule = "favour.build" if self.by_favour else "general.payments"
        s.say(rule, "{who} pays {0} for the {1}.", cost, tile.name, seat=self.seat, marks=marks)
        s.then(*cubes_to_pay(self.seat, cost), site(self.seat, choice, self.by_favour))

    def notation(self, choice: str) -> str:
        return f"build {choice}" if choice else "decline"

    def label(self, s: State, choice: str) -> str:
        if not choice:
            return "Build nothing"
        return f"{s.tiles[choice].name.capitalize()}: {series(self.cost(s.tiles[choice]))}"

    def target(self, s: State, choice: str) -> str | None:
        return f"stock:{choice}" if choice else None

    def warning(self, s: State, choice: str) -> Refusal | None:
        return mistakes.in_paying(s, self.seat, self.cost(s.tiles[choice])) if choice else None


class ChooseSite(Decision[State, int]):
    """Only one answer is right, but a learner should find it."""

    tile: str
    by_favour: bool
    rule, verb = "build.site", "site"

    def prompt(self, s: State) -> str:
        return f"Where does the {s.tiles[self.tile].name} go?"

    def options(self, s: State) -> range:
        site = s.site() or 0
        return range(site - 2, min(site + 3, ROAD[-1]) + 1)

    def objection(self, s: State, space: int) -> Refusal | None:
        if space in s.road:
            if s.tile_at(space).kind == "fixed":
                return refuse(self.rule, "A building printed on the board is never covered.")
            return refuse("build.craft", "Space {0} is already built on.", space)
        if space != s.site():
            return refuse("build.craft", "A tile goes on the lowest empty space: {0}.", s.site())
        return None

    def apply(self, s: State, space: int) -> None:
        if space - 1 in s.road and s.tile_at(space - 1).kind == "fixed":
            s.say(self.rule, "The town grows past {0}, which stays.", s.name_of(space - 1))
        self.put_up(s, space, "build.craft", "{who} builds the {0} on space {1}: {2:# point}.")

    def put_up(self, s: State, space: int, rule: str, text: str) -> None:
        tile, marks = s.tiles[self.tile], (key(space), f"points:{self.seat}")
        s.road[space], s.owners[space] = tile.id, self.seat
        mention_variant(s, tile)
        s.score(self.seat, tile.points, rule, text, tile.name, space, tile.points, marks=marks)
        if tile.favours:
            s.then(step(earn_favours, self.seat, tile.id, self.by_favour))

    def label(self, s: State, space: int) -> str:
        return f"{s.tiles[self.tile].name.capitalize()} on space {space}"

    def target(self, s: State, space: int) -> str:
        return key(space)


class ChooseResidence(ChooseSite):
    rule = "build.prestige"

    def prompt(self, s: State) -> str:
        return f"Which of your residences does the {s.tiles[self.tile].name} replace?"

    def options(self, s: State) -> list[int]:  # type: ignore[override]
        return sorted(s.owners)

    def objection(self, s: State, space: int) -> Refusal | None:
        if s.road[space] != s.parts.residence or s.owners[space] != self.seat:
            return refuse(self.rule, "Space {0} is not one of your residences.", space)
        return None

    def apply(self, s: State, space: int) -> None:
        text = "{who} replaces the residence on {1} with the {0}: {2:# point}."
        self.put_up(s, space, self.rule, text)


def earn_favours(s: State, seat: int, tile_id: str, by_favour: bool) -> None:
    tile = s.tiles[tile_id]
    s.say("build.favours", "The {1} brings {who} {0:# favour}.", tile.favours, tile.name, seat=seat)
    if by_favour:
        s.say("favour.chain", "A favour earned by a favour is taken next.", seat=seat)
    s.then(*[step(favours.take_favour, seat)] * tile.favours)


class Convert(Decision[State, int]):
    """The lawyer. Choice 0 declines."""

    effect: Effect
    by_favour: bool
    rule = "lawyer.convert"

    def cost(self, s: State) -> Bundle:
        return less(s.tiles[s.parts.residence].cost, self.effect.discount)

    def prompt(self, s: State) -> str:
        return f"Pay {series(self.cost(s))} to turn a pink tile, or one of yours, into a residence."

    def options(self, s: State) -> list[int]:
        return sorted(s.road) if self.by_favour else [*sorted(s.road), 0]

    def objection(self, s: State, space: int) -> Refusal | None:
        if not space:
            return None
        tile = s.tile_at(space)
        if tile.kind == "fixed":
            return refuse("lawyer.targets", "A building printed on the board is never covered.")
        if s.owners.get(space, self.seat) != self.seat:
            return refuse("lawyer.targets", "That belongs to {0:who}.", s.owners[space])
        if not tile.takes_workers:
            return refuse("lawyer.targets", "Residences and prestige tiles cannot be converted.")
        if tile.effect.builds == "residence":
            return refuse("lawyer.targets", "The lawyer's own tile cannot be converted.")
        if space in s.pending:
            return refuse("lawyer.pending", "That tile is already promised to a residence.")
        return cannot_pay(s, self.seat, self.cost(s))

    def apply(self, s: State, space: int) -> None:
        if not space:
            _decline(s, self.seat)
            return
        cost, where = self.cost(s), s.name_of(space)
        marks = (key(space), *pay(s, self.seat, cost))
        rule = "favour.build" if self.by_favour else "general.payments"
        s.say(rule, "{who} pays {0} to convert {1}.", cost, where, seat=self.seat, marks=marks)
        if space in s.workers:
            s.pending[space] = self.seat
            text = "A worker stands there, so the change waits until it has left."
            s.say("lawyer.delay", text, seat=self.seat)
        else:
            s.then(step(convert, self.seat, space))
        s.then(*cubes_to_pay(self.seat, cost))

    def notation(self, space: int) -> str:
        return f"convert {space}" if space else "decline"

    def label(self, s: State, space: int) -> str:
        return f"Convert {s.name_of(space)}" if space else "Convert nothing"

    def target(self, s: State, space: int) -> str | None:
        return key(space) if space else None

    def warning(self, s: State, space: int) -> Refusal | None:
        return mistakes.in_paying(s, self.seat, self.cost(s)) if space else None


def finish_conversion(s: State, space: int) -> None:
    seat = s.pending.pop(space)
    s.say("lawyer.pending", "The worker has left space {0}, so the change is made.", space)
    convert(s, seat, space)


def convert(s: State, seat: int, space: int) -> None:
    old, new = s.tile_at(space), s.tiles[s.parts.residence]
    s.road[space], s.owners[space] = new.id, seat
    text, marks = "{who} has a residence on space {0}: {1:# point}.", (key(space), f"points:{seat}")
    s.score(seat, new.points, "lawyer.convert", text, space, new.points, marks=marks)
    fate = "leaves the game" if old.kind == "neutral" else "returns to the stock"
    s.say("lawyer.old-tile", "The {0} {1}.", old.name, fate, seat=seat)
    if new.favours:
        s.then(step(earn_favours, seat, new.id, False))
