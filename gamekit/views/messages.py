"""The messages that a view takes. A control with data-do="x" sends the one named "x"."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

from gamekit.core import GamekitError
from gamekit.core.errors import quoted

Method = TypeVar("Method", bound=Callable[..., None])
PREFIX = "do_"


def message(method: Method) -> Method:
    """Declare that the browser may call this method. `do_undo` takes the message "undo"."""
    vars(method)["needs_latest"] = False
    return method


def move_message(method: Method) -> Method:
    """As `message`, but it is dropped if it was sent from a picture that is out of date."""
    vars(method)["needs_latest"] = True
    return method


class Handler(NamedTuple):
    method: Callable[..., None]
    needs_latest: bool


@cache
def declared(kind: type) -> dict[str, bool]:
    """The messages that a class and its ancestors declare, and which need the latest picture."""
    found = {}
    for ancestor in reversed(kind.__mro__):
        for name, member in vars(ancestor).items():
            if name.startswith(PREFIX) and hasattr(member, "needs_latest"):
                found[name.removeprefix(PREFIX)] = member.needs_latest
    return found


def handler(takers: Iterable[object], name: Any, args: Sequence[Any]) -> Handler:
    """The method of the first taker that declares this message."""
    for taker in takers:
        kind: type = type(taker)
        messages = declared(kind)
        if isinstance(name, str) and name in messages:
            method = getattr(taker, PREFIX + name)
            try:
                inspect.signature(method).bind(*args)
            except TypeError:
                raise GamekitError(f"The message “{name}” came with the wrong values.") from None
            return Handler(method, messages[name])
    raise GamekitError(f"This page does not take the message {quoted(name)}.")
