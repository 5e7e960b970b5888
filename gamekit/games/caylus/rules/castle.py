"""Phase 6: delivering batches to the castle."""

from __future__ import annotations

from itertools import combinations

from gamekit.core import Decision, Refusal, refuse, series, step

from .favours import take_favour
from .goods import CODES, CUBES, most_batches
from .state import State, key

PENALTY = 2
Batch = tuple[str, ...]
USUAL_BATCH = ("food", "wood", "stone")


def build_the_castle(s: State) -> None:
    if builders := s.workers.get("castle"):
        text = "The castle takes deliveries in slot order: {0:who}."
        s.say("castle.order", text, builders, marks=(key("castle"),))
        s.then(*[Deliver(seat) for seat in builders], step(reward_the_best))


class Deliver(Decision[State, Batch]):
    """One batch. The empty one stops."""

    rule = "castle.batch"

    def prompt(self, s: State) -> str:
        which = "another batch" if s.players[self.seat].batches else "a batch"
        return f"Deliver {which} to the castle, or stop."

    def options(self, s: State) -> list[Batch]:
        """The batches held, or else one that is not, and the wrong sets that tempt."""
        goods = s.players[self.seat].goods
        others = [cube for cube in CUBES[1:] if goods[cube]]
        batches: list[Batch] = [("food", *two) for two in combinations(others, 2)]
        wrong: list[Batch] = [tuple(others[:3])] if len(others) > 2 else []
        wrong += [("food", "food", cube) for cube in others[:1] if goods["food"] > 1]
        wrong += [("food", cube, cube) for cube in others if goods[cube] > 1][:1]
        return [*(batches or [USUAL_BATCH]), *wrong, ()]

    def objection(self, s: State, batch: Batch) -> Refusal | None:
        if not batch:
            return None
        if "food" not in batch:
            return refuse(self.rule, "Every batch must include a food.")
        if len(set(batch)) < len(batch):
            return refuse(self.rule, "The three cubes of a batch must all be different.")
        goods = s.players[self.seat].goods
        for cube in batch:
            if not goods[cube]:
                return refuse("general.payments", "You have no {0}.", cube)
        if s.open_section() is None:
            return refuse("castle.overflow", "The Towers are full, so no batch can be given.")
        return None

    def apply(self, s: State, batch: Batch) -> None:
        if batch:
            deliver(s, self.seat, batch)
            s.then(self)
        elif given := s.players[self.seat].batches:
            s.say("castle.order", "{who} stops after {0:# batch|batches}.", given, seat=self.seat)
        elif excused(s, self.seat):
            text = "{who} holds a batch, but the Towers are full: no penalty."
            s.say("castle.no-room", text, seat=self.seat)
        else:
            text = "{who} delivers nothing, which costs {0} points."
            s.lose(self.seat, PENALTY, "castle.penalty", text, PENALTY)

    def notation(self, batch: Batch) -> str:
        return "batch " + "".join(CODES[cube] for cube in batch) if batch else "stop"

    def label(self, s: State, batch: Batch) -> str:
        return series(batch).capitalize() if batch else "Stop delivering"

    def warning(self, s: State, batch: Batch) -> Refusal | None:
        player = s.players[self.seat]
        if batch or not most_batches(player.goods) or not s.open_section():
            return None
        if not player.batches:
            return refuse("castle.penalty", "Delivering nothing costs {0} points.", PENALTY)
        if player.batches == max(p.batches for p in s.players) and _best(s) != self.seat:
            text = "You only tie with an earlier slot. One more batch would put you ahead."
            return refuse("castle.best", text)
        return None


def excused(s: State, seat: int) -> bool:
    return s.open_section() is None and most_batches(s.players[seat].goods) > 0


def deliver(s: State, seat: int, batch: Batch) -> None:
    player, section = s.players[seat], s.open_section()
    assert section
    for cube in batch:
        player.goods[cube] -= 1
    player.batches += 1
    paid = tuple([f"{cube}:{seat}" for cube in batch])
    s.say("castle.batch", "{who} delivers {0}.", batch, seat=seat, marks=paid)
    if section is not s.section:
        text = "There is no room in the {0}, so the house goes in the {1}."
        s.say("castle.overflow", text, s.section.name, section.name, seat=seat)
    marks = (f"house:{section.id}:{len(s.houses[section.id])}", f"points:{seat}")
    s.houses[section.id] += (seat,)
    text = "{who} puts a house in the {0}: {1:# point}."
    s.score(seat, section.points, "castle.house", text, section.name, section.points, marks=marks)


def _best(s: State) -> int:
    """Who has given the most batches. Of equals, the lowest slot."""
    return max(s.workers["castle"], key=lambda seat: s.players[seat].batches)


def reward_the_best(s: State) -> None:
    given, best = [player.batches for player in s.players], _best(s)
    if most := given[best]:
        text = "{who} gave the most batches, {0}, and gains a favour."
        if given.count(most) > 1:
            text = "{who} ties on {0:# batch|batches} from the lowest slot, and gains a favour."
        s.say("castle.best", text, most, seat=best, marks=(key("castle"),))
        s.then(step(take_favour, best), step(leave_the_castle))
    else:
        s.say("castle.best", "Nobody gave a batch, so nobody gains the favour.")
        leave_the_castle(s)


def leave_the_castle(s: State) -> None:
    s.go_home("castle")
    for player in s.players:
        player.batches = 0
