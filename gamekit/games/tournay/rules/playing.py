"""Playing a card: pay for it, then place it."""

from __future__ import annotations

from collections.abc import Iterable

from gamekit.core import Decision, Refusal, refuse

from .characters import alert, answers, watchers
from .counters import held
from .district import sites
from .hand import Discard
from .parts import Card
from .state import TOKENS, State


def price(s: State, seat: int, card: Card) -> int:
    return max(0, card.cost - s.players[seat].abilities["discount"])


def has_built(s: State, seat: int, card: Card) -> bool:
    return card.id in sum(s.players[seat].district.values(), ())


def cannot_play(s: State, seat: int, card: Card) -> Refusal | None:
    player = s.players[seat]
    if card.kind == "event":
        return "play.cost", "An event never enters your district. Keep it for a rampart.", ()
    if (cost := card.cost - player.abilities["discount"]) > player.deniers:
        text = "The {0} costs {1} d, and you have {2}."
        return "play.cost", text, (card.name, cost, player.deniers)
    if card.kind != "prestige":
        return None
    if has_built(s, seat, card):
        return "play.unique", "Your district already has the {0}.", (card.name,)
    if card.extra == "card" and len(player.hand) < 2:
        text = "The {0} also costs another card from your hand, and you have none."
        return refuse("play.special-cost", text, card.name)
    if card.extra == "citizen" and not held(s, seat, "citizens", card.colour):
        text = "The {0} costs one of your own {1} citizens, and you have none."
        return refuse("play.special-cost", text, card.name, card.colour)
    return None


def show(s: State, seat: int, card: str) -> None:
    s.players[seat].hand.remove(card)
    s.players[seat].playing = card


def pay(s: State, seat: int) -> None:
    player = s.players[seat]
    card = s.card(player.playing)
    cost = price(s, seat, card)
    player.deniers -= cost
    if cost < card.cost:
        s.say("expansion.passive", "{who}'s ability saves {0} d.", card.cost - cost, seat=seat)
    text = "{who} pays {0} d to play the {1}." if cost else "{who} plays the {1}."
    s.say("play.cost", text, cost, card.name, seat=seat, marks=(f"deniers:{seat}",))
    if card.extra == "card":
        s.say("play.special-cost", "The {0} also costs a card from the hand.", card.name, seat=seat)
        s.then(Discard(seat, f"The {card.name} costs a card."))
    elif card.extra == "citizen":
        s.then(GiveUpCitizen(seat, card.colour))


class GiveUpCitizen(Decision[State, str]):
    colour: str
    rule, verb = "play.special-cost", "return"

    def prompt(self, s: State) -> str:
        return f"Return one of your {self.colour} citizens to the supply, for good."

    def options(self, s: State) -> list[str]:
        return ["standing", "lying", *s.workplaces(self.seat, self.colour)]

    def objection(self, s: State, where: str) -> Refusal | None:
        player = s.players[self.seat]
        group = {"standing": player.standing, "lying": player.lying}.get(where)
        if group and not group[self.colour]:
            return refuse(self.rule, "You have no {0} citizen {1}.", self.colour, where)
        return None

    def apply(self, s: State, where: str) -> None:
        player, path = s.players[self.seat], (self.target(s, where), f"supply:{self.colour}")
        if where in player.tokens:
            del player.tokens[where]
        else:
            (player.standing if where == "standing" else player.lying)[self.colour] -= 1
        s.supply[self.colour] += 1
        text = "{who} returns a {0} citizen to the supply."
        s.say(self.rule, text, self.colour, seat=self.seat, marks=path, path=path)

    def label(self, s: State, where: str) -> str:
        if where in ("standing", "lying"):
            return f"A {where} one"
        return f"The one on the {s.top(self.seat, where).name} ({where})"

    def target(self, s: State, where: str) -> str:
        if where in ("standing", "lying"):
            return f"citizens:{self.seat}:{self.colour}"
        return f"cell:{self.seat}:{where}"


class Place(Decision[State, str]):
    rule, verb = "play.place", "at"

    def card(self, s: State) -> Card:
        return s.card(s.players[self.seat].playing)

    def prompt(self, s: State) -> str:
        return f"Choose a cell of your district for the {self.card(s).name}."

    def options(self, s: State) -> Iterable[str]:
        return sites(tuple(s.players[self.seat].district))

    def objection(self, s: State, cell: str) -> Refusal | None:
        district = s.players[self.seat].district
        fault = "" if cell in district else sites(tuple(district))[cell]
        if not fault:
            return None
        if fault == "apart":
            return "play.place", "{0} shares no edge with any of your cards.", (cell,)
        text = "With {0}, your district would not fit in 3 rows and 3 columns."
        return "play.place", text, (cell,)

    def apply(self, s: State, cell: str) -> None:
        place(s, self.seat, cell)

    def label(self, s: State, cell: str) -> str:
        if cell not in s.players[self.seat].district:
            return f"Cell {cell}"
        return f"On the {s.top(self.seat, cell).name} ({cell})"

    def target(self, s: State, cell: str) -> str:
        return f"cell:{self.seat}:{cell}"

    def warning(self, s: State, cell: str) -> Refusal | None:
        seat, card = self.seat, self.card(s)
        stack = s.players[seat].district.get(cell, ())
        if stack and s.card(stack[0]).colour != card.colour:
            text = "Only one colour stacks. You would discard all of {0}, with its {1:# point}."
            return refuse("play.replace", text, cell, sum(s.card(old).points for old in stack))
        if stack and s.card(stack[0]).kind == "prestige":
            text = "A covered prestige building scores nothing, and that is your {0}."
            return refuse("score.prestige", text, s.card(stack[0]).name)
        keen = [character.name for character in s.visible(seat) if answers(character, card, True)]
        if keen and not watchers(s, seat, cell, card, True):
            text = "Your {0} reacts along its whole row and column, but {1} is in neither."
            return refuse("character.trigger", text, keen[0], cell)
        return None


def place(s: State, seat: int, cell: str) -> None:
    player, marks = s.players[seat], (f"cell:{seat}:{cell}",)
    card, stack = s.card(player.playing), player.district.get(cell, ())
    clear(s, seat, cell)
    if not stack:
        s.say("play.place", "{who} places the {0} on {1}.", card.name, cell, seat=seat, marks=marks)
    elif s.card(stack[0]).colour == card.colour:
        points = card.points + sum(s.card(old).points for old in stack)
        text = "The {1} covers the {2}, of the same colour. That stack is now worth {0:# point}."
        s.say("play.cover", text, points, card.name, s.card(stack[0]).name, seat=seat, marks=marks)
    else:
        for old in stack:
            s.decks[s.card(old).deck].append(old)
        text = "The {1} is of another colour, so {who} discards {0:# card} from {2}: {3}."
        names, stack = tuple(s.card(old).name for old in stack), ()
        s.say("play.replace", text, len(names), card.name, cell, names, seat=seat, marks=marks)
    player.district[cell], player.playing = (card.id, *stack), ""
    s.survey(seat)
    if card.kind == "ability":
        s.say("expansion.passive", "While the {0} is visible: {1}", card.name, card.text, seat=seat)
    alert(s, seat, cell, True)


def clear(s: State, seat: int, cell: str) -> None:
    player = s.players[seat]
    if cell in player.waiting:
        player.waiting = tuple(other for other in player.waiting if other != cell)
    token = player.tokens.pop(cell, None)
    if token == "citizen":
        colour = s.top(seat, cell).colour
        player.lying[colour] += 1
        text, marks = "The citizen on {0} lies down by the plaza.", (f"citizens:{seat}:{colour}",)
        s.say("play.clear", text, cell, seat=seat, marks=marks)
    elif token:
        s.say("play.clear", "{who} takes {0} off {1}.", TOKENS[token], cell, seat=seat)
