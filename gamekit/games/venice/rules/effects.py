"""Carrying out the effects of buildings, perks and cards."""

from __future__ import annotations

from collections.abc import Callable

from gamekit.core import Refusal, refuse, step
from gamekit.core.effects import Effect, Effects

from .assistants import train
from .bridges import build_bridge
from .cargo import PickCube, give_cube, lighten, load, shift
from .hand import draw_cards, draw_mission
from .state import Cause, State
from .tracks import change, gain, gain_per_rival, held, lose, stir_up_rivals


def cannot_pay(s: State, seat: int, boat: str, effects: Effects, rule: str) -> Refusal | None:
    """A price is paid in full, and cubes come from the active gondola."""
    if effects[0].term != "trade":
        return None
    price, currency, _ = effects[0].args
    if currency == "any":
        has = sum(s.cargo[boat])
        text = "That costs {price:# cube}, and your active gondola carries {has}."
    else:
        has = held(s.players[seat], currency)
        text = "That costs {price:# " + currency + "}, and you have {has}."
    if has < price:
        return refuse(rule, text, price=price, has=has)
    return None


def resolve(s: State, seat: int, cause: Cause, effects: Effects) -> None:
    """The first effect happens now, and the others next, ahead of all that is waiting."""
    s.then(*[step(_take_effect, seat, cause, effect) for effect in effects[1:]])
    _take_effect(s, seat, cause, effects[0])


def _take_effect(s: State, seat: int, cause: Cause, effect: Effect) -> None:
    TERMS[effect.term](s, seat, cause, *effect.args)


def _trade(s: State, seat: int, cause: Cause, price: int, currency: str, gains: Effects) -> None:
    s.then(step(resolve, seat, cause, gains))
    if currency == "any":
        for _ in range(price):
            s.then(step(give_cube, seat, cause, "pay"))
        return
    change(s.players[seat], currency, -price)
    text = "{cause}: {who} pays {price:# " + currency + "}."
    marks = (f"{currency}:{seat}",)
    s.say(cause.rule, text, price=price, cause=cause.name, seat=seat, marks=marks)


def _load(s: State, seat: int, cause: Cause, cube: str, amount: int) -> None:
    load(s, seat, cause, cube, amount)
    s.then(step(lighten, seat, cause.boat))


def _pick(s: State, seat: int, cause: Cause, amount: int) -> None:
    picks = [PickCube(seat, cause)] * amount
    s.then(*picks, step(lighten, seat, cause.boat))


TERMS: dict[str, Callable[..., None]] = {
    "trade": _trade,
    "gain": gain,
    "lose": lose,
    "per": gain_per_rival,
    "load": _load,
    "pick": _pick,
    "rivals": stir_up_rivals,
    "card": draw_cards,
    "mission": draw_mission,
    "train": train,
    "bridge": build_bridge,
    "shift": shift,
}
