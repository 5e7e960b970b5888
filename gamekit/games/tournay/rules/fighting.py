"""Fighting an event. A `place` in the queue counts from 1, as players do, and a `slot` from 0."""

from __future__ import annotations

from gamekit.core import Refusal, refuse, step

from .citizens import cannot_muster, muster
from .hand import fill_queue
from .state import State

ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}


def places(s: State) -> list[int]:
    """The places of the queue that hold an event."""
    return [place for place, event in enumerate(s.queue, 1) if event]


def event_label(s: State, place: int) -> str:
    return f"{s.event(place - 1).name} ({ORDINALS[place]})"


def no_coin(s: State, slot: int) -> Refusal | None:
    if s.coins[slot]:
        return None
    return refuse("combat.target", "That event has no coin on it yet, so it cannot be fought.")


def ransom(s: State, seat: int, slot: int) -> int:
    """One denier more than the coins on the card, if it asks for a ransom."""
    if not s.event(slot).ransom:
        return 0
    return s.players[seat].abilities.get("ransom", s.coins[slot] + 1)


def cannot_pay_ransom(s: State, seat: int, slot: int) -> Refusal | None:
    price = ransom(s, seat, slot)
    deniers = s.players[seat].deniers
    if price <= deniers:
        return None
    text = "The ransom is {ransom:# denier}, and you have {has}. The card's coins go to the bank."
    return refuse("combat.cost", text, ransom=price, has=deniers)


def cannot_fight(s: State, seat: int, place: int) -> Refusal | None:
    slot = place - 1
    event = s.event(slot)
    return (
        no_coin(s, slot)
        or cannot_pay_ransom(s, seat, slot)
        or cannot_muster(s, seat, event.colour, event.citizens, ransom(s, seat, slot))
    )


def start_fight(s: State, seat: int, place: int) -> None:
    slot = place - 1
    event = s.event(slot)
    key = f"event:{place}"
    text = "{who} fights {event}, with {coins:# coin} on the card."
    s.say("combat.target", text, coins=s.coins[slot], event=event.name, seat=seat, marks=(key,))
    citizens = muster(seat, event.colour, event.citizens, key, ransom(s, seat, slot))
    s.then(*citizens, step(pay_ransom, seat, slot), step(defeat, seat, slot))


def pay_ransom(s: State, seat: int, slot: int) -> None:
    player = s.players[seat]
    price = ransom(s, seat, slot)
    player.deniers -= price
    if not s.event(slot).ransom:
        s.say("combat.cost", "This event asks for no ransom.", ransom=price, seat=seat)
    elif "ransom" in player.abilities:
        text = "{who}'s ability makes the ransom {ransom:# denier}."
        s.say("expansion.passive", text, ransom=price, seat=seat)
    else:
        text = "{who} pays a ransom of {coins:# coin} + 1 = {ransom:# denier}."
        marks = (f"deniers:{seat}",)
        s.say("combat.cost", text, ransom=price, coins=s.coins[slot], seat=seat, marks=marks)


def defeat(s: State, seat: int, slot: int, keep_coins: bool = False) -> None:
    """The event goes to the hand, its coins go to the bank, and a new event takes its place."""
    player = s.players[seat]
    event = s.event(slot)
    coins = s.coins[slot]
    player.hand.append(event.id)
    s.queue[slot] = ""
    s.coins[slot] = 0
    if keep_coins:
        player.deniers += coins
        text = "{who} takes {event} into hand, and keeps the {coins:# coin} on it."
    elif coins:
        text = "{who} takes {event} into hand. The bank gets the {coins:# coin} on it."
    else:
        text = "{who} takes {event} into hand, before it has any coin."
    hand = f"hand:{seat}"
    path = (f"event:{slot + 1}", hand)
    s.say("combat.reward", text, coins=coins, event=event.name, seat=seat, marks=(hand,), path=path)
    s.then(step(fill_queue))
