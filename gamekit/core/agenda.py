"""What happens next: automatic steps, and decisions that one seat answers with one click."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import (
    Any,
    ClassVar,
    Concatenate,
    Generic,
    NamedTuple,
    ParamSpec,
    TypeVar,
    dataclass_transform,
)

from .words import Values, gather

S = TypeVar("S")
Choice = TypeVar("Choice")
P = ParamSpec("P")

Step = tuple[Callable[..., None], tuple[Any, ...]]
Refusal = tuple[str, str, Values]  # a rule's id, a template and its values


def step(run: Callable[Concatenate[S, P], None], /, *args: P.args, **_: P.kwargs) -> Step:
    """A module-level function of the state, to be called later with immutable arguments."""
    return run, args


def refuse(rule: str, template: str, *args: Any, **named: Any) -> Refusal:
    """An objection that cites a rule. See `words` for templates."""
    return rule, template, gather(args, named) if args else named


class Preview(NamedTuple):
    """What a choice would do, shown before it is confirmed: a sentence and a path of pieces."""

    text: str
    path: tuple[str, ...] = ()


@dataclass_transform(frozen_default=True)
class _Frozen:
    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(unsafe_hash=True)(cls)  # mypy keeps them frozen, at no cost in play


class Decision(_Frozen, Generic[S, Choice]):
    """One question to one seat. Subclasses are frozen dataclasses, and hold no secrets.

    `options` lists all that a person might try, and `objection` alone says which are legal.
    """

    seat: int
    rule: ClassVar[str]
    verb: ClassVar[str] = ""
    at_once: ClassVar[bool] = False  # a secret choice: seats that are asked in a row need not wait

    def prompt(self, s: S) -> str:
        raise NotImplementedError

    def options(self, s: S) -> Iterable[Choice]:
        raise NotImplementedError

    def objection(self, s: S, choice: Choice, /) -> Refusal | None:
        return None

    def apply(self, s: S, choice: Choice, /) -> None:
        raise NotImplementedError

    def notation(self, choice: Choice, /) -> str:
        """The move as saved games store it. Once released, it never changes."""
        words = choice if isinstance(choice, tuple) else (choice,)
        return " ".join(str(word) for word in (self.verb, *words) if word not in ("", None))

    def label(self, s: S, choice: Choice, /) -> str:
        """The words on its button."""
        return self.notation(choice).capitalize()

    def target(self, s: S, choice: Choice, /) -> str | None:
        """The key of the piece that is tapped to make this choice. Choices may share one."""
        return None

    def preview(self, s: S, choice: Choice, /) -> Preview | None:
        return None

    def warning(self, s: S, choice: Choice, /) -> Refusal | None:
        """A word for a beginner, if this legal choice is a classic mistake."""
        return None

    def must_be_asked(self, s: S) -> bool:
        """Whether a shared device stops here even for a single legal choice.

        Say so if going on unasked would tell the others a secret. Use only what everyone can see.
        """
        return False


class Action:
    """One answer to a decision. `str(action)` is its notation, and equal notation is equal."""

    __slots__ = ("_notation", "choice", "decision")
    _notation: str
    decision: Decision[Any, Any]
    choice: Any

    def __str__(self) -> str:
        try:
            return self._notation
        except AttributeError:  # most actions are never written down
            self._notation = self.decision.notation(self.choice)
            return self._notation

    def __repr__(self) -> str:
        return f"<{self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action | str) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


def actions(decision: Decision[S, Any], s: S, legal_only: bool) -> list[Action]:
    """The hottest loop in play: an `__init__` for Action would slow every game by a tenth."""
    found = []
    objection = decision.objection
    for choice in decision.options(s):
        if not legal_only or objection(s, choice) is None:
            action = Action()
            action.decision = decision
            action.choice = choice
            found.append(action)
    return found
