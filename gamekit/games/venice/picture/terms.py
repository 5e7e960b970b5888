"""The words of Venice that a newcomer must be told, each with its picture."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Term
from gamekit.scene import Picture, kit, sprite

from . import art
from .box import card_with
from .islands import dock_only

RED, BLUE = range(2)


def _drawn(name: str) -> Picture:
    return art.sign(name, 60)


def _gondola(seat: int, y: float) -> Picture:
    return (sprite("venice-gondola", 0, y, 70, art.COLOURS[seat]),)


def _holdings() -> Iterator[Term]:
    cubes = (*art.sign("silver", 28, 0, -13), *art.sign("cloth", 28, -15, 13))
    cubes += art.sign("ceramic", 28, 15, 13)
    yield Term("VP", "Victory points: most wins, unless you are arrested.", kit.shield(8, 0, 0, 40))
    yield Term("cube", "Silver, cloth or ceramic, which your gondolas carry.", cubes)
    yield Term(
        "intrigue",
        "Suspicion: whoever ends with the most is arrested, and cannot win.",
        _drawn("intrigue"),
    )
    yield Term("scroll", "Give one up at a meeting, and you gain no intrigue.", _drawn("scroll"))
    yield Term(
        "influence card",
        "A card with a small bonus, of which you may play one as your turn begins.",
        card_with("patron"),
    )
    yield Term(
        "favour card",
        "The influence card that you start with, which leaves the game when played.",
        card_with("favour"),
    )


def _canals() -> Iterator[Term]:
    yield Term("Gondolier", "Your figure, who marks the gondola that sails.", _drawn("gondolier"))
    yield Term(
        "pilot",
        "The figure in the gondola that you sail, usually your Gondolier.",
        (*art.sign("gondolier", 40, -12, -16), *_gondola(RED, 0)),
    )
    yield Term(
        "meeting",
        "Passing a rival's gondola: you each give up 1 scroll or gain 1 intrigue.",
        (*_gondola(BLUE, -20), *art.sign("intrigue", 26), *_gondola(RED, 20)),
    )
    yield Term(
        "bridge",
        "Sailing under it gives its owner 1 coin, or anyone else 1 intrigue.",
        _drawn("bridge"),
    )
    yield Term(
        "smuggler",
        "One of two neutral gondolas that join a game of one or two players.",
        _drawn("smuggler"),
    )


def _buildings() -> Iterator[Term]:
    yield Term(
        "assistant",
        "One of your ten helpers, who stays at a building and works it for you.",
        art.assistant(RED, 0, 0, 48),
    )
    yield Term(
        "activate",
        "To take what your assistant's space shows, and every lower space too.",
        (*art.assistant(RED, -14, 0, 40), *art.sign("cloth", 26, 20)),
        ("activated",),
    )
    yield Term(
        "civic building",
        "One of the twelve tiles that have four spaces for assistants.",
        _drawn("mint"),
    )
    yield Term(
        "communal building",
        "One of three that take no assistants, and work only if you dock.",
        (*_drawn("palace"), *dock_only(14, 24)),
    )
    yield Term(
        "council track",
        "The steps that you climb at the Major Council, for VP at the end.",
        _drawn("council"),
    )
    yield Term(
        "end marker",
        "The flag on the council track: reaching it triggers the end of the game.",
        _drawn("flag"),
    )


def _missions() -> Iterator[Term]:
    yield Term(
        "mission",
        "A card that pays VP and coins for bringing certain cubes to one building.",
        card_with("mission"),
    )
    yield Term(
        "tax",
        "A mission pays 1 coin less for each one that you completed earlier.",
        kit.coin("−1", 0, 0, 44),
    )
    yield Term(
        "perk",
        "The lasting bonus at the foot of a mission, of which you may keep three.",
        (*card_with("mission"), *kit.coin(1, 0, 28, 24)),
    )


def _expansion() -> Iterator[Term]:
    yield Term(
        "quick effect",
        "What the Workshop or the Arsenal offers even to a gondola that passes.",
        (*art.sign("workshop", 50, 0, -14), *_gondola(RED, 16)),
    )
    yield Term(
        "contraption",
        "A flying machine: spend it to fly anywhere, in place of your free canal.",
        _drawn("contraption"),
    )
    yield Term(
        "Da Vinci",
        "While you hold him, a mission from your hand needs 1 cube or 1 scroll less.",
        _drawn("da-vinci"),
    )
    yield Term(
        "Admiral",
        "While he is aboard a gondola, its meetings cost both players nothing.",
        _drawn("admiral"),
    )
    yield Term(
        "Admiralty mission",
        "The face-up mission at the Arsenal, open to anyone who docks there.",
        card_with("anchor"),
        ("Admiralty pile",),
    )


def terms() -> list[Term]:
    return [*_holdings(), *_canals(), *_buildings(), *_missions(), *_expansion()]
