"""Warnings for a beginner, before legal moves that are classic mistakes."""

from __future__ import annotations

from gamekit.core import Refusal, refuse

from .goods import CUBES, PLAIN, WILD, Bundle, lacking, most_batches
from .parts import BAILIFF_HURRIES, LAST_SPACE, PROVOST_REACH, Place
from .state import State


def _at_best(s: State, seat: int, up_to: int = LAST_SPACE) -> dict[str, int]:
    """The goods held, with all that the seat's workers up to a space might still bring."""
    goods = dict(s.players[seat].goods)
    for space in s.at_work(seat):
        if space <= up_to:
            for offer in s.tile_at(space).effect.offers:
                _add(goods, offer.gain)
    return goods


def _add(goods: dict[str, int], gain: Bundle) -> None:
    """A cube of one's choice counts as every kind that it could be."""
    for number, good in gain:
        for kind in WILD.get(good, (good,)):
            goods[kind] = goods.get(kind, 0) + number


def in_placing(s: State, seat: int, place: Place) -> Refusal | None:
    if isinstance(place, int):
        return _on_the_road(s, seat, place)
    if place == "joust" and not s.players[seat].goods["cloth"]:
        return refuse("special.joust", "You have no cloth, and the joust comes before the road.")
    if place == "castle" and not most_batches(_at_best(s, seat)):
        text = "Your cubes and workers make no batch yet. "
        text += "Delivering nothing costs {penalty:# point}."
        return refuse("castle.penalty", text, penalty=s.options["penalty"])
    return None


def _on_the_road(s: State, seat: int, space: int) -> Refusal | None:
    if space > s.provost + PROVOST_REACH:
        text = "That is {beyond} spaces beyond the provost. You can pay to move him only {reach}."
        return refuse("activate.beyond", text, beyond=space - s.provost, reach=PROVOST_REACH)
    kind = s.tile_at(space).effect.builds
    if not kind:
        return None
    built_earlier = [s.tile_at(other).effect.builds for other in s.at_work(seat) if other < space]
    if kind == "prestige" and not s.residences(seat) and "residence" not in built_earlier:
        return refuse("build.prestige", "An architect needs a residence of yours. You have none.")
    goods = _at_best(s, seat, up_to=space - 1)
    if all(lacking(goods, tile.cost) for tile in s.tiles.values() if tile.kind == kind):
        text = "You cannot pay to build there yet. Only spaces before {space} bring cubes in time."
        return refuse("activate.order", text, space=space)
    return None


def in_passing(s: State, seat: int) -> Refusal | None:
    return _missing_the_scoring(s, seat) or _leaving_the_last_word(s, seat)


def _missing_the_scoring(s: State, seat: int) -> Refusal | None:
    section = s.section
    builders = s.workers.get("castle", ())
    if seat in s.houses[section.id] or seat in builders:
        return None
    if not s.room(section) or not most_batches(_at_best(s, seat)):
        return None
    coming = sum(most_batches(s.players[builder].goods) for builder in builders)
    if coming >= s.room(section) or s.bailiff + BAILIFF_HURRIES >= section.trigger:
        text = (
            "The {section} may be scored this turn. Having no house there costs {penalty} points."
        )
        return refuse("score.trigger", text, section=section.name, penalty=section.penalty)
    return None


def _leaving_the_last_word(s: State, seat: int) -> Refusal | None:
    rivals = [s.players[other] for other in s.seats if other != seat and other not in s.bridge]
    can_bribe = any(rival.goods["deniers"] >= s.options["bribe"] for rival in rivals)
    if s.provost in s.at_work(seat) and can_bribe:
        text = "Whoever passes later moves the provost after you, "
        text += "and could stop your worker on {space}."
        return refuse("provost.order", text, space=s.provost)
    return None


def in_moving_the_provost(s: State, seat: int, steps: int) -> Refusal | None:
    if steps >= 0:
        return None
    stop = s.provost + steps
    cut_off = [space for space in range(stop + 1, s.provost + 1) if space in s.workers]
    for space in cut_off:
        if seat in s.workers[space]:
            text = "Your own worker on {space} would be idle."
            return refuse("activate.beyond", text, space=space)
    if not cut_off and stop in s.workers and seat not in s.workers[stop]:
        return refuse("activate.order", "That stops nobody: his own space still works.")
    return None


def in_paying(s: State, seat: int, cost: Bundle, gain: Bundle = ()) -> Refusal | None:
    """Spending the cubes that a worker at the castle is waiting for."""
    if s.phase != "road" or seat not in s.workers.get("castle", ()):
        return None
    if any(good in CUBES or good in WILD for _, good in gain):
        return None
    goods = _at_best(s, seat, up_to=s.provost)
    if most_batches(goods) and most_batches(_after_paying(goods, cost)) < 1:
        return refuse("castle.penalty", "That leaves your worker at the castle without a batch.")
    return None


def _after_paying(goods: dict[str, int], cost: Bundle) -> dict[str, int]:
    """A cube of one's choice is taken from the kind held most."""
    left = dict(goods)
    for number, good in cost:
        for _ in range(number):
            commonest = max(PLAIN, key=lambda cube: left[cube])
            left[commonest if good in WILD else good] -= 1
    return left
