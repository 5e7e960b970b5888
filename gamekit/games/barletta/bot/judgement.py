"""Rules of thumb: close in, turn to face, hit from the side, and now and then bluff."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from gamekit.core import Decision, Dice

from ..rules import sums
from ..rules.aftermath import Keep, Split, beaten
from ..rules.cards import Draw, Pay
from ..rules.cleanup import PlaceFlag
from ..rules.declaring import Plan, Point
from ..rules.ending import health
from ..rules.extras import BonusStep, Extra, Finish, PlaceBlock, blocks_open, steps_open
from ..rules.field import COMPASS, TURNS, turned
from ..rules.fight import ChooseBid, PickAttacker, PickTarget, contender
from ..rules.moving import STAND, Call, PlayStyle
from ..rules.parts import COLOURS, CUBES
from ..rules.paths import Card, fitting, trace
from ..rules.setup import Deploy, Face, Upgrade
from ..rules.state import Knight, State
from ..rules.sums import DODGE
from ..rules.tactics import PASS, Play, PlayTactic

NOISE = 0.25
BLUFFS = 0.08  # how often a good move is given up for a feint
KNIGHT = 12  # in points of survival score
WIN = 100


def _spot(s: State, knight: Knight, cell: str, facing: int, bonus: int = 0) -> float:
    """How good it is to stand here: attacks given, less attacks taken, less the way to go."""
    field = s.parts.field
    arc = field.arc[cell][facing]
    far = field.distance[cell]
    ahead = field.distance[arc[1] or cell]
    gap = 99.0
    attack = 0.0
    danger = 0.0
    for enemy in s.enemies(knight):
        steps = far[enemy.cell]
        gap = min(gap, steps + 0.8 * (ahead[enemy.cell] - steps + 1))
        if steps == 1:
            if enemy.cell in arc and not knight.token:
                position = sums.POSITION[field.zone(enemy.cell, enemy.facing, cell)]
                attack = max(attack, (4 + bonus + position) * (0.6 if enemy.intent else 1))
            if cell in field.arc[enemy.cell][enemy.facing] and not enemy.token:
                danger += sums.POSITION[field.zone(cell, facing, enemy.cell)]
    return attack - danger - gap


def _with_turn(s: State, knight: Knight, cell: str, facing: int, bonus: int = 0) -> float:
    return max([_spot(s, knight, cell, turned(facing, turn), bonus) for turn in (-1, 0, 1)])


def _flag(s: State, knight: Knight, cells: Sequence[str]) -> int:
    robbed = 1 - knight.side
    cost: int = s.options["flag_cost"]
    return cost * s.standing(robbed) + 2 if s.teams and s.flags[robbed] in cells else 0


def _card(s: State, knight: Knight, choice: Card) -> float:
    if choice == STAND:
        return 0
    style = s.parts.styles[choice.id]
    route = trace(s, knight, style.patterns[choice.pattern])
    spot = _spot if route.stop == "block" else _with_turn
    worth = spot(s, knight, route.end, route.facing, 0 if route.stop else style.bonus)
    worth += _flag(s, knight, route.cells)
    if not route.stop:
        worth += 0.4
    if choice.id != s.parts.base:
        worth -= 0.3
    return worth


def _moving(s: State, knight: Knight, intent: str) -> float:
    return max([_card(s, knight, choice) for choice in fitting(s, knight, intent)], default=-99)


def _step(s: State, knight: Knight, cell: str) -> float:
    if cell in s.blocks:
        return _spot(s, knight, cell, knight.facing) + _flag(s, knight, [cell])
    return _with_turn(s, knight, cell, knight.facing, s.style_bonus(knight)) + _flag(
        s, knight, [cell]
    )


def _hinders(s: State, knight: Knight, cell: str) -> bool:
    return any(enemy.intent == cell for enemy in s.enemies(knight))


def _extra(s: State, knight: Knight, extra: Extra) -> float:
    verb, what = extra
    spare = s.players[knight.seat].elements > 6
    if verb == "step":
        in_elements = 3 if spare else 7
        price = 1 if what else in_elements
        return max([_step(s, knight, cell) for cell in steps_open(s, knight)]) - price
    worth = _spot(
        s, knight, knight.cell, turned(knight.facing, TURNS.get(what, 0)), s.style_bonus(knight)
    )
    if verb == "block":
        useful = spare and any(_hinders(s, knight, cell) for cell in blocks_open(s, knight))
        return worth + (0.7 if useful else -9)
    return worth + 0.3 if verb == "end" else worth


def _edge(s: State, knight: Knight, enemy: Knight) -> int:
    """How far ahead an attacker is before the bids."""
    attack = contender(s, knight, enemy, True)
    defence = contender(s, enemy, knight, False)
    return sums.fight_value(s, attack) - sums.fight_value(s, defence)


def _attacker(s: State, seat: int, knight: Knight) -> float:
    edge = max(_edge(s, knight, enemy) for enemy in s.faced(knight))
    return edge if knight.side == s.players[seat].side else -edge - 1


def _bid(s: State, seat: int, choices: Sequence[str], dice: Dice) -> str:
    """The strongest cubes; or three alike, to dodge, when well behind or now and then."""
    player = s.players[seat]
    pair = sums.current(s).pair
    bid = player.bid or ()
    mine, theirs = pair if pair[0].seat == seat else pair[::-1]
    triples = [colour for colour in COLOURS if player.cubes[colour] >= DODGE]
    behind = sums.fight_value(s, theirs) - sums.fight_value(s, mine)
    if not bid and triples and dice.random() < (0.8 if behind > 4 else 0.25):
        return dice.pick(triples)
    if 0 < len(bid) < DODGE and bid[0] in triples:
        return bid[0]
    return choices[0]


def _split(s: State, damage: int, dice: Dice) -> int:
    loser = beaten(s)
    if damage >= loser.life:
        return loser.life
    pool = s.pools[loser.side]
    if pool <= damage or pool < loser.life or dice.random() < (0.5 if s.looting else 0.15):
        return 0
    return damage


def _tactic(s: State, play: Play) -> float:
    if play == PASS:
        return 0.5
    card, target, way = play
    effect = s.parts.tactics[card].effect
    if effect == "turn":
        knight = s.knights[target]
        facing = turned(knight.facing, TURNS[way] * s.parts.tactics[card].amount)
        return (
            _spot(s, knight, knight.cell, facing) - _spot(s, knight, knight.cell, knight.facing) - 1
        )
    if effect == "heal":
        return s.knights[target].wounds - (s.round < s.rounds)
    return s.pools[s.sides.index(target)] > 0 if effect == "taunt" else 1


def _element(s: State, element: str) -> float:
    if element in CUBES:
        return CUBES[element].fight + 0.5
    style = s.parts.styles.get(element)
    return 0.6 * style.bonus if style else 2


def easy(s: State, asked: Decision[State, Any], choices: Sequence[Any], dice: Dice) -> Any:
    seat = asked.seat
    field = s.parts.field
    best = partial(dice.best, choices, noise=NOISE)
    match asked:
        case ChooseBid():
            return _bid(s, seat, choices, dice)
        case Split(damage=damage):
            return _split(s, damage, dice)
        case Keep(colour=colour, cubes=cubes):
            rich = s.players[seat].elements >= 5 + CUBES[colour].keep and s.round < s.rounds
            return "keep" if rich and cubes > 1 else "downgrade"
        case Draw():
            styles = sum(card in s.parts.styles for card in s.players[seat].hand)
            return choices[0] if styles < 1 + 2 * len(s.players[seat].runs) else choices[-1]
        case Plan(knight=name):
            knight = s.knights[name]
            better = _moving(s, knight, knight.intent) > _with_turn(
                s, knight, knight.cell, knight.facing
            )
            return "move" if better and dice.random() > BLUFFS else "feint"
        case Point(knight=name):
            return best(lambda cell: _moving(s, s.knights[name], cell))
        case PlayStyle(knight=name):
            return best(lambda card: _card(s, s.knights[name], card))
        case Finish(knight=name):
            return best(lambda extra: _extra(s, s.knights[name], extra))
        case BonusStep(knight=name):
            return best(lambda cell: _step(s, s.knights[name], cell))
        case PlaceBlock(knight=name):
            return best(lambda cell: _hinders(s, s.knights[name], cell))
        case Call():  # enemies first, so that friends move knowing where they stand
            return best(lambda name: s.knights[name].side != s.players[seat].side)
        case PickAttacker():
            return best(lambda name: _attacker(s, seat, s.knights[name]))
        case PickTarget(knight=name):
            return best(lambda attack: _edge(s, s.knights[name], s.knights[attack.enemy]))
        case PlayTactic():
            return best(lambda play: _tactic(s, play))
        case Pay():
            return best(lambda element: -_element(s, element))
        case Upgrade():
            return best(lambda deck: -0.1 if deck == "initiative" else 0)
        case Deploy():
            return best(lambda cell: field.xy[cell][0] % 2)
        case Face(knight=name):
            return COMPASS[s.knights[name].facing]
        case PlaceFlag(side=side):
            foes = [
                knight.cell for knight in s.knights.values() if knight.cell and knight.side != side
            ]
            return best(lambda cell: min([5, *(field.distance[cell][foe] for foe in foes)]))
    return dice.pick(choices)


def judge(s: State, seat: int) -> float:
    """The side's standing, so teammates get the same value. Loot counts only without teams."""
    side = s.players[seat].side
    team = [player for player in s.players if player.side == side]
    worth: float = s.pools[side] + health(s, side) * (1 if s.teams else 0.5)
    worth += KNIGHT * s.standing(side) * (1 if s.teams else 0.5)
    worth += 0 if s.teams else team[0].loot
    if s.outcome:
        won = any(s.players[winner].side == side for winner in s.outcome.winners)
        return worth + WIN if won else worth
    future = (s.rounds + 1 - s.round) / s.rounds
    for player in team:
        if player.active:
            cubes = sum(CUBES[colour].fight * held for colour, held in player.cubes.items())
            worth += future * (0.3 * cubes + 0.5 * len(player.hand))
    for knight in s.knights.values():
        if knight.side == side and knight.cell:
            worth += future * (2 * knight.fight + knight.protection + 0.5 * knight.initiative)
            if s.enemies(knight):
                worth += 0.4 * _spot(s, knight, knight.cell, knight.facing, s.style_bonus(knight))
    if s.teams and s.round < s.rounds and (s.marker > 0) == bool(side):
        worth -= 0.3 * abs(s.marker) * s.standing(side)
    return worth
