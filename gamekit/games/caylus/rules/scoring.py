"""Phase 7: the bailiff, scoring a section, and the end of the game."""

from __future__ import annotations

from gamekit.core import leaders, step

from .favours import take_favours
from .goods import PLAIN
from .parts import BAILIFF_HURRIES, BAILIFF_WALKS, LAST_SPACE, SECTIONS, Section
from .state import State, key

CUBES_PER_POINT = 3
DENIERS_PER_POINT = 4


def move_the_bailiff(s: State) -> None:
    """He moves 2 spaces if the provost is ahead of him, and otherwise 1."""
    provost_is_ahead = s.provost > s.bailiff
    steps = BAILIFF_HURRIES if provost_is_ahead else BAILIFF_WALKS
    start = s.bailiff
    s.bailiff = min(start + steps, LAST_SPACE)
    s.say(
        "bailiff.move",
        "The provost is {ahead} of the bailiff, who moves {steps:# space}, to {space}.",
        steps=steps,
        space=s.bailiff,
        ahead="ahead" if provost_is_ahead else "not ahead",
        marks=(key(s.bailiff),),
        path=(key(start), key(s.bailiff)),
    )
    s.then(step(recall_the_provost), step(check_scoring))


def recall_the_provost(s: State) -> None:
    s.provost = s.bailiff
    text = "The provost joins the bailiff on space {space}."
    s.say("bailiff.reset", text, space=s.provost, marks=(key(s.provost),))


# Scoring a section of the castle


def check_scoring(s: State) -> None:
    """The section is scored if it is full, or if the bailiff is on or past its space."""
    section = s.section
    if not s.room(section):
        text = "No place is left in the {section}, so that section is scored."
    elif s.bailiff >= section.trigger:
        text = "The bailiff has reached space {space}, so it is time to score the {section}."
    else:
        return
    marks = (f"section:{section.id}",)
    s.say("score.trigger", text, section=section.name, space=section.trigger, marks=marks)
    score_section(s)


def score_section(s: State) -> None:
    s.then(*[step(count_houses, seat) for seat in s.order], step(next_section))


def count_houses(s: State, seat: int) -> None:
    houses = s.houses[s.section.id].count(seat)
    favours = score_houses(s, seat, s.section, houses)
    take_favours(s, seat, favours)


def favours_for(section: Section, houses: int) -> int:
    """One favour for each of the section's thresholds that the houses reach."""
    return len([needed for needed in section.favours if houses >= needed])


def score_houses(s: State, seat: int, section: Section, houses: int) -> int:
    """Take any penalty, and return the favours won."""
    if not houses:
        penalty = section.penalty
        text = "{who} has no house in the {section}, which costs {penalty:# point}."
        s.lose(seat, penalty, "score.table", text, favours=0, section=section.name, penalty=penalty)
        return 0
    favours = favours_for(section, houses)
    if favours:
        text = "{who} has {houses:# house} in the {section}: {favours:# favour}."
    else:
        text = "{who} has {houses:# house} in the {section}: no penalty, and no favour."
    s.say(
        "score.table",
        text,
        favours=favours,
        houses=houses,
        section=section.name,
        seat=seat,
        marks=(f"section:{section.id}",),
    )
    return favours


def next_section(s: State) -> None:
    s.scored += 1
    if s.scored == len(SECTIONS):
        end_the_game(s)
        return
    section = s.section
    text = "Work moves on to the {section}."
    s.say("score.advance", text, section=section.name, marks=(f"section:{section.id}",))
    if not s.options["simple_favours"]:
        text = "The favour table is now open up to column {column}."
        s.say("favour.cap", text, column=section.cap)
    if not s.room(section):
        text = "The {section} are already full, and are scored at once."
        s.say("score.double", text, section=section.name)
        score_section(s)


# The end of the game


def end_the_game(s: State) -> None:
    s.say("end.trigger", "The Towers have been scored, so the game ends.")
    s.then(*[step(count_leftovers, seat) for seat in s.order], step(name_winners))


def count_leftovers(s: State, seat: int) -> None:
    goods = s.players[seat].goods
    cubes = sum(goods[cube] for cube in PLAIN)
    score_leftovers(s, seat, goods["gold"], cubes, goods["deniers"])


def score_leftovers(s: State, seat: int, gold: int, cubes: int, deniers: int) -> None:
    """3 points for each gold, 1 for every 3 other cubes, and 1 for every 4 deniers."""
    if gold:
        each = s.options["gold_points"]
        text = "{who} scores {worth} for {held} gold, at " + f"{each} each."
        _bonus(s, seat, gold, gold * each, text)
    if cubes:
        text = "{who} scores {worth} for {held:# other cube}, at 1 for every 3."
        _bonus(s, seat, cubes, cubes // CUBES_PER_POINT, text)
    if deniers:
        text = "{who} scores {worth} for {held:# denier}, at 1 for every 4."
        _bonus(s, seat, deniers, deniers // DENIERS_PER_POINT, text)


def _bonus(s: State, seat: int, held: int, points: int, text: str) -> None:
    s.score(seat, points, "end.bonus", text, held=held, worth=points, marks=(f"points:{seat}",))


def name_winners(s: State) -> None:
    """The most points win, and tied leaders all win."""
    points = s.points["points"]
    winners = leaders(s.seats, points)
    text = "{leaders:who} wins with {total:# point}."
    if len(winners) > 1:
        text = "{leaders:who} share the win with {total:# point} each."
    s.finish(winners, "end.winner", text, leaders=winners, total=max(points))
