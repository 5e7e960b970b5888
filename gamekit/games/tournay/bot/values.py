"""What cards and their effects are worth, in points. A denier is worth about a third."""

from __future__ import annotations

from typing import Any

from gamekit.core.effects import Effect, Effects

from ..rules.counters import count_for, held, stack_points
from ..rules.district import FULL
from ..rules.draw import cards_left
from ..rules.effects import Damage, decks_of
from ..rules.ending import PRESTIGE_NEEDED, criers_needed, is_complete
from ..rules.fighting import places
from ..rules.offers import Cause
from ..rules.parts import DECKS, PRESTIGE_LEVEL, Card
from ..rules.playing import has_built
from ..rules.scoring import final_count, on_show, worth
from ..rules.state import State
from ..rules.vocabulary import COLOURS, colours
from ..rules.working import COPIERS, Copy

DENIER = 0.35
EVENT_IN_HAND = 1.3  # a point, and perhaps a defence
NEW_CITIZEN = 2.6
STANDING_UP = 0.4
EMPTY_CELL = 2.0
NEVER = -9.0
HURRY = 1.0  # towards a prestige building, in the short game
NO_CAUSE = Cause("", "", "")  # of an effect that is only being weighed
ROOM_IN_HAND = (1, 0.75, 0.4, 0.2)  # a new card's share of its value, by the cards already held


def denier(s: State, seat: int) -> float:
    """The richer one is, the less a denier buys."""
    deniers = s.players[seat].deniers
    if deniers < 3:
        return 1.5 * DENIER
    if deniers < 7:
        return DENIER
    if deniers < 14:
        return 0.5 * DENIER
    return 0.15 * DENIER


def draw_value(s: State, seat: int, deck: str) -> float:
    if not cards_left(s, deck):
        return 0
    player = s.players[seat]
    _, level = DECKS[deck]
    kinds = [s.card(card).kind for card in player.hand]
    if level == PRESTIGE_LEVEL:
        has_enough = held(s, seat, "prestige") + kinds.count("prestige") >= PRESTIGE_NEEDED
        value = 0.3 * len(player.district) + (0.5 if has_enough else 2.2)
        if s.options["short"] and not has_enough:
            value += HURRY
    else:
        value = 0.7 * level + (1.0 if len(player.district) == FULL else 1.7)
    playable = len(kinds) - kinds.count("event")
    value *= ROOM_IN_HAND[min(playable, len(ROOM_IN_HAND) - 1)]
    if deck not in s.criers and len(s.criers) < criers_needed(s) and is_complete(s, seat):
        value += 1.5  # only a Town Crier can end the game now
    return value


def levy_deniers(s: State, seat: int, rate: int, colour: str) -> int:
    deniers = 0
    for rival in s.rivals(seat):
        deniers += min(s.players[rival].deniers, rate * held(s, rival, "buildings", colour))
    return deniers


def _best_draw(s: State, seat: int, colour: str, level: str) -> float:
    return max(draw_value(s, seat, deck) for deck in decks_of(colour, level))


def _best_copy(s: State, seat: int, effect: Effect) -> float:
    offer = Copy(seat, NO_CAUSE, effect)
    models = [card for card in offer.tries(s) if not offer.fault(s, card)]
    return max((effects_value(s, seat, s.card(card).effects) for card in models), default=0)


def _effect_value(s: State, seat: int, effect: Effect) -> float:
    player = s.players[seat]
    term_and_values: tuple[Any, ...] = (effect.term, *effect.args)
    match term_and_values:
        case ("gain", deniers):
            return float(deniers * denier(s, seat))
        case ("gain", rate, per):
            return float(rate * count_for(s, seat, per) * denier(s, seat))
        case ("levy", rate):
            return max(levy_deniers(s, seat, rate, each) for each in COLOURS) * denier(s, seat)
        case ("fine", deniers):
            richest = max(s.players[rival].deniers for rival in s.rivals(seat))
            return 1.5 * int(deniers) * denier(s, seat) if richest >= player.deniers else 0
        case ("draw", colour, level):
            return _best_draw(s, seat, colour, level)
        case ("take", colour, level, cards):
            return _best_draw(s, seat, colour, level) * (0.45 + 0.4 * int(cards))
        case ("reveal", level):
            return 1.4 * _best_draw(s, seat, "any", level)
        case ("recruit", colour, price):
            if player.deniers < price or not any(s.supply[each] for each in colours(colour)):
                return 0
            return NEW_CITIZEN - int(price) * denier(s, seat)
        case ("wake", most):
            return STANDING_UP * min(int(most), sum(player.lying.values()))
        case ("wake_all",):
            return STANDING_UP * sum(player.lying.values())
        case ("damage",):
            victims = Damage(seat, NO_CAUSE, effect).victims(s)
            return 1.0 if victims else 0
        case ("fight",):
            return EVENT_IN_HAND if any(s.coins) else 0
        case ("plunder",):
            return EVENT_IN_HAND + max(s.coins) * denier(s, seat) if any(s.coins) else 0
        case ("preempt",):
            return 0 if all(s.coins[place - 1] for place in places(s)) else EVENT_IN_HAND
    if effect.term in COPIERS:
        return _best_copy(s, seat, effect)
    return 0.4


def effects_value(s: State, seat: int, effects: Effects) -> float:
    """What these effects would bring right now."""
    return sum(_effect_value(s, seat, effect) for effect in effects)


def _prestige_value(s: State, seat: int, card: Card) -> float:
    if has_built(s, seat, card):
        return NEVER
    number = final_count(s, seat, card)
    value: float = card.points + worth(s, card, True, number)
    if card.id in on_show(s):
        value -= worth(s, card, False, number)
    else:
        best_rival = max(final_count(s, rival, card) for rival in s.rivals(seat))
        value -= 0.7 * worth(s, card, False, best_rival)
    if held(s, seat, "prestige") < PRESTIGE_NEEDED and s.ending == "no":
        value += 4  # a step towards a complete district
    return value


def card_value(s: State, seat: int, card: Card) -> float:
    """What a card would add in the district, wherever it went."""
    if card.kind == "prestige":
        return _prestige_value(s, seat, card)
    if s.ending != "no":
        return card.points
    if card.kind == "building":
        return card.points + 0.3 * effects_value(s, seat, card.effects)
    return card.points + 0.4


def cell_value(s: State, seat: int, card: Card, cell: str) -> float:
    """What it brings or costs to put the card on this cell."""
    district = s.players[seat].district
    if cell not in district:
        return EMPTY_CELL
    top = s.top(seat, cell)
    if top.kind == "prestige":
        return -20
    value = -0.2 * top.points
    if top.colour != card.colour:
        value -= stack_points(s, district[cell])
    return value


def play_value(s: State, seat: int, card: Card) -> float:
    district = s.players[seat].district
    if len(district) < FULL:
        return card_value(s, seat, card) + EMPTY_CELL
    return card_value(s, seat, card) + max(cell_value(s, seat, card, cell) for cell in district)


def hand_value(s: State, seat: int, card_id: str) -> float:
    card = s.card(card_id)
    if card.kind == "event":
        return EVENT_IN_HAND
    deniers_short = max(0, card.cost - s.players[seat].deniers)
    return play_value(s, seat, card) - 0.6 * deniers_short
