"""Playing tactics cards. One that pays for a bonus step is played in `extras`."""

from __future__ import annotations

from typing import NamedTuple

from gamekit.core import Decision, Refusal, refuse, step

from .cards import card_key, cube_key, discard, kinds_in_hand
from .ending import check_losses, lose_ducats
from .field import TURNS, WINDS, turned
from .parts import Tactic
from .state import ATTACKER, DEFENDER, Knight, State
from .sums import current

PROMPTS = {
    "lull": "All have moved. You may play lull cards before the fights.",
    "reveal": "The bids are open. You may play one tactics card.",
    "hit": "You have been hit. You may play one tactics card.",
}


class Play(NamedTuple):
    card: str
    on: str = ""  # a knight, or a side
    way: str = ""  # in which the knight turns


PASS = Play("pass")


def tactics_held(s: State, seat: int) -> list[str]:
    return [card for card in kinds_in_hand(s, seat) if card in s.parts.tactics]


def offer_tactics(s: State, seat: int, window: str) -> None:
    """Anyone with a tactics card is asked, so that being asked does not tell which it is."""
    if tactics_held(s, seat):
        s.then(PlayTactic(seat, window))


class PlayTactic(Decision[State, Play]):
    """Any number of cards in the lull, and one at each moment of a fight."""

    window: str
    rule = "general.tactics"

    def prompt(self, s: State) -> str:
        return PROMPTS[self.window]

    def options(self, s: State) -> list[Play]:
        plays = [PASS]
        for card in tactics_held(s, self.seat):
            if self.window in s.parts.tactics[card].windows:
                plays += ways_to_play(s, self.seat, card)
            else:
                plays.append(Play(card))
        return plays

    def objection(self, s: State, play: Play) -> Refusal | None:
        if play == PASS:
            return None
        tactic = s.parts.tactics[play.card]
        if self.window not in tactic.windows:
            return refuse(self.rule, "{card} is played {when}.", card=tactic.name, when=tactic.when)
        return None

    def apply(self, s: State, play: Play) -> None:
        if play == PASS:
            return
        tactic = s.parts.tactics[play.card]
        discard(s, self.seat, play.card)
        text = "{who} plays {card}. {effect}"
        s.say(self.rule, text, card=tactic.name, effect=tactic.text, seat=self.seat)
        carry_out(s, self.seat, play, "move.lull" if self.window == "lull" else self.rule)
        if self.window == "lull":
            s.then(step(check_losses), step(offer_tactics, self.seat, "lull"))

    def notation(self, play: Play) -> str:
        if play == PASS:
            return "pass"
        return f"tactic {play.card} {play.on} {play.way}".rstrip().lower()

    def label(self, s: State, play: Play) -> str:
        if play == PASS:
            return "Play no card"
        title = s.parts.title(play.card)
        if not play.on:
            return f"Play {title}"
        whom = s.knights[play.on].name if play.on in s.knights else play.on
        return f"Play {title}: {whom} {play.way}".rstrip()

    def target(self, s: State, play: Play) -> str | None:
        return None if play == PASS else card_key(self.seat, play.card)


def ways_to_play(s: State, seat: int, card: str) -> list[Play]:
    player = s.players[seat]
    knights = [name for name in player.runs if s.knights[name].cell]
    match s.parts.tactics[card].effect:
        case "turn":
            return [Play(card, name, way) for name in knights for way in TURNS]
        case "heal":
            return [Play(card, name) for name in knights]
        case "taunt":
            return [Play(card, name) for side, name in enumerate(s.sides) if side != player.side]
    return [Play(card)]


def carry_out(s: State, seat: int, play: Play, rule: str) -> None:
    tactic = s.parts.tactics[play.card]
    match tactic.effect:
        case "cube":
            _gain_cubes(s, seat, tactic, rule)
        case "taunt":
            _taunt(s, seat, s.sides.index(play.on), tactic.amount, rule)
        case "turn":
            _turn(s, s.knights[play.on], TURNS[play.way] * tactic.amount, rule)
        case "heal":
            _heal(s, s.knights[play.on], tactic.amount, rule)
        case _:
            _change_the_fight(s, seat, tactic)


def _gain_cubes(s: State, seat: int, tactic: Tactic, rule: str) -> None:
    s.players[seat].cubes[tactic.colour] += tactic.amount
    text = "{who} gains {cubes:# " + tactic.colour + " cube}."
    s.say(rule, text, cubes=tactic.amount, seat=seat, marks=(cube_key(seat, tactic.colour),))


def _taunt(s: State, seat: int, side: int, ducats: int, rule: str) -> None:
    text = "{side} loses {ducats:# ducat}."
    s.say(rule, text, side=s.sides[side], ducats=ducats, marks=(f"pool:{side}",))
    lose_ducats(s, side, ducats, seat)


def _turn(s: State, knight: Knight, notches: int, rule: str) -> None:
    knight.facing = turned(knight.facing, notches)
    text = "{knight} turns to face {facing}."
    s.tell(knight, rule, text, knight=knight.name, facing=WINDS[knight.facing])


def _heal(s: State, knight: Knight, most: int, rule: str) -> None:
    healed = min(knight.wounds, most)
    knight.wounds -= healed
    s.tell(knight, rule, "{knight} heals {wounds:# wound}.", knight=knight.name, wounds=healed)


def _change_the_fight(s: State, seat: int, tactic: Tactic) -> None:
    fight = current(s)
    column = ATTACKER if fight.pair[ATTACKER].seat == seat else DEFENDER
    match tactic.effect:
        case "fight":
            fight.pair[column].extra += tactic.amount
        case "initiative":
            fight.pair[column].extra_speed += tactic.amount
            fight.note(tactic.name, column, f"initiative + {tactic.amount}")
        case "shield":
            fight.damage = max(0, fight.damage - tactic.amount)
            fight.note(tactic.name, column, f"− {tactic.amount} → {fight.damage}")
