"""Phase 7: the bailiff, scoring a section, and the end of the game."""

from __future__ import annotations

from gamekit.core import leaders, step

from .favours import take_favour
from .goods import PLAIN
from .parts import ROAD, SECTIONS, Section
from .state import State, key


def move_the_bailiff(s: State) -> None:
    steps, start = 2 if s.provost > s.bailiff else 1, s.bailiff
    s.bailiff = min(start + steps, ROAD[-1])
    text = "The provost is {2} of the bailiff, who moves {0:# space}, to {1}."
    ahead, path = "ahead" if steps == 2 else "not ahead", (key(start), key(s.bailiff))
    s.say("bailiff.move", text, steps, s.bailiff, ahead, marks=path[1:], path=path)
    s.then(step(recall_the_provost), step(check_scoring))


def recall_the_provost(s: State) -> None:
    s.provost = s.bailiff
    text = "The provost joins the bailiff on space {0}."
    s.say("bailiff.reset", text, s.provost, marks=(key(s.provost),))


def check_scoring(s: State) -> None:
    section = s.section
    if not s.room(section):
        text = "No place is left in the {0}, so that section is scored."
    elif s.bailiff >= section.trigger:
        text = "The bailiff has reached space {1}, so it is time to score the {0}."
    else:
        return
    s.say("score.trigger", text, section.name, section.trigger, marks=(f"section:{section.id}",))
    score_section(s)


def score_section(s: State) -> None:
    s.then(*[step(count_houses, seat) for seat in s.order], step(next_section))


def favours_for(section: Section, houses: int) -> int:
    return sum(houses >= needed for needed in section.favours)


def score_houses(s: State, seat: int, section: Section, houses: int) -> int:
    """Take any penalty, and return the favours won."""
    favours = favours_for(section, houses)
    if houses:
        text = "{who} has {1:# house} in the {2}: "
        text += "{0:# favour}." if favours else "no penalty, and no favour."
        marks = (f"section:{section.id}",)
        s.say("score.table", text, favours, houses, section.name, seat=seat, marks=marks)
    else:
        text = "{who} has no house in the {1}, which costs {2:# point}."
        s.lose(seat, section.penalty, "score.table", text, 0, section.name, section.penalty)
    return favours


def count_houses(s: State, seat: int) -> None:
    favours = score_houses(s, seat, s.section, s.houses[s.section.id].count(seat))
    s.then(*[step(take_favour, seat)] * favours)


def next_section(s: State) -> None:
    s.scored += 1
    if s.scored == len(SECTIONS):
        s.say("end.trigger", "The Towers have been scored, so the game ends.")
        s.then(*[step(count_leftovers, seat) for seat in s.order], step(name_winners))
        return
    section, marks = s.section, (f"section:{s.section.id}",)
    s.say("score.advance", "Work moves on to the {0}.", section.name, marks=marks)
    if not s.options["simple_favours"]:
        s.say("favour.cap", "The favour table is now open up to column {0}.", section.cap)
    if not s.room(section):
        s.say("score.double", "The {0} are already full, and are scored at once.", section.name)
        score_section(s)


def count_leftovers(s: State, seat: int) -> None:
    goods = s.players[seat].goods
    score_leftovers(s, seat, goods["gold"], sum(goods[cube] for cube in PLAIN), goods["deniers"])


def score_leftovers(s: State, seat: int, gold: int, cubes: int, deniers: int) -> None:
    for held, points, text in (
        (gold, 3 * gold, "{who} scores {1} for {0} gold, at 3 each."),
        (cubes, cubes // 3, "{who} scores {1} for {0:# other cube}, at 1 for every 3."),
        (deniers, deniers // 4, "{who} scores {1} for {0:# denier}, at 1 for every 4."),
    ):
        if held:
            s.score(seat, points, "end.bonus", text, held, points, marks=(f"points:{seat}",))


def name_winners(s: State) -> None:
    points = s.points["points"]
    winners = leaders(s.seats, points)
    text = "{0:who} wins with {1:# point}."
    if len(winners) > 1:
        text = "{0:who} share the win with {1:# point} each."
    s.finish(winners, "end.winner", text, winners, max(points))
