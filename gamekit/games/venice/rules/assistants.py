"""Assistants: placing them, advancing them, and pushing others up."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse

from .cargo import DONE
from .parts import ASSISTANTS, TOP
from .state import Cause, State


def cannot_advance(s: State, crew: dict[str, int], tile: str) -> Refusal | None:
    if crew.get(tile) == TOP:
        text = "Your assistant at {0} is on space {1}, the last."
        return refuse("assistant.advance", text, s.place(tile).the, TOP)
    if tile not in crew and len(crew) >= ASSISTANTS:
        return refuse("assistant.advance", "All {0} of your assistants are out.", ASSISTANTS)
    return None


def advance(s: State, seat: int | None, tile: str, rule: str) -> None:
    """Move a player's assistant up a space, or place it. No seat means the smugglers'."""
    crews = [*[player.assistants for player in s.players], s.smugglers.assistants]
    crew = crews[-1 if seat is None else seat]
    space = crew.get(tile, 0) + 1
    by_space = {other[tile]: at for at, other in enumerate(crews) if tile in other}
    crew[tile] = space
    text = "{1} assistant at {2} advances to space {0}."
    text = text if space > 1 else "{1} new assistant goes on space 1 of {2}."
    whose = "The smugglers'" if seat is None else f"{s.names[seat]}'s"
    s.say(rule, text, space, whose, s.place(tile).the, seat=seat, marks=(f"space:{tile}:{space}",))
    pushed, marks = [], []
    while space < TOP and space in by_space:
        at, space = by_space[space], space + 1
        crews[at][tile] = space
        whose = f"{s.names[at]}'s" if at in s.seats else "the smugglers'"
        pushed.append(f"{whose} to space {space}")
        marks.append(f"space:{tile}:{space}")
    if pushed:
        text = "That pushes up {0:# assistant}: {1}."
        s.say("assistant.bump", text, len(pushed), tuple(pushed), marks=tuple(marks))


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
        which = "another assistant" if self.trained else "one of your assistants"
        return f"{self.cause.name}: advance {which}, anywhere in the city."

    def options(self, s: State) -> list[str]:
        return [*s.parts.tiles, *["use"] * len(self.trained), *[DONE] * (self.most > 1)]

    def objection(self, s: State, tile: str) -> Refusal | None:
        crew = s.players[self.seat].assistants
        if tile == DONE:
            return None
        if tile == "use":
            return refuse(self.cause.rule, "These advances activate nothing.")
        if tile not in crew:
            text = "You have no assistant at {0}, and this cannot place one."
            return refuse(self.cause.rule, text, s.parts.places[tile].the)
        if tile in self.trained:
            return refuse(self.cause.rule, "That one has just advanced. Choose a different one.")
        return cannot_advance(s, crew, tile)

    def apply(self, s: State, tile: str) -> None:
        if tile != DONE:
            advance(s, self.seat, tile, self.cause.rule)
            if len(self.trained) + 1 < self.most:
                train(s, self.seat, self.cause, self.most, (*self.trained, tile))

    def notation(self, tile: str) -> str:
        return tile if tile in (DONE, "use") else f"train {tile}"

    def label(self, s: State, tile: str) -> str:
        if tile == "use":
            return f"Activate {s.place(self.trained[-1]).the}"
        return "No more advances" if tile == DONE else f"Advance at {s.place(tile).the}"

    def target(self, s: State, tile: str) -> str | None:
        return None if tile in (DONE, "use") else f"place:{tile}"
