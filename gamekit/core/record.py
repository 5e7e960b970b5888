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
    copiers = {
        field.name: field.metadata.get("copy") or _copier(hints[field.name])
        for field in fields(kind)
    }
    return tuple((name, copier) for name, copier in copiers.items() if copier)


def _copier(hint: Any) -> Copier | None:
    """How to copy a value of this type, or None if it needs no copying."""
    origin = get_origin(hint)
    args = get_args(hint)
    if origin is list:
        return _list_copier(_copier(args[0]))
    if origin is dict:
        return _dict_copier(_copier(args[1]))
    if origin is UnionType:
        return _optional_copier(next(filter(None, map(_copier, args)), None))
    if origin is set:
        raise TypeError("Use a list: a set's order must never reach the list of actions.")
    if origin is None and isinstance(hint, type) and issubclass(hint, Record):
        return hint.copy
    return None


def _list_copier(copy_item: Copier | None) -> Copier:
    if copy_item is None:
        return list.copy
    return lambda items: list(map(copy_item, items))


def _dict_copier(copy_value: Copier | None) -> Copier:
    if copy_value is None:
        return dict.copy
    return lambda items: {key: copy_value(value) for key, value in items.items()}


def _optional_copier(copy: Copier | None) -> Copier | None:
    if copy is None:
        return None
    return lambda value: None if value is None else copy(value)


def plain(value: Any) -> Any:
    """The value as JSON-ready data, without the fields that are marked private."""
    if value is None or isinstance(value, str | int | float):
        return value
    if is_dataclass(value):
        shown = [field.name for field in fields(value) if not field.metadata.get("private")]
        return {name: plain(getattr(value, name)) for name in shown}
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    return [plain(item) for item in (sorted(value) if isinstance(value, frozenset) else value)]
