"""The facts that make a position, and what every position must respect."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from gamekit.core import (
    SEAT,
    Fact,
    GamekitError,
    ListOf,
    MapOf,
    Number,
    OneOf,
    Phase,
    left_to_settle,
    phase_fact,
    pile_fact,
    start_from,
    step,
)

from .counters import held
from .district import CELLS, FIRST, fits, joined
from .ending import LAST_ROUND, final_cards
from .events import town_crier
from .parts import CRIERS, DECK_FACTS, DECK_NAMES, DECKS, EVENT_DECK, QUEUE
from .scoring import score_game
from .setup import share
from .state import TOKENS, State, nobody
from .turn import Turn, begin_turn, end_turn
from .vocabulary import COLOURS

ACTIVITY = ("building", "character", "ability", "prestige")
PHASES = {
    "turn": Phase("the start of a turn", lambda _: [step(begin_turn)]),
    "action": Phase(
        "the action, with no card to play first", lambda seat: [Turn(seat, False), step(end_turn)]
    ),
    "crier": Phase(
        "the events of a Town Crier", lambda seat: [step(town_crier, seat), step(end_turn)]
    ),
    "final-card": Phase("the final card", lambda _: [step(final_cards)]),
    "scoring": Phase("the final scoring", lambda _: [step(score_game)]),
}


def _cards(*kinds: str, gap: bool = False) -> OneOf:
    def labels(s: State) -> dict[str, str]:
        cards = (s.card(card) for card in dict.fromkeys(s.box))
        found = {
            c.id: f"{c.name} ({DECK_NAMES.get(c.deck, 'event')})" for c in cards if c.kind in kinds
        }
        return found | ({"": "gap"} if gap else {})

    return OneOf(labels)


def _deck(deck: str, name: str) -> Fact:
    def labels(s: State) -> dict[str, str]:
        return {card: s.card(card).name for card in s.box if s.card(card).deck == deck}

    label, cards = f"Next cards of the {name} deck", ListOf(OneOf(labels), 30)
    return pile_fact(DECK_FACTS[deck], label, cards, lambda s: s.decks[deck])


def _phase(s: State) -> str:
    return "action" if isinstance(s.asked, Turn) and not s.asked.may_play else "turn"


def _build(s: State, seat: int, district: dict[str, list[str]]) -> None:
    s.players[seat].district = {cell: tuple(stack) for cell, stack in district.items() if stack}
    s.survey(seat)


def _turn_up(s: State, _: int, cards: list[str]) -> None:
    s.face_up = {s.card(card).deck: card for card in cards}
    if len(s.face_up) < len(cards):
        raise GamekitError("A deck has at most one face-up card.")


CELL = OneOf(tuple(CELLS))
CITIZENS = MapOf(OneOf(COLOURS), Number(0, 11))
EVENTS = ListOf(_cards("event"), 30)
FACTS = (
    phase_fact(PHASES, _phase),
    Fact("round", "Round", Number(1, LAST_ROUND)),
    Fact("ending", "Is this the last round?", OneOf(("no", "last-round"))),
    Fact("first", "Start player", SEAT, default=0),
    Fact("mover", "Whose turn it is", SEAT, default=0),
    Fact("deniers", "Deniers", Number(0, 99_999), each=True),
    Fact("hand", "Hand", ListOf(_cards(*ACTIVITY, "event"), 20), each=True),
    Fact("district", f"District: each cell's cards, top first (one cell is {FIRST})",
         MapOf(CELL, ListOf(_cards(*ACTIVITY), 27)), each=True, write=_build),
    Fact("tokens", "Citizens and tokens on buildings", MapOf(CELL, OneOf(TOKENS)), each=True),
    Fact("waiting", "Characters that will react to the next use", ListOf(CELL, 9), each=True,
         write=lambda s, at, cells: setattr(s.players[at], "waiting", tuple(sorted(set(cells))))),
    Fact("standing", "Standing citizens", CITIZENS, each=True, default={}),
    Fact("lying", "Lying citizens", CITIZENS, each=True),
    Fact("rampart_cards", "Event cards laid as ramparts", EVENTS, each=True, pile=True,
         read=lambda s, at: s.players[at].ramparts,
         write=lambda s, at, cards: setattr(s.players[at], "ramparts", cards)),
    Fact("ramparts", "Ramparts", Number(0, 30), each=True,
         read=lambda s, at: len(s.players[at].ramparts), write=left_to_settle),
    Fact("face_up", "Cards face up on their decks", ListOf(_cards(*ACTIVITY), len(DECKS)),
         read=lambda s, _: [s.face_up[at] for at in DECKS if at in s.face_up], write=_turn_up),
    Fact("criers", "Decks whose Town Crier is out", ListOf(OneOf(DECK_NAMES), len(DECKS))),
    *(_deck(deck, name) for deck, name in DECK_NAMES.items()),
    Fact("queue", "Face-up events, from the left", ListOf(_cards("event", gap=True), QUEUE),
         default=[]),
    Fact("coins", "Coins on the events, from the left", ListOf(Number(0, 5), QUEUE)),
    _deck(EVENT_DECK, "event"),
)  # fmt: skip


def _out_of_decks(s: State) -> list[str]:
    cards = [*s.face_up.values(), *s.queue, *(CRIERS[deck] for deck in s.criers)]
    for player in s.players:
        cards += [*player.hand, *player.drawn, *player.ramparts, player.playing]
        cards += [card for stack in player.district.values() for card in stack]
    return [card for card in cards if card]


def _citizens_in_play(s: State) -> int:
    return share(s).citizens * len(s.players) + share(s).supply


def _deal_cards(s: State, given: Mapping[str, Any]) -> None:
    for seat, number in given.get("ramparts", {}).items():
        del s.players[seat].ramparts[number:]
    named = [card for fact in DECK_FACTS.values() for card in given.get(fact, ())]
    s.decks = {deck: [] for deck in s.decks}
    for card in (*named, *s.rest(s.box, named, _out_of_decks(s))):
        s.decks[s.card(card).deck].append(card)
    events = s.decks[EVENT_DECK]
    for seat, number in given.get("ramparts", {}).items():
        while len(s.players[seat].ramparts) < number:
            if not events:
                raise GamekitError(f"Too few event cards remain for {number} ramparts.")
            s.players[seat].ramparts.append(events.pop())
    s.queue = [
        event or (events.pop() if events else "") for event in (*s.queue, "", "", "")[:QUEUE]
    ]
    s.coins = [*s.coins, 0, 0, 0][:QUEUE]


def _seat_citizens(s: State) -> None:
    """Of a colour whose standing citizens are not given, a player owns the usual number."""
    for seat, player in enumerate(s.players):
        if loose := [
            cell for cell in (*player.tokens, *player.waiting) if cell not in player.district
        ]:
            raise GamekitError(f"{s.names[seat]} has no card on {loose[0]}.")
        given, player.standing, player.lying = player.standing, nobody(), nobody() | player.lying
        for colour in COLOURS:
            usual = max(0, share(s).citizens - held(s, seat, "citizens", colour))
            player.standing[colour] = given.get(colour, usual)
    for colour in COLOURS:
        owned = sum(held(s, seat, "citizens", colour) for seat in s.seats)
        s.supply[colour] = _citizens_in_play(s) - owned


def settle(s: State, given: Mapping[str, Any]) -> None:
    """Deal whatever the facts left open from what remains in the box."""
    _deal_cards(s, given)
    _seat_citizens(s)
    start_from(s, PHASES[given.get("at", "turn")], s.mover)


def problems(s: State) -> Iterator[str]:
    if Counter(s.box) != Counter(_out_of_decks(s) + [c for deck in s.decks.values() for c in deck]):
        yield "The cards on the table are not those in the box."
    for colour in COLOURS:
        owned = sum(held(s, seat, "citizens", colour) for seat in s.seats)
        if s.supply[colour] < 0 or owned + s.supply[colour] != _citizens_in_play(s):
            yield f"There are {_citizens_in_play(s)} {colour} citizens, and players own {owned}."
    for place, (event, coins) in enumerate(zip(s.queue, s.coins, strict=True), 1):
        if coins > (circles := s.card(event).circles if event else 0):
            yield f"Event {place} has room for {circles} coins, not {coins}."
    for seat in s.seats:
        yield from (f"{s.names[seat]}{fault}" for fault in _district_problems(s, seat))


def _district_problems(s: State, seat: int) -> Iterator[str]:
    player = s.players[seat]
    if player.deniers < 0 or min(*player.standing.values(), *player.lying.values()) < 0:
        yield " has spent more than there was."
    if not (joined(player.district) and fits(player.district)):
        yield f"'s cards must include {FIRST}, join by their edges, and fit in 3 by 3."
    built = [s.card(card) for stack in player.district.values() for card in stack]
    for card in dict.fromkeys(built):
        if card.kind == "prestige" and built.count(card) > 1:
            yield f" has the {card.name} twice."
    for cell, stack in player.district.items():
        top = s.top(seat, cell)
        if any(s.card(card).colour != top.colour for card in stack):
            yield f"'s stack on {cell} mixes colours."
        if cell in player.tokens and top.kind != "building":
            yield f"'s {top.name} is no building, so nothing can be on it."
        if cell in player.waiting and not top.does("on_second"):
            yield f"'s {top.name} does not count uses."
