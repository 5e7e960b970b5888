"""The facts that make a position, and what every position must respect."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from operator import attrgetter
from typing import Any

from gamekit.core import (
    SEAT,
    SEAT_OR_NOBODY,
    Fact,
    Flag,
    GamekitError,
    ListOf,
    MapOf,
    Number,
    OneOf,
    Phase,
    count,
    left_to_settle,
    phase_fact,
    pile_fact,
    points_fact,
    start_from,
    step,
)
from gamekit.core.kinds import Kind

from .cargo import GiveCube, PickCube
from .ending import EXTRA_ROUNDS, SAFEGUARD
from .parts import (
    ASSISTANTS,
    BOATS,
    BRIDGES,
    FAVOUR,
    HIGHEST_LIMIT,
    LONGEST_SMUGGLER_DECK,
    MISSIONS_KEPT,
    MOST_CONTRAPTIONS,
    PERK_SLOTS,
    SMUGGLERS,
    TOP,
)
from .sailing import Arrive, set_out
from .scoring import score_game
from .setup import deck_size
from .state import Doge, Route, Smugglers, State
from .turn import begin_turn, end_turn
from .vocabulary import CUBES

LAST_ROUND = SAFEGUARD + EXTRA_ROUNDS
PHASES = {
    "turn": Phase("the start of a turn", lambda _: [step(begin_turn)]),
    "move": Phase(
        "the move, with the pilot aboard", lambda seat: [step(set_out, seat), step(end_turn)]
    ),
    "arrival": Phase(
        "the active gondola's arrival at its dock", lambda seat: [Arrive(seat), step(end_turn)]
    ),
    "end": Phase("the end of a turn", lambda _: [step(end_turn)]),
    "scoring": Phase("the final scoring", lambda _: [step(score_game)]),
}
TILE = OneOf(lambda s: {tile: s.place(tile).name for tile in s.parts.tiles})
PLACE = OneOf(lambda s: {place: s.place(place).name for place in s.chart.sites})
CANAL = OneOf(lambda s: tuple(s.chart.ends))
MISSION = OneOf(lambda s: {card: mission.name for card, mission in s.parts.missions.items()})
CARD = OneOf(lambda s: {card: about.name for card, about in s.parts.influence.items()})
DOGE_CARDS = ListOf(OneOf(lambda s: tuple(s.parts.doge)), 99)
CREW = MapOf(TILE, Number(1, TOP))
CARGO = MapOf(OneOf(CUBES), Number(0, HIGHEST_LIMIT))
AMOUNT = Number(0, 99_999)


def _lay(s: State, _: int, tiles: list[str]) -> None:
    if len(set(tiles)) < len(tiles):
        raise GamekitError("There is only one of each building.")
    others = [tile for tile in s.parts.tiles if tile not in tiles]
    s.lay_tiles((*tiles, *others))


def _docks(s: State, seat: int) -> list[str]:
    return [s.whereabouts(boat) for boat in BOATS[seat]]


def _pilots_number(s: State, seat: int) -> int:
    pilot = s.players[seat].pilot
    return BOATS[seat].index(pilot) + 1 if pilot else 0


def _put_pilot(s: State, seat: int, number: int) -> None:
    s.players[seat].pilot = BOATS[seat][number - 1] if number else ""


def _cargo(name: str, number: int) -> Fact:
    def read(s: State, seat: int) -> dict[str, int]:
        return dict(zip(CUBES, s.cargo[BOATS[seat][number - 1]], strict=True))

    def write(s: State, seat: int, cubes: dict[str, int]) -> None:
        s.cargo[BOATS[seat][number - 1]] = tuple(cubes.get(cube, 0) for cube in CUBES)

    label = f"Cubes in gondola {number}"
    return Fact(name, label, CARGO, each=True, default={}, read=read, write=write)


def _completed(name: str, label: str, most: int) -> Fact:
    def write(s: State, seat: int, cards: list[str]) -> None:
        setattr(s.players[seat], name, tuple(cards))

    return Fact(name, label, ListOf(MISSION, most), each=True, write=write)


def _rival(name: str, label: str, kind: Kind, path: str, default: Any = None) -> Fact:
    """A fact about the smugglers or the Doge."""
    rival, _, field = path.partition(".")

    def write(s: State, _: int, value: Any) -> None:
        setattr(getattr(s, rival), field, tuple(value) if isinstance(value, list) else value)

    read = attrgetter(path)
    return Fact(name, label, kind, default=default, read=lambda s, _: read(s), write=write)


def _size(name: str, label: str, read: Callable[[State], list[str]]) -> Fact:
    return Fact(name, label, Number(0, 99), read=lambda s, _: len(read(s)), write=left_to_settle)


def _admiralty(s: State) -> list[str]:
    return [s.wanted, *s.admiralty] if s.wanted else s.admiralty


def _smuggler_facts(boat: str) -> tuple[Fact, Fact]:
    def deck(s: State) -> list[str]:
        return s.smugglers.decks.get(boat, [])

    name = f"{boat.lower()}_deck"
    return (
        pile_fact(
            name, f"Next cards of smuggler {boat}", ListOf(TILE, LONGEST_SMUGGLER_DECK), deck
        ),
        _size(f"{name}_size", f"Cards left to smuggler {boat}", deck),
    )


FACTS = (
    phase_fact(PHASES, lambda s: "turn"),
    Fact("round", "Round", Number(1, LAST_ROUND)),
    Fact("last_round", "The last round (0 until the end is triggered)", Number(0, LAST_ROUND)),
    Fact("first", "First player", SEAT, default=0),
    Fact("mover", "Whose turn it is", SEAT, default=0),
    Fact("layout", "Buildings on sites 1 to 12", ListOf(TILE, 12), default=[], write=_lay),
    Fact("bridges", "Bridges: the owner, by canal", MapOf(CANAL, SEAT), default={}),
    Fact("gondolas", "Docks of gondolas 1 and 2", ListOf(PLACE, 2), each=True,
         read=_docks, write=left_to_settle),
    Fact("arrivals", "Gondolas in the order that they docked", ListOf(OneOf(lambda s: s.fleet), 12),
         read=lambda s, _: list(s.moored), write=left_to_settle),
    Fact("pilot", "The gondola with the pilot (0 for neither yet)", Number(0, 2), each=True,
         read=_pilots_number, write=_put_pilot),
    _cargo("cargo", 1),
    _cargo("cargo_2", 2),
    Fact("assistants", "Assistants: the space, by building", CREW, each=True, default={}),
    points_fact("points", "VP"),
    Fact("coins", "Coins", AMOUNT, each=True),
    Fact("scrolls", "Scrolls", Number(0, HIGHEST_LIMIT), each=True),
    Fact("intrigue", "Intrigue", AMOUNT, each=True),
    Fact("council", "Council space", AMOUNT, each=True),
    Fact("hand", "Missions in hand", ListOf(MISSION, HIGHEST_LIMIT), each=True, default=[]),
    _completed("perks", "Missions in the perk slots", PERK_SLOTS),
    _completed("completed", "Other completed missions", 200),
    Fact("cards", "Influence cards in hand", ListOf(CARD), each=True, default=[FAVOUR]),
    pile_fact("deck", "Next cards of the mission deck", ListOf(MISSION), lambda s: s.deck),
    _size("deck_size", "Cards in the mission deck", lambda s: s.deck),
    pile_fact("unused", "Missions left in the box", ListOf(MISSION, 500), lambda s: s.unused),
    pile_fact("influence", "Next influence cards", ListOf(CARD), lambda s: s.influence),
    Fact("discards", "Discarded influence cards", ListOf(CARD)),
    Fact("contraptions", "Contraptions", Number(0, MOST_CONTRAPTIONS), each=True),
    Fact("da_vinci", "Who holds Da Vinci", SEAT_OR_NOBODY),
    Fact("admiral", "Who holds the Admiral", SEAT_OR_NOBODY),
    Fact("aboard", "The Admiral is his holder's pilot", Flag()),
    pile_fact("admiralty", "Admiralty missions, the face-up one first", ListOf(MISSION),
              _admiralty),
    _size("admiralty_size", "Cards in the Admiralty pile", _admiralty),
    Fact("smugglers", "Docks of smugglers SA and SB", ListOf(TILE, 2), write=left_to_settle,
         read=lambda s, _: [s.moored[boat] for boat in SMUGGLERS if boat in s.moored]),
    _rival("neutral", "The smugglers' assistants", CREW, "smugglers.assistants", {}),
    *_smuggler_facts("SA"),
    *_smuggler_facts("SB"),
    _rival("doge_points", "The Doge's VP", AMOUNT, "doge.points"),
    _rival("doge_intrigue", "The Doge's intrigue", AMOUNT, "doge.intrigue"),
    _rival("doge_council", "The Doge's council space", AMOUNT, "doge.council"),
    _rival("doge_missions", "The Doge's missions", ListOf(MISSION), "doge.missions"),
    _rival("doge_played", "Cards that the Doge has played", DOGE_CARDS, "doge.played"),
    pile_fact("doge_deck", "The Doge's next cards", DOGE_CARDS, lambda s: s.doge.deck),
)  # fmt: skip


def _moor_gondolas(s: State, given: Mapping[str, Any]) -> None:
    """A gondola that is given no dock takes the first empty civic one."""
    docks = dict(zip(SMUGGLERS, given.get("smugglers", ()), strict=False))
    for seat, places in given.get("gondolas", {}).items():
        docks |= zip(BOATS[seat], places, strict=False)
    if docks.keys() - set(s.fleet):
        raise GamekitError("The smugglers play only with one or two players.")
    empty = (tile for tile in s.layout if tile not in docks.values())
    order = dict.fromkeys([*given.get("arrivals", ()), *s.fleet])
    s.moored = {}
    for boat in order:
        s.moored[boat] = docks.get(boat) or next(empty)


def _missions_out(s: State) -> list[str]:
    cards: list[str] = []
    for player in s.players:
        cards += [*player.hand, *player.drawn, *player.perks, *player.completed]
    return [*cards, *s.doge.missions]


def _deal_missions(s: State, given: Mapping[str, Any]) -> None:
    """Fill the deck, the Admiralty pile and the hands, as far as the facts leave them open."""
    players = len(s.players)
    deck = list(given.get("deck", ()))
    usual = deck_size(s) - MISSIONS_KEPT * players
    deck_wants = given.get("deck_size", max(len(deck), usual))
    del deck[deck_wants:]

    admiralty = list(given.get("admiralty", ()))
    usual = players if s.workshop else 0
    admiralty_wants = given.get("admiralty_size", max(len(admiralty), usual))
    del admiralty[admiralty_wants:]

    unused = list(given.get("unused", ()))
    rest = s.rest(s.parts.missions, _missions_out(s), deck, admiralty, unused) + unused
    piles = [(deck, deck_wants, "deck_size"), (admiralty, admiralty_wants, "admiralty_size")]
    for pile, size, fact in piles:
        _fill(pile, size, rest)
        if len(pile) < size and fact in given:
            raise GamekitError(f"Too few missions remain for a pile of {size} ({fact}).")
    for seat in s.seats:
        if seat not in given.get("hand", {}):
            _fill(s.players[seat].hand, MISSIONS_KEPT, rest)
    s.deck = deck
    s.unused = rest
    s.wanted = admiralty[0] if admiralty else ""
    s.admiralty = admiralty[1:]


def _fill(pile: list[str], size: int, rest: list[str]) -> None:
    while rest and len(pile) < size:
        pile.append(rest.pop(0))


def _influence_out(s: State) -> list[str]:
    cards = []
    for player in s.players:
        cards += [card for card in player.cards if card != FAVOUR]
    return cards + s.discards


def _deal_other_cards(s: State, given: Mapping[str, Any]) -> None:
    for seat, player in enumerate(s.players):
        if seat not in given.get("cards", {}):
            player.cards = [FAVOUR] * s.numbers.favour_cards
    top = given.get("influence", [])
    s.influence = top + s.rest(s.parts.influence_deck, top, _influence_out(s))
    top = given.get("doge_deck", [])
    s.doge.deck = top
    if s.solo:
        s.doge.deck = top + s.rest(s.parts.doge, top, s.doge.played)
    for boat in SMUGGLERS:
        name = f"{boat.lower()}_deck"
        top = given.get(name, [])
        if s.smuggled or top:
            deck = top + s.rest(s.parts.smuggler_decks[boat], top)
            s.smugglers.decks[boat] = deck[: given.get(f"{name}_size")]


def settle(s: State, given: Mapping[str, Any]) -> None:
    """Place and deal whatever the facts left open."""
    _moor_gondolas(s, given)
    _deal_missions(s, given)
    _deal_other_cards(s, given)
    for seat, player in enumerate(s.players):
        if seat not in given.get("coins", ()):
            player.coins = s.options["start_coins"]
    at = given.get("at", "turn")
    seat = s.mover
    if s.aboard and s.admiral is not None:
        s.players[s.admiral].pilot = s.active(s.admiral)
    if at in ("move", "arrival"):
        s.players[seat].pilot = s.active(seat)
    if at == "arrival":
        s.route = Route(s.active(seat), (s.moored.pop(s.active(seat)),), joined=True)
    start_from(s, PHASES[at], seat)


def problems(s: State) -> Iterator[str]:
    yield from _card_problems(s)
    yield from _round_problems(s)
    yield from _option_problems(s)
    yield from _assistant_problems(s)
    yield from _cargo_problems(s)
    for seat in s.seats:
        yield from _player_problems(s, seat)


def _card_problems(s: State) -> Iterator[str]:
    missions = [*_missions_out(s), *s.deck, *s.unused, *_admiralty(s)]
    dealt = s.deck or s.unused or _missions_out(s)
    if dealt and sorted(missions) != sorted(s.parts.missions):
        yield "The missions on the table are not those in the box."
    if s.layout and Counter(s.influence + _influence_out(s)) != Counter(s.parts.influence_deck):
        yield "The influence cards on the table are not those in the box."


def _round_problems(s: State) -> Iterator[str]:
    if s.last_round and not s.round <= s.last_round <= s.round + EXTRA_ROUNDS:
        yield f"In round {s.round}, the last round is {s.round} to {s.round + EXTRA_ROUNDS}."
    if s.round > SAFEGUARD and not s.last_round:
        yield f"After round {SAFEGUARD} the end has been triggered: give last_round."


def _option_problems(s: State) -> Iterator[str]:
    if s.aboard and s.admiral is None:
        yield "The Admiral can be aboard only if someone holds him."
    figures = s.admiral is not None or s.da_vinci is not None
    if not s.workshop and (figures or s.wanted or s.spare_contraptions):
        yield "The figures, contraptions and Admiralty missions need the expansion."
    stray_smugglers = not s.smuggled and s.smugglers != Smugglers(s.numbers.smuggler_intrigue)
    stray_doge = not s.solo and s.doge != Doge()
    if stray_smugglers or stray_doge:
        yield "The smugglers play only with one or two players, and the Doge only with one."


def _assistant_problems(s: State) -> Iterator[str]:
    if any(len(player.assistants) > ASSISTANTS for player in s.players):
        yield f"Nobody has more than {ASSISTANTS} assistants."
    if len(s.smugglers.assistants) > s.numbers.smuggler_assistants:
        yield f"The smugglers have only {count(s.numbers.smuggler_assistants, 'assistant')}."
    standing = Counter(s.smugglers.assistants.items())
    for player in s.players:
        standing.update(player.assistants.items())
    for (tile, space), there in standing.items():
        if there > 1 and space < TOP:
            yield f"Space {space} of {s.place(tile).the} holds one assistant, not {there}."


def _cargo_problems(s: State) -> Iterator[str]:
    limit = s.numbers.most_cubes
    about_to_discard = isinstance(s.asked, GiveCube | PickCube)
    for boat, cubes in s.cargo.items():
        if min(cubes) < 0 or (sum(cubes) > limit and not about_to_discard):
            yield f"A gondola holds up to {count(limit, 'cube')}, and {boat} has {sum(cubes)}."


def _player_problems(s: State, seat: int) -> Iterator[str]:
    name = s.names[seat]
    player = s.players[seat]
    if min(player.coins, player.scrolls, player.intrigue, player.contraptions) < 0:
        yield f"{name} has spent more than there was."
    if player.scrolls > s.numbers.most_scrolls:
        yield f"{name} can hold only {count(s.numbers.most_scrolls, 'scroll')}."
    if len(player.hand) > s.numbers.most_missions:
        yield f"{name} can hold only {s.numbers.most_missions} missions."
    if list(s.bridges.values()).count(seat) > BRIDGES:
        yield f"{name} has only {BRIDGES} bridges."
    if player.cards.count(FAVOUR) > 1:
        yield f"{name} has only one favour card."
