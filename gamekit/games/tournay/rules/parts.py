"""What is in the box. Cards go by their ids, and decks by colour and level: y1 to r3."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from gamekit.core import (
    Column,
    Flag,
    GamekitError,
    Number,
    OneOf,
    Rows,
    Sheet,
    Words,
    count,
    matching,
)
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


def deck_of(colour: str, level: int | str) -> str:
    return f"{colour[0]}{level}"


NAMES = ("Ann", "Ben", "Cleo", "Dirk")
DECKS = {deck_of(colour, level): (colour, level) for colour in COLOURS for level in NUMERALS}
DECK_NAMES = {deck: f"{colour} {NUMERALS[level]}" for deck, (colour, level) in DECKS.items()}
CRIERS = {deck: f"{deck}-crier" for deck in DECKS}
EVENT_DECK = "e"
DECK_FACTS = {deck: f"{deck}_deck" for deck in DECKS} | {EVENT_DECK: "event_deck"}
DECK_SIZE = 9  # besides its Town Crier
PRESTIGE_LEVEL = 3
QUEUE = 3  # face-up events
MOST_EVENTS = 30
CITIZENS_IN_BOX = 11  # of each colour
TAKES = {1: "one card", 2: "two cards"}  # how the Libraries of a deck differ


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """Any card. `kind` is building, character, ability, prestige, event or crier."""

    id: str
    name: str  # as printed, and then whatever tells it from another card of that name
    kind: str
    deck: str
    colour: str
    text: str
    printed_name: str = ""
    source: str = "confirmed"
    known: str = ""  # what is confirmed about a stand-in
    cost: int = 0
    points: int = 0
    effects: Effects = ()
    # Prestige buildings
    extra: str = "none"
    owner_rate: int = 0
    others_rate: int = 0
    per: Effects = ()
    rate_source: str = "confirmed"
    # Events
    circles: int = 0
    citizens: int = 0
    ransom: bool = False

    def does(self, *terms: str) -> bool:
        return any(effect.term in terms for effect in self.effects)

    @property
    def deeds(self) -> Effects:
        """What it does when it is worked or, for a character, when it reacts."""
        if self.kind == "building":
            return self.effects
        if self.kind == "character" and not self.does("twice"):
            reaction: Effects = self.effects[0].args[-1]
            return reaction
        return ()


@dataclass(frozen=True, eq=False)
class Parts:
    cards: Mapping[str, Card]
    prestige: tuple[Card, ...]
    # Every copy, with the criers and the events
    base: tuple[str, ...]
    expanded: tuple[str, ...]  # once the expansion is swapped in
    everything: tuple[str, ...]
    swappable: tuple[str, ...]  # the copies that leave with the expansion, and those that come
    # A game of the stand-in edition keeps three rules as they were, so that its moves replay and
    # its score stands: play.special-cost, draw.short and end.ramparts.
    old_rules: bool = False


PLAIN = matching("[a-z0-9][a-z0-9-]*", "small letters, digits and hyphens only")
ID = Column("id", Words(30, PLAIN), "The card's name in moves and saved games.")
NAME = Column("name", Words(24), "As printed. Cards of one name are told apart for you.")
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
        Column("rate_source", OneOf(("confirmed", "stand-in")), "Whether the rates are printed."),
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


def _card(row: Mapping[str, Any], wording: str, **fields: Any) -> Card:
    as_given = {name: row[name] for name in Card.__slots__ if name in row}
    text = f"{wording[0].upper()}{wording[1:]}."
    return Card(**as_given | fields, text=text, printed_name=row["name"])


def _activity(row: Mapping[str, Any]) -> Card:
    vocabulary = BY_KIND[row["kind"]]
    where = f"cards.csv, {row['id']}"
    try:
        effects = vocabulary.parse(row["effect"])
    except ValueError as error:
        raise GamekitError(f"{where}: for the kind {row['kind']}, {error}.") from None
    if row["kind"] == "character" and len(effects) > 1:
        raise GamekitError(f"{where}: a character has one trigger, not {len(effects)}.")
    deck = deck_of(row["colour"], row["level"])
    return _card(row, vocabulary.wording(effects), deck=deck, effects=effects)


def per_wording(per: Effects) -> str:
    """What follows a rate: nothing, if it is paid just once."""
    if [counter.term for counter in per] == ["flat"]:
        return ""
    return f" per {COUNTERS.wording(per)}"


def _prestige(row: Mapping[str, Any]) -> Card:
    per = COUNTERS.parse(row["per"])
    wording = f"owner {count(row['owner'], 'point')}, others {row['others']}"
    if per_wording(per):
        wording = f"{per_wording(per).lstrip()}: {wording}"
    return _card(
        row,
        wording,
        kind="prestige",
        deck=deck_of(row["colour"], PRESTIGE_LEVEL),
        per=per,
        owner_rate=row["owner"],
        others_rate=row["others"],
    )


def _event(row: Mapping[str, Any]) -> Card:
    effects = EVENTS.parse(row["effect"])
    good = [effect for effect in effects if effect.term == "bonus"]
    if good and len(good) < len(effects):
        raise GamekitError(f"events.csv, {row['id']}: an event is good or bad, never both.")
    return _card(row, EVENTS.wording(effects), kind="event", deck=EVENT_DECK, effects=effects)


def _crier(deck: str) -> Card:
    colour, _ = DECKS[deck]
    return Card(CRIERS[deck], "Town Crier", "crier", deck, colour, "The events strike.")


def _told_apart(cards: list[Card], expansion_only: set[str]) -> list[Card]:
    """Cards of one name get their level, "Market II", and within a deck one more word."""

    def level(card: Card) -> str:
        return NUMERALS[DECKS[card.deck][1]]

    def box(card: Card) -> str:
        return "(expansion)" if card.id in expansion_only else ""

    def gist(card: Card) -> str:
        first = card.effects[0]
        if first.term == "take" and first.args[-1] in TAKES:
            return f"({TAKES[first.args[-1]]})"
        if first.term == "recruit":
            return f"({first.args[0]} citizen)"
        return f"({card.id})"

    def identity(card: Card) -> str:
        return f"({card.id})"

    for mark in (level, box, gist, identity):
        cards = _marked(cards, mark)
    return cards


def _marked(cards: list[Card], mark: Callable[[Card], str]) -> list[Card]:
    """The cards, with the mark after each name that several of them have."""
    names = Counter(card.name for card in cards)
    marked = []
    for card in cards:
        if names[card.name] > 1:
            card = replace(card, name=f"{card.name} {mark(card)}".rstrip())
        marked.append(card)
    return marked


def _box(tables: Rows, cards: Mapping[str, Card], column: str) -> tuple[str, ...]:
    """Every copy that the column counts, if they make whole decks."""
    box = []
    for row in (*tables["cards"], *tables["prestige"], *tables["events"]):
        box += [row["id"]] * row.get(column, row["copies"])
    sizes = Counter(cards[card].deck for card in box)
    for deck, (_, level) in DECKS.items():
        if sizes[deck] != DECK_SIZE:
            where = f"cards.csv: the {column}"
            if level == PRESTIGE_LEVEL:
                where = "prestige.csv: the copies"
            raise GamekitError(
                f"{where} of {DECK_NAMES[deck]} must add up to {DECK_SIZE}, not {sizes[deck]}."
            )
    if not QUEUE <= sizes[EVENT_DECK] <= MOST_EVENTS:
        raise GamekitError(
            f"events.csv: the copies must add up to {QUEUE} to {MOST_EVENTS}, "
            f"not {sizes[EVENT_DECK]}."
        )
    return (*box, *CRIERS.values())


def build(tables: Rows) -> Parts:
    expansion_only = {row["id"] for row in tables["cards"] if not row["copies"]}
    activities = _told_apart([_activity(row) for row in tables["cards"]], expansion_only)
    prestige = tuple(_prestige(row) for row in tables["prestige"])
    events = [_event(row) for row in tables["events"]]
    criers = [_crier(deck) for deck in DECKS]

    cards: dict[str, Card] = {}
    for card in (*activities, *prestige, *events, *criers):
        if card.id in cards:
            raise GamekitError(f"Two cards have the id {card.id}. Each needs its own.")
        cards[card.id] = card
    for name, rows in Counter(card.name for card in prestige).items():
        if rows > 1:
            raise GamekitError(f"prestige.csv has two rows named {name}. Use copies instead.")

    base = _box(tables, cards, "copies")
    expanded = _box(tables, cards, "expansion_copies")
    leaving = tuple((Counter(base) - Counter(expanded)).elements())
    coming = tuple((Counter(expanded) - Counter(base)).elements())
    return Parts(cards, prestige, base, expanded, base + coming, leaving + coming)


def build_with_old_rules(tables: Rows) -> Parts:
    return replace(build(tables), old_rules=True)
