"""The display: refilling it, which is also the game's clock."""

from __future__ import annotations

from bisect import insort

from gamekit.core import step

from .parts import KIND_OF, ROUNDS, STACK, name
from .state import State

TOO_MANY_ALIKE = 5


def refill(s: State, seat: int, slot: int) -> None:
    stacks, key = s.players[seat].stacks, f"display:{slot}"
    if stacks:
        tile = s.display[slot - 1] = stacks.pop(0)
        number, left = ROUNDS - len(stacks) // STACK, len(stacks) % STACK
        text = "{who} refills the display with {0:a} from stack {1}, which has {2} left."
        path = (f"stacks:{seat}", key)
        s.say("display.refill", text, name(tile), number, left, seat=seat, marks=path, path=path)
        if not left and number == s.round and s.ending == "no":
            s.ending = "this-lap"
            text = "{who}'s stack {0} is empty, so round {0} is ending."
            s.say("round.trigger", text, number, seat=seat, marks=path[:1])
    elif s.reserve:
        tile = s.display[slot - 1] = s.reserve.pop(0)
        text = "{who} has no stack left, so {0:a} comes from the reserve."
        s.say("display.no-stack", text, name(tile), seat=seat, marks=(key,), path=("reserve", key))
    else:
        s.say("display.no-stack", "No stack and no reserve is left: the gap stays.", seat=seat)
    if _majority(s)[1] >= TOO_MANY_ALIKE:
        s.then(step(check_five))


def _majority(s: State) -> tuple[str, int]:
    """The only kind that could fill most of the display, and how many of it show."""
    kinds = sorted([KIND_OF[tile] for tile in s.display if tile])
    kind = kinds[len(kinds) // 2] if kinds else ""
    return kind, kinds.count(kind)


def check_five(s: State) -> None:
    kind, alike = _majority(s)
    if alike < TOO_MANY_ALIKE:
        return
    if alike > len(s.reserve):
        text = "{0} {1} tiles show, but the reserve holds only {2}, so they stay."
        s.say("display.short", text, alike, kind, len(s.reserve), marks=("reserve",))
        return
    slots = [at for at, tile in enumerate(s.display) if tile and KIND_OF[tile] == kind]
    for at in slots:
        insort(s.removed, s.display[at])
        s.display[at] = s.reserve.pop(0)
    text = "{0} {1} tiles show. Just those leave the game, and the reserve replaces them."
    s.say("display.five", text, alike, kind, marks=tuple(f"display:{at + 1}" for at in slots))
    s.then(step(check_five))
