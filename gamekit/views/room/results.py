"""A room's results as a workbook, with a row for each learner."""

from __future__ import annotations

from gamekit.core.workbook import one_table

from .room import Room

MIME = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def results(room: Room) -> bytes:
    activities = [one for one in room.activities.values() if one.has_results]
    headings: list[str | int] = ["Name"]
    for number, activity in enumerate(activities, 1):
        about = f"{number}. {activity.kind.capitalize()}: {activity.title}"
        headings += [f"{about} ({column})" for column in activity.columns(0)]
    rows = [headings]
    for member in sorted(room.members.values(), key=lambda member: member.name.casefold()):
        cells = [cell for activity in activities for cell in activity.columns(member.id).values()]
        rows.append([member.name, *cells])
    return one_table("Results", rows)
