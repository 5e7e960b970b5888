"""Events: coins, strikes, ramparts, and what the victims suffer."""

from __future__ import annotations

from functools import partial

from gamekit.core import Decision, Refusal, count, refuse, step
from gamekit.core.effects import Effect, Effects

from .citizens import lay_down
from .counters import count_for, counter, held
from .hand import Discard, fill_queue
from .state import State
from .vocabulary import COLOURS, colours

BONUS = 2
ORDINALS = ("1st", "2nd", "3rd")
NO_COIN = refuse("combat.target", "That event has no coin on it yet, so it cannot be fought.")
Defence = tuple[str, str]


def town_crier(s: State, seat: int) -> None:
    for owner, player in enumerate(s.players):
        manned = [cell for cell, token in player.tokens.items() if token != "damage"]
        player.guards = sum(s.top(owner, cell).does("guard") for cell in manned)
    s.then(step(dismiss_guards))
    set_off(s, seat, tuple(slot for slot, event in enumerate(s.queue) if event), None)


def dismiss_guards(s: State) -> None:
    for player in s.players:
        player.guards = 0


def set_off(s: State, seat: int, slots: tuple[int, ...], spared: int | None) -> None:
    """Put a coin on each of these events that has room, and let them strike from left to right."""
    fed = [slot for slot in slots if s.coins[slot] < s.card(s.queue[slot]).circles]
    for slot in fed:
        s.coins[slot] += 1
    names = tuple(s.card(s.queue[slot]).name for slot in fed)
    text = (
        "A coin goes on each event with an empty circle: {1}."
        if fed
        else "No event has room for a coin."
    )
    rule = "event.coins" if spared is None else "event.strike"
    s.say(rule, text, len(fed), names, marks=tuple(f"event:{slot + 1}" for slot in fed))
    s.then(*[step(strike, seat, slot, spared) for slot in slots])


def strike(s: State, seat: int, slot: int, spared: int | None) -> None:
    event, coins, marks = s.card(s.queue[slot]), s.coins[slot], (f"event:{slot + 1}",)
    s.say(
        "event.strike",
        "The event {1} has {0:# coin}, and strikes once for each.",
        coins,
        event.name,
        marks=marks,
    )
    if event.does("bonus"):
        s.then(*[step(reward, slot, effect.args[0]) for effect in event.effects])
        return
    victims = tuple(victim for victim in s.clockwise(seat + 1) if victim != spared)
    s.say(
        "event.order", "It comes to {0:who}" + (", in that order." if victims[1:] else "."), victims
    )
    s.then(*[step(threaten, victim, slot) for victim in victims])


def reward(s: State, slot: int, colour: str) -> None:
    totals = [counter(partial(held, s, seat), "total", colour) for seat in s.seats]
    coins = s.coins[slot]
    for seat, total in enumerate(totals):
        if total == max(totals):
            s.players[seat].deniers += BONUS * coins
            text = "{who} has the most {1} citizens and cards ({2}), and gains {3} × {4} = {0} d."
            args = (BONUS * coins, colour, total, coins, BONUS)
            s.say("event.strike", text, *args, seat=seat, marks=(f"deniers:{seat}",))


def threaten(s: State, seat: int, slot: int) -> None:
    player, cards = s.players[seat], s.parts.cards
    if player.guards or any(cards[card].kind == "event" for card in player.hand):
        s.then(Defend(seat, slot))
    else:
        suffer(s, seat, slot)


class Defend(Decision[State, Defence]):
    slot: int
    rule = "event.rampart"

    def prompt(self, s: State) -> str:
        event, coins = s.card(s.queue[self.slot]), s.coins[self.slot]
        return f"{event.name}, with {count(coins, 'coin')}, is about to hit you. Defend yourself?"

    def options(self, s: State) -> list[Defence]:
        player = s.players[self.seat]
        return [
            *[("rampart", card) for card in dict.fromkeys(player.hand)],
            *[("guard", "")] * bool(player.guards),
            *[("old-rampart", "")] * bool(player.ramparts),
            ("suffer", ""),
        ]

    def objection(self, s: State, choice: Defence) -> Refusal | None:
        how, card = choice
        if how == "old-rampart":
            return refuse(
                self.rule, "A rampart stops one event, once. This one needs a new rampart."
            )
        if card and s.card(card).kind != "event":
            return refuse(
                self.rule, "Only an event card makes a rampart, not the {0}.", s.card(card).name
            )
        return None

    def apply(self, s: State, choice: Defence) -> None:
        seat, player, name = self.seat, s.players[self.seat], s.card(s.queue[self.slot]).name
        if choice[0] == "rampart":
            player.hand.remove(choice[1])
            player.ramparts.append(choice[1])
            text = "{who} lays an event card face down as a rampart, and escapes {0} this time."
            s.say(self.rule, text, name, seat=seat, marks=(f"ramparts:{seat}",))
        elif choice[0] == "guard":
            player.guards -= 1
            s.say("event.order", "{who}'s manned building blocks {0}.", name, seat=seat)
        else:
            suffer(s, seat, self.slot)

    def label(self, s: State, choice: Defence) -> str:
        if choice[1]:
            return f"Rampart from {s.card(choice[1]).name}"
        labels = {
            "guard": "Block it with my building",
            "old-rampart": "Shelter behind my old rampart",
        }
        return labels.get(choice[0], "Suffer it")

    def target(self, s: State, choice: Defence) -> str | None:
        if choice[0] == "old-rampart":
            return f"ramparts:{self.seat}"
        return f"card:{self.seat}:{choice[1]}" if choice[1] else None

    def warning(self, s: State, choice: Defence) -> Refusal | None:
        player = s.players[self.seat]
        if choice[0] == "suffer" and player.ramparts:
            text = "An old rampart stops nothing more. Only a new defence would spare you this."
            return refuse(self.rule, text)
        return None


def suffer(s: State, seat: int, slot: int) -> None:
    event = s.card(s.queue[slot])
    s.then(*[step(harm, seat, event.name, effect, s.coins[slot]) for effect in event.effects])


def harm(s: State, seat: int, name: str, effect: Effect, times: int) -> None:
    """Suffer one effect that many times, as far as the victim can."""
    player = s.players[seat]
    if effect.term == "lose":
        lose(s, seat, times, *effect.args)
        return
    asked: Decision[State, str]
    if effect.term == "tire":
        able = sum(player.standing[colour] for colour in colours(effect.args[0]))
        asked = Tire(seat, name, effect.args[0])
    elif effect.term == "ruin":
        able, asked = len(s.free_buildings(seat, effect.args[0])), Ruin(seat, name, effect.args[0])
    else:
        able, asked = len(player.hand), Discard(seat, f"{name} strikes.")
    if able < times:
        text = "{0} can hit {who} only {1:# time} out of {2}. The rest lapses."
        text = text if able else "{who} has nothing that {0} can hit."
        s.say("event.shortfall", text, name, able, times, seat=seat)
    s.then(*[asked] * min(able, times))


def lose(s: State, seat: int, times: int, amount: int, per: Effects = ()) -> None:
    player, each = s.players[seat], amount * (count_for(s, seat, per) if per else 1)
    paid, marks = min(each * times, player.deniers), (f"deniers:{seat}",)
    player.deniers -= paid
    if paid < each * times:
        text = "{who} owes {1} d, but has only {0} d to pay. The rest lapses."
        s.say("event.shortfall", text, paid, each * times, seat=seat, marks=marks)
    else:
        s.say(
            "event.strike",
            "{who} loses {1} × {2} = {0} d.",
            paid,
            times,
            each,
            seat=seat,
            marks=marks,
        )


class Tire(Decision[State, str]):
    event: str
    colour: str
    rule, verb = "event.strike", "tire"

    def prompt(self, s: State) -> str:
        return f"{self.event} strikes. Lay down one of your standing citizens."

    def options(self, s: State) -> tuple[str, ...]:
        return COLOURS

    def objection(self, s: State, colour: str) -> Refusal | None:
        if self.colour not in ("any", colour):
            return refuse(self.rule, "{0} hits {1} citizens.", self.event, self.colour)
        if not s.players[self.seat].standing[colour]:
            return refuse(self.rule, "You have no {0} citizen standing.", colour)
        return None

    def apply(self, s: State, colour: str) -> None:
        lay_down(s, self.seat, colour)
        text, marks = "{0} lays down one of {who}'s {1} citizens.", (self.target(s, colour),)
        s.say(self.rule, text, self.event, colour, seat=self.seat, marks=marks)

    def label(self, s: State, colour: str) -> str:
        return f"Lay down a {colour} citizen"

    def target(self, s: State, colour: str) -> str:
        return f"citizens:{self.seat}:{colour}"


def cannot_damage(s: State, owner: int, cell: str) -> Refusal | None:
    card = s.top(owner, cell)
    if card.kind != "building":
        text = "The {0} cannot be damaged: characters and prestige buildings never are."
        return refuse("character.trigger", text, card.name)
    if cell in s.players[owner].tokens:
        return refuse(
            "event.strike", "Damage goes on a free building, and the {0} is not.", card.name
        )
    return None


class Ruin(Decision[State, str]):
    event: str
    colour: str
    rule, verb = "event.strike", "damage"

    def prompt(self, s: State) -> str:
        return f"{self.event} strikes. Put a damage token on one of your free buildings."

    def options(self, s: State) -> list[str]:
        return [*s.players[self.seat].district]

    def objection(self, s: State, cell: str) -> Refusal | None:
        if self.colour not in ("any", s.top(self.seat, cell).colour):
            return refuse(self.rule, "{0} hits {1} buildings.", self.event, self.colour)
        return cannot_damage(s, self.seat, cell)

    def apply(self, s: State, cell: str) -> None:
        s.players[self.seat].tokens[cell] = "damage"
        name, marks = s.top(self.seat, cell).name, (self.target(s, cell),)
        s.say(self.rule, "{0} damages {who}'s {1}.", self.event, name, seat=self.seat, marks=marks)

    def label(self, s: State, cell: str) -> str:
        return f"{s.top(self.seat, cell).name} on {cell}"

    def target(self, s: State, cell: str) -> str:
        return f"cell:{self.seat}:{cell}"


def defeat(s: State, seat: int, slot: int) -> None:
    event, coins = s.card(s.queue[slot]), s.coins[slot]
    s.players[seat].hand.append(event.id)
    s.queue[slot], s.coins[slot] = "", 0
    text = "{who} takes {1} into hand. The bank gets the {0:# coin} on it."
    path = (f"event:{slot + 1}", f"hand:{seat}")
    s.say("combat.reward", text, coins, event.name, seat=seat, marks=path[1:], path=path)
    s.then(step(fill_queue))
