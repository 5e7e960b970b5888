"""The terms that buildings, perks and cards are written in, and how each reads."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Number, Words
from gamekit.core.effects import LONGEST, Effects, Term, Vocabulary

CUBES = ("silver", "cloth", "ceramic")
TRACKS = {
    "coin": "coin",
    "vp": "VP|VP",
    "scroll": "scroll",
    "intrigue": "intrigue|intrigue",
    "council": "council space",
}
PRICES = {"coin": "coin", "scroll": "scroll", "any": "cube"}
TRIGGERS = {
    "civic": "you dock at a civic building",
    "elsewhere": "you dock anywhere but a civic building",
    "mission": "you complete another mission",
    "stay": "you pay to stay in your gondola",
}
MISSIONS_DRAWN = 2  # unless the cell says "mission of N"

_NUMBER = Number(1, 20)
_RIVALS = {"calmer": "rival with less intrigue", "shadier": "rival with more intrigue"}
_WORDS = {word: {word: word} for word in (*TRACKS, *PRICES)}


def _track_terms() -> Iterator[Term]:
    for track, noun in TRACKS.items():
        slot = "{" + track + "}"
        amount = "{1:# " + noun + "}"
        yield Term("gain", slot + "+{number}", f"gain {amount}")
        yield Term("lose", slot + "-{number}", f"lose {amount}")
        yield Term("per", slot + "+{number} per {rival}", f"gain {amount} per " + "{2}")


def _trade_terms() -> Iterator[Term]:
    for price, noun in PRICES.items():
        yield Term("trade", "{number} {" + price + "} > {gains}", "pay {0:# " + noun + "} to {2}")


_TERMS = (
    *_track_terms(),
    Term("load", "{cube}+{number}", "load {1} {0}"),
    Term("pick", "any+{number}", "load any {0:# cube}"),
    Term("rivals", "rivals+{number}", "each rival gains {0} intrigue"),
    Term("card", "card+{number}", "draw {0:# influence card}"),
    Term("mission", "mission", f"draw {MISSIONS_DRAWN} missions and keep 1"),
    Term("mission", "mission of {number}", "draw {0:# mission} and keep 1"),
    Term("train", "train", "advance an assistant"),
    Term("bridge", "bridge", "build or move a bridge"),
    Term("shift", "shift", "shift cubes between your gondolas"),
)
_SLOTS = {"cube": {cube: cube for cube in CUBES}, "rival": _RIVALS, **_WORDS}

GAINS = Vocabulary(*_TERMS, separator=",", joiner=" and ", number=_NUMBER, **_SLOTS)
DEALS = Vocabulary(
    *_TERMS,
    *_trade_terms(),
    separator=",",
    joiner=" and ",
    number=_NUMBER,
    gains=GAINS,
    **_SLOTS,
)
DOGE = Vocabulary(
    Term("council", "council+{number}", "he climbs {0:# council space}"),
    Term("points", "vp+{number}", "he gains {0} VP"),
    Term("intrigue", "intrigue+{number}", "he gains {0} intrigue"),
    Term("rivals", "rivals+{number}", "you gain {0} intrigue"),
    Term("mission", "mission", "he takes the top mission of the deck"),
    Term("reshuffle", "reshuffle", "the smugglers' decks are reshuffled"),
    separator=",",
    joiner=" and ",
    number=_NUMBER,
)

HELP = (
    "coin, vp, scroll, intrigue or council with +N, -N, +N per calmer or +N per shadier; "
    "silver+N, cloth+N, ceramic+N, any+N, rivals+N, card+N, train, bridge, shift, "
    "mission (draw 2 and keep 1), mission of N (draw N and keep 1). Put commas between them."
)
PRICE_HELP = "A price comes first: N coin >, N scroll > or N any >."


def deal(text: str) -> Effects:
    """A building's cell: some gains, or one price and the gains that it buys."""
    effects = DEALS.parse(text)
    if any(effect.term == "trade" for effect in effects[1:]):
        raise ValueError("expected the price first")
    return effects


def deal_cell(blank: bool = False) -> Words:
    return Words(LONGEST, deal, blank)


def worded(effects: Effects) -> str:
    text = DEALS.wording(effects)
    return text[:1].upper() + text[1:]
