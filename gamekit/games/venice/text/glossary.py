"""What every symbol, building and card does, worded from the component tables."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from gamekit.core import Entry, count

from ..rules.parts import ARSENAL, MAJOR, WORKSHOP, Mission, Place, perk_in_words, price_in_words
from ..rules.state import State
from ..rules.vocabulary import DEALS, DOGE, worded

EXPANSION = (
    ("contraption", "Contraption", "Fly anywhere in place of your first canal. {vp} VP if unused.",
     "contraption.fly"),
    ("da-vinci", "Da Vinci", "A mission from your hand takes 1 cube or scroll fewer. {vp} VP.",
     "davinci.discount"),
    ("admiral", "Admiral", "While he is aboard, that gondola's meetings give nobody intrigue.",
     "admiral.meeting"),
)  # fmt: skip
SYMBOLS = (
    ("silver", "Silver", "A kind of cube.", "mission.complete"),
    ("cloth", "Cloth", "A kind of cube.", "mission.complete"),
    ("ceramic", "Ceramic", "A kind of cube.", "mission.complete"),
    ("any", "Any cube", "You choose the kind.", "supply.limits"),
    ("coin", "Coin", "Pays for canals.", "move.cost"),
    ("vp", "VP", "Victory points.", "score.winner"),
    ("scroll", "Scroll", "Spares you intrigue in a meeting.", "meet.pass"),
    ("intrigue", "Intrigue", "Whoever ends with most is arrested.", "score.arrest"),
    ("rivals", "Rivals' intrigue", "Each rival gains it.", "score.arrest"),
    ("council", "Council", "A space up the Major Council track.", "communal.council"),
    ("card", "Influence card", "Play one at the start of a turn.", "influence.play"),
    ("mission", "Mission", "A delivery to make.", "mission.complete"),
    ("bridge", "Bridge", "Coins for its owner, intrigue for others.", "move.bridge-toll"),
    ("gondolier", "Gondolier", "Marks your active gondola.", "pilot.switch"),
)
RULES = {WORKSHOP: "workshop.dock", ARSENAL: "arsenal.dock", MAJOR: "communal.council"}
GROUPS = {
    "special": ("The expansion", ""),
    "communal": ("Communal buildings", "communal.missions"),
    "civic": ("Civic buildings", "assistant.activate"),
}
SPECIAL = {
    WORKSHOP: ("Pay any 1 cube for a contraption", "Take Da Vinci, and advance up to 2 assistants"),
    ARSENAL: (
        "Pay 1 coin to climb 1 council space and lose 1 intrigue",
        "Take the Admiral, and perhaps complete the face-up mission",
    ),
}


def lines(place: Place) -> list[tuple[str, str]]:
    """What a place offers: a label and a sentence for each line."""
    if place.kind == "civic":
        return [(str(space), worded(effects)) for space, effects in enumerate(place.spaces, 1)]
    if place.kind == "special":
        return list(zip(("Quick", "Dock"), SPECIAL[place.id], strict=True))
    offers = [("Dock", worded(place.effect))]
    if place.extra and place.times:
        extra = f"Up to {count(place.times, 'time')}, {DEALS.wording(place.extra)}"
        offers.append(("Then", extra))
    return offers


def rule_of(place: Place) -> str:
    _, rule = GROUPS[place.kind]
    return RULES.get(place.id, rule)


@lru_cache(maxsize=64)
def about_place(place: Place) -> str:
    offers = " ".join(f"{label}: {text}." for label, text in lines(place))
    about = f"{place.name}. {offers}"
    if place.source != "stand-in":
        return about
    if place.known:
        return f"{about} Its effects are our stand-ins, but for its {place.known}."
    return f"{about} Its effects are our stand-ins."


@lru_cache(maxsize=64)
def about_mission(mission: Mission, to: Place) -> str:
    price = price_in_words(mission.cubes, mission.scrolls)
    about = (
        f"Bring {price} to {to.the}, for {mission.points} VP and {count(mission.coins, 'coin')}. "
        f"Perk: {perk_in_words(mission)}"
    )
    return f"{about} This card is our stand-in." if mission.source == "stand-in" else about


def _signs(group: str, rows: tuple[tuple[str, str, str, str], ...]) -> Iterator[Entry]:
    for sign, name, text, rule in rows:
        source = "unverified" if sign == "bridge" else "confirmed"
        yield Entry(group, name, text, rule, source, is_key=True)


def entries(s: State) -> Iterator[Entry]:
    if s.workshop:
        for entry in _signs("The expansion", EXPANSION):
            yield entry._replace(text=entry.text.format(vp=s.figure_points))
    for kind, (group, _) in GROUPS.items():
        for place in s.parts.places.values():
            if place.kind == kind and (s.workshop or kind != "special"):
                text = " ".join(f"{label}: {text}." for label, text in lines(place))
                text += f" Reviews confirm its {place.known}." if place.known else ""
                yield Entry(group, place.name, text, rule_of(place), place.source)
    yield from _signs("Symbols", SYMBOLS)
    for mission in s.parts.missions.values():
        price = price_in_words(mission.cubes, mission.scrolls)
        text = (
            f"To {s.place(mission.to).the}: {price}. {mission.points} VP and "
            f"{count(mission.coins, 'coin')}. Perk: {perk_in_words(mission)}"
        )
        yield Entry("Missions", mission.name, text, "mission.complete", mission.source)
    for name, effects, source in s.parts.influence.values():
        yield Entry("Influence cards", name, f"{worded(effects)}.", "influence.play", source)
    if s.solo:
        yield from _doge_cards(s)


def _doge_cards(s: State) -> Iterator[Entry]:
    for number, (effects, recall, source) in s.parts.doge.items():
        text = DOGE.wording(effects)
        text = f"{text[0].upper()}{text[1:]}."
        if recall and s.workshop:
            text += " The figures go home."
        yield Entry("The Doge's cards", f"Doge card {number}", text, "doge.turn", source)
