"""Bringing stored progress over to today's lessons. docs/saved-games.md explains carried.json."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

LESSONS = 2  # which cut of the lessons progress refers to; web/progress.js has it too
TABLE = Path(__file__).with_name("carried.json")


def tasks_done(page: Mapping[str, Any]) -> list[str]:
    """Tasks that a page no longer has stay on record, but do not count."""
    return [task for task in page["done"] if task in page.get("tasks", page["done"])]


def is_finished(page: Mapping[str, Any] | None) -> bool:
    return page is not None and 0 < page["total"] <= len(tasks_done(page))


def _carried_course(course: Mapping[str, Any], old: Mapping[str, Any]) -> dict[str, Any]:
    """A task is done if the one that it replaces was, or the lesson or the path that it is from."""
    knew_the_game = all(is_finished(old.get(page)) for page in course["core"])
    done_before = {task for page in course["lessons"] for task in old.get(page, {}).get("done", ())}
    pages = {}
    for name, lesson in course["lessons"].items():
        is_known = is_finished(old.get(lesson["from"])) or (knew_the_game and lesson["core"])
        tasks = lesson["tasks"]
        done = [task for task, was in tasks.items() if is_known or was in done_before]
        if done:
            kept = dict.fromkeys([*old.get(name, {}).get("done", ()), *done])
            pages[name] = {"done": list(kept), "total": len(tasks), "tasks": list(tasks)}
    return pages


def carried(progress: dict[str, Any]) -> dict[str, Any]:
    """Clean progress of any cut, as that of today's."""
    if progress["lessons"] >= LESSONS:
        return progress
    pages = dict(progress["pages"])
    for course in json.loads(TABLE.read_text("utf-8")).values():
        pages |= _carried_course(course, progress["pages"])
    return {**progress, "pages": pages, "lessons": LESSONS}
