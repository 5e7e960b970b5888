"""The end of a knight's move: a turn, a bonus step, a block, and perhaps the enemy's flag."""

from __future__ import annotations

from typing import NamedTuple

from gamekit.core import Decision, Refusal, refuse, step

from .cards import Pay, cannot_pay, card_key, discard
from .ending import check_losses, lose_ducats
from .field import TURNS, WALL, WINDS, hex_key, turned
from .parts import enemy_of
from .paths import first_step_in_words
from .state import Knight, State
from .tactics import tactics_held

STEP_COST = 2  # elements
BLOCK_COST = 1


class Extra(NamedTuple):
    verb: str
    detail: str = ""  # the way to turn, or the card that pays for the step


EXTRAS = [
    Extra("turn", "left"),
    Extra("turn", "right"),
    Extra("step"),
    Extra("block"),
    Extra("end"),
]
# The moves that earn no bonus step and no block
NO_EXTRAS = {
    "feint": refuse("move.feint", "A feint earns no bonus step and no block. You may only turn."),
    "interrupted": refuse("move.interrupted", "A move cut short earns no bonus step and no block."),
    "blocked": refuse(
        "move.blocked", "You rode into a block, so you may not turn or buy anything."
    ),
}
TURNING_RULES = {
    "feint": "move.feint",
    "interrupted": "move.interrupted",
    "complete": "move.complete",
    "stepped": "move.bonus-step",
}


def enemy_flag(s: State, knight: Knight) -> str | None:
    """Its hex, if it is on the field."""
    if not s.teams:
        return None
    return s.flags[enemy_of(knight.side)] or None


def take_flag(s: State, name: str) -> None:
    knight = s.knights[name]
    robbed = enemy_of(knight.side)
    s.flags = ["", ""]
    s.captor = knight.side
    knight.token = True
    each = s.options["flag_cost"]
    ducats = each * s.standing(robbed)
    s.say(
        "move.flag",
        "{knight} takes the flag, and an action token. Both flags leave the field, "
        "and {side} loses " + str(each) + " × {knights:# knight} = {ducats} ducats.",
        ducats=ducats,
        knight=knight.name,
        side=s.sides[robbed],
        knights=s.standing(robbed),
        seat=knight.seat,
        marks=(knight.key, f"pool:{robbed}"),
    )
    lose_ducats(s, robbed, ducats, knight.seat)
    s.then(step(check_losses))


def enter_block(s: State, name: str) -> None:
    knight = s.knights[name]
    s.blocks.remove(knight.cell)
    knight.completed = False
    text = "A block stops {knight}, and is removed. "
    text += "He may not turn, and has no style bonus."
    s.tell(knight, "move.blocked", text, knight=knight.name, hex=knight.cell)
    s.then(Finish(knight.seat, name, "blocked"))


def steps_open(s: State, knight: Knight) -> list[str]:
    """The hexes for a bonus step: any adjacent one without a knight."""
    taken = s.occupied()
    return [cell for cell in s.parts.field.adjacent(knight.cell) if cell not in taken]


def blocks_open(s: State, knight: Knight) -> list[str]:
    """The hexes for a block: those of the front arc without a knight or a block."""
    taken = [WALL, *s.occupied(), *s.blocks]
    return [cell for cell in s.front_arc(knight) if cell not in taken]


class Finish(Decision[State, Extra]):
    """`how` the move went is feint, interrupted, blocked, complete or, after that, stepped."""

    knight: str
    how: str
    turned: bool = False
    rule = "move.complete"

    def prompt(self, s: State) -> str:
        name = s.knights[self.knight].name
        if self.how == "blocked":
            return f"Finish {name}'s move."
        if self.how in NO_EXTRAS:
            return f"{name} may turn one notch, or end his move."
        may = []
        if not self.turned:
            may.append("turn")
        if self.how == "complete":
            may.append("buy a bonus step")
        may.append("place a block")
        return f"{name} may {', '.join(may)}, or end his move."

    def options(self, s: State) -> list[Extra]:
        if self.how != "complete":
            return EXTRAS
        held = tactics_held(s, self.seat)
        free_steps = [
            Extra("step", card) for card in held if s.parts.tactics[card].effect == "step"
        ]
        return free_steps + EXTRAS

    def objection(self, s: State, extra: Extra) -> Refusal | None:
        if extra.verb == "turn":
            return self._cannot_turn()
        if extra.verb == "step":
            return NO_EXTRAS.get(self.how) or self._cannot_step(s, card=extra.detail)
        if extra.verb == "block":
            return NO_EXTRAS.get(self.how) or self._cannot_block(s)
        return None

    def _cannot_turn(self) -> Refusal | None:
        if self.how == "blocked":
            return NO_EXTRAS["blocked"]
        if self.turned:
            return refuse(self.rule, "You may turn only one notch.")
        return None

    def _cannot_step(self, s: State, card: str) -> Refusal | None:
        if self.how == "stepped":
            return refuse("move.bonus-step", "You get only one bonus step a move.")
        if not steps_open(s, s.knights[self.knight]):
            return refuse("move.bonus-step", "Every hex around you holds a knight.")
        return None if card else cannot_pay(s, self.seat, STEP_COST)

    def _cannot_block(self, s: State) -> Refusal | None:
        if len(s.blocks) >= s.parts.blocks:
            text = "All {blocks} blocks are on the field."
            return refuse("move.place-block", text, blocks=s.parts.blocks)
        if not blocks_open(s, s.knights[self.knight]):
            return refuse("move.place-block", "No hex of your front arc is free for a block.")
        return cannot_pay(s, self.seat, BLOCK_COST)

    def apply(self, s: State, extra: Extra) -> None:
        if extra.verb == "turn":
            self._turn(s, way=extra.detail)
        elif extra.verb == "step":
            self._buy_step(s, card=extra.detail)
        elif extra.verb == "block":
            s.then(Pay(self.seat, BLOCK_COST, "the block"), PlaceBlock(self.seat, self.knight))

    def _turn(self, s: State, way: str) -> None:
        knight = s.knights[self.knight]
        knight.facing = turned(knight.facing, TURNS[way])
        rule = TURNING_RULES[self.how]
        text = "{knight} turns {way}, to face {facing}."
        s.tell(knight, rule, text, knight=knight.name, way=way, facing=WINDS[knight.facing])
        if self.how not in NO_EXTRAS:
            s.then(Finish(self.seat, self.knight, self.how, turned=True))

    def _buy_step(self, s: State, card: str) -> None:
        if card:
            discard(s, self.seat, card)
            text = "{who} plays {card}, which pays for a bonus step."
            s.say("general.tactics", text, card=s.parts.title(card), seat=self.seat)
            s.then(BonusStep(self.seat, self.knight))
        else:
            s.then(Pay(self.seat, STEP_COST, "the bonus step"), BonusStep(self.seat, self.knight))

    def label(self, s: State, extra: Extra) -> str:
        if extra.verb == "turn":
            return f"Turn {extra.detail}"
        if extra.verb == "step":
            price = s.parts.title(extra.detail) if extra.detail else f"pay {STEP_COST}"
            return f"Step ({price})"
        if extra.verb == "block":
            return f"Block (pay {BLOCK_COST})"
        return "End the move"

    def target(self, s: State, extra: Extra) -> str | None:
        if extra.verb == "turn":
            knight = s.knights[self.knight]
            cell = s.parts.field.next_to(knight.cell, knight.facing, TURNS[extra.detail])
            return None if cell == WALL else hex_key(cell)
        return card_key(self.seat, extra.detail) if extra.detail else None


class _AdjacentHex(Decision[State, str]):
    knight: str

    def options(self, s: State) -> list[str]:
        return s.parts.field.adjacent(s.knights[self.knight].cell)

    def objection(self, s: State, cell: str) -> Refusal | None:
        return occupied_by_knight(s, cell, self.rule)

    def target(self, s: State, cell: str) -> str:
        return hex_key(cell)


def occupied_by_knight(s: State, cell: str, rule: str) -> Refusal | None:
    for knight in s.knights.values():
        if knight.cell == cell:
            return refuse(rule, "{knight} is standing there.", knight=knight.name)
    return None


class BonusStep(_AdjacentHex):
    rule = "move.bonus-step"
    verb = "to"

    def prompt(self, s: State) -> str:
        return f"Step one hex in any direction with {s.knights[self.knight].name}."

    def apply(self, s: State, cell: str) -> None:
        knight = s.knights[self.knight]
        path = (hex_key(knight.cell), hex_key(cell))
        wind = s.parts.field.wind(knight.cell, cell)
        knight.cell = cell
        text = "{knight} takes a bonus step to the {wind}."
        s.tell(knight, self.rule, text, knight=knight.name, hex=cell, wind=wind, path=path)
        if cell in s.blocks:
            s.then(step(enter_block, knight.id))
        else:
            s.then(Finish(self.seat, knight.id, "stepped"))
        if cell == enemy_flag(s, knight):
            s.then(step(take_flag, knight.id))  # ahead of either

    def label(self, s: State, cell: str) -> str:
        return f"Step {first_step_in_words(s, s.knights[self.knight], cell)}"

    def warning(self, s: State, cell: str) -> Refusal | None:
        if cell in s.blocks:
            return refuse("move.blocked", "That block would cost you your style bonus and turn.")
        return None


class PlaceBlock(_AdjacentHex):
    rule = "move.place-block"
    verb = "on"

    def prompt(self, s: State) -> str:
        return f"Put the block on a free hex of {s.knights[self.knight].name}'s front arc."

    def objection(self, s: State, cell: str) -> Refusal | None:
        if cell not in s.front_arc(s.knights[self.knight]):
            return refuse(self.rule, "That is not one of the three hexes in front of you.")
        if cell in s.blocks:
            return refuse(self.rule, "There is a block on that hex already.")
        return super().objection(s, cell)

    def apply(self, s: State, cell: str) -> None:
        s.blocks.append(cell)
        s.blocks.sort()
        knight = s.knights[self.knight]
        s.say(
            self.rule,
            "{knight} puts a block to his {wind}.",
            knight=knight.name,
            hex=cell,
            wind=s.parts.field.wind(knight.cell, cell),
            seat=self.seat,
            marks=(hex_key(cell),),
        )

    def label(self, s: State, cell: str) -> str:
        return f"Block {first_step_in_words(s, s.knights[self.knight], cell)}"
