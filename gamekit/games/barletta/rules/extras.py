"""The end of a knight's move: a turn, a bonus step, a block, and perhaps the enemy's flag."""

from __future__ import annotations

from bisect import insort

from gamekit.core import Decision, Refusal, refuse, step

from .cards import Pay, cannot_pay, discard, tactics_held
from .ending import check_losses, lose_ducats
from .field import COMPASS, TURNS, WINDS
from .state import Knight, State

STEP_COST, BLOCK_COST, FLAG_COST = 2, 1, 3
Extra = tuple[str, str]
EXTRAS: list[Extra] = [
    ("turn", "left"),
    ("turn", "right"),
    ("step", ""),
    ("block", ""),
    ("end", ""),
]
NO_EXTRAS = {
    "feint": refuse("move.feint", "A feint earns no bonus step and no block. You may only turn."),
    "interrupted": refuse("move.interrupted", "A move cut short earns no bonus step and no block."),
    "blocked": refuse("move.blocked", "A block ends your move: no turn, no step and no block."),
}


def take_flag(s: State, name: str) -> None:
    knight = s.knights[name]
    robbed = 1 - knight.side
    s.flags, s.captor, knight.token = ["", ""], knight.side, True
    ducats = FLAG_COST * s.standing(robbed)
    text = (
        "{1} takes the flag, and an action token. Both flags leave the field, "
        "and {2} loses 3 × {3:# knight} = {0} ducats."
    )
    args = ducats, knight.name, s.sides[robbed], s.standing(robbed)
    s.say("move.flag", text, *args, seat=knight.seat, marks=(knight.key, f"pool:{robbed}"))
    lose_ducats(s, robbed, ducats, knight.seat)
    s.then(step(check_losses))


def enter_block(s: State, name: str) -> None:
    knight = s.knights[name]
    s.blocks.remove(knight.cell)
    knight.completed = False
    text = "The block on {1} stops {0}, and is removed. He may not turn, and has no style bonus."
    s.say("move.blocked", text, knight.name, knight.cell, seat=knight.seat, marks=(knight.key,))
    s.then(Finish(knight.seat, name, "blocked"))


def steps_open(s: State, knight: Knight) -> list[str]:
    taken = s.occupied()
    return [cell for cell in s.parts.field.around[knight.cell] if cell and cell not in taken]


def blocks_open(s: State, knight: Knight) -> list[str]:
    taken, arc = s.occupied(), s.parts.field.arc[knight.cell][knight.facing]
    return [cell for cell in arc if cell and cell not in taken and cell not in s.blocks]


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
        may = ["turn"] * (not self.turned) + ["buy a bonus step"] * (self.how == "complete")
        return f"{name} may {''.join(f'{it}, ' for it in may)}place a block, or end his move."

    def options(self, s: State) -> list[Extra]:
        if self.how != "complete":
            return EXTRAS
        tactics = s.parts.tactics
        free = [("step", c) for c in tactics_held(s, self.seat) if tactics[c].effect == "step"]
        return free + EXTRAS

    def objection(self, s: State, extra: Extra) -> Refusal | None:
        verb, how = extra[0], self.how
        if verb == "end":
            return None
        if verb == "turn" and how != "blocked":
            return refuse(self.rule, "You may turn only one notch.") if self.turned else None
        if how in NO_EXTRAS:
            return NO_EXTRAS[how]
        knight = s.knights[self.knight]
        if verb == "step":
            if how == "stepped":
                return refuse("move.bonus-step", "You get only one bonus step a move.")
            if not steps_open(s, knight):
                return refuse("move.bonus-step", "Every hex around you holds a knight.")
            return None if extra[1] else cannot_pay(s, self.seat, STEP_COST)
        if len(s.blocks) >= s.parts.blocks:
            return refuse("move.place-block", "All {0} blocks are on the field.", s.parts.blocks)
        if not blocks_open(s, knight):
            return refuse("move.place-block", "No hex of your front arc is free for a block.")
        return cannot_pay(s, self.seat, BLOCK_COST)

    def apply(self, s: State, extra: Extra) -> None:
        (verb, what), knight, seat = extra, s.knights[self.knight], self.seat
        if verb == "turn":
            knight.facing = (knight.facing + TURNS[what]) % 6
            rule = "move.bonus-step" if self.how == "stepped" else "move." + self.how
            text = "{0} turns {1}, to face {2}."
            s.say(
                rule, text, knight.name, what, WINDS[knight.facing], seat=seat, marks=(knight.key,)
            )
            if self.how not in NO_EXTRAS:
                s.then(Finish(seat, knight.id, self.how, True))
        elif verb == "block":
            s.then(Pay(seat, BLOCK_COST, "the block"), PlaceBlock(seat, knight.id))
        elif verb == "step" and what:
            discard(s, seat, what)
            text = "{who} plays {0}, which pays for a bonus step."
            s.say("general.tactics", text, s.parts.title(what), seat=seat)
            s.then(BonusStep(seat, knight.id))
        elif verb == "step":
            s.then(Pay(seat, STEP_COST, "the bonus step"), BonusStep(seat, knight.id))

    def label(self, s: State, extra: Extra) -> str:
        verb, what = extra
        if verb == "turn":
            return f"Turn {what} ({COMPASS[(s.knights[self.knight].facing + TURNS[what]) % 6]})"
        if verb == "step":
            return f"Step ({s.parts.title(what) if what else f'pay {STEP_COST}'})"
        return f"Block (pay {BLOCK_COST})" if verb == "block" else "End the move"

    def target(self, s: State, extra: Extra) -> str | None:
        (verb, what), knight = extra, s.knights[self.knight]
        if verb == "turn":
            cell = s.parts.field.around[knight.cell][(knight.facing + TURNS[what]) % 6]
            return "hex:" + cell if cell else None
        return f"card:{self.seat}:{what}" if what else None


class _Adjacent(Decision[State, str]):
    knight: str

    def options(self, s: State) -> list[str]:
        return [cell for cell in s.parts.field.around[s.knights[self.knight].cell] if cell]

    def objection(self, s: State, cell: str) -> Refusal | None:
        for other in s.knights.values():
            if other.cell == cell:
                return refuse(self.rule, "{0} is standing on {1}.", other.name, cell)
        return None

    def target(self, s: State, cell: str) -> str:
        return "hex:" + cell


class BonusStep(_Adjacent):
    rule, verb = "move.bonus-step", "to"

    def prompt(self, s: State) -> str:
        return f"Step one hex in any direction with {s.knights[self.knight].name}."

    def apply(self, s: State, cell: str) -> None:
        knight = s.knights[self.knight]
        path, knight.cell = ("hex:" + knight.cell, "hex:" + cell), cell
        text = "{0} takes a bonus step to {1}."
        s.say(self.rule, text, knight.name, cell, seat=self.seat, marks=(knight.key,), path=path)
        blocked = cell in s.blocks
        s.then(step(enter_block, knight.id) if blocked else Finish(self.seat, knight.id, "stepped"))
        if s.teams and s.flags[1 - knight.side] == cell:
            s.then(step(take_flag, knight.id))

    def label(self, s: State, cell: str) -> str:
        return f"Step to {cell}"

    def warning(self, s: State, cell: str) -> Refusal | None:
        if cell in s.blocks:
            return refuse("move.blocked", "That block would cost you your style bonus and turn.")
        return None


class PlaceBlock(_Adjacent):
    rule, verb = "move.place-block", "on"

    def prompt(self, s: State) -> str:
        return f"Put the block on a free hex of {s.knights[self.knight].name}'s front arc."

    def objection(self, s: State, cell: str) -> Refusal | None:
        knight = s.knights[self.knight]
        if cell not in s.parts.field.arc[knight.cell][knight.facing]:
            return refuse(self.rule, "{0} is not one of the three hexes in front of you.", cell)
        if cell in s.blocks:
            return refuse(self.rule, "There is a block on {0} already.", cell)
        return super().objection(s, cell)

    def apply(self, s: State, cell: str) -> None:
        insort(s.blocks, cell)
        text, name = "{0} puts a block on {1}.", s.knights[self.knight].name
        s.say(self.rule, text, name, cell, seat=self.seat, marks=("hex:" + cell,))

    def label(self, s: State, cell: str) -> str:
        return f"Block on {cell}"
