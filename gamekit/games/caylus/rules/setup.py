"""Setting up, from an empty table to the first turn."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Line, series, step

from .parts import NEUTRAL_SPACES, START, WORKERS
from .short import HEAD_START, SHORT_START
from .state import State, key
from .turn import begin_turn

CUBES_AT_START = {"food": 2, "wood": 1}
DENIERS_AT_START = (5, 6, 6, 7, 7)  # by place in the turn order
DENIERS_FOR_TWO = (5, 5)


def starting_money(players: int) -> tuple[int, ...]:
    if players == 2:
        return DENIERS_FOR_TWO
    return DENIERS_AT_START[:players]


def setup(s: State) -> None:
    lay_neutral_tiles(s)
    s.then(
        step(announce_variants),
        step(place_officials),
        step(draw_order),
        step(hand_out_money),
        step(hand_out_pieces),
        step(begin_turn),
    )


def lay_neutral_tiles(s: State) -> None:
    neutral = s.shuffled(tile.id for tile in s.tiles.values() if tile.kind == "neutral")
    for space, tile in zip(NEUTRAL_SPACES, neutral, strict=True):
        s.road[space] = tile
    text = "Shuffle the six pink tiles onto spaces 1 to 6. The other tiles form an open stock."
    s.say("setup.road", text, marks=tuple(key(space) for space in NEUTRAL_SPACES))
    if s.options["short"]:
        text = "In the short game, the mason, the lawyer and an architect begin on the road."
        s.say("setup.road", text)


def variants(s: State) -> Iterator[Line]:
    if s.options["simple_favours"]:
        yield Line("variant.simple-favours", "Ignore the favour table: every favour is 3 points.")
    if s.options["jeweller"]:
        yield Line("variant.jeweller", "Add the jeweller to the stone tiles.")
    if s.options["first_edition"]:
        changed = series(tile.name for tile in s.tiles.values() if tile.variant == "first-edition")
        yield Line("variant.first-edition", f"Use the first edition's values for the {changed}.")


def announce_variants(s: State) -> None:
    for variant in variants(s):
        s.say(variant.rule, "{change}", change=variant.text)


def place_officials(s: State) -> None:
    start = SHORT_START if s.options["short"] else START
    s.bailiff = start
    s.provost = start
    text = "The bailiff and the provost both start on space {space}."
    s.say("setup.road", text, space=start, marks=(key(start),))


def draw_order(s: State) -> None:
    s.order = s.shuffled(s.seats)
    s.mover = s.order[0]
    s.say("setup.order", "The turn order is drawn at random: {order:who}.", order=tuple(s.order))


def hand_out_money(s: State) -> None:
    money = starting_money(len(s.players))
    for seat, deniers in zip(s.order, money, strict=True):
        s.players[seat].goods["deniers"] = deniers
    text = "In turn order, the players take {deniers} deniers."
    s.say("setup.money", text, deniers=money, marks=tuple(f"deniers:{seat}" for seat in s.seats))


def hand_out_pieces(s: State) -> None:
    marks = []
    for seat, player in enumerate(s.players):
        player.goods.update(CUBES_AT_START)
        player.workers = WORKERS
        marks += [f"food:{seat}", f"wood:{seat}", f"workers:{seat}"]
    text = "Everyone takes 2 food, 1 wood and {workers} workers."
    s.say("setup.pieces", text, workers=WORKERS, marks=tuple(marks))
    if s.options["short"]:
        hand_out_head_start(s)


def hand_out_head_start(s: State) -> None:
    marks = []
    for seat, player in enumerate(s.players):
        player.goods.update(HEAD_START)
        marks += [f"{cube}:{seat}" for cube in HEAD_START]
    text = "In the short game, everyone also takes 3 stone, 2 cloth and 2 gold."
    s.say("setup.pieces", text, marks=tuple(marks))
