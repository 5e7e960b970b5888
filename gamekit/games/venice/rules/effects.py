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
from .tracks import FIELDS, gain, gain_per_rival, lose, stir_up_rivals
from .vocabulary import PRICES

SHORT = {price: f"That costs {{0:# {noun}}}, and you have {{1}}." for price, noun in PRICES.items()}
SHORT["any"] = "That costs {0:# cube}, and your active gondola carries {1}."


def cannot_pay(s: State, seat: int, boat: str, effects: Effects, rule: str) -> Refusal | None:
    if effects[0].term != "trade":
        return None
    amount, price, _ = effects[0].args
    has = sum(s.cargo[boat]) if price == "any" else getattr(s.players[seat], FIELDS[price])
    return refuse(rule, SHORT[price], amount, has) if has < amount else None


def resolve(s: State, seat: int, cause: Cause, effects: Effects) -> None:
    """The first effect happens now, and the others next, ahead of all that is waiting."""
    if len(effects) > 1:
        s.then(*[step(_take_effect, seat, cause, effect) for effect in effects[1:]])
    _take_effect(s, seat, cause, effects[0])


def _take_effect(s: State, seat: int, cause: Cause, effect: Effect) -> None:
    TERMS[effect.term](s, seat, cause, *effect.args)


def _trade(s: State, seat: int, cause: Cause, amount: int, price: str, gains: Effects) -> None:
    s.then(step(resolve, seat, cause, gains))
    if price == "any":
        s.then(*[step(give_cube, seat, cause, "pay")] * amount)
        return
    player, field = s.players[seat], FIELDS[price]
    setattr(player, field, getattr(player, field) - amount)
    text = "{1}: {who} pays {0:# " + price + "}."
    s.say(cause.rule, text, amount, cause.name, seat=seat, marks=(f"{price}:{seat}",))


def _load(s: State, seat: int, cause: Cause, cube: str, amount: int) -> None:
    load(s, seat, cause, cube, amount)
    s.then(step(lighten, seat, cause.boat))


def _pick(s: State, seat: int, cause: Cause, amount: int) -> None:
    s.then(*[PickCube(seat, cause)] * amount, step(lighten, seat, cause.boat))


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
