"""Assistants: placing them, advancing them, and pushing others up."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse

from .cargo import DONE, USE
from .parts import ASSISTANTS, TOP
from .state import Cause, State


def crew_of(s: State, seat: int | None) -> dict[str, int]:
    """The space of each of a player's assistants, by building. No seat means the smugglers'."""
    return s.smugglers.assistants if seat is None else s.players[seat].assistants


def cannot_advance(s: State, seat: int | None, tile: str) -> Refusal | None:
    crew = crew_of(s, seat)
    if crew.get(tile) == TOP:
        text = "Your assistant at {place} is on space {space}, the last."
        return refuse("assistant.advance", text, place=s.place(tile).the, space=TOP)
    limit = s.numbers.smuggler_assistants if seat is None else ASSISTANTS
    if tile not in crew and len(crew) >= limit:
        return refuse("assistant.advance", "All {limit} of your assistants are out.", limit=limit)
    return None


def advance(s: State, seat: int | None, tile: str, rule: str) -> None:
    """Move an assistant up a space, or place a new one on space 1."""
    occupants = _occupants(s, tile)
    crew = crew_of(s, seat)
    space = crew.get(tile, 0) + 1
    crew[tile] = space
    if space == 1:
        text = "{whose} new assistant goes on space 1 of {place}."
    else:
        text = "{whose} assistant at {place} advances to space {space}."
    whose = "The smugglers'" if seat is None else f"{s.names[seat]}'s"
    marks = (f"space:{tile}:{space}",)
    s.say(rule, text, space=space, whose=whose, place=s.place(tile).the, seat=seat, marks=marks)
    _push_up(s, tile, space, occupants)


def _occupants(s: State, tile: str) -> dict[int, int | None]:
    """Whose assistant stands on each space of a building."""
    occupants = {}
    for seat in (*s.seats, None):
        crew = crew_of(s, seat)
        if tile in crew:
            occupants[crew[tile]] = seat
    return occupants


def _push_up(s: State, tile: str, space: int, occupants: dict[int, int | None]) -> None:
    """Whoever stood on the space moves up, and may push the next. The last space holds everyone."""
    pushed = []
    marks = []
    while space < TOP and space in occupants:
        seat = occupants[space]
        space += 1
        crew_of(s, seat)[tile] = space
        whose = "the smugglers'" if seat is None else f"{s.names[seat]}'s"
        pushed.append(f"{whose} to space {space}")
        marks.append(f"space:{tile}:{space}")
    if pushed:
        text = "That pushes up {pushed:# assistant}: {moves}."
        s.say("assistant.bump", text, pushed=len(pushed), moves=tuple(pushed), marks=tuple(marks))


def train(s: State, seat: int, cause: Cause, most: int = 1, trained: tuple[str, ...] = ()) -> None:
    crew = s.players[seat].assistants
    if any(space < TOP and tile not in trained for tile, space in crew.items()):
        s.then(Train(seat, cause, most, trained))
    elif not trained:
        s.say(cause.rule, "{who} has no assistant that could advance.", seat=seat)


class Train(Decision[State, str]):
    """Advances from afar: one for a card, or up to two for the Workshop."""

    cause: Cause
    most: int
    trained: tuple[str, ...]
    rule = "assistant.advance"

    def prompt(self, s: State) -> str:
        which = "another assistant" if self.trained else "an assistant"
        return f"{self.cause.name}: advance {which}, anywhere."

    def options(self, s: State) -> list[str]:
        choices = list(s.parts.tiles)
        if self.trained:
            choices.append(USE)
        if self.most > 1:
            choices.append(DONE)
        return choices

    def objection(self, s: State, tile: str) -> Refusal | None:
        crew = s.players[self.seat].assistants
        if tile == DONE:
            return None
        if tile == USE:
            return refuse(self.cause.rule, "These advances activate nothing.")
        if tile not in crew:
            text = "You have no assistant at {place}, and this cannot place one."
            return refuse(self.cause.rule, text, place=s.place(tile).the)
        if tile in self.trained:
            return refuse(self.cause.rule, "That one has just advanced. Choose a different one.")
        return cannot_advance(s, self.seat, tile)

    def apply(self, s: State, tile: str) -> None:
        if tile == DONE:
            return
        advance(s, self.seat, tile, self.cause.rule)
        trained = (*self.trained, tile)
        if len(trained) < self.most:
            train(s, self.seat, self.cause, self.most, trained)

    def notation(self, tile: str) -> str:
        return tile if tile in (DONE, USE) else f"train {tile}"

    def label(self, s: State, tile: str) -> str:
        if tile == USE:
            return f"Activate {s.place(self.trained[-1]).the}"
        return "No more advances" if tile == DONE else f"Advance at {s.place(tile).the}"

    def target(self, s: State, tile: str) -> str | None:
        return None if tile in (DONE, USE) else f"place:{tile}"
