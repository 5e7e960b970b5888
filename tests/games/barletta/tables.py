"""Positions that Barletta's tests share. Hex "d3" is x = 3, y = 3."""

import gamekit

ETTORE, CHARLES, FANFULLA, JACQUES = range(4)  # their seats in a game for four


def position(players=4, **facts):
    return gamekit.position("barletta", players, **facts)


def knight(m, name):
    return m.state.knights[name]


def where(m, name):
    return m.fact("hexes")[name], m.fact("facing")[name]


def refusal(m, move):
    assert move in m.attempts()
    return m.why_not(move).rule.id.removeprefix("barletta.")


def numbers(m, rule):
    return [event.values[0] for event in m.fired(rule)]


def cubes(m, seat):
    return list(m.fact("cubes", seat).values())


def bid(colours):
    return [*(f"bid {colour}" for colour in colours.split()), "bid done"]


def riding(hand="charge", intent="d5", hexes=None, **facts):
    """Ettore, on d3 and facing east, has been called and must play a card."""
    hexes = {"ettore": "d3", "fanfulla": "g2", **(hexes or {})}
    m = position(at="move", hexes=hexes, hand=hand, intent={"ettore": intent}, **facts)
    return m.after("call ettore")


def duel(attack, defence, players=2, **facts):
    """Ettore and Charles fight face to face, and have opened these bids."""
    facts["hexes"] = {"ettore": "d5", "charles": "d7", **facts.get("hexes", {})}
    m = position(players, at="fight", **facts)
    return m.after("attacker ettore", "attack charles", *bid(attack), *bid(defence))
