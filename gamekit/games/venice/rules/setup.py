"""Setting up, from an empty table to the first turn."""

from __future__ import annotations

from typing import Any

from gamekit.core import Decision, Refusal, Step, refuse, step

from .assistants import advance
from .effects import cannot_pay, resolve
from .hand import AmongDrawn
from .parts import (
    BOATS,
    FAVOUR,
    MISSIONS_DEALT,
    SMUGGLERS,
)
from .rivals import shuffle_smugglers, smuggle
from .state import Cause, State
from .turn import begin_round

SCROLLS = 1


def deck_size(s: State) -> int:
    """Missions in the deck, before the hands are dealt from it."""
    return s.sizes.deck if s.workshop else s.sizes.base_deck


def setup(s: State) -> None:
    if s.workshop:
        s.then(
            step(lay_workshop),
            step(lay_board),
            step(build_deck),
            step(lay_admiralty),
            step(seat_players),
        )
    else:
        s.then(step(lay_board), step(build_deck), step(seat_players))


def lay_workshop(s: State) -> None:
    s.say(
        "setup.workshop",
        "Put the Admiral on the Arsenal, and Da Vinci and {supply} contraptions on the Workshop.",
        supply=s.spare_contraptions,
        marks=("place:arsenal", "place:workshop", "admiral", "da-vinci", "contraptions"),
    )


def lay_board(s: State) -> None:
    s.lay_tiles(tuple(s.shuffled(s.parts.tiles)))
    s.influence = s.shuffled(s.parts.influence_deck)
    s.first = s.dice().pick(s.seats)
    s.mover = s.first
    text = "Deal the 12 building tiles to the sites, and shuffle the influence cards."
    s.say("setup.board", text, marks=tuple(f"place:{tile}" for tile in s.layout))
    text = "The end marker goes on council space {space}. {who} is drawn as first player."
    s.say("setup.board", text, space=s.sizes.marker, seat=s.first, marks=("marker",))


def build_deck(s: State) -> None:
    cards = s.shuffled(s.parts.missions)
    size = deck_size(s)
    s.deck = cards[:size]
    s.unused = cards[size:]
    text = "Shuffle the {missions} missions, and count off {size} as the deck."
    s.say("setup.missions", text, missions=len(cards), size=size, marks=("deck",))


def lay_admiralty(s: State) -> None:
    size = len(s.players)
    s.wanted, *s.admiralty = s.unused[:size]
    s.unused = s.unused[size:]
    text = (
        "From the missions left over, put {size} at the Arsenal, 1 for each player. "
        "Turn up the top."
    )
    s.say("setup.workshop", text, size=size, marks=(f"mission:{s.wanted}",))


def seat_players(s: State) -> None:
    """Missions and goods; then the first gondolas in turn order, and the second in reverse."""
    order = s.clockwise(s.first)
    agenda: list[Step | Decision[Any, Any]] = [step(deal_missions, seat) for seat in order]
    agenda.append(step(give_goods))
    agenda += [Moor(seat, BOATS[seat][0]) for seat in order]
    agenda += [Moor(seat, BOATS[seat][1]) for seat in reversed(order)]
    if s.smuggled:
        agenda.append(step(add_rivals))
    s.then(*agenda, step(begin_round))


def deal_missions(s: State, seat: int) -> None:
    s.players[seat].drawn = s.deck[:MISSIONS_DEALT]
    s.deck = s.deck[MISSIONS_DEALT:]
    text = "{who} is dealt {dealt} missions."
    s.say("setup.missions", text, dealt=MISSIONS_DEALT, seat=seat, marks=("deck",))
    s.then(Return(seat))


class Return(AmongDrawn):
    rule = "setup.missions"
    verb = "return"

    def prompt(self, s: State) -> str:
        return "Choose a mission to return."

    def apply(self, s: State, card: str) -> None:
        kept = [other for other in s.players[self.seat].drawn if other != card]
        self.take(s, kept, self.rule)


def give_goods(s: State) -> None:
    coins = s.options["start_coins"]
    later_coins = coins + s.options["late_coins"]  # for everyone but the first player
    marks = []
    for seat, player in enumerate(s.players):
        player.coins = coins if seat == s.first else later_coins
        player.scrolls = SCROLLS
        player.cards = [FAVOUR] * s.numbers.favour_cards
        marks += [f"coin:{seat}", f"scroll:{seat}"]
    if s.numbers.favour_cards:
        text = "{who} takes {coins} coins, {scrolls:# scroll} and a favour card."
    else:
        text = "{who} takes {coins} coins and {scrolls:# scroll}."
    if not s.solo:
        text += " Everyone else takes the same"
        text += "." if later_coins == coins else ", but {later_coins} coins."
    s.say(
        "setup.player",
        text,
        coins=coins,
        later_coins=later_coins,
        scrolls=SCROLLS,
        seat=s.first,
        marks=tuple(marks),
    )
    s.say("info.hidden", "Keep your missions and influence cards to yourself.")


class Moor(Decision[State, str]):
    boat: str
    rule = "setup.boats"
    verb = "moor"

    def prompt(self, s: State) -> str:
        return f"Moor {self.boat} at an empty dock, for an assistant and a cube."

    def options(self, s: State) -> list[str]:
        return list(s.chart.sites)

    def objection(self, s: State, place: str) -> Refusal | None:
        if s.place(place).kind != "civic":
            return refuse(self.rule, "A gondola starts at one of the 12 civic buildings.")
        queue = s.queue(place)
        if queue:
            return refuse(self.rule, "{boat} lies there. Choose an empty dock.", boat=queue[0])
        return None

    def apply(self, s: State, tile: str) -> None:
        """Place an assistant, activate it, and then move it on to space 2."""
        place = s.place(tile)
        s.moored[self.boat] = tile
        text = "{who} moors {boat} at {place}."
        marks = (f"boat:{self.boat}",)
        s.say(self.rule, text, boat=self.boat, place=place.the, seat=self.seat, marks=marks)
        advance(s, self.seat, tile, self.rule)
        s.then(step(advance, self.seat, tile, self.rule))
        first_space = place.spaces[0]
        if cannot_pay(s, self.seat, self.boat, first_space, self.rule) is None:
            resolve(s, self.seat, Cause(place.name, self.rule, self.boat), first_space)

    def label(self, s: State, place: str) -> str:
        return f"Moor at {s.place(place).the}"

    def target(self, s: State, place: str) -> str:
        return f"place:{place}"


def add_rivals(s: State) -> None:
    shuffle_smugglers(s)
    text = "Two smugglers join in, each with a shuffled deck of the civic buildings."
    s.say("smuggler.setup", text, marks=("smugglers",))
    if s.workshop:
        s.say("smuggler.no-special", "Their decks hold no Workshop and no Arsenal.")
    if s.solo:
        s.doge.deck = s.shuffled(s.parts.doge)
        s.say("doge.turn", "Shuffle the Doge's cards. He plays after you.", marks=("doge",))
    s.then(*[step(smuggle, boat, "smuggler.setup") for boat in SMUGGLERS])
