"""The easy bot's rules of thumb."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gamekit.core import Decision, Dice

from ..rules.effects import ChooseBonus, new_crops
from ..rules.parts import HEXAGON, KIND_OF, KINDS
from ..rules.paying import COST, Pay
from ..rules.placing import ChooseSpace, FreeTile, zone_points
from ..rules.state import State
from ..rules.turn import ChooseAction, MakeRoom, Move, SpendMarble

EFFECT = {
    "castle": 4,
    "city": 4,
    "inn": 2.5,
    "farm": 0,
    "quarry": 3,
    "village": 2,
    "monastery": 2.5,
    "wagon": 1.5,
}
BONUS = {"cards": 3, "storage": 2.5, "marble": 2, "worker": 2, "yield": 1}


def _space_value(s: State, seat: int, tile: str, space: int) -> float:
    region = s.region(seat)
    tiles = s.players[seat].tiles
    zone = region.zone[space]
    kind = region.kind[space]
    empty = sum(member not in tiles for member in zone)
    green: float = zone_points(s, len(zone)) / empty**1.3 + len(new_crops(s, seat, space, tile))
    return green * 1.5 + EFFECT[kind]


def _tile_value(s: State, seat: int, tile: str) -> float:
    """What the tile would bring on its best space; 0 if it fits nowhere."""
    kinds = KINDS if tile == HEXAGON else (KIND_OF[tile],)
    spaces = [space for kind in kinds for space in s.open_spaces(seat, kind)]
    return max((_space_value(s, seat, tile, space) for space in spaces), default=0)


def _action_value(s: State, seat: int, move: Move) -> float:
    player = s.players[seat]
    match move.verb:
        case "place":
            return 20 + _tile_value(s, seat, move.item)
        case "take":
            tile = s.on_display(move.slot)
            value = _tile_value(s, seat, tile)
            if value:
                value += 2 * min(COST, player.units(KIND_OF[tile]))
            if player.has_room:
                return 1 + value
            stuck = not all(_tile_value(s, seat, item) for item in player.storage)
            return 1 + value if stuck else 0.1 * value - 5
    # Only taking tiles ends the game, so stop drawing once cards are plentiful or gone.
    return -9 if len(player.hand) > 14 or not (s.deck or s.discards) else 0.5


def _payment_value(s: State, asked: Pay, unit: str) -> float:
    player = s.players[asked.seat]
    if unit == asked.kind(s):
        return 3
    if unit == "worker":
        return 1
    is_needed_next = any(KIND_OF[item] == unit for item in player.storage)
    return 0 if is_needed_next else 2


def easy(s: State, asked: Decision[State, Any], choices: Sequence[Any], dice: Dice) -> Any:
    """Place what it can, take what it can soon place, and otherwise draw."""
    seat = asked.seat

    def value(choice: Any) -> float:
        match asked:
            case ChooseAction():
                return _action_value(s, seat, choice)
            case ChooseSpace():
                return _space_value(s, seat, asked.tile, choice)
            case FreeTile():
                return _tile_value(s, seat, s.on_display(choice)) if choice else 0
            case Pay():
                return _payment_value(s, asked, choice)
            case MakeRoom():
                return -_tile_value(s, seat, choice)
            case ChooseBonus():
                return BONUS[choice] - s.players[seat].bonus.count(choice)
            case SpendMarble():
                return float(choice == "marble")
        return 0

    return dice.best(choices, value, noise=0.2)
