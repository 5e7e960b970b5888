"""The final scoring, the arrest and the winner."""

from __future__ import annotations

from gamekit.core import leaders, step

from .state import Player, State

FIGURE_POINTS = 2  # for Da Vinci, and for each contraption
COINS_PER_POINT = 3
SENIOR = 3  # the space from which an assistant scores
DOGE_POINTS_PER_SPACE = 3
PLACES = ("first", "second", "third", "fourth", "fifth")


def score_game(s: State) -> None:
    lines = [score_workshop] * s.workshop + [score_council, score_assistants, score_leftovers]
    steps = [step(line, seat) for line in lines for seat in s.seats]
    s.then(*steps, *[step(score_doge)] * s.solo, step(arrest), step(name_winner))


def score_workshop(s: State, seat: int) -> None:
    player, rule, marks = s.players[seat], "score.workshop", (f"vp:{seat}",)
    if s.da_vinci == seat:
        text = "{who} holds Da Vinci: {0} VP."
        s.score(seat, FIGURE_POINTS, rule, text, FIGURE_POINTS, marks=marks)
    if held := player.contraptions:
        points = FIGURE_POINTS * held
        text = "{who} has {1:# unused contraption}: {1} × {2} = {0} VP."
        s.score(seat, points, rule, text, points, held, FIGURE_POINTS, marks=marks)
    if s.admiral == seat:
        had, player.intrigue = player.intrigue, max(0, player.intrigue - 1)
        text = "{who} holds the Admiral: intrigue goes from {0} to {1}."
        s.say(rule, text, had, player.intrigue, seat=seat, marks=(f"intrigue:{seat}",))


def council_rank(s: State, space: int) -> tuple[int, int, int]:
    """The VP for being on that space, how many are ahead of it, and how many share it."""
    spaces = [player.council for player in s.players] + [s.doge.council] * s.solo
    ahead, level = sum(other > space for other in spaces), spaces.count(space)
    return sum(s.sizes.ranks[ahead : ahead + level]) // level if space else 0, ahead, level


def score_council(s: State, seat: int) -> None:
    space = s.players[seat].council
    points, ahead, level = council_rank(s, space)
    text = "{who} is {1} on the council, on space {2}: {0} VP."
    if not space:
        text = "{who} never climbed the council track: 0 VP."
    elif level > 1:
        text = "{who} is one of {3} who tie for {1} on the council, and split the places: {0} VP."
    args = (points, PLACES[ahead], space, level)
    s.score(seat, points, "score.council", text, *args, marks=(f"vp:{seat}", f"council:{seat}"))


def seniors(player: Player) -> tuple[int, int]:
    """How many assistants score, and what each is worth."""
    return sum(space >= SENIOR for space in player.assistants.values()), min(3, player.council // 4)


def score_assistants(s: State, seat: int) -> None:
    number, rate = seniors(s.players[seat])
    text = "{who} has {1:# assistant} on spaces 3 and 4, worth {2} each at council {3}: {0} VP."
    args = (number * rate, number, rate, s.players[seat].council)
    s.score(seat, number * rate, "score.assistants", text, *args, marks=(f"vp:{seat}",))


def score_leftovers(s: State, seat: int) -> None:
    player = s.players[seat]
    points = player.coins // COINS_PER_POINT
    text = "{who} has {1:# coin}, 1 VP for every {2}: {0} VP."
    args = (points, player.coins, COINS_PER_POINT)
    s.score(seat, points, "score.leftovers", text, *args, marks=(f"vp:{seat}",))
    if spent := min(player.scrolls, player.intrigue):
        player.scrolls, player.intrigue = player.scrolls - spent, player.intrigue - spent
        text = "{who} spends {0:# scroll} to cancel as much intrigue, which leaves {1}."
        marks = (f"intrigue:{seat}", f"scroll:{seat}")
        s.say("score.leftovers", text, spent, player.intrigue, seat=seat, marks=marks)


def doge_bonus(s: State) -> tuple[int, int, int]:
    """His VP for council rank, council spaces and missions."""
    missions = sum(s.mission(card).points for card in s.doge.missions)
    return council_rank(s, s.doge.council)[0], DOGE_POINTS_PER_SPACE * s.doge.council, missions


def score_doge(s: State) -> None:
    had, bonus = s.doge.points, doge_bonus(s)
    s.doge.points += sum(bonus)
    text = (
        "The Doge has {1} VP, {2} for his rank, {3} for council spaces and {4} for missions: {0}."
    )
    s.say("doge.score", text, s.doge.points, had, *bonus, marks=("doge",))


def arrest(s: State) -> None:
    everyone = [s.players[0].intrigue, *s.rival_intrigue(0)]
    most = max(everyone)
    if s.smuggled:
        text = "For the arrest, the smugglers count as a rival with {0} intrigue."
        s.say("smuggler.rival", text, s.smugglers.intrigue, marks=("smugglers",))
    if most == min(everyone):
        s.say("score.arrest", "Everyone has {0} intrigue, so nobody is arrested.", most)
        return
    s.arrested = tuple(seat for seat in s.seats if s.players[seat].intrigue == most)
    text = {
        0: "An automated rival has the most intrigue, {0}, so no player is arrested.",
        1: "{1:who} has the most intrigue, {0}, and is arrested.",
    }.get(len(s.arrested), "{1:who} tie for the most intrigue, {0}, and are arrested.")
    s.say("score.arrest", text, most, s.arrested, marks=tuple(f"vp:{at}" for at in s.arrested))


def name_winner(s: State) -> None:
    points, free = s.points["points"], [seat for seat in s.seats if seat not in s.arrested]
    if not free:
        s.finish((), "score.arrest", "With {0:who} under arrest, no player wins.", s.arrested)
    elif s.solo:
        won = points[0] > s.doge.points
        text = "{0:who} beats the Doge, {1} VP to {2}." if won else "The Doge wins, {2} VP to {1}."
        s.finish([0] * won, "doge.score", text, 0, points[0], s.doge.points)
    else:
        _best_of(s, free)


def _best_of(s: State, free: list[int]) -> None:
    points = s.points["points"]
    merit = {at: (points[at], -s.players[at].intrigue, s.players[at].coins) for at in free}
    winners, best = leaders(free, merit), max(merit.values())
    level = [merit[seat] for seat in free if points[seat] == best[0] and seat not in winners]
    text = "{0:who} wins with {1} VP" if len(winners) == 1 else "{0:who} share the win with {1} VP"
    if level:
        text += ", on more coins" if max(level)[1] == best[1] else ", on less intrigue"
    if ahead := tuple(seat for seat in s.arrested if points[seat] >= best[0]):
        text += ", as {2:who} " + ("is" if len(ahead) == 1 else "are") + " under arrest"
    s.finish(winners, "score.winner", text + ".", winners, best[0], ahead)
