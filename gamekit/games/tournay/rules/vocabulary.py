"""The terms that cards and events are written in, and how each reads on a card."""

from __future__ import annotations

from gamekit.core import Number
from gamekit.core.effects import Term, Vocabulary

COLOURS = ("yellow", "white", "red")
NUMERALS = {1: "I", 2: "II", 3: "III"}

# The kinds of card that a word stands for.
KINDS = {
    "buildings": ("building",),
    "with_arrows": ("character",),
    "without_arrows": ("ability",),
    "characters": ("character", "ability"),
    "cards": ("building", "character", "ability"),
    "prestige": ("prestige",),
    "all": ("building", "character", "ability", "prestige"),
}

_NUMBER = Number(0, 20)
_COLOUR = {colour: colour for colour in COLOURS}
_A_COLOUR = {colour: f"a {colour}" for colour in COLOURS}
_A_COLOUR_OR_ANY = _A_COLOUR | {"any": "any"}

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
    Term("standing", "standing", "ready citizen"),
    Term("lying", "lying", "lying citizen"),
    Term("pairs", "pairs({colour},{colour})", "ready pair of {0} and {1} citizens"),
    Term("larger", "larger({colour},{colour})", "ready {0} or {1} citizen, whichever are more"),
    Term("flat", "flat", "player"),
    colour=_COLOUR,
    separator="+",
    joiner=" or ",
)

DEEDS = Vocabulary(
    Term("gain", "gain({number})", "gain {0:# denier}"),
    Term("gain", "gain({number}*{counter})", "gain {0:# denier} per {1}"),
    Term("recruit", "recruit({colour},{number})", "recruit {0} citizen for {1:# denier}"),
    Term("draw", "draw({colour},{level})", "draw {0} level {1} card"),
    Term(
        "take",
        "take({colour},{level},{number})",
        "take {2:# card} off the top of {0} level {1} deck",
    ),
    Term("reveal", "reveal({level})", "turn up a card on each level {0} deck, and take 2"),
    Term("fight", "fight", "fight an event at no cost"),
    Term("plunder", "plunder", "fight an event at no cost, and keep its coins"),
    Term("preempt", "preempt", "take an event that has no coin"),
    Term("incite", "incite({number})", "set off up to {0:# event}; bad ones spare you"),
    Term("damage", "damage", "damage each rival"),
    Term("guard", "guard", "block 1 event per crier"),
    Term("copy", "copy({colour})", "copy {0} building of a rival"),
    Term("copy_free", "copy_free({colour})", "copy {0} building of a rival, if it is free"),
    Term("copy_intact", "copy_intact({colour})", "copy {0} building of a rival, if undamaged"),
    Term(
        "levy",
        "levy({number})",
        "take {0:# denier} for each building of one colour from each rival",
    ),
    Term("fine", "fine({number})", "take {0:# denier} from each rival who is the richest player"),
    Term("wake", "wake({number})", "make {0:# citizen} ready"),
    Term("wake_all", "wake(all)", "make all your lying citizens ready"),
    Term("work", "work({colour},{citizen})", "work {0} building in line with {1} citizen"),
    number=_NUMBER,
    counter=COUNTERS,
    colour=_A_COLOUR_OR_ANY,
    citizen=_A_COLOUR,
    level={str(level): numeral for level, numeral in NUMERALS.items()},
)

_KINDS = Vocabulary(
    Term("buildings", "b", "a building"),
    Term("with_arrows", "c", "a character with arrows"),
    Term("without_arrows", "a", "a character without arrows"),
    Term("characters", "c,a", "a character"),
    Term("cards", "b,c,a", "a building or character"),
    Term("prestige", "prestige", "prestige"),
    Term("all", "all", "any card"),
    separator=",",
    joiner=" or ",
)
_COLOURS = Vocabulary(
    *(Term(colour, colour, colour) for colour in COLOURS), separator=",", joiner=" or "
)

TRIGGERS = Vocabulary(
    Term("on_play", "on_play({kinds}): {deeds}", "if you play {0} in line, {1}"),
    Term(
        "on_play_of",
        "on_play({kinds} of {colours}): {deeds}",
        "if you play {0} in line that is {1}, {2}",
    ),
    Term("on_use", "on_use({colour}): {deeds}", "if you work {0} building in line, {1}"),
    Term("on_second", "on_second({use}): {deeds}", "every 2nd {0} in line: {1}"),
    Term("on_pair", "on_pair({citizen}): {deeds}", "every 2nd {0} citizen at work in line: {1}"),
    Term("twice", "twice({colour})", "{0} building in line may be worked a second time"),
    kinds=_KINDS,
    colours=_COLOURS,
    use={colour: f"{colour} use" for colour in COLOURS} | {"any": "use"},
    colour=_A_COLOUR_OR_ANY,
    citizen=_COLOUR,
    deeds=DEEDS,
)

ABILITIES = Vocabulary(
    Term("hire", "hire={number}", "hiring costs you {0:# denier}"),
    Term("income", "income={number}", "your income is {0:# denier} a citizen"),
    Term("colour_income", "income({colour})={number}", "your income is {1:# denier} a {0} citizen"),
    Term("hand", "hand={number}", "you may hold {0:# card}"),
    Term("ransom", "ransom={number}", "a ransom costs you {0:# denier}"),
    Term("discount", "discount={number}", "your cards cost {0:# denier} less"),
    Term("gather", "gather={number}", "gain {0:# denier} when you gather"),
    Term("gather_more", "gather+{number}", "gain {0:# denier} when you gather"),
    number=_NUMBER,
    colour=_COLOUR,
    joiner=", and ",
)

EVENTS = Vocabulary(
    Term("bonus", "bonus({colour})", "most {0} citizens + cards: gain 2 deniers"),
    Term("lose", "lose({number})", "lose {0:# denier}"),
    Term("lose", "lose({number}*{counter})", "lose {0:# denier} per {1}"),
    Term("tire", "tire({yours})", "lay down one of {0} citizens"),
    Term("ravage", "ravage({yours})", "damage one of {0} buildings or characters"),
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
