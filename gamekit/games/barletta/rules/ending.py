"""Losing ducats and knights, and the end of the game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gamekit.core import leaders, step

from .parts import FRANCE, ITALY, enemy_of
from .state import Knight, State


def lose_ducats(s: State, side: int, ducats: int, taker: int) -> None:
    """Take ducats from a pool. The caller has said why, and goes on to `check_losses`."""
    taken = min(ducats, s.pools[side])
    s.pools[side] -= taken
    if taken < ducats:
        text = "{side}'s pool held only {ducats}, and stops at 0."
        s.say("general.loss", text, side=s.sides[side], ducats=taken, marks=(f"pool:{side}",))
    if taken and s.looting:
        _keep_as_loot(s, taker, taken)


def _keep_as_loot(s: State, seat: int, ducats: int) -> None:
    s.players[seat].loot += ducats
    s.say(
        "mode.semi-coop" if s.teams else "mode.individual",
        "{who} puts {ducats:# ducat} behind their screen as loot, and has {loot}.",
        ducats=ducats,
        loot=s.players[seat].loot,
        seat=seat,
        others="{who} puts {ducats:# ducat} behind their screen as loot.",
    )


def remove_knight(s: State, knight: Knight) -> None:
    knight.out = True
    knight.cell = ""
    knight.token = False


# Losing at once


def sides_left(s: State) -> list[int]:
    """The sides that still have a knight and a ducat."""
    return [side for side, pool in enumerate(s.pools) if pool and s.standing(side)]


def check_losses(s: State) -> None:
    if not s.teams:
        _remove_ruined_knights(s)
    left = sides_left(s)
    if len(left) > 1:
        _retire_players(s)
    elif s.teams:
        loser = enemy_of(left[0])
        lose_at_once(s, loser, s.standing(loser))
    else:
        last_knight_wins(s, left)


def last_knight_wins(s: State, left: Sequence[int]) -> None:
    text = "{winner:who} has the last knight standing, and wins."
    s.finish(left, "mode.individual", text, winner=left[0])


def lose_at_once(s: State, side: int, knights: int) -> None:
    why = "has an empty pool" if knights else "has no knight left"
    text = "{loser} {why}, so {winner} wins at once."
    team_wins(s, enemy_of(side), "end.instant", text, loser=s.sides[side], why=why)


def _remove_ruined_knights(s: State) -> None:
    for knight in s.knights.values():
        if not knight.out and not s.pools[knight.side]:
            remove_knight(s, knight)
            text = "{who}'s pool is empty, so {knight} leaves the field."
            s.say("mode.individual-details", text, knight=knight.name, seat=knight.seat)


def _retire_players(s: State) -> None:
    for seat, player in enumerate(s.players):
        if player.active and all(s.knights[knight].out for knight in player.runs):
            player.active = False
            for card in player.hand:
                s.discards[s.parts.deck_of(card)].append(card)
            player.hand = []
            text = "{who} has no knight left, discards their hand and waits for the result."
            s.say("end.inactive", text, seat=seat)


def team_wins(s: State, side: int, rule: str, template: str, **values: Any) -> None:
    """The template's `{winner}` is the side. With loot, only its richest member wins."""
    team = sorted(s.team(side))
    name = s.sides[side]
    if not s.looting:
        s.finish(team, rule, template, winner=name, **values)
        return
    s.say(rule, template, winner=name, **values)
    loot = [player.loot for player in s.players]
    best = leaders(team, loot)
    how = "wins alone with the most loot" if len(best) == 1 else "share the win, level on loot"
    text = "{side} wins the duel, and {best:who} {how}: {loot:# ducat}."
    s.finish(best, "mode.semi-coop", text, side=name, best=best, how=how, loot=loot[best[0]])


# After round 6


def health(s: State, side: int) -> int:
    return sum(knight.life for knight in s.knights.values() if knight.side == side)


def final_count(s: State) -> None:
    if s.teams:
        knights = (s.standing(ITALY), s.standing(FRANCE))
        healths = (health(s, ITALY), health(s, FRANCE))
        count_teams(s, knights, healths)
    else:
        count_money(s)


def count_teams(s: State, knights: Sequence[int], healths: Sequence[int]) -> None:
    """More knights win. If they are level, the survival score decides: health plus ducats."""
    if knights[ITALY] != knights[FRANCE]:
        text = "{winner} wins with more knights standing, {more} to {fewer}. Scores do not matter."
        team_wins(s, _ahead(knights), "end.knights", text, more=max(knights), fewer=min(knights))
        return
    text = "Each side has {knights:# knight} standing, so survival decides."
    s.say("end.knights", text, knights=knights[ITALY])
    scores = tuple(healths[side] + s.pools[side] for side in (ITALY, FRANCE))
    s.then(
        step(_tell_survival, ITALY, healths[ITALY]),
        step(_tell_survival, FRANCE, healths[FRANCE]),
        step(_compare_survival, scores),
    )


def _ahead(by_side: Sequence[int]) -> int:
    return ITALY if by_side[ITALY] > by_side[FRANCE] else FRANCE


def _tell_survival(s: State, side: int, life: int) -> None:
    s.say(
        "end.survival",
        "{side} has {health} health + {ducats:# ducat} = {score}.",
        score=life + s.pools[side],
        side=s.sides[side],
        health=life,
        ducats=s.pools[side],
        seat=side,
        marks=(f"pool:{side}",),
    )


def _compare_survival(s: State, scores: tuple[int, ...]) -> None:
    if scores[ITALY] == scores[FRANCE]:
        text = "Both sides score {score}: the duel is a draw."
        s.finish((), "end.survival", text, score=scores[ITALY])
    else:
        text = "{winner} wins on survival, {higher} to {lower}."
        team_wins(s, _ahead(scores), "end.survival", text, higher=max(scores), lower=min(scores))


def count_money(s: State) -> None:
    """The individual mode: the most money wins, pool and loot together."""
    money = []
    for seat, player in enumerate(s.players):
        pool = s.pools[seat]
        money.append(pool + player.loot)
        text = "{who} has {pool} in the pool + {loot} loot = {money}."
        s.say("mode.individual", text, money=money[seat], pool=pool, loot=player.loot, seat=seat)
    best = leaders(s.seats, money)
    how = "wins with the most money" if len(best) == 1 else "share the win"
    text = "{best:who} {how}: {money:# ducat}."
    s.finish(best, "mode.individual", text, best=best, how=how, money=max(money))


def score_sheet(s: State) -> None:
    """Each seat's survival score as it stands, or its money. Loot counts once it is shown."""
    rule = "end.survival" if s.teams else "mode.individual"
    for seat, player in enumerate(s.players):
        for knight in s.knights.values():
            if s.teams and knight.side == player.side and not knight.out:
                text = "{knight} has {health} health."
                s.score(seat, knight.life, rule, text, knight=knight.name, health=knight.life)
        pool = s.pools[player.side]
        text = "{side}'s pool holds {ducats}."
        s.score(seat, pool, rule, text, side=s.sides[player.side], ducats=pool)
        if not s.teams and s.outcome:
            s.score(seat, player.loot, rule, "{who} has {loot} in loot.", loot=player.loot)
