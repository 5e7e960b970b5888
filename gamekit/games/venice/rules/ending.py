"""What triggers the end, and the countdown that follows."""

from __future__ import annotations

from .state import State

EXTRA_ROUNDS = 2
SAFEGUARD = 30  # the round whose end triggers the end, if nothing else has


def check_end(s: State) -> None:
    if s.last_round:
        return
    if max(s.doge.council, *[player.council for player in s.players]) >= s.sizes.marker:
        trigger(s, "end.trigger", "The end marker on the council track has been reached.")
    elif not (s.deck or s.wanted or s.admiralty):
        both = "The mission deck and the Admiralty pile are both empty."
        trigger(s, "end.trigger", both if s.workshop else "The mission deck is empty.")


def pile_taken_from(s: State) -> None:
    """With the expansion, one empty pile is worth a word, as it ends nothing."""
    if not s.last_round and s.workshop and bool(s.deck) != bool(s.wanted):
        piles = ("mission deck", "Admiralty pile")
        text = "The {0} is empty, but the {1} is not, so the game goes on."
        s.say("end.trigger", text, *(piles if s.wanted else piles[::-1]), marks=("clock",))
    check_end(s)


def trigger(s: State, rule: str, cause: str) -> None:
    s.last_round = s.round + EXTRA_ROUNDS
    s.say(rule, "{0} That triggers the end.", cause, marks=("clock",))
    text = "Round {1} is finished as usual, and two more follow: round {0} is the last."
    s.say("end.countdown", text, s.last_round, s.round, marks=("clock",))
