"""Playing a card: pay for it, then place it."""

from __future__ import annotations

from collections.abc import Iterable

from gamekit.core import Decision, Refusal, count, refuse
from gamekit.core.words import the

from .bearings import card_on, site
from .characters import minds_play, watching_play
from .counters import held, stack_points
from .district import CELLS, sites
from .hand import different_cards, discard
from .parts import Card
from .state import PIECES, State
from .working import after_play

POSTURES = {"standing": "ready", "lying": "lying"}  # as a move names them, and as players do


def price(s: State, seat: int, card: Card) -> int:
    return max(0, card.cost - s.players[seat].abilities["discount"])


def play_label(s: State, seat: int, card: Card) -> str:
    if card.kind == "event":
        return f"Play {card.name}"
    return f"Play {card.name} ({count(price(s, seat, card), 'denier')})"


def has_built(s: State, seat: int, card: Card) -> bool:
    """Whether the card is in the seat's district, even covered."""
    return any(card.id in stack for stack in s.players[seat].district.values())


def can_pay_a_cost(s: State, card: str) -> bool:
    """Any level I to III card can be given up for a prestige building, but no event."""
    return s.card(card).kind != "event" or s.parts.old_rules


def cannot_play(s: State, seat: int, card: Card) -> Refusal | None:
    player = s.players[seat]
    if card.kind == "event":
        return refuse("play.cost", "An event never enters your district. Keep it for a rampart.")
    cost = price(s, seat, card)
    if cost > player.deniers:
        text = "{card:The} costs {price:# denier}, and you have {has}."
        return refuse("play.cost", text, card=card.name, price=cost, has=player.deniers)
    if card.kind == "prestige" and has_built(s, seat, card):
        return refuse("play.unique", "Your district already has {card:the}.", card=card.name)
    if card.extra == "card" and not has_a_card_to_give(s, seat, card):
        text = (
            "{card:The} also costs another card from your hand or your district, "
            "and you have none. An event cannot pay."
        )
        return refuse("play.special-cost", text, card=card.name)
    if card.extra == "citizen" and not held(s, seat, "citizens", card.colour):
        text = "{card:The} costs one of your own {colour} citizens, and you have none."
        return refuse("play.special-cost", text, card=card.name, colour=card.colour)
    return None


def has_a_card_to_give(s: State, seat: int, card: Card) -> bool:
    player = s.players[seat]
    others = player.hand.copy()
    others.remove(card.id)
    return bool(player.district) or any(can_pay_a_cost(s, other) for other in others)


def show(s: State, seat: int, card: str) -> None:
    s.players[seat].hand.remove(card)
    s.players[seat].playing = card


def pay(s: State, seat: int) -> None:
    player = s.players[seat]
    card = s.card(player.playing)
    cost = price(s, seat, card)
    player.deniers -= cost
    if cost < card.cost:
        text = "{who}'s ability saves {saved:# denier}."
        s.say("expansion.passive", text, saved=card.cost - cost, seat=seat)
    text = "{who} pays {price:# denier} to play {card:the}." if cost else "{who} plays {card:the}."
    s.say("play.cost", text, price=cost, card=card.name, seat=seat, marks=(f"deniers:{seat}",))
    if card.extra == "card":
        s.say("play.special-cost", "{card:The} also costs a card.", card=card.name, seat=seat)
        s.then(GiveUpCard(seat))
    elif card.extra == "citizen":
        s.then(GiveUpCitizen(seat, card.colour))


class GiveUpCard(Decision[State, str]):
    """A card of the hand, by its id, or a visible one of the district, by its cell."""

    rule = "play.special-cost"
    verb = "discard"

    def prompt(self, s: State) -> str:
        name = s.card(s.players[self.seat].playing).name
        return f"{the(name, 'The')} costs a card. Discard one from your hand or your district."

    def options(self, s: State) -> list[str]:
        return [*different_cards(s, self.seat), *s.players[self.seat].district]

    def objection(self, s: State, choice: str) -> Refusal | None:
        if choice in CELLS or can_pay_a_cost(s, choice):
            return None
        return refuse(self.rule, "An event cannot pay. It takes a card of level I, II or III.")

    def apply(self, s: State, choice: str) -> None:
        if choice in CELLS:
            pay_from_district(s, self.seat, choice)
        else:
            discard(s, self.seat, choice)

    def label(self, s: State, choice: str) -> str:
        if choice in CELLS:
            return f"Discard the built {card_on(s, self.seat, choice)}"
        return f"Discard {the(s.card(choice).name)}"

    def target(self, s: State, choice: str) -> str:
        if choice in CELLS:
            return f"cell:{self.seat}:{choice}"
        return f"card:{self.seat}:{choice}"


def pay_from_district(s: State, seat: int, cell: str) -> None:
    """The top card of a cell goes under its deck. No other card moves, and nobody reacts."""
    district = s.players[seat].district
    card = s.top(seat, cell)
    clear(s, seat, cell)
    s.decks[card.deck].append(card.id)
    district[cell] = district[cell][1:]
    if district[cell]:
        text = "{who} discards {card:the}. The card beneath is visible again."
    else:
        del district[cell]
        text = "{who} discards {card:the}, which leaves its cell empty."
    s.survey(seat)
    marks = (f"cell:{seat}:{cell}", f"deck:{card.deck}")
    s.say("play.hole", text, card=card.name, cell=cell, seat=seat, marks=marks)


class GiveUpCitizen(Decision[State, str]):
    """A "standing" citizen, a "lying" one, or one on a building, by its cell."""

    colour: str
    rule = "play.special-cost"
    verb = "return"

    def prompt(self, s: State) -> str:
        return f"Return one of your {self.colour} citizens to the supply, for good."

    def options(self, s: State) -> list[str]:
        return ["standing", "lying", *dict.fromkeys(s.workplaces(self.seat, self.colour))]

    def objection(self, s: State, where: str) -> Refusal | None:
        if where in CELLS or held(s, self.seat, where, self.colour):
            return None
        text = "You have no {colour} citizen {where}."
        return refuse(self.rule, text, colour=self.colour, where=POSTURES[where])

    def apply(self, s: State, where: str) -> None:
        player = s.players[self.seat]
        if where == "standing":
            player.standing[self.colour] -= 1
        elif where == "lying":
            player.lying[self.colour] -= 1
        elif self.colour in player.pieces_on(where):
            player.take_off(where, self.colour)
        else:
            player.take_off(where, "citizen")
        s.supply[self.colour] += 1
        path = (self.target(s, where), f"supply:{self.colour}")
        text = "{who} returns a {colour} citizen to the supply."
        s.say(self.rule, text, colour=self.colour, seat=self.seat, marks=path, path=path)

    def label(self, s: State, where: str) -> str:
        if where in CELLS:
            return f"The citizen on {the(card_on(s, self.seat, where))}"
        return f"A {POSTURES[where]} citizen"

    def target(self, s: State, where: str) -> str:
        if where in CELLS:
            return f"cell:{self.seat}:{where}"
        return f"citizens:{self.seat}:{self.colour}"


class Place(Decision[State, str]):
    rule = "play.place"
    verb = "at"

    def card(self, s: State) -> Card:
        return s.card(s.players[self.seat].playing)

    def prompt(self, s: State) -> str:
        return f"Where does {the(self.card(s).name)} go?"

    def options(self, s: State) -> Iterable[str]:
        return sites(tuple(s.players[self.seat].district))

    def objection(self, s: State, cell: str) -> Refusal | None:
        fault = sites(tuple(s.players[self.seat].district))[cell]
        if fault == "apart":
            return refuse(self.rule, "That cell shares no edge with any of your cards.")
        if fault == "outside":
            text = "With that cell, your district would not fit in 3 rows and 3 columns."
            return refuse(self.rule, text)
        return None

    def apply(self, s: State, cell: str) -> None:
        place(s, self.seat, cell)

    def label(self, s: State, cell: str) -> str:
        where = site(s, self.seat, cell)
        return where[0].upper() + where[1:]

    def target(self, s: State, cell: str) -> str:
        return f"cell:{self.seat}:{cell}"

    def warning(self, s: State, cell: str) -> Refusal | None:
        card = self.card(s)
        return costly_cover(s, self.seat, card, cell) or out_of_line(s, self.seat, card, cell)


def costly_cover(s: State, seat: int, card: Card, cell: str) -> Refusal | None:
    """A warning, if building over this cell loses points."""
    district = s.players[seat].district
    if cell not in district:
        return None
    top = s.top(seat, cell)
    if top.colour != card.colour and top.kind == "prestige":
        text = "Only one colour stacks. You would discard that whole cell, and lose your {card}."
        return refuse("play.replace", text, card=top.name)
    if top.colour != card.colour:
        text = "Only one colour stacks. You would discard that whole cell, with its {lost:# point}."
        return refuse("play.replace", text, lost=stack_points(s, district[cell]))
    if top.kind == "prestige":
        text = "A covered prestige building scores nothing, and that is your {card}."
        return refuse("score.prestige", text, card=top.name)
    return None


def out_of_line(s: State, seat: int, card: Card, cell: str) -> Refusal | None:
    """A warning, if a character would react to the card elsewhere, and none does here."""
    if watching_play(s, seat, cell, card):
        return None
    for other in s.visible(seat):
        if other.kind == "character" and minds_play(other, card):
            text = "Your {card} reacts along its whole row and column, but that cell is in neither."
            return refuse("character.trigger", text, card=other.name)
    return None


def place(s: State, seat: int, cell: str) -> None:
    player = s.players[seat]
    card = s.card(player.playing)
    player.playing = ""
    clear(s, seat, cell)
    if cell not in player.district:
        where = site(s, seat, cell)
        player.district[cell] = (card.id,)
        text = "{who} places {card:the} {site}."
        marks = (f"cell:{seat}:{cell}",)
        s.say("play.place", text, card=card.name, cell=cell, site=where, seat=seat, marks=marks)
    elif s.top(seat, cell).colour == card.colour:
        cover(s, seat, cell, card)
    else:
        replace(s, seat, cell, card)
    s.survey(seat)
    if card.kind == "ability":
        text = "While {card:the} is visible and undamaged: {ability}"
        s.say("expansion.passive", text, card=card.name, ability=card.text, seat=seat)
    after_play(s, seat, cell)


def cover(s: State, seat: int, cell: str, card: Card) -> None:
    """On the same colour, the new card goes on top."""
    district = s.players[seat].district
    covered = s.top(seat, cell)
    district[cell] = (card.id, *district[cell])
    s.say(
        "play.cover",
        "{card:The} covers {covered:the}, of the same colour. "
        "That stack is now worth {worth:# point}.",
        worth=stack_points(s, district[cell]),
        card=card.name,
        covered=covered.name,
        seat=seat,
        marks=(f"cell:{seat}:{cell}",),
    )


def replace(s: State, seat: int, cell: str, card: Card) -> None:
    """On another colour, the whole stack is discarded, its top card first."""
    district = s.players[seat].district
    stack = [s.card(old) for old in district[cell]]
    for old in stack:
        s.decks[old.deck].append(old.id)
    district[cell] = (card.id,)
    s.say(
        "play.replace",
        "{card:The} is of another colour, so {who} discards {number:# card}: {cards}.",
        number=len(stack),
        card=card.name,
        cell=cell,
        cards=tuple(old.name for old in stack),
        seat=seat,
        marks=(f"cell:{seat}:{cell}",),
    )


def clear(s: State, seat: int, cell: str) -> None:
    """Tokens leave the cell, and your citizens there lie down by your plaza."""
    player = s.players[seat]
    player.waiting = tuple(other for other in player.waiting if other != cell)
    for piece in player.pieces_on(cell):
        player.take_off(cell, piece)
        colour = s.colour_of(seat, cell, piece)
        if colour:
            player.lying[colour] += 1
            text = "The citizen on that cell lies down by the plaza."
            s.say("play.clear", text, cell=cell, seat=seat, marks=(f"citizens:{seat}:{colour}",))
        else:
            text = "{who} takes {token} off that cell."
            s.say("play.clear", text, token=PIECES[piece], cell=cell, seat=seat)
