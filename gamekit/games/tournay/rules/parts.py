"""What is in the box. Cards go by their ids, and decks by colour and level: y1 to r3."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gamekit.core import Column, Flag, GamekitError, Number, OneOf, Rows, Sheet, Words, matching
from gamekit.core.effects import Effects

from .vocabulary import (
    ABILITIES,
    ANY_CARD,
    BY_KIND,
    COLOURS,
    COUNTERS,
    DEEDS,
    EVENTS,
    NUMERALS,
    TRIGGERS,
)

NAMES = ("Ann", "Ben", "Cleo", "Dirk")
DECKS = {f"{colour[0]}{level}": (colour, level) for colour in COLOURS for level in NUMERALS}
DECK_NAMES = {deck: f"{colour} {NUMERALS[level]}" for deck, (colour, level) in DECKS.items()}
CRIERS = {deck: f"{deck}-crier" for deck in DECKS}
EVENT_DECK = "e"
DECK_FACTS = {deck: f"{deck}_deck" for deck in DECKS} | {EVENT_DECK: "event_deck"}
DECK_SIZE = 9  # besides its Town Crier
QUEUE = 3
USUAL = {"hire": 2, "income": 2, "hand": 4, "discount": 0, "gather": 0}  # without an ability


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """Any card. `kind` is building, character, ability, prestige, event or crier."""

    id: str
    name: str
    kind: str
    deck: str
    colour: str
    text: str
    source: str = "confirmed"
    known: str = ""  # what is confirmed about a stand-in
    cost: int = 0
    points: int = 0
    effects: Effects = ()
    # Prestige buildings
    extra: str = "none"
    rates: tuple[int, int] = (0, 0)  # for its owners, and for the others
    per: Effects = ()
    rate_source: str = "confirmed"
    # Events
    circles: int = 0
    citizens: int = 0
    ransom: bool = False

    def does(self, term: str) -> bool:
        return any(effect.term == term for effect in self.effects)


@dataclass(frozen=True, eq=False)
class Parts:
    cards: Mapping[str, Card]
    base: tuple[str, ...]  # every copy in a game, criers and events too
    expanded: tuple[str, ...]
    prestige: tuple[Card, ...]


PLAIN = matching("[a-z0-9][a-z0-9-]*", "small letters, digits and hyphens only")
ID = Column("id", Words(30, PLAIN), "The card's name in moves and saved games.")
NAME = Column("name", Words(24), "As printed.")
COLOUR = Column("colour", OneOf(COLOURS), "The colour of its deck.")
COST = Column("cost", Number(0, 40), "In deniers.")
POINTS = Column("points", Number(0, 20), "The prestige points printed under the cost.")
KNOWN = Column("known", Words(60, blank=True), "For a stand-in: which of its values are confirmed.")
SHEETS = (
    Sheet("cards", "The buildings and characters of levels I and II.", (
        ID, NAME, COLOUR,
        Column("level", Number(1, 2), "1 or 2."),
        Column("kind", OneOf(tuple(BY_KIND)), "An ability is a character without arrows."),
        Column("copies", Number(0, DECK_SIZE), "Copies in the base game: 9 a deck in all."),
        Column("expansion_copies", Number(0, DECK_SIZE), "Copies with the expansion: 9 a deck."),
        COST, POINTS,
        Column("effect", ANY_CARD.cell(), f"A building: {DEEDS.summary()}. A character: "
               f"{TRIGGERS.summary()}. An ability: {ABILITIES.summary()}."),
        KNOWN,
    )),
    Sheet("prestige", "The prestige buildings of level III.", (
        ID, NAME, COLOUR,
        Column("copies", Number(1, DECK_SIZE), "Copies: 9 of each colour in all."),
        COST,
        Column("extra", OneOf(("none", "card", "citizen")), "What it costs besides deniers."),
        POINTS,
        Column("owner", Number(0, 12), "The rate at bottom left."),
        Column("others", Number(0, 12), "The rate at bottom right."),
        Column("per", COUNTERS.cell(), f"What it counts: {COUNTERS.summary()}. Add with +."),
        Column("rate_source", OneOf(("confirmed", "stand-in")), "The score pad marks a stand-in."),
        KNOWN,
    )),
    Sheet("events", "The event deck.", (
        ID, NAME,
        Column("copies", Number(1, 15), "Copies: 3 to 30 events in all."),
        Column("circles", Number(1, 5), "How many coins it holds."),
        Column("colour", OneOf(COLOURS), "The colour of the citizens who fight it."),
        Column("citizens", Number(1, 3), "How many of them."),
        Column("ransom", Flag(), "Whether a fight also costs a ransom."),
        Column("effect", EVENTS.cell(), f"For each coin: {EVENTS.summary()}."),
        KNOWN,
    )),
)  # fmt: skip


def _card(row: Mapping[str, Any], text: str, **fields: Any) -> Card:
    as_given = {name: row[name] for name in Card.__slots__ if name in row}
    return Card(**as_given | fields, text=f"{text[0].upper()}{text[1:]}.")


def _activity(row: Mapping[str, Any]) -> Card:
    vocabulary, where = BY_KIND[row["kind"]], f"cards.csv, {row['id']}"
    try:
        effects = vocabulary.parse(row["effect"])
    except ValueError as error:
        raise GamekitError(f"{where}: for the kind {row['kind']}, {error}.") from None
    if row["kind"] == "character" and len(effects) > 1:
        raise GamekitError(f"{where}: a character has one trigger, not {len(effects)}.")
    deck = f"{row['colour'][0]}{row['level']}"
    return _card(row, vocabulary.wording(effects), deck=deck, effects=effects)


def per_wording(per: Effects) -> str:
    """What follows a rate: nothing, if it is paid just once."""
    return "" if [counter.term for counter in per] == ["flat"] else f" per {COUNTERS.wording(per)}"


def _prestige(row: Mapping[str, Any]) -> Card:
    per, rates = COUNTERS.parse(row["per"]), (row["owner"], row["others"])
    text = f"{per_wording(per)}: owner {rates[0]} PP, others {rates[1]}".lstrip(": ")
    return _card(row, text, kind="prestige", deck=f"{row['colour'][0]}3", per=per, rates=rates)


def _event(row: Mapping[str, Any]) -> Card:
    effects = EVENTS.parse(row["effect"])
    if len({effect.term == "bonus" for effect in effects}) > 1:
        raise GamekitError(f"events.csv, {row['id']}: an event is good or bad, never both.")
    return _card(row, EVENTS.wording(effects), kind="event", deck=EVENT_DECK, effects=effects)


def _box(tables: Rows, cards: Mapping[str, Card], column: str) -> tuple[str, ...]:
    rows = (*tables["cards"], *tables["prestige"], *tables["events"])
    box = [row["id"] for row in rows for _ in range(row.get(column, row["copies"]))]
    decks = [cards[card].deck for card in box]
    for deck, (_, level) in DECKS.items():
        if decks.count(deck) != DECK_SIZE:
            where = "prestige.csv: the copies" if level == 3 else f"cards.csv: the {column}"
            raise GamekitError(
                f"{where} of {DECK_NAMES[deck]} must add up to 9, not {decks.count(deck)}."
            )
    if not QUEUE <= (events := decks.count(EVENT_DECK)) <= 30:
        raise GamekitError(f"events.csv: the copies must add up to 3 to 30, not {events}.")
    return (*box, *CRIERS.values())


def build(tables: Rows) -> Parts:
    prestige = tuple(map(_prestige, tables["prestige"]))
    criers = [
        Card(crier, "Town Crier", "crier", deck, DECKS[deck][0], "The events strike.")
        for deck, crier in CRIERS.items()
    ]
    cards: dict[str, Card] = {}
    for card in (
        *map(_activity, tables["cards"]),
        *prestige,
        *map(_event, tables["events"]),
        *criers,
    ):
        if cards.setdefault(card.id, card) is not card:
            raise GamekitError(f"Two cards have the id {card.id}. Each needs its own.")
    names = [card.name for card in prestige]
    if twice := [name for name in names if names.count(name) > 1]:
        raise GamekitError(f"prestige.csv has two rows named {twice[0]}. Use copies instead.")
    base, expanded = _box(tables, cards, "copies"), _box(tables, cards, "expansion_copies")
    return Parts(cards, base, expanded, prestige)
