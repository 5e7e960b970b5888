"""The facts that make a position, and what every position must respect."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations_with_replacement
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
from gamekit.core.words import the

from .counters import held
from .district import CELLS, FIRST, FULL, fits
from .ending import LAST_ROUND, final_cards
from .events import town_crier
from .expansion import leave_out, to_leave_out
from .parts import (
    CITIZENS_IN_BOX,
    CRIERS,
    DECK_FACTS,
    DECK_NAMES,
    DECK_SIZE,
    DECKS,
    EVENT_DECK,
    MOST_EVENTS,
    QUEUE,
)
from .scoring import score_game
from .setup import share
from .state import State, in_words, nobody
from .turn import Turn, begin_turn, end_turn
from .vocabulary import COLOURS, KINDS

ACTIVITY = KINDS["all"]
CARDS_OF_A_COLOUR = 3 * DECK_SIZE
PHASES = {
    "turn": Phase("the start of a turn", lambda _: [step(begin_turn)]),
    "action": Phase(
        "the action, with no card to play first",
        lambda seat: [Turn(seat, may_play=False), step(end_turn)],
    ),
    "crier": Phase(
        "the events of a Town Crier", lambda seat: [step(town_crier, seat), step(end_turn)]
    ),
    "final-card": Phase("the final card", lambda _: [step(final_cards)]),
    "scoring": Phase("the final scoring", lambda _: [step(score_game)]),
}


def _cards(*kinds: str, gap: bool = False) -> OneOf:
    def labels(s: State) -> dict[str, str]:
        found = {}
        for card in map(s.card, s.box):
            if card.kind in kinds:
                found[card.id] = f"{card.name} ({DECK_NAMES.get(card.deck, 'event')})"
        if gap:
            found[""] = "gap"
        return found

    return OneOf(labels)


def _deck(deck: str, name: str) -> Fact:
    def labels(s: State) -> dict[str, str]:
        return {card.id: card.name for card in map(s.card, s.box) if card.deck == deck}

    label = f"Next cards of the {name} deck"
    cards = ListOf(OneOf(labels), MOST_EVENTS)
    return pile_fact(DECK_FACTS[deck], label, cards, lambda s: s.decks[deck])


def _tokens(s: State) -> dict[str, str]:
    """All that can be on a card: damage, or one or two occupants."""
    occupants = ["citizen", "grey"]
    for card in s.parts.cards.values():
        for effect in card.deeds:
            if effect.term == "work":
                _, colour = effect.args
                occupants.append(colour)
    occupants = sorted(set(occupants))
    alone = [(piece,) for piece in (*occupants, "damage")]
    pairs = combinations_with_replacement(occupants, 2)
    return {" ".join(pieces): in_words(pieces) for pieces in (*alone, *pairs)}


def _phase(s: State) -> str:
    if isinstance(s.asked, Turn) and not s.asked.may_play:
        return "action"
    return "turn"


def _build(s: State, seat: int, district: dict[str, list[str]]) -> None:
    s.players[seat].district = {cell: tuple(stack) for cell, stack in district.items() if stack}


def _set_waiting(s: State, seat: int, cells: list[str]) -> None:
    s.players[seat].waiting = tuple(sorted(set(cells)))


def _set_ramparts(s: State, seat: int, cards: list[str]) -> None:
    s.players[seat].ramparts = cards


def _face_up(s: State, _: int) -> list[str]:
    return [s.face_up[deck] for deck in DECKS if deck in s.face_up]


def _turn_up(s: State, _: int, cards: list[str]) -> None:
    s.face_up = {s.card(card).deck: card for card in cards}
    if len(s.face_up) < len(cards):
        raise GamekitError("A deck has at most one face-up card.")


CELL = OneOf(tuple(CELLS))
CITIZENS = MapOf(OneOf(COLOURS), Number(0, CITIZENS_IN_BOX))
FACTS = (
    phase_fact(PHASES, _phase),
    Fact("round", "Round", Number(1, LAST_ROUND)),
    Fact("ending", "Is this the last round?", OneOf(("no", "last-round"))),
    Fact("first", "Start player", SEAT, default=0),
    Fact("mover", "Whose turn it is", SEAT, default=0),
    Fact("deniers", "Deniers", Number(0, 99_999), each=True),
    Fact("hand", "Hand", ListOf(_cards(*ACTIVITY, "event"), 20), each=True),
    Fact(
        "district",
        f"District: each cell's cards, top first (the first card went on {FIRST})",
        MapOf(CELL, ListOf(_cards(*ACTIVITY), CARDS_OF_A_COLOUR)),
        each=True,
        write=_build,
    ),
    Fact("tokens", "Citizens and tokens on cards", MapOf(CELL, OneOf(_tokens)), each=True),
    Fact(
        "waiting",
        "Characters that will react to the next use",
        ListOf(CELL, FULL),
        each=True,
        write=_set_waiting,
    ),
    Fact("standing", "Ready citizens", CITIZENS, each=True, default={}),
    Fact("lying", "Lying citizens", CITIZENS, each=True),
    Fact(
        "rampart_cards",
        "Event cards laid as ramparts",
        ListOf(_cards("event"), MOST_EVENTS),
        each=True,
        pile=True,
        read=lambda s, seat: s.players[seat].ramparts,
        write=_set_ramparts,
    ),
    Fact(
        "ramparts",
        "Ramparts",
        Number(0, MOST_EVENTS),
        each=True,
        read=lambda s, seat: len(s.players[seat].ramparts),
        write=left_to_settle,
    ),
    Fact(
        "face_up",
        "Cards face up on their decks",
        ListOf(_cards(*ACTIVITY), len(DECKS)),
        read=_face_up,
        write=_turn_up,
    ),
    Fact("criers", "Decks whose Town Crier is out", ListOf(OneOf(DECK_NAMES), len(DECKS))),
    *(_deck(deck, name) for deck, name in DECK_NAMES.items()),
    Fact(
        "left_out",
        "Cards left out of mixed decks",
        ListOf(_cards(*KINDS["cards"])),
        default=[],
        pile=True,
    ),
    Fact(
        "queue",
        "Face-up events, from the left",
        ListOf(_cards("event", gap=True), QUEUE),
        default=[],
    ),
    Fact("coins", "Coins on the events, from the left", ListOf(Number(0, 5), QUEUE)),
    _deck(EVENT_DECK, "event"),
)


def settle(s: State, given: Mapping[str, Any]) -> None:
    """Deal whatever the facts left open from what remains in the box."""
    ramparts = given.get("ramparts", {})
    for seat, number in ramparts.items():
        del s.players[seat].ramparts[number:]
    _fill_decks(s, given)
    for seat, number in ramparts.items():
        _add_ramparts(s, seat, number)
    _fill_queue(s)
    for seat in s.seats:
        _seat_citizens(s, seat)
        s.survey(seat)
    for colour in COLOURS:
        s.supply[colour] = _citizens_in_play(s) - _owned(s, colour)
    start_from(s, PHASES[given.get("at", "turn")], s.mover)


def _out_of_decks(s: State) -> list[str]:
    cards = [*s.face_up.values(), *s.left_out, *s.queue]
    cards += [CRIERS[deck] for deck in s.criers]
    for player in s.players:
        cards += [*player.hand, *player.drawn, *player.ramparts, player.playing]
        for stack in player.district.values():
            cards += stack
    return [card for card in cards if card]


def _fill_decks(s: State, given: Mapping[str, Any]) -> None:
    on_top = []
    for fact in DECK_FACTS.values():
        on_top += given.get(fact, [])
    if s.is_mixed:
        unplaced = s.rest(s.box, on_top, _out_of_decks(s))
        s.left_out = leave_out(s.parts, unplaced, s.dice(), s.left_out)
    s.decks = {deck: [] for deck in s.decks}
    for card in (*on_top, *s.rest(s.box, on_top, _out_of_decks(s))):
        s.decks[s.card(card).deck].append(card)


def _add_ramparts(s: State, seat: int, number: int) -> None:
    ramparts = s.players[seat].ramparts
    while len(ramparts) < number:
        if not s.decks[EVENT_DECK]:
            raise GamekitError(f"Too few event cards remain for {number} ramparts.")
        ramparts.append(s.decks[EVENT_DECK].pop())


def _fill_queue(s: State) -> None:
    s.queue += [""] * (QUEUE - len(s.queue))
    s.coins += [0] * (QUEUE - len(s.coins))
    for slot in range(QUEUE):
        if not s.queue[slot] and s.decks[EVENT_DECK]:
            s.queue[slot] = s.decks[EVENT_DECK].pop()


def _seat_citizens(s: State, seat: int) -> None:
    """Of a colour whose standing citizens are not given, a player owns the usual number."""
    player = s.players[seat]
    for cell in (*player.tokens, *player.waiting):
        if cell not in player.district:
            raise GamekitError(f"{s.names[seat]} has no card on {cell}.")
    given = player.standing
    player.standing = nobody()
    player.lying = nobody() | player.lying
    for colour in COLOURS:
        usual = max(0, share(s).citizens - held(s, seat, "citizens", colour))
        player.standing[colour] = given.get(colour, usual)


def _citizens_in_play(s: State) -> int:
    return share(s).citizens * len(s.players) + share(s).supply


def _owned(s: State, colour: str) -> int:
    return sum(held(s, seat, "citizens", colour) for seat in s.seats)


def problems(s: State) -> Iterator[str]:
    cards = _out_of_decks(s)
    for deck in s.decks.values():
        cards += deck
    if Counter(cards) != Counter(s.box):
        yield "The cards on the table are not those in the box."
    yield from _mixing_problems(s)
    for colour in COLOURS:
        owned = _owned(s, colour)
        if s.supply[colour] < 0 or owned + s.supply[colour] != _citizens_in_play(s):
            yield f"There are {_citizens_in_play(s)} {colour} citizens, and players own {owned}."
    for slot in range(QUEUE):
        circles = s.event(slot).circles if s.queue[slot] else 0
        if s.coins[slot] > circles:
            yield f"Event {slot + 1} has room for {circles} coins, not {s.coins[slot]}."
    for seat in s.seats:
        yield from _player_problems(s, seat)


def _mixing_problems(s: State) -> Iterator[str]:
    if not s.is_mixed:
        if s.left_out:
            yield "Cards are left out only when the expansion is mixed."
        return
    for card in Counter(s.left_out) - Counter(s.parts.swappable):
        yield f"{the(s.card(card).name, 'The')} is in every game, and cannot be left out."
    left_out = Counter(s.card(card).deck for card in s.left_out)
    for deck, name in DECK_NAMES.items():
        wanted = to_leave_out(s.parts, deck)
        if left_out[deck] != wanted:
            yield f"The mixed {name} deck goes without {wanted} cards, not {left_out[deck]}."


def _player_problems(s: State, seat: int) -> Iterator[str]:
    player = s.players[seat]
    who = s.names[seat]
    if min(player.deniers, *player.standing.values(), *player.lying.values()) < 0:
        yield f"{who} has spent more than there was."
    if not fits(player.district):
        yield f"{who}'s cards must fit in 3 rows and 3 columns."
    built: Counter[str] = Counter()
    for cell, stack in player.district.items():
        built.update(stack)
        top = s.top(seat, cell)
        if any(s.card(card).colour != top.colour for card in stack):
            yield f"{who}'s stack on {cell} mixes colours."
        if player.is_occupied(cell) and top.kind != "building":
            yield f"{who}'s {top.name} is no building, so nobody can work on it."
        if player.is_damaged(cell) and top.kind == "prestige":
            yield f"{who}'s {top.name} is a prestige building, and those are never damaged."
        if cell in player.waiting and not top.does("on_second"):
            yield f"{who}'s {top.name} does not count uses."
    for card, copies in built.items():
        if s.card(card).kind == "prestige" and copies > 1:
            yield f"{who} has {the(s.card(card).name)} twice."
