"""Finding the moment at which a rule matters, so that a coached game can show it on a card.

A card tells a seat nothing that it cannot see: what is yet to happen is tried on guesses.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from gamekit.core import Action, Match
from gamekit.core.events import Event
from gamekit.core.frame import Moment
from gamekit.core.rules import Rule

EARLIER = "Earlier:"
LEANING = ("It ", "That ")  # how a sentence begins that needs the one before
GUESSES = 8  # at what is hidden, which must agree before a card says what will happen


class Card(NamedTuple):
    """A rule, and the engine's `sentence` on it, which `lead` introduces.

    `keys` are those of the pieces concerned, as they lie on the table of `moment`.
    """

    rule: Rule
    lead: str
    sentence: str
    keys: Sequence[str]
    moment: Moment


def _target(match: Match, action: Action) -> list[str]:
    key = action.decision.target(match.state, action.choice)
    return [key] if key else []


def _sentence(events: Sequence[Event], event: Event) -> str:
    """The event's sentence, after the one before if it leans on that."""
    at = events.index(event)
    if at and event.text.startswith(LEANING):
        return f"{events[at - 1].text} {event.text}"
    return event.text


def _outcome(guess: Match, action: Action, seat: int) -> list[Event]:
    """Nothing, if the move needs a hidden card that this guess has dealt elsewhere."""
    if action not in guess.legal_actions():
        return []
    return guess.after(action).log(seat, len(guess.state.events))


def _sure_to_follow(match: Match, action: Action, seat: int, event: Event) -> bool:
    guesses = (match.guess(seat, seed) for seed in range(GUESSES))
    return all(event in _outcome(guess, action, seat) for guess in guesses)


def for_question(match: Match, wanted: Collection[Rule]) -> Iterator[Card]:
    """The rule under which the seat to move is asked."""
    legal = match.legal_actions()
    rule = match.game.rule(legal[0].decision.rule, match.state)
    if rule in wanted:
        keys = {key for action in legal for key in _target(match, action)}
        yield Card(rule, "You are asked:", match.prompt, [*keys] if len(keys) == 1 else [], match)


def for_open_moves(match: Match, wanted: Collection[Rule]) -> Iterator[Card]:
    """The rules that a move of the seat to move would fire."""
    seat = match.to_move or 0
    guess = match.guess(seat)
    for action in match.legal_actions():
        for event in _outcome(guess, action, seat):
            if event.rule in wanted and _sure_to_follow(match, action, seat, event):
                lead = f"If you choose “{match.label(action)}”:"
                keys = event.marks or _target(match, action)
                yield Card(event.rule, lead, event.text, keys, match)


def for_refusals(match: Match, wanted: Collection[Rule]) -> Iterator[Card]:
    """The rules that would refuse a try of the seat to move."""
    legal = match.legal_actions()
    for action in match.attempts():
        why = None if action in legal else match.why_not(action)
        if why and why.rule in wanted:
            lead = f"You cannot choose “{match.label(action)}”:"
            yield Card(why.rule, lead, why.text, _target(match, action), match)


def for_coming_move(
    match: Match, action: Action, seat: int, wanted: Collection[Rule]
) -> Iterator[Card]:
    """The rules that a move is about to fire, with the automatic steps after it."""
    events = match.after(action).log(seat, len(match.state.events))
    for event in events:
        if event.rule in wanted and _sure_to_follow(match, action, seat, event):
            yield Card(event.rule, "About to happen:", _sentence(events, event), event.marks, match)


def for_past(match: Match, seat: int, wanted: Collection[Rule]) -> Iterator[Card]:
    """The rules that have fired, the latest move's first."""
    fired = {raw.rule for raw in match.state.events}
    if not any(match.game.rule(rule) in wanted for rule in fired):
        return
    for frame in sorted(match.frames(), key=lambda frame: -frame.move):
        lead = "Just now:" if frame.move == match.moves else EARLIER
        events = frame.log(seat)
        for event in events:
            if event.rule in wanted:
                yield Card(event.rule, lead, _sentence(events, event), event.marks, frame)
