"""Our copy of what the browser keeps. web/storage.js is the other half.

The browser reports each change to the keys that a view watches, whichever tab made it. Each of
our writes names the text that it replaces, and the browser refuses it if another tab came first.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")

# What reading a damaged value may raise.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


class Write(NamedTuple):
    """None stands for a key that is not there."""

    key: str
    was: str | None
    now: str | None


class Storage:
    """One of the browser's two stores: local, which all its tabs share, or the tab's session."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self._writes: dict[str, Write] = {}
        self._parsed: dict[str, Any] = {}

    def hear(self, reported: Mapping[str, str | None]) -> set[str]:
        """Take in the browser's report, and return the keys that are news."""
        news = {key for key, text in reported.items() if self.texts.get(key) != text}
        for key in news:
            self._set(key, reported[key])
        return news

    def get(self, key: str) -> Any:
        """The value, or None if there is none that can be read."""
        try:
            return json.loads(self.texts.get(key, "null"))
        except (ValueError, RecursionError):
            return None

    def parsed(self, key: str, parse: Callable[[str], T]) -> T | None:
        """The key's text as `parse` reads it, which is done once until the text changes."""
        if key in self.texts and key not in self._parsed:
            self._parsed[key] = parse(self.texts[key])
        return self._parsed.get(key)

    def put(self, key: str, value: Any) -> None:
        self.write(key, json.dumps(value, separators=(",", ":")))

    def write(self, key: str, text: str | None) -> None:
        if self.texts.get(key) == text:
            return
        was = self._writes[key].was if key in self._writes else self.texts.get(key)
        self._writes[key] = Write(key, was, text)
        self._set(key, text)

    def remove(self, key: str) -> None:
        self.write(key, None)

    def set_aside(self, key: str) -> None:
        """Move a value that cannot be read out of the way, so that it is not written over."""
        self.write(f"{key}:unreadable", self.texts.get(key))
        self.remove(key)

    def take_writes(self) -> list[Write]:
        """What the browser has yet to store, in order."""
        writes = list(self._writes.values())
        self._writes = {}
        return writes

    def _set(self, key: str, text: str | None) -> None:
        self._parsed.pop(key, None)
        if text is None:
            self.texts.pop(key, None)
        else:
            self.texts[key] = text
