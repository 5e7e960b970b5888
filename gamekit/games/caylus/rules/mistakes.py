"""Warnings for a beginner, before legal moves that are classic mistakes."""

from __future__ import annotations

from gamekit.core import Refusal, refuse

from .goods import CUBES, PLAIN, WILD, Bundle, lacking, most_batches
from .parts import ROAD, Place
from .provost import REACH
from .state import State


def _at_best(s: State, seat: int, before: int = ROAD[-1] + 1) -> dict[str, int]:
    """The goods held, with all that the seat's workers short of a space might still bring."""
    goods = dict(s.players[seat].goods)
    for space in s.at_work(seat):
        offers = s.tile_at(space).effect.offers if space < before else ()
        for n, good in (amount for offer in offers for amount in offer.gain):
            for one in WILD.get(good, (good,)):
                goods[one] = goods.get(one, 0) + n
    return goods


def in_placing(s: State, seat: int, place: Place) -> Refusal | None:
    if isinstance(place, int):
        return _on_the_road(s, seat, place)
    if place == "joust" and not s.players[seat].goods["cloth"]:
        return refuse("special.joust", "You have no cloth, and the joust comes before the road.")
    if place == "castle" and not most_batches(_at_best(s, seat)):
        text = "Your cubes and workers make no batch yet. Delivering nothing costs 2 points."
        return refuse("castle.penalty", text)
    return None


def _on_the_road(s: State, seat: int, space: int) -> Refusal | None:
    if space > s.provost + REACH:
        text = "That is {0} spaces beyond the provost. You can pay to move him only {1}."
        return refuse("activate.beyond", text, space - s.provost, REACH)
    kind, goods = s.tile_at(space).effect.builds, _at_best(s, seat, before=space)
    earlier = [s.tile_at(other).effect.builds for other in s.at_work(seat) if other < space]
    if kind == "prestige" and not s.residences(seat) and "residence" not in earlier:
        return refuse("build.prestige", "An architect needs a residence of yours. You have none.")
    if kind and all(lacking(goods, tile.cost) for tile in s.tiles.values() if tile.kind == kind):
        text = "You cannot pay to build there yet. Only spaces before {0} bring cubes in time."
        return refuse("activate.order", text, space)
    return None


def in_passing(s: State, seat: int) -> Refusal | None:
    section, rivals = s.section, [n for n in s.seats if n != seat and n not in s.bridge]
    builders = s.workers.get("castle", ())
    coming = sum(most_batches(s.players[builder].goods) for builder in builders)
    due = coming >= s.room(section) or s.bailiff + 2 >= section.trigger
    absent = seat not in s.houses[section.id] and seat not in builders
    if due and absent and s.room(section) and most_batches(_at_best(s, seat)):
        text = "The {0} may be scored this turn. Having no house there costs {1} points."
        return refuse("score.trigger", text, section.name, section.penalty)
    if s.provost in s.at_work(seat) and any(s.players[n].goods["deniers"] for n in rivals):
        text = (
            "Whoever passes later moves the provost after you, and could stop your worker on {0}."
        )
        return refuse("provost.order", text, s.provost)
    return None


def in_paying(s: State, seat: int, cost: Bundle, gain: Bundle = ()) -> Refusal | None:
    """Spending the cubes that a worker at the castle is waiting for."""
    if s.phase != "road" or seat not in s.workers.get("castle", ()):
        return None
    if any(good in CUBES or good in WILD for _, good in gain):
        return None
    goods = _at_best(s, seat, before=s.provost + 1)
    had = most_batches(goods)
    for n, good in cost:
        for _ in range(n):
            goods[max(PLAIN, key=goods.__getitem__) if good in WILD else good] -= 1
    if had and most_batches(goods) < 1:
        return refuse("castle.penalty", "That leaves your worker at the castle without a batch.")
    return None
