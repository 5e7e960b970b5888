"""Completing missions, paying tax on them, and their perks."""

from __future__ import annotations

from gamekit.core import Decision, Preview, Refusal, count, refuse, step

from .cargo import both_holds, in_words, plus
from .effects import resolve
from .ending import pile_taken_from
from .parts import PERK_SLOTS, SISTER, Cubes, Mission
from .state import Cause, Player, State
from .vocabulary import CUBES, TRIGGERS, worded

Delivery = tuple[str, str]  # a mission, and the item that Da Vinci leaves out
SKIP: Delivery = ("", "")


def tax(player: Player) -> int:
    return len(player.perks) + len(player.completed)


def owed(mission: Mission, less: str = "") -> tuple[Cubes, int]:
    """The cubes and scrolls to pay."""
    cubes = plus(mission.cubes, less, -1) if less in CUBES else mission.cubes
    return cubes, mission.scrolls - (less == "scroll")


def price_in_words(cubes: Cubes, scrolls: int) -> str:
    return in_words(cubes) + f", plus {count(scrolls, 'scroll')}" * bool(scrolls)


def perk_in_words(mission: Mission) -> str:
    return f"{worded(mission.perk)} whenever {TRIGGERS[mission.trigger]}."


def covers(cargo: Cubes, cubes: Cubes) -> bool:
    return all(has >= needs for has, needs in zip(cargo, cubes, strict=True))


def fire_perks(s: State, seat: int, trigger: str) -> None:
    for card in s.players[seat].perks[::-1]:
        mission = s.parts.missions[card]
        if mission.trigger == trigger:
            cause = Cause(f"Perk of {mission.name}", "mission.perk", s.active(seat))
            s.then(step(resolve, seat, cause, mission.perk))


def offer_missions(s: State, seat: int, place: str) -> None:
    """Whoever holds any mission is asked, so being asked tells rivals nothing about the hand."""
    if s.players[seat].hand and place in s.parts.destinations:
        s.then(Deliver(seat, place))


class Deliver(Decision[State, Delivery]):
    place: str
    admiralty: bool = False
    rule = "mission.complete"

    def prompt(self, s: State) -> str:
        if self.admiralty:
            return "You may complete the face-up Admiralty mission."
        return f"If you hold a mission for {s.place(self.place).the}, you may complete it."

    def options(self, s: State) -> list[Delivery]:
        tries = []
        for card in [s.wanted] if self.admiralty else s.players[self.seat].hand:
            tries.append((card, ""))
            mission = s.mission(card)
            if s.da_vinci == self.seat and (self.admiralty or mission.to == self.place):
                items = zip((*CUBES, "scroll"), (*mission.cubes, mission.scrolls), strict=True)
                tries += [(card, item) for item, needed in items if needed]
        return [*tries, SKIP]

    def objection(self, s: State, delivery: Delivery) -> Refusal | None:
        card, less = delivery
        if not card:
            return None
        mission, player = s.mission(card), s.players[self.seat]
        rule = "arsenal.mission" if self.admiralty else self.rule
        if self.admiralty and less:
            text = "Da Vinci helps only with missions from your hand. This one is paid in full."
            return refuse("davinci.discount", text)
        if not self.admiralty and mission.to != self.place:
            return refuse(rule, "{0} goes to {1}.", mission.name, s.place(mission.to).the)
        cubes, scrolls = owed(mission, less)
        if not covers(s.cargo[player.pilot], cubes):
            text = "That takes {0}, and {1} carries {2}."
            if covers(both_holds(s, player.pilot), cubes):
                text += " The cubes in {3} do not count."
            elif self.place in s.parts.tiles:
                text += " What this building gives comes after the mission."
            carried = in_words(s.cargo[player.pilot])
            return refuse(rule, text, in_words(cubes), player.pilot, carried, SISTER[player.pilot])
        if player.scrolls < scrolls:
            text = "That also takes {0:# scroll}, and you have {1}."
            return refuse(rule, text, scrolls, player.scrolls)
        return None

    def apply(self, s: State, delivery: Delivery) -> None:
        card, less = delivery
        if not card:
            return
        if self.admiralty:
            s.wanted = ""
            s.then(step(reveal_admiralty))
        else:
            s.players[self.seat].hand.remove(card)
        complete(s, self.seat, card, less, "arsenal.mission" if self.admiralty else self.rule)

    def notation(self, delivery: Delivery) -> str:
        card, less = delivery
        return f"deliver {card}" + f" less {less}" * bool(less) if card else "skip"

    def label(self, s: State, delivery: Delivery) -> str:
        card, less = delivery
        if not card:
            return "Complete no mission"
        return f"Complete {card.upper()}" + f", 1 {less} short" * bool(less)

    def target(self, s: State, delivery: Delivery) -> str | None:
        return f"mission:{delivery[0]}" if delivery[0] else None

    def preview(self, s: State, delivery: Delivery) -> Preview | None:
        card, less = delivery
        if not card:
            return None
        mission = s.mission(card)
        coins = count(max(0, mission.coins - tax(s.players[self.seat])), "coin")
        price = price_in_words(*owed(mission, less))
        return Preview(f"You pay {price}. You get {mission.points} VP and, after tax, {coins}.")

    def warning(self, s: State, delivery: Delivery) -> Refusal | None:
        others = (one for one in self.options(s) if one != SKIP)
        if delivery == SKIP and any(self.objection(s, one) is None for one in others):
            text = "You can pay for a mission now, and will not be asked again this turn."
            return refuse(self.rule, text)
        return None


def complete(s: State, seat: int, card: str, less: str, rule: str) -> None:
    player, mission = s.players[seat], s.mission(card)
    cubes, scrolls = owed(mission, less)
    if less:
        text = "With Da Vinci, {who} leaves out 1 {0}."
        s.say("davinci.discount", text, less, seat=seat, marks=("da-vinci",))
    s.cargo[player.pilot] = tuple(a - b for a, b in zip(s.cargo[player.pilot], cubes, strict=True))
    player.scrolls -= scrolls
    text, price = "{who} completes {1} for {0} VP, and pays {2}.", price_in_words(cubes, scrolls)
    marks = (f"vp:{seat}", f"cargo:{player.pilot}")
    s.score(seat, mission.points, rule, text, mission.points, mission.name, price, marks=marks)
    earlier = tax(player)
    coins = max(0, mission.coins - earlier)
    player.coins += coins
    text = "It pays {1:# coin}, less {2} in tax for {2:# earlier mission}: {who} takes {0}."
    text = text if earlier else "A first mission is not taxed: {who} takes {0:# coin}."
    s.say("mission.tax", text, coins, mission.coins, earlier, seat=seat, marks=(f"coin:{seat}",))
    player.completed += (card,)
    s.then(Slot(seat, card))
    fire_perks(s, seat, "mission")


def reveal_admiralty(s: State) -> None:
    if s.admiralty:
        s.wanted = s.admiralty.pop(0)
        text, marks = "The next Admiralty mission is turned up: {0}.", (f"mission:{s.wanted}",)
        s.say("arsenal.mission", text, s.mission(s.wanted).name, marks=marks)
    else:
        s.say("arsenal.mission", "That was the last Admiralty mission.", marks=("admiralty",))
        pile_taken_from(s)


class Slot(Decision[State, tuple[str, str]]):
    card: str
    rule = "mission.perk"

    def prompt(self, s: State) -> str:
        return f"Do you want the perk of {self.card.upper()}? {perk_in_words(s.mission(self.card))}"

    def options(self, s: State) -> list[tuple[str, str]]:
        perks = s.players[self.seat].perks
        swaps = [("replace", card) for card in perks] if len(perks) == PERK_SLOTS else []
        return [("slot", ""), *swaps, ("pile", "")]

    def objection(self, s: State, choice: tuple[str, str]) -> Refusal | None:
        if choice[0] == "slot" and len(s.players[self.seat].perks) == PERK_SLOTS:
            return refuse(self.rule, "All {0} slots are full: replace a perk.", PERK_SLOTS)
        return None

    def apply(self, s: State, choice: tuple[str, str]) -> None:
        (verb, old), player = choice, s.players[self.seat]
        text, marks = "{who} adds {0} to the completed pile.", (f"completed:{self.seat}",)
        if verb != "pile":
            player.perks = (*[card for card in player.perks if card != old], self.card)
            player.completed = tuple(c for c in (*player.completed, old) if c and c != self.card)
            text = "{who} puts {0} in a perk slot" + (", in place of {1}." if old else ".")
            marks = (f"perk:{self.card}",)
        s.say(self.rule, text, self.card.upper(), old.upper(), seat=self.seat, marks=marks)

    def label(self, s: State, choice: tuple[str, str]) -> str:
        verb, old = choice
        return {"slot": "Take the perk", "pile": "Do without"}.get(verb, f"Replace {old.upper()}")

    def target(self, s: State, choice: tuple[str, str]) -> str | None:
        return f"perk:{choice[1]}" if choice[1] else None
