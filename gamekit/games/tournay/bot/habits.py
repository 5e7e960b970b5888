"""How the computer judges Tournay. Values are in points, and a denier is worth about a third."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gamekit.core import Decision, Dice
from gamekit.core.effects import Effects

from ..rules.actions import Income, ransom
from ..rules.characters import watchers
from ..rules.citizens import UseCitizen
from ..rules.counters import count_for, held
from ..rules.district import FULL
from ..rules.draw import FaceUpOrBlind, Keep
from ..rules.effects import Copy, Draw, Incite, Offer
from ..rules.ending import PRESTIGE_NEEDED, FinalCard, criers_needed, is_complete
from ..rules.events import Defend, Ruin
from ..rules.hand import Discard
from ..rules.parts import DECKS, Card
from ..rules.playing import GiveUpCitizen, Place, has_built
from ..rules.scoring import on_show, prestige_lead, standing, worth
from ..rules.state import State
from ..rules.turn import Move, Turn
from ..rules.vocabulary import colours

DENIER = 0.35
RICH = 14  # beyond this, deniers buy little
SAVING = 8  # deniers that can soon be found for a card


def _denier(s: State, seat: int) -> float:
    purse = s.players[seat].deniers
    return DENIER * (1.5 if purse < 3 else 1 if purse < 7 else 0.5 if purse < RICH else 0.15)


def _draw_value(s: State, seat: int, deck: str) -> float:
    player, level = s.players[seat], DECKS[deck][1]
    hand = [card for card in map(s.card, player.hand) if card.kind != "event"]
    wanted = PRESTIGE_NEEDED - held(s, seat, "prestige") - sum(c.kind == "prestige" for c in hand)
    if level < 3:
        value = 1.7 + 0.7 * level - (0.7 if len(player.district) == FULL else 0)
    else:
        value = 1 + 0.3 * len(player.district) + (1.2 if wanted > 0 else -0.5)
    value *= (1, 0.75, 0.4, 0.2)[min(3, len(hand))]
    if deck not in s.criers and len(s.criers) < criers_needed(s) and is_complete(s, seat):
        value += 1.5  # only a Town Crier can end the game now
    return value


def _effects_value(s: State, seat: int, effects: Effects) -> float:
    player, value = s.players[seat], 0.0
    for term, args, _ in effects:
        if term == "gain":
            value += args[0] * (count_for(s, seat, args[1]) if args[1:] else 1) * _denier(s, seat)
        elif term == "draw":
            decks = [colour[0] + args[1] for colour in colours(args[0])]
            value += max((_draw_value(s, seat, deck) for deck in decks if s.decks[deck]), default=0)
        elif term == "recruit":
            able = player.deniers >= args[1] and any(s.supply[c] for c in colours(args[0]))
            value += able * (2.6 - args[1] * _denier(s, seat))
        elif term == "wake":
            value += 0.5 * min(args[0], sum(player.lying.values()))
        else:
            value += 1.2 * any(s.coins) if term == "fight" else 0.4
    return value


def _gain(s: State, seat: int, card: Card) -> float:
    """What a card would add in the district, wherever it went."""
    if card.kind != "prestige":
        use = _effects_value(s, seat, card.effects) * 0.3 if card.kind == "building" else 0.4
        return card.points + use * (s.ending == "no")
    if has_built(s, seat, card):
        return -9
    shown = card.id in on_show(s)
    number = count_for(s, seat, card.per)
    own = worth(card, True, number) - shown * worth(card, False, number)
    rivals = (worth(card, False, count_for(s, at, card.per)) for at in s.seats if at != seat)
    clock = 4 * (held(s, seat, "prestige") < PRESTIGE_NEEDED and s.ending == "no")
    return card.points + own + clock - (0 if shown else 0.7 * max(rivals))


def _cell_value(s: State, seat: int, card: Card, cell: str) -> float:
    stack = s.players[seat].district.get(cell)
    if not stack:
        return 2
    top = s.card(stack[0])
    if top.kind == "prestige":
        return -20
    lost = sum(s.card(old).points for old in stack) if top.colour != card.colour else 0
    return -lost - 0.2 * top.points


def _play_value(s: State, seat: int, card: Card) -> float:
    district = s.players[seat].district
    site = 2 if len(district) < FULL else max(_cell_value(s, seat, card, cell) for cell in district)
    return _gain(s, seat, card) + site


def _hand_value(s: State, seat: int, choice: str) -> float:
    card = s.card(choice)
    if card.kind == "event":
        return 1
    short = max(0, card.cost - s.players[seat].deniers)
    return _play_value(s, seat, card) - 0.6 * short


def _hiring(s: State, seat: int, colour: str, needed: int) -> float:
    player = s.players[seat]
    hires = max(0, needed - player.standing[colour])
    return 0.25 * needed + hires * player.abilities["hire"] * (_denier(s, seat) + 0.1)


def _move_value(s: State, seat: int, move: Move) -> float:
    player, (verb, what) = s.players[seat], move
    match verb:
        case "play":
            value = _play_value(s, seat, s.card(what))
            return 20 + value if value > 0 else -9
        case "draw":
            return _draw_value(s, seat, what) - _hiring(s, seat, *DECKS[what])
        case "work":
            card = s.top(seat, what)
            reactions = 0.5 * len(watchers(s, seat, what, card, False))
            return (
                _effects_value(s, seat, card.effects) + reactions - _hiring(s, seat, card.colour, 1)
            )
        case "fight":
            event, fee = s.card(s.queue[what - 1]), ransom(s, seat, what - 1) * _denier(s, seat)
            room = len(player.hand) < 3
            return 1.6 * room - fee - _hiring(s, seat, event.colour, event.citizens)
        case "income":
            return player.standing[what] * (player.abilities["income"] * _denier(s, seat) - 0.25)
        case "recruit":
            early = s.round < 8 and held(s, seat, "citizens", what) < 2
            return (4 if early else 1.4) - 5 * _denier(s, seat) - _hiring(s, seat, what, 1)
    return 0.33 * (sum(player.lying.values()) + len(player.tokens)) - 0.2


def _offer_value(s: State, asked: Offer, choice: Any) -> float:
    if choice is None:
        return -1
    if isinstance(asked, Draw):
        return _draw_value(s, asked.seat, choice)
    if isinstance(asked, Copy):
        return _effects_value(s, asked.seat, s.card(choice).effects)
    if isinstance(asked, Incite):
        return -2 if s.card(s.queue[choice - 1]).does("bonus") else 1
    return 0


def _value(s: State, asked: Decision[State, Any], choice: Any) -> float:
    seat = asked.seat
    match asked:
        case Turn():
            return _move_value(s, seat, choice)
        case UseCitizen():
            return 1 if isinstance(choice, str) else -0.02 * s.players[choice].deniers
        case Place():
            card = asked.card(s)
            return _cell_value(s, seat, card, choice) + 0.4 * len(
                watchers(s, seat, choice, card, True)
            )
        case FaceUpOrBlind():
            return _hand_value(s, seat, s.face_up[asked.deck]) if choice == "face-up" else 4
        case Keep():
            return _hand_value(s, seat, choice[1])
        case Discard():
            return -_hand_value(s, seat, choice)
        case Income():
            return int(choice)
        case Offer():
            return _offer_value(s, asked, choice)
        case Defend():
            return {"rampart": 2, "guard": 1}.get(choice[0], 0)
        case Ruin():
            return -_effects_value(s, seat, s.top(seat, choice).effects)
        case GiveUpCitizen():
            return float(choice != "standing")
        case FinalCard():
            empty = 2 * (len(s.players[seat].district) < FULL)  # filling a cell no longer matters
            return _play_value(s, seat, s.card(choice[1])) - empty if choice[1] else 0
    return 0


def easy(s: State, asked: Decision[State, Any], choices: Sequence[Any], dice: Dice) -> Any:
    """Play a card whenever one helps, keep a card or two coming, and gather when run down."""
    return dice.best(choices, lambda choice: _value(s, asked, choice), noise=0.2)


# What each asset adds to the final margin: in the last round, late in the game, and at its start.
# Fitted to 5,000 two-player games of the easy bot with some random moves, and then shifted from
# cards held to cards built: the fit takes for granted that a card in hand will be played.
ASSETS = {
    "points": (0.95, 0.9, 0.7),
    "first deniers": (0.17, 0.1, 0.1),
    "deniers": (0.02, 0.04, 0.13),
    "citizens": (0, 0.15, 0.8),
    "standing": (0.07, 0.13, 0.14),
    "filled": (0, 0, 0.7),
    "prestige built": (0, 0.6, 0),
    "prestige held": (-0.4, -0.1, -0.8),
    "best prestige": (0.45, 0.6, 0.7),
    "next prestige": (0.3, 0.15, 0.8),
    "cards held": (0.3, 0.42, 0.4),
    "points held": (0.3, 0.36, 0.4),
    "events held": (0.2, 0.55, 0.8),
}


def _assets(s: State, seat: int) -> dict[str, int]:
    player = s.players[seat]
    hand = [s.card(card) for card in (*player.hand, *player.drawn[:1], player.playing) if card]
    prestige = [card for card in hand if card.kind == "prestige"]
    events = sum([card.kind == "event" for card in hand])
    others = sorted([card.points for card in hand if card.kind not in ("prestige", "event")])[-2:]
    leads = [
        max(0, prestige_lead(s, seat, card))
        for card in dict.fromkeys(prestige)
        if card.cost <= player.deniers + SAVING and not has_built(s, seat, card)
    ]
    *_, second, best = sorted([0, 0, *leads])
    return {
        "points": standing(s, seat),
        "first deniers": min(player.deniers, 6),
        "deniers": min(player.deniers, 20),
        "citizens": sum([held(s, seat, "citizens", colour) for colour in player.standing]),
        "standing": sum(player.standing.values()),
        "filled": len(player.district),
        "prestige built": held(s, seat, "prestige"),
        "prestige held": len(prestige),
        "best prestige": best,
        "next prestige": second,
        "cards held": len(others),
        "points held": sum(others),
        "events held": events,
    }


def _still_to_build(s: State) -> float:
    """From 1 at the start to 0 when every district is complete."""
    missing = 0
    for seat, player in enumerate(s.players):
        missing += FULL - len(player.district)
        missing += 2 * max(0, PRESTIGE_NEEDED - held(s, seat, "prestige"))
    return missing / (FULL + 2 * PRESTIGE_NEEDED) / len(s.players)


def horizon(s: State) -> int:
    """The search looks to the end of this turn or, in the last round, of the game."""
    return 1 if s.ending == "no" else len(s.players) + 1


def judge(s: State, seat: int) -> float:
    """The score if the game ended now, plus what money, cards and citizens may still bring."""
    if s.ending == "scoring" and not s.players[seat].playing:
        return standing(s, seat)
    value, to_build = 0.0, _still_to_build(s)
    for asset, number in _assets(s, seat).items():
        last, late, early = ASSETS[asset]
        value += number * (late + (early - late) * to_build if s.ending == "no" else last)
    return value
