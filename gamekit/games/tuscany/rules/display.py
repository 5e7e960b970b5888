"""The display: refilling it, which is also the game's clock."""

from __future__ import annotations

from gamekit.core import step

from .parts import KIND_OF, ROUNDS, name
from .state import State

TOO_MANY_ALIKE = 5


def refill(s: State, seat: int, slot: int) -> None:
    """Whoever leaves a gap fills it from their own leftmost stack, or else from the reserve."""
    if s.players[seat].stacks:
        _refill_from_stack(s, seat, slot)
    elif s.reserve:
        _refill_from_reserve(s, seat, slot)
    else:
        s.say("display.no-stack", "No stack and no reserve is left: the gap stays.", seat=seat)
    s.then(step(check_five))


def _refill_from_stack(s: State, seat: int, slot: int) -> None:
    stacks = s.players[seat].stacks
    tile = stacks.pop(0)
    s.put_on_display(slot, tile)
    full_stacks, left = divmod(len(stacks), s.stack_size)
    stack = ROUNDS - full_stacks
    path = (f"stacks:{seat}", f"display:{slot}")
    s.say(
        "display.refill",
        "{who} refills the display with {tile:a} from stack {stack}, which has {left} left.",
        tile=name(tile),
        stack=stack,
        left=left,
        seat=seat,
        marks=path,
        path=path,
    )
    if left == 0 and stack == s.round and s.ending == "no":
        s.ending = "this-lap"
        text = "{who}'s stack {stack} is empty, so round {stack} is ending."
        s.say("round.trigger", text, stack=stack, seat=seat, marks=(f"stacks:{seat}",))


def _refill_from_reserve(s: State, seat: int, slot: int) -> None:
    tile = s.reserve.pop(0)
    s.put_on_display(slot, tile)
    key = f"display:{slot}"
    text = "{who} has no stack left, so {tile:a} comes from the reserve."
    s.say("display.no-stack", text, tile=name(tile), seat=seat, marks=(key,), path=("reserve", key))


def check_five(s: State) -> None:
    """Five or more tiles of one colour are replaced from the reserve, until there are none."""
    kinds = [KIND_OF[tile] for tile in s.display if tile]
    for kind in set(kinds):
        if kinds.count(kind) >= TOO_MANY_ALIKE:  # true of one kind at most
            _replace_all(s, kind)


def _replace_all(s: State, kind: str) -> None:
    slots = [slot for slot in s.filled_slots() if KIND_OF[s.on_display(slot)] == kind]
    alike = len(slots)
    reserve = len(s.reserve)
    if alike > reserve:
        text = "{alike} {kind} tiles show, but the reserve holds only {reserve}, so they stay."
        s.say("display.short", text, alike=alike, kind=kind, reserve=reserve, marks=("reserve",))
        return
    for slot in slots:
        s.set_aside(s.take_from_display(slot))
        s.put_on_display(slot, s.reserve.pop(0))
    s.say(
        "display.five",
        "{alike} {kind} tiles show. Just those are laid face up beside the reserve, "
        "which replaces them.",
        alike=alike,
        kind=kind,
        marks=tuple(f"display:{slot}" for slot in slots),
    )
    s.then(step(check_five))
