"""The actions. Each has a check, and a function that starts it."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .characters import alert
from .citizens import cannot_muster, enlist, lay_down, muster
from .draw import draw, empty_deck
from .effects import Cause, resolve
from .events import NO_COIN, defeat
from .parts import DECK_NAMES, DECKS, USUAL
from .state import TOKENS, State
from .vocabulary import COLOURS

RECRUIT_FEE = 5
DECK_KEYS = {deck: f"deck:{deck}" for deck in DECKS}


def cannot_draw(s: State, seat: int, deck: str) -> Refusal | None:
    return empty_deck(s, deck) or cannot_muster(s, seat, *DECKS[deck])


def start_draw(s: State, seat: int, deck: str) -> None:
    colour, level = DECKS[deck]
    text, key = "{who} draws from the {1} deck, which takes {0:# {2} citizen}.", DECK_KEYS[deck]
    s.say("draw.cost", text, level, DECK_NAMES[deck], colour, seat=seat, marks=(key,))
    s.then(*muster(seat, colour, level, key), step(draw, seat, deck))


def cannot_work(s: State, seat: int, cell: str) -> Refusal | None:
    player = s.players[seat]
    card = s.parts.cards[player.district[cell][0]]
    if card.kind == "prestige":
        text = "The {0} is never worked. It only scores, at the end."
        return "activate.building", text, (card.name,)
    if card.kind != "building":
        return "character.trigger", "The {0} is a character: it needs no citizen.", (card.name,)
    if cell in player.tokens:
        text = "The {0} has {1} on it. Gather first."
        return "activate.blocked", text, (card.name, TOKENS[player.tokens[cell]])
    return None if player.standing[card.colour] else cannot_muster(s, seat, card.colour, 1)


def start_work(s: State, seat: int, cell: str) -> None:
    card, key = s.top(seat, cell), f"cell:{seat}:{cell}"
    text = "{who} works the {0}, which takes a {1} citizen."
    s.say("activate.building", text, card.name, card.colour, seat=seat, marks=(key,))
    s.then(
        *muster(seat, card.colour, 1, key, 0, cell),
        step(resolve, seat, Cause(card.name, "activate.building"), card.effects),
        step(alert, seat, cell, False),
    )


def ransom(s: State, seat: int, slot: int) -> int:
    if not s.parts.cards[s.queue[slot]].ransom:
        return 0
    return s.players[seat].abilities.get("ransom", s.coins[slot] + 1)


def cannot_fight(s: State, seat: int, place: int) -> Refusal | None:
    slot = place - 1
    if not s.coins[slot]:
        return NO_COIN
    event = s.parts.cards[s.queue[slot]]
    if not event.ransom:
        return cannot_muster(s, seat, event.colour, event.citizens)
    fee, purse = ransom(s, seat, slot), s.players[seat].deniers
    if fee > purse:
        text = "The ransom is {0} d, and you have {1}. The card's coins go to the bank."
        return "combat.cost", text, (fee, purse)
    return cannot_muster(s, seat, event.colour, event.citizens, fee)


def start_fight(s: State, seat: int, place: int) -> None:
    slot = place - 1
    event = s.card(s.queue[slot])
    text = "{who} fights {1}, with {0:# coin} on the card."
    s.say("combat.target", text, s.coins[slot], event.name, seat=seat, marks=(f"event:{place}",))
    citizens = muster(seat, event.colour, event.citizens, f"event:{place}", ransom(s, seat, slot))
    s.then(*citizens, step(pay_ransom, seat, slot), step(defeat, seat, slot))


def pay_ransom(s: State, seat: int, slot: int) -> None:
    player, fee = s.players[seat], ransom(s, seat, slot)
    player.deniers -= fee
    if not s.card(s.queue[slot]).ransom:
        s.say("combat.cost", "This event asks for no ransom.", fee, seat=seat)
    elif "ransom" in player.abilities:
        s.say("expansion.passive", "{who}'s ability makes the ransom {0} d.", fee, seat=seat)
    else:
        text = "{who} pays a ransom of {1:# coin} + 1 = {0} d."
        s.say("combat.cost", text, fee, s.coins[slot], seat=seat, marks=(f"deniers:{seat}",))


def start_income(s: State, seat: int, colour: str) -> None:
    s.then(Income(seat, colour))


class Income(Decision[State, int | str]):
    colour: str
    rule, verb = "income.take", "lay"

    def prompt(self, s: State) -> str:
        return f"How many {self.colour} citizens do you lay down for income?"

    def options(self, s: State) -> list[int | str]:
        return [*range(1, s.players[self.seat].standing[self.colour] + 1), "hired", "mixed"]

    def objection(self, s: State, choice: int | str) -> Refusal | None:
        if choice == "hired":
            return self.rule, "Only your own citizens earn income. You cannot hire for it.", ()
        if choice == "mixed":
            return "citizen.use", "One action uses one colour, and you chose {0}.", (self.colour,)
        return None

    def apply(self, s: State, choice: int | str) -> None:
        seat, player, number = self.seat, s.players[self.seat], int(choice)
        rate = player.abilities["income"]
        lay_down(s, seat, self.colour, number)
        player.deniers += number * rate
        if rate != USUAL["income"]:
            s.say("expansion.passive", "{who}'s ability makes income {0} d each.", rate, seat=seat)
        text = "{who} lays down {1:# {2} citizen} for income: {1} × {3} = {0} d."
        marks = (f"citizens:{seat}:{self.colour}", f"deniers:{seat}")
        s.say(self.rule, text, number * rate, number, self.colour, rate, seat=seat, marks=marks)

    def label(self, s: State, choice: int | str) -> str:
        if isinstance(choice, int):
            return f"Lay down {choice} {self.colour}"
        return "Hire a rival's too" if choice == "hired" else "Add another colour"


def gather(s: State, seat: int, _: object = None) -> None:
    player = s.players[seat]
    back, tokens = sum(player.lying.values()), 0
    for cell, token in player.tokens.items():
        if token == "citizen":
            player.standing[s.top(seat, cell).colour] += 1
            back += 1
        else:
            tokens += 1
    for colour in COLOURS:
        player.standing[colour] += player.lying[colour]
        player.lying[colour] = 0
    player.tokens.clear()
    text = "{who} gathers, and stands {0:# citizen} on the plaza again."
    text += " The district is rid of {1:# token}." if tokens else ""
    marks = tuple([f"citizens:{seat}:{colour}" for colour in COLOURS])
    s.say("gather.all", text, back, tokens, seat=seat, marks=marks)
    if bonus := player.abilities["gather"]:
        player.deniers += bonus
        s.say(
            "expansion.passive",
            "{who}'s ability gives {0} d.",
            bonus,
            seat=seat,
            marks=(f"deniers:{seat}",),
        )


def cannot_recruit(s: State, seat: int, colour: str) -> Refusal | None:
    purse = s.players[seat].deniers
    if not s.supply[colour]:
        return refuse("advanced.recruit", "The supply has no {0} citizen left.", colour)
    if purse < RECRUIT_FEE:
        return "advanced.recruit", "Recruiting costs {0} d, and you have {1}.", (RECRUIT_FEE, purse)
    return cannot_muster(s, seat, colour, 1, RECRUIT_FEE)


def start_recruit(s: State, seat: int, colour: str) -> None:
    recruit = step(enlist, seat, colour, RECRUIT_FEE, "advanced.recruit")
    s.then(*muster(seat, colour, 1, f"supply:{colour}", RECRUIT_FEE), recruit)
