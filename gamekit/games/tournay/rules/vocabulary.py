"""The terms that cards and events are written in, and how each reads on a card."""

from __future__ import annotations

from gamekit.core import Number
from gamekit.core.effects import Term, Vocabulary

COLOURS = ("yellow", "white", "red")
NUMERALS = {1: "I", 2: "II", 3: "III"}

_NUMBER = Number(0, 20)
_COLOUR = {colour: colour for colour in COLOURS}
_A_COLOUR = {colour: f"a {colour}" for colour in COLOURS} | {"any": "any"}

COUNTERS = Vocabulary(
    Term("filled", "filled", "filled cell"),
    Term("empty", "empty", "empty cell"),
    Term("cards", "cards({colour})", "{0} card"),
    Term("buildings", "buildings({colour})", "{0} building"),
    Term("characters", "characters", "character"),
    Term("prestige", "prestige", "prestige building"),
    Term("citizens", "citizens({colour})", "{0} citizen"),
    Term("card_sets", "card_sets", "set of cards in 3 colours"),
    Term("citizen_sets", "citizen_sets", "set of citizens in 3 colours"),
    Term("ramparts", "ramparts", "rampart"),
    Term("fours", "fours", "4 deniers"),
    Term("total", "total({colour})", "{0} citizen or card"),
    Term("flat", "flat", "player"),
    colour=_COLOUR,
    separator="+",
    joiner=" or ",
)

DEEDS = Vocabulary(
    Term("gain", "gain({number})", "gain {0} d"),
    Term("gain", "gain({number}*{counter})", "gain {0} d per {1}"),
    Term("recruit", "recruit({colour},{number})", "recruit {0} citizen for {1} d"),
    Term("draw", "draw({colour},{level})", "draw {0} level {1} card"),
    Term("fight", "fight", "fight an event for free"),
    Term("incite", "incite({number})", "set off up to {0:# event}; bad ones spare you"),
    Term("damage", "damage", "damage each rival"),
    Term("copy", "copy({colour})", "copy {0} building of a rival"),
    Term("wake", "wake({number})", "stand up {0:# citizen}"),
    Term("guard", "guard", "block 1 event per crier"),
    number=_NUMBER,
    counter=COUNTERS,
    colour=_A_COLOUR,
    level={str(level): numeral for level, numeral in NUMERALS.items()},
)

_KINDS = Vocabulary(
    Term("building", "b", "a building"),
    Term("character", "c", "a character"),
    Term("ability", "a", "an ability"),
    Term("prestige", "prestige", "prestige"),
    Term("all", "all", "any card"),
    separator=",",
    joiner=" or ",
)

TRIGGERS = Vocabulary(
    Term("on_play", "on_play({kinds}): {deeds}", "if you play {0} in line, {1}"),
    Term("on_use", "on_use({colour}): {deeds}", "if you work {0} building in line, {1}"),
    Term("on_second", "on_second({use}): {deeds}", "every 2nd {0} in line: {1}"),
    kinds=_KINDS,
    use={colour: f"{colour} use" for colour in COLOURS} | {"any": "use"},
    colour=_A_COLOUR,
    deeds=DEEDS,
)

ABILITIES = Vocabulary(
    Term("hire", "hire={number}", "hiring costs you {0} d"),
    Term("income", "income={number}", "your income is {0} d a citizen"),
    Term("hand", "hand={number}", "you may hold {0:# card}"),
    Term("ransom", "ransom={number}", "a ransom costs you {0} d"),
    Term("discount", "discount={number}", "your cards cost {0} d less"),
    Term("gather", "gather={number}", "gain {0} d when you gather"),
    number=_NUMBER,
    joiner=", and ",
)

EVENTS = Vocabulary(
    Term("bonus", "bonus({colour})", "most {0} citizens + cards: gain 2 d"),
    Term("lose", "lose({number})", "lose {0} d"),
    Term("lose", "lose({number}*{counter})", "lose {0} d per {1}"),
    Term("tire", "tire({yours})", "lay down one of {0} citizens"),
    Term("ruin", "ruin({yours})", "damage one of {0} buildings"),
    Term("discard", "discard", "discard a card"),
    number=_NUMBER,
    counter=COUNTERS,
    colour=_COLOUR,
    yours={colour: f"your {colour}" for colour in COLOURS} | {"any": "your"},
)

BY_KIND = {"building": DEEDS, "character": TRIGGERS, "ability": ABILITIES}
ANY_CARD = Vocabulary(
    *(Term(kind, f"{{{kind}}}", "{0}") for kind in BY_KIND),
    building=DEEDS,
    character=TRIGGERS,
    ability=ABILITIES,
)


def colours(word: str) -> tuple[str, ...]:
    """The colours that a term's colour stands for."""
    return COLOURS if word == "any" else (word,)
