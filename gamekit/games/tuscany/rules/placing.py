"""Placing a tile: where it may go, what it costs and what it scores."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .display import refill
from .effects import new_crops, resolve_effect
from .parts import HEXAGON, KIND_OF, KINDS, name
from .region import SPACES
from .state import State

COST = 2


def zone_points(size: int) -> int:
    """1, 3 and 6 for zones of 1, 2 and 3 spaces."""
    return size * (size + 1) // 2


def covered(s: State, seat: int, kind: str) -> bool:
    return s.players[seat].tiles.keys() >= set(s.region(seat).of_kind[kind])


def no_space(s: State, seat: int, tile: str) -> Refusal | None:
    kind = KIND_OF[tile]
    if s.open_spaces(seat, kind):
        return None
    if covered(s, seat, kind):
        return refuse("place.colour", "All your {0} spaces are covered.", kind)
    return refuse("place.adjacent", "No empty {0} space touches one of your tiles yet.", kind)


def cannot_pay(s: State, seat: int, kind: str, rule: str = "pay.cost") -> Refusal | None:
    units = s.players[seat].units(kind)
    if units < COST:
        text = "That costs 2 units. Your {0} cards, pairs and workers make only {1}."
        return refuse(rule, text, kind, units)
    return None


class ChooseSpace(Decision[State, int]):
    tile: str
    slot: int = 0  # its place in the display, if a castle gives it free
    rule, verb = "place.colour", "space"

    def prompt(self, s: State) -> str:
        return f"Choose a space for the {name(self.tile)}."

    def options(self, s: State) -> range:
        return SPACES

    def objection(self, s: State, space: int) -> Refusal | None:
        region, tiles = s.region(self.seat), s.players[self.seat].tiles
        kind = region.kind[space]
        if space in tiles:
            return refuse("place.colour", "Space {0} is already covered.", space)
        if self.tile != HEXAGON and kind != KIND_OF[self.tile]:
            text = "Space {0} is for {1:a}, not {2:a}."
            return refuse("place.colour", text, space, kind, KIND_OF[self.tile])
        if region.touching[space].isdisjoint(tiles):
            return refuse("place.adjacent", "That {0} space touches none of your tiles.", kind)
        return cannot_pay(s, self.seat, kind, "wild.place") if self.tile == HEXAGON else None

    def apply(self, s: State, space: int) -> None:
        seat = self.seat
        if self.slot:
            s.then(step(place_free, seat, self.slot, space))
        else:
            payments = (Pay(seat, self.tile, space, paid) for paid in range(COST))
            s.then(*payments, step(place_stored, seat, self.tile, space))

    def label(self, s: State, space: int) -> str:
        return f"{s.region(self.seat).kind[space].capitalize()} space {space}"

    def target(self, s: State, space: int) -> str:
        return f"space:{self.seat}:{space}"

    def warning(self, s: State, space: int) -> Refusal | None:
        if KIND_OF[self.tile] != "farm" or new_crops(s, self.seat, space, self.tile):
            return None
        for other in s.open_spaces(self.seat, "farm"):
            if new_crops(s, self.seat, other, self.tile):
                text = "No crop of this farm is new to that zone. On space {0}, one would score."
                return refuse("farm.crops", text, other)
        return None


class Pay(Decision[State, str]):
    """One of the two units. Any legal unit leaves the other payable, as each counts for one."""

    tile: str
    space: int
    paid: int
    rule, verb = "pay.cost", "pay"

    def kind(self, s: State) -> str:
        return s.region(self.seat).kind[self.space]

    def prompt(self, s: State) -> str:
        ways = f"one {self.kind(s)} card, a pair of another colour or a worker"
        return f"Pay unit {self.paid + 1} of {COST}: {ways}."

    def options(self, s: State) -> list[str]:
        held = [kind for kind in KINDS if kind in s.players[self.seat].hand]
        odd = ["mixed"] if len(held) - (self.kind(s) in held) > 1 else []
        return [*held, "worker", *odd, "nothing"]

    def objection(self, s: State, unit: str) -> Refusal | None:
        player = s.players[self.seat]
        if unit == "worker":
            return None if player.workers else refuse("pay.worker", "You have no worker.")
        if unit == "mixed":
            return refuse("pay.pair", "A pair is two cards of the same colour.")
        if unit == "nothing" and self.tile == HEXAGON and not self.paid:
            return refuse("wild.place", "A blue hexagon costs as much as {0:a}.", self.kind(s))
        if unit == "nothing":
            return refuse(self.rule, "A tile costs 2 units, and you have paid {0}.", self.paid)
        if unit != self.kind(s) and player.hand.count(unit) < 2:
            rule = "wild.place" if self.tile == HEXAGON else "pay.pair"
            text = "This is {0:a} space, so {1} cards count only as a pair. You hold 1."
            return refuse(rule, text, self.kind(s), unit)
        return None

    def apply(self, s: State, unit: str) -> None:
        seat, player = self.seat, s.players[self.seat]
        if unit == "worker":
            player.workers -= 1
            s.say("pay.worker", "{who} pays a worker.", seat=seat, marks=(f"workers:{seat}",))
            return
        cards = 1 if unit == self.kind(s) else 2
        for _ in range(cards):
            player.hand.remove(unit)
            s.discards.append(unit)
        if cards == 1:
            s.say("pay.card", "{who} pays {0:a} card.", unit, seat=seat)
        else:
            s.say("pay.pair", "{who} pays a pair of {0} cards.", unit, seat=seat)

    def label(self, s: State, unit: str) -> str:
        nothing = "Pay no more" if self.paid else "Pay nothing"
        others = {"worker": "A worker", "mixed": "Two unlike cards", "nothing": nothing}
        if unit in others:
            return others[unit]
        single = unit == self.kind(s) or s.players[self.seat].hand.count(unit) < 2
        return f"One {unit} card" if single else f"Two {unit} cards"

    def target(self, s: State, unit: str) -> str | None:
        if unit in KINDS:
            return f"cards:{self.seat}:{unit}"
        return f"workers:{self.seat}" if unit == "worker" else None


def place_stored(s: State, seat: int, tile: str, space: int) -> None:
    s.players[seat].storage.remove(tile)
    s.players[seat].tiles[space] = tile
    path = (f"storage:{seat}", f"space:{seat}:{space}")
    text = "{who} places the {0} on space {1}."
    s.say("place.order", text, name(tile), space, seat=seat, marks=path[1:], path=path)
    if tile == HEXAGON:
        text = "From now on it counts as {0:a}."
        s.say("wild.acts-as", text, s.region(seat).kind[space], seat=seat)
    s.then(step(resolve_tile, seat, space))


def resolve_tile(s: State, seat: int, space: int) -> None:
    kind = s.region(seat).kind[space]
    effect = FreeTile(seat) if kind == "castle" else step(resolve_effect, seat, space)
    s.then(step(score_zone, seat, space), step(score_colour, seat, kind), effect)


def score_zone(s: State, seat: int, space: int) -> None:
    zone = s.region(seat).zone[space]
    marks = tuple(f"space:{seat}:{member}" for member in zone)
    empty = sum(member not in s.players[seat].tiles for member in zone)
    if empty:
        text = "That zone still has {0:# empty space}, so it scores nothing yet."
        s.say("score.zone", text, empty, seat=seat, marks=(f"space:{seat}:{space}",))
    else:
        points, text = zone_points(len(zone)), "{who} completes a zone of {0}: {1} green."
        s.score(seat, points, "score.zone", text, len(zone), points, track="green", marks=marks)


def score_colour(s: State, seat: int, kind: str) -> None:
    if not covered(s, seat, kind):
        return
    earlier = s.colours_taken[kind]
    if earlier > 1:
        s.say(
            "score.colour", "{who} covers every {0} space, but its bonus is gone.", kind, seat=seat
        )
        return
    s.colours_taken[kind] += 1
    points, place = s.parts.colour_bonus[kind][earlier], ("first", "second")[earlier]
    text, marks = "{who} is {0} to cover every {1} space: {2} green.", (f"colour:{kind}",)
    s.score(seat, points, "score.colour", text, place, kind, points, track="green", marks=marks)


class FreeTile(Decision[State, int]):
    """The castle's effect. Slot 0 declines it."""

    rule = "castle.free"

    def prompt(self, s: State) -> str:
        return "Your castle lets you place one tile straight from the display, free."

    def options(self, s: State) -> list[int]:
        return [*(slot for slot, tile in enumerate(s.display, 1) if tile), 0]

    def objection(self, s: State, slot: int) -> Refusal | None:
        return no_space(s, self.seat, s.display[slot - 1]) if slot else None

    def apply(self, s: State, slot: int) -> None:
        if slot:
            s.then(ChooseSpace(self.seat, s.display[slot - 1], slot))
        else:
            s.say(self.rule, "{who} takes no free tile.", seat=self.seat)

    def notation(self, slot: int) -> str:
        return f"free {slot}" if slot else "decline"

    def label(self, s: State, slot: int) -> str:
        return f"Free tile {slot}: {name(s.display[slot - 1])}" if slot else "No free tile"

    def target(self, s: State, slot: int) -> str | None:
        return f"display:{slot}" if slot else None

    def warning(self, s: State, slot: int) -> Refusal | None:
        if not slot and any(tile and not no_space(s, self.seat, tile) for tile in s.display):
            return refuse(self.rule, "A tile fits, costs nothing, and would score and take effect.")
        return None


def place_free(s: State, seat: int, slot: int, space: int) -> None:
    tile, s.display[slot - 1] = s.display[slot - 1], ""
    s.players[seat].tiles[space] = tile
    path = (f"display:{slot}", f"space:{seat}:{space}")
    text = "{who} places {0:a} from the display on space {1}, free."
    s.say("castle.free", text, name(tile), space, seat=seat, marks=path[1:], path=path)
    s.say("castle.order", "The display is refilled, then that tile scores and acts.", seat=seat)
    s.then(step(refill, seat, slot), step(resolve_tile, seat, space))
