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
    left_to_settle,
    points_fact,
)

from .parts import (
    BOARDS,
    BONUSES,
    DISPLAY,
    HEXAGON,
    KIND_OF,
    KINDS,
    ROUNDS,
    STACK,
    START_CASTLE,
    TILES,
    name,
)
from .region import SPACES, layouts, ways_to_lay
from .setup import HAND
from .state import State

CARDS = ListOf(OneOf(KINDS))
YIELDS = ListOf(OneOf(lambda s: {card: str(gain) for card, gain in s.parts.yields.items()}))
LAID = OneOf([*ways_to_lay(BOARDS, ()), *ways_to_lay(BOARDS, ("",))])


def _one_of(*tiles: str) -> OneOf:
    return OneOf({tile: name(tile) if tile else "gap" for tile in tiles})


def _lay(s: State, seat: int, layout: list[str]) -> None:
    player = s.players[seat]
    player.layout, player.boards = tuple(layout), tuple(sorted(board[:2] for board in layout))
    letters = [board[0] for board in player.boards]
    if letters != list("ABC") or player.layout not in layouts(player.boards, 3):
        raise GamekitError("A region is an A, a B and a C board; the last two are high or low.")
    player.tiles = {s.region(seat).of_kind["castle"][0]: START_CASTLE}


def _build(s: State, seat: int, tiles: dict[int, str]) -> None:
    player = s.players[seat]
    player.tiles = tiles if START_CASTLE in tiles.values() else player.tiles | tiles


FACTS = (
    Fact("round", "Round", Number(1, ROUNDS)),
    Fact("ending", "Is the round ending?", OneOf(("no", "this-lap", "last-lap"))),
    Fact("first", "Start player", SEAT, default=0),
    Fact("mover", "Whose turn it is", SEAT, default=0),
    Fact("region", "Region boards, from the left", ListOf(LAID, 3), each=True,
         default="A1 B3-turned-low C4-high", read=lambda s, at: s.players[at].layout, write=_lay),
    Fact("tiles", "Tiles in the region, by space", each=True, write=_build,
         kind=MapOf(OneOf(SPACES), _one_of(*TILES, HEXAGON, START_CASTLE))),
    Fact("storage", "Storage", ListOf(_one_of(*TILES, HEXAGON), 6), each=True),
    Fact("hand", "Hand", CARDS, each=True, default=[]),
    Fact("bonus", "Bonus tiles", ListOf(OneOf(tuple(BONUSES)), 25), each=True, default=[]),
    Fact("workers", "Workers", Number(), each=True),
    Fact("marble", "Marble", Number(), each=True),
    points_fact("green", "Green points", "green"),
    points_fact("red", "Red points", "red"),
    Fact("colours_taken", "Times each colour bonus was taken", MapOf(OneOf(KINDS), Number(0, 2))),
    Fact("display", "Display", ListOf(_one_of(*TILES, ""), DISPLAY), default=[]),
    Fact("stacks", "Next tiles of the stacks", ListOf(_one_of(*TILES), ROUNDS * STACK), each=True,
         default=[], pile=True),
    Fact("tiles_left", "Tiles left in all three stacks", Number(0, ROUNDS * STACK), each=True,
         read=lambda s, at: len(s.players[at].stacks), write=left_to_settle),
    Fact("reserve", "Next tiles of the reserve", ListOf(_one_of(*TILES)), default=[], pile=True),
    Fact("reserve_left", "Tiles left in the reserve", Number(0, 160),
         read=lambda s, _: len(s.reserve), write=left_to_settle),
    Fact("deck", "Next region cards", CARDS, default=[], pile=True),
    Fact("discards", "Discarded region cards", CARDS),
    Fact("yields", "Next yield cards", YIELDS, default=[], pile=True),
    Fact("yield_discards", "Discarded yield cards", YIELDS),
)  # fmt: skip


def _tile_box(s: State) -> tuple[str, ...]:
    return s.parts.neutral_tiles + s.parts.stack_tiles * len(s.players)


def _tiles_in_play(s: State) -> list[str]:
    owned = [tile for p in s.players for tile in (*p.tiles.values(), *p.storage, *p.stacks)]
    return [tile for tile in (*owned, *s.display, *s.reserve) if tile in TILES]


def _top_up(pile: list[str], size: int, spare: list[str], likely: tuple[str, ...]) -> None:
    """Fill a pile from the spare tiles, first with those of the set that it is dealt from."""
    wanted = Counter(likely) - Counter(pile)
    for choosy in (True, False):
        for tile in spare.copy():
            if len(pile) < size and (wanted[tile] > 0 or not choosy):
                wanted[tile] -= 1
                spare.remove(tile)
                pile.append(tile)


def _usual_stacks(s: State, seat: int) -> int:
    """One tile fewer for each that the player has taken, as far as the round allows."""
    player, later = s.players[seat], STACK * (ROUNDS - s.round)
    taken = sum(tile in TILES for tile in (*player.tiles.values(), *player.storage))
    return max(len(player.stacks), later + 1, min(later + STACK, ROUNDS * STACK - taken))


def settle(s: State, given: Mapping[str, Any]) -> None:
    """Deal whatever the facts left open from what remains in the box."""
    s.colours_taken = dict.fromkeys(KINDS, 0) | s.colours_taken
    s.deck += s.rest(s.parts.cards, s.deck, s.discards, *(player.hand for player in s.players))
    s.yields += s.rest(s.parts.yield_cards, s.yields, s.yield_discards)
    sizes = [given.get("tiles_left", {}).get(seat, _usual_stacks(s, seat)) for seat in s.seats]
    for player, size in zip(s.players, sizes, strict=True):
        del player.stacks[size:]
    del s.reserve[given.get("reserve_left", len(s.reserve)) :]
    s.removed = s.rest(_tile_box(s), _tiles_in_play(s))
    for seat, (player, size) in enumerate(zip(s.players, sizes, strict=True)):
        if seat not in given.get("hand", ()):
            player.hand, s.deck = s.deck[-HAND:], s.deck[:-HAND]
        _top_up(player.stacks, size, s.removed, s.parts.stack_tiles)
        if len(player.stacks) < size:
            raise GamekitError(f"Too few tiles remain to put {size} in {s.names[seat]}'s stacks.")
        starts = [
            n for n in s.region(seat).of_kind["castle"] if player.tiles.get(n) == START_CASTLE
        ]
        player.castle = s.region(seat).of_kind["castle"].index(starts[0]) + 1 if starts else 0
    _top_up(s.display, DISPLAY, s.removed, s.parts.neutral_tiles)
    s.display += [""] * (DISPLAY - len(s.display))
    size = given.get("reserve_left", len(s.parts.neutral_tiles) - DISPLAY)
    _top_up(s.reserve, size, s.removed, s.parts.neutral_tiles)
    s.removed.sort()


def problems(s: State) -> Iterator[str]:
    hands = [card for player in s.players for card in player.hand]
    for what, box, table in (
        ("region cards", s.parts.cards, s.deck + s.discards + hands),
        ("yield cards", s.parts.yield_cards, s.yields + s.yield_discards),
        ("tiles", _tile_box(s), _tiles_in_play(s) + s.removed),
    ):
        if s.display != [""] * DISPLAY and Counter(box) != Counter(table):
            yield f"The {what} on the table are not those in the box."
    for bonus in BONUSES:
        if s.bonus_left(bonus) < 0:
            yield f"The box holds only five {bonus} tiles."
    if s.ending == "last-lap" and s.round < ROUNDS:
        yield "Only round 3 has a last lap."
    for seat, player in enumerate(s.players if s.revealed else []):
        who, region = s.names[seat], s.region(seat)
        if len(player.storage) > player.capacity:
            yield f"{who} stores {len(player.storage)} items, with room for {player.capacity}."
        if list(player.tiles.values()).count(START_CASTLE) != 1:
            yield f"{who} needs exactly one start castle."
        if s.ending == "no" and len(player.stacks) <= STACK * (ROUNDS - s.round):
            yield f"{who}'s stack {s.round} is empty, so the round must be ending."
        if len(player.stacks) <= STACK * (ROUNDS - s.round - 1):
            yield f"{who}'s stack {s.round + 1} cannot be empty in round {s.round}."
        for space, tile in player.tiles.items():
            if tile != HEXAGON and KIND_OF[tile] != region.kind[space]:
                yield f"{who}'s space {space} is a {region.kind[space]} space, not {name(tile)}."
        joined = [space for space, tile in player.tiles.items() if tile == START_CASTLE]
        for space in joined:
            joined += [n for n in region.touching[space] if n in player.tiles and n not in joined]
        if loose := [space for space in player.tiles if joined and space not in joined]:
            yield f"{who}'s tile on space {loose[0]} is not joined to the start castle."
