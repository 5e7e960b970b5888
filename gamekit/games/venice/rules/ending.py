"""What triggers the end, and the countdown that follows."""

from __future__ import annotations

from .state import State

EXTRA_ROUNDS = 2
SHORT_TRIGGER = 5  # the round that triggers the end of the short game, a house rule
SAFEGUARD = 30  # the round whose end triggers the end, if nothing else has


def check_end(s: State) -> None:
    """The end is triggered once: by the council's end marker, or when the missions run out."""
    if s.last_round:
        return
    highest = max(s.doge.council, *[player.council for player in s.players])
    missions_remain = s.deck or s.wanted or s.admiralty
    if highest >= s.sizes.marker:
        trigger(s, "end.trigger", "The end marker on the council track has been reached.")
    elif not missions_remain and s.workshop:
        trigger(s, "end.trigger", "The mission deck and the Admiralty pile are both empty.")
    elif not missions_remain:
        trigger(s, "end.trigger", "The mission deck is empty.")


def check_short_game(s: State) -> None:
    """As a round begins."""
    if s.options["short"] and s.round >= SHORT_TRIGGER and not s.last_round:
        trigger(s, "end.trigger", f"The short game has reached round {SHORT_TRIGGER}.")


def pile_taken_from(s: State) -> None:
    """With the expansion, one empty pile is worth a word, as it ends nothing."""
    if s.workshop and not s.last_round:
        text = "The {empty} is empty, but the {other} is not, so the game goes on."
        marks = ("clock",)
        if s.wanted and not s.deck:
            s.say("end.trigger", text, empty="mission deck", other="Admiralty pile", marks=marks)
        if s.deck and not s.wanted:
            s.say("end.trigger", text, empty="Admiralty pile", other="mission deck", marks=marks)
    check_end(s)


def trigger(s: State, rule: str, cause: str) -> None:
    s.last_round = s.round + EXTRA_ROUNDS
    s.say(rule, "{cause} That triggers the end.", cause=cause, marks=("clock",))
    text = "Round {round} is finished as usual, and two more follow: round {last} is the last."
    s.say("end.countdown", text, last=s.last_round, round=s.round, marks=("clock",))
