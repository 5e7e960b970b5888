"""Phase 6: delivering batches to the castle."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations

from gamekit.core import Decision, Refusal, refuse, series, step

from .favours import take_favour
from .goods import CODES, CUBES, most_batches
from .state import State, key

BATCH_SIZE = 3

Batch = tuple[str, ...]
USUAL_BATCH: Batch = ("food", "wood", "stone")
STOP: Batch = ()


def build_the_castle(s: State) -> None:
    builders = s.workers.get("castle")
    if builders:
        text = "The castle takes deliveries in slot order: {order:who}."
        s.say("castle.order", text, order=builders, marks=(key("castle"),))
        s.then(*[Deliver(seat) for seat in builders], step(reward_the_best))


class Deliver(Decision[State, Batch]):
    """One batch: three cubes of different kinds, one of them food. Asked again until `STOP`."""

    rule = "castle.batch"

    def prompt(self, s: State) -> str:
        which = "another batch" if s.players[self.seat].batches else "a batch"
        return f"Deliver {which} to the castle, or stop."

    def options(self, s: State) -> list[Batch]:
        """The batches held, or else one that is not, and the wrong sets that tempt."""
        goods = s.players[self.seat].goods
        others = [cube for cube in CUBES if cube != "food" and goods[cube]]
        batches: list[Batch] = [("food", *pair) for pair in combinations(others, 2)]
        if not batches:
            batches.append(USUAL_BATCH)
        return [*batches, *_wrong_batches(goods, others), STOP]

    def objection(self, s: State, batch: Batch) -> Refusal | None:
        if batch == STOP:
            return None
        if "food" not in batch:
            return refuse(self.rule, "Every batch must include a food.")
        if len(set(batch)) < BATCH_SIZE:
            return refuse(self.rule, "The three cubes of a batch must all be different.")
        for cube in batch:
            if not s.players[self.seat].goods[cube]:
                return refuse("general.payments", "You have no {cube}.", cube=cube)
        if s.open_section() is None:
            return refuse("castle.overflow", "The Towers are full, so no batch can be given.")
        return None

    def apply(self, s: State, batch: Batch) -> None:
        if batch == STOP:
            stop_delivering(s, self.seat)
        else:
            hand_over(s, self.seat, batch)
            put_up_house(s, self.seat)
            s.then(self)

    def notation(self, batch: Batch) -> str:
        if batch == STOP:
            return "stop"
        return "batch " + "".join(CODES[cube] for cube in batch)

    def label(self, s: State, batch: Batch) -> str:
        return "Stop delivering" if batch == STOP else series(batch).capitalize()

    def warning(self, s: State, batch: Batch) -> Refusal | None:
        player = s.players[self.seat]
        if batch != STOP or not most_batches(player.goods) or not s.open_section():
            return None
        if not player.batches:
            text = "Delivering nothing costs {penalty:# point}."
            penalty = s.options["penalty"]
            return refuse("castle.penalty", text, penalty=penalty) if penalty else None
        best = best_builder(s)
        if best != self.seat and s.players[best].batches == player.batches:
            text = "You only tie with an earlier slot. One more batch would put you ahead."
            return refuse("castle.best", text)
        return None


def _wrong_batches(goods: Mapping[str, int], others: list[str]) -> list[Batch]:
    """One without food, one with two food, and one with two of another kind, if they are held."""
    wrong: list[Batch] = []
    if len(others) >= BATCH_SIZE:
        wrong.append(tuple(others[:BATCH_SIZE]))
    if others and goods["food"] > 1:
        wrong.append(("food", "food", others[0]))
    doubles = [cube for cube in others if goods[cube] > 1]
    if doubles:
        wrong.append(("food", doubles[0], doubles[0]))
    return wrong


def hand_over(s: State, seat: int, batch: Batch) -> None:
    player = s.players[seat]
    for cube in batch:
        player.goods[cube] -= 1
    player.batches += 1
    marks = tuple(f"{cube}:{seat}" for cube in batch)
    s.say("castle.batch", "{who} delivers {batch}.", batch=batch, seat=seat, marks=marks)


def put_up_house(s: State, seat: int) -> None:
    """The house goes in the first section with room, and scores at that section's rate."""
    section = s.open_section()
    assert section
    if section != s.section:
        text = "There is no room in the {full}, so the house goes in the {section}."
        s.say("castle.overflow", text, full=s.section.name, section=section.name, seat=seat)
    marks = (f"house:{section.id}:{len(s.houses[section.id])}", f"points:{seat}")
    s.houses[section.id] += (seat,)
    points = section.points
    text = "{who} puts a house in the {section}: {worth:# point}."
    s.score(seat, points, "castle.house", text, section=section.name, worth=points, marks=marks)


def stop_delivering(s: State, seat: int) -> None:
    """Delivering nothing costs points, unless a player who holds a batch finds no room for it."""
    player = s.players[seat]
    if player.batches:
        text = "{who} stops after {batches:# batch|batches}."
        s.say("castle.order", text, batches=player.batches, seat=seat)
    elif s.open_section() is None and most_batches(player.goods):
        text = "{who} holds a batch, but the Towers are full: no penalty."
        s.say("castle.no-room", text, seat=seat)
    else:
        text = "{who} delivers nothing, which costs {penalty:# point}."
        penalty = s.options["penalty"]
        s.lose(seat, penalty, "castle.penalty", text, penalty=penalty)


def best_builder(s: State) -> int:
    """Who has given the most batches. Of equals, the lowest slot."""
    return max(s.workers["castle"], key=lambda seat: s.players[seat].batches)


def reward_the_best(s: State) -> None:
    best = best_builder(s)
    most = s.players[best].batches
    if not most:
        s.say("castle.best", "Nobody gave a batch, so nobody gains the favour.")
        leave_the_castle(s)
        return
    text = "{who} gave the most batches, {batches}, and gains a favour."
    if [player.batches for player in s.players].count(most) > 1:
        text = "{who} ties on {batches:# batch|batches} from the lowest slot, and gains a favour."
    s.say("castle.best", text, batches=most, seat=best, marks=(key("castle"),))
    s.then(step(take_favour, best), step(leave_the_castle))


def leave_the_castle(s: State) -> None:
    s.go_home("castle")
    for player in s.players:
        player.batches = 0
