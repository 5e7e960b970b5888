"""The final scoring, the arrest and the winner."""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

from gamekit.core import Step, leaders, series, step

from .parts import TOP
from .state import SOLO_SEAT, State

PLACES = ("first", "second", "third", "fourth", "fifth")


def score_game(s: State) -> None:
    steps: list[Step] = []
    if s.workshop:
        steps += [step(score_workshop, seat) for seat in s.seats]
    steps += [step(score_council, seat) for seat in s.seats]
    steps += [step(score_assistants, seat) for seat in s.seats]
    steps += [step(score_leftovers, seat) for seat in s.seats]
    if s.solo:
        steps.append(step(score_doge))
    s.then(*steps, step(arrest), step(name_winner))


def score_workshop(s: State, seat: int) -> None:
    """2 VP for Da Vinci and for each contraption. The Admiral's holder loses 1 intrigue."""
    player = s.players[seat]
    rule = "score.workshop"
    marks = (f"vp:{seat}",)
    if s.da_vinci == seat:
        text = "{who} holds Da Vinci: {vp} VP."
        s.score(seat, s.figure_points, rule, text, vp=s.figure_points, marks=marks)
    if player.contraptions:
        held = player.contraptions
        vp = s.figure_points * held
        text = "{who} has {held:# unused contraption}: {held} × {each} = {vp} VP."
        s.score(seat, vp, rule, text, vp=vp, held=held, each=s.figure_points, marks=marks)
    if s.admiral == seat:
        had = player.intrigue
        player.intrigue = max(0, had - 1)
        text = "{who} holds the Admiral: intrigue goes from {had} to {left}."
        s.say(rule, text, had=had, left=player.intrigue, seat=seat, marks=(f"intrigue:{seat}",))


class Rank(NamedTuple):
    vp: int
    ahead: int  # how many are higher on the track
    level: int  # how many share the space


def council_rank(s: State, space: int) -> Rank:
    """Those who tie split the places that they cover, rounding down. Space 0 scores nothing."""
    spaces = [player.council for player in s.players]
    if s.solo:
        spaces.append(s.doge.council)
    ahead = sum(other > space for other in spaces)
    level = spaces.count(space)
    if space == 0:
        return Rank(0, ahead, level)
    covered = s.sizes.ranks[ahead : ahead + level]
    return Rank(sum(covered) // level, ahead, level)


def score_council(s: State, seat: int) -> None:
    space = s.players[seat].council
    rank = council_rank(s, space)
    if space == 0:
        text = "{who} never climbed the council track: 0 VP."
    elif rank.level > 1:
        text = (
            "{who} is one of {level} who tie for {place} on the council, "
            "and split the places: {vp} VP."
        )
    else:
        text = "{who} is {place} on the council, on space {space}: {vp} VP."
    s.score(
        seat,
        rank.vp,
        "score.council",
        text,
        vp=rank.vp,
        place=PLACES[rank.ahead],
        space=space,
        level=rank.level,
        marks=(f"vp:{seat}", f"council:{seat}"),
    )


def seniors(s: State, seat: int) -> tuple[int, int]:
    """How many assistants stand high enough to score, and what the council makes each worth."""
    player = s.players[seat]
    number = sum(space >= s.numbers.scoring_space for space in player.assistants.values())
    each = min(s.numbers.most_assistant_vp, player.council // s.numbers.council_per_vp)
    return number, each


def score_assistants(s: State, seat: int) -> None:
    number, each = seniors(s, seat)
    vp = number * each
    spaces = range(s.numbers.scoring_space, TOP + 1)
    where = f"space {TOP}" if len(spaces) == 1 else f"spaces {series(spaces)}"
    text = (
        "{who} has {number:# assistant} on {spaces}, "
        "worth {each} each at council {council}: {vp} VP."
    )
    s.score(
        seat,
        vp,
        "score.assistants",
        text,
        vp=vp,
        number=number,
        each=each,
        council=s.players[seat].council,
        spaces=where,
        marks=(f"vp:{seat}",),
    )


def score_leftovers(s: State, seat: int) -> None:
    """Coins give VP, and scrolls cancel intrigue."""
    coins = s.players[seat].coins
    rate = s.numbers.coins_per_vp
    vp = coins // rate
    text = "{who} has {coins:# coin}, 1 VP for every {rate}: {vp} VP."
    s.score(seat, vp, "score.leftovers", text, vp=vp, coins=coins, rate=rate, marks=(f"vp:{seat}",))
    _cancel_intrigue(s, seat)


def _cancel_intrigue(s: State, seat: int) -> None:
    player = s.players[seat]
    rate = s.numbers.intrigue_per_scroll
    cancelled = min(player.intrigue, rate * player.scrolls)
    if not cancelled:
        return
    spent = ceil(cancelled / rate)
    player.scrolls -= spent
    player.intrigue -= cancelled
    if cancelled == spent:
        text = "{who} spends {spent:# scroll} to cancel as much intrigue, which leaves {left}."
    else:
        text = "{who} spends {spent:# scroll} to cancel {cancelled} intrigue, which leaves {left}."
    s.say(
        "score.leftovers",
        text,
        spent=spent,
        left=player.intrigue,
        cancelled=cancelled,
        seat=seat,
        marks=(f"intrigue:{seat}", f"scroll:{seat}"),
    )


def doge_bonus(s: State) -> tuple[int, int, int]:
    """His VP for council rank, council spaces and missions."""
    rank = council_rank(s, s.doge.council).vp
    spaces = s.numbers.doge_vp_per_space * s.doge.council
    missions = sum(s.mission(card).points for card in s.doge.missions)
    return rank, spaces, missions


def score_doge(s: State) -> None:
    had = s.doge.points
    rank, spaces, missions = doge_bonus(s)
    s.doge.points += rank + spaces + missions
    text = (
        "The Doge has {had} VP, {rank} for his rank, {spaces} for council spaces "
        "and {missions} for missions: {total}."
    )
    s.say(
        "doge.score",
        text,
        total=s.doge.points,
        had=had,
        rank=rank,
        spaces=spaces,
        missions=missions,
        marks=("doge",),
    )


def arrest(s: State) -> None:
    """All who have the most intrigue are arrested, unless everyone is level."""
    everyone = [s.players[s.first].intrigue, *s.rival_intrigue(s.first)]
    most = max(everyone)
    if s.smuggled:
        text = "For the arrest, the smugglers count as a rival with {intrigue} intrigue."
        s.say("smuggler.rival", text, intrigue=s.smugglers.intrigue, marks=("smugglers",))
    if most == min(everyone):
        s.say("score.arrest", "Everyone has {most} intrigue, so nobody is arrested.", most=most)
        return
    s.arrested = tuple(seat for seat in s.seats if s.players[seat].intrigue == most)
    if not s.arrested:
        text = "An automated rival has the most intrigue, {most}, so no player is arrested."
    elif len(s.arrested) == 1:
        text = "{arrested:who} has the most intrigue, {most}, and is arrested."
    else:
        text = "{arrested:who} tie for the most intrigue, {most}, and are arrested."
    marks = tuple(f"vp:{seat}" for seat in s.arrested)
    s.say("score.arrest", text, most=most, arrested=s.arrested, marks=marks)


def name_winner(s: State) -> None:
    free = [seat for seat in s.seats if seat not in s.arrested]
    if not free:
        text = "With {arrested:who} under arrest, no player wins."
        s.finish((), "score.arrest", text, arrested=s.arrested)
    elif s.solo:
        _against_the_doge(s)
    else:
        _best_of(s, free)


def _against_the_doge(s: State) -> None:
    """You must have more VP than he has."""
    vp = s.points["points"][SOLO_SEAT]
    if vp > s.doge.points:
        winners = [SOLO_SEAT]
        text = "{player:who} beats the Doge, {vp} VP to {doge}."
    else:
        winners = []
        text = "The Doge wins, {doge} VP to {vp}."
    s.finish(winners, "doge.score", text, player=SOLO_SEAT, vp=vp, doge=s.doge.points)


def _best_of(s: State, free: list[int]) -> None:
    """Most VP wins. A tie goes to less intrigue, then to more coins, and is otherwise shared."""
    points = s.points["points"]
    most_vp = leaders(free, points)
    calmest = leaders(most_vp, [-player.intrigue for player in s.players])
    winners = leaders(calmest, [player.coins for player in s.players])
    vp = points[winners[0]]
    if len(winners) == 1:
        text = "{best:who} wins with {vp} VP"
    else:
        text = "{best:who} share the win with {vp} VP"
    if winners != calmest:
        text += ", on more coins"
    elif winners != most_vp:
        text += ", on less intrigue"
    arrested = tuple(seat for seat in s.arrested if points[seat] >= vp)
    if len(arrested) == 1:
        text += ", as {arrested:who} is under arrest"
    elif arrested:
        text += ", as {arrested:who} are under arrest"
    s.finish(winners, "score.winner", text + ".", best=winners, vp=vp, arrested=arrested)
