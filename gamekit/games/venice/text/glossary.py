"""What every symbol, building and card does, worded from the component tables."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Entry, count

from ..picture import art
from ..picture.canal_panel import lines
from ..rules.parts import ARSENAL, MAJOR, WORKSHOP, perk_in_words, price_in_words
from ..rules.state import State
from ..rules.vocabulary import DOGE, worded

EXPANSION = (
    ("contraption", "Contraption", "Fly anywhere in place of your first canal. 2 VP if unused.",
     "contraption.fly"),
    ("da-vinci", "Da Vinci", "A mission from your hand takes 1 cube or scroll fewer. 2 VP.",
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


def _signs(group: str, rows: tuple[tuple[str, str, str, str], ...]) -> Iterator[Entry]:
    for sign, name, text, rule in rows:
        source = "unverified" if sign == "bridge" else "confirmed"
        yield Entry(group, name, text, rule, source, *art.SIGNS[sign])


def glossary(s: State) -> Iterator[Entry]:
    if s.workshop:
        yield from _signs("The expansion", EXPANSION)
    for kind, (group, rule) in GROUPS.items():
        for place in s.parts.places.values():
            if place.kind == kind and (s.workshop or kind != "special"):
                text = " ".join(f"{label}: {text}." for label, text in lines(place))
                text += f" Reviews confirm its {place.known}." if place.known else ""
                yield Entry(group, place.name, text, RULES.get(place.id, rule), place.source)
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
    for number, (effects, recall, source) in s.parts.doge.items():
        text = DOGE.wording(effects)
        text = f"{text[0].upper()}{text[1:]}."
        if recall and s.workshop:
            text += " The figures go home."
        yield Entry("The Doge's cards", f"Doge card {number}", text, "doge.turn", source)
