"""Reading and writing people's files, within limits and without losing anything."""

from __future__ import annotations

import contextlib
import json
import os
import re
import shutil
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .errors import GamekitError, quoted, tell

MAX_NESTING = 20


@contextlib.contextmanager
def trying_to(verb: str, path: Path) -> Iterator[None]:
    """Turns whatever the system has against a file into a sentence."""
    try:
        yield
    except OSError as error:
        raise GamekitError(f"Cannot {verb} {path}: {error.strerror}.") from None
    except ValueError:
        raise GamekitError(f"Cannot {verb} {quoted(str(path))}: no file has such a name.") from None


def read_limited(path: Path, limit: int) -> bytes:
    with trying_to("read", path):
        if path.exists() and not path.is_file():
            raise GamekitError(f"{path} is not a file.")
        if path.stat().st_size > limit:
            raise GamekitError(f"{path.name} is larger than the limit of {limit:,} bytes.")
        with path.open("rb") as file:
            return file.read(limit)


def decode(data: bytes, name: str, *, legacy: bool = False) -> str:
    """Text in any Unicode encoding that an editor writes or, with `legacy`, Windows-1252."""
    with contextlib.suppress(UnicodeError):
        return data.decode(json.detect_encoding(data)).lstrip("\ufeff")
    if not legacy:
        raise GamekitError(f"{name} is not UTF-8 text: if you edited it, save it again as UTF-8.")
    advice = "save it again as “CSV UTF-8”, or as an .xlsx workbook."
    try:
        text = data.decode("cp1252")
    except UnicodeError:
        raise GamekitError(f"{name} is not UTF-8 text: {advice}") from None
    tell(f"{name} is not UTF-8, so Windows-1252 was assumed. If any letters look wrong, {advice}")
    return text


def parse_json(text: str, name: str) -> Any:
    if not text.strip():
        raise GamekitError(f"{name} is empty.")
    too_deep = GamekitError(f"{name} is nested more than {MAX_NESTING} levels deep.")
    try:
        data = json.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        if not text.lstrip().startswith("{"):
            raise GamekitError(f"{name} is not a file that gamekit saved.") from None
        line = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise GamekitError(f"{name} is cut short or damaged{line}.") from None
    level = [data]
    for _ in range(MAX_NESTING):
        nested = (item for item in level if isinstance(item, dict | list))
        level = [x for item in nested for x in (item.values() if isinstance(item, dict) else item)]
    if level:
        raise too_deep
    return data


def printable(text: str) -> str:
    """Users' text without the lone surrogates and control codes that no page or file can hold."""
    return re.sub("[\x00-\x08\x0b-\x1f\ud800-\udfff]", "", text)


def write_atomically(path: Path, text: str | bytes, encoding: str = "utf-8") -> None:
    draft = path.parent / f".{uuid.uuid4().hex}.tmp"
    data = text if isinstance(text, bytes) else text.encode(encoding)
    with trying_to("write", path):
        try:
            draft.write_bytes(data)
            if path.is_file():
                shutil.copymode(path, draft)
            os.replace(draft, path)
        finally:
            draft.unlink(missing_ok=True)
