"""The final scoring: every prestige building pays everyone."""

from __future__ import annotations

from typing import Any

from gamekit.core import Refusal, leaders, refuse, step

from .counters import add_up, held, printed_points
from .hand import lay_rampart
from .parts import Card, per_wording
from .state import State


def score_game(s: State) -> None:
    s.ending = "scoring"
    buildings = [step(score_building, card) for card in on_show(s)]
    s.then(
        step(lay_last_ramparts),
        *buildings,
        step(score_districts),
        step(score_walls),
        step(name_winner),
    )


def score_sheet(s: State) -> None:
    """All the lines at once, so that `scores()` gives the standing at any time."""
    lay_last_ramparts(s)
    for card in on_show(s):
        score_building(s, card)
    score_districts(s)
    score_walls(s)


def last_ramparts(s: State, seat: int) -> list[str]:
    """The events in a hand: they become ramparts at the end."""
    if s.parts.old_rules:
        return []
    return s.events_in_hand(seat)


def lay_last_ramparts(s: State) -> None:
    for seat in s.seats:
        events = last_ramparts(s, seat)
        for event in events:
            lay_rampart(s, seat, event)
        if events:
            text = "{who} still holds {events:# event}. Each becomes a rampart."
            s.say("end.ramparts", text, events=len(events), seat=seat, marks=(f"ramparts:{seat}",))


def on_show(s: State) -> dict[str, list[int]]:
    """Each prestige building that is visible anywhere, and the seats that show it."""
    owners: dict[str, list[int]] = {}
    for seat in s.seats:
        for card in s.visible(seat):
            if card.kind == "prestige":
                owners.setdefault(card.id, []).append(seat)
    return {card.id: owners[card.id] for card in s.parts.prestige if card.id in owners}


def final_count(s: State, seat: int, card: Card) -> int:
    """What a prestige building would count for the seat, if the game ended now."""

    def holdings(what: str, colour: str) -> int:
        number = held(s, seat, what, colour)
        if what == "ramparts":
            number += len(last_ramparts(s, seat))
        return number

    return add_up(holdings, card.per)


def rate(card: Card, is_owner: bool) -> int:
    return card.owner_rate if is_owner else card.others_rate


def worth(s: State, card: Card, is_owner: bool, number: int) -> int:
    cap: int = s.options["cap"]
    return min(cap, number * rate(card, is_owner))


def score_building(s: State, card_id: str) -> None:
    card = s.card(card_id)
    owners = on_show(s)[card_id]
    marks = []
    for seat in owners:
        for cell in s.players[seat].district:
            if s.top(seat, cell) is card:
                marks.append(f"cell:{seat}:{cell}")
    for seat in s.seats:
        score_prestige(s, seat, card, seat in owners, final_count(s, seat, card), tuple(marks))


def score_prestige(
    s: State, seat: int, card: Card, is_owner: bool, number: int, marks: tuple[str, ...] = ()
) -> None:
    product = number * rate(card, is_owner)
    text = "{card}: {who} scores the {whose} rate of {rate}{per}. {number} × {rate} = {product}"
    values: dict[str, Any] = {
        "card": card.name,
        "whose": "owner's" if is_owner else "others'",
        "rate": rate(card, is_owner),
        "per": per_wording(card.per),
        "number": number,
        "product": product,
    }
    cap = s.options["cap"]
    if product > cap:
        s.score(seat, cap, "score.cap", text + ", capped at {cap}.", **values, cap=cap, marks=marks)
    else:
        s.score(seat, product, "score.prestige", text + ".", **values, marks=marks)


def score_districts(s: State) -> None:
    for seat in s.seats:
        score_printed(s, seat, printed_points(s, seat))


def score_printed(s: State, seat: int, printed: int) -> None:
    text = "{who}'s cards, covered ones too, have {printed:# point} printed on them."
    s.score(seat, printed, "score.cards", text, printed=printed)


def score_walls(s: State) -> None:
    for seat, player in enumerate(s.players):
        score_ramparts(s, seat, len(player.ramparts))


def score_ramparts(s: State, seat: int, ramparts: int) -> None:
    text = "{who} has built {ramparts:# rampart}, at 1 point each."
    s.score(seat, ramparts, "score.ramparts", text, ramparts=ramparts, marks=(f"ramparts:{seat}",))


def name_winner(s: State) -> None:
    totals = s.points["points"]
    winners = leaders(s.seats, totals)
    text = "{best:who} wins with {total:# prestige point}."
    if len(winners) > 1:
        text = "{best:who} share the win with {total:# prestige point}."
    s.finish(winners, "score.winner", text, best=winners, total=max(totals))


# Looking ahead to the scoring


def standing(s: State, seat: int) -> int:
    """The seat's score if the game ended now."""
    points = printed_points(s, seat)
    points += held(s, seat, "ramparts") + len(last_ramparts(s, seat))
    for card_id, owners in on_show(s).items():
        card = s.card(card_id)
        points += worth(s, card, seat in owners, final_count(s, seat, card))
    return points


def count_once_built(s: State, seat: int, card: Card) -> int:
    """What a prestige building that is still in hand would count. La Madeleine counts itself."""
    number = final_count(s, seat, card)
    for counter in card.per:
        if counter.term == "prestige":
            number += 1
    return number


def prestige_lead(s: State, seat: int, card: Card) -> int:
    """How much more this building would give the seat than any rival, as things stand."""
    number = count_once_built(s, seat, card)
    if card.id in on_show(s):
        return worth(s, card, True, number) - worth(s, card, False, number)
    best_rival = max(final_count(s, rival, card) for rival in s.rivals(seat))
    return worth(s, card, True, number) - worth(s, card, False, best_rival)


def too_generous(s: State, seat: int, card: Card, price: int) -> Refusal | None:
    """A warning, if this prestige building would pay a rival more than its owner."""
    if card.kind != "prestige":
        return None
    paid = s.copy()
    paid.players[seat].deniers -= price
    lead = prestige_lead(paid, seat, card)
    if lead >= 0:
        return None
    own = worth(s, card, True, count_once_built(paid, seat, card))
    text = "{card:The} pays everyone. As things stand, you would score {own} and a rival {theirs}."
    return refuse("score.prestige", text, card=card.name, own=own, theirs=own - lead)
