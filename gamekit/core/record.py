"""Plain typed data that copies itself field by field, far faster than `deepcopy`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Self, get_args, get_origin, get_type_hints

Copier = Callable[[Any], Any]


class Record:
    """A dataclass whose lists, dicts and Records are copied. All else must be immutable."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = values = self.__dict__.copy()
        for name, copier in _plan(self.__class__):  # type: ignore[arg-type]
            values[name] = copier(values[name])
        return twin


@cache
def _plan(kind: type) -> tuple[tuple[str, Copier], ...]:
    hints = get_type_hints(kind)
    copiers = {f.name: f.metadata.get("copy") or _copier(hints[f.name]) for f in fields(kind)}
    return tuple((name, copier) for name, copier in copiers.items() if copier)


def _copier(hint: Any) -> Copier | None:
    origin, args = get_origin(hint), get_args(hint)
    if origin is list:
        item = _copier(args[0])
        return (lambda items: [*map(item, items)]) if item else list.copy
    if origin is dict:
        value = _copier(args[1])
        return (lambda items: {k: value(v) for k, v in items.items()}) if value else dict.copy
    if origin is UnionType:
        some = next(filter(None, map(_copier, args)), None)
        return (lambda item: None if item is None else some(item)) if some else None
    if origin is set:
        raise TypeError("Use a list: a set's order must never reach the list of actions.")
    if origin is None and isinstance(hint, type) and issubclass(hint, Record):
        return hint.copy
    return None


def plain(value: Any) -> Any:
    """The value as JSON-ready data, without the fields that are marked private."""
    if value is None or isinstance(value, str | int | float):
        return value
    if is_dataclass(value):
        shown = [f.name for f in fields(value) if not f.metadata.get("private")]
        return {name: plain(getattr(value, name)) for name in shown}
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    return [plain(item) for item in (sorted(value) if isinstance(value, frozenset) else value)]
