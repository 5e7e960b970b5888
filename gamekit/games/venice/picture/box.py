"""What is in the box. The counts are those that reviews list."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Content
from gamekit.scene import Picture, Rect, kit, palette, sprite

from ..rules.parts import ASSISTANTS, BRIDGES
from ..rules.state import State
from . import art

RED = art.COLOURS[0]


def card_with(sign: str) -> Picture:
    return Rect(-24, -33, 48, 66, palette.CREAM, palette.OUTLINE, 1.2), *art.sign(sign, 38)


def _board(drawing: str) -> Picture:
    return Rect(-42, -30, 84, 60, art.SHALLOWS, palette.OUTLINE, 1.2), sprite(drawing, 0, 0, 56)


def _of_a_player() -> Iterator[Content]:
    group = "In each colour"
    yield Content(group, "Gondolas", 2, (sprite("venice-gondola", 0, 0, 90, RED),))
    text = "He marks the gondola that you sail."
    yield Content(group, "Gondolier", 1, art.sign("gondolier", 60), text)
    yield Content(group, "Assistants", ASSISTANTS, art.assistant(0, 0, 0, 48))
    yield Content(group, "Bridges", BRIDGES, (sprite("venice-bridge", 0, 0, 60, RED),))
    tracks = (*art.sign("scroll", 26, -17), *art.sign("intrigue", 26, 17))
    board = (Rect(-38, -22, 76, 44, palette.CREAM, RED, 2), *tracks)
    yield Content(group, "Player board", 1, board, "It has your scrolls and intrigue.")


def _shared() -> Iterator[Content]:
    group = "For everyone"
    yield Content(group, "Board", 1, _board("venice-square"), "The canals and the tracks.")
    tile = (sprite("venice-mint", 0, 0, 70),)
    yield Content(group, "Building tiles", 12, tile, "Each has four spaces for assistants.")
    yield Content(group, "Mission cards", 26, card_with("mission"), "Cubes to bring to a building.")
    yield Content(group, "Influence cards", 22, card_with("patron"))
    yield Content(group, "Favour cards", 5, card_with("favour"))
    cubes = kit.row([art.sign(cube, 28) for cube in ("silver", "cloth", "ceramic")], 0, 0)
    yield Content(group, "Cubes", 66, cubes, "Silver, cloth and ceramic.")
    yield Content(group, "Coins", None, art.sign("coin", 44))
    yield Content(group, "End marker", 1, art.sign("flag", 44), "It goes on the council track.")
    text = "It marks your free canal."
    yield Content(group, "First-movement token", 1, art.sign("anchor", 44), text)


def _for_few_players(s: State) -> Iterator[Content]:
    group = "For one or two players"
    unused = "They stay in the box."
    if s.solo:
        yield Content(group, "Doge cards", 27, card_with("doge"), "Your rival's turns.")
    else:
        yield Content(group, "Solo cards", 27, card_with("doge"), unused)
    if s.smuggled:
        yield Content(group, "Smuggler cards", 24, card_with("smuggler"), "Two decks of 12.")
        yield Content(group, "Smuggler tokens", 4, art.sign("smuggler", 44))
    else:
        yield Content(group, "More cards", 24, card_with("smuggler"), f"Two decks of 12. {unused}")
        yield Content(group, "More tokens", 4, art.sign("smuggler", 44), unused)


def contents(s: State) -> Iterator[Content]:
    yield from _of_a_player()
    yield from _shared()
    text = "Our rules do not use it: see your rulebook."
    yield Content("For everyone", "Spy token", 1, art.sign("intrigue", 44), text)
    if s.workshop:
        group = "Da Vinci's Workshop"
        text = "It replaces the usual board."
        yield Content(group, "Expansion board", 1, _board("venice-workshop"), text)
        yield Content(group, "Admiral", 1, art.sign("admiral", 60))
        yield Content(group, "Da Vinci", 1, art.sign("da-vinci", 52))
        text = "You use 2 for each player."
        yield Content(group, "Contraptions", None, art.sign("contraption", 48), text)
    yield from _for_few_players(s)
