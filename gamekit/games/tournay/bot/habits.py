"""The easy bot's rules of thumb. Each choice gets a value in points."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gamekit.core import Decision, Dice

from ..rules.actions import RECRUIT_FEE, Income, income_rate
from ..rules.characters import watching_play, watching_work
from ..rules.citizens import UseCitizen
from ..rules.counters import held
from ..rules.district import CELLS, FULL
from ..rules.draw import FaceUpOrBlind, Keep
from ..rules.effects import Damage, Draw, Fight, Incite, Levy, Recruit, Take, TakeFaceUp
from ..rules.ending import FinalCard
from ..rules.events import Defend, Ravage
from ..rules.fighting import ransom
from ..rules.hand import Discard, Trim
from ..rules.offers import Cause, Offer
from ..rules.parts import DECKS
from ..rules.playing import GiveUpCard, GiveUpCitizen, Place
from ..rules.state import State
from ..rules.turn import Move, Turn
from ..rules.working import Copy, WorkAnother
from .values import (
    EMPTY_CELL,
    EVENT_IN_HAND,
    NEVER,
    cell_value,
    denier,
    draw_value,
    effects_value,
    hand_value,
    levy_deniers,
    play_value,
)

LAYING_DOWN = 0.25  # what it costs to use a citizen
BEFORE_ANY_ACTION = 20  # a card that helps is played first, as it costs no action
BLIND_PAIR = 4  # what the better of two unknown cards is worth


def _citizens_cost(s: State, seat: int, colour: str, needed: int) -> float:
    player = s.players[seat]
    hires = max(0, needed - player.standing[colour])
    fees = hires * player.abilities["hire"]
    return LAYING_DOWN * needed + fees * (denier(s, seat) + 0.1)


def _work_value(s: State, seat: int, cell: str, colour: str) -> float:
    value = effects_value(s, seat, s.top(seat, cell).effects)
    for watcher in watching_work(s, seat, cell):
        if not s.players[seat].is_damaged(watcher):
            value += _reaction_value(s, seat, watcher, cell)
    return value - _citizens_cost(s, seat, colour, 1)


def _reaction_value(s: State, seat: int, watcher: str, worked: str) -> float:
    """A Monk or Templar is worth the best other building that he can have worked."""
    character = s.top(seat, watcher)
    first = character.deeds[0]
    if first.term != "work":
        return effects_value(s, seat, character.deeds)
    offer = WorkAnother(seat, Cause(character.name, "", watcher), first)
    cells = [cell for cell in offer.tries(s) if cell != worked and not offer.fault(s, cell)]
    best = max((effects_value(s, seat, s.top(seat, cell).effects) for cell in cells), default=0)
    return max(0, best - LAYING_DOWN)


def _move_value(s: State, seat: int, move: Move) -> float:
    player = s.players[seat]
    verb, what = move
    match verb:
        case "play":
            value = play_value(s, seat, s.card(what))
            return BEFORE_ANY_ACTION + value if value > 0 else NEVER
        case "draw":
            return draw_value(s, seat, what) - _citizens_cost(s, seat, *DECKS[what])
        case "work":
            return _work_value(s, seat, what, s.top(seat, what).colour)
        case "fight":
            event = s.event(what - 1)
            price = ransom(s, seat, what - 1) * denier(s, seat)
            return EVENT_IN_HAND - price - _citizens_cost(s, seat, event.colour, event.citizens)
        case "income":
            each = income_rate(s, seat, what) * denier(s, seat) - LAYING_DOWN
            return player.standing[what] * each
        case "recruit":
            is_early = s.round < 8 and held(s, seat, "citizens", what) < 2
            value = 4 if is_early else 1.4
            return value - RECRUIT_FEE * denier(s, seat) - _citizens_cost(s, seat, what, 1)
    coming_back = sum(player.lying.values()) + len(player.tokens)
    return 0.33 * coming_back + 0.5 * player.abilities["gather"] * denier(s, seat) - 0.2


def _offer_value(s: State, asked: Offer, choice: Any) -> float:
    """Declining is worth nothing, so that whatever helps is taken."""
    seat = asked.seat
    if choice is None:
        return 0
    match asked:
        case Draw() | Take():
            return 0.5 + draw_value(s, seat, choice)
        case Copy():
            return 0.5 + effects_value(s, seat, s.card(choice).effects)
        case WorkAnother():
            _, colour = asked.effect.args
            return _work_value(s, seat, choice, colour)
        case Levy():
            (rate,) = asked.effect.args
            return levy_deniers(s, seat, rate, choice)
        case Recruit():
            return 1 + 1 / (1 + held(s, seat, "citizens", choice))
        case Fight():
            return 1 + s.coins[int(choice) - 1]
        case Incite():
            return -1 if s.event(choice - 1).does("bonus") else 1
        case Damage():
            victim = asked.victim(s)
            return 1 + effects_value(s, victim, s.top(victim, choice).effects)
    return 1


def _giving_up_value(s: State, seat: int, choice: str) -> float:
    if choice not in CELLS:
        return -0.5 * hand_value(s, seat, choice)
    card = s.top(seat, choice)
    if card.kind == "prestige":
        return NEVER
    return -card.points - 1


def _final_card_value(s: State, seat: int, card: str) -> float:
    if not card:
        return 0
    value = play_value(s, seat, s.card(card))
    if len(s.players[seat].district) < FULL:
        value -= EMPTY_CELL  # filling one no longer matters
    return value


def _value(s: State, asked: Decision[State, Any], choice: Any) -> float:
    seat = asked.seat
    match asked:
        case Turn():
            return _move_value(s, seat, choice)
        case UseCitizen():
            return 1 if isinstance(choice, str) else -0.02 * s.players[choice].deniers
        case Place():
            card = asked.card(s)
            reactions = len(watching_play(s, seat, choice, card))
            return cell_value(s, seat, card, choice) + 0.4 * reactions
        case FaceUpOrBlind():
            return hand_value(s, seat, s.face_up[asked.deck]) if choice == "face-up" else BLIND_PAIR
        case TakeFaceUp():
            return hand_value(s, seat, s.face_up[choice])
        case Keep():
            _, card = choice
            return hand_value(s, seat, card)
        case Discard():
            return -hand_value(s, seat, choice)
        case Trim():
            how, card = choice
            return -NEVER if how == "rampart" else -hand_value(s, seat, card)
        case GiveUpCard():
            return _giving_up_value(s, seat, choice)
        case GiveUpCitizen():
            return 0 if choice == "standing" else 1
        case Income():
            return int(choice)
        case Offer():
            return _offer_value(s, asked, choice)
        case Defend():
            how, _ = choice
            return {"guard": 2, "rampart": 1, "suffer": 0}[how]
        case Ravage():
            return -effects_value(s, seat, s.top(seat, choice).deeds)
        case FinalCard():
            _, card = choice
            return _final_card_value(s, seat, card)
    return 0


def easy(s: State, asked: Decision[State, Any], choices: Sequence[Any], dice: Dice) -> Any:
    """Play a card whenever one helps, keep a card or two coming, and gather when run down."""
    return dice.best(choices, lambda choice: _value(s, asked, choice), noise=0.2)
