"""How the strong bot judges a table, in points."""

from __future__ import annotations

from ..rules.counters import held
from ..rules.district import FULL
from ..rules.ending import PRESTIGE_NEEDED
from ..rules.playing import has_built
from ..rules.scoring import prestige_lead, standing
from ..rules.state import State
from ..rules.vocabulary import COLOURS, KINDS

SAVING = 8  # deniers that can soon be found for a card

# What each asset adds to the final margin: in the last round, late in the game, and at its start.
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
    "events held": (0, 0.1, 0.2),  # as a defence: their points are counted already
}


def _assets(s: State, seat: int) -> dict[str, int]:
    player = s.players[seat]
    hand = [s.card(card) for card in (*player.hand, *player.drawn[:1], player.playing) if card]
    prestige = [card for card in hand if card.kind == "prestige"]
    best_others = sorted(card.points for card in hand if card.kind in KINDS["cards"])[-2:]
    leads = [0, 0]
    for card in dict.fromkeys(prestige):
        if card.cost <= player.deniers + SAVING and not has_built(s, seat, card):
            leads.append(prestige_lead(s, seat, card))
    leads.sort(reverse=True)
    return {
        "points": standing(s, seat),
        "first deniers": min(player.deniers, 6),
        "deniers": min(player.deniers, 20),
        "citizens": sum(held(s, seat, "citizens", colour) for colour in COLOURS),
        "standing": sum(player.standing.values()),
        "filled": len(player.district),
        "prestige built": held(s, seat, "prestige"),
        "prestige held": len(prestige),
        "best prestige": leads[0],
        "next prestige": leads[1],
        "cards held": len(best_others),
        "points held": sum(best_others),
        "events held": len(s.events_in_hand(seat)),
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
    to_build = _still_to_build(s)
    value = 0.0
    for asset, number in _assets(s, seat).items():
        last, late, early = ASSETS[asset]
        if s.ending == "no":
            value += number * (late + (early - late) * to_build)
        else:
            value += number * last
    return value
