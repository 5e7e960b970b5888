"""Losing ducats and knights, and the end of the game."""

from __future__ import annotations

from collections.abc import Sequence

from gamekit.core import leaders, step

from .state import Knight, State


def lose_ducats(s: State, side: int, ducats: int, taker: int) -> None:
    """Take ducats from a pool. The caller has said why, and goes on to `check_losses`."""
    taken = min(ducats, s.pools[side])
    s.pools[side] -= taken
    if taken < ducats:
        text = "{0}'s pool held only {1}, and stops at 0."
        s.say("general.loss", text, s.sides[side], taken, marks=(f"pool:{side}",))
    if taken and s.looting:
        player = s.players[taker]
        player.loot += taken
        rule = "mode.semi-coop" if s.teams else "mode.individual"
        text = "{who} puts {0:# ducat} behind their screen as loot"
        s.say(rule, text + ", and has {1}.", taken, player.loot, seat=taker, others=text + ".")


def remove_knight(s: State, knight: Knight) -> None:
    knight.out, knight.cell, knight.token = True, "", False


def check_losses(s: State) -> None:
    if not s.teams:
        _ruin_knights(s)
    left = [side for side, pool in enumerate(s.pools) if pool and s.standing(side)]
    if len(left) > 1:
        _retire_players(s)
    elif not s.teams:
        last_knight_wins(s, left)
    else:
        lose_at_once(s, 1 - left[0], s.standing(1 - left[0]))


def last_knight_wins(s: State, left: Sequence[int]) -> None:
    s.finish(left, "mode.individual", "{0:who} has the last knight standing, and wins.", *left)


def lose_at_once(s: State, side: int, knights: int) -> None:
    why = "has an empty pool" if knights else "has no knight left"
    team_wins(s, 1 - side, "end.instant", "{1} {2}, so {0} wins at once.", s.sides[side], why)


def _ruin_knights(s: State) -> None:
    for knight in s.knights.values():
        if not knight.out and not s.pools[knight.side]:
            remove_knight(s, knight)
            text = "{who}'s pool is empty, so {0} leaves the field."
            s.say("mode.individual-details", text, knight.name, seat=knight.seat)


def _retire_players(s: State) -> None:
    for seat, player in enumerate(s.players):
        if player.active and all(s.knights[knight].out for knight in player.runs):
            player.active = False
            for card in player.hand:
                s.discards[s.parts.deck_of(card)].append(card)
            player.hand = []
            text = "{who} has no knight left, discards their hand and waits for the result."
            s.say("end.inactive", text, seat=seat)


def team_wins(s: State, side: int, rule: str, template: str, *args: object) -> None:
    """The template's first argument is the winning side."""
    team = sorted(s.team(side))
    if not s.looting:
        s.finish(team, rule, template, s.sides[side], *args)
        return
    s.say(rule, template, s.sides[side], *args)
    loot = [player.loot for player in s.players]
    best = leaders(team, loot)
    verb = "wins alone with the most loot" if len(best) == 1 else "share the win, level on loot"
    text = "{0} wins the duel, and {1:who} {2}: {3:# ducat}."
    s.finish(best, "mode.semi-coop", text, s.sides[side], best, verb, loot[best[0]])


def health(s: State, side: int) -> int:
    return sum(knight.life for knight in s.knights.values() if knight.side == side)


def final_count(s: State) -> None:
    if s.teams:
        count_teams(s, (s.standing(0), s.standing(1)), (health(s, 0), health(s, 1)))
    else:
        count_money(s)


def count_teams(s: State, knights: Sequence[int], healths: Sequence[int]) -> None:
    if knights[0] != knights[1]:
        text = "{0} wins with more knights standing, {1} to {2}. Scores do not matter."
        team_wins(s, knights.index(max(knights)), "end.knights", text, max(knights), min(knights))
        return
    s.say("end.knights", "Each side has {0:# knight} standing, so survival decides.", knights[0])
    scores = healths[0] + s.pools[0], healths[1] + s.pools[1]
    sums = (step(_tell_survival, side, healths[side]) for side in (0, 1))
    s.then(*sums, step(_compare_survival, scores))


def _tell_survival(s: State, side: int, life: int) -> None:
    pool, text = s.pools[side], "{1} has {2} health + {3:# ducat} = {0}."
    marks = (f"pool:{side}",)
    s.say("end.survival", text, life + pool, s.sides[side], life, pool, seat=side, marks=marks)


def _compare_survival(s: State, scores: tuple[int, int]) -> None:
    if scores[0] == scores[1]:
        s.finish((), "end.survival", "Both sides score {0}: the duel is a draw.", scores[0])
    else:
        text = "{0} wins on survival, {1} to {2}."
        team_wins(s, scores.index(max(scores)), "end.survival", text, max(scores), min(scores))


def count_money(s: State) -> None:
    money = [pool + player.loot for pool, player in zip(s.pools, s.players, strict=True)]
    for seat in s.seats:
        text = "{who} has {1} in the pool + {2} loot = {0}."
        s.say("mode.individual", text, money[seat], s.pools[seat], s.players[seat].loot, seat=seat)
    best = leaders(s.seats, money)
    verb = "wins with the most money" if len(best) == 1 else "share the win"
    s.finish(best, "mode.individual", "{0:who} {1}: {2:# ducat}.", best, verb, max(money))


def score_sheet(s: State) -> None:
    """Each seat's survival score as it stands, or its money. Loot counts once it is shown."""
    for seat, player in enumerate(s.players):
        side, rule = player.side, "end.survival" if s.teams else "mode.individual"
        for knight in s.knights.values():
            if s.teams and knight.side == side and not knight.out:
                s.score(seat, knight.life, rule, "{0} has {1} health.", knight.name, knight.life)
        s.score(seat, s.pools[side], rule, "{0}'s pool holds {1}.", s.sides[side], s.pools[side])
        if not s.teams and s.outcome:
            s.score(seat, player.loot, rule, "{who} has {0} in loot.", player.loot)
