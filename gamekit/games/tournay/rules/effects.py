"""What cards do. Those that set another building going, by copying or working it: see `working`."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, count, refuse, step
from gamekit.core.effects import Effects
from gamekit.core.words import the

from .bearings import card_on
from .citizens import enlist, none_in_supply, stand_up
from .counters import count_for, held
from .draw import draw, empty_deck, park_crier, take_face_up, top_cards
from .events import cannot_damage, damage, set_off
from .fighting import defeat, event_label, no_coin, places
from .offers import Button, Cause, Offer
from .parts import CRIERS, DECK_NAMES, deck_of
from .state import State
from .vocabulary import COLOURS, COUNTERS, colours

ABBEY_TAKES = 2  # of the cards turned up


# Deniers


def gain(s: State, seat: int, cause: Cause, rate: int, per: Effects = ()) -> None:
    times = 1
    text = "{card}: {who} gains {deniers:# denier}."
    if per:
        times = count_for(s, seat, per)
        text = "{card}: {who} gains {rate:# denier} per {per}, "
        text += "so {times} × {rate} = {deniers:# denier}."
    s.players[seat].deniers += times * rate
    s.say(
        cause.rule,
        text,
        deniers=times * rate,
        card=cause.name,
        rate=rate,
        per=COUNTERS.wording(per),
        times=times,
        seat=seat,
        marks=(f"deniers:{seat}",),
    )


class Demand(Offer):
    """An effect that makes rivals pay."""

    def collect(self, s: State, rival: int, owed: int) -> None:
        """A rival who has less than is owed gives all."""
        paid = min(owed, s.players[rival].deniers)
        s.players[rival].deniers -= paid
        s.players[self.seat].deniers += paid
        text = "{rival:who} pays {who} {deniers:# denier}."
        if paid < owed:
            text = "{rival:who} owes {who} {owed:# denier}, but has only {deniers:# denier} to pay."
        marks = (f"deniers:{rival}", f"deniers:{self.seat}")
        self.tell(s, text, deniers=paid, owed=owed, rival=rival, marks=marks)


class Levy(Demand):
    """The Seigniory: name a colour, and each rival pays for their buildings of it."""

    verb = "levy"

    def tries(self, s: State) -> list[str]:
        return list(COLOURS)

    def take(self, s: State, colour: str) -> None:
        (rate,) = self.effect.args
        self.tell(s, "{who} names the {colour} buildings.", colour=colour)
        for rival in s.rivals(self.seat):
            self.collect(s, rival, rate * held(s, rival, "buildings", colour))

    def button(self, s: State, colour: str) -> Button:
        return Button(f"Tax the {colour} buildings")


class Fine(Demand):
    """The Courthouse: each rival who has the most deniers of all the players pays."""

    verb = "fine"

    def richest_rivals(self, s: State) -> list[int]:
        most = max(player.deniers for player in s.players)
        return [rival for rival in s.rivals(self.seat) if s.players[rival].deniers == most]

    def tries(self, s: State) -> list[str]:
        return ["richest"] if self.richest_rivals(s) else []

    def take(self, s: State, _: str) -> None:
        (amount,) = self.effect.args
        for rival in self.richest_rivals(s):
            self.collect(s, rival, amount)

    def button(self, s: State, _: str) -> Button:
        return Button("Fine the richest")


# Citizens


class Recruit(Offer):
    verb = "recruit"

    @property
    def price(self) -> int:
        _, price = self.effect.args
        return int(price)

    def tries(self, s: State) -> list[str]:
        colour, _ = self.effect.args
        return list(colours(colour))

    def fault(self, s: State, colour: str) -> Refusal | None:
        return none_in_supply(s, colour, self.cause.rule) or self.too_dear(s)

    def too_dear(self, s: State) -> Refusal | None:
        deniers = s.players[self.seat].deniers
        if self.price <= deniers:
            return None
        text = "That costs {price:# denier}, and you have {has}."
        return refuse(self.cause.rule, text, price=self.price, has=deniers)

    def take(self, s: State, colour: str) -> None:
        enlist(s, self.seat, colour, self.price, self.cause.rule)

    def button(self, s: State, colour: str) -> Button:
        price = count(self.price, "denier")
        return Button(f"Recruit a {colour} citizen for {price}", f"supply:{colour}")


class Wake(Offer):
    """Lying citizens stand up, one at a time."""

    verb = "wake"

    def tries(self, s: State) -> list[str]:
        (most,) = self.effect.args
        if len(self.picked) == most:
            return []
        return [colour for colour in COLOURS if s.players[self.seat].lying[colour]]

    def take(self, s: State, colour: str) -> None:
        stand_up(s, self.seat, colour)
        marks = (f"citizens:{self.seat}:{colour}",)
        self.tell(s, "{who} makes a {colour} citizen ready.", colour=colour, marks=marks)
        self.ask_again(s, colour)

    def button(self, s: State, colour: str) -> Button:
        return Button(f"Make a {colour} citizen ready", f"citizens:{self.seat}:{colour}")


class WakeAll(Offer):
    """The Bishop: every lying citizen stands up, but none leaves a building."""

    verb = "wake"

    def tries(self, s: State) -> list[str]:
        return ["all"] if any(s.players[self.seat].lying.values()) else []

    def take(self, s: State, _: str) -> None:
        lying = s.players[self.seat].lying
        citizens = sum(lying.values())
        marks = tuple(f"citizens:{self.seat}:{colour}" for colour in COLOURS if lying[colour])
        for colour in COLOURS:
            stand_up(s, self.seat, colour, lying[colour])
        self.tell(
            s, "{who} makes {citizens:# lying citizen} ready.", citizens=citizens, marks=marks
        )

    def button(self, s: State, _: str) -> Button:
        return Button("Make my lying citizens ready")


# Cards


def decks_of(colour: str, level: str) -> list[str]:
    return [deck_of(each, level) for each in colours(colour)]


class Draw(Offer):
    """An ordinary draw, with no more citizens."""

    verb = "draw"

    def tries(self, s: State) -> list[str]:
        return decks_of(*self.effect.args)

    def fault(self, s: State, deck: str) -> Refusal | None:
        return empty_deck(s, deck)

    def take(self, s: State, deck: str) -> None:
        self.tell(s, "{who} draws from the {deck} deck.", deck=DECK_NAMES[deck])
        s.then(step(draw, self.seat, deck))

    def button(self, s: State, deck: str) -> Button:
        return Button(f"Draw {DECK_NAMES[deck]}", f"deck:{deck}")


class Take(Offer):
    """The top cards of one deck, a face-up one first. There is no choice, and none is turned up."""

    verb = "take"

    def tries(self, s: State) -> list[str]:
        colour, level, _ = self.effect.args
        return decks_of(colour, level)

    def fault(self, s: State, deck: str) -> Refusal | None:
        return empty_deck(s, deck)

    def take(self, s: State, deck: str) -> None:
        _, _, number = self.effect.args
        if number and deck in s.face_up:
            take_face_up(s, self.seat, deck, self.cause.rule)
            number -= 1
        cards = top_cards(s, self.seat, deck, number)
        s.players[self.seat].hand += cards
        if cards:
            self.tell(
                s,
                "{who} takes from the top of the {deck} deck: {cards}.",
                deck=DECK_NAMES[deck],
                cards=tuple(s.card(card).name for card in cards),
                number=len(cards),
                marks=(f"deck:{deck}", f"hand:{self.seat}"),
                others="{card}: {who} takes {number:# card} from the top of the {deck} deck.",
            )

    def button(self, s: State, deck: str) -> Button:
        _, _, number = self.effect.args
        return Button(f"Take {count(number, 'card')} from {DECK_NAMES[deck]}", f"deck:{deck}")


class Reveal(Offer):
    """The Abbey: turn up a card on each deck of a level, then take two of them."""

    verb = "reveal"

    def tries(self, s: State) -> list[str]:
        (level,) = self.effect.args
        if all(empty_deck(s, deck) for deck in decks_of("any", level)):
            return []
        return [level]

    def take(self, s: State, level: str) -> None:
        turn_ups = [step(turn_up, self.seat, self.cause, deck) for deck in decks_of("any", level)]
        takes = [step(offer_face_up, self.seat, self.cause, level) for _ in range(ABBEY_TAKES)]
        s.then(*turn_ups, *takes)

    def button(self, s: State, level: str) -> Button:
        return Button("Turn up the cards")


def turn_up(s: State, seat: int, cause: Cause, deck: str) -> None:
    """A card that is face up already serves. A crier strikes at once, before the next is turned."""
    if deck in s.face_up or not s.decks[deck]:
        return
    card = s.card(s.decks[deck].pop(0))
    if card.id == CRIERS[deck]:
        s.then(step(turn_up, seat, cause, deck))
        park_crier(s, seat, deck)
        return
    s.face_up[deck] = card.id
    text = "{card}: {who} turns up {turned:the}."
    s.say(cause.rule, text, card=cause.name, turned=card.name, seat=seat, marks=(f"deck:{deck}",))


def offer_face_up(s: State, seat: int, cause: Cause, level: str) -> None:
    asked = TakeFaceUp(seat, cause, level)
    if asked.options(s):
        s.then(asked)


class TakeFaceUp(Decision[State, str]):
    cause: Cause
    level: str
    rule = "activate.building"
    verb = "take"

    def prompt(self, s: State) -> str:
        return f"{self.cause.name}: take one of the face-up cards. You get {ABBEY_TAKES} in all."

    def options(self, s: State) -> list[str]:
        return [deck for deck in decks_of("any", self.level) if deck in s.face_up]

    def apply(self, s: State, deck: str) -> None:
        take_face_up(s, self.seat, deck, self.cause.rule)

    def label(self, s: State, deck: str) -> str:
        return f"Take {the(s.card(s.face_up[deck]).name)}"

    def target(self, s: State, deck: str) -> str:
        return f"deck:{deck}"


# Events


class EventOffer(Offer):
    """Its choices are the places of the queue, from 1."""

    def tries(self, s: State) -> list[int]:
        return [place for place in places(s) if place not in self.picked]

    def button(self, s: State, place: int) -> Button:
        return Button(event_label(s, place), f"event:{place}")


class Fight(EventOffer):
    """Take an event that has a coin, with no citizens and no ransom."""

    verb = "fight"

    def fault(self, s: State, place: int) -> Refusal | None:
        return no_coin(s, place - 1)

    def take(self, s: State, place: int) -> None:
        defeat(s, self.seat, place - 1)


class Plunder(Fight):
    """The same, but its coins are yours."""

    verb = "plunder"

    def take(self, s: State, place: int) -> None:
        defeat(s, self.seat, place - 1, keep_coins=True)


class Preempt(Fight):
    """The Bastion takes only an event that has no coin."""

    verb = "preempt"

    def fault(self, s: State, place: int) -> Refusal | None:
        if not s.coins[place - 1]:
            return None
        text = "{card:The} takes only an event that has no coin."
        return refuse("combat.target", text, card=self.cause.name)


class Incite(EventOffer):
    """The Ballista: the chosen events get a coin and strike. Bad ones spare you."""

    verb = "incite"

    def tries(self, s: State) -> list[int]:
        (most,) = self.effect.args
        return super().tries(s) if len(self.picked) < most else []

    def take(self, s: State, place: int) -> None:
        if self.after(place).is_possible(s):
            s.then(self.after(place))
        else:
            self.launch(s, (*self.picked, place))

    def decline(self, s: State) -> None:
        if self.picked:
            self.launch(s, self.picked)
        else:
            super().decline(s)

    def launch(self, s: State, chosen: tuple[int, ...]) -> None:
        slots = tuple(sorted(place - 1 for place in chosen))
        self.tell(s, "{who} sets off {events}.", events=tuple(s.event(slot).name for slot in slots))
        s.then(step(set_off, self.seat, slots, self.seat))


class Damage(Offer):
    """The Catapult: one free building of each rival in turn. Once begun, it spares none."""

    verb = "damage"

    def victims(self, s: State) -> list[int]:
        """The rivals who are still to be hit, and can be."""
        victims = []
        for rival in s.rivals(self.seat):
            cells = s.players[rival].district
            spared = all(cannot_damage(s, rival, cell, characters_too=False) for cell in cells)
            if rival not in self.picked and not spared:
                victims.append(rival)
        return victims

    def victim(self, s: State) -> int:
        return self.victims(s)[0]

    def prompt(self, s: State) -> str:
        return f"{self.cause.name}: damage one of {s.names[self.victim(s)]}'s free buildings."

    def tries(self, s: State) -> list[str]:
        return list(s.players[self.victim(s)].district) if self.victims(s) else []

    def options(self, s: State) -> list[str | None]:
        return [*self.tries(s)] if self.picked else super().options(s)

    def fault(self, s: State, cell: str) -> Refusal | None:
        return cannot_damage(s, self.victim(s), cell, characters_too=False)

    def take(self, s: State, cell: str) -> None:
        owner = self.victim(s)
        damage(s, owner, cell)
        text = "{who} damages {owner:who}'s {building}."
        marks = (f"cell:{owner}:{cell}",)
        self.tell(s, text, owner=owner, building=s.top(owner, cell).name, marks=marks)
        self.ask_again(s, owner)

    def button(self, s: State, cell: str) -> Button:
        owner = self.victim(s)
        return Button(card_on(s, owner, cell), f"cell:{owner}:{cell}")
