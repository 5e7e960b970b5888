"""Starting a fight: attacker, target, supporters and the secret bids."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from . import aftermath, sums
from .cards import PlayTactic, offer_tactics
from .parts import COLOURS, CUBES
from .state import BID_LIMIT, Bid, Contender, Fight, Knight, State


def start_fights(s: State) -> None:
    for knight in s.knights.values():
        if knight.cell and not knight.token and s.faced(knight):
            s.then(PickAttacker(s.herald or 0), step(start_fights))
            return


class PickAttacker(Decision[State, str]):
    rule = "fight.order"

    def prompt(self, s: State) -> str:
        return "As herald, pick the next attacker, from either side."

    def options(self, s: State) -> list[str]:
        return [*[knight.id for knight in s.knights.values() if knight.cell], ""]

    def objection(self, s: State, name: str) -> Refusal | None:
        if not name:
            return refuse(
                self.rule, "Fights are not optional: while a knight can attack, one must."
            )
        knight = s.knights[name]
        if knight.token:
            return refuse("fight.eligible", "{0} has an action token already.", knight.name)
        if not s.faced(knight):
            return refuse("fight.eligible", "{0} has no enemy in his front arc.", knight.name)
        return None

    def apply(self, s: State, name: str) -> None:
        knight, seat = s.knights[name], self.seat
        text = "{0} has no action token and faces {1}, so he can attack."
        faced = tuple([enemy.name for enemy in s.faced(knight)])
        s.say("fight.eligible", text, knight.name, faced, seat=knight.seat, marks=(knight.key,))
        s.say(self.rule, "{who} picks {0} to attack.", knight.name, seat=seat, marks=(knight.key,))
        s.then(PickTarget(knight.seat, name))

    def notation(self, name: str) -> str:
        return f"attacker {name}" if name else "no-fight"

    def label(self, s: State, name: str) -> str:
        return f"{s.knights[name].name} attacks" if name else "Have no fight"

    def target(self, s: State, name: str) -> str | None:
        return "knight:" + name if name else None


def supporters(s: State, knight: Knight, enemy: Knight) -> list[Knight]:
    """The teammates who must support this contender."""
    arcs = s.parts.field.arc
    return [
        k
        for k in s.knights.values()
        if k.side == knight.side and k is not knight and k.cell and not k.token
        if enemy.cell in arcs[k.cell][k.facing]
    ]


def contender(s: State, knight: Knight, enemy: Knight, attacking: bool) -> Contender:
    return Contender(
        knight.name,
        knight.seat,
        knight.id,
        upgrades=knight.fight,
        style=s.parts.styles[knight.card].bonus if knight.completed else 0,
        position=sums.POSITION[s.parts.field.zone(enemy.cell, enemy.facing, knight.cell)],
        supporters=len(supporters(s, knight, enemy)),
        extra=int(attacking and knight.power == "daring"),
        speed=knight.initiative,
        armour=knight.protection,
    )


class PickTarget(Decision[State, tuple[str, str]]):
    knight: str
    rule, verb = "fight.target", "attack"

    def prompt(self, s: State) -> str:
        return f"Choose the enemy that {s.knights[self.knight].name} attacks."

    def options(self, s: State) -> list[tuple[str, str]]:
        knight = s.knights[self.knight]
        enemies = [(k.id, "") for k in s.knights.values() if k.cell and k.side != knight.side]
        return enemies + [(k.id, "alone") for k in s.faced(knight) if supporters(s, knight, k)]

    def objection(self, s: State, choice: tuple[str, str]) -> Refusal | None:
        knight, enemy = s.knights[self.knight], s.knights[choice[0]]
        if choice[1]:
            text = "Support is automatic: {0} faces {1}, and must join in."
            return refuse("fight.support", text, supporters(s, knight, enemy)[0].name, enemy.name)
        if enemy.cell not in s.parts.field.arc[knight.cell][knight.facing]:
            return refuse(self.rule, "{0} is not in {1}'s front arc.", enemy.name, knight.name)
        return None

    def apply(self, s: State, choice: tuple[str, str]) -> None:
        knight, enemy = s.knights[self.knight], s.knights[choice[0]]
        helpers = (*supporters(s, knight, enemy), *supporters(s, enemy, knight))
        pair = [contender(s, knight, enemy, True), contender(s, enemy, knight, False)]
        s.fight = Fight(pair, tuple(k.id for k in helpers))
        text = "{0} attacks {1}" + (
            ", whose action token is no protection." if enemy.token else "."
        )
        s.say(
            self.rule, text, knight.name, enemy.name, seat=self.seat, marks=(knight.key, enemy.key)
        )
        s.then(
            *[step(tell_support, k.id) for k in helpers],
            step(tell_position),
            *[step(open_bid, c.seat) for c in pair],
            step(reveal_bids),
            step(offer_tactics, knight.seat, "reveal"),
            # The defender is asked even with no card, so the bids lie open before the sums start.
            PlayTactic(enemy.seat, "reveal"),
            step(aftermath.resolve),
        )

    def label(self, s: State, choice: tuple[str, str]) -> str:
        return f"Attack {s.knights[choice[0]].name}" + (" without support" if choice[1] else "")

    def target(self, s: State, choice: tuple[str, str]) -> str | None:
        return None if choice[1] else "knight:" + choice[0]


def tell_support(s: State, name: str) -> None:
    k, pair = s.knights[name], sums.current(s).pair
    friend, enemy = pair if s.players[pair[0].seat].side == k.side else pair[::-1]
    text = "{1} faces {2}, so he supports {3}: +{0}."
    args = sums.SUPPORT, k.name, enemy.name, friend.name
    s.say("fight.support", text, *args, seat=k.seat, marks=(k.key,))


def tell_position(s: State) -> None:
    attacker, defender = sums.current(s).pair
    zone = next(zone for zone, bonus in sums.POSITION.items() if bonus == attacker.position)
    text, marks = "{1} stands to {2}'s {3}: +{0} for position.", ("knight:" + attacker.knight,)
    args = attacker.position, attacker.name, defender.name, zone
    s.say("fight.position", text, *args, seat=attacker.seat, marks=marks)


def open_bid(s: State, seat: int) -> None:
    s.players[seat].bid = ()
    s.then(ChooseBid(seat))


def in_words(bid: Bid) -> tuple[str, ...]:
    return tuple([f"{bid.count(c)} {c}" for c in COLOURS if c in bid]) or ("no cubes",)


class ChooseBid(Decision[State, str]):
    rule, verb = "fight.bid", "bid"

    def prompt(self, s: State) -> str:
        return f"In secret, add up to {BID_LIMIT} cubes to your bid. Then finish it."

    def options(self, s: State) -> tuple[str, ...]:
        return (*COLOURS, "done")

    def objection(self, s: State, colour: str) -> Refusal | None:
        player = s.players[self.seat]
        if colour == "done":
            return None
        if len(player.bid or ()) == BID_LIMIT:
            return refuse(self.rule, "A bid is {0} cubes at most.", BID_LIMIT)
        if not player.spare(colour):
            return refuse(self.rule, "You have no {0} cube left.", colour)
        return None

    def apply(self, s: State, colour: str) -> None:
        player = s.players[self.seat]
        bid = player.bid or ()
        if colour == "done":
            text, public = "{who} secretly bids {0}.", "{who} has made a secret bid."
            s.say(self.rule, text, in_words(bid), seat=self.seat, others=public)
        else:
            player.bid = tuple(sorted((*bid, colour), key=COLOURS.index))
            s.then(self)

    def label(self, s: State, colour: str) -> str:
        if colour == "done":
            return "Finish my bid"
        return f"Add {colour} (+{CUBES[colour].fight})"

    def target(self, s: State, colour: str) -> str | None:
        return None if colour == "done" else f"cube:{self.seat}:{colour}"

    def warning(self, s: State, colour: str) -> Refusal | None:
        player = s.players[self.seat]
        if colour == "done" and not player.bid and any(player.cubes.values()):
            return refuse(self.rule, "You have bid no cubes. Most of a bid comes back to you.")
        return None


def reveal_bids(s: State) -> None:
    fight = sums.current(s)
    fight.revealed = True
    for c in fight.pair:
        c.bid = s.players[c.seat].bid or ()
        s.say("fight.bid", "{0} shows {1}.", c.name, in_words(c.bid), seat=c.seat, marks=sums.SHEET)
