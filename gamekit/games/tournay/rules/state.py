"""The table. Decks and stacks have their top at index 0."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from gamekit import core
from gamekit.core import Chosen, Dice, Record, Secret, Shuffled

from .district import in_order, open_cells
from .parts import CRIERS, DECKS, EVENT_DECK, QUEUE, USUAL, Card, Parts
from .vocabulary import COLOURS

TOKENS = {"citizen": "a citizen", "grey": "a grey token", "damage": "a damage token"}


def nobody() -> dict[str, int]:
    return dict.fromkeys(COLOURS, 0)


@dataclass
class Player(Record):
    deniers: int = 0
    standing: dict[str, int] = field(default_factory=nobody)
    lying: dict[str, int] = field(default_factory=nobody)
    hand: list[str] = field(default_factory=list)
    district: dict[str, tuple[str, ...]] = field(default_factory=dict)  # in reading order
    tokens: dict[str, str] = field(default_factory=dict)  # by cell: one of TOKENS
    waiting: tuple[str, ...] = ()  # the on_second characters that have seen an odd number of uses
    ramparts: list[str] = field(default_factory=list)
    abilities: Mapping[str, int] = field(default_factory=USUAL.copy)  # follows from the district
    drawn: list[str] = field(default_factory=list)  # a blind pair, while choosing
    playing: str = ""  # a card between hand and district
    guards: int = 0  # unused during this Town Crier
    final: int = 0  # the final card's place in the hand, from 1
    final_cell: str = ""


@dataclass(kw_only=True)
class State(core.State):
    parts: Parts = field(metadata=core.PRIVATE, repr=False)
    players: list[Player] = field(default_factory=list)
    decks: dict[str, list[str]] = field(default_factory=dict)  # the face-down cards, events too
    face_up: dict[str, str] = field(default_factory=dict)
    criers: list[str] = field(default_factory=list)  # the decks whose crier has appeared
    queue: list[str] = field(default_factory=lambda: [""] * QUEUE)
    coins: list[int] = field(default_factory=lambda: [0] * QUEUE)
    supply: dict[str, int] = field(default_factory=nobody)
    first: int = 0
    mover: int = 0
    round: int = 0
    ending: str = "no"  # then "last-round", "final-cards" while they are secret, and "scoring"

    def __post_init__(self) -> None:
        self.players = [Player() for _ in self.seats]
        self.decks = {deck: [] for deck in (*DECKS, EVENT_DECK)}

    @property
    def box(self) -> tuple[str, ...]:
        return self.parts.expanded if self.options["expansion"] else self.parts.base

    def card(self, card: str) -> Card:
        return self.parts.cards[card]

    def top(self, seat: int, cell: str) -> Card:
        return self.parts.cards[self.players[seat].district[cell][0]]

    def visible(self, seat: int) -> list[Card]:
        cards = self.parts.cards
        return [cards[stack[0]] for stack in self.players[seat].district.values()]

    def free_buildings(self, seat: int, colour: str = "any") -> list[str]:
        player, cards = self.players[seat], self.parts.cards
        return [
            cell
            for cell, stack in player.district.items()
            if cell not in player.tokens
            and cards[stack[0]].kind == "building"
            and colour in ("any", cards[stack[0]].colour)
        ]

    def workplaces(self, seat: int, colour: str) -> list[str]:
        """The buildings that the seat's own citizens of a colour are on."""
        tokens = self.players[seat].tokens
        if not tokens:
            return []
        cells = [cell for cell, token in tokens.items() if token == "citizen"]
        return sorted([cell for cell in cells if self.top(seat, cell).colour == colour])

    def survey(self, seat: int) -> None:
        """After a district changes: put it in reading order, and look up its abilities."""
        player = self.players[seat]
        player.district = {cell: player.district[cell] for cell in in_order(tuple(player.district))}
        granted: dict[str, int] = {}
        for stack in player.district.values():
            card = self.parts.cards[stack[0]]
            if card.kind != "ability":
                continue
            for term, (value,), _ in card.effects:
                better = min if term in ("hire", "ransom") else max
                granted[term] = better(value, granted.get(term, value))
        player.abilities = USUAL | granted


class Unseen(Shuffled):
    """The decks and rivals' hands. A Town Crier is never in a hand."""

    def __init__(self, s: State, held: list[list[str]]) -> None:
        super().__init__(*s.decks.values(), *held, back=lambda card: s.parts.cards[card].deck)
        self.decks = s.decks

    def redeal(self, dice: Dice) -> None:
        unheard = [deck for deck, crier in CRIERS.items() if crier in self.decks[deck]]
        for deck in unheard:
            self.decks[deck].remove(CRIERS[deck])
        super().redeal(dice)
        for deck in unheard:
            self.decks[deck].insert(dice.below(len(self.decks[deck]) + 1), CRIERS[deck])


def secrets(s: State, seat: int) -> Iterator[Secret]:
    rivals = [player for at, player in enumerate(s.players) if at != seat]
    yield Unseen(s, [pile for r in rivals for pile in (r.hand, r.drawn, r.ramparts)])
    for rival in rivals if s.ending == "final-cards" else ():
        yield Chosen(rival, "final", range(len(rival.hand) + 1))
        yield Chosen(rival, "final_cell", open_cells(tuple(rival.district)))
