"""The words of Caylus that a newcomer must be told, each with its picture."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Term
from gamekit.scene import Picture, kit, sprite

from . import art

BLUE, RED, GREEN = range(3)


def _drawn(name: str) -> Picture:
    return (sprite(f"caylus-{name}", 0, 0, 60),)


def _section(name: str, points: int) -> Picture:
    """The castle, with what a batch scores in this section."""
    return (*_drawn("castle"), *kit.shield(points, 24, 14, 20), *kit.pill(name, 0, 36))


def _goods() -> Iterator[Term]:
    cubes = kit.row([art.cube("food"), art.cube("wood"), art.cube("stone")], 0, 0)
    yield Term(
        "worker",
        "One of your six pieces, which you send to a building to use it.",
        art.worker(BLUE, 0, 0),
    )
    yield Term("cube", "Food, wood, stone, cloth or gold, which you spend on building.", cubes)
    yield Term("denier", "A coin, the money of the game.", art.denier(1))
    yield Term(
        "income",
        "The deniers that everyone takes as a turn begins: at least {income}.",
        art.denier(2),
    )
    yield Term(
        "supply",
        "The common heap of deniers and cubes, which takes every payment.",
        kit.row([art.denier(""), art.cube("wood")], 0, 0),
    )
    yield Term(
        "batch",
        "A delivery to the castle: 1 food and 2 other cubes, all three different.",
        cubes,
        ("batches",),
    )
    yield Term(
        "favour",
        "A reward from the King, which you take on one line of the favour table.",
        art.symbol("crown"),
    )
    yield Term(
        "house",
        "Your mark on a building that you own, or on your share of the castle.",
        art.house(BLUE, 0, 0),
    )


def _town() -> Iterator[Term]:
    yield Term(
        "bridge",
        "Where the road begins, and where players mark that they have passed.",
        _drawn("bridge"),
    )
    yield Term(
        "provost",
        "The official in white: workers who stand beyond him do nothing.",
        _drawn("provost"),
    )
    yield Term(
        "bailiff",
        "The official with the flag, who walks on every turn and brings on the scorings.",
        _drawn("bailiff"),
    )
    yield Term("stock", "The tiles that nobody has built yet, open to all.", _drawn("sawmill"))
    yield Term(
        "special building",
        "One of the six before the bridge, which act before the provost is moved.",
        _drawn("gate"),
    )
    yield Term("guest", "The player who stays at the inn, and pays 1 a worker.", _drawn("inn"))
    yield Term("carpenter", "Lets a worker build a wood tile.", _drawn("carpenter"))
    yield Term("mason", "Lets a worker build a stone tile.", _drawn("mason"))
    yield Term("lawyer", "Lets a worker turn a tile into a residence.", _drawn("lawyer"))
    yield Term("architect", "Lets a worker build a prestige tile.", _drawn("architect"))
    yield Term(
        "residence",
        "A green tile that takes no worker, and adds 1 denier to its owner's income.",
        _drawn("residence"),
    )
    yield Term(
        "prestige tile",
        "A blue tile worth many points, which replaces one of your residences.",
        _drawn("cathedral"),
        ("prestige building",),
    )


def _castle() -> Iterator[Term]:
    yield Term(
        "section",
        "One of the castle's three parts, each of which is scored once.",
        _drawn("castle"),
    )
    yield Term("Dungeon", "The castle's first section, with 6 places.", _section("1st", 5))
    yield Term("Walls", "The castle's second section, with 10 places.", _section("2nd", 4))
    yield Term("Towers", "The castle's last section, with 14 places.", _section("3rd", 3))


def terms() -> list[Term]:
    return [*_goods(), *_town(), *_castle()]
