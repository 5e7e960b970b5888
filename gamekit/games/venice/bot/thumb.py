"""The easy bot. It looks a few canals ahead for the dock that helps its missions most."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from gamekit.core import Decision, Dice
from gamekit.core.effects import Effects

from ..rules.assistants import Train
from ..rules.bridges import Build
from ..rules.buildings import ADVANCE, ALL, Communal, Work
from ..rules.cargo import DONE, GiveCube, PickCube, Shift, both_holds, plus
from ..rules.hand import Keep
from ..rules.meetings import Meeting
from ..rules.missions import SKIP, Deliver, Slot, owed
from ..rules.parts import ARSENAL, EMPTY, SISTER, Cubes
from ..rules.sailing import FLY, SWAP, Arrive, Land, Sail
from ..rules.setup import Moor, Return
from ..rules.state import State
from ..rules.turn import Begin
from ..rules.vocabulary import CUBES
from ..rules.workshop import QUICK, VISIT, Special
from .outlook import NEVER, REACH, Outlook, cubes_short, goods_of


def _begin(s: State, asked: Begin, legal: Sequence[Any]) -> Any:
    view = Outlook(s, asked.seat)
    for verb, card in legal:
        effects = s.parts.influence[card].effects if verb == "play" else ()
        if effects and _worth_playing(view, effects):
            return verb, card

    def merit(choice: tuple[str, str]) -> float:
        view.steer(asked.boat(choice[1]))
        price = view.s.stay_price if view.boat == view.me.pilot else 0
        return view.setting_out(view.me.coins - price) - price * view.worth["coin"]

    boardings = [choice for choice in legal if choice[0] == "board"]
    return max(boardings, key=merit) if len(boardings) > 1 else boardings[0]


def _worth_playing(view: Outlook, effects: Effects) -> bool:
    s = view.s
    (term, args, _) = effects[0]
    if term == "shift":
        holds = both_holds(s, view.boat), s.cargo[view.boat], s.cargo[SISTER[view.boat]]
        gaps = ([cubes_short(mission, hold) for hold in holds] for mission, *_ in view.missions)
        return any(one and other and not both for both, one, other in gaps)
    if term == "lose" and args[0] == "intrigue" and view.left:
        return bool(view.me.intrigue >= args[1])
    return view.price(goods_of(effects)) > 0


def _sail(s: State, asked: Sail, legal: Sequence[Any]) -> Any:
    if SWAP in legal and not s.aboard:
        return SWAP
    view = Outlook(s, asked.seat)
    route = s.route.places
    cargo = s.cargo[view.boat]
    depth = max(1, REACH + 1 - len(route))

    def merit(move: tuple[str, str]) -> float:
        if move[0] != "sail":
            return view.flying() if move == FLY else NEVER
        price = 0 if asked.first else s.chart.canals[route[-1]][move[1]].price
        return view.sailing(route, move[1], view.me.coins, cargo, depth, price)

    return max(legal, key=merit)


def _arrive(s: State, asked: Arrive, legal: Sequence[Any]) -> Any:
    view = Outlook(s, asked.seat)
    route = s.route.places
    cargo = s.cargo[view.boat]
    depth = max(1, REACH + 1 - len(route))
    onward = view.passing(route, view.me.coins, cargo, depth)
    return "pass" if onward > view.docking(route[-1], cargo) else "dock"


def _land(s: State, asked: Land, legal: Sequence[Any]) -> Any:
    view = Outlook(s, asked.seat)
    return max(legal, key=lambda place: view.docking(place, s.cargo[view.boat]))


def _work(s: State, asked: Work, legal: Sequence[Any]) -> Any:
    if ADVANCE in legal:
        return ADVANCE
    spaces = s.place(asked.tile).spaces[asked.lowest - 1 : asked.reach(s)]
    if ALL in legal and all(effects[0].term != "trade" for effects in spaces):
        return ALL
    usable = [space for space in legal if isinstance(space, int)]
    for space in usable:
        effects = s.place(asked.tile).spaces[space - 1]
        if effects[0].term != "trade" or _worth_trading(s, asked.seat, effects):
            return space
    return DONE if DONE in legal else usable[0]


def _worth_trading(s: State, seat: int, effects: Effects) -> bool:
    view = Outlook(s, seat)
    value = view.price(goods_of(effects))
    here = s.route.places[-1]
    cargo = s.cargo[view.boat]
    amount, price, gains = effects[0].args if effects[0].term == "trade" else (0, "", effects)
    if gains[0].term == "lose" and not view.me.intrigue:
        return False
    if price == "any" and gains[0].term != "pick":
        value -= amount * _loss(view, here, cargo)
    return bool(value > 0)


def _loss(view: Outlook, here: str, cargo: Cubes) -> float:
    """What giving up the least useful cube costs."""
    lighter = (plus(cargo, cube, -1) for cube, has in zip(CUBES, cargo, strict=True) if has)
    return view.promise(here, cargo) - max((view.promise(here, c) for c in lighter), default=0)


def _communal(s: State, asked: Communal, legal: Sequence[Any]) -> Any:
    return legal[0] if not asked.left or _worth_trading(s, asked.seat, asked.effects(s)) else DONE


def _special(s: State, asked: Special, legal: Sequence[Any]) -> Any:
    if VISIT in legal:
        return VISIT
    view = Outlook(s, asked.seat)
    spare = _loss(view, asked.place, s.cargo[view.boat]) < s.figure_points
    worthwhile = view.quick() > 0 if asked.place == ARSENAL else spare
    return QUICK if worthwhile else DONE


def _cube(s: State, asked: PickCube | GiveCube, legal: Sequence[Any]) -> Any:
    view = Outlook(s, asked.seat)
    boat = asked.cause.boat
    change = 1 if isinstance(asked, PickCube) else -1
    here = s.whereabouts(boat)
    return max(legal, key=lambda cube: view.promise(here, plus(s.cargo[boat], cube, change)))


def _shift(s: State, asked: Shift, legal: Sequence[Any]) -> Any:
    """Gather what the nearest mission needs in the gondola that moves next."""
    view = Outlook(s, asked.seat)
    boat = asked.cause.boat
    both = both_holds(s, boat)
    at = len(asked.kept)
    numbers = [number for number in legal if isinstance(number, int)]
    if not view.missions:
        return DONE if DONE in legal else numbers[0]
    mission = min((target[0] for target in view.missions), key=lambda m: cubes_short(m, both))
    wanted = mission.cubes[at] if s.route.boat else both[at] - mission.cubes[at]
    return min(numbers, key=lambda number: abs(number - wanted))


def _deliver(s: State, asked: Deliver, legal: Sequence[Any]) -> Any:
    def merit(delivery: tuple[str, str]) -> float:
        if delivery == SKIP:
            return NEVER
        cubes, scrolls = owed(s.mission(delivery[0]), delivery[1])
        return s.mission(delivery[0]).points - 0.5 * sum(cubes) - scrolls

    return max(legal, key=merit)


def _mission(s: State, asked: Keep | Return, legal: Sequence[Any]) -> Any:
    both = both_holds(s, s.active(asked.seat))

    def merit(card: str) -> float:
        return s.mission(card).points - 2.5 * cubes_short(s.mission(card), both)

    return max(legal, key=merit) if isinstance(asked, Keep) else min(legal, key=merit)


def _building(s: State, asked: Moor | Train, legal: Sequence[Any]) -> Any:
    view = Outlook(s, asked.seat)

    def merit(tile: str) -> float:
        if tile == DONE:
            return NEVER
        reach = view.me.assistants.get(tile, 1) + 1
        value, _, cargo = view.work(s.place(tile), reach, EMPTY)
        return value + view.promise(tile, cargo)

    return max(legal, key=merit)


def _bridge(s: State, asked: Build, legal: Sequence[Any]) -> Any:
    crew = s.players[asked.seat].assistants
    return max(legal, key=lambda canal: sum(crew.get(end, 0) for end in s.chart.ends[canal]))


def _meeting(s: State, asked: Meeting, legal: Sequence[Any]) -> Any:
    """A scroll cancels intrigue at the end anyway, so it is kept if a mission needs it."""
    player = s.players[asked.seat]
    needed = max((s.mission(card).scrolls for card in player.hand), default=0)
    return "intrigue" if player.scrolls <= needed else "scroll"


RULES_OF_THUMB: dict[type, Callable[[State, Any, Sequence[Any]], Any]] = {
    Begin: _begin, Sail: _sail, Arrive: _arrive, Land: _land, Work: _work, Communal: _communal,
    Special: _special, PickCube: _cube, GiveCube: _cube, Shift: _shift, Deliver: _deliver,
    Keep: _mission, Return: _mission, Moor: _building, Train: _building, Build: _bridge,
    Meeting: _meeting, Slot: lambda s, asked, legal: legal[0],
}  # fmt: skip


def easy(s: State, asked: Decision[State, Any], legal: Sequence[Any], dice: Dice) -> Any:
    thumb = RULES_OF_THUMB.get(type(asked))
    return thumb(s, asked, legal) if thumb else dice.pick(legal)
