"""The facts that make a position, and what every position must respect."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from operator import attrgetter
from typing import Any

from gamekit.core import (
    Fact,
    Flag,
    GamekitError,
    ListOf,
    MapOf,
    Number,
    OneOf,
    count,
    left_to_settle,
    step,
)
from gamekit.core.kinds import Kind

from .declaring import Point
from .ending import sides_left
from .field import COMPASS, TOWARDS_THE_ENEMY
from .fight import PickAttacker
from .herald import appoint
from .moving import Call
from .parts import COLOURS, DECKS, ITALY, ROUNDS, SIDES, UPGRADES
from .rounds import PHASES, begin_round
from .setup import camp_of
from .state import PLANS, Knight, State

PHASE_OF: dict[type, str] = {Point: "declare", Call: "move", PickAttacker: "fight"}
SIDE = OneOf(lambda s: s.sides)
HEX = OneOf(lambda s: tuple(s.parts.field.xy))
STYLE = OneOf(lambda s: {card: style.name for card, style in s.parts.styles.items()})
HERO = OneOf(lambda s: {name: hero.name for name, hero in s.parts.heroes.items()})
HERALD = OneOf(lambda s: {None: "nobody yet", **dict(enumerate(s.names))})


def _knights_taken(s: State) -> dict[str, str]:
    return {name: s.parts.heroes[name].name for player in s.players for name in player.runs}


KNIGHT = OneOf(_knights_taken)


def _cards(*decks: str) -> ListOf:
    def titles(s: State) -> dict[str, str]:
        return {card: s.parts.title(card) for deck in decks for card in s.parts.decks[deck]}

    return ListOf(OneOf(titles))


def _hex_or(word: str) -> OneOf:
    return OneOf(lambda s: (*s.parts.field.xy, word))


def _by_knight(
    name: str, label: str, kind: Kind, read: Callable[[Knight], Any] | None = None
) -> Fact:
    """A fact with an entry for each knight. Those that are 0 or empty are left out."""
    value_of = read or attrgetter(name)

    def entries(s: State, _: int) -> dict[str, Any]:
        return {knight.id: value_of(knight) for knight in s.knights.values() if value_of(knight)}

    return Fact(name, label, MapOf(KNIGHT, kind), read=entries, write=left_to_settle)


def _knights_with(name: str, label: str, test: Callable[[Knight], bool]) -> Fact:
    def read(s: State, _: int) -> list[str]:
        return [knight.id for knight in s.knights.values() if test(knight)]

    return Fact(name, label, ListOf(KNIGHT, 6), read=read, write=left_to_settle)


def _deck(deck: str) -> Fact:
    return Fact(
        f"{deck}_deck",
        f"Next {deck} cards",
        _cards(deck),
        default=[],
        pile=True,
        read=lambda s, _: s.decks[deck],
        write=lambda s, _, cards: s.decks.update({deck: cards}),
    )


def _discards(deck: str) -> Fact:
    return Fact(
        f"{deck}_discards",
        f"Discarded {deck} cards",
        _cards(deck),
        default=[],
        read=lambda s, _: s.discards[deck],
        write=lambda s, _, cards: s.discards.update({deck: cards}),
    )


def _phase(s: State, _: int) -> str:
    return PHASE_OF.get(type(s.asked), "draw")


def _set_runs(s: State, seat: int, names: list[str]) -> None:
    s.players[seat].runs = tuple(names)


def _cut_short(knight: Knight) -> bool:
    return bool(knight.card) and not knight.completed


def _pools(s: State, _: int) -> dict[str, int]:
    return dict(zip(s.sides, s.pools, strict=True))


def _flags(s: State, _: int) -> dict[str, str]:
    return {side: cell or "off" for side, cell in zip(SIDES, s.flags, strict=True)}


def _captor(s: State, _: int) -> str | None:
    return None if s.captor is None else SIDES[s.captor]


def _set_captor(s: State, _: int, side: str | None) -> None:
    s.captor = None if side is None else SIDES.index(side)


FACTS = (
    Fact("round", "Round", Number(1, ROUNDS)),
    Fact("at", "Phase to start from", OneOf(tuple(PHASES)), read=_phase, write=left_to_settle),
    Fact("runs", "Knights that the player runs", ListOf(HERO, 2), each=True, write=_set_runs),
    _by_knight(
        "hexes", "Where each knight stands", _hex_or("out"), lambda knight: knight.cell or "out"
    ),
    _by_knight(
        "facing", "Which way each faces", OneOf(COMPASS), lambda knight: COMPASS[knight.facing]
    ),
    _by_knight("wounds", "Wounds", Number(0, 30)),
    *[_by_knight(deck, f"{deck.capitalize()} upgrades", Number(0, 18)) for deck in UPGRADES],
    _by_knight("armour_tokens", "Armour tokens", Number(0, 27)),
    _by_knight("intent", "Intent markers of the knights still to move", HEX),
    _by_knight("plan", "Secret tokens (move, unless stated)", OneOf(PLANS)),
    _by_knight("played", "Style cards played this round", STYLE, lambda knight: knight.card),
    _knights_with("cut_short", "Knights whose card gives no bonus", _cut_short),
    _knights_with("tokens", "Knights with an action token", lambda knight: knight.token),
    Fact("hand", "Hand, besides base cards", _cards(*DECKS), each=True, default=[]),
    Fact(
        "cubes",
        "Cubes",
        MapOf(OneOf(COLOURS), Number(0, 999)),
        each=True,
        write=lambda s, seat, cubes: s.players[seat].cubes.update(cubes),
    ),
    Fact(
        "pools",
        "Ducats in each pool",
        MapOf(SIDE, Number(0, 99)),
        read=_pools,
        write=left_to_settle,
    ),
    Fact("marker", "Initiative marker (Italy is positive)", Number(-15, 15)),
    Fact("herald", "Herald (before the herald phase, last round's)", HERALD),
    Fact("was_herald", "Was their team's latest herald", Flag(), each=True),
    Fact("blocks", "Blocks", ListOf(HEX, 20)),
    Fact("flags", "Flags", MapOf(OneOf(SIDES), _hex_or("off")), read=_flags, write=left_to_settle),
    Fact("edges", "Edges that the flags stand or last stood on", OneOf(("short", "long"))),
    Fact(
        "captor", "Side that took the flags", OneOf((None, *SIDES)), read=_captor, write=_set_captor
    ),
    Fact("loot", "Loot (semi-cooperative and individual modes)", Number(0, 999), each=True),
    Fact("tally", "Initiative tally (individual mode)", Number(-999, 999), each=True),
    *[_deck(deck) for deck in DECKS],
    *[_discards(deck) for deck in DECKS],
)


def _line_up(s: State) -> None:
    s.knights = {}
    for seat, player in enumerate(s.players):
        if len(player.runs) != s.line_up[seat]:
            raise GamekitError(f"{s.names[seat]} runs {count(s.line_up[seat], 'knight')} here.")
        for name in player.runs:
            hero = s.parts.heroes[name]
            if name in s.knights:
                raise GamekitError(f"{hero.name} cannot take part twice.")
            if s.teams and hero.side != player.side:
                raise GamekitError(f"{hero.name} does not ride for {s.sides[player.side]}.")
            s.enlist(seat, name)


def _waiting_place(s: State, camp: int, taken: list[str]) -> str:
    """The free hex nearest the middle row: in the camp, unless that is full."""
    field = s.parts.field
    free = [cell for cell in field.xy if cell not in taken]
    at_home = [cell for cell in free if cell in field.camps[camp]]
    _, last_row = field.size
    return min(at_home or free, key=lambda cell: abs(field.xy[cell][1] - last_row // 2))


def _arrange_knights(s: State, given: Mapping[str, Any]) -> None:
    hexes = dict(given.get("hexes", {}))
    for name, knight in s.knights.items():
        if name not in hexes:
            taken = [*hexes.values(), *s.blocks]
            hexes[name] = _waiting_place(s, camp_of(s, knight.seat), taken)
        knight.out = hexes[name] == "out"
        knight.cell = "" if knight.out else hexes[name]
        _equip(s, knight, given)
    for player in s.players:
        player.active = not all(s.knights[name].out for name in player.runs)


def _equip(s: State, knight: Knight, given: Mapping[str, Any]) -> None:
    def stated(fact: str, usual: Any) -> Any:
        return given.get(fact, {}).get(knight.id, usual)

    ahead = TOWARDS_THE_ENEMY[camp_of(s, knight.seat)]
    knight.facing = COMPASS.index(stated("facing", COMPASS[ahead]))
    for fact in ("wounds", *UPGRADES, "armour_tokens"):
        setattr(knight, fact, stated(fact, 0))
    knight.intent = stated("intent", "")
    knight.plan = stated("plan", "move") if knight.intent else ""
    knight.card = stated("played", "")
    knight.completed = bool(knight.card) and knight.id not in given.get("cut_short", ())
    knight.token = knight.id in given.get("tokens", ())


def _arrange_flags(s: State, given: Mapping[str, str]) -> None:
    """Unless stated, each flag stands in the middle of its edge."""
    off = s.captor is not None or "off" in given.values() or not s.teams
    for side, edge in enumerate(s.parts.field.edges[s.edges]):
        middle = edge[(len(edge) - 1 + side) // 2]
        cell = given.get(SIDES[side], "off" if off else middle)
        s.flags[side] = "" if cell == "off" else cell
    if off and s.teams and s.captor is None:
        s.captor = ITALY


def _cards_on_the_table(s: State, deck: str) -> list[str]:
    held = [card for player in s.players for card in player.hand]
    played = [knight.card for knight in s.knights.values() if knight.card not in ("", s.parts.base)]
    of_this_deck = [card for card in held + played if s.parts.deck_of(card) == deck]
    return s.decks[deck] + s.discards[deck] + of_this_deck


def _too_early(s: State, to_come: list[str]) -> Iterator[str]:
    """What cannot be so when these phases are still to come."""
    for knight in s.knights.values():
        if knight.intent and ("herald" in to_come or "move" not in to_come):
            yield f"{knight.name} has an intent marker, so start at declare or move."
        if (knight.card or knight.token) and (knight.intent or "declare" in to_come):
            yield (
                f"{knight.name} cannot have a played card or an action token before he has moved."
            )
    if s.round == 1 and s.marker and "fight" in to_come[1:]:
        yield "The initiative marker is on 0 until the first fight."


def _too_late(s: State) -> Iterator[str]:
    if len(sides_left(s)) < 2:
        yield "Two sides need a knight and a ducat each, or the duel is already over."
    for knight in s.knights.values():
        if not knight.out and not (knight.life and s.pools[knight.side]):
            yield f"{knight.name} has no health or no ducats left, so he must be out."


def settle(s: State, given: Mapping[str, Any]) -> None:
    """Unless stated, knights wait in their camps with no upgrades, and hands are empty."""
    _line_up(s)
    _arrange_knights(s, given)
    _arrange_flags(s, given.get("flags", {}))
    s.blocks.sort()
    s.pools = [given.get("pools", {}).get(side, s.full_pool) for side in s.sides]
    for deck in DECKS:
        s.decks[deck] += s.rest(s.parts.decks[deck], _cards_on_the_table(s, deck))
    phases = list(PHASES)
    to_come = phases[phases.index(given.get("at", "draw")) :]
    if s.herald is not None:
        appoint(s, s.herald)
    elif s.round > 1 or "herald" not in to_come:
        appoint(s, s.youngest)
    faults = [*_too_early(s, to_come), *_too_late(s)]
    if faults:
        raise GamekitError(f"That position is impossible. {' '.join(faults)}")
    s.agenda.clear()
    if "draw" in to_come:
        s.then(step(begin_round))
    else:
        s.then(*[PHASES[phase] for phase in to_come])


def problems(s: State) -> Iterator[str]:
    if s.round > s.rounds:
        yield f"This game has only {s.rounds} rounds."
    field = s.parts.field
    for deck in DECKS:
        cards = _cards_on_the_table(s, deck)
        if cards and Counter(cards) != Counter(s.parts.decks[deck]):
            yield f"The {deck} cards on the table are not those in the box."
    taken = s.blocks + [knight.cell for knight in s.on_the_field()]
    for cell, things in Counter(taken).items():
        if things > 1:
            yield f"Hex {cell} holds more than one knight or block."
    if len(s.blocks) > s.parts.blocks:
        yield f"The box holds only {count(s.parts.blocks, 'block')}."
    if abs(s.marker) > s.parts.track:
        yield f"The initiative track ends at {s.parts.track}."
    for knight in s.knights.values():
        if knight.intent and knight.intent not in field.around.get(knight.cell, ()):
            yield f"{knight.name}'s intent marker is not next to him."
        if knight.armour_tokens > knight.full_armour:
            yield f"{knight.name} has more armour tokens than armour."
    for who, player in zip(s.names, s.players, strict=True):
        if any(player.spare(colour) < 0 for colour in COLOURS):
            yield f"{who} has bid or paid cubes that they do not have."
        if player.hand and not player.active:
            yield f"{who} has no knight left, so holds no cards."
    if any(s.flags) and (s.captor is not None or not s.teams):
        yield "No flag stands on the field once one is taken, or in the individual mode."
    if not s.teams and (s.captor is not None or s.marker):
        yield "The individual mode has no flags and no initiative marker."
    near, far = field.edges[s.edges]
    if all(s.flags) and not (set(s.flags) & set(near) and set(s.flags) & set(far)):
        yield f"The flags belong on opposite {s.edges} edges."
