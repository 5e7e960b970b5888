"""The table. Decks and stacks have their top at index 0."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from gamekit import core
from gamekit.core import HIDDEN, Record

from .district import in_order
from .expansion import MIXED, abilities
from .parts import DECKS, EVENT_DECK, QUEUE, Card, Parts
from .vocabulary import COLOURS

# What can be on a card. One's own citizen on a building of another colour goes by its colour.
PIECES = {
    "citizen": "a citizen",
    "grey": "a grey token",
    "damage": "a damage token",
    **{colour: f"a {colour} citizen" for colour in COLOURS},
}


def nobody() -> dict[str, int]:
    return dict.fromkeys(COLOURS, 0)


def in_words(pieces: Iterable[str]) -> str:
    return " and ".join(PIECES[piece] for piece in pieces)


@dataclass(slots=True)
class Player(Record):
    deniers: int = 0
    standing: dict[str, int] = field(default_factory=nobody)
    lying: dict[str, int] = field(default_factory=nobody)
    hand: list[str] = field(default_factory=list)
    district: dict[str, tuple[str, ...]] = field(default_factory=dict)  # in reading order
    tokens: dict[str, str] = field(default_factory=dict)  # by cell: "grey", or "citizen grey"
    waiting: tuple[str, ...] = ()  # the on_second characters that have seen an odd number of uses
    ramparts: list[str] = field(default_factory=list)
    abilities: Mapping[str, int] = field(default_factory=dict)  # follows from the district
    drawn: list[str] = field(default_factory=list)  # a blind pair, while choosing
    playing: str = ""  # a card between hand and district
    guards: int = 0  # unused during this Town Crier
    final: int = 0  # the final card's place in the hand, from 1
    final_cell: str = ""

    def pieces_on(self, cell: str) -> list[str]:
        return self.tokens.get(cell, "").split()

    def is_free(self, cell: str) -> bool:
        return cell not in self.tokens

    def is_damaged(self, cell: str) -> bool:
        return self.tokens.get(cell) == "damage"

    def is_occupied(self, cell: str) -> bool:
        return not self.is_free(cell) and not self.is_damaged(cell)

    def put_on(self, cell: str, piece: str) -> None:
        self.tokens[cell] = " ".join(sorted([*self.pieces_on(cell), piece]))

    def take_off(self, cell: str, piece: str) -> None:
        pieces = self.pieces_on(cell)
        pieces.remove(piece)
        self.tokens[cell] = " ".join(pieces)
        if not pieces:
            del self.tokens[cell]


@dataclass(kw_only=True, slots=True)
class State(core.State):
    parts: Parts = field(metadata=core.PRIVATE, repr=False)
    players: list[Player] = field(default_factory=list)
    decks: dict[str, list[str]] = field(default_factory=dict)  # the face-down cards, events too
    face_up: dict[str, str] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)  # of mixed decks, unseen
    criers: list[str] = field(default_factory=list)  # the decks whose crier has appeared
    queue: list[str] = field(default_factory=lambda: [""] * QUEUE)
    coins: list[int] = field(default_factory=lambda: [0] * QUEUE)
    supply: dict[str, int] = field(default_factory=nobody)
    first: int = 0
    mover: int = 0
    round: int = 0
    worked: dict[str, str] = field(default_factory=dict)  # this turn: the piece put on each cell
    ending: str = "no"  # then "last-round", "final-cards" while they are secret, and "scoring"

    def __post_init__(self) -> None:
        self.players = [Player(abilities=abilities((), self.options)) for _ in self.seats]
        self.decks = {deck: [] for deck in (*DECKS, EVENT_DECK)}

    @property
    def is_mixed(self) -> bool:
        return bool(self.options["expansion"] == MIXED)

    @property
    def box(self) -> tuple[str, ...]:
        """Every card that this game is set up from."""
        if self.is_mixed:
            return self.parts.everything
        if self.options["expansion"]:
            return self.parts.expanded
        return self.parts.base

    def rivals(self, seat: int) -> list[int]:
        """The other seats, clockwise from the left neighbour."""
        return self.clockwise(seat)[1:]

    def card(self, card: str) -> Card:
        return self.parts.cards[card]

    def back(self, card: str) -> str:
        """The deck that a card is from. Its back shows that, even when its face is hidden."""
        if card in self.parts.cards:
            return self.parts.cards[card].deck
        return card.removeprefix(HIDDEN)

    def top(self, seat: int, cell: str) -> Card:
        return self.parts.cards[self.players[seat].district[cell][0]]

    def visible(self, seat: int) -> list[Card]:
        cards = self.parts.cards
        return [cards[stack[0]] for stack in self.players[seat].district.values()]

    def event(self, slot: int) -> Card:
        """The face-up event in a slot of the queue, from 0."""
        return self.parts.cards[self.queue[slot]]

    def events_in_hand(self, seat: int) -> list[str]:
        return [card for card in self.players[seat].hand if self.back(card) == EVENT_DECK]

    def colour_of(self, seat: int, cell: str, piece: str) -> str | None:
        """The colour of a piece on that cell, if it is one of the seat's own citizens."""
        if piece == "citizen":
            return self.top(seat, cell).colour
        return piece if piece in COLOURS else None

    def workplaces(self, seat: int, colour: str) -> list[str]:
        """The cell of each of the seat's citizens of a colour who is on a building."""
        player = self.players[seat]
        cells = []
        for cell in player.tokens:
            for piece in player.pieces_on(cell):
                if self.colour_of(seat, cell, piece) == colour:
                    cells.append(cell)
        return sorted(cells)

    def survey(self, seat: int) -> None:
        """After cards or damage come or go: order the district, and look up its abilities."""
        player = self.players[seat]
        player.district = {cell: player.district[cell] for cell in in_order(player.district)}
        undamaged = [
            self.top(seat, cell) for cell in player.district if not player.is_damaged(cell)
        ]
        characters = [card for card in undamaged if card.kind == "ability"]
        player.abilities = abilities(characters, self.options)
