"""Plain typed data that copies itself field by field, far faster than `deepcopy`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from inspect import ismemberdescriptor
from types import UnionType
from typing import Any, NamedTuple, Self, get_args, get_origin, get_type_hints

Copier = Callable[[Any], Any]


class Record:
    """A dataclass whose lists, dicts and Records are copied. All else must be immutable.

    Declare it with `slots=True`: Python reads such fields faster, above all in a copy.
    """

    __slots__ = ()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        plan = _plan(self.__class__)  # type: ignore[arg-type]
        for name, copier in plan.slots:
            value = getattr(self, name)
            setattr(twin, name, copier(value) if copier else value)
        if plan.has_dict:
            values = vars(twin)
            values.update(vars(self))
            for name, copy in plan.in_dict:
                values[name] = copy(values[name])
        return twin


class Plan(NamedTuple):
    """How to copy one kind of record."""

    slots: list[tuple[str, Copier | None]]
    has_dict: bool
    in_dict: list[tuple[str, Copier]]  # its other fields that need copying


@cache
def _plan(kind: type) -> Plan:
    hints = get_type_hints(kind)
    plan = Plan(slots=[], has_dict="__dict__" in dir(kind), in_dict=[])
    for field in fields(kind):
        copier = field.metadata.get("copy") or _copier(hints[field.name])
        if ismemberdescriptor(getattr(kind, field.name, None)):
            plan.slots.append((field.name, copier))
        elif copier:
            plan.in_dict.append((field.name, copier))
    return plan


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
