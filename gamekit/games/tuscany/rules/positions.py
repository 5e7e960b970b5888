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
from .region import SPACES, board_of, layouts, ways_to_lay
from .state import State

CARDS = ListOf(OneOf(KINDS))
YIELDS = ListOf(OneOf(lambda s: {card: str(gain) for card, gain in s.parts.yields.items()}))
LAID = OneOf([*ways_to_lay(BOARDS, ()), *ways_to_lay(BOARDS, ("",))])


def _one_of(*tiles: str) -> OneOf:
    return OneOf({tile: name(tile) if tile else "gap" for tile in tiles})


def _lay(s: State, seat: int, layout: list[str]) -> None:
    player = s.players[seat]
    player.layout = tuple(layout)
    player.boards = tuple(sorted(board_of(laid) for laid in layout))
    letters = [board[0] for board in player.boards]
    if letters != ["A", "B", "C"] or player.layout not in layouts(player.boards, 3):
        raise GamekitError("A region is an A, a B and a C board; the last two are high or low.")
    player.tiles = {s.region(seat).castle_space(1): START_CASTLE}


def _build(s: State, seat: int, tiles: dict[int, str]) -> None:
    player = s.players[seat]
    player.tiles = tiles if START_CASTLE in tiles.values() else player.tiles | tiles


FACTS = (
    Fact("round", "Round", Number(1, ROUNDS)),
    Fact("ending", "Is the round ending?", OneOf(("no", "this-lap", "last-lap"))),
    Fact("first", "Start player", SEAT, default=0),
    Fact("mover", "Whose turn it is", SEAT, default=0),
    Fact("region", "Region boards, from the left", ListOf(LAID, 3), each=True,
         default="A1 B3-turned-low C4-high", read=lambda s, seat: s.players[seat].layout,
         write=_lay),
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
         read=lambda s, seat: len(s.players[seat].stacks), write=left_to_settle),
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
    owned: list[str] = []
    for player in s.players:
        owned += [*player.tiles.values(), *player.storage, *player.stacks]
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


def _in_later_stacks(s: State) -> int:
    """The tiles that a player has for the rounds after this one."""
    return s.stack_size * (ROUNDS - s.round)


def _usual_stacks(s: State, seat: int) -> int:
    """One tile fewer for each that the player has taken, as far as the round allows."""
    player = s.players[seat]
    taken = [tile for tile in (*player.tiles.values(), *player.storage) if tile in TILES]
    fewest = _in_later_stacks(s) + 1
    most = _in_later_stacks(s) + s.stack_size
    usual = min(most, ROUNDS * s.stack_size - len(taken))
    return max(usual, fewest, len(player.stacks))


def settle(s: State, given: Mapping[str, Any]) -> None:
    """Deal whatever the facts left open from what remains in the box."""
    s.colours_taken = dict.fromkeys(KINDS, 0) | s.colours_taken
    _deal_cards(s, given)
    _deal_tiles(s, given)
    for seat, player in enumerate(s.players):
        region = s.region(seat)
        starts = [
            space for space in region.of_kind["castle"] if player.tiles.get(space) == START_CASTLE
        ]
        player.castle = region.castle_on(starts[0]) if starts else 0


def _deal_cards(s: State, given: Mapping[str, Any]) -> None:
    s.deck += s.rest(s.parts.cards, s.deck, s.discards, *[player.hand for player in s.players])
    s.yields += s.rest(s.parts.yield_cards, s.yields, s.yield_discards)
    cards = s.options["start_cards"]
    for seat, player in enumerate(s.players):
        if seat not in given.get("hand", ()):
            player.hand = s.deck[-cards:]
            del s.deck[-cards:]


def _deal_tiles(s: State, given: Mapping[str, Any]) -> None:
    sizes = [given.get("tiles_left", {}).get(seat, _usual_stacks(s, seat)) for seat in s.seats]
    for seat, player in enumerate(s.players):
        del player.stacks[sizes[seat] :]
    if "reserve_left" in given:
        del s.reserve[given["reserve_left"] :]
    spare = s.rest(_tile_box(s), _tiles_in_play(s))
    for seat, player in enumerate(s.players):
        size = sizes[seat]
        _top_up(player.stacks, size, spare, s.parts.stack_tiles)
        if len(player.stacks) < size:
            raise GamekitError(f"Too few tiles remain to put {size} in {s.names[seat]}'s stacks.")
    _top_up(s.display, DISPLAY, spare, s.parts.neutral_tiles)
    s.display += [""] * (DISPLAY - len(s.display))
    in_reserve = given.get("reserve_left", len(s.parts.neutral_tiles) - DISPLAY)
    _top_up(s.reserve, in_reserve, spare, s.parts.neutral_tiles)
    s.removed = sorted(spare)


def problems(s: State) -> Iterator[str]:
    if any(s.display):  # otherwise the table is still being set
        yield from _box_problems(s)
    for bonus in BONUSES:
        if s.bonus_left(bonus) < 0:
            yield f"The box holds only five {bonus} tiles."
    if s.ending == "last-lap" and s.round < ROUNDS:
        yield "Only round 3 has a last lap."
    if s.revealed:
        for seat in s.seats:
            yield from _player_problems(s, seat)
            yield from _region_problems(s, seat)


def _box_problems(s: State) -> Iterator[str]:
    hands = [card for player in s.players for card in player.hand]
    for what, box, table in (
        ("region cards", s.parts.cards, s.deck + s.discards + hands),
        ("yield cards", s.parts.yield_cards, s.yields + s.yield_discards),
        ("tiles", _tile_box(s), _tiles_in_play(s) + s.removed),
    ):
        if Counter(box) != Counter(table):
            yield f"The {what} on the table are not those in the box."


def _player_problems(s: State, seat: int) -> Iterator[str]:
    who = s.names[seat]
    player = s.players[seat]
    if len(player.storage) > player.capacity:
        yield f"{who} stores {len(player.storage)} items, with room for {player.capacity}."
    if list(player.tiles.values()).count(START_CASTLE) != 1:
        yield f"{who} needs exactly one start castle."
    if len(player.stacks) > ROUNDS * s.stack_size:
        yield f"{who}'s stacks hold at most {ROUNDS * s.stack_size} tiles."
    if s.ending == "no" and len(player.stacks) <= _in_later_stacks(s):
        yield f"{who}'s stack {s.round} is empty, so the round must be ending."
    if len(player.stacks) <= _in_later_stacks(s) - s.stack_size:
        yield f"{who}'s stack {s.round + 1} cannot be empty in round {s.round}."


def _region_problems(s: State, seat: int) -> Iterator[str]:
    who = s.names[seat]
    region = s.region(seat)
    tiles = s.players[seat].tiles
    for space, tile in tiles.items():
        if tile != HEXAGON and KIND_OF[tile] != region.kind[space]:
            yield f"{who}'s space {space} is a {region.kind[space]} space, not {name(tile)}."
    joined = [space for space, tile in tiles.items() if tile == START_CASTLE]
    for space in joined:  # which grows as it is read
        joined += [near for near in region.touching[space] if near in tiles and near not in joined]
    loose = [space for space in tiles if space not in joined]
    if joined and loose:
        yield f"{who}'s tile on space {loose[0]} is not joined to the start castle."
