"""A game's outline: everything that the core needs to know about it, in one object."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from gamekit.scene import Panel

from .agenda import Decision
from .box import Content, Task
from .chance import Dice
from .errors import GamekitError, listed, quoted, unknown
from .events import Event, RawEvent
from .facts import Fact, Pad
from .guide import Entry, Guide, Line, guide_for, read_guide
from .house import Wording
from .installed import GROUP, installed
from .look import Look
from .rules import Rule, read_rules
from .secrets import Secret
from .state import State
from .tables import Rows, Sheet, read_tables

S = TypeVar("S", bound=State)


class Option(NamedTuple):
    """Something that a table chooses. The rules read it as `s.options[name]`.

    With `house=True` it is a house rule: its default is the printed game, and any other choice
    is marked as not the printed game. It is offered apart from the printed options, and is saved
    only when it is on, so adding one leaves stored games as they were.

    Code words its prompts, events, pictures and checklist from `s.options`. The texts of
    rules.toml and guide.toml, and a `Term`'s meaning, name a house rule in braces:

    - `{bribe}` is its value, and `{bribe:# denier}` gives "1 denier" or "2 deniers"
    - `{short?two|six}` gives "two" when that house rule is on, and otherwise "six"

    A score pad lists in its `options` the house rules that change its sums.
    """

    default: Any
    choices: tuple[Any, ...]
    text: str
    house: bool = False


class Effort(NamedTuple):
    """How the strong bot searches a game."""

    work: int = 600  # decisions simulated for each one made
    turns: Callable[[Any], int] = lambda s: 1  # it judges when this many more turns have begun
    caution: float = 0.5  # points by which a move must beat the easy bot's, on a single try


class Edition(NamedTuple):
    """The component tables that a game once came with, frozen in its editions/NAME/ folder."""

    name: str
    version: int  # saved games up to this version of the format were played with it
    notice: str
    parts: Callable[[Rows], Any]
    pieces: Callable[[Any], Iterable[str]]  # of an empty table: every copy, as facts name it


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game(Generic[S]):
    """A game's package holds one of these, named GAME. docs/adding-a-game.md explains each part."""

    package: str
    players: range
    names: tuple[str, ...]
    options: Mapping[str, Option] = field(default_factory=dict)
    tracks: tuple[str, ...] = ("points",)  # the last one is the score

    sheets: tuple[Sheet, ...] = ()
    parts: Callable[[Rows], Any] = lambda _: None
    editions: tuple[Edition, ...] = ()  # the oldest first
    state: type[S]
    setup: Callable[[S], None]
    turn: Callable[[S], None]  # the step that begins a turn, with nothing else on the agenda
    round: Callable[[S], int]
    secrets: Callable[[S, int], Iterable[Secret]] = lambda s, seat: ()
    score_sheet: Callable[[S], None] | None = None  # if the score is worked out, not added up
    score_rule: str  # cited by points that a position starts with

    facts: tuple[Fact, ...]
    settle: Callable[[S, Mapping[str, Any]], None]
    problems: Callable[[S], Iterable[str]]

    picture: Callable[[S, int | None, bool], Sequence[Panel | Callable[[], Panel]]]
    look: Look = field(default_factory=Look)
    easy: Callable[[S, Decision[S, Any], Sequence[Any], Dice], Any]
    judge: Callable[[S, int], float]
    allied: Callable[[S, int, int], bool] = lambda s, seat, other: seat == other
    effort: Effort = field(default_factory=Effort)

    contents: Callable[[S], Iterable[Content]] = lambda s: ()
    checklist: Callable[[S], Iterable[Line | Task]]
    glossary: Callable[[S], Iterable[Entry]]
    pads: tuple[Pad, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return _game_in, (self.package,)

    @cached_property
    def folder(self) -> Path:
        return Path(sys.modules[self.package].__path__[0])

    @cached_property
    def id(self) -> str:
        """Its entry point's name, or else its folder's."""
        declared = () if self.package.startswith(f"{GROUP}.") else installed()
        names = (name for name, package in declared if package == self.package)
        return next(names, self.folder.name)

    @cached_property
    def rules(self) -> Mapping[str, Rule]:
        """The rules as printed."""
        printed = self.wording({})
        return MappingProxyType({one.id: printed.rule(one) for one in self._written_rules.values()})

    @cached_property
    def _written_rules(self) -> Mapping[str, Rule]:
        return read_rules(self.folder, self.id)

    @cached_property
    def guide(self) -> Guide:
        return self.wording({}).guide(read_guide(self.folder))

    def guide_for(self, s: S) -> Guide:
        """The guide without what this table's players and options leave out."""
        return self.wording(s.options).guide(guide_for(self.folder, s))

    @cached_property
    def house_rules(self) -> Mapping[str, Option]:
        return {name: option for name, option in self.options.items() if option.house}

    def house_rules_on(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """Those of these options that leave the printed game."""
        on = {}
        for name, option in self.house_rules.items():
            if options.get(name, option.default) != option.default:
                on[name] = options[name]
        return on

    def stated(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """These options as they are stored: without the house rules that are off."""
        off = self.house_rules.keys() - self.house_rules_on(options).keys()
        return {name: value for name, value in options.items() if name not in off}

    def wording(self, options: Mapping[str, Any]) -> Wording:
        on = self.house_rules_on(options)
        printed = {name: option.default for name, option in self.house_rules.items()}
        return Wording(printed | on, on)

    @property
    def usual_players(self) -> int:
        return 2 if 2 in self.players else self.players[0]

    @cached_property
    def tables(self) -> Rows:
        return read_tables(self.sheets, self.folder / "components") if self.sheets else {}

    @cached_property
    def _own_parts(self) -> Any:
        return self.parts(self.tables)

    @cached_property
    def _frozen_tables(self) -> dict[str, Rows]:
        folder = self.folder / "editions"
        return {one.name: read_tables(self.sheets, folder / one.name) for one in self.editions}

    def edition(self, name: str) -> Edition:
        for edition in self.editions:
            if edition.name == name:
                return edition
        raise unknown("edition", name, (edition.name for edition in self.editions))

    def tables_of(self, edition: str) -> Rows:
        """The built-in tables of an earlier edition, or for "" today's."""
        if edition == "":
            return self.tables
        return {**self.tables, **self._frozen_tables[self.edition(edition).name]}

    def _parts_from(self, tables: Rows, edition: str) -> Any:
        if edition != "":
            return self.edition(edition).parts({**self.tables_of(edition), **tables})
        return self.parts({**self.tables, **tables}) if tables else self._own_parts

    def rule(self, rule_id: str | Rule, s: S | None = None) -> Rule:
        """A rule by its id, with or without the game's prefix: as printed, or as `s` plays it."""
        found = None
        if isinstance(rule_id, str | Rule):
            found = self.rules.get(f"{self.id}.{rule_id}") or self.rules.get(str(rule_id))
        if found is None:
            raise unknown("rule", rule_id, self.rules)
        if s is None or not self.house_rules_on(s.options):
            return found
        return self.wording(s.options).rule(self._written_rules[found.id], found)

    def event(self, raw: RawEvent, s: S) -> Event:
        return Event(raw, self.rule(raw.rule, s), s.names)

    def empty_table(
        self, players: int, seed: int, options: Mapping[str, Any], tables: Rows, edition: str = ""
    ) -> S:
        """The state before setup. Everything that people choose for a game is checked here."""
        if type(players) is not int or players not in self.players:
            raise GamekitError(
                f"{self.guide.title} cannot be played by {quoted(players)} players. "
                f"The choices are: {listed(self.players)}."
            )
        if type(seed) is not int or abs(seed) >= 2**128:
            raise GamekitError(f"A seed is a whole number of up to 38 digits, not {quoted(seed)}.")
        for name, value in options.items():
            if name not in self.options:
                raise unknown("option", name, self.options)
            choices = self.options[name].choices
            if not any(value == choice and type(value) is type(choice) for choice in choices):
                raise unknown(f"{name} of", value, map(repr, choices))
        return self.state(
            names=self.names[:players],
            options={
                name: options.get(name, option.default) for name, option in self.options.items()
            },
            points={track: [0] * players for track in self.tracks},
            parts=self._parts_from(tables, edition),
            seed=seed,
        )

    def seen_by(self, s: S, seat: int | None) -> S:
        """The table with all that the seat cannot see turned face down."""
        if seat is None:
            return s
        seen = s.copy()
        seen.seed = seen.rolls = 0
        for secret in list(self.secrets(seen, seat)):
            secret.hide()
        return seen

    def guessed(self, s: S, seat: int, dice: Dice) -> S:
        """The table with all that the seat cannot see dealt afresh, future chance included."""
        guess = s.copy()
        guess.seed = dice.below(2**50)
        guess.rolls = 0
        for secret in list(self.secrets(guess, seat)):
            secret.redeal(dice)
        return guess


def _game_in(package: str) -> Any:
    return import_module(package).GAME
