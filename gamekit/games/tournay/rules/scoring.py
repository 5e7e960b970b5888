"""The final scoring: every prestige building pays everyone."""

from __future__ import annotations

from gamekit.core import Refusal, leaders, refuse, step

from .counters import count_for, printed_points
from .parts import Card, per_wording
from .state import State

CAP = 12


def on_show(s: State) -> dict[str, list[int]]:
    """Each prestige building that is visible anywhere, and the seats that show it."""
    shown: dict[str, list[int]] = {}
    cards = s.parts.cards
    for seat in s.seats:
        for stack in s.players[seat].district.values():
            if cards[stack[0]].kind == "prestige":
                shown.setdefault(stack[0], []).append(seat)
    return {card.id: shown[card.id] for card in s.parts.prestige if card.id in shown}


def worth(card: Card, owner: bool, number: int) -> int:
    return min(CAP, number * card.rates[0 if owner else 1])


def prestige_lead(s: State, seat: int, card: Card) -> int:
    """How much more this building would give the seat than any rival, as things stand."""
    number = count_for(s, seat, card.per)
    if card.id in on_show(s):
        return worth(card, True, number) - worth(card, False, number)
    rivals = [count_for(s, rival, card.per) for rival in s.seats if rival != seat]
    return worth(card, True, number) - worth(card, False, max(rivals))


def too_generous(s: State, seat: int, card: Card, price: int) -> Refusal | None:
    """A warning, if this prestige building would pay a rival more than its owner."""
    if card.kind != "prestige":
        return None
    paid = s.copy()
    paid.players[seat].deniers -= price
    if (lead := prestige_lead(paid, seat, card)) >= 0:
        return None
    own = worth(card, True, count_for(paid, seat, card.per))
    text = "The {0} pays everyone. As things stand, you would score {1} and a rival {2}."
    return refuse("score.prestige", text, card.name, own, own - lead)


def standing(s: State, seat: int) -> int:
    """The seat's score if the game ended now."""
    shown = ((s.card(card), owners) for card, owners in on_show(s).items())
    prestige = sum(
        worth(card, seat in owners, count_for(s, seat, card.per)) for card, owners in shown
    )
    return prestige + printed_points(s, seat) + len(s.players[seat].ramparts)


def score_game(s: State) -> None:
    s.ending = "scoring"
    buildings = [step(score_building, card) for card in on_show(s)]
    s.then(*buildings, step(score_districts), step(score_walls), step(name_winner))


def score_sheet(s: State) -> None:
    """All the lines at once, so that `scores()` gives the standing at any time."""
    for card in on_show(s):
        score_building(s, card)
    score_districts(s)
    score_walls(s)


def score_building(s: State, card: str) -> None:
    building, owners = s.card(card), on_show(s)[card]
    marks = tuple(
        f"cell:{seat}:{cell}"
        for seat in owners
        for cell, stack in s.players[seat].district.items()
        if stack[0] == card
    )
    for seat in s.seats:
        score_prestige(s, seat, building, seat in owners, count_for(s, seat, building.per), marks)


def score_prestige(
    s: State, seat: int, card: Card, owner: bool, number: int, marks: tuple[str, ...] = ()
) -> None:
    rate, points = card.rates[0 if owner else 1], worth(card, owner, number)
    text = "{0}: {who} scores the {1} rate of {2}{3}. {4} × {2} = {5}"
    args = (
        card.name,
        "owner's" if owner else "others'",
        rate,
        per_wording(card.per),
        number,
        number * rate,
    )
    if points < number * rate:
        s.score(seat, points, "score.cap", text + ", capped at {6}.", *args, CAP, marks=marks)
    else:
        s.score(seat, points, "score.prestige", text + ".", *args, marks=marks)


def score_districts(s: State) -> None:
    for seat in s.seats:
        score_printed(s, seat, printed_points(s, seat))


def score_printed(s: State, seat: int, points: int) -> None:
    text = "{who}'s cards, covered ones too, have {0:# point} printed on them."
    s.score(seat, points, "score.cards", text, points)


def score_walls(s: State) -> None:
    for seat, player in enumerate(s.players):
        score_ramparts(s, seat, len(player.ramparts))


def score_ramparts(s: State, seat: int, ramparts: int) -> None:
    text = "{who} has built {0:# rampart}, at 1 point each."
    s.score(seat, ramparts, "score.ramparts", text, ramparts, marks=(f"ramparts:{seat}",))


def name_winner(s: State) -> None:
    points = s.points["points"]
    winners = leaders(s.seats, points)
    text = "{0:who} " + ("share the win" if winners[1:] else "wins") + " with {1:# prestige point}."
    s.finish(winners, "score.winner", text, winners, max(points))
