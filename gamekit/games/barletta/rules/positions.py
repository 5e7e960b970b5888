"""The facts that make a position, and what every position must respect."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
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
from .field import COMPASS
from .fight import PickAttacker
from .herald import appoint
from .moving import Call
from .parts import COLOURS, DECKS, ROUNDS, SIDES, UPGRADES
from .rounds import PHASES, begin_round
from .setup import camp_of
from .state import PLANS, Knight, State

PHASE_OF: dict[type, str] = {Point: "declare", Call: "move", PickAttacker: "fight"}
KNIGHT = OneOf(lambda s: {k: s.parts.heroes[k].name for p in s.players for k in p.runs})
SIDE = OneOf(lambda s: s.sides)
HEX = OneOf(lambda s: tuple(s.parts.field.xy))
STYLE = OneOf(lambda s: {card: style.name for card, style in s.parts.styles.items()})


def _cards(*decks: str) -> ListOf:
    return ListOf(OneOf(lambda s: {c: s.parts.title(c) for d in decks for c in s.parts.decks[d]}))


def _hex_or(word: str) -> OneOf:
    return OneOf(lambda s: (*s.parts.field.xy, word))


def _by_knight(
    name: str, label: str, kind: Kind, read: Callable[[Knight], Any] | None = None
) -> Fact:
    """A fact with an entry for each knight. Those that are 0 or empty are left out."""

    def entries(s: State, _: int) -> dict[str, Any]:
        values = {k.id: read(k) if read else getattr(k, name) for k in s.knights.values()}
        return {knight: value for knight, value in values.items() if value}

    return Fact(name, label, MapOf(KNIGHT, kind), read=entries, write=left_to_settle)


def _knights_with(name: str, label: str, test: Callable[[Knight], bool]) -> Fact:
    def read(s: State, _: int) -> list[str]:
        return [knight.id for knight in s.knights.values() if test(knight)]

    return Fact(name, label, ListOf(KNIGHT, 6), read=read, write=left_to_settle)


def _pile(name: str, label: str, piles: str, deck: str) -> Fact:
    return Fact(
        name,
        label,
        _cards(deck),
        default=[],
        pile=piles == "decks",
        read=lambda s, _: getattr(s, piles)[deck],
        write=lambda s, _, cards: getattr(s, piles).__setitem__(deck, cards),
    )


def _flags(s: State, _: int) -> dict[str, str]:
    return {side: cell or "off" for side, cell in zip(SIDES, s.flags, strict=True)}


FACTS = (
    Fact("round", "Round", Number(1, ROUNDS)),
    Fact("at", "Phase to start from", OneOf(tuple(PHASES)),
         read=lambda s, _: PHASE_OF.get(type(s.asked), "draw"), write=left_to_settle),
    Fact("runs", "Knights that the player runs", each=True,
         kind=ListOf(OneOf(lambda s: {k: hero.name for k, hero in s.parts.heroes.items()}), 2),
         write=lambda s, seat, names: setattr(s.players[seat], "runs", tuple(names))),
    _by_knight("hexes", "Where each knight stands", _hex_or("out"), lambda k: k.cell or "out"),
    _by_knight("facing", "Which way each faces", OneOf(COMPASS), lambda k: COMPASS[k.facing]),
    _by_knight("wounds", "Wounds", Number(0, 30)),
    *(_by_knight(deck, f"{deck.capitalize()} upgrades", Number(0, 18)) for deck in UPGRADES),
    _by_knight("armour_tokens", "Armour tokens", Number(0, 19)),
    _by_knight("intent", "Intent markers of the knights still to move", HEX),
    _by_knight("plan", "Secret tokens (move, unless stated)", OneOf(PLANS)),
    _by_knight("played", "Style cards played this round", STYLE, lambda k: k.card),
    _knights_with("cut_short", "Knights whose card gives no bonus",
                  lambda k: bool(k.card) and not k.completed),
    _knights_with("tokens", "Knights with an action token", lambda k: k.token),
    Fact("hand", "Hand, besides base cards", _cards(*DECKS), each=True, default=[]),
    Fact("cubes", "Cubes", MapOf(OneOf(COLOURS), Number(0, 999)), each=True,
         write=lambda s, seat, cubes: s.players[seat].cubes.update(cubes)),
    Fact("pools", "Ducats in each pool", MapOf(SIDE, Number(0, 99)), write=left_to_settle,
         read=lambda s, _: dict(zip(s.sides, s.pools, strict=True))),
    Fact("marker", "Initiative marker (Italy is positive)", Number(-15, 15)),
    Fact("herald", "Herald (before the herald phase, last round's)",
         OneOf(lambda s: {None: "nobody yet", **dict(enumerate(s.names))})),
    Fact("was_herald", "Was their team's latest herald", Flag(), each=True),
    Fact("blocks", "Blocks", ListOf(HEX, 20)),
    Fact("flags", "Flags", MapOf(OneOf(SIDES), _hex_or("off")), read=_flags, write=left_to_settle),
    Fact("edges", "Edges that the flags stand or last stood on", OneOf(("short", "long"))),
    Fact("captor", "Side that took the flags", OneOf((None, *SIDES)),
         read=lambda s, _: None if s.captor is None else SIDES[s.captor],
         write=lambda s, _, side: setattr(s, "captor", SIDES.index(side) if side else None)),
    Fact("loot", "Loot (semi-cooperative and individual modes)", Number(0, 999), each=True),
    Fact("tally", "Initiative tally (individual mode)", Number(-999, 999), each=True),
    *(_pile(f"{deck}_deck", f"Next {deck} cards", "decks", deck) for deck in DECKS),
    *(_pile(f"{deck}_discards", f"Discarded {deck} cards", "discards", deck) for deck in DECKS),
)  # fmt: skip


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


def _arrange_knights(s: State, given: Mapping[str, Any]) -> None:
    field, hexes = s.parts.field, dict(given.get("hexes", {}))
    for name, k in s.knights.items():
        camp, taken = camp_of(s, k.seat), (*hexes.values(), *s.blocks)
        free = [cell for cell in (*field.camps[camp], *field.xy) if cell not in taken]
        home = [cell for cell in free if cell in field.camps[camp]] or free
        middle = min(home, key=lambda cell: abs(field.xy[cell][1] - field.size[1] // 2))
        k.out = hexes.setdefault(name, middle) == "out"
        k.cell = "" if k.out else hexes[name]
        k.facing = COMPASS.index(given.get("facing", {}).get(name, COMPASS[3 * camp]))
        for fact in ("wounds", *UPGRADES, "armour_tokens", "intent", "plan"):
            setattr(k, fact, given.get(fact, {}).get(name, getattr(k, fact)))
        k.plan = (k.plan or "move") if k.intent else ""
        k.card = given.get("played", {}).get(name, "")
        k.completed = bool(k.card) and name not in given.get("cut_short", ())
        k.token = name in given.get("tokens", ())
    for player in s.players:
        player.active = not all(s.knights[name].out for name in player.runs)


def _arrange_flags(s: State, given: Mapping[str, str]) -> None:
    off = s.captor is not None or "off" in given.values() or not s.teams
    for side, edge in enumerate(s.parts.field.edges[s.edges]):
        cell = given.get(SIDES[side], "off" if off else edge[(len(edge) - 1 + side) // 2])
        s.flags[side] = "" if cell == "off" else cell
    if off and s.teams and s.captor is None:
        s.captor = 0


def _cards_out(s: State, deck: str) -> list[str]:
    held = [card for player in s.players for card in player.hand]
    held += [k.card for k in s.knights.values() if k.card and k.card != s.parts.base]
    return s.decks[deck] + s.discards[deck] + [c for c in held if s.parts.deck_of(c) == deck]


def _too_early(s: State, phases: list[str]) -> Iterator[str]:
    """What cannot be so when these phases are still to come."""
    for k in s.knights.values():
        if k.intent and ("herald" in phases or "move" not in phases):
            yield f"{k.name} has an intent marker, so start at declare or move."
        if (k.card or k.token) and (k.intent or "declare" in phases):
            yield f"{k.name} cannot have a played card or an action token before he has moved."
    if s.round == 1 and s.marker and "fight" in phases[1:]:
        yield "The initiative marker is on 0 until the first fight."


def settle(s: State, given: Mapping[str, Any]) -> None:
    """Unless stated, knights wait in their camps with no upgrades, and hands are empty."""
    _line_up(s)
    _arrange_knights(s, given)
    _arrange_flags(s, given.get("flags", {}))
    s.blocks.sort()
    s.pools = [given.get("pools", {}).get(side, s.full_pool) for side in s.sides]
    for deck in DECKS:
        s.decks[deck] += s.rest(s.parts.decks[deck], _cards_out(s, deck))
    phases = list(PHASES)[list(PHASES).index(given.get("at", "draw")) :]
    if s.herald is not None or s.round > 1 or "herald" not in phases:
        appoint(s, s.youngest if s.herald is None else s.herald)
    faults = list(_too_early(s, phases))
    alive = [side for side, pool in enumerate(s.pools) if pool and s.standing(side)]
    if len(alive) < 2:
        faults.append("Two sides need a knight and a ducat each, or the duel is already over.")
    for k in s.knights.values():
        if not k.out and not (k.life and s.pools[k.side]):
            faults.append(f"{k.name} has no health or no ducats left, so he must be out.")
    if faults:
        raise GamekitError(f"That position is impossible. {' '.join(faults)}")
    s.agenda = [step(begin_round)] if "draw" in phases else [PHASES[p] for p in reversed(phases)]


def problems(s: State) -> Iterator[str]:
    field = s.parts.field
    for deck in DECKS:
        cards = _cards_out(s, deck)
        if cards and Counter(cards) != Counter(s.parts.decks[deck]):
            yield f"The {deck} cards on the table are not those in the box."
    for cell, things in Counter([*s.blocks, *(k.cell for k in s.knights.values())]).items():
        if cell and things > 1:
            yield f"Hex {cell} holds more than one knight or block."
    if len(s.blocks) > s.parts.blocks:
        yield f"The box holds only {count(s.parts.blocks, 'block')}."
    if abs(s.marker) > s.parts.track:
        yield f"The initiative track ends at {s.parts.track}."
    for k in s.knights.values():
        if k.intent and k.intent not in field.around.get(k.cell, ()):
            yield f"{k.name}'s intent marker is not next to him."
        if k.armour_tokens > k.armour + (k.power == "sturdy"):
            yield f"{k.name} has more armour tokens than armour."
    for who, player in zip(s.names, s.players, strict=True):
        if min(map(player.spare, COLOURS)) < 0:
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
