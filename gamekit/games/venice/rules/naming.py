"""Missions have no printed names, so each goes by where it goes and what it is worth."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from gamekit.core import count

from .parts import Mission, Place, perk_in_words, price_in_words


def named(missions: Sequence[Mission], places: Mapping[str, Place]) -> dict[str, Mission]:
    """The missions by id, each with a name that tells it from all the others."""
    by_id = {}
    for mission in missions:
        place = places[mission.to].name
        details = "; ".join(_details(mission, missions, places))
        by_id[mission.id] = mission._replace(name=f"{place} mission ({details})")
    return by_id


def _details(
    mission: Mission, missions: Sequence[Mission], places: Mapping[str, Place]
) -> list[str]:
    """Its VP, and whatever else sets it apart from the cards that would share its name."""
    details = [_worth(mission)]
    alike = [other for other in missions if places[other.to].name == places[mission.to].name]
    alike = [other for other in alike if other.points == mission.points]
    for detail in (_price, _coins, _perk):
        still_alike = [other for other in alike if detail(other) == detail(mission)]
        if len(still_alike) < len(alike):
            details.append(detail(mission))
        alike = still_alike
    if len(alike) > 1:
        details.append(f"copy {alike.index(mission) + 1}")
    return details


def _worth(mission: Mission) -> str:
    return f"{mission.points} VP"


def _price(mission: Mission) -> str:
    return f"takes {price_in_words(mission.cubes, mission.scrolls)}"


def _coins(mission: Mission) -> str:
    return f"pays {count(mission.coins, 'coin')}"


def _perk(mission: Mission) -> str:
    return f"perk: {perk_in_words(mission).removesuffix('.')}"
