"""Completing missions, paying tax on them, and their perks."""

from __future__ import annotations

from gamekit.core import Decision, Preview, Refusal, count, refuse, step

from .cargo import both_holds, minus, plus
from .effects import resolve
from .ending import pile_taken_from
from .parts import PERK_SLOTS, SISTER, Cubes, Mission, in_words, perk_in_words, price_in_words
from .state import Cause, Player, State
from .vocabulary import CUBES

Delivery = tuple[str, str]  # a mission, and the item that Da Vinci leaves out
SKIP: Delivery = ("", "")
Slotting = tuple[str, str]  # what to do with a completed mission, and the perk that it replaces
SLOT: Slotting = ("slot", "")
PILE: Slotting = ("pile", "")


def missions_done(player: Player) -> int:
    return len(player.perks) + len(player.completed)


def tax(s: State, seat: int) -> int:
    return s.numbers.tax_per_mission * missions_done(s.players[seat])


def coins_after_tax(s: State, seat: int, mission: Mission) -> int:
    return max(0, mission.coins - tax(s, seat))


def owed(mission: Mission, less: str = "") -> tuple[Cubes, int]:
    """The cubes and scrolls to pay, without the item that Da Vinci leaves out."""
    if less == "scroll":
        return mission.cubes, mission.scrolls - 1
    if less in CUBES:
        return plus(mission.cubes, less, -1), mission.scrolls
    return mission.cubes, mission.scrolls


def items_of(mission: Mission) -> list[str]:
    """The kinds of thing that a mission takes."""
    items = [cube for cube, needed in zip(CUBES, mission.cubes, strict=True) if needed]
    if mission.scrolls:
        items.append("scroll")
    return items


def covers(cargo: Cubes, cubes: Cubes) -> bool:
    return all(has >= needs for has, needs in zip(cargo, cubes, strict=True))


def fire_perks(s: State, seat: int, trigger: str) -> None:
    """The perks with this trigger work next, the oldest first."""
    for card in reversed(s.players[seat].perks):
        mission = s.mission(card)
        if mission.trigger == trigger:
            cause = Cause(f"Perk of {mission.the}", "mission.perk", s.active(seat))
            s.then(step(resolve, seat, cause, mission.perk))


def offer_missions(s: State, seat: int, place: str) -> None:
    """Whoever holds any mission is asked, so being asked tells rivals nothing about the hand."""
    if s.players[seat].hand and place in s.parts.destinations:
        s.then(Deliver(seat, place))


class Deliver(Decision[State, Delivery]):
    """Step 4: one mission from your hand. Or, at the Arsenal, the Admiralty's."""

    place: str
    admiralty: bool = False
    rule = "mission.complete"

    def prompt(self, s: State) -> str:
        if self.admiralty:
            return "Complete the Admiralty mission?"
        return f"Complete a mission for {s.place(self.place).the}?"

    @property
    def cited(self) -> str:
        return "arsenal.mission" if self.admiralty else "mission.complete"

    def options(self, s: State) -> list[Delivery]:
        cards = [s.wanted] if self.admiralty else s.players[self.seat].hand
        tries = []
        for card in cards:
            tries += self._ways_to_pay(s, s.mission(card))
        return [*tries, SKIP]

    def _ways_to_pay(self, s: State, mission: Mission) -> list[Delivery]:
        ways = [(mission.id, "")]
        if s.da_vinci == self.seat and self._is_for_here(mission):
            ways += [(mission.id, item) for item in items_of(mission)]
        return ways

    def _is_for_here(self, mission: Mission) -> bool:
        """An Admiralty mission's own destination is ignored."""
        return self.admiralty or mission.to == self.place

    def objection(self, s: State, delivery: Delivery) -> Refusal | None:
        if delivery == SKIP:
            return None
        card, less = delivery
        mission = s.mission(card)
        if self.admiralty and less:
            text = "Da Vinci helps only with missions from your hand. This one is paid in full."
            return refuse("davinci.discount", text)
        if not self._is_for_here(mission):
            return refuse(
                self.cited,
                "That mission goes to {place}.",
                place=s.place(mission.to).the,
            )
        cubes, scrolls = owed(mission, less)
        return self._lacks_cubes(s, cubes) or self._lacks_scrolls(s, scrolls)

    def _lacks_cubes(self, s: State, cubes: Cubes) -> Refusal | None:
        boat = s.players[self.seat].pilot
        if covers(s.cargo[boat], cubes):
            return None
        text = "That takes {cubes}, and {boat} carries {cargo}."
        if covers(both_holds(s, boat), cubes):
            text += " The cubes in {other} do not count."
        elif self.place in s.parts.tiles:
            text += " What this building gives comes after the mission."
        return refuse(
            self.cited,
            text,
            cubes=in_words(cubes),
            boat=boat,
            cargo=in_words(s.cargo[boat]),
            other=SISTER[boat],
        )

    def _lacks_scrolls(self, s: State, scrolls: int) -> Refusal | None:
        has = s.players[self.seat].scrolls
        if has < scrolls:
            text = "That also takes {scrolls:# scroll}, and you have {has}."
            return refuse(self.cited, text, scrolls=scrolls, has=has)
        return None

    def must_be_asked(self, s: State) -> bool:
        """Whenever some card in the box could be paid for here, held or not."""
        if self.admiralty:
            return False
        for mission in s.parts.missions.values():
            for way in self._ways_to_pay(s, mission):
                if self.objection(s, way) is None:
                    return True
        return False

    def apply(self, s: State, delivery: Delivery) -> None:
        if delivery == SKIP:
            return
        card, less = delivery
        if self.admiralty:
            s.wanted = ""
            s.then(step(reveal_admiralty))
        else:
            s.players[self.seat].hand.remove(card)
        complete(s, self.seat, card, less, self.cited)

    def notation(self, delivery: Delivery) -> str:
        if delivery == SKIP:
            return "skip"
        card, less = delivery
        return f"deliver {card} less {less}" if less else f"deliver {card}"

    def label(self, s: State, delivery: Delivery) -> str:
        if delivery == SKIP:
            return "Complete no mission"
        card, less = delivery
        mission = s.mission(card)
        if self.admiralty:
            text = f"Complete the Admiralty mission ({mission.points} VP)"
        else:
            text = f"Complete {mission.the}"
        return f"{text}, 1 {less} short" if less else text

    def target(self, s: State, delivery: Delivery) -> str | None:
        card, _ = delivery
        return f"mission:{card}" if card else None

    def preview(self, s: State, delivery: Delivery) -> Preview | None:
        if delivery == SKIP:
            return None
        card, less = delivery
        mission = s.mission(card)
        coins = count(coins_after_tax(s, self.seat, mission), "coin")
        price = price_in_words(*owed(mission, less))
        return Preview(f"You pay {price}. You get {mission.points} VP and, after tax, {coins}.")

    def warning(self, s: State, delivery: Delivery) -> Refusal | None:
        ways = [way for way in self.options(s) if way != SKIP]
        if delivery == SKIP and any(self.objection(s, way) is None for way in ways):
            text = "You can pay for a mission now, and will not be asked again this turn."
            return refuse(self.rule, text)
        return None


def complete(s: State, seat: int, card: str, less: str, rule: str) -> None:
    """Pay the cubes and scrolls, and take the VP and the coins. Perks follow."""
    player = s.players[seat]
    mission = s.mission(card)
    cubes, scrolls = owed(mission, less)
    if less:
        text = "With Da Vinci, {who} leaves out 1 {item}."
        s.say("davinci.discount", text, item=less, seat=seat, marks=("da-vinci",))
    s.cargo[player.pilot] = minus(s.cargo[player.pilot], cubes)
    player.scrolls -= scrolls
    s.score(
        seat,
        mission.points,
        rule,
        "{who} pays {price}, and completes {mission}.",
        vp=mission.points,
        card=card.upper(),
        price=price_in_words(cubes, scrolls),
        mission=mission.the,
        marks=(f"vp:{seat}", f"cargo:{player.pilot}"),
    )
    _take_coins(s, seat, mission)
    player.completed += (card,)
    s.then(Slot(seat, card))
    fire_perks(s, seat, "mission")


def _take_coins(s: State, seat: int, mission: Mission) -> None:
    player = s.players[seat]
    earlier = missions_done(player)
    coins = coins_after_tax(s, seat, mission)
    player.coins += coins
    if earlier:
        text = (
            "It pays {reward:# coin}, less {tax} in tax for {earlier:# earlier mission}: "
            "{who} takes {coins}."
        )
    else:
        text = "A first mission is not taxed: {who} takes {coins:# coin}."
    s.say(
        "mission.tax",
        text,
        coins=coins,
        reward=mission.coins,
        earlier=earlier,
        tax=tax(s, seat),
        seat=seat,
        marks=(f"coin:{seat}",),
    )


def reveal_admiralty(s: State) -> None:
    if s.admiralty:
        s.wanted = s.admiralty.pop(0)
        s.say(
            "arsenal.mission",
            "The next Admiralty mission is turned up: {mission}.",
            card=s.wanted.upper(),
            mission=s.mission(s.wanted).the,
            marks=(f"mission:{s.wanted}",),
        )
    else:
        s.say("arsenal.mission", "That was the last Admiralty mission.", marks=("admiralty",))
        pile_taken_from(s)


class Slot(Decision[State, Slotting]):
    """A completed mission goes in a perk slot, or on the completed pile."""

    card: str
    rule = "mission.perk"

    def slots_are_full(self, s: State) -> bool:
        return len(s.players[self.seat].perks) == PERK_SLOTS

    def prompt(self, s: State) -> str:
        mission = s.mission(self.card)
        return f"Keep the mission's perk? {perk_in_words(mission)}"

    def options(self, s: State) -> list[Slotting]:
        if self.slots_are_full(s):
            swaps = [("replace", card) for card in s.players[self.seat].perks]
            return [SLOT, *swaps, PILE]
        return [SLOT, PILE]

    def objection(self, s: State, choice: Slotting) -> Refusal | None:
        if choice == SLOT and self.slots_are_full(s):
            text = "All {slots} slots are full: replace a perk."
            return refuse(self.rule, text, slots=PERK_SLOTS)
        return None

    def apply(self, s: State, choice: Slotting) -> None:
        """The mission is on the pile already. A perk that it replaces goes there."""
        player = s.players[self.seat]
        _, old = choice
        if choice == PILE:
            text = "{who} adds {mission} to the completed pile."
            mark = f"completed:{self.seat}"
        else:
            player.completed = _without(player.completed, self.card)
            player.perks += (self.card,)
            text = "{who} puts {mission} in a perk slot."
            mark = f"perk:{self.card}"
        if old:
            player.perks = _without(player.perks, old)
            player.completed += (old,)
            text = "{who} puts {mission} in a perk slot, in place of {replaced}."
        s.say(
            self.rule,
            text,
            card=self.card.upper(),
            old_card=old.upper(),
            mission=s.mission(self.card).the,
            replaced=s.mission(old).the if old else "",
            seat=self.seat,
            marks=(mark,),
        )

    def label(self, s: State, choice: Slotting) -> str:
        if choice == SLOT:
            return "Take the perk"
        if choice == PILE:
            return "Do without the perk"
        _, old = choice
        return f"Replace {s.mission(old).the}"

    def target(self, s: State, choice: Slotting) -> str | None:
        _, old = choice
        return f"perk:{old}" if old else None


def _without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    return tuple(other for other in cards if other != card)
