"""Placing a tile: where it may go, and what its zone and its colour score.

The castle's effect is here too, as it places another tile.
"""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .display import refill
from .effects import new_crops, resolve_effect
from .parts import HEXAGON, KIND_OF, KINDS, name
from .paying import COST, Pay, cannot_pay
from .region import SPACES
from .state import State, space_key

RANKS = ("first", "second")  # the players who get a colour bonus
NO_TILE = 0  # the slot that declines a castle's free tile


def covered(s: State, seat: int, kind: str) -> bool:
    """Whether the player has a tile on every space of a colour."""
    tiles = s.players[seat].tiles
    return all(space in tiles for space in s.region(seat).of_kind[kind])


def no_space(s: State, seat: int, tile: str) -> Refusal | None:
    kind = KIND_OF[tile]
    if s.open_spaces(seat, kind):
        return None
    if covered(s, seat, kind):
        return refuse("place.colour", "All your {kind} spaces are covered.", kind=kind)
    text = "No empty {kind} space touches one of your tiles yet."
    return refuse("place.adjacent", text, kind=kind)


def cannot_place(s: State, seat: int, item: str) -> Refusal | None:
    """A stored item needs a space, and the means to pay in that space's colour."""
    if item != HEXAGON:
        return no_space(s, seat, item) or cannot_pay(s, seat, KIND_OF[item])
    for kind in KINDS:
        if s.open_spaces(seat, kind) and not cannot_pay(s, seat, kind):
            return None
    text = "A blue hexagon is paid for too, and no space is within your means."
    return refuse("wild.place", text)


class ChooseSpace(Decision[State, int]):
    """An empty space of the tile's colour that touches a tile. A blue hexagon fits any colour."""

    tile: str
    slot: int = 0  # its place in the display, if a castle gives it free
    rule = "place.colour"
    verb = "space"

    def prompt(self, s: State) -> str:
        return f"Choose a space for the {name(self.tile)}."

    def options(self, s: State) -> range:
        return SPACES

    def objection(self, s: State, space: int) -> Refusal | None:
        tiles = s.players[self.seat].tiles
        if space in tiles:
            return refuse("place.colour", "Space {space} is already covered.", space=space)
        region = s.region(self.seat)
        kind = region.kind[space]
        if self.tile != HEXAGON and kind != KIND_OF[self.tile]:
            text = "Space {space} is for {kind:a}, not {tile:a}."
            return refuse("place.colour", text, space=space, kind=kind, tile=KIND_OF[self.tile])
        if not region.touches(space, tiles):
            text = "That {kind} space touches none of your tiles."
            return refuse("place.adjacent", text, kind=kind)
        if self.tile == HEXAGON:
            return cannot_pay(s, self.seat, kind, "wild.place")
        return None

    def apply(self, s: State, space: int) -> None:
        if self.slot:
            s.then(step(place_free, self.seat, self.slot, space))
        else:
            payments = [Pay(self.seat, self.tile, space, paid) for paid in range(COST)]
            s.then(*payments, step(place_stored, self.seat, self.tile, space))

    def label(self, s: State, space: int) -> str:
        return f"{s.region(self.seat).kind[space].capitalize()} space {space}"

    def target(self, s: State, space: int) -> str:
        return space_key(self.seat, space)

    def warning(self, s: State, space: int) -> Refusal | None:
        if KIND_OF[self.tile] != "farm" or new_crops(s, self.seat, space, self.tile):
            return None
        for other in s.open_spaces(self.seat, "farm"):
            if new_crops(s, self.seat, other, self.tile):
                text = "No crop of this farm is new to that zone. "
                text += "On space {space}, one would score."
                return refuse("farm.crops", text, space=other)
        return None


def place_stored(s: State, seat: int, tile: str, space: int) -> None:
    s.players[seat].storage.remove(tile)
    s.players[seat].tiles[space] = tile
    s.say(
        "place.order",
        "{who} places the {tile} on space {space}.",
        tile=name(tile),
        space=space,
        seat=seat,
        marks=(space_key(seat, space),),
        path=(f"storage:{seat}", space_key(seat, space)),
    )
    if tile == HEXAGON:
        kind = s.region(seat).kind[space]
        s.say("wild.acts-as", "From now on it counts as {kind:a}.", kind=kind, seat=seat)
    s.then(step(resolve_tile, seat, space))


def resolve_tile(s: State, seat: int, space: int) -> None:
    """The zone scores, then the colour, and then the tile has its effect."""
    kind = s.region(seat).kind[space]
    effect = FreeTile(seat) if kind == "castle" else step(resolve_effect, seat, space)
    s.then(step(score_zone, seat, space), step(score_colour, seat, kind), effect)


def zone_points(s: State, size: int) -> int:
    """1, 3 and 6 for zones of 1, 2 and 3 spaces."""
    if size == 3:
        return int(s.options["big_zone"])
    return sum(range(1, size + 1))


def score_zone(s: State, seat: int, space: int) -> None:
    zone = s.region(seat).zone[space]
    empty = [member for member in zone if member not in s.players[seat].tiles]
    if empty:
        text = "That zone still has {empty:# empty space}, so it scores nothing yet."
        s.say("score.zone", text, empty=len(empty), seat=seat, marks=(space_key(seat, space),))
        return
    size = len(zone)
    green = zone_points(s, size)
    text = "{who} completes a zone of {size}: {green} green."
    marks = tuple(space_key(seat, member) for member in zone)
    s.score(seat, green, "score.zone", text, size=size, green=green, track="green", marks=marks)


def score_colour(s: State, seat: int, kind: str) -> None:
    """The first two players to cover every space of a colour score its bonus."""
    if not covered(s, seat, kind):
        return
    earlier = s.colours_taken[kind]
    if earlier == len(RANKS):
        text = "{who} covers every {kind} space, but its bonus is gone."
        s.say("score.colour", text, kind=kind, seat=seat)
        return
    s.colours_taken[kind] += 1
    green = s.parts.colour_bonus[kind][earlier]
    s.score(
        seat,
        green,
        "score.colour",
        "{who} is {rank} to cover every {kind} space: {green} green.",
        rank=RANKS[earlier],
        kind=kind,
        green=green,
        track="green",
        marks=(f"colour:{kind}",),
    )


class FreeTile(Decision[State, int]):
    """The castle's effect: a tile of the display may go straight to the region, free."""

    rule = "castle.free"

    def prompt(self, s: State) -> str:
        return "Your castle lets you place one tile straight from the display, free."

    def options(self, s: State) -> list[int]:
        return [*s.filled_slots(), NO_TILE]

    def objection(self, s: State, slot: int) -> Refusal | None:
        if slot == NO_TILE:
            return None
        return no_space(s, self.seat, s.on_display(slot))

    def apply(self, s: State, slot: int) -> None:
        if slot == NO_TILE:
            s.say(self.rule, "{who} takes no free tile.", seat=self.seat)
        else:
            s.then(ChooseSpace(self.seat, s.on_display(slot), slot))

    def notation(self, slot: int) -> str:
        return "decline" if slot == NO_TILE else f"free {slot}"

    def label(self, s: State, slot: int) -> str:
        if slot == NO_TILE:
            return "No free tile"
        return f"Place tile {slot}: {name(s.on_display(slot))}"

    def target(self, s: State, slot: int) -> str | None:
        return None if slot == NO_TILE else f"display:{slot}"

    def warning(self, s: State, slot: int) -> Refusal | None:
        if slot == NO_TILE and any(self.objection(s, other) is None for other in s.filled_slots()):
            return refuse(self.rule, "A tile fits, costs nothing, and would score and take effect.")
        return None


def place_free(s: State, seat: int, slot: int, space: int) -> None:
    tile = s.take_from_display(slot)
    s.players[seat].tiles[space] = tile
    s.say(
        "castle.free",
        "{who} places {tile:a} from the display on space {space}, free.",
        tile=name(tile),
        space=space,
        seat=seat,
        marks=(space_key(seat, space),),
        path=(f"display:{slot}", space_key(seat, space)),
    )
    s.say("castle.order", "The display is refilled, then that tile scores and acts.", seat=seat)
    s.then(step(refill, seat, slot), step(resolve_tile, seat, space))
