"""Drawing cards, paying elements, and playing tactics cards."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .ending import check_losses, lose_ducats
from .field import TURNS, WINDS
from .parts import COLOURS, CUBES, DECKS, WINDOWS
from .state import State

Play = tuple[str, str, str]  # a card or "pass", whom it is played on, and which way they turn
PASS: Play = ("pass", "", "")


def draw(s: State, seat: int, deck: str, rule: str) -> None:
    text = f"The {deck} deck is empty, so its discards are shuffled into a new one."
    if card := s.draw(s.decks[deck], s.discards[deck], "round.draw", text):
        s.players[seat].hand.append(card)
        text, public = "{who} draws a {0} card: {1}.", "{who} draws a {0} card."
        marks = (f"card:{seat}:{card}",)
        s.say(rule, text, deck, s.parts.title(card), seat=seat, marks=marks, others=public)


def offer_draw(s: State, seat: int, left: int) -> None:
    if left and any(s.decks[deck] or s.discards[deck] for deck in DECKS):
        s.then(Draw(seat, left))


class Draw(Decision[State, str]):
    left: int
    rule, verb = "round.draw", "draw"

    def prompt(self, s: State) -> str:
        return f"Draw a style card, to move with, or a tactics card: {self.left} to go."

    def options(self, s: State) -> tuple[str, ...]:
        return DECKS

    def objection(self, s: State, deck: str) -> Refusal | None:
        if s.decks[deck] or s.discards[deck]:
            return None
        return refuse(self.rule, "The {0} deck is empty, and has no discards to shuffle.", deck)

    def apply(self, s: State, deck: str) -> None:
        draw(s, self.seat, deck, self.rule)
        offer_draw(s, self.seat, self.left - 1)

    def label(self, s: State, deck: str) -> str:
        return f"Draw {deck}"

    def target(self, s: State, deck: str) -> str:
        return f"deck:{deck}"


def discard(s: State, seat: int, card: str) -> None:
    s.players[seat].hand.remove(card)
    s.discards[s.parts.deck_of(card)].append(card)


def cannot_pay(s: State, seat: int, cost: int) -> Refusal | None:
    held = s.players[seat].elements
    if held >= cost:
        return None
    text = "That costs {0:# element}, and you have {1}. Base cards and bid cubes cannot pay."
    return refuse("general.elements", text, cost, held)


class Pay(Decision[State, str]):
    left: int
    what: str
    rule, verb = "general.elements", "pay"

    def prompt(self, s: State) -> str:
        return f"Pay for {self.what} with any cube or card: {self.left} to go."

    def options(self, s: State) -> list[str]:
        return [*COLOURS, *dict.fromkeys(s.players[self.seat].hand), s.parts.base]

    def objection(self, s: State, element: str) -> Refusal | None:
        player = s.players[self.seat]
        if element == s.parts.base:
            return refuse(self.rule, "A base card is never an element. Pay a cube or another card.")
        if element in CUBES and not player.spare(element):
            if player.cubes[element]:
                return refuse("fight.keep", "Your {0} is in the bid, so it cannot pay.", element)
            return refuse(self.rule, "You have no {0} cube.", element)
        return None

    def apply(self, s: State, element: str) -> None:
        seat = self.seat
        if element in CUBES:
            s.players[seat].cubes[element] -= 1
            marks = (f"cube:{seat}:{element}",)
            s.say(self.rule, "{who} pays {0:a} cube.", element, seat=seat, marks=marks)
        else:
            discard(s, seat, element)
            text = "{who} pays with {0}, which is discarded without effect."
            s.say(self.rule, text, s.parts.title(element), seat=seat)
        if self.left > 1:
            s.then(Pay(seat, self.left - 1, self.what))

    def label(self, s: State, element: str) -> str:
        return f"Pay {element} cube" if element in CUBES else f"Pay {s.parts.title(element)} card"

    def target(self, s: State, element: str) -> str:
        return f"{'cube' if element in CUBES else 'card'}:{self.seat}:{element}"

    def warning(self, s: State, element: str) -> Refusal | None:
        if element == "black" and s.players[self.seat].spare("white"):
            return refuse(self.rule, "Every cube pays the same: a white one would do.")
        return None


def tactics_held(s: State, seat: int) -> list[str]:
    tactics = s.parts.tactics
    return [card for card in dict.fromkeys(s.players[seat].hand) if card in tactics]


def offer_tactics(s: State, seat: int, window: str) -> None:
    """Anyone with a tactics card is asked, so that being asked does not tell which it is."""
    if tactics_held(s, seat):
        s.then(PlayTactic(seat, window))


class PlayTactic(Decision[State, Play]):
    window: str
    rule = "general.tactics"

    def prompt(self, s: State) -> str:
        return {
            "lull": "All have moved. You may play lull cards before the fights.",
            "reveal": "The bids are open. You may play one tactics card.",
            "hit": "You have been hit. You may play one tactics card.",
        }[self.window]

    def options(self, s: State) -> list[Play]:
        plays, player = [PASS], s.players[self.seat]
        for card in tactics_held(s, self.seat):
            effect = s.parts.tactics[card].effect if self.window == "lull" else ""
            if effect in ("turn", "heal"):
                ways = TURNS if effect == "turn" else ("",)
                plays += [(card, k, way) for k in player.runs if s.knights[k].cell for way in ways]
            elif effect == "taunt":
                plays += [(card, name, "") for at, name in enumerate(s.sides) if at != player.side]
            else:
                plays.append((card, "", ""))
        return plays

    def objection(self, s: State, play: Play) -> Refusal | None:
        tactic = s.parts.tactics.get(play[0])
        if tactic and tactic.window != self.window:
            return refuse(self.rule, "{0} is played {1}.", tactic.name, WINDOWS[tactic.window])
        return None

    def apply(self, s: State, play: Play) -> None:
        if play == PASS:
            return
        card, target, way = play
        tactic = s.parts.tactics[card]
        discard(s, self.seat, card)
        s.say(self.rule, "{who} plays {0}. {1}", tactic.name, tactic.text, seat=self.seat)
        if self.window == "lull":
            _in_the_lull(s, self.seat, card, target, way)
            s.then(step(check_losses), step(offer_tactics, self.seat, "lull"))
            return
        assert s.fight
        mine = next(c for c in s.fight.pair if c.seat == self.seat)
        if tactic.effect == "fight":
            mine.extra += tactic.amount
        elif tactic.effect == "initiative":
            mine.extra_speed += tactic.amount
            s.fight.note(tactic.name, s.fight.pair.index(mine), f"initiative + {tactic.amount}")
        else:
            s.fight.damage = max(0, s.fight.damage - tactic.amount)
            s.fight.note(tactic.name, s.fight.loser, f"− {tactic.amount} → {s.fight.damage}")

    def notation(self, play: Play) -> str:
        return "pass" if play == PASS else " ".join(("tactic", *filter(None, play))).lower()

    def label(self, s: State, play: Play) -> str:
        card, target, way = play
        if play == PASS:
            return "Play no card"
        whom = s.knights[target].name if target in s.knights else target
        return f"Play {s.parts.title(card)}" + (f": {whom} {way}".rstrip() if whom else "")

    def target(self, s: State, play: Play) -> str | None:
        return None if play == PASS else f"card:{self.seat}:{play[0]}"


def _in_the_lull(s: State, seat: int, card: str, target: str, way: str) -> None:
    tactic, rule = s.parts.tactics[card], "move.lull"
    if tactic.effect == "cube":
        s.players[seat].cubes["yellow"] += tactic.amount
        marks = (f"cube:{seat}:yellow",)
        s.say(rule, "{who} gains {0:# yellow cube}.", tactic.amount, seat=seat, marks=marks)
    elif tactic.effect == "taunt":
        side = s.sides.index(target)
        s.say(rule, "{0} loses {1:# ducat}.", target, tactic.amount, marks=(f"pool:{side}",))
        lose_ducats(s, side, tactic.amount, seat)
    elif tactic.effect == "turn":
        k = s.knights[target]
        k.facing = (k.facing + TURNS[way]) % 6
        s.say(rule, "{0} turns to face {1}.", k.name, WINDS[k.facing], seat=seat, marks=(k.key,))
    else:
        k = s.knights[target]
        healed = min(k.wounds, tactic.amount)
        k.wounds -= healed
        s.say(rule, "{0} heals {1:# wound}.", k.name, healed, seat=seat, marks=(k.key,))
