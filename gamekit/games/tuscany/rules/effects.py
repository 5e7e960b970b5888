"""What each kind of tile does once placed. The castle's free tile is in `placing`."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .parts import BONUSES, HEXAGON, crops
from .state import State, space_key

STORAGE_GREEN = 2
OVERFLOW_RED = 2  # for a blue hexagon that finds no room


def resolve_effect(s: State, seat: int, space: int) -> None:
    bonus = s.players[seat].bonus
    match s.region(seat).kind[space]:
        case "city":
            s.then(ChooseBonus(seat, "city.bonus"))
        case "inn":
            gain_hexagon(s, seat, "inn.hexagon")
        case "farm":
            score_crops(s, seat, space)
        case "quarry":
            gain_marble(s, seat, 1 + bonus.count("marble"), "quarry.marble")
        case "village":
            gain_workers(s, seat, 1 + bonus.count("worker"), "village.workers")
        case "monastery":
            draw_cards(s, seat, s.options["monastery_cards"], "monastery.cards")
        case "wagon":
            cards = 1 + bonus.count("yield")
            s.then(*[step(reveal_yield, seat) for _ in range(cards)])


class ChooseBonus(Decision[State, str]):
    why: str  # the rule that gives it: a city, or the setup
    rule = "city.bonus"
    verb = "bonus"

    def prompt(self, s: State) -> str:
        return "Choose a bonus tile. It helps you for the rest of the game."

    def options(self, s: State) -> list[str]:
        return list(BONUSES)

    def objection(self, s: State, bonus: str) -> Refusal | None:
        if not s.bonus_left(bonus):
            return refuse(self.why, "No {bonus} tile is left.", bonus=bonus)
        return None

    def apply(self, s: State, bonus: str) -> None:
        seat = self.seat
        s.players[seat].bonus.append(bonus)
        s.say(
            self.why,
            "{who} takes a {bonus} tile: {effect}.",
            bonus=bonus,
            effect=BONUSES[bonus],
            seat=seat,
            marks=(f"owned:{seat}",),
            path=(f"bonus:{bonus}", f"owned:{seat}"),
        )
        if bonus == "storage":
            text = "{who} scores {green} green for the storage tile."
            s.earn(seat, STORAGE_GREEN, "green", "bonus.storage", text, green=STORAGE_GREEN)

    def label(self, s: State, bonus: str) -> str:
        return f"{bonus.capitalize()} tile"

    def target(self, s: State, bonus: str) -> str:
        return f"bonus:{bonus}"


def draw_cards(s: State, seat: int, owed: int, rule: str) -> None:
    reshuffle = "The deck is empty, so the discards are shuffled into a new one."
    drawn = []
    for _ in range(owed):
        card = s.draw(s.deck, s.discards, "draw.reshuffle", reshuffle)
        if card is not None:
            drawn.append(card)
    s.players[seat].hand += drawn
    s.say(
        rule,
        "{who} draws {cards:# card}: {colours}.",
        cards=len(drawn),
        colours=tuple(drawn),
        seat=seat,
        marks=(f"hand:{seat}", "deck"),
        path=("deck", f"hand:{seat}"),
        others="{who} draws {cards:# card}.",
    )
    if len(drawn) < owed:
        s.say("draw.reshuffle", "No card is left to draw, so the rest are lost.", seat=seat)


def gain_marble(s: State, seat: int, marble: int, rule: str) -> None:
    s.players[seat].marble += marble
    text = "{who} gains {marble} marble."
    s.say(rule, text, marble=marble, seat=seat, marks=(f"marble:{seat}",))
    _needs_no_storage(s, seat)


def gain_workers(s: State, seat: int, workers: int, rule: str) -> None:
    s.players[seat].workers += workers
    text = "{who} gains {workers:# worker}."
    s.say(rule, text, workers=workers, seat=seat, marks=(f"workers:{seat}",))
    _needs_no_storage(s, seat)


def _needs_no_storage(s: State, seat: int) -> None:
    if not s.players[seat].has_room:
        s.say("supply.unlimited", "Storage is full, but workers and marble need none.", seat=seat)


def gain_hexagon(s: State, seat: int, rule: str) -> None:
    player = s.players[seat]
    if player.has_room:
        player.storage.append(HEXAGON)
        s.say(rule, "{who} stores a blue hexagon.", seat=seat, marks=(f"stored:{seat}:{HEXAGON}",))
    else:
        text = "{who} has no room for a blue hexagon, and scores {red} red instead."
        s.earn(seat, OVERFLOW_RED, "red", "wild.overflow", text, red=OVERFLOW_RED)


def new_crops(s: State, seat: int, space: int, tile: str) -> tuple[str, ...]:
    """The tile's crops that no other tile in the space's zone shows."""
    tiles = s.players[seat].tiles
    grown = []
    for other in s.region(seat).zone[space]:
        if other != space and other in tiles:
            grown += crops(tiles[other])
    return tuple(crop for crop in crops(tile) if crop not in grown)


def score_crops(s: State, seat: int, space: int) -> None:
    """1 green for each crop that is new to the zone."""
    tile = s.players[seat].tiles[space]
    new = new_crops(s, seat, space, tile)
    marks = (space_key(seat, space),)
    if tile == HEXAGON:
        text = "A blue hexagon is a crop of its own: 1 green for {who}."
        s.score(seat, 1, "wild.farm", text, track="green", marks=marks)
    elif new:
        green = len(new)
        text = "{who} brings {crops} to this zone: {green} green."
        s.score(seat, green, "farm.crops", text, crops=new, green=green, track="green", marks=marks)
    else:
        text = "This zone already has {crops}: no green."
        s.say("farm.crops", text, crops=tuple(crops(tile)), seat=seat)


def reveal_yield(s: State, seat: int) -> None:
    """A yield card gives just what it shows: no bonus tile raises it."""
    card = s.draw(s.yields, s.yield_discards, "wagon.yield", "The yield cards are reshuffled.")
    assert card  # each goes straight to the discards, so there is always one
    s.yield_discards.append(card)
    gain = s.parts.yields[card]
    text = "{who} turns a yield card: {gain}."
    s.say("wagon.yield", text, gain=str(gain), seat=seat, marks=("yields",))
    rule = "yield.flat"
    if gain.cards:
        draw_cards(s, seat, gain.cards, rule)
    for track, points in (("red", gain.red), ("green", gain.green)):
        if points:
            text = "{who} gains {worth} {colour} from it."
            s.earn(seat, points, track, rule, text, worth=points, colour=track)
    if gain.workers:
        gain_workers(s, seat, gain.workers, rule)
    if gain.marble:
        gain_marble(s, seat, gain.marble, rule)
    for _ in range(gain.hexagons):
        gain_hexagon(s, seat, rule)
