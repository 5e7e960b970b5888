"""Events: coins, strikes, ramparts, and what the victims suffer."""

from __future__ import annotations

from functools import partial

from gamekit.core import Decision, Refusal, count, refuse, step
from gamekit.core.effects import Effect, Effects

from .bearings import card_on
from .citizens import lay_down
from .counters import count_for, counter, held
from .hand import Discard, different_cards, lay_rampart
from .state import State, in_words
from .vocabulary import COLOURS, colours

BONUS = 2  # deniers from a good event, for each coin
Defence = tuple[str, str]


def town_crier(s: State, seat: int) -> None:
    """Every face-up event gets a coin and strikes."""
    post_guards(s)
    slots = tuple(slot for slot, event in enumerate(s.queue) if event)
    s.then(step(set_off, seat, slots, None), step(dismiss_guards))


def post_guards(s: State) -> None:
    """Each occupied Catapult may block one bad event of this Town Crier."""
    for seat, player in enumerate(s.players):
        for cell in player.tokens:
            if player.is_occupied(cell) and s.top(seat, cell).does("guard"):
                player.guards += 1


def dismiss_guards(s: State) -> None:
    for player in s.players:
        player.guards = 0


def set_off(s: State, seat: int, slots: tuple[int, ...], spared: int | None) -> None:
    """Put a coin on each of these events that has room, and let them strike from left to right."""
    with_room = [slot for slot in slots if s.coins[slot] < s.event(slot).circles]
    for slot in with_room:
        s.coins[slot] += 1
    text = "A coin goes on each event with an empty circle: {events}."
    if not with_room:
        text = "No event has room for a coin."
    s.say(
        "event.coins" if spared is None else "event.strike",
        text,
        coins=len(with_room),
        events=tuple(s.event(slot).name for slot in with_room),
        marks=tuple(f"event:{slot + 1}" for slot in with_room),
    )
    s.then(*[step(strike, seat, slot, spared) for slot in slots])


def strike(s: State, seat: int, slot: int, spared: int | None) -> None:
    event = s.event(slot)
    text = "The event {event} has {coins:# coin}, and strikes once for each."
    s.say("event.strike", text, coins=s.coins[slot], event=event.name, marks=(f"event:{slot + 1}",))
    if event.does("bonus"):
        s.then(*[step(reward, slot, *effect.args) for effect in event.effects])
        return
    victims = tuple(victim for victim in (*s.rivals(seat), seat) if victim != spared)
    text = "It comes to {victims:who}."
    if len(victims) > 1:
        text = "It comes to {victims:who}, in that order."
    s.say("event.order", text, victims=victims)
    s.then(*[step(threaten, victim, slot) for victim in victims])


def reward(s: State, slot: int, colour: str) -> None:
    """A good event pays everyone who shares the most citizens and cards of its colour."""
    totals = [counter(partial(held, s, seat), "total", colour) for seat in s.seats]
    deniers = BONUS * s.coins[slot]
    for seat, total in enumerate(totals):
        if total < max(totals):
            continue
        s.players[seat].deniers += deniers
        s.say(
            "event.strike",
            "{who} has the most {colour} citizens and cards ({total}), "
            "and gains {coins} × {each} = {deniers:# denier}.",
            deniers=deniers,
            colour=colour,
            total=total,
            coins=s.coins[slot],
            each=BONUS,
            seat=seat,
            marks=(f"deniers:{seat}",),
        )


def threaten(s: State, seat: int, slot: int) -> None:
    if s.players[seat].guards or s.events_in_hand(seat):
        s.then(Defend(seat, slot))
    else:
        suffer(s, seat, slot)


class Defend(Decision[State, Defence]):
    slot: int
    rule = "event.rampart"

    def prompt(self, s: State) -> str:
        coins = count(s.coins[self.slot], "coin")
        event = s.event(self.slot)
        return f"{event.name} has {coins}. For each: {event.text.lower()} Defend?"

    def options(self, s: State) -> list[Defence]:
        player = s.players[self.seat]
        defences = [("rampart", card) for card in different_cards(s, self.seat)]
        if player.guards:
            defences.append(("guard", ""))
        if player.ramparts:
            defences.append(("old-rampart", ""))
        return [*defences, ("suffer", "")]

    def objection(self, s: State, choice: Defence) -> Refusal | None:
        how, card = choice
        if how == "old-rampart":
            text = "A rampart stops one event, once. This one needs a new rampart."
            return refuse(self.rule, text)
        if how == "rampart" and s.card(card).kind != "event":
            text = "Only an event card makes a rampart, not {card:the}."
            return refuse(self.rule, text, card=s.card(card).name)
        return None

    def apply(self, s: State, choice: Defence) -> None:
        how, card = choice
        seat = self.seat
        event = s.event(self.slot).name
        if how == "rampart":
            lay_rampart(s, seat, card)
            text = "{who} lays an event card face down as a rampart, and escapes {event} this time."
            s.say(self.rule, text, event=event, seat=seat, marks=(f"ramparts:{seat}",))
        elif how == "guard":
            s.players[seat].guards -= 1
            s.say("event.order", "{who}'s manned building blocks {event}.", event=event, seat=seat)
        else:
            suffer(s, seat, self.slot)

    def label(self, s: State, choice: Defence) -> str:
        how, card = choice
        match how:
            case "rampart":
                return f"Rampart from {s.card(card).name}"
            case "guard":
                return "Block the event with my building"
            case "old-rampart":
                return "Shelter behind my old rampart"
        return "Suffer the event"

    def target(self, s: State, choice: Defence) -> str | None:
        how, card = choice
        if how == "rampart":
            return f"card:{self.seat}:{card}"
        if how == "old-rampart":
            return f"ramparts:{self.seat}"
        return None

    def warning(self, s: State, choice: Defence) -> Refusal | None:
        how, _ = choice
        if how == "suffer" and s.players[self.seat].ramparts:
            text = "An old rampart stops nothing more. Only a new defence would spare you this."
            return refuse(self.rule, text)
        return None


def suffer(s: State, seat: int, slot: int) -> None:
    event = s.event(slot)
    s.then(*[step(harm, seat, event.name, effect, s.coins[slot]) for effect in event.effects])


def harm(s: State, seat: int, event: str, effect: Effect, times: int) -> None:
    """Suffer one effect that many times, as far as the victim can."""
    player = s.players[seat]
    if effect.term == "lose":
        lose(s, seat, times, *effect.args)
        return
    asked: Decision[State, str]
    if effect.term == "tire":
        (colour,) = effect.args
        asked = Tire(seat, event, colour)
        able = sum(player.standing[each] for each in colours(colour))
    elif effect.term == "discard":
        asked = Discard(seat, f"{event} strikes.")
        able = len(player.hand)
    else:
        (colour,) = effect.args
        asked = Ravage(seat, event, colour, characters_too=effect.term == "ravage")
        able = len([cell for cell in player.district if not asked.objection(s, cell)])
    if able < times:
        text = "{event} can hit {who} only {able:# time} out of {times}. The rest lapses."
        if not able:
            text = "{who} has nothing that {event} can hit."
        s.say("event.shortfall", text, event=event, able=able, times=times, seat=seat)
    s.then(*[asked for _ in range(min(able, times))])


def lose(s: State, seat: int, times: int, each: int, per: Effects = ()) -> None:
    player = s.players[seat]
    if per:
        each *= count_for(s, seat, per)
    owed = times * each
    paid = min(owed, player.deniers)
    player.deniers -= paid
    marks = (f"deniers:{seat}",)
    if paid < owed:
        text = "{who} owes {owed:# denier}, but has only {paid:# denier} to pay. The rest lapses."
        s.say("event.shortfall", text, paid=paid, owed=owed, seat=seat, marks=marks)
    else:
        text = "{who} loses {times} × {each} = {paid:# denier}."
        s.say("event.strike", text, paid=paid, times=times, each=each, seat=seat, marks=marks)


class Tire(Decision[State, str]):
    event: str
    colour: str
    rule = "event.strike"
    verb = "tire"

    def prompt(self, s: State) -> str:
        return f"{self.event} strikes. Lay down one of your ready citizens."

    def options(self, s: State) -> tuple[str, ...]:
        return COLOURS

    def objection(self, s: State, colour: str) -> Refusal | None:
        if colour not in colours(self.colour):
            text = "{event} hits {colour} citizens."
            return refuse(self.rule, text, event=self.event, colour=self.colour)
        if not s.players[self.seat].standing[colour]:
            return refuse(self.rule, "You have no {colour} citizen ready.", colour=colour)
        return None

    def apply(self, s: State, colour: str) -> None:
        lay_down(s, self.seat, colour)
        text = "{event} lays down one of {who}'s {colour} citizens."
        marks = (self.target(s, colour),)
        s.say(self.rule, text, event=self.event, colour=colour, seat=self.seat, marks=marks)

    def label(self, s: State, colour: str) -> str:
        return f"Lay down a {colour} citizen"

    def target(self, s: State, colour: str) -> str:
        return f"citizens:{self.seat}:{colour}"


def cannot_damage(s: State, owner: int, cell: str, characters_too: bool) -> Refusal | None:
    player = s.players[owner]
    card = s.top(owner, cell)
    if card.kind == "prestige":
        text = "{card:The} is a prestige building, and those are never damaged."
        return refuse("event.damage", text, card=card.name)
    if card.kind != "building" and not characters_too:
        text = "This damages only buildings, and {card:the} is a character."
        return refuse("event.damage", text, card=card.name)
    if not player.is_free(cell):
        text = "Damage goes on a free card, and {card:the} has {pieces} on it."
        return refuse("event.damage", text, card=card.name, pieces=in_words(player.pieces_on(cell)))
    return None


def damage(s: State, owner: int, cell: str) -> None:
    s.players[owner].put_on(cell, "damage")
    s.survey(owner)


class Ravage(Decision[State, str]):
    event: str
    colour: str
    characters_too: bool
    rule = "event.damage"
    verb = "damage"

    def prompt(self, s: State) -> str:
        cards = "buildings or characters" if self.characters_too else "buildings"
        return f"{self.event} strikes. Put a damage token on one of your free {cards}."

    def options(self, s: State) -> list[str]:
        return list(s.players[self.seat].district)

    def objection(self, s: State, cell: str) -> Refusal | None:
        if s.top(self.seat, cell).colour not in colours(self.colour):
            text = "{event} hits {colour} cards."
            return refuse(self.rule, text, event=self.event, colour=self.colour)
        return cannot_damage(s, self.seat, cell, self.characters_too)

    def apply(self, s: State, cell: str) -> None:
        damage(s, self.seat, cell)
        s.say(
            self.rule,
            "{event} damages {who}'s {card}.",
            event=self.event,
            card=s.top(self.seat, cell).name,
            seat=self.seat,
            marks=(self.target(s, cell),),
        )

    def label(self, s: State, cell: str) -> str:
        return card_on(s, self.seat, cell)

    def target(self, s: State, cell: str) -> str:
        return f"cell:{self.seat}:{cell}"
