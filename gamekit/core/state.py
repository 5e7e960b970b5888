"""What every game's state has: seats, an agenda, chance, events, points and an outcome."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from .agenda import Decision, Step
from .chance import Dice
from .errors import GamekitError
from .events import RawEvent
from .record import Record
from .words import Values, gather

T = TypeVar("T")
PRIVATE = {"private": True}


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    rule: str
    template: str
    args: Values


def leaders(seats: Sequence[int], merit: Sequence[Any] | Mapping[int, Any]) -> tuple[int, ...]:
    """Those of the seats whose merit is highest. A tuple's later entries break ties."""
    best = max(merit[seat] for seat in seats)
    return tuple(seat for seat in seats if merit[seat] == best)


@dataclass(kw_only=True, slots=True)
class State(Record):
    """A table. Rule ids are given here without the game's prefix."""

    names: tuple[str, ...]
    options: Mapping[str, Any]
    points: dict[str, list[int]]
    outcome: Outcome | None = None
    parts: Any = field(default=None, metadata=PRIVATE, repr=False)
    seed: int = field(default=0, metadata=PRIVATE)
    rolls: int = field(default=0, metadata=PRIVATE)
    agenda: list[Step | Decision[Any, Any]] = field(default_factory=list, metadata=PRIVATE)
    # A copy starts with no events, so checkpoints and look-ahead cost the same all game long.
    events: list[RawEvent] = field(
        default_factory=list, metadata={**PRIVATE, "copy": lambda _: []}, compare=False, repr=False
    )

    @property
    def seats(self) -> range:
        return range(len(self.names))

    @property
    def asked(self) -> Decision[Any, Any] | None:
        """The decision now waiting, if one is."""
        item = self.agenda[-1] if self.agenda else None
        return item if isinstance(item, Decision) else None

    def clockwise(self, first: int) -> list[int]:
        """Every seat once, beginning with `first`."""
        seats = list(self.seats)
        first %= len(seats)
        return seats[first:] + seats[:first]

    def then(self, *items: Step | Decision[Any, Any]) -> None:
        """Do these next, in the order given, ahead of all that is already waiting."""
        self.agenda += items[::-1]

    def say(
        self,
        /,
        rule: str,
        template: str,
        *args: Any,
        seat: int | None = None,
        marks: tuple[str, ...] = (),
        path: tuple[str, ...] = (),
        others: str | None = None,
        **named: Any,
    ) -> None:
        """Record an event. With `others` it is `seat`'s secret, and the rest read that instead.

        Any further keyword is a value for the template: see `words`.
        """
        values = gather(args, named) if args else named
        fields = (rule, template, values, seat, marks, path, others, 0, "")
        self.events.append(tuple.__new__(RawEvent, fields))  # twice as fast as RawEvent(*fields)

    def score(
        self,
        seat: int,
        points: int,
        rule: str,
        template: str,
        *args: Any,
        track: str = "points",
        marks: tuple[str, ...] = (),
        **named: Any,
    ) -> None:
        """Record a score line: the only way that points change."""
        self.points[track][seat] += points
        values = gather(args, named)
        line = RawEvent(rule, template, values, seat, marks, points=points, track=track)
        self.events.append(line)

    def finish(
        self, winners: Iterable[int], rule: str, template: str, *args: Any, **named: Any
    ) -> None:
        values = gather(args, named)
        self.outcome = Outcome(tuple(winners), rule, template, values)
        self.events.append(RawEvent(rule, template, values))
        self.agenda.clear()

    def dice(self) -> Dice:
        self.rolls += 1
        return Dice(self.seed, self.rolls)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        self.dice().shuffle(pile)
        return pile

    def draw(self, deck: list[T], discards: list[T], rule: str, template: str) -> T | None:
        """The top card (index 0). An empty deck is first rebuilt from the discards, and says so."""
        if not deck and discards:
            deck += self.shuffled(discards)
            discards.clear()
            self.say(rule, template)
        return deck.pop(0) if deck else None

    def rest(self, box: Iterable[T], *piles: Iterable[T]) -> list[T]:
        """What the box holds beyond these piles, shuffled: positions fill their decks with it."""
        left = Counter(iter(box))  # Counter would take a mapping's values for counts
        for pile in piles:
            left.subtract(iter(pile))
        for item, number in left.items():
            if number < 0:
                raise GamekitError(f"That takes {-number} more of “{item}” than the box holds.")
        return self.shuffled(left.elements())
