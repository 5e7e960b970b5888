"""Starting a fight: attacker, target, supporters and the secret bids."""

from __future__ import annotations

from typing import NamedTuple

from gamekit.core import Decision, Refusal, refuse, step

from . import aftermath, sums
from .cards import cube_key
from .parts import COLOURS, CUBES
from .state import BID_LIMIT, Bid, Contender, Fight, Knight, State
from .tactics import PlayTactic, offer_tactics

NO_FIGHT = ""


def cannot_attack(s: State, knight: Knight) -> Refusal | None:
    """A knight can attack if he has no action token, and an enemy is in his front arc."""
    if knight.token:
        return refuse("fight.eligible", "{knight} has an action token already.", knight=knight.name)
    if not s.faced(knight):
        text = "{knight} has no enemy in his front arc."
        return refuse("fight.eligible", text, knight=knight.name)
    return None


def start_fights(s: State) -> None:
    """While any knight can attack, the herald must pick one."""
    if any(cannot_attack(s, knight) is None for knight in s.on_the_field()):
        s.then(PickAttacker(s.herald_seat), step(start_fights))


class PickAttacker(Decision[State, str]):
    rule = "fight.order"

    def prompt(self, s: State) -> str:
        return "As herald, pick the next attacker, from either side."

    def options(self, s: State) -> list[str]:
        names = [knight.id for knight in s.on_the_field()]
        return [*names, NO_FIGHT]

    def objection(self, s: State, name: str) -> Refusal | None:
        if name == NO_FIGHT:
            text = "Fights are not optional: while a knight can attack, one must."
            return refuse(self.rule, text)
        return cannot_attack(s, s.knights[name])

    def apply(self, s: State, name: str) -> None:
        knight = s.knights[name]
        faced = tuple(enemy.name for enemy in s.faced(knight))
        text = "{knight} has no action token and faces {enemies}, so he can attack."
        s.tell(knight, "fight.eligible", text, knight=knight.name, enemies=faced)
        text = "{who} picks {knight} to attack."
        s.say(self.rule, text, knight=knight.name, seat=self.seat, marks=(knight.key,))
        s.then(PickTarget(knight.seat, name))

    def notation(self, name: str) -> str:
        return "no-fight" if name == NO_FIGHT else f"attacker {name}"

    def label(self, s: State, name: str) -> str:
        return "Have no fight" if name == NO_FIGHT else f"{s.knights[name].name} attacks"

    def target(self, s: State, name: str) -> str | None:
        return None if name == NO_FIGHT else s.knights[name].key


def supporters(s: State, knight: Knight, enemy: Knight) -> list[Knight]:
    """A contender's teammates who have no action token, and face the opposing contender."""
    team = [
        other for other in s.on_the_field() if other.side == knight.side and other is not knight
    ]
    return [other for other in team if not other.token and enemy.cell in s.front_arc(other)]


def contender(s: State, knight: Knight, enemy: Knight, attacking: bool) -> Contender:
    """All that a knight brings to a fight, before the bids."""
    zone = s.parts.field.zone(enemy.cell, enemy.facing, knight.cell)
    role = "attack" if attacking else "defence"
    return Contender(
        knight.name,
        knight.seat,
        knight.id,
        upgrades=knight.fight,
        style=s.style_bonus(knight),
        position=sums.POSITION[zone],
        supporters=len(supporters(s, knight, enemy)),
        power=knight.gift.more(role) + knight.gift.more("fight"),
        speed=knight.initiative,
        power_speed=knight.gift.more("initiative"),
        armour=knight.protection,
    )


class Attack(NamedTuple):
    enemy: str
    alone: bool = False  # a wrong try: to do without support


class PickTarget(Decision[State, Attack]):
    knight: str
    rule = "fight.target"

    def prompt(self, s: State) -> str:
        return f"Choose the enemy that {s.knights[self.knight].name} attacks."

    def options(self, s: State) -> list[Attack]:
        knight = s.knights[self.knight]
        attacks = [Attack(enemy.id) for enemy in s.enemies(knight)]
        for enemy in s.faced(knight):
            if supporters(s, knight, enemy):
                attacks.append(Attack(enemy.id, alone=True))
        return attacks

    def objection(self, s: State, attack: Attack) -> Refusal | None:
        knight = s.knights[self.knight]
        enemy = s.knights[attack.enemy]
        if attack.alone:
            supporter = supporters(s, knight, enemy)[0]
            text = "Support is automatic: {supporter} faces {enemy}, and must join in."
            return refuse("fight.support", text, supporter=supporter.name, enemy=enemy.name)
        if enemy.cell not in s.front_arc(knight):
            text = "{enemy} is not in {knight}'s front arc."
            return refuse(self.rule, text, enemy=enemy.name, knight=knight.name)
        return None

    def apply(self, s: State, attack: Attack) -> None:
        begin_fight(s, s.knights[self.knight], s.knights[attack.enemy])

    def notation(self, attack: Attack) -> str:
        return f"attack {attack.enemy} alone" if attack.alone else f"attack {attack.enemy}"

    def label(self, s: State, attack: Attack) -> str:
        name = s.knights[attack.enemy].name
        return f"Attack {name} without support" if attack.alone else f"Attack {name}"

    def target(self, s: State, attack: Attack) -> str | None:
        return None if attack.alone else s.knights[attack.enemy].key


def begin_fight(s: State, attacker: Knight, defender: Knight) -> None:
    helpers = supporters(s, attacker, defender) + supporters(s, defender, attacker)
    pair = [
        contender(s, attacker, defender, attacking=True),
        contender(s, defender, attacker, attacking=False),
    ]
    s.fight = Fight(pair, supporters=tuple(helper.id for helper in helpers))
    text = "{attacker} attacks {defender}."
    if defender.token:
        text = "{attacker} attacks {defender}, whose action token is no protection."
    s.say(
        "fight.target",
        text,
        attacker=attacker.name,
        defender=defender.name,
        seat=attacker.seat,
        marks=(attacker.key, defender.key),
    )
    s.then(
        *[step(tell_support, helper.id) for helper in helpers],
        step(tell_position),
        step(open_bids, attacker.seat, defender.seat),
        step(reveal_bids),
        step(offer_tactics, attacker.seat, "reveal"),
        # The defender is asked even with no card, so the bids lie open before the sums start.
        PlayTactic(defender.seat, "reveal"),
        step(aftermath.resolve),
    )


def _contenders(s: State) -> list[Knight]:
    return [s.knights[each.knight] for each in sums.current(s).pair]


def tell_support(s: State, name: str) -> None:
    supporter = s.knights[name]
    friend, enemy = _contenders(s)
    if friend.side != supporter.side:
        friend, enemy = enemy, friend
    s.tell(
        supporter,
        "fight.support",
        "{supporter} faces {enemy}, so he supports {friend}: +{bonus}.",
        bonus=s.options["support"],
        supporter=supporter.name,
        enemy=enemy.name,
        friend=friend.name,
    )


def tell_position(s: State) -> None:
    attacker, defender = _contenders(s)
    zone = s.parts.field.zone(defender.cell, defender.facing, attacker.cell)
    s.tell(
        attacker,
        "fight.position",
        "{attacker} stands to {defender}'s {zone}: +{bonus} for position.",
        bonus=sums.POSITION[zone],
        attacker=attacker.name,
        defender=defender.name,
        zone=zone,
    )


def open_bids(s: State, attacker: int, defender: int) -> None:
    s.players[attacker].bid = ()
    s.players[defender].bid = ()
    s.then(ChooseBid(attacker), ChooseBid(defender))


def in_words(bid: Bid) -> tuple[str, ...]:
    if not bid:
        return ("no cubes",)
    return tuple(f"{bid.count(colour)} {colour}" for colour in COLOURS if colour in bid)


class ChooseBid(Decision[State, str]):
    """One more cube for the bid. Asked again until "done"."""

    rule = "fight.bid"
    verb = "bid"
    at_once = True

    def so_far(self, s: State) -> Bid:
        return s.players[self.seat].bid or ()

    def prompt(self, s: State) -> str:
        return f"Bid up to {BID_LIMIT} cubes, in secret."

    def options(self, s: State) -> tuple[str, ...]:
        return (*COLOURS, "done")

    def objection(self, s: State, colour: str) -> Refusal | None:
        if colour == "done":
            return None
        if len(self.so_far(s)) == BID_LIMIT:
            return refuse(self.rule, "A bid is {limit} cubes at most.", limit=BID_LIMIT)
        if not s.players[self.seat].spare(colour):
            return refuse(self.rule, "You have no {colour} cube left.", colour=colour)
        return None

    def apply(self, s: State, colour: str) -> None:
        bid = self.so_far(s)
        if colour == "done":
            text = "{who} secretly bids {bid}."
            public = "{who} has made a secret bid."
            s.say(self.rule, text, bid=in_words(bid), seat=self.seat, others=public)
        else:
            s.players[self.seat].bid = tuple(sorted((*bid, colour), key=COLOURS.index))
            s.then(self)

    def label(self, s: State, colour: str) -> str:
        if colour == "done":
            return "Finish my bid"
        return f"{colour.capitalize()} +{CUBES[colour].fight}"

    def target(self, s: State, colour: str) -> str | None:
        return None if colour == "done" else cube_key(self.seat, colour)

    def warning(self, s: State, colour: str) -> Refusal | None:
        player = s.players[self.seat]
        if colour == "done" and not player.bid and any(player.cubes.values()):
            return refuse(self.rule, "You have bid no cubes. Most of a bid comes back to you.")
        return None


def reveal_bids(s: State) -> None:
    fight = sums.current(s)
    fight.revealed = True
    for each in fight.pair:
        each.bid = s.players[each.seat].bid or ()
        bid = in_words(each.bid)
        text = "{knight} shows {bid}."
        s.say("fight.bid", text, knight=each.name, bid=bid, seat=each.seat, marks=sums.SHEET)
