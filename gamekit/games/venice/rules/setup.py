"""Setting up, from an empty table to the first turn."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gamekit.core import Decision, Line, Refusal, Step, count, refuse, step

from .assistants import advance
from .effects import cannot_pay, resolve
from .hand import AmongDrawn
from .parts import BOATS, FAVOUR, SMUGGLERS
from .rivals import shuffle_smugglers, smuggle
from .state import Cause, State
from .turn import begin_round

COINS, LATE_COINS, SCROLLS = 6, 2, 1
DEALT = 3


def deck_size(s: State) -> int:
    """Missions in the deck, before the hands are dealt from it."""
    return s.sizes.deck if s.workshop else s.sizes.base_deck


def setup(s: State) -> None:
    table = [lay_workshop, lay_board, build_deck, lay_admiralty]
    s.then(*map(step, table if s.workshop else table[1:-1]), step(seat_players))


def lay_workshop(s: State) -> None:
    text = "Put the Admiral on the Arsenal, and Da Vinci and {0} contraptions on the Workshop."
    marks = ("place:arsenal", "place:workshop", "admiral", "da-vinci", "contraptions")
    s.say("setup.workshop", text, s.spare_contraptions, marks=marks)


def lay_board(s: State) -> None:
    s.lay_tiles(tuple(s.shuffled(s.parts.tiles)))
    s.influence = s.shuffled(s.parts.influence_deck)
    s.first = s.mover = s.dice().pick(s.seats)
    text = "Deal the 12 building tiles to the sites, and shuffle the influence cards."
    s.say("setup.board", text, marks=tuple(f"place:{tile}" for tile in s.layout))
    text = "The end marker goes on council space {0}. {who} is drawn as first player."
    s.say("setup.board", text, s.sizes.marker, seat=s.first, marks=("marker",))


def build_deck(s: State) -> None:
    cards, size = s.shuffled(s.parts.missions), deck_size(s)
    s.deck, s.unused = cards[:size], cards[size:]
    text = "Shuffle the {0} missions, and count off {1} as the deck."
    s.say("setup.missions", text, len(cards), size, marks=("deck",))


def lay_admiralty(s: State) -> None:
    size = len(s.players)
    s.wanted, s.admiralty, s.unused = s.unused[0], s.unused[1:size], s.unused[size:]
    text = (
        "From the missions left over, put {0} at the Arsenal, 1 for each player. Turn up the top."
    )
    s.say("setup.workshop", text, size, marks=(f"mission:{s.wanted}",))


def seat_players(s: State) -> None:
    order = s.clockwise(s.first)
    items: list[Step | Decision[Any, Any]] = [step(deal_missions, seat) for seat in order]
    items += [step(give_goods), *[Moor(seat, BOATS[seat][0]) for seat in order]]
    items += [Moor(seat, BOATS[seat][1]) for seat in reversed(order)]
    s.then(*items, *[step(add_rivals)] * s.smuggled, step(begin_round))


def deal_missions(s: State, seat: int) -> None:
    s.players[seat].drawn, s.deck = s.deck[:DEALT], s.deck[DEALT:]
    s.say("setup.missions", "{who} is dealt {0} missions.", DEALT, seat=seat, marks=("deck",))
    s.then(Return(seat))


class Return(AmongDrawn):
    rule, verb = "setup.missions", "return"

    def prompt(self, s: State) -> str:
        return "You keep two of these missions. Choose the one that goes under the deck."

    def apply(self, s: State, card: str) -> None:
        self.take(s, [one for one in s.players[self.seat].drawn if one != card], self.rule)


def give_goods(s: State) -> None:
    for seat, player in enumerate(s.players):
        player.coins = COINS + LATE_COINS * (seat != s.first)
        player.scrolls, player.cards = SCROLLS, [FAVOUR]
    text = "{who} takes {0} coins, {2:# scroll} and a favour card."
    text += "" if s.solo else " Everyone else takes the same, but {1} coins."
    marks = tuple(f"{track}:{seat}" for seat in s.seats for track in ("coin", "scroll"))
    s.say("setup.player", text, COINS, COINS + LATE_COINS, SCROLLS, seat=s.first, marks=marks)
    s.say("info.hidden", "Keep your missions and influence cards to yourself.")


class Moor(Decision[State, str]):
    boat: str
    rule, verb = "setup.boats", "moor"

    def prompt(self, s: State) -> str:
        return f"Choose an empty dock for {self.boat}. You get an assistant and a cube there."

    def options(self, s: State) -> list[str]:
        return list(s.chart.sites)

    def objection(self, s: State, place: str) -> Refusal | None:
        if s.place(place).kind != "civic":
            return refuse(self.rule, "A gondola starts at one of the 12 civic buildings.")
        if there := s.queue(place):
            return refuse(self.rule, "{0} lies there. Choose an empty dock.", there[0])
        return None

    def apply(self, s: State, tile: str) -> None:
        seat, place = self.seat, s.place(tile)
        s.moored[self.boat] = tile
        marks = (f"boat:{self.boat}",)
        s.say(self.rule, "{who} moors {0} at {1}.", self.boat, place.the, seat=seat, marks=marks)
        advance(s, seat, tile, self.rule)
        s.then(step(advance, seat, tile, self.rule))
        if cannot_pay(s, seat, self.boat, place.spaces[0], self.rule) is None:
            resolve(s, seat, Cause(place.name, self.rule, self.boat), place.spaces[0])

    def label(self, s: State, place: str) -> str:
        return f"Moor at {s.place(place).the}"

    def target(self, s: State, place: str) -> str:
        return f"place:{place}"


def add_rivals(s: State) -> None:
    shuffle_smugglers(s)
    text = "Two smugglers join in, each with a shuffled deck of the civic buildings."
    s.say("smuggler.setup", text, marks=("smugglers",))
    if s.workshop:
        s.say("smuggler.no-special", "They never go to the Workshop or the Arsenal.")
    if s.solo:
        s.doge.deck = s.shuffled(s.parts.doge)
        s.say("doge.turn", "Shuffle the Doge's cards. He plays after you.", marks=("doge",))
    s.then(*[step(smuggle, boat, "smuggler.setup") for boat in SMUGGLERS])


def checklist(s: State) -> Iterator[Line]:
    """For a real table, so it leaves to the rulebook every number that we made up."""
    players = len(s.players)
    if s.workshop:
        for text in (
            "Use the expansion's board, on the side with a card space at the top right.",
            "Stand the Admiral on the Arsenal.",
            f"Put Da Vinci and {2 * players} contraptions on the Workshop.",
        ):
            yield Line("setup.workshop", text)
    for text in (
        "Deal the 12 building tiles to the sites. On the expansion's board, a tile's name goes "
        "beside space 1.",
        "Put the end marker on the council track, where your rulebook says for this many players.",
        "Shuffle the influence cards, and pick a first player at random.",
    ):
        yield Line("setup.board", text)
    if s.workshop:
        guess = " (our guess: the expansion gives no solo number)" * s.solo
        text = f"Shuffle the missions, and count off {deck_size(s)} as the deck{guess}."
        yield Line("setup.workshop", text)
        text = (
            f"From the rest, put {count(players, 'mission')} at the Arsenal, the top one face up."
        )
        yield Line("setup.workshop", text)
    else:
        yield Line(
            "setup.missions", "Shuffle the missions. Count off the deck as your rulebook says."
        )
    yield Line(
        "setup.missions", "Each player draws 3 from the deck, keeps 2 and puts 1 underneath."
    )
    text = "Everyone takes a board, 2 gondolas, a Gondolier, 10 assistants and 2 bridges."
    yield Line("setup.player", text)
    text = f"Everyone starts with {COINS} coins, {SCROLLS} scroll, no intrigue and a favour card."
    yield Line(
        "setup.player", text + f" All but the first get {LATE_COINS} more coins." * (players > 1)
    )
    text = "Moor one gondola each in turn order, then the second in reverse. Each time, place an "
    yield Line("setup.boats", text + "assistant there, activate it, and move it to space 2.")
    if s.smuggled:
        rivals = "the smugglers and the Doge" if s.solo else "the smugglers"
        yield Line("smuggler.setup", f"Set up {rivals} as your rulebook says: ours are stand-ins.")
